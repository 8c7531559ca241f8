# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1a6f35957ff5dec1c7d4e42d73471b888f2bf8c6fff81af7a298aaeed7422f6e
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 46, consumer: a, event: member-id-required, member: a-f01a866a-134e-44aa-b6b7-21122839c91f}
- {at: 47, consumer: a, event: join}
- {at: 47, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1040, consumer: b, event: join}
- {at: 1045, consumer: b, event: member-id-required, member: b-8e742af1-a81d-4d59-a783-6aff2c6124f9}
- {at: 1046, consumer: b, event: join}
- {at: 6049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6053, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-8e742af1-a81d-4d59-a783-6aff2c6124f9}
- {at: 6060, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-f01a866a-134e-44aa-b6b7-21122839c91f}
- {at: 6070, group: billing, event: state, state: Stable, generation: 1}
- {at: 6076, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 6077, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6098, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6100, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6103, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6105, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6108, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6108, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6108, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 8550, consumer: c, event: started}
- {at: 8601, consumer: c, event: join}
- {at: 8608, consumer: c, event: member-id-required, member: c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac}
- {at: 8608, consumer: c, event: join}
- {at: 8611, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9070, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9136, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9136, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9137, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 9137, consumer: a, event: join}
- {at: 9138, consumer: c, event: joined, generation: 2, assignor: sticky, role: follower, member: c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac}
- {at: 9139, consumer: a, event: joined, generation: 2, assignor: sticky, role: leader, member: a-f01a866a-134e-44aa-b6b7-21122839c91f}
- {at: 9144, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 9144, consumer: b, event: join}
- {at: 9144, consumer: b, event: joined, generation: 2, assignor: sticky, role: follower, member: b-8e742af1-a81d-4d59-a783-6aff2c6124f9}
- {at: 9148, group: billing, event: state, state: Stable, generation: 2}
- {at: 9155, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 9160, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 9162, consumer: c, event: assigned, partitions: [orders-4, orders-6]}
- {at: 12556, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 12556, consumer: a, event: leave}
- {at: 12556, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13029, consumer: a, event: stopped}
- {at: 13142, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13145, consumer: c, event: revoked, partitions: [orders-4, orders-6]}
- {at: 13146, consumer: c, event: join}
- {at: 13150, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13155, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 13155, consumer: b, event: join}
- {at: 13157, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13158, consumer: c, event: joined, generation: 3, assignor: sticky, role: follower, member: c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac}
- {at: 13160, consumer: b, event: joined, generation: 3, assignor: sticky, role: leader, member: b-8e742af1-a81d-4d59-a783-6aff2c6124f9}
- {at: 13168, group: billing, event: state, state: Stable, generation: 3}
- {at: 13170, consumer: c, event: assigned, partitions: [orders-0, orders-4, orders-6]}
- {at: 13171, consumer: b, event: assigned, partitions: [orders-1, orders-2, orders-3, orders-5]}
commits:
- {at: 9136, until: 9136, consumer: a, count: 1, offsets: {orders-0: 26, orders-2: 26, orders-4: 26, orders-6: 25}}
- {at: 9144, until: 9144, consumer: b, count: 1, offsets: {orders-1: 26, orders-3: 26, orders-5: 25}}
- {at: 12555, until: 12555, consumer: a, count: 1, offsets: {orders-0: 32, orders-2: 32}}
- {at: 13145, until: 13145, consumer: c, count: 1, offsets: {orders-4: 31, orders-6: 31}}
- {at: 13155, until: 13155, consumer: b, count: 1, offsets: {orders-1: 32, orders-3: 31, orders-5: 31}}
- {at: 18177, until: 18177, consumer: c, count: 1, offsets: {orders-0: 32, orders-4: 31, orders-6: 31}}
- {at: 18178, until: 18178, consumer: b, count: 1, offsets: {orders-1: 32, orders-2: 32, orders-3: 31, orders-5: 31}}
processed:
- {at: 6142, until: 8950, consumer: b, partition: orders-1, first: 0, end: 26}
- {at: 6154, until: 8825, consumer: a, partition: orders-0, first: 0, end: 26}
- {at: 6311, until: 9036, consumer: b, partition: orders-3, first: 0, end: 26}
- {at: 6334, until: 8940, consumer: a, partition: orders-2, first: 0, end: 26}
- {at: 6481, until: 8732, consumer: b, partition: orders-5, first: 0, end: 25}
- {at: 6503, until: 9036, consumer: a, partition: orders-4, first: 0, end: 26}
- {at: 6673, until: 8836, consumer: a, partition: orders-6, first: 0, end: 25}
- {at: 9227, until: 10824, consumer: b, partition: orders-5, first: 25, end: 31}
- {at: 9247, until: 10923, consumer: a, partition: orders-0, first: 26, end: 32}
- {at: 9250, until: 11021, consumer: b, partition: orders-1, first: 26, end: 32}
- {at: 9268, until: 10924, consumer: c, partition: orders-6, first: 25, end: 31}
- {at: 9328, until: 11020, consumer: a, partition: orders-2, first: 26, end: 32}
- {at: 9329, until: 10722, consumer: b, partition: orders-3, first: 26, end: 31}
- {at: 9425, until: 10825, consumer: c, partition: orders-4, first: 26, end: 31}
log_end: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 31, orders-4: 31, orders-5: 31, orders-6: 31}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 31, orders-4: 31, orders-5: 31, orders-6: 31}, records: {processed: 220, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          32              32              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          2          32              32              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          3          31              31              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          5          31              31              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          0          32              32              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  - 'billing         orders          4          31              31              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  - 'billing         orders          6          31              31              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               32              32              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          2          0               32              32              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          3          0               31              31              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          5          0               31              31              0               b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b'
  - 'billing         orders          0          0               32              32              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  - 'billing         orders          4          0               31              31              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  - 'billing         orders          6          0               31              31              0               c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b               4               '
  - 'billing         c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-8e742af1-a81d-4d59-a783-6aff2c6124f9 /127.0.0.1      b               4               -               orders:1,2,3,5       -               -                   '
  - 'billing         c-b3e20cf6-6056-4fdf-a12a-38c2b1dcfeac /127.0.0.1      c               3               -               orders:0,4,6         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24684  (1)      sticky               Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24684  (1)      sticky               Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32959
