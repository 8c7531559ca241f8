version: 2
id: busy-at-night
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: hard
builds-on: [position-commit-end, autoscaler]
title: {en: Every pod runs all night, ko: 밤새 줄지 않는 파드}
summary:
  en: Traffic is at its lowest, and the autoscaler keeps as many pods as it can.
  ko: 트래픽은 가장 적은 때인데 오토스케일러는 파드를 최대로 유지합니다.
points:
  - en: Lag includes records that are processed but not yet committed, and an autoscaler counts them too.
    ko: 랙에는 처리했지만 아직 커밋하지 않은 레코드도 들어 있고, 오토스케일러는 이것도 셉니다.
  - en: Set `lagThreshold` above what arrives between two commits, but low enough to notice a rush.
    ko: >-
      `lagThreshold`는 커밋 사이에 들어오는 양보다 높게, 급증은 알아챌 만큼 낮게 잡으세요.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, panels]
settings:
  # At any size, the night takes half of one pod, and the morning a little over two.
  size:
    start: medium
    draw: [small, large]
    choices:
      small: {night: 4, morning: 18, work: 125ms, fits: 100, low: 50, high: 800}
      medium: {night: 8, morning: 36, work: 62ms, fits: 200, low: 100, high: 1600}
      large: {night: 16, morning: 72, work: 31ms, fits: 400, low: 200, high: 3200}
  dawn: {start: 181s, draw: [196s], choices: [181s, 196s]}
  lagThreshold: {start: 10, choices: [10, 50, 100, 200, 400, 800, 1600, 3200]}
  maxReplicaCount: {start: 6, choices: [1, 2, 6, 12]}
  scaleDown.stabilizationWindowSeconds: {start: 120, choices: [0, 120, 300]}
scenario:
  topics:
    - {name: scans, partitions: 6}
  producers:
    - {name: depots, topic: scans, rate: $size/night}
  groups:
    - id: tracking
      subscribe: [scans]
      config: {client.id: "${name}", auto.offset.reset: earliest, auto.commit.interval.ms: 20000, max.poll.records: 20}
      app: {processing: $size/work}
      kubernetes:
        kind: Deployment
        autoscaler: true
        lagThreshold: $lagThreshold
        minReplicaCount: 1
        maxReplicaCount: $maxReplicaCount
        scaleDown.stabilizationWindowSeconds: $scaleDown.stabilizationWindowSeconds
      committed: {scans-0: 0, scans-1: 0, scans-2: 0, scans-3: 0, scans-4: 0, scans-5: 0}
      consumers:
        - {name: c1, assignment: [scans-0, scans-1, scans-2, scans-3, scans-4, scans-5]}
  timeline:
    - {at: $dawn, do: set-rate, producer: depots, rate: $size/morning}
