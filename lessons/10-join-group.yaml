version: 2
id: join-group
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 8
level: medium
builds-on: [sharing-the-work, surviving-a-failure]
short-route: true
title: {en: "JoinGroup: who is here?", ko: "JoinGroup: 인원 파악"}
summary:
  en: How does the coordinator find out who is in the group?
  ko: 코디네이터는 그룹에 누가 있는지 어떻게 알까요?
points:
  - en: A rebalance begins with every member sending JoinGroup to the coordinator.
    ko: 리밸런싱은 모든 멤버가 코디네이터에 JoinGroup을 보내는 것으로 시작합니다.
  - en: The coordinator cannot call a member, so each hears of a rebalance at its next heartbeat.
    ko: 코디네이터는 먼저 연락할 수 없으므로, 멤버는 다음 하트비트 때 리밸런싱 소식을 듣습니다.
  - en: One consumer is named the leader, and only it gets the member list.
    ko: 컨슈머 하나가 리더가 되고, 리더만 멤버 명단을 받습니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
settings:
  group.initial.rebalance.delay.ms: {start: 3000, min: 0, max: 30000}
scenario:
  topics: [{name: parcels, partitions: 4}]
  producers: [{name: depot, topic: parcels, rate: 2}]
  groups:
    - id: shipping
      subscribe: [parcels]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      consumers: [{name: c1, start: 1s}]
scenes:
  running:
    seed: 1
    topics: [{name: parcels, partitions: 4, records: 20}]
    producers: [{name: depot, topic: parcels, rate: 2}]
    groups:
      - id: shipping
        subscribe: [parcels]
        config: {client.id: "${name}", auto.offset.reset: earliest}
        committed: {parcels-0: 20, parcels-1: 20, parcels-2: 20, parcels-3: 20}
        consumers:
          - {name: c1, assignment: [parcels-0, parcels-1]}
          - {name: c2, assignment: [parcels-2]}
          - {name: c3, assignment: [parcels-3]}
  morning:
    cluster: {config: {group.initial.rebalance.delay.ms: $group.initial.rebalance.delay.ms}}
    topics: [{name: parcels, partitions: 4}]
    producers: [{name: depot, topic: parcels, rate: 2}]
    groups:
      - id: shipping
        subscribe: [parcels]
        config: {client.id: "${name}", auto.offset.reset: earliest}
        consumers: [{name: c1}, {name: c2, start: 5s}, {name: c3, start: 10s}]
