# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5f82a56512a9a4dc13ec757be8562e752082a9c290ca5575e2a99c964e91af69
topic_ids: {orders: O2GRr9BxQzSEzn8Xa27Iww}
events:
- {at: 1, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 46, consumer: a, event: member-id-required, member: a-24892344-da14-44db-86d1-948407f84e9b}
- {at: 46, consumer: a, event: join}
- {at: 48, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1050, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-24892344-da14-44db-86d1-948407f84e9b}
- {at: 1053, group: billing, event: state, state: Stable, generation: 1}
- {at: 1056, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1064, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1067, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1067, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1067, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1068, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1068, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4019, consumer: n, event: join, member: iXHzORmgSu6a2jkDXwJMSA}
- {at: 4041, group: billing, event: converted, name: consumer}
- {at: 4043, group: billing, event: group-epoch, epoch: 2}
- {at: 4043, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-24892344-da14-44db-86d1-948407f84e9b: [orders-0, orders-1, orders-2], iXHzORmgSu6a2jkDXwJMSA: [orders-3, orders-4, orders-5]}}
- {at: 4050, group: billing, event: reconciled, member: iXHzORmgSu6a2jkDXwJMSA, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4221, consumer: n, event: assigned, partitions: []}
- {at: 4452, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4457, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4457, consumer: a, event: join}
- {at: 4459, group: billing, event: reconciled, member: a-24892344-da14-44db-86d1-948407f84e9b, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4463, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-24892344-da14-44db-86d1-948407f84e9b}
- {at: 4466, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6223, group: billing, event: reconciled, member: iXHzORmgSu6a2jkDXwJMSA, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6422, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4456, until: 4456, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9469, until: 9469, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 11488, until: 11488, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 14469, until: 14469, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 16490, until: 16490, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1088, until: 1128, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1138, until: 1178, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1189, until: 1229, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1239, until: 1279, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1288, until: 1328, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1338, until: 1378, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9028, until: 9038, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9032, until: 9042, consumer: n, partition: orders-3, first: 5, end: 7}
- {at: 9049, until: 9059, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9051, until: 9062, consumer: n, partition: orders-4, first: 5, end: 7}
- {at: 9068, until: 9078, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 9072, until: 9082, consumer: n, partition: orders-5, first: 5, end: 7}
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
  - 'billing         orders          3          7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          4          7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          5          7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          0          7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          4          0               7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          5          0               7               7               0               iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n'
  - 'billing         orders          0          0               7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n               3               '
  - 'billing         a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         iXHzORmgSu6a2jkDXwJMSA                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  - 'billing         a-24892344-da14-44db-86d1-948407f84e9b /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24461  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24461  (1)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35280
