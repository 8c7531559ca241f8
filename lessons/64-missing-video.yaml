version: 2
id: missing-video
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: hard
builds-on: [alive-but-stuck, offset-store]
title: {en: The video that never went live, ko: 끝내 공개되지 않은 영상}
summary:
  en: Some uploads were minutes late and one never appeared, though the lag is zero and nothing crashed.
  ko: 랙도 없고 죽은 프로세스도 없는데, 몇몇 영상은 몇 분씩 늦고 하나는 끝내 나오지 않았습니다.
points:
  - en: With librdkafka's defaults, a consumer that hangs still commits the record that it is stuck on.
    ko: 기본 설정의 librdkafka는 컨슈머가 멈춰도 처리하다 만 레코드를 커밋합니다.
  - en: Store offsets after the work, and set the poll interval a little above your slowest record.
    ko: 오프셋은 처리한 뒤에 저장하고, poll 간격 제한은 가장 느린 레코드보다 조금 길게 잡으세요.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  # `fits` is the shortest poll interval on offer that covers one video.
  case:
    start: a
    draw: [b, c]
    choices:
      a: {processing: 25s, fits: 30000, short: 20000}
      b: {processing: 35s, fits: 40000, short: 30000}
      c: {processing: 15s, fits: 20000, short: 10000}
  hang:
    start: early
    draw: [late]
    choices:
      early: {consumer: c2, at: 52s}
      late: {consumer: c1, at: 67s}
  enable.auto.offset.store:
    start: "true"
    choices: ["true", "false"]
    help:
      en: When this is off, the application stores each offset after its work.
      ko: 끄면 애플리케이션이 처리를 마친 뒤에 오프셋을 직접 저장합니다.
  auto.commit.interval.ms: {start: 5000, choices: [100, 1000, 5000]}
  max.poll.interval.ms: {start: 300000, choices: [10000, 20000, 30000, 40000, 60000, 120000, 300000]}
  limit: {start: 90s, choices: [90s]}
scenario:
  topics:
    - {name: uploads, partitions: 2, records: 6,
       labels: ["Cats: video ${offset}", "Golf: video ${offset}", "Jazz: video ${offset}",
                "News: video ${offset}", "Soup: video ${offset}", "Yoga: video ${offset}"]}
  groups:
    - id: convert
      subscribe: [uploads]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: 10000
        enable.auto.offset.store: $enable.auto.offset.store
        auto.commit.interval.ms: $auto.commit.interval.ms
        max.poll.interval.ms: $max.poll.interval.ms
      app: {client: librdkafka, processing: $case/processing}
      committed: {uploads-0: 0, uploads-1: 0}
      consumers:
        - {name: c1, assignment: [uploads-0]}
        - {name: c2, assignment: [uploads-1]}
  timeline:
    - {at: $hang/at, do: hang, consumer: $hang/consumer}
