version: 2
id: two-groups
unit: {en: Logs and groups, ko: 로그와 그룹}
minutes: 6
level: easy
builds-on: [sharing-the-work]
title: {en: "Two groups, one topic", ko: 토픽 하나에 그룹 둘}
summary:
  en: How can two applications each get every record?
  ko: 두 애플리케이션이 저마다 모든 레코드를 받으려면 어떻게 할까요?
points:
  - en: Every group gets every record, and keeps its own place in each partition.
    ko: 모든 그룹이 모든 레코드를 받고, 파티션마다 읽은 곳을 따로 기억합니다.
  - en: Two applications with the same `group.id` split the records, so give each its own.
    ko: 두 애플리케이션의 `group.id`가 같으면 레코드를 나눠 갖게 되니, 서로 다르게 정하세요.
shows: [groups]
settings:
  crm-group:
    start: welcome
    label: {en: group.id of crm, ko: crm의 group.id}
    help: {en: The group that crm joins., ko: crm이 들어갈 그룹입니다.}
    choices:
      welcome:
        beside: [{name: crm}]
      sales:
        apart:
          - id: sales
            subscribe: [signups]
            config: {client.id: "${name}", auto.offset.reset: earliest}
            app: {processing: 200ms, commit: never}
            consumers: [{name: crm}]
  partitions: {start: 2, min: 1, max: 4, label: {en: Partitions, ko: 파티션 수}}
scenario:
  cluster: {config: {group.initial.rebalance.delay.ms: 100}}
  topics: [{name: signups, partitions: 2}]
  # The names are the keys, and were picked so that they go to P0 and P1 in turn.
  timeline: &people
    - {at: 1s, do: produce, topic: signups, count: 1, key: Ann}
    - {at: 2s, do: produce, topic: signups, count: 1, key: Bob}
    - {at: 3s, do: produce, topic: signups, count: 1, key: Eve}
    - {at: 4s, do: produce, topic: signups, count: 1, key: Cy}
    - {at: 5s, do: produce, topic: signups, count: 1, key: Hal}
    - {at: 6s, do: produce, topic: signups, count: 1, key: Dee}
    - {at: 7s, do: produce, topic: signups, count: 1, key: Ian}
    - {at: 8s, do: produce, topic: signups, count: 1, key: Fay}
    - {at: 9s, do: produce, topic: signups, count: 1, key: Ivy}
    - {at: 10s, do: produce, topic: signups, count: 1, key: Gus}
    - {at: 11s, do: produce, topic: signups, count: 1, key: Kim}
    - {at: 12s, do: produce, topic: signups, count: 1, key: Jo}
    - {at: 13s, do: produce, topic: signups, count: 1, key: Oz}
    - {at: 14s, do: produce, topic: signups, count: 1, key: Joy}
    - {at: 15s, do: produce, topic: signups, count: 1, key: Pat}
    - {at: 16s, do: produce, topic: signups, count: 1, key: Lee}
    - {at: 17s, do: produce, topic: signups, count: 1, key: Sue}
    - {at: 18s, do: produce, topic: signups, count: 1, key: Liz}
  groups:
    - id: welcome
      subscribe: [signups]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: 200ms, commit: sync}
      consumers: [{name: sms, assignment: [signups-0, signups-1]}]
    - id: sales
      subscribe: [signups]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: 200ms, commit: sync}
      consumers: [{name: crm, assignment: [signups-0, signups-1]}]
scenes:
  copied:
    cluster: {config: {group.initial.rebalance.delay.ms: 100}}
    topics: [{name: signups, partitions: $partitions}]
    timeline: *people
    groups:
      - id: welcome
        subscribe: [signups]
        config: {client.id: "${name}", auto.offset.reset: earliest}
        app: {processing: 200ms, commit: never}
        consumers: [{name: sms}, $crm-group/beside]
      - $crm-group/apart
