version: 2
id: share-groups
unit: {en: Real systems, ko: 실제 시스템}
minutes: 8
level: medium
builds-on: [sharing-the-work, sent-twice]
title: {en: Share groups, ko: 공유 그룹}
summary:
  en: What do you gain, and what do you lose, when several consumers read one partition?
  ko: 여러 컨슈머가 한 파티션을 함께 읽으면 무엇을 얻고 무엇을 잃을까요?
points:
  - en: In a share group, more consumers can work than there are partitions.
    ko: 공유 그룹에서는 파티션 수보다 많은 컨슈머가 일할 수 있습니다.
  - en: A record is locked for one member, and is delivered again if the lock runs out.
    ko: 레코드는 한 멤버에게 잠기고, 잠금이 만료되면 다시 전달됩니다.
  - en: A share group does not keep the order of records, even within a partition.
    ko: 공유 그룹은 한 파티션 안에서도 레코드의 순서를 지키지 않습니다.
shows: [groups, controls, offsets, panels, brokers, coordinator, captions]
settings:
  share.record.lock.duration.ms: {start: 15000, min: 15000, max: 60000}
  share.delivery.count.limit: {start: 5, min: 2, max: 10}
  lock: {start: 15s, choices: [15s]}
  report: {start: 20s, choices: [20s]}
  limit: {start: 30s, choices: [30s]}
scenario:
  topics: &topics
    - {name: emails, partitions: 1}
  producers: &producers
    - {name: shop, topic: emails, rate: 1}
  groups:
    - id: mailers
      subscribe: [emails]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: 2s, commit: sync}
      consumers: 3
scenes:
  shared:
    topics: *topics
    producers: *producers
    groups:
      - id: mailers
        type: share
        subscribe: [emails]
        config: &share
          client.id: "${name}"
          max.poll.records: 1
          share.acquire.mode: record_limit
          share.acknowledgement.mode: explicit
          share.auto.offset.reset: earliest
          share.record.lock.duration.ms: $share.record.lock.duration.ms
          share.delivery.count.limit: $share.delivery.count.limit
        app: {processing: 2s, commit: each-record, on-error: release}
        consumers: &members
          - {name: c1, assignment: [emails-0]}
          - {name: c2, assignment: [emails-0]}
          - {name: c3, assignment: [emails-0]}
  reports:
    topics: *topics
    groups:
      - id: mailers
        type: share
        subscribe: [emails]
        config: *share
        app: {processing: $report, commit: each-record}
        consumers: *members
    timeline:
      - {at: 2s, do: produce, topic: emails, count: 2}
