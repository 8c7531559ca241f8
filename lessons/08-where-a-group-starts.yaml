version: 2
id: where-a-group-starts
unit: {en: Offsets and lag, ko: 오프셋과 랙}
minutes: 7
level: easy
builds-on: [two-groups, position-commit-end]
title: {en: Where a new group starts, ko: "새 그룹은 어디서 시작할까요?"}
summary:
  en: What does a group read first, and how do you make it read again?
  ko: 그룹은 어디부터 읽고, 다시 읽게 하려면 어떻게 할까요?
points:
  - en: "`auto.offset.reset` counts only when the group has no usable committed offset."
    ko: "`auto.offset.reset`은 쓸 수 있는 커밋된 오프셋이 없을 때만 적용됩니다."
  - en: By default, a new group skips the records that were written before it started.
    ko: 기본 설정에서 새 그룹은 시작하기 전에 쓰인 레코드를 건너뜁니다.
  - en: To read records again, stop the group, reset its offsets, and start it.
    ko: 레코드를 다시 읽으려면 그룹을 멈추고, 오프셋을 리셋한 뒤, 다시 시작하세요.
shows: [groups, controls, offsets, panels]
settings:
  auto.offset.reset: {start: latest, choices: [latest, earliest, none]}
scenario:
  topics: [{name: reviews, partitions: 2, records: 5}]
  groups:
    - id: search
      subscribe: [reviews]
      config: {client.id: "${name}", auto.offset.reset: $auto.offset.reset, max.poll.records: 2}
      app: {processing: 400ms}
      consumers: [{name: c1, start: 1s}]
  timeline:
    - {at: 6s, do: produce, topic: reviews, count: 2, label: "new: review ${offset}"}
    - {at: 11s, do: produce, topic: reviews, count: 2, label: "new: review ${offset}"}
scenes:
  indexed:
    cluster: {config: {group.initial.rebalance.delay.ms: 100}}
    topics: [{name: reviews, partitions: 2, records: 7}]
    groups:
      - id: search
        subscribe: [reviews]
        config: {client.id: "${name}", max.poll.records: 7}
        app: {processing: 200ms, commit: sync}
        committed: {reviews-0: 7, reviews-1: 7}
        consumers: [{name: c1, assignment: [reviews-0, reviews-1]}]
