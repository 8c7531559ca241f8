version: 2
id: duplicates-quiz
kind: quiz
unit: {en: Duplicates and loss, ko: 중복과 유실}
minutes: 3
level: medium
title: {en: "Quiz: duplicates and loss", ko: "퀴즈: 중복과 유실"}
summary:
  en: Can you tell whether a failure repeats records or loses them?
  ko: 장애가 나면 레코드가 반복될지 유실될지 알 수 있을까요?
shows: [groups, offsets]
scenario: &main
  topics: [{name: coupons, partitions: 1, records: 60}]
  groups:
    - id: promo
      subscribe: [coupons]
      config: {max.poll.records: 20}
      app: {processing: 1s, commit: sync}
      committed: {coupons-0: 0}
      consumers: [{name: c1, assignment: [coupons-0]}]
  timeline:
    - {at: 47500ms, do: kill, consumer: c1}
    - {at: 50s, do: start, consumer: c1}
scenes:
  slow: &slow
    topics: [{name: clips, partitions: 1, records: 20}]
    groups:
      - id: upload
        subscribe: [clips]
        config: {max.poll.records: 1}
        app: {processing: 10s}
        committed: {clips-0: 0}
        consumers: [{name: c1, assignment: [clips-0]}]
    timeline:
      - {at: 35s, do: kill, consumer: c1}
      - {at: 40s, do: start, consumer: c1}
  caught: &caught
    topics: [{name: claims, partitions: 1, records: 20}]
    groups:
      - id: insure
        subscribe: [claims]
        config: {max.poll.records: 10}
        app: {processing: 500ms, commit: sync, on-error: skip-batch}
        committed: {claims-0: 0}
        consumers: [{name: c1, assignment: [claims-0]}]
    timeline:
      - {at: 1200ms, do: throw, consumer: c1}
  first: &first
    topics: [{name: pings, partitions: 1, records: 30}]
    groups:
      - id: notify
        subscribe: [pings]
        config: {max.poll.records: 10}
        app: {processing: 500ms, commit: before-processing}
        committed: {pings-0: 0}
        consumers: [{name: c1, assignment: [pings-0]}]
    timeline:
      - {at: 7200ms, do: restart, consumer: c1, after: 2s}
  queue: &queue
    topics: [{name: points, partitions: 1, records: 30}]
    groups:
      - id: loyalty
        subscribe: [points]
        config: {max.poll.records: 10}
        app: {processing: 1s, workers: 2, idempotent: true}
        committed: {points-0: 0}
        consumers: [{name: c1, assignment: [points-0]}]
    timeline:
      - {at: 7500ms, do: kill, consumer: c1}
      - {at: 10s, do: start, consumer: c1}
