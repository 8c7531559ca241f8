# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 06b4fe83b882fe370c890f6d5e1c4c6386111c09cab9587af4b335ff2526268d
librdkafka: 2.16.0
topic_ids: {orders: F8aD5Va3TSCmhoc2J29dmQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 81, consumer: a, event: join}
- {at: 87, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 500, consumer: b, event: started}
- {at: 568, consumer: b, event: join}
- {at: 6093, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6095, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-110c45b7-d9fd-47c9-a76b-2c8b5d108377}
- {at: 6099, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-6981ab93-62f3-4fbd-8ea9-8e71df7d7186}
- {at: 6103, group: billing, event: state, state: Stable, generation: 1}
- {at: 6106, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6109, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6221, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6224, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14616, consumer: b, event: poll-timeout}
- {at: 20615, group: billing, event: expired, member: b-6981ab93-62f3-4fbd-8ea9-8e71df7d7186}
- {at: 20616, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 21121, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21132, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 21132, group: billing, event: state, state: Stable, generation: 2}
- {at: 21133, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 21137, consumer: a, event: join}
- {at: 21137, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-110c45b7-d9fd-47c9-a76b-2c8b5d108377}
- {at: 21140, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 21145, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 21331, consumer: a, event: reset, partition: orders-1, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-110c45b7-d9fd-47c9-a76b-2c8b5d108377 a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21730  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21730  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31886
