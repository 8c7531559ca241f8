version: 2
id: statements-twice
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: hard
builds-on: [leaving-and-dying, spring-ack-modes, spring-error-handler]
title: {en: Two statements on release day, ko: 배포한 날 두 번 온 명세서}
summary:
  en: A Spring service was restarted in the usual way, yet some customers got their statement twice.
  ko: Spring 서비스를 평소처럼 재시작했을 뿐인데 일부 고객이 명세서를 두 번 받았습니다.
points:
  - en: Spring waits for the batch in hand only until its shutdown timeout, and then exits without a commit.
    ko: Spring은 처리 중인 배치를 종료 타임아웃까지만 기다리고, 그 뒤에는 커밋 없이 끝납니다.
  - en: A batch must fit the shutdown timeout, which by default is much shorter than the poll interval.
    ko: 배치는 종료 타임아웃 안에 끝나야 하며, 기본값으로는 이 시간이 poll 간격 제한보다 훨씬 짧습니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  # `fits` is the largest batch that ends within the shutdown timeout.
  case:
    start: a
    draw: [b, c, d, e, f]
    choices:
      a: {processing: 500ms, timeout: 30s, fits: 60, over: 61}
      b: {processing: 400ms, timeout: 30s, fits: 75, over: 76}
      c: {processing: 600ms, timeout: 30s, fits: 50, over: 51}
      d: {processing: 500ms, timeout: 20s, fits: 40, over: 41}
      e: {processing: 500ms, timeout: 15s, fits: 30, over: 31}
      f: {processing: 400ms, timeout: 10s, fits: 25, over: 26}
  max.poll.records: {start: 200, min: 1, max: 500}
  max.poll.interval.ms: {start: 300000, min: 60000, max: 900000}
  session.timeout.ms: {start: 45000, min: 10000, max: 120000}
  ack-mode:
    start: batch
    label: {en: Ack mode, ko: ack 모드}
    choices: [batch, manual, manual_immediate]
    labels: {batch: BATCH, manual: MANUAL, manual_immediate: MANUAL_IMMEDIATE}
scenario:
  topics:
    - {name: statements, partitions: 1,
       labels: ["Ann: statement ${offset}", "Bob: statement ${offset}", "Cy: statement ${offset}",
                "Dee: statement ${offset}", "Eve: statement ${offset}", "Fay: statement ${offset}",
                "Gus: statement ${offset}"]}
  groups:
    - id: mailer
      subscribe: [statements]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        max.poll.interval.ms: $max.poll.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {client: spring, listener: batch, ack-mode: $ack-mode, processing: $case/processing,
            shutdown-timeout: $case/timeout}
      committed: {statements-0: 0}
      consumers:
        - {name: c1, assignment: [statements-0]}
  timeline:
    - {at: 10s, do: produce, topic: statements, count: 600}
    # Just after a batch begins, which is the worst moment for any batch size.
    - {at: 10200ms, do: restart, consumer: c1, after: 5s}
