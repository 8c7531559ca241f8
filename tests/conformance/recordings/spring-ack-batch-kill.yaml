# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3d3ac2c6b174d75e2b709fe5eb6a8555280a003a4b3c4a3454e65d37cd5e7ab5
topic_ids: {orders: XTo5xzHgSBKhAbCJ4BgcNg}
events:
- {at: 0, consumer: a, event: started}
- {at: 239, consumer: a, event: join}
- {at: 239, consumer: a, event: member-id-required, member: a-0-9fb76195-8b72-4a5a-a751-8930d79f3398}
- {at: 240, consumer: a, event: join}
- {at: 241, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1129, consumer: b, event: join}
- {at: 1136, consumer: b, event: member-id-required, member: b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a}
- {at: 1137, consumer: b, event: join}
- {at: 6242, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6244, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-9fb76195-8b72-4a5a-a751-8930d79f3398}
- {at: 6249, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a}
- {at: 6250, group: billing, event: state, state: Stable, generation: 1}
- {at: 6264, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6271, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6276, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6277, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9167, consumer: a, event: killed}
- {at: 14766, group: billing, event: expired, member: a-0-9fb76195-8b72-4a5a-a751-8930d79f3398}
- {at: 14767, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15256, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15273, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 15274, consumer: b, event: join}
- {at: 15274, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a}
- {at: 15275, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15275, group: billing, event: state, state: Stable, generation: 2}
- {at: 15324, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 15328, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 8264, until: 8264, consumer: a, count: 1, offsets: {orders-0: 6}}
- {at: 16537, until: 16941, consumer: b, count: 2, offsets: {orders-0: 14}}
processed:
- {at: 7260, until: 9067, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 15532, until: 16939, consumer: b, partition: orders-0, first: 6, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14}, records: {processed: 14, duplicates: 4, duplicate_effects: 4, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-edc3951a-a55f-45b1-82a9-1668acb94e9a /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26478  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26478  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35424
