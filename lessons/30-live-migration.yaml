version: 2
id: live-migration
unit: {en: Real systems, ko: 실제 시스템}
minutes: 7
level: hard
builds-on: [cooperative, consumer-protocol]
title: {en: Moving a running group to KIP-848, ko: 실행 중인 그룹을 KIP-848로 옮기기}
summary:
  en: Can a group change its protocol without stopping, and can it go back?
  ko: 그룹을 멈추지 않고 프로토콜을 바꿀 수 있을까요? 되돌릴 수도 있을까요?
points:
  - en: The first KIP-848 member converts the group, and the coordinator then serves both protocols.
    ko: 첫 KIP-848 멤버가 그룹을 전환하고, 그 뒤로 코디네이터는 두 프로토콜을 함께 처리합니다.
  - en: An eager member of a converted group still gives up all its partitions when it rejoins.
    ko: 전환된 그룹에서도 Eager 멤버는 다시 조인할 때 파티션을 전부 반납합니다.
  - en: By default, the group turns classic again when only classic members are left.
    ko: 기본 설정에서는 클래식 멤버만 남으면 그룹도 클래식으로 돌아갑니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings, protocol]
scenario:
  topics: &topics
    - {name: orders, partitions: 6}
  producers: &producers
    - {name: shop, topic: orders, rate: 6}
  groups: &groups
    - id: billing
      subscribe: [orders]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 100ms}
      committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
      consumers:
        - {name: c1, assignment: [orders-0, orders-1]}
        - {name: c2, assignment: [orders-2, orders-3]}
        - {name: c3, assignment: [orders-4, orders-5]}
