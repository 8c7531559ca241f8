version: 2
id: four-ways
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 8
level: hard
builds-on: [static-membership, cooperative, consumer-protocol]
title: {en: A rolling deploy four ways, ko: "롤링 배포, 네 가지 방식"}
summary:
  en: >-
    Eager, static, cooperative or KIP-848: which suits your service?
  ko: Eager, 정적 멤버, Cooperative, KIP-848 중 우리 서비스에는 무엇이 맞을까요?
points:
  - en: Judge a deploy by how long partitions go unread, and not by the number of rebalances.
    ko: 배포는 리밸런싱 횟수가 아니라 파티션을 읽지 않은 시간으로 평가하세요.
  - en: Static members suit quick restarts, while cooperative and KIP-848 suit large or busy groups.
    ko: 재시작이 빠르면 정적 멤버가, 그룹이 크거나 바쁘면 Cooperative나 KIP-848이 알맞습니다.
  - en: After a crash, every kind of group waits for the session timeout.
    ko: 멤버가 갑자기 죽으면 어느 방식이든 세션 타임아웃을 기다립니다.
settings:
  style:
    start: eager
    label: {en: Kind of group, ko: 그룹 방식}
    choices:
      eager: {config: {partition.assignment.strategy: range}}
      static: {config: {partition.assignment.strategy: range, group.instance.id: "${name}"}}
      cooperative: {config: {partition.assignment.strategy: cooperative-sticky}}
      consumer: {config: {group.protocol: consumer}}
    labels:
      eager: Eager
      static: {en: Static, ko: 정적}
      cooperative: Cooperative
      consumer: KIP-848
  max.poll.records: {start: 500, min: 1, max: 500}
  trouble:
    start: quick
    choices:
      quick:
        actions:
          - {at: 5s, do: rolling-restart, group: search, every: 20s, after: 5s}
      busy:
        actions:
          - {at: 3s, do: produce, topic: products, partition: 4, count: 400}
          - {at: 5s, do: rolling-restart, group: search, every: 20s, after: 5s}
      slow:
        actions:
          - {at: 5s, do: rolling-restart, group: search, every: 35s, after: 20s}
      crash:
        actions:
          - {at: 5s, do: kill, consumer: c2}
      both:
        actions:
          - {at: 3s, do: produce, topic: products, partition: 4, count: 400}
          - {at: 5s, do: rolling-restart, group: search, every: 35s, after: 20s}
scenario:
  topics:
    - {name: products, partitions: 6}
  producers:
    - {name: catalog, topic: products, rate: 6}
  groups:
    - id: search
      subscribe: [products]
      config:
        $style/config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
      app: {processing: 50ms, commit-on-revoke: true}
      committed: {products-0: 0, products-1: 0, products-2: 0, products-3: 0, products-4: 0, products-5: 0}
      consumers:
        - {name: c1, assignment: [products-0, products-1]}
        - {name: c2, assignment: [products-2, products-3]}
        - {name: c3, assignment: [products-4, products-5]}
  timeline: [$trouble/actions]
