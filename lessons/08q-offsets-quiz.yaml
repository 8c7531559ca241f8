version: 2
id: offsets-quiz
kind: quiz
unit: {en: Offsets and lag, ko: 오프셋과 랙}
minutes: 3
level: medium
title: {en: "Quiz: offsets and lag", ko: "퀴즈: 오프셋과 랙"}
summary:
  en: Can you tell where a group goes on, and what its lag will be?
  ko: 그룹이 어디서부터 읽을지, 랙은 얼마일지 알 수 있을까요?
shows: [groups, offsets]
scenario: &main
  topics: [{name: videos, partitions: 1, records: 17}]
  groups:
    - id: encode
      subscribe: [videos]
      config: {max.poll.records: 10}
      app: {processing: 1s, commit: sync}
      committed: {videos-0: 5}
      consumers: [{name: c1, start: 1s}]
scenes:
  behind: &behind
    topics: [{name: parcels, partitions: 2}]
    producers: [{topic: parcels, rate: 6}]
    groups:
      - id: routing
        subscribe: [parcels]
        config: {auto.offset.reset: earliest, max.poll.records: 10}
        app: {processing: 500ms}
        consumers: 2
  lunch: &lunch
    topics: [{name: tickets, partitions: 1, records: 14}]
    groups:
      - id: support
        subscribe: [tickets]
        config: {auto.offset.reset: latest}
        committed: {tickets-0: 8}
        consumers: [{name: c1, start: 5s}]
  renamed: &renamed
    topics: [{name: refunds, partitions: 1, records: 12}]
    groups:
      - {id: pay, subscribe: [refunds], committed: {refunds-0: 7}, consumers: []}
      - {id: payments, subscribe: [refunds], consumers: [{name: c1, start: 5s}]}
  hurry: &hurry
    topics: [{name: prices, partitions: 1, records: 10}]
    groups:
      - id: catalog
        subscribe: [prices]
        committed: {prices-0: 10}
        consumers: [{name: c1, assignment: [prices-0]}]
    timeline:
      - {at: 5s, do: kill, consumer: c1}
      - {at: 10s, do: reset-offsets, group: catalog, to: earliest}
