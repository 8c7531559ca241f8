lesson: cooperative
cause: {en: Each restart of a deploy makes every member stop reading, ko: 배포 중 재시작 때마다 모든 멤버가 읽기를 멈춘다}
sign: >-
  count(action-taken do=rolling-restart) > 0 and protocol = 'classic' and assignor != 'cooperative-sticky'
  and rebalances > running + 1 and revoked > partitions * running and size(errors) = 0
  and count(process-ended status=killed|failed) = 0 and count(stop-timed-out) = 0
  and count(group-state-changed to=Empty) = 0 and lost = 0
tell:
  en: That shows as clean restarts in turn, with every member revoking all its partitions at each leave and each join.
  ko: 그렇다면 파드가 차례로 정상 재시작하고, 탈퇴와 조인 때마다 모든 멤버가 파티션을 전부 반납합니다.
why:
  en: >-
    The pods restart cleanly, one at a time. But at each leave and each join, all the others log
    `Revoke previously assigned partitions` for everything they hold. These rebalances are eager, and they took
    partitions away {revoked} times.
  ko: >-
    파드는 하나씩 정상적으로 재시작합니다. 그런데 탈퇴와 조인 때마다 나머지 모두가 가진 파티션 전부에 대해
    `Revoke previously assigned partitions`를 남깁니다. Eager 리밸런싱이며, 파티션 반납이 {revoked}번 있었습니다.
page:
  en: |-
    “The latency graph of `<group>` has looked like a saw for the last few minutes, and on every partition. It did on Tuesday too.”
    Added up, the partitions have gone unread for {unread}.
  ko: |-
    “지난 몇 분간 `<group>`의 지연 그래프가 모든 파티션에서 톱니 모양입니다. 화요일에도 그랬습니다.”
    파티션을 읽지 않은 시간을 모두 더하면 {unread}입니다.
paged-after: 270s
numbers:
  load: [{rate: 1, each: 2200ms}, {rate: 1, each: 2500ms}, {rate: 0.8, each: 3s}, {rate: 0.6, each: 4s}]
  eager: [range, roundrobin]
  deploy-at: 15..30s
  pace: 32..38s
  boot: 14..18s
settings:
  most: {start: 18, choices: [18]}
  partition.assignment.strategy:
    start: <eager>
    choices: [range, roundrobin, sticky, cooperative-sticky]
  pace: {start: <pace>, min: 25s, max: 40s, label: {en: Time between restarts, ko: 재시작 간격}}
  session.timeout.ms: {start: 45000, min: 10000, max: 300000}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: 6}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: 3
        partition.assignment.strategy: $partition.assignment.strategy
        session.timeout.ms: $session.timeout.ms
      app: {processing: <each>, commit: sync, commit-on-revoke: true}
      consumers: 6
  timeline:
    - {at: <deploy-at>, do: rolling-restart, group: <group>, every: $pace, after: <boot>}
task:
  en: The same deploy runs again tomorrow. Let the pods that stay up go on reading.
  ko: 내일 같은 배포를 또 합니다. 떠 있는 파드는 계속 읽게 하세요.
change: [pace, session.timeout.ms, partition.assignment.strategy]
until: 270s
needs:
  - {text: {en: Every pod is restarted, ko: 모든 파드가 재시작됨}, if: starts = 12 and running = 6}
  - text: {en: "Partitions are given up at most {setting(most)} times", ko: "파티션 반납이 {setting(most)}번 이하"}
    if: revoked <= 18
    show: revoked
  - text: {en: The unread time falls by a quarter or more, ko: 읽지 않은 시간이 사분의 일 이상 줄어듦}
    if: unread <= before(unread) * 0.75
    show: unread
par: {label: {en: Unread time, ko: 읽지 않은 시간}, measure: round(unread)}
hints:
  - en: A slower deploy has just as many rebalances. What does a member give up in each?
    ko: 천천히 배포해도 리밸런싱 횟수는 같습니다. 리밸런싱 때마다 멤버는 무엇을 반납할까요?
  - en: The sticky assignor hands the same partitions back, but it still takes them all away first.
    ko: sticky 할당자는 같은 파티션을 돌려주지만, 먼저 전부 반납하게 하는 것은 같습니다.
solution: {partition.assignment.strategy: cooperative-sticky}
cheats: [{partition.assignment.strategy: sticky}, {pace: 40s}, {session.timeout.ms: 300000}]
then:
  en: Only partitions that moved were given up, {revoked} times in all. A running group gets there in two deploys, the first of which lists both assignors.
  ko: 옮겨 가는 파티션만 모두 {revoked}번 반납했습니다. 운영 중인 그룹은 두 번의 배포로 전환하며, 첫 배포에서는 두 할당자를 함께 적습니다.
