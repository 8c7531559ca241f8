version: 2
id: gap-after-outage
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: medium
builds-on: [why-lag-grows, where-a-group-starts]
title: {en: A hole in the chart, ko: 그래프에 뚫린 구멍}
summary:
  en: The outage is over and the lag is gone, but hours of data are missing.
  ko: 장애도 끝났고 랙도 없는데 몇 시간 치 데이터가 비어 있습니다.
points:
  - en: Retention deletes records whether or not they were read, so it must outlast your longest outage.
    ko: 보존 기간이 지난 레코드는 읽지 않았어도 삭제되므로, 보존 기간은 가장 긴 장애보다 길어야 합니다.
  - en: If the committed offset is no longer in the log, `latest` also skips the records that are still there.
    ko: 커밋된 오프셋이 로그에서 사라지면 `latest`는 아직 남아 있는 레코드까지 건너뜁니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  auto.offset.reset: {start: latest, choices: [earliest, latest, none]}
  offsets.retention.minutes: {start: 10080, min: 1440, max: 43200}
  retention.ms: {start: 180000, min: 60000, max: 1200000}
  concurrency: {start: 1, min: 1, max: 6, label: {en: Consumers in the pod, ko: 파드 안의 컨슈머 수}}
  # Each disk comes with the end of the outage, and a retention that stops 20 s short of filling it.
  disk:
    start: 1000
    draw: [960, 880, 1160]
    choices:
      1000: {rate: 2, back: 330s, retention: 480000, too-short: 270000, too-long: 530000}
      960: {rate: 3, back: 270s, retention: 300000, too-short: 210000, too-long: 350000}
      880: {rate: 2, back: 390s, retention: 420000, too-short: 330000, too-long: 470000}
      1160: {rate: 2, back: 510s, retention: 560000, too-short: 450000, too-long: 610000}
  topic:
    start: four
    draw: [six]
    choices:
      four:
        partitions: 4
        committed: {readings-0: 0, readings-1: 0, readings-2: 0, readings-3: 0}
      six:
        partitions: 6
        committed: {readings-0: 0, readings-1: 0, readings-2: 0, readings-3: 0, readings-4: 0, readings-5: 0}
  backlog: {start: 10, choices: [10]}
scenario:
  topics:
    - {name: readings, partitions: $topic/partitions, config: {retention.ms: $retention.ms, segment.ms: 2000},
       labels: ["kWh: reading A${offset}", "kWh: reading B${offset}", "kWh: reading C${offset}",
                "kWh: reading D${offset}"]}
  cluster: {config: {offsets.retention.minutes: $offsets.retention.minutes, log.retention.check.interval.ms: 2000}}
  producers:
    - {name: meters, topic: readings, rate: $disk/rate}
  groups:
    - id: archive
      subscribe: [readings]
      config: {client.id: "${name}", auto.offset.reset: $auto.offset.reset, max.poll.records: 20}
      app: {processing: 200ms}
      committed: $topic/committed
      consumers:
        - {name: pod, concurrency: $concurrency}
  timeline:
    - {at: 30s, do: stop, consumer: pod}
    - {at: $disk/back, do: start, consumer: pod}
