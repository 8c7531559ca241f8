# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 79199e9c37295f88665e396c9ed527c402cc623e645c7b1258ea5a05413c9faf
topic_ids: {orders: TxnMrjR6R0OfclyApccfTA}
events:
- {at: 0, consumer: a, event: started}
- {at: 71, consumer: a, event: join}
- {at: 76, consumer: a, event: member-id-required, member: a-d4bcaa73-4919-45f7-b979-c39586e322f6}
- {at: 77, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 77, consumer: a, event: join}
- {at: 1101, consumer: b, event: started}
- {at: 1317, consumer: b, event: join}
- {at: 1323, consumer: b, event: member-id-required, member: b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130}
- {at: 1323, consumer: b, event: join}
- {at: 5083, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5085, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130}
- {at: 5087, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-d4bcaa73-4919-45f7-b979-c39586e322f6}
- {at: 5124, group: billing, event: state, state: Stable, generation: 1}
- {at: 5156, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 5166, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 5191, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5208, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5227, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5258, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5285, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5362, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 12408, consumer: c, event: started}
- {at: 12798, consumer: c, event: join}
- {at: 12817, consumer: c, event: member-id-required, member: c-41e84707-e453-410c-97e6-0ac22d8c0ecf}
- {at: 12817, consumer: c, event: join}
- {at: 12829, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13202, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13294, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13295, consumer: b, event: join}
- {at: 13312, consumer: a, event: join}
- {at: 13325, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-d4bcaa73-4919-45f7-b979-c39586e322f6}
- {at: 13329, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13333, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130}
- {at: 13337, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-41e84707-e453-410c-97e6-0ac22d8c0ecf}
- {at: 13346, group: billing, event: state, state: Stable, generation: 2}
- {at: 13421, consumer: c, event: assigned, partitions: []}
- {at: 13425, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 13426, consumer: b, event: assigned, partitions: []}
- {at: 13426, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 13426, consumer: a, event: assigned, partitions: []}
- {at: 13531, consumer: a, event: join}
- {at: 13537, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13548, consumer: b, event: join}
- {at: 14404, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14416, consumer: c, event: join}
- {at: 14424, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14432, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-41e84707-e453-410c-97e6-0ac22d8c0ecf}
- {at: 14440, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130}
- {at: 14444, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-d4bcaa73-4919-45f7-b979-c39586e322f6}
- {at: 14451, group: billing, event: state, state: Stable, generation: 3}
- {at: 14497, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 14499, consumer: b, event: assigned, partitions: []}
- {at: 14505, consumer: a, event: assigned, partitions: []}
- {at: 20632, group: billing, event: loaded, members: 3, broker: 3}
commits:
- {at: 6958, until: 6958, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 0, orders-4: 20}}
- {at: 7037, until: 7037, consumer: b, count: 1, offsets: {orders-1: 20, orders-3: 60, orders-5: 0}}
- {at: 8794, until: 8794, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 50, orders-4: 60}}
- {at: 8870, until: 8870, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 50}}
- {at: 10487, until: 10487, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 10513, until: 10513, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 12208, until: 12208, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 12222, until: 12222, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 13295, until: 13295, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 13306, until: 13306, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 13531, until: 13531, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60}}
- {at: 13547, until: 13547, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60}}
- {at: 16228, until: 16228, consumer: c, count: 1, offsets: {orders-4: 60, orders-5: 60}}
- {at: 16234, until: 16234, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60}}
- {at: 16234, until: 16234, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60}}
- {at: 21574, until: 22367, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 60}}
- {at: 21582, until: 21582, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60}}
- {at: 21619, until: 22567, consumer: c, count: 2, offsets: {orders-4: 60, orders-5: 60}}
- {at: 22739, until: 22739, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60}}
processed:
- {at: 5280, until: 6480, consumer: a, partition: orders-0, first: 0, end: 60}
- {at: 5313, until: 5353, consumer: b, partition: orders-3, first: 0, end: 3}
- {at: 5373, until: 6520, consumer: b, partition: orders-3, first: 3, end: 60}
- {at: 6512, until: 7726, consumer: a, partition: orders-4, first: 0, end: 60}
- {at: 6542, until: 7746, consumer: b, partition: orders-1, first: 0, end: 60}
- {at: 7751, until: 8953, consumer: a, partition: orders-2, first: 0, end: 60}
- {at: 7774, until: 8973, consumer: b, partition: orders-5, first: 0, end: 60}
log_start: {}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 360, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 96}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          60              60              0               c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c'
  - 'billing         orders          5          60              60              0               c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c'
  - 'billing         orders          0          60              60              0               a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a'
  - 'billing         orders          2          60              60              0               a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a'
  - 'billing         orders          1          60              60              0               b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b'
  - 'billing         orders          3          60              60              0               b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               60              60              0               c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c'
  - 'billing         orders          5          0               60              60              0               c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c'
  - 'billing         orders          0          0               60              60              0               a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a'
  - 'billing         orders          2          0               60              60              0               a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a'
  - 'billing         orders          1          0               60              60              0               b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b'
  - 'billing         orders          3          0               60              60              0               b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c               2               '
  - 'billing         a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a               2               '
  - 'billing         b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-41e84707-e453-410c-97e6-0ac22d8c0ecf /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-d4bcaa73-4919-45f7-b979-c39586e322f6 /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  - 'billing         b-1bfd36af-fb9d-44b5-ba39-aa9dcc0d5130 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21163  (3)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21163  (3)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37714
