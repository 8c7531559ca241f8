version: 2
id: cooperative
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 8
level: hard
builds-on: [join-group, sync-group]
short-route: true
title: {en: Cooperative rebalancing, ko: Cooperative 리밸런싱}
summary:
  en: Must every partition stop so that one can move?
  ko: 파티션 하나를 옮기려고 전부 멈춰야 할까요?
points:
  - en: In a cooperative rebalance, only the partitions that move are stopped.
    ko: Cooperative 리밸런싱에서는 옮겨 가는 파티션만 멈춥니다.
  - en: "Taking a partition from a member that stays needs two rounds: one to free it, and one to give it."
    ko: 남아 있는 멤버의 파티션을 옮기려면 반납하는 라운드와 넘겨주는 라운드가 필요합니다.
  - en: A consumer is cooperative only if every assignor on its list is.
    ko: 목록에 있는 할당자가 모두 Cooperative여야 컨슈머도 그렇게 동작합니다.
settings:
  strategy:
    start: sticky
    label: {en: Assignors, ko: 할당자 목록}
    choices:
      default: {config: {partition.assignment.strategy: [range, cooperative-sticky]}}
      reversed: {config: {partition.assignment.strategy: [cooperative-sticky, range]}}
      cooperative: {config: {partition.assignment.strategy: cooperative-sticky}}
      sticky: {config: {partition.assignment.strategy: sticky}}
    labels:
      default: range, cooperative-sticky
      reversed: cooperative-sticky, range
      cooperative: cooperative-sticky
      sticky: sticky
scenario:
  topics: &topics
    - {name: readings, partitions: 6}
  producers: &producers
    - {name: meters, topic: readings, rate: 6}
  groups: &groups
    - id: usage
      subscribe: [readings]
      config:
        $strategy/config:
        client.id: "${name}"
        auto.offset.reset: earliest
      app: {processing: 50ms, commit-on-revoke: true}
      committed: {readings-0: 0, readings-1: 0, readings-2: 0, readings-3: 0, readings-4: 0, readings-5: 0}
      consumers:
        - {name: c1, assignment: [readings-0, readings-1]}
        - {name: c2, assignment: [readings-2, readings-3]}
        - {name: c3, assignment: [readings-4, readings-5]}
scenes:
  join:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 4s, do: add, group: usage, consumer: c4}
  busy:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 2s, do: produce, topic: readings, partition: 0, count: 400}
      - {at: 4s, do: add, group: usage, consumer: c4}
