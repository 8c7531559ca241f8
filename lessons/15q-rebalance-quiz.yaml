version: 2
id: rebalance-quiz
kind: quiz
unit: {en: The rebalance, ko: 리밸런싱}
minutes: 3
level: medium
title: {en: "Quiz: the rebalance", ko: "퀴즈: 리밸런싱"}
summary:
  en: Can you tell what a group is waiting for, and for how long?
  ko: 그룹이 무엇을 얼마나 기다릴지 알 수 있을까요?
shows: [groups, offsets, brokers, coordinator, rings]
scenario: &main
  topics: [{name: views, partitions: 4}, {name: likes, partitions: 4}]
  groups:
    - id: ranking
      subscribe: [views, likes]
      config: {client.id: "${name}", partition.assignment.strategy: range}
      consumers: [{name: c1, start: 1s}, {name: c2, start: 1s}, {name: c3, start: 1s}]
scenes:
  both: &both
    topics: [{name: bids, partitions: 6}]
    producers: [{topic: bids, rate: 3}]
    groups:
      - id: auction
        subscribe: [bids]
        consumers:
          - {name: c1, assignment: [bids-0, bids-1]}
          - {name: c2, assignment: [bids-2, bids-3]}
          - {name: c3, assignment: [bids-4, bids-5]}
    timeline:
      - {at: 10s, do: kill, consumer: c3}
      - {at: 12s, do: stop, consumer: c2}
  long: &long
    topics: [{name: reports, partitions: 1, records: 40}]
    groups:
      - id: render
        subscribe: [reports]
        config: {auto.offset.reset: earliest}
        app: {processing: 3s, commit: sync}
        consumers: [{name: c1, assignment: [reports-0]}]
  quiet: &quiet
    topics: [{name: steps, partitions: 6}]
    producers: [{topic: steps, rate: 3}]
    groups:
      - id: fitness
        subscribe: [steps]
        config: {heartbeat.interval.ms: 15000}
        consumers:
          - {name: c1, assignment: [steps-0, steps-1]}
          - {name: c2, assignment: [steps-2, steps-3]}
          - {name: c3, assignment: [steps-4, steps-5]}
    timeline:
      - {at: 16s, do: stop, consumer: c3}
  loop: &loop
    topics: [{name: letters, partitions: 1, records: 100}]
    groups:
      - id: translate
        subscribe: [letters]
        config: {auto.offset.reset: earliest, max.poll.records: 100, max.poll.interval.ms: 60000}
        app: {processing: 1s, commit: sync}
        consumers: [{name: c1, assignment: [letters-0]}]
