version: 2
id: replayed-topic
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 9
level: medium
builds-on: [position-commit-end, where-a-group-starts]
title: {en: Back from the holidays, ko: 연휴가 끝나고}
summary:
  en: After a long shutdown, the group processes the whole topic again.
  ko: 오래 꺼 두었던 그룹이 토픽 전체를 다시 처리합니다.
points:
  - en: Kafka deletes the commits of a group that has had no members for `offsets.retention.minutes`.
    ko: 그룹에 멤버가 없는 채로 `offsets.retention.minutes`가 지나면 Kafka는 그 그룹의 커밋을 지웁니다.
  - en: "The group then starts like a new one: `earliest` repeats old records, and `latest` skips the waiting ones."
    ko: 그러면 새 그룹처럼 시작하므로, `earliest`는 예전 레코드를 다시 읽고 `latest`는 밀린 레코드를 건너뜁니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  auto.offset.reset: {start: earliest, choices: [earliest, latest, none]}
  retention.ms: {start: 1800000, choices: [300000, 1800000, 3600000]}
  offsets.retention.minutes: {start: 7, min: 1, max: 30}
  auto.commit.interval.ms: {start: 5000, min: 1000, max: 60000}
  idempotent: {start: "false", choices: ["false", "true"], label: {en: Idempotent handler, ko: 멱등 처리}}
  # The longest offset retention that is allowed, with the end of the shutdown and a retention that outlasts it.
  allowed:
    start: 30
    draw: [9, 10, 12]
    choices:
      30: {back: 630s, enough: 30, too-short: 9, processing: 20ms}
      9: {back: 510s, enough: 9, too-short: 6, processing: 20ms}
      10: {back: 570s, enough: 10, too-short: 8, processing: 20ms}
      12: {back: 690s, enough: 12, too-short: 10, processing: 10ms}
  sales: {start: 0.2, draw: [0.3], choices: [0.2, 0.3]}
scenario:
  cluster:
    config: {offsets.retention.minutes: $offsets.retention.minutes, offsets.retention.check.interval.ms: 10000, log.retention.check.interval.ms: 5000}
  topics:
    - {name: sales, partitions: 3, records: [640, 655, 648], config: {retention.ms: $retention.ms, segment.ms: 5000},
       labels: ["Ann: sale ${offset}", "Bob: sale ${offset}", "Cy: sale ${offset}",
                "Dee: sale ${offset}", "Eve: sale ${offset}", "Fay: sale ${offset}",
                "Gus: sale ${offset}", "Hal: sale ${offset}", "Ivy: sale ${offset}"]}
  producers:
    - {name: webshop, topic: sales, rate: $sales}
  groups:
    - id: points
      subscribe: [sales]
      config:
        client.id: "${name}"
        auto.offset.reset: $auto.offset.reset
        auto.commit.interval.ms: $auto.commit.interval.ms
      app: {processing: $allowed/processing, idempotent: $idempotent}
      committed: {sales-0: 640, sales-1: 655, sales-2: 648}
      consumers:
        - {name: c1, assignment: [sales-0, sales-1]}
        - {name: c2, assignment: [sales-2]}
  timeline:
    - {at: 30s, do: stop, consumer: c1}
    - {at: 30s, do: stop, consumer: c2}
    - {at: $allowed/back, do: start, consumer: c1}
    - {at: $allowed/back, do: start, consumer: c2}
