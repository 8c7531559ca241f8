version: 2
id: order-after-restart
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 6
level: medium
builds-on: [assignors, leaving-and-dying]
title: {en: Who gets which partition after a restart, ko: 재시작하면 누가 어느 파티션을 맡을까}
summary:
  en: Why does restarting one consumer shuffle the others' partitions?
  ko: 컨슈머 하나를 재시작했을 뿐인데 왜 다른 컨슈머의 파티션까지 바뀔까요?
points:
  - en: Range sorts members by id, and a restart gives a consumer a new, random id.
    ko: range는 멤버를 ID순으로 정렬하는데, 재시작한 컨슈머는 무작위 ID를 새로 받습니다.
  - en: With `group.instance.id`, the same members get the same partitions every time.
    ko: "`group.instance.id`를 쓰면 멤버 구성이 같은 한 매번 같은 파티션을 받습니다."
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
scenario:
  seed: 87
  topics: &topics
    - {name: clicks, partitions: 3}
  producers: &producers
    - {name: site, topic: clicks, rate: 3}
  groups:
    - id: counter
      subscribe: [clicks]
      config: {client.id: app, auto.offset.reset: earliest, partition.assignment.strategy: range}
      consumers: 3
scenes:
  static:
    topics: *topics
    producers: *producers
    groups:
      - id: counter
        subscribe: [clicks]
        config: &static
          client.id: app
          group.instance.id: "${name}"
          auto.offset.reset: earliest
          partition.assignment.strategy: range
        consumers: 3
    timeline:
      - {at: 10s, do: stop, consumer: c1}
      - {at: 10s, do: stop, consumer: c2}
      - {at: 10s, do: stop, consumer: c3}
  numbered:
    topics: *topics
    producers: *producers
    groups:
      - id: counter
        subscribe: [clicks]
        config: *static
        consumers: [{name: w8}, {name: w9}]
