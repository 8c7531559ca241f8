# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 01ef1eaad4ae5ad9d9f02d0ae23001e021d75effc8c579d89161202608691580
topic_ids: {orders: ni8pPEiIRHidw5waVSCImw}
events:
- {at: 0, consumer: a, event: started}
- {at: 126, consumer: a, event: join}
- {at: 130, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1164, consumer: b, event: join}
- {at: 6129, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6131, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-3c437de2-ea6a-4c30-aff9-fa6978f0dc76}
- {at: 6133, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-0583ea0a-4e12-4fbd-8fed-40c333503639}
- {at: 6137, group: billing, event: state, state: Stable, generation: 1}
- {at: 6148, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6151, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6154, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6155, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8551, consumer: twin, event: started}
- {at: 8814, consumer: twin, event: join}
- {at: 8847, consumer: twin, event: joined, generation: 1, assignor: range, role: follower, member: b-0-b06f6395-1495-4dbd-85bc-f71d15f74e20}
- {at: 8874, consumer: twin, event: reset, partition: orders-1, offset: 0}
- {at: 8877, consumer: twin, event: assigned, partitions: [orders-1]}
- {at: 9139, consumer: b, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 9159, consumer: b, event: exception, name: FencedInstanceIdException}
- {at: 9160, consumer: b, event: lost, partitions: [orders-1]}
- {at: 9195, consumer: b, event: failed}
commits:
- {at: 11613, until: 11613, consumer: twin, count: 1, offsets: {orders-1: 5}}
processed:
- {at: 11569, until: 11610, consumer: twin, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 0, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 5}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          5               5               0               b-0-b06f6395-1495-4dbd-85bc-f71d15f74e20 /127.0.0.1      b-0'
  - 'billing         orders          0          -               0               -               a-0-0583ea0a-4e12-4fbd-8fed-40c333503639 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          0               5               5               0               b-0-b06f6395-1495-4dbd-85bc-f71d15f74e20 /127.0.0.1      b-0'
  - 'billing         orders          0          -               -               0               -               a-0-0583ea0a-4e12-4fbd-8fed-40c333503639 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-b06f6395-1495-4dbd-85bc-f71d15f74e20 b-0               /127.0.0.1      b-0             1               '
  - 'billing         a-0-0583ea0a-4e12-4fbd-8fed-40c333503639 a-0               /127.0.0.1      a-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-b06f6395-1495-4dbd-85bc-f71d15f74e20 b-0               /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  - 'billing         a-0-0583ea0a-4e12-4fbd-8fed-40c333503639 a-0               /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22427  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22427  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26427
