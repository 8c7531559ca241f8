# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cfd295ef7ebe76cfed09c6d3710002c4e7d02154f3151abc1a564034e8405913
topic_ids: {orders: nbvS88J8REqqL21fY7WE2w}
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join, member: 8t2aIQ1wSb6ACtiP95nTmw}
- {at: 86, group: billing, event: group-epoch, epoch: 2}
- {at: 86, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {8t2aIQ1wSb6ACtiP95nTmw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 95, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 269, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 397, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 398, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 399, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 399, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 399, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 404, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3021, consumer: b, event: join, member: 3pguBalGSk6UMPC8pUPDVw}
- {at: 3034, group: billing, event: group-epoch, epoch: 3}
- {at: 3034, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {3pguBalGSk6UMPC8pUPDVw: [orders-3, orders-4, orders-5], 8t2aIQ1wSb6ACtiP95nTmw: [orders-0, orders-1, orders-2]}}
- {at: 3035, group: billing, event: reconciled, member: 3pguBalGSk6UMPC8pUPDVw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3223, consumer: b, event: assigned, partitions: []}
- {at: 4273, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4381, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4483, consumer: a, event: assigned, partitions: []}
- {at: 4488, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5225, group: billing, event: reconciled, member: 3pguBalGSk6UMPC8pUPDVw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5421, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11426, consumer: b, event: poll-timeout}
- {at: 11426, consumer: b, event: leave, epoch: -1}
- {at: 11429, group: billing, event: group-epoch, epoch: 4}
- {at: 12495, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {8t2aIQ1wSb6ACtiP95nTmw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 12496, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 12659, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15608, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 15612, consumer: b, event: join, member: 3pguBalGSk6UMPC8pUPDVw}
- {at: 15632, group: billing, event: group-epoch, epoch: 5}
- {at: 15632, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {3pguBalGSk6UMPC8pUPDVw: [orders-3, orders-4, orders-5], 8t2aIQ1wSb6ACtiP95nTmw: [orders-0, orders-1, orders-2]}}
- {at: 15633, group: billing, event: reconciled, member: 3pguBalGSk6UMPC8pUPDVw, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 15828, consumer: b, event: assigned, partitions: []}
- {at: 16662, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 16735, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 16836, consumer: a, event: assigned, partitions: []}
- {at: 16843, group: billing, event: reconciled, member: 8t2aIQ1wSb6ACtiP95nTmw, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 17830, group: billing, event: reconciled, member: 3pguBalGSk6UMPC8pUPDVw, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 18013, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4283, until: 4283, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9527, until: 9527, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12560, until: 12560, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 16669, until: 16669, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 21841, until: 21841, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 23082, until: 23082, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 440, until: 479, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 490, until: 530, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 540, until: 579, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 589, until: 629, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 639, until: 679, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 689, until: 729, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b               3               '
  - 'billing         8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         3pguBalGSk6UMPC8pUPDVw /127.0.0.1      b               3               5               orders:3,4,5         5               orders:3,4,5        '
  - 'billing         8t2aIQ1wSb6ACtiP95nTmw /127.0.0.1      a               3               5               orders:0,1,2         5               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21276  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21276  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32447
