# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8a850b139bd32cf429d211f2903b9d9f71be7edf0afbac809c8b0a827065ef08
topic_ids: {orders: LoYEfrAvSeWIgeKeKm8iUg}
events:
- {at: 1, consumer: a, event: started}
- {at: 229, consumer: a, event: join}
- {at: 294, consumer: a, event: member-id-required, member: a-f522ddf2-e01b-4239-bd79-9b8ec2357afa}
- {at: 294, consumer: a, event: join}
- {at: 382, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3396, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3401, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f522ddf2-e01b-4239-bd79-9b8ec2357afa}
- {at: 3410, group: billing, event: state, state: Stable, generation: 1}
- {at: 3454, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3491, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 4038, until: 4588, consumer: a, count: 2, offsets: {orders-0: 20}}
- {at: 5154, until: 5154, consumer: a, count: 1, offsets: {orders-0: 30}}
- {at: 14167, until: 14697, consumer: a, count: 2, offsets: {orders-0: 50}}
- {at: 15214, until: 15728, consumer: a, count: 2, offsets: {orders-0: 70}}
- {at: 16238, until: 16751, consumer: a, count: 2, offsets: {orders-0: 90}}
- {at: 17269, until: 17786, consumer: a, count: 2, offsets: {orders-0: 110}}
- {at: 18331, until: 18837, consumer: a, count: 2, offsets: {orders-0: 130}}
- {at: 19356, until: 19871, consumer: a, count: 2, offsets: {orders-0: 150}}
processed:
- {at: 3565, until: 19857, consumer: a, partition: orders-0, first: 0, end: 150}
log_start: {}
log_end: {orders-0: 150}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 150}, records: {processed: 150, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 18}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          150             150             0               a-f522ddf2-e01b-4239-bd79-9b8ec2357afa /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               150             150             0               a-f522ddf2-e01b-4239-bd79-9b8ec2357afa /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-f522ddf2-e01b-4239-bd79-9b8ec2357afa /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-f522ddf2-e01b-4239-bd79-9b8ec2357afa /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24876  (2)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24876  (2)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36593
