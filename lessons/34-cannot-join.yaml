version: 1
id: cannot-join
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 챌린지}
minutes: 10
title: {en: It worked in staging, ko: 스테이징에서는 됐는데}
summary:
  en: Each pod of the new release dies as it starts. The old ones run on.
  ko: 새 릴리스의 파드는 뜨자마자 죽고, 예전 파드는 잘 돕니다.
settings:
  first:
    start: cooperative
    label: {en: Assignors in the first deploy, ko: 첫 배포의 할당자}
    choices: &assignors
      range: range
      cooperative: cooperative-sticky
      range-first: [range, cooperative-sticky]
      cooperative-first: [cooperative-sticky, range]
    labels:
      cooperative: cooperative-sticky
      range-first: "range, cooperative-sticky"
      cooperative-first: "cooperative-sticky, range"
  pace:
    start: 20s
    label: {en: The first deploy restarts, ko: 첫 배포의 재시작 방식}
    choices: [20s, 1ms]
    labels: {20s: {en: One pod at a time, ko: 파드 하나씩}, 1ms: {en: All pods at once, ko: 모든 파드를 한꺼번에}}
  second:
    start: none
    label: {en: Assignors in a second deploy, ko: 두 번째 배포의 할당자}
    choices:
      none: []
      cooperative: {at: 2m, do: rolling-restart, group: fraud, every: 20s, after: 15s,
        config: {partition.assignment.strategy: cooperative-sticky}}
      range-first: {at: 2m, do: rolling-restart, group: fraud, every: 20s, after: 15s,
        config: {partition.assignment.strategy: [range, cooperative-sticky]}}
      cooperative-first: {at: 2m, do: rolling-restart, group: fraud, every: 20s, after: 15s,
        config: {partition.assignment.strategy: [cooperative-sticky, range]}}
    labels:
      none: {en: No second deploy, ko: 배포하지 않음}
      cooperative: cooperative-sticky
      range-first: "range, cooperative-sticky"
      cooperative-first: "cooperative-sticky, range"
  restart-after: {start: 15s, choices: [1s, 15s, never]}
scenario:
  topics:
    - {name: swipes, partitions: 6}
  producers:
    - {name: cards, topic: swipes, rate: 3}
  groups:
    - id: fraud
      subscribe: [swipes]
      config: {client.id: "${name}", auto.offset.reset: earliest, partition.assignment.strategy: range}
      app: {processing: 50ms, restart-after: $restart-after}
      committed: {swipes-0: 0, swipes-1: 0, swipes-2: 0, swipes-3: 0, swipes-4: 0, swipes-5: 0}
      consumers:
        - {name: c1, assignment: [swipes-0, swipes-1]}
        - {name: c2, assignment: [swipes-2, swipes-3]}
        - {name: c3, assignment: [swipes-4, swipes-5]}
  timeline:
    - {at: 10s, do: rolling-restart, group: fraud, every: $pace, after: 15s,
       config: {partition.assignment.strategy: $first}}
    - $second
