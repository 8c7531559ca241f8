version: 2
id: stuck-partition
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: medium
builds-on: [sent-twice, auto-commit-loses]
title: {en: One in three gets no ticket, ko: 셋 중 하나는 표가 없습니다}
summary:
  en: One partition stands still, and its consumer keeps restarting.
  ko: 파티션 하나가 멈춰 있고 그 컨슈머는 계속 재시작합니다.
points:
  - en: A record that always throws stops its partition, whichever consumer owns it.
    ko: 늘 예외를 던지는 레코드가 있으면 어느 컨슈머가 맡아도 그 파티션은 멈춥니다.
  - en: Catch the exception for each record, and set only that record aside, not the rest of its batch.
    ko: 예외는 레코드마다 잡고, 배치의 나머지는 그대로 둔 채 그 레코드만 따로 빼세요.
# No captions until the cause is named, as they would tell it. Nor `static`, which brings the legend's “poison”.
shows: [groups, controls, offsets, brokers, coordinator, rings, protocol, panels, settings]
settings:
  on-error:
    start: crash
    label: {en: When a record throws, ko: 예외가 나면}
    choices: [crash, close, retry, skip-batch, skip-record]
  max.poll.records: {start: 50, choices: [5, 50, 500]}
  restart-after:
    start: 10s
    label: {en: Restart a dead pod after, ko: 죽은 파드 재시작 대기}
    choices: [1s, 10s, 60s, never]
  consumers: {start: 3, min: 3, max: 5, label: {en: Pods, ko: 파드 수}}
  by-hand: {start: 5, choices: [5]}
  # The diagnosis names these offsets too.
  poison: {start: 107, draw: [108, 109], choices: [107, 108, 109]}
  booked: {start: 140, draw: [128, 165], choices: [128, 140, 165]}
scenario:
  topics:
    - {name: bookings, partitions: 3, records: $booked,
       labels: ["Ann: booking ${offset}", "Bob: booking ${offset}", "Cy: booking ${offset}",
                "Dee: booking ${offset}", "Eve: booking ${offset}", "Fay: booking ${offset}",
                "Gus: booking ${offset}", "Hal: booking ${offset}", "Ivy: booking ${offset}"]}
  producers:
    - {name: agency, topic: bookings, rate: 3}
  groups:
    - id: tickets
      subscribe: [bookings]
      config:
        client.id: "${name}"
        group.instance.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
      app: {processing: 200ms, on-error: $on-error, restart-after: $restart-after}
      committed: {bookings-0: 100, bookings-1: 100, bookings-2: 100}
      consumers: $consumers
  timeline:
    - {at: 0s, do: poison, topic: bookings, partition: 1, offset: $poison}
