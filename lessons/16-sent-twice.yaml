version: 2
id: sent-twice
unit: {en: Duplicates and loss, ko: 중복과 유실}
minutes: 7
level: medium
builds-on: [surviving-a-failure, position-commit-end]
short-route: true
title: {en: The text message sent twice, ko: 두 번 발송된 문자}
summary:
  en: What happens to a half-done batch when its consumer crashes?
  ko: 컨슈머가 죽으면 처리하던 배치는 어떻게 될까요?
points:
  - en: After a crash, everything that was done since the last commit is done again.
    ko: 컨슈머가 죽으면 마지막 커밋 뒤에 한 일이 모두 반복됩니다.
  - en: In Java, auto-commit runs only inside `poll()` and `close()`, never in the middle of a batch.
    ko: Java의 자동 커밋은 `poll()`과 `close()` 안에서만 실행되고, 배치 도중에는 실행되지 않습니다.
  - en: Small batches and frequent commits make duplicates fewer, but cannot rule them out.
    ko: 배치를 줄이고 자주 커밋하면 중복이 줄지만 없앨 수는 없습니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  max.poll.records: {start: 500, choices: [500, 100, 50, 10]}
  auto.commit.interval.ms: {start: 5000, choices: [5000, 1000, 100]}
  session.timeout.ms: {start: 45000, choices: [45000, 10000]}
  allowed: {start: 20, min: 20, max: 20}
  crash:
    start: none
    choices:
      none: {}
      late: {actions: [{at: 39950ms, do: kill, consumer: c1}]}
scenario:
  topics:
    - name: texts
      partitions: 1
      records: 500
      labels: [
        "Ann: text ${offset}", "Bob: text ${offset}", "Cho: text ${offset}",
        "Dan: text ${offset}", "Eve: text ${offset}", "Fay: text ${offset}",
        "Gus: text ${offset}", "Hal: text ${offset}", "Ida: text ${offset}",
        "Jin: text ${offset}", "Kim: text ${offset}"]
  groups:
    - id: sms
      subscribe: [texts]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        auto.commit.interval.ms: $auto.commit.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {processing: 100ms}
      committed: {texts-0: 0}
      consumers:
        - {name: c1, assignment: [texts-0]}
        - {name: c2, assignment: []}
  timeline: [$crash/actions]
