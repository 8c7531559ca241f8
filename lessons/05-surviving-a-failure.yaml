version: 2
id: surviving-a-failure
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 7
level: easy
builds-on: [sharing-the-work]
short-route: true
title: {en: Surviving a failure, ko: 장애에서 살아남기}
summary:
  en: What does a group gain from having several members?
  ko: 그룹에 멤버가 여럿이면 무엇이 좋을까요?
points:
  - en: While a consumer is down, its records wait in the log.
    ko: 컨슈머가 죽어 있는 동안 레코드는 로그에서 기다립니다.
  - en: Kafka notices a crash only when the member's session ends.
    ko: Kafka는 멤버의 세션이 끝나야 그 멤버가 죽은 것을 압니다.
  - en: A rebalance then gives its partitions to the members that are left.
    ko: 그러면 리밸런싱으로 남은 멤버들이 그 파티션을 이어받습니다.
shows: [groups, controls]
scenario:
  cluster: {config: {group.initial.rebalance.delay.ms: 100}}
  topics: [{name: rides, partitions: 4}]
  producers: [{name: app, topic: rides, rate: 1}]
  groups:
    - id: dispatch
      subscribe: [rides]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 30ms, commit: each-record}
      committed: {rides-0: 0, rides-1: 0, rides-2: 0, rides-3: 0}
      consumers: [{name: c1, assignment: [rides-0, rides-1, rides-2, rides-3]}]
scenes:
  four:
    topics: [{name: rides, partitions: 4}]
    producers: [{name: app, topic: rides, rate: 1}]
    groups:
      - id: dispatch
        subscribe: [rides]
        config: {client.id: "${name}", auto.offset.reset: earliest}
        app: {processing: 30ms, commit: each-record}
        committed: {rides-0: 0, rides-1: 0, rides-2: 0, rides-3: 0}
        consumers:
          - {name: c1, assignment: [rides-0]}
          - {name: c2, assignment: [rides-1]}
          - {name: c3, assignment: [rides-2]}
          - {name: c4, assignment: [rides-3]}
