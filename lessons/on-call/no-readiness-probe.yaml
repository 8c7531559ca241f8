lesson: kubernetes-deploy
cause: {en: A deploy ends old pods before the new ones are up, ko: 배포가 새 파드가 뜨기 전에 이전 파드를 종료한다}
sign: >-
  count(rollout-done) > 0 and count(pod-changed change=terminating) > 0 and count(group-state-changed to=Empty) > 0
  and first(rollout-done) < last(process-started)
tell:
  en: That shows as pods that are `ready` long before `Application started`, and a group that `is now empty` in between.
  ko: 그렇다면 파드가 `Application started`보다 한참 먼저 `ready`가 되고, 그 사이에 그룹에 `is now empty`가 찍힙니다.
why:
  en: >-
    Each new pod is `ready` in the logs long before `Application started`, because it has no readiness probe. Kubernetes
    ended all the old pods meanwhile, and the broker logged `is now empty`.
  ko: >-
    readiness 프로브가 없어서, 로그를 보면 새 파드가 `Application started`보다 한참 먼저 `ready`가 됩니다. 그 사이에
    Kubernetes가 이전 파드를 모두 종료했고, 브로커 로그에 `is now empty`가 찍혔습니다.
page:
  en: |-
    “The delay alert of `<group>` fired, and cleared by itself. It did that last week too. Can you find out why?”
    The lag reached {peak_lag}, and is now {lag}.
  ko: |-
    “`<group>`의 지연 경보가 울렸다가 저절로 풀렸습니다. 지난주에도 그랬는데, 이유를 찾아 주시겠어요?”
    랙은 {peak_lag}건까지 올랐고, 지금은 {lag}건입니다.
paged-after: 3m
numbers:
  size: [{partitions: 4, pods: 2}, {partitions: 3, pods: 3}, {partitions: 6, pods: 3}, {partitions: 6, pods: 2}]
  rate: 2..4
  boot: 32..50s
  deploy-at: 60..80s
settings:
  readinessProbe: {start: "false", choices: ["false", "true"]}
  livenessProbe: {start: "false", choices: ["false", "true"]}
  maxSurge: {start: 1, min: 1, max: <pods>}
  gap: {start: 10s, choices: [10s]}
  terminationGracePeriodSeconds: {start: 30, choices: [30, 60, 120]}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: earliest}
      app: {commit: sync}
      kubernetes:
        kind: Deployment
        app-start: <boot>
        maxUnavailable: 0
        maxSurge: $maxSurge
        readinessProbe: $readinessProbe
        livenessProbe: $livenessProbe
        terminationGracePeriodSeconds: $terminationGracePeriodSeconds
      consumers: <pods>
  producers: [{topic: <topic>, rate: <rate>}]
  timeline:
    - {at: <deploy-at>, do: rolling-restart, group: <group>}
task:
  en: The next release starts just as slowly. Keep the partitions read while it rolls out, and finish as soon as you can.
  ko: 다음 릴리스도 그만큼 느리게 뜹니다. 배포 중에도 파티션을 계속 읽게 하고, 배포는 되도록 빨리 끝내세요.
change: [terminationGracePeriodSeconds, maxSurge, livenessProbe, readinessProbe]
until: 5m
needs:
  - text: {en: "Every unread gap is under {setting(gap)}", ko: "{setting(gap)} 이상 읽지 않은 파티션이 없음"}
    if: longest_unread < setting(gap)
    show: longest_unread
  - {text: {en: The deploy finishes, ko: 배포가 끝남}, if: count(rollout-done) = 1 and pending < 10}
par:
  label: {en: Length of the deploy, ko: 배포 시간}
  measure: round(first(rollout-done) - first(action-taken do=rolling-restart))
hints:
  - en: A deploy ends an old pod as soon as a new one is ready. How does Kubernetes know that it is?
    ko: 배포는 새 파드가 준비되는 대로 이전 파드를 종료합니다. 준비됐는지를 Kubernetes는 어떻게 알까요?
solution: {readinessProbe: "true", maxSurge: <pods>}
cheats: [{terminationGracePeriodSeconds: 120}, {maxSurge: <pods>}, {livenessProbe: "true"}]
then:
  en: The old pods worked until the new applications were up. No partition was unread for more than {longest_unread}.
  ko: 새 애플리케이션이 뜰 때까지 이전 파드가 일했습니다. 파티션을 읽지 않은 시간은 길어야 {longest_unread}입니다.
