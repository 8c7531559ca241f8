version: 2
id: static-membership
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 7
level: medium
builds-on: [leaving-and-dying, order-after-restart]
title: {en: Static membership, ko: 정적 멤버십}
summary:
  en: What does an instance id change about a restart, and at what price?
  ko: 인스턴스 ID가 있으면 재시작이 어떻게 달라지고, 그 대가는 무엇일까요?
points:
  - en: A static member that is back within its session causes no rebalance.
    ko: 정적 멤버가 세션 안에 돌아오면 리밸런싱이 일어나지 않습니다.
  - en: While it is away, nobody reads its partitions.
    ko: 자리를 비운 동안에는 그 파티션을 아무도 읽지 않습니다.
  - en: Set the session timeout a little above your slowest restart.
    ko: 세션 타임아웃은 가장 느린 재시작보다 조금 길게 잡으세요.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings, static]
settings:
  membership:
    start: dynamic
    label: {en: Members, ko: 멤버}
    choices:
      dynamic: {config: {client.id: "${name}"}}
      static: {config: {client.id: "${name}", group.instance.id: "${name}"}}
    labels:
      dynamic: {en: Dynamic, ko: 동적}
      static: {en: Static, ko: 정적}
  session.timeout.ms: {start: 45000, min: 10000, max: 300000}
scenario:
  topics: &topics
    - {name: rides, partitions: 6}
  producers: &producers
    - {name: app, topic: rides, rate: 6}
  groups: &groups
    - id: dispatch
      subscribe: [rides]
      config:
        $membership/config:
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
      app: {processing: 50ms}
      committed: {rides-0: 0, rides-1: 0, rides-2: 0, rides-3: 0, rides-4: 0, rides-5: 0}
      consumers:
        - {name: c1, assignment: [rides-0, rides-1]}
        - {name: c2, assignment: [rides-2, rides-3]}
        - {name: c3, assignment: [rides-4, rides-5]}
scenes:
  slow-start:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 5s, do: restart, consumer: c2, after: 60s}
      - {at: 80s, do: kill, consumer: c3}
