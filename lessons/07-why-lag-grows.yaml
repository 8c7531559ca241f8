version: 2
id: why-lag-grows
unit: {en: Offsets and lag, ko: 오프셋과 랙}
minutes: 8
level: medium
builds-on: [keys-choose-partitions, position-commit-end]
title: {en: Why lag grows, ko: "랙은 왜 늘어날까요?"}
summary:
  en: When is lag a problem, and what brings it down?
  ko: 랙은 언제 문제이고, 어떻게 줄일까요?
points:
  - en: Lag that drops at each commit is harmless, but lag that keeps rising is not.
    ko: 커밋할 때마다 떨어지는 랙은 괜찮지만, 계속 오르는 랙은 문제입니다.
  - en: The consumers that you need are the records per second times the seconds that each takes.
    ko: 필요한 컨슈머 수는 초당 레코드 수에 한 건의 처리 시간을 곱한 값입니다.
  - en: More consumers do not help when one partition alone has too much work.
    ko: 파티션 하나만으로도 일이 넘칠 때는 컨슈머를 늘려도 소용없습니다.
shows: [groups, controls, offsets, panels]
settings:
  consumers: {start: 1, min: 1, max: 6, label: {en: Consumers, ko: 컨슈머 수}}
  processing: {start: 10ms, choices: [10ms, 400ms]}
  max.poll.records: {start: 5, min: 1, max: 50}
  auto.commit.interval.ms: {start: 5000, min: 500, max: 5000}
  threads:
    start: members
    choices:
      members: {concurrency: 4, workers: 0}
      workers: {concurrency: 1, workers: 2}
scenario:
  cluster: {config: {group.initial.rebalance.delay.ms: 100}}
  topics: [{name: clicks, partitions: 6}]
  producers: [{name: web, topic: clicks, rate: 6}]
  groups:
    - id: stats
      subscribe: [clicks]
      config:
        client.id: "${name}"
        auto.offset.reset: earliest
        max.poll.records: $max.poll.records
        auto.commit.interval.ms: $auto.commit.interval.ms
      app: {processing: $processing}
      committed: {clicks-0: 0, clicks-1: 0, clicks-2: 0, clicks-3: 0, clicks-4: 0, clicks-5: 0}
      consumers: $consumers
scenes:
  hot:
    topics: [{name: clicks, partitions: 4}]
    producers: [{name: web, topic: clicks, rate: 6, keys: {acme: 9, kim: 1, ann: 1, gus: 1}}]
    groups:
      - id: stats
        subscribe: [clicks]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 5}
        app: {processing: 400ms}
        committed: {clicks-0: 0, clicks-1: 0, clicks-2: 0, clicks-3: 0}
        consumers:
          - {name: c1, assignment: [clicks-0]}
          - {name: c2, assignment: [clicks-1]}
          - {name: c3, assignment: [clicks-2, clicks-3]}
  threads:
    cluster: {config: {group.initial.rebalance.delay.ms: 100}}
    topics: [{name: clicks, partitions: 1}]
    producers: [{name: web, topic: clicks, rate: 6}]
    groups:
      - id: stats
        subscribe: [clicks]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 5}
        app: {processing: 400ms, workers: $threads/workers}
        committed: {clicks-0: 0}
        consumers: [{name: a, concurrency: $threads/concurrency}]
