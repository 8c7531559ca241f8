version: 2
id: autoscaler
unit: {en: Real systems, ko: 실제 시스템}
minutes: 8
level: medium
builds-on: [why-lag-grows, kubernetes-deploy]
title: {en: Scaling on lag, ko: 랙에 따른 오토스케일링}
summary:
  en: An autoscaler adds consumers when lag grows. How soon, how many, and at what cost?
  ko: 오토스케일러는 랙이 늘면 컨슈머를 늘립니다. 얼마나 빨리, 몇 개까지 늘리고, 그 대가는 무엇일까요?
points:
  - en: >-
      New pods help late: the autoscaler must see the lag, and the pods must start and join.
    ko: 오토스케일러가 랙을 보고, 파드가 떠서 조인해야 하므로 도움은 늦게 옵니다.
  - en: By default, KEDA asks for no more pods than there are partitions.
    ko: 기본 설정에서 KEDA는 파티션 수보다 많은 파드를 요청하지 않습니다.
  - en: Low lag does not mean spare pods, and every change in their number is a rebalance.
    ko: 랙이 작다고 파드가 남는 것은 아니며, 파드 수가 바뀔 때마다 리밸런싱이 일어납니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
settings:
  lagThreshold: {start: 50, choices: [10, 50, 200]}
  minReplicaCount: {start: 1, min: 1, max: 6}
  maxReplicaCount: {start: 20, choices: [6, 20, 50]}
  window: {start: 60, choices: [60]}
  check: {start: 15s, choices: [15s]}
  rush: {start: 12, choices: [12]}
  app-start: {start: 20s, choices: [20s]}
scenario:
  topics: &topics
    - {name: orders, partitions: 6}
  producers: &producers
    - {name: shop, topic: orders, rate: 3}
  groups: &groups
    - id: billing
      subscribe: [orders]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 10}
      app: {processing: 200ms, commit: sync}
      kubernetes:
        kind: Deployment
        app-start: $app-start
        autoscaler: true
        lagThreshold: $lagThreshold
        minReplicaCount: $minReplicaCount
        maxReplicaCount: $maxReplicaCount
        scaleDown.stabilizationWindowSeconds: $window
      committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
      consumers:
        - {name: c1, assignment: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
  timeline:
    - {at: 16s, do: set-rate, producer: shop, rate: $rush}
scenes:
  flood:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 6s, do: produce, topic: orders, count: 3000}
