version: 2
id: deploys-stall
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 12
level: hard
builds-on: [static-membership, cooperative, four-ways]
title: {en: Every deploy stops the line, ko: 배포만 하면 멈춥니다}
summary:
  en: One pod restarts at a time, yet the whole pipeline stutters.
  ko: 파드를 하나씩 재시작하는데도 파이프라인 전체가 끊깁니다.
points:
  - en: With eager rebalancing, each restart of one pod stops every partition of the group.
    ko: Eager 리밸런싱에서는 파드 하나만 재시작해도 그룹의 모든 파티션이 멈춥니다.
  - en: Cooperative rebalancing and KIP-848 stop only the partitions that move.
    ko: Cooperative 리밸런싱과 KIP-848은 옮겨 가는 파티션만 멈춥니다.
  - en: A static member avoids the rebalance, but only if it is back before its session ends.
    ko: 정적 멤버는 세션이 끝나기 전에 돌아와야만 리밸런싱을 피할 수 있습니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
settings:
  protocol:
    start: range
    label: {en: Rebalancing, ko: 리밸런싱 방식}
    choices:
      range: {partition.assignment.strategy: null}
      cooperative: {partition.assignment.strategy: cooperative-sticky}
      consumer: {group.protocol: consumer, session.timeout.ms: null}
    labels: {range: Eager, cooperative: Cooperative, consumer: KIP-848}
  members:
    start: dynamic
    label: {en: Members, ko: 멤버}
    choices:
      dynamic: {group.instance.id: null}
      static: {group.instance.id: "${name}"}
    labels: {dynamic: {en: Dynamic, ko: 동적}, static: {en: Static, ko: 정적}}
  session.timeout.ms:
    start: 6000
    choices: [6000, 45000]
    help: {en: Under KIP-848 the brokers set this instead., ko: KIP-848에서는 이 값 대신 브로커 설정을 씁니다.}
  idempotent: {start: "false", choices: ["false", "true"], label: {en: Idempotent handler, ko: 멱등 처리}}
  pace:
    start: 10s
    label: {en: Time between restarts, ko: 재시작 간격}
    choices: [10s, 60s]
  # The limit is a little more than a pod's boot, so that static members can pass too.
  limit:
    start: 9s
    draw: [8s, 10s]
    choices:
      9s: {boot: 8s, rate: 10}
      8s: {boot: 7s, rate: 12}
      10s: {boot: 9s, rate: 14}
