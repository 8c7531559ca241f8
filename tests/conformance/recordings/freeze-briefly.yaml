# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4eeb7edc698d0032caa33ce29afbd5b469d5ad9be335f1d46f80581da1a9c391
topic_ids: {orders: l7yoj74OT5aU2aAc1KC_3Q}
events:
- {at: 3, consumer: a, event: started}
- {at: 59, consumer: a, event: join}
- {at: 63, consumer: a, event: member-id-required, member: a-90499330-8c34-43d6-9725-9e7558bc64be}
- {at: 65, consumer: a, event: join}
- {at: 67, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 525, consumer: b, event: join}
- {at: 529, consumer: b, event: member-id-required, member: b-609626d0-8bff-4330-9380-ac757e13a1bd}
- {at: 530, consumer: b, event: join}
- {at: 6069, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6073, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-90499330-8c34-43d6-9725-9e7558bc64be}
- {at: 6073, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-609626d0-8bff-4330-9380-ac757e13a1bd}
- {at: 6075, group: billing, event: state, state: Stable, generation: 1}
- {at: 6080, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6080, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6092, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6096, consumer: b, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 11082, until: 11082, consumer: a, count: 1, offsets: {orders-0: 0}}
- {at: 11084, until: 11084, consumer: b, count: 1, offsets: {orders-1: 5}}
processed:
- {at: 10423, until: 10463, consumer: b, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 0, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 0, orders-1: 5}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               0               0               a-90499330-8c34-43d6-9725-9e7558bc64be /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               b-609626d0-8bff-4330-9380-ac757e13a1bd /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               0               0               a-90499330-8c34-43d6-9725-9e7558bc64be /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               b-609626d0-8bff-4330-9380-ac757e13a1bd /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-90499330-8c34-43d6-9725-9e7558bc64be /127.0.0.1      a               1               '
  - 'billing         b-609626d0-8bff-4330-9380-ac757e13a1bd /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-90499330-8c34-43d6-9725-9e7558bc64be /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-609626d0-8bff-4330-9380-ac757e13a1bd /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25347  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25347  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30741
