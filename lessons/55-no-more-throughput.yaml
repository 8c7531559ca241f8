version: 2
id: no-more-throughput
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 9
level: medium
builds-on: [keys-choose-partitions, why-lag-grows]
title: {en: Twice the bill, ko: 비용만 두 배}
summary:
  en: The group has twice the consumers, and hardly any more throughput.
  ko: 컨슈머를 두 배로 늘렸는데 처리량은 거의 그대로입니다.
points:
  - en: All records of a hot key go to one partition, so more consumers or partitions do not help.
    ko: 핫 키의 레코드는 모두 한 파티션으로 가므로 컨슈머나 파티션을 늘려도 소용없습니다.
  - en: Choose as the key the smallest thing whose records must stay in order.
    ko: 순서를 지켜야 하는 가장 작은 단위를 키로 삼으세요.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, coordinator, rings, static, protocol, panels, settings]
settings:
  consumers: {start: 12, min: 1, max: 16, label: {en: Consumers, ko: 컨슈머 수}}
  partitions: {start: 12, choices: [12, 24], label: {en: Partitions, ko: 파티션 수}}
  key:
    start: shop
    label: {en: The producer's key, ko: 프로듀서의 키}
    choices:
      shop:
        {megamart: 180, shop-a: 5, shop-b: 5, shop-c: 5, shop-d: 5, shop-e: 5, shop-f: 5, shop-g: 5,
         shop-h: 5, shop-i: 5, shop-j: 5, shop-k: 5, shop-l: 5, shop-m: 5, shop-n: 5,
         shop-o: 5, shop-p: 5, shop-q: 5, shop-r: 5, shop-s: 5, shop-t: 5, shop-u: 5,
         shop-v: 5, shop-w: 5, shop-x: 5}
      country: {kr: 7, jp: 2, sg: 1}
      parcel: 5000
      none: none
    labels:
      shop: {en: Shop, ko: 쇼핑몰}
      country: {en: Country, ko: 국가}
      parcel: {en: Parcel number, ko: 송장 번호}
      none: {en: No key, ko: 키 없음}
  workers: {start: 0, min: 0, max: 4, label: {en: Worker threads, ko: 워커 스레드}}
  backlog: {start: 30, choices: [30]}
  # Each load comes with the fewest consumers that keep up with it.
  load:
    start: a
    draw: [b, c, d, e, f]
    choices:
      a: {rate: 20, processing: 160ms, enough: 4, too-few: 3}
      b: {rate: 16, processing: 160ms, enough: 3, too-few: 2}
      c: {rate: 27, processing: 200ms, enough: 6, too-few: 5}
      d: {rate: 21, processing: 125ms, enough: 3, too-few: 2}
      e: {rate: 17, processing: 100ms, enough: 2, too-few: 1}
      f: {rate: 43, processing: 125ms, enough: 6, too-few: 5}
scenario:
  topics:
    - {name: scans, partitions: $partitions}
  producers:
    - {name: depot, topic: scans, rate: $load/rate, keys: $key}
  groups:
    - id: tracking
      subscribe: [scans]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 10}
      app: {processing: $load/processing, workers: $workers}
      consumers: $consumers