steps:
  - heading: {en: Three of a kind, ko: 똑같은 컨슈머 셋}
    stage: protocol
    say:
      en: >-
        Each consumer counts clicks, and caches the users of its partition. With another partition, it has
        to fill that cache again. All three run the same configuration, with `client.id=app`, so their
        member ids differ only in the random part.
      ko: >-
        컨슈머마다 클릭을 세면서 자기 파티션의 사용자를 캐시해 둡니다. 파티션이 바뀌면 캐시를 새로 채워야 합니다. 셋 다 똑같이 `client.id=app`을 쓰므로 멤버 ID는 뒤의 무작위 부분만 다릅니다.
    skip: 10s
    spot: [c1/memberId, c2/memberId, c3/memberId]
    name: first

  - heading: {en: How range lines them up, ko: range가 줄 세우는 법}
    say:
      en: >-
        The range assignor sorts the member ids as text, digits before letters, and deals the partitions in
        that order. {member_id(c1)} comes first, so c1 has {held(c1)}. {member_id(c2)} is second, and
        {member_id(c3)} is last.
      ko: >-
        range 할당자는 멤버 ID를 문자열로 정렬하고(숫자가 알파벳보다 앞) 그 순서대로 파티션을 나눠 줍니다. 맨 앞이 {member_id(c1)}이므로 c1이 {held(c1)} 파티션을 맡았습니다. 다음은
        {member_id(c2)}, {member_id(c3)} 순입니다.
    spot: [c1, c2, c3]
    expect: owner(clicks-0) = 'c1' and owner(clicks-1) = 'c2' and owner(clicks-2) = 'c3'

  - heading: {en: Restart one, ko: 하나만 재시작하면}
    predict:
      en: c1 stops and starts again, with nothing changed. What decides the partition that it gets?
      ko: 아무것도 바꾸지 않고 c1을 재시작합니다. c1이 받을 파티션은 무엇이 정할까요?
    spot: c1
    do: {do: restart, consumer: c1, after: 5s}
    answers:
      - text: {en: "Its past: it gets P0 back", ko: 이전 할당. P0를 돌려받는다}
        if: owner(clicks-0) = 'c1'
        why:
          en: >-
            c1 left the group, and came back as a stranger. The name c1 is only our label, and Kafka never sees
            it.
          ko: c1은 그룹을 떠났다가 처음 보는 멤버로 돌아왔습니다. c1이라는 이름은 화면의 표시일 뿐 Kafka는 모릅니다.
      - text: {en: "Chance: it could get any", ko: 우연. 어느 것이든 받을 수 있다}
        right: true
        if: member_id(c1) != before(member_id(c1)) and owner(clicks-1) = 'c1'
        why:
          en: Its new id, {member_id(c1)}, happens to sort second, so it got {held(c1)}.
          ko: 새 ID({member_id(c1)})가 우연히 두 번째로 정렬되어 {held(c1)} 파티션을 받았습니다.
      - text: {en: "Its age: the newest gets P2", ko: 들어온 순서. 막내가 P2를 받는다}
        if: owner(clicks-2) = 'c1'
        why:
          en: The order of arrival picks a group's first leader. Range looks only at the ids.
          ko: 들어온 순서는 그룹의 첫 리더를 정할 때 쓰입니다. range는 ID만 봅니다.
    until: [{event: positions-set consumer=c1 reset=false}, 500ms]
    takes: 7s
    then:
      en: c2 never restarted, yet it was pushed from {before(held(c2))} to {held(c2)}.
      ko: c2는 재시작하지도 않았는데 {before(held(c2))}에서 {held(c2)} 파티션으로 밀려났습니다.
    spot-then: [clicks-0, clicks-1, c1, c2]
    expect: owner(clicks-0) = 'c2'

  - heading: {en: Roll the dice again, ko: 주사위를 한 번 더}
    watch:
      en: c1 restarts once more. Follow the colours in the Ownership panel.
      ko: c1을 한 번 더 재시작합니다. 소유권 패널에서 색이 어떻게 바뀌는지 보세요.
    panel: ownership
    spot: panel
    do: {at: 4s, do: restart, consumer: c1, after: 5s}
    until: [{event: positions-set consumer=c1 reset=false}, 5s]
    takes: 7s
    then:
      en: >-
        This time c1 drew {member_id(c1)} and got {held(c1)}. After two restarts of one consumer, none has
        the partition that it began with.
      ko: >-
        이번 ID는 {member_id(c1)}, 받은 파티션은 {held(c1)}입니다. 컨슈머 하나를 두 번 재시작했더니
        처음 파티션을 그대로 가진 컨슈머가 없습니다.
    expect: owner(clicks-0) = 'c2' and owner(clicks-1) = 'c3' and owner(clicks-2) = 'c1'

  - heading: {en: A name that lasts, ko: 바뀌지 않는 이름}
    reveal: [static]
    say:
      en: >-
        An **instance id** is a name that you give a consumer in `group.instance.id`, the same at every
        start. It makes the consumer a **static member**, and range sorts those by that name. The Static
        switch uses the name on the card, such as c1.
      ko: >-
        **인스턴스 ID**는 `group.instance.id`로 컨슈머에 직접 붙이는 이름이라 재시작해도 그대로입니다.
        이 이름이 있는 컨슈머를 **정적 멤버**라고 하며, range는 이들을 그 이름으로 정렬합니다. 정적 스위치를
        켜면 c1 같은 카드의 이름이 쓰입니다.
    spot: [c1/static, counter/static]

  - heading: {en: Fix the order, ko: 순서 고정하기}
    try:
      en: Put each consumer back on the partition that it began with, in a way that does not depend on luck.
      ko: 운에 기대지 않는 방법으로, 컨슈머마다 처음 맡았던 파티션을 돌려주세요.
    spot: counter
    needs:
      - text: {en: "c1 has P0, c2 has P1, c3 has P2", ko: "c1은 P0, c2는 P1, c3는 P2"}
        if: reader(clicks-0) = 'c1' and reader(clicks-1) = 'c2' and reader(clicks-2) = 'c3' and state = 'Stable'
      - text: {en: No random id decides the order, ko: 순서가 무작위 ID에 좌우되지 않음}
        if: static_members >= 3
    hints:
      - en: Turn on Static on each card, or All static above them. Each consumer restarts to take its new name.
        ko: 카드마다 정적을 켜거나 위쪽의 모두 정적을 켜세요. 컨슈머가 새 이름으로 재시작합니다.
    solution:
      - {do: set, group: counter, config: {group.instance.id: "${name}"}}
      - {do: restart, consumer: c1}
      - {do: restart, consumer: c2}
      - {do: restart, consumer: c3}
    then:
      en: >-
        Range now sorts by instance id. A member id such as {member_id(c1)} begins with it, and the random
        end no longer counts.
      ko: >-
        이제 range는 인스턴스 ID로 정렬합니다. 멤버 ID도 {member_id(c1)}처럼 그 이름으로 시작하며,
        뒤의 무작위 부분은 순서와 상관없습니다.

  - heading: {en: After a shutdown, ko: 전부 내렸다 올리면}
    scene: static
    skip: 60s
    predict:
      en: >-
        In this run, three static members have been off so long that their group is empty. Now c3 starts
        first, then c2, then c1, a second apart. Who gets P0?
      ko: >-
        이번 실행에서는 정적 멤버 셋을 오래 꺼 두어 그룹이 비었습니다. 이제 c3, c2, c1 순서로 연달아
        시작합니다. P0는 누가 받을까요?
    worksheet:
      en: >-
        c1, c2 and c3 are now **static members**: each has its name in `group.instance.id`. They have been
        off so long that their group is empty. c3 starts first, then c2, then c1, a second apart. Who gets
        P0?
      ko: >-
        이제 c1, c2, c3는 `group.instance.id`에 자기 이름을 넣은 **정적 멤버**입니다. 셋을
        오래 꺼 두어 그룹이 비었습니다. c3, c2, c1 순서로 연달아 시작하면 P0는 누가 받을까요?
    spot: counter/coordinator
    do:
      - {do: start, consumer: c3}
      - {at: 1s, do: start, consumer: c2}
      - {at: 2s, do: start, consumer: c1}
    answers:
      - text: {en: "c3, which becomes the leader", ko: 리더가 되는 c3}
        if: owner(clicks-0) = 'c3'
        why:
          en: c3 does lead, but the leader sorts itself like any other member.
          ko: c3가 리더인 것은 맞지만, 리더도 다른 멤버와 똑같이 정렬됩니다.
      - text: {en: "Anyone, as the group forgot them", ko: 그룹이 다 잊었으니 누구든}
        if: static_members < 3 or owner(clicks-0) = 'c2'
        why:
          en: The group did forget them. But each brings its name along, and sorting needs no memory.
          ko: 그룹이 잊은 것은 맞습니다. 하지만 이름은 각자 들고 오고, 정렬에는 기억이 필요 없습니다.
      - text: {en: "c1, which arrives last", ko: 마지막에 오는 c1}
        right: true
        if: owner(clicks-0) = 'c1'
        why:
          en: The same names over the same partitions give the same assignment, in any order of arrival.
          ko: 이름과 파티션이 같으면 어떤 순서로 들어오든 할당도 같습니다.
    until: [{event: positions-set consumer=c1 reset=false}, 500ms]
    takes: 7s
    spot-then: [clicks-0, c1]
    expect: before(state) = 'Empty' and leader = 'c3'

  - heading: {en: One more name, ko: 이름이 하나 늘면}
    scene: numbered
    skip: 10s
    predict:
      en: >-
        In this group the instance ids are numbered: w8 and w9. Now w10 joins them. Which partition does it
        get?
      ko: >-
        이 그룹은 인스턴스 ID에 번호를 붙였습니다. w8과 w9가 있는데 w10이 들어옵니다. w10은 어느 파티션을
        받을까요?
    spot: counter
    do: {do: add, group: counter, consumer: w10}
    answers:
      - text: {en: "P0, the first", ko: 맨 앞인 P0}
        right: true
        if: owner(clicks-0) = 'w10'
        why:
          en: Ids sort as text, one character at a time, and `1` comes before `8`.
          ko: ID는 문자열이라 한 글자씩 비교합니다. `1`이 `8`보다 앞입니다.
      - text: {en: "P2, the last", ko: 맨 뒤인 P2}
        if: owner(clicks-2) = 'w10'
        why:
          en: People read the number in a name. The assignor does not.
          ko: 사람은 이름 속의 숫자를 수로 읽지만 할당자는 그러지 않습니다.
    until: [{event: positions-set consumer=w10 reset=false}, 500ms]
    takes: 5s
    then:
      en: A fixed order is not a pinned partition. When the set of members changes, range deals again.
      ko: 순서가 고정될 뿐 파티션이 고정되는 것은 아닙니다. 멤버 구성이 바뀌면 range는 다시 나눕니다.
    spot-then: [clicks-0, w10]

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Copies of one application get the same default `client.id`, so their order is random.
        - A lasting `group.instance.id` fixes the order for `range` and `roundrobin`. The sticky assignor goes first by who held what.
        - To pin a partition to a process, use `assign()`, and give up automatic failover.
      ko: |-
        - 같은 애플리케이션의 인스턴스들은 기본 `client.id`가 같아서 순서가 무작위입니다.
        - 바뀌지 않는 `group.instance.id`는 `range`와 `roundrobin`의 순서를 고정합니다. sticky는 누가 무엇을 갖고 있었는지를 먼저 봅니다.
        - 파티션을 프로세스에 못 박으려면 `assign()`을 쓰세요. 대신 자동 페일오버는 없습니다.
    proofs:
      - of: fixes the order for `range`
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.instance.id: '${name}'}
              consumers: 2
          timeline:
            - {at: 10s, do: restart, consumer: c1, after: 60s}
        until: 3m
        expect:
          - owner(t-0) = 'c1' and owner(t-1) = 'c2' and starts(c1) = 2 and rebalances > 1
