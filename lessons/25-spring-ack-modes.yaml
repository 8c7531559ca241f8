version: 2
id: spring-ack-modes
unit: {en: Real systems, ko: 실제 시스템}
minutes: 7
level: medium
builds-on: [sent-twice, commit-strategies]
title: {en: When Spring commits, ko: "Spring은 언제 커밋할까요?"}
summary:
  en: Your Spring code never commits. Who does, and what does a crash repeat?
  ko: Spring 코드에는 커밋이 없습니다. 커밋은 누가 하고, 프로세스가 죽으면 무엇이 중복될까요?
points:
  - en: Spring's container commits what the listener has finished, and by default does so after each batch.
    ko: Spring의 컨테이너는 리스너가 끝낸 레코드를 커밋하며, 기본적으로 배치가 끝날 때마다 합니다.
  - en: A crash repeats the work since the last commit, so the ack mode trades commits against duplicates.
    ko: 프로세스가 죽으면 마지막 커밋 뒤의 작업이 중복되므로, ack 모드로 커밋 횟수와 중복을 맞바꿉니다.
  - en: Under `MANUAL`, an acknowledgement waits for the end of the batch before it is committed.
    ko: "`MANUAL`에서는 `acknowledge()`를 불러도 배치가 끝나야 커밋됩니다."
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  ack-mode:
    start: batch
    label: {en: Ack mode, ko: ack 모드}
    choices: [batch, record, manual, manual_immediate, count, time]
    labels: {batch: BATCH, record: RECORD, manual: MANUAL, manual_immediate: MANUAL_IMMEDIATE, count: COUNT, time: TIME}
  ack-count:
    start: 3
    min: 1
    max: 24
    help: {en: Only COUNT uses this., ko: COUNT에서만 쓰는 값입니다.}
  max.poll.records: {start: 8, min: 1, max: 24}
  commit-budget: {start: 7, choices: [7]}
  repeat-budget: {start: 3, choices: [3]}
scenario:
  topics: &topics
    - name: invoices
      partitions: 1
      records: 24
      labels: ["Ann: invoice ${offset}", "Bob: invoice ${offset}", "Cho: invoice ${offset}",
               "Dan: invoice ${offset}", "Eve: invoice ${offset}", "Fay: invoice ${offset}",
               "Gus: invoice ${offset}", "Hal: invoice ${offset}", "Ida: invoice ${offset}"]
  groups: &groups
    - id: billing
      subscribe: [invoices]
      config: {client.id: "${name}", auto.offset.reset: earliest, session.timeout.ms: 10000,
               max.poll.records: $max.poll.records}
      app: {client: spring, processing: 1s, ack-mode: $ack-mode, ack-count: $ack-count}
      committed: {invoices-0: 0}
      consumers:
        - {name: c1, assignment: [invoices-0]}
scenes:
  late-crash:
    topics: *topics
    groups: *groups
    timeline:
      - {at: 7500ms, do: kill, consumer: c1}
      - {at: 9500ms, do: start, consumer: c1}
