version: 2
id: texted-again
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 9
level: easy
builds-on: [alive-but-stuck, sent-twice]
title: {en: Texted again and again, ko: 또 오는 문자}
summary:
  en: The backlog never moves, and the same customers keep getting the same text.
  ko: 백로그는 그대로인데 같은 고객에게 같은 문자가 계속 갑니다.
points:
  - en: If a batch outlasts `max.poll.interval.ms`, the consumer leaves the group and its commit fails.
    ko: 배치가 `max.poll.interval.ms`보다 오래 걸리면 컨슈머가 그룹을 탈퇴하고 커밋은 실패합니다.
  - en: A smaller `max.poll.records` shortens each batch, and leaves less to repeat after a crash.
    ko: "`max.poll.records`를 줄이면 배치가 빨리 끝나고, 컨슈머가 죽었을 때 다시 처리할 양도 줄어듭니다."
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  max.poll.records: {start: 500, min: 1, max: 500}
  max.poll.interval.ms: {start: 300000, min: 60000, max: 900000}
  session.timeout.ms: {start: 45000, min: 10000, max: 900000}
  consumers: {start: 2, min: 1, max: 4, label: {en: Pods, ko: 파드 수}}
  idempotent: {start: "false", choices: ["false", "true"], label: {en: Idempotent handler, ko: 멱등 처리}}
  # Each budget comes with a campaign's size, and the smallest batch that stays within it.
  commit-budget:
    start: 60
    draw: [44, 80, 36, 90, 28]
    choices:
      60: {records: 600, batch: 20, too-small: 19}
      44: {records: 550, batch: 25, too-small: 24}
      80: {records: 640, batch: 16, too-small: 15}
      36: {records: 540, batch: 30, too-small: 29}
      90: {records: 540, batch: 12, too-small: 11}
      28: {records: 560, batch: 40, too-small: 39}
  sending: {start: 700ms, draw: [660ms], choices: [700ms, 660ms]}
scenario:
  topics:
    - {name: texts, partitions: 2, records: $commit-budget/records,
       labels: ["SMS: coupon A${offset}", "SMS: coupon B${offset}"]}
  groups:
    - id: sms
      subscribe: [texts]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        max.poll.interval.ms: $max.poll.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {processing: $sending, commit: sync, idempotent: $idempotent}
      committed: {texts-0: 0, texts-1: 0}
      consumers: $consumers
