version: 2
id: green-deploy
kind: challenge
unit: {en: Incident challenges, ko: 장애 대응 도전 과제}
minutes: 10
level: medium
builds-on: [kubernetes-deploy]
title:
  en: A quick deploy, and late login codes
  ko: 배포는 빠른데 인증 번호가 늦습니다
summary:
  en: Kubernetes reports success within seconds, and then customers cannot log in.
  ko: Kubernetes는 몇 초 만에 성공이라는데, 그 뒤로 고객이 로그인을 못 합니다.
points:
  - en: Kubernetes ends an old pod when a new one counts as ready, whether or not its consumer runs.
    ko: Kubernetes는 새 파드가 준비됐다고 보면, 그 컨슈머가 떴든 아니든 이전 파드를 끝냅니다.
  - en: A readiness probe, or `minReadySeconds`, keeps the old pods until the new ones can work.
    ko: >-
      readiness 프로브나 `minReadySeconds`는 새 파드가 일할 수 있을 때까지 이전 파드를 남겨 둡니다.
# No captions until the cause is named, as they would tell it.
shows: [groups, controls, offsets, brokers, coordinator, rings, panels]
settings:
  release:
    start: b
    draw: [a, c, d]
    choices:
      a: {boot: 24s, wait: 30, short: 20}
      b: {boot: 35s, wait: 40, short: 30}
      c: {boot: 44s, wait: 50, short: 40}
      d: {boot: 55s, wait: 60, short: 50}
  pod-start: {start: 2s, draw: [3s], choices: [2s, 3s]}
  minReadySeconds: {start: 0, choices: [0, 10, 20, 30, 40, 50, 60, 90]}
  terminationGracePeriodSeconds: {start: 30, choices: [30, 60, 120]}
  session.timeout.ms: {start: 45000, choices: [10000, 45000, 120000]}
  gap: {start: 5s, choices: [5s]}
  deadline: {start: 4m, choices: [4m]}
scenario:
  topics:
    - {name: logins, partitions: 6}
  producers:
    - {name: web, topic: logins, rate: 4}
  groups:
    - id: sms
      subscribe: [logins]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
      app: {processing: 50ms}
      kubernetes:
        kind: Deployment
        pod-start: $pod-start
        app-start: $release/boot
        minReadySeconds: $minReadySeconds
        terminationGracePeriodSeconds: $terminationGracePeriodSeconds
      committed: {logins-0: 0, logins-1: 0, logins-2: 0, logins-3: 0, logins-4: 0, logins-5: 0}
      consumers:
        - {name: c1, assignment: [logins-0, logins-1]}
        - {name: c2, assignment: [logins-2, logins-3]}
        - {name: c3, assignment: [logins-4, logins-5]}
  timeline:
    - {at: 10s, do: rolling-restart, group: sms}