steps:
  - heading: {en: In the middle of a batch, ko: 배치 도중에}
    scene: main
    ask:
      en: >-
        {lag} videos are waiting, and no more arrive. c1 will poll a batch of {config(max.poll.records)},
        and commits after each batch. What lag does Kafka report when c1 has finished four videos?
      ko: >-
        동영상 {lag}개가 기다리고 있고 더 들어오지는 않습니다. c1은
        {config(max.poll.records)}개짜리 배치를 받고, 배치를 끝낼 때마다 커밋합니다. c1이 네 개를
        끝냈을 때 Kafka가 알려 주는 랙은 얼마일까요?
    answers:
      - text:
          en: "{lag - config(max.poll.records)}, the videos not yet polled"
          ko: 아직 받아 가지 않은 {lag - config(max.poll.records)}개
        why:
          en: That is the distance from the position, which only c1 knows.
          ko: 그것은 포지션부터 잰 거리이고, 포지션은 c1만 압니다.
      - text:
          en: "{lag - 4}, the videos not yet finished"
          ko: 아직 끝내지 못한 {lag - 4}개
        why:
          en: That is the work that is really left. But Kafka cannot see how far into its batch c1 is.
          ko: 실제로 남은 일은 그만큼입니다. 하지만 Kafka는 c1이 배치를 어디까지 처리했는지 볼 수 없습니다.
      - text:
          en: "{lag}, the videos not yet committed"
          ko: 아직 커밋하지 않은 {lag}개
        right: true
        why:
          en: Lag is counted from the committed offset, which does not move until the batch is done.
          ko: 랙은 커밋된 오프셋부터 세는데, 이 오프셋은 배치가 끝나야 움직입니다.
    proofs:
      - of: What lag does Kafka report
        scenario: *main
        until: {when: batch_done(c1) = 4}
        expect: lag = 12 and pending = 8 and position(videos-0) = 15

  - heading: {en: Falling behind, ko: 점점 밀릴 때}
    scene: behind
    skip: 10s
    ask:
      en: >-
        {rate} parcels arrive each second, spread evenly over {partitions} partitions. Each takes
        {config(processing)}, and the two consumers fall further and further behind. Which setup would keep
        up?
      ko: >-
        택배가 초당 {rate}건씩 파티션 {partitions}개에 고르게 들어옵니다. 한 건에
        {config(processing)} 걸려서 컨슈머 둘이 점점 뒤처집니다. 어떻게 구성하면 따라갈 수 있을까요?
    answers:
      - text:
          en: Six consumers on the same two partitions
          ko: 파티션은 둘 그대로, 컨슈머는 여섯
        why:
          en: Four of the six would have no partition, so the same two would do all the work.
          ko: 여섯 중 넷은 파티션을 받지 못하므로 여전히 둘이 모든 일을 합니다.
      - text:
          en: Four consumers on four partitions
          ko: 파티션 넷에 컨슈머 넷
        right: true
        why:
          en: >-
            Three seconds of work arrive each second. Four consumers can do that, if each has a partition.
          ko: 일 초마다 삼 초 분량의 일이 들어옵니다. 컨슈머 넷이 저마다 파티션을 맡으면 감당할 수 있습니다.
      - text:
          en: The same two consumers, with bigger batches
          ko: 컨슈머는 둘 그대로, 배치를 더 크게
        why:
          en: >-
            A bigger batch makes no parcel faster. Two consumers still do only two seconds of work each second.
          ko: 배치를 키워도 한 건의 처리 시간은 같습니다. 컨슈머 둘은 여전히 일 초에 이 초 분량만 처리합니다.
    proofs:
      - of: Which setup would keep up
        scenario:
          topics: [{name: parcels, partitions: 4}]
          producers: [{topic: parcels, rate: 6}]
          groups:
            - id: routing
              subscribe: [parcels]
              config: {auto.offset.reset: earliest, max.poll.records: 10}
              app: {processing: 500ms}
              consumers: 4
        until: 60s
        expect: pending < 10
      - of: Which setup would keep up
        scenario:
          topics: [{name: parcels, partitions: 2}]
          producers: [{topic: parcels, rate: 6}]
          groups:
            - id: routing
              subscribe: [parcels]
              config: {auto.offset.reset: earliest, max.poll.records: 10}
              app: {processing: 500ms}
              consumers: 6
        until: 60s
        expect: pending > 100 and idle = 4
      - of: Which setup would keep up
        scenario:
          topics: [{name: parcels, partitions: 2}]
          producers: [{topic: parcels, rate: 6}]
          groups:
            - id: routing
              subscribe: [parcels]
              config: {auto.offset.reset: earliest, max.poll.records: 500}
              app: {processing: 500ms}
              consumers: 2
        until: 60s
        expect: pending > 100

  - heading: {en: Back after a break, ko: 쉬었다 돌아오면}
    scene: lunch
    ask:
      en: >-
        The group `support` committed offset {committed(tickets-0)}, and was shut down for an hour.
        Meanwhile {lag} more tickets came. It starts again with `auto.offset.reset=latest`. Which tickets
        does it read?
      ko: >-
        `support` 그룹이 {committed(tickets-0)}번 오프셋을 커밋하고 한 시간 동안 꺼져 있었습니다.
        그사이 문의가 {lag}건 더 들어왔습니다. `auto.offset.reset=latest`로 다시 시작하면 어떤
        문의를 읽을까요?
    answers:
      - text:
          en: The {lag} that it missed, and then new ones
          ko: 놓친 {lag}건과 그 뒤의 새 문의
        right: true
        why:
          en: The group has a committed offset within the log, so `auto.offset.reset` plays no part.
          ko: 커밋된 오프셋이 로그 안에 있으므로 `auto.offset.reset`은 쓰이지 않습니다.
      - text:
          en: Only those that come after it starts
          ko: 시작한 뒤에 들어오는 문의만
        why:
          en: "`latest` means that only for a group without a usable commit. This group has one."
          ko: >-
            `latest`가 그렇게 동작하는 것은 쓸 수 있는 커밋이 없을 때뿐입니다. 이 그룹에는 커밋이 있습니다.
      - text:
          en: All {end} in the log, and then new ones
          ko: 로그에 있는 {end}건 전부와 새 문의
        why:
          en: A shutdown loses the position, but not the commit. Kafka stores that for the group.
          ko: 꺼지면 포지션은 사라지지만 커밋은 남습니다. Kafka가 그룹 대신 저장해 두기 때문입니다.
    proofs:
      - of: Which tickets does it read
        scenario: *lunch
        until: 20s
        expect: pending = 0 and skipped = 0 and duplicates = 0 and committed(tickets-0) = 14

  - heading: {en: A tidier name, ko: 이름만 바꿨는데}
    scene: renamed
    ask:
      en: >-
        The group `pay` was stopped with {lag} of its {end} refunds still to do. The next release changes
        its `group.id` to `payments`, and leaves all other settings at their defaults. What happens to the
        refunds?
      ko: >-
        `pay` 그룹이 환불 {end}건 중 {lag}건을 남기고 멈췄습니다. 다음 릴리스에서 `group.id`를
        `payments`로 바꾸고, 다른 설정은 모두 기본값으로 둡니다. 환불은 어떻게 될까요?
    answers:
      - text:
          en: The remaining {lag} are paid as usual
          ko: 남은 {lag}건이 평소처럼 처리된다
        why:
          en: >-
            Commits belong to the `group.id`. Kafka does not know that `payments` is the same application.
          ko: >-
            커밋은 `group.id`에 딸려 있습니다. Kafka는 `payments`가 같은 애플리케이션이라는 것을 모릅니다.
      - text:
          en: All {end} are paid, some for the second time
          ko: "{end}건 모두 처리되어 일부는 두 번 환불된다"
        why:
          en: That would happen with `auto.offset.reset=earliest`, which is not the default.
          ko: "`auto.offset.reset=earliest`라면 그렇습니다. 하지만 그것은 기본값이 아닙니다."
      - text:
          en: The remaining {lag} are skipped, with no error
          ko: 남은 {lag}건을 오류 없이 건너뛴다
        right: true
        why:
          en: The new group has no commits. So the default, `latest`, starts it at the end of the log.
          ko: 새 그룹에는 커밋이 없습니다. 그래서 기본값인 `latest`에 따라 로그 끝에서 시작합니다.
    proofs:
      - of: What happens to the refunds
        scenario: *renamed
        until: 20s
        expect: processed(payments) = 0 and committed(refunds-0, payments) = 12 and count(exception-thrown) = 0

  - heading: {en: A replay in a hurry, ko: 급하게 다시 읽기}
    scene: hurry
    skip: 2s
    ask:
      en: >-
        The group `catalog` has to read all prices again. To save time, you kill its only consumer. A few
        seconds later, you reset the group's offsets to the earliest record. What happens?
      ko: >-
        `catalog` 그룹이 가격을 전부 다시 읽어야 합니다. 시간을 아끼려고 하나뿐인 컨슈머를 강제 종료하고, 몇 초 뒤
        그룹의 오프셋을 가장 오래된 레코드로 리셋합니다. 어떻게 될까요?
    answers:
      - text:
          en: It works, as no consumer is running
          ko: 실행 중인 컨슈머가 없으니 성공한다
        why:
          en: Kafka goes by its member list. A killed consumer stays on that list until its session ends.
          ko: Kafka는 멤버 명단을 보고 판단합니다. 강제 종료된 컨슈머는 세션이 끝날 때까지 명단에 남습니다.
      - text:
          en: It is refused, as c1 is still a member
          ko: c1이 아직 멤버라서 거부된다
        right: true
        why:
          en: >-
            A reset needs a group without members. Stop c1 cleanly, or wait until its session has ended.
          ko: 리셋은 그룹에 멤버가 없어야 됩니다. c1을 정상 종료하거나 세션이 끝날 때까지 기다리세요.
      - text:
          en: It takes effect when c1's session ends
          ko: c1의 세션이 끝나면 적용된다
        why:
          en: Kafka does not keep a reset for later. You have to run it again once the group is empty.
          ko: Kafka는 리셋을 보관했다가 나중에 적용하지 않습니다. 그룹이 빈 뒤에 다시 실행해야 합니다.
    proofs:
      - of: What happens
        scenario: *hurry
        until: 70s
        expect: count(action-refused do=reset-offsets) = 1 and members = 0 and committed(prices-0) = 10
