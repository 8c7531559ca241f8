# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0419048d627b4bd2bb89f6a8d16c8d21ca0fd30a200d779803e8aa88cbaea19a
topic_ids: {dlq.orders: J2u8Oo2CS16tYsOXcfRS3w, orders: z4yUAvCJS0Kt0z9TqpOB1Q}
events:
- {at: 2, consumer: a, event: started}
- {at: 79, consumer: a, event: join, member: fDyOQ_OcR9S8CgbmeqZerA}
- {at: 95, group: mailers, event: group-epoch, epoch: 2}
- {at: 95, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {fDyOQ_OcR9S8CgbmeqZerA: []}}
- {at: 97, group: mailers, event: reconciled, member: fDyOQ_OcR9S8CgbmeqZerA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 174, group: mailers, event: group-epoch, epoch: 3}
- {at: 175, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {fDyOQ_OcR9S8CgbmeqZerA: [orders-0]}}
- {at: 175, group: mailers, event: reconciled, member: fDyOQ_OcR9S8CgbmeqZerA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2511, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2532, consumer: a, event: exception, name: RuntimeException}
- {at: 2576, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 2}
- {at: 2576, consumer: a, event: exception, name: RuntimeException}
- {at: 3082, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 3}
- {at: 3082, consumer: a, event: exception, name: RuntimeException}
- {at: 3588, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 4}
- {at: 3588, consumer: a, event: exception, name: RuntimeException}
- {at: 4099, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 5}
- {at: 4100, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2521, until: 2532, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2542, until: 2561, consumer: a, partition: orders-0, first: 3, end: 6}
log_start: {}
log_end: {orders-0: 6, dlq.orders-0: 1}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 2}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 1, pending: 0}, pace: 5}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          2             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             2             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         fDyOQ_OcR9S8CgbmeqZerA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         fDyOQ_OcR9S8CgbmeqZerA /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:28048  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:28048  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24311