steps:
  - heading: {en: From the support desk, ko: 고객 센터에서}
    name: symptom
    skip: 100s
    say:
      en: |-
        “After every release, customers wait for their login codes. The developers say that the deploy went fine.”
        Today Kubernetes replaced all {running} **pods** in {first(rollout-done) - 10s}, with no error. Yet partitions went unread for up to {longest_unread}.
      ko: |-
        “배포만 하면 고객들이 인증 번호가 안 온다고 해요. 개발팀은 배포가 잘됐다고 하고요.”
        오늘 Kubernetes는 **파드** {running}개를 {first(rollout-done) - 10s} 만에 오류 없이 교체했습니다. 그런데 파티션은 최대 {longest_unread} 동안 읽히지 않았습니다.
    panel: ownership
    spot: panel
    expect: running = 3 and longest_unread > 15s

  - heading: {en: Inside the gap, ko: 공백 속으로}
    diagnose:
      en: >-
        Go back on the timeline to the unread stretch, and compare the pods with the coordinator's members.
        Why was nobody reading?
      ko: >-
        타임라인에서 읽히지 않은 구간으로 돌아가, 파드와 코디네이터의 멤버를 비교해 보세요. 왜 아무도 읽지 않았을까요?
    panel: ownership
    spot: timeline
    answers:
      - text:
          en: Old pods were killed, and their sessions had to end
          ko: 이전 파드가 강제 종료되어 세션 만료를 기다렸다
        if: count(member-removed reason=session-expired) > 0
        why:
          en: Each old pod closed within its grace period and sent LeaveGroup. No session expired.
          ko: 이전 파드는 모두 유예 기간 안에 닫히며 LeaveGroup을 보냈습니다. 만료된 세션은 없습니다.
      - text: {en: A long batch held up a rebalance, ko: 긴 배치가 리밸런싱을 붙잡았다}
        if: rebalance_time > longest_unread
        why:
          en: For most of the gap, no rebalance was running. Look at the group's state.
          ko: 공백의 대부분 동안 리밸런싱은 없었습니다. 그룹의 상태를 보세요.
      - text:
          en: Old pods were ended before the new consumers ran
          ko: 새 컨슈머가 뜨기 전에 이전 파드가 종료됐다
        right: true
        if: count(group-state-changed to=Empty) = 1 and first(rollout-done) < first(member-added)
        why:
          en: >-
            The pods have no readiness probe, so each counted as ready while its application was still
            starting. The group was Empty.
          ko: >-
            readiness 프로브가 없어서, 애플리케이션이 아직 시작 중인 파드도 준비된 것으로 쳤습니다. 그룹은 Empty였습니다.
      - text:
          en: New pods crashed, and had to start again
          ko: 새 파드가 죽어서 다시 시작해야 했다
        if: count(pod-changed change=restarting) > 0
        why:
          en: Each new pod started once, and none failed. Look at when its consumer first appears.
          ko: 새 파드는 한 번씩만 시작했고 실패도 없었습니다. 컨슈머가 언제 처음 나타나는지 보세요.

  - heading: {en: The next release, ko: 다음 배포}
    reveal: [captions]
    scene: main
    fix:
      en: >-
        The application has nothing that a probe could check, and it cannot start any faster. Keep the codes
        flowing during the next deploy, and keep that deploy as short as you can.
      ko: >-
        이 애플리케이션에는 프로브가 검사할 만한 것이 없고, 더 빨리 뜨게 할 수도 없습니다. 다음 배포 중에도 인증 번호가 계속
        나가게 하면서, 배포는 되도록 짧게 끝내세요.
    panel: ownership
    change: [minReadySeconds, terminationGracePeriodSeconds, session.timeout.ms]
    until: 250s
    takes: 10s
    needs:
      - text:
          en: Every unread gap is under {setting(gap)}
          ko: 읽지 않은 구간이 모두 {setting(gap)} 미만
        if: longest_unread < setting(gap)
        show: longest_unread
      - text:
          en: No old pod stops before its replacement joins
          ko: 새 파드가 조인한 뒤에만 이전 파드가 종료됨
        if: count(process-ended) > 0 and count(member-added) > 0 and first(member-added) < first(process-ended)
      - text:
          en: The deploy is done within {setting(deadline)}
          ko: 배포가 {setting(deadline)} 안에 끝남
        if: count(rollout-done) = 1
    par:
      label: {en: Length of the deploy, ko: 배포에 걸린 시간}
      measure: first(rollout-done) - 10s
    hints:
      - en: The old pods stop promptly when they are asked to. They need to be asked later.
        ko: 이전 파드는 요청을 받으면 바로 종료합니다. 그 요청이 더 늦게 와야 합니다.
      - en: >-
          `minReadySeconds` is how long a new pod must be ready before an old one is ended. Measure how long
          the application takes to start.
        ko: >-
          `minReadySeconds`는 새 파드가 준비된 뒤 이전 파드를 끝내기까지 기다리는 시간입니다. 애플리케이션이 뜨는 데
          걸리는 시간을 재 보세요.
      - en: >-
          A new consumer joined {at(symptom, first(member-added) - first(pod-changed change=ready))} after its
          pod counted as ready. Choose the shortest wait above that.
        ko: >-
          새 컨슈머는 파드가 준비됐다고 본 지
          {at(symptom, first(member-added) - first(pod-changed change=ready))}
          뒤에 조인했습니다. 이보다 긴 값 중 가장 짧은 것을 고르세요.
    solution: {minReadySeconds: $release/wait}
    cheats:
      - {minReadySeconds: $release/short}
      - {minReadySeconds: 90}
      - {terminationGracePeriodSeconds: 120}
      - {session.timeout.ms: 10000}
    then:
      en: >-
        The deploy now takes {first(rollout-done) - 10s}. In return, the longest gap fell from
        {at(symptom, longest_unread)} to {longest_unread}.
      ko: >-
        이제 배포에 {first(rollout-done) - 10s} 걸립니다. 대신 가장 긴 공백은
        {at(symptom, longest_unread)}에서 {longest_unread}까지 줄었습니다.

  - heading: {en: The reply to support, ko: 고객 센터에 보낼 답}
    say:
      en: |-
        The deploy was quick because it waited for nothing. Kubernetes ended each old pod as soon as a new process existed, long before that process had a consumer.
        Now the old pods read on until the new ones have joined. Revisit: “A deploy on Kubernetes”.
      ko: |-
        배포가 빨랐던 것은 아무것도 기다리지 않았기 때문입니다. Kubernetes는 새 프로세스가 생기자마자, 컨슈머가 뜨기 한참 전에 이전 파드를 끝냈습니다.
        이제는 새 파드가 조인할 때까지 이전 파드가 계속 읽습니다. 복습: “Kubernetes에서 배포하기”
    panel: ownership
    spot: panel

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - A fixed wait is too short once the application starts more slowly. A readiness probe waits as long as the start takes.
        - With four pods or more, the defaults end some old pods at once, even with a probe. Set `maxUnavailable: 0` to prevent that.
      ko: |-
        - 고정된 대기 시간은 애플리케이션이 더 느리게 뜨면 모자랍니다. readiness 프로브는 뜰 때까지 기다립니다.
        - 파드가 넷 이상이면 기본 설정은 프로브가 있어도 이전 파드 일부를 바로 끝냅니다. `maxUnavailable: 0`으로 막으세요.
    proofs:
      - of: the defaults end some old pods at once
        scenario:
          topics: [{name: t, partitions: 4}]
          groups:
            - {id: g, subscribe: [t], kubernetes: {kind: Deployment, readinessProbe: true}, consumers: 4}
          timeline: &deploy
            - {at: 10s, do: rolling-restart, group: g}
        until: 15s
        expect:
          - running = 3
      - of: to prevent that
        scenario:
          topics: [{name: t, partitions: 4}]
          groups:
            - id: g
              subscribe: [t]
              kubernetes: {kind: Deployment, readinessProbe: true, maxUnavailable: 0, app-start: 95s}
              consumers: 4
          timeline: *deploy
        until: 2m
        expect:
          - first(process-ended) > last(process-started)
