version: 2
id: one-slow-member
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 7
level: medium
builds-on: [position-commit-end, sync-group]
title: {en: One slow member holds up everyone, ko: 느린 멤버 하나가 모두를 붙잡습니다}
summary:
  en: Why can a rebalance take a minute when nothing has failed?
  ko: 고장 난 것이 없는데 리밸런싱이 왜 오래 걸릴까요?
points:
  - en: A consumer can rejoin only inside `poll()`, so it finishes its batch first.
    ko: 컨슈머는 `poll()` 안에서만 다시 조인할 수 있어서 배치부터 끝냅니다.
  - en: In an eager rebalance, everyone else stops and waits for the slowest member.
    ko: Eager 리밸런싱에서는 나머지 모두가 멈춘 채 가장 느린 멤버를 기다립니다.
  - en: A smaller `max.poll.records` keeps that wait short.
    ko: "`max.poll.records`를 줄이면 이 기다림이 짧아집니다."
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  max.poll.records: {start: 500, min: 1, max: 500}
  max.poll.interval.ms: {start: 300000, min: 5000, max: 600000}
  session.timeout.ms: {start: 45000, min: 6000, max: 60000}
  allowed: {start: 10s, min: 10s, max: 10s}
  newcomer:
    start: none
    choices:
      none: {}
      joins: {actions: [{at: 4s, do: add, group: resize, consumer: c4}]}
scenario:
  topics: [{name: photos, partitions: 4, records: 10}]
  producers: [{name: app, topic: photos, rate: 0.4}]
  groups:
    - id: resize
      subscribe: [photos]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        max.poll.interval.ms: $max.poll.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {processing: 1s}
      committed: {photos-0: 10, photos-1: 10, photos-2: 10, photos-3: 10}
      consumers:
        - {name: c1, assignment: [photos-0, photos-1]}
        - {name: c2, assignment: [photos-2]}
        - {name: c3, assignment: [photos-3]}
  timeline:
    - {at: 1s, do: produce, topic: photos, partition: 3, count: 40}
    - $newcomer/actions
