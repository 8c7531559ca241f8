version: 2
id: calmer-quiz
kind: quiz
unit: {en: Calmer groups, ko: 더 조용한 그룹}
minutes: 3
level: hard
title: {en: "Quiz: calmer groups", ko: "퀴즈: 더 조용한 그룹"}
summary:
  en: Can you tell what static members and the newer protocols change?
  ko: 정적 멤버와 새 프로토콜이 무엇을 바꾸는지 알 수 있을까요?
shows: [groups, offsets, brokers, coordinator, rings, static, protocol]
scenario: &main
  topics: [{name: scores, partitions: 6}]
  producers: [{topic: scores, rate: 3}]
  groups:
    - id: league
      subscribe: [scores]
      config: {group.instance.id: "${name}"}
      consumers:
        - {name: c1, assignment: [scores-0, scores-1]}
        - {name: c2, assignment: [scores-2, scores-3]}
        - {name: c3, assignment: [scores-4, scores-5]}
  timeline:
    - {at: 10s, do: kill, consumer: c2}
    - {at: 20s, do: start, consumer: c2}
scenes:
  late: &late
    topics: [{name: fares, partitions: 6}]
    producers: [{topic: fares, rate: 3}]
    groups:
      - id: pricing
        subscribe: [fares]
        config: {group.instance.id: "${name}"}
        consumers:
          - {name: c1, assignment: [fares-0, fares-1]}
          - {name: c2, assignment: [fares-2, fares-3]}
          - {name: c3, assignment: [fares-4, fares-5]}
    timeline:
      - {at: 10s, do: restart, consumer: c2, after: 70s}
  copies: &copies
    topics: [{name: badges, partitions: 3}]
    groups:
      - id: doors
        subscribe: [badges]
        config: {group.instance.id: door}
        consumers: [{name: c1, start: 1s}, {name: c2, start: 15s}, {name: c3, start: 30s}]
  grow: &grow
    topics: [{name: trades, partitions: 6}]
    producers: [{topic: trades, rate: 3}]
    groups:
      - id: risk
        subscribe: [trades]
        config: {partition.assignment.strategy: [cooperative-sticky, range]}
        consumers:
          - {name: c1, assignment: [trades-0, trades-1, trades-2]}
          - {name: c2, assignment: [trades-3, trades-4, trades-5]}
    timeline: [{at: 10s, do: add, group: risk, consumer: c3}]
  stuck: &stuck
    topics: [{name: songs, partitions: 6}]
    producers: [{topic: songs, rate: 3}]
    groups:
      - id: charts
        subscribe: [songs]
        config: {group.protocol: consumer}
        consumers:
          - {name: c1, assignment: [songs-0, songs-1]}
          - {name: c2, assignment: [songs-2, songs-3]}
          - {name: c3, assignment: [songs-4, songs-5]}
    timeline:
      - {at: 8s, do: hang, consumer: c1}
      - {at: 10s, do: stop, consumer: c3}