steps:
  - heading: {en: A fast consumer, ko: 여유 있는 컨슈머}
    skip: 150ms
    panel: charts
    predict:
      en: >-
        {rate} clicks arrive each second, and c1 counts each in {config(processing)}. It uses Kafka's default,
        **auto-commit**, which commits the position every {config(auto.commit.interval.ms)}. What will the
        chart of its lag look like?
      ko: >-
        클릭이 초당 {rate}건 들어오고, c1은 한 건을 {config(processing)} 만에 집계합니다. Kafka의 기본값인
        **자동 커밋**이 {config(auto.commit.interval.ms)}마다 포지션을 커밋합니다. 랙 차트는 어떤 모양일까요?
    spot: [c1, panel]
    until: {at: 24500ms}
    takes: 8s
    answers:
      - text: {en: Flat along the bottom, ko: 바닥에 붙은 직선}
        if: peak_lag <= 2
        why:
          en: c1 does keep up. But lag is measured from the commit, and that stands still most of the time.
          ko: c1이 잘 따라가는 것은 맞습니다. 하지만 랙은 커밋에서부터 재고, 커밋은 대부분의 시간 동안 제자리입니다.
      - text: {en: "Up and down, like a saw", ko: 오르내리는 톱니}
        right: true
        if: peak_lag > 20 and peak_lag < 36 and commits >= 4
        why:
          en: Lag climbs to about {peak_lag}, and each commit knocks it down.
          ko: 랙은 {peak_lag}건쯤까지 올랐다가 커밋할 때마다 떨어집니다.
      - text: {en: "Ever higher, like a ramp", ko: 계속 오르는 비탈}
        if: lag > end / 2
        why:
          en: That needs clicks to come faster than c1 can count them, and it mostly waits.
          ko: 그러려면 c1이 집계하는 것보다 클릭이 빨리 들어와야 하는데, c1은 대부분 놀고 있습니다.
    then:
      en: This lag is harmless. The **backlog**, the records not yet processed, stays near zero, as the chart's second line shows. The group's footer calls these records pending.
      ko: 이런 랙은 문제가 없습니다. 아직 처리하지 못한 레코드인 **백로그**는 차트의 두 번째 선에서 보듯 거의 없습니다. 그룹 아래쪽의 "대기"가 그 수입니다.
    expect: pending <= 1

  - heading: {en: A slow database, ko: 느려진 데이터베이스}
    with: {processing: 400ms}
    skip: 150ms
    panel: charts
    watch:
      en: >-
        Now each click takes {config(processing)}, so c1 manages {1s / config(processing)} a second, while
        {rate} still arrive.
      ko: >-
        이제 클릭 한 건에 {config(processing)} 걸려서 c1은 초당 {1s / config(processing)}건만 처리합니다.
        들어오는 것은 여전히 {rate}건입니다.
    spot: [c1, panel]
    until: {at: 40s}
    takes: 6s
    then:
      en: >-
        A commit no longer brings the lag down to zero. After {now} the backlog is {pending}, and it will
        keep growing. Watch the trend of lag, more than its size.
      ko: >-
        이제는 커밋해도 랙이 바닥까지 내려오지 않습니다. {now} 만에 백로그가 {pending}건이 되었고 앞으로도
        계속 늘어납니다. 랙은 크기보다 추세를 봐야 합니다.
    expect: pending > 120

  - heading: {en: Size the group, ko: 그룹의 크기 정하기}
    panel: charts
    fix:
      en: >-
        {rate} clicks a second, at {config(processing)} each. Would more consumers, bigger batches or more
        frequent commits let the group keep up? Pay for no more than it needs.
      ko: >-
        초당 {rate}건이 들어오고 한 건에 {config(processing)} 걸립니다. 컨슈머 수, 배치 크기, 커밋 간격 중
        무엇을 바꿔야 밀리지 않을까요? 필요 이상으로 늘리면 안 됩니다.
    change: [consumers, max.poll.records, auto.commit.interval.ms]
    until: 60s
    takes: 5s
    needs:
      - text:
          en: The backlog is at most {rate * 2} after {after(now)}
          ko: "{after(now)} 뒤 백로그가 {rate * 2}건 이하"
        if: pending <= rate * 2
        show: pending
      - text: {en: No more consumers than it takes, ko: 꼭 필요한 만큼의 컨슈머만 사용}
        if: running - 1 < rate * seconds(config(processing))
        show: running
    hints:
      - en: How many seconds of work arrive in each second? One consumer does one of them.
        ko: 매초 들어오는 일은 몇 초 분량일까요? 컨슈머 하나는 그중 일 초 분량을 해냅니다.
    solution: {consumers: 3}
    cheats:
      - {consumers: 6}
      - {consumers: 2, max.poll.records: 50, auto.commit.interval.ms: 500}
      - {consumers: 2, max.poll.records: 1}
    then:
      en: >-
        The clicks per second, times the seconds that each takes, come to
        {rate * seconds(config(processing))}, so it takes {running} consumers. Bigger batches or more
        commits make no click faster.
      ko: >-
        초당 클릭 수에 한 건의 처리 시간을 곱하면 {rate * seconds(config(processing))}이므로
        컨슈머는 {running}개가 필요합니다. 배치를 키우거나 커밋을 자주 해도 처리는 빨라지지 않습니다.

  - heading: {en: One big customer, ko: 큰손 고객 하나}
    scene: hot
    skip: 20s
    predict:
      en: >-
        The same load on {running} consumers, but now the key is the customer, and most clicks are Acme's. P0
        falls behind. You add c4. What happens to P0's lag?
      ko: >-
        부하도 같고 컨슈머도 {running}개인데, 이번에는 고객이 키이고 클릭 대부분이 Acme의 것입니다. P0가
        밀려서 c4를 추가합니다. P0의 랙은 어떻게 될까요?
    spot: [clicks, c1]
    do: {do: add, group: stats, consumer: c4}
    until: 40s
    takes: 7s
    answers:
      - text: {en: It slowly drains away to nothing, ko: 점점 줄어들다가 없어진다}
        if: lag(clicks-0) < before(lag(clicks-0))
        why:
          en: The group has capacity to spare, but none of it can be spent on P0.
          ko: 그룹 전체로는 여유가 있지만 그 여유를 P0에 쓸 수 없습니다.
      - text: {en: It grows half as fast as before, ko: 전의 절반 속도로 늘어난다}
        if: pending(clicks-0) / seconds(now) < 0.85 * before(pending(clicks-0) / seconds(now))
        why:
          en: c4 took a quiet partition, {held(c4)}. c1 had P0 alone already, so nothing changed for it.
          ko: c4는 한가한 {held(c4)} 파티션을 맡았습니다. c1은 원래 P0만 맡고 있었으니 달라진 것이 없습니다.
      - text: {en: It grows as fast as before, ko: 전과 같은 속도로 늘어난다}
        right: true
        if: pending(clicks-0) / seconds(now) > 0.95 * before(pending(clicks-0) / seconds(now))
        why:
          en: P0's backlog was {before(pending(clicks-0))} after {before(now)}, and is {pending(clicks-0)} after {now}. Acme still has one reader.
          ko: "{before(now)} 동안 {before(pending(clicks-0))}건, {now} 동안 {pending(clicks-0)}건의 백로그가 쌓였습니다. Acme의 클릭은 여전히 컨슈머 하나가 다 읽습니다."
    then:
      en: Acme is a **hot key**. Lag on one partition calls for faster processing, or a key with more values, such as the visitor.
      ko: Acme 같은 키가 **핫 키**입니다. 한 파티션만 밀린다면 방문자처럼 값이 더 다양한 키를 쓰거나 처리를 빠르게 해야 합니다.
    spot-then: [clicks, c1, c4]
    expect: partition_of(acme) = 'clicks-0' and reader(clicks-0) = 'c1' and size(held(c1)) = 1

  - heading: {en: "More threads?", ko: "스레드를 늘리면?"}
    scene: threads
    name: listeners
    predict:
      en: >-
        Now all clicks are in one partition. The Java framework Spring Kafka has a setting, **concurrency**. Here
        it runs {after(running)} consumers in one process, each on its own thread. How many will get work?
      ko: >-
        이번에는 모든 클릭이 파티션 하나에 들어옵니다. Spring Kafka의 **concurrency** 설정으로 한 프로세스에
        컨슈머 {after(running)}개를 띄웁니다. 저마다 스레드가 따로 있습니다. 그중 몇 개가 일할까요?
    until: {at: 30500ms}
    takes: 5s
    answers:
      - text: {en: One of them, ko: 하나만}
        right: true
        if: members - idle = 1
        why:
          en: The other {idle} have no partition, and the backlog is {pending}.
          ko: 나머지 {idle}개는 맡을 파티션이 없고, 백로그는 {pending}건입니다.
      - text: {en: All of them, ko: 전부}
        if: idle = 0
        why:
          en: It sounds like a thread pool. To Kafka they are separate consumers, and a partition has one owner.
          ko: 스레드 풀처럼 들리지만 Kafka에게는 별개의 컨슈머이고, 파티션의 소유자는 하나뿐입니다.
    then:
      en: Concurrency helps only while there are partitions to give out.
      ko: concurrency는 나눠 줄 파티션이 남아 있을 때만 도움이 됩니다.
    spot-then: [clicks-0, stats]

  - heading: {en: Handing the work on, ko: 일을 넘겨주면}
    scene: threads
    with: {threads: workers}
    panel: charts
    predict:
      en: >-
        Instead, one consumer passes each record to one of {config(workers)} **worker threads**, and polls again at
        once. Together they manage {config(workers) * (1s / config(processing))} of the {rate} clicks a second.
        What does lag show after each auto-commit?
      ko: >-
        이번에는 컨슈머 하나가 레코드를 **워커 스레드** {config(workers)}개에 넘기고 바로 다시 poll합니다.
        워커들은 초당 {rate}건 중 {config(workers) * (1s / config(processing))}건을 처리합니다. 자동 커밋
        직후의 랙은 어떨까요?
    until: [{at: 30s}, {routine: offsets-committed group=stats}]
    takes: 6s
    answers:
      - text: {en: A little more each time, ko: 매번 조금씩 늘어난다}
        if: lag >= pending
        why:
          en: The backlog does grow. But auto-commit saves the position, which moves when a record is handed out.
          ko: 백로그는 실제로 늘어납니다. 하지만 자동 커밋이 저장하는 포지션은 레코드를 건네는 순간 움직입니다.
      - text: {en: Next to nothing each time, ko: 매번 거의 없다}
        right: true
        if: lag <= 2 and pending > 20
        why:
          en: Lag is {lag}, while {pending} clicks are unfinished inside the process, where Kafka cannot see them.
          ko: 랙은 {lag}건인데, Kafka가 볼 수 없는 프로세스 안에서는 클릭 {pending}건이 아직 끝나지 않았습니다.
    spot-then: [clicks-0, stats, panel]

  - heading: {en: The price of workers, ko: 워커를 쓸 때의 대가}
    panel: code
    say:
      en: |-
        Workers did speed up one partition: {processed} clicks, against {at(listeners, processed)} with concurrency.
        But they can finish records out of order. And if the process died now, {pending} clicks would never be counted, as the commit is already past them.
      ko: |-
        워커는 파티션 하나의 처리를 실제로 빠르게 했습니다. concurrency로는 {at(listeners, processed)}건, 워커로는 {processed}건입니다.
        대신 순서가 뒤바뀔 수 있습니다. 또 지금 프로세스가 죽으면 이미 커밋된 클릭 {pending}건은 영영 집계되지 않습니다.
    spot: [clicks-0, stats]
    expect: processed > 1.8 * at(listeners, processed) and lag = 0

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Alert on lag that keeps rising, and look at each partition.
        - Lag that rises and drops every `auto.commit.interval.ms` is normal.
        - Consumers needed: rate times processing time, plus a spare.
        - In Spring Kafka, each listener (a method that receives records) adds `concurrency` members in each process. Any beyond the number of partitions sit idle.
      ko: |-
        - 랙이 계속 오르면 알림이 오게 하고, 파티션별로 보세요.
        - `auto.commit.interval.ms` 간격의 톱니는 정상입니다.
        - 필요한 컨슈머 수는 유입량 곱하기 처리 시간에 예비를 더한 값입니다.
        - Spring Kafka의 리스너(레코드를 받는 메서드)는 프로세스마다 멤버를 `concurrency`개씩 만듭니다. 파티션 수를 넘는 멤버는 놉니다.
    proofs:
      - of: Any beyond the number of partitions sit idle
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              app: {client: spring}
              consumers: 2
              concurrency: 2
        until: 20s
        expect:
          - members = 4 and idle = 2
