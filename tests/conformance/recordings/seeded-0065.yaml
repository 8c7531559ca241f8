# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 89c81cbfcec019afcedcabbd92d1221e9d6e89badb655b3e1b07f5886421e27c
topic_ids: {orders: _9ndvw7MRkWfa9RbQm9P_Q}
events:
- {at: 0, consumer: a, event: started}
- {at: 32, consumer: a, event: join, member: u7oHUyFYQ46JP8WqNmNrzg}
- {at: 55, group: billing, event: group-epoch, epoch: 2}
- {at: 55, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {u7oHUyFYQ46JP8WqNmNrzg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 62, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 234, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 357, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 363, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 363, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 363, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 364, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 364, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1301, consumer: b, event: started}
- {at: 1334, consumer: b, event: join, member: JdGNJ02ORsC7JD_cjUdzYg}
- {at: 1348, group: billing, event: group-epoch, epoch: 3}
- {at: 1352, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {JdGNJ02ORsC7JD_cjUdzYg: [orders-3, orders-4, orders-5], u7oHUyFYQ46JP8WqNmNrzg: [orders-0, orders-1, orders-2]}}
- {at: 1353, group: billing, event: reconciled, member: JdGNJ02ORsC7JD_cjUdzYg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1538, consumer: b, event: assigned, partitions: []}
- {at: 3238, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 3358, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 3435, consumer: a, event: assigned, partitions: []}
- {at: 3443, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4542, group: billing, event: reconciled, member: JdGNJ02ORsC7JD_cjUdzYg, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 4741, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10850, consumer: c, event: started}
- {at: 10900, consumer: c, event: join, member: 6wBeygKOTPuBPZ8y0filbA}
- {at: 10939, group: billing, event: group-epoch, epoch: 4}
- {at: 10939, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {6wBeygKOTPuBPZ8y0filbA: [orders-2, orders-5], JdGNJ02ORsC7JD_cjUdzYg: [orders-3, orders-4], u7oHUyFYQ46JP8WqNmNrzg: [orders-0, orders-1]}}
- {at: 10939, group: billing, event: reconciled, member: 6wBeygKOTPuBPZ8y0filbA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 11107, consumer: c, event: assigned, partitions: []}
- {at: 12446, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 12572, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 12636, consumer: a, event: assigned, partitions: []}
- {at: 12666, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 13750, group: billing, event: reconciled, member: JdGNJ02ORsC7JD_cjUdzYg, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-3, orders-4], revoking: [orders-5]}
- {at: 13789, consumer: c, event: killed}
- {at: 13926, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 14033, consumer: b, event: assigned, partitions: []}
- {at: 14037, group: billing, event: reconciled, member: JdGNJ02ORsC7JD_cjUdzYg, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 18414, group: billing, event: expired, member: 6wBeygKOTPuBPZ8y0filbA}
- {at: 18414, group: billing, event: group-epoch, epoch: 5}
- {at: 18653, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {JdGNJ02ORsC7JD_cjUdzYg: [orders-2, orders-3, orders-4], u7oHUyFYQ46JP8WqNmNrzg: [orders-0, orders-1, orders-5]}}
- {at: 18656, group: billing, event: reconciled, member: u7oHUyFYQ46JP8WqNmNrzg, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-5], revoking: []}
- {at: 18839, consumer: a, event: assigned, partitions: [orders-5]}
- {at: 20042, group: billing, event: reconciled, member: JdGNJ02ORsC7JD_cjUdzYg, epoch: 5, state: STABLE, assigned: [orders-2, orders-3, orders-4], revoking: []}
- {at: 20176, consumer: b, event: assigned, partitions: [orders-2]}
commits:
- {at: 3263, until: 3263, consumer: a, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, orders-4: 2, orders-5: 2}}
- {at: 8424, until: 8424, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 9850, until: 9850, consumer: b, count: 1, offsets: {orders-3: 8, orders-4: 8, orders-5: 8}}
- {at: 12501, until: 12501, consumer: a, count: 1, offsets: {orders-0: 11, orders-1: 11, orders-2: 10}}
- {at: 13829, until: 13829, consumer: b, count: 1, offsets: {orders-3: 11, orders-4: 11, orders-5: 11}}
- {at: 17652, until: 17652, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 13}}
- {at: 18767, until: 18767, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 13}}
- {at: 19066, until: 19066, consumer: b, count: 1, offsets: {orders-3: 13, orders-4: 13}}
- {at: 20071, until: 20071, consumer: b, count: 1, offsets: {orders-3: 13, orders-4: 13}}
- {at: 23912, until: 23912, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 13, orders-5: 12}}
- {at: 25248, until: 25248, consumer: b, count: 1, offsets: {orders-2: 13, orders-3: 13, orders-4: 13}}
- {at: 28924, until: 28924, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 13, orders-5: 12}}
processed:
- {at: 396, until: 2635, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 439, until: 2836, consumer: a, partition: orders-1, first: 0, end: 3}
- {at: 635, until: 3033, consumer: a, partition: orders-2, first: 0, end: 3}
- {at: 836, until: 3234, consumer: a, partition: orders-3, first: 0, end: 3}
- {at: 1035, until: 2239, consumer: a, partition: orders-4, first: 0, end: 2}
- {at: 1235, until: 2434, consumer: a, partition: orders-5, first: 0, end: 2}
- {at: 3835, until: 12244, consumer: a, partition: orders-0, first: 3, end: 11}
- {at: 4042, until: 12451, consumer: a, partition: orders-1, first: 3, end: 11}
- {at: 4234, until: 11435, consumer: a, partition: orders-2, first: 3, end: 10}
- {at: 5184, until: 12851, consumer: b, partition: orders-3, first: 3, end: 11}
- {at: 5204, until: 13045, consumer: b, partition: orders-4, first: 2, end: 11}
- {at: 5244, until: 13241, consumer: b, partition: orders-5, first: 2, end: 11}
- {at: 13435, until: 14631, consumer: a, partition: orders-0, first: 11, end: 13}
- {at: 13639, until: 14833, consumer: a, partition: orders-1, first: 11, end: 13}
- {at: 14032, until: 14032, consumer: b, partition: orders-3, first: 11, end: 12}
- {at: 14234, until: 15432, consumer: b, partition: orders-4, first: 11, end: 13}
- {at: 15231, until: 15231, consumer: b, partition: orders-3, first: 12, end: 13}
- {at: 19907, until: 19907, consumer: a, partition: orders-5, first: 11, end: 12}
- {at: 21002, until: 21042, consumer: b, partition: orders-2, first: 10, end: 13}
log_start: {}
log_end: {orders-0: 13, orders-1: 13, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 12}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 13, orders-1: 13, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 12}, records: {processed: 77, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          13              13              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          1          13              13              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          5          12              12              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          2          13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  - 'billing         orders          3          13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  - 'billing         orders          4          13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               13              13              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          1          0               13              13              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          5          0               12              12              0               u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a'
  - 'billing         orders          2          0               13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  - 'billing         orders          3          0               13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  - 'billing         orders          4          0               13              13              0               JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a               3               '
  - 'billing         JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         u7oHUyFYQ46JP8WqNmNrzg /127.0.0.1      a               3               5               orders:0,1,5         5               orders:0,1,5        '
  - 'billing         JdGNJ02ORsC7JD_cjUdzYg /127.0.0.1      b               3               5               orders:2,3,4         5               orders:2,3,4        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20214  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20214  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35728
