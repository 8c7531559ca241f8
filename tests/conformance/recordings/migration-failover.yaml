# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2832653d61565bb49518a20e9df981c77c64d850850bf2c781d0bb6f5d3e96f6
topic_ids: {orders: mrbY7OGXSGOvYP4YwHpeIA}
events:
- {at: 1, consumer: a, event: started}
- {at: 42, consumer: a, event: join}
- {at: 49, consumer: a, event: member-id-required, member: a-e0fb0167-d247-41d8-87a5-72899e1aebfd}
- {at: 49, consumer: a, event: join}
- {at: 52, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1053, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1055, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e0fb0167-d247-41d8-87a5-72899e1aebfd}
- {at: 1057, group: billing, event: state, state: Stable, generation: 1}
- {at: 1067, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1083, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1084, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1089, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1089, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1166, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1166, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4015, consumer: n, event: join, member: kRWYALSCQeusQVvtqa5gqQ}
- {at: 4095, group: billing, event: converted, name: consumer}
- {at: 4096, group: billing, event: group-epoch, epoch: 2}
- {at: 4110, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-e0fb0167-d247-41d8-87a5-72899e1aebfd: [orders-0, orders-1, orders-2], kRWYALSCQeusQVvtqa5gqQ: [orders-3, orders-4, orders-5]}}
- {at: 4120, group: billing, event: reconciled, member: kRWYALSCQeusQVvtqa5gqQ, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4358, consumer: n, event: assigned, partitions: []}
- {at: 4459, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4472, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4472, consumer: a, event: join}
- {at: 4474, group: billing, event: reconciled, member: a-e0fb0167-d247-41d8-87a5-72899e1aebfd, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4488, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-e0fb0167-d247-41d8-87a5-72899e1aebfd}
- {at: 4491, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6361, group: billing, event: reconciled, member: kRWYALSCQeusQVvtqa5gqQ, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6520, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 13659, group: billing, event: loaded, members: 2, broker: 3}
commits:
- {at: 4471, until: 4471, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9503, until: 9503, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14504, until: 14504, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 16531, until: 16531, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19514, until: 19514, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 21540, until: 21540, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1108, until: 1148, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1158, until: 1158, consumer: a, partition: orders-3, first: 0, end: 1}
- {at: 1168, until: 1198, consumer: a, partition: orders-3, first: 1, end: 5}
- {at: 1213, until: 1252, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1262, until: 1302, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 1315, until: 1356, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1366, until: 1406, consumer: a, partition: orders-4, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  - 'billing         orders          4          5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  - 'billing         orders          5          5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  - 'billing         orders          4          0               5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  - 'billing         orders          5          0               5               5               0               kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a               3               '
  - 'billing         kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         a-e0fb0167-d247-41d8-87a5-72899e1aebfd /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  - 'billing         kRWYALSCQeusQVvtqa5gqQ                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27080  (3)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27080  (3)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37552
