# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5d68be699a325d34ef8592d1651f2cd114631b7a61fb4417ead285c882518f7c
topic_ids: {orders: gMboBoGaSdG3yw0UbMCvWw}
events:
- {at: 0, consumer: a, event: started}
- {at: 48, consumer: a, event: join}
- {at: 55, consumer: a, event: member-id-required, member: a-01ce2cfb-f72b-4feb-834e-707568384371}
- {at: 56, consumer: a, event: join}
- {at: 58, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3058, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3060, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-01ce2cfb-f72b-4feb-834e-707568384371}
- {at: 3066, group: billing, event: state, state: Stable, generation: 1}
- {at: 3069, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3082, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3797, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 3596, until: 3596, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 4305, until: 4829, consumer: a, count: 2, offsets: {orders-0: 40}}
processed:
- {at: 3141, until: 3797, consumer: a, partition: orders-0, first: 0, end: 14}
- {at: 3848, until: 4806, consumer: a, partition: orders-0, first: 20, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 34, duplicates: 0, duplicate_effects: 0, lost: 6, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-01ce2cfb-f72b-4feb-834e-707568384371 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-01ce2cfb-f72b-4feb-834e-707568384371 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-01ce2cfb-f72b-4feb-834e-707568384371 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-01ce2cfb-f72b-4feb-834e-707568384371 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20146  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20146  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23419
