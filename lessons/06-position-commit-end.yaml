version: 2
id: position-commit-end
unit: {en: Offsets and lag, ko: 오프셋과 랙}
minutes: 8
level: easy
builds-on: [partition-is-a-log, sharing-the-work]
short-route: true
title: {en: "Position, commit, end", ko: "포지션, 커밋, 로그 끝"}
summary:
  en: How does Kafka know how far a group has come?
  ko: 그룹이 어디까지 읽었는지 Kafka는 어떻게 알까요?
points:
  - en: The committed offset is where the group goes on after a restart.
    ko: 커밋된 오프셋은 재시작한 뒤에 그룹이 이어서 읽을 곳입니다.
  - en: The position is only in the consumer's memory, and is lost in a crash.
    ko: 포지션은 컨슈머의 메모리에만 있어서 프로세스가 죽으면 사라집니다.
  - en: Lag is the log end offset minus the committed offset.
    ko: 랙은 로그 끝 오프셋에서 커밋된 오프셋을 뺀 값입니다.
shows: [groups, controls]
scenario:
  topics:
    - name: photos
      partitions: 1
      labels: ["cat: photo ${offset}", "sea: photo ${offset}", "car: photo ${offset}", "dog: photo ${offset}",
        "sky: photo ${offset}", "bus: photo ${offset}", "owl: photo ${offset}", "hat: photo ${offset}"]
  groups:
    - id: thumbs
      subscribe: [photos]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 3}
      app: {processing: 2s, commit: sync}
      consumers: []
  timeline: [{at: 0s, do: produce, topic: photos, count: 8}]
scenes:
  busy:
    topics: [{name: photos, partitions: 3, records: [46, 52, 40]}]
    groups:
      - id: thumbs
        subscribe: [photos]
        config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 4}
        app: {processing: 2s, commit: sync}
        committed: {photos-0: 41, photos-1: 31, photos-2: 40}
        consumers:
          - {name: c1, assignment: [photos-0]}
          - {name: c2, assignment: [photos-1]}
          - {name: c3, assignment: [photos-2]}