steps:
  - heading: {en: A question about the bill, ko: 청구서를 보다가}
    name: night
    skip: 179s
    say:
      en: |-
        “We added an autoscaler to save money at night, and the bill went up.”
        This service tracks parcels. Tonight, {rate} scans arrive each second, and the night began with one **pod**. KEDA, which scales on lag, now runs {running}.
      ko: |-
        “밤에 비용을 아끼려고 오토스케일러를 붙였는데 청구액이 더 늘었어요.”
        택배를 추적하는 서비스입니다. 오늘 밤에는 스캔이 초당 {rate}건 들어오고, 처음에는 **파드**가 하나였습니다. 랙을 보고 파드를 조절하는 KEDA는 지금 {running}개를 띄워 놓았습니다.
    panel: charts
    spot: tracking
    expect: running = 6

  - heading: {en: What the autoscaler sees, ko: 오토스케일러가 보는 것}
    diagnose:
      en: >-
        The autoscaler wants one pod for each {setting(lagThreshold)} records of lag, and the lag is {lag}.
        Look at the lag over time, and at each partition's offsets. Where does this lag come from?
      ko: >-
        오토스케일러는 랙 {setting(lagThreshold)}건당 파드 하나를 원하고, 지금 랙은 {lag}건입니다. 랙의
        변화와 파티션별 오프셋을 살펴보세요. 이 랙은 어디서 생길까요?
    panel: charts
    answers:
      - text: {en: The pods are too slow for the traffic, ko: 파드가 트래픽을 따라가지 못한다}
        if: pending > lag / 2
        why:
          en: They keep up easily. Compare each partition's position with its log end.
          ko: 파드는 여유 있게 따라가고 있습니다. 파티션마다 포지션과 로그 끝을 비교해 보세요.
      - text:
          en: Finished records are waiting for the next commit
          ko: 처리가 끝난 레코드가 다음 커밋을 기다린다
        right: true
        if: lag > 3 * setting(lagThreshold) and pending < lag / 10
        why:
          en: >-
            Lag counts from the committed offset, and auto-commit comes only every
            {config(auto.commit.interval.ms)}. Records that really wait: {pending}.
          ko: >-
            랙은 커밋된 오프셋부터 세는데, 자동 커밋은 {config(auto.commit.interval.ms)}에 한 번뿐입니다.
            실제로 기다리는 레코드는 {pending}건입니다.
      - text: {en: One partition gets most of the records, ko: 레코드가 한 파티션에 몰린다}
        if: longest_log > 2 * shortest_log
        why:
          en: The logs are all about equally long, and each shows a similar lag.
          ko: 로그의 길이는 모두 비슷하고, 랙도 비슷합니다.
      - text: {en: The group never stops rebalancing, ko: 그룹이 쉬지 않고 리밸런싱한다}
        if: now - last(group-state-changed) < 30s
        why:
          en: It has been Stable for {now - last(group-state-changed)}, and the lag still rises and drops.
          ko: >-
            그룹은 {now - last(group-state-changed)} 동안 Stable이었는데도 랙은 계속 오르내립니다.

  - heading:
      en: A cheap night, a safe morning
      ko: 밤에는 싸게, 아침에는 안전하게
    reveal: [captions]
    scene: main
    fix:
      en: >-
        You cannot change the application or its commits. Set the autoscaler so that one pod works through the
        night. When the morning rush begins, it must still add pods quickly.
      ko: >-
        애플리케이션과 커밋 방식은 바꿀 수 없습니다. 밤에는 파드 하나만 일하도록 오토스케일러를 설정하세요. 아침 물량이 몰리기
        시작하면 파드를 빨리 늘려야 합니다.
    panel: charts
    change: [lagThreshold, maxReplicaCount, scaleDown.stabilizationWindowSeconds]
    until: 330s
    takes: 10s
    needs:
      - text: {en: No pod is added during the night, ko: 밤에는 파드가 늘지 않음}
        if: count(scaled) = 0 or first(scaled) > setting(dawn)
      - text:
          en: The lag stays under {after(60 * rate)}, a minute of the rush
          ko: 랙이 아침 물량 일 분 치인 {after(60 * rate)}건 미만
        if: peak_lag < 60 * rate
        show: peak_lag
    par:
      label: {en: Highest lag, ko: 최대 랙}
      measure: peak_lag
    hints:
      - en: >-
          Even a pod that keeps up shows all the records since its last commit as lag. The threshold must
          leave room for those.
        ko: 잘 따라가는 파드도 마지막 커밋 뒤의 레코드는 모두 랙으로 잡힙니다. 임곗값에 그만큼 여유가 있어야 합니다.
      - en: >-
          Multiply the night's rate by the time between commits. A threshold far above that notices the
          morning too late.
        ko: 밤의 초당 건수에 커밋 간격을 곱해 보세요. 임곗값이 그보다 훨씬 높으면 아침 물량을 너무 늦게 알아챕니다.
      - en: >-
          At night, about {at(night, round(rate * seconds(config(auto.commit.interval.ms))))} records arrive
          between two commits. Choose the lowest `lagThreshold` above that.
        ko: >-
          밤에는 커밋과 커밋 사이에 약
          {at(night, round(rate * seconds(config(auto.commit.interval.ms))))}건이
          들어옵니다. 이보다 큰 `lagThreshold` 중 가장 작은 값을 고르세요.
    solution: {lagThreshold: $size/fits}
    cheats:
      - {lagThreshold: $size/low}
      - {lagThreshold: $size/high}
      - {maxReplicaCount: 1}
      - {scaleDown.stabilizationWindowSeconds: 0}
    then:
      en: >-
        One pod carried the night. The autoscaler asked for more {first(scaled) - setting(dawn)} into the
        rush, and the lag peaked at {peak_lag}.
      ko: >-
        밤은 파드 하나로 버텼습니다. 오토스케일러는 물량이 몰린 지 {first(scaled) - setting(dawn)} 만에
        파드를 더 요청했고, 랙은 최대 {peak_lag}건이었습니다.

  - heading: {en: What the bill was for, ko: 비용의 정체}
    say:
      en: |-
        The autoscaler took finished but uncommitted records for waiting work. More pods could not shrink that lag, so it never let them go.
        The threshold now lies above that lag. Revisit: “Position, commit, end” and “Scaling on lag”.
      ko: |-
        오토스케일러는 처리가 끝났지만 커밋되지 않은 레코드를 밀린 일로 여겼습니다. 파드를 늘려도 그 랙은 줄지 않으니 파드를 놓아주지 않았습니다.
        이제 임곗값이 그 랙보다 높습니다. 복습: “포지션, 커밋, 로그 끝”, “랙에 따른 오토스케일링”
    panel: charts
    spot: panel

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - KEDA's default `lagThreshold` is only `10`. Look at your lag on a quiet night before you choose yours.
        - Committing after each batch keeps the lag close to the real backlog, so a low threshold works too.
      ko: |-
        - KEDA의 `lagThreshold` 기본값은 `10`에 불과합니다. 값을 정하기 전에 한가한 밤의 랙을 살펴보세요.
        - 배치마다 커밋하면 랙이 실제 백로그에 가까워져서 낮은 임곗값도 쓸 수 있습니다.
    proofs:
      - of: a low threshold works too
        scenario:
          topics: [{name: t, partitions: 2}]
          producers: [{topic: t, rate: 8}]
          groups:
            - id: g
              subscribe: [t]
              app: {processing: 60ms, commit: sync}
              kubernetes: {kind: Deployment, autoscaler: true, minReplicaCount: 1}
              committed: {t-0: 0, t-1: 0}
              consumers: [{name: c1, assignment: [t-0, t-1]}]
        until: 2m
        expect:
          - count(scaled) = 0 and peak_lag < 10
