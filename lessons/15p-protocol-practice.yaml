version: 2
id: protocol-practice
kind: quiz
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 7
level: medium
builds-on: [sync-group, assignors]
title: {en: "Practice: be the protocol", ko: "연습: 프로토콜이 되어 보기"}
summary:
  en: Can you order a rebalance's messages, and deal out its partitions?
  ko: 리밸런싱의 메시지를 순서대로 놓고 파티션을 나눌 수 있을까요?
shows: [groups, offsets, coordinator, captions]
scenario:
  topics: [{name: orders, partitions: 2}]
  groups:
    - id: billing
      subscribe: [orders]
      config: {client.id: "${name}"}
      consumers: [{name: c1, start: 1s}]
scenes:
  running:
    topics: [{name: orders, partitions: 4}]
    groups:
      - id: billing
        subscribe: [orders]
        config: {client.id: "${name}"}
        consumers: [{name: c1, assignment: [orders-0, orders-1, orders-2, orders-3]}]
  range:
    topics: [{name: orders, partitions: 5}]
    groups:
      - id: billing
        subscribe: [orders]
        config: {client.id: "${name}", partition.assignment.strategy: range}
        consumers: 3
  two-topics:
    topics: [{name: orders, partitions: 3}, {name: refunds, partitions: 3}]
    groups:
      - id: billing
        subscribe: [orders, refunds]
        config: {client.id: "${name}", partition.assignment.strategy: range}
        consumers: 2
  round-robin:
    topics: [{name: orders, partitions: 3}, {name: refunds, partitions: 3}]
    groups:
      - id: billing
        subscribe: [orders, refunds]
        config: {client.id: "${name}", partition.assignment.strategy: roundrobin}
        consumers: 2
steps:
  - heading: {en: The first member, ko: 첫 번째 멤버}
    stage: protocol
    order:
      en: c1 is about to start, and its group is empty. In which order does it send these requests?
      ko: 그룹은 비어 있고 c1이 곧 시작합니다. c1은 이 요청들을 어떤 순서로 보낼까요?
    items:
      - {text: SyncGroup, event: message-sent request=SyncGroup consumer=c1}
      - {text: FindCoordinator, event: message-sent request=FindCoordinator consumer=c1}
      - {text: OffsetFetch, event: message-sent request=OffsetFetch consumer=c1}
      - {text: JoinGroup, event: message-sent request=JoinGroup consumer=c1}
    until: [{event: message-sent request=OffsetFetch consumer=c1}, 1ms]
    then:
      en: It finds its coordinator, joins, and gets its partitions. Only then can it ask where to start reading.
      ko: 코디네이터를 찾고, 조인하고, 파티션을 받습니다. 그래야 어디서부터 읽을지 물을 수 있습니다.

  - heading: {en: A newcomer, ko: 새 멤버}
    scene: running
    skip: 4s
    order:
      en: c1 is reading, and c2 is about to start. The group rebalances eagerly. In which order do these happen?
      ko: c1이 읽고 있고 c2가 곧 시작합니다. 이 그룹은 Eager 방식으로 리밸런싱합니다. 다음은 어떤 순서로 일어날까요?
    do: {do: add, group: billing, consumer: c2}
    items:
      - text: {en: c1 sends JoinGroup, ko: c1이 JoinGroup을 보낸다}
        event: message-sent request=JoinGroup consumer=c1
      - text: {en: c2 gets its partitions, ko: c2가 파티션을 받는다}
        event: partitions-assigned consumer=c2
      - text: {en: c1 hears of the rebalance, ko: c1이 리밸런싱 소식을 듣는다}
        event: message-sent response=Heartbeat consumer=c1 error=REBALANCE_IN_PROGRESS
      - text: {en: The leader sends SyncGroup, ko: 리더가 SyncGroup을 보낸다}
        event: message-sent request=SyncGroup consumer=c1
      - text: {en: c2 sends JoinGroup, ko: c2가 JoinGroup을 보낸다}
        event: message-sent request=JoinGroup consumer=c2
      - text: {en: c1 gives up its partitions, ko: c1이 파티션을 반납한다}
        event: partitions-revoked consumer=c1
    until: [{event: partitions-assigned consumer=c2}, 1ms]
    then:
      en: c1 learns of the rebalance from a heartbeat's answer, and lets go of everything before it joins again.
      ko: c1은 하트비트 응답으로 리밸런싱을 알게 되고, 가진 것을 모두 내놓은 뒤에 다시 조인합니다.
    expect: leader = 'c1'

  - heading: {en: You are the leader, ko: 여러분이 리더입니다}
    scene: range
    stage: overview
    skip: 1s
    deal:
      en: The group uses the **range** assignor, and its members sort as c1, c2, c3. Deal out the partitions as it would.
      ko: 이 그룹은 **range** 할당자를 쓰고, 멤버는 c1, c2, c3 순으로 정렬됩니다. 할당자가 하듯이 파티션을 나눠 보세요.
    partitions: [orders-0, orders-1, orders-2, orders-3, orders-4]
    among: [c1, c2, c3]
    until: [{when: state = 'Stable' and idle = 0}]
    takes: 3s
    then:
      en: Range gives each member a stretch of neighbours. What is left over goes to the first members, one each.
      ko: range는 멤버마다 이웃한 파티션을 한 구간씩 줍니다. 남는 파티션은 앞쪽 멤버부터 하나씩 더 받습니다.

  - heading: {en: Two topics, ko: 토픽이 둘일 때}
    scene: two-topics
    skip: 1s
    deal:
      en: c1 and c2 both read two topics, and sort in that order. Deal out the partitions as **range** would.
      ko: c1과 c2가 모두 토픽 둘을 읽고, 이 순서로 정렬됩니다. **range**가 하듯이 파티션을 나눠 보세요.
    partitions: &both [orders-0, orders-1, orders-2, refunds-0, refunds-1, refunds-2]
    among: [c1, c2]
    until: [{when: state = 'Stable' and idle = 0}]
    takes: 3s
    then:
      en: Range deals each topic by itself, so c1 gets the extra partition of both.
      ko: range는 토픽마다 따로 나눕니다. 그래서 두 토픽의 남는 파티션이 모두 c1에게 갑니다.

  - heading: {en: Taking turns, ko: 돌아가며 하나씩}
    scene: round-robin
    skip: 1s
    deal:
      en: c1 and c2 both read two topics, and sort in that order. Deal out the partitions as **round-robin** would.
      ko: c1과 c2가 모두 토픽 둘을 읽고, 이 순서로 정렬됩니다. **라운드 로빈**이 하듯이 파티션을 나눠 보세요.
    partitions: *both
    among: [c1, c2]
    until: [{when: state = 'Stable' and idle = 0}]
    takes: 3s
    then:
      en: The turns go on from one topic into the next, so each member gets {most_held} partitions.
      ko: 차례가 다음 토픽으로 그대로 이어집니다. 그래서 멤버마다 파티션을 {most_held}개씩 받습니다.
    expect: most_held = least_held
