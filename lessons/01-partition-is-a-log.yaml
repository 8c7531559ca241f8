version: 2
id: partition-is-a-log
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 6
level: easy
short-route: true
title: {en: A partition is a log, ko: 파티션은 로그입니다}
summary:
  en: What does Kafka do with a record?
  ko: Kafka는 레코드를 어떻게 다룰까요?
points:
  - en: "A partition is a log: records are added at its end, and each gets the next offset."
    ko: 파티션은 로그입니다. 레코드는 끝에 덧붙고, 차례로 다음 오프셋을 받습니다.
  - en: Reading a record does not delete it.
    ko: 레코드는 읽어도 지워지지 않습니다.
  - en: Kafka keeps records in order within a partition, but not between partitions.
    ko: 순서는 한 파티션 안에서만 지켜지고, 파티션 사이에서는 지켜지지 않습니다.
shows: []
scenario:
  topics: [{name: coffee, partitions: 1}]
  producers: [{name: till, topic: coffee, rate: 1}]
  groups: []
scenes:
  three:
    topics: [{name: coffee, partitions: 3, records: [5, 2, 0]}]
    groups: []
  barista:
    topics: [{name: coffee, partitions: 3, records: [5, 3, 2]}]
    cluster: {config: {group.initial.rebalance.delay.ms: 100}}
    groups:
      - id: baristas
        subscribe: [coffee]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
        app: {processing: 600ms, commit: never}
        consumers: 1
  queues:
    topics: [{name: coffee, partitions: 2, records: [5, 1]}]
    groups:
      - id: baristas
        subscribe: [coffee]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
        app: {processing: 2s, commit: never}
        consumers:
          - {name: c1, assignment: [coffee-0]}
          - {name: c2, assignment: [coffee-1]}
    timeline:
      - {at: 200ms, do: produce, topic: coffee, count: 1, partition: 0, label: "1st Ann: latte"}
      - {at: 1200ms, do: produce, topic: coffee, count: 1, partition: 1, label: "2nd Bob: mocha"}
