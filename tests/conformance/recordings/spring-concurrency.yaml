# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: abf689d715878c2bf1395deb09717123d63e994fd91d5ad9da272fceaf6edda9
topic_ids: {orders: vQsumTZOR0iP2hwAMJmcMA}
events:
- {at: 0, consumer: a, event: started}
- {at: 291, consumer: a, event: join}
- {at: 296, consumer: a, event: member-id-required, member: a-0-63a22c41-2504-4116-86b2-e85463b94087}
- {at: 301, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 301, consumer: a, event: join}
- {at: 1001, consumer: b-0, event: started}
- {at: 1001, consumer: b-1, event: started}
- {at: 1118, consumer: b-0, event: join}
- {at: 1126, consumer: b-1, event: join}
- {at: 1131, consumer: b-0, event: member-id-required, member: b-0-2653a5a3-9c39-434c-ac39-58d5dd54e72f}
- {at: 1134, consumer: b-0, event: join}
- {at: 1136, consumer: b-1, event: member-id-required, member: b-1-c687e4d4-5dac-4798-982b-7136dbffeb21}
- {at: 1138, consumer: b-1, event: join}
- {at: 6302, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6304, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-63a22c41-2504-4116-86b2-e85463b94087}
- {at: 6310, group: billing, event: state, state: Stable, generation: 1}
- {at: 6311, consumer: b-1, event: joined, generation: 1, assignor: range, role: follower, member: b-1-c687e4d4-5dac-4798-982b-7136dbffeb21}
- {at: 6312, consumer: b-0, event: joined, generation: 1, assignor: range, role: follower, member: b-0-2653a5a3-9c39-434c-ac39-58d5dd54e72f}
- {at: 6339, consumer: b-1, event: reset, partition: orders-3, offset: 0}
- {at: 6340, consumer: b-1, event: assigned, partitions: [orders-3]}
- {at: 6344, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6344, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6344, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6345, consumer: b-0, event: reset, partition: orders-2, offset: 0}
- {at: 6345, consumer: b-0, event: assigned, partitions: [orders-2]}
- {at: 9555, consumer: b-1, event: revoked, partitions: [orders-3]}
- {at: 9555, consumer: b-1, event: leave}
- {at: 9556, consumer: b-0, event: revoked, partitions: [orders-2]}
- {at: 9556, consumer: b-0, event: leave}
- {at: 9559, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9878, consumer: b-0, event: stopped}
- {at: 9878, consumer: b-1, event: stopped}
- {at: 10313, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10333, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10333, group: billing, event: state, state: Stable, generation: 2}
- {at: 10333, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 10333, consumer: a, event: join}
- {at: 10333, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-0-63a22c41-2504-4116-86b2-e85463b94087}
- {at: 10611, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 10612, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 10618, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
commits:
- {at: 8072, until: 8072, consumer: a, count: 1, offsets: {orders-1: 10}}
- {at: 8075, until: 8075, consumer: b-1, count: 1, offsets: {orders-3: 10}}
processed:
- {at: 7613, until: 8064, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 7616, until: 8068, consumer: b-1, partition: orders-3, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 0, orders-1: 10, orders-2: 0, orders-3: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 10, orders-3: 10}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          1          10              10              0               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          2          -               0               -               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          3          10              10              0               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          1          0               10              10              0               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          2          -               -               0               -               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  - 'billing         orders          3          0               10              10              0               a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0             4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-63a22c41-2504-4116-86b2-e85463b94087 /127.0.0.1      a-0             4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21526  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21526  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32283
