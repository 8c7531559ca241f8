# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: aeb69c8f4ea05eaa0415d14c8e19e8fe6dfabceab912e2b6574d3ac18442b3b6
topic_ids: {orders: jhuAhRSqQqOV_TcCeOJgZQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 139, consumer: a, event: join, member: IeHslNZLQz6DhETvWyxQGQ}
- {at: 233, group: billing, event: group-epoch, epoch: 2}
- {at: 233, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {IeHslNZLQz6DhETvWyxQGQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 253, group: billing, event: reconciled, member: IeHslNZLQz6DhETvWyxQGQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 470, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 616, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 618, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 618, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 618, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 618, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 618, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3039, consumer: b, event: started}
- {at: 3149, consumer: b, event: join, member: P1eQdddsQTCwMAJ6d3Wnzw}
- {at: 3238, group: billing, event: group-epoch, epoch: 3}
- {at: 3239, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {IeHslNZLQz6DhETvWyxQGQ: [orders-0, orders-1, orders-2], P1eQdddsQTCwMAJ6d3Wnzw: [orders-3, orders-4, orders-5]}}
- {at: 3240, group: billing, event: reconciled, member: P1eQdddsQTCwMAJ6d3Wnzw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3256, consumer: b, event: assigned, partitions: []}
- {at: 4484, group: billing, event: reconciled, member: IeHslNZLQz6DhETvWyxQGQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4687, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4813, consumer: a, event: assigned, partitions: []}
- {at: 4855, group: billing, event: reconciled, member: IeHslNZLQz6DhETvWyxQGQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5268, group: billing, event: reconciled, member: P1eQdddsQTCwMAJ6d3Wnzw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5472, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11478, consumer: b, event: poll-timeout}
- {at: 11483, consumer: b, event: leave, epoch: -2}
- {at: 13106, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 13119, consumer: b, event: join, member: P1eQdddsQTCwMAJ6d3Wnzw}
- {at: 13407, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4613, until: 4613, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9879, until: 9879, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14951, until: 14951, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 18462, until: 18462, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19990, until: 19990, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 659, until: 701, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 757, until: 795, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 835, until: 845, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 856, until: 899, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 906, until: 950, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 957, until: 996, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               P1eQdddsQTCwMAJ6d3Wnzw /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               IeHslNZLQz6DhETvWyxQGQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         P1eQdddsQTCwMAJ6d3Wnzw b                 /127.0.0.1      b               3               '
  - 'billing         IeHslNZLQz6DhETvWyxQGQ a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         P1eQdddsQTCwMAJ6d3Wnzw b                 /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  - 'billing         IeHslNZLQz6DhETvWyxQGQ a                 /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28822  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28822  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31190