steps:
  - heading: {en: Last month, ko: 지난달}
    name: six
    with: {consumers: 6}
    say:
      en: >-
        Parcel tracking was falling behind. Depots sent {rate} scans a second, and {running} consumers processed
        only {processed / seconds(now)} a second. The team did the obvious thing, and doubled the consumers.
      ko: >-
        택배 조회가 계속 밀렸습니다. 물류 센터는 초당 {rate}건의 스캔을 보내는데 컨슈머 {running}개는 초당
        {processed / seconds(now)}건을 처리했습니다. 팀은 누구나 떠올릴 방법대로 컨슈머를 두 배로
        늘렸습니다.
    skip: 2m
    spot: tracking/totals

  - heading: {en: A question from finance, ko: 재무팀의 질문}
    name: symptom
    with: {consumers: 12}
    say:
      en: |-
        “Tracking costs twice as much this month. What did we get for it?”
        With {running} consumers, the group does {processed / seconds(now)} scans a second. After {now}, {pending} are waiting.
      ko: |-
        “이번 달 택배 조회 비용이 두 배네요. 그만큼 뭐가 좋아졌나요?”
        컨슈머 {running}개가 처리하는 양은 초당 {processed / seconds(now)}건입니다. {now} 만에 {pending}건이 밀렸습니다.
    skip: 2m
    spot: tracking
    expect: processed < at(six, processed) * 1.05

  - heading: {en: Behind the total, ko: 합계 뒤에 숨은 것}
    diagnose:
      en: >-
        On paper, this group can do {running / seconds(config(processing))} scans a second. Compare the logs
        on the stage, and point at a partition's name to see its keys. What limits the group?
      ko: >-
        계산대로라면 이 그룹은 초당 {running / seconds(config(processing))}건을 처리할 수 있습니다. 스테이지의
        로그를 비교하고, 파티션 이름에 마우스를 올려 키도 확인하세요. 무엇이 발목을
        잡고 있을까요?
    answers:
      - text: {en: The added consumers got no partitions, ko: 추가한 컨슈머가 파티션을 받지 못했다}
        if: idle > 0
        why:
          en: >-
            There are {partitions} partitions, and each consumer owns one. Owning one does not make it busy,
            though.
          ko: >-
            파티션은 {partitions}개이고 컨슈머마다 하나씩 맡았습니다. 다만 맡았다고 다 바쁜 것은 아닙니다.
      - text: {en: One consumer is slower than the rest, ko: 컨슈머 하나가 유독 느리다}
        if: processed(scans-7) < processed / partitions
        why:
          en: >-
            {owner(scans-7)} has the lag, but it has processed {processed(scans-7)} scans, more than any
            other. Compare the log ends.
          ko: >-
            랙은 {owner(scans-7)}에 몰려 있지만, 처리한 양도 {processed(scans-7)}건으로 가장 많습니다. 로그
            끝을 비교해 보세요.
      - text: {en: Most scans go to one partition, ko: 스캔 대부분이 파티션 하나로 간다}
        right: true
        if: end(scans-7) > end / 2 and partition_of(megamart) = 'scans-7' and pending(scans-7) > pending * 0.95
        why:
          en: >-
            Scans are keyed by shop, and `megamart` is by far the largest. Its partition, {partition_of(megamart)},
            got {round(100 * longest_log / end)}% of them, and only one consumer may read it.
          ko: >-
            스캔의 키는 쇼핑몰인데 `megamart`가 압도적으로 큽니다. 그 키가 가는 {partition_of(megamart)}
            파티션에 {round(100 * longest_log / end)}%가 몰렸고, 이를 읽을 수 있는 컨슈머는 하나뿐입니다.
      - text: {en: The larger group keeps rebalancing, ko: 그룹이 커져서 리밸런싱이 끊이지 않는다}
        if: rebalances > 1
        why:
          en: It rebalanced once, when it started, and has been {state} since.
          ko: 리밸런싱은 시작할 때 한 번뿐이었고, 그 뒤로는 줄곧 {state} 상태입니다.
    stage-then: records
    spot-then: [scans-7, c5]

  - heading: {en: "Keep up, for less", ko: 더 적은 비용으로 따라잡기}
    reveal: [captions]
    fix:
      en: >-
        Make tracking keep up, with as few consumers as you can. The scans of one parcel must be processed
        in order, or “delivered” could come before “on its way”.
      ko: >-
        되도록 적은 컨슈머로 밀리지 않게 만드세요. 한 택배의 스캔은 순서대로 처리해야 합니다. 그러지 않으면
        ‘배송 완료’가 ‘배송 중’보다 먼저 올 수 있습니다.
    change: [consumers, partitions, workers, key]
    until: 2m
    needs:
      - text:
          en: At most {setting(backlog)} scans wait after {after(now)}
          ko: "{after(now)} 뒤에 밀린 스캔이 {setting(backlog)}건 이하"
        if: pending <= setting(backlog)
        show: pending
      - text:
          en: A parcel's scans share one partition and one thread
          ko: 한 택배의 스캔은 한 파티션, 한 스레드에서 처리
        if: setting(key) != 'none' and config(workers) <= 1
    par:
      label: {en: Consumers, ko: 컨슈머 수}
      measure: running
    hints:
      - en: >-
          However many partitions there are, one key goes to one of them. The cure is not on the consumers'
          side.
        ko: 파티션이 아무리 많아도 키 하나는 파티션 하나로 갑니다. 해법은 컨슈머 쪽에 있지 않습니다.
      - en: What is the smallest thing whose scans must stay in order? Make that the key.
        ko: 순서를 지켜야 하는 가장 작은 단위는 무엇인가요? 그것을 키로 삼으세요.
      - en: >-
          Key by parcel. One consumer does {1 / seconds(config(processing))} scans a second, and {rate}
          arrive.
        ko: >-
          송장 번호를 키로 쓰세요. 컨슈머 하나는 초당 {1 / seconds(config(processing))}건을 처리하고,
          들어오는 양은 초당 {rate}건입니다.
    solution: {key: parcel, consumers: $load/enough}
    cheats:
      - {consumers: 16, partitions: 24}
      - {key: country}
      - {key: none}
      - {workers: 4}
      - {key: parcel, consumers: $load/too-few}
      - {key: parcel, consumers: $load/too-few, partitions: 24}
    then:
      en: >-
        The busiest partition now gets {round(100 * longest_log / end)}% of the scans, and {running}
        consumers keep up.
      ko: >-
        이제 가장 붐비는 파티션의 몫은 {round(100 * longest_log / end)}%이고, 컨슈머 {running}개로도 밀리지
        않습니다.

  - heading: {en: The answer for finance, ko: 재무팀에 보낼 답}
    say:
      en: |-
        The new consumers took over quiet partitions, while the **hot key** stayed with one. Order was needed for each parcel, not each shop, and a finer key spreads the load.
        Revisit: “Keys choose partitions” and “Why lag grows”.
      ko: |-
        새 컨슈머들은 한산한 파티션만 넘겨받았고 **핫 키**는 여전히 컨슈머 하나의 몫이었습니다. 순서는 쇼핑몰이 아니라 택배 단위로만 필요했고, 키를 잘게 나누자 부하가 퍼졌습니다.
        복습: “키가 파티션을 정합니다”, “랙은 왜 늘어날까요?”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Alert on `records-lag-max`, each consumer's worst partition. An average hides it.
        - Before you scale out, compare how fast each LOG-END-OFFSET grows.
        - Drain the backlog before you change the key, or a parcel's new scans may overtake its old ones.
      ko: |-
        - 컨슈머마다 가장 밀린 파티션을 보여 주는 `records-lag-max`에 알림을 거세요. 평균에는 묻힙니다.
        - 컨슈머를 늘리기 전에 파티션별 LOG-END-OFFSET의 증가 속도부터 비교하세요.
        - 키를 바꾸면 같은 택배의 다음 스캔이 다른 파티션으로 갑니다. 순서가 뒤집히지 않게 밀린 것부터 비우세요.