steps:
  - heading: {en: "All stop, one moves", ko: 하나 옮기려고 모두 멈춤}
    skip: 4s
    stage: protocol
    watch:
      en: >-
        Every rebalance so far was **eager**: a member gives up all its partitions before it rejoins. The
        menu beside the group's name says so. This group totals meter readings. Its **assignor**, the
        leader's rule for the plan, is sticky, which moves few partitions. Watch the wires as c4 joins.
      ko: >-
        지금까지의 리밸런싱은 모두 **Eager** 방식이었습니다. 멤버가 파티션을 전부 반납한 뒤에 다시 조인합니다.
        그룹 이름 옆 메뉴에도 그렇게 적혀 있습니다. 검침값을 합산하는 이 그룹의 **할당자**, 곧 리더가 파티션을
        나누는 규칙은 되도록 적게 옮기는 sticky입니다. c4가 들어올 때 선을 보세요.
    spot: usage/protocol
    do: &join {do: add, group: usage, consumer: c4}
    until: [{event: positions-set consumer=c4 reset=false}, 500ms]
    takes: 7s
    then:
      en: >-
        The members gave up all {revoked} partitions, so that one could change hands. The rest went back
        where they were.
      ko: 파티션 {revoked}개를 전부 반납했는데 소유자가 바뀐 것은 하나뿐입니다. 나머지는 제자리로 돌아갔습니다.
    spot-then: [c4, c4/lane]
    expect: revoked = partitions and moved = 1

  - heading: {en: Another assignor, ko: 할당자를 바꾸면}
    with: {strategy: cooperative}
    skip: 4s
    predict:
      en: >-
        Now the assignor is `cooperative-sticky`. c4 joins, and the others send JoinGroup as before. How
        many partitions are read while they wait for the answer?
      ko: >-
        이번 할당자는 `cooperative-sticky`입니다. c4가 들어오고, 다른 멤버들도 전처럼 JoinGroup을
        보냅니다. 응답을 기다리는 동안 읽히는 파티션은 몇 개일까요?
    spot: usage
    do: *join
    answers:
      - text: {en: "None, as everyone stops", ko: 없다. 리밸런싱은 모두를 멈춘다}
        if: revoked = partitions
        why:
          en: That is often said of every rebalance, and is true only of an eager one. Here the wires stay.
          ko: 리밸런싱은 다 그렇다고들 하지만 Eager일 때만 맞는 말입니다. 여기서는 선이 그대로 있습니다.
      - text: {en: All but the one for c4, ko: c4에게 갈 하나만 빼고 전부}
        if: revoked = 1
        why:
          en: Nobody knows yet which one that is. The leader plans only after all have joined.
          ko: 어느 것이 갈지는 아직 아무도 모릅니다. 리더는 모두 조인한 뒤에야 할당안을 짭니다.
      - text: {en: "All, as nobody lets go", ko: 전부. 아무도 반납하지 않는다}
        right: true
        if: revoked = 0 and unread_partitions = 0
        why:
          en: >-
            In a **cooperative** rebalance, a member keeps reading while it rejoins. Its JoinGroup lists what it
            holds.
          ko: >-
            **Cooperative** 리밸런싱에서는 다시 조인하는 동안에도 계속 읽습니다. 가진 파티션은 JoinGroup에
            적어 보냅니다.
    until: [{event: request-held request=JoinGroup arrived=3 members=4}, 100ms]
    takes: 6s
    spot-then: [readings, usage]

  - heading: {en: The leader's plan, ko: 리더의 할당안}
    predict:
      en: >-
        The last member is about to join. The leader wants to move one partition to c4, but its owner is
        still reading it. What does SyncGroup bring c4?
      ko: >-
        곧 마지막 멤버가 조인합니다. 리더는 파티션 하나를 c4에게 옮기고 싶은데, 지금 소유자가 아직 읽고 있습니다. c4는
        SyncGroup으로 무엇을 받을까요?
    worksheet:
      en: >-
        The leader wants to move one partition to c4. What does the first SyncGroup bring c4?
      ko: >-
        리더는 파티션 하나를 c4에게 옮기려 합니다. c4는 첫 SyncGroup으로 무엇을 받을까요?
    spot: c4
    answers:
      - text: {en: No partition in this round, ko: 이번에는 아무것도 못 받는다}
        right: true
        if: size(held(c4)) = 0 and count(partitions-assigned consumer=c4) = 1
        why:
          en: >-
            The plan leaves P5 out of everybody's share. Its owner, c3, sees it missing, and revokes it: it
            commits and lets go.
          ko: 할당안은 P5를 누구의 몫에도 넣지 않습니다. 소유자인 c3는 그것이 빠진 것을 보고, 커밋한 뒤 반납합니다.
      - text: {en: "That partition, to read at once", ko: 그 파티션을 받아 바로 읽는다}
        if: size(held(c4)) = 1
        why:
          en: Its owner may be in mid-batch. Two members would then work on one partition, and repeat records.
          ko: 소유자가 배치를 처리하는 중일 수도 있습니다. 그러면 두 멤버가 한 파티션을 읽어 중복이 생깁니다.
    until: [{when: revoked > 0 and count(partitions-assigned consumer=c4) > 0}, 100ms]
    takes: 6s
    spot-then: [readings-5, c3, c3/lane, c4, c4/lane]
    expect: revoked(c3) = 1 and reader(readings-5) = none

  - heading: {en: A second round, ko: 두 번째 라운드}
    stage: rebalance
    watch:
      en: >-
        This diagram shows the rebalance so far. c3 has revoked P5 and rejoins at once. That starts a second
        round, in which P5 is free to give.
      ko: >-
        지금까지의 리밸런싱을 그린 그림입니다. P5를 반납한 c3가 곧바로 다시 조인해 두 번째 라운드가 시작되고, 이번에는
        P5를 내줄 수 있습니다.
    until: [{event: positions-set consumer=c4 reset=false}, 2s]
    takes: 6s
    then:
      en: >-
        Two rounds, so this is generation {generation}. {held(c4)} lay unread for {longest_unread}, as
        the second round too had to wait for heartbeats. The other {partitions - moved} partitions never stopped.
      ko: >-
        두 라운드를 거쳐 {generation}세대가 됐습니다. 두 번째 라운드도 하트비트로 전해지므로
        {held(c4)} 파티션은 {longest_unread} 동안 멈췄고, 나머지 {partitions - moved}개는 한 번도 멈추지 않았습니다.
    expect: generation = 3 and revoked = 1 and unread = longest_unread

  - heading: {en: "And a departure?", ko: "나갈 때는 어떨까요?"}
    stage: protocol
    predict:
      en: Now c4 stops cleanly, and its partition needs a new owner. How many rounds does that take?
      ko: 이번에는 c4가 정상 종료합니다. 그 파티션에 새 소유자를 찾아 주려면 몇 라운드가 필요할까요?
    worksheet: false
    spot: usage/coordinator
    do: {do: stop, consumer: c4}
    answers:
      - text: {en: "Two, like every cooperative move", ko: 두 번. Cooperative는 늘 그렇다}
        if: generation = before(generation) + 2
        why:
          en: The extra round is only for taking a partition from a member that stays.
          ko: 라운드가 하나 더 드는 것은 그룹에 남는 멤버에게서 파티션을 가져올 때뿐입니다.
      - text: {en: "One, as nobody else must let go", ko: 한 번. 더 반납할 멤버가 없다}
        right: true
        if: generation = before(generation) + 1
        why:
          en: c4 revoked P5 as it closed, so the first plan could give it to {owner(readings-5)}.
          ko: c4가 종료하면서 P5를 반납했으므로, 첫 할당안에서 바로 {owner(readings-5)}에게 줄 수 있었습니다.
      - text: {en: "None: it returns to its last owner", ko: 필요 없다. 전 소유자에게 돌아간다}
        if: generation = before(generation)
        why:
          en: P5 did go back to c3. But only the leader's plan gives out a partition, and a plan takes a round.
          ko: P5가 c3에게 돌아간 것은 맞습니다. 하지만 파티션은 리더의 할당안으로만 받을 수 있고, 할당안을 짜려면 라운드가 필요합니다.
    until: [{event: positions-set reset=false}, 4s]
    takes: 6s
    spot-then: [c3, usage/phases, usage/coordinator]
    expect: state = 'Stable' and owner(readings-5) = 'c3' and revoked(c3) = 1 and revoked(c1) + revoked(c2) = 0

  - heading: {en: With a slow member, ko: 느린 멤버가 있을 때}
    scene: busy
    predict:
      en: >-
        Now c1 is deep in a long batch when c4 joins. In the eager group, everyone stops until c1 has
        rejoined. What happens in the cooperative one?
      ko: >-
        이번에는 c1이 긴 배치를 처리하는 중에 c4가 들어옵니다. Eager 그룹은 c1이 다시 조인할 때까지 모두
        멈춥니다. Cooperative 그룹은 어떨까요?
    variants:
      - {id: eager, name: Eager}
      - {id: coop, name: Cooperative, with: {strategy: cooperative}}
    answers:
      - text: {en: "c2, c3 and c4 all wait for c1", ko: "c2, c3, c4 모두 c1을 기다린다"}
        if: at(coop, longest_unread(readings-2)) > 10s
        why:
          en: That is the eager side. On the other, c2 and c3 had joined too, but kept their partitions.
          ko: Eager 쪽이 그렇습니다. Cooperative 쪽의 c2와 c3는 조인해 놓고도 파티션을 계속 읽었습니다.
      - text: {en: "c2 and c3 read on, and c4 waits", ko: c2와 c3는 계속 읽고 c4는 기다린다}
        right: true
        if: at(coop, longest_unread) < 10s and at(coop, first(positions-set consumer=c4 reset=false)) > 20s
        why:
          en: >-
            Summed over partitions, the eager group left {at(eager, unread)} unread, and the cooperative one
            {at(coop, unread)}.
          ko: >-
            읽지 않은 시간을 파티션별로 더하면 Eager는 {at(eager, unread)}, Cooperative는
            {at(coop, unread)}입니다.
      - text: {en: "Nobody waits, not even c4", ko: c4를 포함해 아무도 기다리지 않는다}
        if: at(coop, first(positions-set consumer=c4 reset=false)) < 15s
        why:
          en: c4 got its partition only after {at(coop, first(positions-set consumer=c4 reset=false) - first(process-started consumer=c4))}.
          ko: >-
            c4는 {at(coop, first(positions-set consumer=c4 reset=false) - first(process-started consumer=c4))} 뒤에야 파티션을
            받았습니다.
    until: 40s
    takes: 8s
    then:
      en: >-
        Each round still waits for every member, which is called the **join barrier**. But those who wait
        keep reading. Their lag still grows, as auto-commit pauses during a join.
      ko: 라운드마다 모든 멤버를 기다리는 **조인 배리어**는 그대로입니다. 다만 기다리는 동안에도 계속 읽습니다. 그래도 랙이 느는 것은 조인 중에는 자동 커밋이 쉬기 때문입니다.
    expect: at(coop, peak_lag) = at(eager, peak_lag)

  - heading: {en: Choose the list, ko: 할당자 목록 고르기}
    scene: join
    with: {strategy: default}
    stage: overview
    fix:
      en: >-
        `partition.assignment.strategy` is a list. This group has Kafka's default, which includes
        `cooperative-sticky`, and yet everything stops when c4 joins. Find a list with which only the moving
        partition stops.
      ko: >-
        `partition.assignment.strategy`는 목록입니다. 이 그룹이 쓰는 Kafka 기본값에는
        `cooperative-sticky`가 들어 있는데도, c4가 들어오면 전부 멈춥니다. 옮겨 가는 파티션만 멈추는
        목록을 찾아보세요.
    panel: ownership
    change: [strategy]
    until: 14s
    takes: 7s
    needs:
      - text: {en: c4 gets a partition, ko: c4가 파티션을 받음}
        if: size(held(c4)) > 0
      - text: {en: Only one partition is revoked, ko: 반납한 파티션은 하나뿐}
        if: revoked = 1
        show: revoked
    hints:
      - en: >-
          A member must decide whether to let go before it rejoins, when it cannot know which assignor the
          group will pick.
        ko: 멤버는 다시 조인하기 전에 반납 여부를 정해야 합니다. 그때는 그룹이 어느 할당자를 고를지 아직 모릅니다.
    solution: {strategy: cooperative}
    cheats: [{strategy: reversed}, {strategy: sticky}]
    then:
      en: >-
        A consumer is cooperative only if every assignor on its list is. With `range` anywhere on it, as by
        default, it stays eager.
      ko: >-
        목록의 할당자가 모두 Cooperative를 지원해야 합니다. 기본값처럼 `range`가 어디에든 끼어 있으면
        Eager로 동작합니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Since Kafka `4.0`, prefer the protocol of the next lesson. On older brokers, list only `CooperativeStickyAssignor` in `partition.assignment.strategy`.
        - From the default list, that takes one **rolling restart** in Java, in which the consumers restart in turn. From `range` alone it takes two: add the new assignor, then remove the old.
        - librdkafka cannot list both kinds of assignor, so there you have to stop the whole group.
        - Commit in the callback `onPartitionsRevoked`. Otherwise the next owner repeats what was read during the join.
      ko: |-
        - Kafka `4.0`부터는 다음 레슨의 프로토콜을 권합니다. 그보다 오래된 브로커에서는 `partition.assignment.strategy`에 `CooperativeStickyAssignor`만 적으세요.
        - Java의 기본값에서는 컨슈머를 차례로 재시작하는 **롤링 재시작** 한 번이면 됩니다. `range`만 쓰고 있었다면 새 할당자를 추가할 때와 옛것을 뺄 때, 두 번 해야 합니다.
        - librdkafka는 두 종류의 할당자를 함께 적을 수 없어서 그룹 전체를 멈춰야 합니다.
        - `onPartitionsRevoked` 콜백에서 커밋하세요. 안 그러면 조인 중에 읽은 레코드를 다음 소유자가 또 처리합니다.
    proofs:
      - of: 'From the default list, that takes one'
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: rolling-restart, group: g, every: 15s, config: {partition.assignment.strategy: cooperative-sticky}}
        until: 60s
        expect:
          - assignor = 'cooperative-sticky' and members = 2 and size(errors) = 0
      - of: From `range` alone it takes two
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {partition.assignment.strategy: range}
              consumers: 2
          timeline:
            - {at: 10s, do: rolling-restart, group: g, every: 15s, config: {partition.assignment.strategy: cooperative-sticky}}
        until: 20s
        expect:
          - errors has 'InconsistentGroupProtocolException'
      - of: stop the whole group
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              app: {client: librdkafka}
              consumers: 2
          timeline:
            - {at: 10s, do: rolling-restart, group: g, every: 15s, config: {partition.assignment.strategy: cooperative-sticky}}
        until: 20s
        expect:
          - errors has 'InconsistentGroupProtocolException'
