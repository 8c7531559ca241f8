version: 2
id: auto-commit-loses
unit: {en: Duplicates and loss, ko: 중복과 유실}
minutes: 7
level: medium
builds-on: [why-lag-grows, sent-twice]
title: {en: How auto-commit loses records, ko: 자동 커밋이 레코드를 잃는 경우}
summary:
  en: How can the lag be zero when some parcels never got a label?
  ko: 랙은 없는데 송장이 빠진 택배가 있다면, 어떻게 된 일일까요?
points:
  - en: Auto-commit saves how far `poll()` has come, whether or not the work is done.
    ko: 자동 커밋은 처리가 끝났는지와 상관없이 `poll()`이 내준 곳까지 저장합니다.
  - en: Calling `poll()` or `close()` with records unfinished can lose them.
    ko: 끝내지 못한 레코드를 두고 `poll()`이나 `close()`를 호출하면 유실될 수 있습니다.
  - en: A group without lag may still have lost records.
    ko: 랙이 없는 그룹에도 유실된 레코드가 있을 수 있습니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  workers:
    start: 0
    min: 0
    max: 4
    label: {en: Worker threads, ko: 워커 스레드 수}
  commit:
    start: auto
    label: {en: Commit, ko: 커밋}
    choices: [auto, sync]
    labels:
      auto: {en: Auto-commit, ko: 자동 커밋}
      sync: {en: After each batch, ko: 배치마다}
  on-error:
    start: skip-batch
    label: {en: When a record throws, ko: 예외가 나면}
    choices: [skip-batch, skip-record, close, retry]
    labels:
      skip-batch: {en: Log it and poll again, ko: 로그만 남기고 다시 poll}
      skip-record: {en: Go to the next record, ko: 다음 레코드로 넘어가기}
      close: {en: Close and exit, ko: close 후 종료}
      retry: {en: Try the record again, ko: 그 레코드 재시도}
scenario:
  topics: &topics
    - name: parcels
      partitions: 1
      records: 24
      labels: [
        "Ann: parcel ${offset}", "Bob: parcel ${offset}", "Cho: parcel ${offset}",
        "Dan: parcel ${offset}", "Eve: parcel ${offset}", "Fay: parcel ${offset}",
        "Gus: parcel ${offset}", "Hal: parcel ${offset}", "Ida: parcel ${offset}",
        "Jin: parcel ${offset}", "Kim: parcel ${offset}"]
  groups: &groups
    - id: shipping
      subscribe: [parcels]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 8}
      app: {processing: 700ms, commit: $commit, workers: $workers, on-error: $on-error}
      committed: {parcels-0: 0}
      consumers:
        - {name: c1, assignment: [parcels-0]}
scenes:
  bad-day:
    topics: *topics
    groups: *groups
    timeline:
      - {at: 2500ms, do: throw, consumer: c1}
      - {at: 19500ms, do: produce, topic: parcels, count: 16}
      - {at: 21s, do: kill, consumer: c1}
      - {at: 23s, do: start, consumer: c1}
