version: 2
id: offset-store
unit: {en: Real systems, ko: 실제 시스템}
minutes: 7
level: medium
builds-on: [sent-twice, auto-commit-loses]
title: {en: librdkafka's offset store, ko: librdkafka의 오프셋 저장소}
summary:
  en: How can a plain Python loop lose a record, when the same loop in Java does not?
  ko: Java에서는 멀쩡한 단순 루프가 Python에서는 왜 레코드를 잃을까요?
points:
  - en: By default, librdkafka stores a record's offset as it hands the record out, before the work is done.
    ko: 기본 설정의 librdkafka는 레코드를 건네는 순간, 처리가 끝나기도 전에 오프셋을 저장합니다.
  - en: A timer commits the stored offsets even in the middle of a record, so a crash can lose that record.
    ko: 타이머는 레코드를 처리하는 중에도 저장된 오프셋을 커밋하므로, 그때 죽으면 그 레코드가 유실됩니다.
  - en: Turn `enable.auto.offset.store` off and store each offset after the work, and a crash only repeats.
    ko: "`enable.auto.offset.store`를 끄고 처리한 뒤에 직접 저장하면, 죽어도 중복만 생깁니다."
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  enable.auto.offset.store:
    start: "true"
    choices: ["true", "false"]
    help:
      en: When this is off, the application stores each offset after its work.
      ko: 끄면 애플리케이션이 처리를 마친 뒤에 오프셋을 직접 저장합니다.
  auto.commit.interval.ms: {start: 5000, choices: [100, 1000, 5000]}
scenario:
  topics: &topics
    - name: photos
      partitions: 1
      records: 10
      labels: ["Ann: photo ${offset}", "Bob: photo ${offset}", "Cho: photo ${offset}",
               "Dan: photo ${offset}", "Eve: photo ${offset}", "Fay: photo ${offset}",
               "Gus: photo ${offset}", "Hal: photo ${offset}", "Ida: photo ${offset}",
               "Jin: photo ${offset}"]
  groups: &groups
    - id: resize
      subscribe: [photos]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: 10000
        enable.auto.offset.store: $enable.auto.offset.store
        auto.commit.interval.ms: $auto.commit.interval.ms
      app: {client: librdkafka, processing: 2s}
      committed: {photos-0: 0}
      consumers:
        - {name: c1, assignment: [photos-0]}
scenes:
  crash:
    topics: *topics
    groups: *groups
    timeline:
      - {at: 5500ms, do: kill, consumer: c1}
      - {at: 7500ms, do: start, consumer: c1}
steps:
  - heading: {en: Another client, ko: 또 다른 클라이언트}
    stage: records
    skip: 4500ms
    say:
      en: >-
        c1 resizes photos in Python. Confluent's clients for Python, Go and .NET are built on **librdkafka**, a
        library written in C. Its `poll()` returns one record at a time. Each photo takes {config(processing)},
        and c1 is now working on Cho's.
      ko: >-
        c1은 Python으로 사진 크기를 줄입니다. Confluent의 Python, Go, .NET 클라이언트는 C 라이브러리인
        **librdkafka**로 만들어졌고, `poll()`은 레코드를 하나씩 돌려줍니다. 사진 한 장에 {config(processing)} 걸리며,
        c1은 지금 Cho의 사진을 처리하고 있습니다.
    panel: code
    spot: [photos-0, c1]
    expect: processed = 2 and committed(photos-0) < 2

  - heading: {en: The timer runs out, ko: 커밋할 시간이 되면}
    predict:
      en: >-
        Auto-commit is on, with an interval of {config(auto.commit.interval.ms)}. The next commit falls due
        while c1 is still busy with Cho's photo, at offset {processed}. What does librdkafka do?
      ko: >-
        자동 커밋이 켜져 있고 간격은 {config(auto.commit.interval.ms)}입니다. c1이 {processed}번 오프셋인 Cho의 사진을
        처리하는 도중에 다음 커밋 시각이 됩니다. librdkafka는 어떻게 할까요?
    spot: photos-0
    answers:
      - text: {en: It waits for the next `poll()`, ko: 다음 `poll()`까지 기다린다}
        if: commits = before(commits)
        why:
          en: Java's consumer would wait. librdkafka commits from a thread of its own, whatever your code is doing.
          ko: Java 컨슈머라면 기다립니다. librdkafka는 애플리케이션이 무엇을 하든 자기 스레드에서 커밋합니다.
      - text: {en: It commits only the finished photos, ko: 끝난 사진까지만 커밋한다}
        if: committed(photos-0) = processed
        why:
          en: The library cannot see when your code finishes a photo. It knows only which ones it has handed out.
          ko: 라이브러리는 사진 처리가 언제 끝나는지 볼 수 없습니다. 어디까지 건넸는지만 압니다.
      - text: {en: It commits past the unfinished photo, ko: 처리 중인 사진까지 커밋한다}
        right: true
        if: committed(photos-0) = processed + 1
        why:
          en: The committed offset is {committed(photos-0)}, though only {processed} photos are finished.
          ko: 끝난 사진은 {processed}장뿐인데 커밋된 오프셋은 {committed(photos-0)}번입니다.
    until: 1s
    takes: 4s
    then:
      en: >-
        The offsets to commit wait in memory, in the **offset store**. By default, `poll()` updates the store as
        it hands a record out. A timer then commits whatever is stored.
      ko: >-
        커밋할 오프셋은 메모리의 **오프셋 저장소**에 적어 둡니다. 기본적으로 `poll()`이 레코드를 건네는 순간 저장소를
        갱신하고, 타이머는 거기 적힌 값을 그대로 커밋합니다.
    spot-then: [photos-0, c1]

  - heading: {en: Killed just after the commit, ko: 커밋 직후에 죽으면}
    watch:
      en: c1 is killed before Cho's photo is finished, and a new process takes over. Watch where it begins.
      ko: Cho의 사진을 끝내기 전에 c1이 강제 종료되고 새 프로세스가 이어받습니다. 어디서 시작하는지 보세요.
    spot: [photos-0, resize/outcome]
    do: &crash [{do: kill, consumer: c1}, {at: 2s, do: start, consumer: c1}]
    until: &resumed [{event: positions-set consumer=c1 reset=false}, 5s]
    takes: 8s
    then:
      en: >-
        It began at the committed offset, with Dan's photo. Cho's is lost. This needed no exception and no worker
        thread, only the default way of committing and a crash.
      ko: >-
        커밋된 오프셋에 있는 Dan의 사진부터 시작했고, Cho의 사진은 유실됐습니다. 예외도 워커 스레드도 없었습니다. 기본
        커밋 방식에서 한 번 죽었을 뿐입니다.
    spot-then: [photos-0, resize/outcome]
    expect: lost = 1 and duplicates = 0

  - heading: {en: Killed just before the commit, ko: 커밋 직전에 죽으면}
    scene: main
    skip: 9500ms
    predict:
      en: >-
        The settings are the same, but this kill comes later, just before a commit. c1 has finished
        {processed} photos and is working on Eve's. The committed offset is {committed(photos-0)}. What does
        this crash do?
      ko: >-
        설정은 같지만 이번에는 조금 더 늦게, 커밋 직전에 강제 종료됩니다. c1은 {processed}장을 끝내고 Eve의 사진을 처리하는
        중이며, 커밋된 오프셋은 {committed(photos-0)}번입니다. 이번에는 어떻게 될까요?
    spot: [photos-0, c1]
    do: *crash
    answers:
      - text: {en: "It repeats a photo, and loses none", ko: 중복만 생기고 유실은 없다}
        right: true
        if: duplicates = 1 and lost = 0
        why:
          en: The store died with the process. The new one began at the last commit, and resized Dan's photo again.
          ko: 저장소는 프로세스와 함께 사라졌습니다. 새 프로세스는 마지막 커밋에서 시작해 Dan의 사진을 다시 처리했습니다.
      - text: {en: "It loses a photo, and repeats none", ko: 유실만 생기고 중복은 없다}
        if: lost > 0 and duplicates = 0
        why:
          en: Eve's offset was stored, but not committed yet. Only a commit reaches Kafka.
          ko: Eve의 오프셋은 저장만 됐고 커밋되지는 않았습니다. Kafka에 전달되는 것은 커밋뿐입니다.
      - text: {en: It repeats one and loses another, ko: 중복과 유실이 모두 생긴다}
        if: lost > 0 and duplicates > 0
        why:
          en: A partition has one committed offset. It lies either behind the work or ahead of it.
          ko: 파티션의 커밋된 오프셋은 하나입니다. 처리보다 뒤에 있거나 앞에 있거나 둘 중 하나입니다.
    until: *resumed
    takes: 8s
    then:
      en: So the defaults are neither at-least-once nor at-most-once. The moment of the crash decides.
      ko: 기본 설정은 최소 한 번도, 최대 한 번도 보장하지 않습니다. 언제 죽느냐에 달려 있습니다.
    spot-then: [photos-0, resize/outcome]

  - heading: {en: Commit more often, ko: 더 자주 커밋하면}
    with: {auto.commit.interval.ms: 100}
    skip: 9500ms
    predict:
      en: >-
        To be rid of that duplicate, the team cuts `auto.commit.interval.ms` to
        {config(auto.commit.interval.ms)}. Again c1 is killed while it works on Eve's photo. What does the crash
        do now?
      ko: >-
        중복을 없애려고 `auto.commit.interval.ms`를 {config(auto.commit.interval.ms)}까지 줄였습니다. 이번에도 c1은
        Eve의 사진을 처리하다가 강제 종료됩니다. 이제는 어떻게 될까요?
    spot: c1
    do: *crash
    answers:
      - text: {en: Every photo is resized once, ko: 모든 사진이 한 번씩 처리된다}
        if: lost = 0 and duplicates = 0
        why:
          en: The interval changes when the store is committed. It does not change what the store holds.
          ko: 간격은 저장소를 언제 커밋할지만 바꿉니다. 저장소에 적히는 값은 그대로입니다.
      - text: {en: Eve's photo is lost, ko: Eve의 사진이 유실된다}
        right: true
        if: lost = 1 and duplicates = 0
        why:
          en: Each photo is now committed just after its work begins. Almost any crash loses the one in hand.
          ko: 이제 사진마다 처리를 시작하자마자 커밋됩니다. 거의 언제 죽어도 처리 중인 사진을 잃습니다.
      - text: {en: Dan's photo is still repeated, ko: Dan의 사진이 여전히 중복된다}
        if: duplicates > 0
        why:
          en: The duplicate is gone, as the commit no longer trails the work. Now it runs ahead.
          ko: 커밋이 뒤처지지 않으니 중복은 사라졌습니다. 대신 커밋이 처리를 앞지릅니다.
    until: *resumed
    takes: 8s
    spot-then: [photos-0, resize/outcome]

  - heading: {en: Lose no photo, ko: 한 장도 잃지 않기}
    scene: crash
    fix:
      en: >-
        Here is the first crash again, during Cho's photo. With `enable.auto.offset.store` off, `poll()` stores
        nothing, and the code calls `store_offsets()` after each photo. Get every photo resized. A repeat does
        no harm.
      ko: >-
        Cho의 사진을 처리하다 죽는 첫 상황입니다. `enable.auto.offset.store`를 끄면 `poll()`은 아무것도 저장하지 않고,
        코드가 사진을 끝낼 때마다 `store_offsets()`를 부릅니다. 모든 사진이 처리되게 해 보세요. 중복은 괜찮습니다.
    panel: code
    change: [auto.commit.interval.ms, enable.auto.offset.store]
    until: 45s
    takes: 8s
    needs:
      - text: {en: No photo is lost, ko: 유실된 사진이 없음}
        if: lost = 0
        show: lost
      - text: {en: "All {end} photos are resized", ko: "사진 {end}장 모두 처리"}
        if: processed = end
        show: processed
    hints:
      - en: The timer may commit at any moment. So the store must never hold the offset of an unfinished photo.
        ko: 타이머는 아무 때나 커밋합니다. 그러니 끝나지 않은 사진의 오프셋이 저장소에 들어가면 안 됩니다.
    solution: {enable.auto.offset.store: "false"}
    cheats: [{auto.commit.interval.ms: 100}, {auto.commit.interval.ms: 1000}]
    then:
      en: >-
        Auto-commit is still on, but the store now holds only finished work. A crash can repeat photos, and can
        no longer lose one.
      ko: 자동 커밋은 그대로 켜져 있지만 저장소에는 끝난 작업만 적힙니다. 이제 죽어도 중복만 생길 뿐 유실은 없습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Keep auto-commit on, set `enable.auto.offset.store=false`, and store each offset after its work.
        - A crash then repeats the records since the last commit, so keep the handler idempotent.
        - There is no batch to shrink here. `max.poll.interval.ms` has to cover only your slowest record.
      ko: |-
        - 자동 커밋은 켜 두고 `enable.auto.offset.store=false`로 설정한 뒤, 처리가 끝날 때마다 오프셋을 저장하세요.
        - 그러면 죽었을 때 마지막 커밋 뒤의 레코드가 중복되므로 처리를 멱등하게 만드세요.
        - 여기에는 줄일 배치가 없습니다. `max.poll.interval.ms`는 가장 느린 레코드 하나보다 길면 됩니다.
    proofs:
      - of: repeats the records since the last commit
        scenario:
          topics: [{name: t, partitions: 1, records: 30}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest, enable.auto.offset.store: false}
              app: {client: librdkafka, processing: 700ms}
              consumers: 1
          timeline:
            - {at: 14s, do: kill, consumer: c1}
            - {at: 16s, do: start, consumer: c1}
        until: 2m
        expect: duplicates > 0 and duplicates <= 8 and lost = 0 and processed = 30
      - of: only your slowest record
        scenario:
          topics: [{name: t, partitions: 1, records: 5}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest, max.poll.interval.ms: 45000}
              app: {client: librdkafka, processing: 40s}
              consumers: 1
        until: 4m
        expect: processed = 5 and count(poll-timed-out) = 0
