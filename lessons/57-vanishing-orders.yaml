version: 2
id: vanishing-orders
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 11
level: hard
builds-on: [auto-commit-loses, commit-strategies]
title: {en: "Paid, and never packed", ko: 결제는 됐는데 배송이 없습니다}
summary:
  en: Orders vanish, though the lag is zero and no error was logged.
  ko: 랙도 없고 오류 로그도 없는데 주문이 사라집니다.
points:
  - en: With worker threads, a commit can cover records that still wait in a queue, and a crash loses them.
    ko: 워커 스레드를 쓰면 큐에서 기다리는 레코드까지 커밋될 수 있고, 이때 프로세스가 죽으면 유실됩니다.
  - en: Commit only finished work, and make the handler idempotent so that a repeat does no harm.
    ko: 끝낸 일만 커밋하고, 다시 처리해도 탈이 없도록 처리를 멱등하게 만드세요.
  - en: A lag of zero shows that every record was committed, not that it was processed.
    ko: 랙이 없다는 것은 모두 커밋됐다는 뜻일 뿐, 모두 처리됐다는 뜻은 아닙니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  commit: {start: auto, choices: [auto, sync, before-processing], label: {en: Commit, ko: 커밋}}
  workers: {start: 2, min: 0, max: 4, label: {en: Worker threads, ko: 워커 스레드}}
  consumers: {start: 2, min: 2, max: 6, label: {en: Pods, ko: 파드 수}}
  max.poll.records: {start: 500, choices: [10, 50, 500]}
  idempotent: {start: "false", choices: ["false", "true"], label: {en: Idempotent handler, ko: 멱등 처리}}
  # The orders fill each partition so far that it needs a pod of its own.
  sale:
    start: small
    draw: [medium, large]
    choices:
      small:
        partitions: 4
        too-few: 3
        orders: 600
        committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0}
      medium:
        partitions: 5
        too-few: 4
        orders: 750
        committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0}
      large:
        partitions: 6
        too-few: 5
        orders: 900
        committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
  packing: {start: 500ms, draw: [550ms], choices: [500ms, 550ms]}
scenario:
  topics:
    - {name: orders, partitions: $sale/partitions,
       labels: ["Ann: order ${offset}", "Bob: order ${offset}", "Cy: order ${offset}",
                "Dee: order ${offset}", "Eve: order ${offset}", "Fay: order ${offset}",
                "Gus: order ${offset}", "Hal: order ${offset}", "Ivy: order ${offset}"]}
  groups:
    - id: packing
      subscribe: [orders]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: $max.poll.records}
      app: {processing: $packing, workers: $workers, commit: $commit, idempotent: $idempotent}
      committed: $sale/committed
      consumers: $consumers
  timeline:
    - {at: 10s, do: produce, topic: orders, count: $sale/orders}
    - {at: 24s, do: kill, consumer: c2}
    - {at: 34s, do: start, consumer: c2}