steps:
  - heading: {en: What auto-commit knows, ko: 자동 커밋이 아는 것}
    stage: records
    say:
      en: >-
        c1 prints a label for each parcel, and has finished {processed} of a batch of {batch(c1)}. Its
        position is at {position(parcels-0)} already. Auto-commit stores the position. It knows nothing
        about labels.
      ko: >-
        c1은 택배마다 송장을 출력합니다. 배치 {batch(c1)}건 중 {processed}건을 끝냈는데, 포지션은 벌써
        {position(parcels-0)}입니다. 자동 커밋이 저장하는 것은 이 포지션입니다. 송장이 나왔는지는 모릅니다.
    skip: 2500ms
    spot: [parcels-0, c1, shipping/outcome]

  - heading: {en: The printer jams, ko: 프린터에 종이가 걸립니다}
    name: jam
    predict:
      en: >-
        Printing offset {processed} throws an exception. A `catch` around the whole batch logs it, and the
        loop calls `poll()` again. Where does the next batch begin?
      ko: >-
        {processed}번 오프셋에서 예외가 납니다. 배치 전체를 감싼 `catch`가 로그를 남기고, 루프는 다시
        `poll()`을 부릅니다. 다음 배치는 어디서 시작할까요?
    spot: parcels-0
    do: {do: throw, consumer: c1}
    answers:
      - text:
          en: At {committed(parcels-0)}, the committed offset
          ko: 커밋된 오프셋인 {committed(parcels-0)}번
        if: position(parcels-0) - batch(c1) = committed(parcels-0)
        why:
          en: >-
            Nothing was committed, so it feels as if the batch must come again. But a consumer reads the commit
            only when it is assigned a partition.
          ko: >-
            커밋하지 않았으니 같은 배치가 다시 올 것 같습니다. 하지만 컨슈머는 파티션을 할당받을 때만 커밋된 오프셋을 읽습니다.
      - text: {en: "At {processed}, the record that threw", ko: "예외가 난 {processed}번"}
        if: position(parcels-0) - batch(c1) = before(processed)
        why:
          en: >-
            Many queues redeliver a failed message. Kafka's client never sees the exception, which stays in your
            code.
          ko: >-
            실패한 메시지를 다시 주는 큐도 많습니다. 하지만 예외는 애플리케이션 코드 안의 일이라 Kafka 클라이언트는 알지
            못합니다.
      - text:
          en: At {position(parcels-0)}, the position
          ko: 포지션인 {position(parcels-0)}번
        right: true
        if: position(parcels-0) - batch(c1) = before(position(parcels-0))
        why:
          en: The position moved when `poll()` returned the batch, and nothing moved it back.
          ko: 포지션은 `poll()`이 배치를 돌려줄 때 이미 옮겨졌고, 아무도 되돌리지 않았습니다.
    until: [{event: record-failed consumer=c1}, 1s]
    then:
      en: >-
        c1 now works on offsets {before(position(parcels-0))} to {position(parcels-0) - 1}. It has dropped
        {before(processed)} to {before(position(parcels-0)) - 1}.
      ko: >-
        c1은 이제 {before(position(parcels-0))}번부터 {position(parcels-0) - 1}번까지를 처리합니다.
        {before(processed)}번부터 {before(position(parcels-0)) - 1}번까지는 버려졌습니다.
    spot-then: [parcels-0, c1, shipping/outcome]

  - heading: {en: All looks well, ko: 겉보기에는 멀쩡합니다}
    watch:
      en: c1 works on. Watch the committed offset pass the records that the `catch` dropped.
      ko: c1은 하던 일을 계속합니다. `catch`가 버린 레코드를 커밋된 오프셋이 지나가는 모습을 보세요.
    panel: code
    spot: [parcels-0, shipping/outcome]
    until: [{when: lag = 0}]
    takes: 8s
    then:
      en: >-
        The lag is {lag}, yet {lost} parcels have no label. The red rows are these **lost records**:
        committed, but never processed. Real Kafka keeps no such count.
      ko: >-
        랙은 {lag}인데 택배 {lost}건에는 송장이 없습니다. 빨간 줄이 처리되지 않은 채 커밋되어 **유실**된
        레코드입니다. 실제 Kafka는 이 수를 알려 주지 않습니다.
    spot-then: [parcels-0, shipping/outcome]
    expect: lost > 1

  - heading: {en: A tidy exit, ko: 깔끔하게 종료하면}
    with: {on-error: close}
    skip: 2500ms
    predict:
      en: >-
        The same jam, with no `catch`. The exception ends the loop, and a `finally` block calls `close()`.
        Then c1 is started again. What becomes of the first batch?
      ko: >-
        같은 예외가 나는데 이번에는 `catch`가 없습니다. 루프가 끝나고 `finally` 블록이 `close()`를
        부릅니다. 그 뒤 c1을 다시 시작하면 첫 배치는 어떻게 될까요?
    spot: c1
    do: [{do: throw, consumer: c1}, {at: 2s, do: start, consumer: c1}]
    answers:
      - text: {en: Its unfinished records are lost, ko: 끝내지 못한 레코드가 유실된다}
        right: true
        if: lost > 0 and duplicates = 0
        why:
          en: >-
            `close()` auto-commits too. It stored the position, {committed(parcels-0)}. The new process
            began there, past {lost} parcels with no label.
          ko: >-
            `close()`도 자동 커밋을 합니다. 포지션인 {committed(parcels-0)}번을 저장했고, 새
            프로세스는 송장 없는 {lost}건을 지나쳐 거기서 시작했습니다.
      - text: {en: Its finished records are done twice, ko: 끝낸 레코드가 두 번 처리된다}
        if: duplicates > 0
        why:
          en: That is what a kill does, as it leaves no chance to commit. This exit was orderly.
          ko: 커밋할 틈이 없는 강제 종료라면 그렇습니다. 이번에는 종료 절차를 다 밟았습니다.
      - text: {en: Each of its records is done once, ko: 모든 레코드가 한 번씩 처리된다}
        if: lost = 0 and duplicates = 0
        why:
          en: That needs a commit of offset {before(processed)}, and only your code knows how far it got.
          ko: 그러려면 {before(processed)}번 오프셋을 커밋해야 하는데, 어디까지 했는지는 애플리케이션만 압니다.
    until: [{event: positions-set consumer=c1 reset=false}, 2500ms]
    takes: 8s
    spot-then: [parcels-0, shipping/outcome]

  - heading: {en: Hand it to workers, ko: 워커에게 넘기기}
    with: {workers: 2}
    watch:
      en: >-
        No jam this time. To go faster, c1 puts each batch in a queue in memory for {config(workers)} worker
        threads, and polls again at once.
      ko: >-
        이번에는 예외가 없습니다. c1은 속도를 내려고 배치를 메모리의 큐에 넣어 워커 스레드
        {config(workers)}개에 맡기고, 곧바로 다시 poll합니다.
    panel: code
    spot: [parcels-0, c1]
    until: 5500ms
    takes: 6s
    then:
      en: >-
        Auto-commit has stored {committed(parcels-0)}, and the lag is {lag}. The workers have finished only
        {processed} labels.
      ko: >-
        자동 커밋이 {committed(parcels-0)}번 오프셋을 저장해 랙은 {lag}입니다. 워커가 끝낸 송장은 아직
        {processed}건뿐입니다.
    spot-then: [parcels-0, c1, shipping/outcome]
    expect: lag = 0 and pending > 0

  - heading: {en: Killed with a queue, ko: 큐가 남은 채 죽으면}
    predict:
      en: >-
        Now c1 is killed, so `close()` does not run. A new process starts, and takes over once the old
        session has ended. What does it do?
      ko: >-
        이제 c1이 강제 종료되어 `close()`도 실행되지 않습니다. 새 프로세스가 떠서, 이전 세션이 끝난 뒤 파티션을
        넘겨받습니다. 그리고 무엇을 할까요?
    worksheet:
      en: >-
        No jam this time. c1 puts each batch in a queue in memory for {config(workers)} worker threads, and
        polls again at once. After {now} it has polled all {end} parcels, and {processed} labels are
        finished. Now it is killed. What does the process that takes over do?
      ko: >-
        이번에는 예외가 없습니다. c1은 배치를 메모리의 큐에 넣어 워커 스레드 {config(workers)}개에
        맡기고 곧바로 다시 poll합니다. {now} 동안 택배 {end}건을 모두 poll했고, 송장은
        {processed}건 끝났습니다. 이때 c1이 강제 종료됩니다. 넘겨받은 프로세스는 무엇을 할까요?
    spot: [parcels-0, c1]
    do: [{do: kill, consumer: c1}, {at: 2s, do: start, consumer: c1}]
    answers:
      - text: {en: "It prints all {end} labels again", ko: "송장 {end}건을 처음부터 출력한다"}
        if: duplicates > 0
        why:
          en: >-
            Without workers, a kill repeats records, because the commit trails the work. Here the commit ran
            ahead.
          ko: 워커가 없으면 커밋이 처리를 뒤따르므로 강제 종료가 중복을 낳습니다. 여기서는 커밋이 앞서 갔습니다.
      - text: {en: It finds nothing left to print, ko: 출력할 것을 찾지 못한다}
        right: true
        if: lost = before(pending) and processed = before(processed)
        why:
          en: It resumed at {committed(parcels-0)}, the log's end. {lost} parcels are lost.
          ko: 로그 끝인 {committed(parcels-0)}번 오프셋에서 시작했습니다. {lost}건이 유실됐습니다.
      - text: {en: "It prints the {pending} unfinished ones", ko: "끝내지 못한 {pending}건을 출력한다"}
        if: processed = end
        why:
          en: The queue died with the process, and Kafka never knew of it.
          ko: 큐는 프로세스와 함께 사라졌고, Kafka는 그런 큐가 있는 줄도 몰랐습니다.
    until: [{event: positions-set consumer=c1 reset=false}, 2s]
    takes: 7s
    then:
      en: >-
        All three losses have one cause: `poll()` or `close()` was called with records still unfinished.
      ko: 세 가지 유실의 원인은 하나입니다. 끝내지 못한 레코드를 둔 채 `poll()`이나 `close()`를 불렀습니다.
    spot-then: [parcels-0, shipping/outcome]

  - heading: {en: Lose no parcel, ko: 하나도 잃지 않기}
    scene: bad-day
    with: {workers: 2}
    fix:
      en: >-
        On this bad day the printer jams once. Later more parcels come, and c1 is killed and started again.
        Change the application so that every parcel gets a label. A second label does no harm.
      ko: >-
        오늘은 프린터가 한 번 걸립니다. 나중에는 택배가 더 들어오고, c1이 강제 종료됐다가 다시 뜹니다. 모든 택배에
        송장이 나오도록 애플리케이션을 바꿔 보세요. 송장이 두 번 나오는 것은 괜찮습니다.
    panel: code
    change: [workers, commit, on-error]
    until: 85s
    takes: 8s
    needs:
      - text: {en: No parcel is lost, ko: 유실된 택배가 없음}
        if: lost = 0
        show: lost
      - text: {en: "All {after(end)} have a label", ko: "{after(end)}건 모두 송장 출력"}
        if: processed = end
        show: processed
    hints:
      - en: The commit must never pass an unfinished record. Two things here let it.
        ko: 처리 전인 레코드를 커밋이 앞지르면 안 됩니다. 지금은 그럴 원인이 두 가지 있습니다.
      - en: >-
          With `0` workers, the poll thread does the work itself. And do not move on from a record that
          threw.
        ko: 워커 수가 `0`이면 poll 스레드가 직접 처리합니다. 그리고 예외가 난 레코드를 그냥 넘기지 마세요.
    solution: {workers: 0, on-error: retry}
    cheats:
      - {commit: sync}
      - {workers: 0}
      - {workers: 0, on-error: close}
      - {workers: 0, commit: sync, on-error: skip-record}
      - {workers: 4, commit: sync, on-error: retry}
    then:
      en: >-
        Every parcel has its label, as no commit passed an unfinished record. Labels printed twice:
        {duplicates}.
      ko: >-
        커밋이 처리를 앞지르지 않아 모든 택배에 송장이 나왔습니다. 두 번 나온 송장은
        {duplicates}건입니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - In Java, `enable.auto.commit=true` is safe only if each batch is finished before the next `poll()` or `close()`.
        - After an error, retry the record, move the position back to it with `seek()`, or save it in another topic.
        - With workers, turn auto-commit off and commit only up to the oldest unfinished record.
        - librdkafka commits in the background, even while a record is in hand. There, set `enable.auto.offset.store=false` and store each offset yourself.
      ko: |-
        - Java에서 `enable.auto.commit=true`는 다음 `poll()`이나 `close()` 전에 배치를 다 끝낼 때만 안전합니다.
        - 예외가 나면 재시도하거나, `seek()`로 포지션을 되돌리거나, 그 레코드를 별도 토픽에 보관하세요.
        - 워커를 쓴다면 자동 커밋을 끄고, 아직 처리하지 못한 첫 레코드 앞까지만 커밋하세요.
        - librdkafka는 레코드를 처리하는 중에도 백그라운드에서 커밋합니다. 이때는 `enable.auto.offset.store=false`로 두고 오프셋을 직접 저장하세요.
    proofs:
      - of: safe only if each batch is finished
        scenario:
          topics: [{name: t, partitions: 1, records: 30}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s, on-error: close}
              consumers: 1
          timeline:
            - {at: 10s, do: throw, consumer: c1}
        until: 60s
        expect:
          - lost > 0
      - of: librdkafka commits in the background
        scenario:
          topics: [{name: t, partitions: 1, records: 3}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {client: librdkafka, processing: 20s}
              consumers: 1
          timeline:
            - {at: 15s, do: kill, consumer: c1}
            - {at: 20s, do: start, consumer: c1}
        until: 2m
        expect:
          - lost = 1
