lesson: sent-twice
cause: {en: One record fails every time that it is processed, ko: 레코드 하나가 처리할 때마다 실패한다}
sign: count(record-failed) > 3 and starts > running + 2
tell:
  en: That shows as the same partition and offset in one error after another, each followed by an exit.
  ko: 그렇다면 같은 파티션과 오프셋의 오류가 되풀이되고, 그때마다 프로세스가 종료됩니다.
why:
  en: The logs name the same record {count(record-failed)} times. Each time, the process exits before it can commit past it.
  ko: 로그에 같은 레코드가 {count(record-failed)}번 나옵니다. 그때마다 프로세스는 그 뒤를 커밋하지 못하고 종료됩니다.
page:
  en: |-
    “Some of the work of `<group>` is no longer getting done, though most of it is.”
    The lag is {lag}.
  ko: |-
    “`<group>`의 작업이 대부분은 처리되는데, 일부는 더 이상 처리되지 않습니다.”
    랙은 {lag}건입니다.
paged-after: 4m
numbers:
  size: [{partitions: 3, pods: 3}, {partitions: 4, pods: 2}, {partitions: 6, pods: 3}]
  rate: 6..12
  bad-partition: 0..2
  bad-offset: 25..50
  restart: 2..6s
settings:
  on-error:
    start: crash
    choices: [crash, retry, skip-batch, skip-record]
    label: {en: When a record throws, ko: 레코드에서 예외가 나면}
    labels:
      crash: {en: Exit, ko: 종료}
      retry: {en: Try it again, ko: 다시 시도}
      skip-batch: {en: Skip the rest of the batch, ko: 배치의 나머지 건너뛰기}
      skip-record: {en: Skip that record, ko: 그 레코드만 건너뛰기}
  consumers: {start: <pods>, min: 1, max: 6, label: {en: Pods, ko: 파드 수}}
  max.poll.records: {start: 500, min: 1, max: 500}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: earliest, session.timeout.ms: 10000, max.poll.records: $max.poll.records}
      app: {commit: sync, on-error: $on-error, restart-after: <restart>}
      consumers: $consumers
  timeline:
    - {at: 0s, do: poison, topic: <topic>, partition: <bad-partition>, offset: <bad-offset>}
task:
  en: That record can never be processed. Keep everything else flowing, and lose as little as you can.
  ko: 그 레코드는 끝내 처리할 수 없습니다. 손실은 되도록 줄이면서 나머지가 계속 흐르게 하세요.
change: [consumers, max.poll.records, on-error]
until: 4m
needs:
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: lag < rate, show: lag}
  - {text: {en: No process has to start again, ko: 다시 시작하는 프로세스가 없음}, if: starts = running}
par: {label: {en: Records left out, ko: 빠진 레코드}, measure: lost + skipped}
hints:
  - en: Whoever gets that partition meets the same record.
    ko: 그 파티션을 누가 맡든 같은 레코드를 만납니다.
solution: {on-error: skip-record}
cheats: [{consumers: 6}, {on-error: retry}, {max.poll.records: 1}]
then:
  en: The group has moved past the record. In production, write such a record to a dead-letter topic before you skip it.
  ko: 그룹이 그 레코드를 지나갔습니다. 운영에서는 건너뛰기 전에 그런 레코드를 데드 레터 토픽에 남기세요.
