# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ceecb2cf76f356850ece69d6a44f7e79132f997bcd0dd8eb843154e4e12a9070
librdkafka: 2.16.0
topic_ids: {orders: q1ArjlchQpaZiowhe9fmbg}
events:
- {at: 7, consumer: a, event: started}
- {at: 121, consumer: a, event: join}
- {at: 149, consumer: a, event: member-id-required, member: a-a1732e91-0949-43b1-a848-08e1d35fd46c}
- {at: 149, consumer: a, event: join}
- {at: 184, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3192, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3196, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a1732e91-0949-43b1-a848-08e1d35fd46c}
- {at: 3202, group: billing, event: state, state: Stable, generation: 1}
- {at: 3210, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3328, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7505, consumer: a, event: killed}
- {at: 8001, consumer: a, event: started}
- {at: 8082, consumer: a, event: join}
- {at: 8092, consumer: a, event: member-id-required, member: a-6c476a13-97fd-4bee-8815-5f0089919579}
- {at: 8093, consumer: a, event: join}
- {at: 8094, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13716, group: billing, event: expired, member: a-a1732e91-0949-43b1-a848-08e1d35fd46c}
- {at: 13717, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13719, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-6c476a13-97fd-4bee-8815-5f0089919579}
- {at: 13723, group: billing, event: state, state: Stable, generation: 2}
- {at: 13724, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 5056, until: 5056, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 18012, until: 18012, consumer: a, count: 1, offsets: {orders-0: 40}}
processed:
- {at: 4682, until: 7482, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 13832, until: 17238, consumer: a, partition: orders-0, first: 5, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 40, duplicates: 24, duplicate_effects: 24, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-6c476a13-97fd-4bee-8815-5f0089919579 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-6c476a13-97fd-4bee-8815-5f0089919579 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6c476a13-97fd-4bee-8815-5f0089919579 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6c476a13-97fd-4bee-8815-5f0089919579 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29924  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29924  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33559
