version: 2
id: alive-but-stuck
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 8
level: hard
builds-on: [why-lag-grows, leaving-and-dying, one-slow-member]
title: {en: Alive but stuck, ko: 살아 있지만 멈춘 컨슈머}
summary:
  en: Who notices a consumer that sends heartbeats and does no work?
  ko: 하트비트만 보내고 일은 하지 않는 컨슈머는 누가 알아챌까요?
points:
  - en: Heartbeats come from a separate thread, so they do not show that any work is done.
    ko: 하트비트는 별도 스레드가 보내므로 일을 하고 있다는 증거가 되지 못합니다.
  - en: A consumer that does not poll within `max.poll.interval.ms` leaves the group by itself.
    ko: "`max.poll.interval.ms` 안에 `poll()`을 호출하지 않은 컨슈머는 스스로 그룹을 떠납니다."
  - en: Keep batches small enough to finish well within that time.
    ko: 배치는 그 시간 안에 넉넉히 끝날 만큼 작게 잡으세요.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  max.poll.records: {start: 500, min: 1, max: 500}
  max.poll.interval.ms: {start: 300000, min: 10000, max: 900000}
  commit: {start: sync, choices: [auto, sync]}
  latency: {start: 5ms, min: 5ms, max: 5ms}
  budget: {start: 20, min: 20, max: 20}
  trouble:
    start: none
    choices:
      none: {}
      hang: {actions: [{at: 6m, do: hang, consumer: c1}]}
scenario:
  topics: [{name: invoices, partitions: 4, records: 10}]
  producers: [{name: shop, topic: invoices, rate: 0.5}]
  groups:
    - id: pdf
      subscribe: [invoices]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 800ms}
      committed: {invoices-0: 10, invoices-1: 10, invoices-2: 10, invoices-3: 10}
      consumers:
        - {name: c1, assignment: [invoices-0, invoices-1]}
        - {name: c2, assignment: [invoices-2, invoices-3]}
scenes:
  backlog:
    topics:
      - name: invoices
        partitions: 1
        records: 1000
        labels: [
          "Ann: PDF ${offset}", "Bob: PDF ${offset}", "Cho: PDF ${offset}",
          "Dan: PDF ${offset}", "Eve: PDF ${offset}", "Fay: PDF ${offset}",
          "Gus: PDF ${offset}", "Hal: PDF ${offset}", "Ida: PDF ${offset}",
          "Jin: PDF ${offset}", "Kim: PDF ${offset}"]
    groups:
      - id: pdf
        subscribe: [invoices]
        config:
          client.id: "${name}"
          auto.offset.reset: earliest
          max.poll.records: $max.poll.records
          max.poll.interval.ms: $max.poll.interval.ms
        app: {processing: 800ms, commit: sync}
        committed: {invoices-0: 0}
        consumers: [{name: c1, assignment: [invoices-0]}]
    timeline: [$trouble/actions]
  quick:
    cluster: {latency: $latency}
    topics: [{name: views, partitions: 1, records: 3000}]
    groups:
      - id: counter
        subscribe: [views]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: $max.poll.records}
        app: {processing: 5ms, commit: $commit}
        committed: {views-0: 0}
        consumers: [{name: c1, assignment: [views-0]}]