steps:
  - heading: {en: A message from support, ko: 고객센터에서 온 메시지}
    name: symptom
    say:
      en: |-
        “One customer has had our coupon text three times. Others have had none. Can you make it stop?”
        The campaign of {end} texts began {now} ago. Its lag is still {lag}, and {duplicates} texts were repeats.
        c1 and c2 each run in a **pod**, a container on Kubernetes. The caption is off until you have named the cause.
      ko: |-
        “쿠폰 문자를 세 번이나 받았다는 고객이 있어요. 아예 못 받은 분들도 있고요. 좀 멈춰 주실래요?”
        문자 {end}건짜리 캠페인을 시작한 지 {now} 지났습니다. 랙은 여전히 {lag}건이고, 중복 발송만 {duplicates}건입니다.
        c1과 c2는 각각 **파드**(Kubernetes의 컨테이너)에서 돕니다. 원인을 찾을 때까지 해설은 꺼 둡니다.
    skip: 15m
    spot: [texts, sms/totals]
    expect: lag = end and pending > 0 and count(positions-set consumer=c1 reset=false) = 3 and duplicates > processed

  - heading: {en: "Busy, and going nowhere", ko: 바쁜데 제자리입니다}
    diagnose:
      en: >-
        The pods never rest, yet the committed offsets stay put. Drag the timeline back, and watch a
        pod's card as you near a red diamond. What is wrong?
      ko: >-
        파드는 쉬지 않는데 커밋된 오프셋은 꼼짝하지 않습니다. 타임라인을 빨간 마름모 쪽으로 끌면서 파드의
        카드를 보세요. 무엇이 문제일까요?
    answers:
      - text: {en: The campaign keeps producing the same texts, ko: 캠페인이 같은 문자를 계속 발행한다}
        if: rate > 0 or count(action-taken do=produce) > 0
        why:
          en: The logs have held {end} records from the start. The same offsets are processed again.
          ko: 로그에는 처음부터 {end}건뿐이었습니다. 같은 오프셋이 다시 처리되고 있습니다.
      - text: {en: "Heartbeats stop, so the sessions expire", ko: 하트비트가 끊겨 세션이 만료된다}
        if: count(member-removed reason=session-expired) > 0
        why:
          en: >-
            No session has expired. Heartbeats have a thread of their own, and keep the outer ring full
            while the pod works.
          ko: >-
            만료된 세션은 없습니다. 하트비트는 별도 스레드가 보내므로, 파드가 일하는 동안에도 바깥쪽 링은
            계속 채워집니다.
      - text: {en: Each batch outlasts the poll interval, ko: 배치 하나가 poll 간격 제한보다 오래 걸린다}
        right: true
        if: count(poll-timed-out) >= 4 and config(max.poll.records) * config(processing) > config(max.poll.interval.ms)
        why:
          en: >-
            {config(max.poll.records)} texts at {config(processing)} each take
            {config(max.poll.records) * config(processing)}. `max.poll.interval.ms` allows
            {seconds(config(max.poll.interval.ms))} s.
          ko: >-
            한 건에 {config(processing)}씩 {config(max.poll.records)}건이면
            {config(max.poll.records) * config(processing)} 걸립니다. `max.poll.interval.ms`의 한도는
            {seconds(config(max.poll.interval.ms))}초입니다.
      - text: {en: The pods crash before they can commit, ko: 파드가 커밋하기 전에 죽는다}
        if: starts > running
        why:
          en: >-
            Each pod has started once and is still running. The member ids change, but the processes do not.
          ko: >-
            두 파드 모두 한 번 시작해서 지금까지 실행 중입니다. 멤버 ID는 바뀌어도 프로세스는 그대로입니다.
    stage-then: rebalance

  - heading: {en: "Where did the commit go?", ko: 커밋은 어디로 갔을까}
    reveal: [captions]
    diagnose:
      en: >-
        The code calls `commitSync()` after each batch, and each batch does finish. Point at the first
        two red diamonds on the timeline. Why does the offset not move?
      ko: >-
        코드는 배치가 끝날 때마다 `commitSync()`를 호출하고, 배치도 끝까지 처리됩니다. 타임라인의 처음
        두 빨간 마름모에 마우스를 올려 보세요. 오프셋은 왜 그대로일까요?
    worksheet: false
    stage: overview
    answers:
      - text: {en: The pod has left the group by then, ko: 그때는 파드가 이미 그룹을 탈퇴한 뒤다}
        right: true
        if: errors has 'CommitFailedException'
          and first(member-removed consumer=c1 reason=left) < first(exception-thrown consumer=c1
          exception=CommitFailedException)
        why:
          en: >-
            Its own client sent LeaveGroup in mid-batch, so the commit throws CommitFailedException. The pod
            rejoins, and gets the same batch.
          ko: >-
            배치 도중에 클라이언트가 스스로 LeaveGroup을 보냈기 때문에 커밋에서 CommitFailedException이
            납니다. 다시 조인하면 같은 배치를 또 받습니다.
      - text:
          en: The other pod overwrites it with an older one
          ko: 다른 파드가 더 오래된 오프셋으로 덮어쓴다
        if: commits > 0
        why:
          en: That can happen, but here the coordinator has stored no commit from either pod.
          ko: 그런 일도 있기는 하지만, 여기서는 어느 파드의 커밋도 저장된 적이 없습니다.
      - text: {en: The coordinator is too slow to answer, ko: 코디네이터의 응답이 너무 느리다}
        if: errors has 'TimeoutException'
        why:
          en: "Nothing timed out on the way. The commit fails at once: see the second diamond."
          ko: 응답을 기다리다 실패한 것이 아닙니다. 커밋은 즉시 실패합니다. 두 번째 마름모를 보세요.
    stage-then: records
    spot-then: sms/outcome

  - heading: {en: Send each text once, ko: 한 번씩만 보내기}
    fix:
      en: >-
        Sending cannot go faster, and the group may commit at most {setting(commit-budget)} times for its
        {end} texts. A crash should repeat as
        few texts as possible.
      ko: >-
        발송 속도는 그대로이고, 문자 {end}건을 보내는 동안 커밋은 {setting(commit-budget)}번까지입니다. 파드가 죽을 때 중복되는 문자는
        적을수록 좋습니다.
    panel: code
    consumer: c2
    # To the next failed commit, which the caption then explains.
    skip: {event: exception-thrown consumer=c1 exception=CommitFailedException}
    change: [session.timeout.ms, max.poll.interval.ms, max.poll.records, consumers, idempotent]
    until: 8m
    takes: 8s
    needs:
      - text: {en: "No lag is left after {after(now)}", ko: "{after(now)} 뒤에 남은 랙이 없음"}
        if: lag = 0
        show: lag
      - text: {en: No text is processed twice, ko: 두 번 처리한 문자가 없음}
        if: duplicates = 0
        show: duplicates
      - text: {en: "At most {setting(commit-budget)} commits", ko: "커밋 {setting(commit-budget)}번 이하"}
        if: commits <= setting(commit-budget)
        show: commits
    par:
      label: {en: Texts that a crash could repeat, ko: 죽으면 중복될 문자}
      measure: config(max.poll.records)
    hints:
      - en: Which ring runs out? Only that timer matters here.
        ko: 어느 링이 바닥나나요? 여기서는 그 타이머만 중요합니다.
      - en: >-
          Allow a batch more time, or make it shorter. Only one of the two also limits what a crash repeats.
        ko: >-
          배치에 시간을 더 주거나 배치를 줄이면 됩니다. 죽었을 때의 중복까지 줄여 주는 것은 둘 중
          하나뿐입니다.
      - en: >-
          Each batch costs one commit. Divide {end} texts by {setting(commit-budget)} commits to get
          `max.poll.records`.
        ko: >-
          배치마다 커밋이 한 번입니다. 문자 {end}건을 커밋 {setting(commit-budget)}번으로 나눈 값을
          `max.poll.records`에 넣으세요.
    solution: {max.poll.records: $commit-budget/batch}
    cheats:
      - {session.timeout.ms: 900000}
      - {consumers: 4}
      - {idempotent: "true"}
      - {max.poll.records: $commit-budget/too-small}
    then:
      en: >-
        A full batch now takes {config(max.poll.records) * config(processing)} of the
        {config(max.poll.interval.ms)} allowed. All {processed} customers got one text each.
      ko: >-
        이제 배치 하나는 길어야 {config(max.poll.records) * config(processing)}, 한도는
        {config(max.poll.interval.ms)}입니다. 고객 {processed}명 모두 문자를 한 번씩 받았습니다.

  - heading: {en: What to tell support, ko: 고객센터에 보낼 답장}
    say:
      en: |-
        A quiet day never fills a batch. The campaign did, so each pod left the group before it could commit, and began the same batch again.
        Once a batch fits the poll interval, its commit succeeds. Revisit: “Alive but stuck”.
      ko: |-
        평소에는 배치가 가득 찰 일이 없습니다. 캠페인이 배치를 채우자 파드는 커밋하기 전에 그룹을 탈퇴했고, 같은 배치를 처음부터 다시 보냈습니다.
        배치가 제한 시간 안에 끝나면 커밋도 받아들여집니다. 복습: “살아 있지만 멈춘 컨슈머”

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Size `max.poll.records` for your slowest day, with room to spare.
        - Alert when `time-between-poll-max` nears `max.poll.interval.ms`.
        - Alert on CommitFailedException, and on a committed offset that stands still while there is lag.
      ko: |-
        - `max.poll.records`는 가장 느린 날을 기준으로 여유 있게 정하세요.
        - `time-between-poll-max`가 `max.poll.interval.ms`에 가까워지면 알림을 보내세요.
        - CommitFailedException, 그리고 랙이 있는데도 멈춰 있는 커밋된 오프셋에도 알림을 거세요.