steps:
  - heading: {en: A call from the bank, ko: 은행에서 온 전화}
    name: symptom
    skip: 8m
    say:
      en: |-
        “We sent {end} monthly statements, and {duplicates} customers got theirs twice. All we did was deploy a new release.”
        c1 is a Spring service with a **batch listener**. The deploy asked it to stop in the normal way, and then started it again.
      ko: |-
        “월 명세서를 {end}건 보냈는데 {duplicates}명이 두 번 받았어요. 새 버전을 배포한 것밖에 없는데요.”
        c1은 **배치 리스너**를 쓰는 Spring 서비스입니다. 배포는 평소대로 c1에 종료를 요청한 뒤 다시 시작했습니다.
    spot: [statements, mailer/totals]
    expect: duplicates > 0 and lag = 0 and lost = 0

  - heading: {en: A clean stop repeats nothing, ko: 정상 종료라면 중복은 없을 텐데}
    diagnose:
      en: >-
        Spring should finish its batch and commit before it exits. Go back to the deploy on the timeline, and
        follow c1 and the committed offset. Why were statements repeated?
      ko: >-
        Spring은 배치를 끝내고 커밋한 뒤에 종료해야 합니다. 타임라인에서 배포 시점으로 돌아가 c1과 커밋된 오프셋을
        따라가 보세요. 명세서는 왜 중복됐을까요?
    answers:
      - text: {en: The batch outlasted the poll interval, ko: 배치가 poll 간격 제한보다 오래 걸렸다}
        if: count(poll-timed-out) > 0
        why:
          en: >-
            A full batch takes {config(max.poll.records) * config(processing)}, and `max.poll.interval.ms` allows
            {config(max.poll.interval.ms)}. That timer never ran out.
          ko: >-
            배치 하나는 {config(max.poll.records) * config(processing)} 걸리고 `max.poll.interval.ms`의 한도는
            {config(max.poll.interval.ms)}입니다. 이 타이머는 바닥난 적이 없습니다.
      - text: {en: "A record threw, so the batch was retried", ko: 예외가 나서 배치를 재시도했다}
        if: count(record-failed) > 0
        why:
          en: That does repeat records with a batch listener. But no record threw in this run.
          ko: 배치 리스너에서는 그것도 중복의 원인입니다. 하지만 이번에는 예외가 난 레코드가 없습니다.
      - text: {en: The process exited before its batch was done, ko: 배치가 끝나기 전에 프로세스가 종료됐다}
        right: true
        if: count(stop-timed-out consumer=c1) = 1 and duplicates * config(processing) = config(shutdown-timeout)
        why:
          en: >-
            Spring waits only for its **shutdown timeout**, here {config(shutdown-timeout)}. The batch needed
            {config(max.poll.records) * config(processing)}, so it was never committed.
          ko: >-
            Spring은 **종료 타임아웃**인 {config(shutdown-timeout)}까지만 기다립니다. 배치에는
            {config(max.poll.records) * config(processing)} 필요했으므로 커밋하지 못했습니다.
      - text: {en: The coordinator refused the last commit, ko: 코디네이터가 마지막 커밋을 거부했다}
        if: errors has 'CommitFailedException' or errors has 'RebalanceInProgressException'
        why:
          en: No commit failed. The old process never sent one.
          ko: 실패한 커밋은 없습니다. 이전 프로세스는 커밋을 보낸 적이 없습니다.
    then:
      en: It sent no LeaveGroup either, so the new process had to wait until the old session had run out.
      ko: LeaveGroup도 보내지 못해서, 새 프로세스는 이전 세션이 만료될 때까지 기다려야 했습니다.
    expect: count(member-removed reason=session-expired) = 1 and count(message-sent request=LeaveGroup) = 0

  - heading: {en: Ready for the next release, ko: 다음 배포 준비하기}
    reveal: [captions]
    fix:
      en: >-
        The platform team will not raise the shutdown timeout of {config(shutdown-timeout)}, and a statement takes
        {config(processing)}. Make the same deploy harmless, with as few commits as you can.
      ko: >-
        플랫폼 팀은 종료 타임아웃을 {config(shutdown-timeout)}에서 더 늘려 주지 않고, 명세서 한 건에는
        {config(processing)} 걸립니다. 커밋은 되도록 적게 하면서, 같은 배포에도 탈이 없게 만드세요.
    change: [ack-mode, session.timeout.ms, max.poll.interval.ms, max.poll.records]
    until: 8m
    takes: 8s
    needs:
      - text: {en: No statement is sent twice, ko: 두 번 보낸 명세서가 없음}
        if: duplicates = 0
        show: duplicates
      - text: {en: c1 stops within the shutdown timeout, ko: c1이 종료 타임아웃 안에 종료함}
        if: count(stop-timed-out) = 0
      - text: {en: "All {after(end)} statements are sent", ko: "명세서 {after(end)}건 모두 발송"}
        if: processed = end
        show: processed
    par:
      label: {en: Commits, ko: 커밋 횟수}
      measure: commits
    hints:
      - en: A batch listener finishes a batch as a whole, so no ack mode commits a part of it here.
        ko: 배치 리스너는 배치를 통째로 끝내므로, 여기서는 어떤 ack 모드도 그 일부만 커밋하지 않습니다.
      - en: The stop can come just as a batch begins. A whole batch must fit the shutdown timeout.
        ko: 종료 요청은 배치가 막 시작됐을 때 올 수도 있습니다. 배치 전체가 종료 타임아웃 안에 끝나야 합니다.
      - en: Divide {config(shutdown-timeout)} by {config(processing)} to get the largest `max.poll.records` that is safe.
        ko: 종료 타임아웃({config(shutdown-timeout)})을 한 건의 처리 시간({config(processing)})으로 나눈 값을 `max.poll.records`에 넣으세요.
    solution: {max.poll.records: $case/fits}
    cheats:
      - {ack-mode: manual_immediate}
      - {max.poll.interval.ms: 900000}
      - {session.timeout.ms: 10000}
      - {max.poll.records: $case/over}
    then:
      en: >-
        A full batch now takes {config(max.poll.records) * config(processing)}. c1 finished it, committed and left
        the group, and every customer got one statement.
      ko: >-
        이제 배치 하나는 {config(max.poll.records) * config(processing)} 걸립니다. c1은 배치를 끝내고 커밋한 뒤 탈퇴했고, 모든
        고객이 명세서를 한 번씩 받았습니다.

  - heading: {en: What to tell the bank, ko: 은행에 보낼 답장}
    say:
      en: |-
        On a quiet day the batches are small, and a stop is quick. The monthly run filled a batch, so Spring gave up waiting, and the stop had the effect of a crash.
        Revisit: “When Spring commits”.
      ko: |-
        평소에는 배치가 작아서 금방 종료됩니다. 월 명세서가 배치를 가득 채우자 Spring이 기다리기를 포기했고, 정상 종료가 강제 종료와 같은 결과를 냈습니다.
        복습: “Spring은 언제 커밋할까요?”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Keep your slowest batch well within `spring.lifecycle.timeout-per-shutdown-phase`.
        - On Kubernetes, it must also fit `terminationGracePeriodSeconds`.
        - If the listener takes single records, `spring.kafka.listener.immediate-stop` makes a stop wait for only one record.
      ko: |-
        - 가장 느린 배치도 `spring.lifecycle.timeout-per-shutdown-phase` 안에 여유 있게 끝나도록 하세요.
        - Kubernetes에서는 `terminationGracePeriodSeconds` 안에도 끝나야 합니다.
        - 레코드를 하나씩 받는 리스너라면 `spring.kafka.listener.immediate-stop`을 켜세요. 종료할 때 한 건만 기다립니다.
    proofs:
      - of: it must also fit
        scenario:
          topics: [{name: t, partitions: 1}]
          groups:
            - id: g
              subscribe: [t]
              kubernetes: {kind: StatefulSet}
              config: {auto.offset.reset: earliest}
              app: {client: spring, processing: 1s, shutdown-timeout: 120s}
              consumers: 1
          timeline: &deploy
            - {at: 30s, do: produce, topic: t, count: 60}
            - {at: 35s, do: restart, consumer: c1}
        until: 4m
        expect: duplicates > 0
      - of: wait for only one record
        scenario:
          topics: [{name: t, partitions: 1}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {client: spring, processing: 1s, immediate-stop: true}
              consumers: 1
          timeline: *deploy
        until: 4m
        expect: duplicates = 0 and processed = 60 and first(process-ended status=stopped) < 37s
