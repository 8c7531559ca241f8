# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 00683029114e0c88205da53cf06fe4551d1d139331665a8caa699b1287e569bc
topic_ids: {orders: amWL3yLvR7q0XtYs7Tj1LQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 85, consumer: a, event: join}
- {at: 100, consumer: a, event: member-id-required, member: a-5ea411a5-8216-4b4d-9c44-b1330134bc9e}
- {at: 102, consumer: a, event: join}
- {at: 103, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1052, consumer: b, event: join}
- {at: 1075, consumer: b, event: member-id-required, member: b-6ed05bcf-144e-40d3-b61f-227e7cf9100d}
- {at: 1106, consumer: b, event: join}
- {at: 6109, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6111, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-5ea411a5-8216-4b4d-9c44-b1330134bc9e}
- {at: 6116, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-6ed05bcf-144e-40d3-b61f-227e7cf9100d}
- {at: 6124, group: billing, event: state, state: Stable, generation: 1}
- {at: 6130, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6132, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6174, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6180, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6181, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6183, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6183, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6184, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 15613, consumer: b, event: exception, name: RuntimeException}
- {at: 15621, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 15621, consumer: b, event: leave}
- {at: 15622, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16027, consumer: b, event: failed}
- {at: 18123, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18128, consumer: a, event: join}
- {at: 18130, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 18132, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-5ea411a5-8216-4b4d-9c44-b1330134bc9e}
- {at: 18133, group: billing, event: state, state: Stable, generation: 2}
- {at: 18135, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
commits:
- {at: 11147, until: 11147, consumer: b, count: 1, offsets: {orders-1: 29, orders-3: 29, orders-5: 29}}
- {at: 11157, until: 11157, consumer: a, count: 1, offsets: {orders-0: 30, orders-2: 29, orders-4: 29}}
- {at: 15620, until: 15620, consumer: b, count: 1, offsets: {orders-1: 33, orders-3: 33, orders-5: 33}}
- {at: 17247, until: 17247, consumer: a, count: 1, offsets: {orders-0: 34, orders-2: 34, orders-4: 34}}
- {at: 18128, until: 18128, consumer: a, count: 1, offsets: {orders-0: 34, orders-2: 34, orders-4: 34}}
- {at: 23141, until: 23141, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34, orders-2: 34, orders-3: 34, orders-4: 34, orders-5: 33}}
processed:
- {at: 6262, until: 6447, consumer: b, partition: orders-1, first: 0, end: 8}
- {at: 6263, until: 6263, consumer: a, partition: orders-0, first: 1, end: 2}
- {at: 6263, until: 6263, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 6323, until: 6323, consumer: a, partition: orders-0, first: 2, end: 4}
- {at: 6384, until: 6384, consumer: a, partition: orders-0, first: 5, end: 6}
- {at: 6384, until: 6384, consumer: a, partition: orders-0, first: 4, end: 5}
- {at: 6447, until: 6447, consumer: a, partition: orders-0, first: 7, end: 8}
- {at: 6449, until: 6449, consumer: a, partition: orders-0, first: 6, end: 7}
- {at: 6506, until: 6506, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 6506, until: 6506, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 6506, until: 6506, consumer: b, partition: orders-1, first: 9, end: 10}
- {at: 6506, until: 6506, consumer: b, partition: orders-1, first: 8, end: 9}
- {at: 6565, until: 6565, consumer: b, partition: orders-1, first: 11, end: 12}
- {at: 6566, until: 6566, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 6568, until: 6568, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 6571, until: 6571, consumer: b, partition: orders-1, first: 10, end: 11}
- {at: 6626, until: 6684, consumer: b, partition: orders-1, first: 12, end: 16}
- {at: 6627, until: 6627, consumer: a, partition: orders-0, first: 13, end: 14}
- {at: 6627, until: 6627, consumer: a, partition: orders-0, first: 12, end: 13}
- {at: 6683, until: 6683, consumer: a, partition: orders-0, first: 15, end: 16}
- {at: 6684, until: 6684, consumer: a, partition: orders-0, first: 14, end: 15}
- {at: 6743, until: 6743, consumer: b, partition: orders-1, first: 17, end: 18}
- {at: 6743, until: 6743, consumer: b, partition: orders-1, first: 16, end: 17}
- {at: 6744, until: 6744, consumer: a, partition: orders-0, first: 16, end: 18}
- {at: 6802, until: 6802, consumer: b, partition: orders-1, first: 19, end: 20}
- {at: 6803, until: 6803, consumer: a, partition: orders-0, first: 19, end: 20}
- {at: 6803, until: 6803, consumer: a, partition: orders-0, first: 18, end: 19}
- {at: 6804, until: 6804, consumer: b, partition: orders-1, first: 18, end: 19}
- {at: 6864, until: 14874, consumer: b, partition: orders-1, first: 20, end: 33}
- {at: 6865, until: 6866, consumer: a, partition: orders-0, first: 20, end: 22}
- {at: 6923, until: 6923, consumer: a, partition: orders-0, first: 23, end: 24}
- {at: 6923, until: 6923, consumer: a, partition: orders-0, first: 22, end: 23}
- {at: 6983, until: 6983, consumer: b, partition: orders-3, first: 0, end: 1}
- {at: 6984, until: 7047, consumer: a, partition: orders-2, first: 0, end: 3}
- {at: 6984, until: 15882, consumer: a, partition: orders-0, first: 24, end: 34}
- {at: 7045, until: 7045, consumer: b, partition: orders-3, first: 2, end: 3}
- {at: 7046, until: 7046, consumer: b, partition: orders-3, first: 1, end: 2}
- {at: 7104, until: 7104, consumer: a, partition: orders-2, first: 4, end: 5}
- {at: 7104, until: 7104, consumer: a, partition: orders-2, first: 3, end: 4}
- {at: 7105, until: 7105, consumer: b, partition: orders-3, first: 4, end: 5}
- {at: 7105, until: 7105, consumer: b, partition: orders-3, first: 3, end: 4}
- {at: 7162, until: 7463, consumer: b, partition: orders-3, first: 5, end: 17}
- {at: 7166, until: 7167, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 7226, until: 7226, consumer: a, partition: orders-2, first: 8, end: 9}
- {at: 7226, until: 7226, consumer: a, partition: orders-2, first: 7, end: 8}
- {at: 7283, until: 7283, consumer: a, partition: orders-2, first: 9, end: 11}
- {at: 7344, until: 7344, consumer: a, partition: orders-2, first: 12, end: 13}
- {at: 7344, until: 7344, consumer: a, partition: orders-2, first: 11, end: 12}
- {at: 7404, until: 7404, consumer: a, partition: orders-2, first: 14, end: 15}
- {at: 7404, until: 7404, consumer: a, partition: orders-2, first: 13, end: 14}
- {at: 7464, until: 7464, consumer: a, partition: orders-2, first: 16, end: 17}
- {at: 7464, until: 7464, consumer: a, partition: orders-2, first: 15, end: 16}
- {at: 7522, until: 7522, consumer: b, partition: orders-3, first: 18, end: 19}
- {at: 7523, until: 7523, consumer: b, partition: orders-3, first: 17, end: 18}
- {at: 7523, until: 7523, consumer: a, partition: orders-2, first: 18, end: 19}
- {at: 7524, until: 7524, consumer: a, partition: orders-2, first: 17, end: 18}
- {at: 7583, until: 7645, consumer: b, partition: orders-3, first: 19, end: 23}
- {at: 7584, until: 7584, consumer: a, partition: orders-2, first: 20, end: 21}
- {at: 7584, until: 7584, consumer: a, partition: orders-2, first: 19, end: 20}
- {at: 7644, until: 7644, consumer: a, partition: orders-2, first: 22, end: 23}
- {at: 7645, until: 7645, consumer: a, partition: orders-2, first: 21, end: 22}
- {at: 7703, until: 7703, consumer: b, partition: orders-3, first: 24, end: 25}
- {at: 7703, until: 7703, consumer: b, partition: orders-3, first: 23, end: 24}
- {at: 7703, until: 7703, consumer: a, partition: orders-2, first: 24, end: 25}
- {at: 7705, until: 7705, consumer: a, partition: orders-2, first: 23, end: 24}
- {at: 7762, until: 7762, consumer: b, partition: orders-5, first: 1, end: 2}
- {at: 7763, until: 7763, consumer: a, partition: orders-4, first: 1, end: 2}
- {at: 7766, until: 7766, consumer: b, partition: orders-5, first: 0, end: 1}
- {at: 7767, until: 7767, consumer: a, partition: orders-4, first: 0, end: 1}
- {at: 7823, until: 7823, consumer: b, partition: orders-5, first: 3, end: 4}
- {at: 7823, until: 7827, consumer: a, partition: orders-4, first: 2, end: 4}
- {at: 7828, until: 7828, consumer: b, partition: orders-5, first: 2, end: 3}
- {at: 7882, until: 7882, consumer: b, partition: orders-5, first: 5, end: 6}
- {at: 7883, until: 7883, consumer: b, partition: orders-5, first: 4, end: 5}
- {at: 7883, until: 7883, consumer: a, partition: orders-4, first: 5, end: 6}
- {at: 7884, until: 7884, consumer: a, partition: orders-4, first: 4, end: 5}
- {at: 7942, until: 8007, consumer: b, partition: orders-5, first: 6, end: 10}
- {at: 7945, until: 8005, consumer: a, partition: orders-4, first: 6, end: 10}
- {at: 8063, until: 8063, consumer: b, partition: orders-5, first: 11, end: 12}
- {at: 8064, until: 8064, consumer: b, partition: orders-5, first: 10, end: 11}
- {at: 8068, until: 8068, consumer: a, partition: orders-4, first: 11, end: 12}
- {at: 8068, until: 8068, consumer: a, partition: orders-4, first: 10, end: 11}
- {at: 8123, until: 8123, consumer: b, partition: orders-5, first: 13, end: 14}
- {at: 8123, until: 8123, consumer: b, partition: orders-5, first: 12, end: 13}
- {at: 8124, until: 8124, consumer: a, partition: orders-4, first: 13, end: 14}
- {at: 8124, until: 8124, consumer: a, partition: orders-4, first: 12, end: 13}
- {at: 8182, until: 8183, consumer: b, partition: orders-5, first: 14, end: 16}
- {at: 8183, until: 8304, consumer: a, partition: orders-4, first: 14, end: 20}
- {at: 8243, until: 8243, consumer: b, partition: orders-5, first: 17, end: 18}
- {at: 8244, until: 8244, consumer: b, partition: orders-5, first: 16, end: 17}
- {at: 8302, until: 8302, consumer: b, partition: orders-5, first: 19, end: 20}
- {at: 8302, until: 8302, consumer: b, partition: orders-5, first: 18, end: 19}
- {at: 8367, until: 8368, consumer: b, partition: orders-5, first: 20, end: 22}
- {at: 8368, until: 8368, consumer: a, partition: orders-4, first: 21, end: 22}
- {at: 8368, until: 8368, consumer: a, partition: orders-4, first: 20, end: 21}
- {at: 8424, until: 8424, consumer: a, partition: orders-4, first: 23, end: 24}
- {at: 8426, until: 8426, consumer: a, partition: orders-4, first: 22, end: 23}
- {at: 8427, until: 8427, consumer: b, partition: orders-5, first: 23, end: 24}
- {at: 8427, until: 8427, consumer: b, partition: orders-5, first: 22, end: 23}
- {at: 8483, until: 14478, consumer: b, partition: orders-5, first: 24, end: 32}
- {at: 8484, until: 16673, consumer: a, partition: orders-4, first: 24, end: 34}
- {at: 8542, until: 15273, consumer: b, partition: orders-3, first: 25, end: 33}
- {at: 8549, until: 16274, consumer: a, partition: orders-2, first: 25, end: 34}
- {at: 18854, until: 18854, consumer: a, partition: orders-3, first: 33, end: 34}
- {at: 18854, until: 18854, consumer: a, partition: orders-1, first: 33, end: 34}
log_start: {}
log_end: {orders-0: 34, orders-1: 34, orders-2: 34, orders-3: 34, orders-4: 34, orders-5: 33}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 34, orders-1: 34, orders-2: 34, orders-3: 34, orders-4: 34, orders-5: 33}, records: {processed: 202, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          1          34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          2          34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          3          34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          4          34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          5          33              33              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          1          0               34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          2          0               34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          3          0               34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          4          0               34              34              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  - 'billing         orders          5          0               33              33              0               a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5ea411a5-8216-4b4d-9c44-b1330134bc9e /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29374  (1)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29374  (1)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 67886