steps:
  - heading: {en: A rebalance has two halves, ko: 리밸런싱의 전반과 후반}
    stage: protocol
    say:
      en: |-
        A **rebalance** deals the partitions out among a group's members, in the numbered phases above the cards. First comes a roll call, in which each consumer sends **JoinGroup** to the **coordinator**, the Kafka server that keeps the member list. Then SyncGroup hands out the partitions.
        This lesson is the roll call. The group `shipping` has no members yet, so its state is **Empty**.
      ko: |-
        **리밸런싱**은 파티션을 그룹의 멤버들에게 나눠 주는 과정으로, 카드 위에 적힌 번호 순서대로 진행됩니다. 먼저 인원을 파악합니다. 컨슈머마다 멤버 명단을 관리하는 Kafka 서버인 **코디네이터**에 **JoinGroup**을 보냅니다. 이어서 SyncGroup으로 파티션을 나눕니다.
        이번 레슨은 인원 파악을 다룹니다. `shipping` 그룹은 아직 멤버가 없어 **Empty** 상태입니다.
    spot: [shipping/phases, shipping/coordinator]
    expect: state = 'Empty'

  - heading: {en: "First, a name", ko: 먼저 이름부터}
    skip: {event: message-arrived response=FindCoordinator consumer=c1}
    watch:
      en: >-
        c1 has found the coordinator, and sends its first JoinGroup. The request names the topics that c1
        wants to read, its **subscription**. Requests are solid and point right, and answers are hollow and
        point left.
      ko: >-
        c1이 코디네이터를 찾아 첫 JoinGroup을 보냅니다. 요청에는 c1이 읽으려는 토픽, 즉 **구독**이 담겨
        있습니다. 요청은 속이 차 있고 오른쪽을, 응답은 속이 비어 있고 왼쪽을 가리킵니다.
    spot: [c1, c1/lane]
    until: [{event: message-sent response=JoinGroup consumer=c1 error=MEMBER_ID_REQUIRED}, 1ms]
    then:
      en: >-
        The answer, MEMBER_ID_REQUIRED, looks like an error but is normal. It brings c1 a **member id**, the
        name by which the coordinator will know it.
      ko: >-
        MEMBER_ID_REQUIRED는 오류처럼 보이지만 정상적인 응답입니다. 코디네이터가 c1을 구별할 이름인
        **멤버 ID**가 담겨 있습니다.
    spot-then: [c1, c1/lane]

  - heading: {en: No answer yet, ko: 응답이 오지 않습니다}
    skip: 2ms
    watch:
      en: >-
        c1's id, {member_id(c1)}, is its `client.id` setting plus a random part. c1 sends JoinGroup again
        under that id, and is admitted. Watch the request, and the coordinator's state.
      ko: >-
        c1의 ID는 `client.id` 설정에 무작위 값을 붙인 {member_id(c1)}입니다. 이 ID로 JoinGroup을 다시 보내면
        코디네이터가 받아들입니다. 요청과 코디네이터의 상태를 지켜보세요.
    until: [{event: initial-delay-started}, 200ms]
    then:
      en: >-
        The group is in **PreparingRebalance**, and the coordinator holds the request, unanswered. A group that was
        Empty waits {config(group.initial.rebalance.delay.ms)} before it goes on: the **initial delay**.
      ko: >-
        그룹은 **PreparingRebalance** 상태가 되고 요청은 응답 없이 보류됩니다. 비어 있던 그룹은
        {config(group.initial.rebalance.delay.ms)} 동안 기다린 뒤에 진행합니다. 이것이 **초기 지연**입니다.
    expect: state = 'PreparingRebalance' and joined = 1

  - heading: {en: Two more arrive, ko: 둘이 더 옵니다}
    predict:
      en: >-
        While the countdown runs, c2 and c3 start and get their member ids. What does the coordinator do with
        their JoinGroup requests?
      ko: >-
        카운트다운 중에 c2와 c3도 시작해서 멤버 ID를 받습니다. 코디네이터는 이들의 JoinGroup을 어떻게 할까요?
    do:
      - {at: 1s, do: add, group: shipping, consumer: c2}
      - {at: 1s, do: add, group: shipping, consumer: c3}
    answers:
      - text: {en: Turns them away until c1 has its partitions, ko: c1이 파티션을 받을 때까지 돌려보낸다}
        if: members = 1
        why:
          en: >-
            Then c1 would get every partition, only to give them up in a second rebalance. The delay exists
            to avoid that.
          ko: >-
            그러면 c1이 파티션을 전부 받았다가 다음 리밸런싱에서 곧바로 내놓아야 합니다. 초기 지연은 그
            낭비를 막으려고 있습니다.
      - text: {en: "Holds them too, for one shared rebalance", ko: 함께 보류해 한 번에 리밸런싱한다}
        right: true
        if: joined = 3 and rebalances = 1 and state = 'PreparingRebalance'
        why:
          en: All {joined} requests now wait side by side.
          ko: 요청 {joined}개가 나란히 기다리고 있습니다.
      - text: {en: "Answers them at once, and ends the wait", ko: 바로 응답하고 대기를 끝낸다}
        if: state != 'PreparingRebalance'
        why:
          en: >-
            The coordinator is never told how many consumers to expect, so it cannot know that these are the
            last.
          ko: 코디네이터는 컨슈머가 몇 개 올지 모릅니다. 그래서 이들이 마지막인지도 알 수 없습니다.
    until: [{event: initial-delay-started}, 200ms]
    takes: 6s
    then:
      en: >-
        Because newcomers came, the countdown runs once more. If nobody new comes this time, the wait ends.
      ko: >-
        새 멤버가 왔으므로 카운트다운을 한 번 더 합니다. 그동안 아무도 새로 오지 않으면 대기가 끝납니다.
    spot-then: shipping

  - heading: {en: One answer is different, ko: 응답 하나는 다릅니다}
    watch:
      en: >-
        When the wait ends, all answers leave together. They name one member as the group's **leader**, here
        the first to join. It is a consumer, unlike a partition's leader. The others are **followers**.
      ko: >-
        대기가 끝나면 응답이 한꺼번에 나갑니다. 응답은 멤버 하나를 그룹의 **리더**로 지명하는데, 여기서는
        가장 먼저 조인한 멤버입니다. 파티션의 리더와 달리 컨슈머입니다. 나머지는 **팔로워**입니다.
    until: [{event: group-state-changed to=CompletingRebalance}, 1ms]
    then:
      en: >-
        Only the answer to the leader, {leader}, carries the list of members, with each one's subscription. The
        next lesson shows what the list is for.
      ko: >-
        리더인 {leader}에게 가는 응답에만 멤버 목록과 각자의 구독이 실려 있습니다. 이 목록의 쓰임은 다음 레슨에서
        봅니다.
    spot-then: [c1/lane, c2/lane, c3/lane]
    expect: leader = 'c1' and members = 3

  - heading: {en: Joining a running group, ko: 실행 중인 그룹에 조인하기}
    scene: running
    skip: 3s
    watch:
      en: >-
        Here is a new run, in which the group is already reading. c4 joins, and everyone must send JoinGroup
        again. But a coordinator can only answer, never call. So each member checks in every
        {config(heartbeat.interval.ms)} with a **heartbeat**, the dot on its lane.
      ko: >-
        그룹이 이미 읽고 있는 새 실행입니다. c4가 들어오면 모두가 JoinGroup을 다시 보내야 합니다. 그런데
        코디네이터는 응답만 할 뿐 먼저 연락하지 못합니다. 그래서 멤버는
        {config(heartbeat.interval.ms)}마다 **하트비트**를 보냅니다. 레인 위의 점입니다.
    do: {at: 100ms, do: add, group: shipping, consumer: c4}
    until: [{event: message-sent response=Heartbeat consumer=c2 error=REBALANCE_IN_PROGRESS}, 1ms]
    then:
      en: >-
        c2's heartbeat is answered with REBALANCE_IN_PROGRESS. The others will hear it at their own next
        heartbeats. Until they join again, the coordinator lists them with hollow dots.
      ko: >-
        c2의 하트비트에 REBALANCE_IN_PROGRESS라는 응답이 옵니다. 다른 멤버도 각자의 다음 하트비트에서
        듣게 됩니다. 아직 다시 조인하지 않은 멤버는 코디네이터의 명단에 속이 빈 점으로 나옵니다.
    spot-then: [c2, c2/lane, shipping/coordinator]
    expect: count(message-sent error=REBALANCE_IN_PROGRESS) = 1

  - heading: {en: "Who leads now?", ko: "이번 리더는 누구일까요?"}
    predict:
      en: >-
        The newcomer c4 sent its JoinGroup first. c2 will be the first to rejoin, and c1, the leader so far,
        the last. Who leads after this roll call?
      ko: >-
        JoinGroup은 새로 온 c4가 가장 먼저 보냈습니다. 기존 멤버 중에서는 c2가 가장 먼저, 지금까지 리더였던
        c1이 가장 늦게 재조인합니다. 이번에는 누가 리더가 될까요?
    answers:
      - text: {en: "c4, whose request came first", ko: 요청이 가장 먼저 온 c4}
        if: leader = 'c4'
        why:
          en: Being first counts only in an empty group, which has no leader yet.
          ko: 선착순은 리더가 아직 없는 빈 그룹에서만 통합니다.
      - text: {en: "c2, the first to rejoin", ko: 가장 먼저 재조인한 c2}
        if: leader = 'c2'
        why:
          en: >-
            Many articles describe a race to rejoin. There is none: c2 came back first, and is a follower.
          ko: 재조인 경쟁이 있다고 쓴 글이 많지만 그런 것은 없습니다. c2는 가장 먼저 돌아왔어도 팔로워입니다.
      - text: {en: "c1, the leader so far", ko: 지금까지 리더였던 c1}
        right: true
        if: leader = 'c1'
          and last(request-held request=JoinGroup consumer=c1) > last(request-held request=JoinGroup consumer=c3)
        why:
          en: A leader stays the leader for as long as it stays in the group.
          ko: 리더는 그룹에 남아 있는 한 계속 리더입니다.
    until: [{event: group-state-changed to=CompletingRebalance}, 1ms]
    takes: 7s
    then:
      en: >-
        There was no initial delay this time. The coordinator knew its {members} members, and answered as
        soon as the last had joined.
      ko: >-
        이번에는 초기 지연이 없었습니다. 코디네이터는 멤버 {members}개를 알고 있었고, 마지막 멤버가
        조인하자마자 응답했습니다.
    spot-then: [c1, c1/lane]
    expect: count(initial-delay-started) = 0 and now - last(request-held request=JoinGroup) < 5ms

  - heading: {en: A slow start, ko: 띄엄띄엄 시작할 때}
    scene: morning
    skip: 25s
    fix:
      en: >-
        Each morning the group starts from Empty, and its consumers come up
        {first(process-started consumer=c2) - first(process-started consumer=c1)} apart. Today that took {rebalances}
        rebalances. Set the initial delay, in milliseconds, so that one is enough and the wait stays short.
      ko: >-
        이 그룹은 아침마다 Empty에서 시작하고, 컨슈머가 {first(process-started consumer=c2) - first(process-started consumer=c1)} 간격으로
        뜹니다. 오늘은 리밸런싱이 {rebalances}번 일어났습니다. 너무 오래 기다리지 않고 한 번으로 끝나도록
        초기 지연을 밀리초 단위로 정해 보세요.
    worksheet: true
    change: [group.initial.rebalance.delay.ms]
    until: 25s
    takes: 8s
    needs:
      - text: {en: One rebalance in all, ko: 리밸런싱은 한 번만}
        if: rebalances = 1
        show: rebalances
      - text:
          en: Everyone reads within {after(now)}
          ko: >-
            {after(now)} 안에 모두 읽기 시작
        if: state = 'Stable' and members = 3 and idle = 0
    hints:
      - en: Each newcomer has to arrive before the countdown ends.
        ko: 카운트다운이 끝나기 전에 다음 컨슈머가 도착해야 합니다.
      - en: >-
          A countdown with a newcomer is followed by another, so the wait is a multiple of the delay. Go a little
          above the gap.
        ko: >-
          새 멤버가 오면 카운트다운을 한 번 더 하므로 전체 시간은 지연의 몇 배가 됩니다. 간격보다 조금만
          길게 잡으세요.
    solution: {group.initial.rebalance.delay.ms: 6000}
    cheats: [{group.initial.rebalance.delay.ms: 0}, {group.initial.rebalance.delay.ms: 30000}]
    then:
      en: One roll call caught them all. The price is that nobody read for the first {last_rebalance}.
      ko: 한 번에 모두 모았습니다. 그 대신 처음 {last_rebalance} 동안은 아무도 읽지 못했습니다.
    spot-then: [shipping/phases, timeline]

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `MEMBER_ID_REQUIRED` at start-up is normal, and so is `REBALANCE_IN_PROGRESS` during a deploy.
        - Put the host's name in `client.id`, so that a member id tells you where it runs.
        - `group.initial.rebalance.delay.ms` is set on Kafka's servers, the **brokers**, and not for each group. Use `0` in tests.
      ko: |-
        - 시작할 때의 `MEMBER_ID_REQUIRED`와 배포 중의 `REBALANCE_IN_PROGRESS`는 정상입니다.
        - `client.id`에 호스트 이름을 넣으면 멤버 ID만 보고도 어디서 도는지 알 수 있습니다.
        - `group.initial.rebalance.delay.ms`는 그룹별 설정이 아니라 Kafka 서버인 **브로커**의 설정입니다. 테스트에서는 `0`으로 두세요.
    proofs:
      - of: Use `0` in tests
        scenario:
          cluster: {config: {group.initial.rebalance.delay.ms: 0}}
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 1
        until: 1s
        expect:
          - state = 'Stable'
