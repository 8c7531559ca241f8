version: 2
id: leaving-and-dying
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 8
level: medium
builds-on: [surviving-a-failure, sync-group]
title: {en: Leaving and dying, ko: 떠날 때와 죽을 때}
summary:
  en: How does the coordinator learn that a member is gone?
  ko: 코디네이터는 멤버가 사라진 것을 어떻게 알까요?
points:
  - en: A consumer that stops cleanly sends LeaveGroup, and the others take over within seconds.
    ko: 정상 종료하는 컨슈머는 LeaveGroup을 보내므로 다른 멤버가 몇 초 안에 이어받습니다.
  - en: A killed consumer stays a member until its session ends, even if you start it again.
    ko: 강제 종료된 컨슈머는 다시 띄우더라도 이전 세션이 끝날 때까지 멤버로 남습니다.
  - en: A shorter session notices a crash sooner, but may take a short outage for one.
    ko: 세션이 짧으면 죽은 것을 빨리 알지만, 잠깐 끊긴 것도 죽었다고 오판할 수 있습니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
settings:
  session.timeout.ms: {start: 45000, min: 6000, max: 60000}
  heartbeat.interval.ms: {start: 3000, min: 500, max: 5000}
  allowed: {start: 25s, min: 25s, max: 25s}
scenario:
  topics: &topics [{name: rides, partitions: 6, records: 20}]
  producers: &producers [{name: app, topic: rides, rate: 2}]
  groups: &groups
    - id: dispatch
      subscribe: [rides]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
        heartbeat.interval.ms: $heartbeat.interval.ms
      committed: {rides-0: 20, rides-1: 20, rides-2: 20, rides-3: 20, rides-4: 20, rides-5: 20}
      consumers:
        - {name: c1, assignment: [rides-0, rides-1]}
        - {name: c2, assignment: [rides-2, rides-3]}
        - {name: c3, assignment: [rides-4, rides-5]}
scenes:
  night:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 5s, do: disconnect, consumer: c2}
      - {at: 15s, do: reconnect, consumer: c2}
      - {at: 30s, do: kill, consumer: c3}
