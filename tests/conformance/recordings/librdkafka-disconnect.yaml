# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 49ca65bcd946e27fcfd5ea0c0e4f33f46303653b96f60f8567f0f6e1b055cbb7
librdkafka: 2.16.0
topic_ids: {orders: v7Ke7x5JSBaZiWKsDMKaFw}
events:
- {at: 2, consumer: a, event: started}
- {at: 82, consumer: a, event: join}
- {at: 89, consumer: a, event: member-id-required, member: a-896df818-5844-4a24-a99e-45ac5e8ad6e8}
- {at: 91, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 574, consumer: b, event: join}
- {at: 575, consumer: b, event: member-id-required, member: b-e27393ac-b225-4feb-805f-8e653b655c10}
- {at: 576, consumer: b, event: join}
- {at: 6102, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6104, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-896df818-5844-4a24-a99e-45ac5e8ad6e8}
- {at: 6105, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-e27393ac-b225-4feb-805f-8e653b655c10}
- {at: 6107, group: billing, event: state, state: Stable, generation: 1}
- {at: 6110, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6112, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6224, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6226, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 13618, group: billing, event: expired, member: b-e27393ac-b225-4feb-805f-8e653b655c10}
- {at: 13619, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14116, consumer: b, event: session-timeout}
- {at: 14119, consumer: b, event: lost, partitions: [orders-1]}
- {at: 14121, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14130, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14130, group: billing, event: state, state: Stable, generation: 2}
- {at: 14132, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 14132, consumer: b, event: join}
- {at: 14137, consumer: a, event: join}
- {at: 14137, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-896df818-5844-4a24-a99e-45ac5e8ad6e8}
- {at: 14140, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14144, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14296, consumer: a, event: reset, partition: orders-1, offset: 0}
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
  - 'billing         orders          0          -               0               -               a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-896df818-5844-4a24-a99e-45ac5e8ad6e8 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21822  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21822  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23422
