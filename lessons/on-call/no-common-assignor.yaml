lesson: assignors
cause: {en: New pods have no assignor in common with the group, ko: 새 파드에 그룹과 공통인 할당자가 없다}
sign: count(exception-thrown exception=InconsistentGroupProtocolException) > 0
tell:
  en: That shows as an `InconsistentGroupProtocolException` each time that a new pod tries to join, while the old ones go on.
  ko: 그렇다면 기존 파드는 계속 일하고, 새 파드는 조인하려 할 때마다 `InconsistentGroupProtocolException`을 냅니다.
why:
  en: >-
    The new pods die of an `InconsistentGroupProtocolException` before they ever join. They offer only cooperative-sticky,
    and the members of the group offer only {assignor}.
  ko: >-
    새 파드는 조인도 하기 전에 `InconsistentGroupProtocolException`으로 죽습니다. 새 파드는 cooperative-sticky만
    제시하고, 그룹의 멤버는 {assignor}만 제시합니다.
page:
  en: |-
    “We scaled `<group>` out ahead of tonight's sale, but the capacity dashboard has not moved.”
    The group has {members} members.
  ko: |-
    “오늘 밤 세일에 대비해 `<group>`의 파드를 늘렸는데, 용량 대시보드가 그대로입니다.”
    그룹의 멤버는 {members}개입니다.
paged-after: 150s
numbers:
  size: [{partitions: 4, pods: 2, one: c3, two: c4}, {partitions: 6, pods: 3, one: c4, two: c5}, {partitions: 6, pods: 4, one: c5, two: c6}]
  assignors:
    - {old: range, right: with-range, wrong: with-roundrobin}
    - {old: roundrobin, right: with-roundrobin, wrong: with-sticky}
    - {old: sticky, right: with-sticky, wrong: with-range}
  rate: 4..9
  added-at: 25..45s
  later: 60..75s
  restart: 10..20s
settings:
  list:
    start: alone
    label: {en: Assignors of the new pods, ko: 새 파드의 할당자}
    choices:
      alone: cooperative-sticky
      with-range: [cooperative-sticky, range]
      with-roundrobin: [cooperative-sticky, roundrobin]
      with-sticky: [cooperative-sticky, sticky]
    labels:
      alone: {en: cooperative-sticky, ko: cooperative-sticky}
      with-range: {en: "cooperative-sticky, range", ko: "cooperative-sticky, range"}
      with-roundrobin: {en: "cooperative-sticky, roundrobin", ko: "cooperative-sticky, roundrobin"}
      with-sticky: {en: "cooperative-sticky, sticky", ko: "cooperative-sticky, sticky"}
  pace:
    start: apart
    label: {en: The new pods start, ko: 새 파드 시작}
    choices: {apart: <later>, together: <added-at>}
    labels:
      apart: {en: One after the other, ko: 하나씩}
      together: {en: Together, ko: 동시에}
  restart-after: {start: <restart>, min: 2s, max: 2m, label: {en: Wait before a restart, ko: 재시작 전 대기}}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>}]
  producers: [{topic: <topic>, rate: <rate>}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config: {client.id: "${name}", auto.offset.reset: earliest, partition.assignment.strategy: <old>}
      app: {processing: 60ms, restart-after: $restart-after}
      consumers: <pods>
  timeline:
    - {at: <added-at>, do: add, group: <group>, consumer: <one>, config: {partition.assignment.strategy: $list}}
    - {at: $pace, do: add, group: <group>, consumer: <two>, config: {partition.assignment.strategy: $list}}
task:
  en: The old pods cannot be touched before the sale. Get both new ones into the group, with as few rebalances as you can.
  ko: 세일 전에는 기존 파드를 건드릴 수 없습니다. 리밸런싱은 되도록 줄이면서 새 파드 둘을 그룹에 넣으세요.
change: [restart-after, pace, list]
until: 150s
needs:
  - text: {en: No process fails, ko: 비정상 종료하는 프로세스가 없음}
    if: count(process-ended status=failed) = 0
    show: count(process-ended status=failed)
  - {text: {en: Every pod is a member and reads, ko: 모든 파드가 멤버로서 읽음}, if: members = <pods> + 2 and idle = 0, show: members}
par: {label: {en: Rebalances, ko: 리밸런싱 수}, measure: rebalances}
hints:
  - en: A pod gets in only if it lists an assignor that every member lists too. Which one do the old pods use?
    ko: 모든 멤버가 가진 할당자를 하나라도 제시해야 그룹에 들어갑니다. 기존 파드는 무엇을 쓰고 있을까요?
  - en: Pods that join at the same moment share one rebalance.
    ko: 동시에 조인하는 파드는 리밸런싱 한 번으로 함께 들어갑니다.
solution: {list: <right>, pace: together}
cheats: [{list: <wrong>}, {pace: together}, {restart-after: 2s}]
then:
  en: All {members} members agree on {assignor}. Once every pod lists cooperative-sticky as well, another deploy can take the old assignor out.
  ko: 멤버 {members}개가 모두 {assignor} 할당자에 합의했습니다. 모든 파드가 cooperative-sticky도 제시하게 되면, 다음 배포에서 이전 할당자를 뺄 수 있습니다.
