version: 1
glossary:
  # Logs and groups
  - term: {en: record, ko: 레코드}
    also: [records]
    lesson: partition-is-a-log
    means:
      en: >-
        One entry in a log, such as an order or a click. It has a value and may have a key.
      ko: >-
        주문이나 클릭처럼 로그에 들어가는 항목 하나입니다. 값이 있고, 키가 붙기도 합니다.

  - term: {en: log, ko: 로그}
    also: [logs]
    lesson: partition-is-a-log
    means:
      en: >-
        A list of records that grows only at its end. Reading it removes nothing.
      ko: >-
        끝에만 덧붙일 수 있는 레코드의 목록입니다. 읽어도 지워지지 않습니다.

  - term: {en: offset, ko: 오프셋}
    also: [offsets]
    lesson: partition-is-a-log
    means:
      en: >-
        A record's place in its partition, counted from `0`. Each partition counts for itself.
      ko: >-
        파티션 안에서 레코드의 자리를 `0`부터 센 번호입니다. 파티션마다 따로 셉니다.

  - term: {en: topic, ko: 토픽}
    also: [topics]
    lesson: partition-is-a-log
    means:
      en: >-
        A named stream of records, split into partitions.
      ko: >-
        이름이 붙은 레코드의 흐름입니다. 여러 파티션으로 나뉩니다.

  - term: {en: partition, ko: 파티션}
    also: [partitions]
    lesson: partition-is-a-log
    means:
      en: >-
        One of a topic's logs. Order holds only within a partition, and a group gives each partition to one
        consumer at a time.
      ko: >-
        토픽을 이루는 로그 하나입니다. 순서는 파티션 안에서만 지켜지고, 그룹은 파티션 하나를 한 번에 한 컨슈머에게만
        맡깁니다.

  - term: {en: producer, ko: 프로듀서}
    also: [producers]
    lesson: partition-is-a-log
    means:
      en: >-
        A program that writes records to a topic. It chooses each record's partition.
      ko: >-
        토픽에 레코드를 쓰는 프로그램입니다. 레코드가 들어갈 파티션도 프로듀서가 고릅니다.

  - term: {en: consumer, ko: 컨슈머}
    also: [consumers]
    lesson: partition-is-a-log
    means:
      en: >-
        A program that reads records from partitions and processes them.
      ko: >-
        파티션에서 레코드를 읽어 처리하는 프로그램입니다.

  - term: {en: retention, ko: 보존 기간}
    also: [retention.ms, 보존]
    lesson: partition-is-a-log
    means:
      en: >-
        How long a topic keeps records, set by `retention.ms` and a week by default. Older ones are deleted,
        read or not.
      ko: >-
        토픽이 레코드를 보관하는 기간으로, `retention.ms`로 정하며 기본값은 일주일입니다. 기간이 지나면 읽지
        않은 레코드도 지워집니다.

  - term: {en: key, ko: 키}
    also: [keys]
    lesson: keys-choose-partitions
    means:
      en: >-
        A label on a record, such as a customer's id. Records with the same key go to the same partition, as
        long as the number of partitions stays the same.
      ko: >-
        고객 ID처럼 레코드에 붙이는 이름표입니다. 파티션 수가 그대로인 한, 키가 같은 레코드는 같은 파티션으로 갑니다.

  - term: {en: hash, ko: 해시}
    also: [murmur2, hashes]
    lesson: keys-choose-partitions
    means:
      en: >-
        A number worked out from some text, always the same for the same text. The Java producer hashes a
        key with murmur2 to choose its partition.
      ko: >-
        어떤 값에서 계산해 낸 숫자로, 같은 값에서는 언제나 같은 숫자가 나옵니다. Java 프로듀서는 키를
        murmur2로 해시해서 파티션을 고릅니다.

  - term: {en: sticky partitioner, ko: 스티키 파티셔너}
    also: [batch.size]
    lesson: keys-choose-partitions
    means:
      en: >-
        How a producer places records without a key: it stays with one partition for about `batch.size`
        bytes, then picks again. It has nothing to do with the sticky assignor.
      ko: >-
        프로듀서가 키 없는 레코드를 넣는 방식입니다. 약 `batch.size` 바이트를 한 파티션에 보낸 뒤 다시
        고르며, sticky 할당자와는 관계가 없습니다.

  - term: {en: consumer group, ko: 컨슈머 그룹}
    also: [consumer groups]
    lesson: sharing-the-work
    means:
      en: >-
        Consumers that share the partitions of the topics they read. Each group gets every record, and keeps
        its own offsets.
      ko: >-
        토픽의 파티션을 나눠 읽는 컨슈머들입니다. 그룹마다 모든 레코드를 받고, 오프셋도 따로 관리합니다.

  - term: {en: share group, ko: 공유 그룹}
    also: [share groups, KIP-932]
    lesson: sharing-the-work
    means:
      en: >-
        A group whose members read the same partitions together. The broker locks each record for one member,
        and delivers it again unless that member acknowledges it in time.
      ko: >-
        멤버들이 같은 파티션을 함께 읽는 그룹입니다. 브로커가 레코드마다 한 멤버에게 잠금을 걸어 주고, 그 멤버가
        제때 확인 응답을 보내지 않으면 다시 전달합니다.

  - term: {en: owner, ko: 소유자}
    also: [owners, ownership, 소유권]
    lesson: sharing-the-work
    means:
      en: >-
        The one member of a consumer group whose job it is to read a partition.
      ko: >-
        컨슈머 그룹 안에서 어떤 파티션을 맡아 읽는 단 하나의 멤버입니다.

  - term: {en: member, ko: 멤버}
    also: [members]
    lesson: sharing-the-work
    means:
      en: >-
        A consumer that has joined a group. It stays a member until it leaves or is removed, even if its
        process is dead.
      ko: >-
        그룹에 들어온 컨슈머입니다. 탈퇴하거나 제거되기 전까지는 프로세스가 죽어도 멤버로 남습니다.

  - term: group.id
    also: [group id, 그룹 ID]
    lesson: two-groups
    means:
      en: >-
        The name of a consumer's group. Consumers with the same one split the records, so each application
        needs its own.
      ko: >-
        컨슈머가 속할 그룹의 이름입니다. 이 값이 같은 컨슈머들은 레코드를 나눠 가지므로 애플리케이션마다 달라야 합니다.

  - term: {en: subscription, ko: 구독}
    also: [subscriptions, subscribe, subscribes]
    lesson: two-groups
    means:
      en: >-
        The topics that a consumer asks to read.
      ko: >-
        컨슈머가 읽겠다고 신청한 토픽의 목록입니다.

  - term: {en: rebalance, ko: 리밸런싱}
    also: [rebalances, rebalancing, 리밸런스]
    lesson: surviving-a-failure
    means:
      en: >-
        A group sharing out its partitions again, as when a member comes or goes or a topic gains
        partitions.
      ko: >-
        그룹이 파티션을 다시 나누는 일입니다. 멤버가 들어오거나 나갈 때, 토픽의 파티션이 늘 때 일어납니다.

  # Offsets and lag
  - term: {en: log end offset, ko: 로그 끝 오프셋}
    also: [log end, LOG-END-OFFSET, log-end offset, 로그 끝]
    lesson: position-commit-end
    means:
      en: >-
        The offset that a partition's next record will get: one past the last record.
      ko: >-
        파티션에 다음으로 들어올 레코드가 받을 오프셋입니다. 마지막 레코드의 오프셋보다 하나 큽니다.

  - term: poll()
    also: [poll, polls, poll loop, poll 루프]
    lesson: position-commit-end
    means:
      en: >-
        The call with which an application takes its next batch of records. Auto-commits and a consumer's
        part in a rebalance happen inside it too.
      ko: >-
        애플리케이션이 다음 레코드 배치를 받아 오는 호출입니다. 자동 커밋과 리밸런싱 참여도 이 호출 안에서 일어납니다.

  - term: {en: batch, ko: 배치}
    also: [batches]
    lesson: position-commit-end
    means:
      en: >-
        The records that one `poll()` returns. A producer also sends records in batches, which are another
        matter.
      ko: >-
        `poll()` 한 번이 돌려주는 레코드 묶음입니다. 프로듀서가 묶어 보내는 배치와는 별개입니다.

  - term: {en: position, ko: 포지션}
    also: [positions]
    lesson: position-commit-end
    means:
      en: >-
        The offset of the next record that `poll()` will hand out. It moves before the records are
        processed, and lives only in the consumer's memory.
      ko: >-
        `poll()`이 다음에 건넬 레코드의 오프셋입니다. 레코드를 처리하기 전에 먼저 움직이며, 컨슈머의 메모리에만
        있습니다.

  - term: {en: commit, ko: 커밋}
    also: [commits, OffsetCommit]
    lesson: position-commit-end
    means:
      en: >-
        Saving a group's progress in Kafka, with an OffsetCommit request.
      ko: >-
        그룹이 어디까지 왔는지를 OffsetCommit 요청으로 Kafka에 저장하는 일입니다.

  - term: {en: committed offset, ko: 커밋된 오프셋}
    also: [committed offsets, CURRENT-OFFSET, 커밋 오프셋]
    lesson: position-commit-end
    means:
      en: >-
        The offset that a group last saved for a partition, and where its next owner starts. Kafka's tools
        call it CURRENT-OFFSET.
      ko: >-
        그룹이 파티션마다 마지막으로 저장한 오프셋으로, 다음 소유자가 여기서 시작합니다. Kafka 도구에는
        CURRENT-OFFSET으로 나옵니다.

  - term: __consumer_offsets
    lesson: position-commit-end
    means:
      en: >-
        The internal topic in which Kafka keeps every group's commits and membership.
      ko: >-
        모든 그룹의 커밋과 멤버 정보를 보관하는 Kafka의 내부 토픽입니다.

  - term: {en: lag, ko: 랙}
    also: [consumer lag, 컨슈머 랙]
    lesson: position-commit-end
    means:
      en: >-
        The log end offset minus the committed offset. It includes records that are processed but not
        committed yet.
      ko: >-
        로그 끝 오프셋에서 커밋된 오프셋을 뺀 값입니다. 처리했지만 아직 커밋하지 않은 레코드도 포함됩니다.

  - term: kafka-consumer-groups
    also: ["--describe", kafka-consumer-groups --describe, kafka-consumer-groups.sh]
    lesson: position-commit-end
    means:
      en: >-
        Kafka's command-line tool for groups. With `--describe` it lists each partition's committed offset,
        log end, lag and owner.
      ko: >-
        그룹을 다루는 Kafka의 명령줄 도구입니다. `--describe`를 주면 파티션별 커밋된 오프셋, 로그 끝,
        랙, 소유자를 보여 줍니다.

  - term: {en: fetch, ko: 페치}
    also: [fetches, fetch.max.wait.ms, fetch.min.bytes]
    means:
      en: >-
        A consumer's request to a broker for records, which `poll()` then hands out. The broker holds it
        until it has `fetch.min.bytes`, for at most `fetch.max.wait.ms`.
      ko: >-
        컨슈머가 브로커에 레코드를 달라고 보내는 요청으로, 받아 온 레코드는 `poll()`이 건넵니다. 브로커는
        `fetch.min.bytes`만큼 모일 때까지 최대 `fetch.max.wait.ms` 동안 응답을 보류합니다.

  - term: {en: auto-commit, ko: 자동 커밋}
    also: [enable.auto.commit, auto.commit.interval.ms, auto-commits]
    lesson: why-lag-grows
    means:
      en: >-
        The default way to commit: the consumer saves its position every `auto.commit.interval.ms`, before a
        rebalance and as it closes. It does so only inside `poll()` and `close()`.
      ko: >-
        기본 커밋 방식으로, 컨슈머가 `auto.commit.interval.ms`마다, 그리고 리밸런싱 전과 종료할 때
        포지션을 저장합니다. `poll()`과 `close()` 안에서만 일어납니다.

  - term: {en: backlog, ko: 백로그}
    also: [적체]
    lesson: why-lag-grows
    means:
      en: >-
        The records that a group has not processed yet. Kafka cannot see it, and reports lag instead.
      ko: >-
        그룹이 아직 처리하지 못한 레코드입니다. Kafka는 이 값을 알 수 없어서 대신 랙을 보여 줍니다.

  - term: {en: hot key, ko: 핫 키}
    also: [hot keys, hot partition, 핫 파티션]
    lesson: why-lag-grows
    means:
      en: >-
        A key that carries much of a topic's traffic. It all lands in one partition, so more consumers do
        not help.
      ko: >-
        토픽 트래픽의 큰 몫을 차지하는 키입니다. 모두 한 파티션으로 가므로 컨슈머를 늘려도 소용없습니다.

  - term: concurrency
    also: [listener concurrency, 리스너 동시성, 동시성]
    lesson: why-lag-grows
    means:
      en: >-
        Spring Kafka's setting for running several consumers in one process. Each is a member of its own,
        and needs a partition to work on.
      ko: >-
        한 프로세스에서 컨슈머를 여러 개 돌리는 Spring Kafka의 설정입니다. 하나하나가 별도의 멤버이므로 맡을
        파티션이 있어야 일합니다.

  - term: {en: worker thread, ko: 워커 스레드}
    also: [worker threads, worker, workers, 워커]
    lesson: why-lag-grows
    means:
      en: >-
        A thread to which a consumer hands records for processing. Kafka does not know of it, so records can
        finish out of order and commits can run ahead of the work.
      ko: >-
        컨슈머가 레코드를 넘겨 처리를 맡기는 스레드입니다. Kafka는 워커를 모르므로 순서가 뒤바뀌거나 커밋이
        처리를 앞지를 수 있습니다.

  - term: auto.offset.reset
    also: [earliest, latest]
    lesson: where-a-group-starts
    means:
      en: >-
        Where a consumer starts when it has no committed offset, or one that is no longer in the log.
        `latest`, the default, takes the log's end, `earliest` its oldest record, and `none` throws. Kafka 4
        adds `by_duration`, which goes back a given time.
      ko: >-
        커밋된 오프셋이 없거나 로그 범위를 벗어났을 때 어디서 시작할지 정합니다. 기본값 `latest`는 로그 끝에서,
        `earliest`는 가장 오래된 레코드에서 시작하고 `none`은 예외를 던집니다. Kafka 4에는 정해진 시간만큼
        거슬러 가는 `by_duration`도 있습니다.

  - term: {en: offset reset, ko: 오프셋 리셋}
    also: ["--reset-offsets", reset its offsets]
    lesson: where-a-group-starts
    means:
      en: >-
        Overwriting a group's committed offsets, to replay or skip records. Kafka allows it only while the
        group has no members.
      ko: >-
        레코드를 다시 읽거나 건너뛰려고 그룹의 커밋된 오프셋을 덮어쓰는 일입니다. 그룹에 멤버가 없을 때만 할 수
        있습니다.

  - term: {en: skipped, ko: 건너뜀}
    also: [skipped records]
    lesson: where-a-group-starts
    means:
      en: >-
        Records that a group passed over: it started after them, retention deleted them first, or they went to
        a dead-letter topic.
      ko: >-
        그룹이 지나친 레코드입니다. 그 뒤에서 읽기 시작했거나, 보존 기간이 지나 먼저 삭제됐거나, 데드 레터 토픽으로
        보낸 경우입니다.

  - term: offsets.retention.minutes
    also: [offset expiry, 오프셋 만료]
    lesson: replayed-topic
    means:
      en: >-
        How long Kafka keeps the commits of a group that has no members, a week by default. After that, the
        group starts by `auto.offset.reset`.
      ko: >-
        멤버가 없는 그룹의 커밋을 보관하는 기간으로, 기본값은 일주일입니다. 지나고 나면 그룹은
        `auto.offset.reset`에 따라 시작합니다.

  - term: {en: metadata, ko: 메타데이터}
    also: [metadata.max.age.ms]
    lesson: missing-first-records
    means:
      en: >-
        A client's copy of which partitions exist and which brokers lead them. It is refreshed after errors
        and every `metadata.max.age.ms`, so new partitions can go unnoticed for minutes.
      ko: >-
        어떤 파티션이 있고 어느 브로커가 맡는지에 대해 클라이언트가 가진 사본입니다. 오류가 났을 때와
        `metadata.max.age.ms`마다 갱신되므로 새 파티션을 몇 분 동안 모를 수 있습니다.

  # The rebalance
  - term: {en: broker, ko: 브로커}
    also: [brokers]
    lesson: finding-the-coordinator
    means:
      en: >-
        A Kafka server. Each partition is led by one broker, which serves its writes and reads.
      ko: >-
        Kafka 서버입니다. 파티션마다 리더 브로커가 하나 있어 쓰기와 읽기를 맡습니다.

  - term: {en: coordinator, ko: 코디네이터}
    also: [coordinators, group coordinator, 그룹 코디네이터]
    lesson: finding-the-coordinator
    means:
      en: >-
        The broker that tracks a group's members and stores its commits. It is the one that leads the
        partition of `__consumer_offsets` to which the `group.id` hashes.
      ko: >-
        그룹의 멤버를 관리하고 커밋을 저장하는 브로커입니다. `group.id`를 해시해서 나온
        `__consumer_offsets` 파티션의 리더가 맡습니다.

  - term: FindCoordinator
    lesson: finding-the-coordinator
    means:
      en: >-
        The request that asks which broker coordinates a group. Any broker can answer it.
      ko: >-
        그룹의 코디네이터가 어느 브로커인지 묻는 요청입니다. 어느 브로커든 답할 수 있습니다.

  - term: {en: controller, ko: 컨트롤러}
    also: [broker.session.timeout.ms]
    lesson: finding-the-coordinator
    means:
      en: >-
        The part of a cluster that decides which broker leads each partition. It gives a broker up after
        `broker.session.timeout.ms` of silence.
      ko: >-
        파티션마다 어느 브로커가 리더일지 정하는 클러스터의 관리자입니다. 브로커가
        `broker.session.timeout.ms` 동안 소식이 없으면 죽은 것으로 봅니다.

  - term: {en: failover, ko: 페일오버}
    lesson: finding-the-coordinator
    means:
      en: >-
        Another broker taking over from a dead one. A new coordinator reads its groups back from
        `__consumer_offsets`, so a Stable group needs no rebalance.
      ko: >-
        죽은 브로커의 일을 다른 브로커가 넘겨받는 것입니다. 새 코디네이터는 `__consumer_offsets`에서
        그룹을 복원하므로 Stable 그룹은 리밸런싱하지 않습니다.

  - term: JoinGroup
    lesson: join-group
    means:
      en: >-
        The request with which a consumer asks for a place in the next generation. The coordinator holds it
        until all members have sent theirs, or time runs out.
      ko: >-
        컨슈머가 다음 세대에 들어가겠다고 보내는 요청입니다. 코디네이터는 모든 멤버가 보내거나 시간이 다 될 때까지 응답을
        보류합니다.

  - term: {en: member id, ko: 멤버 ID}
    also: [member ids, member.id, CONSUMER-ID, 멤버 아이디]
    lesson: join-group
    means:
      en: >-
        The name by which the coordinator knows a member, ending in a random part. It outlasts rebalances,
        but a restarted process gets a new one.
      ko: >-
        코디네이터가 멤버를 구별하는 이름으로, 끝부분은 무작위입니다. 리밸런싱을 거쳐도 그대로이지만 프로세스를 재시작하면
        새로 받습니다.

  - term: client.id
    also: [client id, 클라이언트 ID]
    lesson: join-group
    means:
      en: >-
        A label for a client in logs and metrics. Under the classic protocol a dynamic member's id begins
        with it.
      ko: >-
        로그와 메트릭에서 클라이언트를 알아보기 위한 이름표입니다. 클래식 프로토콜에서는 동적 멤버의 ID가 이 값으로
        시작합니다.

  - term: {en: initial delay, ko: 초기 지연}
    also: [group.initial.rebalance.delay.ms, initial rebalance delay, 초기 대기]
    lesson: join-group
    means:
      en: >-
        The time for which an empty group waits for more members after the first one joins. It lets
        consumers that start together share one rebalance.
      ko: >-
        빈 그룹에 첫 멤버가 들어온 뒤 다른 멤버를 기다리는 시간입니다. 함께 뜨는 컨슈머들이 리밸런싱 한 번으로 끝나게
        해 줍니다.

  - term: {en: leader, ko: 리더}
    also: [group leader, 그룹 리더]
    lesson: join-group
    means:
      en: >-
        The member that works out the assignment under the classic protocol. It is a consumer, unlike a
        partition's leader, which is a broker.
      ko: >-
        클래식 프로토콜에서 할당을 계산하는 멤버입니다. 브로커인 파티션 리더와 달리 그룹 리더는 컨슈머입니다.

  - term: {en: follower, ko: 팔로워}
    also: [followers]
    lesson: join-group
    means:
      en: >-
        Any member of a group but the leader. It learns only its own share.
      ko: >-
        리더가 아닌 멤버입니다. 자기 몫의 할당만 전달받습니다.

  - term: SyncGroup
    lesson: sync-group
    means:
      en: >-
        The request that follows JoinGroup. The leader's carries the plan, and the coordinator answers each
        member with its own part.
      ko: >-
        JoinGroup 다음에 보내는 요청입니다. 리더는 여기에 할당안을 담고, 코디네이터는 멤버마다 자기 몫을
        응답합니다.

  - term: {en: generation, ko: 세대}
    also: [generations]
    lesson: sync-group
    means:
      en: >-
        The number of a classic group's round of membership, which rises with every rebalance. Requests from
        an older generation are refused.
      ko: >-
        클래식 그룹의 구성이 몇 번째인지 나타내는 번호로, 리밸런싱마다 올라갑니다. 지난 세대의 요청은 거부됩니다.

  - term: OffsetFetch
    lesson: sync-group
    means:
      en: >-
        The request with which a partition's new owner asks the coordinator for the committed offset, to
        know where to start.
      ko: >-
        파티션의 새 소유자가 어디서 시작할지 알기 위해 코디네이터에 커밋된 오프셋을 묻는 요청입니다.

  - term: {en: assignment, ko: 할당}
    also: [assignments, plan, 할당안]
    lesson: sync-group
    means:
      en: >-
        Which member owns which partitions.
      ko: >-
        어느 멤버가 어느 파티션을 맡는지 정한 것입니다.

  - term: {en: assignor, ko: 할당자}
    also: [assignors, partition.assignment.strategy]
    lesson: assignors
    means:
      en: >-
        The rule that shares out partitions. Classic members list theirs in `partition.assignment.strategy`,
        and the group votes among those that all have listed.
      ko: >-
        파티션을 나누는 규칙입니다. 클래식 멤버는 `partition.assignment.strategy`에 후보를 적고,
        그룹은 모두가 적은 것 중에서 투표로 고릅니다.

  - term: range
    also: [RangeAssignor, range assignor]
    lesson: assignors
    means:
      en: >-
        The default assignor, which cuts each topic into consecutive blocks. The first members get the
        extras of every topic, so small topics pile up on them.
      ko: >-
        토픽마다 파티션을 연속된 구간으로 잘라 나누는 기본 할당자입니다. 남는 파티션은 늘 앞쪽 멤버가 받으므로 작은
        토픽이 많으면 쏠립니다.

  - term: roundrobin
    also: [round-robin, RoundRobinAssignor, 라운드 로빈, 라운드로빈]
    lesson: assignors
    means:
      en: >-
        The assignor that deals the partitions of all topics to the members in turn. It is even, but a
        change can move most of them.
      ko: >-
        모든 토픽의 파티션을 멤버에게 차례로 돌리는 할당자입니다. 고르게 나뉘지만 멤버가 바뀌면 대부분이 옮겨 갈 수
        있습니다.

  - term: sticky
    also: [StickyAssignor, sticky assignor, 스티키]
    lesson: assignors
    means:
      en: >-
        The assignor that evens out the load while leaving as many partitions as it can with their owners.
        It still rebalances eagerly.
      ko: >-
        파티션을 되도록 원래 소유자에게 두면서 고르게 나누는 할당자입니다. 리밸런싱 방식은 여전히 Eager입니다.

  - term: {en: heartbeat, ko: 하트비트}
    also: [heartbeats, heartbeat.interval.ms, heartbeat thread, 하트비트 스레드]
    lesson: join-group
    means:
      en: >-
        A sign of life that a background thread sends to the coordinator, every `heartbeat.interval.ms`. Its
        answer is how a member hears of a rebalance. Under KIP-848 the brokers set the interval.
      ko: >-
        백그라운드 스레드가 `heartbeat.interval.ms`마다 코디네이터에 보내는 생존 신호입니다. 멤버는 그
        응답으로 리밸런싱 소식을 듣습니다. KIP-848에서는 간격을 브로커가 정합니다.

  - term: {en: session timeout, ko: 세션 타임아웃}
    also: [session, session.timeout.ms, group.consumer.session.timeout.ms, 세션]
    lesson: leaving-and-dying
    means:
      en: >-
        How long the coordinator waits for a heartbeat before it removes a member. A dead member's
        partitions go unread until then.
      ko: >-
        코디네이터가 멤버를 제거하기 전까지 하트비트를 기다리는 시간입니다. 그동안 죽은 멤버의 파티션은 아무도 읽지
        않습니다.

  - term: LeaveGroup
    lesson: leaving-and-dying
    means:
      en: >-
        The request with which a member says goodbye, so that the group rebalances at once and need not wait
        for its session to end.
      ko: >-
        멤버가 탈퇴를 알리는 요청입니다. 그룹은 세션이 끝나기를 기다리지 않고 바로 리밸런싱합니다.

  - term: close()
    also: [graceful shutdown, 정상 종료]
    lesson: leaving-and-dying
    means:
      en: >-
        The call that ends a consumer cleanly. It commits the position if auto-commit is on, and leaves the
        group unless the member is static. In Java, `CloseOptions` can make any member leave, or remain.
      ko: >-
        컨슈머를 정상 종료하는 호출입니다. 자동 커밋이 켜져 있으면 포지션을 커밋하고, 정적 멤버가 아니면 그룹에서
        탈퇴합니다. Java에서는 `CloseOptions`로 어떤 멤버든 탈퇴하거나 남게 할 수 있습니다.

  - term: {en: eager rebalance, ko: Eager 리밸런싱}
    also: [eager, eager rebalancing, stop-the-world, stop the world]
    lesson: one-slow-member
    means:
      en: >-
        A rebalance in which every member gives up all its partitions before it rejoins. Nobody gets any
        back until the slowest has joined.
      ko: >-
        모든 멤버가 파티션을 전부 반납하고 다시 조인하는 리밸런싱입니다. 가장 느린 멤버가 조인할 때까지 아무도 파티션을
        돌려받지 못합니다.

  - term: {en: join barrier, ko: 조인 배리어}
    also: [barrier, 배리어, 조인 장벽, 장벽]
    lesson: one-slow-member
    means:
      en: >-
        The wait in a classic rebalance: no JoinGroup is answered until every member has sent one, or the
        rebalance timeout ends.
      ko: >-
        클래식 리밸런싱의 대기 지점입니다. 모든 멤버가 JoinGroup을 보내거나 리밸런싱 타임아웃이 지나야 응답이
        나갑니다.

  - term: {en: rebalance timeout, ko: 리밸런싱 타임아웃}
    lesson: one-slow-member
    means:
      en: >-
        How long the coordinator waits for members to rejoin: the largest `max.poll.interval.ms` among them.
      ko: >-
        코디네이터가 멤버들의 재조인을 기다리는 시간입니다. 멤버들의 `max.poll.interval.ms` 중 가장 큰
        값입니다.

  - term: {en: revoke, ko: 반납}
    also: [revoked, revokes, revocation, onPartitionsRevoked, revoked callback]
    lesson: sync-group
    means:
      en: >-
        To give up a partition in good order. The `onPartitionsRevoked` callback is the last chance to
        commit for it.
      ko: >-
        파티션을 절차에 따라 내놓는 일입니다. `onPartitionsRevoked` 콜백이 그 파티션을 커밋할 마지막
        기회입니다.

  - term: onPartitionsLost
    also: [lost partitions, 상실]
    means:
      en: >-
        The callback that tells a consumer that the group has gone on without it. Its partitions may have
        new owners already, so it is too late to commit.
      ko: >-
        그룹이 이 컨슈머를 빼고 넘어갔음을 알리는 콜백입니다. 파티션에 이미 새 소유자가 있을 수 있어 커밋하기에는
        늦었습니다.

  - term: {en: poll thread, ko: poll 스레드}
    lesson: alive-but-stuck
    means:
      en: >-
        The application's thread that calls `poll()` and processes the records. It can be stuck while
        heartbeats go on.
      ko: >-
        `poll()`을 호출하고 레코드를 처리하는 애플리케이션의 스레드입니다. 이 스레드가 멈춰도 하트비트는 계속 나갈
        수 있습니다.

  - term: max.poll.interval.ms
    also: [poll interval, poll timeout, poll 간격, poll 타임아웃]
    lesson: alive-but-stuck
    means:
      en: >-
        The longest that an application may take between two calls of `poll()`. The client itself notices
        when it is exceeded, and leaves the group. A static member's place is kept until its session ends.
      ko: >-
        `poll()` 호출 사이에 허용되는 가장 긴 시간입니다. 이를 넘기면 클라이언트가 스스로 알아채고 그룹을
        탈퇴합니다. 정적 멤버의 자리는 세션이 끝날 때까지 남습니다.

  - term: max.poll.records
    lesson: alive-but-stuck
    means:
      en: >-
        The most records that one `poll()` returns. It does not limit what is fetched, and setting it to `1`
        does not make auto-commit commit each record.
      ko: >-
        `poll()` 한 번이 돌려주는 레코드 수의 상한입니다. 페치하는 양은 제한하지 않으며, `1`로 두어도
        자동 커밋이 레코드마다 일어나지는 않습니다.

  # Duplicates and loss
  - term: {en: duplicate, ko: 중복}
    also: [duplicates, duplicated, 중복 처리]
    lesson: sent-twice
    means:
      en: >-
        A record that a group processes more than once, usually because it was processed but not committed
        when its partition changed hands.
      ko: >-
        한 그룹이 두 번 이상 처리한 레코드입니다. 대개 처리는 했지만 커밋하기 전에 파티션의 소유자가 바뀌어서 생깁니다.

  - term: {en: lost record, ko: 유실}
    also: [lost records, loss]
    lesson: auto-commit-loses
    means:
      en: >-
        A record that the group has moved past without processing it. It is still in the log, but nobody
        comes back for it.
      ko: >-
        그룹이 처리하지 않은 채 지나쳐 버린 레코드입니다. 로그에는 남아 있지만 아무도 다시 읽지 않습니다.

  - term: {en: at-least-once, ko: 최소 한 번}
    also: [at least once, 적어도 한 번]
    lesson: sent-twice
    means:
      en: >-
        Committing after processing. A crash can repeat records, but loses none.
      ko: >-
        처리한 다음에 커밋하는 방식입니다. 장애가 나면 중복은 생길 수 있어도 유실은 없습니다.

  - term: {en: at-most-once, ko: 최대 한 번}
    also: [at most once]
    lesson: commit-strategies
    means:
      en: >-
        Committing before processing. A crash can lose records, but repeats none.
      ko: >-
        처리하기 전에 커밋하는 방식입니다. 장애가 나면 유실은 생길 수 있어도 중복은 없습니다.

  - term: commitSync()
    also: [commitSync, synchronous commit, 동기 커밋]
    lesson: commit-strategies
    means:
      en: >-
        A commit that waits for the coordinator's answer, retries temporary failures, and throws on others.
      ko: >-
        코디네이터의 응답을 기다리는 커밋입니다. 일시적인 실패는 재시도하고, 그 밖의 실패에는 예외를 던집니다.

  - term: commitAsync()
    also: [commitAsync, asynchronous commit, 비동기 커밋]
    lesson: commit-strategies
    means:
      en: >-
        A commit that neither waits nor retries. If it fails, a later one that succeeds makes up for it.
      ko: >-
        기다리지도 재시도하지도 않는 커밋입니다. 실패해도 나중의 커밋이 성공하면 메워집니다.

  - term: {en: ack mode, ko: ack 모드}
    also: [ack modes, AckMode]
    lesson: commit-strategies
    means:
      en: >-
        Spring Kafka's setting for when to commit. `BATCH`, the default, commits after each poll's records,
        and `RECORD` after each record.
      ko: >-
        언제 커밋할지 정하는 Spring Kafka의 설정입니다. 기본값 `BATCH`는 poll 한 번의 레코드를 다
        처리한 뒤에, `RECORD`는 레코드마다 커밋합니다.

  - term: {en: idempotent, ko: 멱등}
    also: [idempotence, idempotency, 멱등성]
    lesson: commit-strategies
    means:
      en: >-
        Having the same effect when done twice as when done once. Idempotent processing makes duplicates
        harmless.
      ko: >-
        두 번 해도 한 번 한 것과 결과가 같은 성질입니다. 처리가 멱등하면 중복이 생겨도 해가 없습니다.

  - term: {en: poison record, ko: 포이즌 레코드}
    also: [poison records, poison, poison pill]
    lesson: spring-error-handler
    means:
      en: >-
        A record that throws whenever it is processed. Unless the application sets it aside, its partition
        gets no further.
      ko: >-
        처리할 때마다 예외가 나는 레코드입니다. 애플리케이션이 따로 빼내지 않으면 그 파티션은 더 나아가지 못합니다.

  - term: {en: dead-letter topic, ko: 데드 레터 토픽}
    also: [dead letter topic, DLT, DeadLetterPublishingRecoverer]
    lesson: spring-error-handler
    means:
      en: >-
        A topic to which an application copies records that it cannot process, so that it can go on and look
        at them later.
      ko: >-
        처리할 수 없는 레코드를 옮겨 적어 두는 토픽입니다. 애플리케이션은 계속 나아가고, 그 레코드는 나중에 살펴봅니다.

  # Calmer groups
  - term: group.instance.id
    also: [instance id, instance ids, 인스턴스 ID]
    lesson: order-after-restart
    means:
      en: >-
        A name for a consumer that outlasts its restarts, and makes it a static member. No two running
        consumers of a group may share one.
      ko: >-
        재시작해도 바뀌지 않는 컨슈머의 이름으로, 이 값을 주면 정적 멤버가 됩니다. 한 그룹에서 실행 중인 컨슈머끼리
        겹치면 안 됩니다.

  - term: {en: static member, ko: 정적 멤버}
    also: [static members, static membership, static, 정적 멤버십]
    lesson: static-membership
    means:
      en: >-
        A member with a `group.instance.id`. If it returns within its session it gets its partitions back
        without a rebalance, and they go unread meanwhile.
      ko: >-
        `group.instance.id`가 있는 멤버입니다. 세션 안에 돌아오면 리밸런싱 없이 파티션을 되찾지만, 그동안
        그 파티션은 아무도 읽지 않습니다.

  - term: {en: dynamic member, ko: 동적 멤버}
    also: [dynamic members, dynamic]
    lesson: order-after-restart
    means:
      en: >-
        A member without a `group.instance.id`. After a restart it is a stranger to the coordinator.
      ko: >-
        `group.instance.id`가 없는 멤버입니다. 재시작하면 코디네이터에게는 처음 보는 멤버가 됩니다.

  - term: {en: fencing, ko: 펜싱}
    also: [fence, fenced, fences]
    lesson: one-instance-id
    means:
      en: >-
        Refusing the requests of a member that has been replaced or is out of date, so that two never act as
        one.
      ko: >-
        교체되었거나 뒤처진 멤버의 요청을 거부하는 것입니다. 둘이 같은 멤버 행세를 하지 못하게 합니다.

  - term: {en: pod, ko: 파드}
    also: [pods]
    lesson: texted-again
    means:
      en: >-
        One running copy of an application on Kubernetes. A StatefulSet's pod keeps its name when it is
        replaced, and a Deployment's gets a new one.
      ko: >-
        Kubernetes에서 실행되는 애플리케이션의 복사본 하나입니다. 교체될 때 StatefulSet의 파드는 이름을
        유지하고, Deployment의 파드는 새 이름을 받습니다.

  - term: {en: supervisor, ko: 슈퍼바이저}
    also: [supervisors]
    lesson: pods-take-turns
    means:
      en: >-
        Whatever restarts a process that has died, such as Kubernetes or systemd.
      ko: >-
        Kubernetes나 systemd처럼 죽은 프로세스를 다시 띄워 주는 것입니다.

  - term: {en: cooperative rebalance, ko: Cooperative 리밸런싱}
    also: [cooperative, cooperative rebalancing, cooperative-sticky, CooperativeStickyAssignor, 협력적 리밸런싱]
    lesson: cooperative
    means:
      en: >-
        A classic rebalance in which members keep reading, and give up only what moves. A second round hands
        that to its new owner.
      ko: >-
        멤버들이 계속 읽으면서 옮겨 갈 파티션만 반납하는 클래식 리밸런싱입니다. 반납한 파티션은 두 번째 라운드에서 새
        소유자에게 갑니다.

  - term: {en: classic protocol, ko: 클래식 프로토콜}
    also: [classic, 클래식]
    lesson: consumer-protocol
    means:
      en: >-
        The group protocol of JoinGroup and SyncGroup, in which a leader assigns. It is the default in Kafka
        4.x.
      ko: >-
        JoinGroup과 SyncGroup을 쓰고 리더가 할당하는 그룹 프로토콜입니다. Kafka 4.x의 기본값입니다.

  - term: {en: consumer protocol, ko: 컨슈머 프로토콜}
    also: [KIP-848, group.protocol]
    lesson: consumer-protocol
    means:
      en: >-
        The newer group protocol, KIP-848, chosen with `group.protocol=consumer`. The coordinator assigns
        and moves each member by itself, with no leader and no barrier.
      ko: >-
        `group.protocol=consumer`로 고르는 새 그룹 프로토콜(KIP-848)입니다. 리더도 배리어도
        없이 코디네이터가 할당하고 멤버를 하나씩 조정합니다.

  - term: ConsumerGroupHeartbeat
    also: [group.consumer.heartbeat.interval.ms]
    lesson: consumer-protocol
    means:
      en: >-
        The request with which a member joins, stays, confirms and leaves under the consumer protocol. Its
        answer carries the member's assignment.
      ko: >-
        컨슈머 프로토콜에서 조인, 생존 신호, 확인, 탈퇴를 모두 맡는 요청입니다. 응답에는 그 멤버의 할당이 담깁니다.

  - term: {en: epoch, ko: 에포크}
    also: [epochs, group epoch, member epoch, assignment epoch, 그룹 에포크, 멤버 에포크, 할당 에포크]
    lesson: consumer-protocol
    means:
      en: >-
        A version number under the consumer protocol. The group's rises with each change, and each member's
        catches up once it has given up what it must.
      ko: >-
        컨슈머 프로토콜의 버전 번호입니다. 그룹 에포크는 변화가 있을 때마다 오르고, 멤버 에포크는 내놓을 파티션을 반납한
        뒤에 따라 오릅니다.

  - term: {en: target assignment, ko: 목표 할당}
    also: [target]
    lesson: consumer-protocol
    means:
      en: >-
        The assignment that the coordinator wants the group to reach under the consumer protocol.
      ko: >-
        컨슈머 프로토콜에서 코디네이터가 그룹을 이끌어 가려는 최종 할당입니다.

  - term: {en: reconciliation, ko: 조정}
    also: [reconcile, reconciles]
    lesson: consumer-protocol
    means:
      en: >-
        A member's way to its target: it revokes first, and is granted a partition only when the old owner
        has let go.
      ko: >-
        멤버가 목표 할당에 맞춰 가는 과정입니다. 반납이 먼저이고, 새 파티션은 이전 소유자가 내놓은 뒤에 받습니다.

  - term: uniform
    also: [group.remote.assignor, UniformAssignor]
    lesson: consumer-protocol
    means:
      en: >-
        The coordinator's default assignor under the consumer protocol, which is even and moves little.
        `group.remote.assignor` can ask for range instead.
      ko: >-
        컨슈머 프로토콜에서 코디네이터가 쓰는 기본 할당자로, 고르게 나누면서 적게 옮깁니다.
        `group.remote.assignor`로 range를 고를 수도 있습니다.

  - term: {en: rolling restart, ko: 롤링 재시작}
    also: [rolling restarts, rolling deploy, 롤링 배포]
    lesson: cooperative
    means:
      en: >-
        Restarting a group's consumers one after another, as a deploy does.
      ko: >-
        배포할 때처럼 그룹의 컨슈머를 하나씩 차례로 재시작하는 일입니다.

  - term: {en: unread time, ko: 읽지 않은 시간}
    also: [partition-seconds]
    lesson: four-ways
    means:
      en: >-
        The time for which partitions had no reader, added up over all of them. It is this lab's measure of
        what a rebalance costs, not one of Kafka's metrics.
      ko: >-
        파티션마다 읽는 컨슈머가 없던 시간을 모두 더한 값입니다. 리밸런싱의 비용을 재는 이 실습 환경의 척도로,
        Kafka의 메트릭은 아닙니다.

  # Real systems
  - term: {en: listener, ko: 리스너}
    also: [listeners, "@KafkaListener"]
    lesson: spring-ack-modes
    means:
      en: >-
        In Spring Kafka, the method that you write to handle a record. The container calls it.
      ko: >-
        Spring Kafka에서 레코드를 처리하려고 개발자가 작성하는 메서드입니다. 호출은 컨테이너가 합니다.

  - term: {en: listener container, ko: 리스너 컨테이너}
    also: [listener containers]
    lesson: spring-ack-modes
    means:
      en: >-
        The part of Spring Kafka that runs the poll loop. It hands records to the listener and commits. It
        has nothing to do with a container on Kubernetes.
      ko: >-
        Spring Kafka에서 poll 루프를 돌리는 부분으로, 레코드를 리스너에 넘기고 커밋합니다.
        Kubernetes의 컨테이너와는 관계가 없습니다.

  - term: {en: acknowledgement, ko: 확인 응답}
    also: [acknowledgements, acknowledge, acknowledges, acknowledged, acknowledge()]
    lesson: spring-ack-modes
    means:
      en: >-
        Saying that a record is done. A Spring listener tells its container, which commits by its ack mode.
        A member of a share group tells the broker, and may also release or reject the record.
      ko: >-
        레코드 처리가 끝났다고 알리는 일입니다. Spring 리스너는 컨테이너에 알리고, 컨테이너가 ack 모드에 따라
        커밋합니다. 공유 그룹의 멤버는 브로커에 알리며, 레코드를 해제하거나 거부할 수도 있습니다.

  - term: {en: shutdown timeout, ko: 종료 타임아웃}
    also: [spring.lifecycle.timeout-per-shutdown-phase]
    lesson: spring-ack-modes
    means:
      en: >-
        How long Spring waits for a listener to finish when the process is asked to stop. After that the
        process exits, without committing or leaving the group.
      ko: >-
        종료 요청을 받은 Spring이 리스너가 끝나기를 기다리는 시간입니다. 이 시간이 지나면 커밋도 탈퇴도 하지
        않고 프로세스가 끝납니다.

  - term: {en: error handler, ko: 에러 핸들러}
    also: [DefaultErrorHandler]
    lesson: spring-error-handler
    means:
      en: >-
        What Spring Kafka calls when a listener throws. By default it tries the record ten times in all,
        then logs it and goes on.
      ko: >-
        리스너가 예외를 던지면 Spring Kafka가 부르는 처리기입니다. 기본적으로 그 레코드를 모두 열 번 시도한
        뒤 로그를 남기고 넘어갑니다.

  - term: {en: back-off, ko: 백오프}
    also: [back-offs, FixedBackOff, ContainerPausingBackOffHandler]
    lesson: spring-error-handler
    means:
      en: >-
        The wait before a retry. Spring's poll thread sleeps through it, unless the error handler is set up
        to pause the container and keep polling.
      ko: >-
        재시도하기 전에 기다리는 시간입니다. 컨테이너를 일시정지하고 계속 poll하도록 에러 핸들러를 설정하지 않으면,
        Spring의 poll 스레드는 그동안 잠듭니다.

  - term: {en: batch listener, ko: 배치 리스너}
    also: [batch listeners, BatchListenerFailedException]
    lesson: spring-error-handler
    means:
      en: >-
        A Spring listener that gets a whole batch in one call. If it throws, the whole batch is retried,
        unless it names the bad record in a `BatchListenerFailedException`.
      ko: >-
        호출 한 번에 배치 전체를 받는 Spring 리스너입니다. 예외를 던지면
        `BatchListenerFailedException`으로 문제의 레코드를 알려 주지 않는 한 배치 전체를
        재시도합니다.

  - term: librdkafka
    also: [confluent-kafka]
    lesson: offset-store
    means:
      en: >-
        A Kafka client written in C, on which Confluent's clients for Python, Go, .NET and JavaScript are
        built. Its `poll()` returns one record, and it auto-commits from a thread of its own.
      ko: >-
        C로 만든 Kafka 클라이언트로, Confluent의 Python, Go, .NET, JavaScript
        클라이언트의 바탕입니다. `poll()`은 레코드를 하나씩 돌려주고, 자동 커밋은 별도 스레드가 합니다.

  - term: {en: offset store, ko: 오프셋 저장소}
    also: [enable.auto.offset.store, store_offsets(), stored offset]
    lesson: offset-store
    means:
      en: >-
        The place in librdkafka's memory where offsets wait for the next commit. By default an offset is
        stored as its record is handed out, before the work is done.
      ko: >-
        librdkafka가 다음에 커밋할 오프셋을 적어 두는 메모리 공간입니다. 기본적으로 레코드를 건네는 순간,
        처리가 끝나기 전에 오프셋을 적습니다.

  - term: Deployment
    also: [Deployments]
    lesson: kubernetes-deploy
    means:
      en: >-
        A set of interchangeable pods on Kubernetes. A pod that replaces another gets a new name, so the
        name is no use as an instance id.
      ko: >-
        Kubernetes에서 서로 바꿔 써도 되는 파드들의 묶음입니다. 교체된 파드는 새 이름을 받으므로 그 이름을
        인스턴스 ID로 써도 소용없습니다.

  - term: StatefulSet
    also: [StatefulSets]
    lesson: kubernetes-deploy
    means:
      en: >-
        A set of numbered pods on Kubernetes. A pod keeps its name when it is replaced, so the name can
        serve as an instance id.
      ko: >-
        Kubernetes에서 번호가 붙은 파드들의 묶음입니다. 교체돼도 파드 이름이 그대로여서 인스턴스 ID로 쓸 수
        있습니다.

  - term: {en: rolling update, ko: 롤링 업데이트}
    also: [RollingUpdate, rollout, maxSurge, maxUnavailable, 롤아웃]
    lesson: kubernetes-deploy
    means:
      en: >-
        Kubernetes' way to replace pods a few at a time. In a Deployment, `maxSurge` limits the extra pods,
        and `maxUnavailable` the missing ones.
      ko: >-
        Kubernetes가 파드를 몇 개씩 차례로 교체하는 방식입니다. Deployment에서 `maxSurge`는
        더 띄울 수 있는 파드 수를, `maxUnavailable`은 모자라도 되는 파드 수를 정합니다.

  - term: {en: readiness probe, ko: readiness 프로브}
    also: [readinessProbe, 준비성 프로브, 레디니스 프로브]
    lesson: kubernetes-deploy
    means:
      en: >-
        A check that tells Kubernetes when a pod is ready, so that a deploy can go on. Without one, a pod
        counts as ready as soon as its container starts.
      ko: >-
        파드가 준비됐는지 Kubernetes에 알려 주는 검사로, 통과해야 배포가 이어집니다. 이 검사가 없으면
        컨테이너가 시작되자마자 준비된 것으로 봅니다.

  - term: {en: liveness probe, ko: liveness 프로브}
    also: [livenessProbe, 라이브니스 프로브]
    lesson: kubernetes-deploy
    means:
      en: >-
        A check that tells Kubernetes whether a container still works. If it fails several times in a row,
        the container is restarted.
      ko: >-
        컨테이너가 아직 제대로 도는지 Kubernetes에 알려 주는 검사입니다. 여러 번 잇달아 실패하면 컨테이너를
        재시작합니다.

  - term: {en: grace period, ko: 유예 기간}
    also: [terminationGracePeriodSeconds, SIGTERM, SIGKILL, 종료 유예 기간, 유예 시간]
    lesson: kubernetes-deploy
    means:
      en: >-
        The time that Kubernetes gives a pod to stop. It asks with the signal SIGTERM, and when the time is
        over it kills the process with SIGKILL.
      ko: >-
        Kubernetes가 파드에 종료하라고 주는 시간입니다. 먼저 SIGTERM 신호로 종료를 요청하고, 시간이
        지나면 SIGKILL로 강제 종료합니다.

  - term: {en: autoscaler, ko: 오토스케일러}
    also: [autoscalers, KEDA]
    lesson: autoscaler
    means:
      en: >-
        A program that adds and removes pods to suit the load. KEDA is one that goes by a group's lag. Each
        change of pods makes the group rebalance.
      ko: >-
        부하에 맞춰 파드를 늘리고 줄이는 프로그램입니다. 그중 KEDA는 그룹의 랙을 보고 판단합니다. 파드 수가 바뀔
        때마다 그룹은 리밸런싱합니다.

  - term: lagThreshold
    also: [lag threshold]
    lesson: autoscaler
    means:
      en: >-
        The lag for which KEDA asks for one pod. By default it never asks for more pods than there are
        partitions.
      ko: >-
        KEDA가 파드 하나에 맡기려는 랙의 크기입니다. 기본적으로 파티션 수보다 많은 파드는 요청하지 않습니다.

  - term: {en: stabilization window, ko: 안정화 기간}
    also: [stabilizationWindowSeconds, scaleDown.stabilizationWindowSeconds, scaleUp.stabilizationWindowSeconds, 안정화 구간, 안정화 윈도우]
    lesson: autoscaler
    means:
      en: >-
        How long the load must stay low before an autoscaler removes pods, or stay high before it adds some.
      ko: >-
        오토스케일러가 파드를 줄이기 전에 부하가 계속 낮아야 하는 시간, 또는 늘리기 전에 계속 높아야 하는
        시간입니다.

  - term: {en: online migration, ko: 온라인 마이그레이션}
    also: [live migration, group.consumer.migration.policy]
    lesson: live-migration
    means:
      en: >-
        Moving a running group between the classic and the consumer protocol by restarting its members one
        at a time. Meanwhile the coordinator serves both kinds.
      ko: >-
        멤버를 하나씩 재시작해서, 실행 중인 그룹을 클래식 프로토콜과 컨슈머 프로토콜 사이에서 옮기는 일입니다. 그동안
        코디네이터는 두 종류의 멤버를 함께 받습니다.

  - term: {en: lock, ko: 잠금}
    also: [locks, acquisition lock, share.record.lock.duration.ms]
    lesson: share-groups
    means:
      en: >-
        In a share group, one member's sole right to a record for a limited time. If it ends without an
        acknowledgement, the record can be delivered again.
      ko: >-
        공유 그룹에서 한 멤버가 정해진 시간 동안 레코드를 혼자 맡는 권리입니다. 확인 응답 없이 끝나면 그 레코드는
        다시 전달될 수 있습니다.

  - term: {en: delivery count, ko: 전달 횟수}
    also: [delivery limit, share.delivery.count.limit]
    lesson: share-groups
    means:
      en: >-
        How often a share group has handed a record out. A record that still fails at
        `share.delivery.count.limit` is archived.
      ko: >-
        공유 그룹이 레코드를 건넨 횟수입니다. `share.delivery.count.limit`번째에도 실패한
        레코드는 보관 상태가 됩니다.

  - term: {en: archived, ko: 보관}
    also: [archive, archives, 보관됨]
    lesson: share-groups
    means:
      en: >-
        The state of a record that a share group will not deliver again, as it was rejected or delivered too
        often. The record stays in the log.
      ko: >-
        거부됐거나 너무 여러 번 전달되어 공유 그룹이 더는 전달하지 않는 레코드의 상태입니다. 레코드는 로그에 그대로
        남습니다.

  # Group states
  - term: Empty
    lesson: join-group
    means:
      en: >-
        The state of a group without members. Its committed offsets stay, and can be reset.
      ko: >-
        멤버가 없는 그룹의 상태입니다. 커밋된 오프셋은 남아 있고 리셋할 수 있습니다.

  - term: PreparingRebalance
    lesson: join-group
    means:
      en: >-
        The state in which the coordinator collects JoinGroup requests.
      ko: >-
        코디네이터가 JoinGroup 요청을 모으고 있는 상태입니다.

  - term: CompletingRebalance
    lesson: sync-group
    means:
      en: >-
        The state in which the new generation has begun, and the coordinator waits for the leader's plan.
      ko: >-
        새 세대가 시작되었고 코디네이터가 리더의 할당안을 기다리는 상태입니다.

  - term: Stable
    lesson: sync-group
    means:
      en: >-
        The state in which no rebalance is under way. It does not prove that every member is alive and
        reading.
      ko: >-
        진행 중인 리밸런싱이 없는 상태입니다. 모든 멤버가 살아서 읽고 있다는 뜻은 아닙니다.

  - term: Assigning
    lesson: consumer-protocol
    means:
      en: >-
        Under the consumer protocol, the state in which the group has changed and its new target is not
        worked out yet.
      ko: >-
        컨슈머 프로토콜에서 그룹에 변화가 생겼지만 새 목표 할당은 아직 계산되지 않은 상태입니다.

  - term: Reconciling
    lesson: consumer-protocol
    means:
      en: >-
        Under the consumer protocol, the state in which some member has not reached its target yet.
      ko: >-
        컨슈머 프로토콜에서 아직 목표 할당에 이르지 못한 멤버가 있는 상태입니다.

  # Errors and exceptions
  - term: MEMBER_ID_REQUIRED
    lesson: join-group
    means:
      en: >-
        The normal answer to a dynamic member's first JoinGroup. It carries a member id, with which the
        consumer joins again.
      ko: >-
        동적 멤버의 첫 JoinGroup에 돌아오는 정상적인 응답입니다. 컨슈머는 여기에 담긴 멤버 ID로 다시
        조인합니다.

  - term: REBALANCE_IN_PROGRESS
    also: [RebalanceInProgressException]
    lesson: join-group
    means:
      en: >-
        The coordinator's way to tell a member that a rebalance has begun, and that it must rejoin. A commit
        that meets it can be tried again after `poll()`.
      ko: >-
        리밸런싱이 시작되었으니 다시 조인하라는 코디네이터의 응답입니다. 이 때문에 실패한 커밋은 `poll()` 뒤에 다시
        시도할 수 있습니다.

  - term: UNKNOWN_MEMBER_ID
    means:
      en: >-
        The coordinator does not know this member, usually because it has removed it. The consumer loses its
        partitions and joins afresh.
      ko: >-
        코디네이터가 모르는 멤버라는 오류로, 대개 이미 제거된 경우입니다. 컨슈머는 파티션을 잃고 처음부터 다시
        조인합니다.

  - term: ILLEGAL_GENERATION
    means:
      en: >-
        The request names another generation than the group's. The consumer loses its partitions and
        rejoins.
      ko: >-
        요청에 적힌 세대가 그룹의 세대와 다르다는 오류입니다. 컨슈머는 파티션을 잃고 다시 조인합니다.

  - term: NOT_COORDINATOR
    also: [COORDINATOR_NOT_AVAILABLE, COORDINATOR_LOAD_IN_PROGRESS]
    lesson: finding-the-coordinator
    means:
      en: >-
        This broker does not coordinate the group, or cannot yet. The consumer tries again, and first looks
        for its coordinator unless this one is only loading the group.
      ko: >-
        이 브로커가 그룹의 코디네이터가 아니거나 아직 준비되지 않았다는 오류입니다. 컨슈머는 코디네이터를 찾아 다시
        시도하며, 그룹을 불러오는 중일 뿐이면 같은 브로커에 다시 보냅니다.

  - term: CommitFailedException
    lesson: alive-but-stuck
    means:
      en: >-
        A commit failed because the consumer is no longer in the group, often after too long between polls.
        Its uncommitted records will be processed again.
      ko: >-
        컨슈머가 더는 그룹의 멤버가 아니어서 커밋이 실패했다는 예외로, poll 간격이 너무 길 때 흔합니다. 커밋하지
        못한 레코드는 다시 처리됩니다.

  - term: FENCED_INSTANCE_ID
    also: [FencedInstanceIdException]
    lesson: one-instance-id
    means:
      en: >-
        A newer process has taken this consumer's `group.instance.id`. It is fatal to the older one.
      ko: >-
        새 프로세스가 이 컨슈머의 `group.instance.id`를 가져갔다는 오류입니다. 먼저 있던 컨슈머는 더
        동작하지 못합니다.

  - term: UNRELEASED_INSTANCE_ID
    also: [UnreleasedInstanceIdException]
    lesson: one-instance-id
    means:
      en: >-
        Under the consumer protocol, another member still holds this `group.instance.id`. It is fatal to the
        newcomer.
      ko: >-
        컨슈머 프로토콜에서 다른 멤버가 아직 이 `group.instance.id`를 쥐고 있다는 오류입니다. 새로 온
        컨슈머가 실패합니다.

  - term: FENCED_MEMBER_EPOCH
    also: [STALE_MEMBER_EPOCH]
    means:
      en: >-
        The member's epoch is not the one that the coordinator has, so it loses its partitions and rejoins.
        A commit with too old an epoch gets STALE_MEMBER_EPOCH instead.
      ko: >-
        멤버의 에포크가 코디네이터가 아는 것과 달라서 파티션을 잃고 다시 조인해야 한다는 오류입니다. 너무 오래된
        에포크로 보낸 커밋은 STALE_MEMBER_EPOCH를 받습니다.

  - term: INCONSISTENT_GROUP_PROTOCOL
    also: [InconsistentGroupProtocolException]
    lesson: cannot-join
    means:
      en: >-
        The consumer lists no assignor that all members of the group support. It cannot join, and the error
        is fatal.
      ko: >-
        그룹의 모든 멤버가 지원하는 할당자가 이 컨슈머의 목록에 없다는 오류입니다. 조인하지 못하고 실패합니다.

  - term: INVALID_SESSION_TIMEOUT
    also: [InvalidSessionTimeoutException, group.min.session.timeout.ms, group.max.session.timeout.ms]
    means:
      en: >-
        The consumer's `session.timeout.ms` lies outside the broker's `group.min.session.timeout.ms` and
        `group.max.session.timeout.ms`. It cannot join.
      ko: >-
        컨슈머의 `session.timeout.ms`가 브로커의 `group.min.session.timeout.ms`와
        `group.max.session.timeout.ms` 범위를 벗어나 조인할 수 없다는 오류입니다.

  - term: GROUP_MAX_SIZE_REACHED
    also: [GroupMaxSizeReachedException, group.max.size, group.consumer.max.size]
    means:
      en: >-
        The group has as many members as the broker allows. By default there is no practical limit.
      ko: >-
        그룹의 멤버 수가 브로커가 허용하는 상한에 이르렀다는 오류입니다. 기본값으로는 사실상 제한이 없습니다.

  - term: NoOffsetForPartitionException
    lesson: where-a-group-starts
    means:
      en: >-
        A partition has no committed offset, and `auto.offset.reset` is `none`.
      ko: >-
        파티션에 커밋된 오프셋이 없는데 `auto.offset.reset`이 `none`일 때 나는 예외입니다.

  - term: OffsetOutOfRangeException
    also: [OFFSET_OUT_OF_RANGE]
    lesson: gap-after-outage
    means:
      en: >-
        The position is not in the log, usually because retention has passed it. The broker answers
        OFFSET_OUT_OF_RANGE and `auto.offset.reset` applies, so `poll()` throws only under `none`.
      ko: >-
        포지션이 로그 범위 밖이라는 뜻으로, 대개 보존 기간이 지난 경우입니다. 브로커가 OFFSET_OUT_OF_RANGE로
        답하면 `auto.offset.reset`이 적용되므로, `poll()`은 `none`일 때만 예외를 던집니다.
