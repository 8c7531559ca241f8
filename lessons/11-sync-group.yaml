version: 2
id: sync-group
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 8
level: medium
builds-on: [position-commit-end, join-group]
short-route: true
title: {en: "SyncGroup: who reads what?", ko: "SyncGroup: 파티션 나누기"}
summary:
  en: Who divides the partitions, and how does each member hear of its share?
  ko: 파티션은 누가 나누고, 각 멤버는 자기 몫을 어떻게 알까요?
points:
  - en: The leader decides who reads what, and the coordinator passes that on through SyncGroup.
    ko: 누가 무엇을 읽을지는 리더가 정하고, 코디네이터는 SyncGroup으로 전달합니다.
  - en: By default, members give up all their partitions before they join again.
    ko: 기본 설정에서 멤버는 파티션을 모두 반납한 뒤에 다시 조인합니다.
  - en: Each rebalance starts a new generation, and commits from an old one are refused.
    ko: 리밸런싱마다 새 세대가 시작되고, 이전 세대의 커밋은 거부됩니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
scenario:
  topics: [{name: clicks, partitions: 6, records: 30}]
  producers: [{name: site, topic: clicks, rate: 3}]
  groups:
    - id: stats
      subscribe: [clicks]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      committed: {clicks-0: 30, clicks-1: 30, clicks-2: 30, clicks-3: 30, clicks-4: 30, clicks-5: 30}
      consumers:
        - {name: c1, assignment: [clicks-0, clicks-1, clicks-2]}
        - {name: c2, assignment: [clicks-3, clicks-4, clicks-5]}