steps:
  - heading: {en: An analyst writes, ko: 분석가의 메일}
    name: symptom
    say:
      en: |-
        “Your status page says the archive recovered instantly. So why do I have no meter readings for the outage? {skipped} are missing.”
        The archive's one **pod** was down for {last(action-taken do=start) - last(action-taken do=stop)}. Here a minute stands for an hour.
      ko: |-
        “상태 페이지에는 아카이브가 즉시 복구됐다고 나오네요. 그런데 왜 장애 시간대의 검침 값이 하나도 없죠? {skipped}건이 비어 있어요.”
        하나뿐인 아카이브 **파드**가 {last(action-taken do=start) - last(action-taken do=stop)} 동안 꺼져 있었습니다. 여기서는 일 분이 한 시간에 해당합니다.
    # Far enough from the rebalance that grabbing the timeline's handle does not select it.
    skip: [{event: action-taken do=start}, 45s]
    spot: archive/totals
    # Sequence would name the reset.
    panel: ownership
    expect: lag < 15 and skipped >= rate * seconds(last(action-taken do=start) - last(action-taken do=stop))

  - heading: {en: Too quick a recovery, ko: 너무 빠른 복구}
    diagnose:
      en: >-
        A backlog that size takes a while to read, yet the lag fell at once. Click a partition, then drag
        the timeline through the outage and watch its offsets. What made the pod jump?
      ko: >-
        그만한 백로그라면 읽는 데 한참 걸려야 하는데 랙이 단번에 사라졌습니다. 파티션을 하나 누르고,
        장애 구간에서 타임라인을 끌며 오프셋을 지켜보세요. 파드는 왜 건너뛰었을까요?
    answers:
      - text: {en: Its commits pointed at deleted records, ko: 커밋된 오프셋의 레코드가 이미 삭제됐다}
        right: true
        if: count(records-expired) > 0 and last(positions-set reset=false) < first(positions-set reset=true)
        why:
          en: >-
            The topic keeps records for {config(retention.ms)}. The start of each log passed the commit, the
            fetch was out of range, and `auto.offset.reset` took over.
          ko: >-
            이 토픽의 보존 기간은 {config(retention.ms)}입니다. 로그의 시작이 커밋을 지나쳐 페치가 범위를
            벗어났고, `auto.offset.reset`이 적용됐습니다.
      - text: {en: The empty group's offsets had expired, ko: 빈 그룹의 오프셋이 만료됐다}
        if: count(offsets-expired) > 0
        why:
          en: >-
            That takes a week. Offsets shows the commits all through the outage, and the pod got them back
            when it started.
          ko: >-
            그러려면 일주일이 걸립니다. 오프셋 탭에는 장애 내내 커밋이 남아 있고, 파드도 시작할 때 그 값을
            받았습니다.
      - text: {en: It committed readings that it had not stored, ko: 저장하지 않은 검침 값까지 커밋했다}
        if: lost > 0
        why:
          en: >-
            Those would count as lost. The Records tab calls these skipped: no `poll()` ever returned them.
          ko: >-
            그랬다면 유실로 집계됩니다. 레코드 탭에는 건너뜀으로 나옵니다. `poll()`이 돌려준 적이 없는
            레코드입니다.
      - text: {en: Someone reset the offsets to clear the alert, ko: 누군가 알림을 끄려고 오프셋을 리셋했다}
        if: count(action-taken do=reset-offsets) > 0
        why:
          en: People do that. But the timeline has only two actions, the stop and the start.
          ko: 실제로 있는 일이지만, 타임라인에 찍힌 동작은 종료와 시작 둘뿐입니다.
    stage-then: records
    spot-then: archive/outcome

  - heading: {en: "How much is gone?", ko: 얼마나 사라졌을까}
    reveal: [captions]
    diagnose:
      en: >-
        Which of the {skipped} readings can the analyst still get? Click P0. Its history says at which
        offset the pod began again. Compare that with “Log start”.
      ko: >-
        빠진 {skipped}건 중 무엇을 되찾을 수 있을까요? P0을 누르면 파드가 어디서부터 다시 읽었는지
        이력에 나옵니다. 그 오프셋을 ‘로그 시작’과 비교해 보세요.
    worksheet: false
    answers:
      - text: {en: "None, as all are deleted", ko: 모두 삭제돼 되찾을 수 없다}
        if: start >= skipped
        why:
          en: Only {start} records have ever been deleted, fewer than are missing.
          ko: 지금까지 삭제된 레코드는 {start}건으로, 비어 있는 양보다 적습니다.
      - text: {en: "All, as the logs still hold them", ko: 전부 로그에 남아 있다}
        if: end - start >= skipped
        why:
          en: The logs hold only {end - start} records in all.
          ko: 로그에 남은 레코드는 다 합쳐도 {end - start}건입니다.
      - text: {en: Only the newer ones, ko: 최근 것만 남아 있다}
        right: true
        if: start < skipped and end - start < skipped and config(auto.offset.reset) = 'latest'
        why:
          en: >-
            `latest` jumped to the end, over about
            {round(end - start - rate * seconds(now - last(positions-set reset=true)))} readings that still exist.
            Retention is deleting those as you read this.
          ko: >-
            `latest`는 아직 남아 있는 약
            {round(end - start - rate * seconds(now - last(positions-set reset=true)))}건도 건너뛰고 로그 끝으로 갔습니다.
            그마저도 보존 기간에 따라 계속 지워지고 있습니다.
    then:
      en: The Records tab lists the deleted readings apart from those that the reset passed over.
      ko: 레코드 탭에는 삭제된 검침 값과 리셋으로 건너뛴 검침 값이 따로 나옵니다.
    spot-then: archive/outcome

  - heading: {en: Survive the same outage, ko: 같은 장애 견디기}
    fix:
      en: >-
        The same outage comes again, with {rate} readings a second. Miss none, and catch up fast without
        filling the disks.
      ko: >-
        같은 장애가 또 납니다. 초당 {rate}건의 검침 값을 놓치지 말고, 디스크 한도 안에서 빨리 따라잡으세요.
    panel: records
    change: [auto.offset.reset, offsets.retention.minutes, retention.ms, concurrency]
    until: 10m
    takes: 8s
    needs:
      - text: {en: No reading is skipped, ko: 건너뛴 검침 값이 없음}
        if: skipped = 0
        show: skipped
      - text:
          en: The logs hold at most {setting(disk)} readings
          ko: 로그에 남은 레코드가 {setting(disk)}건 이하
        if: end - start <= setting(disk)
        show: end - start
      - text:
          en: At most {setting(backlog)} readings wait after {after(now)}
          ko: "{after(now)} 뒤에 밀린 것이 {setting(backlog)}건 이하"
        if: pending <= setting(backlog)
        show: pending
    par:
      label: {en: Time to catch up, ko: 따라잡는 데 걸린 시간}
      measure: round(caught_up(10) - last(action-taken do=start))
    hints:
      - en: "`earliest` saves what is left. No consumer setting brings back what is deleted."
        ko: "`earliest`는 남은 것만 살립니다. 이미 삭제된 것은 어떤 컨슈머 설정으로도 되살릴 수 없습니다."
      - en: >-
          Records must outlive the outage, {last(action-taken do=start) - last(action-taken do=stop)}. The disks
          have room for {setting(disk) / rate * 1s} of readings.
        ko: >-
          레코드는 장애 시간인 {last(action-taken do=start) - last(action-taken do=stop)}보다 오래 남아야 합니다. 디스크는
          {setting(disk) / rate * 1s} 분량이면 가득 찹니다.
      - en: >-
          Set `retention.ms` to {(setting(disk) / rate - 20) * 1000}, and use a consumer for each of the
          {partitions} partitions.
        ko: >-
          `retention.ms`에 {(setting(disk) / rate - 20) * 1000} 값을 넣고, 파티션 {partitions}개에 컨슈머를
          하나씩 붙여 보세요.
    solution: {retention.ms: $disk/retention, concurrency: $topic/partitions, auto.offset.reset: earliest}
    cheats:
      - {auto.offset.reset: earliest, concurrency: 4}
      - {auto.offset.reset: none}
      - {offsets.retention.minutes: 43200}
      - {retention.ms: 1200000}
      - {retention.ms: $disk/too-short, concurrency: $topic/partitions, auto.offset.reset: earliest}
      - {retention.ms: $disk/too-long, concurrency: $topic/partitions, auto.offset.reset: earliest}
    then:
      en: >-
        The chart has no hole. Recovery took longer, as there was a backlog to read.
      ko: >-
        그래프에 구멍이 없습니다. 백로그를 실제로 읽느라 복구는 더 걸렸습니다.

  - heading: {en: Correcting the status page, ko: 상태 페이지 정정}
    say:
      en: |-
        Kafka deletes by age, whether or not anyone has read a record. Retention opened the hole, and `latest` widened it.
        So retention is the longest outage that you can survive. Revisit: “Where a new group starts”.
      ko: |-
        Kafka는 누가 읽었는지와 상관없이 오래된 레코드를 지웁니다. 구멍은 보존 기간이 냈고 `latest`가 더 키웠습니다.
        보존 기간이 곧 견딜 수 있는 가장 긴 장애 시간입니다. 복습: “새 그룹은 어디서 시작할까요?”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set `retention.ms` for a long weekend, and check `retention.bytes` too.
        - Kafka deletes whole segments, the files of a log. Here `segment.ms` is {config(segment.ms)} and `log.retention.check.interval.ms` is {config(log.retention.check.interval.ms)}. On their defaults, records outlive `retention.ms` by up to a week.
        - Alert when `records-lead-min`, a consumer's distance from the log's start, nears zero. A stopped consumer reports nothing, so watch lag from outside as well.
        - Distrust lag that vanishes at once.
      ko: |-
        - `retention.ms`는 긴 연휴를 버틸 만큼 잡고 `retention.bytes`도 확인하세요.
        - Kafka는 로그를 이루는 파일인 세그먼트 단위로 지웁니다. 여기서는 `segment.ms`가 {config(segment.ms)}, `log.retention.check.interval.ms`가 {config(log.retention.check.interval.ms)}입니다. 기본값이라면 레코드가 `retention.ms`보다 최대 일주일 더 남습니다.
        - 로그 시작까지의 거리인 `records-lead-min`이 `0`에 가까워지면 알림을 보내세요. 꺼진 컨슈머는 지표를 내지 않으니 랙은 밖에서도 감시하세요.
        - 단번에 사라진 랙은 의심하세요.
    proofs:
      - of: Distrust lag that vanishes at once
        scenario:
          cluster: {config: {log.retention.check.interval.ms: 10000}}
          topics: [{name: t, partitions: 1, config: {retention.ms: 60000, segment.ms: 10000}}]
          producers: [{topic: t, rate: 1}]
          groups:
            - id: g
              subscribe: [t]
              consumers: [{name: late, start: 4m}]
              committed: {t-0: 0}
        until: 5m
        expect:
          - skipped > 100 and lag < 10
