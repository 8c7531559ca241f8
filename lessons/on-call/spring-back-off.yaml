lesson: spring-error-handler
cause: {en: The wait before a retry outlasts the poll interval, ko: 재시도 전의 대기가 poll 간격 제한보다 길다}
sign: >-
  config(client) = 'spring' and count(record-failed) > 0 and count(poll-timed-out) > 0
  and config(back-off) > config(max.poll.interval.ms) and config(back-off-pauses) = 'false'
tell:
  en: That shows as `Failed to process` with an attempt's number, then silence, and then `consumer poll timeout has expired`.
  ko: 그렇다면 시도 횟수와 함께 `Failed to process`가 찍히고, 한동안 조용하다가 `consumer poll timeout has expired`가 찍힙니다.
why:
  en: >-
    Each `consumer poll timeout has expired` follows a `Failed to process`, for a different record each time. Spring's
    error handler sleeps {config(back-off)} on the poll thread, and only {config(max.poll.interval.ms)} is allowed.
  ko: >-
    `consumer poll timeout has expired` 앞에는 늘 `Failed to process`가 있고, 레코드는 매번 다릅니다. Spring의 에러 핸들러가
    poll 스레드를 {config(back-off)} 동안 재우는데, 한도는 {config(max.poll.interval.ms)}입니다.
page:
  en: |-
    “Members of `<group>` keep dropping out and coming back, and nobody has restarted anything.”
    The group has been through {rebalances} rebalances.
  ko: |-
    “`<group>`의 멤버가 자꾸 빠졌다가 돌아옵니다. 재시작한 사람은 없습니다.”
    지금까지 리밸런싱은 {rebalances}번 일어났습니다.
paged-after: 270s
numbers:
  size: [{partitions: 3, pods: 3}, {partitions: 4, pods: 2}, {partitions: 6, pods: 3}]
  rate: 2..3
  times:
    - {wait: 40s, interval: 30000}
    - {wait: 45s, interval: 20000}
    - {wait: 60s, interval: 45000}
    - {wait: 60s, interval: 30000}
  tries: 2..5
  turns: [{one: c1, other: c2}, {one: c2, other: c1}, {one: c2, other: c2}]
  first-at: 20..50s
  second-at: 135..170s
settings:
  back-off-pauses:
    start: "false"
    choices: ["false", "true"]
    label: {en: During the back-off, ko: 백오프 동안}
    labels:
      "false": {en: Sleep, ko: 스레드 재우기}
      "true": {en: Pause and keep polling, ko: 일시정지하고 poll 계속}
  max.poll.interval.ms: {start: <interval>, min: <interval>, max: 300000}
  max.poll.records: {start: 500, min: 1, max: 500}
  session.timeout.ms: {start: 45000, min: 10000, max: 300000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.interval.ms: $max.poll.interval.ms
        max.poll.records: $max.poll.records
        session.timeout.ms: $session.timeout.ms
      app: {client: spring, retries: <tries>, back-off: <wait>, back-off-pauses: $back-off-pauses}
      consumers: <pods>
  timeline:
    - {at: <first-at>, do: throw, consumer: <one>}
    - {at: <second-at>, do: throw, consumer: <other>}
task:
  en: >-
    Calls will fail now and then, and the service behind them demands that wait. Keep every member in the group, and
    still notice a stuck one as soon as you can.
  ko: >-
    호출은 앞으로도 가끔 실패하고, 상대 서비스는 그만큼 기다렸다가 재시도하라고 요구합니다. 멤버가 그룹에서 빠지지 않게 하되,
    정말 멈춘 멤버는 되도록 빨리 알아채게 하세요.
change: [max.poll.records, session.timeout.ms, max.poll.interval.ms, back-off-pauses]
until: 270s
needs:
  - {text: {en: No member drops out, ko: 빠지는 멤버가 없음}, if: count(member-removed) = 0, show: count(member-removed)}
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: pending < 10, show: pending}
par: {label: {en: Time to notice a stuck member, ko: 멈춘 멤버 감지 시간}, measure: config(max.poll.interval.ms)}
hints:
  - en: A smaller batch does not shorten the sleep. Can the thread go on calling `poll()` while it waits?
    ko: 배치를 줄여도 잠자는 시간은 그대로입니다. 기다리는 동안에도 `poll()`을 계속 호출할 수 있을까요?
solution: {back-off-pauses: "true"}
cheats: [{max.poll.records: 1}, {session.timeout.ms: 300000}]
then:
  en: No member left during a back-off. With a `ContainerPausingBackOffHandler`, the poll interval can stay short.
  ko: 백오프 중에 빠진 멤버가 없습니다. `ContainerPausingBackOffHandler`를 쓰면 poll 간격 제한을 늘리지 않아도 됩니다.
