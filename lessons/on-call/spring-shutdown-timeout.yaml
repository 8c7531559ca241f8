lesson: spring-ack-modes
cause: {en: A batch outlasts the time that a shutdown is given, ko: 배치가 종료 제한 시간 안에 끝나지 않는다}
sign: config(client) = 'spring' and count(stop-timed-out) > 0 and duplicates > 0
tell:
  en: That shows as `Received SIGTERM` in the logs, then `Shutdown did not finish`, and an exit without a commit.
  ko: 그렇다면 로그에 `Received SIGTERM`과 `Shutdown did not finish`가 차례로 찍히고, 커밋 없이 종료됩니다.
why:
  en: >-
    `<victim>` logged `Shutdown did not finish`. Spring waits {config(shutdown-timeout)} for the batch in hand, and a
    full one takes {config(max.poll.records) * config(processing)}. So the process exited without committing its work.
  ko: >-
    `<victim>` 로그에 `Shutdown did not finish`가 있습니다. Spring은 처리 중인 배치를 {config(shutdown-timeout)} 동안만 기다리는데,
    가득 찬 배치는 {config(max.poll.records) * config(processing)} 걸립니다. 그래서 한 일을 커밋하지 못하고 종료됐습니다.
page:
  en: |-
    “Support has complaints about things that `<group>` did twice. All we did today was some routine work on its hosts.”
    {duplicates} records have been processed again.
  ko: |-
    “`<group>` 서비스가 같은 일을 두 번 했다는 불만이 접수됐습니다. 오늘 한 일은 호스트 정기 작업뿐입니다.”
    다시 처리된 레코드는 {duplicates}건입니다.
paged-after: 4m
numbers:
  pods: 2..4
  target: [{victim: c1, busy: 0}, {victim: c2, busy: 1}]
  load:
    - {each: 400ms, batch: 150, backlog: 170, grace: 30s}
    - {each: 600ms, batch: 100, backlog: 110, grace: 20s}
    - {each: 250ms, batch: 200, backlog: 260, grace: 15s}
    - {each: 800ms, batch: 80, backlog: 90, grace: 30s}
  burst-at: 40..44s
  restart-at: 47..54s
  down: 2..5s
settings:
  immediate-stop:
    start: "false"
    choices: ["false", "true"]
    label: {en: On SIGTERM, ko: SIGTERM을 받으면}
    labels:
      "false": {en: Finish the batch, ko: 배치 끝까지 처리}
      "true": {en: Finish the record, ko: 현재 레코드만 처리}
  shutdown-timeout: {start: <grace>, min: 5s, max: 90s, label: {en: Shutdown timeout, ko: 종료 타임아웃}}
  session.timeout.ms: {start: 10000, min: 10000, max: 120000}
  max.poll.interval.ms: {start: 300000, min: 120000, max: 900000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <pods>, records: 2}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: <batch>
        session.timeout.ms: $session.timeout.ms
        max.poll.interval.ms: $max.poll.interval.ms
      app: {client: spring, processing: <each>, shutdown-timeout: $shutdown-timeout, immediate-stop: $immediate-stop}
      consumers: <pods>
  timeline:
    - {at: <burst-at>, do: produce, topic: <topic>, partition: <busy>, count: <backlog>}
    - {at: <restart-at>, do: restart, consumer: <victim>, after: <down>}
task:
  en: A busy process will be restarted again. Have it stop without repeats, and as quickly as you can.
  ko: 바쁜 프로세스가 또 재시작됩니다. 중복 없이, 되도록 빨리 종료되게 하세요.
change: [session.timeout.ms, max.poll.interval.ms, shutdown-timeout, immediate-stop]
until: 4m
needs:
  - {text: {en: No record is processed twice, ko: 두 번 처리한 레코드가 없음}, if: duplicates = 0, show: duplicates}
  - {text: {en: Every record is processed, ko: 모든 레코드를 처리함}, if: processed = end, show: processed}
par: {label: {en: Time to stop, ko: 종료에 걸린 시간}, measure: first(process-ended) - first(stop-requested)}
hints:
  - en: It was Spring that gave up, not the coordinator. Give it more time, or less to finish.
    ko: 기다리다 포기한 쪽은 코디네이터가 아니라 Spring입니다. 시간을 더 주거나, 끝낼 일을 줄이세요.
solution: {immediate-stop: "true"}
cheats: [{session.timeout.ms: 120000}, {max.poll.interval.ms: 900000}, {shutdown-timeout: 5s}]
then:
  en: The process committed its work before it exited. On Kubernetes, the pod's grace period must also cover the shutdown.
  ko: 프로세스가 한 일을 커밋한 뒤에 종료됐습니다. Kubernetes에서는 파드의 종료 유예 기간도 종료에 걸리는 시간보다 길어야 합니다.