steps:
  - heading: {en: Where the log ends, ko: "로그는 어디서 끝날까요?"}
    skip: 1s
    stage: records
    predict:
      en: >-
        Uploaded photos wait for their thumbnails. Kafka reports each partition's **log end offset**, which is
        {start} for an empty log. The last photo here has offset {end - 1}. What does Kafka report?
      ko: >-
        업로드된 사진이 썸네일 작업을 기다립니다. Kafka는 파티션마다 **로그 끝 오프셋**을 알려 주는데, 빈
        로그라면 {start}입니다. 여기서 마지막 사진은 {end - 1}번입니다. 로그 끝 오프셋은 몇일까요?
    spot: photos-0
    until: 500ms
    takes: 1s
    answers:
      - text:
          en: "{end - 1}, the last record's offset"
          ko: 마지막 레코드의 오프셋인 {end - 1}번
        if: end = pending - 1
        why:
          en: The name suggests it. But then a log with one record would end at {start}, like an empty one.
          ko: 이름만 보면 그렇습니다. 하지만 그러면 레코드가 하나인 로그도 빈 로그처럼 {start}에서 끝나게 됩니다.
      - text:
          en: "{end}, which no record has yet"
          ko: 아직 어느 레코드도 받지 않은 {end}번
        right: true
        if: end = pending
        why:
          en: It is the offset that the next record will get.
          ko: 다음 레코드가 받을 오프셋입니다.
    then:
      en: That is the first of three offsets. The other two tell how far a group has come.
      ko: 이 레슨에서 볼 세 오프셋 중 첫 번째입니다. 나머지 둘은 그룹이 어디까지 왔는지 나타냅니다.

  - heading: {en: Records come in batches, ko: 레코드는 묶음으로 옵니다}
    reveal: [offsets]
    panel: code
    watch:
      en: |-
        A consumer works in a loop. It calls **poll()**, gets a **batch** of records, processes them, and polls again. Its setting `max.poll.records` allows {config(max.poll.records)} at a time.
        c1 starts now. Follow its loop in the left half of the Code panel.
      ko: |-
        컨슈머는 같은 일을 반복합니다. **poll()**을 호출해 레코드를 **배치**로 받고, 처리한 뒤 다시 호출합니다. `max.poll.records` 설정에 따라 한 번에 {config(max.poll.records)}건까지 받습니다.
        이제 c1이 시작합니다. 코드 패널 왼쪽에서 이 루프를 따라가 보세요.
    do: {do: add, group: thumbs, consumer: c1}
    until: [{when: position(photos-0) > 0}, 200ms]
    takes: 4s
    then:
      en: >-
        The hollow triangle is c1's **position**: the next record that poll() will hand out. It is at
        {position(photos-0)} already, though no thumbnail is done. Only c1 knows it.
      ko: >-
        속이 빈 삼각형이 c1의 **포지션**, 곧 poll()이 다음에 건넬 레코드입니다. 썸네일은 하나도 안 끝났는데
        벌써 {position(photos-0)}번에 가 있습니다. 이 값은 c1만 압니다.
    spot-then: [photos-0, thumbs/outcome]
    expect: processed = 0

  - heading: {en: Saving the bookmark, ko: 책갈피를 저장합니다}
    panel: code
    predict:
      en: >-
        After each batch, c1 saves a bookmark in Kafka, to mark how far its group has come. That is a
        **commit**. c1 is about to finish offsets {start} to {position(photos-0) - 1}. Which offset does it
        commit?
      ko: >-
        c1은 배치를 끝낼 때마다 그룹이 어디까지 왔는지 표시하는 책갈피를 Kafka에 저장합니다. 이것이
        **커밋**입니다. 곧 {start}번부터 {position(photos-0) - 1}번까지 끝냅니다. 몇 번을
        커밋할까요?
    spot: [photos-0, thumbs/outcome]
    until: [{routine: offsets-committed group=thumbs}]
    takes: 5s
    answers:
      - text:
          en: "{position(photos-0)}, the first not yet done"
          ko: 처리하지 않은 첫 레코드인 {position(photos-0)}번
        right: true
        if: committed(photos-0) = processed
        why:
          en: A bookmark says where to go on.
          ko: 책갈피는 이어서 읽을 곳을 가리킵니다.
      - text:
          en: "{position(photos-0) - 1}, the last that is done"
          ko: 마지막으로 끝낸 {position(photos-0) - 1}번
        if: committed(photos-0) = processed - 1
        why:
          en: Code that picks the offset itself often makes this slip, and then repeats one record after every restart.
          ko: 직접 커밋하는 코드에서 흔한 실수입니다. 그러면 재시작할 때마다 레코드 하나를 다시 처리합니다.
      - text:
          en: Every offset, one by one
          ko: 레코드마다 하나씩 전부
        if: commits = processed
        why:
          en: A queue ticks off each message. Kafka keeps one number for a partition, and all before it counts as done.
          ko: 큐는 메시지마다 완료 표시를 합니다. Kafka는 파티션마다 숫자 하나만 두고, 그 앞은 모두 끝난 것으로 칩니다.
    then:
      en: The filled triangle is the **committed offset**. Records before it turn grey.
      ko: 속이 찬 삼각형이 **커밋된 오프셋**입니다. 그 앞의 레코드는 회색이 됩니다.
    spot-then: [photos-0, thumbs/outcome]

  - heading: {en: A crash in mid-batch, ko: 배치 도중에 죽으면}
    skip: 2500ms
    panel: code
    predict:
      en: >-
        c1 has finished offset {processed - 1}, and its position is {position(photos-0)}. Now it is killed, and
        later started again. With which record does it begin?
      ko: >-
        c1은 {processed - 1}번까지 끝냈고 포지션은 {position(photos-0)}번입니다. 지금 강제 종료했다가 나중에
        다시 시작합니다. 몇 번부터 처리할까요?
    worksheet: false
    spot: [photos-0, thumbs]
    do: [{do: kill, consumer: c1}, {at: 46s, do: start, consumer: c1}]
    until: [46s, {when: processed > 0 and duplicates > 0}, 300ms]
    takes: 7s
    answers:
      - text:
          en: "{position(photos-0)}, its position"
          ko: 포지션인 {position(photos-0)}번
        if: lost > 0
        why:
          en: The position was in c1's memory, and died with it.
          ko: 포지션은 c1의 메모리에만 있어서 함께 사라졌습니다.
      - text:
          en: "{processed}, its first unfinished one"
          ko: 끝내지 못한 첫 레코드인 {processed}번
        if: duplicates = 0 and lost = 0
        why:
          en: That would be ideal, but Kafka never heard how far into the batch c1 had come.
          ko: 그러면 가장 좋겠지만, c1이 배치를 어디까지 처리했는지 Kafka는 들은 적이 없습니다.
      - text:
          en: "{committed(photos-0)}, the committed offset"
          ko: 커밋된 오프셋인 {committed(photos-0)}번
        right: true
        if: duplicates = before(processed) - before(committed(photos-0))
        why:
          en: Only the commit outlives a process. Kafka keeps it in a topic of its own, **__consumer_offsets**.
          ko: 프로세스가 죽어도 남는 것은 커밋뿐입니다. Kafka가 **__consumer_offsets**라는 내부 토픽에 보관합니다.
    then:
      en: So photo {committed(photos-0)} got its thumbnail twice. It was finished before the crash, but not yet committed.
      ko: 그래서 {committed(photos-0)}번 사진은 썸네일을 두 번 만들었습니다. 죽기 전에 끝냈지만 커밋은 하지 못했기 때문입니다.
    spot-then: [photos-0, thumbs/outcome]
    expect: duplicates = 1

  - heading: {en: What Kafka's tool shows, ko: Kafka 도구로 보면}
    scene: busy
    skip: 5s
    reveal: [panels]
    panel: offsets
    stage: overview
    say:
      en: >-
        Here is a bigger group. Real Kafka has no stage, so you run the tool **kafka-consumer-groups** with
        `--describe`. The Offsets panel below is its table, with a row for each partition.
      ko: >-
        이번에는 좀 더 큰 그룹입니다. 실제 클러스터에는 스테이지가 없으니 **kafka-consumer-groups**를
        `--describe`로 실행합니다. 아래 오프셋 패널이 그 표이고, 한 줄이 파티션 하나입니다.
    spot: panel

  - heading: {en: A misleading name, ko: 헷갈리는 이름}
    panel: offsets
    diagnose:
      en: Compare the row of partition `0` with P0 on the stage. What is CURRENT-OFFSET?
      ko: 표에서 `0`번 파티션의 줄을 스테이지의 P0와 비교해 보세요. CURRENT-OFFSET은 무엇일까요?
    spot: [photos-0, panel]
    answers:
      - text: {en: The record being processed, ko: 지금 처리 중인 레코드}
        if: end(photos-0) - lag(photos-0) = end(photos-0) - pending(photos-0)
        why:
          en: c1 is at work on {end(photos-0) - pending(photos-0)}. The tool cannot see inside a consumer.
          ko: c1은 {end(photos-0) - pending(photos-0)}번을 처리하고 있습니다. 도구는 컨슈머 안을 들여다보지 못합니다.
      - text: {en: The committed offset, ko: 커밋된 오프셋}
        right: true
        if: end(photos-0) - lag(photos-0) = committed(photos-0)
        why:
          en: It is {committed(photos-0)}, at the filled triangle. It stands still between commits, however busy c1 is.
          ko: 속이 찬 삼각형이 있는 {committed(photos-0)}번입니다. c1이 아무리 바빠도 다음 커밋까지는 그대로입니다.
      - text: {en: The consumer's position, ko: 컨슈머의 포지션}
        if: end(photos-0) - lag(photos-0) = position(photos-0)
        why:
          en: The hollow triangle is at {position(photos-0)}, and that number is nowhere in the row.
          ko: 속이 빈 삼각형은 {position(photos-0)}번에 있는데, 그 줄에는 이 숫자가 없습니다.
    spot-then: [photos-0, panel]

  - heading: {en: The distance is the lag, ko: 그 간격이 랙입니다}
    panel: offsets
    say:
      en: |-
        **Lag** is LOG-END-OFFSET minus CURRENT-OFFSET.
        For P0, that is {end(photos-0)} − {committed(photos-0)} = {lag(photos-0)}.
        Only {pending(photos-0)} photos there still need a thumbnail. Finished ones count as lag until they are committed.
      ko: |-
        **랙**은 LOG-END-OFFSET에서 CURRENT-OFFSET을 뺀 값입니다.
        P0는 {end(photos-0)} − {committed(photos-0)} = {lag(photos-0)}입니다.
        실제로 남은 사진은 {pending(photos-0)}장뿐입니다. 끝낸 사진도 커밋하기 전까지는 랙에 들어갑니다.
    spot: [photos-0, panel]
    expect: pending(photos-0) < lag(photos-0)

  - heading: {en: Leave nothing to redo, ko: 다시 할 일을 남기지 않기}
    panel: offsets
    try:
      en: >-
        The consumer with the most lag has to move to a faster machine. Find it in the table, and take it
        down so that no thumbnail will be made twice. If it goes wrong, click "Start again".
      ko: >-
        랙이 가장 큰 컨슈머를 더 빠른 서버로 옮겨야 합니다. 표에서 찾아, 썸네일을 두 번 만드는 일이 없도록
        내려 보세요. 잘못되면 "처음부터"를 누르세요.
    needs:
      - text: {en: That consumer is down, ko: 그 컨슈머가 내려감}
        if: running(c2) = 0
      - text: {en: All that it finished is committed, ko: 끝낸 일이 모두 커밋됨}
        if: lag(photos-1) = pending(photos-1)
      - text: {en: No photo was done twice, ko: 두 번 처리한 사진이 없음}
        if: duplicates = 0
        show: duplicates
    hints:
      - en: The CLIENT-ID column names each partition's owner.
        ko: CLIENT-ID 열에 파티션의 소유자가 나옵니다.
      - en: Stop lets a consumer finish its batch and commit. Kill does not.
        ko: 종료 버튼을 누르면 배치를 마치고 커밋한 뒤에 내려갑니다. Kill은 그럴 틈을 주지 않습니다.
    solution: {do: stop, consumer: c2}
    then:
      en: P1's CURRENT-OFFSET is {committed(photos-1)}, its first unfinished photo. The next owner goes on from exactly there.
      ko: P1의 CURRENT-OFFSET은 끝내지 못한 첫 사진인 {committed(photos-1)}번입니다. 다음 소유자는 바로 거기서 이어 갑니다.
    spot-then: [photos-1, c2, panel]

  - heading: {en: In production, ko: 운영에서는}
    panel: console
    say:
      en: |-
        - Start with `kafka-consumer-groups --describe --group thumbs`. Try it in the Console below. Real Kafka also needs `--bootstrap-server`.
        - Run it again later. If LOG-END-OFFSET moves and CURRENT-OFFSET never does, nothing is being committed.
        - A dash under CONSUMER-ID means no owner. Under CURRENT-OFFSET, it means no commit, or an expired one.
      ko: |-
        - 먼저 `kafka-consumer-groups --describe --group thumbs`부터 봅니다. 아래 콘솔에서 해 보세요. 실제로는 `--bootstrap-server`도 필요합니다.
        - 잠시 뒤 다시 실행해 보세요. LOG-END-OFFSET만 오르고 CURRENT-OFFSET이 계속 그대로면 커밋이 안 되는 것입니다.
        - CONSUMER-ID가 "-"이면 소유자가 없고, CURRENT-OFFSET이 "-"이면 커밋이 없거나 만료된 것입니다.
    proofs:
      - of: nothing is being committed
        scenario:
          topics: [{name: t, partitions: 1}]
          producers: [{topic: t, rate: 1}]
          groups:
            - id: g
              subscribe: [t]
              app: {commit: never}
              consumers: 1
              committed: {t-0: 0}
        until: 60s
        expect:
          - committed(t-0) = 0 and end > 50 and processed > 50
