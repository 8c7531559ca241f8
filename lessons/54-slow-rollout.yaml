version: 2
id: slow-rollout
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: medium
builds-on: [leaving-and-dying, static-membership]
title: {en: Minutes of silence, ko: 몇 분간의 침묵}
summary:
  en: In each rollout the pods are healthy, and nothing is read for minutes.
  ko: 롤아웃 때마다 파드는 멀쩡한데 몇 분씩 아무것도 읽지 않습니다.
points:
  - en: A static member does not leave the group when it closes, so the group waits until its session ends.
    ko: 정적 멤버는 종료해도 그룹을 탈퇴하지 않으므로, 그룹은 그 세션이 끝날 때까지 기다립니다.
  - en: Set `group.instance.id` only if the new pod comes back under the same id.
    ko: "`group.instance.id`는 새 파드가 같은 ID로 돌아올 때만 설정하세요."
  - en: A session should outlast a short network cut, and still end soon after a crash.
    ko: 세션은 잠깐의 연결 끊김은 견딜 만큼 길고, 죽은 파드는 금방 알아챌 만큼 짧아야 합니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  group.instance.id:
    start: pod
    help: {en: A consumer that has one is a static member., ko: 이 값이 있는 컨슈머는 정적 멤버가 됩니다.}
    choices:
      pod: {group.instance.id: "search-${name}"}
      unset: {group.instance.id: null}
    labels:
      pod: {en: search-(pod name), ko: search-(파드 이름)}
      unset: {en: Not set, ko: 설정 안 함}
  session.timeout.ms:
    start: 180000
    draw: [150000]
    choices: [6000, 15000, 30000, 45000, 90000, 150000, 180000, 600000]
  max.poll.interval.ms: {start: 300000, choices: [30000, 300000, 600000]}
  limit: {start: 40s, choices: [40s]}
  # How soon a crash must be noticed, with the end of the network cut and a session that lies between.
  notice:
    start: 1m
    draw: [20s, 2m]
    choices:
      1m: {reconnect: 425s, session: 45000, too-short: 15000, too-long: 90000}
      20s: {reconnect: 417s, session: 15000, too-short: 6000, too-long: 30000}
      2m: {reconnect: 460s, session: 90000, too-short: 45000, too-long: 150000}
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
        $group.instance.id:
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
    - {at: $notice/reconnect, do: reconnect, consumer: q9d}
