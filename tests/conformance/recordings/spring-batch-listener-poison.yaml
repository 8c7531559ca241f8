# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 48314db87e1ab2d8167ebfd4b42fd68905831ddd57d6fffc2e9ee7a4ac1ecb36
topic_ids: {orders: D4FkAWOGSiehd5e23Uo2lA}
events:
- {at: 0, consumer: a, event: started}
- {at: 114, consumer: a, event: join}
- {at: 121, consumer: a, event: member-id-required, member: a-0-d84d5453-d48c-4224-8799-b37e00a5bea5}
- {at: 122, consumer: a, event: join}
- {at: 122, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3123, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3124, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-d84d5453-d48c-4224-8799-b37e00a5bea5}
- {at: 3127, group: billing, event: state, state: Stable, generation: 1}
- {at: 3140, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3142, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3143, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4712, consumer: a, event: exception, name: RuntimeException}
- {at: 4867, consumer: a, event: exception, name: RuntimeException}
- {at: 5020, consumer: a, event: exception, name: RuntimeException}
- {at: 5172, consumer: a, event: exception, name: RuntimeException}
- {at: 5325, consumer: a, event: exception, name: RuntimeException}
- {at: 5477, consumer: a, event: exception, name: RuntimeException}
- {at: 5629, consumer: a, event: exception, name: RuntimeException}
- {at: 5782, consumer: a, event: exception, name: RuntimeException}
- {at: 5934, consumer: a, event: exception, name: RuntimeException}
- {at: 6087, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 6103, until: 6103, consumer: a, count: 1, offsets: {orders-0: 8}}
- {at: 8262, until: 8262, consumer: a, count: 1, offsets: {orders-0: 12}}
processed:
- {at: 4611, until: 4712, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 4766, until: 4867, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 4920, until: 5020, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5071, until: 5172, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5224, until: 5324, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5376, until: 5477, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5528, until: 5629, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5681, until: 5782, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5833, until: 5934, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5986, until: 6087, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 8108, until: 8259, consumer: a, partition: orders-0, first: 8, end: 12}
log_start: {}
log_end: {orders-0: 12, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 12}, records: {processed: 7, duplicates: 27, duplicate_effects: 27, lost: 5, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          12              12              0               a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               12              12              0               a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-d84d5453-d48c-4224-8799-b37e00a5bea5 /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20676  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20676  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22154
