# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2e70166666a2ed521ccfc6d874600bafbb2fc2657ddd8d7b198bb14620933852
topic_ids: {orders: gEfIS3kLT2CBsvyHw7estg}
events:
- {at: 1, consumer: a, event: started}
- {at: 92, consumer: a, event: join}
- {at: 111, consumer: a, event: member-id-required, member: a-6934ff73-b564-4d02-957c-9d67dc152fb9}
- {at: 111, consumer: a, event: join}
- {at: 146, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1072, consumer: b, event: join}
- {at: 1079, consumer: b, event: member-id-required, member: b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4}
- {at: 1079, consumer: b, event: join}
- {at: 6148, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6150, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4}
- {at: 6153, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-6934ff73-b564-4d02-957c-9d67dc152fb9}
- {at: 6158, group: billing, event: state, state: Stable, generation: 1}
- {at: 6172, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6173, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6196, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6240, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6249, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6250, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6258, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6258, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 11796, group: billing, event: loaded, members: 2, broker: 3}
commits:
- {at: 6392, until: 7251, consumer: b, count: 7, offsets: {orders-3: 17, orders-4: 17, orders-5: 17}}
- {at: 6444, until: 7339, consumer: a, count: 6, offsets: {orders-0: 18, orders-1: 17, orders-2: 17}}
- {at: 7445, until: 8153, consumer: a, count: 5, offsets: {orders-0: 19, orders-1: 19, orders-2: 19}}
- {at: 7649, until: 8452, consumer: b, count: 6, offsets: {orders-3: 19, orders-4: 19, orders-5: 19}}
- {at: 8553, until: 8553, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 19, orders-2: 19}}
- {at: 11853, until: 12759, consumer: b, count: 7, offsets: {orders-3: 26, orders-4: 26, orders-5: 26}}
- {at: 11877, until: 12834, consumer: a, count: 9, offsets: {orders-0: 27, orders-1: 27, orders-2: 26}}
- {at: 12945, until: 13932, consumer: a, count: 5, offsets: {orders-0: 29, orders-1: 28, orders-2: 28}}
- {at: 13034, until: 13833, consumer: b, count: 6, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 14035, until: 14035, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29, orders-2: 28}}
processed:
- {at: 6241, until: 6252, consumer: b, partition: orders-3, first: 0, end: 3}
- {at: 6263, until: 13626, consumer: b, partition: orders-3, first: 3, end: 28}
- {at: 6276, until: 13924, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 6408, until: 13731, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6460, until: 14028, consumer: a, partition: orders-1, first: 0, end: 29}
- {at: 6595, until: 13827, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6621, until: 13526, consumer: a, partition: orders-2, first: 0, end: 28}
log_start: {}
log_end: {orders-0: 29, orders-1: 29, orders-2: 28, orders-3: 28, orders-4: 28, orders-5: 28}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 29, orders-1: 29, orders-2: 28, orders-3: 28, orders-4: 28, orders-5: 28}, records: {processed: 170, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          29              29              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          1          29              29              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          2          28              28              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          3          28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  - 'billing         orders          4          28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  - 'billing         orders          5          28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               29              29              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          1          1               29              29              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          2          0               28              28              0               a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a'
  - 'billing         orders          3          0               28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  - 'billing         orders          4          1               28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  - 'billing         orders          5          0               28              28              0               b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a               3               '
  - 'billing         b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6934ff73-b564-4d02-957c-9d67dc152fb9 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-503df4a7-8bf6-4f0d-b233-b2d3f0f438a4 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23852  (3)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23852  (3)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36106
