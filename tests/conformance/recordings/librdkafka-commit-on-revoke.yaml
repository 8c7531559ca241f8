# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c3246f0cba8501819342452432aea72b5968bbe68027b5c93e82e444bacd7896
librdkafka: 2.16.0
topic_ids: {orders: EnDDzK6TR0Kw8Y0avi8aBA}
events:
- {at: 4, consumer: a, event: started}
- {at: 79, consumer: a, event: join}
- {at: 85, consumer: a, event: member-id-required, member: a-e3dcd01e-d2e4-4136-898a-ab6e1e434180}
- {at: 86, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3100, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3102, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e3dcd01e-d2e4-4136-898a-ab6e1e434180}
- {at: 3113, group: billing, event: state, state: Stable, generation: 1}
- {at: 3114, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3243, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3247, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7400, consumer: b, event: started}
- {at: 7467, consumer: b, event: join}
- {at: 7469, consumer: b, event: member-id-required, member: b-0b5d0b88-602f-43c7-9e3c-4db1636d080c}
- {at: 7469, consumer: b, event: join}
- {at: 7470, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8125, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8145, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 8161, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8163, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-0b5d0b88-602f-43c7-9e3c-4db1636d080c}
- {at: 8166, consumer: a, event: join}
- {at: 8167, group: billing, event: state, state: Stable, generation: 2}
- {at: 8170, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-e3dcd01e-d2e4-4136-898a-ab6e1e434180}
- {at: 8172, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8173, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 8159, until: 8159, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10}}
processed:
- {at: 5024, until: 5116, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 5124, until: 5215, consumer: a, partition: orders-1, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 10}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               a-e3dcd01e-d2e4-4136-898a-ab6e1e434180 /127.0.0.1      a'
  - 'billing         orders          1          10              10              0               b-0b5d0b88-602f-43c7-9e3c-4db1636d080c /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               a-e3dcd01e-d2e4-4136-898a-ab6e1e434180 /127.0.0.1      a'
  - 'billing         orders          1          0               10              10              0               b-0b5d0b88-602f-43c7-9e3c-4db1636d080c /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-e3dcd01e-d2e4-4136-898a-ab6e1e434180 /127.0.0.1      a               1               '
  - 'billing         b-0b5d0b88-602f-43c7-9e3c-4db1636d080c /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-e3dcd01e-d2e4-4136-898a-ab6e1e434180 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-0b5d0b88-602f-43c7-9e3c-4db1636d080c /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23714  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23714  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18374
