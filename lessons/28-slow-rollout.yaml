version: 1
id: slow-rollout
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 챌린지}
minutes: 10
title: {en: Minutes of silence, ko: 몇 분간의 침묵}
summary:
  en: In each rollout the pods are healthy, and nothing is read for minutes.
  ko: 롤아웃 때마다 파드는 멀쩡한데 몇 분씩 아무것도 읽지 않습니다.
settings:
  identity:
    start: pod
    label: group.instance.id
    choices:
      pod: {group.instance.id: "search-${name}"}
      unset: {group.instance.id: null}
    labels:
      pod: {en: search- and the pod's name, ko: search- 뒤에 파드 이름}
      unset: {en: Not set, ko: 설정 안 함}
  session.timeout.ms: {start: 180000, choices: [6000, 30000, 45000, 180000, 600000]}
  max.poll.interval.ms: {start: 300000, choices: [30000, 300000, 600000]}
  heartbeat.interval.ms: {start: 3000, choices: [1000, 3000]}
  limit: {start: 40s, choices: [40s]}
scenario:
  topics:
    - {name: prices, partitions: 4}
  producers:
    - {name: shop, topic: prices, rate: 2}
  groups:
    - id: search
      subscribe: [prices]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
        max.poll.interval.ms: $max.poll.interval.ms
        heartbeat.interval.ms: $heartbeat.interval.ms
        $identity:
      app: {processing: 50ms}
      committed: {prices-0: 0, prices-1: 0, prices-2: 0, prices-3: 0}
      consumers:
        - {name: k7f, assignment: [prices-0, prices-1]}
        - {name: m2x, assignment: [prices-2, prices-3]}
  timeline:
    - {at: 10s, do: stop, consumer: k7f}
    - {at: 15s, do: add, group: search, consumer: q9d}
    - {at: 210s, do: stop, consumer: m2x}
    - {at: 215s, do: add, group: search, consumer: w4b}
    - {at: 410s, do: disconnect, consumer: q9d, from: coordinator}
    - {at: 425s, do: reconnect, consumer: q9d}
steps:
  - heading: {en: "A ticket, reopened", ko: 다시 열린 티켓}
    name: symptom
    say:
      en: |-
        “Search shows old prices after every release. Closed last time as: all pods healthy.”
        Today's rollout has replaced k7f with q9d. Both live pods pass their health checks. Yet {unread_partitions} partitions are unread, some for {longest_unread} now.
      ko: |-
        “릴리스만 하면 검색에 예전 가격이 나옵니다. 지난번 종료 사유: 모든 파드 정상.”
        오늘 롤아웃은 k7f를 q9d로 교체했습니다. 살아 있는 두 파드 모두 헬스 체크를 통과합니다. 그런데 파티션 {unread_partitions}개가 읽히지 않고, 길게는 {longest_unread}째입니다.
    skip: 130s
    spot: prices/lag
    expect: running = 2 and unread_partitions = partitions

  - heading: {en: "What is everyone awaiting?", ko: 다들 무엇을 기다릴까}
    diagnose:
      en: >-
        Click the coordinator, or run `kafka-consumer-groups --describe --group search --members` in the
        Console. Compare what Kafka believes with the pods that exist. What holds the group up?
      ko: >-
        코디네이터를 누르거나 콘솔에서 `kafka-consumer-groups --describe --group search --members`를 실행해
        보세요. Kafka가 아는 멤버와 실제 파드를 비교하세요. 무엇이 그룹을 붙잡고 있을까요?
    answers:
      - text: {en: The old pod still counts as a member, ko: 예전 파드가 아직 멤버로 남아 있다}
        right: true
        if: members = running + 1 and joined = running and count('k7f stopped') = 1
        why:
          en: >-
            There are {members} members and {running} pods. k7f is static, so it closed without a
            LeaveGroup. The rebalance waits for it until its session of {config(session.timeout.ms)} ends.
          ko: >-
            멤버는 {members}개, 파드는 {running}개입니다. k7f는 정적 멤버라 LeaveGroup 없이 종료했습니다.
            리밸런싱은 {config(session.timeout.ms)}짜리 세션이 끝날 때까지 k7f를 기다립니다.
      - text: {en: m2x is deep in a long batch, ko: m2x가 긴 배치를 처리하는 중이다}
        if: batch(m2x) > 0
        why:
          en: >-
            A busy member would hold things up like this. But m2x has nothing in hand, and its JoinGroup is
            parked at the coordinator.
          ko: >-
            바쁜 멤버가 있어도 이렇게 멈춥니다. 하지만 m2x는 처리 중인 레코드가 없고, JoinGroup도 이미
            코디네이터에 보류돼 있습니다.
      - text: {en: The new pod cannot reach the coordinator, ko: 새 파드가 코디네이터에 연결하지 못한다}
        if: count('admits q9d') = 0
        why:
          en: >-
            q9d was admitted {first('admits q9d') - first('q9d started')} after it started. It is waiting
            too.
          ko: >-
            q9d는 시작하고 {first('admits q9d') - first('q9d started')} 만에 그룹에 들어왔습니다. q9d도
            기다리는 쪽입니다.
      - text: {en: The leader has not sent its plan, ko: 리더가 할당안을 보내지 않고 있다}
        if: state = 'CompletingRebalance'
        why:
          en: The group has not got that far. It is in {state}, still collecting joins.
          ko: 아직 그 단계까지 가지 못했습니다. 그룹은 {state} 상태로 조인을 모으는 중입니다.

  - heading: {en: But it is static, ko: 정적 멤버인데 왜}
    diagnose:
      en: >-
        The team chose static membership so that a new pod would slip into the old one's place. Look at the
        config of both. Why did q9d not?
      ko: >-
        팀이 정적 멤버십을 고른 것은 새 파드가 예전 파드의 자리를 그대로 잇게 하려던 것입니다. 두 파드의
        설정을 보세요. q9d는 왜 그러지 못했을까요?
    answers:
      - text: {en: It came too late for the session, ko: 세션이 끝난 뒤에야 도착했다}
        if: first('q9d started') - first('k7f stopped') > config(session.timeout.ms)
        why:
          en: >-
            It started only {first('q9d started') - first('k7f stopped')} after k7f stopped, well within the
            session.
          ko: >-
            k7f가 종료되고 겨우 {first('q9d started') - first('k7f stopped')} 뒤에 시작했습니다. 세션은 한참
            남아 있었습니다.
      - text: {en: The release dropped the instance id, ko: 이번 릴리스에서 인스턴스 ID가 빠졌다}
        if: static_members < members
        why:
          en: All {static_members} members are static, q9d among them.
          ko: q9d를 포함해 멤버 {static_members}개 모두 정적 멤버입니다.
      - text: {en: It came under another instance id, ko: 다른 인스턴스 ID로 들어왔다}
        right: true
        if: static_members = 3 and count('replaces') = 0
        why:
          en: >-
            The id is built from the pod's name, and each new pod gets a random one. To Kafka, q9d is a
            stranger.
          ko: >-
            ID를 파드 이름으로 만드는데, 새 파드는 매번 무작위 이름을 받습니다. Kafka에게 q9d는 처음 보는
            멤버입니다.

  - heading: {en: Close the ticket for good, ko: 티켓을 영영 닫기}
    fix:
      en: >-
        This platform cannot keep pod names. The run replaces both pods, then cuts one off from the
        coordinator for some seconds, as this network sometimes does. That must not cost it its membership.
      ko: >-
        이 플랫폼에서는 파드 이름을 고정할 수 없습니다. 두 파드를 모두 교체한 뒤, 이 네트워크에서 가끔
        그렇듯 파드 하나와 코디네이터의 연결이 십여 초 끊깁니다. 그 정도로 그룹에서 제거되면 안 됩니다.
    change: [session.timeout.ms, heartbeat.interval.ms, max.poll.interval.ms, identity]
    until: 8m
    takes: 8s
    needs:
      - text:
          en: No partition is unread for {setting(limit)} on end
          ko: "{setting(limit)} 이상 읽히지 않은 파티션이 없음"
        if: longest_unread < setting(limit)
        show: longest_unread
      - text: {en: The network cut removes nobody, ko: 연결이 끊겨도 제거되는 파드가 없음}
        if: count('removes (q9d|w4b)') = 0
        show: count('removes (q9d|w4b)')
      - text: {en: A crash would be noticed within a minute, ko: 파드가 죽으면 일 분 안에 감지}
        if: config(session.timeout.ms) <= 1m
        show: config(session.timeout.ms)
    par:
      label: {en: Longest time unread, ko: 읽히지 않은 최장 시간}
      measure: longest_unread
    hints:
      - en: A shorter session shortens the wait. Is there a way not to wait at all?
        ko: 세션을 줄이면 기다림도 줄어듭니다. 아예 기다리지 않을 방법은 없을까요?
      - en: An id that never returns buys nothing. A dynamic member says goodbye when it closes.
        ko: 다시 돌아오지 않는 ID는 쓸모가 없습니다. 동적 멤버는 종료할 때 떠난다고 알립니다.
      - en: >-
          Unset the id, and bring the session under a minute. The others hear of a rebalance at their next
          heartbeat, so send those more often.
        ko: >-
          ID를 없애고 세션을 일 분 아래로 줄이세요. 남은 파드는 다음 하트비트에서 리밸런싱을 알게 되니,
          하트비트도 더 자주 보내세요.
    solution: {identity: unset, session.timeout.ms: 45000, heartbeat.interval.ms: 1000}
    cheats:
      - {session.timeout.ms: 6000}
      - {session.timeout.ms: 600000}
      - {heartbeat.interval.ms: 1000}
      - {max.poll.interval.ms: 30000}
      - {identity: unset}
    then:
      en: Both pods were replaced, and no price waited more than {longest_unread} for a reader.
      ko: 두 파드를 모두 교체하는 동안 파티션이 읽히지 않은 시간은 길어야 {longest_unread}입니다.

  - heading: {en: Resolution, ko: 처리 결과}
    say:
      en: |-
        Static membership keeps a seat for an id that will return. These ids never did, so each old pod blocked the group for a whole session.
        A dynamic member frees its seat as it closes. Revisit: “Static membership”.
      ko: |-
        정적 멤버십은 돌아올 ID를 위해 자리를 맡아 둡니다. 이 ID들은 돌아오지 않았고, 예전 파드마다 세션 내내 그룹을 막았습니다.
        동적 멤버는 종료하면서 자리를 비웁니다. 복습: “정적 멤버십”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set `group.instance.id` only where names survive: in a StatefulSet, not a Deployment.
        - Alert when a group has more members than running consumers, or stays in PreparingRebalance.
        - `Admin.removeMembersFromConsumerGroup` frees a dead id at once.
      ko: |-
        - `group.instance.id`는 이름이 유지되는 곳에서만 쓰세요. StatefulSet은 되고 Deployment는 안 됩니다.
        - 멤버가 실행 중인 컨슈머보다 많거나 PreparingRebalance가 길어지면 알림을 보내세요.
        - 죽은 ID는 `Admin.removeMembersFromConsumerGroup`으로 바로 제거할 수 있습니다.
