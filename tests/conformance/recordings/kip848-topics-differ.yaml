# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 37d5e3880369a47a2392c7804082bca1460e540d0d80eaa0130309936beefffe
topic_ids: {orders: jFX5pUHNSnaN0ERoQfLWeg, refunds: _8L1Kfz5QFuw0RztwnxBqw}
events:
- {at: 1, consumer: a, event: started}
- {at: 40, consumer: a, event: join, member: VJRMRR3rQ9u569mGrgfYOQ}
- {at: 70, group: billing, event: group-epoch, epoch: 2}
- {at: 70, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {VJRMRR3rQ9u569mGrgfYOQ: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1, refunds-2, refunds-3]}}
- {at: 78, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1, refunds-2, refunds-3], revoking: []}
- {at: 244, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1, refunds-2, refunds-3]}
- {at: 357, consumer: a, event: reset, partition: refunds-0, offset: 0}
- {at: 359, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 360, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 360, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 360, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 360, consumer: a, event: reset, partition: refunds-3, offset: 0}
- {at: 360, consumer: a, event: reset, partition: refunds-2, offset: 0}
- {at: 361, consumer: a, event: reset, partition: refunds-1, offset: 0}
- {at: 4001, consumer: b, event: started}
- {at: 4021, consumer: b, event: join, member: R4By0Q04SGGw8KTxECB8Kw}
- {at: 4054, group: billing, event: group-epoch, epoch: 3}
- {at: 4060, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {R4By0Q04SGGw8KTxECB8Kw: [refunds-0, refunds-1, refunds-2, refunds-3], VJRMRR3rQ9u569mGrgfYOQ: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 4060, group: billing, event: reconciled, member: R4By0Q04SGGw8KTxECB8Kw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4224, consumer: b, event: assigned, partitions: []}
- {at: 6250, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [refunds-0, refunds-1, refunds-2, refunds-3]}
- {at: 6441, consumer: a, event: revoked, partitions: [refunds-0, refunds-1, refunds-2, refunds-3]}
- {at: 6446, consumer: a, event: assigned, partitions: []}
- {at: 6463, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 7225, group: billing, event: reconciled, member: R4By0Q04SGGw8KTxECB8Kw, epoch: 3, state: STABLE, assigned: [refunds-0, refunds-1, refunds-2, refunds-3], revoking: []}
- {at: 7426, consumer: b, event: assigned, partitions: [refunds-0, refunds-1, refunds-2, refunds-3]}
- {at: 11009, consumer: c, event: started}
- {at: 11155, consumer: c, event: join, member: LTUkUqT4Q3SuCkuwxfHP3A}
- {at: 11207, group: billing, event: group-epoch, epoch: 4}
- {at: 11208, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {LTUkUqT4Q3SuCkuwxfHP3A: [orders-2, orders-3], R4By0Q04SGGw8KTxECB8Kw: [refunds-0, refunds-1, refunds-2], VJRMRR3rQ9u569mGrgfYOQ: [orders-0, orders-1, refunds-3]}}
- {at: 11208, group: billing, event: reconciled, member: LTUkUqT4Q3SuCkuwxfHP3A, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 11277, consumer: c, event: assigned, partitions: []}
- {at: 12478, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 12694, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 12786, consumer: a, event: assigned, partitions: []}
- {at: 12810, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-0, orders-1], revoking: []}
- {at: 13440, group: billing, event: reconciled, member: R4By0Q04SGGw8KTxECB8Kw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [refunds-0, refunds-1, refunds-2], revoking: [refunds-3]}
- {at: 13575, consumer: b, event: revoked, partitions: [refunds-3]}
- {at: 13684, consumer: b, event: assigned, partitions: []}
- {at: 13701, group: billing, event: reconciled, member: R4By0Q04SGGw8KTxECB8Kw, epoch: 4, state: STABLE, assigned: [refunds-0, refunds-1, refunds-2], revoking: []}
- {at: 14299, group: billing, event: reconciled, member: LTUkUqT4Q3SuCkuwxfHP3A, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 14449, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
- {at: 15805, group: billing, event: reconciled, member: VJRMRR3rQ9u569mGrgfYOQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, refunds-3], revoking: []}
- {at: 16002, consumer: a, event: assigned, partitions: [refunds-3]}
commits:
- {at: 5331, until: 5331, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}}
- {at: 6344, until: 6344, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}}
- {at: 11556, until: 11556, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}}
- {at: 12487, until: 12487, consumer: b, count: 1, offsets: {refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}}
- {at: 12598, until: 12598, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}}
- {at: 13494, until: 13494, consumer: b, count: 1, offsets: {refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}}
- {at: 15905, until: 15905, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 18787, until: 18787, consumer: b, count: 1, offsets: {refunds-0: 5, refunds-1: 5, refunds-2: 5}}
- {at: 19471, until: 19471, consumer: c, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed:
- {at: 388, until: 428, consumer: a, partition: refunds-0, first: 0, end: 5}
- {at: 438, until: 478, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 488, until: 528, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 538, until: 578, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 587, until: 628, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 638, until: 678, consumer: a, partition: refunds-3, first: 0, end: 5}
- {at: 688, until: 728, consumer: a, partition: refunds-2, first: 0, end: 5}
- {at: 738, until: 777, consumer: a, partition: refunds-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5, refunds-2: 5, refunds-3: 5}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 40}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         refunds         0          5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         refunds         1          5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         refunds         2          5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         refunds         3          5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c'
  - 'billing         orders          3          5               5               0               LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         refunds         0          0               5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         refunds         1          0               5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         refunds         2          0               5               5               0               R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         refunds         3          0               5               5               0               VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c'
  - 'billing         orders          3          0               5               5               0               LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c               2               '
  - 'billing         R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b               3               '
  - 'billing         VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         LTUkUqT4Q3SuCkuwxfHP3A /127.0.0.1      c               2               4               orders:2,3           4               orders:2,3          '
  - 'billing         R4By0Q04SGGw8KTxECB8Kw /127.0.0.1      b               3               4               refunds:0,1,2        4               refunds:0,1,2       '
  - 'billing         VJRMRR3rQ9u569mGrgfYOQ /127.0.0.1      a               3               4               orders:0,1;refunds:3 4               orders:0,1;refunds:3'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20607  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20607  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29106
