version: 2
id: sharing-the-work
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 6
level: easy
builds-on: [partition-is-a-log]
short-route: true
title: {en: Sharing the work, ko: 일 나누기}
summary:
  en: How many consumers can share a topic?
  ko: 토픽 하나를 컨슈머 몇 개가 나눠 읽을 수 있을까요?
points:
  - en: In a consumer group, each partition is read by only one member.
    ko: 컨슈머 그룹에서 파티션 하나는 멤버 하나만 읽습니다.
  - en: If there are more consumers than partitions, the extra ones get no work.
    ko: 컨슈머가 파티션보다 많으면 남는 컨슈머는 일을 받지 못합니다.
  - en: The work is done only when the busiest consumer is done.
    ko: 가장 바쁜 컨슈머가 끝나야 전체 일이 끝납니다.
shows: [groups]
settings:
  consumers: {start: 1, min: 1, max: 6, label: {en: Consumers, ko: 컨슈머 수}}
  partitions: {start: 4, min: 1, max: 8, label: {en: Partitions, ko: 파티션 수}}
scenario:
  cluster: &cluster {config: {group.initial.rebalance.delay.ms: 100}}
  topics:
    - {name: orders, partitions: 4, records: 30}
  groups: &groups
    - id: billing
      subscribe: [orders]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: 500ms}
      consumers: $consumers
scenes:
  # The same orders, dealt to however many partitions the learner chooses.
  resized:
    cluster: *cluster
    topics: [{name: orders, partitions: $partitions}]
    groups: *groups
    timeline: [{at: 0s, do: produce, topic: orders, count: 120}]
