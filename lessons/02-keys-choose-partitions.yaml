version: 2
id: keys-choose-partitions
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 7
level: easy
builds-on: [partition-is-a-log]
title: {en: Keys choose partitions, ko: 키가 파티션을 정합니다}
summary:
  en: How do you keep related records in order?
  ko: 관련된 레코드의 순서는 어떻게 지킬까요?
points:
  - en: Records with the same key go to the same partition, so they stay in order.
    ko: 키가 같은 레코드는 같은 파티션으로 가므로 순서가 지켜집니다.
  - en: Adding partitions sends many keys to another partition, and cannot be undone.
    ko: 파티션을 늘리면 많은 키가 다른 파티션으로 가고, 되돌릴 수도 없습니다.
shows: []
settings:
  key:
    start: branch
    label: {en: Key, ko: 키}
    help: {en: The part of a payment that is hashed., ko: 결제 정보 중 해시할 값입니다.}
    choices:
      branch:
        - {at: 1000ms, do: produce, topic: payments, count: 12, key: seoul}
      payment:
        - {at: 250ms, do: produce, topic: payments, count: 1, key: tx1}
        - {at: 500ms, do: produce, topic: payments, count: 1, key: tx2}
        - {at: 750ms, do: produce, topic: payments, count: 1, key: tx3}
        - {at: 1000ms, do: produce, topic: payments, count: 1, key: tx4}
        - {at: 1250ms, do: produce, topic: payments, count: 1, key: tx5}
        - {at: 1500ms, do: produce, topic: payments, count: 1, key: tx6}
        - {at: 1750ms, do: produce, topic: payments, count: 1, key: tx7}
        - {at: 2000ms, do: produce, topic: payments, count: 1, key: tx8}
        - {at: 2250ms, do: produce, topic: payments, count: 1, key: tx9}
        - {at: 2500ms, do: produce, topic: payments, count: 1, key: tx10}
        - {at: 2750ms, do: produce, topic: payments, count: 1, key: tx11}
        - {at: 3000ms, do: produce, topic: payments, count: 1, key: tx12}
      customer:
        - {at: 1000ms, do: produce, topic: payments, count: 7, key: ann}
        - {at: 2000ms, do: produce, topic: payments, count: 3, key: bob}
        - {at: 3000ms, do: produce, topic: payments, count: 2, key: cy}
      kind:
        - {at: 1000ms, do: produce, topic: payments, count: 6, key: deposit, label: "in: deposit"}
        - {at: 2000ms, do: produce, topic: payments, count: 6, key: withdrawal, label: "out: withdrawal"}
    labels:
      branch: {en: The branch's name, ko: 지점 이름}
      payment: {en: The payment's id, ko: 거래 ID}
      customer: {en: The customer's name, ko: 고객 이름}
      kind: {en: Deposit or withdrawal, ko: 입금·출금 구분}
scenario:
  topics: [{name: payments, partitions: 3}]
  producers: [{name: bank, topic: payments, rate: 0, keys: {ann: 1, bob: 1, cy: 1, eve: 1}}]
  groups: []
scenes:
  choosing:
    topics: [{name: payments, partitions: 3}]
    groups: []
    timeline: $key
  keyless:
    topics: [{name: receipts, partitions: 3}]
    producers: [{name: bank, topic: receipts, rate: 1, keys: none, record-size: 2048}]
    groups: []
  growing:
    topics: [{name: payments, partitions: 3}]
    producers: [{name: bank, topic: payments, rate: 0, keys: {bob: 1}}]
    groups: []
    timeline: [{at: 0s, do: produce, topic: payments, count: 4, key: bob}]
steps:
  - heading: {en: Deposit before withdrawal, ko: 입금 먼저 출금은 나중에}
    watch:
      en: >-
        Ann pays money in twice, and then takes it out. If the withdrawal were read first, she would be overdrawn.
        So the bank gives each of her records a **key**, `ann`, which you will see under the offset.
      ko: >-
        Ann이 두 번 입금한 뒤에 출금합니다. 순서가 뒤바뀌면 잔액이 모자랍니다. 그래서 은행은 Ann의 레코드마다
        `ann`이라는 **키**를 붙입니다. 키는 오프셋 아래에 표시됩니다.
    spot: payments
    do:
      - {at: 1s, do: produce, topic: payments, count: 1, key: ann}
      - {at: 2s, do: produce, topic: payments, count: 1, key: ann}
      - {at: 3s, do: produce, topic: payments, count: 1, key: ann}
    until: 3500ms
    takes: 4s
    then:
      en: Her {end} records all went to {partition_of(ann)}, so they will be read in order.
      ko: 레코드 {end}건이 모두 {partition_of(ann)}에 들어갔으니 순서대로 읽힙니다.
    spot-then: payments-2
    expect: used_partitions = 1 and partition_of(ann) = 'payments-2'

  - heading: {en: "Arithmetic, not memory", ko: 기억하지 않고 계산합니다}
    say:
      en: |-
        The producer turns the key into a number, its **hash**, with a function called murmur2. It divides that by the number of partitions, and the remainder is the partition.
        So `ann` leads to {partition_of(ann)} every time, and nothing has to be remembered.
      ko: |-
        프로듀서는 murmur2라는 함수로 키를 숫자, 곧 **해시**로 바꿉니다. 이를 파티션 수로 나눈 나머지가 파티션 번호입니다.
        그래서 `ann`은 몇 번을 계산해도 {partition_of(ann)}에 들어갑니다.
    spot: payments

  - heading: {en: Eve's first payment, ko: Eve의 첫 거래}
    predict:
      en: >-
        The key `eve` happens to leave the same remainder as `ann`. The other partitions are still empty.
        Where does Eve's record go?
      ko: >-
        키 `eve`는 공교롭게도 `ann`과 나머지가 같습니다. 다른 파티션은 아직 비어 있습니다. Eve의 레코드는
        어디로 갈까요?
    do: {at: 1s, do: produce, topic: payments, count: 1, key: eve}
    until: 1100ms
    takes: 2s
    answers:
      - text: {en: Into the same partition as Ann's, ko: Ann과 같은 파티션으로}
        right: true
        if: used_partitions = 1 and end = before(end) + 1
        why: {en: The remainder alone decides., ko: 파티션은 나머지로만 정해집니다.}
      - text: {en: Into one of the empty partitions, ko: 비어 있는 파티션 중 하나로}
        if: used_partitions = 2 and partitions = before(partitions)
        why:
          en: That would spread the load, but the producer would have to remember where it put every key.
          ko: 부하는 고르게 되겠지만, 그러려면 어느 키를 어디에 넣었는지 프로듀서가 모두 기억해야 합니다.
      - text: {en: Into a new partition of her own, ko: Eve만의 새 파티션으로}
        if: partitions > before(partitions)
        why:
          en: There are still {partitions} partitions. A bank with a million customers needs no million logs.
          ko: 파티션은 여전히 {partitions}개입니다. 고객이 백만 명이라고 로그가 백만 개 필요하지는 않습니다.
    then:
      en: A key has one partition, but a partition has many keys. With only a few keys, some partitions may stay empty.
      ko: 키 하나는 한 파티션으로만 가지만, 한 파티션에는 여러 키가 모입니다. 키가 적으면 빈 파티션도 생깁니다.
    spot-then: payments-2

  - heading: {en: Choose the key, ko: 키를 골라 보세요}
    scene: choosing
    fix:
      en: >-
        A branch is about to write {after(end)} payments, most of them Ann's. Their key is the branch's
        name, so all would crowd into one partition. Choose a better key below, and click Run.
      ko: >-
        한 지점이 거래 {after(end)}건을 쓰려 하고, 절반 넘게 Ann의 것입니다. 지금은 키가 지점 이름이라
        전부 한 파티션에 몰립니다. 아래에서 더 나은 키를 고르고 "실행"을 누르세요.
    change: [key]
    until: 3500ms
    takes: 4s
    needs:
      # Ann makes seven of the twelve, so a log that long exists only if hers stay together.
      - text: {en: Ann's payments stay together, ko: Ann의 거래가 한 파티션에 모임}
        if: longest_log >= 7
      - text: {en: Every partition is used, ko: 모든 파티션을 사용}
        if: used_partitions = partitions
        show: used_partitions
    hints:
      - en: What do the records that must stay in order have in common, and no others?
        ko: 순서를 지켜야 하는 레코드끼리만 같은 값은 무엇일까요?
    solution: {key: customer}
    cheats: [{key: payment}, {key: kind}]
    then:
      en: >-
        Each customer's payments keep their order, and the load is spread. It is not even, though:
        Ann alone put {longest_log} records into {partition_of(ann)}.
      ko: >-
        고객마다 순서가 지켜지고 파티션도 모두 쓰입니다. 다만 고르지는 않습니다. Ann 혼자
        {partition_of(ann)}에 {longest_log}건을 넣었습니다.
    spot-then: payments
    expect: end = 12 and end(payments-2) = 7

  - heading: {en: No key at all, ko: 키가 없다면}
    scene: keyless
    predict:
      en: >-
        Receipts need no order, so they have no key. The producer may put them anywhere, and prefers
        one big parcel to many small ones. Where do the next {after(end)} go?
      ko: >-
        영수증은 순서가 상관없어서 키가 없고, 프로듀서는 어디에든 넣을 수 있습니다. 다만 자잘하게 여러 번
        보내기보다 한 번에 묶어 보내려고 합니다. 다음 {after(end)}건은 어디로 갈까요?
    spot: receipts
    until: [{when: end = 6}, 300ms]
    takes: 5s
    answers:
      - text: {en: To each partition in turn, ko: 파티션마다 돌아가며 하나씩}
        if: longest_log = shortest_log
        why:
          en: Old producers did that, and many articles still say so. It made for many small requests.
          ko: 예전 프로듀서는 그랬고 지금도 그렇게 쓴 글이 많습니다. 자잘한 요청이 많아지는 방식이었습니다.
      - text: {en: Scattered at random, ko: 무작위로 흩어진다}
        if: used_partitions > 1 and longest_log > shortest_log
        why:
          en: Chance does pick the partition, but not anew for each record.
          ko: 파티션을 무작위로 고르기는 하지만, 레코드마다 새로 고르지는 않습니다.
      - text: {en: All to one partition, ko: 모두 한 파티션으로}
        right: true
        if: used_partitions = 1
        why:
          en: The producer sticks to one partition, so that it can send records in one parcel.
          ko: 프로듀서는 레코드를 한데 묶어 보낼 수 있도록 한 파티션에 머뭅니다.
    then:
      en: This is the **sticky partitioner**.
      ko: 이 방식을 **스티키 파티셔너**라고 합니다.

  - heading: {en: Until the parcel is full, ko: 한 묶음이 찰 때까지}
    watch:
      en: The producer's setting `batch.size` is the size of a parcel. After about that many bytes, it picks a partition again. Keep watching.
      ko: "묶음의 크기는 프로듀서의 `batch.size` 설정으로 정합니다. 그만큼쯤 보내고 나면 파티션을 다시 고릅니다. 계속 지켜보세요."
    spot: receipts
    until: [{when: used_partitions = partitions and shortest_log >= 8}]
    takes: 8s
    then:
      en: >-
        Receipts came in runs of {shortest_log}, and reached every partition in the end. Without a key,
        load evens out over time, and order is not kept.
      ko: >-
        영수증은 {shortest_log}건씩 몰려 들어갔고, 결국 모든 파티션에 닿았습니다. 키가 없으면 부하는
        길게 보아 고르게 되지만 순서는 지켜지지 않습니다.
    expect: shortest_log = 8

  - heading: {en: One more partition, ko: 파티션을 하나 늘리면}
    scene: growing
    skip: 1s
    predict:
      en: >-
        Bob's {end} payments are in {partition_of(bob)}. The bank grows, and adds a partition. Then Bob pays
        again. Where are his payments then?
      ko: >-
        Bob의 거래 {end}건은 {partition_of(bob)}에 있습니다. 은행이 커져서 파티션을 하나 늘린 뒤, Bob이 또
        거래합니다. 그러면 Bob의 거래는 어디에 있을까요?
    spot: payments-0
    do:
      - {at: 1s, do: add-partitions, topic: payments, total: 4}
      - {at: 3s, do: produce, topic: payments, count: 1, key: bob}
    until: 3100ms
    takes: 4s
    answers:
      - text:
          en: Old and new, all in {partition_of(bob)} as before
          ko: 예전 것도 새것도 그대로 {partition_of(bob)}에
        if: end(payments-0) = end
        why:
          en: His hash is the same, but the remainder depends on the number of partitions too.
          ko: 해시는 같지만 나머지는 파티션 수에 따라서도 달라집니다.
      - text: {en: The new one apart from the old, ko: 새것만 다른 파티션에}
        right: true
        if: end(payments-0) = before(end) and used_partitions = 2
        why:
          en: The old ones stay in {before(partition_of(bob))}. His hash is now divided by {partitions}, which sends the new one to {partition_of(bob)}.
          ko: 예전 거래는 {before(partition_of(bob))}에 남습니다. 이제 해시를 파티션 {partitions}개로 나누므로 새 거래는 {partition_of(bob)}에 들어갑니다.
      - text: {en: All moved to another partition, ko: 모두 함께 다른 파티션으로}
        if: end(payments-0) = 0
        why:
          en: Some databases move their data when they grow. Kafka never moves a record to another partition.
          ko: 확장할 때 데이터를 옮기는 데이터베이스도 있습니다. Kafka는 레코드를 다른 파티션으로 옮기지 않습니다.
    then:
      en: Nothing is ahead of his newest payment, so it may be read before the older ones.
      ko: 새 거래 앞에는 아무것도 없으므로 예전 거래보다 먼저 읽힐 수 있습니다.
    spot-then: [payments-0, payments-2]
    expect: end(payments-2) = 1

  - heading: {en: "Can we go back?", ko: "되돌릴 수 있을까요?"}
    predict:
      en: That was a mistake, and P3 is still empty. The bank asks for {partitions - 1} partitions again. What happens?
      ko: 실수였습니다. P3는 아직 비어 있으니 파티션을 {partitions - 1}개로 되돌려 달라고 요청합니다. 어떻게 될까요?
    worksheet:
      en: >-
        The bank has added P3, which is still empty. Now it asks for {partitions - 1} partitions again. What
        happens?
      ko: >-
        은행이 추가한 P3는 아직 비어 있습니다. 이제 파티션을 {partitions - 1}개로 되돌려 달라고
        요청합니다. 어떻게 될까요?
    spot: payments-3
    do: {at: 1s, do: add-partitions, topic: payments, total: 3}
    refuses: true
    until: 2s
    takes: 2s
    answers:
      - text: {en: "P3 goes, since it is empty", ko: 비어 있으니 P3가 없어진다}
        if: partitions < before(partitions)
        why:
          en: No record would be lost here, but Kafka has no way to remove a partition, empty or not.
          ko: 잃을 레코드가 없기는 하지만, Kafka에는 비었든 아니든 파티션을 없애는 기능이 없습니다.
      - text: {en: "Kafka refuses, and P3 stays", ko: Kafka가 거부하고 P3는 남는다}
        right: true
        if: partitions = before(partitions) and count(action-refused) = 1
        why:
          en: With {partitions} partitions still, Bob's payments keep going to {partition_of(bob)}.
          ko: 파티션은 여전히 {partitions}개이고, Bob의 거래는 계속 {partition_of(bob)}에 들어갑니다.
    then:
      en: The only way back is to copy the records to a new topic.
      ko: 되돌리려면 토픽을 새로 만들어 레코드를 복사하는 수밖에 없습니다.
    expect: end(payments-3) = 0

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Key by what must stay in order, such as a customer.
        - Create a topic with enough `--partitions` to grow into. Adding more later sends about half the keys, or more, to another partition. A running producer makes that switch when it next asks Kafka about the topic.
        - Not every client hashes alike. To match Java, clients built on the C library librdkafka need `partitioner=murmur2_random`.
      ko: |-
        - 고객처럼 순서를 지켜야 하는 단위를 키로 삼으세요.
        - 토픽을 만들 때 `--partitions`를 넉넉하게 잡으세요. 나중에 늘리면 키의 절반 정도나 그 이상이 다른 파티션으로 갑니다. 실행 중인 프로듀서는 Kafka에 토픽 정보를 다시 물어본 뒤부터 바뀝니다.
        - 해시 함수는 클라이언트마다 다를 수 있습니다. librdkafka 기반이라면 `partitioner=murmur2_random` 설정으로 Java와 맞추세요.
