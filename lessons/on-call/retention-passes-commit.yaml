lesson: where-a-group-starts
cause: {en: Retention deleted records before the group read them, ko: 그룹이 읽기 전에 레코드의 보존 기간이 끝났다}
sign: count(records-expired) > 0 and skipped > 0 and count(offsets-expired) = 0
tell:
  en: That shows as `Fetch position is out of range` in the logs, after the start of the log has passed the group.
  ko: 그렇다면 로그의 시작이 그룹의 위치를 앞지른 뒤에 `Fetch position is out of range`가 찍힙니다.
why:
  en: >-
    The logs say `Fetch position is out of range`. The group stood still for longer than the topic's `retention.ms`
    of {config(retention.ms)}, so its next records were gone, and it jumped to the end.
  ko: >-
    로그에 `Fetch position is out of range`가 있습니다. 그룹이 토픽의 `retention.ms`({config(retention.ms)})보다 오래
    멈춰 있어서 다음에 읽을 레코드가 삭제됐고, 그룹은 로그 끝으로 건너뛰었습니다.
page:
  en: |-
    “Our database was down for a while, and `<group>` waited for it. All is running again, but {skipped} records are missing.”
    The lag is {lag}.
  ko: |-
    “데이터베이스가 한동안 내려가서 `<group>` 서비스가 기다렸습니다. 지금은 다 복구됐는데 {skipped}건이 비어 있습니다.”
    랙은 {lag}건입니다.
paged-after: 5m
numbers:
  size: [{partitions: 2, pods: 2}, {partitions: 3, pods: 3}, {partitions: 4, pods: 2}]
  rate: 2..4
  down-at: 20..50s
  outage:
    - {down: 112s, enough: 120000, short: 90000}
    - {down: 142s, enough: 150000, short: 120000}
    - {down: 172s, enough: 180000, short: 150000}
    - {down: 202s, enough: 210000, short: 180000}
settings:
  retention.ms: {start: 60000, choices: [60000, 90000, 120000, 150000, 180000, 210000, 240000, 600000]}
  auto.offset.reset: {start: latest, choices: [earliest, latest, none]}
  offsets.retention.minutes: {start: 10080, min: 1440, max: 43200}
scenario:
  seed: <seed>
  cluster:
    config: {log.retention.check.interval.ms: 3000, offsets.retention.minutes: $offsets.retention.minutes}
  topics: [{name: <topic>, partitions: <partitions>, config: {retention.ms: $retention.ms, segment.ms: 4000}}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: $auto.offset.reset}
      app: {commit: sync}
      consumers: <pods>
  timeline:
    - {at: 10s, do: add-producer, name: source, topic: <topic>, rate: <rate>}
    - {at: <down-at>, do: stop-downstream, group: <group>, for: <down>}
task:
  en: The database will be down just as long again. Miss no record, and use as little disk as you can.
  ko: 데이터베이스가 또 그만큼 내려갑니다. 디스크는 되도록 적게 쓰면서 레코드를 하나도 놓치지 마세요.
change: [auto.offset.reset, offsets.retention.minutes, retention.ms]
until: 5m
needs:
  - {text: {en: No record is skipped, ko: 건너뛴 레코드가 없음}, if: skipped = 0, show: skipped}
  - {text: {en: The group has caught up, ko: 그룹이 따라잡음}, if: pending < 10, show: pending}
par: {label: {en: Records on disk, ko: 디스크의 레코드}, measure: end - start}
hints:
  - en: No reset policy can bring back a deleted record.
    ko: 어떤 리셋 정책도 삭제된 레코드를 되살리지 못합니다.
  - en: Drag the timeline back, and see for how long the committed offsets stood still.
    ko: 타임라인을 뒤로 끌어서 커밋된 오프셋이 얼마 동안 멈춰 있었는지 보세요.
solution: {retention.ms: <enough>}
cheats:
  - {auto.offset.reset: earliest}
  - {auto.offset.reset: none}
  - {offsets.retention.minutes: 43200}
  - {retention.ms: <short>}
then:
  en: The records waited for the group. In production, keep them for your longest outage and the catching up, with room to spare.
  ko: 그룹이 읽을 때까지 레코드가 남아 있었습니다. 운영에서는 가장 긴 장애와 따라잡는 시간에 여유를 더해 보존하세요.
