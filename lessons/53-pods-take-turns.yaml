version: 2
id: pods-take-turns
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 8
level: easy
builds-on: [static-membership, one-instance-id]
title: {en: Two pods take turns, ko: 번갈아 죽는 두 파드}
summary: {en: "Whenever one pod comes up, the other goes down.", ko: 한 파드가 뜨면 다른 파드가 죽습니다.}
points:
  - en: Two consumers with the same `group.instance.id` count as one member, so only one of them can run.
    ko: "`group.instance.id`가 같은 두 컨슈머는 한 멤버로 취급되므로 둘 중 하나만 동작할 수 있습니다."
  - en: Build the instance id from a name that differs between pods and survives a restart.
    ko: 인스턴스 ID는 파드마다 다르고 재시작해도 바뀌지 않는 이름으로 만드세요.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  group.instance.id:
    start: service
    help: {en: A consumer that has one is a static member., ko: 이 값이 있는 컨슈머는 정적 멤버가 됩니다.}
    choices:
      service: {group.instance.id: ledger}
      version: {group.instance.id: ledger-v2}
      pod: {group.instance.id: "ledger-${name}"}
      unset: {group.instance.id: null}
    labels:
      service: ledger
      version: ledger-v2
      pod: {en: ledger-(pod name), ko: ledger-(파드 이름)}
      unset: {en: Not set, ko: 설정 안 함}
  restart-after:
    start: 10s
    label: {en: Restart a dead pod after, ko: 죽은 파드 재시작 대기}
    choices: [1s, 10s, 60s, never]
  group.protocol: {start: classic, choices: [classic, consumer]}
  # Too much for one pod, and little enough for two.
  load:
    start: usual
    draw: [busy, rush]
    choices:
      usual: {rate: 4, processing: 300ms}
      busy: {rate: 6, processing: 200ms}
      rush: {rate: 10, processing: 120ms}
  second-pod: {start: 15s, draw: [5s, 25s], choices: [5s, 15s, 25s]}
scenario:
  topics:
    - {name: payments, partitions: 4}
  producers:
    - {name: till, topic: payments, rate: $load/rate}
  groups:
    - id: ledger
      subscribe: [payments]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 10, group.protocol: $group.protocol, $group.instance.id: }
      app: {processing: $load/processing, restart-after: $restart-after}
      committed: {payments-0: 0, payments-1: 0, payments-2: 0, payments-3: 0}
      consumers:
        - {name: c1, assignment: [payments-0, payments-1, payments-2, payments-3]}
        - {name: c2, start: $second-pod}
  timeline:
    - {at: 2m, do: restart, consumer: c1, after: 5s}
