# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 06c5d9c868fd82961123fc559b1582617b838f695ecc4dea58be3e17fa53c7a6
librdkafka: 2.16.0
topic_ids: {orders: oat4Q9jHTWuVuckDmZFJZw}
events:
- {at: 5, consumer: a, event: started}
- {at: 98, consumer: a, event: join, member: eOyC7W+USK2I/pMQz+uusA}
- {at: 120, group: billing, event: group-epoch, epoch: 2}
- {at: 129, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {eOyC7W+USK2I/pMQz+uusA: [orders-0, orders-1]}}
- {at: 135, group: billing, event: reconciled, member: eOyC7W+USK2I/pMQz+uusA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 159, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 270, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 276, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3401, consumer: b, event: started}
- {at: 3472, consumer: b, event: join, member: MF3iO5bgSTyIOFVuMyj16A}
- {at: 3478, group: billing, event: group-epoch, epoch: 3}
- {at: 3478, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {MF3iO5bgSTyIOFVuMyj16A: [orders-1], eOyC7W+USK2I/pMQz+uusA: [orders-0]}}
- {at: 3479, group: billing, event: reconciled, member: MF3iO5bgSTyIOFVuMyj16A, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4166, group: billing, event: reconciled, member: eOyC7W+USK2I/pMQz+uusA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 4173, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 4189, consumer: a, event: assigned, partitions: []}
- {at: 4190, group: billing, event: reconciled, member: eOyC7W+USK2I/pMQz+uusA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4475, group: billing, event: reconciled, member: MF3iO5bgSTyIOFVuMyj16A, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 4482, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9407, consumer: b, event: killed}
- {at: 14988, group: billing, event: expired, member: MF3iO5bgSTyIOFVuMyj16A}
- {at: 14989, group: billing, event: group-epoch, epoch: 4}
- {at: 15196, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {eOyC7W+USK2I/pMQz+uusA: [orders-0, orders-1]}}
- {at: 15196, group: billing, event: reconciled, member: eOyC7W+USK2I/pMQz+uusA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 15199, consumer: a, event: assigned, partitions: [orders-1]}
commits:
- {at: 4188, until: 4188, consumer: a, count: 1, offsets: {orders-1: 5}}
processed:
- {at: 316, until: 356, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 365, until: 405, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 7518, until: 7558, consumer: a, partition: orders-0, first: 5, end: 10}
- {at: 7522, until: 7562, consumer: b, partition: orders-1, first: 5, end: 10}
- {at: 15590, until: 15630, consumer: a, partition: orders-1, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 5}, records: {processed: 20, duplicates: 5, duplicate_effects: 5, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               10              -               eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a'
  - 'billing         orders          1          5               10              5               eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               10              -               eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a'
  - 'billing         orders          1          0               5               10              5               eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         eOyC7W+USK2I/pMQz+uusA /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21752  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21752  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27501
