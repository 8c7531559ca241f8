version: 2
id: cannot-join
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: hard
builds-on: [assignors, cooperative]
title: {en: It worked in staging, ko: 스테이징에서는 됐는데}
summary:
  en: Each pod of the new release dies as it starts. The old ones run on.
  ko: 새 릴리스의 파드는 뜨자마자 죽고, 예전 파드는 잘 돕니다.
points:
  - en: A consumer can join a classic group only if it lists an assignor that every other member lists too.
    ko: 클래식 그룹에 들어가려면 다른 모든 멤버의 목록에도 있는 할당자를 하나는 적어야 합니다.
  - en: To change the assignor while the group runs, list both in one deploy and remove the old one in the next.
    ko: 그룹을 멈추지 않고 할당자를 바꾸려면 첫 배포에서 둘 다 적고, 다음 배포에서 예전 것을 빼세요.
# No captions until the cause is named, as they would tell it. No protocol switch, which shows the new setting.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, panels, settings]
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
  restart-after:
    start: 15s
    draw: [1s]
    label: {en: Restart a dead pod after, ko: 죽은 파드 재시작 대기}
    choices: [1s, 15s, never]
  topic:
    start: six
    draw: [three, nine]
    choices:
      three:
        partitions: 3
        committed: {swipes-0: 0, swipes-1: 0, swipes-2: 0}
        c1: [swipes-0]
        c2: [swipes-1]
        c3: [swipes-2]
      six:
        partitions: 6
        committed: {swipes-0: 0, swipes-1: 0, swipes-2: 0, swipes-3: 0, swipes-4: 0, swipes-5: 0}
        c1: [swipes-0, swipes-1]
        c2: [swipes-2, swipes-3]
        c3: [swipes-4, swipes-5]
      nine:
        partitions: 9
        committed: {swipes-0: 0, swipes-1: 0, swipes-2: 0, swipes-3: 0, swipes-4: 0, swipes-5: 0,
          swipes-6: 0, swipes-7: 0, swipes-8: 0}
        c1: [swipes-0, swipes-1, swipes-2]
        c2: [swipes-3, swipes-4, swipes-5]
        c3: [swipes-6, swipes-7, swipes-8]
scenario:
  topics:
    - {name: swipes, partitions: $topic/partitions}
  producers:
    - {name: cards, topic: swipes, rate: 3}
  groups:
    - id: fraud
      subscribe: [swipes]
      config: {client.id: "${name}", auto.offset.reset: earliest, partition.assignment.strategy: range}
      app: {processing: 50ms, restart-after: $restart-after}
      committed: $topic/committed
      consumers:
        - {name: c1, assignment: $topic/c1}
        - {name: c2, assignment: $topic/c2}
        - {name: c3, assignment: $topic/c3}
  timeline:
    - {at: 10s, do: rolling-restart, group: fraud, every: $pace, after: 15s,
       config: {partition.assignment.strategy: $first}}
    - $second
