# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c0f909cddec6fcc8de801c5b25d1a531c3afc8c4146522f3662fd21c256a8e4a
topic_ids: {orders: fE9KydgESHS9828nQBRKbg}
events:
- {at: 0, consumer: a, event: started}
- {at: 199, consumer: a, event: join, member: yCxZB86ZTgi5CVn3SJLBFA}
- {at: 387, group: billing, event: group-epoch, epoch: 2}
- {at: 387, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {yCxZB86ZTgi5CVn3SJLBFA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 435, group: billing, event: reconciled, member: yCxZB86ZTgi5CVn3SJLBFA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 531, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 672, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 674, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 674, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 674, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 686, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 686, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3008, consumer: b, event: started}
- {at: 3169, consumer: b, event: join, member: a5jTvAKdRt2HAORjXud1Zw}
- {at: 3236, group: billing, event: group-epoch, epoch: 3}
- {at: 3236, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {a5jTvAKdRt2HAORjXud1Zw: [orders-3, orders-4, orders-5], yCxZB86ZTgi5CVn3SJLBFA: [orders-0, orders-1, orders-2]}}
- {at: 3237, group: billing, event: reconciled, member: a5jTvAKdRt2HAORjXud1Zw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3392, consumer: b, event: assigned, partitions: []}
- {at: 4552, group: billing, event: reconciled, member: yCxZB86ZTgi5CVn3SJLBFA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4715, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4818, consumer: a, event: assigned, partitions: []}
- {at: 4840, group: billing, event: reconciled, member: yCxZB86ZTgi5CVn3SJLBFA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5397, group: billing, event: reconciled, member: a5jTvAKdRt2HAORjXud1Zw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5572, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 8779, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8783, consumer: b, event: leave, epoch: -2}
- {at: 9058, consumer: b, event: stopped}
- {at: 11060, consumer: b, event: started}
- {at: 11103, consumer: b, event: join, member: zkPBaQNaT4mTUYYSz1RN5w}
- {at: 11147, group: billing, event: reconciled, member: zkPBaQNaT4mTUYYSz1RN5w, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 11307, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4625, until: 4625, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 8779, until: 8779, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9909, until: 9909, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14952, until: 14952, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 16335, until: 16335, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 769, until: 813, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 819, until: 857, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 870, until: 907, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 918, until: 960, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 976, until: 1007, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1018, until: 1058, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               yCxZB86ZTgi5CVn3SJLBFA /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               zkPBaQNaT4mTUYYSz1RN5w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         yCxZB86ZTgi5CVn3SJLBFA a                 /127.0.0.1      a               3               '
  - 'billing         zkPBaQNaT4mTUYYSz1RN5w b                 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         yCxZB86ZTgi5CVn3SJLBFA a                 /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  - 'billing         zkPBaQNaT4mTUYYSz1RN5w b                 /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22026  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22026  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 45400
