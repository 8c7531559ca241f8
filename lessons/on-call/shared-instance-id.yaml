lesson: one-instance-id
cause: {en: Two pods have been given the same instance id, ko: 파드 둘이 같은 인스턴스 ID를 받았다}
sign: count(exception-thrown exception=FencedInstanceIdException) > 1 and count(member-replaced) > 1
tell:
  en: That shows as `Replacing previously mapped member`, after which the other pod dies of a `FencedInstanceIdException`.
  ko: 그렇다면 `Replacing previously mapped member`가 찍힌 뒤 다른 파드가 `FencedInstanceIdException`으로 죽습니다.
why:
  en: >-
    The coordinator wrote `Replacing previously mapped member` {count(member-replaced)} times. Whenever <twin> or the
    new pod starts, the other one dies of a `FencedInstanceIdException`. Kafka takes them for one static member.
  ko: >-
    코디네이터가 `Replacing previously mapped member`를 {count(member-replaced)}번 남겼습니다. <twin> 파드와 새 파드 중
    하나가 시작할 때마다 다른 하나가 `FencedInstanceIdException`으로 죽습니다. Kafka는 둘을 하나의 정적 멤버로 봅니다.
page:
  en: |-
    “The restart alert for `<group>` will not stop. Each pod comes up fine, and a little later one is down again.”
    Processes have failed {count(process-ended status=failed)} times.
  ko: |-
    “`<group>`의 재시작 알림이 멈추지 않습니다. 파드는 매번 잘 뜨는데, 조금 지나면 또 하나가 죽어 있습니다.”
    프로세스가 {count(process-ended status=failed)}번 비정상 종료했습니다.
paged-after: 150s
numbers:
  size:
    - {partitions: 3, pods: 2, new: c3}
    - {partitions: 4, pods: 3, new: c4}
    - {partitions: 6, pods: 2, new: c3}
    - {partitions: 6, pods: 4, new: c5}
  twin: [c1, c2]
  rate: 4..9
  added-at: 25..55s
  restart: 8..16s
settings:
  id:
    start: copied
    label: {en: Instance id of the new pod, ko: 새 파드의 인스턴스 ID}
    choices:
      copied: {group.instance.id: <group>-<twin>}
      none: {group.instance.id: null}
      own: {group.instance.id: <group>-<new>}
    labels:
      copied: {en: <group>-<twin>, ko: <group>-<twin>}
      none: {en: None, ko: 없음}
      own: {en: <group>-<new>, ko: <group>-<new>}
  restart-after: {start: <restart>, min: 1s, max: 2m, label: {en: Wait before a restart, ko: 재시작 전 대기}}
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
        group.instance.id: "<group>-${name}"
        auto.offset.reset: earliest
        session.timeout.ms: $session.timeout.ms
      app: {processing: 40ms, restart-after: $restart-after}
      consumers: <pods>
  timeline:
    - {at: <added-at>, do: add, group: <group>, consumer: <new>, config: $id}
    - {at: 160s, do: restart, consumer: <new>, after: 5s}
task:
  en: The new pod, <new>, was copied from the manifest of <twin>. Get all pods to work together. It will be restarted once for a patch, so keep rebalances few.
  ko: 새 파드 <new>의 매니페스트는 <twin>의 것을 복사했습니다. 모든 파드가 함께 일하게 하세요. 새 파드는 패치 때문에 한 번 재시작하니, 리밸런싱은 되도록 줄이세요.
change: [restart-after, session.timeout.ms, id]
until: 200s
needs:
  - text: {en: No process fails, ko: 비정상 종료하는 프로세스가 없음}
    if: count(process-ended status=failed) = 0
    show: count(process-ended status=failed)
  - {text: {en: Every pod is a member and reads, ko: 모든 파드가 멤버로서 읽음}, if: members = <pods> + 1 and idle = 0, show: members}
par: {label: {en: Rebalances, ko: 리밸런싱 수}, measure: rebalances}
hints:
  - en: Timing only changes how often a pod dies. An instance id has room for one process.
    ko: 시간 설정은 파드가 죽는 빈도만 바꿉니다. 인스턴스 ID 하나에는 프로세스 하나만 들어갑니다.
  - en: Without an id nobody is fenced, but a restart is then a leave and a join.
    ko: ID가 없으면 펜싱은 없지만, 재시작할 때마다 탈퇴하고 다시 조인합니다.
solution: {id: own}
cheats: [{restart-after: 2m}, {restart-after: 1s}, {session.timeout.ms: 300000}]
then:
  en: The coordinator now counts {members} members. Build the id from the pod's name, so that a copy cannot share it.
  ko: 이제 코디네이터가 보는 멤버는 {members}개입니다. 복사해도 겹치지 않도록 ID는 파드 이름으로 만드세요.