steps:
  - heading: {en: The warehouse calls, ko: 창고에서 온 전화}
    name: symptom
    say:
      en: |-
        “The flash sale took {end} orders. We got {processed} packing slips. Where are the others?”
        The lag is {lag}, the group is {state}, and no exception was logged. The only news is that c2 was killed during the sale, and came back.
      ko: |-
        “타임 세일 주문이 {end}건인데 포장 전표는 {processed}장만 왔어요. 나머지는 어디 갔죠?”
        랙은 {lag}건, 그룹은 {state} 상태이고 예외 로그도 없습니다. 특이 사항은 세일 도중 c2가 강제 종료됐다가 다시 뜬 것뿐입니다.
    skip: [2m, {when: pending = 0}]
    spot: [orders/lag, packing/outcome]
    stage: records
    expect: lag = 0 and pending = 0 and lost > 0 and size(errors) = 0

  - heading: {en: Back to the kill, ko: 강제 종료 직전으로}
    diagnose:
      en: >-
        c2 was killed at {first(action-taken do=kill)}. Drag the timeline to a little before that, and compare its card
        with the lag of its partitions. How did the orders vanish?
      ko: >-
        c2는 {first(action-taken do=kill)} 시점에 강제 종료됐습니다. 타임라인을 그 직전으로 옮기세요. c2의 카드와 c2가 맡은 파티션의
        랙을 비교해 보세요. 주문은 어떻게 사라졌을까요?
    panel: charts
    answers:
      - text: {en: The brokers deleted them while c2 was down, ko: c2가 죽은 사이 브로커가 지웠다}
        if: start > 0
        why:
          en: Every log still begins at offset {start}. All {end} orders are there to be read.
          ko: 로그는 모두 여전히 {start}번 오프셋부터 시작합니다. 주문 {end}건이 전부 남아 있습니다.
      - text:
          en: The next owner found no commit, and jumped ahead
          ko: 다음 소유자가 커밋을 못 찾아 끝으로 건너뛰었다
        if: count(positions-set reset=true) > 0
        why:
          en: >-
            No offset was reset, and the Records tab counts nothing as skipped. The next owner resumed
            exactly at the committed offset.
          ko: >-
            오프셋 리셋은 없었고 레코드 탭에도 건너뛴 것은 없습니다. 다음 소유자는 정확히 커밋된 오프셋부터
            읽었습니다.
      - text: {en: The kill made c2 commit on its way out, ko: 강제 종료되면서 c2가 마지막 커밋을 했다}
        if: count(commit-started consumer=c2 purpose=auto-on-close) > 0
        why:
          en: >-
            `close()` would commit, but a killed process runs no code. Check where the committed marker stood
            before the kill.
          ko: >-
            `close()`라면 커밋했겠지만 강제 종료된 프로세스는 아무 코드도 실행하지 못합니다. 그 전에 마커가
            어디 있었는지 보세요.
      - text:
          en: They were committed while in a queue
          ko: 큐에서 기다리는 동안 커밋됐다
        right: true
        if: config(workers) > 0 and lost = end - processed and lost(orders-0) + lost(orders-1) = 0
        why:
          en: >-
            The poll thread hands orders to {config(workers)} workers and polls again, so auto-commit counts
            them as done. {lost} were still in c2's memory when it died.
          ko: >-
            poll 스레드는 주문을 워커 {config(workers)}개에 넘기고 곧바로 다시 poll하므로, 자동 커밋은 이를
            끝난 것으로 칩니다. c2가 죽을 때 {lost}건이 아직 메모리에 있었습니다.
    then:
      en: In the chart, the lag falls to zero long before the backlog does.
      ko: 차트를 보면 랙이 백로그보다 훨씬 먼저 바닥에 닿습니다.
    spot-then: [orders, packing/outcome]

  - heading: {en: The same sale again, ko: 같은 세일을 한 번 더}
    reveal: [captions]
    fix:
      en: >-
        Just before the kill, the lag was {lag}, with {pending} orders still to pack. c2 will be killed again.
        Each order needs one slip before the van leaves, at {after(now)}. Redo as few as you can.
      ko: >-
        강제 종료 직전, 랙은 {lag}건인데 주문 {pending}건이 포장 전이었습니다.
        c2는 또 강제 종료됩니다. 배송 차량이 떠나는 {after(now)}까지 주문마다 전표가 한 장씩 나와야 합니다.
        재처리는 되도록 줄이세요.
    # Back to just before the kill, when all is committed and most is still queued.
    scene: main
    skip: 23900ms
    panel: code
    consumer: c2
    change: [commit, workers, consumers, max.poll.records, idempotent]
    until: 165s
    takes: 8s
    needs:
      - text: {en: No order is lost, ko: 유실된 주문이 없음}
        if: lost = 0
        show: lost
      - text: {en: No order gets two slips, ko: 전표가 두 장 나온 주문이 없음}
        if: duplicate_effects = 0
        show: duplicate_effects
      - text: {en: No order waits when the van leaves, ko: 차량이 떠날 때 밀린 주문이 없음}
        if: pending = 0
        show: pending
      - text: {en: No pod is idle, ko: 노는 파드가 없음}
        if: idle = 0
        show: idle
    par:
      label: {en: Orders redone, ko: 두 번 처리한 주문}
      measure: duplicates
    hints:
      - en: >-
          This poll thread commits all that it has handed over, finished or not. The commit mode does not
          change that.
        ko: >-
          이 poll 스레드는 처리가 끝났든 아니든 넘겨준 것을 모두 커밋합니다. 커밋 방식을 바꿔도
          마찬가지입니다.
      - en: >-
          Do the work on the poll thread, and get the speed back with more pods. A kill then repeats orders
          instead of losing them.
        ko: >-
          poll 스레드에서 직접 처리하고, 속도는 파드를 늘려 되찾으세요. 그러면 강제 종료돼도 유실 대신
          중복이 생깁니다.
      - en: >-
          Use no workers, a pod for each of the {partitions} partitions, and an idempotent handler. Small batches leave less to
          repeat.
        ko: >-
          워커는 없애고, 파티션 {partitions}개에 파드를 하나씩 두고, 처리를 멱등하게 만드세요. 배치가 작을수록 다시 할 일도
          적습니다.
    solution: {workers: 0, consumers: $sale/partitions, max.poll.records: 10, idempotent: "true"}
    cheats:
      - {commit: sync, idempotent: "true"}
      - {workers: 4, consumers: $sale/partitions, idempotent: "true"}
      - {workers: 0, consumers: $sale/partitions, commit: before-processing}
      - {workers: 0, consumers: $sale/partitions}
      - {workers: 0, idempotent: "true"}
      - {workers: 0, consumers: $sale/too-few, max.poll.records: 10, idempotent: "true"}
    then:
      en: >-
        All {processed} orders were packed. {duplicates} came round again after the kill, and the handler
        recognised them.
      ko: >-
        주문 {processed}건을 모두 포장했습니다. 강제 종료 뒤 {duplicates}건이 다시 왔지만 이미 처리한
        주문임을 알아봤습니다.

  - heading: {en: Calling them back, ko: 창고에 다시 전화하기}
    say:
      en: |-
        A commit says “never send me these again”. With workers, it went out before the work was done. Now it follows the work, so a kill can repeat orders but not lose them.
        The missing orders are still in the log, to be replayed. Revisit: “How auto-commit loses records”.
      ko: |-
        커밋은 ‘여기까지는 다시 보내지 말라’는 뜻입니다. 워커를 쓰면서 그 말이 처리보다 먼저 나갔습니다. 이제는 처리 뒤에 커밋하므로 강제 종료돼도 중복만 생깁니다.
        사라진 주문은 로그에 남아 있어 다시 읽을 수 있습니다. 복습: “자동 커밋이 레코드를 잃는 경우”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Lag cannot show this loss. Count orders in and slips out, and alert on a gap.
        - If you need workers, set `enable.auto.commit=false`, and commit each partition only up to its first unfinished record.
        - Bound the queue. When it is full, `pause()` the partitions and go on calling `poll()`.
      ko: |-
        - 이런 유실은 랙에 드러나지 않습니다. 들어온 주문 수와 나간 전표 수를 대조해 알림을 거세요.
        - 워커가 꼭 필요하면 `enable.auto.commit=false`로 두고, 파티션마다 끝나지 않은 첫 레코드 앞까지만 커밋하세요.
        - 큐 크기를 제한하고, 가득 차면 `pause()`한 채로 `poll()`은 계속 호출하세요.
    proofs:
      - of: Lag cannot show this loss
        scenario:
          topics: [{name: t, partitions: 1, records: 60}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s, workers: 1}
              consumers: 1
          timeline:
            - {at: 20s, do: kill, consumer: c1}
            - {at: 25s, do: start, consumer: c1}
        until: 2m
        expect:
          - lost > 0 and lag = 0