steps:
  - heading: {en: A loop that you did not write, ko: 직접 짜지 않은 루프}
    stage: records
    skip: 6500ms
    say:
      en: >-
        c1 mails invoices with Spring Kafka, a Java framework. You write only a **listener**, a method that
        handles one record. Spring's **listener container** calls `poll()`, gives each record to the listener,
        and commits. Its **ack mode** says when to commit.
      ko: >-
        c1은 Java 프레임워크인 Spring Kafka로 청구서를 보냅니다. 개발자는 레코드 하나를 처리하는 메서드인
        **리스너**만 작성합니다. `poll()`을 부르고, 레코드를 리스너에 넘기고, 커밋하는 일은 Spring의 **리스너
        컨테이너**가 합니다. 언제 커밋할지는 **ack 모드**가 정합니다.
    panel: code
    spot: [c1, panel]
    expect: processed = 6 and commits = 0

  - heading: {en: A crash in mid-batch, ko: 배치 도중에 죽으면}
    name: batch
    predict:
      en: >-
        The ack mode is `BATCH`, the default. The listener has finished {processed} of a batch of {batch(c1)}
        invoices. Now c1 is killed, and a new process takes over. What happens to this batch?
      ko: >-
        ack 모드는 기본값인 `BATCH`입니다. 리스너는 배치 {batch(c1)}건 중 {processed}건을 끝냈습니다. 이제 c1이
        강제 종료되고 새 프로세스가 이어받습니다. 이 배치는 어떻게 될까요?
    spot: [invoices-0, c1]
    do: &crash [{do: kill, consumer: c1}, {at: 2s, do: start, consumer: c1}]
    answers:
      - text: {en: Each invoice is mailed once, ko: 모든 청구서가 한 번씩 발송된다}
        if: duplicates = 0 and lost = 0
        why:
          en: The container noted each finished record only in its memory, and that died with the process.
          ko: 컨테이너는 끝난 레코드를 메모리에만 적어 두었고, 그 기록은 프로세스와 함께 사라졌습니다.
      - text: {en: The finished invoices are mailed again, ko: 이미 보낸 청구서가 다시 발송된다}
        right: true
        if: duplicates = before(processed) and lost = 0
        why:
          en: "`BATCH` commits when the whole batch is done. Nothing was committed yet, so {duplicates} invoices went out twice."
          ko: "`BATCH`는 배치가 다 끝나야 커밋합니다. 아직 커밋이 없었으므로 {duplicates}건이 두 번 나갔습니다."
      - text: {en: The unfinished invoices are lost, ko: 끝내지 못한 청구서가 유실된다}
        if: lost > 0
        why:
          en: Spring turns auto-commit off. The container commits only records that the listener has finished.
          ko: Spring은 자동 커밋을 끕니다. 컨테이너는 리스너가 끝낸 레코드만 커밋합니다.
    until: &redone [{when: committed(invoices-0) >= 8}, 200ms]
    takes: 9s
    spot-then: [invoices-0, billing/outcome]

  - heading: {en: A commit for each record, ko: 레코드마다 커밋하기}
    with: {ack-mode: record}
    skip: 6500ms
    watch:
      en: >-
        Here is the same crash under `RECORD`, which commits each time the listener returns. After {processed}
        invoices, the committed offset is {committed(invoices-0)}. Watch where the new process begins.
      ko: >-
        이번에는 리스너가 반환할 때마다 커밋하는 `RECORD`에서 똑같이 죽습니다. {processed}건을 끝낸 지금, 커밋된
        오프셋은 {committed(invoices-0)}번입니다. 새 프로세스가 어디서 시작하는지 보세요.
    spot: [invoices-0, c1]
    do: *crash
    until: *redone
    takes: 8s
    then:
      en: >-
        No invoice went out twice. One still can, if the crash comes after the mail is sent and before its
        commit. The price was {commits} commits for {processed} invoices.
      ko: >-
        두 번 나간 청구서가 없습니다. 다만 메일을 보낸 뒤 커밋하기 전에 죽으면 그 한 건은 중복됩니다. 그 대가로
        {processed}건을 보내는 데 커밋을 {commits}번 했습니다.
    spot-then: [invoices-0, billing/outcome]
    expect: duplicates = 0 and lost = 0 and commits = processed

  - heading: {en: Acknowledging by hand, ko: 직접 확인 응답하기}
    with: {ack-mode: manual}
    skip: 6500ms
    predict:
      en: >-
        Under `MANUAL`, the listener calls `acknowledge()` to tell the container that a record is done. It has
        done so for {processed} of a batch of {batch(c1)} invoices when c1 is killed. How many are mailed twice?
      ko: >-
        `MANUAL`에서는 리스너가 `acknowledge()`를 불러 레코드가 끝났다고 컨테이너에 알립니다. 배치 {batch(c1)}건 중
        {processed}건까지 알렸을 때 c1이 강제 종료됩니다. 몇 건이 두 번 발송될까요?
    spot: c1
    do: *crash
    answers:
      - text: {en: "None, as each was acknowledged", ko: 모두 확인 응답했으니 없다}
        if: duplicates = 0
        why:
          en: "`acknowledge()` is not a commit. Under `MANUAL`, it sends nothing to Kafka."
          ko: "`acknowledge()`는 커밋이 아닙니다. `MANUAL`에서는 이 호출이 Kafka에 아무것도 보내지 않습니다."
      - text: {en: Only the last one that was acknowledged, ko: 마지막으로 확인 응답한 한 건}
        if: duplicates = 1
        why:
          en: The earlier acknowledgements had not reached Kafka either. They were all waiting in the container.
          ko: 그 앞의 확인 응답도 Kafka에 가지 않았습니다. 모두 컨테이너 안에서 기다리고 있었습니다.
      - text: {en: "All {processed} that were acknowledged", ko: "확인 응답한 {processed}건 모두"}
        right: true
        if: duplicates = before(processed) and duplicates = at(batch, duplicates)
        why:
          en: The container collects the acknowledgements and commits them after the batch, just as under `BATCH`.
          ko: 컨테이너는 확인 응답을 모아 두었다가 `BATCH`와 마찬가지로 배치가 끝난 뒤에 커밋합니다.
    until: *redone
    takes: 8s
    then:
      en: To commit at each `acknowledge()`, choose `MANUAL_IMMEDIATE`.
      ko: "`acknowledge()`를 부를 때마다 커밋하려면 `MANUAL_IMMEDIATE`를 고르세요."
    spot-then: [invoices-0, billing/outcome]

  - heading: {en: The modes side by side, ko: 나란히 비교하기}
    scene: late-crash
    watch:
      en: >-
        Two more modes lie in between. `COUNT` commits after every `ack-count` records, here
        {setting(ack-count)}. `TIME` commits after a record once `ack-time` has passed, here {config(ack-time)}.
        Each of these runs is killed at the same moment.
      ko: >-
        그 중간에 해당하는 모드도 있습니다. `COUNT`는 `ack-count`건마다 커밋하며, 여기서는 {setting(ack-count)}건입니다.
        `TIME`은 `ack-time`이 지난 뒤 레코드가 끝나면 커밋하며, 여기서는 {config(ack-time)}입니다. 모든 실행이 같은
        순간에 강제 종료됩니다.
    variants:
      - {id: whole, name: BATCH}
      - {id: timed, name: TIME, with: {ack-mode: time}}
      - {id: counted, name: COUNT, with: {ack-mode: count}}
      - {id: at-once, name: MANUAL_IMMEDIATE, with: {ack-mode: manual_immediate}}
    until: 55s
    takes: 10s
    then:
      en: >-
        `BATCH` repeated {at(whole, duplicates)} invoices, `TIME` {at(timed, duplicates)}, `COUNT`
        {at(counted, duplicates)} and `MANUAL_IMMEDIATE` {at(at-once, duplicates)}. Each repeated what it had
        finished since its last commit, and none lost an invoice.
      ko: >-
        중복은 `BATCH` {at(whole, duplicates)}건, `TIME` {at(timed, duplicates)}건, `COUNT`
        {at(counted, duplicates)}건, `MANUAL_IMMEDIATE` {at(at-once, duplicates)}건입니다. 모두 마지막 커밋 뒤에 끝낸
        만큼만 중복됐고, 유실은 없습니다.
    expect: at(whole, lost) + at(timed, lost) + at(counted, lost) + at(at-once, lost) = 0

  - heading: {en: Few commits and few repeats, ko: 커밋도 적게 중복도 적게}
    scene: late-crash
    fix:
      en: >-
        The container waits for the answer to each commit, and every commit is work for the broker. Mail all
        {end} invoices through the same crash, with few commits and few repeats.
      ko: >-
        컨테이너는 커밋할 때마다 응답을 기다리고, 커밋은 브로커에도 부담이 됩니다. 똑같이 한 번 죽더라도 커밋과 중복을
        모두 적게 유지하면서 청구서 {end}건을 보내 보세요.
    change: [ack-mode, ack-count, max.poll.records]
    until: 55s
    takes: 8s
    needs:
      - text: {en: "All {end} invoices are mailed", ko: "청구서 {end}건 모두 발송"}
        if: processed = end
        show: processed
      - text: {en: "At most {setting(repeat-budget)} are mailed twice", ko: "중복 발송 {setting(repeat-budget)}건 이하"}
        if: duplicates <= setting(repeat-budget)
        show: duplicates
      - text: {en: "At most {setting(commit-budget)} commits", ko: "커밋 {setting(commit-budget)}번 이하"}
        if: commits <= setting(commit-budget)
        show: commits
    hints:
      - en: A commit for each record is too many, and a commit for each batch of this size is too few.
        ko: 레코드마다 커밋하면 너무 잦고, 지금 크기의 배치마다 커밋하면 너무 드뭅니다.
      - en: Choose `COUNT` with an `ack-count` of `4`, or keep `BATCH` and make the batches that small.
        ko: "`COUNT`를 고르고 `ack-count`를 `4`로 하거나, `BATCH`를 그대로 두고 배치를 그만큼 줄이세요."
    solution: {ack-mode: count, ack-count: 4}
    cheats: [{ack-mode: record}, {ack-mode: manual}, {ack-mode: manual_immediate}, {ack-count: 4}]
    then:
      en: "Commits: {commits}. Invoices mailed twice: {duplicates}. An ack mode can limit the repeats, but cannot rule them out."
      ko: 커밋은 {commits}번, 중복 발송은 {duplicates}건입니다. ack 모드는 중복을 줄일 뿐 없애지는 못합니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Set the mode with `spring.kafka.listener.ack-mode`, and keep the listener idempotent.
        - Leave `enable.auto.commit` unset. If it is on, even a clean stop can repeat records.
        - A clean stop finishes the batch and commits. Spring waits for that only until its **shutdown timeout**, and then exits without the commit.
      ko: |-
        - 모드는 `spring.kafka.listener.ack-mode`로 정하고, 리스너는 멱등하게 만드세요.
        - `enable.auto.commit`은 설정하지 마세요. 켜 두면 정상 종료에서도 중복이 생길 수 있습니다.
        - 정상 종료는 배치를 끝내고 커밋합니다. 다만 Spring은 **종료 타임아웃**까지만 기다리고, 그 뒤에는 커밋 없이 끝납니다.
    proofs:
      - of: even a clean stop can repeat records
        scenario:
          topics: &few [{name: t, partitions: 1, records: 20}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest, enable.auto.commit: true}
              app: {client: spring, processing: 1s}
              consumers: 1
          timeline: &deploy
            - {at: 10s, do: restart, consumer: c1}
        until: 2m
        expect: duplicates > 0 and count(stop-timed-out) = 0
      - of: finishes the batch and commits
        scenario:
          topics: *few
          groups:
            - {id: g, subscribe: [t], config: {auto.offset.reset: earliest}, app: {client: spring, processing: 1s}, consumers: 1}
          timeline: *deploy
        until: 2m
        expect: duplicates = 0 and processed = 20 and starts = 2
      - of: exits without the commit
        scenario:
          topics: *few
          groups:
            - {id: g, subscribe: [t], config: {auto.offset.reset: earliest}, app: {client: spring, processing: 3s}, consumers: 1}
          timeline: *deploy
        until: 45s
        expect: count(stop-timed-out) = 1 and commits = 0 and processed > 0
