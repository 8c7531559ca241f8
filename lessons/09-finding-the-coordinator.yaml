version: 2
id: finding-the-coordinator
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 7
level: medium
builds-on: [two-groups, position-commit-end]
title: {en: Finding the coordinator, ko: 코디네이터 찾기}
summary:
  en: Who keeps track of a group, and what if that broker dies?
  ko: 그룹은 누가 관리하고, 그 브로커가 죽으면 어떻게 될까요?
points:
  - en: One broker, the coordinator, keeps a group's member list and takes its commits.
    ko: 코디네이터라는 브로커 하나가 그룹의 멤버 명단을 관리하고 커밋을 받습니다.
  - en: The hash of the `group.id` decides which broker that is.
    ko: 어느 브로커가 맡을지는 `group.id`의 해시로 정해집니다.
  - en: If the coordinator dies, another broker takes over with the same members and commits.
    ko: 코디네이터가 죽으면 다른 브로커가 멤버와 커밋을 그대로 이어받습니다.
shows: [groups, controls, offsets, panels]
settings:
  audit:
    start: absent
    choices:
      absent: {}
      present:
        groups:
          - id: audit
            subscribe: [payments]
            config: {client.id: "${name}", auto.offset.reset: earliest}
            committed: {payments-0: 40, payments-1: 40, payments-2: 40}
            consumers: [{name: a1, assignment: [payments-0, payments-1, payments-2]}]
scenario:
  topics: [{name: payments, partitions: 3, records: 40}]
  producers: [{name: till, topic: payments, rate: 3}]
  groups:
    - id: fraud
      subscribe: [payments]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 100ms}
      committed: {payments-0: 40, payments-1: 40, payments-2: 40}
      consumers: [{name: c1, assignment: [payments-0, payments-1, payments-2]}]
    - $audit/groups
