lesson: sent-twice
cause: {en: Offsets are committed so rarely that a crash repeats much, ko: 커밋이 너무 드물어 한 번의 장애로 많은 양을 다시 처리한다}
sign: >-
  config(enable.auto.commit) = 'true' and config(auto.commit.interval.ms) >= 30s
  and count(process-ended status=killed) > 0 and duplicates > 50
tell:
  en: That shows as one sudden exit, after which the partitions resume from a commit that is far behind the work already done.
  ko: 그렇다면 프로세스가 한 번 갑자기 종료된 뒤, 이미 처리한 곳보다 한참 뒤처진 커밋부터 다시 읽습니다.
why:
  en: >-
    <pod> ended with `Process exited with code 137`, so it could not commit on its way out. Its partitions resumed from
    the committed offsets, which were old: `auto.commit.interval.ms` is {config(auto.commit.interval.ms)}.
  ko: >-
    <pod> 컨슈머가 `Process exited with code 137`로 끝나서 종료하며 커밋하지 못했습니다. 그 파티션은 커밋된 오프셋부터
    다시 읽었는데, 오래된 오프셋이었습니다. `auto.commit.interval.ms`가 {config(auto.commit.interval.ms)}입니다.
page:
  en: |-
    “The team downstream of `<group>` got a whole run of records a second time. It has stopped, but they want to know why.”
    {duplicates} records were processed again.
  ko: |-
    “`<group>`의 결과를 받는 팀이 레코드 한 무더기를 두 번 받았답니다. 지금은 멈췄지만 이유를 알고 싶어 합니다.”
    다시 처리된 레코드는 {duplicates}건입니다.
paged-after: 4m
numbers:
  # Each pod gets three records a second. The crash comes shortly before a commit is due, whichever interval is chosen.
  size: [{partitions: 4, pods: 2, rate: 6}, {partitions: 3, pods: 3, rate: 9}, {partitions: 6, pods: 3, rate: 9}, {partitions: 4, pods: 4, rate: 12}]
  pod: [c1, c2]
  timing:
    - {interval: 60000, crash: 121s, back: 135s}
    - {interval: 60000, crash: 181s, back: 196s}
    - {interval: 90000, crash: 181s, back: 198s}
  budget:
    - {most: 18, fits: 5000, too-long: 15000}
    - {most: 48, fits: 15000, too-long: 30000}
    - {most: 95, fits: 30000, too-long: 60000}
settings:
  most: {start: <most>, choices: [<most>]}
  auto.commit.interval.ms: {start: <interval>, choices: [1000, 5000, 15000, 30000, 60000, 90000]}
  session.timeout.ms: {start: 10000, min: 6000, max: 30000}
  max.poll.records: {start: 500, min: 1, max: 500}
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
        auto.commit.interval.ms: $auto.commit.interval.ms
        session.timeout.ms: $session.timeout.ms
        max.poll.records: $max.poll.records
      app: {processing: 20ms}
      consumers: <pods>
  timeline:
    - {at: <crash>, do: kill, consumer: <pod>}
    - {at: <back>, do: start, consumer: <pod>}
task:
  en: Pods will crash again. The team downstream can clean up {setting(most)} repeats. Stay within that, with as few commits as you can.
  ko: 파드는 또 죽을 것입니다. 결과를 받는 팀은 중복을 {setting(most)}건까지 정리할 수 있습니다. 커밋은 되도록 적게 하면서 그 안에 맞추세요.
change: [session.timeout.ms, max.poll.records, auto.commit.interval.ms]
until: 4m
needs:
  - text: {en: "At most {setting(most)} records are processed twice", ko: "두 번 처리한 레코드가 {setting(most)}건 이하"}
    if: duplicates <= <most>
    show: duplicates
  - {text: {en: The group keeps up, ko: 그룹이 밀리지 않음}, if: pending < 2 * rate, show: pending}
par: {label: {en: Commits, ko: 커밋 수}, measure: commits}
hints:
  - en: A crash repeats all the work since the last commit, however soon it is noticed.
    ko: 장애를 아무리 빨리 알아채도 마지막 커밋 이후의 작업은 모두 반복됩니다.
  - en: Each pod processes {rate / running} records a second. How long does it take to do {setting(most)}?
    ko: 파드 하나가 초당 {rate / running}건을 처리합니다. {setting(most)}건이면 얼마나 걸릴까요?
solution: {auto.commit.interval.ms: <fits>}
cheats: [{session.timeout.ms: 6000}, {max.poll.records: 1}, {auto.commit.interval.ms: <too-long>}]
then:
  en: The crash now repeats {duplicates} records. No interval makes that impossible, so make the handler idempotent too.
  ko: 이제 장애로 반복되는 레코드는 {duplicates}건입니다. 간격을 아무리 줄여도 중복을 아예 막을 수는 없으니, 처리도 멱등하게 만드세요.