steps:
  - heading: {en: One consumer goes first, ko: 컨슈머 하나부터}
    skip: 4s
    stage: protocol
    watch:
      en: >-
        This group uses the **classic protocol**, with eager rebalances. You want to move it to **KIP-848**,
        but billing must not stop. So you begin with one consumer: c1 stops, and gets
        `group.protocol=consumer` in its config.
      ko: >-
        이 그룹은 **클래식 프로토콜**로 Eager 리밸런싱을 합니다. **KIP-848**로 옮기고 싶지만 결제 처리를 멈출 수는
        없습니다. 그래서 컨슈머 하나부터 시작합니다. c1을 종료하고 설정에 `group.protocol=consumer`를
        넣습니다.
    spot: c1
    do:
      - {do: set, consumer: c1, config: {group.protocol: consumer}}
      - {do: stop, consumer: c1}
    until: 5s
    takes: 6s
    then:
      en: >-
        So far this was an ordinary classic rebalance. c2 and c3 read everything, and {leader} is their
        leader.
      ko: 여기까지는 평범한 클래식 리밸런싱입니다. c2와 c3가 파티션을 모두 읽고, 리더는 {leader}입니다.
    expect: members = 2 and protocol = 'classic' and unread_partitions = 0

  - heading: {en: Two protocols meet, ko: 두 프로토콜이 만나면}
    predict:
      en: >-
        c1 starts again, and sends ConsumerGroupHeartbeat in place of JoinGroup. c2 and c3 know only the
        classic protocol. What does the coordinator do?
      ko: >-
        c1이 다시 시작해서 JoinGroup 대신 ConsumerGroupHeartbeat를 보냅니다. c2와 c3는 클래식
        프로토콜만 씁니다. 코디네이터는 어떻게 할까요?
    spot: [c1, billing/coordinator]
    do: {do: start, consumer: c1}
    answers:
      - text: {en: It refuses c1 until the group is empty, ko: 그룹이 빌 때까지 c1을 거부한다}
        if: status(c1) = 'failed'
        why:
          en: By default, the brokers let a running group change its protocol. c1 is a member already.
          ko: 기본 설정의 브로커는 실행 중인 그룹도 프로토콜을 바꾸게 해 줍니다. c1은 이미 멤버입니다.
      - text:
          en: It converts the group, and removes c2 and c3
          ko: 그룹을 전환하고 c2와 c3를 제거한다
        if: members = 1
        why:
          en: They keep their places. The coordinator goes on answering their classic requests.
          ko: 둘 다 자리를 지킵니다. 코디네이터는 이들의 클래식 요청에도 계속 응답합니다.
      - text:
          en: It converts the group, and keeps all three
          ko: 그룹을 전환하고 셋 다 멤버로 둔다
        right: true
        if: count(group-converted to=consumer) = 1 and members = 3
        why:
          en: >-
            The first KIP-848 member converts the whole group. The coordinator now talks to each member in
            that member's own protocol.
          ko: 첫 KIP-848 멤버가 그룹 전체를 전환합니다. 이제 코디네이터는 멤버마다 그 멤버의 프로토콜로 대화합니다.
    until: [{event: group-converted}, 10ms]
    takes: 6s
    then:
      en: >-
        There is no leader any more. The coordinator computes every assignment with its own assignor,
        {assignor}.
      ko: 이제 리더는 없습니다. 모든 할당은 코디네이터가 자신의 {assignor} 할당자로 계산합니다.

  - heading: {en: The classic members, ko: 클래식 멤버들}
    predict:
      en: >-
        c2 holds {size(held(c2))} partitions, and the **target assignment** gives one of them to c1. c2 still
        runs its old, eager config. How many partitions does it give up on the way?
      ko: >-
        c2는 파티션 {size(held(c2))}개를 갖고 있고, **목표 할당**에 따르면 그중 하나가 c1에게 갑니다. c2는
        여전히 예전의 Eager 설정으로 실행 중입니다. 그 과정에서 c2는 파티션을 몇 개 반납할까요?
    spot: c2
    answers:
      - text: {en: Only the one that moves, ko: 옮겨 가는 하나만}
        if: revoked(c2) - before(revoked(c2)) = 1
        why:
          en: >-
            A cooperative or KIP-848 member would do that. Converting the group does not change how c2
            behaves.
          ko: Cooperative나 KIP-848 멤버라면 그렇습니다. 그룹이 전환돼도 c2의 동작은 바뀌지 않습니다.
      - text:
          en: All of them, for a moment
          ko: 잠깐 동안 전부
        right: true
        if: revoked(c2) - before(revoked(c2)) = before(size(held(c2)))
        why:
          en: >-
            Its heartbeat was answered with `REBALANCE_IN_PROGRESS`. As always, it revoked everything and sent
            JoinGroup.
          ko: >-
            하트비트의 응답으로 `REBALANCE_IN_PROGRESS`가 왔습니다. c2는 늘 하던 대로 전부 반납하고
            JoinGroup을 보냈습니다.
      - text:
          en: None, until it is restarted too
          ko: 자신도 재시작될 때까지는 하나도 없다
        if: revoked(c2) = before(revoked(c2))
        why:
          en: The coordinator can still make a classic member rejoin, so partitions move between the two kinds.
          ko: 코디네이터는 클래식 멤버를 다시 조인하게 할 수 있습니다. 그래서 파티션은 두 종류의 멤버 사이를 오갑니다.
    until: [{event: positions-set consumer=c1}, 500ms]
    takes: 10s
    then:
      en: >-
        The coordinator answered that JoinGroup at once, without waiting for the others. So c2 got its
        remaining partitions straight back.
      ko: >-
        코디네이터는 다른 멤버를 기다리지 않고 그 JoinGroup에 바로 응답했습니다. 그래서 c2는 남은 파티션을 곧바로
        돌려받았습니다.
    expect: count(request-held) = before(count(request-held)) and size(held(c2)) = 2

  - heading: {en: Going back, ko: 되돌리기}
    predict:
      en: >-
        Suppose that the new release has a bug. You restart c1 with its old, classic config, so no KIP-848
        member is left. What becomes of the group?
      ko: >-
        새 버전에 버그가 있다고 해 봅시다. c1을 예전의 클래식 설정으로 재시작하면 KIP-848 멤버는 하나도 남지 않습니다.
        그룹은 어떻게 될까요?
    spot: [c1, billing/coordinator]
    do:
      - {do: set, consumer: c1, config: {group.protocol: classic}}
      - {do: restart, consumer: c1, after: 5s}
    answers:
      - text: {en: It turns classic again by itself, ko: 저절로 클래식으로 돌아간다}
        right: true
        if: count(group-converted to=classic) = 1 and members = 3
        why:
          en: >-
            The coordinator converted it back as the last KIP-848 member left. It has a leader again:
            {leader}.
          ko: >-
            마지막 KIP-848 멤버가 탈퇴할 때 코디네이터가 그룹을 되돌렸습니다. 리더도 다시 생겼습니다: {leader}.
      - text: {en: It stays on KIP-848 until it is empty, ko: 빌 때까지 KIP-848로 남는다}
        if: count(group-converted to=classic) = 0
        why:
          en: >-
            That happens only if the brokers are set to forbid the way back. By default, they allow both
            directions.
          ko: 되돌리기를 금지하도록 브로커를 설정했을 때만 그렇습니다. 기본 설정은 양방향을 모두 허용합니다.
      - text:
          en: It loses its offsets, and reads everything again
          ko: 오프셋을 잃고 처음부터 다시 읽는다
        if: duplicates > 0
        why:
          en: Committed offsets belong to the group, whatever its protocol. No record was processed twice.
          ko: 커밋된 오프셋은 프로토콜과 상관없이 그룹의 것입니다. 두 번 처리된 레코드는 없습니다.
    until: [{event: positions-set consumer=c1}, 500ms]
    takes: 8s

  - heading: {en: All the way, ko: 끝까지 옮기기}
    stage: overview
    try:
      en: >-
        The bug is fixed. Move all three consumers to KIP-848, and never let the group become empty. The
        group's protocol menu offers two ways to switch.
      ko: >-
        버그를 고쳤습니다. 그룹이 한 번도 비지 않게 하면서 컨슈머 셋을 모두 KIP-848로 옮겨 보세요. 그룹의 프로토콜 메뉴에는
        전환 방법이 두 가지 있습니다.
    panel: ownership
    spot: billing/protocol
    needs:
      - text:
          en: All three have restarted on KIP-848, and read
          ko: 셋 모두 KIP-848로 재시작해서 읽는 중
        if: >-
          protocol = 'consumer' and members = 3 and idle = 0 and unread_partitions = 0
          and count(assignment-received consumer=c1) > before(count(assignment-received consumer=c1))
          and count(assignment-received consumer=c2) > 0 and count(assignment-received consumer=c3) > 0
      - text: {en: The group is never empty, ko: 그룹이 한 번도 비지 않음}
        if: count(group-state-changed to=Empty) = 0
    hints:
      - en: The plain “KIP-848” stops every consumer first. You need a **rolling restart**.
        ko: 그냥 “KIP-848”을 고르면 모든 컨슈머를 먼저 종료합니다. 필요한 것은 **롤링 재시작**입니다.
      - en: Choose “KIP-848, one by one”, and let it run. If the group was emptied, use “Start again” first.
        ko: >-
          “KIP-848(하나씩)”을 고르고 끝날 때까지 기다리세요. 그룹이 이미 비었다면 먼저 “처음부터”를 누르세요.
    solution: {do: switch-protocol, group: billing, to: consumer, way: rolling}
    then:
      en: >-
        One rolling restart was enough. The group kept its offsets, and no record was lost or processed twice.
      ko: 롤링 재시작 한 번으로 충분했습니다. 오프셋은 그대로이고, 유실되거나 두 번 처리된 레코드도 없습니다.
    expect: duplicates = 0 and lost = 0

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Check the brokers' `group.consumer.migration.policy`. With `disabled`, the first KIP-848 consumer fails. With `upgrade`, the group does not turn classic again.
        - Remove `session.timeout.ms`, `heartbeat.interval.ms` and `partition.assignment.strategy` as you switch each consumer.
      ko: |-
        - 브로커의 `group.consumer.migration.policy`를 확인하세요. `disabled`이면 첫 KIP-848 컨슈머가 실패하고, `upgrade`이면 그룹이 클래식으로 돌아가지 않습니다.
        - 컨슈머를 전환할 때 `session.timeout.ms`, `heartbeat.interval.ms`, `partition.assignment.strategy`는 설정에서 빼세요.
    proofs:
      - of: the first KIP-848 consumer fails
        scenario:
          cluster: {config: {group.consumer.migration.policy: disabled}}
          topics: [{name: t, partitions: 2}]
          groups: [{id: g, subscribe: [t], consumers: 1}]
          timeline:
            - {at: 10s, do: add, group: g, consumer: new, config: {group.protocol: consumer}}
        until: 20s
        expect:
          - count(exception-thrown consumer=new exception=GroupIdNotFoundException) = 1 and members = 1
      - of: the group does not turn classic again
        scenario:
          cluster: {config: {group.consumer.migration.policy: upgrade}}
          topics: [{name: t, partitions: 2}]
          groups: [{id: g, subscribe: [t], consumers: 1}]
          timeline:
            - {at: 10s, do: add, group: g, consumer: new, config: {group.protocol: consumer}}
            - {at: 25s, do: stop, consumer: new}
        until: 40s
        expect:
          - count(group-converted to=consumer) = 1 and count(group-converted to=classic) = 0 and members = 1