steps:
  - heading: {en: The outer ring, ko: 바깥쪽 링}
    reveal: [rings]
    stage: protocol
    watch:
      en: >-
        The coordinator cannot see a consumer's process, only its messages. So it runs a timer for each
        member, the **session timeout**, of {config(session.timeout.ms)}. The time left shows in the
        coordinator's list, and as the outer ring around c3. Watch both, and the heartbeat dots on the lane.
      ko: >-
        코디네이터는 컨슈머의 프로세스를 볼 수 없고 메시지만 받습니다. 그래서 멤버마다
        {config(session.timeout.ms)}짜리 타이머, **세션 타임아웃**을 잽니다. 남은 시간은 코디네이터
        카드와 c3의 바깥쪽 링에 나옵니다. 이 둘과 레인의 하트비트 점을 보세요.
    spot: [c3/rings, c3/lane, dispatch/coordinator]
    until: 9500ms
    takes: 8s
    then:
      en: The ring runs down a little, and each heartbeat fills it again.
      ko: 링은 조금 줄었다가 하트비트가 올 때마다 다시 찹니다.
    spot-then: [c3/rings, c3/lane, dispatch/coordinator]

  - heading: {en: Saying goodbye, ko: 인사하고 떠나기}
    watch:
      en: First, a clean stop, as in a deploy. The application on c3 calls `close()`.
      ko: 먼저 배포할 때와 같은 정상 종료입니다. c3의 애플리케이션이 `close()`를 호출합니다.
    spot: [c3, c3/lane]
    do: {do: stop, consumer: c3}
    until: [{event: message-sent request=LeaveGroup consumer=c3}, 1ms]
    then:
      en: >-
        c3 committed and revoked its partitions. Its last message, **LeaveGroup**, asks the coordinator to
        take it off the member list.
      ko: >-
        c3는 커밋하고 파티션을 반납했습니다. 마지막 메시지인 **LeaveGroup**은 멤버 명단에서 빼 달라는
        요청입니다.
    spot-then: [c3, c3/lane]
    expect: count(commit-started consumer=c3 purpose=auto-on-close) = 1
      and count(partitions-revoked consumer=c3 lost=false) = 1

  - heading: {en: "How long is the gap?", ko: "공백은 얼마나 될까요?"}
    name: left
    predict:
      en: Taxi rides keep arriving in P4 and P5. How long until c1 or c2 reads them?
      ko: P4와 P5에는 택시 호출이 계속 들어옵니다. c1이나 c2가 이를 읽기까지 얼마나 걸릴까요?
    spot: [rides-4, rides-5]
    answers:
      - text: {en: "Milliseconds, as the coordinator knows at once", ko: 코디네이터가 바로 아니까 몇 밀리초}
        if: longest_unread(rides-5) < 500ms
        why:
          en: It does know at once, but it cannot call c1 and c2. It has to wait until they ask.
          ko: 코디네이터는 바로 알지만 c1과 c2에 먼저 연락할 수 없습니다. 둘이 물어올 때까지 기다려야 합니다.
      - text: {en: "Seconds, until the others' next heartbeats", ko: 둘의 다음 하트비트까지 몇 초}
        right: true
        if: longest_unread(rides-5) >= 2s and longest_unread(rides-5) < config(heartbeat.interval.ms) + 100ms
        why:
          en: It took {longest_unread(rides-5)}. The rebalance finished as soon as both had heard of it.
          ko: >-
            {longest_unread(rides-5)} 걸렸습니다. 둘 다 소식을 듣자마자 리밸런싱이 끝났습니다.
      - text: {en: "Most of a minute, until c3's session ends", ko: c3의 세션이 끝날 때까지 수십 초}
        if: longest_unread(rides-5) > 30s
        why:
          en: The timer is for members that fall silent. LeaveGroup ended c3's session on the spot.
          ko: 타이머는 말없이 사라진 멤버를 위한 것입니다. c3의 세션은 LeaveGroup으로 그 자리에서 끝났습니다.
    until: [{event: group-state-changed group=dispatch to=Stable}, 500ms]
    takes: 6s

  - heading: {en: No goodbye, ko: 인사 없이 죽으면}
    scene: main
    skip: [3s, {routine: message-sent response=Heartbeat consumer=c3}, 100ms]
    predict:
      en: >-
        Again from the start, but now c3 is killed, as when it runs out of memory. Its connection drops, and
        it sends nothing. How do things stand {after(now) - now} later?
      ko: >-
        처음부터 다시 합니다. 이번에는 메모리가 바닥났을 때처럼 c3가 강제 종료됩니다. 연결이 끊기고 아무것도
        보내지 못합니다. {after(now) - now} 뒤에는 어떤 상태일까요?
    do: {do: kill, consumer: c3}
    answers:
      - text: {en: c1 and c2 have taken over its partitions, ko: c1과 c2가 파티션을 이어받았다}
        if: reader(rides-5) != none
        why:
          en: >-
            Many expect the others to carry on at once. But they never talk to c3, and the coordinator has
            told them nothing.
          ko: >-
            남은 멤버가 곧바로 이어받으리라 생각하기 쉽습니다. 하지만 둘은 c3와 통신하지 않고, 코디네이터도
            아무 말이 없었습니다.
      - text: {en: "c3 is off the list, and a rebalance is on", ko: c3는 명단에서 빠졌고 리밸런싱 중이다}
        if: members = 2 and state != 'Stable'
        why:
          en: >-
            Neither a dropped connection nor a few missed heartbeats removes a member. It might be a hiccup
            of the network.
          ko: >-
            연결이 끊기거나 하트비트를 몇 번 빠뜨려도 멤버는 제거되지 않습니다. 네트워크가 잠깐 끊긴 것일
            수도 있으니까요.
      - text: {en: "The group is Stable, with c3 as a member", ko: 그룹은 Stable이고 c3도 멤버다}
        right: true
        if: state = 'Stable' and members = 3 and owner(rides-5) = 'c3'
        why:
          en: The coordinator still counts {members} members. The dashed wires show what it believes.
          ko: >-
            코디네이터는 여전히 멤버를 {members}개로 셉니다. 점선은 코디네이터가 믿고 있는 소유
            관계입니다.
    until: 20s
    takes: 7s
    then:
      en: >-
        Nobody reads P4 and P5, where {pending(rides-4) + pending(rides-5)} rides wait. With no heartbeats,
        c3's ring keeps running down.
      ko: >-
        아무도 읽지 않는 P4와 P5에 택시 호출 {pending(rides-4) + pending(rides-5)}건이
        쌓였습니다. 하트비트가 끊긴 c3의 링은 계속 줄어듭니다.
    spot-then: [rides-4, rides-5, c3, dispatch/coordinator]

  - heading: {en: The ring runs out, ko: 링이 다 줄어들면}
    watch:
      en: >-
        When the session ends, the coordinator removes c3 and starts a rebalance. In the Ownership panel, a
        hatched bar is time in which nobody read.
      ko: >-
        세션이 끝나면 코디네이터는 c3를 제거하고 리밸런싱을 시작합니다. 소유권 패널의 빗금은 아무도 읽지 않은
        시간입니다.
    panel: ownership
    until: [{event: group-state-changed group=dispatch to=Stable}, 3s]
    takes: 8s
    then:
      en: >-
        The kill left P4 and P5 unread for {longest_unread(rides-5)}. The stop had cost
        {at(left, longest_unread(rides-5))}.
      ko: >-
        강제 종료로 P4와 P5는 {longest_unread(rides-5)} 동안 방치됐습니다. 정상 종료 때는
        {at(left, longest_unread(rides-5))}에 그쳤습니다.
    spot-then: panel
    expect: count(member-removed consumer=c3 reason=session-expired) = 1

  - heading: {en: A quick restart, ko: 곧바로 다시 띄우면}
    scene: main
    skip: [3s, {routine: message-sent response=Heartbeat consumer=c3}, 100ms]
    predict:
      en: >-
        The same kill, but c3 is started again after {after(last(process-started consumer=c3)) - now}. The new process
        gets a new member id, and sends JoinGroup. Who is reading {after(now) - now} after the kill?
      ko: >-
        똑같이 강제 종료하되 {after(last(process-started consumer=c3)) - now} 뒤에 c3를 다시 띄웁니다. 새 프로세스는 새 멤버
        ID를 받아 JoinGroup을 보냅니다. 강제 종료 {after(now) - now} 뒤에는 누가 읽고 있을까요?
    do:
      - {do: kill, consumer: c3}
      - {at: 5s, do: start, consumer: c3}
    answers:
      - text: {en: "All three, as before", ko: 전처럼 셋 모두}
        if: unread_partitions = 0
        why:
          en: >-
            The coordinator cannot tell that the new member replaces the old. It now counts {members}
            members.
          ko: >-
            코디네이터는 새 멤버가 이전 멤버를 대신한다는 것을 모릅니다. 지금 멤버를 {members}개로 세고
            있습니다.
      - text: {en: Only c1 and c2, ko: c1과 c2만}
        if: size(held(c1)) > 0 and size(held(c3)) = 0
        why:
          en: >-
            They were, until the newcomer started a rebalance. Then they revoked their partitions to rejoin.
          ko: >-
            새 멤버가 리밸런싱을 일으키기 전까지는 그랬습니다. 그 뒤 둘은 재조인하려고 파티션을 반납했습니다.
      - text: {en: Nobody at all, ko: 아무도 읽지 않는다}
        right: true
        if: most_held = 0 and members = 4 and joined = 3
        why:
          en: The roll call waits for every member, and one of them is the dead c3.
          ko: 인원 파악은 모든 멤버를 기다리는데, 그중 하나가 죽은 c3입니다.
    until: 20s
    takes: 8s
    then:
      en: >-
        The coordinator lists c3 twice, and the hollow one is the dead process. The whole group stands still
        until that old member's session ends.
      ko: >-
        코디네이터의 명단에 c3가 둘 있고, 속이 빈 쪽이 죽은 프로세스입니다. 이 이전 멤버의 세션이 끝날 때까지 그룹 전체가
        멈춰 있습니다.
    spot-then: dispatch

  - heading: {en: Notice sooner, ko: 더 빨리 알아채기}
    scene: night
    fix:
      en: >-
        Tonight c2 loses its network for {after(first(action-taken do=reconnect) - first(action-taken do=disconnect))},
        and later c3 is killed. Make the coordinator notice c3's death sooner, without taking c2 for dead. The values
        are in milliseconds.
      ko: >-
        오늘 밤 c2의 네트워크가
        {after(first(action-taken do=reconnect) - first(action-taken do=disconnect))} 동안
        끊기고, 그 뒤 c3가 강제 종료됩니다. 코디네이터가 c2를 죽었다고 오판하지 않으면서 c3의 죽음은 더 빨리
        알아채게 하세요. 단위는 밀리초입니다.
    panel: ownership
    change: [session.timeout.ms, heartbeat.interval.ms]
    until: 65s
    takes: 8s
    needs:
      - text: {en: c2 is never removed, ko: c2가 제거되지 않음}
        if: count(member-removed consumer=c2) = 0
      - text:
          en: c3's P5 is unread for at most {setting(allowed)}
          ko: c3의 P5 방치 시간 {setting(allowed)} 이하
        if: longest_unread(rides-5) <= setting(allowed) and reader(rides-5) != none
        show: longest_unread(rides-5)
    hints:
      - en: More heartbeats do not help to notice a death. Only the length of the silence counts.
        ko: 하트비트를 자주 보낸다고 죽음을 빨리 알아채지는 못합니다. 침묵이 얼마나 길었는지만 따집니다.
      - en: The session must outlast c2's outage, with a heartbeat interval to spare on each side.
        ko: 세션은 c2가 끊긴 시간에 앞뒤로 하트비트 간격만큼을 더한 것보다 길어야 합니다.
    solution: {session.timeout.ms: 20000}
    cheats: [{session.timeout.ms: 6000}, {heartbeat.interval.ms: 500}]
    then:
      en: >-
        A session of {config(session.timeout.ms)} rode out the outage, and cut the gap to
        {longest_unread(rides-5)}. To the coordinator, both failures look the same: silence.
      ko: >-
        {config(session.timeout.ms)} 세션으로 네트워크 장애를 넘기고 공백도 {longest_unread(rides-5)}까지
        줄였습니다. 코디네이터에게는 두 장애가 똑같은 침묵으로 보입니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - When the process is asked to stop (SIGTERM), interrupt `poll()` with `wakeup()`, and then call `close()`. Allow time for that before it is killed.
        - Keep `session.timeout.ms` above your longest network or garbage collection pause.
        - Keep `heartbeat.interval.ms` at a third of it or less.
        - Stable does not mean healthy. Alert on each partition's lag.
      ko: |-
        - 종료 요청(SIGTERM)을 받으면 `wakeup()`으로 `poll()`을 중단하고 `close()`를 호출하세요. 강제 종료되기 전에 그럴 시간을 줘야 합니다.
        - `session.timeout.ms`는 가장 긴 네트워크 단절이나 GC 멈춤보다 길게 잡으세요.
        - `heartbeat.interval.ms`는 그 삼분의 일 이하로 두세요.
        - Stable이라고 정상인 것은 아닙니다. 파티션별 랙에 알림을 거세요.
    proofs:
      - of: Stable does not mean healthy
        scenario:
          topics: [{name: t, partitions: 2}]
          producers: [{topic: t, rate: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 20s, do: kill, consumer: c2}
        until: 50s
        expect:
          - state = 'Stable' and lag > 20
