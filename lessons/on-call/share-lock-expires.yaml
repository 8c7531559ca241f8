lesson: share-groups
cause: {en: Record locks run out before the work is done, ko: 처리가 끝나기 전에 레코드의 잠금이 만료된다}
sign: >-
  count(records-released reason=lock-expired) > 0 and count(acknowledgement-failed error=INVALID_RECORD_STATE) > 0
  and duplicates > 0 and count(poll-thread-hung) = 0
tell:
  en: That shows in a share group, as records that are delivered again and acknowledgements that fail with `INVALID_RECORD_STATE`.
  ko: 그렇다면 공유 그룹에서 레코드가 다시 전달되고, 확인 응답이 `INVALID_RECORD_STATE`로 실패합니다.
why:
  en: >-
    Acknowledgements fail with `INVALID_RECORD_STATE` in the logs. A full batch takes
    {config(max.poll.records) * config(processing)}, but its locks last {setting(share.record.lock.duration.ms) * 1ms}.
    The broker then delivers the records again.
  ko: >-
    로그를 보면 확인 응답이 `INVALID_RECORD_STATE`로 실패합니다. 가득 찬 배치는
    {config(max.poll.records) * config(processing)} 걸리는데, 잠금은 {setting(share.record.lock.duration.ms) * 1ms} 동안만
    유지됩니다. 그 뒤에는 브로커가 레코드를 다시 전달합니다.
page:
  en: |-
    “Our supplier bills us for each call, and says that `<group>` sends the same ones over and over. No process has restarted.”
    Records have been processed again {duplicates} times.
  ko: |-
    “호출 건당 과금하는 협력사에서 `<group>` 서비스가 같은 호출을 되풀이한다고 합니다. 재시작된 프로세스는 없습니다.”
    중복 처리는 {duplicates}건입니다.
paged-after: 4m
numbers:
  pods: 2..4
  burst-at: 15..35s
  lock: [20000, 30000]
  load:
    - {each: 1300ms, batch: 60, backlog: 180, fits: 45}
    - {each: 1900ms, batch: 40, backlog: 120, fits: 30}
    - {each: 2800ms, batch: 25, backlog: 80, fits: 20}
    - {each: 3700ms, batch: 20, backlog: 64, fits: 16}
settings:
  max.poll.records: {start: <batch>, min: 1, max: 100}
  share.record.lock.duration.ms: {start: <lock>, min: 15000, max: 60000}
  share.delivery.count.limit: {start: 5, min: 2, max: 10}
  max.poll.interval.ms: {start: 300000, min: 120000, max: 900000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: 1}]
  groups:
    - id: <group>
      type: share
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        share.auto.offset.reset: earliest
        share.acquire.mode: record_limit
        max.poll.records: $max.poll.records
        max.poll.interval.ms: $max.poll.interval.ms
        share.record.lock.duration.ms: $share.record.lock.duration.ms
        share.delivery.count.limit: $share.delivery.count.limit
      app: {processing: <each>, commit: sync}
      consumers: <pods>
  timeline:
    - {at: <burst-at>, do: produce, topic: <topic>, count: <backlog>}
task:
  en: The same burst will come again. Process each record once, in as few batches as you can.
  ko: 같은 폭주가 또 옵니다. 되도록 적은 배치로, 레코드를 한 번씩만 처리하세요.
change: [share.delivery.count.limit, max.poll.interval.ms, share.record.lock.duration.ms, max.poll.records]
until: 4m
needs:
  - {text: {en: No record is processed twice, ko: 두 번 처리한 레코드가 없음}, if: duplicates = 0, show: duplicates}
  - {text: {en: Every record is processed, ko: 모든 레코드를 처리함}, if: processed = end, show: processed}
# Fetches are routine, so they cannot be counted. This is the division, rounded up.
par: {label: {en: Batches needed, ko: 필요한 배치 수}, measure: round(end / config(max.poll.records) + 0.499)}
hints:
  - en: All the locks of a batch begin when it is fetched. A record takes {config(processing)}, so how many fit into the longest lock?
    ko: 배치의 잠금은 모두 페치할 때 시작됩니다. 레코드 하나에 {config(processing)} 걸린다면, 가장 긴 잠금 안에 몇 건을 처리할 수 있을까요?
solution: {share.record.lock.duration.ms: 60000, max.poll.records: <fits>}
cheats: [{share.record.lock.duration.ms: 60000}, {share.delivery.count.limit: 2}, {max.poll.interval.ms: 900000}]
then:
  en: A full batch now takes {config(max.poll.records) * config(processing)}, and ends within its locks. In production, leave room for a slow day, or renew the locks.
  ko: 이제 가득 찬 배치도 {config(max.poll.records) * config(processing)} 만에, 잠금이 만료되기 전에 끝납니다. 운영에서는 느린 날을 위한 여유를 두거나 잠금을 갱신하세요.
