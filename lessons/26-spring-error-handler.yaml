version: 2
id: spring-error-handler
unit: {en: Real systems, ko: 실제 시스템}
minutes: 8
level: medium
builds-on: [alive-but-stuck, auto-commit-loses, spring-ack-modes]
title: {en: When a Spring listener throws, ko: Spring 리스너가 예외를 던지면}
summary:
  en: Spring tries a failed record again. How often, and what happens after the last try?
  ko: Spring은 실패한 레코드를 다시 시도합니다. 몇 번이나 하고, 끝내 실패하면 어떻게 될까요?
points:
  - en: By default Spring retries a failed record without waiting, then logs it and commits past it.
    ko: 기본 설정의 Spring은 실패한 레코드를 쉬지 않고 재시도한 뒤, 로그만 남기고 커밋해 버립니다.
  - en: A dead-letter topic keeps the records on which the error handler gives up.
    ko: 에러 핸들러가 포기한 레코드는 데드 레터 토픽에 보관할 수 있습니다.
  - en: A back-off that sleeps counts against the poll interval, while one that pauses keeps polling.
    ko: 스레드를 재우는 백오프는 poll 간격 제한에 걸리지만, 일시정지하는 백오프는 poll을 계속합니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  listener: {start: single, choices: [single, batch]}
  retries: {start: 9, min: 0, max: 9, label: {en: Retries, ko: 재시도 횟수}}
  back-off: {start: 0s, choices: [0s, 2s, 30s], label: {en: Back-off, ko: 백오프}}
  pauses:
    start: "false"
    choices: ["false", "true"]
    label: {en: During the back-off, ko: 백오프 동안}
    labels: {"false": {en: Sleep, ko: 스레드 재우기}, "true": {en: Pause and keep polling, ko: 일시정지하고 계속 poll}}
  dead-letter:
    start: "false"
    choices: ["false", "true"]
    label: {en: Dead-letter topic, ko: 데드 레터 토픽}
    labels: {"false": {en: "Off", ko: 끔}, "true": {en: "On", ko: 켬}}
  patience: {start: 30s, choices: [30s]}
scenario:
  topics:
    - &payments
      name: payments
      partitions: 1
      records: 8
      labels: ["Ann: payment ${offset}", "Bob: payment ${offset}", "Cho: payment ${offset}",
               "Dan: payment ${offset}", "Eve: payment ${offset}", "Fay: payment ${offset}",
               "Gus: payment ${offset}", "Hal: payment ${offset}"]
  groups: &groups
    - id: ledger
      subscribe: [payments]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.interval.ms: 20000}
      app: {client: spring, processing: 500ms, listener: $listener, retries: $retries, back-off: $back-off,
            back-off-pauses: $pauses, dead-letter: $dead-letter}
      committed: {payments-0: 0}
      consumers:
        - {name: c1, assignment: [payments-0]}
scenes:
  malformed:
    topics: [*payments]
    groups: *groups
    timeline: &poison
      - {at: 0s, do: poison, topic: payments, partition: 0, offset: 3}
  kept:
    topics: [*payments, {name: payments-dlt, partitions: 1}]
    groups: *groups
    timeline: *poison