steps:
  - heading: {en: "One poll, one big batch", ko: poll 한 번에 전부}
    skip: 50ms
    stage: records
    say:
      en: >-
        {end} customers are to get a text about their delivery. One `poll()` has handed c1 all of them, so
        its position is already {position(texts-0)}. Sending a text takes {config(processing)}. c2 is a
        spare. Batches and commits follow Kafka's defaults.
      ko: >-
        고객 {end}명에게 배송 안내 문자를 보내야 합니다. c1이 `poll()` 한 번에 전부 받아서 포지션은 벌써
        {position(texts-0)}입니다. 문자 한 통에는 {config(processing)} 걸립니다. c2는 예비이고, 커밋과 배치
        설정은 Kafka 기본값입니다.
    spot: [texts-0, c1]
    expect: batch(c1) = end and idle = 1

  - heading: {en: Most of the way through, ko: 거의 다 보냈을 때}
    name: sent
    predict:
      en: >-
        With **auto-commit**, the client commits for you, at an interval of
        {config(auto.commit.interval.ms)}. After {after(now)}, c1 has sent {after(processed)} texts. Where
        is the committed offset then?
      ko: >-
        클라이언트가 대신 커밋해 주는 **자동 커밋**이 켜져 있고, 주기는
        {config(auto.commit.interval.ms)}입니다. {after(now)} 뒤면 c1은 문자
        {after(processed)}통을 보낸 상태입니다. 그때 커밋된 오프셋은 어디일까요?
    panel: code
    spot: texts-0
    answers:
      - text:
          en: Near {after(processed)}, a few seconds behind
          ko: 몇 초 뒤처진 {after(processed)} 근처
        if: committed(texts-0) > 300 and committed(texts-0) <= 400
        why:
          en: >-
            The interval sounds like a timer in the background. But the client does not even know which
            record your code has reached.
          ko: >-
            주기라고 하니 백그라운드 타이머 같지만, 클라이언트는 애플리케이션이 어느 레코드까지
            처리했는지조차 모릅니다.
      - text:
          en: At {position(texts-0)}, with the position
          ko: 포지션과 같은 {position(texts-0)}
        if: committed(texts-0) = position(texts-0)
        why:
          en: >-
            The position is what auto-commit will send. Sent now, it would cover texts that have not gone
            out.
          ko: >-
            자동 커밋이 보낼 값은 포지션이 맞습니다. 하지만 지금 보낸다면 아직 나가지 않은 문자까지 커밋하게
            됩니다.
      - text:
          en: At {committed(texts-0)}, where it began
          ko: 시작할 때와 같은 {committed(texts-0)}
        right: true
        if: committed(texts-0) = 0 and processed = 400
        why:
          en: >-
            Auto-commit runs only inside `poll()`, and in `close()` at a clean stop. c1 has called neither
            since it took the batch.
          ko: >-
            자동 커밋은 `poll()`과, 정상 종료 때 부르는 `close()` 안에서만 실행됩니다. c1은 배치를
            받은 뒤로 어느 쪽도 호출하지 않았습니다.
    until: 40s
    takes: 7s
    then:
      en: Only c1's memory knows that {processed} texts are out.
      ko: >-
        {processed}통을 보냈다는 사실은 c1의 메모리에만 있습니다.
    spot-then: [texts-0, sms/outcome]

  - heading: {en: The crash, ko: 비정상 종료}
    predict:
      en: >-
        Now c1 is killed. Its session ends, and c2 takes over the partition and works to its end. What do the
        customers get?
      ko: >-
        이때 c1이 강제 종료됩니다. 세션이 끝나면 c2가 파티션을 이어받아 끝까지 처리합니다. 고객들은 문자를
        어떻게 받을까요?
    do: {do: kill, consumer: c1}
    answers:
      - text:
          en: All {end} get exactly one text
          ko: >-
            {end}명 모두 한 통씩 받는다
        if: duplicates = 0 and processed = end
        why:
          en: >-
            For that, c2 would have to know where c1 stopped. Kafka keeps no mark on a record that has been
            processed.
          ko: >-
            그러려면 c1이 어디서 멈췄는지 c2가 알아야 합니다. Kafka는 처리된 레코드에 따로 표시를 남기지
            않습니다.
      - text:
          en: The first {processed} get two texts
          ko: 앞의 {processed}명은 두 통을 받는다
        right: true
        if: duplicates = before(processed) and lost = 0 and processed = end
        why:
          en: c2 asked for the committed offset, was told {before(committed(texts-0))}, and began there.
          ko: c2는 커밋된 오프셋을 물었고, 돌아온 답인 {before(committed(texts-0))}번부터 읽었습니다.
      - text:
          en: The last {end - processed} get no text
          ko: 뒤의 {end - processed}명은 받지 못한다
        if: lost > 0
        why:
          en: >-
            c1 had polled those, but a position dies with its process. They were still in the log, and c2
            sent them.
          ko: >-
            c1이 poll해 가기는 했지만 포지션은 프로세스와 함께 사라집니다. 레코드는 로그에 남아 있었고 c2가
            발송했습니다.
    until: [{event: positions-set consumer=c2 reset=false}, 51s]
    takes: 8s
    then:
      en: >-
        A record that is processed again is a **duplicate**. The purple rows are the texts that customers
        got a second time.
      ko: 다시 처리된 레코드를 **중복**이라고 합니다. 보라색 줄이 고객이 두 번째로 받은 문자입니다.
    spot-then: [texts-0, sms/outcome]

  - heading: {en: At least once, ko: 최소 한 번}
    say:
      en: >-
        {duplicates} texts went out twice and {lost} were lost, yet nothing malfunctioned. Processing first
        and committing afterwards gives **at-least-once** delivery: a crash repeats whatever was done since
        the last commit.
      ko: >-
        문자 {duplicates}통이 두 번 나갔고 유실은 {lost}건입니다. 오작동은 없었습니다. 먼저 처리하고 나중에
        커밋하는 방식이 **at-least-once**(최소 한 번)입니다. 죽으면 마지막 커밋 이후에 한 일이 되풀이됩니다.
    spot: [texts-0, sms/outcome]

  - heading: {en: "Commit more often?", ko: "더 자주 커밋하면?"}
    with: {auto.commit.interval.ms: 100}
    skip: 50ms
    panel: code
    do: {at: 40s, do: kill, consumer: c1}
    predict:
      en: >-
        A colleague cuts `auto.commit.interval.ms` to {config(auto.commit.interval.ms)}, the time for one
        text. Again c1 is killed after {at(sent, processed)} texts. How many go out twice?
      ko: >-
        동료가 `auto.commit.interval.ms`를 문자 한 통 보내는 시간인 {config(auto.commit.interval.ms)}까지
        줄였습니다. 이번에도 c1은 {at(sent, processed)}통을 보낸 뒤 강제 종료됩니다. 두 번 나가는 문자는 몇 통일까요?
    worksheet:
      en: >-
        A colleague cuts `auto.commit.interval.ms` to {config(auto.commit.interval.ms)}, the time for one
        text. Again c1 is killed after {at(sent, processed)} texts. How many, if any, go out twice?
      ko: >-
        동료가 `auto.commit.interval.ms`를 문자 한 통 보내는 시간인
        {config(auto.commit.interval.ms)}까지 줄였습니다. 이번에도 c1은
        {at(sent, processed)}통을 보낸 뒤 강제 종료됩니다. 두 번 나가는 문자가 있다면 몇 통일까요?
    answers:
      - text: {en: As many as before, ko: 아까와 똑같다}
        right: true
        if: duplicates = at(sent, processed)
        why:
          en: It is {duplicates} again. A commit was due all along, but no `poll()` came to send it.
          ko: 이번에도 {duplicates}통입니다. 커밋할 때는 진작 지났지만 그것을 보낼 `poll()`이 없었습니다.
      - text: {en: One or two at most, ko: 많아야 한두 통}
        if: duplicates <= 2
        why:
          en: >-
            The interval is only the least time between commits. The length of a batch can stretch it without
            limit.
          ko: 주기는 커밋 사이의 최소 시간일 뿐입니다. 배치가 길면 실제 간격은 얼마든지 늘어납니다.
    until: [{event: positions-set consumer=c2 reset=false}, 51s]
    takes: 6s
    spot-then: [texts-0, sms/outcome]

  - heading: {en: Take c1 out safely, ko: c1을 안전하게 내리기}
    with: {auto.commit.interval.ms: 5000}
    skip: 40050ms
    try:
      en: >-
        Once more, c1 has sent {processed} texts. Its machine has to go down for repairs. Take c1 out, so
        that every customer gets exactly one text.
      ko: >-
        다시 c1이 {processed}통을 보낸 시점입니다. 이 서버를 점검하려고 내려야 합니다. 모든 고객이 문자를 딱
        한 통씩 받도록 c1을 내려 보세요.
    spot: c1
    needs:
      - text: {en: "c1 is down, and another member has P0", ko: c1이 내려가고 다른 멤버가 P0를 맡음}
        if: running(c1) = 0 and reader(texts-0) != none
      - text:
          en: All {end} texts are sent and committed
          ko: 문자 {end}통을 모두 보내고 커밋
        if: processed = end and lag = 0
        show: processed
      - text: {en: None is sent twice, ko: 두 번 나간 문자가 없음}
        if: duplicates = 0
        show: duplicates
    hints:
      - en: >-
          Stop, the square on c1's card, lets it finish its batch and call `close()`. If you killed it, click
          "Start again".
        ko: c1 카드의 종료 버튼(네모)을 누르면 배치를 끝내고 `close()`를 호출합니다. 이미 강제 종료했다면 "처음부터"를 누르세요.
    solution: {do: stop, consumer: c1}
    then:
      en: >-
        c1 committed before it went, so its successor had nothing to repeat. A crash gives you no such
        chance.
      ko: >-
        c1이 커밋하고 내려가서 다음 소유자가 되풀이할 일이 없었습니다. 비정상 종료에는 이런 기회가 없습니다.

  - heading: {en: Limit the damage, ko: 피해 줄이기}
    with: {crash: late}
    fix:
      en: >-
        c1 will crash again, at about the same point. You cannot prevent that, but you can keep less work
        uncommitted.
      ko: c1은 비슷한 지점에서 또 죽습니다. 그것을 막을 수는 없어도 커밋되지 않은 일을 줄일 수는 있습니다.
    change: [max.poll.records, auto.commit.interval.ms, session.timeout.ms]
    until: 140s
    takes: 8s
    needs:
      - text:
          en: At most {setting(allowed)} texts go out twice
          ko: 두 번 나간 문자 {setting(allowed)}통 이하
        if: duplicates <= setting(allowed)
        show: duplicates
      - text: {en: Every customer gets a text, ko: 모든 고객이 문자를 받음}
        if: processed = end
        show: processed
    hints:
      - en: >-
          An auto-commit needs two things: a call to `poll()`, and an interval that has passed.
        ko: 자동 커밋에는 두 가지가 필요합니다. `poll()`이 호출되어야 하고, 주기도 지나 있어야 합니다.
      - en: >-
          Make both the batch and the interval short. The session timeout only decides when the repeats go
          out.
        ko: 배치와 주기를 둘 다 줄이세요. 세션 타임아웃은 중복이 언제 나갈지만 정합니다.
    solution: {max.poll.records: 10, auto.commit.interval.ms: 1000}
    cheats:
      - {max.poll.records: 10}
      - {auto.commit.interval.ms: 100}
      - {max.poll.records: 50, auto.commit.interval.ms: 100}
      - {session.timeout.ms: 10000}
    then:
      en: >-
        Down to {duplicates} duplicates. No setting can rule them out: sending and committing are two steps,
        and a crash can fall between them.
      ko: >-
        중복이 {duplicates}건으로 줄었습니다. 하지만 어떤 설정도 중복이 없다고 보장하지는 못합니다. 발송과
        커밋은 별개의 단계이고, 그 사이에 죽을 수 있기 때문입니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Expect duplicates after every crash, whatever the settings.
        - `max.poll.records` and `auto.commit.interval.ms` together decide how many.
        - A **share group** keeps track of single records. If you report each one as done and commit at once, a crash repeats only the record in hand.
        - Let a deploy finish its batch: on Kubernetes, raise `terminationGracePeriodSeconds`.
        - Where a repeat does harm, give each message an id, and have the receiver ignore one that it has seen.
      ko: |-
        - 설정이 어떻든 비정상 종료 뒤에는 중복이 생긴다고 보세요.
        - 그 양은 `max.poll.records`와 `auto.commit.interval.ms`가 함께 정합니다.
        - **공유 그룹**은 레코드를 하나씩 추적합니다. 레코드마다 끝났다고 알리고 바로 커밋하면, 비정상 종료 때 처리 중이던 레코드만 반복됩니다.
        - 배포할 때는 배치를 끝낼 시간을 주세요. Kubernetes라면 `terminationGracePeriodSeconds`를 늘립니다.
        - 중복이 해로운 곳에서는 메시지마다 ID를 붙이고, 받는 쪽이 이미 본 ID를 무시하게 하세요.
    proofs:
      - of: only the record in hand
        scenario:
          topics: [{name: t, partitions: 1, records: 60}]
          groups:
            - id: g
              type: share
              subscribe: [t]
              config: {share.auto.offset.reset: earliest, share.acknowledgement.mode: explicit}
              app: {processing: 200ms, commit: each-record}
              consumers: 1
          timeline:
            - {at: 10s, do: kill, consumer: c1}
            - {at: 15s, do: start, consumer: c1}
        until: 2m
        expect:
          - duplicates <= 1 and processed = 60 and count(records-released) > 0
      - of: together decide how many
        scenario:
          topics: [{name: t, partitions: 1, records: 60}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest, max.poll.records: 30}
              app: {processing: 1s}
              consumers: 1
          timeline:
            - {at: 30s, do: kill, consumer: c1}
            - {at: 35s, do: start, consumer: c1}
        until: 3m
        expect:
          - duplicates > 10 and duplicates <= 30
