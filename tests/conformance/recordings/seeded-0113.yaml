# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9cfe739638cd7366195a5471405b64d41dda8b2e4a49a597731e88c66a5a23f7
topic_ids: {orders: 8p4Oh8bBRZSl354v4vfbiw}
events:
- {at: 1, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: 42CT5PIJQRy4XXqPLVRBiw}
- {at: 114, group: billing, event: group-epoch, epoch: 2}
- {at: 115, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 127, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 297, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 473, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 475, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 481, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 481, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 481, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 481, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 481, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1100, consumer: b, event: started}
- {at: 1269, consumer: b, event: join, member: G96gbiAWTWGdANUOCGCenQ}
- {at: 1367, group: billing, event: group-epoch, epoch: 3}
- {at: 1367, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2, orders-3], G96gbiAWTWGdANUOCGCenQ: [orders-4, orders-5, orders-6]}}
- {at: 1368, group: billing, event: reconciled, member: G96gbiAWTWGdANUOCGCenQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1406, consumer: b, event: assigned, partitions: []}
- {at: 2307, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 2495, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 2496, consumer: a, event: assigned, partitions: []}
- {at: 2500, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 3416, group: billing, event: reconciled, member: G96gbiAWTWGdANUOCGCenQ, epoch: 3, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 3576, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 18891, group: billing, event: expired, member: G96gbiAWTWGdANUOCGCenQ}
- {at: 18892, group: billing, event: group-epoch, epoch: 4}
- {at: 20501, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 20501, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 20678, consumer: a, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 21151, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 21204, consumer: b, event: lost, partitions: [orders-4, orders-5, orders-6]}
- {at: 21205, consumer: b, event: join, member: G96gbiAWTWGdANUOCGCenQ}
- {at: 21211, group: billing, event: group-epoch, epoch: 5}
- {at: 21211, group: billing, event: reconciled, member: G96gbiAWTWGdANUOCGCenQ, epoch: 4, state: STABLE, assigned: [], revoking: []}
- {at: 21409, consumer: b, event: assigned, partitions: []}
- {at: 22684, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2, orders-3], G96gbiAWTWGdANUOCGCenQ: [orders-4, orders-5, orders-6]}}
- {at: 22684, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 23219, consumer: b, event: killed}
- {at: 25384, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 25445, consumer: a, event: assigned, partitions: []}
- {at: 25452, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 26551, consumer: b, event: started}
- {at: 26589, consumer: b, event: join, member: K14xWdQiTCCixhBRUjJG7w}
- {at: 26633, group: billing, event: group-epoch, epoch: 6}
- {at: 26633, group: billing, event: target, epoch: 6, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2], G96gbiAWTWGdANUOCGCenQ: [orders-4, orders-5], K14xWdQiTCCixhBRUjJG7w: [orders-3, orders-6]}}
- {at: 26633, group: billing, event: reconciled, member: K14xWdQiTCCixhBRUjJG7w, epoch: 6, state: UNRELEASED_PARTITIONS, assigned: [orders-6], revoking: []}
- {at: 26802, consumer: b, event: assigned, partitions: [orders-6]}
- {at: 27451, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 5, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3]}
- {at: 27571, consumer: a, event: revoked, partitions: [orders-3]}
- {at: 27670, consumer: a, event: assigned, partitions: []}
- {at: 27673, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 6, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 28720, group: billing, event: expired, member: G96gbiAWTWGdANUOCGCenQ}
- {at: 28720, group: billing, event: group-epoch, epoch: 7}
- {at: 28807, group: billing, event: target, epoch: 7, assignor: uniform, assignment: {42CT5PIJQRy4XXqPLVRBiw: [orders-0, orders-1, orders-2], K14xWdQiTCCixhBRUjJG7w: [orders-3, orders-4, orders-5, orders-6]}}
- {at: 28810, group: billing, event: reconciled, member: K14xWdQiTCCixhBRUjJG7w, epoch: 7, state: STABLE, assigned: [orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 28919, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 29672, group: billing, event: reconciled, member: 42CT5PIJQRy4XXqPLVRBiw, epoch: 7, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
commits:
- {at: 2418, until: 2418, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 3, orders-3: 3, orders-4: 3, orders-5: 3, orders-6: 3}}
- {at: 7576, until: 7576, consumer: a, count: 1, offsets: {orders-0: 11, orders-1: 11, orders-2: 11, orders-3: 11}}
- {at: 8582, until: 8582, consumer: b, count: 1, offsets: {orders-4: 12, orders-5: 12, orders-6: 12}}
- {at: 12582, until: 12582, consumer: a, count: 1, offsets: {orders-0: 18, orders-1: 18, orders-2: 18, orders-3: 18}}
- {at: 17591, until: 17591, consumer: a, count: 1, offsets: {orders-0: 25, orders-1: 25, orders-2: 25, orders-3: 25}}
- {at: 20590, until: 20590, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 29, orders-3: 29}}
- {at: 24303, until: 24303, consumer: a, count: 1, offsets: {orders-0: 31, orders-1: 31, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30, orders-6: 26}}
- {at: 27477, until: 27477, consumer: a, count: 1, offsets: {orders-0: 40, orders-1: 39, orders-2: 39, orders-3: 39}}
- {at: 28821, until: 28821, consumer: b, count: 1, offsets: {orders-6: 40}}
- {at: 32680, until: 32680, consumer: a, count: 1, offsets: {orders-0: 40, orders-1: 40, orders-2: 40}}
- {at: 33935, until: 33935, consumer: b, count: 1, offsets: {orders-3: 40, orders-4: 40, orders-5: 40, orders-6: 40}}
processed:
- {at: 669, until: 2284, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 735, until: 2389, consumer: a, partition: orders-1, first: 0, end: 4}
- {at: 789, until: 2494, consumer: a, partition: orders-2, first: 0, end: 4}
- {at: 849, until: 1890, consumer: a, partition: orders-3, first: 0, end: 3}
- {at: 918, until: 1980, consumer: a, partition: orders-4, first: 0, end: 3}
- {at: 1050, until: 2079, consumer: a, partition: orders-5, first: 0, end: 3}
- {at: 1109, until: 2184, consumer: a, partition: orders-6, first: 0, end: 3}
- {at: 2573, until: 20072, consumer: a, partition: orders-3, first: 3, end: 29}
- {at: 2979, until: 20472, consumer: a, partition: orders-0, first: 4, end: 30}
- {at: 3075, until: 20573, consumer: a, partition: orders-1, first: 4, end: 30}
- {at: 3176, until: 20677, consumer: a, partition: orders-2, first: 4, end: 30}
- {at: 4054, until: 11773, consumer: b, partition: orders-4, first: 3, end: 17}
- {at: 4176, until: 11178, consumer: b, partition: orders-5, first: 3, end: 16}
- {at: 4294, until: 11287, consumer: b, partition: orders-6, first: 3, end: 16}
- {at: 20776, until: 25384, consumer: a, partition: orders-3, first: 29, end: 35}
- {at: 21172, until: 24543, consumer: a, partition: orders-0, first: 30, end: 35}
- {at: 21276, until: 24783, consumer: a, partition: orders-1, first: 30, end: 35}
- {at: 21356, until: 22376, consumer: a, partition: orders-4, first: 12, end: 30}
- {at: 22436, until: 23456, consumer: a, partition: orders-5, first: 12, end: 30}
- {at: 23516, until: 24296, consumer: a, partition: orders-6, first: 12, end: 26}
- {at: 24843, until: 25084, consumer: a, partition: orders-2, first: 30, end: 35}
- {at: 25444, until: 25444, consumer: a, partition: orders-0, first: 35, end: 36}
- {at: 25506, until: 27473, consumer: a, partition: orders-0, first: 36, end: 40}
- {at: 25566, until: 27571, consumer: a, partition: orders-1, first: 35, end: 40}
- {at: 25627, until: 26974, consumer: a, partition: orders-2, first: 35, end: 39}
- {at: 25685, until: 27071, consumer: a, partition: orders-3, first: 35, end: 39}
- {at: 27277, until: 28072, consumer: b, partition: orders-6, first: 26, end: 40}
- {at: 27668, until: 27668, consumer: a, partition: orders-2, first: 39, end: 40}
- {at: 30102, until: 30102, consumer: b, partition: orders-3, first: 39, end: 40}
- {at: 30163, until: 30703, consumer: b, partition: orders-4, first: 30, end: 40}
- {at: 30764, until: 31303, consumer: b, partition: orders-5, first: 30, end: 40}
log_start: {}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40, orders-6: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40, orders-6: 40}, records: {processed: 280, duplicates: 13, duplicate_effects: 13, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          4          40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          5          40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          6          40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          0          40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  - 'billing         orders          1          40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  - 'billing         orders          2          40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          4          0               40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          5          0               40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          6          0               40              40              0               K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b'
  - 'billing         orders          0          0               40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  - 'billing         orders          1          0               40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  - 'billing         orders          2          0               40              40              0               42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b               4               '
  - 'billing         42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         K14xWdQiTCCixhBRUjJG7w /127.0.0.1      b               4               7               orders:3,4,5,6       7               orders:3,4,5,6      '
  - 'billing         42CT5PIJQRy4XXqPLVRBiw /127.0.0.1      a               3               7               orders:0,1,2         7               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26232  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26232  (1)      uniform              Stable               7               7                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 65353
