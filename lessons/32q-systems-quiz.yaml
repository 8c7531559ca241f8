version: 2
id: systems-quiz
kind: quiz
unit: {en: Real systems, ko: 실제 시스템}
minutes: 3
level: hard
title: {en: "Quiz: real systems", ko: "퀴즈: 실제 시스템"}
summary:
  en: Can you tell how frameworks and Kubernetes change what a group does?
  ko: 프레임워크와 Kubernetes가 그룹의 동작을 어떻게 바꾸는지 알 수 있을까요?
shows: [groups, offsets, brokers, coordinator, rings]
scenario: &main
  topics: [{name: orders, partitions: 1}]
  groups:
    - id: ledger
      subscribe: [orders]
      app: {client: spring}
      committed: {orders-0: 0}
      consumers: [{name: c1, assignment: [orders-0]}]
  timeline:
    - {at: 1s, do: poison, topic: orders, partition: 0, offset: 0}
    - {at: 1s, do: poison, topic: orders, partition: 0, offset: 1}
    - {at: 1s, do: poison, topic: orders, partition: 0, offset: 2}
    - {at: 5s, do: produce, topic: orders, count: 3}
scenes:
  python: &python
    topics: [{name: calls, partitions: 1, records: 5}]
    groups:
      - id: transcribe
        subscribe: [calls]
        config: {enable.auto.offset.store: false, auto.commit.interval.ms: 1000}
        app: {client: librdkafka, processing: 20s}
        committed: {calls-0: 0}
        consumers: [{name: c1, assignment: [calls-0]}]
    timeline:
      - {at: 55s, do: kill, consumer: c1}
      - {at: 60s, do: start, consumer: c1}
  sleep: &sleep
    topics: [{name: labels, partitions: 1, records: 100}]
    groups:
      - id: print
        subscribe: [labels]
        kubernetes: {kind: Deployment, terminationGracePeriodSeconds: 30, preStop.sleep.seconds: 25}
        config: {max.poll.records: 20}
        app: {processing: 1s, commit: sync}
        committed: {labels-0: 0}
        consumers: [{name: c1, assignment: [labels-0]}]
    timeline: [{at: 20s, do: restart, consumer: c1}]
  hot: &hot
    topics: [{name: events, partitions: 4}]
    producers: [{topic: events, rate: 4, keys: {acme: 1}}]
    groups:
      - id: track
        subscribe: [events]
        kubernetes: {kind: Deployment, autoscaler: true, minReplicaCount: 1, maxReplicaCount: 10}
        config: {auto.offset.reset: earliest, max.poll.records: 5}
        app: {processing: 500ms}
        consumers: 1
  locks: &locks
    topics: [{name: jobs, partitions: 1}]
    groups:
      - id: convert
        type: share
        subscribe: [jobs]
        config: {share.acquire.mode: record_limit, max.poll.records: 10, share.auto.offset.reset: earliest}
        app: {processing: 5s}
        consumers: 2
    timeline: [{at: 15s, do: produce, topic: jobs, count: 10}]