steps:
  - heading: {en: A static member crashes, ko: 정적 멤버가 죽으면}
    scene: main
    skip: 4s
    ask:
      en: >-
        These are static members of a classic group, with a session timeout of {config(session.timeout.ms)}.
        c2 is about to be killed. Ten seconds later, it starts again with the same instance id. What happens
        then?
      ko: >-
        클래식 그룹의 정적 멤버들이고 세션 타임아웃은 {config(session.timeout.ms)}입니다. 곧 c2가
        강제 종료되고, 십 초 뒤 같은 인스턴스 ID로 다시 시작합니다. 그러면 어떻게 될까요?
    answers:
      - text:
          en: Everyone stops until the old session ends
          ko: 이전 세션이 끝날 때까지 모두 멈춘다
        why:
          en: >-
            That happens with dynamic members, where the coordinator cannot tell that the new process replaces
            the old.
          ko: 동적 멤버라면 그렇습니다. 새 프로세스가 이전 것을 대신한다는 것을 코디네이터가 모르기 때문입니다.
      - text:
          en: c2 is refused, as its instance id is taken
          ko: 인스턴스 ID가 사용 중이라 c2가 거부된다
        why:
          en: In a classic group, the later of two processes with one instance id gets the place.
          ko: 클래식 그룹에서는 인스턴스 ID가 같으면 나중에 온 프로세스가 자리를 차지합니다.
      - text:
          en: c2 gets its partitions back, with no rebalance
          ko: 리밸런싱 없이 c2가 파티션을 돌려받는다
        right: true
        why:
          en: >-
            It is back within its session, under a name that the coordinator knows. How it went down does not
            matter.
          ko: 코디네이터가 아는 이름으로 세션 안에 돌아왔습니다. 어떻게 종료됐는지는 상관없습니다.
    proofs:
      - of: What happens then
        scenario: *main
        until: 25s
        expect: generation = 1 and reader(scores-2) = 'c2' and longest_unread(scores-0) < 1s

  - heading: {en: Back too late, ko: 너무 늦게 돌아오면}
    scene: late
    skip: 4s
    ask:
      en: >-
        These are static members of a classic group, with a session timeout of {config(session.timeout.ms)}.
        c2 is about to stop cleanly for an upgrade, which takes over a minute. How many rebalances are there
        until it reads again?
      ko: >-
        클래식 그룹의 정적 멤버들이고 세션 타임아웃은 {config(session.timeout.ms)}입니다. 곧 c2가
        업그레이드를 위해 정상 종료하는데, 돌아오기까지 일 분이 넘게 걸립니다. c2가 다시 읽을 때까지 리밸런싱은 몇 번
        일어날까요?
    answers:
      - text:
          en: None, as its place is kept for it
          ko: 자리가 보존되니 한 번도 없다
        why:
          en: The place is kept only as long as the session lasts, and this upgrade takes longer.
          ko: 자리는 세션이 남아 있는 동안만 보존되는데, 이번 업그레이드는 그보다 오래 걸립니다.
      - text:
          en: "Two: when its session ends, and when it returns"
          ko: 세션이 끝날 때와 돌아올 때, 두 번
        right: true
        why:
          en: >-
            The coordinator removes c2, and later takes it for a new member. Its partitions also lay unread for
            a whole session.
          ko: >-
            코디네이터는 c2를 제거하고, 돌아온 c2를 새 멤버로 받습니다. 게다가 그 파티션은 세션 내내 방치됩니다.
      - text:
          en: "One: when its session ends"
          ko: 세션이 끝날 때 한 번
        why:
          en: >-
            After that, the others own its partitions. It takes a second rebalance to give c2 a share again.
          ko: >-
            그 뒤로는 다른 멤버가 그 파티션을 맡습니다. c2가 다시 몫을 받으려면 리밸런싱이 한 번 더 필요합니다.
    proofs:
      - of: How many rebalances are there
        scenario: *late
        until: 100s
        expect: generation = 3 and size(held(c2)) = 2 and longest_unread(fares-2) > 40s

  - heading: {en: One file for all, ko: 설정 파일 하나로}
    scene: copies
    ask:
      en: >-
        A team puts `group.instance.id=door` in the config file that all its consumers share. c1, c2 and c3
        start one after another in a classic group, and nothing restarts them. Who reads in the end?
      ko: >-
        모든 컨슈머가 함께 쓰는 설정 파일에 `group.instance.id=door`를 넣었습니다. 클래식 그룹에서 c1,
        c2, c3가 차례로 시작하고, 죽어도 다시 띄우지 않습니다. 마지막에는 누가 읽고 있을까요?
    answers:
      - text:
          en: Only c3, which came last
          ko: 마지막에 온 c3만
        right: true
        why:
          en: >-
            Each newcomer looks like a restart of the one before. It takes over the place, and the older one is
            fenced.
          ko: >-
            새로 온 컨슈머는 앞의 컨슈머가 재시작한 것으로 보입니다. 그래서 자리를 넘겨받고, 앞의 것은 펜싱됩니다.
      - text:
          en: Only c1, which came first
          ko: 처음에 온 c1만
        why:
          en: KIP-848 refuses the newcomer. A classic group lets the newcomer take the place.
          ko: KIP-848이라면 나중에 온 쪽이 거부됩니다. 클래식 그룹에서는 나중에 온 쪽이 자리를 차지합니다.
      - text:
          en: All three, with a partition each
          ko: 셋 모두 파티션을 하나씩
        why:
          en: One instance id is one place in the group, so the group never has more than one member.
          ko: 인스턴스 ID 하나는 그룹의 자리 하나입니다. 그래서 멤버는 하나를 넘지 못합니다.
    proofs:
      - of: Who reads in the end
        scenario: *copies
        until: 50s
        expect: size(held(c3)) = 3 and members = 1 and running = 1

  - heading: {en: From two to three, ko: 둘에서 셋으로}
    scene: grow
    skip: 4s
    ask:
      en: >-
        A team lists `cooperative-sticky` first in `partition.assignment.strategy`, and keeps `range` after
        it. Two consumers share {partitions} partitions, and a third is about to join. How many partitions
        do the two give up?
      ko: >-
        `partition.assignment.strategy`에 `cooperative-sticky`를 먼저 적고 그 뒤에
        `range`를 남겨 두었습니다. 컨슈머 둘이 파티션 {partitions}개를 나눠 읽는데, 곧 세 번째가
        들어옵니다. 둘은 파티션을 몇 개 반납할까요?
    answers:
      - text:
          en: Only the two that the newcomer gets
          ko: 새 멤버가 받을 둘만
        why:
          en: >-
            That needs `cooperative-sticky` alone on the list. Putting it first only makes the group pick it for
            the plan.
          ko: >-
            그러려면 목록에 `cooperative-sticky`만 있어야 합니다. 앞에 적으면 그룹이 그 할당자를 고를 뿐입니다.
      - text:
          en: None, as sticky leaves them in place
          ko: sticky는 제자리에 두니 하나도 없다
        why:
          en: >-
            Sticky keeps partitions in place only as far as an even split allows. The newcomer gets its share.
          ko: >-
            sticky는 고르게 나눌 수 있는 범위에서만 파티션을 제자리에 둡니다. 새 멤버도 자기 몫을 받습니다.
      - text:
          en: All six, before they join again
          ko: 다시 조인하기 전에 여섯 모두
        right: true
        why:
          en: >-
            With `range` anywhere on its list, a consumer stays eager, even if the group picks the other
            assignor.
          ko: >-
            목록 어디에든 `range`가 있으면, 그룹이 다른 할당자를 고르더라도 컨슈머는 Eager로 동작합니다.
    proofs:
      - of: How many partitions do the two give up
        scenario: *grow
        until: 25s
        expect: revoked = 6 and assignor = 'cooperative-sticky'
      - of: How many partitions do the two give up
        scenario:
          topics: [{name: trades, partitions: 6}]
          producers: [{topic: trades, rate: 3}]
          groups:
            - id: risk
              subscribe: [trades]
              config: {partition.assignment.strategy: cooperative-sticky}
              consumers:
                - {name: c1, assignment: [trades-0, trades-1, trades-2]}
                - {name: c2, assignment: [trades-3, trades-4, trades-5]}
          timeline: [{at: 10s, do: add, group: risk, consumer: c3}]
        until: 25s
        expect: revoked = 2

  - heading: {en: "One is stuck, one leaves", ko: 하나는 멈추고 하나는 떠나고}
    scene: stuck
    skip: 4s
    ask:
      en: >-
        This group uses KIP-848. c1's poll thread is about to hang, and then c3 stops cleanly. The
        coordinator plans one of c3's partitions for c1, and the other for c2. Which of the two are read
        half a minute later?
      ko: >-
        이 그룹은 KIP-848을 씁니다. 곧 c1의 poll 스레드가 멈추고, 이어서 c3가 정상 종료합니다. 코디네이터는
        c3의 파티션 하나를 c1에, 다른 하나를 c2에 주기로 합니다. 삼십 초 뒤에는 둘 중 어느 것이 읽히고 있을까요?
    answers:
      - text:
          en: Neither, as the rebalance waits for c1
          ko: 리밸런싱이 c1을 기다리니 둘 다 아니다
        why:
          en: A classic group would wait for c1 to rejoin. KIP-848 has no join barrier.
          ko: 클래식 그룹이라면 c1이 다시 조인하기를 기다립니다. KIP-848에는 조인 배리어가 없습니다.
      - text:
          en: Only the one that is planned for c2
          ko: c2에 주기로 한 것만
        right: true
        why:
          en: >-
            Each member catches up by itself. c2 takes its partition within seconds, and the other waits for c1.
          ko: >-
            멤버는 저마다 따로 목표 할당을 따라갑니다. c2는 몇 초 안에 파티션을 받고, 나머지 하나는 c1을 기다립니다.
      - text:
          en: Both, as c2 is given the other one too
          ko: 나머지도 c2가 받으니 둘 다
        why:
          en: c1's heartbeats go on, so the coordinator sees no reason to change its plan.
          ko: c1의 하트비트가 계속 오므로 코디네이터는 목표 할당을 바꿀 이유가 없습니다.
    proofs:
      - of: Which of the two are read
        scenario: *stuck
        until: 40s
        expect: size(held(c2)) = 3 and members = 2
          and ((pending(songs-4) > 10 and pending(songs-5) < 2) or (pending(songs-5) > 10 and pending(songs-4) < 2))