steps:
  - heading: {en: An ordinary restart, ko: 평범한 재시작}
    name: plain
    skip: 5s
    stage: protocol
    watch:
      en: >-
        These consumers match riders with drivers. They have no instance id, so they are **dynamic
        members**. c2 is restarted for an upgrade. Watch the generation.
      ko: >-
        승객과 기사를 이어 주는 컨슈머들입니다. 인스턴스 ID가 없는 **동적 멤버**입니다. 업그레이드를 위해 c2를
        재시작합니다. 세대를 지켜보세요.
    panel: ownership
    spot: [dispatch/phases, dispatch/coordinator]
    do: {do: restart, consumer: c2, after: 30s}
    until: [{event: positions-set consumer=c2 reset=false}, 500ms]
    takes: 8s
    then:
      en: >-
        One rebalance when c2 left, and another when it came back. c1 and c3 had to give up everything both
        times.
      ko: c2가 나갈 때 한 번, 돌아올 때 또 한 번 리밸런싱했습니다. c1과 c3는 그때마다 파티션을 전부 반납했습니다.
    spot-then: [dispatch/coordinator, panel]
    expect: rebalances = 2 and count(partitions-revoked consumer=c1 lost=false) = 2
      and count(partitions-revoked consumer=c3 lost=false) = 2

  - heading: {en: Now with instance ids, ko: 인스턴스 ID가 있다면}
    name: back
    with: {membership: static}
    skip: 5s
    predict:
      en: >-
        Now all three are static members, which by default send no LeaveGroup when they stop. c2 stops, and is back
        {at(plain, last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped))} later, as
        before. The session timeout is {config(session.timeout.ms)}. How many rebalances follow?
      ko: >-
        이번에는 셋 다 정적 멤버이고, 정적 멤버는 기본적으로 종료할 때 LeaveGroup을 보내지 않습니다. c2가 아까처럼
        종료했다가 {at(plain, last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped))} 뒤에
        돌아옵니다. 세션 타임아웃은 {config(session.timeout.ms)}입니다. 리밸런싱은 몇 번
        일어날까요?
    spot: c2
    do: {do: restart, consumer: c2, after: 30s}
    answers:
      - text: {en: "Two, which end in the same assignment", ko: 두 번. 다만 할당은 전과 같다}
        if: rebalances = 2
        why:
          en: >-
            Static membership is often described as only a repeatable assignment. It does more: the generation
            is still {generation}.
          ko: >-
            정적 멤버십을 같은 할당을 재현하는 기능으로만 설명하는 글이 많습니다. 실제로는 리밸런싱 자체가 없어서 여전히 {generation}세대입니다.
      - text: {en: "One, when c2 comes back", ko: 한 번. c2가 돌아올 때}
        if: rebalances = 1
        why:
          en: c2 did send JoinGroup. But the coordinator knew its instance id, and answered at once.
          ko: c2가 JoinGroup을 보낸 것은 맞습니다. 하지만 코디네이터가 아는 인스턴스 ID라서 바로 응답했습니다.
      - text: {en: "None, and the others never notice", ko: 없다. 다른 멤버는 알지도 못한다}
        right: true
        if: rebalances = 0 and revoked(c1) + revoked(c3) = 0
        why:
          en: >-
            c2's place is kept while its session lasts, and it came back in time under the same instance id.
          ko: 세션이 남아 있는 동안 c2의 자리는 유지됩니다. c2는 그 안에 같은 인스턴스 ID로 돌아왔습니다.
    until: [{event: positions-set consumer=c2 reset=false}, 500ms]
    takes: 8s
    spot-then: [c2, dispatch/phases, dispatch/coordinator]
    expect: count(message-sent request=LeaveGroup) = 0

  - heading: {en: "New id, same place", ko: "ID는 새것, 자리는 그대로"}
    say:
      en: >-
        The new process got {member_id(c2)} as its member id. The coordinator put it in the old member's
        place, and handed it the stored assignment: {held(c2)}. The leader was never asked.
      ko: >-
        새 프로세스의 멤버 ID는 새로 받은 {member_id(c2)}입니다. 코디네이터는 이 ID를 이전 멤버의 자리에
        넣고, 저장해 둔 할당({held(c2)})을 그대로 내줬습니다. 리더에게는 묻지도 않았습니다.
    spot: [c2, c2/lane]
    expect: count(member-replaced group=dispatch) = 1 and count(assignment-computed) = 0

  - heading: {en: The riders on P2, ko: P2의 승객들}
    scene: main
    predict:
      en: >-
        Here are both restarts side by side. Some riders' requests go to P2, which c2 owns. In which group
        do they wait longer?
      ko: >-
        두 재시작을 나란히 놓았습니다. 어떤 승객의 호출은 c2가 맡은 P2로 들어갑니다. 이 승객들은 어느 그룹에서 더 오래
        기다릴까요?
    variants:
      - id: dynamic
        name: {en: Dynamic members, ko: 동적 멤버}
      - id: static
        name: {en: Static members, ko: 정적 멤버}
        with: {membership: static}
    do: {at: 5s, do: restart, consumer: c2, after: 30s}
    answers:
      - text: {en: In the dynamic group, ko: 동적 그룹}
        if: at(dynamic, longest_unread(rides-2)) > at(static, longest_unread(rides-2)) + 1s
        why:
          en: >-
            Its rebalances do pause everyone, but briefly. The first one also gives P2 to a member that is
            running.
          ko: 리밸런싱으로 모두 멈추기는 하지만 잠깐입니다. 게다가 첫 리밸런싱이 P2를 살아 있는 멤버에게 넘겨줍니다.
      - text: {en: In the static group, ko: 정적 그룹}
        right: true
        if: at(static, longest_unread(rides-2)) > at(dynamic, longest_unread(rides-2)) + 1s
        why:
          en: >-
            P2 lay unread for {at(static, longest_unread(rides-2))} there, against
            {at(dynamic, longest_unread(rides-2))} at most in the dynamic group.
          ko: >-
            P2를 아무도 읽지 않은 시간이 {at(static, longest_unread(rides-2))}입니다. 동적
            그룹에서는 길어야 {at(dynamic, longest_unread(rides-2))}입니다.
      - text: {en: Equally long in both, ko: 둘 다 똑같다}
        if: at(static, round(seconds(longest_unread(rides-2)))) = at(dynamic, round(seconds(longest_unread(rides-2))))
        why:
          en: c2 is away equally long, but only the dynamic group covers for it.
          ko: c2가 비운 시간은 같지만, 그 일을 대신해 주는 것은 동적 그룹뿐입니다.
    until: 50s
    takes: 8s
    then:
      en: >-
        That is the price: nobody reads a static member's partitions until it returns. The table's "Unread
        time" counts P3 as well.
      ko: >-
        이것이 대가입니다. 정적 멤버의 파티션은 그 멤버가 돌아올 때까지 아무도 읽지 않습니다. 표의 "읽지 않은 시간"은
        P3까지 더한 값입니다.

  - heading: {en: Stopped for good, ko: 돌아오지 않는다면}
    with: {membership: static}
    skip: 5s
    predict:
      en: >-
        The static group again, from the start. This time traffic is low, so you scale down: c3 stops
        cleanly and stays off. When do the others get its partitions?
      ko: >-
        정적 그룹을 처음부터 다시 실행합니다. 이번에는 호출이 적어 컨슈머를 줄입니다. c3가 정상 종료하고 돌아오지
        않습니다. 그 파티션은 언제 다른 멤버에게 넘어갈까요?
    panel: ownership
    spot: c3
    do: {do: stop, consumer: c3}
    answers:
      - text: {en: When its session times out, ko: 세션 타임아웃이 지난 뒤}
        right: true
        if: count(member-removed reason=session-expired) = 1
        why:
          en: >-
            The outer ring had to run out, as after a kill. P4 and P5 lay unread for {longest_unread(rides-4)}.
          ko: >-
            강제 종료 때처럼 바깥쪽 링이 다 줄어야 했습니다. P4와 P5는 {longest_unread(rides-4)} 동안
            읽히지 않았습니다.
      - text: {en: "Within seconds, as it closed cleanly", ko: 정상 종료했으니 몇 초 안에}
        if: now - before(now) < 10s
        why:
          en: >-
            That holds for a dynamic member. This one said no goodbye, so the coordinator saw only silence.
          ko: 동적 멤버라면 그렇습니다. 정적 멤버는 탈퇴를 알리지 않으므로 코디네이터에게는 침묵으로만 보입니다.
      - text: {en: "Never, as they are reserved", ko: 맡아 둔 자리라 넘어가지 않는다}
        if: owner(rides-4) = 'c3'
        why:
          en: The reservation is the session itself, and only heartbeats keep it alive.
          ko: 자리를 맡아 두는 것은 세션이고, 세션은 하트비트가 와야 유지됩니다.
    until: [{event: group-state-changed group=dispatch to=Stable}, 500ms]
    takes: 8s
    spot-then: panel

  - heading: {en: Size the session, ko: 세션 길이 정하기}
    scene: slow-start
    with: {membership: static}
    fix:
      en: >-
        The new release takes
        {after(last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped))} to start. c2
        restarts with it, and later c3 crashes for good. Choose a session timeout that suits both.
      ko: >-
        새 버전은 뜨는 데 {after(last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped))} 걸립니다.
        c2가 이 버전으로 재시작하고, 나중에 c3가 죽어서 돌아오지 않습니다. 두 경우에 모두 맞는 세션 타임아웃을 골라
        보세요.
    panel: ownership
    change: [session.timeout.ms]
    until: 190s
    takes: 8s
    needs:
      - text: {en: c2's restart causes no rebalance, ko: c2 재시작에 리밸런싱이 없음}
        if: count(member-removed consumer=c2) = 0
      - text:
          en: No partition is unread for over {after(last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped)) * 1.5}
          ko: >-
            {after(last(process-started consumer=c2) - last(process-ended consumer=c2 status=stopped)) * 1.5} 넘게 방치된
            파티션이 없음
        if: longest_unread <= 90s
        show: longest_unread
    hints:
      - en: >-
          The session has to outlast the restart. It runs from the last heartbeat, so leave a margin. The
          value is in milliseconds.
        ko: 세션이 재시작보다 길어야 합니다. 마지막 하트비트부터 재므로 여유를 두세요. 단위는 밀리초입니다.
    solution: {session.timeout.ms: 75000}
    cheats: [{session.timeout.ms: 300000}, {session.timeout.ms: 60000}, {session.timeout.ms: 10000}]
    then:
      en: >-
        {config(session.timeout.ms)} covers the restart. The same timer left the crashed member's partitions
        unread for {longest_unread(rides-4)}.
      ko: >-
        {config(session.timeout.ms)} 세션으로 재시작을 버텼습니다. 같은 타이머 때문에 죽은 멤버의
        파티션은 {longest_unread(rides-4)} 동안 읽히지 않았습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `group.instance.id` must survive a deploy. On Kubernetes, each copy of your application is a **pod**. Pods keep their names in a StatefulSet, but not in a Deployment.
        - Set `session.timeout.ms` a little above your slowest restart.
        - When a consumer goes for good, pass `LEAVE_GROUP` in the `CloseOptions` of Java's `close()`. Even a static member then leaves at once.
        - If it is gone already, `Admin`'s `removeMembersFromConsumerGroup` frees the partitions at once.
      ko: |-
        - `group.instance.id`는 배포 뒤에도 같아야 합니다. Kubernetes에서는 실행 중인 애플리케이션 하나하나를 **파드**라고 합니다. 파드 이름은 StatefulSet에서는 그대로지만 Deployment에서는 바뀝니다.
        - `session.timeout.ms`는 가장 느린 재시작보다 조금 길게 잡으세요.
        - 컨슈머를 영영 내릴 때는 Java `close()`의 `CloseOptions`에 `LEAVE_GROUP`을 넘기세요. 정적 멤버도 바로 탈퇴합니다.
        - 이미 사라진 컨슈머라면 `Admin`의 `removeMembersFromConsumerGroup`으로 파티션을 바로 넘길 수 있습니다.
    proofs:
      - of: leaves at once
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.instance.id: '${name}'}
              app: {on-close: leave-group}
              consumers: 2
          timeline:
            - {at: 10s, do: stop, consumer: c2}
        until: 20s
        expect:
          - members = 1 and unread_partitions = 0
      - of: frees the partitions at once
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.instance.id: '${name}'}
              consumers: 2
          timeline:
            - {at: 10s, do: stop, consumer: c2}
            - {at: 12s, do: remove-member, group: g, instance: c2}
        until: 20s
        expect:
          - members = 1 and unread_partitions = 0
