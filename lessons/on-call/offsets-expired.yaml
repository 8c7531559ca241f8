lesson: where-a-group-starts
cause: {en: The group was empty until its offsets expired, ko: 그룹이 비어 있는 동안 오프셋이 만료됐다}
sign: count(offsets-expired) > 0 and skipped + duplicates > 0
tell:
  en: That shows as `Expiring offsets` in the broker's log, and `Found no committed offset` when the consumers return.
  ko: 그렇다면 브로커 로그에 `Expiring offsets`가 찍히고, 컨슈머가 돌아올 때 `Found no committed offset`이 찍힙니다.
why:
  en: >-
    The broker logged `Expiring offsets` once the group had been empty for {config(offsets.retention.minutes)}.
    The consumers then logged `Found no committed offset`, and started at the end. The records are still in the topic.
  ko: >-
    그룹이 {config(offsets.retention.minutes)} 동안 비어 있자 브로커 로그에 `Expiring offsets`가 찍혔습니다.
    돌아온 컨슈머는 `Found no committed offset`을 남기고 로그 끝에서 시작했습니다. 레코드는 토픽에 그대로 있습니다.
page:
  en: |-
    “We switched `<group>` back on after the maintenance. It caught up at once, but the report is {skipped} records short.”
    The lag is {lag}.
  ko: |-
    “점검이 끝나고 `<group>` 서비스를 다시 켰습니다. 금방 따라잡았는데, 보고서에는 {skipped}건이 모자랍니다.”
    랙은 {lag}건입니다.
paged-after: <ends>
numbers:
  size:
    - {partitions: 2, offsets: {<topic>-0: <old>, <topic>-1: <old>}}
    - {partitions: 3, offsets: {<topic>-0: <old>, <topic>-1: <old>, <topic>-2: <old>}}
    - {partitions: 4, offsets: {<topic>-0: <old>, <topic>-1: <old>, <topic>-2: <old>, <topic>-3: <old>}}
  old: 40..160
  rate: [0.5, 1, 1.5]
  stop-at: 20..35s
  outage:
    - {kept: 1, back-at: 180s, ends: 220s, enough: 3, short: 2}
    - {kept: 2, back-at: 240s, ends: 280s, enough: 4, short: 3}
    - {kept: 2, back-at: 300s, ends: 340s, enough: 5, short: 4}
    - {kept: 3, back-at: 360s, ends: 400s, enough: 6, short: 5}
settings:
  offsets.retention.minutes: {start: <kept>, min: 1, max: 15}
  auto.offset.reset: {start: latest, choices: [earliest, latest, none]}
  retention.ms: {start: 3600000, choices: [3600000, 86400000, 604800000]}
scenario:
  seed: <seed>
  cluster:
    config: {offsets.retention.minutes: $offsets.retention.minutes, offsets.retention.check.interval.ms: 5000}
  topics: [{name: <topic>, partitions: <partitions>, records: <old>, config: {retention.ms: $retention.ms}}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: $auto.offset.reset}
      app: {commit: sync}
      committed: <offsets>
      consumers: 2
  timeline:
    - {at: <stop-at>, do: stop, consumer: c1}
    - {at: <stop-at>, do: stop, consumer: c2}
    - {at: <back-at>, do: start, consumer: c1}
    - {at: <back-at>, do: start, consumer: c2}
task:
  en: The next maintenance will take just as long. Have the group go on where it stopped, and keep offsets no longer than you must.
  ko: 다음 점검도 그만큼 걸립니다. 그룹이 멈춘 곳에서 이어 읽게 하되, 오프셋은 필요한 만큼만 보존하세요.
change: [auto.offset.reset, retention.ms, offsets.retention.minutes]
until: <ends>
needs:
  - {text: {en: No record is skipped, ko: 건너뛴 레코드가 없음}, if: skipped = 0, show: skipped}
  - {text: {en: No record is processed twice, ko: 두 번 처리한 레코드가 없음}, if: duplicates = 0, show: duplicates}
  - {text: {en: The group has caught up, ko: 그룹이 따라잡음}, if: running = 2 and pending < 5, show: pending}
par: {label: {en: Time that offsets are kept, ko: 오프셋 보존 기간}, measure: config(offsets.retention.minutes)}
hints:
  - en: Records and committed offsets each have a retention of their own.
    ko: 레코드와 커밋된 오프셋은 보존 기간이 따로 있습니다.
  - en: The clock starts at `is now empty` in the logs. How long after that did the consumers return?
    ko: 기간은 로그에 `is now empty`가 찍힌 때부터 셉니다. 컨슈머는 그로부터 얼마 뒤에 돌아왔을까요?
solution: {offsets.retention.minutes: <enough>}
cheats:
  - {auto.offset.reset: earliest}
  - {auto.offset.reset: none}
  - {retention.ms: 604800000}
  - {offsets.retention.minutes: <short>}
then:
  en: The offsets outlasted the maintenance. Kafka keeps them for a week by default, so in production this takes a long pause.
  ko: 점검이 끝날 때까지 오프셋이 남아 있었습니다. Kafka의 기본 보존 기간은 일주일이므로, 운영에서는 오래 멈춘 그룹에 생기는 일입니다.
