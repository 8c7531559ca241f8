lesson: auto-commit-loses
cause: {en: Offsets are committed before worker threads finish, ko: 워커 스레드가 끝내기 전에 오프셋이 커밋된다}
sign: config(workers) > 0 and lost > 0 and count(process-ended status=killed|failed) > 0
tell:
  en: That shows as a gap after a crash, in an application that hands its records to worker threads.
  ko: 그렇다면 레코드를 워커 스레드에 넘기는 애플리케이션이 비정상 종료된 뒤에 빠진 레코드가 생깁니다.
why:
  en: >-
    The settings show {config(workers)} worker threads and auto-commit, which covers all that `poll()` has returned.
    When `<victim>` was killed, {lost} records in its queue were committed but not done.
  ko: >-
    설정을 보면 워커 스레드 {config(workers)}개와 자동 커밋을 씁니다. 자동 커밋은 `poll()`이 반환한 레코드를 모두 커밋합니다.
    `<victim>` 프로세스가 강제 종료될 때, 큐에 있던 {lost}건은 커밋만 되고 처리되지 않은 상태였습니다.
page:
  en: |-
    “We compared `<topic>` with our database, and {lost} records never arrived. Yet the dashboard of `<group>` is green.”
    The lag is {lag}.
  ko: |-
    “`<topic>` 토픽과 데이터베이스를 대조해 보니 {lost}건이 들어오지 않았습니다. 그런데 `<group>` 대시보드는 정상입니다.”
    랙은 {lag}건입니다.
paged-after: 4m
numbers:
  size: [{partitions: 4, pods: 2, burst: 240}, {partitions: 3, pods: 3, burst: 330}, {partitions: 6, pods: 3, burst: 390}]
  threads: 3..4
  each: [900ms, 1s, 1200ms]
  victim: [c1, c2]
  burst-at: 30..34s
  kill-at: 45..50s
  back-at: 62..75s
  restart-at: 190..210s
settings:
  commit:
    start: auto
    choices: [auto, sync, finished]
    label: {en: Commit, ko: 커밋}
    labels:
      auto: {en: Automatically, ko: 자동}
      sync: {en: After each poll, ko: poll마다}
      finished: {en: What the workers have done, ko: 워커가 끝낸 만큼}
  auto.commit.interval.ms: {start: 5000, min: 500, max: 5000}
  drain-on-revoke:
    start: 0s
    choices: [0s, 10s, 60s]
    label: {en: Wait for workers on revoke, ko: 반납 시 워커 대기}
scenario:
  seed: <seed>
  topics: [{name: <topic>, partitions: <partitions>, records: 2}]
  groups:
    - id: <group>
      subscribe: [<topic>]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        session.timeout.ms: 10000
        auto.commit.interval.ms: $auto.commit.interval.ms
      app: {processing: <each>, workers: <threads>, commit: $commit, drain-on-revoke: $drain-on-revoke}
      consumers: <pods>
  timeline:
    - {at: <burst-at>, do: produce, topic: <topic>, count: <burst>}
    - {at: <kill-at>, do: kill, consumer: <victim>}
    - {at: <back-at>, do: start, consumer: <victim>}
    - {at: <restart-at>, do: restart, consumer: c1, after: 3s}
task:
  en: The same process will be killed again. Lose nothing, and repeat as little as you can.
  ko: 같은 프로세스가 또 강제 종료됩니다. 유실은 없애고, 중복은 되도록 줄이세요.
change: [auto.commit.interval.ms, drain-on-revoke, commit]
until: 4m
needs:
  - {text: {en: No record is lost, ko: 유실된 레코드가 없음}, if: lost = 0, show: lost}
  - {text: {en: No record is left waiting, ko: 대기 중인 레코드가 없음}, if: pending = 0, show: pending}
par: {label: {en: Records repeated, ko: 중복 레코드}, measure: duplicates}
hints:
  - en: A killed process runs no callback. What matters is what it had committed by then.
    ko: 강제 종료된 프로세스는 콜백을 실행하지 못합니다. 중요한 것은 그때까지 무엇을 커밋했는지입니다.
solution: {commit: finished, drain-on-revoke: 60s}
cheats: [{commit: sync}, {auto.commit.interval.ms: 500}, {drain-on-revoke: 60s}]
then:
  en: A commit now covers only finished work. A crash can still repeat records, so make the handler idempotent.
  ko: 이제 끝난 작업만 커밋합니다. 비정상 종료 뒤에 중복은 여전히 생길 수 있으니 핸들러를 멱등하게 만드세요.
