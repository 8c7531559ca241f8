version: 2
id: idle-consumers
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 8
level: easy
builds-on: [assignors, cooperative]
title: {en: Work for only two, ko: 일하는 건 둘뿐}
summary:
  en: There are more partitions than consumers, and most consumers do nothing.
  ko: 파티션이 컨슈머보다 많은데도 컨슈머 대부분이 놉니다.
points:
  - en: The range assignor divides each topic on its own, so many small topics all go to the same few consumers.
    ko: range 할당자는 토픽마다 따로 나누므로, 작은 토픽이 많으면 모두 같은 컨슈머 몇 개에 몰립니다.
  - en: The roundrobin, sticky and cooperative-sticky assignors share out the partitions of all topics together.
    ko: roundrobin, sticky, cooperative-sticky 할당자는 모든 토픽의 파티션을 한데 모아 나눕니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, coordinator, rings, static, protocol, panels, settings]
settings:
  partition.assignment.strategy:
    start: default
    choices:
      default: {partition.assignment.strategy: null}
      roundrobin: {partition.assignment.strategy: roundrobin}
      sticky: {partition.assignment.strategy: sticky}
      cooperative: {partition.assignment.strategy: cooperative-sticky}
    labels:
      default: {en: Kafka's default, ko: Kafka 기본값}
      cooperative: cooperative-sticky
  consumers: {start: 6, choices: [2, 6, 10], label: {en: Consumers, ko: 컨슈머 수}}
  max.poll.records: {start: 10, choices: [10, 500]}
  backlog: {start: 20, choices: [20]}
  # A topic's rate. A consumer keeps up with two partitions, but not with four.
  load:
    start: a
    draw: [b, c, d, e, f]
    choices:
      a: {rate: 2, processing: 400ms}
      b: {rate: 2, processing: 360ms}
      c: {rate: 3, processing: 280ms}
      d: {rate: 3, processing: 250ms}
      e: {rate: 4, processing: 200ms}
      f: {rate: 5, processing: 160ms}
scenario:
  topics:
    - {name: logins, partitions: 2}
    - {name: grants, partitions: 2}
    - {name: exports, partitions: 2}
    - {name: deletes, partitions: 2}
  producers:
    - {name: auth, topic: logins, rate: $load/rate}
    - {name: admin, topic: grants, rate: $load/rate}
    - {name: files, topic: exports, rate: $load/rate}
    - {name: trash, topic: deletes, rate: $load/rate}
  groups:
    - id: audit
      subscribe: [logins, grants, exports, deletes]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        $partition.assignment.strategy:
      app: {processing: $load/processing}
      consumers: $consumers
  timeline:
    - {at: 100s, do: restart, consumer: c1, after: 15s}
steps:
  - heading: {en: An odd dashboard, ko: 이상한 대시보드}
    name: symptom
    say:
      en: |-
        “On the audit service's CPU chart, two consumers work flat out and four do nothing.”
        Its {running} consumers read four topics, {partitions * 4} partitions in all: enough for everyone. Yet after {now}, {pending} events are waiting.
      ko: |-
        “감사 로그 서비스의 CPU 그래프를 보면 컨슈머 둘은 쉴 틈이 없고 넷은 놀고 있어요.”
        컨슈머 {running}개가 토픽 넷, 파티션 {partitions * 4}개를 읽으니 모두에게 돌아가고도 남습니다. 그런데 {now} 만에 이벤트 {pending}건이 밀렸습니다.
    skip: 90s
    spot: audit
    expect: idle = 4 and running = 6 and partitions(grants) + partitions(exports) + partitions(deletes) = 3 * partitions

  - heading: {en: Four flat lines, ko: 바닥에 붙은 선 넷}
    diagnose:
      en: >-
        Follow the wires from each topic, and look for a pattern. Click an idle consumer to inspect it. Why do
        four have nothing to do?
      ko: >-
        토픽마다 연결선을 따라가며 규칙을 찾아보세요. 노는 컨슈머를 눌러 인스펙터도 보세요. 왜
        넷은 할 일이 없을까요?
    answers:
      - text: {en: They started too late for the rebalance, ko: 너무 늦게 떠서 리밸런싱을 놓쳤다}
        if: count(join-accepted generation=1) < running
        why:
          en: >-
            All {members} joined generation {generation} together. A latecomer would have started a new
            rebalance anyway.
          ko: >-
            멤버 {members}개 모두 {generation}세대에 함께 조인했습니다. 늦게 왔더라도 새 리밸런싱이 시작됐을
            것입니다.
      - text: {en: Each topic is divided up on its own, ko: 파티션을 토픽마다 따로 나눈다}
        right: true
        if: assignor = 'range' and idle = running - partitions and size(held(c1)) = 4 and size(held(c2)) = 4
        why:
          en: >-
            The assignor is {assignor}. It deals out each topic's {partitions} partitions from the top of
            the same member list, so c1 and c2 get them every time.
          ko: >-
            할당자가 {assignor}입니다. 토픽마다 파티션 {partitions}개를 같은 멤버 목록의 맨 앞부터 나눠
            주니, 매번 c1과 c2가 받습니다.
      - text: {en: Their partitions get no traffic, ko: 맡은 파티션에 트래픽이 없다}
        if: idle = 0 or shortest_log = 0
        why:
          en: >-
            Skewed keys would draw the same dashboard. But all the logs grow alike, and these four have no
            wire at all.
          ko: >-
            키가 쏠려도 그래프는 이렇게 나옵니다. 하지만 로그는 모두 고르게 늘고 있고, 이 넷에는 연결선이 아예
            없습니다.
      - text: {en: They were thrown out for polling slowly, ko: poll이 늦어서 그룹에서 제거됐다}
        if: count(poll-timed-out) + count(member-removed) > 0
        why:
          en: Nobody has been removed. The coordinator counts {members} members, and the group is {state}.
          ko: 제거된 멤버는 없습니다. 코디네이터가 아는 멤버는 {members}개이고, 그룹은 {state} 상태입니다.
    stage-then: rebalance
    then:
      en: The diagram's Plan phase shows what the leader dealt to each member.
      ko: 다이어그램의 배분 단계에 리더가 멤버마다 나눠 준 몫이 나옵니다.

  - heading: {en: Work for everyone, ko: 모두에게 일 주기}
    reveal: [captions]
    fix:
      en: >-
        Other teams own the topics, so the partitions stay as they are. Share out the work. c1 restarts once
        during the run: the fewer partitions are given up for that, the better.
      ko: >-
        토픽은 다른 팀 소유라 파티션 수는 바꿀 수 없습니다. 일을 고루 나누세요. 도중에 c1이 한 번
        재시작하는데, 그때 반납하는 파티션이 적을수록 좋습니다.
    stage: overview
    change: [consumers, max.poll.records, partition.assignment.strategy]
    until: 3m
    needs:
      - text: {en: No consumer is idle, ko: 노는 컨슈머가 없음}
        if: idle = 0
        show: idle
      - text:
          en: At most {setting(backlog)} events wait after {after(now)}
          ko: "{after(now)} 뒤에 밀린 이벤트가 {setting(backlog)}건 이하"
        if: pending <= setting(backlog)
        show: pending
    par:
      label: {en: Partitions revoked, ko: 반납한 파티션 수}
      measure: revoked
    hints:
      - en: More consumers would only lengthen the list whose top two get everything.
        ko: 컨슈머를 늘려 봐야 목록만 길어질 뿐, 여전히 맨 앞의 둘이 다 가져갑니다.
      - en: Three of the assignors treat the partitions of all topics as one pile.
        ko: 할당자 가운데 셋은 모든 토픽의 파티션을 한데 모아 나눕니다.
      - en: >-
          Of those three, only the cooperative one lets members keep their partitions through a rebalance.
        ko: 그 셋 중에서 리밸런싱 중에도 파티션을 계속 쥐고 있게 하는 것은 Cooperative 방식뿐입니다.
    solution: {partition.assignment.strategy: cooperative}
    cheats: [{consumers: 10}, {consumers: 2}, {max.poll.records: 500}]
    then:
      en: With {assignor}, no consumer holds more than {most_held} partitions, and all {running} work.
      ko: >-
        {assignor} 할당자를 쓰니 한 컨슈머가 맡는 파티션은 많아야 {most_held}개이고, 컨슈머 {running}개 모두
        일합니다.

  - heading: {en: Reading the dashboard, ko: 대시보드 다시 읽기}
    say:
      en: |-
        Under range, the largest topic caps how many consumers work, whatever the total. That has a purpose: a consumer with P0 of every topic can match their records by key.
        The audit service has no need of that. Revisit: “Range, round-robin, sticky”.
      ko: |-
        range에서는 파티션 총수가 아니라 가장 큰 토픽이 일할 컨슈머 수를 정합니다. 의도된 동작입니다. 모든 토픽의 P0이 한 컨슈머에 모여야 같은 키의 레코드를 맞춰 볼 수 있기 때문입니다.
        감사 로그에는 그럴 일이 없습니다. 복습: “range, roundrobin, sticky”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Range is the default assignor. KIP-848 defaults to uniform, which balances across topics.
        - Alert when `assigned-partitions` stays at zero on a consumer while its group lags.
        - `--describe` hides idle members. Add `--members`.
      ko: |-
        - 기본 할당자는 range입니다. KIP-848의 기본값인 uniform은 토픽을 통틀어 고르게 나눕니다.
        - 그룹에 랙이 있는데 `assigned-partitions`가 계속 `0`인 컨슈머가 있으면 알림을 보내세요.
        - `--describe`에는 노는 멤버가 나오지 않습니다. `--members`를 붙이세요.
    proofs:
      - of: balances across topics
        scenario:
          topics: [{name: t, partitions: 1}, {name: u, partitions: 1}]
          groups:
            - id: g
              subscribe: [t, u]
              config: {group.protocol: consumer}
              consumers: 2
        until: 30s
        expect:
          - assignor = 'uniform' and idle = 0