steps:
  - heading: {en: The incident call, ko: 장애 대응 회의}
    name: symptom
    say:
      en: >-
        You join late. “A third of the bookings get no ticket. P1's lag is {lag(bookings-1)} and climbing,
        and the others are fine. c2 has restarted {starts(c2) - 1} times. We think its machine is bad, and
        want to take it out.”
      ko: >-
        회의에 늦게 들어왔습니다. “예약 셋 중 하나는 표가 안 나와요. P1만 랙이 {lag(bookings-1)}건으로 계속
        오르고 나머지는 괜찮습니다. c2는 {starts(c2) - 1}번 재시작했고요. 장비 문제 같아서 c2를 빼려고
        합니다.”
    skip: [64s, {when: running = 3}]
    spot: [bookings-1, c2]
    # Sequence would name the record that throws.
    panel: ownership
    expect: lag(bookings-0) < 10 and lag(bookings-2) < 10 and running = 3

  - heading: {en: Their plan, ko: 회의의 결론}
    predict:
      en: >-
        They take c2 out for good. Its session will end, and P1 will go to a **pod** that has been healthy all
        day. What do you expect?
      ko: >-
        c2를 아예 빼기로 합니다. 세션이 끝나면 P1은 하루 종일 멀쩡했던 **파드**에게 넘어갑니다. 어떻게 될까요?
    do: {do: kill, consumer: c2}
    answers:
      - text: {en: That pod works off P1's backlog, ko: 그 파드가 P1의 백로그를 처리한다}
        if: committed(bookings-1) > before(committed(bookings-1))
        why:
          en: >-
            It would, if the machine were at fault. P1's committed offset is still {committed(bookings-1)}.
          ko: 장비 탓이었다면 그랬을 것입니다. P1의 커밋된 오프셋은 여전히 {committed(bookings-1)}입니다.
      - text: {en: That pod dies as c2 did, ko: 그 파드도 c2처럼 죽는다}
        right: true
        if: count(process-ended consumer=c1 status=failed) = 1
        why:
          en: c1 died {last(process-ended consumer=c1 status=failed) - last(partitions-assigned consumer=c1)} after it got P1.
          ko: c1은 P1을 받고 {last(process-ended consumer=c1 status=failed) - last(partitions-assigned consumer=c1)} 만에 죽었습니다.
      - text: {en: "That pod lives, but P1 stays stuck", ko: 그 파드는 멀쩡하지만 P1은 그대로다}
        if: count(process-ended consumer=c1|c3 status=failed) = 0
        why:
          en: P1 did stay stuck, but it took its new owner down as well.
          ko: P1이 그대로인 것은 맞지만, 새 소유자까지 쓰러뜨렸습니다.
    until: [{event: process-ended consumer=c1 status=failed}, 1ms]
    takes: 8s
    then:
      en: The trouble follows the partition, and now P0 has no reader either.
      ko: 문제는 파티션을 따라다닙니다. 이제 P0까지 읽히지 않습니다.
    spot-then: c1
    expect: owner(bookings-0) = 'c1' and reader(bookings-0) = none

  - heading: {en: Your turn to speak, ko: 이제 말할 차례}
    diagnose:
      en: >-
        The call goes quiet. Point at the red diamonds on the timeline, and compare one death with the
        next. What is wrong with P1?
      ko: >-
        회의가 조용해졌습니다. 타임라인의 빨간 마름모에 마우스를 올려 파드가 죽는 순간들을
        비교해 보세요. P1의 무엇이 문제일까요?
    worksheet: false
    answers:
      - text: {en: It gets more traffic than a pod can take, ko: 파드 하나가 감당 못 할 트래픽이 몰린다}
        if: end(bookings-1) > end / 2
        why:
          en: "The logs are about equally long: P1 ends at {end(bookings-1)}, and P2 at {end(bookings-2)}."
          ko: 로그 길이는 비슷합니다. P1의 끝은 {end(bookings-1)}, P2의 끝은 {end(bookings-2)}입니다.
      - text: {en: The record at its committed offset throws, ko: 커밋된 오프셋의 레코드가 예외를 던진다}
        if: processed(bookings-1) = committed(bookings-1)
        why:
          en: >-
            The commit is stuck at {committed(bookings-1)}, but that record is processed at every start. It is
            one of the duplicates.
          ko: >-
            커밋은 {committed(bookings-1)}번에 멈춰 있지만, 그 레코드는 파드가 뜰 때마다 잘 처리됩니다. 그래서
            중복으로 집계됩니다.
      - text: {en: A different record throws each time, ko: 매번 다른 레코드가 예외를 던진다}
        if: count(record-failed partition=bookings-1 offset=107|108|109) < count(record-failed)
        why:
          en: A flaky database would do that, and some tries would get further. Compare the offsets that throw.
          ko: DB가 불안정하면 그럴 수 있고, 가끔은 더 나아갔을 것입니다. 예외가 난 오프셋을 비교해 보세요.
      - text: {en: One record in mid-batch always throws, ko: 배치 중간의 한 레코드가 늘 예외를 던진다}
        right: true
        if: count(record-failed partition=bookings-1 offset=107|108|109) = count(process-ended status=failed)
          and count(process-ended status=failed) > 3 and processed(bookings-1) = setting(poison)
        why:
          en: >-
            Every death is at offset {processed(bookings-1)}, a **poison record**. Nothing is committed, so
            each start repeats the bookings before it, and meets it again.
          ko: >-
            매번 {processed(bookings-1)}번 오프셋에서 죽습니다. **포이즌 레코드**입니다. 커밋하지 못하고
            죽으니, 다시 뜰 때마다 그 앞의 예약을 반복하고 같은 레코드를 또 만납니다.
    stage-then: records
    spot-then: [bookings-1, tickets/outcome]

  - heading: {en: Get P1 moving, ko: P1 다시 움직이기}
    reveal: [captions, static]
    fix:
      en: >-
        That booking is malformed, and no code will ever process it. Decide what the application does about
        it. The ticket office can issue up to {setting(by-hand)} tickets by hand, and would rather do fewer.
      ko: >-
        그 예약은 형식이 깨져서 어떤 코드로도 처리할 수 없습니다. 애플리케이션이 어떻게 대응할지 정하세요.
        창구에서 {setting(by-hand)}장까지는 수동으로 발권할 수 있지만 적을수록 좋습니다.
    panel: code
    consumer: c1
    change: [restart-after, consumers, max.poll.records, on-error]
    until: 2m
    needs:
      - text: {en: No pod is left dead, ko: 죽은 채로 남은 파드가 없음}
        if: running = setting(consumers)
      - text: {en: Every partition has caught up, ko: 모든 파티션이 밀리지 않음}
        if: pending < 10
        show: pending
      - text:
          en: At most {setting(by-hand)} bookings are dropped
          ko: 버린 예약이 {setting(by-hand)}건 이하
        if: lost <= setting(by-hand)
        show: lost
      - text: {en: No ticket is issued twice, ko: 두 번 발권한 표가 없음}
        if: duplicates = 0
        show: duplicates
    par:
      label: {en: Bookings dropped, ko: 버린 예약}
      measure: lost
    hints:
      - en: Another try, or another pod, meets the same record. The commit has to get past it.
        ko: 다시 시도해도, 다른 파드가 맡아도 같은 레코드를 만납니다. 커밋이 그 레코드를 넘어가야 합니다.
      - en: Several ways of handling the error get past it. What becomes of the rest of the batch in each?
        ko: 넘어가는 오류 처리 방식은 여럿입니다. 각각에서 배치의 나머지는 어떻게 되나요?
      - en: "Catch the exception around each record, not around the whole loop: `skip-record`."
        ko: 예외를 루프 전체가 아니라 레코드 하나마다 잡으세요. `skip-record`입니다.
    solution: {on-error: skip-record}
    cheats:
      - {on-error: retry}
      - {on-error: skip-batch}
      - {on-error: close}
      - {on-error: close, max.poll.records: 5, restart-after: never}
      - {restart-after: 1s}
      - {consumers: 5}
    then:
      en: "P1 is moving again. Tickets to issue by hand: {lost}."
      ko: P1이 다시 움직입니다. 창구에서 발권할 표는 {lost}장입니다.

  - heading: {en: Closing the call, ko: 회의를 마치며}
    say:
      en: |-
        A commit is one offset, so it cannot leave a single record out for later. Kafka serves that record to every new owner, until the application sets it aside.
        Do that for one record, not its batch. Revisit: “How auto-commit loses records”.
      ko: |-
        커밋은 오프셋 하나라서, 어떤 레코드를 미뤄 둔 채 그 뒤로 넘어갈 수 없습니다. 애플리케이션이 치워 줄 때까지 Kafka는 소유자마다 같은 레코드를 줍니다.
        배치가 아니라 그 레코드 하나만 치우세요. 복습: “자동 커밋이 레코드를 잃는 경우”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Retry a few times, then write the record to a **dead-letter topic** and go on. Alert on that topic.
        - If `poll()` throws RecordDeserializationException, `seek()` past its offset.
        - Alert on each partition whose committed offset stands still while its log grows.
        - In a **share group** the broker writes dead letters by itself, once you name a topic in `errors.deadletterqueue.topic.name`.
      ko: |-
        - 몇 번 재시도한 뒤에는 레코드를 **데드 레터 토픽**에 쓰고 넘어가세요. 그 토픽에 알림을 거세요.
        - `poll()`이 RecordDeserializationException을 던지면 그 오프셋 다음으로 `seek()`하세요.
        - 로그는 느는데 커밋된 오프셋이 멈춘 파티션마다 알림을 보내세요.
        - **공유 그룹**에서는 `errors.deadletterqueue.topic.name`에 토픽을 지정하면 브로커가 알아서 데드 레터를 씁니다.
    proofs:
      - of: writes dead letters by itself
        scenario:
          topics: [{name: t, partitions: 1, records: 10}, {name: dlq.t, partitions: 1, config: {errors.deadletterqueue.group.enable: true}}]
          groups:
            - id: g
              type: share
              subscribe: [t]
              config: {share.auto.offset.reset: earliest, share.acquire.mode: record_limit, max.poll.records: 1,
                share.acknowledgement.mode: explicit, errors.deadletterqueue.topic.name: dlq.t}
              app: {on-error: release}
              consumers: 1
          timeline:
            - {at: 0s, do: poison, topic: t, partition: 0, offset: 3}
        until: 60s
        expect:
          - end(dlq.t) = 1 and processed = 9