steps:
  - heading: {en: In the release channel, ko: 배포 채널에서}
    name: symptom
    say:
      en: |-
        “It's a one-line config change, and it ran fine in staging, our test system with a single **pod**.”
        In production, c1 and c2 have the new release, and have died {count(process-ended status=failed)} times. c3 alone checks all {size(held(c3))} partitions of card payments for fraud, and it is next to be replaced.
      ko: |-
        “설정 한 줄 바꾼 게 다예요. **파드** 하나짜리 테스트 환경인 스테이징에서는 잘 돌았고요.”
        운영에서는 새 릴리스를 받은 c1과 c2가 벌써 {count(process-ended status=failed)}번 죽었습니다. c3 혼자 카드 결제 파티션 {size(held(c3))}개를 검사하고 있는데, 다음 차례가 c3입니다.
    skip: 48s
    spot: fraud
    expect: members = 1 and running = 1

  - heading: {en: "Which line?", ko: 어느 한 줄일까}
    diagnose:
      en: >-
        The exception says that the new pods do not fit the group, but not how. Click the cards of c1 and c3,
        and scroll the inspector down to their config. What did the release change?
      ko: >-
        예외는 새 파드가 그룹과 맞지 않는다는 것만 알려 줍니다. c1과 c3의 카드를 눌러 인스펙터 아래쪽의 설정을 비교하세요.
        릴리스는 무엇을 바꿨을까요?
    inspect: c1/request
    answers:
      - text: {en: It put a new assignor ahead of the old one, ko: 기존 할당자 앞에 새 할당자를 추가했다}
        if: config(partition.assignment.strategy, c1) has 'range'
        why:
          en: >-
            The order of the list is only a preference, and locks nobody out. Count the entries in c1's list.
          ko: 목록의 순서는 선호도일 뿐이라 그 때문에 거절당하지는 않습니다. c1의 목록에 몇 개가 있는지 보세요.
      - text: {en: It chose an assignor that the brokers lack, ko: 브로커에 없는 할당자를 골랐다}
        if: errors has 'UnsupportedAssignorException'
        why:
          en: >-
            That would have failed on staging too. In a classic group the leader runs the assignor, so the
            brokers need none.
          ko: >-
            그랬다면 스테이징에서도 실패했을 것입니다. 클래식 그룹에서는 리더가 할당자를 실행하므로 브로커에는
            없어도 됩니다.
      - text: {en: It swapped the old assignor for a new one, ko: 기존 할당자를 새 할당자로 교체했다}
        right: true
        if: errors has 'InconsistentGroupProtocolException' and assignor = 'range' and config(partition.assignment.strategy) = 'cooperative-sticky'
        why:
          en: >-
            c1 lists only {config(partition.assignment.strategy)}, and c3 only {assignor}. A group needs one
            assignor that every member lists. Staging's lone pod had nobody to disagree with.
          ko: >-
            c1의 목록에는 {config(partition.assignment.strategy)}, c3의 목록에는 {assignor}만 있습니다.
            그룹에는 모든 멤버가 지원하는 할당자가 하나는 있어야 합니다. 스테이징은 파드가 하나라 어긋날
            상대가 없었습니다.
      - text: {en: It switched to the KIP-848 protocol, ko: KIP-848 프로토콜로 바꿨다}
        if: config(group.protocol) = 'consumer'
        why:
          en: >-
            The error does say “protocol”. But the new pods send JoinGroup, which only the classic protocol
            has.
          ko: >-
            오류 이름에 protocol이 들어 있기는 합니다. 하지만 새 파드가 보내는 JoinGroup은 클래식
            프로토콜에만 있습니다.
    then:
      en: The inspector shows c1's JoinGroup. Its assignors are under `protocols.name`.
      ko: 인스펙터에 c1의 JoinGroup이 열렸습니다. 할당자 목록은 `protocols.name`에 있습니다.

  - heading: {en: Plan the release again, ko: 배포 계획 다시 세우기}
    reveal: [captions]
    fix:
      en: >-
        Start over, with all pods on range. Get them to cooperative-sticky with little unread time.
      ko: >-
        모든 파드가 range인 상태에서 다시 시작합니다. 읽기를 되도록 멈추지 말고 cooperative-sticky로 옮기세요.
    change: [first, pace, second, restart-after]
    until: 200s
    takes: 10s
    needs:
      - text: {en: No pod is turned away, ko: 거절당하는 파드가 없음}
        if: count(process-ended status=failed) = 0
        show: count(process-ended status=failed)
      - text: {en: All three end up cooperative, ko: 끝나면 셋 모두 Cooperative}
        if: members = 3 and config(partition.assignment.strategy) = 'cooperative-sticky'
    par:
      label: {en: Total unread time, ko: 읽히지 않은 총 시간}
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
        No partition waited more than {longest_unread} for a reader.
      ko: >-
        파티션이 가장 오래 기다린 시간은 {longest_unread}입니다.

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
        - Java's default already lists both assignors, so from there one deploy is enough. The C client, librdkafka, cannot list both, so its group has to stop.
        - Since Kafka `4.0` you can roll to `group.protocol=consumer` instead, which needs no common assignor.
        - Halt a rollout on `InconsistentGroupProtocolException`, or when the member count keeps falling.
        - Rehearse with old and new pods in one group.
      ko: |-
        - Java의 기본 할당자 목록에는 이미 둘 다 들어 있어서, 거기서는 배포 한 번이면 됩니다. C 클라이언트인 librdkafka는 둘을 함께 적을 수 없어서 그룹을 멈춰야 합니다.
        - Kafka `4.0`부터는 대신 `group.protocol=consumer`로 롤링 전환할 수 있습니다. 공통 할당자가 필요 없습니다.
        - `InconsistentGroupProtocolException`이 나거나 멤버 수가 계속 줄면 롤아웃을 멈추세요.
        - 예전 파드와 새 파드를 한 그룹에 섞어서 미리 시험하세요.
    proofs:
      - of: from there one deploy is enough
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: rolling-restart, group: g, every: 15s, config: {partition.assignment.strategy: cooperative-sticky}}
        until: 60s
        expect:
          - assignor = 'cooperative-sticky' and members = 2 and size(errors) = 0
      - of: needs no common assignor
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {partition.assignment.strategy: range}
              consumers: 2
          timeline:
            - {at: 10s, do: switch-protocol, group: g, to: consumer, way: rolling}
        until: 60s
        expect:
          - protocol = 'consumer' and members = 2 and size(errors) = 0
