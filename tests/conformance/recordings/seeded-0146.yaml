# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0549ebfea0599b1878c32fb01a68f1065e6674bb8e95ad2352f7d6e431d86936
topic_ids: {orders: jGW0k41SS_O8JbY2bd3mNA}
events:
- {at: 1, consumer: a, event: started}
- {at: 134, consumer: a, event: join, member: bYnxGV5kRiehAjaLJONaCQ}
- {at: 211, group: billing, event: group-epoch, epoch: 2}
- {at: 213, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {bYnxGV5kRiehAjaLJONaCQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 241, group: billing, event: reconciled, member: bYnxGV5kRiehAjaLJONaCQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 334, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 488, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 490, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 490, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 490, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 491, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 491, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 701, consumer: b, event: started}
- {at: 781, consumer: b, event: join, member: UWi7mCxXTJmJRl3tlf9QZw}
- {at: 825, group: billing, event: group-epoch, epoch: 3}
- {at: 825, group: billing, event: reconciled, member: UWi7mCxXTJmJRl3tlf9QZw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 981, consumer: b, event: assigned, partitions: []}
- {at: 3347, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {UWi7mCxXTJmJRl3tlf9QZw: [orders-3, orders-4, orders-5], bYnxGV5kRiehAjaLJONaCQ: [orders-0, orders-1, orders-2]}}
- {at: 3347, group: billing, event: reconciled, member: bYnxGV5kRiehAjaLJONaCQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 3436, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 3546, consumer: a, event: assigned, partitions: []}
- {at: 3559, group: billing, event: reconciled, member: bYnxGV5kRiehAjaLJONaCQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3991, group: billing, event: reconciled, member: UWi7mCxXTJmJRl3tlf9QZw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 4211, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11017, consumer: a, event: killed}
- {at: 12554, consumer: a, event: started}
- {at: 12648, consumer: a, event: join, member: i8IZi0JvRPazlgn6BLsewQ}
- {at: 12712, group: billing, event: group-epoch, epoch: 4}
- {at: 12712, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {UWi7mCxXTJmJRl3tlf9QZw: [orders-3, orders-4], bYnxGV5kRiehAjaLJONaCQ: [orders-0, orders-1], i8IZi0JvRPazlgn6BLsewQ: [orders-2, orders-5]}}
- {at: 12713, group: billing, event: reconciled, member: i8IZi0JvRPazlgn6BLsewQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 12853, consumer: a, event: assigned, partitions: []}
- {at: 13230, group: billing, event: reconciled, member: UWi7mCxXTJmJRl3tlf9QZw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-3, orders-4], revoking: [orders-5]}
- {at: 13353, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 13420, consumer: b, event: assigned, partitions: []}
- {at: 13428, group: billing, event: reconciled, member: UWi7mCxXTJmJRl3tlf9QZw, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 15859, group: billing, event: reconciled, member: i8IZi0JvRPazlgn6BLsewQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-5], revoking: []}
- {at: 16052, consumer: a, event: assigned, partitions: [orders-5]}
- {at: 16867, group: billing, event: expired, member: bYnxGV5kRiehAjaLJONaCQ}
- {at: 16867, group: billing, event: group-epoch, epoch: 5}
- {at: 19060, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {UWi7mCxXTJmJRl3tlf9QZw: [orders-0, orders-3, orders-4], i8IZi0JvRPazlgn6BLsewQ: [orders-1, orders-2, orders-5]}}
- {at: 19060, group: billing, event: reconciled, member: i8IZi0JvRPazlgn6BLsewQ, epoch: 5, state: STABLE, assigned: [orders-1, orders-2, orders-5], revoking: []}
- {at: 19210, consumer: a, event: assigned, partitions: [orders-1, orders-2]}
- {at: 19431, group: billing, event: reconciled, member: UWi7mCxXTJmJRl3tlf9QZw, epoch: 5, state: STABLE, assigned: [orders-0, orders-3, orders-4], revoking: []}
- {at: 19564, consumer: b, event: assigned, partitions: [orders-0]}
commits:
- {at: 2067, until: 2067, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 6, orders-5: 6}}
- {at: 3365, until: 3365, consumer: a, count: 1, offsets: {orders-0: 11, orders-1: 11, orders-2: 11, orders-3: 11, orders-4: 11, orders-5: 11}}
- {at: 5268, until: 5268, consumer: a, count: 1, offsets: {orders-0: 18, orders-1: 18, orders-2: 17}}
- {at: 5962, until: 5962, consumer: b, count: 1, offsets: {orders-3: 20, orders-4: 19, orders-5: 19}}
- {at: 7013, until: 7013, consumer: a, count: 1, offsets: {orders-0: 23, orders-1: 23, orders-2: 23}}
- {at: 7672, until: 7672, consumer: b, count: 1, offsets: {orders-3: 25, orders-4: 25, orders-5: 25}}
- {at: 8680, until: 8680, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29, orders-2: 29}}
- {at: 9365, until: 9365, consumer: b, count: 1, offsets: {orders-3: 31, orders-4: 31, orders-5: 31}}
- {at: 11069, until: 11069, consumer: b, count: 1, offsets: {orders-3: 37, orders-4: 36, orders-5: 36}}
- {at: 12846, until: 13254, consumer: b, count: 2, offsets: {orders-3: 44, orders-4: 44, orders-5: 44}}
- {at: 15132, until: 15132, consumer: b, count: 1, offsets: {orders-3: 48, orders-4: 48}}
- {at: 16842, until: 16842, consumer: b, count: 1, offsets: {orders-3: 48, orders-4: 48}}
- {at: 17813, until: 17813, consumer: a, count: 1, offsets: {orders-5: 48}}
- {at: 18564, until: 19470, consumer: b, count: 2, offsets: {orders-3: 48, orders-4: 48}}
- {at: 19114, until: 19114, consumer: a, count: 1, offsets: {orders-5: 48}}
- {at: 20931, until: 20931, consumer: a, count: 1, offsets: {orders-1: 48, orders-2: 48, orders-5: 48}}
- {at: 21295, until: 21295, consumer: b, count: 1, offsets: {orders-0: 48, orders-3: 48, orders-4: 48}}
- {at: 22710, until: 22710, consumer: a, count: 1, offsets: {orders-1: 48, orders-2: 48, orders-5: 48}}
- {at: 23031, until: 23031, consumer: b, count: 1, offsets: {orders-0: 48, orders-3: 48, orders-4: 48}}
- {at: 24426, until: 24426, consumer: a, count: 1, offsets: {orders-1: 48, orders-2: 48, orders-5: 48}}
- {at: 24791, until: 24791, consumer: b, count: 1, offsets: {orders-0: 48, orders-3: 48, orders-4: 48}}
processed:
- {at: 533, until: 3430, consumer: a, partition: orders-0, first: 0, end: 12}
- {at: 560, until: 3436, consumer: a, partition: orders-1, first: 0, end: 12}
- {at: 572, until: 3222, consumer: a, partition: orders-2, first: 0, end: 11}
- {at: 579, until: 3227, consumer: a, partition: orders-3, first: 0, end: 11}
- {at: 582, until: 3326, consumer: a, partition: orders-4, first: 0, end: 11}
- {at: 586, until: 3331, consumer: a, partition: orders-5, first: 0, end: 11}
- {at: 3544, until: 3544, consumer: a, partition: orders-2, first: 11, end: 12}
- {at: 3754, until: 10930, consumer: a, partition: orders-0, first: 12, end: 37}
- {at: 3758, until: 10935, consumer: a, partition: orders-1, first: 12, end: 37}
- {at: 3841, until: 10733, consumer: a, partition: orders-2, first: 12, end: 36}
- {at: 4691, until: 13130, consumer: b, partition: orders-3, first: 11, end: 44}
- {at: 4713, until: 13229, consumer: b, partition: orders-4, first: 11, end: 44}
- {at: 4735, until: 13245, consumer: b, partition: orders-5, first: 11, end: 44}
- {at: 13420, until: 13420, consumer: b, partition: orders-3, first: 44, end: 45}
- {at: 13531, until: 14421, consumer: b, partition: orders-4, first: 44, end: 48}
- {at: 13715, until: 14328, consumer: b, partition: orders-3, first: 45, end: 48}
- {at: 16489, until: 16504, consumer: a, partition: orders-5, first: 44, end: 48}
- {at: 19532, until: 19622, consumer: a, partition: orders-1, first: 29, end: 48}
- {at: 19628, until: 19721, consumer: a, partition: orders-2, first: 29, end: 48}
- {at: 20492, until: 20581, consumer: b, partition: orders-0, first: 29, end: 48}
log_start: {}
log_end: {orders-0: 48, orders-1: 48, orders-2: 48, orders-3: 48, orders-4: 48, orders-5: 48}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 48, orders-1: 48, orders-2: 48, orders-3: 48, orders-4: 48, orders-5: 48}, records: {processed: 288, duplicates: 23, duplicate_effects: 23, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          2          48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          5          48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          0          48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  - 'billing         orders          3          48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  - 'billing         orders          4          48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          2          0               48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          5          0               48              48              0               i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a'
  - 'billing         orders          0          0               48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  - 'billing         orders          3          0               48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  - 'billing         orders          4          0               48              48              0               UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a               3               '
  - 'billing         UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         i8IZi0JvRPazlgn6BLsewQ /127.0.0.1      a               3               5               orders:1,2,5         5               orders:1,2,5        '
  - 'billing         UWi7mCxXTJmJRl3tlf9QZw /127.0.0.1      b               3               5               orders:0,3,4         5               orders:0,3,4        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24327  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24327  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35006
