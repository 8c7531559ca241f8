version: 2
id: assignors
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 7
level: medium
builds-on: [sync-group]
title: {en: "Range, round-robin, sticky", ko: "range, roundrobin, sticky"}
summary:
  en: By what rule does the leader divide the partitions?
  ko: 리더는 어떤 규칙으로 파티션을 나눌까요?
points:
  - en: Range divides each topic by itself, so with small topics some members may get nothing.
    ko: range는 토픽을 따로따로 나누므로, 토픽이 작으면 아무것도 못 받는 멤버가 생길 수 있습니다.
  - en: Range and roundrobin ignore who had what, while sticky moves as little as it can.
    ko: range와 roundrobin은 이전 소유자를 따지지 않고, sticky는 되도록 적게 옮깁니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
settings:
  partition.assignment.strategy: {start: range, choices: [range, roundrobin, sticky]}
  partitions: {start: 2, min: 2, max: 3, label: {en: Partitions of each topic, ko: 토픽당 파티션 수}}
scenario:
  topics: [{name: carts, partitions: 6}]
  producers: [{name: shop, topic: carts, rate: 3}]
  groups:
    - id: offers
      subscribe: [carts]
      config: &config
        client.id: "${name}"
        auto.offset.reset: earliest
        partition.assignment.strategy: $partition.assignment.strategy
      consumers: 3
scenes:
  small:
    topics: &small
      - {name: web, partitions: $partitions, records: 5}
      - {name: ios, partitions: $partitions, records: 5}
      - {name: tv, partitions: $partitions, records: 5}
    groups:
      - {id: views, subscribe: [web, ios, tv], config: *config, consumers: 3}
  growing:
    topics: *small
    groups:
      - id: views
        subscribe: [web, ios, tv]
        config: *config
        consumers: [{name: c1}, {name: c2}, {name: c3, start: 10s}]
