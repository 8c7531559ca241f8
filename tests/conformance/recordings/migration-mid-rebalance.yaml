# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2f916a8073ecb5c957b016d28459bc10d690d5a9987d4d6f788ea3fece0b4809
topic_ids: {orders: uBtzLxJeRwqNBQVUgSvcOA}
events:
- {at: 1, consumer: a, event: started}
- {at: 45, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-2a0e09fc-fe65-42af-b03e-97b62468a642}
- {at: 50, consumer: a, event: join}
- {at: 51, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1054, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2a0e09fc-fe65-42af-b03e-97b62468a642}
- {at: 1057, group: billing, event: state, state: Stable, generation: 1}
- {at: 1064, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1077, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1078, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1078, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1078, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1078, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1078, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1904, consumer: b, event: started}
- {at: 1933, consumer: b, event: join}
- {at: 1944, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 1944, consumer: b, event: member-id-required, member: b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64}
- {at: 1944, consumer: b, event: join}
- {at: 3101, consumer: n, event: started}
- {at: 3122, consumer: n, event: join, member: oDeswLdGSgSMiKq5BDKpWw}
- {at: 3137, consumer: b, event: join}
- {at: 3153, group: billing, event: converted, name: consumer}
- {at: 3153, group: billing, event: group-epoch, epoch: 2}
- {at: 3153, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-2a0e09fc-fe65-42af-b03e-97b62468a642: [orders-0, orders-1], b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64: [orders-4, orders-5], oDeswLdGSgSMiKq5BDKpWw: [orders-2, orders-3]}}
- {at: 3155, group: billing, event: reconciled, member: oDeswLdGSgSMiKq5BDKpWw, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3177, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64}
- {at: 3177, consumer: b, event: assigned, partitions: []}
- {at: 3177, group: billing, event: reconciled, member: b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3324, consumer: n, event: assigned, partitions: []}
- {at: 4567, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4578, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4584, consumer: a, event: join}
- {at: 4590, group: billing, event: reconciled, member: a-2a0e09fc-fe65-42af-b03e-97b62468a642, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4595, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-2a0e09fc-fe65-42af-b03e-97b62468a642}
- {at: 4603, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 5329, group: billing, event: reconciled, member: oDeswLdGSgSMiKq5BDKpWw, epoch: 2, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 5467, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 5468, consumer: b, event: revoked, partitions: []}
- {at: 5468, consumer: b, event: join}
- {at: 5471, group: billing, event: reconciled, member: b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64, epoch: 2, state: STABLE, assigned: [orders-4, orders-5], revoking: []}
- {at: 5472, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64}
- {at: 5474, consumer: b, event: assigned, partitions: [orders-4, orders-5]}
- {at: 5526, consumer: n, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 4577, until: 4577, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9606, until: 9606, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 10480, until: 10480, consumer: b, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 10580, until: 10580, consumer: n, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 14607, until: 14607, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 15480, until: 15480, consumer: b, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 15609, until: 15609, consumer: n, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 19608, until: 19608, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 1104, until: 1143, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1154, until: 1194, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1204, until: 1244, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1253, until: 1293, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1304, until: 1344, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1354, until: 1394, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b'
  - 'billing         orders          2          5               5               0               oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n'
  - 'billing         orders          3          5               5               0               oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b'
  - 'billing         orders          2          0               5               5               0               oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n'
  - 'billing         orders          3          0               5               5               0               oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a               2               '
  - 'billing         b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b               2               '
  - 'billing         oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         a-2a0e09fc-fe65-42af-b03e-97b62468a642 /127.0.0.1      a               2               2               orders:0,1           2               orders:0,1           false'
  - 'billing         b-0a2a1baf-064e-4a6f-a0aa-697d5aff9e64 /127.0.0.1      b               2               2               orders:4,5           2               orders:4,5           false'
  - 'billing         oDeswLdGSgSMiKq5BDKpWw                 /127.0.0.1      n               2               2               orders:2,3           2               orders:2,3           true'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25412  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25412  (1)      uniform              Stable               2               2                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30415