scenario:
  cluster: {brokers: 1}
  topics:
    - {name: clicks, partitions: 200}
  producers:
    - {name: web, topic: clicks, rate: $limit/rate}
  groups:
    - id: ranking
      subscribe: [clicks]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        fetch.max.wait.ms: 20000
        session.timeout.ms: $session.timeout.ms
        $members:
        $protocol:
      app: {processing: 500ms, idempotent: $idempotent}
      consumers:
        - {name: c1, assignment: [clicks-0, clicks-1, clicks-2, clicks-3, clicks-4]}
        - {name: c2, assignment: [clicks-5, clicks-6, clicks-7, clicks-8, clicks-9]}
        - {name: c3, assignment: [clicks-10, clicks-11, clicks-12, clicks-13, clicks-14]}
        - {name: c4, assignment: [clicks-15, clicks-16, clicks-17, clicks-18, clicks-19]}
        - {name: c5, assignment: [clicks-20, clicks-21, clicks-22, clicks-23, clicks-24]}
        - {name: c6, assignment: [clicks-25, clicks-26, clicks-27, clicks-28, clicks-29]}
        - {name: c7, assignment: [clicks-30, clicks-31, clicks-32, clicks-33, clicks-34]}
        - {name: c8, assignment: [clicks-35, clicks-36, clicks-37, clicks-38, clicks-39]}
        - {name: c9, assignment: [clicks-40, clicks-41, clicks-42, clicks-43, clicks-44]}
        - {name: c10, assignment: [clicks-45, clicks-46, clicks-47, clicks-48, clicks-49]}
        - {name: c11, assignment: [clicks-50, clicks-51, clicks-52, clicks-53, clicks-54]}
        - {name: c12, assignment: [clicks-55, clicks-56, clicks-57, clicks-58, clicks-59]}
        - {name: c13, assignment: [clicks-60, clicks-61, clicks-62, clicks-63, clicks-64]}
        - {name: c14, assignment: [clicks-65, clicks-66, clicks-67, clicks-68, clicks-69]}
        - {name: c15, assignment: [clicks-70, clicks-71, clicks-72, clicks-73, clicks-74]}
        - {name: c16, assignment: [clicks-75, clicks-76, clicks-77, clicks-78, clicks-79]}
        - {name: c17, assignment: [clicks-80, clicks-81, clicks-82, clicks-83, clicks-84]}
        - {name: c18, assignment: [clicks-85, clicks-86, clicks-87, clicks-88, clicks-89]}
        - {name: c19, assignment: [clicks-90, clicks-91, clicks-92, clicks-93, clicks-94]}
        - {name: c20, assignment: [clicks-95, clicks-96, clicks-97, clicks-98, clicks-99]}
        - {name: c21, assignment: [clicks-100, clicks-101, clicks-102, clicks-103, clicks-104]}
        - {name: c22, assignment: [clicks-105, clicks-106, clicks-107, clicks-108, clicks-109]}
        - {name: c23, assignment: [clicks-110, clicks-111, clicks-112, clicks-113, clicks-114]}
        - {name: c24, assignment: [clicks-115, clicks-116, clicks-117, clicks-118, clicks-119]}
        - {name: c25, assignment: [clicks-120, clicks-121, clicks-122, clicks-123, clicks-124]}
        - {name: c26, assignment: [clicks-125, clicks-126, clicks-127, clicks-128, clicks-129]}
        - {name: c27, assignment: [clicks-130, clicks-131, clicks-132, clicks-133, clicks-134]}
        - {name: c28, assignment: [clicks-135, clicks-136, clicks-137, clicks-138, clicks-139]}
        - {name: c29, assignment: [clicks-140, clicks-141, clicks-142, clicks-143, clicks-144]}
        - {name: c30, assignment: [clicks-145, clicks-146, clicks-147, clicks-148, clicks-149]}
        - {name: c31, assignment: [clicks-150, clicks-151, clicks-152, clicks-153, clicks-154]}
        - {name: c32, assignment: [clicks-155, clicks-156, clicks-157, clicks-158, clicks-159]}
        - {name: c33, assignment: [clicks-160, clicks-161, clicks-162, clicks-163, clicks-164]}
        - {name: c34, assignment: [clicks-165, clicks-166, clicks-167, clicks-168, clicks-169]}
        - {name: c35, assignment: [clicks-170, clicks-171, clicks-172, clicks-173, clicks-174]}
        - {name: c36, assignment: [clicks-175, clicks-176, clicks-177, clicks-178, clicks-179]}
        - {name: c37, assignment: [clicks-180, clicks-181, clicks-182, clicks-183, clicks-184]}
        - {name: c38, assignment: [clicks-185, clicks-186, clicks-187, clicks-188, clicks-189]}
        - {name: c39, assignment: [clicks-190, clicks-191, clicks-192, clicks-193, clicks-194]}
        - {name: c40, assignment: [clicks-195, clicks-196, clicks-197, clicks-198, clicks-199]}
  timeline:
    - {at: 20s, do: rolling-restart, group: ranking, every: $pace, after: $limit/boot}