steps:
  - heading: {en: Welcome to the café, ko: 카페에 어서 오세요}
    say:
      en: |-
        The till, or cash register, takes orders, and the baristas make them. Kafka keeps the orders in between.
        The stage beside this text is a live simulation, and you cannot break it. Click Next when you are ready. Back takes you to the moment before.
      ko: |-
        계산대는 주문을 받고 바리스타는 커피를 만듭니다. 그 사이에서 주문을 보관하는 것이 Kafka입니다.
        옆의 스테이지는 실제로 돌아가는 시뮬레이션이고, 무엇을 눌러도 망가지지 않습니다. 준비되면 "다음"을 누르세요. "뒤로"를 누르면 언제든 이전 장면으로 돌아갑니다.

  - heading: {en: The first orders, ko: 첫 주문}
    watch:
      en: |-
        The till is a **producer**: a program that writes to Kafka. Each order that it writes is a **record**.
        Click Run, and watch where they go.
      ko: |-
        계산대(till)는 Kafka에 데이터를 쓰는 프로그램, 곧 **프로듀서**입니다. 주문 하나하나는 **레코드**라고 합니다.
        "실행"을 누르고 레코드가 어디에 놓이는지 보세요.
    spot: coffee
    until: [{when: end = 5}, 300ms]
    takes: 6s
    then:
      en: >-
        Each record went on the end. Such a list is a **log**. The number on a record is its
        **offset**: its place in the log, counted from {start}.
      ko: >-
        레코드는 언제나 맨 끝에 붙습니다. 이런 목록이 **로그**입니다. 레코드에 적힌 번호는
        **오프셋**으로, 로그에서의 자리를 {start}부터 센 것입니다.
    spot-then: coffee-0
    expect: end = 5

  - heading: {en: Time is yours, ko: 시간을 되감아 보세요}
    say:
      en: |-
        Missed something? Drag the timeline's handle to the left, and the orders disappear again. The play button runs and pauses the clock.
        Forgot a word? Click a blue one, such as **offset**, for its meaning.
      ko: |-
        놓친 장면이 있으면 타임라인의 손잡이를 왼쪽으로 끌어 보세요. 주문이 하나씩 사라집니다. 재생 버튼으로 시간을 흘려보내거나 멈출 수 있습니다.
        **오프셋**처럼 파란색 용어는 누르면 뜻이 나옵니다.
    spot: [timeline, coffee]

  - heading: {en: More than one log, ko: 로그가 여러 개라면}
    scene: three
    predict:
      en: |-
        A **topic**, such as `coffee`, is split into **partitions**, each a log of its own. Here they are P0, P1 and P2.
        The next order goes to P1. Which offset does it get? Pick an answer, and the run decides. A wrong guess costs nothing.
      ko: |-
        `coffee` 같은 **토픽**은 여러 **파티션**으로 나뉘고, 파티션은 저마다 하나의 로그입니다. 여기서는 P0, P1, P2입니다.
        다음 주문은 P1에 들어갑니다. 오프셋은 몇 번일까요? 답을 고르면 실행 결과가 판정합니다. 틀려도 괜찮습니다.
    spot: coffee
    do: {at: 1s, do: produce, topic: coffee, count: 1, partition: 1}
    until: 1100ms
    takes: 2s
    answers:
      - text:
          en: "{end}, counting the whole topic"
          ko: 토픽 전체를 세어서 {end}번
        if: end(coffee-1) - 1 = before(end)
        why:
          en: A café's ticket numbers work that way, but a topic has no shared counter.
          ko: 카페의 대기 번호라면 그렇습니다. 하지만 토픽에는 전체를 세는 번호가 없습니다.
      - text:
          en: "{end(coffee-1)}, counting P1 alone"
          ko: P1만 세어서 {end(coffee-1)}번
        right: true
        if: end(coffee-1) - 1 = before(end(coffee-1))
        why:
          en: Each partition numbers its own records.
          ko: 파티션은 저마다 따로 번호를 매깁니다.
      - text:
          en: "{end(coffee-0)}, after the highest so far"
          ko: 지금 가장 큰 번호의 다음인 {end(coffee-0)}번
        if: end(coffee-1) - 1 = before(longest_log)
        why:
          en: That offset is next in P0. P1 knows nothing of P0.
          ko: 그것은 P0의 다음 번호입니다. P1은 P0의 사정을 모릅니다.
    then:
      en: >-
        P0 has an offset {end(coffee-1) - 1} too, and it is another order. To name a record, give its
        topic, partition and offset.
      ko: >-
        P0에도 {end(coffee-1) - 1}번이 있지만 다른 주문입니다. 레코드 하나를 가리키려면 토픽, 파티션,
        오프셋이 모두 필요합니다.
    spot-then: [coffee-0, coffee-1]
    expect: end(coffee-0) >= end(coffee-1)

  - heading: {en: Your turn at the till, ko: 직접 주문을 넣어 보세요}
    try:
      en: |-
        P2 is still empty. Click ⋯ beside `coffee`, choose "Produce records…", and fill P2 until it is the longest log. In the form, P2 is partition `2`.
        Any way of meeting the goal below counts. If you are stuck, click Hint.
      ko: |-
        P2는 아직 비어 있습니다. `coffee` 옆의 ⋯에서 "레코드 발행…"을 골라, `2`번 파티션에 다른 파티션보다 많은 주문을 넣어 보세요.
        어떤 방법이든 아래 목표만 이루면 됩니다. 막히면 "힌트"를 누르세요.
    spot: coffee/more
    needs:
      - text: {en: P2 is the longest log, ko: P2가 가장 긴 로그}
        if: end(coffee-2) > end(coffee-0) and end(coffee-2) > end(coffee-1)
        show: end(coffee-2)
    hints:
      - en: Type `2` under "Partition". Left empty, the form deals the records to all partitions.
        ko: '"파티션" 칸에 `2`를 입력하세요. 비워 두면 모든 파티션에 나눠 넣습니다.'
      - en: Under "How many", ask for more records than P0 has.
        ko: '"건수" 칸에는 P0에 있는 것보다 큰 수를 입력하세요.'
    solution: {do: produce, topic: coffee, count: 6, partition: 2}
    then:
      en: >-
        P2 now holds offsets {start(coffee-2)} to {end(coffee-2) - 1}. The form never asked you for an
        offset: a producer can only add to the end.
      ko: >-
        이제 P2에는 {start(coffee-2)}번부터 {end(coffee-2) - 1}번까지 있습니다. 오프셋을 입력하는 칸은
        없었습니다. 프로듀서는 끝에 덧붙일 수만 있습니다.
    spot-then: coffee-2

  - heading: {en: A barista arrives, ko: 바리스타가 출근합니다}
    scene: barista
    skip: {routine: batch-polled consumer=c1}
    reveal: [groups]
    predict:
      en: >-
        c1 is a **consumer**: a program that reads records and acts on them. It is about to make all
        {end} orders. What is left in the logs afterwards?
      ko: >-
        c1은 레코드를 읽어서 처리하는 프로그램, 곧 **컨슈머**입니다. 이제 주문 {end}건을 모두 처리합니다.
        끝나고 나면 로그에는 무엇이 남을까요?
    spot: [coffee, c1]
    until: [{when: pending = 0}, 500ms]
    takes: 8s
    answers:
      - text: {en: Nothing at all, ko: 아무것도 남지 않는다}
        if: start = end
        why:
          en: A queue hands a message over and forgets it. A log is more like a book, which reading does not use up.
          ko: 큐는 메시지를 건네고 나면 지웁니다. 로그는 책에 가까워서 읽어도 없어지지 않습니다.
      - text: {en: Each partition's newest record, ko: 파티션마다 마지막 레코드만}
        if: end - start = partitions
        why:
          en: That would be enough to go on counting, but the oldest records are there too.
          ko: 번호를 이어 가는 데는 그것으로 충분하겠지만, 가장 오래된 레코드도 그대로 있습니다.
      - text: {en: Every record, ko: 모든 레코드}
        right: true
        if: start = 0 and processed = end
        why:
          en: All {end} are still there. Their colour only shows how far c1 has come.
          ko: "{end}건 모두 그대로입니다. 색은 c1이 어디까지 왔는지 보여 줄 뿐입니다."
    then:
      en: Kafka deletes records when they grow old, read or not. That is called **retention**.
      ko: Kafka는 읽었든 안 읽었든 오래된 레코드를 지웁니다. 그때까지의 시간이 **보존 기간**입니다.
    spot-then: coffee

  - heading: {en: Ann and Bob, ko: Ann과 Bob}
    scene: queues
    skip: 1500ms
    stage: records
    predict:
      en: >-
        Now c1 reads P0, and c2 reads P1. Ann ordered first, and Bob after her. The column on the right will
        list the coffees as they are served. Who gets coffee first?
      ko: >-
        이번에는 c1이 P0를, c2가 P1을 읽습니다. Ann이 먼저, Bob이 나중에 주문했습니다. 오른쪽 목록에는
        커피가 나온 순서대로 적힙니다. 누가 먼저 커피를 받을까요?
    spot: [coffee, baristas/outcome]
    until: [{when: pending(coffee-0) = 0 or pending(coffee-1) = 0}]
    takes: 4s
    answers:
      - text: {en: "Bob, though he came later", ko: 나중에 온 Bob}
        right: true
        if: pending(coffee-1) = 0 and pending(coffee-0) > 0
        why:
          en: Bob has his coffee, and {pending(coffee-0) - 1} orders are still ahead of Ann's.
          ko: Bob은 커피를 받았는데, Ann 앞에는 아직 주문이 {pending(coffee-0) - 1}건 남았습니다.
      - text: {en: "Ann, because she came first", ko: 먼저 온 Ann}
        if: pending(coffee-0) = 0
        why:
          en: That would be fair, but c2 sees only P1. Nothing tells it to wait for Ann.
          ko: 그래야 공평하겠지만 c2는 P1만 봅니다. Ann을 기다리라고 알려 주는 것은 없습니다.
    then:
      en: Between partitions, Kafka keeps no order.
      ko: Kafka는 파티션 사이의 순서를 보장하지 않습니다.
    spot-then: [coffee, baristas/outcome]

  - heading: {en: Nobody jumps the line, ko: 새치기는 없습니다}
    watch:
      en: Cy orders now, and lands in P0 behind Ann. Watch the order in which the coffees are served.
      ko: 이제 Cy가 주문하고, P0에서 Ann 뒤에 섭니다. 커피가 어떤 순서로 나오는지 보세요.
    spot: [coffee-0, baristas/outcome]
    do: {at: 500ms, do: produce, topic: coffee, count: 1, partition: 0, label: "3rd Cy: espresso"}
    until: [1s, {when: pending = 0}]
    takes: 7s
    then:
      en: >-
        Bob overtook Ann from another partition, but Cy could not. Within a partition, records are always read
        in the order in which they were written.
      ko: >-
        다른 파티션의 Bob은 Ann을 앞질렀지만 Cy는 그러지 못했습니다. 한 파티션 안에서는 언제나 쓴 순서대로
        읽습니다.
    spot-then: [coffee, baristas/outcome]
    expect: processed(coffee-0) = before(end(coffee-0)) + 1

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Topic, partition and offset name a record. Put all three in your error messages.
        - Reading deletes nothing. `retention.ms` does, by default after a week.
        - Records that must stay in order need the same partition. The next lesson shows how.
      ko: |-
        - 레코드의 주소는 토픽, 파티션, 오프셋입니다. 오류를 기록할 때 셋을 함께 남기세요.
        - 읽어도 지워지지 않습니다. 삭제는 `retention.ms`가 정하며 기본값은 일주일입니다.
        - 순서가 중요한 레코드는 같은 파티션에 넣어야 합니다. 방법은 다음 레슨에서 봅니다.
    proofs:
      - of: Reading deletes nothing
        scenario:
          topics: [{name: t, partitions: 1, records: 20}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              consumers: 1
        until: 30s
        expect:
          - processed = 20 and start = 0