steps:
  - heading: {en: A big batch, ko: 큰 배치}
    skip: 4s
    say:
      en: >-
        Somebody has uploaded an album, and one `poll()` handed c3 a batch of {batch(c3)} photos. Each takes
        {config(processing)} to resize. Meanwhile a separate thread sends c3's heartbeats. But a consumer
        can send JoinGroup only from inside `poll()`.
      ko: >-
        누군가 앨범을 통째로 올려서 c3가 `poll()` 한 번에 사진 {batch(c3)}장을 받았습니다. 한 장을 리사이즈하는 데
        {config(processing)} 걸립니다. 그동안에도 하트비트는 별도 스레드가 보냅니다. 하지만 JoinGroup은
        `poll()` 안에서만 보낼 수 있습니다.
    panel: code
    consumer: c3
    spot: [photos-3, c3]
    expect: batch(c3) >= 40

  - heading: {en: Help arrives, ko: 지원군이 옵니다}
    watch:
      en: P3's lag has jumped, so you add c4. Watch the wires of c1 and c2.
      ko: P3의 랙이 치솟아서 c4를 추가합니다. c1과 c2의 선을 보세요.
    do: {do: add, group: resize, consumer: c4}
    until: [{when: joined = 3}, 100ms]
    takes: 6s
    then:
      en: >-
        Both gave up everything, even partitions that they will get back. This is an **eager** rebalance,
        also called stop-the-world.
      ko: >-
        둘 다 돌려받을 파티션까지 모두 반납했습니다. 이런 방식을 **Eager** 리밸런싱, 또는 stop-the-world라고
        합니다.
    spot-then: [photos-0, photos-1, photos-2, c1, c2]
    expect: size(held(c1)) = 0 and size(held(c2)) = 0

  - heading: {en: Three of four, ko: 넷 중 셋}
    predict:
      en: >-
        c1, c2 and c4 have joined. c3 has heard of the rebalance too, but has finished only {batch_done(c3)}
        of its {batch(c3)} photos. Who is working {after(now) - now} from now?
      ko: >-
        c1, c2, c4는 조인했습니다. c3도 리밸런싱 소식을 들었지만 {batch(c3)}장 중
        {batch_done(c3)}장밖에 끝내지 못했습니다. {after(now) - now} 뒤에는 누가 일하고
        있을까요?
    answers:
      - text: {en: "Only c3, on its batch", ko: 배치를 처리하는 c3만}
        right: true
        if: unread_partitions = 3 and batch_done(c3) > before(batch_done(c3)) and joined = 3
        why:
          en: The other three are ready and healthy, and their JoinGroup requests still have no answer.
          ko: 나머지 셋은 멀쩡하고 준비도 됐지만 아직 JoinGroup 응답을 받지 못했습니다.
      - text: {en: "The other three, without c3", ko: c3를 뺀 나머지 셋}
        if: members = 3 and unread_partitions = 0
        why:
          en: A plan without c3 would give P3 a second reader. And c3's heartbeats prove that it is alive.
          ko: c3를 빼고 할당하면 P3를 둘이 읽게 됩니다. 게다가 c3는 하트비트로 살아 있음을 알리고 있습니다.
      - text: {en: "All four, as c3 breaks off to rejoin", ko: c3가 배치를 끊고 재조인해서 넷 모두}
        if: members = 4 and state = 'Stable'
        why:
          en: >-
            Kafka cannot interrupt the application's code. The heartbeat thread only leaves a note for the
            next `poll()`.
          ko: >-
            Kafka는 애플리케이션 코드를 중간에 끊지 못합니다. 하트비트 스레드는 다음 `poll()`이 볼 표시만
            남깁니다.
    until: 20s
    takes: 6s
    then:
      en: >-
        The roll call is a **join barrier**: nobody gets past it until everybody has reached it.
      ko: 이런 인원 파악을 **조인 배리어**라고 합니다. 모두가 도착하기 전에는 아무도 지나가지 못합니다.
    stage-then: protocol
    spot-then: resize
    expect: first(rejoin-needed consumer=c3) < before(now)

  - heading: {en: "How long will it wait?", ko: "언제까지 기다릴까요?"}
    say:
      en: >-
        c3 is still inside its loop, and has yet to join, so its dot in the coordinator's list is hollow.
        The countdown above the members is the **rebalance timeout**: a member that has not joined by its
        end is removed. The members set it, through `max.poll.interval.ms`, by default
        {config(max.poll.interval.ms)}.
      ko: >-
        c3는 아직 루프 안에 있어 조인하지 못했고, 코디네이터 카드에 속이 빈 모양으로 나옵니다. 멤버 목록 위의 카운트다운은
        **리밸런싱 타임아웃**으로, 끝날 때까지 조인하지 않은 멤버는 제거됩니다. 길이는 멤버들의
        `max.poll.interval.ms`로 정해지며 기본값은 {config(max.poll.interval.ms)}입니다.
    panel: code
    consumer: c3
    spot: resize/coordinator

  - heading: {en: "What about the batch?", ko: "처리하던 배치는?"}
    stage: overview
    predict:
      en: >-
        c3 will finish its {batch(c3)} photos in the middle of a rebalance, with none of them committed. Then
        P3 goes to c4. How many of them will c4 resize again?
      ko: >-
        c3는 리밸런싱 도중에 사진 {batch(c3)}장을 끝내게 되고, 아직 하나도 커밋하지 않았습니다. 그 뒤 P3는
        c4에게 넘어갑니다. c4는 그중 몇 장을 다시 처리할까요?
    worksheet:
      en: >-
        Suppose that c3 finishes its {batch(c3)} photos in the middle of a rebalance, with none of them
        committed, and that P3 then goes to c4. How many of them will c4 resize again?
      ko: >-
        c3가 하나도 커밋하지 않은 채 리밸런싱 도중에 사진 {batch(c3)}장을 끝내고, 그 뒤 P3가 c4에게
        넘어간다고 합시다. c4는 그중 몇 장을 다시 처리할까요?
    spot: [photos-3, c3]
    answers:
      - text: {en: "All, as the commit comes too late", ko: 커밋이 너무 늦어서 전부}
        if: duplicates >= before(batch(c3))
        why:
          en: >-
            A rebalance in mid-batch is often blamed for repeats. But the generation cannot change before c3
            joins, so its commit is still valid.
          ko: >-
            배치 도중의 리밸런싱은 늘 중복을 낳는다고들 합니다. 하지만 c3가 조인하기 전에는 세대가 바뀌지
            않으므로 커밋은 유효합니다.
      - text: {en: Those done after the rebalance began, ko: 리밸런싱이 시작된 뒤에 처리한 것만}
        if: duplicates > 0 and duplicates < before(batch(c3))
        why:
          en: The start of a rebalance takes nothing away. c3 owned P3 until it revoked it.
          ko: >-
            리밸런싱이 시작됐다고 파티션을 빼앗기지는 않습니다. c3는 스스로 반납할 때까지 P3의
            소유자였습니다.
      - text: {en: "None, as the commit is accepted", ko: 커밋이 받아들여져서 한 장도 없다}
        right: true
        if: duplicates = 0 and reader(photos-3) = 'c4' and size(errors) = 0
        why:
          en: c3 committed, revoked and joined, in that order. c4 began after the batch.
          ko: c3는 커밋, 반납, 조인을 차례로 했습니다. c4는 그 배치 다음부터 읽었습니다.
    until: [{event: group-state-changed group=resize to=Stable}, 3s]
    takes: 7s
    then:
      en: >-
        That is what the barrier is for: a partition changes hands only when its owner is done with it.
      ko: 배리어가 있는 이유입니다. 파티션은 소유자가 일을 마친 뒤에야 넘어갑니다.
    spot-then: [photos-3, c4, resize/coordinator]
    expect: before(committed(photos-3)) = before(position(photos-3)) - before(batch(c3))

  - heading: {en: "Who paid?", ko: "손해는 누가 봤을까요?"}
    say:
      en: >-
        Look at the hatched bars. P0 lay unread for {longest_unread(photos-0)}, although c1 had it before
        and has it now. The slow member's own P3 hardly paused. So look for the culprit at the partition
        that did not stall.
      ko: >-
        빗금을 보세요. P0는 전에도 지금도 c1의 것인데 {longest_unread(photos-0)} 동안
        방치됐습니다. 정작 느린 멤버의 P3는 거의 쉬지 않았습니다. 그러니 원인은 멈추지 않은 파티션 쪽에서 찾아야
        합니다.
    panel: ownership
    spot: panel
    expect: owner(photos-0) = 'c1' and longest_unread(photos-3) < 1s

  - heading: {en: Pick your moment, ko: 때를 고르세요}
    scene: main
    skip: 27s
    try:
      en: >-
        The same album, and c3 is in mid-batch. This time you choose the moment. Press Play, watch c3's
        loop, and click Add when a rebalance would be short.
      ko: >-
        같은 앨범이고 c3는 배치를 처리하는 중입니다. 이번에는 때를 직접 고르세요. 재생을 누르고 c3의 루프를 보다가,
        리밸런싱이 금방 끝날 만한 때에 추가를 누르세요.
    panel: code
    consumer: c3
    spot: [c3/status, resize/add]
    needs:
      - text: {en: Four members read, ko: 멤버 넷이 읽는 중}
        if: members >= 4 and state = 'Stable' and unread_partitions = 0 and most_held = 1
      - text:
          en: No partition lies unread for over {setting(allowed)}
          ko: 파티션 방치 시간 {setting(allowed)} 이하
        if: longest_unread <= setting(allowed)
        show: longest_unread
    hints:
      - en: >-
          Add the consumer when the big batch is nearly done, or after it. If you were too early, click
          "Start again".
        ko: 큰 배치가 거의 끝났을 때나 끝난 뒤에 추가하세요. 너무 일찍 눌렀다면 "처음부터"를 누르세요.
    solution: {at: 14s, do: add, group: resize, consumer: c4}
    then:
      en: >-
        The longest pause was {longest_unread}. But in production, deploys and crashes do not wait for a good
        moment.
      ko: >-
        가장 오래 멈춘 시간은 {longest_unread}입니다. 하지만 운영 환경의 배포와 장애는 좋은 때를 기다려 주지
        않습니다.

  - heading: {en: Safe at any moment, ko: 언제 들어와도 괜찮게}
    with: {newcomer: joins}
    fix:
      en: >-
        c4 joins right after the upload again. Change the settings so that the pause is short anyway. Recall
        that `max.poll.records` is the most that one `poll()` returns.
      ko: >-
        다시 업로드 직후에 c4가 들어옵니다. 그래도 멈추는 시간이 짧도록 설정을 바꿔 보세요. 참고로
        `max.poll.records`는 `poll()` 한 번이 돌려주는 최대 건수입니다.
    panel: ownership
    change: [session.timeout.ms, max.poll.interval.ms, max.poll.records]
    until: 50s
    takes: 8s
    needs:
      - text:
          en: No partition lies unread for over {setting(allowed)}
          ko: 파티션 방치 시간 {setting(allowed)} 이하
        if: longest_unread <= setting(allowed)
        show: longest_unread
      - text: {en: No member drops out, ko: 그룹에서 빠지는 멤버가 없음}
        if: count(member-removed) = 0
      - text: {en: No photo is resized twice, ko: 두 번 처리되는 사진이 없음}
        if: duplicates = 0
        show: duplicates
    hints:
      - en: A shorter timeout throws c3 out. Get it back to `poll()` sooner instead.
        ko: 타임아웃을 줄이면 c3가 쫓겨날 뿐입니다. c3가 `poll()`로 더 빨리 돌아오게 하세요.
      - en: The group waits for one batch at most, and each photo takes {config(processing)}.
        ko: 그룹은 길어야 배치 하나만큼 기다립니다. 사진 한 장에는 {config(processing)} 걸립니다.
    solution: {max.poll.records: 5}
    cheats: [{max.poll.interval.ms: 5000}, {session.timeout.ms: 6000}, {max.poll.interval.ms: 600000}]
    then:
      en: >-
        c3 is no faster, but with batches of at most {config(max.poll.records)} it comes back to `poll()`
        often. The longest pause was {longest_unread}.
      ko: >-
        c3가 빨라진 것은 아니지만 배치가 최대 {config(max.poll.records)}장이라 `poll()`로 자주 돌아옵니다.
        가장 오래 멈춘 시간은 {longest_unread}입니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - An eager rebalance lasts as long as the slowest batch. Size `max.poll.records` so that a batch takes seconds.
        - If a group stays in PreparingRebalance, look for the member that has not rejoined. Its `last-poll-seconds-ago` metric is high.
        - Later lessons show gentler rebalances.
      ko: |-
        - Eager 리밸런싱은 가장 느린 배치만큼 걸립니다. 배치가 몇 초 안에 끝나도록 `max.poll.records`를 정하세요.
        - 그룹이 PreparingRebalance에 머물면 재조인하지 않은 멤버를 찾으세요. `last-poll-seconds-ago` 지표가 높습니다.
        - 덜 멈추는 리밸런싱은 뒤의 레슨에서 다룹니다.
    proofs:
      - of: lasts as long as the slowest batch
        scenario:
          topics: [{name: t, partitions: 1, records: 50}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s}
              consumers: 1
          timeline:
            - {at: 10s, do: add, group: g, consumer: late}
        until: 90s
        expect:
          - last_rebalance > 35s
