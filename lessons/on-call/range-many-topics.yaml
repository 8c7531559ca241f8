lesson: assignors
cause: {en: The assignor gives every topic to the same few members, ko: 할당자가 모든 토픽을 같은 몇몇 멤버에게만 준다}
sign: assignor = 'range' and state = 'Stable' and members = running and idle > 0 and most_held > 1 and unread_partitions = 0
tell:
  en: That shows as members with no partitions at all, while others hold one partition of each topic.
  ko: 그렇다면 어떤 멤버는 토픽마다 파티션을 하나씩 맡고, 어떤 멤버는 파티션이 하나도 없습니다.
why:
  en: >-
    The group has {members} members, but `--describe` names only {members - idle} of them as owners. The range assignor deals
    each topic by itself, and starts with the same member every time. A topic here has only {partitions} partitions.
  ko: >-
    멤버는 {members}개인데 `--describe`에 소유자로 나오는 것은 {members - idle}개뿐입니다. range 할당자는 토픽을 하나씩
    따로 나누고, 매번 같은 멤버부터 시작합니다. 여기서는 토픽마다 파티션이 {partitions}개뿐입니다.
page:
  en: |-
    “We sized `<group>` with room to spare, and it still falls behind. Do we have to pay for even more pods?”
    The lag is {lag}.
  ko: |-
    “`<group>`의 용량을 넉넉히 잡았는데도 계속 밀립니다. 파드를 더 늘려야 하나요?”
    랙은 {lag}건입니다.
paged-after: 3m
numbers:
  pods: 4..6
  shape:
    - topics: [{name: <topic>, partitions: 2}, {name: <topic>-eu, partitions: 2}, {name: <topic>-us, partitions: 2}]
      producers: [{topic: <topic>, rate: <rate>}, {topic: <topic>-eu, rate: <rate>}, {topic: <topic>-us, rate: <rate>}]
      subscribe: [<topic>, <topic>-eu, <topic>-us]
      rate: 3
      each: 280ms
      enough: 3
    - topics: [{name: <topic>, partitions: 2}, {name: <topic>-web, partitions: 2}, {name: <topic>-app, partitions: 2}]
      producers: [{topic: <topic>, rate: <rate>}, {topic: <topic>-web, rate: <rate>}, {topic: <topic>-app, rate: <rate>}]
      subscribe: [<topic>, <topic>-web, <topic>-app]
      rate: 2
      each: 430ms
      enough: 3
    - topics: [{name: <topic>, partitions: 2}, {name: <topic>-retry, partitions: 2}]
      producers: [{topic: <topic>, rate: <rate>}, {topic: <topic>-retry, rate: <rate>}]
      subscribe: [<topic>, <topic>-retry]
      rate: 4
      each: 340ms
      enough: 4
settings:
  partition.assignment.strategy: {start: range, choices: [range, roundrobin, sticky, cooperative-sticky]}
  consumers: {start: <pods>, min: 1, max: 6, label: {en: Pods, ko: 파드 수}}
  max.poll.records: {start: 10, min: 1, max: 500}
scenario:
  seed: <seed>
  topics: <topics>
  producers: <producers>
  groups:
    - id: <group>
      subscribe: <subscribe>
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        partition.assignment.strategy: $partition.assignment.strategy
      app: {processing: <each>, commit: sync}
      consumers: $consumers
task:
  en: Keep up with all the topics, with as few pods as you can.
  ko: 되도록 적은 파드로 모든 토픽을 따라잡으세요.
change: [consumers, max.poll.records, partition.assignment.strategy]
until: 3m
needs:
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: lag < 3 * rate, show: lag}
  - {text: {en: No pod is idle, ko: 노는 파드가 없음}, if: idle = 0, show: idle}
par: {label: {en: Pods, ko: 파드 수}, measure: running}
hints:
  - en: Under range, another pod is only another idle one. The other assignors deal all topics as one pile.
    ko: range에서는 파드를 늘려도 노는 파드만 늘어납니다. 다른 할당자는 모든 토픽을 한데 모아 나눕니다.
  - en: In all, {rate} records arrive each second, and each takes {config(processing)}.
    ko: 모두 합쳐 초당 {rate}건이 들어오고, 건당 {config(processing)} 걸립니다.
solution: {partition.assignment.strategy: roundrobin, consumers: <enough>}
cheats: [{consumers: 6}, {consumers: 2}, {max.poll.records: 500}]
then:
  en: All {running} pods now work. Keep range only where one consumer must see the same partition of every topic, as for a join by key.
  ko: 이제 파드 {running}개가 모두 일합니다. range는 키로 조인할 때처럼 한 컨슈머가 모든 토픽의 같은 번호 파티션을 읽어야 할 때만 쓰세요.