steps:
  - heading: {en: In the release channel, ko: 배포 채널에서}
    name: symptom
    say:
      en: |-
        “It's a one-line config change, and it ran fine on staging's single pod.”
        In production, c1 and c2 have the new release, and have died {count(' failed')} times. c3 checks all {size(held(c3))} partitions of card payments alone, and its turn is next.
      ko: |-
        “설정 한 줄 바꾼 게 다예요. 파드 하나짜리 스테이징에서는 잘 돌았고요.”
        운영에서는 새 릴리스를 받은 c1과 c2가 벌써 {count(' failed')}번 죽었습니다. c3 혼자 카드 결제 파티션 {size(held(c3))}개를 검사하고 있는데, 다음 차례가 c3입니다.
    skip: 48s
    spot: fraud
    expect: members = 1 and running = 1

  - heading: {en: "Which line?", ko: 어느 한 줄일까}
    diagnose:
      en: >-
        Find c1's last JoinGroup in the Sequence diagram, and click it and its answer. Then compare c1's
        config with c3's. Why is the new release turned away?
      ko: >-
        시퀀스 다이어그램에서 c1의 마지막 JoinGroup을 찾아 요청과 응답을 눌러 보세요. 그다음 c1과 c3의
        설정을 비교하세요. 새 릴리스는 왜 거절당할까요?
    answers:
      - text:
          en: Its session timeout is outside the brokers' bounds
          ko: 세션 타임아웃이 브로커의 허용 범위를 벗어났다
        if: config(session.timeout.ms) < config(group.min.session.timeout.ms) or config(session.timeout.ms) > config(group.max.session.timeout.ms)
        why:
          en: >-
            That is fatal too, but would have failed on staging as well. Its session timeout is the default,
            {config(session.timeout.ms)}.
          ko: >-
            그것도 치명적이지만, 그랬다면 스테이징에서도 실패했을 것입니다. 세션 타임아웃은 기본값인
            {config(session.timeout.ms)} 그대로입니다.
      - text: {en: Its predecessor still holds its instance id, ko: 이전 파드가 인스턴스 ID를 아직 쥐고 있다}
        if: static_members > 0
        why:
          en: No member here is static, and each old process left the group as it closed.
          ko: 이 그룹에는 정적 멤버가 없고, 이전 프로세스는 종료하면서 모두 탈퇴했습니다.
      - text: {en: It shares no assignor with the group, ko: 그룹과 겹치는 할당자가 하나도 없다}
        right: true
        if: errors has 'InconsistentGroupProtocolException' and assignor = 'range' and config(partition.assignment.strategy) = 'cooperative-sticky'
        why:
          en: >-
            It lists only {config(partition.assignment.strategy)}, and c3 only {assignor}. A group needs one
            assignor that every member lists. A lone pod has nobody to disagree with.
          ko: >-
            새 파드의 목록에는 {config(partition.assignment.strategy)}, c3의 목록에는 {assignor}만 있습니다.
            그룹에는 모든 멤버가 지원하는 할당자가 하나는 있어야 합니다. 파드가 하나뿐이면 어긋날 상대가
            없습니다.
      - text: {en: It switched to the KIP-848 protocol, ko: KIP-848 프로토콜로 바뀌었다}
        if: config(group.protocol) = 'consumer'
        why:
          en: >-
            The error does say “protocol”. But the new pods send JoinGroup, which only the classic protocol
            has.
          ko: >-
            오류 이름에 protocol이 들어 있기는 합니다. 하지만 새 파드가 보내는 JoinGroup은 클래식
            프로토콜에만 있습니다.

  - heading: {en: Plan the release again, ko: 배포 계획 다시 세우기}
    fix:
      en: >-
        You have rolled back, and all pods list only range. The team still wants cooperative rebalancing.
        You may deploy twice. Payments go unchecked while a partition is unread, so keep that short.
      ko: >-
        롤백해서 모든 파드의 목록에 다시 range만 있습니다. 팀은 여전히 Cooperative 리밸런싱을 원합니다.
        배포는 두 번까지 할 수 있습니다. 파티션이 읽히지 않는 동안은 결제 검사도 멈추니 그 시간을 줄이세요.
    change: [first, pace, second, restart-after]
    until: 200s
    takes: 10s
    needs:
      - text: {en: No pod is turned away, ko: 거절당하는 파드가 없음}
        if: count(' failed') = 0
        show: count(' failed')
      - text: {en: All three end up rebalancing cooperatively, ko: 마지막에는 셋 모두 Cooperative로 동작}
        if: members = 3 and config(partition.assignment.strategy) = 'cooperative-sticky'
        show: config(partition.assignment.strategy)
    par:
      label: {en: "Unread time, summed over partitions", ko: 파티션별 읽히지 않은 시간의 합}
      measure: round(unread)
    hints:
      - en: Old and new pods overlap in a rolling deploy. Stopping them all avoids that, at a price.
        ko: 롤링 배포에서는 예전 파드와 새 파드가 함께 돕니다. 전부 끄면 피할 수 있지만 대가가 있습니다.
      - en: A pod can list two assignors. While range is one of them, it gets in, but it stays eager.
        ko: >-
          할당자는 둘을 함께 적을 수 있습니다. range가 목록에 있으면 그룹에는 들어가지만 여전히 Eager로
          동작합니다.
      - en: List both in the first deploy. Take range out in the second.
        ko: 첫 배포에서는 둘 다 적고, 두 번째 배포에서 range를 빼세요.
    solution: {first: cooperative-first, second: cooperative}
    cheats:
      - {first: range}
      - {first: cooperative-first}
      - {first: range, second: cooperative}
      - {restart-after: 1s}
    then:
      en: >-
        The group runs on {assignor}, and no pod was refused. The longest that a partition waited was
        {longest_unread}.
      ko: >-
        그룹이 {assignor} 할당자로 바뀌었고 거절당한 파드는 없습니다. 파티션이 가장 오래 기다린 시간은
        {longest_unread}입니다.

  - heading: {en: For the release notes, ko: 릴리스 노트에 남길 말}
    say:
      en: |-
        The new config was valid, but not beside the old one. A release that lists both assignors is the bridge: it can share a group with the one before and the one after.
        Revisit: “Range, round-robin, sticky” and “Cooperative rebalancing”.
      ko: |-
        새 설정 자체는 옳았지만 예전 설정과 함께 돌 수 없었습니다. 두 할당자를 모두 적은 릴리스가 다리가 됩니다. 앞뒤 어느 릴리스와도 한 그룹에 있을 수 있기 때문입니다.
        복습: “range, roundrobin, sticky”, “Cooperative 리밸런싱”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - The default `partition.assignment.strategy` already lists both, so from there one deploy is enough.
        - Halt a rollout on InconsistentGroupProtocolException, or when the member count keeps falling.
        - Rehearse with old and new pods in one group.
      ko: |-
        - `partition.assignment.strategy`의 기본값에는 이미 둘 다 들어 있어서, 기본값에서는 배포 한 번이면 됩니다.
        - InconsistentGroupProtocolException이 나거나 멤버 수가 계속 줄면 롤아웃을 멈추세요.
        - 예전 파드와 새 파드를 한 그룹에 섞어서 미리 시험하세요.
