# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ed535e2b3f6f8a6d818742470c7ea68d477c10821e16ecea4295d92a0202f90e
topic_ids: {orders: JegWsW8MS5m2ow1jvzHzqw}
events:
- {at: 0, consumer: a, event: started}
- {at: 82, consumer: a, event: join, member: 36cEbmgSSLGGo3TrrRGusA}
- {at: 125, group: billing, event: group-epoch, epoch: 2}
- {at: 146, group: billing, event: target, epoch: 2, assignor: range, assignment: {36cEbmgSSLGGo3TrrRGusA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}}
- {at: 170, group: billing, event: reconciled, member: 36cEbmgSSLGGo3TrrRGusA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7], revoking: []}
- {at: 195, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 299, consumer: a, event: reset, partition: orders-7, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 302, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 302, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1800, consumer: b, event: started}
- {at: 1828, consumer: b, event: join, member: ML_hiMFiS86uVk0qRjqIag}
- {at: 1852, group: billing, event: group-epoch, epoch: 3}
- {at: 1852, group: billing, event: target, epoch: 3, assignor: range, assignment: {36cEbmgSSLGGo3TrrRGusA: [orders-0, orders-1, orders-2, orders-3], ML_hiMFiS86uVk0qRjqIag: [orders-4, orders-5, orders-6, orders-7]}}
- {at: 1852, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1931, consumer: b, event: assigned, partitions: []}
- {at: 3191, group: billing, event: reconciled, member: 36cEbmgSSLGGo3TrrRGusA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6, orders-7]}
- {at: 3500, consumer: c, event: started}
- {at: 3530, consumer: c, event: join, member: EAiEnKXTTOKEzUYBzsjaGg}
- {at: 3565, group: billing, event: group-epoch, epoch: 4}
- {at: 3565, group: billing, event: target, epoch: 4, assignor: range, assignment: {36cEbmgSSLGGo3TrrRGusA: [orders-0, orders-1, orders-2], EAiEnKXTTOKEzUYBzsjaGg: [orders-3, orders-4, orders-5], ML_hiMFiS86uVk0qRjqIag: [orders-6, orders-7]}}
- {at: 3567, group: billing, event: reconciled, member: EAiEnKXTTOKEzUYBzsjaGg, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3632, consumer: c, event: assigned, partitions: []}
- {at: 4932, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5157, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6, orders-7]}
- {at: 5258, consumer: a, event: assigned, partitions: []}
- {at: 5264, group: billing, event: reconciled, member: 36cEbmgSSLGGo3TrrRGusA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3]}
- {at: 5460, consumer: a, event: revoked, partitions: [orders-3]}
- {at: 5563, consumer: a, event: assigned, partitions: []}
- {at: 5568, group: billing, event: reconciled, member: 36cEbmgSSLGGo3TrrRGusA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 6635, group: billing, event: reconciled, member: EAiEnKXTTOKEzUYBzsjaGg, epoch: 4, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6736, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 7933, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 4, state: STABLE, assigned: [orders-6, orders-7], revoking: []}
- {at: 8032, consumer: b, event: assigned, partitions: [orders-6, orders-7]}
- {at: 8213, consumer: a, event: killed}
- {at: 12868, group: billing, event: expired, member: 36cEbmgSSLGGo3TrrRGusA}
- {at: 12868, group: billing, event: group-epoch, epoch: 5}
- {at: 14036, group: billing, event: target, epoch: 5, assignor: range, assignment: {EAiEnKXTTOKEzUYBzsjaGg: [orders-0, orders-1, orders-2, orders-3], ML_hiMFiS86uVk0qRjqIag: [orders-4, orders-5, orders-6, orders-7]}}
- {at: 14037, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [orders-6, orders-7], revoking: []}
- {at: 14450, consumer: a, event: started}
- {at: 14475, consumer: a, event: join, member: ewSWjIlkSJi4tFVUxUvzQQ}
- {at: 14496, group: billing, event: group-epoch, epoch: 6}
- {at: 14496, group: billing, event: reconciled, member: ewSWjIlkSJi4tFVUxUvzQQ, epoch: 5, state: STABLE, assigned: [], revoking: []}
- {at: 14574, consumer: a, event: assigned, partitions: []}
- {at: 15743, group: billing, event: target, epoch: 6, assignor: range, assignment: {EAiEnKXTTOKEzUYBzsjaGg: [orders-0, orders-1, orders-2], ML_hiMFiS86uVk0qRjqIag: [orders-3, orders-4, orders-5], ewSWjIlkSJi4tFVUxUvzQQ: [orders-6, orders-7]}}
- {at: 15744, group: billing, event: reconciled, member: EAiEnKXTTOKEzUYBzsjaGg, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [], revoking: [orders-3, orders-4, orders-5]}
- {at: 15943, consumer: c, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 16044, consumer: c, event: assigned, partitions: []}
- {at: 16049, group: billing, event: reconciled, member: EAiEnKXTTOKEzUYBzsjaGg, epoch: 6, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 16145, consumer: c, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 17036, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 5, state: UNREVOKED_PARTITIONS, assigned: [], revoking: [orders-6, orders-7]}
- {at: 17141, consumer: b, event: revoked, partitions: [orders-6, orders-7]}
- {at: 17242, consumer: b, event: assigned, partitions: []}
- {at: 17246, group: billing, event: reconciled, member: ML_hiMFiS86uVk0qRjqIag, epoch: 6, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 17343, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 17577, group: billing, event: reconciled, member: ewSWjIlkSJi4tFVUxUvzQQ, epoch: 6, state: STABLE, assigned: [orders-6, orders-7], revoking: []}
- {at: 17674, consumer: a, event: assigned, partitions: [orders-6, orders-7]}
commits:
- {at: 1520, until: 1520, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}}
- {at: 2732, until: 2732, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}}
- {at: 3945, until: 3945, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}}
- {at: 5152, until: 5152, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}}
- {at: 8070, until: 8070, consumer: c, count: 1, offsets: {orders-4: 20, orders-5: 0}}
- {at: 9277, until: 9277, consumer: c, count: 1, offsets: {orders-4: 20, orders-5: 20}}
- {at: 9367, until: 9367, consumer: b, count: 1, offsets: {orders-6: 20, orders-7: 0}}
- {at: 10575, until: 10575, consumer: b, count: 1, offsets: {orders-6: 20, orders-7: 20}}
- {at: 18670, until: 18670, consumer: c, count: 1, offsets: {orders-0: 25, orders-1: 25, orders-2: 25}}
- {at: 18675, until: 18675, consumer: b, count: 1, offsets: {orders-3: 25, orders-4: 25, orders-5: 25}}
- {at: 18705, until: 18705, consumer: a, count: 1, offsets: {orders-6: 25, orders-7: 25}}
processed:
- {at: 373, until: 1514, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 1583, until: 2724, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 2796, until: 3936, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 4006, until: 5146, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 6924, until: 8065, consumer: c, partition: orders-4, first: 0, end: 20}
- {at: 8133, until: 9273, consumer: c, partition: orders-5, first: 0, end: 20}
- {at: 8217, until: 9358, consumer: b, partition: orders-6, first: 0, end: 20}
- {at: 9430, until: 10570, consumer: b, partition: orders-7, first: 0, end: 20}
- {at: 17825, until: 18066, consumer: c, partition: orders-0, first: 20, end: 25}
- {at: 17831, until: 18071, consumer: b, partition: orders-3, first: 20, end: 25}
- {at: 18126, until: 18365, consumer: c, partition: orders-1, first: 20, end: 25}
- {at: 18131, until: 18371, consumer: b, partition: orders-4, first: 20, end: 25}
- {at: 18147, until: 18387, consumer: a, partition: orders-7, first: 20, end: 25}
- {at: 18426, until: 18665, consumer: c, partition: orders-2, first: 20, end: 25}
- {at: 18431, until: 18671, consumer: b, partition: orders-5, first: 20, end: 25}
- {at: 18447, until: 18687, consumer: a, partition: orders-6, first: 20, end: 25}
log_start: {}
log_end: {orders-0: 25, orders-1: 25, orders-2: 25, orders-3: 25, orders-4: 25, orders-5: 25, orders-6: 25, orders-7: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25, orders-2: 25, orders-3: 25, orders-4: 25, orders-5: 25, orders-6: 25, orders-7: 25}, records: {processed: 200, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          4          25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          5          25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          0          25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          1          25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          2          25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          6          25              25              0               ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a'
  - 'billing         orders          7          25              25              0               ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          4          0               25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          5          0               25              25              0               ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b'
  - 'billing         orders          0          0               25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          1          0               25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          2          0               25              25              0               EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c'
  - 'billing         orders          6          0               25              25              0               ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a'
  - 'billing         orders          7          0               25              25              0               ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b               3               '
  - 'billing         ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a               2               '
  - 'billing         EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         ML_hiMFiS86uVk0qRjqIag /127.0.0.1      b               3               6               orders:3,4,5         6               orders:3,4,5        '
  - 'billing         ewSWjIlkSJi4tFVUxUvzQQ /127.0.0.1      a               2               6               orders:6,7           6               orders:6,7          '
  - 'billing         EAiEnKXTTOKEzUYBzsjaGg /127.0.0.1      c               3               6               orders:0,1,2         6               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21523  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21523  (1)      range                Stable               6               6                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38342
