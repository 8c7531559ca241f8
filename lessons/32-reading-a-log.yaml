version: 2
id: reading-a-log
unit: {en: Real systems, ko: 실제 시스템}
minutes: 8
level: medium
builds-on: [leaving-and-dying, alive-but-stuck]
title: {en: Reading a consumer's log, ko: 컨슈머 로그 읽기}
summary:
  en: A real group leaves only log lines behind. Which of them say why it rebalanced?
  ko: 실제 그룹이 남기는 것은 로그뿐입니다. 리밸런싱의 이유는 어느 줄에 적혀 있을까요?
points:
  - en: "`group is already rebalancing` names no cause, so look in the other members' logs and the broker's."
    ko: "`group is already rebalancing`에는 원인이 없으니 다른 멤버와 브로커의 로그를 보세요."
  - en: A member that leaves logs its reason, while one that falls silent is reported by the broker.
    ko: 스스로 탈퇴하는 멤버는 이유를 로그에 남기고, 소식이 끊긴 멤버는 브로커가 기록합니다.
  - en: Look for the earliest line, because failed commits and lost partitions are only its results.
    ko: 커밋 실패와 파티션 상실은 결과일 뿐이므로 가장 먼저 찍힌 줄을 찾으세요.
# No captions until the causes are named, as they would tell them.
shows: [groups, controls, offsets, panels, brokers, coordinator, rings]
settings:
  trouble: {start: stop, choices: [stop, kill, hang]}
  session.timeout.ms: {start: 10000, min: 10000, max: 120000}
  heartbeat.interval.ms: {start: 3000, min: 500, max: 3000}
  max.poll.records: {start: 50, min: 1, max: 50}
scenario:
  topics: &topics
    - {name: orders, partitions: 2}
  producers: &producers
    - {name: shop, topic: orders, rate: 1}
  groups: &groups
    - id: billing
      subscribe: [orders]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
        heartbeat.interval.ms: $heartbeat.interval.ms
        max.poll.records: $max.poll.records
        max.poll.interval.ms: 20000
      app: {processing: 500ms, commit: sync}
      committed: {orders-0: 0, orders-1: 0}
      consumers:
        - {name: c1, assignment: [orders-0]}
        - {name: c2, assignment: [orders-1]}
scenes:
  trouble:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 5s, do: $trouble, consumer: c2}
  pause:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 5s, do: freeze, consumer: c2, for: 15s}
  burst:
    topics: *topics
    groups: *groups
    timeline:
      - {at: 5s, do: produce, topic: orders, partition: 1, count: 50}
