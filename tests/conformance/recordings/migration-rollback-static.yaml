# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4e53c8bf33fa77a209e79cc6a9521eab9fc95f5d848b9a5b524fc2cd0df17714
topic_ids: {orders: y3rIAQfwTKiGu6AbWSx6xQ}
events:
- {at: 7, consumer: a, event: started}
- {at: 60, consumer: a, event: join, member: Jc1rufFlRgmF2I36WimdcA}
- {at: 94, group: billing, event: group-epoch, epoch: 2}
- {at: 94, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {Jc1rufFlRgmF2I36WimdcA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 100, group: billing, event: reconciled, member: Jc1rufFlRgmF2I36WimdcA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 256, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 374, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 375, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 375, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1300, consumer: b, event: started}
- {at: 1330, consumer: b, event: join, member: WfAYqt_1QMW1dQGGJij33A}
- {at: 1344, group: billing, event: group-epoch, epoch: 3}
- {at: 1349, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {Jc1rufFlRgmF2I36WimdcA: [orders-0, orders-1, orders-2], WfAYqt_1QMW1dQGGJij33A: [orders-3, orders-4, orders-5]}}
- {at: 1349, group: billing, event: reconciled, member: WfAYqt_1QMW1dQGGJij33A, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1533, consumer: b, event: assigned, partitions: []}
- {at: 2260, group: billing, event: reconciled, member: Jc1rufFlRgmF2I36WimdcA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2419, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2439, consumer: a, event: assigned, partitions: []}
- {at: 2459, group: billing, event: reconciled, member: Jc1rufFlRgmF2I36WimdcA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3535, group: billing, event: reconciled, member: WfAYqt_1QMW1dQGGJij33A, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3733, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6606, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 6607, consumer: a, event: leave, epoch: -2}
- {at: 7010, consumer: a, event: stopped}
- {at: 8011, consumer: a, event: started}
- {at: 8035, consumer: a, event: join}
- {at: 8039, group: billing, event: reconciled, member: 4g8lnDqfTIClIxi2QvZh8Q, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 8045, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: 4g8lnDqfTIClIxi2QvZh8Q}
- {at: 8051, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 12610, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 12613, consumer: b, event: leave, epoch: -2}
- {at: 13060, consumer: b, event: stopped}
- {at: 14060, consumer: b, event: started}
- {at: 14081, consumer: b, event: join}
- {at: 14084, group: billing, event: reconciled, member: and1MvyJQxWtbMfOuUaAeQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 14090, group: billing, event: converted, name: classic}
- {at: 14101, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: and1MvyJQxWtbMfOuUaAeQ}
- {at: 14106, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2322, until: 2322, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6606, until: 6606, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8765, until: 8765, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 12609, until: 12609, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 13055, until: 13055, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 18056, until: 18056, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 19109, until: 19109, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 411, until: 451, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 461, until: 505, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 511, until: 551, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 560, until: 601, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 610, until: 650, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 661, until: 701, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 10035, until: 10045, consumer: b, partition: orders-3, first: 5, end: 7}
- {at: 10047, until: 10055, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 10052, until: 10063, consumer: b, partition: orders-4, first: 5, end: 7}
- {at: 10067, until: 10075, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 10073, until: 10085, consumer: b, partition: orders-5, first: 5, end: 7}
- {at: 10085, until: 10095, consumer: a, partition: orders-2, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          3          7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  - 'billing         orders          4          7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  - 'billing         orders          5          7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               4g8lnDqfTIClIxi2QvZh8Q /127.0.0.1      a'
  - 'billing         orders          3          0               7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  - 'billing         orders          4          0               7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  - 'billing         orders          5          0               7               7               0               and1MvyJQxWtbMfOuUaAeQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         4g8lnDqfTIClIxi2QvZh8Q a                 /127.0.0.1      a               3               '
  - 'billing         and1MvyJQxWtbMfOuUaAeQ b                 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         4g8lnDqfTIClIxi2QvZh8Q a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         and1MvyJQxWtbMfOuUaAeQ b                 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22152  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22152  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33052
