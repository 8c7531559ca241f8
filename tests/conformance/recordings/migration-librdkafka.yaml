# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 806edaf5fd02c5418a5ce69558a2101039af51fb5aba3d00538b3a316f644c8c
librdkafka: 2.16.0
topic_ids: {orders: 8cQsr8l5S8ioAPxiWG7S4w}
events:
- {at: 5, consumer: a, event: started}
- {at: 77, consumer: a, event: join}
- {at: 79, consumer: a, event: member-id-required, member: a-c03fd53c-a195-403f-95d8-9245e4558f0c}
- {at: 79, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 80, consumer: a, event: join}
- {at: 1079, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1080, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-c03fd53c-a195-403f-95d8-9245e4558f0c}
- {at: 1082, group: billing, event: state, state: Stable, generation: 1}
- {at: 1088, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1190, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1192, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1193, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1194, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1194, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1196, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4020, consumer: n, event: join, member: 7gKdgO0nQAKNpGymgaLxuA}
- {at: 4049, group: billing, event: converted, name: consumer}
- {at: 4049, group: billing, event: group-epoch, epoch: 2}
- {at: 4049, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {7gKdgO0nQAKNpGymgaLxuA: [orders-3, orders-4, orders-5], a-c03fd53c-a195-403f-95d8-9245e4558f0c: [orders-0, orders-1, orders-2]}}
- {at: 4055, group: billing, event: reconciled, member: 7gKdgO0nQAKNpGymgaLxuA, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4223, consumer: n, event: assigned, partitions: []}
- {at: 5021, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 5024, group: billing, event: reconciled, member: a-c03fd53c-a195-403f-95d8-9245e4558f0c, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5027, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 5050, consumer: a, event: join}
- {at: 5051, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-c03fd53c-a195-403f-95d8-9245e4558f0c}
- {at: 5053, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6226, group: billing, event: reconciled, member: 7gKdgO0nQAKNpGymgaLxuA, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6422, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5047, until: 5048, consumer: a, count: 2, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 10021, until: 10021, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 11513, until: 11513, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16514, until: 16514, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1209, until: 1249, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 1259, until: 1299, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1309, until: 1349, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1359, until: 1399, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1409, until: 1449, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1459, until: 1499, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 9054, until: 9064, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9060, until: 9069, consumer: n, partition: orders-3, first: 5, end: 7}
- {at: 9074, until: 9084, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9079, until: 9090, consumer: n, partition: orders-4, first: 5, end: 7}
- {at: 9094, until: 9104, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 9100, until: 9110, consumer: n, partition: orders-5, first: 5, end: 7}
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
  - 'billing         orders          3          7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          4          7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          5          7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          0          7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          4          0               7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          5          0               7               7               0               7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n'
  - 'billing         orders          0          0               7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n               3               '
  - 'billing         a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         7gKdgO0nQAKNpGymgaLxuA                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  - 'billing         a-c03fd53c-a195-403f-95d8-9245e4558f0c /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25289  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25289  (1)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26023
