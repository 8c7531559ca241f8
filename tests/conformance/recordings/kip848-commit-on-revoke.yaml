# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1d61f065caffbb5513b49aabcd780c76b0d081b41d858d8f9b945270b22c7f19
topic_ids: {orders: UpSMrTyPQ5KZKdRPaIGDpw}
events:
- {at: 1, consumer: a, event: started}
- {at: 43, consumer: a, event: join, member: OsE7wXBeTyqngRktYWkwZQ}
- {at: 85, group: billing, event: group-epoch, epoch: 2}
- {at: 86, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {OsE7wXBeTyqngRktYWkwZQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 90, group: billing, event: reconciled, member: OsE7wXBeTyqngRktYWkwZQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 143, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 268, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 271, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 271, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 271, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 271, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 271, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3037, consumer: b, event: join, member: easQVteeQaGvjzz__gjx2A}
- {at: 3080, group: billing, event: group-epoch, epoch: 3}
- {at: 3080, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {OsE7wXBeTyqngRktYWkwZQ: [orders-0, orders-1, orders-2], easQVteeQaGvjzz__gjx2A: [orders-3, orders-4, orders-5]}}
- {at: 3081, group: billing, event: reconciled, member: easQVteeQaGvjzz__gjx2A, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3139, consumer: b, event: assigned, partitions: []}
- {at: 4148, group: billing, event: reconciled, member: OsE7wXBeTyqngRktYWkwZQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4215, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4344, consumer: a, event: assigned, partitions: []}
- {at: 4355, group: billing, event: reconciled, member: OsE7wXBeTyqngRktYWkwZQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5142, group: billing, event: reconciled, member: easQVteeQaGvjzz__gjx2A, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5238, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10656, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10668, consumer: a, event: leave, epoch: -1}
- {at: 10677, group: billing, event: group-epoch, epoch: 4}
- {at: 10770, consumer: a, event: stopped}
- {at: 11243, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {easQVteeQaGvjzz__gjx2A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 11244, group: billing, event: reconciled, member: easQVteeQaGvjzz__gjx2A, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 11349, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 4220, until: 4220, consumer: a, count: 1, offsets: {orders-0: 21, orders-1: 21, orders-2: 21, orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 10663, until: 10663, consumer: a, count: 1, offsets: {orders-0: 53, orders-1: 53, orders-2: 53}}
processed:
- {at: 296, until: 4122, consumer: a, partition: orders-0, first: 0, end: 21}
- {at: 307, until: 4132, consumer: a, partition: orders-1, first: 0, end: 21}
- {at: 317, until: 4142, consumer: a, partition: orders-2, first: 0, end: 21}
- {at: 326, until: 4022, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 337, until: 4032, consumer: a, partition: orders-4, first: 0, end: 20}
- {at: 348, until: 4042, consumer: a, partition: orders-5, first: 0, end: 20}
- {at: 4323, until: 4323, consumer: a, partition: orders-0, first: 21, end: 22}
- {at: 4333, until: 4333, consumer: a, partition: orders-1, first: 21, end: 22}
- {at: 4343, until: 4343, consumer: a, partition: orders-2, first: 21, end: 22}
- {at: 4522, until: 10530, consumer: a, partition: orders-0, first: 22, end: 53}
- {at: 4532, until: 10541, consumer: a, partition: orders-1, first: 22, end: 53}
- {at: 4542, until: 10551, consumer: a, partition: orders-2, first: 22, end: 53}
- {at: 5669, until: 11222, consumer: b, partition: orders-3, first: 20, end: 56}
- {at: 5750, until: 11233, consumer: b, partition: orders-4, first: 20, end: 56}
- {at: 5829, until: 11246, consumer: b, partition: orders-5, first: 20, end: 56}
- {at: 11422, until: 14028, consumer: b, partition: orders-3, first: 56, end: 70}
- {at: 11433, until: 14038, consumer: b, partition: orders-4, first: 56, end: 70}
- {at: 11443, until: 14051, consumer: b, partition: orders-5, first: 56, end: 70}
- {at: 11656, until: 13927, consumer: b, partition: orders-0, first: 53, end: 70}
- {at: 11707, until: 13935, consumer: b, partition: orders-1, first: 53, end: 70}
- {at: 11757, until: 13947, consumer: b, partition: orders-2, first: 53, end: 70}
log_start: {}
log_end: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 53, orders-1: 53, orders-2: 53, orders-3: 20, orders-4: 20, orders-5: 20}, records: {processed: 420, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          1          53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          2          53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          3          20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          4          20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          5          20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          1          0               53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          2          0               53              70              17              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          3          0               20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          4          0               20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  - 'billing         orders          5          0               20              70              50              easQVteeQaGvjzz__gjx2A /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         easQVteeQaGvjzz__gjx2A /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         easQVteeQaGvjzz__gjx2A /127.0.0.1      b               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24716  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24716  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35426
