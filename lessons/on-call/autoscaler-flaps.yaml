lesson: autoscaler
cause: {en: The autoscaler keeps removing pods that are needed, ko: 오토스케일러가 필요한 파드를 자꾸 줄인다}
sign: >-
  count(scaled) >= 4 and count(action-taken do=rolling-restart|restart|stop|start|add) = 0
  and last(pod-changed change=created) > first(pod-changed change=terminating)
tell:
  en: That shows as pods that are `terminating` whenever the lag is low, and `created` again when it is high, with no deploy.
  ko: 그렇다면 배포가 없는데도 랙이 작을 때마다 파드가 `terminating`이 되고, 랙이 커지면 다시 `created`가 찍힙니다.
why:
  en: >-
    The traffic is steady, yet the logs show pods `terminating` and `created` by turns. The autoscaler takes low lag for
    spare pods, and has changed their number {count(scaled)} times.
  ko: >-
    트래픽은 일정한데 로그에는 파드의 `terminating`과 `created`가 번갈아 찍힙니다. 오토스케일러가 랙이 작으면 파드가 남는다고
    보고, 파드 수를 {count(scaled)}번 바꿨습니다.
page:
  en: |-
    “The lag graph of `<group>` looks like a saw. The alert fires, clears and fires again, and I would like to sleep.”
    The lag has been as high as {peak_lag}.
  ko: |-
    “`<group>`의 랙 그래프가 톱니 모양입니다. 경보가 울렸다 풀렸다 해서 잠을 잘 수가 없습니다.”
    랙은 {peak_lag}건까지 올랐습니다.
paged-after: 7m
numbers:
  load:
    - {rate: 3, each: 500ms, enough: 2, short: 1}
    - {rate: 2, each: 800ms, enough: 2, short: 1}
    - {rate: 3, each: 800ms, enough: 3, short: 2}
    - {rate: 4, each: 600ms, enough: 3, short: 2}
  boot: 8..16s
  window: [30, 45]
settings:
  minReplicaCount: {start: 1, min: 1, max: 6}
  lagThreshold: {start: 30, choices: [30, 100, 300]}
  scaleDown.stabilizationWindowSeconds: {start: <window>, choices: [0, 30, 45, 90]}
  session.timeout.ms: {start: 45000, min: 10000, max: 120000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: 6}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 4, session.timeout.ms: $session.timeout.ms}
      app: {processing: <each>, commit: sync}
      kubernetes:
        kind: Deployment
        app-start: <boot>
        autoscaler: true
        lagThreshold: $lagThreshold
        minReplicaCount: $minReplicaCount
        maxReplicaCount: 6
        scaleDown.stabilizationWindowSeconds: $scaleDown.stabilizationWindowSeconds
      consumers: <enough>
  producers: [{topic: <topic>, rate: <rate>}]
task:
  en: The traffic will stay as it is. Keep the lag low and the group calm, with as few pods as you can.
  ko: 트래픽은 앞으로도 그대로입니다. 되도록 적은 파드로 랙을 작게, 그룹을 안정되게 유지하세요.
change: [lagThreshold, scaleDown.stabilizationWindowSeconds, session.timeout.ms, minReplicaCount]
until: 7m
needs:
  - text: {en: No pod is taken away, ko: 줄어드는 파드가 없음}
    if: count(pod-changed change=terminating) = 0
    show: count(pod-changed change=terminating)
  - {text: {en: "The lag stays under {20 * rate}", ko: "랙이 {20 * rate}건 미만"}, if: peak_lag < 20 * rate, show: peak_lag}
par: {label: {en: Pods, ko: 파드 수}, measure: running}
hints:
  - en: A group that keeps up has little lag, however busy it is. So lag cannot say how few pods are enough.
    ko: 밀리지 않는 그룹은 아무리 바빠도 랙이 작습니다. 그래서 랙으로는 파드를 어디까지 줄여도 되는지 알 수 없습니다.
  - en: "{rate} records arrive each second, and one takes {config(processing)}. How many pods does that keep busy?"
    ko: 레코드가 초당 {rate}건 들어오고, 하나에 {config(processing)} 걸립니다. 파드가 몇 개 필요할까요?
solution: {minReplicaCount: <enough>}
cheats:
  - {lagThreshold: 300}
  - {scaleDown.stabilizationWindowSeconds: 90}
  - {session.timeout.ms: 120000}
  - {minReplicaCount: <short>}
then:
  en: The minimum now carries the usual traffic. The autoscaler can still add pods for a peak.
  ko: 이제 최소 파드 수로 평소 트래픽을 감당합니다. 트래픽이 몰리면 오토스케일러가 여전히 파드를 늘릴 수 있습니다.
