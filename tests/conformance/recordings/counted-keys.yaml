# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 808b3b9348f0a5fa888ad47a84cc70347ce8f4a9852b9fbce3f0eed7940338ab
events:
- {at: 0, consumer: a, event: started}
- {at: 56, consumer: a, event: join}
- {at: 61, consumer: a, event: member-id-required, member: a-6ea7f178-2dca-41b8-aebd-222e3537574e}
- {at: 61, consumer: a, event: join}
- {at: 61, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3062, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3064, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-6ea7f178-2dca-41b8-aebd-222e3537574e}
- {at: 3069, group: billing, event: state, state: Stable, generation: 1}
- {at: 3075, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3104, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3105, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3109, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3109, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3109, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3109, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 8079, until: 8079, consumer: a, count: 1, offsets: {orders-0: 47, orders-1: 55, orders-2: 47, orders-3: 0, orders-4: 0, orders-5: 61}}
- {at: 13078, until: 13078, consumer: a, count: 1, offsets: {orders-0: 47, orders-1: 55, orders-2: 47, orders-3: 0, orders-4: 0, orders-5: 61}}
processed:
- {at: 3140, until: 6934, consumer: a, partition: orders-0, first: 0, end: 47}
- {at: 3350, until: 7026, consumer: a, partition: orders-1, first: 0, end: 55}
- {at: 3549, until: 7036, consumer: a, partition: orders-2, first: 0, end: 47}
- {at: 3759, until: 7047, consumer: a, partition: orders-5, first: 0, end: 61}
log_end: {orders-0: 47, orders-1: 55, orders-2: 47, orders-3: 0, orders-4: 0, orders-5: 61}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 47, orders-1: 55, orders-2: 47, orders-3: 0, orders-4: 0, orders-5: 61}, records: {processed: 210, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          47              47              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          1          55              55              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          2          47              47              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          4          0               0               0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          5          61              61              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               47              47              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          1          0               55              55              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          2          0               47              47              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          4          -               0               0               0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  - 'billing         orders          5          0               61              61              0               a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6ea7f178-2dca-41b8-aebd-222e3537574e /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24349  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24349  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23708
