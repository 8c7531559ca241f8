# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7be7057569e0b2643de74c65b3c45063496adf8782e3145f72818d939d21b87b
topic_ids: {orders: hEkKV3CDSVieSjGF1w0Fvw}
events:
- {at: 0, consumer: a, event: started}
- {at: 200, consumer: a, event: join}
- {at: 208, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 209, consumer: a, event: member-id-required, member: a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370}
- {at: 209, consumer: a, event: join}
- {at: 1000, consumer: b, event: started}
- {at: 1037, consumer: b, event: join}
- {at: 1041, consumer: b, event: member-id-required, member: b-26327b0d-b11a-47c8-8694-8994d84004cc}
- {at: 1042, consumer: b, event: join}
- {at: 6209, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6210, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370}
- {at: 6212, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-26327b0d-b11a-47c8-8694-8994d84004cc}
- {at: 6214, group: billing, event: state, state: Stable, generation: 1}
- {at: 6217, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6221, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6227, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6227, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6232, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6232, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 9555, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 9555, consumer: b, event: leave}
- {at: 9556, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9615, consumer: b, event: stopped}
- {at: 10216, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10229, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 10229, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10229, group: billing, event: state, state: Stable, generation: 2}
- {at: 10229, consumer: a, event: join}
- {at: 10229, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370}
- {at: 10315, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
commits:
- {at: 6862, until: 7734, consumer: a, count: 8, offsets: {orders-0: 39, orders-1: 39}}
- {at: 7936, until: 8935, consumer: a, count: 6, offsets: {orders-0: 45, orders-1: 45}}
- {at: 9139, until: 10134, consumer: a, count: 6, offsets: {orders-0: 51, orders-1: 51}}
- {at: 9555, until: 9555, consumer: b, count: 1, offsets: {orders-2: 47, orders-3: 47}}
- {at: 10341, until: 11334, consumer: a, count: 12, offsets: {orders-0: 57, orders-1: 57}}
- {at: 11437, until: 12434, consumer: a, count: 11, offsets: {orders-2: 62, orders-3: 62}}
- {at: 12535, until: 13034, consumer: a, count: 6, offsets: {orders-2: 65, orders-3: 65}}
processed:
- {at: 6247, until: 10121, consumer: a, partition: orders-0, first: 0, end: 51}
- {at: 6253, until: 9421, consumer: b, partition: orders-2, first: 0, end: 47}
- {at: 6557, until: 10131, consumer: a, partition: orders-1, first: 0, end: 51}
- {at: 6563, until: 9432, consumer: b, partition: orders-3, first: 0, end: 47}
- {at: 10328, until: 12921, consumer: a, partition: orders-0, first: 51, end: 65}
- {at: 10338, until: 12931, consumer: a, partition: orders-1, first: 51, end: 65}
- {at: 10354, until: 13020, consumer: a, partition: orders-2, first: 47, end: 65}
- {at: 10394, until: 13030, consumer: a, partition: orders-3, first: 47, end: 65}
log_start: {}
log_end: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65}, records: {processed: 260, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          1          65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          2          65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          3          65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          1          0               65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          2          0               65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  - 'billing         orders          3          0               65              65              0               a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0             4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-52855eb7-c744-4aaf-9bf0-fbb1177e2370 /127.0.0.1      a-0             4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29667  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29667  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31481
