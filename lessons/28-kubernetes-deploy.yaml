version: 2
id: kubernetes-deploy
unit: {en: Real systems, ko: 실제 시스템}
minutes: 8
level: medium
builds-on: [leaving-and-dying, sent-twice, four-ways]
title: {en: A deploy on Kubernetes, ko: Kubernetes에서 배포하기}
summary:
  en: What does the group see while Kubernetes replaces its consumers?
  ko: Kubernetes가 컨슈머를 교체하는 동안 그룹에는 무슨 일이 생길까요?
points:
  - en: To the group, each replaced pod is one member that joins and another that leaves.
    ko: 그룹이 보기에 파드 교체는 멤버 하나가 조인하고 다른 하나가 탈퇴하는 일입니다.
  - en: Without a readiness probe, Kubernetes may end the old pods before the new ones can read.
    ko: readiness 프로브가 없으면 새 파드가 읽기도 전에 이전 파드가 종료될 수 있습니다.
  - en: A pod must finish its batch and close within the grace period, or it is killed.
    ko: 파드는 유예 기간 안에 배치를 끝내고 닫혀야 하며, 그러지 못하면 강제 종료됩니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings]
settings:
  probe: {start: "true", choices: ["true", "false"]}
  app-start: {start: 12s, choices: [12s]}
  gap: {start: 15s, choices: [15s]}
  terminationGracePeriodSeconds: {start: 30, choices: [10, 30, 45, 120]}
  max.poll.records: {start: 500, choices: [20, 100, 500]}
  session.timeout.ms: {start: 45000, choices: [10000, 45000]}
scenario:
  topics: &topics
    - {name: orders, partitions: 6}
  producers: &producers
    - {name: shop, topic: orders, rate: 3}
  groups: &groups
    - id: billing
      subscribe: [orders]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        session.timeout.ms: $session.timeout.ms
      app: {processing: 200ms}
      kubernetes:
        kind: Deployment
        app-start: $app-start
        readinessProbe: $probe
        terminationGracePeriodSeconds: $terminationGracePeriodSeconds
      committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
      consumers:
        - {name: c1, assignment: [orders-0, orders-1]}
        - {name: c2, assignment: [orders-2, orders-3]}
        - {name: c3, assignment: [orders-4, orders-5]}
scenes:
  busy:
    topics: *topics
    producers: *producers
    groups: *groups
    timeline:
      - {at: 5s, do: rolling-restart, group: billing}
      - {at: 25s, do: produce, topic: orders, partition: 4, count: 400}
