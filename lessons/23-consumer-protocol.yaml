version: 2
id: consumer-protocol
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 8
level: hard
builds-on: [one-slow-member, alive-but-stuck, cooperative]
title: {en: The consumer protocol (KIP-848), ko: 컨슈머 프로토콜 (KIP-848)}
summary:
  en: How does a group rebalance when nobody waits for everybody?
  ko: 모두가 모이기를 기다리지 않고 어떻게 리밸런싱할까요?
points:
  - en: Under KIP-848 the coordinator makes the plan, and heartbeats carry it to the members.
    ko: KIP-848에서는 코디네이터가 할당을 정하고 하트비트로 멤버에게 전합니다.
  - en: A partition goes to its new owner only after the old one has given it up.
    ko: 파티션은 이전 소유자가 반납한 뒤에야 새 소유자에게 갑니다.
  - en: A slow member holds up only the partitions that move to it or from it.
    ko: 느린 멤버는 자기가 주고받을 파티션의 이동만 늦춥니다.
scenario:
  topics: &topics
    - {name: trades, partitions: 6}
  producers: &producers
    - {name: market, topic: trades, rate: 6}
  groups: &groups
    - id: ledger
      subscribe: [trades]
      config: {group.protocol: consumer, client.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 100ms}
      committed: {trades-0: 0, trades-1: 0, trades-2: 0, trades-3: 0, trades-4: 0, trades-5: 0}
      consumers:
        - {name: c1, assignment: [trades-0, trades-1]}
        - {name: c2, assignment: [trades-2, trades-3]}
        - {name: c3, assignment: [trades-4, trades-5]}
scenes:
  stuck:
    seed: 2
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 3s, do: hang, consumer: c1}
      - {at: 3s, do: hang, consumer: c2}
      - {at: 3s, do: hang, consumer: c3}
      - {at: 4s, do: add, group: ledger, consumer: c4}
