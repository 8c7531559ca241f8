version: 2
id: missing-first-records
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 12
level: hard
builds-on: [where-a-group-starts, consumer-protocol]
title: {en: No welcome for some, ko: 오지 않은 환영 메일}
summary:
  en: For a few minutes, half of the new users got no mail. Then it healed.
  ko: 몇 분 동안 신규 가입자 절반이 메일을 받지 못하더니 저절로 정상이 됐습니다.
points:
  - en: A new partition has no commit, so `latest` skips what was written to it before the group found it.
    ko: 새 파티션에는 커밋이 없어서, `latest`는 그룹이 그 파티션을 알기 전에 쌓인 레코드를 건너뜁니다.
  - en: Set `auto.offset.reset=earliest` before you add partitions to a topic.
    ko: 토픽의 파티션을 늘리기 전에 `auto.offset.reset=earliest`로 바꾸세요.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  metadata.max.age.ms: {start: 300000, choices: [30000, 60000, 300000]}
  auto.offset.reset: {start: latest, choices: [earliest, latest, none]}
  group.protocol: {start: classic, choices: [classic, consumer]}
  commit: {start: auto, choices: [auto, sync], label: {en: Commit, ko: 커밋}}
  signups: {start: 4, draw: [2, 6], choices: [2, 4, 6]}
  # Whole minutes apart, so that refreshes and heartbeats fall alike in each.
  grows-at: {start: 31s, draw: [91s, 151s], choices: [31s, 91s, 151s]}
scenario:
  topics:
    - {name: signups, partitions: 2, records: [310, 305],
       labels: ["Ann: welcome ${offset}", "Bob: welcome ${offset}", "Cy: welcome ${offset}",
                "Dee: welcome ${offset}", "Eve: welcome ${offset}"]}
  producers:
    - {name: site, topic: signups, rate: $signups, metadata-max-age: 4s}
  groups:
    - id: welcome
      subscribe: [signups]
      config:
        client.id: "${name}"
        group.protocol: $group.protocol
        auto.offset.reset: $auto.offset.reset
        metadata.max.age.ms: $metadata.max.age.ms
      app: {processing: 10ms, commit: $commit}
      committed: {signups-0: 310, signups-1: 305}
      consumers:
        - {name: c1, assignment: [signups-0]}
        - {name: c2, assignment: [signups-1]}
  timeline:
    - {at: $grows-at, do: add-partitions, topic: signups, total: 4}
