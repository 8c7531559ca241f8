version: 2
id: logs-quiz
kind: quiz
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 3
level: easy
title: {en: "Quiz: logs and groups", ko: "퀴즈: 로그와 그룹"}
summary:
  en: Can you tell who reads what in a group that you have not seen?
  ko: 처음 보는 그룹에서도 누가 무엇을 읽을지 알 수 있을까요?
shows: [groups]
scenario: &main
  topics: [{name: loans, partitions: 2, records: [4, 7]}]
  groups:
    - id: desk
      subscribe: [loans]
      config: {auto.offset.reset: earliest}
      consumers: [{name: c1, assignment: [loans-0, loans-1]}]
  timeline: [{at: 10s, do: produce, topic: loans, partition: 0, count: 1}]
scenes:
  city: &city
    topics: [{name: scooters, partitions: 3}]
    groups:
      - id: map
        subscribe: [scooters]
        config: {auto.offset.reset: earliest}
        consumers:
          - {name: c1, assignment: [scooters-0]}
          - {name: c2, assignment: [scooters-1]}
          - {name: c3, assignment: [scooters-2]}
    timeline: [{at: 10s, do: produce, topic: scooters, key: seoul, count: 600}]
  teams: &teams
    topics: [{name: bookings, partitions: 3}]
    groups:
      - id: mail
        subscribe: [bookings]
        consumers: [{name: m1, start: 1s}, {name: m2, start: 1s}, {name: m3, start: 1s}, {name: m4, start: 1s}]
      - id: stats
        subscribe: [bookings]
        consumers: [{name: s1, start: 1s}, {name: s2, start: 1s}]
  spare: &spare
    topics: [{name: alarms, partitions: 2}]
    producers: [{topic: alarms, rate: 1}]
    groups:
      - id: guard
        subscribe: [alarms]
        consumers:
          - {name: c1, assignment: [alarms-0]}
          - {name: c2, assignment: [alarms-1]}
          - {name: c3, assignment: []}
    timeline: [{at: 10s, do: kill, consumer: c1}]
  scans: &scans
    topics: [{name: scans, partitions: 6, records: 10}]
    groups:
      - id: ocr
        subscribe: [scans]
        config: {auto.offset.reset: earliest}
        app: {processing: 1s}
        consumers: 3
