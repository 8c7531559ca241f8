# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cd086a4ec54a9942a17c1c8fb6b2c6edbeafd8e00ea25488fe8493db8f003cc4
topic_ids: {orders: CnIt8A5GSQKCoHRujTIyGg}
events:
- {at: 1, consumer: a, event: started}
- {at: 39, consumer: a, event: join}
- {at: 44, consumer: a, event: member-id-required, member: a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5}
- {at: 45, consumer: a, event: join}
- {at: 46, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1046, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1048, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5}
- {at: 1050, group: billing, event: state, state: Stable, generation: 1}
- {at: 1053, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1064, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1066, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1066, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4037, consumer: n, event: join, member: L9WIiSSzSOedDhODVliPtw}
- {at: 4082, group: billing, event: converted, name: consumer}
- {at: 4083, group: billing, event: group-epoch, epoch: 2}
- {at: 4083, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {L9WIiSSzSOedDhODVliPtw: [orders-3, orders-4, orders-5], a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5: [orders-0, orders-1, orders-2]}}
- {at: 4100, group: billing, event: reconciled, member: L9WIiSSzSOedDhODVliPtw, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4232, consumer: n, event: assigned, partitions: []}
- {at: 4459, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4469, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4469, consumer: a, event: join}
- {at: 4470, group: billing, event: reconciled, member: a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4478, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5}
- {at: 4486, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6240, group: billing, event: reconciled, member: L9WIiSSzSOedDhODVliPtw, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6444, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11012, consumer: n, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 11019, group: billing, event: group-epoch, epoch: 3}
- {at: 11022, consumer: n, event: leave, epoch: -1}
- {at: 11032, consumer: n, event: stopped}
commits:
- {at: 4468, until: 4468, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9500, until: 9500, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11012, until: 11012, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 14491, until: 14491, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 19491, until: 19491, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 1082, until: 1122, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1133, until: 1172, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1182, until: 1222, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1233, until: 1272, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1282, until: 1322, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1332, until: 1372, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               -                                      -               -'
  - 'billing         orders          4          5               5               0               -                                      -               -'
  - 'billing         orders          5          5               5               0               -                                      -               -'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               -                                      -               -'
  - 'billing         orders          4          0               5               5               0               -                                      -               -'
  - 'billing         orders          5          0               5               5               0               -                                      -               -'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a               3               '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-277fcd03-6294-4cf1-bfa1-55a1ae3c98a5 /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2        '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24582  (1)      uniform              Assigning            1'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24582  (1)      uniform              Assigning            3               2                         1'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28380