steps:
  - heading: {en: The brokers, ko: 브로커}
    say:
      en: >-
        Kafka runs on several servers, the **brokers**. Each partition is led by one of them, which serves
        its records, and others keep copies. Its leader is written under its name: b1 for P0.
      ko: >-
        Kafka는 여러 서버에서 돌아가며, 이 서버를 **브로커**라고 합니다. 파티션마다 리더 브로커가 하나 있어
        레코드를 내어 줍니다. P0 아래의 b1이 그 표시입니다. 다른 브로커는 복제본을 보관합니다.
    skip: 6s
    reveal: [brokers]
    spot: [payments, broker1, broker2, broker3]

  - heading: {en: One broker keeps the list, ko: 명단을 관리하는 브로커}
    say:
      en: |-
        Broker {coordinator} has a second job, as the **coordinator** of the group `fraud`. It keeps the list of members and takes their commits, and its card on the right shows both. The dashed lane carries c1's requests to it, and the answers back.
        The state, the generation and the tag "leader" on c1 are for the next lessons.
      ko: |-
        {coordinator}번 브로커는 `fraud` 그룹의 **코디네이터**를 겸합니다. 멤버 명단을 관리하고 커밋을 받는 일이며, 둘 다 오른쪽 카드에 나옵니다. 점선 레인으로 c1의 요청이 가고 응답이 돌아옵니다.
        상태와 세대, c1에 붙은 "리더" 표시는 이어지는 레슨에서 다룹니다.
    reveal: [coordinator]
    spot: [broker2, c1, c1/lane, fraud/coordinator]

  - heading: {en: A newcomer has to ask, ko: 새 컨슈머는 물어봅니다}
    watch:
      en: >-
        c2 starts, and knows only its `group.id` and a broker's address. So it sends that broker a
        **FindCoordinator** request. From now on, the caption under the stage names each message.
      ko: >-
        c2가 시작합니다. 아는 것은 `group.id`와 브로커 주소뿐이라 그 브로커에 **FindCoordinator**를 보냅니다.
        이제부터 스테이지 아래의 해설이 메시지를 하나씩 알려 줍니다.
    reveal: [captions]
    spot: caption
    do: {do: add, group: fraud, consumer: c2}
    until: [{event: message-sent response=FindCoordinator consumer=c2}, 1ms]
    then:
      en: >-
        c2 asked b1, which does not coordinate `fraud`, and still got the answer: broker {coordinator}. Any
        broker can tell.
      ko: >-
        c2가 물어본 b1은 `fraud`의 코디네이터가 아닌데도 {coordinator}번 브로커라고 답했습니다. 어느
        브로커에 물어도 됩니다.
    spot-then: [broker1, c2, c2/lane]
    expect: coordinator = 2 and count(message-sent response=FindCoordinator consumer=c2 broker=1) = 1

  - heading: {en: How every broker knows, ko: 어느 브로커나 아는 이유}
    say:
      en: >-
        The broker hashes the `group.id` to one of the {config(offsets.topic.num.partitions)} partitions of
        `__consumer_offsets`. The name `fraud` gives partition {offsets_partition}, so its commits and its list
        of members are stored there. Whoever leads that partition is the coordinator.

        Click the card of broker {coordinator} to look inside.
      ko: >-
        브로커는 `group.id`를 해시해서 `__consumer_offsets`의 파티션 {config(offsets.topic.num.partitions)}개
        중 하나를 고릅니다. `fraud`는 {offsets_partition}번 파티션이 나오므로 커밋과 멤버 명단이 거기에 저장됩니다. 그
        파티션의 리더 브로커가 곧 코디네이터입니다.

        {coordinator}번 브로커의 카드를 누르면 그 안을 볼 수 있습니다.
    skip: [{event: group-state-changed group=fraud to=Stable}, 4s]
    spot: [broker2, fraud/coordinator]

  - heading: {en: A second group, ko: 두 번째 그룹}
    predict:
      en: A new group, `audit`, starts to read the same topic. Which broker will coordinate it?
      ko: 새 그룹 `audit`이 같은 토픽을 읽기 시작합니다. 어느 브로커가 코디네이터가 될까요?
    do:
      - {do: add-group, group: audit, subscribe: [payments], config: {client.id: "${name}"}}
      - {do: add, group: audit, consumer: a1}
    answers:
      - text:
          en: The one that `fraud` has, as the topic is the same
          ko: 토픽이 같으므로 `fraud`와 같은 브로커
        if: coordinator(audit) = coordinator(fraud)
        why:
          en: The topic plays no part. Two groups share a coordinator only by chance, and these two do not.
          ko: 토픽은 상관이 없습니다. 두 그룹의 코디네이터가 같다면 우연일 뿐이고, 이 둘은 다릅니다.
      - text: {en: The first one that its consumer asks, ko: 컨슈머가 처음 물어본 브로커}
        if: coordinator(audit) = 1
        why:
          en: >-
            That broker only pointed the way. Otherwise two members that asked different brokers would never
            meet.
          ko: >-
            그 브로커는 길만 알려 줬습니다. 물어본 곳이 코디네이터가 된다면 서로 다른 브로커에 물은 멤버들은
            만날 수 없습니다.
      - text: {en: The one that the hash of its name picks, ko: 그룹 이름의 해시로 정해지는 브로커}
        right: true
        if: coordinator(audit) = 3 and offsets_partition(audit) != offsets_partition(fraud)
        why:
          en: >-
            The name hashes to partition {offsets_partition(audit)} of `__consumer_offsets`, which broker
            {coordinator(audit)} leads.
          ko: >-
            이 이름을 해시하면 `__consumer_offsets`의 {offsets_partition(audit)}번 파티션이 나오고, 그 리더는
            {coordinator(audit)}번 브로커입니다.
    until: [{event: message-sent response=FindCoordinator consumer=a1}, 1ms]
    then:
      en: So the groups spread over the brokers. Each broker's card names those that it coordinates.
      ko: 이렇게 그룹들은 여러 브로커에 흩어집니다. 브로커 카드에는 그 브로커가 맡은 그룹이 적혀 있습니다.
    spot-then: [broker2, broker3, audit]
    expect: count(message-sent response=FindCoordinator consumer=a1 broker=1) = 1

  - heading: {en: The coordinator dies, ko: 코디네이터가 죽으면}
    scene: main
    skip: 7s
    predict:
      en: >-
        Back to c1 alone. Broker {coordinator}, its coordinator, is killed. Another broker leads P0, and every
        broker keeps a copy of it. What can c1 do with P0 in the next few seconds?
      ko: >-
        다시 c1 혼자입니다. 코디네이터인 {coordinator}번 브로커를 강제 종료합니다. P0의 리더는 다른
        브로커이고, 복제본은 모든 브로커에 있습니다. 그 뒤 몇 초 동안 c1은 P0에서 무엇을 할 수 있을까요?
    spot: [broker2, payments-0, fraud/coordinator]
    do: {do: kill-broker, broker: 2}
    answers:
      - text: {en: Neither read new records nor commit, ko: 새 레코드를 읽지도 커밋하지도 못한다}
        right: true
        if: position(payments-0) = before(position(payments-0)) and committed(payments-0) = before(committed(payments-0))
        why:
          en: >-
            A record cannot be read until every copy has it, and Kafka is still waiting for the dead
            broker's. Commits go to the coordinator, so they fail too.
          ko: >-
            레코드는 모든 복제본에 들어가야 읽을 수 있는데, Kafka는 아직 죽은 브로커의 복제본을 기다립니다.
            커밋은 코디네이터로 가므로 역시 실패합니다.
      - text: {en: "Read new records, but not commit", ko: 새 레코드를 읽지만 커밋은 못 한다}
        if: position(payments-0) > before(position(payments-0))
        why:
          en: >-
            Records do not pass through the coordinator, so c1 could finish a backlog. But a new record
            cannot be read until every copy has it, and one copy is on the dead broker.
          ko: >-
            레코드는 코디네이터를 거치지 않으니 백로그는 읽을 수 있습니다. 하지만 새 레코드는 모든 복제본에 들어가야
            읽을 수 있고, 복제본 하나는 죽은 브로커에 있습니다.
      - text: {en: Read and commit as before, ko: 전처럼 읽고 커밋한다}
        if: committed(payments-0) > before(committed(payments-0))
        why:
          en: >-
            A commit does not go to the partition's own broker. It goes to the coordinator, and nobody is
            there to take it.
          ko: 커밋은 그 파티션의 브로커가 아니라 코디네이터로 갑니다. 지금은 받아 줄 곳이 없습니다.
    until: 7s
    takes: 7s
    then:
      en: >-
        The dead broker led only P1, yet all three partitions stand still. They wait until Kafka declares
        that broker dead.
      ko: >-
        죽은 브로커가 리더였던 것은 P1뿐이지만 세 파티션이 모두 멈췄습니다. Kafka가 그 브로커를 죽은 것으로 볼
        때까지 기다립니다.
    spot-then: [payments, broker2, fraud/coordinator]
    expect: position(payments-1) <= before(position(payments-1)) + 1 and position(payments-2) <= before(position(payments-2)) + 1

  - heading: {en: Another broker steps in, ko: 다른 브로커가 이어받습니다}
    predict:
      en: >-
        After {config(broker.session.timeout.ms)} of silence, the **controller**, which watches over all
        brokers, declares this one dead. Brokers that hold copies take over its partitions, those of
        `__consumer_offsets` too. What becomes of the group?
      ko: >-
        {config(broker.session.timeout.ms)} 동안 소식이 없으면 브로커들을 관리하는
        **컨트롤러**가 그 브로커를 죽은 것으로 봅니다. 복제본을 가진 브로커가 `__consumer_offsets`를
        포함해 그 파티션들을 이어받습니다. 그룹은 어떻게 될까요?
    spot: [broker2, broker3, c1, c1/lane, fraud/coordinator]
    answers:
      - text: {en: "It goes on, with its members and commits", ko: 멤버도 커밋도 그대로 이어진다}
        right: true
        if: coordinator != 2 and rebalances = 0 and duplicates = 0 and committed(payments-0) > before(committed(payments-0))
        why:
          en: >-
            Broker {coordinator} read the group back from partition {offsets_partition}, which it now leads.
          ko: >-
            이제 {coordinator}번 브로커가 {offsets_partition}번 파티션의 리더이고,
            거기서 그룹 전체를 읽어 들였습니다.
      - text: {en: "It keeps its commits, but c1 must join anew", ko: 커밋은 남지만 c1은 새로 조인해야 한다}
        if: rebalances > 0
        why:
          en: The members and their partitions are stored beside the commits.
          ko: 멤버와 각자의 파티션도 커밋과 함께 저장됩니다.
      - text: {en: "It loses its commits, and reads everything again", ko: 커밋을 잃고 처음부터 다시 읽는다}
        if: duplicates > 0
        why:
          en: Commits are records in a topic, with copies like any other. No payment was read twice.
          ko: 커밋도 토픽의 레코드라서 복제본이 있습니다. 두 번 읽은 결제는 없습니다.
    until: [{event: coordinator-regained consumer=c1}, {routine: offsets-committed group=fraud}, 10ms]
    then:
      en: >-
        This is a **failover**. c1 repeated FindCoordinator until it was told of the new broker, and now it
        commits again.
      ko: >-
        이것이 **페일오버**입니다. c1은 새 브로커를 알게 될 때까지 FindCoordinator를 되풀이했고, 이제 다시
        커밋합니다.
    spot-then: [broker3, fraud/coordinator]

  - heading: {en: Move a group, ko: 그룹 옮기기}
    scene: main
    with: {audit: present}
    skip: 2s
    try:
      en: >-
        The group `fraud` is on broker {coordinator(fraud)}, and `audit` on broker {coordinator(audit)}. Bring them under
        one coordinator, and finish with every broker running. The bolt on a broker's card kills it.
      ko: >-
        `fraud`는 {coordinator(fraud)}번, `audit`은 {coordinator(audit)}번 브로커가 맡고 있습니다. 두 그룹의
        코디네이터를 같게 만들어 보세요. 마지막에는 모든 브로커가 실행 중이어야 합니다. 브로커 카드의 번개 버튼이
        Kill입니다.
    spot: [broker1, broker2, broker3]
    needs:
      - text: {en: Both groups have the same coordinator, ko: 두 그룹의 코디네이터가 같음}
        if: coordinator(fraud) = coordinator(audit) and coordinator(fraud) != none
      - text: {en: Every broker is running, ko: 모든 브로커가 실행 중}
        if: count(action-taken do=kill-broker) = count(action-taken do=start-broker)
    hints:
      - en: >-
          A group cannot pick its coordinator. It moves when its partition of `__consumer_offsets` gets a new
          leader.
        ko: >-
          그룹은 코디네이터를 고를 수 없습니다. 그룹의 `__consumer_offsets` 파티션에 새 리더가 생겨야 옮겨
          갑니다.
      - en: Kill broker {coordinator(fraud)}, wait for the failover, and start it again with the same button.
        ko: >-
          {coordinator(fraud)}번 브로커를 Kill하고 페일오버를 기다린 뒤, 같은 버튼으로 다시 시작하세요.
    solution:
      - {do: kill-broker, broker: 2}
      - {at: 12s, do: start-broker, broker: 2}
    then:
      en: >-
        Broker {coordinator(fraud)} coordinates both. The hashes are the same as before, and only a
        partition's leader changed.
      ko: >-
        {coordinator(fraud)}번 브로커가 두 그룹을 모두 맡았습니다. 해시는 그대로이고 파티션의 리더만
        바뀌었습니다.
    spot-then: [broker3, fraud/coordinator, audit/coordinator]

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `kafka-consumer-groups --describe --state` names a group's coordinator. That broker's server log tells who joined and left.
        - A few `NOT_COORDINATOR` errors are normal while brokers restart. The consumer finds the new coordinator by itself.
        - Keep `offsets.topic.replication.factor` at `3`. Without copies there is no failover.
      ko: |-
        - `kafka-consumer-groups --describe --state`로 코디네이터를 확인합니다. 누가 들어오고 나갔는지는 그 브로커의 서버 로그에 남습니다.
        - 브로커 재시작 중의 `NOT_COORDINATOR` 몇 번은 정상입니다. 클라이언트가 알아서 새 코디네이터를 찾습니다.
        - `offsets.topic.replication.factor`는 `3`으로 두세요. 복제본이 없으면 페일오버도 없습니다.
    proofs:
      - of: finds the new coordinator by itself
        scenario:
          cluster: {brokers: 3}
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: kill-broker, broker: 1}
        until: 90s
        expect:
          - count(coordinator-moved) = 1 and state = 'Stable' and members = 2 and size(errors) = 0
      - of: Without copies there is no failover
        scenario:
          cluster: {brokers: 3, config: {offsets.topic.replication.factor: 1}}
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: kill-broker, broker: 1}
        until: 90s
        expect:
          - coordinator = none
