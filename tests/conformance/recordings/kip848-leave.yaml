# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 76a88eb60aeb83fd3baecec4b9f6a83c5e1da3fab1363d37b7989a9d93246c9a
topic_ids: {orders: 3DwsT_fwRG2LRawjFFy0vw}
events:
- {at: 0, consumer: a, event: started}
- {at: 77, consumer: a, event: join, member: 4quWQT8BRmKUKgmGZaOaWQ}
- {at: 147, group: billing, event: group-epoch, epoch: 2}
- {at: 147, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {4quWQT8BRmKUKgmGZaOaWQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 150, group: billing, event: reconciled, member: 4quWQT8BRmKUKgmGZaOaWQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 283, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 420, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 424, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 424, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 424, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 424, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 427, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4005, consumer: b, event: started}
- {at: 4065, consumer: b, event: join, member: YMpIFRWaRjyey1toO3rchw}
- {at: 4101, group: billing, event: group-epoch, epoch: 3}
- {at: 4106, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {4quWQT8BRmKUKgmGZaOaWQ: [orders-0, orders-1, orders-2], YMpIFRWaRjyey1toO3rchw: [orders-3, orders-4, orders-5]}}
- {at: 4106, group: billing, event: reconciled, member: YMpIFRWaRjyey1toO3rchw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4265, consumer: b, event: assigned, partitions: []}
- {at: 6289, group: billing, event: reconciled, member: 4quWQT8BRmKUKgmGZaOaWQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 6426, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6532, consumer: a, event: assigned, partitions: []}
- {at: 6534, group: billing, event: reconciled, member: 4quWQT8BRmKUKgmGZaOaWQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 7277, group: billing, event: reconciled, member: YMpIFRWaRjyey1toO3rchw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 7464, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11001, consumer: c, event: started}
- {at: 11076, consumer: c, event: join, member: LYAIYfELTiOaG0Z_ckHA4A}
- {at: 11121, group: billing, event: group-epoch, epoch: 4}
- {at: 11121, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {4quWQT8BRmKUKgmGZaOaWQ: [orders-0, orders-1], LYAIYfELTiOaG0Z_ckHA4A: [orders-2, orders-5], YMpIFRWaRjyey1toO3rchw: [orders-3, orders-4]}}
- {at: 11121, group: billing, event: reconciled, member: LYAIYfELTiOaG0Z_ckHA4A, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 11273, consumer: c, event: assigned, partitions: []}
- {at: 12552, group: billing, event: reconciled, member: 4quWQT8BRmKUKgmGZaOaWQ, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 12726, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 12785, consumer: a, event: assigned, partitions: []}
- {at: 12802, group: billing, event: reconciled, member: 4quWQT8BRmKUKgmGZaOaWQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 13471, group: billing, event: reconciled, member: YMpIFRWaRjyey1toO3rchw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-3, orders-4], revoking: [orders-5]}
- {at: 13636, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 13739, consumer: b, event: assigned, partitions: []}
- {at: 13765, group: billing, event: reconciled, member: YMpIFRWaRjyey1toO3rchw, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 14278, group: billing, event: reconciled, member: LYAIYfELTiOaG0Z_ckHA4A, epoch: 4, state: STABLE, assigned: [orders-2, orders-5], revoking: []}
- {at: 14475, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 18613, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 18615, consumer: a, event: leave, epoch: -1}
- {at: 18622, group: billing, event: group-epoch, epoch: 5}
- {at: 18937, consumer: a, event: stopped}
- {at: 19754, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {LYAIYfELTiOaG0Z_ckHA4A: [orders-0, orders-2, orders-5], YMpIFRWaRjyey1toO3rchw: [orders-1, orders-3, orders-4]}}
- {at: 19755, group: billing, event: reconciled, member: YMpIFRWaRjyey1toO3rchw, epoch: 5, state: STABLE, assigned: [orders-1, orders-3, orders-4], revoking: []}
- {at: 19905, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 20490, group: billing, event: reconciled, member: LYAIYfELTiOaG0Z_ckHA4A, epoch: 5, state: STABLE, assigned: [orders-0, orders-2, orders-5], revoking: []}
- {at: 20661, consumer: c, event: assigned, partitions: [orders-0]}
commits:
- {at: 5319, until: 5319, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6333, until: 6333, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 11622, until: 11622, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12535, until: 12535, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 12657, until: 12657, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 13536, until: 13536, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 17789, until: 18612, consumer: a, count: 2, offsets: {orders-0: 5, orders-1: 5}}
- {at: 18785, until: 18785, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5}}
- {at: 19537, until: 19537, consumer: c, count: 1, offsets: {orders-2: 5, orders-5: 5}}
- {at: 19811, until: 19811, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5}}
- {at: 20569, until: 20569, consumer: c, count: 1, offsets: {orders-2: 5, orders-5: 5}}
- {at: 24989, until: 24989, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-4: 5}}
- {at: 25707, until: 25707, consumer: c, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-5: 5}}
processed:
- {at: 465, until: 502, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 533, until: 571, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 581, until: 620, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 631, until: 671, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 680, until: 721, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 730, until: 770, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          2          5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          1          5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          2          0               5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c'
  - 'billing         orders          1          0               5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               YMpIFRWaRjyey1toO3rchw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c               3               '
  - 'billing         YMpIFRWaRjyey1toO3rchw /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         LYAIYfELTiOaG0Z_ckHA4A /127.0.0.1      c               3               5               orders:0,2,5         5               orders:0,2,5        '
  - 'billing         YMpIFRWaRjyey1toO3rchw /127.0.0.1      b               3               5               orders:1,3,4         5               orders:1,3,4        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25818  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25818  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41376
