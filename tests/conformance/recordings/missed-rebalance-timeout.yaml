# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 554de2e89c8ed0b279b2cbbe10dc530c881e0c2f856e60281107d54174f62d14
topic_ids: {orders: alnC95n0TXmoaTBQxCKyXw}
events:
- {at: 4, consumer: a, event: started}
- {at: 210, consumer: a, event: join}
- {at: 215, consumer: a, event: member-id-required, member: a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f}
- {at: 226, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 226, consumer: a, event: join}
- {at: 1002, consumer: b, event: started}
- {at: 1172, consumer: b, event: join}
- {at: 1185, consumer: b, event: member-id-required, member: b-846f147a-a3a0-4848-9b38-9f4f90cc6054}
- {at: 1193, consumer: b, event: join}
- {at: 4230, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4241, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f}
- {at: 4247, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-846f147a-a3a0-4848-9b38-9f4f90cc6054}
- {at: 4257, group: billing, event: state, state: Stable, generation: 1}
- {at: 4317, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 4321, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 4392, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4393, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 4403, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 4415, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 4418, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 4427, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8401, consumer: c, event: started}
- {at: 8934, consumer: c, event: join}
- {at: 8972, consumer: c, event: member-id-required, member: c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3}
- {at: 8982, consumer: c, event: join}
- {at: 8990, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9270, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9309, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9312, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9326, consumer: a, event: join}
- {at: 9345, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 9350, consumer: b, event: join}
- {at: 12991, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12993, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3}
- {at: 12994, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f}
- {at: 12998, group: billing, event: state, state: Stable, generation: 2}
- {at: 13003, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 13012, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 18478, consumer: b, event: join}
- {at: 18482, consumer: b, event: join}
- {at: 18484, consumer: b, event: member-id-required, member: b-c3e15ae8-987f-47c0-a7fd-814d82b01f13}
- {at: 18485, consumer: b, event: join}
- {at: 18488, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19005, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19021, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 19021, consumer: a, event: join}
- {at: 19023, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19032, consumer: c, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 19035, consumer: c, event: join}
- {at: 19036, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19037, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-c3e15ae8-987f-47c0-a7fd-814d82b01f13}
- {at: 19038, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f}
- {at: 19041, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3}
- {at: 19043, group: billing, event: state, state: Stable, generation: 3}
- {at: 19048, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 19048, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 19050, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 9310, until: 9310, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 9334, until: 9334, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 18017, until: 18017, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 18020, until: 18020, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19021, until: 19021, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 19029, until: 19029, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 24059, until: 24059, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 24061, until: 24061, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 24071, until: 24071, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
processed:
- {at: 4508, until: 4549, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 4522, until: 4565, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 4558, until: 4601, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 4572, until: 4619, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 4612, until: 4653, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 4633, until: 4671, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c'
  - 'billing         orders          2          5               5               0               b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c'
  - 'billing         orders          2          0               5               5               0               b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a               2               '
  - 'billing         c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c               2               '
  - 'billing         b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9e5dc6e3-ac3e-42c2-bc8e-be64645b353f /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         c-2711d6ee-7bef-4fa3-8140-76a2f16f13e3 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-c3e15ae8-987f-47c0-a7fd-814d82b01f13 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24595  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24595  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36209