steps:
  - heading: {en: A library, ko: 도서관}
    scene: main
    skip: 3s
    ask:
      en: >-
        A library has written {end(loans-0)} loans to P0 and {end(loans-1)} to P1, and c1 has read them all.
        The next loan goes to P0. Which offset does it get?
      ko: >-
        도서관이 대출 기록을 P0에 {end(loans-0)}건, P1에 {end(loans-1)}건 썼고, c1이 모두
        읽었습니다. 다음 기록은 P0으로 갑니다. 몇 번 오프셋을 받을까요?
    answers:
      - text:
          en: "{start(loans-0)}, as reading has emptied the log"
          ko: 읽어서 로그가 비었으니 {start(loans-0)}번
        why:
          en: Reading removes nothing. The old records are still there, with their offsets.
          ko: 읽어도 지워지지 않습니다. 이전 레코드는 오프셋과 함께 그대로 있습니다.
      - text:
          en: "{end(loans-0)}, as P0 goes on counting"
          ko: P0에서 이어 세니 {end(loans-0)}번
        right: true
        why:
          en: Each partition numbers its own records from zero, whoever has read them.
          ko: 파티션은 누가 읽었든 상관없이 자기 레코드에 `0`부터 번호를 매깁니다.
      - text:
          en: "{end}, as the whole topic is counted"
          ko: 토픽 전체를 세니 {end}번
        why:
          en: A topic has no shared counter. The records in P1 do not count for P0.
          ko: 토픽 전체가 함께 쓰는 번호는 없습니다. P1의 레코드는 P0의 오프셋과 상관없습니다.
    proofs:
      - of: Which offset does it get
        scenario: *main
        until: 12s
        expect: start(loans-0) = 0 and end(loans-0) = 5 and processed = 12

  - heading: {en: One city, ko: 도시 하나}
    scene: city
    skip: 1s
    ask:
      en: >-
        Rental scooters are about to report where they are, with their city as the key. All of them are in
        Seoul. The topic has {partitions} partitions, each with its own consumer. How is the work divided?
      ko: >-
        공유 킥보드들이 도시 이름을 키로 삼아 위치를 보내려 합니다. 킥보드는 모두 서울에 있습니다. 토픽의 파티션은
        {partitions}개이고 파티션마다 컨슈머가 하나씩 있습니다. 일은 어떻게 나뉠까요?
    answers:
      - text:
          en: Each consumer gets an equal part
          ko: 컨슈머마다 똑같이 나눠 받는다
        why:
          en: The consumers share partitions, not records. Only one partition gets any records here.
          ko: 컨슈머가 나눠 맡는 것은 레코드가 아니라 파티션입니다. 여기서는 파티션 하나에만 레코드가 들어옵니다.
      - text:
          en: The consumers get long runs in turn
          ko: 한 묶음씩 돌아가며 받는다
        why:
          en: >-
            That happens to records without a key. With a key, the producer does not move on to another
            partition.
          ko: 키가 없는 레코드라면 그렇습니다. 키가 있으면 프로듀서는 다른 파티션으로 옮겨 가지 않습니다.
      - text:
          en: One consumer gets all of it
          ko: 컨슈머 하나가 전부 받는다
        right: true
        why:
          en: >-
            One key means one partition, and that has one owner. The scooter's id would be a better key.
          ko: 키가 하나면 파티션도 하나이고, 그 소유자도 하나입니다. 킥보드 ID를 키로 쓰는 편이 낫습니다.
    proofs:
      - of: How is the work divided
        scenario: *city
        until: 30s
        expect: used_partitions = 1 and processed = 600 and most_held = 1

  - heading: {en: Two teams, ko: 두 팀}
    scene: teams
    ask:
      en: >-
        The topic `bookings` has {partitions} partitions. The group `mail` starts four consumers on it, and
        the group `stats` starts two. How many of the six get a partition to read?
      ko: >-
        `bookings` 토픽의 파티션은 {partitions}개입니다. 이 토픽을 읽으려고 `mail` 그룹은 컨슈머
        넷을, `stats` 그룹은 둘을 띄웁니다. 여섯 중 파티션을 받는 컨슈머는 몇일까요?
    answers:
      - text:
          en: Three of them
          ko: 셋
        why:
          en: A partition has one owner in each group, and not one in all. The groups do not compete.
          ko: 파티션의 소유자는 통틀어 하나가 아니라 그룹마다 하나입니다. 그룹끼리는 경쟁하지 않습니다.
      - text:
          en: Five of them
          ko: 다섯
        right: true
        why:
          en: >-
            Each group divides all the partitions by itself. Three consumers work in `mail`, and both work in
            `stats`.
          ko: 그룹마다 모든 파티션을 따로 나눕니다. `mail`에서는 셋이, `stats`에서는 둘 다 일합니다.
      - text:
          en: All six of them
          ko: 여섯 모두
        why:
          en: "`mail` has more consumers than there are partitions, so one of them stays idle."
          ko: "`mail`은 컨슈머가 파티션보다 많아서 하나가 놉니다."
    proofs:
      - of: How many of the six
        scenario: *teams
        until: 20s
        expect: members(mail) = 4 and idle(mail) = 1 and members(stats) = 2 and idle(stats) = 0

  - heading: {en: A spare, ko: 예비 컨슈머}
    scene: spare
    skip: 5s
    ask:
      en: >-
        A security firm keeps c3 running as a spare, with no partition. Now c1's machine is about to lose
        power. With Kafka's default settings, when is its partition P0 read again?
      ko: >-
        보안 회사가 파티션이 없는 c3를 예비로 띄워 두었습니다. 이제 c1의 서버 전원이 나갑니다. Kafka 기본 설정에서
        c1이 맡던 P0은 언제 다시 읽힐까요?
    answers:
      - text:
          en: After about {config(session.timeout.ms)}, when c1's session ends
          ko: c1의 세션이 끝나는 약 {config(session.timeout.ms)} 뒤
        right: true
        why:
          en: Kafka first waits to hear from c1. Only then does a rebalance give P0 a new owner.
          ko: >-
            Kafka는 먼저 c1의 소식을 기다립니다. 그 시간이 지나야 리밸런싱으로 P0에 새 소유자가 생깁니다.
      - text:
          en: At once, because the spare is already running
          ko: 예비 컨슈머가 이미 떠 있으니 곧바로
        why:
          en: >-
            A spare does not make Kafka notice a crash any sooner. Until it does, P0 still belongs to c1.
          ko: 예비 컨슈머가 있어도 Kafka가 장애를 더 빨리 알지는 못합니다. 그때까지 P0은 c1의 것입니다.
      - text:
          en: Only when somebody starts c1 again
          ko: 누군가 c1을 다시 띄운 뒤에야
        why:
          en: That is so for a group of one. Here other members are left, and take over by themselves.
          ko: 멤버가 하나뿐인 그룹이라면 그렇습니다. 여기서는 남은 멤버가 알아서 이어받습니다.
    proofs:
      - of: when is its partition P0 read again
        scenario: *spare
        until: 70s
        expect: longest_unread(alarms-0) > 42s and longest_unread(alarms-0) < 49s and reader(alarms-0) != none

  - heading: {en: One more machine, ko: 서버 한 대 더}
    scene: scans
    ask:
      en: >-
        Each night, three consumers work through {partitions} equally full partitions of scanned pages. The
        job must finish sooner. What is the smallest number of consumers that makes it faster?
      ko: >-
        밤마다 컨슈머 셋이 스캔한 문서를 처리합니다. 파티션은 {partitions}개이고 양은 모두 같습니다. 이 작업을 더
        빨리 끝내려면 컨슈머가 적어도 몇 개 있어야 할까요?
    answers:
      - text:
          en: Four
          ko: 넷
        why:
          en: >-
            Two of the four would still own two partitions each, and the busiest consumer sets the time.
          ko: 넷 중 둘은 여전히 파티션을 둘씩 맡습니다. 걸리는 시간은 가장 바쁜 컨슈머가 정합니다.
      - text:
          en: Five
          ko: 다섯
        why:
          en: One of the five would still own two partitions, and the others could not help it.
          ko: 다섯 중 하나는 여전히 파티션 둘을 맡고, 나머지가 도와줄 수 없습니다.
      - text:
          en: Six
          ko: 여섯
        right: true
        why:
          en: Only then does nobody own two partitions. The job takes half the time.
          ko: 그래야 파티션 둘을 맡는 컨슈머가 없어집니다. 시간은 절반으로 줄어듭니다.
    proofs:
      - of: the smallest number of consumers
        scenario: *scans
        until: {when: processed = 60}
        expect: now > 26s and now < 27s
      - of: the smallest number of consumers
        scenario:
          topics: [{name: scans, partitions: 6, records: 10}]
          groups:
            - id: ocr
              subscribe: [scans]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s}
              consumers: 5
        until: {when: processed = 60}
        expect: now > 26s and now < 27s
      - of: the smallest number of consumers
        scenario:
          topics: [{name: scans, partitions: 6, records: 10}]
          groups:
            - id: ocr
              subscribe: [scans]
              config: {auto.offset.reset: earliest}
              app: {processing: 1s}
              consumers: 6
        until: {when: processed = 60}
        expect: now < 17s
