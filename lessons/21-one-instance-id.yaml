version: 2
id: one-instance-id
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 6
level: medium
builds-on: [sent-twice, static-membership]
title: {en: "Two consumers, one instance id", ko: "컨슈머는 둘, 인스턴스 ID는 하나"}
summary:
  en: What happens when a configuration is copied, instance id and all?
  ko: 설정을 인스턴스 ID까지 그대로 복사하면 어떻게 될까요?
points:
  - en: By default, a second consumer with the same instance id takes over, and the first one fails.
    ko: 기본 설정에서는 인스턴스 ID가 같은 컨슈머가 또 들어오면 자리를 차지하고, 먼저 있던 쪽은 실패합니다.
  - en: Restarting the failed one only swaps the two, so give each consumer its own instance id.
    ko: 실패한 쪽을 재시작해도 둘이 뒤바뀔 뿐이니, 컨슈머마다 다른 인스턴스 ID를 주세요.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions, rings, static]
settings:
  rate: {start: 0, min: 0, max: 4}
scenario:
  topics:
    - name: invoices
      partitions: 4
      records: 3
      labels: [
        "Ann: invoice ${offset}", "Bob: invoice ${offset}", "Cho: invoice ${offset}",
        "Dan: invoice ${offset}", "Eve: invoice ${offset}", "Fay: invoice ${offset}",
        "Gus: invoice ${offset}", "Hal: invoice ${offset}", "Ida: invoice ${offset}",
        "Jin: invoice ${offset}", "Kim: invoice ${offset}"]
  producers:
    - {name: shop, topic: invoices, rate: $rate}
  groups:
    - id: mailer
      subscribe: [invoices]
      config: {client.id: "${name}", group.instance.id: "${name}", auto.offset.reset: earliest}
      app: {processing: 100ms}
      committed: {invoices-0: 3, invoices-1: 3, invoices-2: 3, invoices-3: 3}
      consumers:
        - {name: c1, assignment: [invoices-0, invoices-1]}
        - {name: c2, assignment: [invoices-2, invoices-3]}