steps:
  - heading: {en: Range cuts blocks, ko: range는 구간으로 자릅니다}
    skip: 10500ms
    say:
      en: >-
        The leader plans by a rule, its **assignor**. The default is **range**. It sorts the members by id,
        and cuts each topic into consecutive blocks: {held(c1)} for c1, and so on. If partitions are left over, the
        first members each get one more.
      ko: >-
        리더가 할당안을 만드는 규칙을 **할당자**라고 합니다. 기본값은 **range**입니다. 멤버를 ID순으로 세우고
        토픽마다 연속된 구간으로 잘라 줍니다. c1의 몫은 {held(c1)}입니다. 나머지가 생기면 앞쪽 멤버가 하나씩
        더 받습니다.
    spot: [carts, offers]
    expect: assignor = 'range' and most_held = 2

  - heading: {en: One member leaves, ko: 멤버 하나가 빠지면}
    name: blocks
    predict:
      en: >-
        Each consumer caches the shopping carts of its partitions, and a new owner must load them again. c1 stops, and
        range plans again. How many partitions change owner?
      ko: >-
        컨슈머는 자기 파티션의 장바구니를 캐시해 두므로 파티션이 옮겨 가면 캐시를 새로 채워야 합니다. c1을
        종료하면 range가 다시 나눕니다. 소유자가 바뀌는 파티션은 몇 개일까요?
    do: {do: stop, consumer: c1}
    answers:
      - text: {en: "Two: only those of c1", ko: 둘. c1의 것만 옮겨 간다}
        if: moved = 2
        why:
          en: That would be enough, but range never looks at who had what. It cuts new blocks.
          ko: 그러면 충분하겠지만 range는 누가 무엇을 가졌었는지 보지 않고 구간을 새로 자릅니다.
      - text: {en: "Three: one of c2's as well", ko: 셋. c2의 것도 하나 옮겨 간다}
        right: true
        if: moved = 3 and owner(carts-3) = 'c3'
        why:
          en: The blocks are now {held(c2)} for c2, and {held(c3)} for c3.
          ko: 이제 c2의 구간은 {held(c2)}이고, c3의 구간은 {held(c3)}입니다.
      - text: {en: "Six: every one of them", ko: 여섯. 전부 옮겨 간다}
        if: moved = 6
        why:
          en: >-
            All were revoked, but where an old block and a new one overlap, the partition returns to its
            owner.
          ko: 전부 반납하기는 했지만, 옛 구간과 새 구간이 겹치는 파티션은 원래 소유자에게 돌아갑니다.
    until: [{event: group-state-changed group=offers to=Stable}, 1s]
    takes: 5s
    then:
      en: P3 went from c2 to c3, though nothing had happened to either.
      ko: c2와 c3에는 아무 일도 없었는데 P3가 c2에서 c3로 넘어갔습니다.
    spot-then: [carts-3, c2, c3]
    expect: before(owner(carts-3)) = 'c2'

  - heading: {en: Round-robin deals cards, ko: roundrobin은 돌려 가며 줍니다}
    name: cards
    with: {partition.assignment.strategy: roundrobin}
    skip: 10500ms
    watch:
      en: >-
        **roundrobin** deals all partitions out one at a time, like cards, so c1 has {held(c1)}. Again c1
        stops. The Ownership panel has a row for each partition, coloured by who read it when.
      ko: >-
        **roundrobin**은 모든 파티션을 카드 돌리듯 하나씩 나눠 줍니다. 그래서 c1의 몫은 {held(c1)}입니다.
        이번에도 c1을 종료합니다. 소유권 패널은 한 줄이 파티션 하나이고, 색은 그때의 소유자입니다.
    panel: ownership
    do: {do: stop, consumer: c1}
    until: [{event: group-state-changed group=offers to=Stable}, 4s]
    takes: 6s
    then:
      en: >-
        This time {moved} partitions moved. The deal began at P0 again, so c2 and c3 swapped P1 and P2 for
        no gain.
      ko: >-
        이번에는 {moved}개가 옮겨 갔습니다. 처음부터 다시 돌리는 바람에 c2와 c3가 P1과 P2를 괜히
        맞바꿨습니다.
    spot-then: panel
    expect: >-
      before(owner(carts-1)) = 'c2' and owner(carts-1) = 'c3' and
      before(owner(carts-2)) = 'c3' and owner(carts-2) = 'c2'

  - heading: {en: "Sticky, with a new leader", ko: "sticky, 리더가 바뀐다면"}
    name: kept
    with: {partition.assignment.strategy: sticky}
    skip: 10500ms
    predict:
      en: >-
        **sticky** leaves partitions where they were, as far as an even split allows. But c1, which stops
        now, is the leader, and its successor never saw the old plan. Can c2 and c3 keep their partitions?
      ko: >-
        **sticky**는 균형이 허락하는 한 파티션을 제자리에 둡니다. 그런데 지금 종료할 c1이 리더이고, 다음
        리더는 이전 할당안을 본 적이 없습니다. c2와 c3는 자기 파티션을 지킬 수 있을까요?
    spot: c1
    do: {do: stop, consumer: c1}
    answers:
      - text: {en: "No, as a leader is told only member ids", ko: 없다. 리더는 멤버 ID만 전달받는다}
        if: moved > 2
        why:
          en: >-
            The member list holds more than ids. Read what the leader was told, at the top of the inspector.
          ko: 멤버 목록에는 ID만 있는 것이 아닙니다. 인스펙터 위쪽에서 리더가 전달받은 정보를 보세요.
      - text: {en: "Only the new leader can, as it knows its own", ko: 자기 몫을 아는 새 리더만 지킨다}
        if: moved = 3
        why:
          en: The follower kept both of its partitions too. The new leader knew more than its own past.
          ko: 팔로워도 자기 파티션 둘을 모두 지켰습니다. 새 리더는 자기 몫 말고도 아는 것이 있었습니다.
      - text: {en: "Yes, as JoinGroup says what each one had", ko: 있다. JoinGroup에 이전 몫이 실린다}
        right: true
        if: moved = 2 and leader != 'c1'
        why:
          en: >-
            Each member reported its subscription and its old share, and the coordinator passed both on to
            {leader}.
          ko: 멤버마다 구독과 이전 몫을 알렸고, 코디네이터는 그것을 {leader}에게 그대로 전달했습니다.
    until: [{event: group-state-changed group=offers to=CompletingRebalance},
      {event: group-state-changed group=offers to=Stable}, 1ms]
    takes: 6s
    inspect: c3/request
    then:
      en: Only c1's {moved} partitions move.
      ko: c1의 파티션 {moved}개만 옮겨 갑니다.
    expect: before(leader) = 'c1' and leader = 'c3'

  - heading: {en: "One change, three plans", ko: "같은 변화, 세 가지 할당"}
    skip: 1s
    stage: rebalance
    say:
      en: |-
        The same stop moved {at(blocks, moved)} partitions under range, {at(cards, moved)} under roundrobin and {moved} under sticky.
        Sticky saves moves, but not the pause. Even here, c2 and c3 gave up everything before they joined.
      ko: |-
        똑같이 c1을 종료했을 때 range는 파티션 {at(blocks, moved)}개, roundrobin은 {at(cards, moved)}개, sticky는 {moved}개를 옮겼습니다.
        sticky는 이동을 줄일 뿐 멈춤을 없애지는 못합니다. 여기서도 c2와 c3는 조인하기 전에 전부 반납했습니다.
    expect: count(partitions-released consumer=c2|c3) = 2

  - heading: {en: Several small topics, ko: 작은 토픽이 여럿이면}
    scene: small
    with: {partition.assignment.strategy: range}
    skip: 4s
    stage: overview
    predict:
      en: >-
        Back to range. Another group reads three topics of {partitions} partitions each, and three consumers
        have joined. How many partitions do c1, c2 and c3 get?
      ko: >-
        다시 range입니다. 다른 그룹이 파티션 {partitions}개짜리 토픽 세 개를 읽고, 컨슈머 셋이 조인했습니다.
        c1, c2, c3는 파티션을 몇 개씩 받을까요?
    answers:
      - text: {en: "Three, three and none", ko: "셋, 셋, 없음"}
        right: true
        if: size(held(c1)) = 3 and size(held(c2)) = 3 and size(held(c3)) = 0
        why:
          en: Range cuts each topic by itself, and starts from c1 every time. No topic has a partition left for c3.
          ko: >-
            range는 토픽을 따로따로 자르고 매번 c1부터 줍니다. 어느 토픽이든 c3에게 줄 파티션이 남지
            않습니다.
      - text: {en: "Two, two and two", ko: "둘, 둘, 둘"}
        if: most_held = 2
        why:
          en: That takes an assignor that looks at all topics together, as roundrobin and sticky do.
          ko: 그러려면 roundrobin이나 sticky처럼 모든 토픽을 한꺼번에 보는 할당자여야 합니다.
      - text: {en: "Four, one and one", ko: "넷, 하나, 하나"}
        if: size(held(c1)) = 4
        why:
          en: The first members do get the leftovers, but only one each from a topic.
          ko: 나머지가 앞쪽 멤버에게 가는 것은 맞지만, 토픽마다 하나씩만 더 받습니다.
    until: [{event: group-state-changed group=views to=Stable}, 1s]
    takes: 5s
    then:
      en: >-
        Range does this on purpose. P0 of every topic has the same owner, which can combine their
        records by key. The
        price is an idle c3.
      ko: >-
        range가 의도한 결과입니다. 모든 토픽의 P0가 한 컨슈머에 모이므로 같은 키의 레코드를 합쳐 볼 수 있습니다. 그
        대가로 c3가 놉니다.
    spot-then: [web-0, ios-0, tv-0, views]
    expect: owner(web-0) = owner(ios-0) and owner(web-0) = owner(tv-0)

  - heading: {en: Make room for c3, ko: c3의 자리 만들기}
    scene: growing
    skip: 16s
    fix:
      en: >-
        Here c1 and c2 started first, and c3 joined later and got nothing. Change the setup so that c3 gets an
        equal share, and no other partition moves.
      ko: >-
        이번에는 c1과 c2가 먼저 시작했고, 나중에 들어온 c3는 아무것도 받지 못했습니다. c3에게 똑같은 몫을 주되, 그 몫 말고는
        아무것도 옮겨 가지 않도록 구성을 바꿔 보세요.
    change: [partition.assignment.strategy, partitions]
    until: 16s
    takes: 7s
    needs:
      - text: {en: All have an equal share, ko: 모두 같은 수의 파티션을 맡음}
        if: most_held = least_held and least_held > 0
      - text: {en: Only what c3 takes has moved, ko: c3가 받은 파티션만 이동}
        if: moved = size(held(c3)) and moved > 0
        show: moved
    hints:
      - en: There are several ways to an even split. Only one assignor looks at who had what.
        ko: 고르게 나누는 방법은 여럿입니다. 누가 무엇을 가졌었는지 보는 할당자는 하나뿐입니다.
    solution: {partition.assignment.strategy: sticky}
    cheats:
      - {partition.assignment.strategy: roundrobin}
      - {partitions: 3}
      - {partition.assignment.strategy: roundrobin, partitions: 3}
    then:
      en: c1 and c2 handed {moved} partitions to c3, and got all their others back.
      ko: c1과 c2는 c3에게 파티션 {moved}개를 넘기고 나머지는 그대로 돌려받았습니다.
    spot-then: [c1, c2, c3]

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `partition.assignment.strategy` is a list on each consumer. The group uses an assignor that all members list, by default range.
        - In Java, its entries are full class names, ending in `RangeAssignor`, `RoundRobinAssignor` or `StickyAssignor`.
        - Keep range to combine topics by key, and give them equally many partitions. For many small topics, choose another.
        - `kafka-consumer-groups --describe --members` shows each member's count of partitions.
      ko: |-
        - `partition.assignment.strategy`는 컨슈머마다 정하는 목록입니다. 그룹은 모든 멤버의 목록에 있는 할당자를 쓰며, 기본은 range입니다.
        - Java에서는 `RangeAssignor`, `RoundRobinAssignor`, `StickyAssignor`의 전체 클래스 이름을 적습니다.
        - 여러 토픽을 키로 합친다면 파티션 수를 같게 하고 range를, 작은 토픽이 많다면 다른 할당자를 쓰세요.
        - 멤버별 파티션 수는 `kafka-consumer-groups --describe --members`로 확인합니다.
    proofs:
      - of: by default range
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
        until: 10s
        expect:
          - assignor = 'range'