steps:
  - heading: {en: A consumer group, ko: 컨슈머 그룹}
    say:
      en: |-
        {end} orders wait in {partitions} partitions. A wide box stands for many records.
        A **consumer group** is a team of consumers that share such work. The group `billing` has one **member** so far, c1.
      ko: |-
        파티션 {partitions}개에 주문 {end}건이 쌓여 있습니다. 긴 칸은 여러 건을 줄여 그린 것입니다.
        **컨슈머 그룹**은 이런 일을 나눠 맡는 컨슈머들의 팀입니다. `billing` 그룹의 **멤버**는 아직 c1 하나뿐입니다.
    skip: {routine: batch-polled consumer=c1}
    spot: [orders, billing]
    expect: members = 1

  - heading: {en: One owner for all, ko: 혼자서 전부 맡습니다}
    name: one
    watch:
      en: >-
        Each wire joins a partition to its **owner**, the consumer that reads it. c1 needs
        {config(processing)} for each order.
      ko: >-
        선은 파티션과 그 파티션을 읽는 **소유자**를 잇습니다. c1은 주문 하나를 처리하는 데
        {config(processing)} 걸립니다.
    spot: [orders, c1]
    until: [{when: pending = 0}]
    takes: 8s
    then:
      en: Alone, c1 needed {now} for the {processed} orders. The older ones have only scrolled out of view, and are still in the logs.
      ko: c1 혼자서는 주문 {processed}건에 {now} 걸렸습니다. 앞쪽 주문은 화면에서 밀려났을 뿐 로그에 그대로 있습니다.
    spot-then: [orders, billing/totals]

  - heading: {en: Now two, ko: 이번에는 둘이서}
    name: two
    with: {consumers: 2}
    predict:
      en: The same orders again, and this time c1 and c2 start together. How do they divide the work?
      ko: 같은 주문을 이번에는 c1과 c2가 함께 읽습니다. 둘은 일을 어떻게 나눌까요?
    answers:
      - text: {en: Both read every order, ko: 둘 다 모든 주문을 읽는다}
        if: duplicates > 0
        why:
          en: Then each order would be billed twice. Within a group, a record goes to one consumer.
          ko: 그러면 주문마다 두 번씩 청구됩니다. 한 그룹 안에서 레코드는 컨슈머 하나에게만 갑니다.
      - text: {en: Each takes whole partitions, ko: 파티션을 통째로 나눠 맡는다}
        right: true
        if: size(held(c1)) = 2 and size(held(c2)) = 2 and duplicates = 0
        why:
          en: c1 owns {held(c1)}, and c2 owns {held(c2)}.
          ko: c1은 {held(c1)} 파티션을, c2는 {held(c2)} 파티션을 맡았습니다.
      - text: {en: "They take turns, order by order", ko: 주문을 하나씩 번갈아 가져간다}
        if: held(c1) has 'orders-0' and held(c2) has 'orders-0'
        why:
          en: A work queue does that. Kafka never splits a partition, so its records stay in order.
          ko: 작업 큐라면 그렇습니다. Kafka는 파티션을 쪼개지 않으므로 레코드의 순서가 지켜집니다.
    until: [{when: pending = 0}]
    takes: 6s
    then:
      en: Together they needed {now}, half the time.
      ko: 둘이 함께하니 {now} 만에 끝났습니다. 시간이 절반으로 줄었습니다.
    expect: now < at(one, now) * 0.52

  - heading: {en: Three on four, ko: 파티션 넷에 컨슈머 셋}
    name: three
    with: {consumers: 3}
    predict:
      en: With c3 as well, when is the last order done?
      ko: c3까지 함께하면 마지막 주문은 언제 끝날까요?
    answers:
      - text:
          en: After about {at(one, now) / 3}, a third of the time
          ko: 약 {at(one, now) / 3} 뒤. 혼자일 때의 삼분의 일이다
        if: now < at(one, now) * 0.4
        why:
          en: That would take an even split, and {partitions} partitions do not divide by three.
          ko: 그러려면 똑같이 나눠야 하는데, 파티션 {partitions}개는 셋으로 나누어떨어지지 않습니다.
      - text:
          en: After about {at(two, now)}, no sooner than with two
          ko: 약 {at(two, now)} 뒤. 둘일 때와 같다
        right: true
        if: now > at(two, now) * 0.97 and now < at(two, now) * 1.03
        why:
          en: c1 still owns {size(held(c1))} partitions.
          ko: c1은 여전히 파티션 {size(held(c1))}개를 맡고 있습니다.
    until: [{when: pending = 0}]
    takes: 6s
    then:
      en: c2 and c3 finished early, and could not help. The busiest consumer sets the time.
      ko: c2와 c3는 일찍 끝났지만 c1을 도울 수 없었습니다. 전체 시간은 가장 바쁜 컨슈머가 정합니다.
    spot-then: [orders-0, orders-1, c1]

  - heading: {en: One each, ko: 하나씩 맡기}
    name: four
    with: {consumers: 4}
    watch:
      en: Four consumers on four partitions is an even split again.
      ko: 파티션 넷에 컨슈머 넷이면 다시 고르게 나뉩니다.
        - **공유 그룹**에서는 여러 컨슈머가 한 파티션을 함께 읽으므로 이 상한이 없습니다. 대신 레코드의 처리 순서가 지켜지지 않습니다.
    until: [{when: pending = 0}]
    takes: 5s
    then:
      en: Each owns one partition, and all is done in {now}.
      ko: 저마다 파티션을 하나씩 맡아 {now} 만에 끝났습니다.
    expect: most_held = 1

  - heading: {en: Five on four, ko: 파티션 넷에 컨슈머 다섯}
    with: {consumers: 5}
    predict:
      en: Now c5 starts too, so there are more consumers than partitions. What happens?
      ko: 이번에는 c5도 시작합니다. 컨슈머가 파티션보다 많습니다. 어떻게 될까요?
    answers:
      - text: {en: Kafka refuses the fifth, ko: Kafka가 다섯 번째를 거부한다}
        if: members < 5
        why:
          en: Many articles say so, but the group has {members} members and nobody met an error.
          ko: 그렇게 쓴 글이 많지만, 그룹의 멤버는 {members}개이고 오류도 없었습니다.
      - text: {en: The work is done sooner still, ko: 일이 더 빨리 끝난다}
        if: now < at(four, now) * 0.97
        why:
          en: It took {now} again. There was no partition left for c5 to work on.
          ko: 이번에도 {now} 걸렸습니다. c5가 맡을 파티션이 남아 있지 않았습니다.
      - text: {en: "The fifth joins, and gets nothing", ko: 다섯 번째는 들어오지만 맡는 것이 없다}
        right: true
        if: members = 5 and idle = 1 and size(errors) = 0
        why:
          en: c5 is a full member with no partition.
          ko: c5는 어엿한 멤버이지만 파티션이 없습니다.
    until: [{when: pending = 0}]
    takes: 5s
    then:
      en: An idle consumer is a spare. It can step in when another one leaves.
      ko: 노는 컨슈머는 예비용입니다. 다른 컨슈머가 빠지면 그 자리를 메울 수 있습니다.
    spot-then: c5

  - heading: {en: Go faster, ko: 더 빠르게}
    scene: resized
    with: {consumers: 5}
    skip: 11s
    fix:
      en: Four consumers needed {at(four, now)}, and a fifth did not help. Change the setup so that `billing` is done in {after(now)}.
      ko: 컨슈머 넷으로는 {at(four, now)} 걸렸고 다섯 번째는 도움이 되지 않았습니다. {after(now)} 안에 끝나도록 구성을 바꿔 보세요.
    change: [consumers, partitions]
    until: 11s
    needs:
      - text:
          en: All {end} orders done within {after(now)}
          ko: "{after(now)} 안에 주문 {end}건을 모두 처리"
        if: pending = 0
        show: processed
      - text: {en: No consumer is idle, ko: 노는 컨슈머가 없음}
        if: idle = 0
        show: idle
    hints:
      - en: More consumers help only if each has a partition to own.
        ko: 컨슈머를 늘려도 맡을 파티션이 있어야 도움이 됩니다.
      - en: The busiest consumer sets the time, so the partitions must divide evenly.
        ko: 전체 시간은 가장 바쁜 컨슈머가 정하므로 파티션이 고르게 나뉘어야 합니다.
    solution: {consumers: 6, partitions: 6}
    cheats: [{consumers: 6}, {consumers: 6, partitions: 8}]
    then:
      en: With {partitions} partitions, all {running} consumers have work.
      ko: 파티션이 {partitions}개가 되니 컨슈머 {running}개 모두 할 일이 생겼습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Consumers with the same group name in their setting `group.id` are one group.
        - In a consumer group, the number of partitions caps how many of them can work. Choose it for the most consumers that you expect.
        - For an even load, give every consumer the same number of partitions.
        - A **share group** lifts that cap, because several consumers read one partition. The price is that records are no longer processed in order.
      ko: |-
        - `group.id` 설정에 같은 그룹 이름을 적은 컨슈머들이 한 그룹입니다.
        - 컨슈머 그룹에서 일할 수 있는 컨슈머 수의 상한은 파티션 수입니다. 예상되는 최대 컨슈머 수에 맞춰 정하세요.
        - 파티션 수가 컨슈머 수로 나누어떨어져야 부하가 고르게 나뉩니다.
        - **공유 그룹**에서는 여러 컨슈머가 한 파티션을 함께 읽으므로 이 상한이 없습니다. 대신 레코드의 처리 순서가 지켜지지 않습니다.
    proofs:
      - of: caps how many of them can work
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 3
        until: 20s
        expect:
          - members = 3 and idle = 1
      - of: several consumers read one partition
        scenario:
          topics: [{name: t, partitions: 1, records: 30}]
          groups:
            - id: g
              type: share
              subscribe: [t]
              config: {share.auto.offset.reset: earliest, share.acquire.mode: record_limit, max.poll.records: 1}
              consumers: 3
        until: 30s
        expect:
          - members = 3 and idle = 0 and processed = 30 and duplicates = 0