steps:
  - heading: {en: Before joining again, ko: 다시 조인하기 전에}
    skip: 4s
    stage: protocol
    watch:
      en: >-
        c3 joins c1 and c2 in counting clicks, and a roll call begins. This time, watch the wires: what does
        a member do before it sends JoinGroup?
      ko: >-
        c1과 c2가 클릭을 집계하는 그룹에 c3가 들어와 인원 파악이 시작됩니다. 이번에는 선을 보세요. 멤버는
        JoinGroup을 보내기 전에 무엇을 할까요?
    do: {do: add, group: stats, consumer: c3}
    # Any later, and the coordinator's card would answer the next question.
    until: [{event: message-sent request=JoinGroup consumer=c2}, 1ms]
    takes: 8s
    then:
      en: >-
        Each committed, and then **revoked** its partitions: it gave them up. Now no partition has an owner,
        and the last JoinGroup is on its way.
      ko: >-
        저마다 커밋한 뒤 파티션을 **반납**했습니다. 이제 소유자가 있는 파티션은 하나도 없고, 마지막
        JoinGroup이 가고 있습니다.
    expect: most_held = 0 and count(commit-started purpose=auto-before-join) = 2

  - heading: {en: Someone must decide, ko: 누군가는 정해야 합니다}
    predict:
      en: >-
        Once everyone has joined, the group is in **CompletingRebalance**. Then somebody has to work out the
        **assignment**, the plan of who reads which partition. Who?
      ko: >-
        모두 조인하면 그룹은 **CompletingRebalance** 상태가 됩니다. 그러면 누가 어느 파티션을 읽을지,
        즉 **할당**을 정해야 합니다. 누가 정할까요?
    expect: state = 'CompletingRebalance'
    answers:
      - text: {en: "The coordinator, on its broker", ko: 브로커에 있는 코디네이터}
        if: count(assignment-computed) = 0
        why:
          en: Its name suggests so, but it makes no plans. That is why it sent the member list to the leader.
          ko: >-
            이름만 보면 그럴 것 같지만 코디네이터는 할당안을 짜지 않습니다. 그래서 멤버 목록을 리더에게 보낸
            것입니다.
      - text: {en: "The leader, for everyone", ko: 리더가 모두의 몫을}
        right: true
        if: count(assignment-computed consumer=c1) = 1 and count(assignment-computed) = 1
        why:
          en: >-
            {leader} made the plan in its own process, from the list of members and subscriptions.
          ko: >-
            {leader} 컨슈머가 멤버와 구독 목록을 보고 자기 프로세스 안에서 할당안을 만들었습니다.
      - text: {en: "Each member, for itself", ko: 멤버마다 자기 몫을}
        if: count(assignment-computed) = 3
        why:
          en: A follower got no member list, so it cannot tell what its fair share would be.
          ko: 팔로워는 멤버 목록을 받지 못했으므로 자기 몫이 얼마인지 알 수 없습니다.
    # Any later, and the followers' captions would answer the next question.
    until: {event: message-sent request=SyncGroup consumer=c1}
    then:
      en: >-
        The member list came to {leader} in the JoinGroup answer, and the plan is about to go back.
      ko: >-
        멤버 목록은 JoinGroup 응답에 실려 {leader}에게 왔고, 이제 할당안이 출발합니다.
    spot-then: [c1, c1/lane]

  - heading: {en: Passing the plan on, ko: 할당안 전달}
    predict:
      en: >-
        Every member now sends **SyncGroup**. The leader's carries the plan, and the followers' are empty.
        How does c2 learn its share?
      ko: >-
        이제 모든 멤버가 **SyncGroup**을 보냅니다. 리더의 요청에는 할당안이 들어 있고 팔로워의 요청은 비어
        있습니다. c2는 자기 몫을 어떻게 알게 될까요?
    worksheet: false
    answers:
      - text: {en: The leader connects to c2 and tells it, ko: 리더가 c2에 직접 연결해 알려 준다}
        if: count(message-sent response=SyncGroup consumer=c2) = 0
        why:
          en: >-
            Members never talk to each other. No lane runs between two cards: everything passes through the
            coordinator.
          ko: 멤버끼리는 통신하지 않습니다. 카드 사이에는 레인이 없고, 모든 것이 코디네이터를 거칩니다.
      - text: {en: It hears at its next heartbeat, ko: 다음 하트비트의 응답으로 듣는다}
        if: count(message-sent response=SyncGroup consumer=c2) = 0 or now - before(now) > 1s
        why:
          en: A heartbeat's answer can say "join again", but here it carries no partitions.
          ko: 하트비트 응답은 다시 조인하라고 알릴 뿐, 여기서는 파티션을 싣지 않습니다.
      - text: {en: The coordinator answers its empty request, ko: 빈 요청에 코디네이터가 응답해 준다}
        right: true
        if: count(message-sent response=SyncGroup consumer=c2) = 1 and owner(clicks-2) = 'c2' and now - before(now) < 1s
        why:
          en: >-
            The coordinator stored the plan, and answers each member with only its own share.
          ko: 코디네이터는 할당안을 저장하고 멤버마다 자기 몫만 담아 응답합니다.
    until: [{event: message-sent response=SyncGroup consumer=c3}, 1ms]
    then:
      en: With the plan stored, the group is **Stable**.
      ko: 할당안이 저장되어 그룹은 **Stable** 상태가 됐습니다.
    spot-then: stats
    expect: state = 'Stable'

  - heading: {en: Back to work, ko: 다시 읽기 시작}
    watch:
      en: >-
        A share names partitions, but not where to start in them. So each member asks the coordinator for the
        committed offsets, with **OffsetFetch**.
      ko: >-
        할당에는 파티션만 있고 어디서부터 읽을지는 없습니다. 그래서 멤버마다 **OffsetFetch**로 코디네이터에게
        커밋된 오프셋을 묻습니다.
    until: [{event: message-sent response=OffsetFetch consumer=c3}, 1ms]
    then:
      en: >-
        c3 takes up {held(c3)} where c2 had committed before it let go, so no click is counted twice.
      ko: >-
        c3는 c2가 반납 전에 커밋한 곳부터 {held(c3)} 파티션을 이어 읽습니다. 그래서 두 번 집계되는 클릭은
        없습니다.
    spot-then: [c3, c3/lane, stats/coordinator]
    expect: duplicates = 0 and held(c3) has 'clicks-5' and held(c3) has 'clicks-4'

  - heading: {en: The whole exchange, ko: 전체 흐름}
    skip: [{event: positions-set consumer=c3 reset=false}, 1s]
    stage: rebalance
    say:
      en: >-
        Here is the whole rebalance, from top to bottom. The member list goes to the leader, the plan goes back,
        and each share comes out. Click a phase to go to that moment.
      ko: >-
        리밸런싱 전체를 위에서 아래로 그렸습니다. 멤버 목록이 리더에게 가고, 할당안이 돌아오고, 각자의 몫이 나갑니다.
        단계를 누르면 그 시점으로 이동합니다.
    expect: duplicates = 0

  - heading: {en: Ids and generations, ko: 멤버 ID와 세대}
    stage: protocol
    predict:
      en: >-
        Every heartbeat and commit carries the member id and the **generation**, which numbers the
        group's roll calls. Now c3 stops, and the group rebalances. What does c2 carry afterwards?
      ko: >-
        하트비트와 커밋에는 멤버 ID와 **세대**가 실립니다. 세대는 인원 파악에 붙이는 번호입니다.
        c3를 종료해 리밸런싱이 일어나면 c2의 두 값은 어떻게 될까요?
    spot: [c2/memberId, stats/coordinator]
    do: {do: stop, consumer: c3}
    answers:
      - text: {en: "The same id, and a new generation", ko: "ID는 그대로, 세대는 바뀐다"}
        right: true
        if: member_id(c2) = before(member_id(c2)) and epoch(c2) = before(generation) + 1
        why:
          en: c2 is still {member_id(c2)}, and generation {before(generation)} became {generation}.
          ko: c2는 여전히 {member_id(c2)}이고, {before(generation)}세대는 {generation}세대가 됐습니다.
      - text: {en: "A new id, and a new generation", ko: ID도 세대도 바뀐다}
        if: member_id(c2) != before(member_id(c2))
        why:
          en: >-
            It is often said that each rebalance hands out new ids. But c2 sent its id along with JoinGroup,
            and kept it.
          ko: >-
            리밸런싱마다 ID를 새로 발급한다고들 하지만, c2는 JoinGroup에 자기 ID를 실어 보냈고 그대로
            유지했습니다.
      - text: {en: "The same id, and the same generation", ko: ID도 세대도 그대로다}
        if: epoch(c2) = before(generation)
        why:
          en: >-
            c2 did not leave, but a generation belongs to the whole group. Each finished roll call adds one.
          ko: c2는 나간 적이 없지만 세대는 그룹 전체의 번호입니다. 인원 파악이 끝날 때마다 하나씩 올라갑니다.
    until: [{event: group-state-changed group=stats to=Stable}, 500ms]
    takes: 6s
    then:
      en: >-
        The coordinator refuses a commit from an old generation, so a member with an outdated plan cannot
        overwrite the new owner's progress.
      ko: >-
        코디네이터는 지난 세대의 커밋을 거부합니다. 그래서 옛 할당을 가진 멤버가 새 소유자의 진행 상황을
        덮어쓸 수 없습니다.
    spot-then: [c2/memberId, stats/coordinator]

  - heading: {en: The plan is late, ko: 할당안이 늦으면}
    predict:
      en: >-
        c3 starts again. Everyone joins, but the network holds up the leader's SyncGroup for several seconds.
        The followers' requests arrive on time. What do c2 and c3 read meanwhile?
      ko: >-
        c3가 다시 시작합니다. 모두 조인했는데 리더의 SyncGroup만 네트워크에서 몇 초 지연됩니다. 팔로워의
        요청은 제때 도착합니다. 그동안 c2와 c3는 무엇을 읽을까요?
    worksheet: false
    do:
      - {do: delay-message, consumer: c1, request: SyncGroup, by: 10s}
      - {do: start, consumer: c3}
    answers:
      - text: {en: What they had in the last generation, ko: 지난 세대에 맡았던 파티션}
        if: size(held(c2)) > 0 and held(c2) = before(held(c2))
        why:
          en: c2 revoked those before it joined. The plan may give them to somebody else.
          ko: c2는 조인하기 전에 그 파티션들을 반납했습니다. 할당안에서는 다른 멤버의 몫일 수도 있습니다.
      - text: {en: "Nothing, until the plan gets through", ko: 할당안이 올 때까지 아무것도 못 읽는다}
        right: true
        if: most_held = 0 and count(request-held request=SyncGroup) = 2 and state = 'CompletingRebalance'
        why:
          en: Their requests are held, and all {unread_partitions} partitions lie unread.
          ko: 둘의 요청은 보류됐고, 파티션 {unread_partitions}개가 모두 방치되어 있습니다.
      - text: {en: A share that the coordinator picks, ko: 코디네이터가 임시로 정해 준 파티션}
        if: size(held(c3)) > 0
        why:
          en: The coordinator has no plan of its own to fall back on. It only relays the leader's.
          ko: 코디네이터에게는 대신 쓸 할당안이 없습니다. 리더의 것을 전달할 뿐입니다.
    until: [{event: group-state-changed to=CompletingRebalance}, 2s]
    takes: 8s
    then:
      en: >-
        So PreparingRebalance waits for the JoinGroups, and CompletingRebalance waits for the leader's plan.
      ko: >-
        즉 PreparingRebalance는 JoinGroup을, CompletingRebalance는
        리더의 할당안을 기다립니다.
    spot-then: stats

  - heading: {en: Change the leader, ko: 리더 바꾸기}
    skip: [{event: group-state-changed group=stats to=Stable}, 1s]
    try:
      en: >-
        The plan got through. Now make another member the leader, and finish with c1 reading again.
        Keep an eye on c1's member id.
      ko: >-
        할당안이 도착했습니다. 이제 다른 멤버를 리더로 만들어 보세요. 마지막에는 c1도 다시 읽고 있어야 합니다.
        c1의 멤버 ID도 눈여겨보세요.
    spot: c1
    needs:
      - text: {en: Another member is the leader, ko: 다른 멤버가 리더}
        if: leader != 'c1' and leader != none
      - text: {en: "The group is Stable, and c1 reads", ko: 그룹이 Stable이고 c1이 읽는 중}
        if: state = 'Stable' and size(held(c1)) > 0 and epoch(c1) = generation
    hints:
      - en: Adding a consumer will not do it. A leader stays until it leaves the group.
        ko: 컨슈머를 추가해서는 안 바뀝니다. 리더는 그룹을 떠나야 바뀝니다.
      - en: >-
          Press Restart, the round arrow on c1's card. Two rebalances follow.
        ko: >-
          c1 카드의 둥근 화살표, 재시작 버튼을 누르세요. 리밸런싱이 두 번 이어집니다.
    solution: {do: restart, consumer: c1, after: 5s}
    then:
      en: >-
        {leader} wrote the plan of generation {generation}. c1 had to leave for that, and came back as a
        stranger: it was {before(member_id(c1))}, and is {member_id(c1)} now.
      ko: >-
        {generation}세대의 할당안은 {leader} 컨슈머가 만들었습니다. c1은 그룹을 떠났다가 새 멤버로
        돌아왔습니다. 전에는 {before(member_id(c1))}, 지금은 {member_id(c1)}입니다.
    spot-then: [c1, stats/coordinator]
    expect: member_id(c1) != before(member_id(c1))

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - The plan is printed in the leader's application log, not on the broker. Search for `Finished assignment for group`.
        - A generation that keeps rising means repeated rebalances. Alert on the consumer's `rebalance-rate-per-hour`.
        - This exchange is `group.protocol=classic`, the default. A later lesson shows its successor.
      ko: |-
        - 할당안은 브로커가 아니라 리더의 애플리케이션 로그에 남습니다. `Finished assignment for group`으로 검색하세요.
        - 세대가 계속 오르면 리밸런싱이 반복되는 것입니다. 컨슈머의 `rebalance-rate-per-hour` 지표에 알림을 거세요.
        - 여기서 본 흐름은 기본값인 `group.protocol=classic`입니다. 후속 프로토콜은 뒤의 레슨에서 다룹니다.
    proofs:
      - of: '`group.protocol=classic`, the default'
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
        until: 10s
        expect:
          - protocol = 'classic' and members = 2