steps:
  - heading: {en: A copied file, ko: 복사한 설정 파일}
    stage: protocol
    say:
      en: >-
        c1 and c2 email invoices. They are static members, with the instance ids `c1` and `c2`. To prepare
        for a busy day, you set up a third machine with a copy of c1's configuration, `group.instance.id=c1`
        included.
      ko: >-
        c1과 c2는 청구서를 메일로 보냅니다. 인스턴스 ID가 각각 `c1`, `c2`인 정적 멤버입니다. 바쁜 날에 대비해
        서버를 한 대 더 준비하면서, c1의 설정을 `group.instance.id=c1`까지 그대로 복사했습니다.
    skip: 7s
    spot: c1

  - heading: {en: The copy starts, ko: 복사본을 띄우면}
    predict:
      en: c3 starts, and joins under c1's instance id. c1 is healthy. What happens?
      ko: c3가 시작해 c1의 인스턴스 ID로 조인합니다. c1은 멀쩡히 실행 중입니다. 어떻게 될까요?
    spot: mailer
    do: &copy {do: add, group: mailer, consumer: c3, config: {group.instance.id: c1}}
    answers:
      - text: {en: "Both run on, only less efficiently", ko: 효율만 떨어질 뿐 둘 다 돈다}
        if: running = 3
        why:
          en: >-
            A duplicate id sounds like mere waste. But one instance id is one place in the group, and one of the
            two had to go.
          ko: ID가 겹쳐도 조금 비효율적일 뿐이라고 생각하기 쉽습니다. 하지만 인스턴스 ID 하나에 자리는 하나라서, 둘 중 하나는 죽습니다.
      - text: {en: "c3 is refused, and c1 carries on", ko: c3가 거부되고 c1은 계속 돈다}
        if: running(c3) = 0 and running(c1) = 1
        why:
          en: That would block every quick restart, as the old member's session is still running then too.
          ko: 그러면 빠른 재시작도 모두 막힙니다. 재시작할 때도 이전 멤버의 세션은 아직 살아 있기 때문입니다.
      - text: {en: "c3 takes over, and c1 fails", ko: c3가 자리를 차지하고 c1은 죽는다}
        right: true
        if: running(c1) = 0 and held(c3) = before(held(c1))
        why:
          en: >-
            To the coordinator, this was c1 restarting. It gave {held(c3)} to c3, and c1's next request ended in
            a fatal error.
          ko: >-
            코디네이터가 보기에는 c1의 재시작입니다. {held(c3)} 파티션을 c3에게 줬고, c1은 다음 요청에서 치명적인
            오류를 받았습니다.
    until: [{when: running(c1) = 0}, 1ms]
    spot-then: [c1, c1/lane, c3]

  - heading: {en: Fenced, ko: 펜싱}
    say:
      en: >-
        c1's heartbeat carried the right instance id with an outdated member id, so the answer was
        `FENCED_INSTANCE_ID`. Shutting out the older holder is called **fencing**. The client does not
        retry: `poll()` throws the exception that c1's card shows.
      ko: >-
        c1의 하트비트는 인스턴스 ID는 맞지만 멤버 ID가 옛것이어서 `FENCED_INSTANCE_ID` 응답을
        받았습니다. 이렇게 이전 프로세스를 막아 내는 것을 **펜싱**이라고 합니다. 클라이언트는 재시도하지 않고,
        `poll()`이 c1 카드에 보이는 예외를 던집니다.
    spot: [c1, c1/lane]
    expect: count(message-arrived response=Heartbeat consumer=c1 error=FENCED_INSTANCE_ID) = 1
      and errors(c1) has 'FencedInstanceIdException'

  - heading: {en: With traffic, ko: 트래픽이 있을 때라면}
    with: {rate: 4}
    skip: 7s
    stage: records
    predict:
      en: >-
        The same mistake while invoices flow. c1 has sent a few since its last commit. What becomes of those
        when c3 takes its place?
      ko: >-
        청구서가 들어오는 중에 같은 실수를 합니다. c1은 마지막 커밋 뒤에 몇 건을 더 보냈습니다. c3가 자리를 차지하면
        이 청구서들은 어떻게 될까요?
    worksheet: false
    spot: [invoices-0, invoices-1]
    do: *copy
    answers:
      - text: {en: c3 sends them a second time, ko: c3가 한 번 더 보낸다}
        right: true
        if: duplicates > 0
        why:
          en: >-
            c3 began at the committed offsets. And c1 read on until it heard the news, so for
            {first(message-arrived consumer=c1 error=FENCED_INSTANCE_ID) - first(partitions-assigned consumer=c3)} both
            worked on the same partitions.
          ko: >-
            c3는 커밋된 오프셋부터 읽었습니다. 게다가 c1도 소식을 들을 때까지 계속 읽어서,
            {first(message-arrived consumer=c1 error=FENCED_INSTANCE_ID) - first(partitions-assigned consumer=c3)} 동안 둘이
            같은 파티션을 처리했습니다.
      - text: {en: c1 commits them before it goes, ko: c1이 커밋하고 나서 물러난다}
        if: duplicates = 0
        why:
          en: >-
            A rebalance would wait for that commit. Here there was no rebalance, and a fenced member cannot
            commit.
          ko: 리밸런싱이라면 그 커밋을 기다려 줍니다. 여기서는 리밸런싱이 없었고, 펜싱된 멤버는 커밋할 수 없습니다.
    until: [{when: running(c1) = 0}, 500ms]
    takes: 6s
    then:
      en: >-
        {duplicates} invoices went out twice.
      ko: 청구서 {duplicates}건이 두 번 나갔습니다.
    spot-then: [invoices-0, invoices-1, mailer/outcome]
    expect: rebalances = 0

  - heading: {en: Start it again, ko: 다시 띄우면}
    stage: protocol
    predict:
      en: >-
        You see that c1 is down, and start it again as it was. Which of the two has the partitions a few
        seconds later?
      ko: c1이 죽은 것을 보고 설정 그대로 다시 시작합니다. 몇 초 뒤에는 둘 중 누가 파티션을 갖고 있을까요?
    worksheet: false
    spot: c1
    do: {do: start, consumer: c1}
    answers:
      - text: {en: "c3, as c1 stays fenced", ko: c3. c1은 계속 펜싱된다}
        if: running(c3) = 1 and running(c1) = 0
        why:
          en: Fencing shuts out a member id, not a machine. The new process was given a fresh one.
          ko: 펜싱이 막는 것은 서버가 아니라 멤버 ID입니다. 새 프로세스는 멤버 ID를 새로 받았습니다.
      - text: {en: "Both, after a rebalance", ko: 둘 다. 리밸런싱으로 나눈다}
        if: rebalances > 0
        why:
          en: >-
            Only a new instance id would start one. The coordinator still counts {members} members, in
            generation {generation}.
          ko: >-
            리밸런싱은 새 인스턴스 ID가 와야 시작됩니다. 코디네이터가 보기에는 여전히 {generation}세대에 멤버
            {members}개입니다.
      - text: {en: "c1, and now c3 fails", ko: c1. 이번에는 c3가 죽는다}
        right: true
        if: running(c1) = 1 and running(c3) = 0
        why: {en: The later JoinGroup wins again., ko: 이번에도 JoinGroup을 나중에 보낸 쪽이 이깁니다.}
    until: [{when: running(c3) = 0}, 500ms]
    takes: 6s
    then:
      en: >-
        Restarting only moves the failure. All along the group reports {state}, so look in the consumers'
        logs.
      ko: 재시작은 장애를 옮길 뿐입니다. 그동안에도 그룹 상태는 줄곧 {state}이므로 컨슈머의 로그를 봐야 합니다.
    spot-then: [c3, c3/lane, mailer/coordinator]
    expect: rebalances = 0

  - heading: {en: Make room for three, ko: 셋 다 살리기}
    reveal: [settings]
    try:
      en: >-
        Get all three consumers working at once, each as a static member. To change one consumer's
        configuration, click ⋯ on its card, and then "Settings…".
      ko: >-
        컨슈머 셋이 모두 정적 멤버로 함께 일하게 만들어 보세요. 컨슈머 하나의 설정은 카드의 ⋯에서 "설정…"을 눌러
        바꿉니다.
    spot: c3/more
    needs:
      - text: {en: "c1, c2 and c3 all hold partitions", ko: "c1, c2, c3 모두 파티션을 맡음"}
        if: size(held(c1)) > 0 and size(held(c2)) > 0 and size(held(c3)) > 0 and state = 'Stable'
      - text: {en: Each has its own instance id, ko: 저마다 인스턴스 ID가 다름}
        if: static_members >= 3 and static_members = members and members = running
        show: static_members
    hints:
      - en: c3 needs a name that no other member has.
        ko: c3에게 다른 멤버와 겹치지 않는 이름이 필요합니다.
      - en: >-
          In c3's settings, scroll down to `group.instance.id`, and type `c3`. Click Apply, and then start
          c3 with the blue button on its card.
        ko: >-
          c3의 설정에서 아래로 내려 `group.instance.id`에 `c3`를 입력하세요. 적용을 누른 뒤 카드의
          파란 버튼으로 c3를 시작하세요.
    solution:
      - {do: set, consumer: c3, config: {group.instance.id: c3}}
      - {do: start, consumer: c3}
    then:
      en: An unknown instance id is a new member. So the group rebalanced, and now has {members} members.
      ko: 처음 보는 인스턴스 ID는 새 멤버입니다. 그래서 그룹이 리밸런싱했고 이제 멤버가 {members}개입니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Never put a fixed `group.instance.id` in a shared file. Derive it from a host or pod name that lasts.
        - Several consumers in one process each need their own. Spring Kafka adds a suffix for its `concurrency`.
        - Alert on `FencedInstanceIdException`, which librdkafka reports as the fatal error `FENCED_INSTANCE_ID`. With automatic restarts, the two fence each other without end.
        - Under KIP-848, the newer protocol of a later lesson, the newcomer is refused instead, with `UnreleasedInstanceIdException`, and the older one reads on.
      ko: |-
        - 공용 설정 파일에 `group.instance.id`를 고정값으로 넣지 마세요. 바뀌지 않는 호스트나 파드 이름에서 만드세요.
        - 한 프로세스 안의 컨슈머들도 ID가 서로 달라야 합니다. Spring Kafka는 `concurrency`를 쓰면 접미사를 붙여 줍니다.
        - `FencedInstanceIdException`에 알림을 거세요. librdkafka에서는 치명적 오류 `FENCED_INSTANCE_ID`입니다. 자동 재시작이 켜져 있으면 둘이 끝없이 서로를 펜싱합니다.
        - 뒤에서 배울 새 프로토콜인 KIP-848에서는 나중에 온 쪽이 `UnreleasedInstanceIdException`으로 거부되고, 먼저 있던 쪽은 계속 읽습니다.
    proofs:
      - of: fence each other without end
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.instance.id: same}
              app: {restart-after: 1s}
              consumers: 2
        until: 2m
        expect:
          - count(process-ended status=failed) > 10 and errors has 'FencedInstanceIdException'
      - of: the newcomer is refused instead
        scenario:
          topics: [{name: t, partitions: 2}]
          groups:
            - id: g
              subscribe: [t]
              config: {group.protocol: consumer, group.instance.id: same}
              consumers: 1
          timeline:
            - {at: 10s, do: add, group: g, consumer: late}
        until: 30s
        expect:
          - errors(late) has 'UnreleasedInstanceIdException' and status(c1) = 'running'
