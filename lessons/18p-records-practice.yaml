version: 2
id: records-practice
kind: quiz
unit: {en: Duplicates and loss, ko: 중복과 유실}
minutes: 5
level: medium
builds-on: [sent-twice, commit-strategies]
title: {en: "Practice: follow the records", ko: "연습: 레코드 따라가기"}
summary:
  en: Can you tell which records a crash repeats, and which it loses?
  ko: 장애가 나면 어떤 레코드가 반복되고 어떤 레코드가 유실될까요?
shows: [groups, offsets]
scenario:
  topics: [{name: texts, partitions: 1, records: 10}]
  groups:
    - id: notify
      subscribe: [texts]
      config: {max.poll.records: 4, session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
      app: {processing: 1s, commit: sync}
      committed: {texts-0: 0}
      consumers: [{name: c1, assignment: [texts-0]}]
scenes:
  early:
    topics: [{name: texts, partitions: 1, records: 10}]
    groups:
      - id: notify
        subscribe: [texts]
        config: {max.poll.records: 4, session.timeout.ms: 6000, heartbeat.interval.ms: 2000}
        app: {processing: 1s, commit: before-processing}
        committed: {texts-0: 0}
        consumers: [{name: c1, assignment: [texts-0]}]
  auto:
    topics: [{name: texts, partitions: 1, records: 10}]
    groups:
      - id: notify
        subscribe: [texts]
        config: {max.poll.records: 2, session.timeout.ms: 6000, heartbeat.interval.ms: 2000, auto.commit.interval.ms: 3500}
        app: {processing: 1s, commit: auto}
        committed: {texts-0: 0}
        consumers: [{name: c1, assignment: [texts-0]}]
steps:
  - heading: {en: A commit after each batch, ko: 배치마다 커밋하면}
    stage: records
    skip: 7500ms
    mark:
      en: >-
        c1 polls {config(max.poll.records)} records at a time, and commits after each batch. It has finished {processed} records,
        starting at the first. Now it is killed and started again. Mark the offsets that will be processed twice.
      ko: >-
        c1은 레코드를 {config(max.poll.records)}건씩 가져오고 배치가 끝날 때마다 커밋합니다. 처음부터 {processed}건을 끝낸
        지금 강제 종료되고 다시 시작합니다. 두 번 처리될 오프셋을 표시하세요.
    partition: texts-0
    offsets: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    that-are: duplicated
    do: [{do: kill, consumer: c1}, {at: 1s, do: start, consumer: c1}]
    until: [5s, {when: pending = 0 and lag = 0}]
    takes: 6s
    then:
      en: It starts again at its last commit. The record that it was in the middle of had never been finished.
      ko: 마지막 커밋부터 다시 읽습니다. 처리 도중이던 레코드는 끝난 적이 없으므로 중복이 아닙니다.
    expect: duplicates = 3

  - heading: {en: A commit before each batch, ko: 처리 전에 커밋하면}
    scene: early
    skip: 5500ms
    mark:
      en: >-
        c1 polls {config(max.poll.records)} records at a time, and commits before it processes them. It has finished
        {processed} records, starting at the first. Now it is killed and started again. Mark the offsets that will be lost.
      ko: >-
        c1은 레코드를 {config(max.poll.records)}건씩 가져오고 처리하기 전에 커밋합니다. 처음부터 {processed}건을 끝낸
        지금 강제 종료되고 다시 시작합니다. 유실될 오프셋을 표시하세요.
    partition: texts-0
    offsets: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    that-are: lost
    do: [{do: kill, consumer: c1}, {at: 1s, do: start, consumer: c1}]
    until: [5s, {when: pending = 0 and lag = 0}]
    takes: 6s
    then:
      en: The commit already covered the whole batch, so its unfinished records are never read again.
      ko: 커밋이 이미 배치 전체를 덮었으므로, 끝내지 못한 레코드는 다시 읽히지 않습니다.
    expect: lost = 3

  - heading: {en: Auto-commit, ko: 자동 커밋}
    scene: auto
    skip: 6500ms
    mark:
      en: >-
        c1 uses auto-commit, and its committed offset is {committed(texts-0)}. It has finished {processed} records, starting
        at the first. Now it is killed and started again. Mark the offsets that will be processed twice.
      ko: >-
        c1은 자동 커밋을 쓰고, 커밋된 오프셋은 {committed(texts-0)}입니다. 처음부터 {processed}건을 끝낸 지금
        강제 종료되고 다시 시작합니다. 두 번 처리될 오프셋을 표시하세요.
    partition: texts-0
    offsets: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    that-are: duplicated
    do: [{do: kill, consumer: c1}, {at: 1s, do: start, consumer: c1}]
    until: [5s, {when: pending = 0 and lag = 0}]
    takes: 6s
    then:
      en: A committed offset names the next record to read, so that record is the first to be repeated.
      ko: 커밋된 오프셋은 다음에 읽을 레코드를 가리킵니다. 그래서 그 레코드부터 반복됩니다.
    expect: duplicates > 0
