# For wording.txt: what only happens to a group with workers, or in Kubernetes.
duration: 200s
topics: [{name: t, partitions: 4}]
producers: [{name: p, topic: t, rate: 8}]
groups:
  - id: g
    subscribe: [t]
    app: {processing: 200ms, workers: 2, commit: finished, drain-on-revoke: 5s}
    kubernetes: {kind: StatefulSet, app-start: 1s, autoscaler: true, lagThreshold: 50, minReplicaCount: 2, maxReplicaCount: 3}
    committed: {t-0: 0, t-1: 0, t-2: 0, t-3: 0}
    consumers: [{name: a, assignment: [t-0, t-1]}, {name: b, assignment: [t-2, t-3]}]
timeline:
  - {at: 1s, do: slow-downstream, group: g, times: 10, for: 40s}
  - {at: 60s, do: freeze, consumer: a, for: 2s}
  - {at: 100s, do: rolling-restart, group: g}
