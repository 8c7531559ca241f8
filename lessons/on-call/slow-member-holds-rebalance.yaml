lesson: one-slow-member
cause: {en: A rebalance is waiting for one member to finish its batch, ko: 리밸런싱이 한 멤버의 배치가 끝나기를 기다린다}
sign: >-
  state = 'PreparingRebalance' and last_rebalance > 30s and joined = members - 1 and members = running
  and count(poll-timed-out) = 0 and count(poll-thread-hung) = 0 and count(record-failed) = 0
tell:
  en: That shows as `Preparing to rebalance` with no `Stabilized group` for a long time, while one member still works and the rest wait.
  ko: 그렇다면 `Preparing to rebalance` 뒤로 한참 `Stabilized group`이 없고, 한 멤버만 일하며 나머지는 기다립니다.
why:
  en: >-
    The coordinator wrote `Preparing to rebalance` {last_rebalance} ago, and no `Stabilized group` since. {joined} of the
    {members} members have joined and are waiting. The last one is still in a long batch, and can join only at its next `poll()`.
  ko: >-
    코디네이터가 {last_rebalance} 전에 `Preparing to rebalance`를 남긴 뒤로 `Stabilized group`이 없습니다. 멤버 {members}개 중
    {joined}개는 조인하고 기다리는 중입니다. 남은 하나는 아직 긴 배치를 처리하고 있어서, 다음 `poll()`에서야 조인할 수 있습니다.
page:
  en: |-
    “We gave `<group>` one more pod to help with an import, and now it does less than before. Nothing has crashed.”
    The lag is {lag}.
  ko: |-
    “대량 등록 작업을 도우려고 `<group>`에 파드를 하나 늘렸더니 오히려 처리량이 줄었습니다. 죽은 것은 없습니다.”
    랙은 {lag}건입니다.
paged-after: 110s
numbers:
  size:
    - {partitions: 4, pods: 3, new: c4}
    - {partitions: 6, pods: 3, new: c4}
    - {partitions: 5, pods: 4, new: c5}
    - {partitions: 6, pods: 5, new: c6}
  busy: 0..3
  burst-at: 20..30s
  added-at: 40..55s
  limit: [15s, 20s]
  load:
    - {each: 300ms, backlog: 380}
    - {each: 400ms, backlog: 300}
    - {each: 450ms, backlog: 260}
settings:
  limit: {start: <limit>, choices: [<limit>]}
  max.poll.records: {start: 500, choices: [10, 100, 250, 500]}
  max.poll.interval.ms: {start: 300000, min: 10000, max: 900000}
  session.timeout.ms: {start: 45000, min: 10000, max: 300000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{topic: <topic>, rate: 2}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        max.poll.interval.ms: $max.poll.interval.ms
        session.timeout.ms: $session.timeout.ms
      app: {processing: <each>, commit: sync}
      consumers: <pods>
  timeline:
    - {at: <burst-at>, do: produce, topic: <topic>, partition: <busy>, count: <backlog>}
    - {at: <added-at>, do: add, group: <group>, consumer: <new>}
task:
  en: There will be more imports, and pods will join during them. Keep the others from waiting, and do not throw the busy member out.
  ko: 대량 등록은 또 있고, 그 도중에 파드가 조인하기도 합니다. 바쁜 멤버를 내보내지 않으면서 나머지가 기다리지 않게 하세요.
change: [session.timeout.ms, max.poll.interval.ms, max.poll.records]
until: 4m
needs:
  - text: {en: "Every unread gap is under {setting(limit)}", ko: "읽지 않은 시간이 매번 {setting(limit)} 미만"}
    if: longest_unread < <limit>
    show: longest_unread
  - {text: {en: No member is removed, ko: 제거되는 멤버가 없음}, if: count(member-removed) = 0, show: count(member-removed)}
par: {label: {en: Time in rebalances, ko: 리밸런싱에 쓴 시간}, measure: round(rebalance_time)}
hints:
  - en: The busy member's heartbeats are fine. The coordinator waits for it for up to `max.poll.interval.ms`, and then removes it.
    ko: 바쁜 멤버의 하트비트는 정상입니다. 코디네이터는 `max.poll.interval.ms`까지 기다렸다가 그 멤버를 제거합니다.
  - en: A member can join only between two batches, and a record takes {config(processing)}.
    ko: 멤버는 배치와 배치 사이에만 조인할 수 있고, 레코드 하나에 {config(processing)} 걸립니다.
solution: {max.poll.records: 10}
cheats: [{session.timeout.ms: 10000}, {max.poll.interval.ms: 10000}, {max.poll.interval.ms: 900000}, {max.poll.records: 250}]
then:
  en: A full batch now takes {config(max.poll.records) * config(processing)}, so the last rebalance was over in {last_rebalance}.
  ko: 이제 가득 찬 배치도 {config(max.poll.records) * config(processing)} 안에 끝나서, 마지막 리밸런싱은 {last_rebalance} 만에 끝났습니다.
