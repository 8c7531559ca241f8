version: 2
id: commit-strategies
unit: {en: Duplicates and loss, ko: 중복과 유실}
minutes: 8
level: medium
builds-on: [sent-twice, auto-commit-loses]
title: {en: Choosing a commit strategy, ko: 커밋 전략 고르기}
summary:
  en: Is there a way to commit that charges every card exactly once?
  ko: 모든 결제를 정확히 한 번만 처리하는 커밋 방법이 있을까요?
points:
  - en: Committing after the work can repeat records, and committing before it can lose them.
    ko: 처리한 뒤에 커밋하면 중복이, 처리하기 전에 커밋하면 유실이 생길 수 있습니다.
  - en: For the effect of exactly once, commit after the work and make a repeat harmless.
    ko: 정확히 한 번의 효과를 내려면 처리한 뒤에 커밋하고, 반복돼도 탈이 없게 만드세요.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  commit:
    start: auto
    label: {en: Commit, ko: 커밋}
    choices: [auto, sync, async, each-record, before-processing]
    labels:
      auto: {en: Auto-commit, ko: 자동 커밋}
      sync: {en: After each batch, ko: 배치마다}
      async: {en: "After each batch, async", ko: "배치마다, 비동기"}
      each-record: {en: After each record, ko: 레코드마다}
      before-processing: {en: Before the batch, ko: 배치 처리 전}
  idempotent:
    start: "false"
    label: {en: A payment seen before, ko: 이미 처리한 결제}
    choices: ["false", "true"]
    labels:
      "false": {en: Charge it again, ko: 다시 청구}
      "true": {en: Skip it (idempotent), ko: 건너뛰기 (멱등)}
scenario:
  topics: &topics
    - name: payments
      partitions: 1
      records: 40
      labels: [
        "Ann: charge ${offset}", "Bob: charge ${offset}", "Cho: charge ${offset}",
        "Dan: charge ${offset}", "Eve: charge ${offset}", "Fay: charge ${offset}",
        "Gus: charge ${offset}", "Hal: charge ${offset}", "Ida: charge ${offset}",
        "Jin: charge ${offset}", "Kim: charge ${offset}"]
  groups: &groups
    - id: cashier
      subscribe: [payments]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 10}
      app: {processing: 200ms, commit: $commit, idempotent: $idempotent}
      committed: {payments-0: 0}
      consumers:
        - {name: c1, assignment: [payments-0]}
  timeline:
    - {at: 4750ms, do: kill, consumer: c1}
    - {at: 6s, do: start, consumer: c1}
scenes:
  gap:
    topics: *topics
    groups: *groups
    timeline:
      - {at: 4400ms, do: disconnect, consumer: c1}
      - {at: 4750ms, do: kill, consumer: c1}
      - {at: 6s, do: reconnect, consumer: c1}
      - {at: 6s, do: start, consumer: c1}