steps:
  - heading: {en: The last day of work, ko: 연휴 전 마지막 날}
    name: closed
    say:
      en: |-
        The loyalty service has credited points for {processed} sales, and is about to shut down for the holidays. The web shop stays open.
        In this run, a minute stands for a day.
      ko: |-
        포인트 적립 서비스가 판매 {processed}건의 적립을 마치고 곧 연휴 동안 문을 닫습니다. 온라인 쇼핑몰은 계속 영업합니다.
        이 실행에서는 일 분이 하루에 해당합니다.
    # Before the stop: after it, the coordinator counts down to the cause.
    skip: 29s
    spot: points
    panel: offsets
    expect: state = 'Stable' and duplicates = 0

  - heading: {en: Suspiciously good news, ko: 수상한 희소식}
    name: symptom
    say:
      en: |-
        {round((last(action-taken do=start) - last(action-taken do=stop)) / 1m)} days later it starts again, and a post is going round: “Check your account, my points have doubled.”
        Only {end - at(closed, end)} sales are new. But {duplicates} old ones have been credited a second time.
      ko: |-
        {round((last(action-taken do=start) - last(action-taken do=stop)) / 1m)}일 뒤 서비스를 다시 켜자 커뮤니티에 글이 돕니다. “다들 계정 확인해 보세요. 포인트가 두 배 됐어요.”
        새로 들어온 판매는 {end - at(closed, end)}건뿐입니다. 그런데 예전 판매 {duplicates}건이 한 번 더 적립됐습니다.
    skip: {at: 12m}
    spot: points/totals
    expect: duplicates >= at(closed, processed)

  - heading: {en: While nobody was looking, ko: 아무도 보지 않는 사이에}
    diagnose:
      en: >-
        No code changed. Drag the timeline slowly through the holidays, and watch CURRENT-OFFSET in the
        Offsets tab. Why did the group start from the beginning?
      ko: >-
        코드는 바뀌지 않았습니다. 연휴 구간에서 타임라인을 천천히 끌며 오프셋 탭의 CURRENT-OFFSET을
        지켜보세요. 그룹은 왜 처음부터 읽었을까요?
    panel: offsets
    answers:
      - text:
          en: "`earliest` rewinds a group at every start"
          ko: "`earliest`는 시작할 때마다 그룹을 되감는다"
        if: count(positions-set reset=true) > 0 and count(offsets-expired) = 0
        why:
          en: >-
            The name suggests it, but `auto.offset.reset` applies only where there is no usable commit. Go
            back to the first day and start c1: it resumes.
          ko: >-
            이름만 보면 그럴 것 같지만 `auto.offset.reset`은 쓸 수 있는 커밋이 없을 때만 적용됩니다. 연휴
            첫날로 돌아가 c1을 시작해 보면 이어서 읽습니다.
      - text: {en: The brokers dropped the group's offsets, ko: 브로커가 그룹의 오프셋을 지웠다}
        right: true
        if: count(offsets-expired) = 1 and count(positions-set reset=true) = partitions
        why:
          en: >-
            An empty group keeps them for `offsets.retention.minutes`, here
            {config(offsets.retention.minutes)}, which stands for a week. The group came back as a new one, and `earliest`
            did the rest.
          ko: >-
            빈 그룹의 오프셋 보존 기간은 `offsets.retention.minutes`이고 여기서는
            {config(offsets.retention.minutes)}, 이야기 속의 일주일입니다. 돌아온 그룹은 새 그룹이나 다름없었고,
            `earliest`에 따라 처음부터 읽었습니다.
      - text: {en: The pods shut down without committing, ko: 파드가 커밋하지 않고 종료했다}
        if: count(commit-started purpose=auto-on-close) < 2
        why:
          en: >-
            Both committed in `close()`. Besides, a missed commit would repeat seconds of work, not weeks.
          ko: >-
            둘 다 `close()`에서 커밋했습니다. 설령 커밋을 놓쳤어도 몇 주가 아니라 몇 초 분량만 반복됩니다.
      - text: {en: The shop sent its old sales again, ko: 쇼핑몰이 예전 판매를 다시 발행했다}
        if: end - at(closed, end) >= duplicates
        why:
          en: Copies would have new offsets, and the logs grew by only {end - at(closed, end)} records.
          ko: 다시 발행했다면 새 오프셋이 붙었을 텐데, 로그는 {end - at(closed, end)}건만 늘었습니다.
    stage-then: records
    spot-then: points/outcome

  - heading: {en: Before the next holidays, ko: 다음 연휴에 대비하기}
    reveal: [captions]
    fix:
      en: >-
        The next shutdown also lasts {round((last(action-taken do=start) - last(action-taken do=stop)) / 1m)}
        days, and a minute still stands for a day. Every sale must earn its points once. The team that runs
        the brokers will keep offsets for at most {setting(allowed)} days.
      ko: >-
        다음 연휴도 {round((last(action-taken do=start) - last(action-taken do=stop)) / 1m)}일이고,
        여기서는 하루가 일 분입니다. 모든 판매가 한 번씩만 적립돼야 합니다. 브로커 운영 팀은 오프셋을
        {setting(allowed)}일까지만 보존해 줍니다.
    change: [auto.offset.reset, auto.commit.interval.ms, retention.ms, offsets.retention.minutes, idempotent]
    until: 12m
    takes: 8s
    needs:
      - text: {en: No sale is credited twice, ko: 두 번 적립된 판매가 없음}
        if: duplicate_effects = 0
        show: duplicate_effects
      - text: {en: No sale is skipped, ko: 건너뛴 판매가 없음}
        if: skipped = 0
        show: skipped
      - text: {en: "Both pods run, and have caught up", ko: "두 파드 실행 중, 백로그 없음"}
        if: running = 2 and pending <= 3
        show: running
      - text:
          en: Offsets are kept for at most {setting(allowed)} days
          ko: 오프셋 보존 기간이 {setting(allowed)}일 이하
        if: setting(offsets.retention.minutes) <= setting(allowed)
        show: setting(offsets.retention.minutes)
    par:
      label: {en: Sales read a second time, ko: 다시 읽은 판매}
      measure: duplicates
    hints:
      - en: "`latest` avoids the replay, but skips the new sales. It is better if no reset is needed."
        ko: "`latest`는 재처리를 누락으로 바꿀 뿐입니다. 리셋할 일이 없는 편이 낫습니다."
      - en: "Two things here have a retention: the records and the commits. Which ran out?"
        ko: 보존 기간이 있는 것은 레코드와 커밋, 둘입니다. 어느 쪽이 끝났나요?
      - en: >-
          Raise `offsets.retention.minutes` above the length of the shutdown,
          {last(action-taken do=start) - last(action-taken do=stop)}.
        ko: >-
          `offsets.retention.minutes`를 꺼 두는 기간인 {last(action-taken do=start) - last(action-taken do=stop)}보다 길게
          잡으세요.
    solution: {offsets.retention.minutes: $allowed/enough}
    cheats:
      - {auto.offset.reset: latest}
      - {auto.offset.reset: none}
      - {retention.ms: 300000}
      - {retention.ms: 3600000}
      - {auto.commit.interval.ms: 1000}
      - {offsets.retention.minutes: $allowed/too-short}
    then:
      en: "{processed} sales, each credited once. Nobody's points doubled."
      ko: 판매 {processed}건이 모두 한 번씩만 적립됐습니다.

  - heading: {en: Two clocks, ko: 두 개의 시계}
    say:
      en: |-
        The topic kept its records for a month. The brokers kept the group's place in them for only a week after its last member left.
        Longer offset retention prevents the replay, and an idempotent handler makes it harmless. Revisit: “Where a new group starts”.
      ko: |-
        토픽은 레코드를 한 달 동안 보존했습니다. 브로커는 그룹이 어디까지 읽었는지를 마지막 멤버가 떠난 뒤 일주일만 기억했습니다.
        오프셋 보존 기간을 늘리면 재처리를 막고, 멱등하게 만들면 재처리돼도 탈이 없습니다. 복습: “새 그룹은 어디서 시작할까요?”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `offsets.retention.minutes` is seven days by default, for the whole cluster.
        - Alert on a group that stays Empty for days. Save its `--describe` output before a long stop.
        - With `auto.offset.reset=none`, the Java consumer fails instead of guessing. In librdkafka that value is called `error`.
        - Since Kafka `4.0`, Java also takes `by_duration:PT1H`, which limits a replay to the last hour.
      ko: |-
        - `offsets.retention.minutes`의 기본값은 일주일이고 클러스터 전체에 적용됩니다.
        - 며칠째 Empty인 그룹에 알림을 거세요. 오래 끄기 전에는 `--describe` 출력을 저장해 두세요.
        - Java 컨슈머를 `auto.offset.reset=none`으로 두면 임의로 정하지 않고 예외를 냅니다. librdkafka에서는 이 값의 이름이 `error`입니다.
        - Kafka `4.0`부터 Java에서는 `by_duration:PT1H`도 쓸 수 있습니다. 다시 읽는 범위가 최근 한 시간으로 제한됩니다.
    proofs:
      - of: fails instead of guessing
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: none}
              consumers: 1
        until: 20s
        expect:
          - errors has 'NoOffsetForPartitionException'
      - of: limits a replay
        scenario:
          topics: [{name: t, partitions: 1}]
          producers: [{topic: t, rate: 1}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: 'by_duration:PT1M'}
              consumers: [{name: late, start: 3m}]
        until: 5m
        expect:
          - processed > 160 and processed < 200 and skipped > 100
