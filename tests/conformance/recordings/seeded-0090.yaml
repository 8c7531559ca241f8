# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: be53b04bf77b621b2399ebe2f8a8b988ff4f56643ee498bb169dbb90458366be
topic_ids: {orders: ea3kXJ2nQhSj2d6JViE9fg}
events:
- {at: 0, consumer: a, event: started}
- {at: 53, consumer: a, event: join}
- {at: 58, consumer: a, event: member-id-required, member: a-d9698ae3-f9c6-4885-a75e-5a687db29513}
- {at: 58, consumer: a, event: join}
- {at: 60, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 800, consumer: b, event: started}
- {at: 851, consumer: b, event: join}
- {at: 857, consumer: b, event: member-id-required, member: b-2e746831-bd9a-43f0-adfb-6790e5269216}
- {at: 859, consumer: b, event: join}
- {at: 1701, consumer: c, event: started}
- {at: 1760, consumer: c, event: join}
- {at: 1766, consumer: c, event: member-id-required, member: c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e}
- {at: 1768, consumer: c, event: join}
- {at: 6061, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6063, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-2e746831-bd9a-43f0-adfb-6790e5269216}
- {at: 6064, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e}
- {at: 6070, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d9698ae3-f9c6-4885-a75e-5a687db29513}
- {at: 6076, group: billing, event: state, state: Stable, generation: 1}
- {at: 6081, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6083, consumer: b, event: assigned, partitions: [orders-3, orders-4]}
- {at: 6083, consumer: c, event: assigned, partitions: [orders-5, orders-6]}
- {at: 6143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6144, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6144, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6147, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6147, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6153, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 6154, consumer: c, event: reset, partition: orders-6, offset: 0}
commits:
- {at: 11088, until: 11088, consumer: b, count: 1, offsets: {orders-3: 11, orders-4: 11}}
- {at: 11091, until: 11091, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 13, orders-2: 13}}
- {at: 15817, until: 15817, consumer: c, count: 1, offsets: {orders-5: 11, orders-6: 11}}
- {at: 16084, until: 16084, consumer: a, count: 1, offsets: {orders-0: 17, orders-1: 17, orders-2: 17}}
- {at: 16087, until: 16087, consumer: b, count: 1, offsets: {orders-3: 16, orders-4: 16}}
- {at: 20755, until: 20755, consumer: c, count: 1, offsets: {orders-5: 17, orders-6: 16}}
- {at: 21089, until: 21089, consumer: a, count: 1, offsets: {orders-0: 17, orders-1: 17, orders-2: 17}}
- {at: 21092, until: 21092, consumer: b, count: 1, offsets: {orders-3: 17, orders-4: 17}}
processed:
- {at: 6237, until: 16676, consumer: c, partition: orders-5, first: 0, end: 17}
- {at: 6238, until: 15675, consumer: a, partition: orders-0, first: 0, end: 17}
- {at: 6249, until: 16276, consumer: b, partition: orders-3, first: 0, end: 17}
- {at: 6777, until: 16359, consumer: c, partition: orders-6, first: 0, end: 16}
- {at: 6789, until: 16478, consumer: b, partition: orders-4, first: 0, end: 17}
- {at: 6838, until: 15877, consumer: a, partition: orders-1, first: 0, end: 17}
- {at: 7438, until: 16079, consumer: a, partition: orders-2, first: 0, end: 17}
log_start: {}
log_end: {orders-0: 17, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17, orders-6: 16}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 17, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17, orders-6: 16}, records: {processed: 118, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          1          17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          2          17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          3          17              17              0               b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b'
  - 'billing         orders          4          17              17              0               b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b'
  - 'billing         orders          5          17              17              0               c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c'
  - 'billing         orders          6          16              16              0               c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          1          0               17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          2          0               17              17              0               a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a'
  - 'billing         orders          3          0               17              17              0               b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b'
  - 'billing         orders          4          0               17              17              0               b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b'
  - 'billing         orders          5          0               17              17              0               c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c'
  - 'billing         orders          6          0               16              16              0               c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a               3               '
  - 'billing         b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b               2               '
  - 'billing         c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d9698ae3-f9c6-4885-a75e-5a687db29513 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-2e746831-bd9a-43f0-adfb-6790e5269216 /127.0.0.1      b               2               -               orders:3,4           -               -                   '
  - 'billing         c-943be5e2-95c6-4d88-b9bb-f5a1cf5fb48e /127.0.0.1      c               2               -               orders:5,6           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20060  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20060  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 52018