steps:
  - heading: {en: The new pod comes first, ko: 새 파드가 먼저}
    skip: 5s
    watch:
      en: >-
        On Kubernetes, each consumer runs in a **pod**: one copy of your application. A Deployment keeps
        {running} of them running. To release a new version, it replaces them a few at a time, which is called
        a rolling update. Watch how one begins.
      ko: >-
        Kubernetes에서 컨슈머는 애플리케이션의 복사본인 **파드** 안에서 실행됩니다. Deployment가 파드
        {running}개를 유지합니다. 새 버전을 내보낼 때는 파드를 조금씩 교체하는데, 이를 롤링 업데이트라고 합니다. 어떻게
        시작하는지 보세요.
    spot: billing
    do: {do: rolling-restart, group: billing}
    until: [{event: group-state-changed group=billing to=Stable}, 500ms]
    takes: 8s
    then:
      en: >-
        Kubernetes started an extra pod before it ended any. This is the surge, and `maxSurge` limits it. The
        coordinator knows nothing of versions: it saw a newcomer, and the group now has {members} members.
      ko: >-
        Kubernetes는 파드를 끝내기 전에 하나를 더 띄웠습니다. 이를 서지라고 하며, 한도는 `maxSurge`입니다.
        코디네이터는 버전을 모릅니다. 새 멤버가 왔을 뿐이고, 이제 멤버는 {members}개입니다.
    spot-then: billing/coordinator
    expect: members = 4 and rebalances = 1 and count(process-ended) = 0

  - heading: {en: An old pod is asked to stop, ko: 이전 파드에 종료 요청}
    stage: protocol
    watch:
      en: >-
        Kubernetes checks the new pod with a readiness probe, which passes once the application is up. Then it
        sends an old pod SIGTERM, the signal that asks a process to stop. Watch c3.
      ko: >-
        Kubernetes는 readiness 프로브로 새 파드를 검사합니다. 이 검사는 애플리케이션이 뜨면 통과합니다. 그러면 이전
        파드 하나에 종료를 요청하는 신호인 SIGTERM을 보냅니다. c3를 지켜보세요.
    spot: c3
    until: [{event: member-removed consumer=c3}, {event: group-state-changed group=billing to=Stable}, 500ms]
    takes: 8s
    then:
      en: >-
        This application answers SIGTERM by finishing its batch and calling `close()`. So c3 committed and
        sent LeaveGroup, and the others took over its work.
      ko: >-
        이 애플리케이션은 SIGTERM을 받으면 배치를 끝내고 `close()`를 호출합니다. 그래서 c3는 커밋하고
        LeaveGroup을 보냈고, 다른 멤버가 일을 넘겨받았습니다.
    expect: count(member-removed consumer=c3 reason=left) = 1 and duplicates = 0 and members = 3

  - heading: {en: The whole update, ko: 업데이트 전체}
    stage: overview
    predict:
      en: >-
        One of the three pods has been replaced, and the other two follow in the same way. How many rebalances
        does the whole update cause?
      ko: >-
        파드 셋 중 하나가 교체됐고, 나머지 둘도 같은 방식으로 교체됩니다. 업데이트 전체에서 리밸런싱은 몇 번 일어날까요?
    panel: ownership
    answers:
      - text: {en: One for each pod that is replaced, ko: 교체되는 파드마다 한 번}
        if: rebalances = 3
        why:
          en: A new pod does not take over an old pod's place. The join and the leave are separate changes.
          ko: 새 파드는 이전 파드의 자리를 물려받지 않습니다. 조인과 탈퇴는 별개의 변화입니다.
      - text: {en: Two for each pod that is replaced, ko: 교체되는 파드마다 두 번}
        right: true
        if: rebalances = 6
        why:
          en: Each new pod joins, and each old pod leaves a little later. That made {rebalances} rebalances.
          ko: 새 파드가 조인하고, 조금 뒤에 이전 파드가 탈퇴합니다. 그래서 모두 {rebalances}번입니다.
      - text: {en: No more than it has caused so far, ko: 지금까지 일어난 것이 전부다}
        if: rebalances = before(rebalances)
        why:
          en: The coordinator does not know that an update is under way, so it cannot wait for the end.
          ko: 코디네이터는 업데이트 중이라는 것을 모르므로, 끝날 때까지 기다려 줄 수 없습니다.
    until: [{event: rollout-done}, 5s]
    takes: 8s
    then:
      en: >-
        Still, no partition went unread for more than {longest_unread} at a time. The lab reuses the cards of
        pods that are gone, so c3 is now a new pod.
      ko: >-
        그래도 파티션이 읽히지 않은 시간은 한 번에 길어야 {longest_unread}입니다. 실습 환경은 사라진 파드의 카드를
        다시 쓰므로, 지금의 c3는 새 파드입니다.
    spot-then: panel

  - heading: {en: Without the probe, ko: 프로브가 없다면}
    with: {probe: "false"}
    skip: 5s
    predict:
      en: >-
        Here is the same update without a readiness probe. A new pod's process starts quickly, but the
        application in it needs {setting(app-start)} to start its consumer. How many consumers are running at
        the worst moment?
      ko: >-
        같은 업데이트를 readiness 프로브 없이 해 봅니다. 새 파드의 프로세스는 금방 시작하지만, 그 안의 애플리케이션이
        컨슈머를 띄우기까지는 {setting(app-start)} 걸립니다. 가장 적을 때 컨슈머는 몇 개 실행 중일까요?
    panel: ownership
    do: {do: rolling-restart, group: billing}
    answers:
      - text:
          en: Three, as the surge covers each gap
          ko: 셋. 서지가 빈자리를 메운다
        if: running = 3
        why:
          en: The surge keeps enough pods, but a pod that is still starting has no consumer yet.
          ko: 서지 덕에 파드 수는 충분합니다. 하지만 아직 시작 중인 파드에는 컨슈머가 없습니다.
      - text:
          en: Two, as pods go one at a time
          ko: 둘. 파드는 하나씩 교체된다
        if: running = 2
        why:
          en: They do go one at a time, but Kubernetes moves on as soon as a new pod counts as ready.
          ko: 하나씩 교체되기는 합니다. 하지만 Kubernetes는 새 파드가 준비됐다고 보는 즉시 다음으로 넘어갑니다.
      - text:
          en: None, as the old pods go too early
          ko: 없다. 이전 파드가 너무 일찍 끝난다
        right: true
        if: running = 0
        why:
          en: >-
            Without a probe, a pod counts as ready once its process starts. Kubernetes calls this update done,
            and nobody is reading.
          ko: >-
            프로브가 없으면 프로세스가 시작하자마자 준비된 것으로 칩니다. Kubernetes는 업데이트가 끝났다고 하지만 읽는 컨슈머는
            없습니다.
    until: [{event: rollout-done}, 2s]
    takes: 8s
    spot-then: billing

  - heading: {en: The grace period, ko: 유예 기간}
    name: killed
    scene: busy
    with: {probe: "true"}
    skip: 26500ms
    predict:
      en: >-
        In this run the probe is on, and c3 has a batch of {batch(c3)} records, which is {batch(c3) * 200ms}
        of work. It is about to get SIGTERM. A pod then has a grace period of
        {setting(terminationGracePeriodSeconds) * 1s} in which to stop. What happens to c3?
      ko: >-
        이번 실행에는 프로브가 있고, c3는 {batch(c3) * 200ms} 걸릴 {batch(c3)}건짜리 배치를 받았습니다.
        곧 SIGTERM이 옵니다. 그때부터 파드가 종료하도록 주어지는 시간을 유예 기간이라고 하며,
        {setting(terminationGracePeriodSeconds) * 1s}입니다. c3는 어떻게 될까요?
    panel: ownership
    spot: c3
    answers:
      - text:
          en: It is killed, and its session has to run out
          ko: 강제 종료되고, 세션이 만료돼야 빠진다
        right: true
        if: count(stop-timed-out consumer=c3) = 1 and count(member-removed reason=session-expired) = 1
        why:
          en: >-
            When the grace period ends, Kubernetes kills the process with SIGKILL. There is no commit and no
            LeaveGroup, as in a crash.
          ko: >-
            유예 기간이 끝나면 Kubernetes가 SIGKILL로 프로세스를 강제 종료합니다. 비정상 종료 때처럼 커밋도
            LeaveGroup도 없습니다.
      - text:
          en: It gets more time, as it is still working
          ko: 아직 일하는 중이라 시간을 더 받는다
        if: count(stop-timed-out) = 0
        why:
          en: Kubernetes knows nothing of batches. It only watches the clock.
          ko: Kubernetes는 배치를 모릅니다. 시계만 볼 뿐입니다.
      - text:
          en: It is killed, and the group is told at once
          ko: 강제 종료되고, 그룹도 바로 안다
        if: count(stop-timed-out) = 1 and count(member-removed reason=session-expired) = 0
        why:
          en: Kubernetes never talks to the coordinator, which only notices that the heartbeats have stopped.
          ko: Kubernetes는 코디네이터에게 알리지 않습니다. 코디네이터는 하트비트가 끊긴 것으로만 압니다.
    until: {at: 200s}
    takes: 10s
    then:
      en: >-
        {duplicates} records were processed twice. The next rebalance had to wait for c3, so partitions went
        unread for up to {longest_unread}. c2 was caught in that wait as it closed, and was killed too.
      ko: >-
        레코드 {duplicates}건이 두 번 처리됐습니다. 다음 리밸런싱도 c3를 기다려야 해서, 파티션이 최대
        {longest_unread} 동안 읽히지 않았습니다. 그 와중에 닫히던 c2도 함께 기다리다 강제 종료됐습니다.
    spot-then: panel
    expect: duplicates > 0 and count(stop-timed-out consumer=c2) = 1

  - heading: {en: Stop in time, ko: 제때 종료하기}
    scene: busy
    fix:
      en: >-
        Run this update again, with the same burst of orders. Let every pod stop cleanly, and do not keep the
        others waiting. `terminationGracePeriodSeconds` sets the grace period.
      ko: >-
        주문이 똑같이 몰리는 상황에서 이 업데이트를 다시 실행합니다. 모든 파드가 정상 종료하고, 다른 멤버도 오래 기다리지 않게 해
        보세요. 유예 기간은 `terminationGracePeriodSeconds`로 정합니다.
    panel: ownership
    change: [terminationGracePeriodSeconds, max.poll.records, session.timeout.ms]
    until: 200s
    takes: 8s
    needs:
      - text: {en: No pod is killed, ko: 강제 종료된 파드가 없음}
        if: count(stop-timed-out) = 0
        show: count(stop-timed-out)
      - text: {en: No record is processed twice, ko: 두 번 처리된 레코드가 없음}
        if: duplicates = 0
        show: duplicates
      - text:
          en: Every unread gap is under {setting(gap)}
          ko: 읽지 않은 구간이 모두 {setting(gap)} 미만
        if: longest_unread < setting(gap)
        show: longest_unread
    hints:
      - en: A longer grace period prevents the kill, but a rebalance still waits for the long batch.
        ko: 유예 기간을 늘리면 강제 종료는 막지만, 리밸런싱은 여전히 긴 배치를 기다립니다.
      - en: >-
          `max.poll.records` limits how much work a pod can have in hand when SIGTERM comes.
        ko: SIGTERM이 올 때 파드가 쥐고 있을 수 있는 일의 양은 `max.poll.records`가 정합니다.
    solution: {max.poll.records: 20}
    cheats: [{terminationGracePeriodSeconds: 120}, {session.timeout.ms: 10000}]
    then:
      en: >-
        With short batches, each pod closed in time. The longest gap fell from {at(killed, longest_unread)} to
        {longest_unread}.
      ko: >-
        배치가 짧아지니 모든 파드가 제때 닫혔습니다. 가장 긴 공백은 {at(killed, longest_unread)}에서
        {longest_unread}까지 줄었습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Call `close()` on SIGTERM, and keep your longest batch well within the grace period.
        - A `preStop` sleep, which delays SIGTERM, uses up part of that period.
        - Add a readiness probe. If you cannot, `minReadySeconds` makes the update wait that long for each new pod.
      ko: |-
        - SIGTERM을 받으면 `close()`를 호출하고, 가장 긴 배치도 유예 기간 안에 넉넉히 끝나게 하세요.
        - SIGTERM을 늦추는 `preStop` 대기 시간도 유예 기간에 포함됩니다.
        - readiness 프로브를 두세요. 둘 수 없다면 `minReadySeconds`로 새 파드마다 그만큼 기다리게 할 수 있습니다.
    proofs:
      - of: uses up part of that period
        scenario:
          topics: [{name: t, partitions: 1}]
          groups:
            - id: g
              subscribe: [t]
              app: {processing: 1s}
              kubernetes: {kind: Deployment, preStop.sleep.seconds: 20}
              consumers: 1
          timeline:
            - {at: 10s, do: restart, consumer: c1}
            - {at: 28s, do: produce, topic: t, count: 20}
        until: 60s
        expect:
          - first(stop-requested) = 30s and first(stop-timed-out) = 40s
      - of: makes the update wait that long for each new pod
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              kubernetes: {kind: Deployment, minReadySeconds: 20}
              consumers: 1
          timeline:
            - {at: 10s, do: rolling-restart, group: g}
        until: 60s
        expect:
          - first(pod-changed change=terminating) - first(pod-changed change=ready) = 20s
          - last(process-started) < first(process-ended)