steps:
  - heading: {en: No bookmark yet, ko: 책갈피가 아직 없습니다}
    stage: records
    say:
      en: |-
        A new service will index the shop's {end} reviews, so that they can be searched. Its group, `search`, has never run.
        A consumer starts at the committed offset, but there is none. That is why lag shows a dash.
      ko: |-
        쇼핑몰의 리뷰 {end}건을 검색할 수 있게 색인하는 새 서비스입니다. `search` 그룹은 한 번도 실행된 적이 없습니다.
        컨슈머는 커밋된 오프셋에서 시작하는데, 아직 커밋이 없습니다. 그래서 랙도 "-"로 나옵니다.
    spot: [reviews, search]
    expect: committed(reviews-0) = none and lag = none

  - heading: {en: With the defaults, ko: 기본값 그대로라면}
    predict:
      en: >-
        Without a commit, **auto.offset.reset** decides. Its default, `latest`, means the log end offset. c1 starts, and
        later {after(end) - end} more reviews come. Which ones does it index?
      ko: >-
        커밋이 없으면 **auto.offset.reset**을 따릅니다. 기본값 `latest`는 로그 끝 오프셋을 뜻합니다. c1이 시작하고,
        얼마 뒤 리뷰 {after(end) - end}건이 더 들어옵니다. c1은 어떤 리뷰를 색인할까요?
    spot: [reviews, search]
    until: {at: 15s}
    takes: 8s
    answers:
      - text: {en: "The new ones, and then the old", ko: 새 리뷰를 먼저 하고 예전 것도}
        if: processed = end
        why:
          en: "`latest` is a place to start, not an order. A consumer only moves forward from there."
          ko: "`latest`는 읽는 순서가 아니라 시작 위치입니다. 컨슈머는 거기서 앞으로만 갑니다."
      - text: {en: Only those written after it starts, ko: 시작한 뒤에 들어온 리뷰만}
        right: true
        if: processed = end - before(end)
        why:
          en: It indexed {processed}, and **skipped** the {skipped} that were already there.
          ko: "{processed}건만 색인했습니다. 이미 있던 {skipped}건은 **건너뜀** 상태입니다."
      - text: {en: "Each log's last record, and the new", ko: 로그마다 마지막 리뷰와 새 리뷰}
        if: processed = end - before(end) + partitions
        why:
          en: The log end offset is one past the last record, so even that one is left out.
          ko: 로그 끝 오프셋은 마지막 레코드의 다음 자리이므로 마지막 리뷰도 빠집니다.
    then:
      en: Lag is {lag}, and there was no error. In real Kafka, the consumer merely prints a note, `Resetting offset for partition`.
      ko: 랙은 {lag}이고 오류도 없습니다. 실제 Kafka에서는 컨슈머 로그에 `Resetting offset for partition`이 찍힐 뿐입니다.
    spot-then: [reviews, search/outcome]
    expect: lag = 0 and size(errors) = 0

  - heading: {en: Second thoughts, ko: 뒤늦게 바꾸면}
    predict:
      en: >-
        The value `earliest` means the oldest record in the log. You set that, and restart c1. Does it index
        the {skipped} old reviews now?
      ko: >-
        `earliest`는 로그에 남은 가장 오래된 레코드를 뜻합니다. 이 값으로 바꾸고 c1을 재시작합니다. 이제
        예전 리뷰 {skipped}건을 색인할까요?
    worksheet: false
    spot: [reviews, search]
    do:
      - {do: set, group: search, config: {auto.offset.reset: earliest}}
      - {do: restart, consumer: c1, after: 1s}
    until: 12s
    takes: 5s
    answers:
      - text: {en: "Yes, and the new ones again", ko: 예. 새 리뷰도 다시 한다}
        if: duplicates > 0
        why:
          en: The word reset suggests so. But then every restart would replay the whole topic.
          ko: reset이라는 이름 때문에 그렇게 보입니다. 하지만 그러면 재시작할 때마다 토픽 전체를 다시 읽게 됩니다.
      - text: {en: "Yes, only those that it skipped", ko: 예. 건너뛴 것만 한다}
        if: processed = end and duplicates = 0
        why:
          en: Only this lab remembers what was skipped. Kafka has one number for each partition.
          ko: 무엇을 건너뛰었는지는 이 실습 환경만 기억합니다. Kafka에는 파티션마다 숫자 하나뿐입니다.
      - text: {en: "No, it stays at the end", ko: 아니요. 로그 끝에 머문다}
        right: true
        if: processed = before(processed) and duplicates = 0 and position(reviews-0) = end(reviews-0)
        why:
          en: The group has committed offsets by now, and c1 went on from them.
          ko: 그사이 그룹에 커밋된 오프셋이 생겼고, c1은 거기서 이어 갔습니다.
    then:
      en: The setting counts only when there is no commit, or the commit is no longer within the log.
      ko: 이 설정은 커밋이 없거나, 커밋이 로그 범위를 벗어났을 때만 쓰입니다.
    spot-then: [reviews, search/outcome]
    expect: starts = 2 and config(auto.offset.reset) = 'earliest'

  - heading: {en: Right from the start, ko: 처음부터 earliest였다면}
    with: {auto.offset.reset: earliest}
    watch:
      en: Here is the same story again, but the group has `earliest` on its very first run.
      ko: 시간을 되돌려 봅니다. 이번에는 맨 처음 실행할 때부터 `earliest`입니다.
    spot: [reviews, search]
    until: {at: 15s}
    takes: 7s
    then:
      en: All {processed} reviews are indexed. On a big topic, that first run can take hours.
      ko: 리뷰 {processed}건을 모두 색인했습니다. 큰 토픽이라면 첫 실행에 몇 시간이 걸릴 수도 있습니다.
    spot-then: [reviews, search/outcome]
    expect: processed = end

  - heading: {en: Refusing to guess, ko: 짐작하지 않기}
    with: {auto.offset.reset: none}
    watch:
      en: With the value `none`, a consumer that finds no commit does not pick a place. It suits work that must never be skipped or repeated by accident.
      ko: 값이 `none`이면 커밋이 없을 때 시작 위치를 고르지 않습니다. 실수로 건너뛰어서도, 다시 읽어서도 안 되는 애플리케이션에 씁니다.
    until: {at: 5s}
    takes: 4s
    then:
      en: c1 fails with `NoOffsetForPartitionException`. A person has to say where the group starts.
      ko: c1이 `NoOffsetForPartitionException`을 내며 죽었습니다. 어디서 시작할지 사람이 정해 줘야 합니다.
    spot-then: c1
    expect: errors has 'NoOffsetForPartitionException' and running = 0

  - heading: {en: Moving the bookmark, ko: 책갈피 옮기기}
    scene: indexed
    skip: 2s
    predict:
      en: >-
        In this run, c1 has indexed every review. But the index is damaged, and has to be rebuilt. An
        **offset reset** overwrites a group's commits. You reset the group to the earliest record while c1
        runs. What happens?
      ko: >-
        이번 실행에서는 c1이 리뷰를 모두 색인했는데, 색인이 깨져서 새로 만들어야 합니다. **오프셋 리셋**은
        그룹의 커밋을 덮어씁니다. c1이 실행 중인 채로 `search`를 가장 오래된 레코드로 리셋합니다. 어떻게
        될까요?
    spot: [reviews, search]
    do: {at: 1s, do: reset-offsets, group: search, to: earliest}
    refuses: true
    until: 3s
    takes: 3s
    answers:
      - text: {en: Kafka refuses the reset, ko: Kafka가 리셋을 거부한다}
        right: true
        if: count(action-refused) = 1 and lag = 0
        why:
          en: The triangles have not moved. A reset needs a group without members.
          ko: 삼각형은 제자리입니다. 리셋은 그룹에 멤버가 없을 때만 됩니다.
      - text: {en: c1 jumps back at once, ko: c1이 바로 처음으로 돌아간다}
        if: duplicates > 0
        why:
          en: c1 reads by its position, which is in its own memory. No reset can reach that.
          ko: c1은 자기 메모리에 있는 포지션을 따라 읽습니다. 리셋은 거기까지 닿지 못합니다.
      - text: {en: It applies at c1's next start, ko: c1의 다음 시작부터 적용된다}
        if: committed(reviews-0) = 0
        why:
          en: It could not last that long, since c1's next commit would overwrite it.
          ko: c1이 다음에 커밋하면서 덮어쓸 테니 그때까지 남아 있을 수 없습니다.

  - heading: {en: Rebuild the index, ko: 색인을 다시 만드세요}
    try:
      en: Make the group read all {end} reviews again. The reset is under ⋯ beside the group's name.
      ko: 그룹이 리뷰 {end}건을 모두 다시 읽게 해 보세요. 리셋은 그룹 이름 옆의 ⋯에 있습니다.
    spot: search/more
    needs:
      - text: {en: Every review is read again, ko: 모든 리뷰를 다시 읽음}
        if: duplicates(reviews-0) >= before(end(reviews-0)) and duplicates(reviews-1) >= before(end(reviews-1))
        show: duplicates
      - text: {en: The group runs and has no lag, ko: 그룹이 실행 중이고 랙이 없음}
        if: running > 0 and lag = 0
        show: lag
    hints:
      - en: Empty the group first. Use Stop, the square on c1's card, since a killed consumer stays a member for a while.
        ko: 먼저 그룹을 비우세요. 강제 종료한 컨슈머는 한동안 멤버로 남으니 c1 카드의 네모 모양 종료 버튼을 쓰세요.
      - en: Stop c1. Choose "Reset its offsets…" and "The earliest record". Then start c1.
        ko: c1을 종료하고, "오프셋 리셋…"에서 "가장 오래된 레코드"를 고른 뒤, c1을 시작하세요.
    solution:
      - {do: stop, consumer: c1}
      - {at: 2s, do: reset-offsets, group: search, to: earliest}
      - {at: 4s, do: start, consumer: c1}
    then:
      en: >-
        Stop, reset, start. Every review arrived again, which is what you wanted here. A service
        that sends mail would have sent it all again.
      ko: >-
        종료, 리셋, 시작 순서입니다. 모든 리뷰가 중복 처리됐지만 여기서는 의도한 일입니다. 메일을 보내는
        서비스였다면 전부 다시 보냈을 것입니다.
    spot-then: [reviews, search/outcome]

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Choose `auto.offset.reset` before the first run. A new `group.id` is a first run too.
        - To replay, stop the group and run `kafka-consumer-groups --reset-offsets` with its `--group`, the `--topic`, and `--to-earliest` or `--to-datetime`.
        - Without `--execute`, it only shows what it would do. Save the output of `--describe` first.
      ko: |-
        - `auto.offset.reset`은 첫 실행 전에 정하세요. `group.id`를 바꿔도 첫 실행입니다.
        - 다시 읽으려면 그룹을 내리고 `kafka-consumer-groups --reset-offsets`에 `--group`, `--topic`과 함께 `--to-earliest`나 `--to-datetime`을 주세요.
        - `--execute`가 없으면 결과를 미리 보여 주기만 합니다. 그 전에 `--describe` 출력을 남겨 두세요.
    proofs:
      - of: 'To replay, stop the group'
        scenario:
          topics: [{name: t, partitions: 1, records: 20}]
          groups:
            - id: g
              subscribe: [t]
              config: {auto.offset.reset: earliest}
              consumers: 1
          timeline:
            - {at: 20s, do: stop, consumer: c1}
            - {at: 25s, do: reset-offsets, group: g, to: earliest}
            - {at: 30s, do: start, consumer: c1}
        until: 60s
        expect:
          - duplicates = 20