steps:
  - heading: {en: Two threads, ko: 스레드는 둘입니다}
    skip: 6s
    say:
      en: >-
        A consumer runs two threads. The **poll thread** is your code: it calls `poll()` and turns invoices
        into PDFs. The **heartbeat thread** belongs to Kafka's client library, and sends heartbeats in the
        background. The Code panel shows the line that each is on.
      ko: >-
        컨슈머에는 스레드가 둘 있습니다. **poll 스레드**는 애플리케이션 코드로, `poll()`을 호출하고 청구서를
        PDF로 만듭니다. **하트비트 스레드**는 Kafka 클라이언트 라이브러리의 것으로, 뒤에서 하트비트를 보냅니다. 코드
        패널에 두 스레드가 실행 중인 줄이 나옵니다.
    panel: code
    consumer: c2
    spot: [c2, panel]

  - heading: {en: A call that never returns, ko: 돌아오지 않는 호출}
    predict:
      en: >-
        c2's poll thread hangs in a call to the database. The session timeout is
        {config(session.timeout.ms)}. Who owns P2 and P3 after {after(now) - now}?
      ko: >-
        c2의 poll 스레드가 데이터베이스 호출에서 멈춥니다. 세션 타임아웃은
        {config(session.timeout.ms)}입니다. {after(now) - now} 뒤에 P2와 P3의 소유자는 누구일까요?
    panel: code
    consumer: c2
    do: {do: hang, consumer: c2}
    answers:
      - text: {en: "c1, as c2's session has ended", ko: c2의 세션이 끝났으므로 c1}
        if: owner(invoices-2) = 'c1'
        why:
          en: That is what follows a kill. But this process lives, and its outer ring is full.
          ko: 강제 종료였다면 그렇습니다. 하지만 이 프로세스는 살아 있고 바깥쪽 링도 가득 차 있습니다.
      - text: {en: "Still c2, which does no work", ko: 일하지 않는 c2 그대로}
        right: true
        if: owner(invoices-2) = 'c2' and state = 'Stable' and processed(invoices-2) = before(processed(invoices-2))
        why:
          en: The heartbeat thread carries on, so the coordinator sees a healthy member.
          ko: 하트비트 스레드가 계속 돌고 있어서 코디네이터에게는 정상 멤버로 보입니다.
      - text: {en: "Nobody, as a rebalance is waiting for c2", ko: 리밸런싱이 c2를 기다리느라 아무도 없다}
        if: state = 'PreparingRebalance'
        why:
          en: A rebalance would wait for c2, but nothing has started one. Nobody joined or left.
          ko: 리밸런싱이 일어났다면 c2를 기다렸겠지만, 들어오거나 나간 멤버가 없어 시작되지도 않았습니다.
    until: 90s
    takes: 7s
    then:
      en: >-
        But the inner ring is running down. It is the **poll interval**: `max.poll.interval.ms` allows
        {config(max.poll.interval.ms)} from one `poll()` to the next.
      ko: >-
        대신 안쪽 링, 곧 **poll 간격**이 줄고 있습니다. `max.poll.interval.ms`는 `poll()`과 다음 `poll()`
        사이에 {config(max.poll.interval.ms)}까지 허용합니다.
    spot-then: [c2, panel]

  - heading: {en: The inner ring runs out, ko: 안쪽 링이 다 줄어들면}
    panel-then: code
    consumer: c2
    predict:
      en: >-
        c2 stays stuck until the inner ring is empty. What happens then? Think about who can see its calls
        to `poll()`.
      ko: >-
        c2는 안쪽 링이 다 줄어들 때까지 멈춰 있습니다. 그때 무슨 일이 일어날까요? `poll()` 호출을 볼 수 있는
        쪽이 누구인지 생각해 보세요.
    worksheet:
      en: >-
        `max.poll.interval.ms` limits the time from one `poll()` to the next. Suppose that it runs out while
        c2 is stuck, and still a member. What happens then?
      ko: >-
        `max.poll.interval.ms`는 `poll()`과 다음 `poll()` 사이의 시간을 제한합니다.
        c2가 멈춘 채 아직 멤버인 동안 이 시간이 다 지난다고 합시다. 그때 무슨 일이 일어날까요?
    spot: c2/rings
    answers:
      - text: {en: The coordinator throws c2 out, ko: 코디네이터가 c2를 내보낸다}
        if: count(message-sent request=LeaveGroup consumer=c2) = 0 and members = 1
        why:
          en: >-
            It is often told that way, but the broker never sees a call to `poll()`. Its own countdown runs only
            during a rebalance.
          ko: 흔히 그렇게 설명하지만 브로커는 `poll()` 호출을 볼 수 없습니다. 브로커 쪽 카운트다운은 리밸런싱 중에만 돕니다.
      - text: {en: The client library ends the process, ko: 클라이언트가 프로세스를 끝낸다}
        if: running(c2) = 0
        why:
          en: The library ends nothing. The process still runs, and its poll thread is as stuck as before.
          ko: >-
            라이브러리는 아무것도 끝내지 않습니다. 프로세스는 그대로 돌고 poll 스레드도 여전히 멈춰 있습니다.
      - text: {en: c2 leaves the group by itself, ko: c2가 스스로 그룹을 떠난다}
        right: true
        if: count(poll-timed-out consumer=c2) = 1 and count(message-sent request=LeaveGroup consumer=c2) = 1
        why:
          en: >-
            Its heartbeat thread keeps this timer. It has stopped the heartbeats, and sent the LeaveGroup on
            the lane.
          ko: 이 타이머는 하트비트 스레드가 잽니다. 하트비트를 멈추고 레인에 보이는 LeaveGroup을 보냈습니다.
    until: [{event: message-sent request=LeaveGroup consumer=c2}, 1ms]
    takes: 6s
    then:
      en: Now c1 can take over, after {now - first(poll-thread-hung consumer=c2)} in which nobody read P2 and P3.
      ko: 이제야 c1이 이어받을 수 있습니다. P2와 P3는 {now - first(poll-thread-hung consumer=c2)} 동안 방치됐습니다.
    spot-then: [c2, c2/lane]

  - heading: {en: Month's end, ko: 월말 마감}
    scene: backlog
    skip: 1s
    stage: records
    predict:
      en: >-
        Now c1 alone meets a backlog, and does not hang. It has polled {batch(c1)} invoices, needs
        {config(processing)} for each, and commits after the batch. What is the committed offset once it has
        finished them?
      ko: >-
        이번에는 c1 혼자 밀린 청구서를 맡습니다. 스레드가 멈추지는 않습니다. {batch(c1)}건을 poll했고 한 건에
        {config(processing)} 걸리며, 배치가 끝나면 커밋합니다. 다 처리하고 나면 커밋된 오프셋은 얼마일까요?
    panel: code
    spot: [c1, invoices-0]
    answers:
      - text:
          en: >-
            {committed(invoices-0)}, where it began
          ko: 시작할 때와 같은 {committed(invoices-0)}
        right: true
        if: committed(invoices-0) = 0 and errors has 'CommitFailedException' and processed = before(batch(c1))
        why:
          en: >-
            The batch took {before(batch(c1)) * config(processing)}, and the poll interval is
            {seconds(config(max.poll.interval.ms))} s. So c1 had left the group, and its commit failed with
            **CommitFailedException**.
          ko: >-
            배치에 {before(batch(c1)) * config(processing)} 걸렸는데 poll 간격은
            {seconds(config(max.poll.interval.ms))}초입니다. c1은 도중에 그룹을 떠났고, 커밋은
            **CommitFailedException**으로 실패했습니다.
      - text:
          en: >-
            {batch(c1)}, the end of the batch
          ko: 배치의 끝인 {batch(c1)}
        if: committed(invoices-0) = before(batch(c1))
        why:
          en: c1 was busy all the time, but the timer does not measure work. Only `poll()` restarts it.
          ko: c1은 내내 바빴지만 타이머는 일한 양을 보지 않습니다. `poll()`만이 타이머를 되돌립니다.
      - text:
          en: >-
            {config(max.poll.interval.ms) / config(processing)}, as far as it got in time
          ko: 제한 시간 안에 처리한 {config(max.poll.interval.ms) / config(processing)}
        if: committed(invoices-0) > 0 and committed(invoices-0) < before(batch(c1))
        why:
          en: The heartbeat thread leaves without committing. It cannot know how far your code has got.
          ko: 하트비트 스레드는 커밋하지 않고 떠납니다. 애플리케이션이 어디까지 처리했는지 모르기 때문입니다.
    until: [{event: exception-thrown exception=CommitFailedException}, 1ms]
    takes: 8s
    then:
      en: To the timer, slow looks like stuck. c1 will rejoin, poll the same batch, and run out of time again.
      ko: 타이머는 느린 것과 멈춘 것을 구별하지 못합니다. c1은 재조인해서 같은 배치를 받고, 또 시간을 넘기게 됩니다.
    spot-then: [c1, invoices-0, pdf/outcome]

  - heading: {en: One record a poll, ko: poll마다 한 건씩}
    scene: quick
    with: {max.poll.records: 1, commit: auto}
    predict:
      en: >-
        Smaller batches are the cure. So another team sets `max.poll.records` to {config(max.poll.records)},
        and leaves auto-commit on. Its records take {config(processing)} each. How often does it commit in
        {after(now)}?
      ko: >-
        해법은 작은 배치입니다. 그래서 다른 팀은 자동 커밋을 켜 둔 채 배치를 {config(max.poll.records)}건으로
        줄였습니다(`max.poll.records`). 레코드 한 건에는 {config(processing)} 걸립니다. {after(now)} 동안
        커밋은 몇 번 일어날까요?
    worksheet:
      en: >-
        Another team sets `max.poll.records` to {config(max.poll.records)}, and leaves auto-commit on. Its
        records take {config(processing)} each. How often does it commit in {after(now)}?
      ko: >-
        다른 팀은 자동 커밋을 켜 둔 채 배치를 {config(max.poll.records)}건으로
        정했습니다(`max.poll.records`). 레코드 한 건에는 {config(processing)}
        걸립니다. {after(now)} 동안 커밋은 몇 번 일어날까요?
    answers:
      - text: {en: After every record, ko: 레코드마다 한 번씩}
        if: commits > processed / 2
        why:
          en: >-
            Many articles say so. But the setting only limits what `poll()` returns, and has no say in
            commits.
          ko: 그렇게 쓴 글이 많지만 이 설정은 `poll()`이 돌려주는 건수만 제한할 뿐 커밋과는 상관이 없습니다.
      - text: {en: "Once, by the clock", ko: 주기에 맞춰 한 번}
        right: true
        if: commits = 1
        why:
          en: >-
            c1 processed {processed} records, with one commit. Each `poll()` looks at the clock, and
            auto-commits only if {config(auto.commit.interval.ms)} have passed.
          ko: >-
            c1은 {processed}건을 처리하는 동안 한 번 커밋했습니다. `poll()`은 호출될 때마다 시계를
            보고, {config(auto.commit.interval.ms)} 주기가 지났을 때만 자동 커밋합니다.
    until: 6s
    takes: 6s
    then:
      en: The small batches cost no speed, as `poll()` serves them from records that it has fetched already.
      ko: 배치가 작아도 느려지지 않았습니다. `poll()`이 미리 페치해 둔 레코드에서 꺼내 주기 때문입니다.
    spot-then: [views-0, counter/outcome]
    expect: processed > now / config(processing) * 0.97

  - heading: {en: A commit after each poll, ko: poll마다 커밋하면}
    scene: quick
    with: {commit: sync}
    predict:
      en: >-
        Two runs, side by side. Both commit after each batch by calling `commitSync()`, which waits
        {setting(latency) * 2} for the answer. A record still takes {config(processing)}. How do batches of
        one compare with full batches?
      ko: >-
        두 실행을 나란히 놓았습니다. 둘 다 배치마다 `commitSync()`로 커밋하고 응답을
        {setting(latency) * 2} 기다립니다. 레코드 한 건에는 여전히 {config(processing)}
        걸립니다. 한 건짜리 배치는 꽉 찬 배치와 비교해 어떨까요?
    variants:
      - id: single
        name: {en: One record a poll, ko: poll마다 한 건}
        with: {max.poll.records: 1}
      - id: full
        name: {en: Full batches, ko: 꽉 찬 배치}
        with: {max.poll.records: 500}
    answers:
      - text: {en: They are about as fast, ko: 속도가 거의 같다}
        if: at(single, processed) > at(full, processed) * 0.8
        why:
          en: >-
            That holds with auto-commit, which does not wait. Here the poll thread stands still for every
            commit.
          ko: 응답을 기다리지 않는 자동 커밋에서는 그랬습니다. 여기서는 커밋할 때마다 poll 스레드가 멈춥니다.
      - text: {en: They are a third as fast, ko: 속도가 삼분의 일이다}
        right: true
        if: at(single, processed) > at(full, processed) * 0.3 and at(single, processed) < at(full, processed) * 0.37
        why:
          en: >-
            They got through {at(single, processed)} records, against {at(full, processed)}. Each record
            waited twice as long for its commit as it took to process.
          ko: >-
            한 건씩일 때는 {at(single, processed)}건, 꽉 채웠을 때는 {at(full, processed)}건을 처리했습니다.
            레코드마다 처리 시간의 두 배를 커밋에 썼습니다.
      - text: {en: They are a hundredth as fast, ko: 속도가 백분의 일이다}
        if: at(single, processed) < at(full, processed) * 0.05
        why:
          en: There are hundreds of times as many commits, but the work on the records is the same.
          ko: 커밋은 수백 배로 늘지만 레코드를 처리하는 시간은 그대로입니다.
    until: 3s
    takes: 6s
    then:
      en: Compare "Time to catch up" in the table. The coordinator pays too, as it stores every commit.
      ko: 표의 "따라잡는 시간"을 비교해 보세요. 커밋을 모두 저장해야 하는 코디네이터에도 부담이 갑니다.

  - heading: {en: Find the middle, ko: 적정선 찾기}
    scene: backlog
    with: {trouble: hang, max.poll.records: 500}
    fix:
      en: >-
        Back to the invoices, at {config(processing)} each. c1 works through the backlog, and after
        {after(first(poll-thread-hung consumer=c1))} it really hangs. Choose a batch size and an interval, in
        milliseconds, that tell slow from stuck.
      ko: >-
        다시 한 건에 {config(processing)} 걸리는 청구서입니다. c1은 밀린 일을 처리하다가
        {after(first(poll-thread-hung consumer=c1))} 뒤에 정말로 멈춥니다. 느린 것과 멈춘 것을 구별하도록 배치 크기와
        간격(밀리초)을 정하세요.
    panel: code
    change: [max.poll.records, max.poll.interval.ms]
    until: 8m
    takes: 8s
    needs:
      - text: {en: c1 stays while it works, ko: 일하는 동안에는 c1이 그룹에 남음}
        if: count(poll-timed-out) = 0 or first(poll-timed-out) > first(poll-thread-hung consumer=c1)
      - text:
          en: It leaves within {after(now - first(poll-thread-hung consumer=c1))} of the hang
          ko: 멈춘 뒤 {after(now - first(poll-thread-hung consumer=c1))} 안에 탈퇴
        if: members = 0 and last(poll-timed-out) > first(poll-thread-hung consumer=c1)
      - text:
          en: Every batch is committed, in at most {setting(budget)} commits
          ko: 배치마다 커밋하되 {setting(budget)}번 이하
        if: commits > 0 and commits <= setting(budget)
        show: commits
    hints:
      - en: Set the interval first, by how soon a hang has to be noticed.
        ko: 먼저 멈춤을 얼마나 빨리 알아채야 하는지에 맞춰 간격을 정하세요.
      - en: Then choose a batch that takes about half the interval.
        ko: 그다음 그 간격의 절반쯤 걸리는 배치 크기를 고르세요.
    solution: {max.poll.records: 50, max.poll.interval.ms: 90000}
    cheats:
      - {max.poll.interval.ms: 900000}
      - {max.poll.interval.ms: 420000}
      - {max.poll.interval.ms: 90000}
      - {max.poll.records: 5, max.poll.interval.ms: 90000}
    then:
      en: >-
        A batch takes {config(max.poll.records) * config(processing)}, within the limit of
        {config(max.poll.interval.ms)}. That counts from the last `poll()`, so the hang was noticed after
        {last(poll-timed-out) - first(poll-thread-hung consumer=c1)}.
      ko: >-
        배치 하나에 {config(max.poll.records) * config(processing)} 걸려서 한도인
        {config(max.poll.interval.ms)} 안에 끝납니다. 한도는 마지막 `poll()`부터 재므로
        멈춤은 {last(poll-timed-out) - first(poll-thread-hung consumer=c1)} 만에 알아챘습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - `session.timeout.ms` catches a dead process, and `max.poll.interval.ms` a stuck one.
        - A full batch of your slowest records must take well under the interval. Lower `max.poll.records` until it does.
        - Search the logs for `poll timeout has expired`.
        - Give every outside call a timeout. Kafka will not unstick your thread.
      ko: |-
        - 죽은 프로세스는 `session.timeout.ms`가, 멈춘 프로세스는 `max.poll.interval.ms`가 잡아냅니다.
        - `max.poll.records`에 가장 느린 레코드의 처리 시간을 곱한 값이 이 간격보다 넉넉히 짧아야 합니다.
        - 로그에서 `poll timeout has expired`를 찾아보세요.
        - 외부 호출에는 모두 타임아웃을 거세요. Kafka는 멈춘 스레드를 풀어 주지 않습니다.
    proofs:
      - of: '`max.poll.interval.ms` a stuck one'
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 2
          timeline:
            - {at: 10s, do: hang, consumer: c2}
        until: 6m
        expect:
          - count(poll-timed-out) = 1 and count(member-removed reason=session-expired) = 0 and members = 1
