# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: be1eef1758688f692fad7e428a952eeb558d21ad603be8a63d7eff7ce637a052
librdkafka: 2.16.0
topic_ids: {orders: dyQVuAsfSniDxlGiWepLNA}
events:
- {at: 6, consumer: a, event: started}
- {at: 129, consumer: a, event: join}
- {at: 155, consumer: a, event: member-id-required, member: a-2cf91c1c-5e06-402a-b2ac-3423800c748c}
- {at: 156, consumer: a, event: join}
- {at: 171, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3175, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3178, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2cf91c1c-5e06-402a-b2ac-3423800c748c}
- {at: 3181, group: billing, event: state, state: Stable, generation: 1}
- {at: 3184, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3295, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 12193, consumer: a, event: poll-timeout}
- {at: 12196, consumer: a, event: leave}
- {at: 12197, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12198, group: billing, event: state, state: Empty, generation: 2}
- {at: 14511, consumer: a, event: lost, partitions: [orders-0]}
- {at: 14515, consumer: a, event: join}
- {at: 14515, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14516, consumer: a, event: member-id-required, member: a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f}
- {at: 14516, consumer: a, event: join}
- {at: 17516, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 17517, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f}
- {at: 17521, group: billing, event: state, state: Stable, generation: 3}
- {at: 17522, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 10061, until: 10061, consumer: a, count: 1, offsets: {orders-0: 1}}
processed:
- {at: 14511, until: 14511, consumer: a, partition: orders-0, first: 0, end: 1}
log_start: {}
log_end: {orders-0: 1}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 1}, records: {processed: 1, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          1               1               0               a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               1               1               0               a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-82590d8f-dab1-4ed2-ba3b-7ca8ce85219f /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21007  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21007  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29585
