# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 806edaf5fd02c5418a5ce69558a2101039af51fb5aba3d00538b3a316f644c8c
librdkafka: 2.16.0
topic_ids: {orders: QoFilQXOQuSBsKCURJPlYA}
events:
- {at: 5, consumer: a, event: started}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 107, consumer: a, event: join}
- {at: 108, consumer: a, event: member-id-required, member: a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc}
- {at: 110, consumer: a, event: join}
- {at: 1096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1101, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc}
- {at: 1111, group: billing, event: state, state: Stable, generation: 1}
- {at: 1122, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1238, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1240, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1245, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1246, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1251, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1253, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4017, consumer: n, event: join, member: kgFhBeNiQt6SrGWcyIyLtA}
- {at: 4043, group: billing, event: converted, name: consumer}
- {at: 4044, group: billing, event: group-epoch, epoch: 2}
- {at: 4044, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc: [orders-0, orders-1, orders-2], kgFhBeNiQt6SrGWcyIyLtA: [orders-3, orders-4, orders-5]}}
- {at: 4047, group: billing, event: reconciled, member: kgFhBeNiQt6SrGWcyIyLtA, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4222, consumer: n, event: assigned, partitions: []}
- {at: 5026, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 5038, group: billing, event: reconciled, member: a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5039, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 5087, consumer: a, event: join}
- {at: 5088, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6224, group: billing, event: reconciled, member: kgFhBeNiQt6SrGWcyIyLtA, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6420, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5067, until: 5067, consumer: a, count: 2, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 10031, until: 10031, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 11496, until: 11496, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16499, until: 16499, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1270, until: 1310, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 1320, until: 1360, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1370, until: 1410, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1421, until: 1462, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1472, until: 1516, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1526, until: 1568, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 9033, until: 9043, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9037, until: 9050, consumer: n, partition: orders-3, first: 5, end: 7}
- {at: 9053, until: 9063, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9058, until: 9068, consumer: n, partition: orders-4, first: 5, end: 7}
- {at: 9073, until: 9083, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 9077, until: 9087, consumer: n, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          4          7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          5          7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          0          7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          4          0               7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          5          0               7               7               0               kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n'
  - 'billing         orders          0          0               7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n               3               '
  - 'billing         a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         kgFhBeNiQt6SrGWcyIyLtA                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  - 'billing         a-ce107a3d-c8b0-47d9-b7cb-2df9d1d74ebc /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24516  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24516  (1)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26232