steps:
  - heading: {en: A database outage, ko: 데이터베이스 장애}
    scene: main
    ask:
      en: >-
        A Spring listener saves orders to a database, and has the default error handler. The database will
        be down for ten minutes, and every call to it throws at once. Three orders come early in that time.
        What becomes of them?
      ko: >-
        Spring 리스너가 주문을 데이터베이스에 저장하고, 에러 핸들러는 기본값입니다. 데이터베이스가 십 분 동안 멈추고,
        그동안 모든 호출은 곧바로 예외를 던집니다. 장애 초반에 주문 세 건이 들어옵니다. 이 주문들은 어떻게 될까요?
    answers:
      - text:
          en: They wait as lag until the database is back
          ko: 데이터베이스가 돌아올 때까지 랙으로 남는다
        why:
          en: >-
            That needs retries that outlast the outage. The default handler does not wait between tries, and
            soon runs out of them.
          ko: >-
            그러려면 재시도가 장애보다 오래 이어져야 합니다. 기본 핸들러는 쉬지 않고 재시도해서 횟수를 금방 다 씁니다.
      - text:
          en: They are kept in a dead-letter topic
          ko: 데드 레터 토픽에 보관된다
        why:
          en: Spring writes to a dead-letter topic only if you set that up.
          ko: 데드 레터 토픽에는 직접 설정해야만 기록됩니다.
      - text:
          en: They are logged, and never saved
          ko: 로그에만 남고 끝내 저장되지 않는다
        right: true
        why:
          en: The handler soon gives up on each order, and commits past it. The lag shows nothing wrong.
          ko: 핸들러는 주문마다 금방 포기하고 그 뒤로 커밋합니다. 랙에는 아무 이상도 나타나지 않습니다.
    proofs:
      - of: What becomes of them
        scenario: *main
        until: 60s
        expect: lost = 3 and lag = 0

  - heading: {en: A timer and a long record, ko: 타이머와 오래 걸리는 레코드}
    scene: python
    ask:
      en: >-
        A librdkafka consumer needs {config(processing)} for each record, and auto-commits every
        {config(auto.commit.interval.ms)}. It has `enable.auto.offset.store=false`, and stores each offset
        after the work. It will be killed late in its third record. Where does it begin after a restart?
      ko: >-
        librdkafka 컨슈머가 레코드 한 건에 {config(processing)} 걸리고,
        {config(auto.commit.interval.ms)}마다 자동 커밋합니다.
        `enable.auto.offset.store=false`로 두고 처리를 마친 뒤에 오프셋을 저장합니다. 세 번째
        레코드를 거의 끝낼 즈음 강제 종료됩니다. 재시작하면 어디서부터 시작할까요?
    answers:
      - text:
          en: At the first record, as nothing was committed
          ko: 커밋된 것이 없으니 첫 번째부터
        why:
          en: >-
            The setting turns off only the automatic storing. The timer still commits whatever the code has
            stored.
          ko: 이 설정은 자동 저장만 끕니다. 코드가 저장한 오프셋은 여전히 타이머가 커밋합니다.
      - text:
          en: At the third record, which it had not finished
          ko: 끝내지 못한 세 번째부터
        right: true
        why:
          en: The timer commits only stored offsets, and the code had stored just the first two.
          ko: 타이머는 저장된 오프셋만 커밋하는데, 코드가 저장한 것은 앞의 두 건뿐입니다.
      - text:
          en: At the fourth record, as the timer ran meanwhile
          ko: 그사이 타이머가 돌았으니 네 번째부터
        why:
          en: That happens by default, when an offset is stored as soon as `poll()` hands its record out.
          ko: 기본 설정이라면 그렇습니다. `poll()`이 레코드를 내주는 순간 오프셋이 저장되기 때문입니다.
    proofs:
      - of: Where does it begin after a restart
        scenario: *python
        until: 59s
        expect: committed(calls-0) = 2 and processed = 2
      - of: Where does it begin after a restart
        scenario:
          topics: [{name: calls, partitions: 1, records: 5}]
          groups:
            - id: transcribe
              subscribe: [calls]
              config: {enable.auto.offset.store: true, auto.commit.interval.ms: 1000}
              app: {client: librdkafka, processing: 20s}
              committed: {calls-0: 0}
              consumers: [{name: c1, assignment: [calls-0]}]
          timeline:
            - {at: 55s, do: kill, consumer: c1}
            - {at: 60s, do: start, consumer: c1}
        until: 59s
        expect: committed(calls-0) = 3 and processed = 2

  - heading: {en: A sleep before the stop, ko: 종료 전에 기다리면}
    scene: sleep
    skip: 1s
    ask:
      en: >-
        This consumer commits after each batch. Its pod has a grace period of thirty seconds, and a
        `preStop` sleep of twenty-five. A deploy is about to end it. When SIGTERM arrives, the batch will
        need about fifteen seconds more. What happens?
      ko: >-
        이 컨슈머는 배치를 끝낼 때마다 커밋합니다. 파드의 유예 기간은 삼십 초이고 `preStop` 대기는 이십오 초입니다.
        곧 배포가 이 파드를 종료합니다. SIGTERM이 도착할 때 배치는 십오 초쯤 더 처리해야 합니다. 어떻게 될까요?
    answers:
      - text:
          en: It is killed, and part of the batch is repeated
          ko: 강제 종료되고 배치 일부가 반복된다
        right: true
        why:
          en: >-
            The sleep counts against the grace period. Only five seconds are left after SIGTERM, so the batch is
            never committed.
          ko: >-
            대기 시간도 유예 기간에 들어갑니다. SIGTERM 뒤에 남는 시간은 오 초뿐이라 배치를 커밋하지 못합니다.
      - text:
          en: It finishes the batch, and leaves the group cleanly
          ko: 배치를 끝내고 그룹에서 정상적으로 나간다
        why:
          en: The batch would fit if the grace period began at SIGTERM. But it begins before the sleep.
          ko: 유예 기간이 SIGTERM부터 시작한다면 시간이 충분합니다. 하지만 유예 기간은 대기 전에 시작합니다.
      - text:
          en: It is killed, and the rest of the batch is lost
          ko: 강제 종료되고 배치의 나머지가 유실된다
        why:
          en: >-
            This consumer commits after each batch. The next pod starts at that commit, and so misses nothing.
          ko: 이 컨슈머는 배치를 끝낸 뒤에 커밋합니다. 다음 파드는 그 커밋부터 시작하므로 빠뜨리는 것이 없습니다.
    proofs:
      - of: What happens
        scenario: *sleep
        until: 4m
        expect: count(process-ended consumer=c1 status=killed) = 1 and duplicates > 0 and lost = 0
      - of: What happens
        scenario:
          topics: [{name: labels, partitions: 1, records: 100}]
          groups:
            - id: print
              subscribe: [labels]
              kubernetes: {kind: Deployment, terminationGracePeriodSeconds: 30, preStop.sleep.seconds: 0}
              config: {max.poll.records: 20}
              app: {processing: 1s, commit: sync}
              committed: {labels-0: 0}
              consumers: [{name: c1, assignment: [labels-0]}]
          timeline: [{at: 20s, do: restart, consumer: c1}]
        until: 4m
        expect: count(process-ended status=killed) = 0 and duplicates = 0

  - heading: {en: An autoscaler and a hot key, ko: 오토스케일러와 핫 키}
    scene: hot
    ask:
      en: >-
        KEDA scales this group by its lag, up to ten pods. The topic has {partitions} partitions. All
        records now carry one customer's key, and come twice as fast as one pod can process them. How do
        things stand after five minutes?
      ko: >-
        KEDA가 랙을 보고 이 그룹의 파드를 열 개까지 늘립니다. 토픽의 파티션은 {partitions}개입니다. 지금은
        모든 레코드의 키가 한 고객의 것이고, 파드 하나가 처리하는 속도의 두 배로 들어옵니다. 오 분 뒤에는 어떤
        상태일까요?
    answers:
      - text:
          en: Two pods run, and they keep up
          ko: 파드 둘이 돌고, 밀리지 않는다
        why:
          en: >-
            Two would be enough if they could share the work. But one key goes to one partition, which has one
            reader.
          ko: >-
            일을 나눌 수 있다면 둘로 충분합니다. 하지만 키 하나는 파티션 하나로 가고, 그 파티션은 파드 하나만 읽습니다.
      - text:
          en: Ten pods run, and the lag still grows
          ko: 파드 열이 돌고, 랙은 계속 는다
        why:
          en: >-
            The lag would call for that many. But by default, KEDA asks for no more pods than there are
            partitions.
          ko: >-
            랙만 보면 그만큼 필요합니다. 하지만 기본 설정의 KEDA는 파티션 수보다 많은 파드를 요청하지 않습니다.
      - text:
          en: Four pods run, and the lag still grows
          ko: 파드 넷이 돌고, 랙은 계속 는다
        right: true
        why:
          en: >-
            KEDA adds pods until there is one for each partition. Only one of them has the busy partition, so
            the others cannot help.
          ko: >-
            KEDA는 파티션 수만큼 파드를 늘립니다. 하지만 바쁜 파티션은 그중 하나만 맡으므로 나머지는 도움이 되지 않습니다.
    proofs:
      - of: How do things stand
        scenario: *hot
        until: 5m
        expect: running = 4 and pending > 500

  - heading: {en: Many locks at once, ko: 한꺼번에 잠그면}
    scene: locks
    ask:
      en: >-
        In a share group, one member is about to fetch {config(max.poll.records)} jobs at once, while
        another has nothing to do. Each job takes {config(processing)}, and they are acknowledged together
        at the end. A lock lasts thirty seconds. What happens?
      ko: >-
        공유 그룹의 한 멤버가 곧 작업 {config(max.poll.records)}건을 한꺼번에 가져가고, 다른 멤버는 할
        일이 없습니다. 작업 하나에 {config(processing)} 걸리고, 확인 응답은 끝에 모아서 보냅니다. 잠금은
        삼십 초 동안 유지됩니다. 어떻게 될까요?
    answers:
      - text:
          en: Each job is done once, as each fits into a lock
          ko: 작업마다 잠금 시간 안에 끝나니 한 번씩 처리된다
        why:
          en: All the locks start at the fetch, and not when the work on each job begins.
          ko: 잠금은 각 작업을 시작할 때가 아니라 가져갈 때 한꺼번에 시작됩니다.
      - text:
          en: The locks run out, and jobs are done again
          ko: 잠금이 만료되어 작업이 다시 처리된다
        right: true
        why:
          en: >-
            The batch takes longer than the lock. The broker then gives the jobs to the other member, even the
            finished ones.
          ko: 배치가 잠금보다 오래 걸립니다. 그러면 브로커는 이미 끝낸 것까지 다른 멤버에게 다시 줍니다.
      - text:
          en: Each job is done once, as heartbeats renew the locks
          ko: 하트비트가 잠금을 연장하니 한 번씩 처리된다
        why:
          en: Heartbeats keep a member in the group. They do not make its locks last longer.
          ko: 하트비트는 멤버를 그룹에 남게 할 뿐, 잠금을 연장하지 않습니다.
    proofs:
      - of: What happens
        scenario: *locks
        until: 80s
        expect: count(records-released reason=lock-expired) > 0 and duplicates >= 6