steps:
  - heading: {en: What a consumer writes down, ko: 컨슈머가 남기는 기록}
    stage: protocol
    skip: 5s
    watch:
      en: >-
        In this lesson, a log is the text that a program writes about itself, and not a partition. The quotes
        come from real Java consumers and brokers, and the stage plays the same kind of incident. First, c2 is
        stopped cleanly.
      ko: >-
        이 레슨에서 로그는 파티션이 아니라 프로그램이 자기 동작을 적은 글을 뜻합니다. 인용문은 실제 Java 컨슈머와
        브로커의 로그에서 가져왔고, 스테이지는 같은 종류의 상황을 보여 줍니다. 먼저 c2를 정상 종료합니다.
    spot: [c1, c2]
    do: {do: stop, consumer: c2}
    until: &settled [{event: group-state-changed group=billing to=Stable}, 500ms]
    takes: 7s
    then:
      en: |-
        c2 logs `sending LeaveGroup request`, with the reason `the consumer is being closed`.
        c1 logs `Request joining group due to: group is already rebalancing`. Always read the words after `due to`.
      ko: |-
        c2는 `sending LeaveGroup request`와 함께 `the consumer is being closed`라는 이유를 남깁니다.
        c1은 `Request joining group due to: group is already rebalancing`을 남깁니다. 늘 `due to` 뒤를 읽으세요.
    expect: count(member-removed consumer=c2 reason=left) = 1 and count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS) = 1

  - heading: {en: The log of a bystander, ko: 지켜보기만 한 멤버의 로그}
    scene: trouble
    predict:
      en: >-
        c1 logs `group is already rebalancing` when a heartbeat is answered with REBALANCE_IN_PROGRESS. In these
        three runs, c2 is stopped, is killed, or hangs. In which of them does c1 log that line?
      ko: >-
        c1은 하트비트에 REBALANCE_IN_PROGRESS 응답이 오면 `group is already rebalancing`을 남깁니다. 세 실행에서 c2는
        각각 정상 종료하거나, 강제 종료되거나, 멈춥니다. c1이 이 줄을 남기는 것은 어느 경우일까요?
    variants:
      - {id: stopped, name: {en: c2 is stopped, ko: c2 정상 종료}}
      - {id: killed, name: {en: c2 is killed, ko: c2 강제 종료}, with: {trouble: kill}}
      - {id: hung, name: {en: c2 hangs, ko: c2 멈춤}, with: {trouble: hang}}
    answers:
      - text: {en: Only when c2 is stopped, ko: 정상 종료할 때만}
        if: at(killed, count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS)) = 0
        why:
          en: The other two rebalances begin later, but c1 hears of them in the same way.
          ko: 나머지 두 리밸런싱은 더 늦게 시작할 뿐, c1이 알게 되는 방식은 같습니다.
      - text: {en: When c2 is stopped or killed, ko: 정상 종료하거나 강제 종료될 때}
        if: at(killed, rebalances) > 0 and at(hung, count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS)) = 0
        why:
          en: A hung member leaves too, once its poll interval is over. c1 then gets the same answer.
          ko: 멈춘 멤버도 poll 간격 제한이 지나면 탈퇴합니다. 그러면 c1은 같은 응답을 받습니다.
      - text: {en: In all three runs, ko: 세 경우 모두}
        right: true
        if: at(stopped, count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS)) = 1
          and at(killed, count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS)) = 1
          and at(hung, count(rejoin-needed consumer=c1 error=REBALANCE_IN_PROGRESS)) = 1
        why:
          en: The answer to a heartbeat says that a rebalance has begun. It does not say who began it, or why.
          ko: 하트비트 응답은 리밸런싱이 시작됐다는 것만 알려 줍니다. 누가 왜 시작했는지는 담겨 있지 않습니다.
    until: 35s
    takes: 8s
    then:
      en: This line tells you to look elsewhere, in the other members' logs or in the coordinator's.
      ko: 이 줄은 다른 곳을 보라는 뜻입니다. 다른 멤버나 코디네이터의 로그를 찾아보세요.

  - heading: {en: A log that just ends, ko: 뚝 끊긴 로그}
    scene: main
    skip: 5s
    watch:
      en: >-
        A killed process has no time to write anything, so c2's log simply ends. The evidence is in the log of the broker
        that coordinates the group. Watch how long it takes to appear.
      ko: >-
        강제 종료된 프로세스는 아무 말도 남기지 못하므로 c2의 로그는 그냥 끊깁니다. 증거는 그룹의 코디네이터인 브로커의
        로그에 남습니다. 그 줄이 찍히기까지 얼마나 걸리는지 보세요.
    spot: [c2, billing/coordinator]
    do: {do: kill, consumer: c2}
    until: *settled
    takes: 7s
    then:
      en: >-
        {last(member-removed) - before(now)} after the kill, the broker logs that the member `has failed, removing
        it from the group`. This means that its session ran out, so the trouble began well before this line.
      ko: >-
        강제 종료 {last(member-removed) - before(now)} 뒤에 브로커가 `has failed, removing it from the group`을 남깁니다.
        세션이 만료됐다는 뜻이므로, 문제는 이 줄보다 한참 먼저 시작된 것입니다.
    expect: count(member-removed consumer=c2 reason=session-expired) = 1

  - heading: {en: A member that nobody knows, ko: 아무도 모르는 멤버}
    scene: pause
    skip: 35s
    diagnose:
      en: |-
        Another run left these lines, in this order. What happened to c2?
        - Broker, about c2: `has failed, removing it from the group`
        - c2: `encountered UNKNOWN_MEMBER_ID from HEARTBEAT response`
        - c2: `Lost previously assigned partitions`
      ko: |-
        또 다른 실행에서 아래 줄들이 차례로 찍혔습니다. c2에 무슨 일이 있었을까요?
        - 브로커(c2에 대해): `has failed, removing it from the group`
        - c2: `encountered UNKNOWN_MEMBER_ID from HEARTBEAT response`
        - c2: `Lost previously assigned partitions`
    answers:
      - text: {en: It crashed and was started again, ko: 죽었다가 다시 시작됐다}
        if: starts(c2) > 1
        why:
          en: A new process has no old member id and no partitions to lose. The same process wrote these lines.
          ko: 새 프로세스에는 이전 멤버 ID도, 상실할 파티션도 없습니다. 이 줄들은 원래의 프로세스가 쓴 것입니다.
      - text: {en: "It lived, but sent no heartbeats for a while", ko: 살아 있었지만 한동안 하트비트가 끊겼다}
        right: true
        if: count(member-removed consumer=c2 reason=session-expired) = 1 and starts(c2) = 1
          and count(rejoin-needed consumer=c2 error=UNKNOWN_MEMBER_ID) > 0 and count(partitions-revoked consumer=c2 lost=true) = 1
        why:
          en: Its session ran out. When its heartbeats came back, the coordinator no longer knew it.
          ko: 세션이 만료됐습니다. 하트비트가 다시 왔을 때 코디네이터는 이미 이 멤버를 지운 뒤였습니다.
      - text: {en: It took too long over one batch, ko: 배치 하나를 너무 오래 처리했다}
        if: count(poll-timed-out) > 0
        why:
          en: Heartbeats go on during a slow batch. c2 would then have left by itself, and logged why.
          ko: 배치가 느려도 하트비트는 계속 나갑니다. 그 경우라면 c2가 스스로 탈퇴하면서 이유를 남겼을 것입니다.
    then:
      en: Here the whole process stood still, as in a long garbage collection. A network cut can also end a session.
      ko: 여기서는 긴 가비지 컬렉션 때처럼 프로세스 전체가 멈춰 있었습니다. 네트워크가 끊겨도 세션은 만료될 수 있습니다.

  - heading: {en: "Three lines, one cause", ko: "줄은 셋, 원인은 하나"}
    scene: burst
    skip: 40s
    diagnose:
      en: |-
        In this run, c2 logs these lines, in this order. Why did the group rebalance?
        - `consumer poll timeout has expired`
        - `sending LeaveGroup request`
        - `Failing OffsetCommit request since the consumer is not part of an active group`
      ko: |-
        이번 실행에서는 c2가 아래 줄들을 차례로 남깁니다. 그룹은 왜 리밸런싱했을까요?
        - `consumer poll timeout has expired`
        - `sending LeaveGroup request`
        - `Failing OffsetCommit request since the consumer is not part of an active group`
    answers:
      - text: {en: c2's code did not call `poll()` in time, ko: c2의 코드가 `poll()`을 제때 부르지 않았다}
        right: true
        if: count(poll-timed-out consumer=c2) = 1 and count(member-removed consumer=c2 reason=left) = 1
        why:
          en: The first line is the cause. A batch outlasted `max.poll.interval.ms`, so the client left the group.
          ko: 첫 줄이 원인입니다. 배치가 `max.poll.interval.ms`보다 오래 걸려서 클라이언트가 그룹을 탈퇴했습니다.
      - text: {en: The broker did not answer `poll()` in time, ko: 브로커가 `poll()`에 제때 응답하지 않았다}
        if: errors has 'TimeoutException'
        why:
          en: It sounds like that. But this timeout measures the time that your code spends between two polls.
          ko: 그렇게 들리지만, 이 타임아웃은 poll과 poll 사이에 애플리케이션이 쓴 시간을 잽니다.
      - text: {en: "A commit failed, so c2 was removed", ko: 커밋이 실패해서 c2가 제거됐다}
        if: first(exception-thrown consumer=c2 exception=CommitFailedException) < first(member-removed consumer=c2)
        why:
          en: The failed commit is the last line. It is a result, as c2 had left the group before it.
          ko: 커밋 실패는 마지막 줄입니다. c2가 그 전에 탈퇴했기 때문에 생긴 결과입니다.
      - text: {en: Someone stopped c2, ko: 누군가 c2를 정상 종료했다}
        if: count(stop-requested) > 0
        why:
          en: A stop sends LeaveGroup too, but its reason is `the consumer is being closed`.
          ko: 정상 종료도 LeaveGroup을 보내지만, 그때의 이유는 `the consumer is being closed`입니다.
    expect: count(exception-thrown consumer=c2 exception=CommitFailedException) = 1

  - heading: {en: Act on the first line, ko: 첫 줄에 맞춰 고치기}
    scene: burst
    reveal: [captions]
    fix:
      en: >-
        The same burst of orders is about to reach c2, and each order takes {config(processing)}.
        `max.poll.interval.ms` is {config(max.poll.interval.ms)}. Keep the group from rebalancing.
      ko: >-
        아까와 같은 주문이 c2에 몰려올 참이고, 한 건에 {config(processing)} 걸립니다. `max.poll.interval.ms`는
        {config(max.poll.interval.ms)}입니다. 리밸런싱이 일어나지 않게 해 보세요.
    change: [session.timeout.ms, heartbeat.interval.ms, max.poll.records]
    until: 45s
    takes: 7s
    needs:
      - text: {en: The group does not rebalance, ko: 리밸런싱이 없음}
        if: rebalances = 0
        show: rebalances
      - text: {en: No lag is left, ko: 남은 랙이 없음}
        if: lag = 0
        show: lag
    hints:
      - en: No line said `has failed`, so the heartbeats and the session are fine. Make the batches shorter.
        ko: "`has failed`라는 줄이 없었으니 하트비트와 세션은 정상입니다. 배치를 줄이세요."
    solution: {max.poll.records: 10}
    cheats: [{session.timeout.ms: 120000}, {heartbeat.interval.ms: 500}]
    then:
      en: c2 now polls in time, and all three lines are gone from its log.
      ko: 이제 c2는 제때 poll하고, 로그에서 세 줄이 모두 사라집니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Collect the logs of all members and brokers, at the level INFO.
        - A static member stops without LeaveGroup, so even a clean stop can end in `has failed`.
        - Let the lab read your logs with `rebalance-lab explain pods.log server.log`. It names the cause, or says which log to fetch next.
      ko: |-
        - 모든 멤버와 브로커의 로그를 INFO 레벨로 모으세요.
        - 정적 멤버는 LeaveGroup 없이 종료하므로 정상 종료도 `has failed`로 끝날 수 있습니다.
        - `rebalance-lab explain pods.log server.log`로 로그를 읽혀 보세요. 원인을 짚어 주거나, 어떤 로그가 더 필요한지 알려 줍니다.
    proofs:
      - of: even a clean stop can end in
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - {id: g, subscribe: [t], config: {group.instance.id: "${name}"}, consumers: 2}
          timeline:
            - {at: 10s, do: stop, consumer: c2}
        until: 70s
        expect: count(message-sent request=LeaveGroup) = 0 and count(member-removed consumer=c2 reason=session-expired) = 1
