# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a47b77ebc4b0f4163cb2d8ca67612ebb23f1b6e1854e42f6a21147b104544d63
topic_ids: {orders: nrN0ilxlRCq8E34SHktuCQ}
member_ids: [jS0q71NmR5eLtrbaePrcvg]
events:
- {at: 0, consumer: a, event: started}
- {at: 0, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 2500, consumer: b, event: started}
- {at: 2533, consumer: b, event: join, member: eH2zcy28RS60dxOGYVefDg}
- {at: 2575, group: billing, event: group-epoch, epoch: 3}
- {at: 2575, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {eH2zcy28RS60dxOGYVefDg: [orders-2, orders-3], jS0q71NmR5eLtrbaePrcvg: [orders-0, orders-1]}}
- {at: 2582, group: billing, event: reconciled, member: eH2zcy28RS60dxOGYVefDg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 2633, consumer: b, event: assigned, partitions: []}
- {at: 3734, group: billing, event: reconciled, member: jS0q71NmR5eLtrbaePrcvg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 3909, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 4006, consumer: a, event: assigned, partitions: []}
- {at: 4010, group: billing, event: reconciled, member: jS0q71NmR5eLtrbaePrcvg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4636, group: billing, event: reconciled, member: eH2zcy28RS60dxOGYVefDg, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 4835, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 3840, until: 3840, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}}
- {at: 9064, until: 9064, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 9941, until: 9941, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed: []
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          5               5               0               eH2zcy28RS60dxOGYVefDg /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               eH2zcy28RS60dxOGYVefDg /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          -               5               5               0               eH2zcy28RS60dxOGYVefDg /127.0.0.1      b'
  - 'billing         orders          3          -               5               5               0               eH2zcy28RS60dxOGYVefDg /127.0.0.1      b'
  - 'billing         orders          0          -               5               5               0               jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a'
  - 'billing         orders          1          -               5               5               0               jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         eH2zcy28RS60dxOGYVefDg /127.0.0.1      b               2               '
  - 'billing         jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         eH2zcy28RS60dxOGYVefDg /127.0.0.1      b               2               3               orders:2,3           3               orders:2,3          '
  - 'billing         jS0q71NmR5eLtrbaePrcvg /127.0.0.1      a               2               3               orders:0,1           3               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24105  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24105  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18636