steps:
  - heading: {en: "One service, four groups", ko: "서비스 하나, 그룹 넷"}
    say:
      en: |-
        A **rolling restart** deploys a release by restarting the consumers one at a time.
        The same search indexer runs here as four groups, A to D, on one clock. The static group is the eager one with instance ids added.
        The top shows two of them, and the arrow beside a name picks another. Below, each will draw a strip, coloured by who reads.
      ko: |-
        **롤링 재시작**은 컨슈머를 하나씩 차례로 재시작해 새 버전을 배포합니다.
        같은 검색 색인 서비스를 A부터 D까지 네 그룹으로 동시에 돌립니다. 정적 그룹은 Eager 그룹에 인스턴스 ID만 더한 것입니다.
        위에는 그중 둘이 보이고, 이름 옆 화살표로 바꿀 수 있습니다. 실행하면 맨 아래의 띠가 그룹마다 누가 읽는지를 색으로 보여 줍니다.
    variants: &four
      - id: eager
        name: {en: Eager, ko: Eager}
      - id: static
        name: {en: Static, ko: 정적}
        with: {style: static}
      - id: coop
        name: {en: Cooperative, ko: Cooperative}
        with: {style: cooperative}
      - id: kip
        name: {en: KIP-848, ko: KIP-848}
        with: {style: consumer}

  - heading: {en: A quiet deploy, ko: 한가할 때의 배포}
    predict:
      en: >-
        Each of the {members} consumers stops in turn, and is back in a few seconds. Which group goes through the
        most rebalances?
      ko: 컨슈머 {members}개가 차례로 종료했다가 몇 초 만에 돌아옵니다. 리밸런싱을 가장 많이 겪는 그룹은 어디일까요?
    variants: *four
    answers:
      - text: Eager
        if: at(eager, rebalances) > at(coop, rebalances)
        why:
          en: >-
            Its rebalances stop everyone, but there are only {at(eager, rebalances)}: one for each leave, and
            one for each join.
          ko: >-
            매번 모두를 멈추기는 해도 횟수는 {at(eager, rebalances)}번입니다. 나갈 때 한 번, 들어올 때 한
            번씩입니다.
      - text: {en: Static, ko: 정적}
        if: at(static, rebalances) > at(coop, rebalances)
        why:
          en: Each member was back within its session, and took its old place.
          ko: 멤버마다 세션이 끝나기 전에 돌아와 제자리를 찾았습니다.
      - text: Cooperative
        right: true
        if: at(coop, rebalances) > at(eager, rebalances) and at(coop, rebalances) > at(kip, rebalances)
        why:
          en: It has {at(coop, rebalances)}, as each join takes two rounds.
          ko: 들어올 때마다 두 라운드가 필요해서 {at(coop, rebalances)}번입니다.
      - text: KIP-848
        if: at(kip, rebalances) > at(coop, rebalances)
        why:
          en: It needs one new target for each leave and each join, {at(kip, rebalances)} in all.
          ko: 나가고 들어올 때마다 목표 할당을 한 번씩, 모두 {at(kip, rebalances)}번 계산합니다.
    until: 70s
    takes: 10s
    then:
      en: The static group had none. But a count does not tell how long records waited.
      ko: 정적 그룹은 한 번도 없었습니다. 하지만 횟수만으로는 레코드가 얼마나 기다렸는지 알 수 없습니다.
    expect: at(static, rebalances) = 0 and at(eager, rebalances) = 6 and at(coop, rebalances) = 9

  - heading: {en: A better measure, ko: 더 나은 잣대}
    watch:
      en: >-
        **Unread time** adds up how long each partition had no reader. Run the same deploy again, and
        compare the hatched gaps in the four strips. The table gives their sums.
      ko: >-
        **읽지 않은 시간**은 파티션마다 읽는 컨슈머가 없던 시간을 모두 더한 값입니다. 같은 배포를 다시 돌리면서 네
        띠의 빗금 구간을 비교해 보세요. 합계는 표에 나옵니다.
    variants:
      - id: eager0
        name: {en: Eager, ko: Eager}
      - id: static0
        name: {en: Static, ko: 정적}
        with: {style: static}
      - id: coop0
        name: {en: Cooperative, ko: Cooperative}
        with: {style: cooperative}
      - id: kip0
        name: {en: KIP-848, ko: KIP-848}
        with: {style: consumer}
    until: 70s
    takes: 8s
    then:
      en: >-
        Eager has the least, {at(eager0, unread)}. A few members with short batches rejoin fast, so stopping
        them all costs little. The other groups wait for a restart to end, or for more heartbeats.
      ko: >-
        가장 짧은 것은 Eager로, {at(eager0, unread)}입니다. 멤버가 적고 배치가 짧으면 금방 다시
        모이므로 모두 멈춰도 손해가 작습니다. 다른 그룹은 재시작이 끝나거나 하트비트가 더 오가기를 기다립니다.
    expect:
      - at(eager0, unread) < at(static0, unread)
      - at(eager0, unread) < at(coop0, unread)
      - at(eager0, unread) < at(kip0, unread)

  - heading: {en: A deploy under load, ko: 바쁠 때의 배포}
    with: {trouble: busy}
    predict:
      en: >-
        The same deploy, but a bulk import has handed c3 a long batch as c1 stops. Which group now has the
        most unread time?
      ko: >-
        같은 배포인데, c1이 종료할 때 c3가 대량 등록으로 생긴 긴 배치를 처리하고 있습니다. 이번에 읽지 않은 시간이
        가장 긴 그룹은 어디일까요?
    variants:
      - id: eager
        name: {en: Eager, ko: Eager}
      - id: static
        name: {en: Static, ko: 정적}
        with: {style: static}
      - id: coop
        name: {en: Cooperative, ko: Cooperative}
        with: {style: cooperative}
      - id: kip
        name: {en: KIP-848, ko: KIP-848}
        with: {style: consumer}
    answers:
      - text: Eager
        right: true
        if: at(eager, unread) > at(static, unread) and at(eager, unread) > at(coop, unread) and at(eager, unread) > at(kip, unread)
        why:
          en: >-
            It went from {at(eager0, unread)} to {at(eager, unread)}. Even c2 dropped its partitions, and waited
            at the barrier for c3.
          ko: >-
            아까는 {at(eager0, unread)}, 이번에는 {at(eager, unread)}입니다. c2까지 파티션을
            반납하고 배리어에서 c3를 기다렸습니다.
      - text: {en: Static, ko: 정적}
        if: at(static, unread) > at(eager, unread)
        why:
          en: It stayed at {at(static, unread)}. With no rebalance, nobody had to wait for c3.
          ko: 그대로 {at(static, unread)}입니다. 리밸런싱이 없으니 c3를 기다릴 일도 없습니다.
      - text: Cooperative
        if: at(coop, unread) > at(eager, unread)
        why:
          en: It had {at(coop, unread)}. c1's partitions waited for c3 there too, but c2 read on.
          ko: >-
            {at(coop, unread)}입니다. 여기서도 c1의 파티션은 c3를 기다렸지만 c2는 계속 읽었습니다.
      - text: KIP-848
        if: at(kip, unread) > at(eager, unread)
        why:
          en: It had {at(kip, unread)}. With no barrier, a busy member delays only what moves to it or from it.
          ko: >-
            {at(kip, unread)}입니다. 배리어가 없어서, 바쁜 멤버는 자기가 주고받는 파티션만 늦춥니다.
    until: 70s
    takes: 10s
    then:
      en: The larger a group, the likelier it is that some member is busy.
      ko: 그룹이 클수록 누군가는 바쁠 가능성이 높습니다.
    expect:
      - at(static, round(seconds(unread))) = at(static0, round(seconds(unread)))
      - at(eager, longest_unread(products-2)) > 15s and at(coop, longest_unread(products-2)) < 10s
      - at(coop, longest_unread(products-0)) > 15s

  - heading: {en: A slow start, ko: 느리게 뜨는 버전}
    with: {trouble: slow}
    predict:
      en: >-
        Nobody is busy this time, but the release takes four times as long to start. That is still within
        the session. Which group has the most unread time?
      ko: >-
        이번에는 바쁜 멤버가 없는 대신, 새 버전이 뜨는 데 네 배의 시간이 걸립니다. 그래도 세션 타임아웃보다는 짧습니다. 읽지
        않은 시간이 가장 긴 그룹은 어디일까요?
    variants:
      - id: eager
        name: {en: Eager, ko: Eager}
      - id: static
        name: {en: Static, ko: 정적}
        with: {style: static}
      - id: coop
        name: {en: Cooperative, ko: Cooperative}
        with: {style: cooperative}
      - id: kip
        name: {en: KIP-848, ko: KIP-848}
        with: {style: consumer}
    answers:
      - text: Eager
        if: at(eager, unread) > at(static, unread)
        why:
          en: It had {at(eager, unread)}. Once the others have taken over, a slow start costs nothing more.
          ko: >-
            {at(eager, unread)}입니다. 다른 멤버가 넘겨받은 뒤에는 늦게 떠도 더 잃을 것이 없습니다.
      - text: {en: Static, ko: 정적}
        right: true
        if: at(static, unread) > at(eager, unread) and at(static, unread) > at(coop, unread) and at(static, unread) > at(kip, unread)
        why:
          en: >-
            It went from {at(static0, unread)} with quick starts to {at(static, unread)}. Its partitions wait
            for their own member, so each second of a restart counts.
          ko: >-
            빨리 뜰 때는 {at(static0, unread)}, 이번에는 {at(static, unread)}입니다. 파티션이
            원래 소유자만 기다리므로 재시작 시간이 고스란히 더해집니다.
      - text: Cooperative
        if: at(coop, unread) > at(static, unread)
        why:
          en: It had {at(coop, unread)}. Its pauses come from handing over, and not from the time between.
          ko: >-
            {at(coop, unread)}입니다. 파티션을 주고받을 때만 멈추고, 그 사이에는 다른 멤버가 읽습니다.
      - text: KIP-848
        if: at(kip, unread) > at(static, unread)
        why:
          en: It had {at(kip, unread)}. The others took up the stopped member's partitions at their next heartbeats.
          ko: >-
            {at(kip, unread)}입니다. 나간 멤버의 파티션은 다른 멤버들이 다음 하트비트 때 넘겨받았습니다.
    until: 110s
    takes: 10s
    expect: at(static, last(process-started consumer=c1) - last(process-ended consumer=c1 status=stopped))
      = 4 * at(static0, last(process-started consumer=c1) - last(process-ended consumer=c1 status=stopped))

  - heading: {en: No goodbye, ko: 말없이 죽으면}
    with: {trouble: crash}
    predict:
      en: >-
        No deploy now: c2's machine loses power. Which group gets c2's partitions read again much sooner
        than the rest?
      ko: >-
        이번에는 배포가 아니라 c2의 서버 전원이 나갑니다. c2의 파티션을 다른 그룹보다 훨씬 빨리 다시 읽는 그룹은
        어디일까요?
    variants:
      - id: eager
        name: {en: Eager, ko: Eager}
      - id: static
        name: {en: Static, ko: 정적}
        with: {style: static}
      - id: coop
        name: {en: Cooperative, ko: Cooperative}
        with: {style: cooperative}
      - id: kip
        name: {en: KIP-848, ko: KIP-848}
        with: {style: consumer}
    answers:
      - text: Eager
        if: at(eager, longest_unread) < at(coop, longest_unread) - 10s
        why:
          en: Its rebalance is quick here, but nothing starts one until the session ends.
          ko: 리밸런싱 자체는 빠르지만, 세션이 끝나기 전에는 시작되지 않습니다.
      - text: {en: Static, ko: 정적}
        if: at(static, longest_unread) < at(eager, longest_unread) - 10s
        why:
          en: An instance id helps a member that comes back, and c2 does not.
          ko: 인스턴스 ID는 멤버가 돌아올 때 쓸모가 있는데, c2는 돌아오지 않습니다.
      - text: Cooperative
        if: at(coop, longest_unread) < at(eager, longest_unread) - 10s
        why:
          en: It changes how a rebalance runs, not when one begins.
          ko: Cooperative가 바꾸는 것은 리밸런싱의 진행 방식이지 시작 시점이 아닙니다.
      - text: KIP-848
        if: at(kip, longest_unread) < at(eager, longest_unread) - 10s
        why:
          en: It is the newest, but it too learns of a death only from missing heartbeats.
          ko: 가장 새로운 방식이지만, 멤버가 죽은 것은 역시 하트비트가 끊겨야 압니다.
      - text: {en: None of them, ko: 그런 그룹은 없다}
        right: true
        if: at(eager, longest_unread) > 40s and at(static, longest_unread) > 40s and at(coop, longest_unread) > 40s and at(kip, longest_unread) > 40s
        why:
          en: >-
            All four wait out the session timeout. Each of c2's two partitions lies unread for
            {at(eager, longest_unread)} with Eager, and {at(kip, longest_unread)} at most with KIP-848.
          ko: >-
            넷 다 세션 타임아웃을 기다립니다. c2의 파티션 둘이 각각 Eager에서는
            {at(eager, longest_unread)}, KIP-848에서는 최대
            {at(kip, longest_unread)} 동안 방치됩니다.
    until: 65s
    takes: 8s
    then:
      en: So let a deploy stop its consumers cleanly. No protocol makes up for a kill.
      ko: 그러니 배포할 때는 컨슈머를 정상 종료하세요. 강제 종료를 만회해 주는 프로토콜은 없습니다.

  - heading: {en: Your release, ko: 직접 배포해 보기}
    with: {trouble: both}
    fix:
      en: >-
        Your release starts slowly, and goes out during a bulk import. A consumer also loses its cache for
        each partition that it revokes. Set the group up for this deploy.
      ko: >-
        뜨는 데 오래 걸리는 버전을 대량 등록 도중에 배포해야 합니다. 파티션을 반납할 때마다 캐시도 버려집니다. 이 배포에
        맞게 그룹을 설정해 보세요.
    panel: ownership
    change: [style, max.poll.records]
    until: 115s
    takes: 8s
    needs:
      - text:
          en: Unread time is at most {partitions * 7s}
          ko: 읽지 않은 시간 {partitions * 7s} 이하
        if: unread <= partitions * 7s
        show: unread
      - text:
          en: At most {partitions * 3} partitions are revoked
          ko: 반납한 파티션 {partitions * 3}개 이하
        if: revoked <= partitions * 3
        show: revoked
    hints:
      - en: A slow start rules out one kind of group, and the caches rule out another.
        ko: 느린 시작 때문에 한 방식이 빠지고, 캐시 때문에 또 하나가 빠집니다.
      - en: In every kind, a member takes and gives up partitions only between batches. Make those shorter.
        ko: 어느 방식이든 멤버는 배치와 배치 사이에만 파티션을 주고받습니다. 배치를 짧게 만드세요.
    solution: {style: consumer, max.poll.records: 10}
    cheats:
      - {style: consumer}
      - {style: cooperative}
      - {max.poll.records: 10}
      - {style: static, max.poll.records: 10}
    then:
      en: >-
        {unread} unread, and {revoked} partitions revoked. It took both: a group that moves only what it
        must, and batches that let members act soon.
      ko: >-
        읽지 않은 시간은 {unread}, 반납한 파티션은 {revoked}개입니다. 꼭 필요한 것만 옮기는 방식과, 멤버가
        빨리 반응할 수 있는 짧은 배치가 둘 다 필요했습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - For large or busy groups, use `group.protocol=consumer`, or `CooperativeStickyAssignor` on older brokers.
        - Add `group.instance.id` if restarts are quick or moving a partition is costly. It works with either.
        - Keep batches short with `max.poll.records`, and give each process time to `close()`.
      ko: |-
        - 크거나 바쁜 그룹에는 `group.protocol=consumer`를, 브로커가 오래됐다면 `CooperativeStickyAssignor`를 쓰세요.
        - 재시작이 빠르거나 파티션 이동 비용이 크다면 `group.instance.id`를 더하세요. 어느 쪽과도 함께 쓸 수 있습니다.
        - `max.poll.records`로 배치를 짧게 유지하고, 프로세스가 `close()`를 마칠 시간을 주세요.
    proofs:
      - of: It works with either
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.protocol: consumer, group.instance.id: '${name}'}
              consumers: 2
          timeline:
            - {at: 20s, do: restart, consumer: c1, after: 5s}
        until: 60s
        expect:
          - count(member-replaced) = 1 and count(member-removed) = 0 and members = 2