steps:
  - heading: {en: Count the coupons, ko: "쿠폰은 몇 장?"}
    scene: main
    ask:
      en: >-
        c1 mails {end} coupons in batches of {config(max.poll.records)}, and calls `commitSync()` after each
        batch. It will be killed when it has mailed seven coupons of its third batch. After a restart, how
        many go out a second time?
      ko: >-
        c1은 쿠폰 {end}장을 {config(max.poll.records)}장씩 배치로 발송하고, 배치마다
        `commitSync()`를 호출합니다. 세 번째 배치에서 일곱 장을 보낸 순간 강제 종료됩니다. 재시작하면 몇 장이
        두 번 발송될까요?
    answers:
      - text:
          en: None, as it commits by hand
          ko: 직접 커밋하니 한 장도 없다
        why:
          en: >-
            Its last commit covers only the first two batches. Kafka knows nothing of the work since then.
          ko: 마지막 커밋에는 앞의 두 배치만 들어 있습니다. 그 뒤에 한 일을 Kafka는 모릅니다.
      - text:
          en: The seven of the third batch
          ko: 세 번째 배치의 일곱 장
        right: true
        why:
          en: The new process starts at the last commit, which is where the third batch begins.
          ko: 새 프로세스는 마지막 커밋, 곧 세 번째 배치의 처음부터 시작합니다.
      - text:
          en: All {config(max.poll.records)} of the third batch
          ko: 세 번째 배치 {config(max.poll.records)}장 전부
        why:
          en: The whole batch is read again, but most of its coupons then go out for the first time.
          ko: 배치 전체를 다시 읽기는 하지만, 대부분은 그때 처음 발송되는 쿠폰입니다.
    proofs:
      - of: how many go out a second time
        scenario: *main
        until: 3m
        expect: duplicates = 7 and lost = 0 and lag = 0

  - heading: {en: Auto-commit and slow records, ko: 자동 커밋과 느린 레코드}
    scene: slow
    ask:
      en: >-
        A Java consumer polls one video at a time, and needs {config(processing)} to upload it. Auto-commit
        is on, with an interval of {config(auto.commit.interval.ms)}. It will be killed in the middle of the
        fourth video. Where does it begin after a restart?
      ko: >-
        Java 컨슈머가 동영상을 하나씩 받아 올리는데, 하나에 {config(processing)} 걸립니다. 자동 커밋이
        켜져 있고 주기는 {config(auto.commit.interval.ms)}입니다. 네 번째 동영상을 올리던 중에
        강제 종료됩니다. 재시작하면 어디서부터 시작할까요?
    answers:
      - text:
          en: At the fourth video, so none is lost
          ko: 네 번째부터라서 유실이 없다
        right: true
        why:
          en: >-
            The `poll()` that brought the fourth video committed the first three. Nothing commits during an
            upload.
          ko: 네 번째를 가져온 `poll()`이 앞의 셋을 커밋했습니다. 올리는 도중에는 커밋이 일어나지 않습니다.
      - text:
          en: At the fifth video, so the fourth is lost
          ko: 다섯 번째부터라서 네 번째가 유실된다
        why:
          en: >-
            That would take a commit in the middle of an upload. Java's auto-commit waits for the next `poll()`.
          ko: 그러려면 올리는 도중에 커밋해야 합니다. Java의 자동 커밋은 다음 `poll()`까지 기다립니다.
      - text:
          en: At the first video, so three are repeated
          ko: 첫 번째부터라서 셋이 반복된다
        why:
          en: c1 called `poll()` after each video, and each time a commit was due.
          ko: c1은 동영상 하나를 끝낼 때마다 `poll()`을 호출했고, 그때마다 커밋할 시간이 지나 있었습니다.
    proofs:
      - of: Where does it begin after a restart
        scenario: *slow
        until: 39s
        expect: committed(clips-0) = 3 and processed = 3
      - of: Where does it begin after a restart
        scenario: *slow
        until: 5m
        expect: lost = 0 and duplicates = 0 and lag = 0

  - heading: {en: Committing by hand, ko: 직접 커밋하면}
    scene: caught
    ask:
      en: >-
        A team turns auto-commit off, and calls `commitSync()` after each batch of claims. A `catch` around
        the whole batch logs any exception, and the loop goes on. The third claim of a batch throws once.
        What happens to the rest of that batch?
      ko: >-
        자동 커밋을 끄고, 보험 청구 배치마다 `commitSync()`를 호출합니다. 배치 전체를 감싼 `catch`가
        예외를 로그에 남기면 루프는 계속 돕니다. 배치의 세 번째 청구에서 예외가 한 번 납니다. 그 배치의 나머지는 어떻게
        될까요?
    answers:
      - text:
          en: The next `poll()` returns it again
          ko: 다음 `poll()`이 다시 가져온다
        why:
          en: >-
            `poll()` goes on from the position, which is already past the batch. An exception does not move it
            back.
          ko: >-
            `poll()`은 포지션부터 읽는데, 포지션은 이미 배치를 지나 있습니다. 예외가 나도 되돌아가지 않습니다.
      - text:
          en: It stays as lag until the next restart
          ko: 다음 재시작 때까지 랙으로 남는다
        why:
          en: >-
            Kafka keeps one offset for a partition. A later commit covers everything before it, finished or not.
          ko: >-
            Kafka는 파티션마다 오프셋 하나만 저장합니다. 나중의 커밋은 끝냈든 아니든 그 앞을 모두 포함합니다.
      - text:
          en: It is lost, as the next commit passes it
          ko: 다음 커밋이 지나가 버려 유실된다
        right: true
        why:
          en: >-
            `commitSync()` stores the position, just as auto-commit does. The code must retry, or go back with
            `seek()`.
          ko: >-
            `commitSync()`도 자동 커밋처럼 포지션을 저장합니다. 코드에서 재시도하거나 `seek()`로 되돌아가야
            합니다.
    proofs:
      - of: What happens to the rest of that batch
        scenario: *caught
        until: 20s
        expect: lost = 8 and lag = 0

  - heading: {en: "Commit first, then a deploy", ko: 먼저 커밋한 뒤 배포하면}
    scene: first
    ask:
      en: >-
        c1 commits each batch of notifications before it sends them. In the middle of a batch, a deploy asks
        it to stop. It stops cleanly, which means finishing the batch and calling `close()`, and starts
        again. What do the users get?
      ko: >-
        c1은 알림 배치를 먼저 커밋하고 나서 발송합니다. 배치 도중에 배포 때문에 종료 요청이 옵니다. c1은 배치를 마치고
        `close()`를 호출해 정상 종료한 뒤 다시 시작합니다. 사용자는 알림을 어떻게 받을까요?
    answers:
      - text:
          en: Some get no notification
          ko: 일부는 받지 못한다
        why:
          en: >-
            A crash would do that. Committing first loses only the records that are committed and then never
            finished.
          ko: 갑자기 죽었다면 그렇습니다. 먼저 커밋해서 유실되는 것은 커밋해 놓고 끝내지 못한 레코드뿐입니다.
      - text:
          en: Each gets exactly one
          ko: 모두 정확히 한 번씩 받는다
        right: true
        why:
          en: >-
            When c1 ends, its work has caught up with its commit. At-most-once is a risk only when a batch is
            cut short.
          ko: >-
            c1이 끝날 때는 커밋한 곳까지 처리도 끝나 있습니다. 최대 한 번 방식은 배치가 중간에 끊길 때만 위험합니다.
      - text:
          en: Some get the same one twice
          ko: 일부는 같은 알림을 두 번 받는다
        why:
          en: The batch was committed before it was sent, so the new process starts after it.
          ko: 발송하기 전에 배치를 커밋했으므로 새 프로세스는 그 다음부터 시작합니다.
    proofs:
      - of: What do the users get
        scenario: *first
        until: 60s
        expect: processed = 30 and lost = 0 and duplicates = 0 and starts(c1) = 2

  - heading: {en: "Is idempotent enough?", ko: "멱등이면 충분할까요?"}
    scene: queue
    ask:
      en: >-
        c1 queues bonus payments for worker threads, and polls again at once. Its handler is idempotent.
        Just after an auto-commit, it is killed with many payments still in the queue. What is the result
        after a restart?
      ko: >-
        c1은 포인트 적립 건을 워커 스레드의 큐에 넣고 곧바로 다시 `poll()`을 호출합니다. 처리는 멱등입니다. 자동
        커밋 직후, 큐에 적립 건이 많이 남은 채 강제 종료됩니다. 재시작하면 결과는 어떨까요?
    answers:
      - text:
          en: Some bonuses are never paid
          ko: 일부는 끝내 적립되지 않는다
        right: true
        why:
          en: >-
            The commit had passed the queued records. Idempotence makes a repeat harmless, but brings no record
            back.
          ko: >-
            커밋이 큐에 있던 레코드를 이미 지나갔습니다. 멱등 처리는 반복을 무해하게 할 뿐, 레코드를 되찾아 주지는 않습니다.
      - text:
          en: Every bonus is paid exactly once
          ko: 모두 정확히 한 번 적립된다
        why:
          en: That also needs the commit to come after the work. Here it came before.
          ko: 그러려면 커밋이 처리보다 뒤에 와야 합니다. 여기서는 커밋이 앞섰습니다.
      - text:
          en: Some bonuses are paid twice
          ko: 일부가 두 번 적립된다
        why:
          en: >-
            The commit was ahead of the work, so nothing comes again. And the handler would skip a repeat
            anyway.
          ko: 커밋이 처리보다 앞서 있어 다시 오는 레코드가 없습니다. 다시 오더라도 멱등 처리가 건너뜁니다.
    proofs:
      - of: What is the result after a restart
        scenario: *queue
        until: 90s
        expect: lost > 10 and duplicate_effects = 0 and lag = 0
