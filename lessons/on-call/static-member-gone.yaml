lesson: static-membership
cause: {en: A static member is gone but its session has not ended, ko: 정적 멤버가 사라졌는데 세션이 아직 끝나지 않았다}
sign: >-
  static_members > running and unread_partitions > 0 and longest_unread > 1m
  and count(exception-thrown exception=FencedInstanceIdException) = 0
tell:
  en: That shows as an exit with no `LeaveGroup` and no rebalance after it, while `--describe` still names the pod as an owner.
  ko: 그렇다면 프로세스가 종료된 뒤에 `LeaveGroup`도 리밸런싱도 없고, `--describe`에는 그 파드가 여전히 소유자로 나옵니다.
why:
  en: >-
    <gone> exited {now - last(process-ended)} ago, and no `LeaveGroup` or rebalance followed. `--describe` still lists it
    as the owner where the lag grows. It is a static member, so its place is kept for {config(session.timeout.ms)}.
  ko: >-
    <gone> 컨슈머가 {now - last(process-ended)} 전에 종료됐는데 `LeaveGroup`도 리밸런싱도 없었습니다. `--describe`에는
    랙이 늘어나는 파티션의 소유자로 여전히 나옵니다. 정적 멤버라서 자리가 {config(session.timeout.ms)} 동안 유지됩니다.
page:
  en: |-
    “Support has customers who have been waiting for minutes, while others are served at once. `<group>` logs no errors.”
    The lag is {lag}.
  ko: |-
    “어떤 고객은 바로 처리되는데 어떤 고객은 몇 분째 기다린다고 합니다. `<group>`에는 오류 로그가 없습니다.”
    랙은 {lag}건입니다.
paged-after: 4m
numbers:
  size:
    - {partitions: 3, pods: 3, gone: c3}
    - {partitions: 6, pods: 3, gone: c3}
    - {partitions: 4, pods: 4, gone: c4}
    - {partitions: 6, pods: 5, gone: c5}
  patched: [c1, c2]
  rate: 3..7
  patch-at: 15..30s
  gone-at: 85..110s
  session: [240000, 300000, 600000]
  start-up:
    - {boot: 10s, enough: 14000, limit: 30s}
    - {boot: 18s, enough: 22000, limit: 40s}
    - {boot: 27s, enough: 31000, limit: 50s}
    - {boot: 40s, enough: 44000, limit: 1m}
settings:
  limit: {start: <limit>, choices: [<limit>]}
  session.timeout.ms: {start: <session>, min: 6000, max: 600000}
  max.poll.interval.ms: {start: 300000, min: 30000, max: 900000}
  on-close:
    start: default
    choices: [default, leave-group]
    label: {en: When a pod closes, ko: 파드가 종료할 때}
    labels:
      default: {en: Keep its place, ko: 자리 유지}
      leave-group: {en: Leave the group, ko: 그룹에서 탈퇴}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        group.instance.id: "<group>-${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
        max.poll.interval.ms: $max.poll.interval.ms
      app: {processing: 30ms, on-close: $on-close}
      consumers: <pods>
  timeline:
    - {at: <patch-at>, do: restart, consumer: <patched>, after: <boot>}
    - {at: <gone-at>, do: stop, consumer: <gone>}
task:
  en: <gone> was scaled away for good. Hand its partitions over sooner, but let <patched> still restart without a rebalance.
  ko: <gone> 파드는 스케일 다운으로 아예 없어졌습니다. 그 파티션은 더 빨리 넘기되, <patched> 파드는 지금처럼 리밸런싱 없이 재시작하게 하세요.
change: [max.poll.interval.ms, on-close, session.timeout.ms]
until: 4m
needs:
  - text: {en: "Every unread gap is under {setting(limit)}", ko: "읽지 않은 시간이 매번 {setting(limit)} 미만"}
    if: longest_unread < <limit>
    show: longest_unread
  - text: {en: The pod that restarts keeps its place, ko: 재시작하는 파드가 자리를 지킴}
    if: count(member-removed consumer=<patched>) = 0
par: {label: {en: Longest unread gap, ko: 가장 긴 읽지 않은 시간}, measure: round(longest_unread)}
hints:
  - en: The coordinator cannot tell a restart from a goodbye. It waits one session for both.
    ko: 코디네이터는 재시작인지 영영 떠난 것인지 알 수 없습니다. 어느 쪽이든 세션만큼 기다립니다.
  - en: The logs show how long <patched> was away. The session needs only a little more than that.
    ko: 로그를 보면 <patched> 파드가 얼마나 자리를 비웠는지 알 수 있습니다. 세션은 그보다 조금만 길면 됩니다.
solution: {session.timeout.ms: <enough>}
cheats: [{on-close: leave-group}, {max.poll.interval.ms: 30000}, {session.timeout.ms: 6000}]
then:
  en: No partition waited more than {longest_unread}. When you scale down, `Admin.removeMembersFromConsumerGroup` frees the place at once.
  ko: 가장 오래 기다린 파티션도 {longest_unread}에 그쳤습니다. 스케일 다운할 때 `Admin.removeMembersFromConsumerGroup`을 호출하면 자리가 바로 비워집니다.