steps:
  - heading: {en: An angry creator, ko: 화가 난 크리에이터}
    name: symptom
    skip: 10m
    say:
      en: |-
        “I uploaded {end} videos. Some were minutes late, and only {processed} are live. Where is the missing one?”
        Two Python consumers convert the videos, using **librdkafka**. The lag is {lag}, and neither process has crashed.
      ko: |-
        “영상을 {end}개 올렸는데 몇 개는 몇 분이나 늦었고, 공개된 건 {processed}개뿐이에요. 나머지 하나는 어디 있죠?”
        **librdkafka**를 쓰는 Python 컨슈머 둘이 영상을 변환합니다. 랙은 {lag}건이고 죽은 프로세스도 없습니다.
    spot: [uploads, convert/totals]
    expect: processed = end - 1 and lag = 0 and running = 2 and starts = 2

  - heading: {en: "Where did it go?", ko: 어디로 갔을까}
    diagnose:
      en: >-
        One consumer got stuck in the middle of a video. Much later it left the group, and the other took its
        partition. Follow that partition's committed offset along the timeline. Why was the video never
        converted?
      ko: >-
        컨슈머 하나가 영상을 변환하다 멈췄습니다. 한참 뒤에 그룹을 탈퇴했고 다른 컨슈머가 파티션을 넘겨받았습니다.
        타임라인에서 그 파티션의 커밋된 오프셋을 따라가 보세요. 그 영상은 왜 변환되지 않았을까요?
    answers:
      - text: {en: The new owner began at the end of the log, ko: 새 소유자가 로그 끝에서 시작했다}
        if: count(positions-set reset=true) > 0
        why:
          en: The partition had a committed offset, and the new owner began there. It converted all the later videos.
          ko: 파티션에는 커밋된 오프셋이 있었고 새 소유자는 거기서 시작했습니다. 그 뒤의 영상은 모두 변환했습니다.
      - text: {en: A timer committed it before the work was done, ko: 변환이 끝나기 전에 타이머가 커밋했다}
        right: true
        if: processed = end - 1 and lag = 0 and count(poll-timed-out) = 1 and count(record-failed) = 0
        why:
          en: "`poll()` put its offset in the **offset store** as it handed the video out. Auto-commit sent that within seconds."
          ko: "`poll()`이 영상을 건네면서 오프셋을 **오프셋 저장소**에 적었고, 자동 커밋이 몇 초 안에 그 값을 보냈습니다."
      - text: {en: "It threw an exception, and the code went on", ko: 예외가 났는데 코드가 그냥 넘어갔다}
        if: count(record-failed) > 0
        why:
          en: No video threw. The call that converts it simply never returned.
          ko: 예외가 난 영상은 없습니다. 변환하는 호출이 끝내 반환하지 않았을 뿐입니다.
      - text: {en: Retention deleted it during the wait, ko: 기다리는 동안 보존 기간이 지나 삭제됐다}
        if: count(records-expired) > 0
        why:
          en: All {end} records are still in the log. The group has only moved past this one.
          ko: 레코드 {end}건은 모두 로그에 남아 있습니다. 그룹이 이 레코드를 지나쳤을 뿐입니다.
    then:
      en: >-
        The videos behind it were late because heartbeats went on. The stuck consumer kept its partition until
        `max.poll.interval.ms` ran out, after {config(max.poll.interval.ms)}.
      ko: >-
        그 뒤의 영상들이 늦은 것은 하트비트가 계속 나갔기 때문입니다. 멈춘 컨슈머는 `max.poll.interval.ms`인
        {config(max.poll.interval.ms)} 동안 파티션을 쥐고 있었습니다.
    stage-then: records
    spot-then: convert/outcome

  - heading: {en: Survive the next hang, ko: 다음에 또 멈춰도 괜찮도록}
    reveal: [captions]
    stage: overview
    fix:
      en: >-
        The converter will hang again some day, though a second try at the video works. A video normally takes
        {config(processing)}. Lose none, and get a stuck consumer out of the group as soon as you safely can.
      ko: >-
        변환기는 언젠가 또 멈추겠지만, 같은 영상도 다시 시도하면 변환됩니다. 영상 하나는 보통 {config(processing)}
        걸립니다. 영상을 잃지 않으면서, 멈춘 컨슈머가 되도록 빨리 그룹에서 빠지게 하세요.
    change: [auto.commit.interval.ms, max.poll.interval.ms, enable.auto.offset.store]
    until: 10m
    takes: 8s
    needs:
      - text: {en: "All {end} videos are converted", ko: "영상 {end}개 모두 변환"}
        if: processed = end
        show: processed
      - text: {en: "The stuck consumer leaves within {setting(limit)}", ko: "멈춘 컨슈머가 {setting(limit)} 안에 탈퇴"}
        if: last(poll-timed-out) - first(action-taken do=hang) <= setting(limit)
        show: last(poll-timed-out) - first(action-taken do=hang)
      - text: {en: A healthy consumer never has to leave, ko: 정상인 컨슈머는 탈퇴하지 않음}
        if: count(poll-timed-out) = 1
    par:
      label: {en: Time until the stuck consumer leaves, ko: 멈춘 컨슈머가 탈퇴하기까지의 시간}
      measure: last(poll-timed-out) - first(action-taken do=hang)
    hints:
      - en: There are two faults. An offset is stored too early, and a hang is noticed too late.
        ko: 문제는 둘입니다. 오프셋은 너무 일찍 저장되고, 멈춘 것은 너무 늦게 드러납니다.
      - en: librdkafka hands out one record at a time, so the poll interval has to cover only one video.
        ko: librdkafka는 레코드를 하나씩 건네므로 poll 간격 제한은 영상 하나보다 길기만 하면 됩니다.
      - en: Turn `enable.auto.offset.store` off, and choose the shortest `max.poll.interval.ms` above {config(processing)}.
        ko: "`enable.auto.offset.store`를 끄고, {config(processing)}보다 긴 `max.poll.interval.ms` 중 가장 짧은 값을 고르세요."
    solution: {enable.auto.offset.store: "false", max.poll.interval.ms: $case/fits}
    cheats:
      - {enable.auto.offset.store: "false"}
      - {max.poll.interval.ms: $case/fits}
      - {max.poll.interval.ms: $case/fits, auto.commit.interval.ms: 100}
      - {enable.auto.offset.store: "false", max.poll.interval.ms: $case/short}
    then:
      en: >-
        The stuck consumer left {last(poll-timed-out) - first(action-taken do=hang)} after it hung. Its video was not
        committed, so the other consumer began with that one.
      ko: >-
        컨슈머는 멈춘 지 {last(poll-timed-out) - first(action-taken do=hang)} 만에 탈퇴했습니다. 처리하던 영상은 커밋되지
        않았으므로 다른 컨슈머가 그 영상부터 이어받았습니다.

  - heading: {en: What to tell the creator, ko: 크리에이터에게 보낼 답장}
    say:
      en: |-
        The video was marked as done when its work began. So when that work hung, the next owner had no reason to try it again. It is still in the topic, and can be converted now.
        Revisit: “librdkafka's offset store”.
      ko: |-
        영상은 변환을 시작할 때 이미 끝난 것으로 표시됐습니다. 그래서 변환이 멈춰도 다음 소유자는 다시 시도할 이유가 없었습니다. 토픽에는 남아 있으니 지금이라도 변환할 수 있습니다.
        복습: “librdkafka의 오프셋 저장소”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set `enable.auto.offset.store=false`, and store each offset after its work.
        - Leaving the group does not free a stuck thread. Give slow calls a timeout of their own.
        - Alert on the log line `Application maximum poll interval`, and on a group with fewer members than processes.
      ko: |-
        - `enable.auto.offset.store=false`로 두고, 처리가 끝날 때마다 오프셋을 저장하세요.
        - 그룹을 탈퇴해도 멈춘 스레드는 풀리지 않습니다. 느린 호출에는 별도의 타임아웃을 거세요.
        - `Application maximum poll interval` 로그가 찍히거나 멤버 수가 프로세스 수보다 적으면 알림을 보내세요.
    proofs:
      - of: fewer members than processes
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - {id: g, subscribe: [t], config: {max.poll.interval.ms: 45000}, app: {client: librdkafka}, consumers: 2}
          timeline:
            - {at: 10s, do: hang, consumer: c2}
        until: 3m
        expect: running = 2 and members = 1
