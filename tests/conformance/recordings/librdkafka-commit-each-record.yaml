# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0e738856d6957715b7cf42ec617de6665823829e0c940691b393ccd002cea240
librdkafka: 2.16.0
topic_ids: {orders: XCqdkbm8TDqfnSxKE4kQKQ}
events:
- {at: 3, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 86, consumer: a, event: member-id-required, member: a-42da03a0-b5f8-4849-8c9d-6916a9017e04}
- {at: 87, consumer: a, event: join}
- {at: 92, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3102, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3105, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-42da03a0-b5f8-4849-8c9d-6916a9017e04}
- {at: 3115, group: billing, event: state, state: Stable, generation: 1}
- {at: 3124, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3238, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6306, consumer: a, event: killed}
- {at: 7000, consumer: a, event: started}
- {at: 7064, consumer: a, event: join}
- {at: 7066, consumer: a, event: member-id-required, member: a-40812ed4-7c31-4fe0-83d8-72e351373242}
- {at: 7066, consumer: a, event: join}
- {at: 7067, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12653, group: billing, event: expired, member: a-42da03a0-b5f8-4849-8c9d-6916a9017e04}
- {at: 12654, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12655, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-40812ed4-7c31-4fe0-83d8-72e351373242}
- {at: 12657, group: billing, event: state, state: Stable, generation: 2}
- {at: 12659, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 4941, until: 5751, consumer: a, count: 3, offsets: {orders-0: 3}}
- {at: 6154, until: 6154, consumer: a, count: 1, offsets: {orders-0: 4}}
- {at: 13066, until: 13873, consumer: a, count: 3, offsets: {orders-0: 7}}
- {at: 14278, until: 14278, consumer: a, count: 1, offsets: {orders-0: 8}}
processed:
- {at: 4910, until: 6151, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 13063, until: 14274, consumer: a, partition: orders-0, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 8}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 8, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               a-40812ed4-7c31-4fe0-83d8-72e351373242 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               a-40812ed4-7c31-4fe0-83d8-72e351373242 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-40812ed4-7c31-4fe0-83d8-72e351373242 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-40812ed4-7c31-4fe0-83d8-72e351373242 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29056  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29056  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25616