steps:
  - heading: {en: Two topics, ko: 토픽 둘}
    scene: main
    ask:
      en: >-
        Three consumers start, and each subscribes to both `views` and `likes`. Each topic has
        {partitions(views)} partitions, and the assignor is range. How many partitions do the three get?
      ko: >-
        컨슈머 셋이 시작해 모두 `views`와 `likes`를 구독합니다. 두 토픽의 파티션은
        {partitions(views)}개씩이고 할당자는 range입니다. 셋은 파티션을 몇 개씩 받을까요?
    answers:
      - text:
          en: Three, three and two
          ko: 셋, 셋, 둘
        why:
          en: That takes an assignor that looks at both topics together, such as roundrobin or sticky.
          ko: roundrobin이나 sticky처럼 두 토픽을 함께 보는 할당자라야 그렇게 나눕니다.
      - text:
          en: Four, two and two
          ko: 넷, 둘, 둘
        right: true
        why:
          en: >-
            Range divides each topic by itself. One partition is left over each time, and goes to the same first
            member.
          ko: range는 토픽을 따로따로 나눕니다. 토픽마다 하나씩 남는 파티션이 모두 첫 번째 멤버에게 갑니다.
      - text:
          en: Four, four and none
          ko: 넷, 넷, 없음
        why:
          en: Range does not hand out whole topics. It cuts each topic into a block for each member.
          ko: range는 토픽을 통째로 주지 않습니다. 토픽마다 멤버 수만큼의 구간으로 자릅니다.
    proofs:
      - of: How many partitions do the three get
        scenario: *main
        until: 15s
        expect: size(held(c1)) = 4 and size(held(c2)) = 2 and size(held(c3)) = 2

  - heading: {en: "One dies, one leaves", ko: 하나는 죽고 하나는 떠나고}
    scene: both
    skip: 4s
    ask:
      en: >-
        This group has the default settings. c3 is about to be killed, and just after that a deploy stops c2
        cleanly. c1 stays healthy. What is c1 reading twenty seconds later?
      ko: >-
        이 그룹은 기본 설정을 씁니다. 곧 c3가 강제 종료되고, 그 직후 배포 때문에 c2가 정상 종료합니다. c1은
        멀쩡합니다. 이십 초 뒤에 c1은 무엇을 읽고 있을까요?
    answers:
      - text:
          en: Only the partitions that it had before
          ko: 원래 맡던 파티션만
        why:
          en: >-
            It would be, if only c3 had died. But c2's LeaveGroup starts a rebalance, and c1 gives up everything
            to rejoin.
          ko: >-
            c3만 죽었다면 그렇습니다. 하지만 c2의 LeaveGroup으로 리밸런싱이 시작되고, c1은 다시 조인하려고 전부
            반납합니다.
      - text:
          en: Its own partitions, and those of c2
          ko: 자기 파티션과 c2의 파티션
        why:
          en: There is no new plan until every member has joined, and the dead c3 is still a member.
          ko: 모든 멤버가 조인해야 새 할당이 나오는데, 죽은 c3도 아직 멤버입니다.
      - text:
          en: No partition at all
          ko: 아무 파티션도 읽지 않는다
        right: true
        why:
          en: >-
            c1 has given up its partitions to rejoin. The rebalance now waits for the dead c3, until its session
            ends.
          ko: c1은 다시 조인하려고 파티션을 반납했습니다. 리밸런싱은 죽은 c3의 세션이 끝날 때까지 기다립니다.
    proofs:
      - of: What is c1 reading
        scenario: *both
        until: 32s
        expect: size(held(c1)) = 0 and state = 'PreparingRebalance' and members = 2

  - heading: {en: A long batch, ko: 긴 배치}
    scene: long
    skip: 2s
    ask:
      en: >-
        c1 has polled {batch(c1)} reports, and needs {config(processing) * batch(c1)} for them before it
        commits and polls again. The session timeout is {config(session.timeout.ms)}, and
        `max.poll.interval.ms` is {config(max.poll.interval.ms)}. What happens?
      ko: >-
        c1이 보고서 {batch(c1)}건을 받았습니다. 다 처리하고 커밋한 뒤 다시 `poll()`을 호출하기까지
        {config(processing) * batch(c1)} 걸립니다. 세션 타임아웃은
        {config(session.timeout.ms)}, `max.poll.interval.ms`는
        {config(max.poll.interval.ms)}입니다. 어떻게 될까요?
    answers:
      - text:
          en: c1 stays a member, and its commit is accepted
          ko: c1은 멤버로 남고 커밋도 성공한다
        right: true
        why:
          en: >-
            A separate thread keeps the session alive with heartbeats. The batch only has to fit into the poll
            interval.
          ko: >-
            별도 스레드가 하트비트를 보내 세션을 유지합니다. 배치는 `max.poll.interval.ms` 안에만 끝나면
            됩니다.
      - text:
          en: c1's session ends, and the coordinator removes it
          ko: 세션이 끝나 코디네이터가 c1을 제거한다
        why:
          en: The session measures the time between heartbeats, and those go on while c1 works.
          ko: 세션은 하트비트 사이의 시간을 재는데, 하트비트는 c1이 일하는 동안에도 계속 나갑니다.
      - text:
          en: c1 stays a member, but its commit comes too late
          ko: c1은 멤버로 남지만 커밋이 늦어 실패한다
        why:
          en: >-
            A commit has no deadline of its own. c1 is still a member of the same generation, so it counts.
          ko: 커밋에는 따로 기한이 없습니다. c1은 여전히 같은 세대의 멤버이므로 커밋이 받아들여집니다.
    proofs:
      - of: What happens
        scenario: *long
        until: 130s
        expect: count(member-removed) = 0 and committed(reports-0) = 40 and count(exception-thrown) = 0

  - heading: {en: Fewer heartbeats, ko: 하트비트를 줄이면}
    scene: quiet
    skip: 1s
    ask:
      en: >-
        To save requests, a team raises the heartbeat interval from three seconds to
        {config(heartbeat.interval.ms)}. The session timeout stays at {config(session.timeout.ms)}. What can
        now take much longer?
      ko: >-
        요청 수를 줄이려고 하트비트 간격을 삼 초에서 {config(heartbeat.interval.ms)}까지 늘렸습니다.
        세션 타임아웃은 {config(session.timeout.ms)} 그대로입니다. 이제 훨씬 오래 걸릴 수 있는 일은
        무엇일까요?
    answers:
      - text:
          en: Getting new records in a stable group
          ko: 안정된 그룹에서 새 레코드를 받는 일
        why:
          en: Records do not travel with heartbeats. A consumer fetches them with requests of their own.
          ko: 레코드는 하트비트에 실려 오지 않습니다. 컨슈머가 별도의 요청으로 가져옵니다.
      - text:
          en: Taking over from a member that stops cleanly
          ko: 정상 종료한 멤버의 파티션을 이어받는 일
        right: true
        why:
          en: >-
            The others hear of a rebalance only in the answer to a heartbeat, so it waits for their next ones.
          ko: 다른 멤버들은 하트비트 응답으로만 리밸런싱 소식을 듣습니다. 그래서 다음 하트비트까지 기다려야 합니다.
      - text:
          en: Taking a killed member off the member list
          ko: 강제 종료된 멤버를 명단에서 빼는 일
        why:
          en: >-
            That happens one session timeout after its last heartbeat, however often it used to send them.
          ko: 하트비트를 얼마나 자주 보냈든, 마지막 하트비트에서 세션 타임아웃만큼 지나면 명단에서 빠집니다.
    proofs:
      - of: What can now take much longer
        scenario: *quiet
        until: 60s
        expect: longest_unread(steps-5) > 8s
      - of: What can now take much longer
        scenario:
          topics: [{name: steps, partitions: 6}]
          producers: [{topic: steps, rate: 3}]
          groups:
            - id: fitness
              subscribe: [steps]
              config: {heartbeat.interval.ms: 3000}
              consumers:
                - {name: c1, assignment: [steps-0, steps-1]}
                - {name: c2, assignment: [steps-2, steps-3]}
                - {name: c3, assignment: [steps-4, steps-5]}
          timeline:
            - {at: 16s, do: stop, consumer: c3}
        until: 60s
        expect: longest_unread(steps-5) < 3100ms
      - of: What can now take much longer
        scenario:
          topics: [{name: steps, partitions: 6}]
          producers: [{topic: steps, rate: 3}]
          groups:
            - id: fitness
              subscribe: [steps]
              config: {heartbeat.interval.ms: 15000}
              consumers:
                - {name: c1, assignment: [steps-0, steps-1]}
                - {name: c2, assignment: [steps-2, steps-3]}
                - {name: c3, assignment: [steps-4, steps-5]}
          timeline:
            - {at: 16s, do: kill, consumer: c3}
        until: 70s
        expect: first(member-removed) <= 16s + 45s and count(member-removed reason=session-expired) = 1
      - of: What can now take much longer
        scenario: *quiet
        until: 15s
        expect: pending < 3

  - heading: {en: The same batch for ever, ko: 끝없이 같은 배치}
    scene: loop
    skip: 2s
    ask:
      en: >-
        c1 polls {config(max.poll.records)} letters at a time, and needs {config(processing)} for each.
        `max.poll.interval.ms` is {config(max.poll.interval.ms)}. Its commit after the batch always fails,
        and it starts the same letters again. Which change ends this?
      ko: >-
        c1은 편지를 한 번에 {config(max.poll.records)}통 받고, 한 통에
        {config(processing)} 걸립니다. `max.poll.interval.ms`는
        {config(max.poll.interval.ms)}입니다. 배치 뒤의 커밋이 매번 실패해 같은 편지를 또
        처리합니다. 무엇을 바꾸면 해결될까요?
    answers:
      - text:
          en: Make the session timeout four times as long
          ko: 세션 타임아웃을 네 배로 늘린다
        why:
          en: The session never ran out. c1 leaves by itself, because it does not call `poll()` in time.
          ko: 세션은 끝난 적이 없습니다. `poll()`을 제때 호출하지 못해서 c1이 스스로 떠나는 것입니다.
      - text:
          en: Send heartbeats three times as often
          ko: 하트비트를 세 배 자주 보낸다
        why:
          en: >-
            Heartbeats show only that the process lives. Only a call to `poll()` restarts the poll interval.
          ko: >-
            하트비트는 프로세스가 살아 있다는 것만 알립니다. poll 타이머는 `poll()`을 호출해야 다시 시작됩니다.
      - text:
          en: Make the batches a quarter of the size
          ko: 배치 크기를 사분의 일로 줄인다
        right: true
        why:
          en: >-
            A batch then fits well within the poll interval. c1 stays in the group, so its commits count.
          ko: 그러면 배치가 제한 시간 안에 넉넉히 끝납니다. c1이 그룹에 남으므로 커밋도 성공합니다.
    proofs:
      - of: Which change ends this
        scenario:
          topics: [{name: letters, partitions: 1, records: 100}]
          groups:
            - id: translate
              subscribe: [letters]
              config: {auto.offset.reset: earliest, max.poll.records: 25, max.poll.interval.ms: 60000}
              app: {processing: 1s, commit: sync}
              consumers: [{name: c1, assignment: [letters-0]}]
        until: 4m
        expect: lag = 0 and duplicates = 0
      - of: Which change ends this
        scenario:
          topics: [{name: letters, partitions: 1, records: 100}]
          groups:
            - id: translate
              subscribe: [letters]
              config: {auto.offset.reset: earliest, session.timeout.ms: 180000, heartbeat.interval.ms: 1000, max.poll.interval.ms: 60000}
              app: {processing: 1s, commit: sync}
              consumers: [{name: c1, assignment: [letters-0]}]
        until: 4m
        expect: commits = 0 and duplicates > 0
