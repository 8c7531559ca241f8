# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ab925413c3f4fceb3ccee7c5cde7dfbb5195df2675ca85fc476b58b758c18127
topic_ids: {orders: TosV9OV1TpefNOoC_hz_Fg}
events:
- {at: 1, consumer: a, event: started}
- {at: 45, group: billing, event: group-epoch, epoch: 2}
- {at: 46, consumer: a, event: join, member: n65ZqUYvQniJugwnXG6_IQ}
- {at: 48, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {n65ZqUYvQniJugwnXG6_IQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 50, group: billing, event: reconciled, member: n65ZqUYvQniJugwnXG6_IQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 234, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 343, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 344, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 344, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 344, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 344, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 344, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1300, consumer: b, event: started}
- {at: 1320, consumer: b, event: join, member: a7qnebfxTnyefXE2HKN0NQ}
- {at: 1338, group: billing, event: group-epoch, epoch: 3}
- {at: 1338, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {a7qnebfxTnyefXE2HKN0NQ: [orders-3, orders-4, orders-5], n65ZqUYvQniJugwnXG6_IQ: [orders-0, orders-1, orders-2]}}
- {at: 1338, group: billing, event: reconciled, member: a7qnebfxTnyefXE2HKN0NQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1522, consumer: b, event: assigned, partitions: []}
- {at: 2241, group: billing, event: reconciled, member: n65ZqUYvQniJugwnXG6_IQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2370, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2472, consumer: a, event: assigned, partitions: []}
- {at: 2478, group: billing, event: reconciled, member: n65ZqUYvQniJugwnXG6_IQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3527, group: billing, event: reconciled, member: a7qnebfxTnyefXE2HKN0NQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3620, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6708, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6708, consumer: b, event: leave, epoch: -2}
- {at: 7067, consumer: b, event: stopped}
- {at: 8921, group: billing, event: group-epoch, epoch: 4}
- {at: 8923, group: billing, event: administered, name: remove-member}
- {at: 10478, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {n65ZqUYvQniJugwnXG6_IQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 10479, group: billing, event: reconciled, member: n65ZqUYvQniJugwnXG6_IQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 10658, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2277, until: 2277, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6707, until: 6707, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7536, until: 7536, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 10583, until: 10583, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 15665, until: 15665, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 366, until: 405, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 415, until: 456, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 465, until: 506, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 515, until: 556, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 566, until: 605, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 616, until: 655, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               n65ZqUYvQniJugwnXG6_IQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         n65ZqUYvQniJugwnXG6_IQ a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         n65ZqUYvQniJugwnXG6_IQ a                 /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23942  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23942  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 21721
