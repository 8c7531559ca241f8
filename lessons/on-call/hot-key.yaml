lesson: keys-choose-partitions
cause: {en: One key brings more records than one consumer can handle, ko: 키 하나의 레코드가 컨슈머 하나의 처리량을 넘는다}
sign: >-
  partitions > 2 and 2 * longest_log > end and lag > 50
  and rate * seconds(config(processing)) * longest_log / end > 1
tell:
  en: That shows as one partition whose `LOG-END-OFFSET` keeps racing ahead of the rest, while its consumer works and commits.
  ko: 그렇다면 컨슈머가 정상적으로 처리하고 커밋하는데도 한 파티션의 `LOG-END-OFFSET`만 계속 크게 앞서 나갑니다.
why:
  en: >-
    In `--describe`, {partition_of(<big>)} has {round(100 * longest_log / end)}% of all records and nearly all the lag.
    It gets about {round(rate * longest_log / end)} records a second, and its consumer can do
    {1 / seconds(config(processing))}. The other pods keep up.
  ko: >-
    `--describe`를 보면 {partition_of(<big>)} 파티션에 전체 레코드의 {round(100 * longest_log / end)}%와 랙의 대부분이
    몰려 있습니다. 초당 약 {round(rate * longest_log / end)}건이 들어오는데, 컨슈머는
    {1 / seconds(config(processing))}건만 처리합니다. 다른 파드는 밀리지 않습니다.
page:
  en: |-
    “The lag of `<group>` only goes up, and yet the average CPU of its pods looks fine.”
    The lag is {lag}.
  ko: |-
    “`<group>`의 랙이 오르기만 하는데, 파드의 평균 CPU 사용률은 멀쩡합니다.”
    랙은 {lag}건입니다.
paged-after: 3m
numbers:
  big: [acme, globex, initech, hooli, umbrella, wayne]
  weight: 14..22
  restart-at: 40..80s
  load:
    - {partitions: 6, pods: 4, rate: 10, each: 200ms, enough: 3}
    - {partitions: 6, pods: 3, rate: 8, each: 200ms, enough: 2}
    - {partitions: 4, pods: 3, rate: 13, each: 125ms, enough: 2}
    - {partitions: 6, pods: 5, rate: 9, each: 250ms, enough: 3}
    - {partitions: 4, pods: 4, rate: 11, each: 250ms, enough: 4}
settings:
  key:
    start: tenant
    label: {en: Key of a record, ko: 레코드의 키}
    choices:
      tenant: {<big>: <weight>, north: 1, south: 1, east: 1, west: 1, alpha: 1, delta: 1}
      plan: {paid: 9, free: 1}
      user: 4000
      none: none
    labels:
      tenant: {en: The tenant, ko: 테넌트}
      plan: {en: The price plan, ko: 요금제}
      user: {en: The user, ko: 사용자}
      none: {en: No key, ko: 키 없음}
  consumers: {start: <pods>, min: 1, max: 6, label: {en: Pods, ko: 파드 수}}
  partitions: {start: <partitions>, min: <partitions>, max: 8, label: {en: Partitions, ko: 파티션 수}}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: $partitions}]
  producers: [{topic: <topic>, rate: <rate>, keys: $key}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 10}
      app: {processing: <each>, commit: sync}
      consumers: $consumers
  timeline:
    - {at: <restart-at>, do: restart, consumer: c1, after: 3s}
task:
  en: The tenant `<big>` is here to stay. Keep up with as few pods as you can, and keep each user's records in order.
  ko: "`<big>` 테넌트의 트래픽은 줄지 않습니다. 사용자별 레코드 순서를 지키면서, 되도록 적은 파드로 따라잡으세요."
change: [consumers, partitions, key]
until: 3m
needs:
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: lag < 4 * rate, show: lag}
  - {text: {en: A user's records share one partition, ko: 한 사용자의 레코드는 한 파티션에 모임}, if: setting(key) != 'none'}
par: {label: {en: Pods, ko: 파드 수}, measure: running}
hints:
  - en: However many partitions and pods there are, one key goes to one of each.
    ko: 파티션과 파드가 아무리 많아도 키 하나는 파티션 하나, 파드 하나로 갑니다.
  - en: Key by the smallest thing that needs order. Then {rate} records a second, at {config(processing)} each, tell you how many pods it takes.
    ko: 순서가 필요한 가장 작은 단위를 키로 삼으세요. 그러면 초당 {rate}건과 건당 {config(processing)}에서 필요한 파드 수가 나옵니다.
solution: {key: user, consumers: <enough>}
cheats: [{consumers: 6, partitions: 8}, {key: plan}, {key: none}]
then:
  en: The busiest partition now gets {round(100 * longest_log / end)}% of the records. In production, drain the backlog before you change the key, or new records may overtake old ones.
  ko: 이제 가장 바쁜 파티션도 레코드의 {round(100 * longest_log / end)}%만 받습니다. 운영에서는 밀린 레코드를 다 처리한 뒤에 키를 바꾸세요. 그러지 않으면 새 레코드가 이전 것을 앞지를 수 있습니다.