steps:
  - heading: {en: "A ticket, reopened", ko: 다시 열린 티켓}
    name: symptom
    say:
      en: |-
        “Search shows old prices after every release. Last time this was closed as ‘all pods healthy’.”
        Today's rollout replaced k7f with q9d, then m2x with w4b. Each new **pod** was up in seconds, and all is well now. Yet partitions went unread for up to {longest_unread}.
      ko: |-
        “릴리스만 하면 검색에 예전 가격이 나옵니다. 지난번에는 ‘모든 파드 정상’으로 종결됐습니다.”
        오늘 롤아웃은 k7f를 q9d로, 이어서 m2x를 w4b로 교체했습니다. 새 **파드**는 몇 초 만에 떴고 지금은 모두 정상입니다. 그런데 파티션이 길게는 {longest_unread} 동안 읽히지 않았습니다.
    # After the rollout: during it, the coordinator's countdown names the cause.
    skip: 405s
    spot: timeline
    expect: running = 2 and members = 2 and unread_partitions = 0 and longest_unread > 2m

  - heading: {en: Two long waits, ko: 두 번의 긴 기다림}
    diagnose:
      en: >-
        The stripes on the timeline are rebalances. Drag the handle into the first, and compare the
        coordinator's members with the pods that run. What held the group up?
      ko: >-
        타임라인의 빗금은 리밸런싱입니다. 핸들을 첫 빗금 안으로 끌고, 코디네이터가 아는 멤버와 실행 중인
        파드를 비교하세요. 무엇이 그룹을 붙잡았을까요?
    answers:
      - text: {en: m2x was deep in a long batch, ko: m2x가 긴 배치를 처리하는 중이었다}
        if: first(partitions-revoked consumer=m2x lost=false) - first(process-started consumer=q9d) > 10s
        why:
          en: >-
            A busy member would hold things up like this. But m2x had nothing in hand, and the
            coordinator was already holding its JoinGroup.
          ko: >-
            바쁜 멤버가 있어도 이렇게 멈춥니다. 하지만 m2x는 처리 중인 레코드가 없었고, JoinGroup도 이미
            코디네이터에 보류돼 있었습니다.
      - text: {en: The old pod still counted as a member, ko: 예전 파드가 멤버로 남아 있었다}
        right: true
        if: count(member-removed consumer=k7f|m2x reason=session-expired) = 2
          and count(process-ended consumer=k7f status=stopped) = 1
        why:
          en: >-
            k7f was static, so its plain `close()` sent no LeaveGroup. The rebalance waited for it until its session
            of {config(session.timeout.ms)} ended. Then m2x did the same.
          ko: >-
            k7f는 정적 멤버라 옵션 없는 `close()`가 LeaveGroup을 보내지 않았습니다. 리밸런싱은 {config(session.timeout.ms)}짜리
            세션이 끝날 때까지 k7f를 기다렸습니다. m2x 때도 똑같았습니다.
      - text: {en: The new pod could not reach the coordinator, ko: 새 파드가 코디네이터에 연결하지 못했다}
        if: first(member-added consumer=q9d) - first(process-started consumer=q9d) > 10s
        why:
          en: >-
            q9d was admitted {first(member-added consumer=q9d) - first(process-started consumer=q9d)} after it started.
            It was waiting too.
          ko: >-
            q9d는 시작하고 {first(member-added consumer=q9d) - first(process-started consumer=q9d)} 만에 그룹에 들어왔습니다. q9d도
            기다리는 쪽이었습니다.
      - text: {en: The leader was slow to send its plan, ko: 리더가 할당안을 늦게 보냈다}
        if: first(partitions-assigned consumer=q9d) - first(group-state-changed to=CompletingRebalance) > 10s
        why:
          en: The group had not got that far. It spent those minutes in PreparingRebalance, collecting joins.
          ko: 그 단계까지 가지도 못했습니다. 그룹은 몇 분 내내 PreparingRebalance 상태로 조인을 모았습니다.
    stage-then: rebalance
    then:
      en: In the diagram, the whole wait lies in the Join phase.
      ko: 다이어그램을 보면 기다린 시간은 모두 조인 단계에 있습니다.

  - heading: {en: But it is static, ko: 정적 멤버인데 왜}
    reveal: [captions]
    diagnose:
      en: >-
        This is the first wait again. The team chose static membership so that q9d would slip into k7f's
        place. Click their cards, and compare their config, low in the inspector. Why did that not work?
      ko: >-
        첫 번째 기다림으로 돌아왔습니다. 팀은 q9d가 k7f의 자리를 그대로 잇게 하려고 정적 멤버십을 골랐습니다. 두
        카드를 눌러 인스펙터 아래쪽의 설정을 비교하세요. q9d는 왜 그러지 못했을까요?
    worksheet: false
    scene: main
    skip: 1m
    stage: overview
    answers:
      - text: {en: q9d came too late for the session, ko: 세션이 끝난 뒤에야 도착했다}
        if: first(process-started consumer=q9d) - first(process-ended consumer=k7f status=stopped) > config(session.timeout.ms)
        why:
          en: >-
            It started only {first(process-started consumer=q9d) - first(process-ended consumer=k7f status=stopped)}
            after k7f stopped, well within the session.
          ko: >-
            k7f가 종료되고 겨우 {first(process-started consumer=q9d) - first(process-ended consumer=k7f status=stopped)} 뒤에
            시작했습니다. 세션은 한참 남아 있었습니다.
      - text: {en: The release dropped the instance id, ko: 이번 릴리스에서 인스턴스 ID가 빠졌다}
        if: static_members < members
        why:
          en: The Static switch on q9d's card is on, so it has an instance id.
          ko: q9d 카드의 정적 스위치가 켜져 있으니 인스턴스 ID는 있습니다.
      - text: {en: q9d came under another instance id, ko: 다른 인스턴스 ID로 들어왔다}
        right: true
        if: static_members = members and count(member-replaced) = 0
        why:
          en: >-
            The id is built from the pod's name, and each new pod gets a random one. To Kafka, q9d is a
            stranger.
          ko: >-
            ID를 파드 이름으로 만드는데, 새 파드는 매번 무작위 이름을 받습니다. Kafka에게 q9d는 처음 보는
            멤버입니다.
    stage-then: protocol
    spot-then: [k7f, q9d, search/coordinator]

  - heading: {en: Close the ticket for good, ko: 티켓을 확실히 닫기}
    fix:
      en: >-
        Shorten the gaps. Pod names will keep changing, and the network will cut one pod off for
        {after(last(action-taken do=reconnect) - last(action-taken do=disconnect))}.
      ko: >-
        공백을 줄이세요. 파드 이름은 앞으로도 매번 바뀌고, 파드 하나의 연결이
        {after(last(action-taken do=reconnect) - last(action-taken do=disconnect))} 동안 끊깁니다.
    change: [session.timeout.ms, max.poll.interval.ms, group.instance.id]
    until: 8m
    takes: 8s
    needs:
      - text:
          en: Every unread gap is under {setting(limit)}
          ko: "{setting(limit)} 이상 읽히지 않은 파티션이 없음"
        if: longest_unread < setting(limit)
        show: longest_unread
      - text: {en: The network cut removes nobody, ko: 연결이 끊겨도 제거되는 파드가 없음}
        if: count(member-removed consumer=q9d|w4b) = 0
        show: count(member-removed consumer=q9d|w4b)
      - text:
          en: A crash would be noticed within {setting(notice)}
          ko: 파드가 죽으면 {setting(notice)} 안에 감지
        if: config(session.timeout.ms) <= setting(notice)
        show: config(session.timeout.ms)
    par:
      label: {en: Longest gap, ko: 가장 긴 공백}
      measure: longest_unread
    hints:
      - en: A shorter session shortens the wait. Is there a way not to wait at all?
        ko: 세션을 줄이면 기다림도 줄어듭니다. 아예 기다리지 않을 방법은 없을까요?
      - en: An id that never returns is of no use. A dynamic member leaves the group when it closes.
        ko: 다시 돌아오지 않는 ID는 쓸모가 없습니다. 동적 멤버는 종료할 때 떠난다고 알립니다.
      - en: Unset the id. Bring the session under {setting(notice)}, but keep it longer than the network cut.
        ko: ID를 없애세요. 세션은 {setting(notice)} 아래로 줄이되, 연결이 끊기는 시간보다는 길게 두세요.
    solution: {group.instance.id: unset, session.timeout.ms: $notice/session}
    cheats:
      - {session.timeout.ms: 6000}
      - {session.timeout.ms: 600000}
      - {max.poll.interval.ms: 30000}
      - {group.instance.id: unset}
      - {group.instance.id: unset, session.timeout.ms: 6000}
      - {group.instance.id: unset, session.timeout.ms: $notice/too-short}
      - {group.instance.id: unset, session.timeout.ms: $notice/too-long}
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
        - If an id will not return, have the Java consumer close with `LEAVE_GROUP` in its `CloseOptions`.
        - Alert when a group has more members than running consumers, or stays in PreparingRebalance.
        - `Admin.removeMembersFromConsumerGroup` frees a dead id at once.
      ko: |-
        - `group.instance.id`는 이름이 유지되는 곳에서만 쓰세요. StatefulSet은 되고 Deployment는 안 됩니다.
        - 다시 쓰지 않을 ID라면 Java 컨슈머를 닫을 때 `CloseOptions`에 `LEAVE_GROUP`을 넘기세요.
        - 멤버가 실행 중인 컨슈머보다 많거나 PreparingRebalance가 길어지면 알림을 보내세요.
        - 죽은 ID는 `Admin.removeMembersFromConsumerGroup`으로 바로 제거할 수 있습니다.
    proofs:
      - of: close with `LEAVE_GROUP`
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
      - of: frees a dead id at once
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.instance.id: '${name}'}
              consumers: 2
          timeline:
            - {at: 10s, do: kill, consumer: c2}
            - {at: 12s, do: remove-member, group: g, instance: c2}
        until: 20s
        expect:
          - members = 1 and unread_partitions = 0
