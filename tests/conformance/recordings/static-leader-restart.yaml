# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 087814cfed5b1e69aaf8090d69541c97c0b0c8be7544f5f21217e645347f8d8d
events:
- {at: 0, consumer: a, event: started}
- {at: 45, consumer: a, event: join}
- {at: 51, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1035, consumer: b, event: join}
- {at: 6054, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6055, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-2af044cd-f22f-41fe-a8d4-21c692398c85}
- {at: 6059, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-66547b80-8b78-47e2-aa87-21c5db862476}
- {at: 6062, group: billing, event: state, state: Stable, generation: 1}
- {at: 6068, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6068, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6089, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6092, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6092, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6093, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6094, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6094, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 8557, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 8617, consumer: a, event: stopped}
- {at: 10620, consumer: a, event: started}
- {at: 10699, consumer: a, event: join}
- {at: 10714, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-3862dbb2-3873-4a11-b788-f4703bf88d8f}
- {at: 10725, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 14252, consumer: c, event: started}
- {at: 14345, consumer: c, event: join}
- {at: 14355, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14736, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14752, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14752, consumer: a, event: join}
- {at: 15080, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15091, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 15092, consumer: b, event: join}
- {at: 15095, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15099, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402}
- {at: 15101, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-3862dbb2-3873-4a11-b788-f4703bf88d8f}
- {at: 15111, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-2af044cd-f22f-41fe-a8d4-21c692398c85}
- {at: 15115, group: billing, event: state, state: Stable, generation: 2}
- {at: 15134, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 15135, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 15137, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 8556, until: 8556, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29, orders-2: 28}}
- {at: 11079, until: 11079, consumer: b, count: 1, offsets: {orders-3: 37, orders-4: 36, orders-5: 36}}
- {at: 14752, until: 14752, consumer: a, count: 1, offsets: {orders-0: 49, orders-1: 49, orders-2: 49}}
- {at: 15091, until: 15091, consumer: b, count: 1, offsets: {orders-3: 50, orders-4: 50, orders-5: 50}}
- {at: 20142, until: 20142, consumer: a, count: 1, offsets: {orders-0: 57, orders-1: 57}}
- {at: 20143, until: 20143, consumer: c, count: 1, offsets: {orders-4: 56, orders-5: 56}}
- {at: 20144, until: 20144, consumer: b, count: 1, offsets: {orders-2: 57, orders-3: 57}}
processed:
- {at: 6130, until: 8526, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 6132, until: 14921, consumer: b, partition: orders-3, first: 0, end: 50}
- {at: 6329, until: 8537, consumer: a, partition: orders-1, first: 0, end: 29}
- {at: 6330, until: 15037, consumer: b, partition: orders-4, first: 0, end: 50}
- {at: 6530, until: 8329, consumer: a, partition: orders-2, first: 0, end: 28}
- {at: 6530, until: 15047, consumer: b, partition: orders-5, first: 0, end: 50}
- {at: 10816, until: 14526, consumer: a, partition: orders-0, first: 29, end: 49}
- {at: 10885, until: 14536, consumer: a, partition: orders-1, first: 29, end: 49}
- {at: 10956, until: 14628, consumer: a, partition: orders-2, first: 28, end: 49}
- {at: 15185, until: 16925, consumer: a, partition: orders-0, first: 49, end: 57}
- {at: 15204, until: 16936, consumer: a, partition: orders-1, first: 49, end: 57}
- {at: 15262, until: 17025, consumer: b, partition: orders-2, first: 49, end: 57}
- {at: 15283, until: 17036, consumer: b, partition: orders-3, first: 50, end: 57}
- {at: 15347, until: 16845, consumer: c, partition: orders-4, first: 50, end: 56}
- {at: 15356, until: 16849, consumer: c, partition: orders-5, first: 50, end: 56}
log_end: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}, records: {processed: 340, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          57              57              0               b-2af044cd-f22f-41fe-a8d4-21c692398c85 /127.0.0.1      b'
  - 'billing         orders          3          57              57              0               b-2af044cd-f22f-41fe-a8d4-21c692398c85 /127.0.0.1      b'
  - 'billing         orders          4          56              56              0               c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 /127.0.0.1      c'
  - 'billing         orders          5          56              56              0               c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 /127.0.0.1      c'
  - 'billing         orders          0          57              57              0               a-3862dbb2-3873-4a11-b788-f4703bf88d8f /127.0.0.1      a'
  - 'billing         orders          1          57              57              0               a-3862dbb2-3873-4a11-b788-f4703bf88d8f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               57              57              0               b-2af044cd-f22f-41fe-a8d4-21c692398c85 /127.0.0.1      b'
  - 'billing         orders          3          0               57              57              0               b-2af044cd-f22f-41fe-a8d4-21c692398c85 /127.0.0.1      b'
  - 'billing         orders          4          0               56              56              0               c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 /127.0.0.1      c'
  - 'billing         orders          5          0               56              56              0               c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 /127.0.0.1      c'
  - 'billing         orders          0          0               57              57              0               a-3862dbb2-3873-4a11-b788-f4703bf88d8f /127.0.0.1      a'
  - 'billing         orders          1          0               57              57              0               a-3862dbb2-3873-4a11-b788-f4703bf88d8f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-2af044cd-f22f-41fe-a8d4-21c692398c85 b                 /127.0.0.1      b               2               '
  - 'billing         c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 c                 /127.0.0.1      c               2               '
  - 'billing         a-3862dbb2-3873-4a11-b788-f4703bf88d8f a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-2af044cd-f22f-41fe-a8d4-21c692398c85 b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         c-10ba5f44-f1cb-470c-bf2a-38ca67c6a402 c                 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-3862dbb2-3873-4a11-b788-f4703bf88d8f a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23462  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23462  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34914
