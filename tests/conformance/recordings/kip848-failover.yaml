# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: daa5a925bbfe7fce0c942057c4a5dbb80469438ad402232b99e56e9d5b80496a
topic_ids: {orders: 0ZCUoT7zQ8qVzKzmpKVzxA}
events:
- {at: 0, consumer: a, event: started}
- {at: 180, consumer: a, event: join, member: j7QQz7vdTU6UZECM3tKpKA}
- {at: 529, group: billing, event: group-epoch, epoch: 2}
- {at: 659, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {j7QQz7vdTU6UZECM3tKpKA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 710, group: billing, event: reconciled, member: j7QQz7vdTU6UZECM3tKpKA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 1113, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1307, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1327, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1338, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1338, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1339, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1339, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3007, consumer: b, event: started}
- {at: 3171, consumer: b, event: join, member: u335yaoOQ8up0kQMsOLE8w}
- {at: 3307, group: billing, event: group-epoch, epoch: 3}
- {at: 3308, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {j7QQz7vdTU6UZECM3tKpKA: [orders-0, orders-1, orders-2], u335yaoOQ8up0kQMsOLE8w: [orders-3, orders-4, orders-5]}}
- {at: 3308, group: billing, event: reconciled, member: u335yaoOQ8up0kQMsOLE8w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3460, consumer: b, event: assigned, partitions: []}
- {at: 5135, group: billing, event: reconciled, member: j7QQz7vdTU6UZECM3tKpKA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 5304, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 5412, consumer: a, event: assigned, partitions: []}
- {at: 5450, group: billing, event: reconciled, member: j7QQz7vdTU6UZECM3tKpKA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5490, group: billing, event: reconciled, member: u335yaoOQ8up0kQMsOLE8w, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5689, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 12216, group: billing, event: loaded, members: 2, broker: 3}
commits:
- {at: 5239, until: 5239, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 15555, until: 15555, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 15782, until: 15782, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 20592, until: 20592, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10}}
- {at: 20810, until: 20810, consumer: b, count: 1, offsets: {orders-3: 10, orders-4: 10, orders-5: 10}}
processed:
- {at: 1423, until: 1465, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1475, until: 1528, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1570, until: 1609, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1618, until: 1661, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1668, until: 1706, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1718, until: 1758, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 17098, until: 17136, consumer: a, partition: orders-2, first: 5, end: 10}
- {at: 17162, until: 17189, consumer: a, partition: orders-0, first: 5, end: 10}
- {at: 17171, until: 17195, consumer: b, partition: orders-3, first: 5, end: 10}
- {at: 17207, until: 17256, consumer: b, partition: orders-5, first: 5, end: 10}
- {at: 17241, until: 17276, consumer: a, partition: orders-1, first: 5, end: 10}
- {at: 17262, until: 17306, consumer: b, partition: orders-4, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10, orders-4: 10, orders-5: 10}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10, orders-4: 10, orders-5: 10}, records: {processed: 60, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          4          10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          5          10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          0          10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  - 'billing         orders          1          10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  - 'billing         orders          2          10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          4          1               10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          5          0               10              10              0               u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b'
  - 'billing         orders          0          0               10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  - 'billing         orders          1          1               10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  - 'billing         orders          2          0               10              10              0               j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b               3               '
  - 'billing         j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         u335yaoOQ8up0kQMsOLE8w /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  - 'billing         j7QQz7vdTU6UZECM3tKpKA /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28619  (3)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28619  (3)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 68366