steps:
  - heading: {en: Two jobs for one signup, ko: 가입 한 건에 할 일이 둘}
    stage: records
    say:
      en: |-
        When somebody signs up, the consumer sms texts them a welcome, and the consumer crm adds them to the sales team's list.
        Each is in a group of its own, and both have a **subscription** to the topic `signups`.
      ko: |-
        누군가 가입하면 sms 컨슈머는 환영 문자를 보내고, crm 컨슈머는 영업팀의 고객 명단에 올립니다.
        둘은 서로 다른 그룹에 속하고, 두 그룹 모두 `signups` 토픽을 **구독**합니다.
    skip: 100ms
    spot: [welcome, sales]

  - heading: {en: "Who gets what?", ko: "누가 얼마나 받을까요?"}
    predict:
      en: "{after(end)} people are about to sign up. How many of them does crm get?"
      ko: 이제 {after(end)}명이 가입합니다. crm은 그중 몇 명을 받을까요?
    spot: [signups, sales]
    until: [{when: end = 8}, 500ms]
    takes: 7s
    answers:
      - text: {en: "Half, as the two share the work", ko: 둘이 일을 나누므로 절반}
        if: processed(sales) = end / 2
        why:
          en: Consumers share work within a group. These two are in different groups.
          ko: 일을 나누는 것은 같은 그룹의 컨슈머끼리입니다. 이 둘은 그룹이 다릅니다.
      - text: {en: Only those that sms misses, ko: sms가 놓친 사람만}
        if: processed(sales) = end - processed(welcome)
        why:
          en: They would compete like that on a queue. Reading a log takes nothing away from anybody.
          ko: 큐라면 그렇게 경쟁합니다. 로그는 누가 읽어도 다른 쪽의 몫이 줄지 않습니다.
      - text: {en: "All of them, and so does sms", ko: 전부. sms도 전부 받는다}
        right: true
        if: processed(sales) = end and processed(welcome) = end
        why:
          en: The same {processed(sales)} people are listed under `welcome` and under `sales`.
          ko: 두 그룹 `welcome`과 `sales`의 목록에 같은 {processed(sales)}명이 있습니다.
    then:
      en: Every group gets every record. No copies are made, as all groups read the same logs.
      ko: 모든 그룹이 모든 레코드를 받습니다. 그룹마다 사본을 만드는 것이 아니라 같은 로그를 읽습니다.
    spot-then: [signups, welcome/outcome, sales/outcome]

  - heading: {en: A day off for sales, ko: 영업팀이 쉬는 날}
    predict:
      en: crm is shut down for maintenance, and people go on signing up. What does sms do?
      ko: 점검을 하느라 crm을 종료합니다. 가입은 계속 들어옵니다. sms는 어떻게 될까요?
    do: {do: stop, consumer: crm}
    until: 8s
    takes: 6s
    group: welcome
    answers:
      - text: {en: It carries on as before, ko: 하던 대로 계속 읽는다}
        right: true
        if: pending(welcome) = 0 and processed(sales) = before(processed(sales))
        why:
          en: It has texted all {processed(welcome)}. Groups know nothing of each other.
          ko: "{processed(welcome)}명 모두에게 문자를 보냈습니다. 그룹은 서로의 사정을 모릅니다."
      - text: {en: It waits until crm is back, ko: crm이 돌아올 때까지 기다린다}
        if: processed(welcome) = before(processed(welcome))
        why:
          en: The log keeps the records for crm, so nobody has to wait.
          ko: crm이 읽을 레코드는 로그에 남아 있으므로 아무도 기다릴 필요가 없습니다.
      - text: {en: It does crm's work too, ko: crm의 일까지 맡는다}
        if: pending(sales) = 0
        why:
          en: Work never passes from one group to another. `sales` has {pending(sales)} records waiting.
          ko: 일이 다른 그룹으로 넘어가는 법은 없습니다. `sales`에는 {pending(sales)}건이 밀려 있습니다.
    spot-then: [welcome/outcome, sales]

  - heading: {en: A bookmark for each group, ko: 그룹마다 책갈피가 따로}
    say:
      en: |-
        Kafka keeps a bookmark for each group in each partition. In P0, `welcome` has read {committed(signups-0, welcome)} records, and `sales` only {committed(signups-0, sales)}.
        The logs now show how far `sales` has come, and unfilled records still wait for it. Click the name `welcome` to compare.
      ko: |-
        Kafka는 그룹마다, 파티션마다 책갈피를 따로 보관합니다. P0에서 `welcome`은 {committed(signups-0, welcome)}건을, `sales`는 {committed(signups-0, sales)}건만 읽었습니다.
        지금 로그는 `sales`가 어디까지 읽었는지 보여 줍니다. 색이 없는 칸은 아직 읽지 않은 레코드입니다. `welcome`의 이름을 눌러 비교해 보세요.
    group: sales
    spot: [signups, welcome, sales]

  - heading: {en: Back to work, ko: 다시 일을 시킵니다}
    reveal: [controls]
    try:
      en: From now on, each card has buttons that start and stop its consumer. Bring crm back, and watch where it begins.
      ko: 이제부터는 카드의 버튼으로 컨슈머를 시작하고 종료할 수 있습니다. crm을 다시 띄우고 어디부터 읽는지 보세요.
    group: sales
    spot: crm/start
    needs:
      - text: {en: No signup is waiting for `sales`, ko: "`sales`에 밀린 가입이 없음"}
        if: pending(sales) = 0 and running(sales) > 0
        show: pending(sales)
    hints:
      - en: Click Start, the triangle on crm's card.
        ko: crm 카드의 삼각형 모양 시작 버튼을 누르세요.
    solution: {do: start, consumer: crm}
    then:
      en: The group `sales` has caught up with all {end} signups. Its bookmarks waited for it while it was away.
      ko: 이제 `sales`가 가입 {end}건을 모두 따라잡았습니다. 자리를 비운 동안에도 책갈피는 그대로 남아 있었습니다.
    spot-then: [signups, sales]
    expect: duplicates(sales) = 0 and skipped(sales) = 0

  - heading: {en: A copied config file, ko: 복사해 온 설정 파일}
    scene: copied
    predict:
      en: >-
        Only the setting **group.id** says which group a consumer is in. The sales team copies sms's config
        file, `group.id=welcome` and all, and both start. What happens?
      ko: >-
        컨슈머가 어느 그룹인지는 **group.id** 설정 하나로 정해집니다. 영업팀이 sms의 설정 파일을
        `group.id=welcome`까지 그대로 복사했고, 둘이 함께 뜹니다. 어떻게 될까요?
    until: [{when: end = 8}, 500ms]
    takes: 7s
    answers:
      - text: {en: Both get every signup, ko: 둘 다 전부 받는다}
        if: size(held(sms)) = partitions and size(held(crm)) = partitions
        why:
          en: They run different code, but Kafka cannot see code. It sees two members of `welcome`.
          ko: 코드는 서로 다르지만 Kafka는 코드를 보지 못합니다. `welcome`의 멤버 둘로 볼 뿐입니다.
      - text: {en: Each gets half of the signups, ko: 저마다 절반씩만 받는다}
        right: true
        if: size(held(sms)) = 1 and size(held(crm)) = 1 and processed(signups-0) = end / 2
        why:
          en: sms owns {held(sms)}, and crm owns {held(crm)}.
          ko: sms는 {held(sms)}, crm은 {held(crm)} 파티션만 맡았습니다.
      - text: {en: Kafka rejects crm with an error, ko: Kafka가 오류를 내며 crm을 거부한다}
        if: size(errors) > 0
        why:
          en: An error would be a kindness. But nobody owns a group's name, and joining it is quite normal.
          ko: 차라리 오류가 나면 좋겠지만, 그룹 이름에는 임자가 없고 그룹에 들어오는 것은 정상적인 일입니다.
    then:
      en: >-
        The {end(signups-0)} people who went to crm got no text, and the other {end(signups-1)} are missing
        from the sales team's list. Yet no record is waiting, and the group looks healthy.
      ko: >-
        crm이 맡은 {end(signups-0)}명은 문자를 받지 못했고, 나머지 {end(signups-1)}명은 고객 명단에서 빠졌습니다. 그런데도
        밀린 레코드가 없어 그룹은 멀쩡해 보입니다.
    spot-then: [signups, welcome]
    expect: pending = 0 and reader(signups-0) = 'crm'

  - heading: {en: Put it right, ko: 바로잡아 보세요}
    fix:
      en: Both applications need every signup. One colleague suggests a single partition, which cannot be split. Another wants more partitions. Find what works.
      ko: 두 애플리케이션 모두 가입을 빠짐없이 받아야 합니다. 한 동료는 파티션을 하나로 만들면 나뉠 일이 없다고 하고, 다른 동료는 둘 다 넉넉히 받도록 늘리자고 합니다. 통하는 방법을 찾아보세요.
    change: [partitions, crm-group]
    until: 8500ms
    takes: 5s
    needs:
      - text: {en: sms reads every partition, ko: sms가 모든 파티션을 읽음}
        if: size(held(sms)) = partitions
        show: size(held(sms))
      - text: {en: crm reads every partition, ko: crm이 모든 파티션을 읽음}
        if: size(held(crm)) = partitions
        show: size(held(crm))
    hints:
      - en: Within one group, a partition never has two owners.
        ko: 한 그룹 안에서는 파티션의 소유자가 둘일 수 없습니다.
    solution: {crm-group: sales}
    cheats: [{partitions: 1}, {partitions: 4}]
    then:
      en: With a group of its own, each application gets all {end} signups. No number of partitions could do that.
      ko: 그룹을 따로 쓰니 두 애플리케이션 모두 가입 {end}건을 다 받습니다. 파티션 수로는 풀 수 없는 문제입니다.
    spot-then: [welcome/outcome, sales/outcome]
    expect: processed(welcome) = end and processed(sales) = end

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - One application, one `group.id`. All its copies share it.
        - If about half the records go missing, look for a stranger in the group, such as a laptop with the production config.
        - Bookmarks belong to the `group.id`. Under a new one, a group starts without them.
      ko: |-
        - 애플리케이션 하나에 `group.id` 하나입니다. 같은 애플리케이션의 인스턴스끼리만 함께 씁니다.
        - 레코드가 절반쯤 사라지면 그룹에 낯선 멤버가 없는지 보세요. 운영 설정으로 띄운 노트북일 수도 있습니다.
        - 책갈피는 `group.id`에 딸려 있어서, 이름을 바꾸면 따라오지 않습니다.
    proofs:
      - of: 'Under a new one, a group starts without them'
        scenario:
          topics: [{name: t, partitions: 1, records: 20}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              consumers: 1
              committed: {t-0: 20}
            - id: fresh
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              consumers: 1
        until: 20s
        expect:
          - processed(fresh) = 20 and duplicates(fresh) = 0
