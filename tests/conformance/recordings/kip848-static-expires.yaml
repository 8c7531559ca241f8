# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 618af2d65f7b63367b71a1b6679de23229420fb4194b1f40cd64746f70d9815a
topic_ids: {orders: H7wZ9aZ5QoKJAjqKupAgYA}
events:
- {at: 1, consumer: a, event: started}
- {at: 40, consumer: a, event: join, member: lT40MFK9TwiXAR0_3HjqFQ}
- {at: 75, group: billing, event: group-epoch, epoch: 2}
- {at: 75, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {lT40MFK9TwiXAR0_3HjqFQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 78, group: billing, event: reconciled, member: lT40MFK9TwiXAR0_3HjqFQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 241, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 353, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3026, consumer: b, event: join, member: j_7frHNaRO2aHd0yOz5Jew}
- {at: 3046, group: billing, event: group-epoch, epoch: 3}
- {at: 3047, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {j_7frHNaRO2aHd0yOz5Jew: [orders-3, orders-4, orders-5], lT40MFK9TwiXAR0_3HjqFQ: [orders-0, orders-1, orders-2]}}
- {at: 3049, group: billing, event: reconciled, member: j_7frHNaRO2aHd0yOz5Jew, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3228, consumer: b, event: assigned, partitions: []}
- {at: 4249, group: billing, event: reconciled, member: lT40MFK9TwiXAR0_3HjqFQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4412, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4510, consumer: a, event: assigned, partitions: []}
- {at: 4520, group: billing, event: reconciled, member: lT40MFK9TwiXAR0_3HjqFQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5233, group: billing, event: reconciled, member: j_7frHNaRO2aHd0yOz5Jew, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5433, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 8306, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8306, consumer: b, event: leave, epoch: -2}
- {at: 8399, consumer: b, event: stopped}
- {at: 13447, group: billing, event: expired, member: j_7frHNaRO2aHd0yOz5Jew}
- {at: 13447, group: billing, event: group-epoch, epoch: 4}
- {at: 14522, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {lT40MFK9TwiXAR0_3HjqFQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 14522, group: billing, event: reconciled, member: lT40MFK9TwiXAR0_3HjqFQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 14678, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4318, until: 4318, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 8305, until: 8305, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9525, until: 9525, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14597, until: 14597, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14683, until: 14683, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 382, until: 422, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 432, until: 473, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 482, until: 522, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 533, until: 572, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 582, until: 622, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 633, until: 673, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               lT40MFK9TwiXAR0_3HjqFQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         lT40MFK9TwiXAR0_3HjqFQ a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         lT40MFK9TwiXAR0_3HjqFQ a                 /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24882  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24882  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25737