steps:
  - heading: {en: One request for everything, ko: 요청은 하나뿐}
    stage: protocol
    say:
      en: >-
        All you have seen so far is the **classic protocol**. This group runs the **consumer protocol**,
        also called KIP-848 after the proposal for it. It has no JoinGroup and no SyncGroup. Each member
        sends ConsumerGroupHeartbeat every {config(group.consumer.heartbeat.interval.ms)}, and the answer
        says what it should hold.
      ko: >-
        지금까지 본 것은 모두 **클래식 프로토콜**입니다. 이 그룹은 제안서 번호를 따서 KIP-848이라고도 하는
        **컨슈머 프로토콜**을 씁니다. JoinGroup도 SyncGroup도 없습니다. 멤버가
        {config(group.consumer.heartbeat.interval.ms)}마다
        ConsumerGroupHeartbeat를 보내면, 맡을 파티션이 응답에 담겨 옵니다.
    skip: 4s
    spot: [ledger/protocol, ledger/phases]

  - heading: {en: "Who makes the plan?", ko: "할당안은 누가 짤까요?"}
    predict:
      en: c4 starts, and sends its first heartbeat. Who works out which partition it should get?
      ko: c4가 시작해 첫 하트비트를 보냅니다. c4가 받을 파티션은 누가 정할까요?
    spot: ledger
    do: &join {do: add, group: ledger, consumer: c4}
    answers:
      - text: {en: "The leader, at its next heartbeat", ko: 리더가 다음 하트비트 때 정한다}
        if: leader != none
        why:
          en: >-
            That needs the classic member list and SyncGroup. Look at the cards: none is marked as leader.
          ko: 그러려면 클래식의 멤버 목록과 SyncGroup이 있어야 합니다. 카드를 보세요. 리더 표시가 없습니다.
      - text: {en: "The coordinator, on the spot", ko: 코디네이터가 그 자리에서 정한다}
        right: true
        if: count(target-computed group=ledger) = 1 and leader = none
        why:
          en: >-
            The assignor, here {assignor}, runs on the broker. Its plan is the **target assignment**. c4's
            part is P5, drawn hollow as c4 does not have it yet.
          ko: >-
            {assignor} 할당자가 브로커에서 실행됩니다. 그 결과를 **목표 할당**이라고 합니다. c4의 몫은
            P5인데, 아직 받지 못해 속이 빈 모양입니다.
      - text: {en: "c4, after asking the others", ko: c4가 다른 멤버에게 물어보고 정한다}
        if: count(assignment-computed consumer=c4) > 0
        why:
          en: Members still never talk to each other. The other three do not even know that c4 exists.
          ko: 멤버끼리는 여전히 대화하지 않습니다. 나머지 셋은 c4가 있는 줄도 모릅니다.
    until: [{event: assignment-received consumer=c4}, 20ms]
    spot-then: [trades-5, c4, c4/lane, ledger/coordinator]
    expect: count(target-computed moving=trades-5) = 1

  - heading: {en: Epochs, ko: 에포크}
    say:
      en: >-
        An **epoch** is a version number, like a generation. The group has one, and so does each member.
        c4's arrival raised the group's to {generation}, but the other three have not been told, and are
        still at {epoch(c1)}. They read on, and each will catch up by itself.
      ko: >-
        **에포크**는 세대와 비슷한 버전 번호로, 그룹에도 있고 멤버마다 따로도 있습니다. c4가 들어와 그룹의 에포크는
        {generation}입니다. c1, c2, c3는 아직 소식을 듣지 못해 에포크 {epoch(c1)}에 있습니다. 셋은
        계속 읽으면서 각자 따라옵니다.
    spot: ledger/coordinator
    expect: epoch(c1) = generation - 1 and epoch(c2) = epoch(c1) and epoch(c3) = epoch(c1)

  - heading: {en: Letting go, ko: 먼저 반납}
    watch:
      en: >-
        P5 is still c3's, so c4 cannot have it yet. On c3's card it is struck through: the answer to c3's
        next heartbeat will list only P4.
      ko: >-
        P5는 아직 c3의 것이라 c4에게 줄 수 없습니다. c3의 카드에서는 P5에 줄이 그어져 있습니다. c3의 다음
        하트비트 응답에는 P4만 적혀 옵니다.
    spot: [c3, c3/lane]
    until: [{event: member-reconciled consumer=c3 released=trades-5}, 10ms]
    then:
      en: >-
        c3 committed, revoked P5 and reported that at once. Only then did it reach epoch {epoch(c3)}. This
        catching up is called **reconciliation**.
      ko: >-
        c3는 커밋하고 P5를 반납한 뒤 곧바로 알렸습니다. 그제야 에포크가 {epoch(c3)}까지 올랐습니다. 이렇게
        목표를 따라가는 과정을 **조정**(Reconciling)이라고 합니다.
    spot-then: [trades-5, c3, c3/lane]
    expect: epoch(c3) = generation and reader(trades-5) = none

  - heading: {en: P5 is free, ko: P5가 비었습니다}
    predict:
      en: Nobody holds P5 now, and the coordinator knows it. When does c4 start to read it?
      ko: 이제 P5는 소유자가 없고, 코디네이터도 그것을 압니다. c4는 언제부터 P5를 읽을까요?
    worksheet:
      en: >-
        P5 is to move from c3 to c4. c3 has revoked it, and has told the coordinator. When does c4 start to
        read it?
      ko: >-
        P5는 c3에서 c4로 옮겨 갑니다. c3는 P5를 반납하고 코디네이터에게 알렸습니다. c4는 언제부터 P5를
        읽을까요?
    spot: trades-5
    answers:
      - text: {en: "At once: the coordinator calls it", ko: 코디네이터가 알려 줘서 바로}
        if: now - before(now) < 1s
        why:
          en: >-
            The coordinator still only answers. It cannot call a member, so P5 lay unread for
            {longest_unread(trades-5)}.
          ko: >-
            코디네이터는 여전히 응답만 합니다. 먼저 연락할 수 없어서 P5는 {longest_unread(trades-5)} 동안
            읽히지 않았습니다.
      - text: {en: "After a second round, in a new epoch", ko: 새 에포크로 한 라운드 더 돈 뒤}
        if: generation > before(generation)
        why:
          en: >-
            A cooperative group needs that. Here the one target was enough, and the epoch is still {generation}.
          ko: >-
            Cooperative라면 그렇습니다. 여기서는 목표 할당 하나로 충분했고, 에포크는 그대로
            {generation}입니다.
      - text: {en: After its own next heartbeat, ko: c4의 다음 하트비트 뒤}
        right: true
        if: generation = before(generation) and now - first(member-added consumer=c4) > 5s
          and now - first(member-added consumer=c4) < 5.5s
        why:
          en: Its answer granted P5. The rule is revoke first, then grant, each by that member's own heartbeat.
          ko: 그 응답으로 P5를 받았습니다. 반납이 먼저, 할당은 그다음이고, 둘 다 각 멤버의 하트비트로 전해집니다.
    until: [{event: positions-set consumer=c4 reset=false}, 100ms]
    takes: 6s
    then:
      en: The diagram shows the whole rebalance. c1 and c2 only took the new epoch, and never stopped.
      ko: 리밸런싱 전체를 그린 그림입니다. c1과 c2는 에포크만 올렸을 뿐 한 번도 멈추지 않았습니다.
    stage-then: rebalance
    expect: revoked = 1 and epoch(c1) = generation and epoch(c2) = generation

  - heading: {en: A member is stuck, ko: 멈춘 멤버가 있다면}
    scene: main
    skip: 4s
    stage: protocol
    predict:
      en: >-
        The same join, but c1's poll thread hangs first. In a classic group, even a cooperative one, c4
        would wait for c1. P5 is to move from c3 again. When does c4 get it?
      ko: >-
        똑같이 c4가 들어오는데, 그 직전에 c1의 poll 스레드가 멈춥니다. 클래식 그룹이라면 Cooperative여도
        c1을 기다려야 합니다. 이번에도 c3의 P5가 옮겨 갑니다. c4는 언제 받을까요?
    spot: c1
    do: [{do: hang, consumer: c1}, *join]
    answers:
      - text: {en: "Within seconds", ko: 몇 초 안에}
        right: true
        if: now - before(now) < 10s and members = 4
        why:
          en: >-
            It took {first(positions-set consumer=c4 reset=false) - first(process-started consumer=c4)}. There is no
            barrier: c4 depends only on the member that holds its partition.
          ko: >-
            {first(positions-set consumer=c4 reset=false) - first(process-started consumer=c4)} 걸렸습니다. 배리어가 없어서, c4는
            자기가 받을 파티션의 소유자만 기다리면 됩니다.
      - text: {en: When c1's session times out, ko: c1의 세션이 만료된 뒤}
        if: count(member-removed reason=session-expired) > 0
        why:
          en: c1's heartbeats go on in the background, so its session is safe.
          ko: c1의 하트비트는 백그라운드에서 계속되므로 세션은 만료되지 않습니다.
      - text: {en: When c1's poll interval runs out, ko: c1의 poll 간격이 다 지난 뒤}
        if: now - before(now) > 4m
        why:
          en: A classic rebalance waits for every member to poll. This one needs nothing from c1's poll thread.
          ko: 클래식 리밸런싱은 모든 멤버의 poll을 기다립니다. 여기서는 c1의 poll 스레드가 할 일이 없습니다.
    until: [{event: positions-set consumer=c4 reset=false}, 500ms]
    takes: 6s
    spot-then: [c1, trades-5, c4]

  - heading: {en: Find the one that matters, ko: "누가 막고 있을까요?"}
    scene: stuck
    skip: 12s
    stage: overview
    try:
      en: >-
        Now c1, c2 and c3 all hang, and c4 has nothing to read. Get it a partition by resuming only one of
        them: click ⋯ on a card, and "Resume its poll thread".
      ko: >-
        이번에는 c1, c2, c3가 모두 멈췄고 c4는 읽을 것이 없습니다. 셋 중 하나만 재개해서 c4가 파티션을 받게
        해 보세요. 카드의 ⋯에 "poll 스레드 재개"가 있습니다.
    spot: ledger/coordinator
    needs:
      - text: {en: c4 reads a partition, ko: c4가 파티션을 읽음}
        if: size(held(c4)) > 0
      - text: {en: Just one of the three is resumed, ko: 셋 중 하나만 재개함}
        if: members = 4 and starts = 4 and count(action-taken do=hang) - count(action-taken do=resume) = 2
    hints:
      - en: The coordinator lists what each member has yet to do. Who has to revoke?
        ko: 코디네이터에 멤버마다 남은 일이 적혀 있습니다. 반납해야 하는 멤버는 누구인가요?
      - en: >-
          Resume the one whose card has a partition struck through. If you resumed another, click "Start
          again".
        ko: 카드에서 파티션에 줄이 그어진 멤버를 재개하세요. 다른 멤버를 재개했다면 "처음부터"를 누르세요.
    solution: {do: resume, consumer: c2}
    then:
      en: >-
        Revoking happens inside `poll()`, so a stuck owner does hold up its own partitions. It holds up no
        others.
      ko: >-
        반납은 `poll()` 안에서 일어나므로, 멈춘 소유자는 자기 파티션의 이동을 막습니다. 하지만 다른 파티션까지 막지는
        않습니다.

  - heading: {en: Settings move too, ko: 설정도 브로커로}
    say:
      en: |-
        The session, the heartbeats and the assignors are now set on the broker. A client that keeps the old settings fails to start.
        - `session.timeout.ms` becomes `group.consumer.session.timeout.ms`, and the heartbeat interval likewise.
        - `partition.assignment.strategy` is gone. A client picks one of the broker's assignors with `group.remote.assignor`.
        - `max.poll.interval.ms` stays with the client.
      ko: |-
        세션, 하트비트, 할당자는 이제 브로커에서 설정합니다. 옛 설정을 남겨 둔 클라이언트는 시작하지 못합니다.
        - `session.timeout.ms`는 `group.consumer.session.timeout.ms`로 바뀝니다. 하트비트 간격도 마찬가지입니다.
        - `partition.assignment.strategy` 대신 `group.remote.assignor`로 브로커의 할당자를 고릅니다.
        - `max.poll.interval.ms`는 클라이언트에 남습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set `group.protocol=consumer`. It has been ready for production since Kafka `4.0`, but `classic` is the default.
        - A running group can switch in a rolling restart, and switch back in the same way, unless its assignor sends extra data of its own. The example “A live migration to KIP-848” shows it.
        - Remove `session.timeout.ms`, `heartbeat.interval.ms` and `partition.assignment.strategy` from the config as you switch. The consumer refuses to start with them.
        - Static membership still works. But of two consumers with one instance id, the newer one fails, even if the older has crashed and only its session is left. Keep restarting it until that session ends.
      ko: |-
        - `group.protocol=consumer`로 켭니다. Kafka `4.0`부터 정식 기능이지만 기본값은 `classic`입니다.
        - 할당자가 자체 데이터를 따로 주고받지 않는다면, 실행 중인 그룹을 롤링 재시작으로 전환하고 같은 방법으로 되돌릴 수 있습니다. 예제 “KIP-848로 무중단 마이그레이션”에서 볼 수 있습니다.
        - 전환할 때 설정에서 `session.timeout.ms`, `heartbeat.interval.ms`, `partition.assignment.strategy`를 빼세요. 남아 있으면 컨슈머가 시작하지 않습니다.
        - 정적 멤버십도 그대로 쓸 수 있습니다. 다만 인스턴스 ID가 겹치면 나중에 온 쪽이 죽습니다. 비정상 종료한 멤버의 세션이 남아 있을 때도 그러니, 그 세션이 끝날 때까지 재시작을 계속하세요.
    proofs:
      - of: can switch in a rolling restart
        scenario:
          topics: [{name: t, partitions: 3}]
          producers: [{topic: t, rate: 3}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 3
          timeline:
            - {at: 10s, do: switch-protocol, group: g, to: consumer, way: rolling}
        until: 90s
        expect:
          - protocol = 'consumer' and members = 3 and count(group-converted) = 1 and size(errors) = 0 and duplicates = 0
      - of: and switch back in the same way
        scenario:
          topics: [{name: t, partitions: 3}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.protocol: consumer}
              consumers: 3
          timeline:
            - {at: 10s, do: switch-protocol, group: g, to: eager, way: rolling}
        until: 90s
        expect:
          - protocol = 'classic' and members = 3 and count(group-converted) = 1 and size(errors) = 0
      - of: even if the older has crashed
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.protocol: consumer, group.instance.id: '${name}'}
              consumers: 1
          timeline:
            - {at: 10s, do: kill, consumer: c1}
            - {at: 12s, do: start, consumer: c1}
        until: 20s
        expect:
          - errors has 'UnreleasedInstanceIdException'
