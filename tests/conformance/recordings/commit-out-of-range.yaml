# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e50bd5ddf61e9253052bfe9630257476cb63554c7704a0fdb696022b08d82459
events:
- {at: 0, consumer: a, event: started}
- {at: 36, consumer: a, event: join}
- {at: 39, consumer: a, event: member-id-required, member: a-a06f78bd-90cd-4383-9070-52dce6fefe59}
- {at: 40, consumer: a, event: join}
- {at: 40, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3042, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3043, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a06f78bd-90cd-4383-9070-52dce6fefe59}
- {at: 3046, group: billing, event: state, state: Stable, generation: 1}
- {at: 3049, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3579, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 8054, until: 8054, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20}}
processed:
- {at: 3083, until: 3224, consumer: a, partition: orders-0, first: 5, end: 20}
- {at: 4096, until: 4287, consumer: a, partition: orders-1, first: 0, end: 20}
log_end: {orders-0: 20, orders-1: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20}, records: {processed: 40, duplicates: 20, duplicate_effects: 20, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a06f78bd-90cd-4383-9070-52dce6fefe59 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26234  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26234  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20421
