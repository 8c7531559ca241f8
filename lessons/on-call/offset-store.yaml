lesson: offset-store
cause: {en: librdkafka stores an offset before the work is done, ko: librdkafka가 처리를 마치기 전에 오프셋을 저장한다}
sign: >-
  config(client) = 'librdkafka' and config(enable.auto.offset.store) = 'true' and config(workers) = 0
  and lost > 0 and count(record-failed) = 0
tell:
  en: That shows in a librdkafka consumer, as one missing record after a crash. It is the one that was being processed.
  ko: 그렇다면 librdkafka 컨슈머가 비정상 종료된 뒤에, 처리 중이던 레코드 하나만 빠집니다.
why:
  en: >-
    The settings show librdkafka with `enable.auto.offset.store` on, so a timer commits a record that is still being
    processed. When `<victim>` was killed, the committed offset was already past its record.
  ko: >-
    설정을 보면 librdkafka이고 `enable.auto.offset.store`가 켜져 있어서, 처리 중인 레코드도 타이머가 커밋합니다.
    `<victim>` 프로세스가 강제 종료될 때, 커밋된 오프셋은 이미 그 레코드를 지나 있었습니다.
page:
  en: |-
    “A customer is still waiting for a job that `<group>` should have done long ago. The jobs before and after it are done.”
    The lag is {lag}, and {processed} of {end} records have been processed.
  ko: |-
    “`<group>` 서비스가 진작 끝냈어야 할 작업을 고객이 아직 기다립니다. 그 앞뒤의 작업은 모두 끝났습니다.”
    랙은 {lag}건이고, {end}건 중 {processed}건이 처리됐습니다.
paged-after: 5m
numbers:
  size: [{pods: 2, jobs: 12}, {pods: 2, jobs: 16}, {pods: 3, jobs: 18}, {pods: 3, jobs: 21}, {pods: 4, jobs: 24}]
  work:
    - {each: 9s, kill-at: 45s}
    - {each: 10s, kill-at: 58s}
    - {each: 12s, kill-at: 42s}
    - {each: 14s, kill-at: 59s}
  victim: [c1, c2]
  back-at: 200..220s
settings:
  enable.auto.offset.store:
    start: "true"
    choices: ["true", "false"]
    help:
      en: When this is off, the application stores each offset after its work.
      ko: 끄면 애플리케이션이 처리를 마친 뒤에 오프셋을 저장합니다.
  auto.commit.interval.ms: {start: 5000, min: 500, max: 5000}
  session.timeout.ms: {start: 30000, choices: [10000, 30000, 45000]}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <pods>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        enable.auto.offset.store: $enable.auto.offset.store
        auto.commit.interval.ms: $auto.commit.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {client: librdkafka, processing: <each>}
      consumers: <pods>
  timeline:
    - {at: 20s, do: produce, topic: <topic>, count: <jobs>}
    - {at: <kill-at>, do: kill, consumer: <victim>}
    - {at: <back-at>, do: start, consumer: <victim>}
task:
  en: A process will be killed in the middle of a job again. Get every job done, and hand its partition over as soon as you can.
  ko: 작업 도중에 프로세스가 또 강제 종료됩니다. 모든 작업을 끝내고, 그 파티션은 되도록 빨리 넘겨받게 하세요.
change: [auto.commit.interval.ms, session.timeout.ms, enable.auto.offset.store]
until: 5m
needs:
  - {text: {en: No record is lost, ko: 유실된 레코드가 없음}, if: lost = 0, show: lost}
  - {text: {en: No record is left waiting, ko: 대기 중인 레코드가 없음}, if: pending = 0, show: pending}
par: {label: {en: Longest unread time, ko: 가장 길게 읽지 않은 시간}, measure: round(longest_unread)}
hints:
  - en: The timer commits whatever is stored. When should an offset be stored?
    ko: 타이머는 저장된 오프셋을 그대로 커밋합니다. 오프셋은 언제 저장해야 할까요?
solution: {enable.auto.offset.store: "false", session.timeout.ms: 10000}
cheats: [{auto.commit.interval.ms: 500}, {session.timeout.ms: 10000}]
then:
  en: The unfinished record was not committed, so the next owner began with it. A crash can now repeat a record, but not lose it.
  ko: 끝나지 않은 레코드는 커밋되지 않아서 다음 소유자가 그 레코드부터 처리했습니다. 이제 비정상 종료로 중복은 생겨도 유실은 없습니다.
