lesson: leaving-and-dying
cause: {en: A process stands still for longer than its session lasts, ko: 프로세스가 세션 타임아웃보다 오래 멈춰 선다}
sign: >-
  count(action-taken do=freeze) > 0 and count(member-removed reason=session-expired) > 0
  and count(partitions-revoked lost=true) > 0 and count(poll-timed-out) = 0
tell:
  en: That shows as a member that `has failed`, and then reports lost partitions and joins again without having restarted.
  ko: 그렇다면 `has failed`로 제거된 멤버가 재시작도 없이 파티션 상실을 알리고 다시 조인합니다.
why:
  en: >-
    The coordinator wrote `has failed` about <pod> {count(member-removed reason=session-expired)} times, yet the process
    never exited. Each time it fell silent for {setting(pause)}, as in a long garbage collection, and then logged
    `Lost previously assigned partitions`. Its session lasts only {config(session.timeout.ms)}.
  ko: >-
    코디네이터가 <pod> 컨슈머에 대해 `has failed`를 {count(member-removed reason=session-expired)}번 남겼지만, 프로세스는
    종료된 적이 없습니다. 매번 긴 가비지 컬렉션 때처럼 {setting(pause)} 동안 조용하다가 `Lost previously assigned partitions`를
    남겼습니다. 세션 타임아웃은 {config(session.timeout.ms)}에 불과합니다.
page:
  en: |-
    “`<group>` keeps rebalancing, and nobody is deploying. Every pod shows as up.”
    There have been {rebalances} rebalances in {now}.
  ko: |-
    “배포하는 사람도 없는데 `<group>` 그룹이 자꾸 리밸런싱합니다. 파드는 모두 정상으로 나옵니다.”
    {now} 동안 리밸런싱이 {rebalances}번 있었습니다.
paged-after: 210s
numbers:
  size: [{partitions: 3, pods: 3}, {partitions: 6, pods: 3}, {partitions: 4, pods: 4}, {partitions: 6, pods: 4}]
  roles: [{pod: c1, dies: c2}, {pod: c2, dies: c3}, {pod: c3, dies: c1}]
  rate: 3..6
  first: 20..40s
  second: 80..100s
  third: 140..160s
  stall:
    - {session: 6000, pause: 11s, enough: 13000, limit: 25s}
    - {session: 8000, pause: 15s, enough: 17000, limit: 30s}
    - {session: 10000, pause: 19s, enough: 21000, limit: 35s}
    - {session: 12000, pause: 26s, enough: 28000, limit: 40s}
settings:
  pause: {start: <pause>, choices: [<pause>]}
  limit: {start: <limit>, choices: [<limit>]}
  session.timeout.ms: {start: <session>, min: 6000, max: 120000}
  heartbeat.interval.ms: {start: 2000, min: 1000, max: 5000}
  max.poll.interval.ms: {start: 300000, min: 60000, max: 900000}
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
        session.timeout.ms: $session.timeout.ms
        heartbeat.interval.ms: $heartbeat.interval.ms
        max.poll.interval.ms: $max.poll.interval.ms
      app: {processing: 30ms}
      consumers: <pods>
  timeline:
    - {at: <first>, do: freeze, consumer: <pod>, for: <pause>}
    - {at: <second>, do: freeze, consumer: <pod>, for: <pause>}
    - {at: <third>, do: freeze, consumer: <pod>, for: <pause>}
    - {at: 220s, do: kill, consumer: <dies>}
task:
  en: The pauses will go on until the heap is tuned. Keep <pod> in the group. Later <dies> really dies, so notice that as soon as you can.
  ko: 힙을 튜닝할 때까지 멈춤은 계속됩니다. <pod> 컨슈머가 그룹에 남게 하세요. 나중에 <dies> 컨슈머가 정말로 죽으니, 이는 되도록 빨리 알아채야 합니다.
change: [heartbeat.interval.ms, max.poll.interval.ms, session.timeout.ms]
until: 280s
needs:
  - text: {en: No living member is removed, ko: 살아 있는 멤버가 제거되지 않음}
    if: count(member-removed consumer=<pod>) = 0
    show: count(member-removed consumer=<pod>)
  - text: {en: "Every unread gap is under {setting(limit)}", ko: "읽지 않은 시간이 매번 {setting(limit)} 미만"}
    if: longest_unread < <limit>
    show: longest_unread
par: {label: {en: Longest unread gap, ko: 가장 긴 읽지 않은 시간}, measure: round(longest_unread)}
hints:
  - en: A pause stops the heartbeat thread too, however often it is meant to run.
    ko: 프로세스가 멈추면 하트비트 스레드도 멈춥니다. 간격을 줄여도 마찬가지입니다.
  - en: The session has to cover a pause of {setting(pause)} and one heartbeat interval. Anything more only delays the news of a crash.
    ko: 세션은 {setting(pause)}의 멈춤에 하트비트 간격 하나를 더한 만큼 버텨야 합니다. 그보다 길면 장애 감지만 늦어집니다.
solution: {session.timeout.ms: <enough>, heartbeat.interval.ms: 1000}
cheats: [{heartbeat.interval.ms: 1000}, {max.poll.interval.ms: 900000}, {session.timeout.ms: 120000}]
then:
  en: The session now outlasts the pauses. The price is that the dead pod's partitions waited {longest_unread}, so shorten the pauses too.
  ko: 이제 세션이 멈춤을 견딥니다. 그 대신 죽은 파드의 파티션이 {longest_unread} 동안 기다렸으니, 멈춤 자체도 줄이세요.