steps:
  - heading: {en: One exception, ko: 예외 한 번}
    stage: records
    skip: 1700ms
    predict:
      en: >-
        A Spring listener books payments. It has finished {processed} of a batch of {batch(c1)}, and the next
        one throws an exception, just once. The container passes that to its **error handler**, which nobody
        has configured. What does the listener get next?
      ko: >-
        Spring 리스너가 결제를 장부에 기록합니다. 배치 {batch(c1)}건 중 {processed}건을 끝냈는데, 다음 건에서 예외가
        딱 한 번 납니다. 컨테이너는 이 예외를 기본 설정 그대로인 **에러 핸들러**에 넘깁니다. 리스너가 다음에 받는
        것은 무엇일까요?
    spot: [payments-0, c1]
    do: {do: throw, consumer: c1}
    answers:
      - text: {en: The payment after the one that threw, ko: 예외가 난 결제의 다음 결제}
        if: lost > 0
        why:
          en: A `catch` in your own code would move on. The error handler gives the payment another try.
          ko: 직접 `catch`했다면 다음으로 넘어갔을 것입니다. 에러 핸들러는 그 결제를 다시 시도합니다.
      - text: {en: The payment that threw, ko: 예외가 난 그 결제}
        right: true
        if: lost = 0 and duplicates = 0 and processed = end and count(record-failed) = 1
        why:
          en: Spring commits the finished payments, moves the position back to the failed one, and polls again.
          ko: Spring은 끝난 결제를 커밋하고, 포지션을 실패한 결제로 되돌린 뒤 다시 poll합니다.
      - text: {en: The first payment of the batch, ko: 배치의 첫 결제}
        if: duplicates > 0
        why:
          en: That happens after a crash. Here the container is alive, and knows which payments are finished.
          ko: 프로세스가 죽었다면 그렇습니다. 지금은 컨테이너가 살아 있어서 어느 결제가 끝났는지 압니다.
    until: {when: lag = 0}
    takes: 7s
    spot-then: [payments-0, ledger/outcome]

  - heading: {en: An exception every time, ko: 매번 예외가 나면}
    scene: malformed
    skip: 1700ms
    predict:
      en: >-
        This time Dan's payment is malformed, and throws at every try. Such a record is called a **poison
        record**. The error handler still has its defaults. How does this end?
      ko: >-
        이번에는 Dan의 결제가 형식이 깨져서 시도할 때마다 예외가 납니다. 이런 레코드를 **포이즌 레코드**라고 합니다.
        에러 핸들러는 여전히 기본 설정입니다. 결국 어떻게 될까요?
    spot: [payments-0, c1]
    answers:
      - text: {en: Spring tries that payment for ever, ko: 그 결제를 끝없이 재시도한다}
        if: committed(payments-0) = 3
        why:
          en: The default handler allows {config(retries)} retries after the first try, and then gives up.
          ko: 기본 핸들러는 첫 시도 뒤에 {config(retries)}번까지만 재시도하고 포기합니다.
      - text: {en: The container stops with an error, ko: 컨테이너가 오류를 내고 멈춘다}
        if: running = 0
        why:
          en: c1 is still running, and its lag is {lag}. From the outside, all looks well.
          ko: c1은 계속 실행 중이고 랙도 {lag}건입니다. 겉으로는 아무 문제가 없어 보입니다.
      - text: {en: Spring gives up and commits past it, ko: 포기하고 그 뒤까지 커밋한다}
        right: true
        if: lost = 1 and lag = 0 and count(record-failed) = config(retries) + 1
        why:
          en: After {count(record-failed)} tries, the handler logs an error and goes on. Dan's payment is lost to this group.
          ko: 핸들러는 {count(record-failed)}번 시도한 뒤 오류 로그를 남기고 넘어갑니다. 이 그룹에서 Dan의 결제는 유실됩니다.
    until: {when: lag = 0}
    takes: 9s
    then:
      en: The default handler adds no wait between tries, so even a short database outage can use them all up.
      ko: 기본 핸들러는 시도 사이에 대기 시간을 두지 않으므로, DB가 잠깐만 멈춰도 재시도를 다 써 버릴 수 있습니다.
    spot-then: [payments-0, ledger/outcome]

  - heading: {en: "Wait, and keep the record", ko: 기다리고 보관하기}
    scene: kept
    with: {retries: 2, back-off: 2s, dead-letter: "true"}
    watch:
      en: >-
        Now the handler retries {config(retries)} times, with a wait of {config(back-off)} before each retry.
        That wait is the **back-off**. When it gives up, it copies the record to another topic, the
        **dead-letter topic**. Watch the payments behind Dan's.
      ko: >-
        이제 핸들러는 {config(retries)}번 재시도하고, 그때마다 먼저 {config(back-off)} 동안 기다립니다. 이 대기가
        **백오프**입니다. 포기할 때는 레코드를 별도의 **데드 레터 토픽**에 복사합니다. Dan 뒤의 결제들을 지켜보세요.
    spot: [payments-0, payments-dlt]
    until: {when: lag = 0}
    takes: 9s
    then:
      en: >-
        Dan's payment is in `payments-dlt`, where someone can repair it. The payments behind it had to wait
        through every back-off, so they stayed in order.
      ko: >-
        Dan의 결제는 `payments-dlt`에 남아 있어 나중에 고쳐서 처리할 수 있습니다. 그 뒤의 결제들은 백오프가 모두
        끝나기를 기다렸으므로 순서가 지켜졌습니다.
    spot-then: [payments-dlt, ledger/outcome]
    expect: end(payments-dlt) = 1 and lost = 0 and out_of_order = 0 and now > 8s

  - heading: {en: A listener for whole batches, ko: 배치를 통째로 받는 리스너}
    scene: kept
    with: {listener: batch, retries: 2, back-off: 2s, dead-letter: "true"}
    predict:
      en: >-
        A **batch listener** gets the whole batch in one call. This one books the {end} payments one by one,
        and throws an ordinary exception at Dan's. The error handler is the same as before. What goes to the
        dead-letter topic?
      ko: >-
        **배치 리스너**는 호출 한 번에 배치 전체를 받습니다. 이 리스너는 결제 {end}건을 차례로 기록하다가 Dan의 결제에서
        평범한 예외를 던집니다. 에러 핸들러는 아까와 같습니다. 데드 레터 토픽에는 무엇이 들어갈까요?
    spot: [payments-0, payments-dlt]
    answers:
      - text: {en: Every payment in the batch, ko: 배치의 모든 결제}
        right: true
        if: end(payments-dlt) = end(payments) and duplicates > 0
        why:
          en: Spring cannot tell which record threw. It retries the whole batch, and then gives up on all {end(payments-dlt)} payments.
          ko: Spring은 어느 레코드가 문제인지 모릅니다. 배치 전체를 재시도한 뒤 {end(payments-dlt)}건을 모두 포기합니다.
      - text: {en: Only Dan's payment, ko: Dan의 결제만}
        if: end(payments-dlt) = 1
        why:
          en: For that, the listener must name the bad record by throwing `BatchListenerFailedException`.
          ko: 그러려면 리스너가 `BatchListenerFailedException`을 던져 문제의 레코드를 알려 줘야 합니다.
      - text: {en: Dan's payment and those after it, ko: Dan의 결제와 그 뒤의 결제}
        if: end(payments-dlt) = 5
        why:
          en: The container sees only that the call failed. It does not know that the first payments were booked.
          ko: 컨테이너는 호출이 실패했다는 것만 압니다. 앞의 결제들이 기록됐다는 것은 모릅니다.
    until: {when: lag = 0}
    takes: 9s
    then:
      en: Each retry also booked the payments before Dan's again, which made {duplicates} duplicates.
      ko: 게다가 재시도할 때마다 Dan 앞의 결제들을 다시 기록해서 중복이 {duplicates}건 생겼습니다.
    spot-then: [payments-dlt, ledger/outcome]

  - heading: {en: A longer wait, ko: 더 오래 기다리면}
    scene: kept
    with: {retries: 2, back-off: 30s, dead-letter: "true"}
    stage: overview
    skip: 1700ms
    predict:
      en: >-
        Here the listener takes single records. To outlast an outage, the team raises the back-off to
        {config(back-off)}. `max.poll.interval.ms` is {config(max.poll.interval.ms)}, and the session timeout is
        {config(session.timeout.ms)}. What happens during the first back-off?
      ko: >-
        이번 리스너는 레코드를 하나씩 받습니다. 장애가 길어져도 버티려고 백오프를 {config(back-off)}까지 늘렸습니다.
        `max.poll.interval.ms`는 {config(max.poll.interval.ms)}, 세션 타임아웃은 {config(session.timeout.ms)}입니다. 첫 백오프
        동안 무슨 일이 생길까요?
    spot: c1
    answers:
      - text: {en: c1 waits and stays in the group, ko: c1이 그룹에 남은 채 기다린다}
        if: count(member-removed) = 0
        why:
          en: Heartbeats are not enough. A member must also call `poll()` in time, and a sleeping thread cannot.
          ko: 하트비트만으로는 부족합니다. `poll()`도 제때 불러야 하는데, 잠든 스레드는 그럴 수 없습니다.
      - text: {en: c1 polls too late and leaves the group, ko: c1이 poll을 제때 못 해 탈퇴한다}
        right: true
        if: count(poll-timed-out) = 1 and count(member-removed reason=left) = 1
        why:
          en: By default the poll thread sleeps through the back-off. To Kafka, that looks like a stuck consumer.
          ko: 기본적으로 poll 스레드는 백오프 내내 잠듭니다. Kafka가 보기에는 멈춘 컨슈머와 같습니다.
      - text: {en: c1's heartbeats stop and its session ends, ko: 하트비트가 끊겨 c1의 세션이 끝난다}
        if: count(member-removed reason=session-expired) > 0
        why:
          en: Heartbeats have their own thread, which did not sleep. It was the other timer that ran out.
          ko: 하트비트는 잠들지 않은 별도 스레드가 보냅니다. 바닥난 것은 다른 타이머입니다.
    until: {at: 28s}
    takes: 8s
    spot-then: [c1, ledger/coordinator]

  - heading: {en: Wait without leaving, ko: 탈퇴하지 않고 기다리기}
    scene: kept
    with: {retries: 2, back-off: 30s}
    fix:
      en: >-
        The handler can also pause the container during the back-off. It then keeps calling `poll()`, but gets
        no records. In this run the dead-letter topic is off. Set the handler up so that it waits a long time,
        and does no harm.
      ko: >-
        핸들러는 백오프 동안 컨테이너를 일시정지할 수도 있습니다. 그러면 `poll()`은 계속 부르되 레코드는 받지 않습니다.
        이번 실행에서는 데드 레터 토픽이 꺼져 있습니다. 오래 기다리면서도 탈이 없도록 핸들러를 설정해 보세요.
    change: [retries, back-off, pauses, dead-letter]
    until: 100s
    takes: 8s
    needs:
      - text: {en: "The tries go on for at least {setting(patience)}", ko: "재시도가 {setting(patience)} 이상 이어짐"}
        if: last(record-failed) - first(record-failed) >= setting(patience)
        show: last(record-failed) - first(record-failed)
      - text: {en: c1 never leaves the group, ko: c1이 그룹을 탈퇴하지 않음}
        if: count(member-removed) = 0
      - text: {en: Each payment is booked or kept for repair, ko: 모든 결제가 기록되거나 보관됨}
        if: processed + end(payments-dlt) = end(payments) and lost = 0
        show: processed + end(payments-dlt)
    hints:
      - en: Two things go wrong. The thread sleeps for too long, and nothing keeps Dan's payment.
        ko: 문제는 둘입니다. 스레드가 너무 오래 잠들고, Dan의 결제를 보관할 곳이 없습니다.
      - en: Pause instead of sleeping, and turn the dead-letter topic on.
        ko: 스레드를 재우는 대신 일시정지하고, 데드 레터 토픽을 켜세요.
    solution: {pauses: "true", dead-letter: "true"}
    cheats: [{pauses: "true"}, {dead-letter: "true"}, {back-off: 2s, retries: 9, dead-letter: "true"}]
    then:
      en: c1 stayed in the group through every back-off. It booked {processed} payments, and Dan's is kept for repair.
      ko: c1은 백오프 내내 그룹에 남았습니다. 결제 {processed}건을 기록했고, Dan의 결제는 보관했습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Give your `DefaultErrorHandler` a back-off and a `DeadLetterPublishingRecoverer`. Alert on that topic, as the lag will not show a dead letter.
        - For long waits, add a `ContainerPausingBackOffHandler`.
        - While a record waits, the member's other partitions wait too.
      ko: |-
        - `DefaultErrorHandler`에 백오프와 `DeadLetterPublishingRecoverer`를 지정하세요. 데드 레터는 랙에 드러나지 않으니 그 토픽에 알림을 거세요.
        - 오래 기다려야 한다면 `ContainerPausingBackOffHandler`를 더하세요.
        - 레코드 하나가 기다리는 동안에는 그 멤버의 다른 파티션도 함께 기다립니다.
    proofs:
      - of: the lag will not show a dead letter
        scenario:
          topics: [{name: t, partitions: 1, records: 5}, {name: t-dlt, partitions: 1}]
          groups:
            - {id: g, subscribe: [t], config: {auto.offset.reset: earliest}, app: {client: spring, dead-letter: true}, consumers: 1}
          timeline:
            - {at: 0s, do: poison, topic: t, partition: 0, offset: 2}
        until: 30s
        expect: lag = 0 and end(t-dlt) = 1
      - of: other partitions wait too
        scenario:
          topics: [{name: t, partitions: 2, records: [5, 0]}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest, max.poll.interval.ms: 20000}
              app: {client: spring, back-off: 60s, back-off-pauses: true}
              consumers: 1
          timeline:
            - {at: 0s, do: poison, topic: t, partition: 0, offset: 2}
            - {at: 10s, do: produce, topic: t, partition: 1, count: 5}
        until: 50s
        expect: pending(t-1) = 5 and count(member-removed) = 0
