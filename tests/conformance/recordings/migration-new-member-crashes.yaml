# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c86680944f415248ec68e120e3db2db39a3d23315f1cfb831375bdd812773135
topic_ids: {orders: sZiRNPwlRkqspsY8GBladw}
events:
- {at: 1, consumer: a, event: started}
- {at: 36, consumer: a, event: join}
- {at: 39, consumer: a, event: member-id-required, member: a-5d16c5e1-2e79-40bc-be3b-bf667586071d}
- {at: 40, consumer: a, event: join}
- {at: 40, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1040, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1042, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-5d16c5e1-2e79-40bc-be3b-bf667586071d}
- {at: 1043, group: billing, event: state, state: Stable, generation: 1}
- {at: 1046, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1054, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1055, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1055, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1055, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1055, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1055, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4015, consumer: n, event: join, member: bMUrCpcwTfiFAmGhcje3qQ}
- {at: 4034, group: billing, event: converted, name: consumer}
- {at: 4035, group: billing, event: group-epoch, epoch: 2}
- {at: 4037, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-5d16c5e1-2e79-40bc-be3b-bf667586071d: [orders-0, orders-1, orders-2], bMUrCpcwTfiFAmGhcje3qQ: [orders-3, orders-4, orders-5]}}
- {at: 4041, group: billing, event: reconciled, member: bMUrCpcwTfiFAmGhcje3qQ, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4217, consumer: n, event: assigned, partitions: []}
- {at: 4447, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4453, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4453, consumer: a, event: join}
- {at: 4458, group: billing, event: reconciled, member: a-5d16c5e1-2e79-40bc-be3b-bf667586071d, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4463, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-5d16c5e1-2e79-40bc-be3b-bf667586071d}
- {at: 4467, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6220, group: billing, event: reconciled, member: bMUrCpcwTfiFAmGhcje3qQ, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6418, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9016, consumer: n, event: killed}
- {at: 14426, group: billing, event: expired, member: bMUrCpcwTfiFAmGhcje3qQ}
- {at: 14431, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14431, group: billing, event: converted, name: classic}
- {at: 14673, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14680, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14680, consumer: a, event: join}
- {at: 14685, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14691, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-5d16c5e1-2e79-40bc-be3b-bf667586071d}
- {at: 14700, group: billing, event: state, state: Stable, generation: 3}
- {at: 14710, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 4452, until: 4452, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9479, until: 9479, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14477, until: 14477, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 14679, until: 14679, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 19725, until: 19725, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1076, until: 1116, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1125, until: 1166, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1175, until: 1215, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1225, until: 1265, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1276, until: 1315, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1326, until: 1366, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 10036, until: 10048, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 10058, until: 10067, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 10078, until: 10087, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 15118, until: 15128, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 15139, until: 15149, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 15159, until: 15169, consumer: a, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          3          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          4          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          5          7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          3          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          4          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  - 'billing         orders          5          0               7               7               0               a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5d16c5e1-2e79-40bc-be3b-bf667586071d /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25844  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25844  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32163
