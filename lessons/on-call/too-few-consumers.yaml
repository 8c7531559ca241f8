lesson: why-lag-grows
cause: {en: Records arrive faster than all the pods can process them, ko: 파드 전체의 처리량보다 레코드가 빨리 들어온다}
sign: >-
  rate * seconds(config(processing)) > running and running > 0 and running < partitions and idle = 0
  and longest_log < 2 * shortest_log and lag > 100 and config(workers) = 0 and protocol != 'share'
  and count(scaled) = 0 and count(poll-timed-out) = 0 and size(errors) = 0 and lost + skipped = 0
tell:
  en: That shows as lag that grows steadily on every partition, in a stable group whose members all work and commit.
  ko: 그렇다면 그룹은 안정적이고 모든 멤버가 처리하고 커밋하는데도, 모든 파티션에서 랙이 꾸준히 늘어납니다.
why:
  en: >-
    The logs show no trouble, and `--describe` shows lag on every partition. Traffic has risen to {rate} records a second.
    At {config(processing)} each, the group can do only {running / seconds(config(processing))}.
  ko: >-
    로그에는 문제가 없고, `--describe`를 보면 모든 파티션에 랙이 있습니다. 트래픽이 초당 {rate}건으로 늘었습니다.
    건당 {config(processing)} 걸리므로 그룹은 초당 {running / seconds(config(processing))}건만 처리할 수 있습니다.
page:
  en: |-
    “Everything that goes through `<group>` is late, and later by the minute. We have not changed a line of it.”
    The lag is {lag}.
  ko: |-
    “`<group>` 그룹을 거치는 일이 다 늦고, 갈수록 더 늦어집니다. 코드는 한 줄도 바꾸지 않았습니다.”
    랙은 {lag}건입니다.
paged-after: 4m
numbers:
  rise-at: 50..80s
  restart-at: 15..30s
  load:
    - {partitions: 6, pods: 2, calm: 6, rate: 13, each: 200ms, enough: 3}
    - {partitions: 6, pods: 3, calm: 5, rate: 12, each: 400ms, enough: 6}
    - {partitions: 4, pods: 2, calm: 5, rate: 12, each: 250ms, enough: 4}
    - {partitions: 5, pods: 2, calm: 4, rate: 11, each: 320ms, enough: 5}
    - {partitions: 6, pods: 2, calm: 4, rate: 10, each: 260ms, enough: 3}
settings:
  consumers: {start: <pods>, min: 1, max: 6, label: {en: Pods, ko: 파드 수}}
  max.poll.records: {start: 20, min: 1, max: 500}
  fetch.max.wait.ms: {start: 500, min: 100, max: 5000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{name: app, topic: <topic>, rate: <calm>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        fetch.max.wait.ms: $fetch.max.wait.ms
      app: {processing: <each>, commit: sync}
      consumers: $consumers
  timeline:
    - {at: <restart-at>, do: restart, consumer: c1, after: 3s}
    - {at: <rise-at>, do: set-rate, producer: app, rate: <rate>}
task:
  en: This traffic is the new normal. Keep up with it, with as few pods as you can.
  ko: 앞으로는 이 정도 트래픽이 보통입니다. 되도록 적은 파드로 따라잡으세요.
change: [max.poll.records, fetch.max.wait.ms, consumers]
until: 4m
needs:
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: lag < 3 * rate, show: lag}
par: {label: {en: Pods, ko: 파드 수}, measure: running}
hints:
  - en: The time goes into processing. Fetching more, or sooner, does not shorten it.
    ko: 시간은 처리에 쓰입니다. 더 많이, 더 빨리 페치해도 줄지 않습니다.
  - en: A partition cannot be split between pods. The pod with the most partitions has to keep up too.
    ko: 파티션 하나를 여러 파드가 나눌 수는 없습니다. 파티션을 가장 많이 맡은 파드도 밀리지 않아야 합니다.
solution: {consumers: <enough>}
cheats: [{max.poll.records: 500}, {fetch.max.wait.ms: 100}]
then:
  en: The group can now do {running / seconds(config(processing))} records a second. Beyond {partitions} pods, one for each partition, more would only stand idle.
  ko: 이제 그룹은 초당 {running / seconds(config(processing))}건을 처리할 수 있습니다. 파드가 파티션 수인 {partitions}개를 넘으면 나머지는 놀게 됩니다.
