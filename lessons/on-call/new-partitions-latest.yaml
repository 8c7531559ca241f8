lesson: where-a-group-starts
cause: {en: The group began to read new partitions at their end, ko: 그룹이 새 파티션을 끝에서부터 읽기 시작했다}
sign: >-
  count(action-taken do=add-partitions) > 0 and config(auto.offset.reset) = 'latest' and skipped > 0
  and count(records-expired) = 0 and count(offsets-expired) = 0
tell:
  en: That shows as `Found no committed offset` for added partitions only, and a reset to a position past their first records.
  ko: 그렇다면 추가된 파티션에만 `Found no committed offset`이 찍히고, 첫 레코드들을 지난 포지션으로 리셋됩니다.
why:
  en: >-
    The topic grew to {partitions} partitions, and the producer noticed first. For the new ones, the logs say
    `Found no committed offset` and `Resetting offset`. With `latest`, that passed over all that they held by then.
  ko: >-
    토픽의 파티션이 {partitions}개로 늘었고, 프로듀서가 이를 먼저 알았습니다. 새 파티션에는 `Found no committed offset`과
    `Resetting offset`이 찍혔습니다. `latest` 설정 때문에 그때까지 쌓인 레코드를 모두 건너뛰었습니다.
page:
  en: |-
    “The producer's team swears that it sent everything, but `<group>` never saw {skipped} of the records. Nothing has crashed.”
    The lag is {lag}.
  ko: |-
    “프로듀서 팀은 전부 보냈다는데, `<group>` 서비스는 그중 {skipped}건을 받은 적이 없습니다. 죽은 프로세스도 없습니다.”
    랙은 {lag}건입니다.
paged-after: 270s
numbers:
  size:
    - {partitions: 2, total: 3, pods: 2, offsets: {<topic>-0: <old>, <topic>-1: <old>}}
    - {partitions: 2, total: 6, pods: 2, offsets: {<topic>-0: <old>, <topic>-1: <old>}}
    - {partitions: 3, total: 6, pods: 3, offsets: {<topic>-0: <old>, <topic>-1: <old>, <topic>-2: <old>}}
    - {partitions: 4, total: 6, pods: 2, offsets: {<topic>-0: <old>, <topic>-1: <old>, <topic>-2: <old>, <topic>-3: <old>}}
  old: 30..200
  rate: 2..4
  grows-at: 67..78s
  refresh: [180000, 240000]
settings:
  auto.offset.reset: {start: latest, choices: [earliest, latest, none]}
  metadata.max.age.ms: {start: <refresh>, choices: [30000, 60000, 120000, 180000, 240000]}
  auto.commit.interval.ms: {start: 5000, min: 500, max: 10000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>, records: <old>}]
  producers: [{topic: <topic>, rate: <rate>, metadata-max-age: 3s}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: $auto.offset.reset
        metadata.max.age.ms: $metadata.max.age.ms
        auto.commit.interval.ms: $auto.commit.interval.ms
      committed: <offsets>
      consumers: <pods>
  timeline:
    - {at: <grows-at>, do: add-partitions, topic: <topic>, total: <total>}
task:
  en: The topic will grow again. Miss no record, and have the new partitions read as soon as you can.
  ko: 토픽의 파티션이 또 늘어납니다. 레코드를 놓치지 말고, 새 파티션을 되도록 빨리 읽게 하세요.
change: [metadata.max.age.ms, auto.commit.interval.ms, auto.offset.reset]
until: 270s
needs:
  - {text: {en: No record is skipped, ko: 건너뛴 레코드가 없음}, if: skipped = 0, show: skipped}
  - {text: {en: Every partition is read, ko: 모든 파티션을 읽고 있음}, if: unread_partitions = 0 and pending < 10, show: pending}
par:
  label: {en: Wait for the new partitions, ko: 새 파티션의 대기 시간}
  measure: round(last(partitions-assigned) - first(action-taken do=add-partitions))
hints:
  - en: Noticing sooner makes the gap smaller, but does not close it. Where does a partition without a commit start?
    ko: 더 빨리 알아채면 빈틈이 줄지만 없어지지는 않습니다. 커밋이 없는 파티션은 어디서부터 읽을까요?
solution: {auto.offset.reset: earliest, metadata.max.age.ms: 30000}
cheats: [{metadata.max.age.ms: 30000}, {auto.offset.reset: none}, {auto.commit.interval.ms: 500}]
then:
  en: The new partitions were read from their first record. The old ones have commits, so `earliest` repeated nothing there.
  ko: 새 파티션을 첫 레코드부터 읽었습니다. 기존 파티션에는 커밋이 있으므로 `earliest`로 바꿔도 다시 읽지 않습니다.
