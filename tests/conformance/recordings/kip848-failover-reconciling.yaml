# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c7bf6e9d3a9cce2bbf49de75df4729a00a2274b6d127dd408c2b91c18e75ca28
topic_ids: {orders: 1TPdiWnZQ3WF3RgFGgI7Uw}
events:
- {at: 0, consumer: a, event: started}
- {at: 49, consumer: a, event: join, member: 1d310kUaSei7dv9goTlEMA}
- {at: 105, group: billing, event: group-epoch, epoch: 2}
- {at: 114, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {1d310kUaSei7dv9goTlEMA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 123, group: billing, event: reconciled, member: 1d310kUaSei7dv9goTlEMA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 180, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 314, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 316, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 316, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 323, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 326, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 327, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3028, consumer: b, event: join, member: zaEyFc37Rf2Ib6F8ylEhpA}
- {at: 3055, group: billing, event: group-epoch, epoch: 3}
- {at: 3055, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {1d310kUaSei7dv9goTlEMA: [orders-0, orders-1, orders-2], zaEyFc37Rf2Ib6F8ylEhpA: [orders-3, orders-4, orders-5]}}
- {at: 3061, group: billing, event: reconciled, member: zaEyFc37Rf2Ib6F8ylEhpA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3231, consumer: b, event: assigned, partitions: []}
- {at: 4184, group: billing, event: reconciled, member: 1d310kUaSei7dv9goTlEMA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 8340, group: billing, event: loaded, members: 2, broker: 3}
- {at: 12132, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 12133, consumer: a, event: assigned, partitions: []}
- {at: 12153, group: billing, event: reconciled, member: 1d310kUaSei7dv9goTlEMA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 13797, group: billing, event: reconciled, member: zaEyFc37Rf2Ib6F8ylEhpA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 13939, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 12051, until: 12051, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 12156, until: 12156, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 17155, until: 17155, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 18986, until: 18986, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 371, until: 412, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 422, until: 462, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 480, until: 519, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 530, until: 570, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 580, until: 620, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 630, until: 670, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               1d310kUaSei7dv9goTlEMA /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         1d310kUaSei7dv9goTlEMA /127.0.0.1      a               3               '
  - 'billing         zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         1d310kUaSei7dv9goTlEMA /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  - 'billing         zaEyFc37Rf2Ib6F8ylEhpA /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21068  (3)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21068  (3)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30497
