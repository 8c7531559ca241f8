# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 24bfdab94e2bb19fa395ad226c60f4ca700bf672dee29248289ea002d5ab379e
topic_ids: {orders: l95lqbIISDacNWugJ4vfPQ}
events:
- {at: 3, consumer: a, event: started}
- {at: 403, consumer: a, event: join}
- {at: 505, consumer: a, event: member-id-required, member: a-74c6a3ad-d198-40f9-9a45-3b1d9936d45d}
- {at: 525, consumer: a, event: join}
- {at: 554, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 801, consumer: b, event: started}
- {at: 913, consumer: b, event: join}
- {at: 925, consumer: b, event: member-id-required, member: b-0cd79e37-177d-441b-b9df-ab79b24dcaca}
- {at: 929, consumer: b, event: join}
- {at: 6566, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6570, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-0cd79e37-177d-441b-b9df-ab79b24dcaca}
- {at: 6576, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-74c6a3ad-d198-40f9-9a45-3b1d9936d45d}
- {at: 6642, group: billing, event: state, state: Stable, generation: 1}
- {at: 6745, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 6765, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6890, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6929, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6941, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6951, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6956, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 14082, consumer: a, event: killed}
- {at: 20814, group: billing, event: loaded, members: 2, broker: 3}
- {at: 27313, group: billing, event: expired, member: a-74c6a3ad-d198-40f9-9a45-3b1d9936d45d}
- {at: 27314, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 27495, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 27513, consumer: b, event: join}
- {at: 27518, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 27519, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: b-0cd79e37-177d-441b-b9df-ab79b24dcaca}
- {at: 27537, group: billing, event: state, state: Stable, generation: 2}
- {at: 27542, consumer: b, event: assigned, partitions: [orders-0, orders-2, orders-4]}
commits:
- {at: 8564, until: 8564, consumer: a, count: 1, offsets: {orders-0: 17, orders-2: 17, orders-4: 16}}
- {at: 8575, until: 8575, consumer: b, count: 1, offsets: {orders-1: 17, orders-3: 16}}
- {at: 10194, until: 10194, consumer: b, count: 1, offsets: {orders-1: 20, orders-3: 20}}
- {at: 10200, until: 10200, consumer: a, count: 1, offsets: {orders-0: 21, orders-2: 20, orders-4: 20}}
- {at: 11863, until: 11863, consumer: b, count: 1, offsets: {orders-1: 24, orders-3: 23}}
- {at: 12173, until: 12173, consumer: a, count: 1, offsets: {orders-0: 24, orders-2: 24, orders-4: 23}}
- {at: 13580, until: 13580, consumer: b, count: 1, offsets: {orders-1: 27, orders-3: 27}}
- {at: 13620, until: 13620, consumer: a, count: 1, offsets: {orders-0: 27, orders-2: 27, orders-4: 27}}
- {at: 15306, until: 15306, consumer: b, count: 1, offsets: {orders-1: 31, orders-3: 30}}
- {at: 17004, until: 17004, consumer: b, count: 1, offsets: {orders-1: 34, orders-3: 34}}
- {at: 21850, until: 21850, consumer: b, count: 1, offsets: {orders-1: 35, orders-3: 38}}
- {at: 22945, until: 22945, consumer: b, count: 1, offsets: {orders-1: 39, orders-3: 38}}
- {at: 24646, until: 24646, consumer: b, count: 1, offsets: {orders-1: 39, orders-3: 38}}
- {at: 26345, until: 26345, consumer: b, count: 1, offsets: {orders-1: 39, orders-3: 38}}
- {at: 27508, until: 27508, consumer: b, count: 1, offsets: {orders-1: 39, orders-3: 38}}
- {at: 29256, until: 29256, consumer: b, count: 1, offsets: {orders-0: 39, orders-1: 39, orders-2: 38, orders-3: 38, orders-4: 38}}
- {at: 30960, until: 30960, consumer: b, count: 1, offsets: {orders-0: 39, orders-1: 39, orders-2: 38, orders-3: 38, orders-4: 38}}
processed:
- {at: 6998, until: 20756, consumer: b, partition: orders-3, first: 0, end: 38}
- {at: 7067, until: 13678, consumer: a, partition: orders-0, first: 0, end: 28}
- {at: 7363, until: 21378, consumer: b, partition: orders-1, first: 0, end: 39}
- {at: 7415, until: 13875, consumer: a, partition: orders-2, first: 0, end: 28}
- {at: 7702, until: 13577, consumer: a, partition: orders-4, first: 0, end: 27}
- {at: 27890, until: 28091, consumer: b, partition: orders-2, first: 27, end: 38}
- {at: 28111, until: 28311, consumer: b, partition: orders-4, first: 27, end: 38}
- {at: 28338, until: 28562, consumer: b, partition: orders-0, first: 27, end: 39}
log_start: {}
log_end: {orders-0: 39, orders-1: 39, orders-2: 38, orders-3: 38, orders-4: 38}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 39, orders-1: 39, orders-2: 38, orders-3: 38, orders-4: 38}, records: {processed: 192, duplicates: 2, duplicate_effects: 2, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          39              39              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          1          39              39              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          2          38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          3          38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          4          38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               39              39              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          1          1               39              39              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          2          0               38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          3          0               38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  - 'billing         orders          4          1               38              38              0               b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b               5               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0cd79e37-177d-441b-b9df-ab79b24dcaca /127.0.0.1      b               5               -               orders:0,1,2,3,4     -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27297  (3)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27297  (3)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 45963
