# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d5203afa24eaadb6854a1dfccea3b24be246dfb345a33f9c82c6d1d8542707c9
librdkafka: 2.16.0
topic_ids: {orders: 7cIUZsfeS0q10vucBbklGw}
events:
- {at: 5, consumer: a, event: started}
- {at: 80, consumer: a, event: join, member: b25w2ILYRY+poUFdzrRQUg}
- {at: 112, group: billing, event: group-epoch, epoch: 2}
- {at: 122, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {b25w2ILYRY+poUFdzrRQUg: [orders-0, orders-1]}}
- {at: 128, group: billing, event: reconciled, member: b25w2ILYRY+poUFdzrRQUg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 151, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 250, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 258, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3400, consumer: b, event: started}
- {at: 3413, consumer: b, event: join, member: /T5vKFrBR9Cw3ru9v7RcUQ}
- {at: 3416, group: billing, event: group-epoch, epoch: 3}
- {at: 3416, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {/T5vKFrBR9Cw3ru9v7RcUQ: [orders-1], b25w2ILYRY+poUFdzrRQUg: [orders-0]}}
- {at: 3416, group: billing, event: reconciled, member: /T5vKFrBR9Cw3ru9v7RcUQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4148, group: billing, event: reconciled, member: b25w2ILYRY+poUFdzrRQUg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 4152, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 4165, group: billing, event: reconciled, member: b25w2ILYRY+poUFdzrRQUg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4167, consumer: a, event: assigned, partitions: []}
- {at: 4416, group: billing, event: reconciled, member: /T5vKFrBR9Cw3ru9v7RcUQ, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 4419, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8420, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 8424, consumer: b, event: leave, epoch: -2}
- {at: 8427, consumer: b, event: stopped}
- {at: 10428, consumer: b, event: started}
- {at: 10489, consumer: b, event: join, member: qEcrG1CrQueeUA31stZEKw}
- {at: 10490, group: billing, event: reconciled, member: qEcrG1CrQueeUA31stZEKw, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 10494, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 4164, until: 4164, consumer: a, count: 1, offsets: {orders-1: 5}}
- {at: 5022, until: 5022, consumer: a, count: 1, offsets: {orders-0: 5}}
processed:
- {at: 294, until: 335, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 345, until: 389, consumer: a, partition: orders-0, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               b25w2ILYRY+poUFdzrRQUg /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               qEcrG1CrQueeUA31stZEKw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               b25w2ILYRY+poUFdzrRQUg /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               qEcrG1CrQueeUA31stZEKw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b25w2ILYRY+poUFdzrRQUg a                 /127.0.0.1      a               1               '
  - 'billing         qEcrG1CrQueeUA31stZEKw b                 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b25w2ILYRY+poUFdzrRQUg a                 /127.0.0.1      a               1               3               orders:0             3               orders:0            '
  - 'billing         qEcrG1CrQueeUA31stZEKw b                 /127.0.0.1      b               1               3               orders:1             3               orders:1            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26507  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26507  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19739