steps:
  - heading: {en: The morning handover, ko: 아침 인수인계}
    name: symptom
    say:
      en: >-
        “Quiet shift. Grew `signups` to {partitions} partitions for the launch, no alerts. One oddity:
        {skipped} new users never got their welcome mail. It stopped by itself, so I left it for you.”
      ko: >-
        “별일 없었습니다. 출시에 대비해 `signups` 파티션을 {partitions}개로 늘렸고 알림도 없었어요. 하나
        이상한 건 신규 가입자 {skipped}명이 환영 메일을 못 받았다는 겁니다. 저절로 괜찮아져서 일단 넘깁니다.”
    skip: 320s
    spot: signups
    # Sequence would name the reset.
    panel: ownership
    expect: skipped > 0 and pending < 5

  - heading: {en: "Whose mail is missing?", ko: 누구의 메일이 빠졌을까}
    diagnose:
      en: >-
        The Records tab lists the missing ranges. Drag the timeline back to the dot, where the topic grew,
        and on from there. Why were those signups passed over?
      ko: >-
        레코드 탭에 빠진 구간이 나옵니다. 타임라인을 토픽을 늘린 시점(점)으로 되돌린 뒤 천천히
        끌어 보세요. 그룹은 왜 이 레코드들을 건너뛰었을까요?
    panel: records
    answers:
      - text: {en: Growing the topic wiped the group's commits, ko: 토픽을 늘릴 때 그룹의 커밋이 지워졌다}
        if: skipped(signups-0) + skipped(signups-1) > 0
        why:
          en: P0 and P1 kept their commits throughout, and none of their records was skipped.
          ko: P0과 P1의 커밋은 내내 남아 있었고, 그쪽에서 건너뛴 레코드도 없습니다.
      - text: {en: Their partitions had never had a commit, ko: 그 파티션에는 아직 커밋이 없었다}
        right: true
        if: count(positions-set reset=true) = 2 and skipped = skipped(signups-2) + skipped(signups-3)
          and config(auto.offset.reset) = 'latest'
        why:
          en: >-
            P2 and P3 had no owner for
            {first(partitions-assigned partition=signups-3) - first(action-taken do=add-partitions)}, while they filled.
            They had no commit, so `latest` started c2 at their end.
          ko: >-
            P2와 P3에는 {first(partitions-assigned partition=signups-3) - first(action-taken do=add-partitions)} 동안 소유자 없이
            레코드가 쌓였습니다. 커밋이 없는 파티션이라 `latest`에 따라 그 뒤부터 읽었습니다.
      - text: {en: The rebalance dropped the batches in hand, ko: 리밸런싱 때 처리 중이던 배치를 버렸다}
        if: lost > 0
        why:
          en: >-
            Both pods committed what they had finished, and nothing counts as lost. These records were never
            in anyone's hand.
          ko: >-
            두 파드 모두 처리를 마치고 커밋했고 유실도 없습니다. 이 레코드들은 누구도 받아 간 적이 없습니다.
      - text: {en: They expired before anyone read them, ko: 읽기 전에 보존 기간이 끝났다}
        if: start > 0
        why:
          en: Nothing has been deleted. Every log still begins at offset {start}.
          ko: 삭제된 것은 없습니다. 로그는 모두 여전히 {start}번 오프셋부터 시작합니다.
    stage-then: records
    spot-then: [signups-2, signups-3, welcome/outcome]

  - heading: {en: "Why so late?", ko: 왜 그렇게 늦었을까}
    reveal: [captions]
    diagnose:
      en: >-
        The topic grew at {first(action-taken do=add-partitions)}. The group rebalanced only at
        {first(group-state-changed to=PreparingRebalance)}. Shift+← takes you to that rebalance. There, click “Why?”
        beside the caption. What was the group waiting for?
      ko: >-
        토픽은 {first(action-taken do=add-partitions)} 시점에 늘렸는데 리밸런싱은 {first(group-state-changed to=PreparingRebalance)}
        시점에야 일어났습니다. Shift+←로 그 리밸런싱에 가서 해설 옆의 ‘왜?’를 눌러 보세요. 무엇을 기다린 걸까요?
    panel: ownership
    answers:
      - text: {en: The leader's next look at the list of partitions, ko: 리더의 다음 파티션 목록 조회}
        right: true
        if: first(rejoin-needed) = first(rejoin-needed consumer=c1) and leader = 'c1'
          and round(first(rejoin-needed)) = config(metadata.max.age.ms)
        why:
          en: >-
            Nobody tells a classic group that a topic has grown. Its leader asks for the list of partitions, the
            **metadata**, every
            `metadata.max.age.ms`: {config(metadata.max.age.ms)}.
          ko: >-
            클래식 그룹에는 토픽이 늘었다고 아무도 알려 주지 않습니다. 리더가 `metadata.max.age.ms`, 곧
            {config(metadata.max.age.ms)}마다 파티션 목록이 담긴 **메타데이터**를 조회해야 압니다.
      - text: {en: The end of a member's poll interval, ko: 어느 멤버의 poll 간격 초과}
        if: count(poll-timed-out) > 0
        why:
          en: >-
            That limit is {config(max.poll.interval.ms)} too, but both pods polled all along, and neither
            left.
          ko: >-
            그 한도도 {config(max.poll.interval.ms)}이지만, 두 파드는 내내 poll했고 탈퇴하지도 않았습니다.
      - text: {en: A slow member's JoinGroup, ko: 느린 멤버의 JoinGroup}
        if: last_rebalance > 1m
        why:
          en: Once it began, the rebalance took only {last_rebalance}. The wait came before it.
          ko: 일단 시작된 리밸런싱은 {last_rebalance} 만에 끝났습니다. 기다림은 그 전에 있었습니다.
    stage-then: rebalance

  - heading: {en: Send the missing mail, ko: 빠진 메일 보내기}
    try:
      en: |-
        The signups are still in the log. Rewind P2 and P3 only, where a few repeats are acceptable. Only the Console can pick partitions. The command, on one line:
        `kafka-consumer-groups`
        `--group welcome`
        `--reset-offsets --execute`
        `--topic signups:2,3`
        `--to-earliest`
      ko: |-
        가입 레코드는 아직 로그에 있습니다. P2와 P3만 되감으세요. 그쪽은 몇 명이 두 번 받아도 괜찮습니다. 파티션은 콘솔에서만 고를 수 있습니다. 명령은 한 줄로 입력합니다.
        `kafka-consumer-groups`
        `--group welcome`
        `--reset-offsets --execute`
        `--topic signups:2,3`
        `--to-earliest`
    panel: console
    within: 10m
    stage: overview
    needs:
      - text: {en: No signup stays skipped, ko: 건너뛴 채로 남은 가입 레코드가 없음}
        if: skipped = 0
        show: skipped
      - text: {en: "The group runs, and has caught up", ko: 그룹이 실행 중이고 밀린 것이 없음}
        if: running > 0 and pending < 10
      - text: {en: Nothing is repeated on P0 or P1, ko: P0과 P1에 중복이 없음}
        if: duplicates(signups-0) + duplicates(signups-1) = 0
        show: duplicates(signups-0) + duplicates(signups-1)
    hints:
      - en: Offsets can be reset only while the group is Empty. Stop both pods first.
        ko: 오프셋은 그룹이 Empty일 때만 리셋할 수 있습니다. 먼저 두 파드를 종료하세요.
      - en: Wait until the coordinator shows Empty, run the command, and then start both pods.
        ko: 코디네이터가 Empty가 되면 명령을 실행하고, 그다음 두 파드를 시작하세요.
    solution:
      - {do: stop, consumer: c1}
      - {do: stop, consumer: c2}
      - {at: 2s, do: reset-offsets, group: welcome, to: earliest, topic: signups, partitions: [2, 3]}
      - {at: 3s, do: start, consumer: c1}
      - {at: 3s, do: start, consumer: c2}
    then:
      en: The missing mail is out, and {duplicates} users got theirs twice.
      ko: 빠졌던 메일을 보냈습니다. 두 번 받은 사람은 {duplicates}명입니다.
    stage-then: records

  - heading: {en: Make growing safe, ko: 안전하게 늘리기}
    fix:
      en: >-
        Replay the night with better settings. The topic grows at the same moment, and nobody is awake to
        restart a pod. The sooner the new partitions are read, the better.
      ko: >-
        더 나은 설정으로 그날 밤을 다시 돌려 봅니다. 토픽은 같은 순간에 늘어나고, 파드를 재시작해 줄 사람은
        없습니다. 새 파티션을 빨리 읽기 시작할수록 좋습니다.
    panel: ownership
    change: [metadata.max.age.ms, auto.offset.reset, group.protocol, commit]
    until: 6m
    needs:
      - text: {en: No signup is skipped, ko: 건너뛴 가입 레코드가 없음}
        if: skipped = 0
        show: skipped
      - text: {en: "Both pods run, and all partitions are read", ko: 두 파드가 실행 중이고 모든 파티션을 읽음}
        if: running = 2 and unread_partitions = 0 and pending < 10
        show: running
    par:
      label: {en: Wait until the new partitions have owners, ko: 새 파티션에 소유자가 생기기까지}
      measure: round(last(partitions-assigned partition=signups-2|signups-3) - first(action-taken do=add-partitions))
    hints:
      - en: Noticing sooner makes the hole smaller. What would close it?
        ko: 빨리 알아채면 구멍이 작아질 뿐입니다. 아예 막으려면 어떻게 해야 할까요?
      - en: "`earliest` does not replay P0 and P1, because they have commits."
        ko: "`earliest`로 바꿔도 P0과 P1은 커밋이 있어서 다시 읽지 않습니다."
      - en: >-
          Use `earliest`. Under KIP-848 the coordinator notices new partitions itself, by the next
          heartbeat.
        ko: "`earliest`를 쓰세요. KIP-848에서는 코디네이터가 다음 하트비트 때 새 파티션을 직접 알아챕니다."
    solution: {auto.offset.reset: earliest, group.protocol: consumer}
    cheats: [{metadata.max.age.ms: 30000}, {group.protocol: consumer}, {auto.offset.reset: none}, {commit: sync}]
    then:
      en: The new partitions were read from their first record, and nobody was left out.
      ko: 새 파티션을 첫 레코드부터 읽었고, 빠진 사람은 없습니다.

  - heading: {en: Your handover note, ko: 다음 근무자에게}
    say:
      en: |-
        `auto.offset.reset` is not only for new groups: it applies to every partition without a commit. The producer refreshes its metadata more often, so it found the new ones first, and `latest` skipped what it had written.
        With `earliest`, that mail is late instead of missing. Revisit: “Where a new group starts”.
      ko: |-
        `auto.offset.reset`은 새 그룹뿐 아니라 커밋이 없는 모든 파티션에 적용됩니다. 프로듀서가 메타데이터를 더 자주 갱신해 새 파티션을 먼저 알았고, `latest`는 그사이 쌓인 것을 건너뛰었습니다.
        `earliest`라면 메일이 늦을 뿐 빠지지는 않습니다. 복습: “새 그룹은 어디서 시작할까요?”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Switch running groups to `auto.offset.reset=earliest` before you add partitions.
        - Lag alerts are blind here: a partition without a commit has no lag. Alert when a topic has more partitions than the group has assigned.
      ko: |-
        - 파티션을 늘리기 전에 운영 중인 그룹을 `auto.offset.reset=earliest`로 바꾸세요.
        - 커밋이 없는 파티션에는 랙도 없어서 랙 알림은 울리지 않습니다. 토픽의 파티션이 그룹에 할당된 것보다 많으면 알림을 보내세요.
    proofs:
      - of: before you add partitions
        scenario:
          topics: [{name: t, partitions: 1}]
          producers: [{topic: t, rate: 1}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              consumers: 1
          timeline:
            - {at: 10s, do: add-partitions, topic: t, total: 2}
            - {at: 20s, do: produce, topic: t, partition: 1, count: 20}
        until: 7m
        expect:
          - skipped = 0 and lag(t-1) < 10 and processed(t-1) > 20