steps:
  - heading: {en: A page at night, ko: 새벽의 호출}
    name: symptom
    say:
      en: |-
        `PodCrashLooping: ledger`
        The ledger ran on one **pod** for a year. Tonight the load grew, and Kubernetes added c2. Both are up right now, but they have died {count(process-ended status=failed)} times, always in turn, and {duplicates} payments were booked twice.
      ko: |-
        `PodCrashLooping: ledger`
        원장 서비스는 일 년 내내 **파드** 하나로 돌았습니다. 오늘 밤 부하가 늘자 Kubernetes가 c2를 추가했습니다. 지금은 둘 다 떠 있지만 그동안 번갈아 {count(process-ended status=failed)}번 죽었고, 결제 {duplicates}건이 두 번 기록됐습니다.
    # Between two deaths, so that no card names the exception.
    skip: [78s, {event: positions-set consumer=c2 reset=false}, 200ms]
    spot: [c1, c2]
    # Sequence would say who takes whose place.
    panel: ownership
    expect: count(process-ended consumer=c1 status=failed) >= 2 and count(process-ended consumer=c2 status=failed) >= 2
      and running = 2

  - heading: {en: "Who kills them?", ko: 범인은 누구일까}
    stage-then: protocol
    diagnose:
      en: >-
        Press Play, and watch the next death. Then compare the two cards with the coordinator's
        members. Why do they die?
      ko: >-
        재생을 눌러 파드가 또 죽는 순간을 보세요. 그다음 두 카드를 코디네이터의 멤버 목록과
        비교하세요. 왜 죽는 걸까요?
    answers:
      - text: {en: A bad payment crashes whichever pod reads it, ko: 잘못된 결제 하나 때문에 읽는 파드마다 죽는다}
        if: count(record-failed) > 0
        why:
          en: >-
            Then the committed offset would stop at that record. All four keep moving, and no record has
            thrown.
          ko: >-
            그렇다면 커밋된 오프셋이 그 레코드에서 멈춰야 합니다. 네 파티션 모두 나아가고 있고, 예외를 던진
            레코드도 없습니다.
      - text: {en: The brokers cap this group at one member, ko: 브로커가 이 그룹의 멤버를 하나로 제한한다}
        if: errors has 'GroupMaxSizeReachedException'
        why:
          en: >-
            A full group turns the newcomer away. Here the newcomer always gets in, and the other one dies.
          ko: >-
            정원이 찬 그룹은 새로 온 쪽을 거절합니다. 여기서는 새 파드가 늘 들어오고 기존 파드가 죽습니다.
      - text: {en: Each rebalance takes too long for one pod, ko: 리밸런싱이 너무 길어 한 파드가 못 버틴다}
        if: rebalances > 0
        why:
          en: >-
            There has been no rebalance. The group is still in generation {generation}, which is odd after
            so many joins.
          ko: >-
            리밸런싱은 한 번도 없었습니다. 그렇게 여러 번 조인했는데도 아직 {generation}세대라는 점이
            수상합니다.
      - text: {en: The coordinator takes them for one member, ko: 코디네이터가 둘을 같은 멤버로 여긴다}
        right: true
        if: members = 1 and errors has 'FencedInstanceIdException' and config(group.instance.id, c1) = config(group.instance.id, c2)
        why:
          en: >-
            Both set `group.instance.id` to `{config(group.instance.id, c1)}`, so each join fences the other pod.
            Its **supervisor**, Kubernetes, restarts that pod, which then fences the first.
          ko: >-
            둘 다 `group.instance.id` 값이 `{config(group.instance.id, c1)}`입니다. 조인할 때마다 상대를
            밀어내고, 밀려난 파드는 펜싱됩니다. **슈퍼바이저**인 Kubernetes가 되살리면 이번에는 반대가 됩니다.
    spot-then: [c1, c2, ledger/coordinator]

  - heading: {en: End the duel, ko: 결투 끝내기}
    stage: overview
    reveal: [captions]
    fix:
      en: >-
        One pod cannot keep up with tonight's payments, so both must work. Pod names survive a restart. The
        run includes a routine restart of c1, which should disturb c2 as little as possible.
      ko: >-
        오늘 밤 결제량은 파드 하나로 감당할 수 없어서 둘 다 일해야 합니다. 파드 이름은 재시작해도
        그대로입니다. 도중에 c1의 정기 재시작이 한 번 있는데, c2를 되도록 방해하지 않아야 합니다.
    # To the next death, whose card names the cause.
    skip: [{event: process-ended consumer=c1 status=failed}, 1ms]
    change: [restart-after, group.protocol, group.instance.id]
    until: 3m
    takes: 8s
    needs:
      - text: {en: No pod dies, ko: 죽는 파드가 없음}
        if: count(process-ended status=failed) = 0
        show: count(process-ended status=failed)
      - text: {en: Both pods own partitions, ko: 두 파드 모두 파티션을 소유}
        if: members = 2 and running = 2 and idle = 0
        show: members
      - text: {en: No payment is booked twice, ko: 두 번 기록한 결제가 없음}
        if: duplicates = 0
        show: duplicates
    par:
      label: {en: Rebalances, ko: 리밸런싱 횟수}
      measure: rebalances
    hints:
      - en: The restart delay only changes how often a pod dies. What do the two pods share?
        ko: 재시작 대기 시간은 파드가 죽는 빈도만 바꿉니다. 두 파드가 함께 쓰는 것은 무엇인가요?
      - en: Without an instance id no pod is fenced, but each restart costs two rebalances.
        ko: 인스턴스 ID가 없으면 펜싱도 없지만, 재시작마다 리밸런싱이 두 번 일어납니다.
      - en: Build the id from something that differs between pods and survives a restart.
        ko: 파드마다 다르면서 재시작해도 변하지 않는 값으로 ID를 만드세요.
    solution: {group.instance.id: pod}
    cheats: [{group.instance.id: version}, {restart-after: never}, {restart-after: 60s}, {group.protocol: consumer}]
    then:
      en: The coordinator counts {members} members at last. c1 reads {held(c1)}, and c2 reads {held(c2)}.
      ko: >-
        드디어 코디네이터가 멤버를 {members}개로 봅니다. c1은 {held(c1)} 파티션을, c2는 {held(c2)} 파티션을
        읽습니다.

  - heading: {en: Before you go back to bed, ko: 다시 잠들기 전에}
    say:
      en: |-
        The id was a constant in a shared config file, harmless until there were two pods. To Kafka, the second pod looked like the first one restarting.
        With distinct ids, each is a member. Revisit: “Two consumers, one instance id”.
      ko: |-
        ID가 공용 설정 파일에 상수로 박혀 있었습니다. 파드가 하나일 때는 아무 탈이 없었습니다. Kafka 눈에는 두 번째 파드가 첫 파드의 재시작으로 보였습니다.
        ID가 서로 다르면 각자 멤버가 됩니다. 복습: “컨슈머는 둘, 인스턴스 ID는 하나”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Take `group.instance.id` from a StatefulSet's pod name, with a suffix for each consumer in the pod.
        - Alert on any `FencedInstanceIdException`.
        - Under KIP-848 the newcomer dies instead, with `UnreleasedInstanceIdException`.
      ko: |-
        - `group.instance.id`는 StatefulSet의 파드 이름으로 만들고, 파드 안의 컨슈머마다 접미사를 붙이세요.
        - `FencedInstanceIdException`은 한 번만 나도 알림을 보내세요.
        - KIP-848에서는 반대로 새로 온 쪽이 `UnreleasedInstanceIdException`으로 죽습니다.
    proofs:
      - of: the newcomer dies instead
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.protocol: consumer, group.instance.id: same}
              consumers: 1
          timeline:
            - {at: 10s, do: add, group: g, consumer: late}
        until: 30s
        expect:
          - errors(late) has 'UnreleasedInstanceIdException' and status(c1) = 'running'