steps:
  - heading: {en: A group of one, ko: 멤버가 하나뿐인 그룹}
    say:
      en: >-
        Each record is a request for a taxi, and the group `dispatch` finds one. c1 reads all {partitions} partitions with time
        to spare. Why pay for more consumers?
      ko: >-
        레코드 하나는 택시 호출 한 건이고, `dispatch` 그룹이 배차합니다. c1 혼자 파티션 {partitions}개를
        읽고도 여유가 있습니다. 컨슈머를 더 둘 이유가 있을까요?
    skip: 8500ms
    spot: [rides, c1]
    expect: pending = 0

  - heading: {en: The machine fails, ko: 서버가 죽었습니다}
    predict:
      en: >-
        c1's machine is about to lose power. Its process will be gone without a word, as with the Kill button.
        What happens to the requests that come in the next {after(now) - now}?
      ko: >-
        c1이 돌던 서버의 전원이 나갑니다. Kill 버튼을 누른 것처럼 프로세스가 말없이 사라집니다. 앞으로
        {after(now) - now} 동안 들어오는 호출은 어떻게 될까요?
    spot: [rides, c1]
    do: {do: kill, consumer: c1}
    until: 1m
    takes: 7s
    answers:
      - text: {en: Kafka turns them away, ko: Kafka가 받아 주지 않는다}
        if: end = before(end)
        why:
          en: A direct call to a dead service would fail. The producer talks only to Kafka, and noticed nothing.
          ko: 죽은 서비스를 직접 호출했다면 실패했을 것입니다. 프로듀서는 Kafka만 상대하므로 아무것도 모릅니다.
      - text: {en: They pile up in the logs, ko: 로그에 쌓인다}
        right: true
        if: pending = end - before(end) and pending > 0
        why:
          en: "{pending} requests are waiting, and none is lost."
          ko: 호출 {pending}건이 기다리고 있고, 사라진 것은 없습니다.
      - text: {en: Kafka starts a new consumer, ko: Kafka가 새 컨슈머를 띄워 처리한다}
        if: running > 0
        why:
          en: Consumers are your programs, on your machines. Kafka cannot start one.
          ko: 컨슈머는 우리 서버에서 도는 우리 프로그램입니다. Kafka가 띄워 줄 수 없습니다.
    then:
      en: The data is safe, but nobody gets a taxi.
      ko: 데이터는 안전하지만 아무도 택시를 타지 못합니다.
    spot-then: [rides, c1, dispatch/totals]

  - heading: {en: You are on call, ko: 오늘은 내가 온콜}
    try:
      en: It is the middle of the night, and your phone rings. Get the taxis moving again.
      ko: 한밤중에 전화가 울립니다. 배차가 다시 돌아가게 해 보세요.
    spot: [rides, dispatch]
    needs:
      - text: {en: No request is waiting, ko: 기다리는 호출이 없음}
        if: pending = 0 and running > 0
        show: pending
    hints:
      - en: Click Start on c1's card, or add a consumer.
        ko: c1 카드의 시작 버튼을 누르거나 컨슈머를 추가하세요.
    solution: {do: start, consumer: c1}
    then:
      en: Taxis are moving again. Every partition stood still for as long as it took you to get there.
      ko: 택시가 다시 움직입니다. 하지만 사람이 손을 쓸 때까지 모든 파티션이 멈춰 있었습니다.

  - heading: {en: A group of four, ko: 멤버가 넷인 그룹}
    scene: four
    skip: 8500ms
    predict:
      en: >-
        The same requests, with a consumer for each partition. Now c2's machine loses power. How do things
        stand {after(now) - now} later?
      ko: >-
        같은 호출을 이번에는 파티션마다 컨슈머 하나가 맡습니다. c2가 돌던 서버의 전원이 나갑니다.
        {after(now) - now} 뒤에는 어떤 모습일까요?
    spot: [rides, c2]
    do: {do: kill, consumer: c2}
    until: 20s
    takes: 7s
    answers:
      - text: {en: Another consumer has taken over P1, ko: 다른 컨슈머가 P1을 넘겨받았다}
        if: reader(rides-1) != none
        why:
          en: It is often told that way. But a dead process cannot report its death, so nobody knows yet.
          ko: 흔히 그렇게 설명합니다. 하지만 죽은 프로세스는 죽었다고 알릴 수 없어서 아직 아무도 모릅니다.
      - text: {en: The whole group stands still, ko: 그룹 전체가 멈춰 있다}
        if: processed = before(processed)
        why:
          en: The others do not depend on c2. They have served {processed - before(processed)} requests since.
          ko: 나머지는 c2에 기대지 않습니다. 그사이 호출 {processed - before(processed)}건을 처리했습니다.
      - text: {en: "P1 waits, and the rest flow", ko: P1만 멈추고 나머지는 흐른다}
        right: true
        if: reader(rides-1) = none and pending = pending(rides-1) and pending > 0
        why:
          en: "{pending(rides-1)} requests wait in P1, and none anywhere else."
          ko: P1에만 호출 {pending(rides-1)}건이 밀려 있습니다.
    then:
      en: The dashed wire shows that Kafka still believes c2 to be the owner.
      ko: 점선은 Kafka가 아직 c2를 소유자로 알고 있다는 뜻입니다.
    spot-then: [rides-1, c2]
    expect: owner(rides-1) = 'c2'

  - heading: {en: Nobody has to wake up, ko: 아무도 깨지 않아도 됩니다}
    watch:
      en: Kafka gives a silent member {config(session.timeout.ms)} to speak up. That time is called its session, and c2's card counts it down. Watch the wires when it ends.
      ko: Kafka는 소식이 끊긴 멤버를 {config(session.timeout.ms)} 동안 기다립니다. 이 시간을 세션이라고 하며, 남은 시간은 c2 카드에 나옵니다. 이 시간이 다 되면 선이 어떻게 되는지 보세요.
    until: [{when: reader(rides-1) != none and pending = 0}]
    takes: 8s
    then:
      en: >-
        Kafka removed c2 from the group, and the other {members} shared out the partitions again. That is a
        **rebalance**. P1 now belongs to {reader(rides-1)}, which has caught up.
      ko: >-
        Kafka가 c2를 그룹에서 빼고, 남은 멤버 {members}개가 파티션을 다시 나눴습니다. 이것이
        **리밸런싱**입니다. P1은 {reader(rides-1)} 컨슈머가 맡아 밀린 호출을 다 처리했습니다.
    spot-then: [rides-1, c1]

  - heading: {en: One against four, ko: 하나일 때와 넷일 때}
    say:
      en: |-
        - Alone: all {partitions} partitions stopped, until a person came.
        - With four: one partition stopped, for {longest_unread(rides-1)}, and the group mended itself.
        Several members do not prevent an outage. They keep it small, and it ends without you.
      ko: |-
        - 하나일 때: 사람이 올 때까지 파티션 {partitions}개가 모두 멈췄습니다.
        - 넷일 때: 파티션 하나가 {longest_unread(rides-1)} 동안 멈췄고, 그룹이 스스로 복구했습니다.
        멤버가 여럿이어도 장애는 납니다. 다만 범위가 작고 저절로 끝납니다.
    spot: [rides-1, dispatch]
    expect: longest_unread(rides-0) < 4s and longest_unread(rides-2) < 4s and longest_unread(rides-3) < 4s

  - heading: {en: "How much can it take?", ko: "어디까지 버틸까요?"}
    try:
      en: Now you cause the trouble. Stop or kill consumers until only one is left, and see whether the taxis keep coming.
      ko: 이번에는 직접 장애를 내 보세요. 컨슈머를 하나만 남기고 모두 종료하거나 Kill한 뒤에도 배차가 이어지는지 봅니다.
    spot: [rides, dispatch]
    needs:
      - text: {en: Only one consumer runs, ko: 실행 중인 컨슈머가 하나뿐}
        if: running = 1
        show: running
      - text: {en: It reads every partition, ko: 그 컨슈머가 모든 파티션을 읽음}
        if: most_held = partitions
        show: most_held
      - text: {en: No request is waiting, ko: 기다리는 호출이 없음}
        if: pending = 0
        show: pending
    hints:
      - en: Click Kill on two cards, and let the clock run until Kafka removes them.
        ko: 카드 두 개에서 Kill을 누르고, Kafka가 둘을 뺄 때까지 시간을 흘려보내세요.
      - en: Stop is quicker than Kill, because a consumer that stops says goodbye. If you mix the two, the rebalance still waits for the killed one.
        ko: Kill보다 종료가 빠릅니다. 정상 종료하는 컨슈머는 떠난다고 알리기 때문입니다. 둘을 섞으면 리밸런싱은 Kill된 컨슈머를 기다립니다.
    solution: [{do: kill, consumer: c3}, {do: kill, consumer: c4}]
    then:
      en: One survivor is enough, as long as it is fast enough to do everybody's work.
      ko: 모두의 일을 해낼 만큼 빠르기만 하면 하나만 살아남아도 됩니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Run at least two consumers, on different machines.
        - Leave room: the survivors get the dead one's load, and all that piled up.
        - A crashed consumer's partitions wait for about `session.timeout.ms`.
        - Kafka restarts nothing. Leave that to Kubernetes or systemd.
      ko: |-
        - 컨슈머는 둘 이상, 서로 다른 서버에 띄우세요.
        - 여유를 두세요. 남은 컨슈머가 죽은 컨슈머의 부하와 밀린 일까지 떠안습니다.
        - 컨슈머가 죽으면 그 파티션은 `session.timeout.ms` 정도 멈춥니다.
        - Kafka는 아무것도 재시작하지 않습니다. Kubernetes나 systemd에 맡기세요.
    proofs:
      - of: wait for about `session.timeout.ms`
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: kill, consumer: c2}
        until: 90s
        expect:
          - longest_unread > 42s and longest_unread < 50s
      - of: Kafka restarts nothing
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: kill, consumer: c2}
        until: 5m
        expect:
          - status(c2) = 'killed'