steps:
  - heading: {en: Pods that follow the lag, ko: 랙을 따라가는 파드}
    skip: 15500ms
    say:
      en: |-
        An autoscaler changes the number of pods for you. This one, KEDA, goes by the group's lag. Every {setting(check)}, it asks for one pod for each {setting(lagThreshold)} records of lag. That number is its `lagThreshold`.
        For now, one pod keeps up with the orders.
      ko: |-
        오토스케일러는 파드 수를 알아서 바꿔 줍니다. 여기서 쓰는 KEDA는 그룹의 랙을 봅니다. {setting(check)}마다 랙 {setting(lagThreshold)}건당 파드 하나를 요청합니다. 이 건수가 `lagThreshold`입니다.
        지금은 파드 하나로 주문을 다 처리하고 있습니다.
    spot: [billing, orders/lag]
    expect: running = 1 and lag < 10

  - heading: {en: A sale begins, ko: 할인이 시작됩니다}
    predict:
      en: >-
        A sale begins, and orders jump to {setting(rush)} a second. That is more than twice what one pod can
        process. When does a second pod start to read?
      ko: >-
        할인이 시작되어 주문이 초당 {setting(rush)}건으로 뜁니다. 파드 하나가 처리할 수 있는 양의 두 배가 넘습니다.
        두 번째 파드는 언제 읽기 시작할까요?
    panel: charts
    answers:
      - text: {en: As soon as the lag passes the threshold, ko: 랙이 임곗값을 넘자마자}
        if: now < first(scaled)
        why:
          en: >-
            Nothing happens between two checks. The autoscaler first acted {first(scaled) - 16s} into the
            sale.
          ko: >-
            확인과 확인 사이에는 아무 일도 없습니다. 오토스케일러는 할인이 시작되고 {first(scaled) - 16s} 뒤에 처음
            움직였습니다.
      - text: {en: At the autoscaler's next check, ko: 오토스케일러가 다음에 확인할 때}
        if: now >= first(scaled) and now < first(scaled) + 5s
        why:
          en: >-
            That check only asks for pods. They took another {now - first(scaled)} to start and to join the
            group.
          ko: >-
            그때는 파드를 요청할 뿐입니다. 파드가 떠서 그룹에 조인하기까지 {now - first(scaled)} 더 걸렸습니다.
      - text: {en: Well after that check, ko: 그 확인보다 한참 뒤에}
        right: true
        if: now > first(scaled) + 15s
        why:
          en: >-
            The check, the pod's start and a rebalance took {now - 16s} in all. Meanwhile the lag grew to
            {lag}.
          ko: 확인, 파드 시작, 리밸런싱에 모두 {now - 16s} 걸렸습니다. 그동안 랙은 {lag}건까지 늘었습니다.
    until: {event: partitions-assigned consumer=billing-1}
    takes: 8s
    spot-then: panel

  - heading: {en: Caught up, ko: 따라잡은 뒤}
    skip: {when: lag < 20}
    predict:
      en: >-
        The group now has {running} pods, and has caught up. The sale goes on at the same rate. What does the
        autoscaler do in the next minutes?
      ko: >-
        이제 파드는 {running}개이고, 밀린 주문도 다 따라잡았습니다. 주문은 같은 속도로 계속 들어옵니다. 오토스케일러는
        앞으로 몇 분 동안 어떻게 할까요?
    panel: charts
    answers:
      - text: {en: It keeps all the pods while the sale lasts, ko: 할인이 끝날 때까지 파드를 모두 둔다}
        if: running >= before(running)
        why:
          en: It does not see how fast orders arrive. It sees only the lag, and that was low.
          ko: 오토스케일러는 주문이 들어오는 속도를 보지 않습니다. 랙만 보는데, 랙은 작았습니다.
      - text: {en: It takes pods away until too few are left, ko: 모자랄 만큼 파드를 줄인다}
        right: true
        if: running < 3 and lag > 100
        why:
          en: >-
            A group that keeps up has little lag, however busy it is. So the pods went down to {running}, and
            the lag is back at {lag}.
          ko: >-
            잘 따라가는 그룹은 아무리 바빠도 랙이 작습니다. 그래서 파드가 {running}개로 줄었고, 랙은 다시 {lag}건이
            됐습니다.
      - text: {en: It settles on just enough pods for the sale, ko: 딱 필요한 만큼만 남긴다}
        if: running = 3
        why:
          en: It does not know how much one pod can process, so it cannot work out what is enough.
          ko: 파드 하나의 처리량을 모르므로, 몇 개면 충분한지 계산할 수 없습니다.
    until: [{event: scaled to=1}, 20s]
    takes: 8s
    then:
      en: >-
        Before it removes pods, the autoscaler waits for the lag to stay low. This wait is its stabilization
        window, here {setting(window) * 1s}.
      ko: >-
        오토스케일러는 랙이 한동안 작게 유지돼야 파드를 줄입니다. 이 대기 시간을 안정화 기간이라고 하며, 여기서는
        {setting(window) * 1s}입니다.

  - heading: {en: Up and down, ko: 늘었다 줄었다}
    name: cycle
    watch:
      en: >-
        The lag is back, so pods will be added again. Each pod that comes or goes changes the group's members.
        Watch who owns the partitions as the sale goes on.
      ko: >-
        랙이 돌아왔으니 파드도 다시 늘어납니다. 파드가 오갈 때마다 그룹의 멤버가 바뀝니다. 할인이 이어지는 동안 파티션의 소유자를
        지켜보세요.
    panel: ownership
    spot: panel
    until: {at: 8m}
    takes: 10s
    then:
      en: >-
        The traffic rose only once. Yet the autoscaler changed the number of pods {count(scaled)} times, and
        the group went through {rebalances} rebalances. This cycle is called flapping.
      ko: >-
        트래픽은 딱 한 번 늘었습니다. 그런데 오토스케일러는 파드 수를 {count(scaled)}번 바꿨고, 그룹은 리밸런싱을
        {rebalances}번 겪었습니다. 이런 반복을 플래핑이라고 합니다.
    expect: count(scaled) > 6 and rebalances > 6

  - heading: {en: End the cycle, ko: 반복 끊기}
    scene: main
    fix:
      en: >-
        Prepare the group for this sale, so that it stays calm without spare pods. `minReplicaCount` and
        `maxReplicaCount` are the fewest and the most pods that the autoscaler may choose.
      ko: >-
        남는 파드 없이도 그룹이 조용하도록 이번 할인에 대비해 보세요. `minReplicaCount`와
        `maxReplicaCount`는 오토스케일러가 고를 수 있는 최소, 최대 파드 수입니다.
    panel: charts
    change: [lagThreshold, minReplicaCount, maxReplicaCount]
    until: 8m
    takes: 8s
    needs:
      - text: {en: At most four rebalances, ko: 리밸런싱 네 번 이하}
        if: rebalances <= 4
        show: rebalances
      - text:
          en: The lag stays below {at(cycle, peak_lag)}
          ko: 랙이 {at(cycle, peak_lag)}건 미만으로 유지됨
        if: peak_lag < at(cycle, peak_lag)
        show: peak_lag
      - text: {en: At most three pods run at the end, ko: 끝날 때 파드가 세 개 이하}
        if: running <= 3
        show: running
    hints:
      - en: The lag cannot tell the autoscaler how many pods the sale needs. You have to tell it.
        ko: 할인에 파드가 몇 개 필요한지는 랙으로 알 수 없습니다. 직접 알려 줘야 합니다.
      - en: >-
          One pod processes five orders a second, and {setting(rush)} arrive. Set the minimum to cover that.
        ko: >-
          파드 하나는 초당 다섯 건을 처리하고, 주문은 초당 {setting(rush)}건 들어옵니다. 이를 감당할 만큼 최솟값을
          올리세요.
    solution: {minReplicaCount: 3}
    cheats: [{minReplicaCount: 6}, {minReplicaCount: 2}, {lagThreshold: 10}, {lagThreshold: 200}, {maxReplicaCount: 50}]
    then:
      en: >-
        The rebalances fell from {at(cycle, rebalances)} to {rebalances}. The minimum carries the steady
        traffic, and the autoscaler is left with the surprises.
      ko: >-
        리밸런싱이 {at(cycle, rebalances)}번에서 {rebalances}번으로 줄었습니다. 꾸준한 트래픽은 최소
        파드가 맡고, 오토스케일러는 뜻밖의 증가만 맡습니다.

  - heading: {en: A flood of orders, ko: 쏟아진 주문}
    scene: flood
    with: {minReplicaCount: 1, lagThreshold: 50, maxReplicaCount: 20}
    skip: 7s
    predict:
      en: >-
        In this run, a bulk import has made the lag {lag}. At one pod for each {setting(lagThreshold)}
        records, that would be about {round(lag / setting(lagThreshold))} pods. `maxReplicaCount` is
        {setting(maxReplicaCount)}, and the topic has {partitions} partitions. How many pods will run?
      ko: >-
        이번 실행에서는 대량 등록으로 랙이 {lag}건이 됐습니다. {setting(lagThreshold)}건당 하나라면 파드는 약
        {round(lag / setting(lagThreshold))}개입니다. `maxReplicaCount`는
        {setting(maxReplicaCount)}이고, 파티션은 {partitions}개입니다. 파드는 몇 개까지 늘어날까요?
    panel: charts
    spot: orders/lag
    answers:
      - text: {en: As many as there are partitions, ko: 파티션 수만큼}
        right: true
        if: running = partitions
        why:
          en: >-
            A partition has only one reader in a group, so more pods would sit idle. KEDA stopped at
            {running}, though the lag is still {lag}.
          ko: >-
            그룹에서 한 파티션은 한 멤버만 읽으므로, 더 늘려도 놀게 됩니다. 랙이 아직 {lag}건인데도 KEDA는
            {running}개에서 멈췄습니다.
      - text: {en: As many as the maximum allows, ko: 최댓값이 허용하는 만큼}
        if: running = setting(maxReplicaCount)
        why:
          en: The maximum is one limit. The partitions are another, and the lower one counts.
          ko: 최댓값도 한도지만 파티션 수도 한도입니다. 둘 중 작은 쪽이 적용됩니다.
      - text: {en: As many as the lag calls for, ko: 랙으로 계산한 만큼}
        if: running > setting(maxReplicaCount)
        why:
          en: The lag gives only a first number, which is then cut down to the limits.
          ko: 랙으로 구한 수는 출발점일 뿐이고, 한도에 맞춰 깎입니다.
    until: 80s
    takes: 8s
    spot-then: billing
    expect: lag > setting(lagThreshold) * setting(maxReplicaCount)

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set `minReplicaCount` for your steady traffic, and raise it before a rush that you expect.
        - By default, the stabilization window keeps pods for five minutes. A longer one slows flapping down.
        - KEDA counts lag from committed offsets, so rare commits look like a backlog.
      ko: |-
        - `minReplicaCount`는 평소 트래픽에 맞추고, 트래픽이 몰릴 것을 안다면 미리 올리세요.
        - 기본 안정화 기간은 파드를 오 분 동안 유지합니다. 더 길게 잡으면 플래핑이 느려집니다.
        - KEDA는 커밋된 오프셋으로 랙을 셉니다. 커밋이 뜸하면 백로그가 쌓인 것처럼 보입니다.
    proofs:
      - of: keeps pods for five minutes
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              kubernetes: {kind: Deployment, autoscaler: true, minReplicaCount: 1}
              consumers: 2
        until: 6m
        expect:
          - first(scaled from=2 to=1) = 5m
      - of: rare commits look like a backlog
        scenario:
          topics: [{name: t, partitions: 4}]
          producers: [{topic: t, rate: 5}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.commit.interval.ms: 60000}
              kubernetes: {kind: Deployment, autoscaler: true, minReplicaCount: 1}
              committed: {t-0: 0, t-1: 0, t-2: 0, t-3: 0}
              consumers: [{name: c1, assignment: [t-0, t-1, t-2, t-3]}]
        until: 16s
        expect:
          - pending < 3 and count(scaled to=4) = 1