steps:
  - heading: {en: One crash, ko: 장애 한 번}
    stage: records
    watch:
      en: >-
        c1 charges {end} card payments, in batches of {config(max.poll.records)}, and is killed in its third
        batch. You will see this crash under each way to commit. First, auto-commit.
      ko: >-
        c1이 카드 결제 {end}건을 {config(max.poll.records)}건씩 처리하다가 세 번째 배치 도중에
        강제 종료됩니다. 커밋 방식을 바꿔 가며 같은 장애를 겪어 봅니다. 먼저 자동 커밋입니다.
    panel: code
    spot: [payments-0, cashier/outcome]
    until: [{event: action-taken do=kill consumer=c1}, 500ms]
    takes: 6s
    name: crash
    then:
      en: >-
        {processed} cards are charged, but the committed offset is still {committed(payments-0)}. The first
        auto-commit was not due until {config(auto.commit.interval.ms)} had passed.
      ko: >-
        {processed}건을 청구했는데 커밋된 오프셋은 아직 {committed(payments-0)}입니다. 첫 자동
        커밋은 {config(auto.commit.interval.ms)} 뒤로 예정돼 있었습니다.
    spot-then: [payments-0, c1, cashier/outcome]
    expect: committed(payments-0) = 0 and processed > 20 and processed < 30

  - heading: {en: Commit it yourself, ko: 직접 커밋하기}
    scene: main
    predict:
      en: >-
        Your code can commit after each record, or after each batch. `commitSync()` waits for the answer,
        and `commitAsync()` does not. After the crash, a new process takes over. Which way charges the
        fewest cards twice?
      ko: >-
        코드에서 레코드마다, 또는 배치마다 직접 커밋할 수도 있습니다. `commitSync()`는 응답을 기다리고
        `commitAsync()`는 기다리지 않습니다. 장애 뒤 새 프로세스가 이어받을 때 이중 청구가 가장 적은 방식은
        무엇일까요?
    variants:
      - {id: sync, name: {en: Per batch, ko: 배치마다}, with: {commit: sync}}
      - {id: each, name: {en: Per record, ko: 레코드마다}, with: {commit: each-record}}
      - {id: async, name: {en: Async, ko: 비동기}, with: {commit: async}}
      - {id: auto, name: {en: Auto, ko: 자동}}
    answers:
      - text: {en: "`commitSync()` after each batch", ko: 배치마다 `commitSync()`}
        if: at(sync, duplicates) < at(each, duplicates)
        why:
          en: Waiting tells you that the commit was stored. It does not cover the batch in hand.
          ko: 응답을 기다리면 커밋이 저장됐는지는 알 수 있습니다. 하지만 처리 중인 배치까지 지켜 주지는 않습니다.
      - text: {en: A commit after each record, ko: 레코드마다 커밋}
        right: true
        if: at(each, duplicates) < at(sync, duplicates) and at(each, duplicates) < at(async, duplicates)
        why:
          en: >-
            It charged no card twice. Both batch commits repeated {at(sync, duplicates)} payments, and
            auto-commit {at(auto, duplicates)}.
          ko: >-
            이중 청구가 없었습니다. 배치 커밋은 둘 다 {at(sync, duplicates)}건, 자동 커밋은
            {at(auto, duplicates)}건입니다.
      - text: {en: It makes no difference, ko: 직접 커밋하면 모두 똑같다}
        if: at(each, duplicates) = at(sync, duplicates)
        why:
          en: Committing by hand is no cure in itself. A crash repeats whatever was done since the last commit.
          ko: 직접 커밋한다고 다 해결되지는 않습니다. 마지막 커밋 뒤에 한 일은 장애가 나면 모두 반복됩니다.
    until: 60s
    takes: 8s
    then:
      en: >-
        See Duplicates in the table. All four commit after the work, so they are at-least-once, and lose
        nothing.
      ko: 표의 중복 행을 보세요. 넷 다 처리한 뒤에 커밋하는 at-least-once라서 유실은 없습니다.
    expect:
      - at(each, duplicates) = 0 and at(sync, duplicates) = at(async, duplicates)
      - at(auto, lost) + at(sync, lost) + at(async, lost) + at(each, lost) = 0
      - at(auto, pending) + at(sync, pending) + at(async, pending) + at(each, pending) = 0

  - heading: {en: What commits cost, ko: 커밋의 비용}
    with: {commit: each-record}
    watch:
      en: >-
        Here is a commit after each record, up close. The committed offset follows every record. Each move
        takes an OffsetCommit request, and c1 waits for the coordinator's answer.
      ko: >-
        레코드마다 커밋하는 모습을 가까이서 봅니다. 커밋된 오프셋이 한 칸 움직일 때마다 c1은 OffsetCommit을 보내고
        코디네이터의 응답을 기다립니다.
    panel: code
    spot: [payments-0, c1]
    until: 3s
    takes: 5s
    then:
      en: >-
        The whole job takes {at(each, commits)} commits this way, against {at(sync, commits)} by the batch.
        Each is a round trip, and a write to `__consumer_offsets`.
      ko: >-
        이렇게 하면 끝날 때까지 {at(each, commits)}번 커밋합니다. 배치마다 하면
        {at(sync, commits)}번입니다. 커밋 한 번마다 네트워크를 왕복하고 `__consumer_offsets`에
        기록합니다.
    spot-then: [payments-0, cashier/outcome]

  - heading: {en: Worse timing, ko: 운이 더 나쁘면}
    scene: gap
    with: {commit: each-record}
    skip: 4350ms
    predict:
      en: >-
        c1 still commits each record. This time it charges a card, the network drops that commit, and c1 is
        killed while it waits. What happens to that payment?
      ko: >-
        여전히 레코드마다 커밋합니다. 이번에는 청구를 마친 뒤 그 커밋이 네트워크에서 사라지고, c1은 응답을 기다리다 강제
        종료됩니다. 이 결제는 어떻게 될까요?
    worksheet:
      en: >-
        c1 charges a card, and sends the commit for it. The network drops that commit, and c1 is killed
        while it waits. What happens to that payment?
      ko: >-
        c1이 카드 한 건을 청구하고 그 커밋을 보냅니다. 커밋은 네트워크에서 사라지고, c1은 응답을 기다리다 강제
        종료됩니다. 이 결제는 어떻게 될까요?
    panel: code
    spot: payments-0
    answers:
      - text: {en: It is charged twice, ko: 두 번 청구된다}
        right: true
        if: duplicate_effects = 1
        why:
          en: The card was charged, and Kafka never heard. The new process charged it again.
          ko: 청구는 끝났지만 Kafka는 그 소식을 듣지 못했습니다. 새 프로세스가 한 번 더 청구했습니다.
      - text: {en: It is charged once, ko: 한 번만 청구된다}
        if: duplicates = 0 and lost = 0
        why:
          en: >-
            The earlier run was lucky. A commit after each record narrows the gap to one record, but cannot
            close it.
          ko: 앞의 실행은 운이 좋았습니다. 레코드마다 커밋하면 틈이 한 건으로 좁아질 뿐 없어지지는 않습니다.
      - text: {en: Kafka undoes the charge, ko: Kafka가 청구를 되돌린다}
        if: processed < before(processed)
        why:
          en: >-
            The word suggests a database transaction. But a commit stores one offset, and cannot reach the bank.
          ko: 커밋이라는 말에 DB 트랜잭션이 떠오르지만, Kafka의 커밋은 오프셋을 저장할 뿐 카드사까지 미치지 않습니다.
    until: [{event: positions-set consumer=c1 reset=false}, 700ms]
    takes: 8s
    then:
      en: The work and the commit are two steps, and a crash can fall between them.
      ko: 처리와 커밋은 별개의 두 단계이고, 장애는 그 사이에도 납니다.
    spot-then: [payments-0, cashier/outcome]

  - heading: {en: Commit first, ko: 커밋을 먼저 하면}
    with: {commit: before-processing}
    predict:
      en: >-
        Swap the two steps: c1 commits each batch before it charges any of it. It is killed in its third
        batch again. What does that crash cost?
      ko: >-
        순서를 바꿔 봅니다. c1이 배치를 먼저 커밋한 다음에 청구합니다. 이번에도 세 번째 배치 도중에 강제 종료되면 어떤
        피해가 날까요?
    worksheet:
      en: >-
        Now c1 commits each batch before it charges any of it. It is killed in its third batch again. What
        does that crash cost?
      ko: >-
        이번에는 c1이 배치를 먼저 커밋한 다음에 청구합니다. 또 세 번째 배치 도중에 강제 종료되면 어떤 피해가
        날까요?
    panel: code
    spot: payments-0
    answers:
      - text: {en: "Nothing: each card is charged once", ko: 없다. 모두 한 번씩 청구된다}
        if: lost = 0 and duplicates = 0
        why:
          en: >-
            No card was charged twice, but look at the red rows. The gap between the two steps now loses
            records.
          ko: 이중 청구는 없지만 빨간 줄을 보세요. 두 단계 사이의 틈에서 이번에는 유실이 납니다.
      - text: {en: Part of the batch is charged twice, ko: 배치의 일부가 두 번 청구된다}
        if: duplicates > 0
        why:
          en: The commit already covered that batch, so the new process never saw it.
          ko: 그 배치는 이미 커밋되어 있어서 새 프로세스는 읽지도 않았습니다.
      - text: {en: Part of the batch is never charged, ko: 배치의 일부가 청구되지 않는다}
        right: true
        if: lost > 0 and duplicates = 0
        why:
          en: >-
            {lost} payments were committed, but not yet charged, when c1 died.
          ko: c1이 죽을 때 {lost}건은 커밋만 되고 청구는 되지 않은 상태였습니다.
    until: [{event: positions-set consumer=c1 reset=false}, 1s]
    takes: 8s
    then:
      en: This is **at-most-once**. It suits data that is better missed than repeated.
      ko: 이것이 **at-most-once**(최대 한 번)입니다. 반복되느니 빠지는 편이 나은 데이터에 맞습니다.
    spot-then: [payments-0, cashier/outcome]

  - heading: {en: Charge each card once, ko: 정확히 한 번 청구하기}
    scene: gap
    with: {commit: each-record}
    fix:
      en: >-
        A handler, the code that processes a record, is **idempotent** if a repeat is harmless. Here it can
        store each payment's id with the charge, and skip ids that it knows. Get through the network failure
        and the crash, with few commits.
      ko: >-
        같은 레코드가 다시 와도 탈이 없는 처리를 **멱등** 처리라고 합니다. 여기서는 청구하면서 결제 ID를 함께
        저장하고, 아는 ID는 건너뛰면 됩니다. 커밋 횟수를 줄이면서, 커밋이 사라졌던 그 장애를 견뎌 보세요.
    panel: code
    change: [commit, idempotent]
    until: 65s
    takes: 7s
    needs:
      - text: {en: "All {end} are charged", ko: "{end}건 모두 청구"}
        if: processed = end
        show: processed
      - text: {en: None is charged twice, ko: 이중 청구가 없음}
        if: duplicate_effects = 0
        show: duplicate_effects
      - text: {en: "At most {end / 4} commits", ko: "커밋 {end / 4}번 이하"}
        if: commits <= end / 4
        show: commits
    hints:
      - en: Once a repeat is harmless, how often do you need to commit?
        ko: 반복돼도 괜찮다면 커밋을 얼마나 자주 해야 할까요?
    solution: {commit: sync, idempotent: "true"}
    cheats:
      - {idempotent: "true"}
      - {commit: sync}
      - {commit: async}
      - {commit: auto}
      - {commit: before-processing, idempotent: "true"}
    then:
      en: >-
        Kafka delivered {duplicates} payments twice, and no customer noticed. At-least-once with an
        idempotent handler has the effect of exactly once.
      ko: >-
        Kafka는 {duplicates}건을 두 번 전달했지만 고객은 아무도 모릅니다. at-least-once에 멱등
        처리를 더하면 정확히 한 번 처리한 효과가 납니다.

  - heading: {en: Spring's names for them, ko: Spring에서 부르는 이름}
    say:
      en: |-
        Spring Kafka turns auto-commit off unless you set it, and commits by its `AckMode`:
        - `BATCH`, the default: after each batch.
        - `RECORD`: after each record.
        - `MANUAL`: after the batch, up to your last `acknowledge()`.
        - `MANUAL_IMMEDIATE`: at `acknowledge()`, if called on the poll thread.
      ko: |-
        Spring Kafka는 따로 설정하지 않으면 자동 커밋을 끄고 `AckMode`에 따라 커밋합니다.
        - `BATCH`(기본값): 배치마다
        - `RECORD`: 레코드마다
        - `MANUAL`: 배치가 끝난 뒤, `acknowledge()`한 데까지
        - `MANUAL_IMMEDIATE`: poll 스레드에서 `acknowledge()`하는 즉시

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Start with `enable.auto.commit=false`, a commit after each batch, and an idempotent handler.
        - `commitAsync()` does not retry, so end a clean shutdown with `commitSync()`.
        - Do not call `commitSync()` after an exception. With no arguments it commits the position, past the unfinished records.
        - `enable.idempotence` is a producer setting. It does not stop a consumer from repeating work.
      ko: |-
        - `enable.auto.commit=false`, 배치마다 커밋, 멱등 처리를 기본으로 삼으세요.
        - `commitAsync()`는 재시도하지 않으니 정상 종료 때는 `commitSync()`로 마무리하세요.
        - 예외가 난 뒤에는 `commitSync()`를 부르지 마세요. 인자가 없으면 포지션을 커밋하므로 끝내지 못한 레코드가 유실됩니다.
        - `enable.idempotence`는 프로듀서 설정입니다. 컨슈머의 중복 처리는 막아 주지 않습니다.
    proofs:
      - of: Do not call `commitSync()` after an exception
        scenario:
          topics: [{name: t, partitions: 1, records: 30}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s, commit: sync, on-error: skip-batch}
              consumers: 1
          timeline:
            - {at: 10s, do: throw, consumer: c1}
            - {at: 20s, do: produce, topic: t, count: 1}
        until: 60s
        expect:
          - lost > 0