steps:
  - heading: {en: One partition is the limit, ko: 파티션 하나라는 한계}
    name: plain
    skip: 5s
    watch:
      en: >-
        These {members} consumers send emails, which arrive faster than one of them can work. They form an
        ordinary consumer group, and the topic has only one partition.
      ko: >-
        컨슈머 {members}개가 메일을 보냅니다. 메일은 컨슈머 하나가 감당할 수 없는 속도로 들어옵니다. 이들은 평범한 컨슈머
        그룹이고, 토픽의 파티션은 하나뿐입니다.
    spot: mailers
    until: {at: 20s}
    takes: 6s
    then:
      en: A partition has one owner, so {idle} consumers sit idle while {pending} emails wait.
      ko: >-
        파티션의 소유자는 하나입니다. 그래서 메일 {pending}건이 기다리는데도 컨슈머 {idle}개가 놀고 있습니다.
    expect: idle = 2 and pending > 8

  - heading: {en: Locks in place of owners, ko: 소유자 대신 잠금}
    scene: shared
    stage: records
    watch:
      en: >-
        Here the same consumers form a **share group**, in which a partition has no single owner. The broker
        locks each record for the member that fetched it. When that member is done, it acknowledges the
        record: it tells the broker that this one is finished.
      ko: >-
        이번에는 같은 컨슈머들이 **공유 그룹**을 이룹니다. 파티션을 혼자 소유하는 멤버는 없습니다. 브로커는 레코드마다 그것을
        가져간 멤버에게 잠금을 걸어 줍니다. 멤버는 처리를 마치면 그 레코드가 끝났다고 브로커에 알리는데, 이를 확인 응답이라고
        합니다.
    spot: emails-0
    until: {at: 20500ms}
    takes: 12s
    then:
      en: >-
        All {members} members read the one partition, and the group keeps up. A record is outlined in a
        member's colour while it is locked, and filled once it is acknowledged.
      ko: >-
        멤버 {members}개가 모두 한 파티션을 읽으니 메일이 밀리지 않습니다. 잠긴 레코드에는 멤버 색의 테두리가 생기고, 확인
        응답이 끝나면 그 색으로 채워집니다.
    expect: idle = 0 and pending <= 3 and duplicates = 0

  - heading: {en: A member is stuck, ko: 멤버 하나가 멈추면}
    predict:
      en: >-
        c2 hangs in the middle of an email, and keeps its lock on that record. What happens to the emails
        behind it in the partition?
      ko: >-
        c2가 메일 하나를 처리하다 멈춥니다. 그 레코드의 잠금은 그대로 쥐고 있습니다. 파티션에서 그 뒤에 있는 메일은 어떻게
        될까요?
    spot: [c2, emails-0]
    do: {do: hang, consumer: c2}
    answers:
      - text:
          en: They wait, so that the order is kept
          ko: 순서를 지키려고 기다린다
        if: processed <= before(processed) + 2
        why:
          en: In a consumer group they would. Here a lock covers one record, and not the partition.
          ko: 컨슈머 그룹이라면 그렇습니다. 여기서 잠금은 파티션이 아니라 레코드 하나에 걸립니다.
      - text:
          en: The others send them, ahead of c2's email
          ko: 다른 멤버가 c2의 메일보다 먼저 보낸다
        right: true
        if: processed > before(processed) + 2 and count(member-removed) = 0
        why:
          en: >-
            c1 and c3 have sent {processed - before(processed)} more. So a share group does not keep the order
            of records, even within one partition.
          ko: >-
            c1과 c3가 {processed - before(processed)}건을 더 보냈습니다. 이처럼 공유 그룹은 한 파티션
            안에서도 레코드의 순서를 지키지 않습니다.
      - text: {en: They go on after a rebalance removes c2, ko: 리밸런싱으로 c2가 빠진 뒤에 처리된다}
        if: count(member-removed) > 0
        why:
          en: c2 is still a member. Nothing has to be reassigned, as the others read this partition already.
          ko: c2는 여전히 멤버입니다. 다른 멤버도 이미 이 파티션을 읽고 있어서 다시 할당할 것이 없습니다.
    until: 8s
    takes: 8s
    spot-then: emails-0
    expect: before(batch(c2)) = 1

  - heading: {en: The email that c2 holds, ko: c2가 쥔 메일}
    predict:
      en: >-
        c2 is still stuck, though its heartbeats go on. A lock lasts {setting(lock)} in this group. What
        becomes of the email that c2 holds?
      ko: >-
        c2는 여전히 멈춰 있지만 하트비트는 계속 보냅니다. 이 그룹에서 잠금은 {setting(lock)} 동안 유지됩니다. c2가
        쥔 메일은 어떻게 될까요?
    spot: [c2, emails-0]
    answers:
      - text: {en: Another member gets it when the lock ends, ko: 잠금이 끝나면 다른 멤버가 받는다}
        right: true
        if: count(records-released reason=lock-expired) = 1 and count(records-acquired delivery=2) = 1
        why:
          en: >-
            The broker delivered it again, and it was sent long after newer emails. The dots on a record count
            its deliveries.
          ko: 브로커가 다시 전달했고, 더 새로운 메일들보다 한참 늦게 발송됐습니다. 레코드의 점은 전달 횟수입니다.
      - text: {en: It stays locked while the heartbeats go on, ko: 하트비트가 오는 동안 계속 잠겨 있다}
        if: count(records-released) = 0
        why:
          en: Heartbeats keep c2 in the group. They do not make its locks last longer.
          ko: 하트비트는 c2를 그룹에 남겨 둘 뿐, 잠금을 연장하지는 않습니다.
      - text:
          en: It is lost, as newer ones are acknowledged
          ko: 뒤의 메일이 확인 응답됐으니 유실된다
        if: lost > 0
        why:
          en: A commit covers all earlier records. An acknowledgement covers only the records that it names.
          ko: 커밋은 앞선 레코드를 모두 포함하지만, 확인 응답은 지정한 레코드에만 적용됩니다.
    until: [{event: records-released reason=lock-expired}, 5s]
    takes: 8s
    expect: out_of_order > 0

  - heading: {en: A record that always fails, ko: 늘 실패하는 레코드}
    scene: shared
    predict:
      en: >-
        In this run, one email has a broken address, and fails every time. A member that fails on a record
        releases it: it gives up the lock, so that the record can be delivered again. How does this end?
      ko: >-
        이번 실행에는 주소가 잘못되어 매번 실패하는 메일이 하나 있습니다. 처리에 실패한 멤버는 레코드를 해제합니다. 다시 전달될 수
        있게 잠금을 내놓는 것입니다. 결국 어떻게 될까요?
    spot: emails-0
    do: {do: poison, topic: emails, partition: 0, offset: 3}
    answers:
      - text: {en: The members pass it around for ever, ko: 멤버들이 끝없이 돌려 가며 받는다}
        if: count(records-archived) = 0 and count(record-failed) > 5
        why:
          en: The broker counts each record's deliveries, and `share.delivery.count.limit` puts an end to them.
          ko: >-
            브로커는 레코드마다 전달 횟수를 세고, `share.delivery.count.limit`에 이르면 그만둡니다.
      - text: {en: The partition stops at that record, ko: 파티션이 그 레코드에서 멈춘다}
        if: processed <= 3
        why:
          en: The records behind it do not wait for it. {processed} emails have been sent.
          ko: 뒤의 레코드는 기다리지 않습니다. 메일 {processed}건이 발송됐습니다.
      - text: {en: The broker gives up after a few deliveries, ko: 몇 번 전달한 뒤 브로커가 포기한다}
        right: true
        if: count(records-archived) = 1 and count(record-failed) = 5
        why:
          en: >-
            After {count(record-failed)} deliveries, the broker archived it. That means that this group never
            gets it again.
          ko: >-
            {count(record-failed)}번 전달한 뒤 브로커가 보관 처리했습니다. 이 그룹에는 다시 전달하지 않는다는
            뜻입니다.
    until: [{event: records-archived}, 8s]
    takes: 10s

  - heading: {en: Size the lock, ko: 잠금 시간 정하기}
    scene: reports
    fix:
      en: >-
        These two emails carry reports, and each takes {setting(report)} to make. No member is stuck, yet both
        are sent several times. Have each sent once, without making a stuck member's record wait too long.
      ko: >-
        이 메일 두 건에는 보고서가 붙어서 한 건에 {setting(report)} 걸립니다. 멈춘 멤버가 없는데도 둘 다 여러 번
        발송됩니다. 한 번씩만 발송되게 하되, 멈춘 멤버의 레코드가 너무 오래 기다리지는 않게 해 보세요.
    change: [share.record.lock.duration.ms, share.delivery.count.limit]
    until: 70s
    takes: 8s
    needs:
      - text: {en: Both emails are sent exactly once, ko: 두 메일 모두 딱 한 번씩 발송됨}
        if: processed = 2 and duplicates = 0
        show: processed + duplicates
      - text:
          en: A stuck member's lock would end within {setting(limit)}
          ko: 멈춘 멤버의 잠금이 {setting(limit)} 안에 끝남
        if: setting(share.record.lock.duration.ms) * 1ms <= setting(limit)
        show: setting(share.record.lock.duration.ms) * 1ms
    hints:
      - en: >-
          The broker cannot tell a slow member from a stuck one. The lock must outlast the work, and is set in
          milliseconds.
        ko: 브로커는 느린 멤버와 멈춘 멤버를 구별하지 못합니다. 잠금이 작업보다 길어야 합니다. 단위는 밀리초입니다.
    solution: {share.record.lock.duration.ms: 25000}
    cheats: [{share.delivery.count.limit: 2}, {share.record.lock.duration.ms: 60000}]
    then:
      en: Each email was acknowledged before its lock ran out, so neither was delivered again.
      ko: 두 메일 모두 잠금이 만료되기 전에 확인 응답을 마쳐서 다시 전달되지 않았습니다.

  - heading: {en: In production, ko: 운영에서는}
    say:
      en: |-
        - Share groups are ready for production since Kafka `4.2`. Use them for jobs whose order does not matter.
        - A record can be processed twice, so make the work **idempotent**.
        - Here each fetch locked one record. Usually it locks many, and the lock must outlast the whole batch.
      ko: |-
        - 공유 그룹은 Kafka `4.2`부터 운영에 쓸 수 있습니다. 순서가 상관없는 작업에 쓰세요.
        - 레코드가 두 번 처리될 수 있으니 처리를 **멱등**하게 만드세요.
        - 여기서는 페치마다 레코드 하나만 잠갔습니다. 보통은 여러 건을 잠그므로, 잠금이 배치 전체보다 길어야 합니다.
    proofs:
      - of: the lock must outlast the whole batch
        scenario:
          topics: [{name: t, partitions: 1, records: 40}]
          groups:
            - id: g
              type: share
              subscribe: [t]
              config: {share.auto.offset.reset: earliest}
              app: {processing: 1s}
              consumers: 2
        until: 70s
        expect:
          - count(records-released reason=lock-expired) > 0 and duplicates > 0