steps:
  - heading: {en: From the team's review, ko: 팀 회고에서}
    name: symptom
    say:
      en: |-
        “We only dare to deploy at night. Rankings stutter from the first pod to the last.”
        Here is last night's deploy: {running} **pods** on {partitions} partitions, one restart every {setting(pace)}. The average partition went unread for {unread / partitions} in all.
      ko: |-
        “무서워서 배포를 밤에만 해요. 첫 파드부터 마지막 파드까지 랭킹이 계속 끊기거든요.”
        어젯밤 배포입니다. 파티션 {partitions}개를 읽는 **파드** {running}개를 {setting(pace)}마다 하나씩 재시작했습니다. 파티션 하나가 읽히지 않은 시간은 모두 합쳐 평균 {unread / partitions}입니다.
    skip: 430s
    spot: panel
    panel: ownership
    expect: starts = 2 * running

  - heading: {en: Where the time goes, ko: 시간이 새는 곳}
    diagnose:
      en: >-
        A pod owns only {most_held} partitions, and is back in seconds. Under Ownership, amber is unread time.
        Scroll there to zoom in on one restart. Why is so much time lost?
      ko: >-
        파드 하나가 맡는 파티션은 {most_held}개뿐이고, 몇 초면 다시 뜹니다. 소유권 탭의 노란 부분이
        읽히지 않은 구간입니다. 스크롤해서 재시작 한 번을 확대해 보세요. 시간은 어디서 새고 있을까요?
    panel: ownership
    answers:
      - text:
          en: The group waits out each stopped pod's session
          ko: 종료된 파드의 세션이 끝나기를 매번 기다린다
        if: longest_unread >= config(session.timeout.ms)
        why:
          en: >-
            That is the price of a kill. These pods close cleanly and send LeaveGroup, and no session
            expires.
          ko: >-
            강제 종료라면 그렇습니다. 이 파드들은 정상 종료하며 LeaveGroup을 보냈고, 만료된 세션도 없습니다.
      - text:
          en: Each restart pauses all the other pods too
          ko: 재시작 때마다 다른 파드도 모두 멈춘다
        right: true
        if: revoked > partitions * running and rebalances > running
        why:
          en: >-
            An eager rebalance revokes every partition. This deploy revoked {revoked} in all, though the
            restarting pods needed to give up only {partitions}.
          ko: >-
            Eager 리밸런싱은 모든 파티션을 반납시킵니다. {partitions}번이면 충분한 반납이 이번 배포에서는
            {revoked}번 있었습니다.
      - text:
          en: Restarted pods redo records that were already done
          ko: 재시작한 파드가 이미 처리한 레코드를 또 읽는다
        if: duplicates > 0
        why:
          en: The Records tab shows no duplicates. Each pod commits before it lets a partition go.
          ko: 레코드 탭에 중복은 없습니다. 파드는 파티션을 내놓기 전에 커밋합니다.
      - text: {en: "New pods fail, and need several starts", ko: 새 파드가 실패해서 여러 번 다시 뜬다}
        if: starts > 2 * running or size(errors) > 0
        why:
          en: >-
            Each pod restarted exactly once, and none met an exception. Look at the partitions of the pods
            that stayed up.
          ko: 파드마다 딱 한 번씩 재시작했고 예외도 없었습니다. 계속 떠 있던 파드의 구간을 보세요.
    then:
      en: Each amber stripe is one rebalance, and it runs down through all {partitions} partitions.
      ko: 노란 세로줄 하나가 리밸런싱 한 번입니다. 줄마다 파티션 {partitions}개를 모두 가로지릅니다.
    spot-then: panel

  - heading: {en: Deploy at noon, ko: 한낮에 배포하기}
    reveal: [captions]
    fix:
      en: >-
        Last night, the return of one pod left all {unread_partitions} partitions unread. Set the group up
        for its next deploy. Pods cannot boot any faster.
      ko: >-
        어젯밤에는 파드 하나가 돌아왔을 뿐인데 파티션 {unread_partitions}개가 모두 멈췄습니다.
        다음 배포에 쓸 구성을 고르세요. 파드의 부팅 시간은 줄일 수 없습니다.
    # Back to the first pod's return, when the whole map is unread.
    scene: main
    skip: [28s, {when: unread_partitions = partitions}]
    change: [protocol, members, session.timeout.ms, idempotent, pace]
    until: 440s
    takes: 10s
    needs:
      - text:
          en: The average partition is unread for under {setting(limit)}
          ko: 파티션이 읽히지 않은 시간이 평균 {setting(limit)} 미만
        if: unread / partitions < setting(limit)
        show: unread / partitions
      - text:
          en: All {running} pods restart within {after(now)}
          ko: "{after(now)} 안에 파드 {running}개 모두 재시작"
        if: starts = 2 * before(running)
        show: starts - before(running)
      - text: {en: No click is counted twice, ko: 두 번 센 클릭이 없음}
        if: duplicate_effects = 0
        show: duplicate_effects
    par:
      label: {en: Unread time of the average partition, ko: 파티션이 읽히지 않은 평균 시간}
      measure: unread / partitions
    hints:
      - en: "There are two ways out: have no rebalances, or have ones that stop only what moves."
        ko: 길은 둘입니다. 리밸런싱을 없애거나, 옮겨 가는 파티션만 멈추게 하는 것입니다.
      - en: >-
          A static member's session must outlast its restart, and its partitions wait all that time. A
          dynamic member hands them over.
        ko: >-
          정적 멤버는 세션이 재시작보다 길어야 하고, 그동안 파티션은 기다립니다. 동적 멤버는 파티션을
          넘겨주고 갑니다.
      - en: >-
          Try Cooperative with dynamic members. A pod that stops while it is rejoining cannot commit, so make
          the handler idempotent.
        ko: >-
          동적 멤버에 Cooperative를 써 보세요. 조인 도중에 종료하는 파드는 커밋하지 못하니, 멱등 처리를
          켜세요.
    solution: {protocol: cooperative, idempotent: "true"}
    cheats: [{members: static}, {protocol: cooperative}, {pace: 60s}]
    then:
      en: >-
        Last night the average partition went unread for {at(symptom, unread / partitions)}. This time it was
        {unread / partitions}, and partitions were revoked {revoked} times.
      ko: >-
        어젯밤에는 파티션이 평균 {at(symptom, unread / partitions)} 동안 읽히지 않았습니다. 이번에는
        {unread / partitions}이고, 반납은 {revoked}번입니다.

  - heading: {en: For the next review, ko: 다음 회고에서 할 말}
    say:
      en: |-
        Each restart was a leave and a join, and eager rebalances stop everyone. So the cost grew with every pod added.
        Static members avoid the rebalances. Cooperative and KIP-848 stop only what moves. Revisit: “A rolling deploy four ways”.
      ko: |-
        재시작 한 번은 탈퇴와 조인이고, Eager 리밸런싱은 모두를 멈춥니다. 그래서 파드를 늘릴수록 비용도 커졌습니다.
        정적 멤버는 리밸런싱 자체를 피하고, Cooperative와 KIP-848은 옮겨 가는 파티션만 멈춥니다. 복습: “롤링 배포, 네 가지 방식”
    panel: ownership
    spot: panel

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Chart `rebalance-total` and `rebalance-latency-max` beside your deploys.
        - The default list of assignors is eager, as range is in it. Move to `group.protocol=consumer`, or list only CooperativeStickyAssignor.
        - With `group.instance.id`, keep `session.timeout.ms` above your slowest restart.
      ko: |-
        - `rebalance-total`과 `rebalance-latency-max`를 배포 시각과 나란히 그려 보세요.
        - 기본 할당자 목록은 range가 들어 있어 Eager로 동작합니다. `group.protocol=consumer`로 옮기거나 CooperativeStickyAssignor만 남기세요.
        - `group.instance.id`를 쓴다면 `session.timeout.ms`를 가장 느린 재시작보다 길게 잡으세요.
    panel: ownership
    proofs:
      - of: The default list of assignors is eager
        scenario:
          topics: [{name: t, partitions: 4}]
          groups:
            - id: g
              subscribe: [t]
              consumers: 1
          timeline:
            - {at: 10s, do: add, group: g, consumer: late}
        until: 30s
        expect:
          - revoked = 4
