lesson: alive-but-stuck
cause: {en: A batch takes longer than the poll interval allows, ko: 배치 하나가 poll 간격 제한보다 오래 걸린다}
sign: count(poll-timed-out) > 0 and count(record-failed) = 0 and count(poll-thread-hung) = 0
tell:
  en: That shows as `consumer poll timeout has expired` in the logs, while the consumer is at work on a healthy batch.
  ko: 그렇다면 컨슈머가 정상적인 배치를 처리하는 도중에 로그에 `consumer poll timeout has expired`가 찍힙니다.
why:
  en: >-
    The logs say `consumer poll timeout has expired`. A full batch takes
    {config(max.poll.records) * config(processing)}, and only {config(max.poll.interval.ms)} is allowed.
  ko: >-
    로그에 `consumer poll timeout has expired`가 있습니다. 가득 찬 배치는
    {config(max.poll.records) * config(processing)} 걸리는데, 한도는 {config(max.poll.interval.ms)}입니다.
page:
  en: |-
    “The lag of `<group>` has stopped going down, and customers say that they get the same thing twice.”
    The lag is {lag}, and {duplicates} records have been processed again.
  ko: |-
    “`<group>`의 랙이 더는 줄지 않고, 같은 것을 두 번 받았다는 고객 문의가 들어옵니다.”
    랙은 {lag}건이고, 다시 처리된 레코드는 {duplicates}건입니다.
paged-after: 5m
numbers:
  pods: 2..4
  burst-at: 20..50s
  load:
    - {each: 300ms, interval: 60000, batch: 500, backlog: 300, fits: 190}
    - {each: 450ms, interval: 60000, batch: 200, backlog: 240, fits: 130}
    - {each: 400ms, interval: 45000, batch: 300, backlog: 260, fits: 110}
    - {each: 700ms, interval: 90000, batch: 250, backlog: 200, fits: 125}
settings:
  max.poll.records: {start: <batch>, min: 1, max: 500}
  session.timeout.ms: {start: 45000, min: 10000, max: 300000}
  heartbeat.interval.ms: {start: 3000, min: 500, max: 9000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <pods>, records: 3}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        max.poll.interval.ms: <interval>
        session.timeout.ms: $session.timeout.ms
        heartbeat.interval.ms: $heartbeat.interval.ms
      app: {processing: <each>, commit: sync}
      consumers: <pods>
  timeline:
    - {at: <burst-at>, do: produce, topic: <topic>, partition: 1, count: <backlog>}
task:
  en: The same burst will come again. Get through it without repeats, and with as few commits as you can.
  ko: 같은 폭주가 또 옵니다. 중복 없이, 커밋은 되도록 적게 하면서 처리하세요.
change: [session.timeout.ms, heartbeat.interval.ms, max.poll.records]
until: 5m
needs:
  - {text: {en: No lag is left, ko: 남은 랙이 없음}, if: lag = 0, show: lag}
  - {text: {en: No record is processed twice, ko: 두 번 처리한 레코드가 없음}, if: duplicates = 0, show: duplicates}
par: {label: {en: Commits, ko: 커밋 수}, measure: commits}
hints:
  - en: Heartbeats are not the trouble. They have a thread of their own.
    ko: 하트비트는 문제가 아닙니다. 별도 스레드가 보냅니다.
  - en: A record takes {config(processing)}. How many of them fit into {config(max.poll.interval.ms)}?
    ko: 레코드 하나에 {config(processing)} 걸립니다. {config(max.poll.interval.ms)} 안에 몇 건을 처리할 수 있을까요?
solution: {max.poll.records: <fits>}
cheats: [{session.timeout.ms: 300000}, {heartbeat.interval.ms: 500}]
then:
  en: A full batch now takes {config(max.poll.records) * config(processing)}. In production, leave room for a slow day.
  ko: 이제 가득 찬 배치도 {config(max.poll.records) * config(processing)} 안에 끝납니다. 운영에서는 느린 날을 위한 여유도 두세요.
