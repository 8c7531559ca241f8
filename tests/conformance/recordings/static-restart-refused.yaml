# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 56d3265337d2d29f576cc735c9f11c4992828c2400569fffe5db189aa4515766
events:
- {at: 0, consumer: a, event: started}
- {at: 206, consumer: a, event: join}
- {at: 207, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1122, consumer: b, event: join}
- {at: 6201, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6202, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-fba4562d-1b8f-4009-a8c9-c1e94c70ff8c}
- {at: 6215, group: billing, event: state, state: Stable, generation: 1}
- {at: 6216, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-739eadff-649b-413f-8a79-54cc6dc30528}
- {at: 6225, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6265, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6290, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6299, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6307, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6328, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6328, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6328, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8990, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 9101, consumer: b, event: stopped}
- {at: 11104, consumer: b, event: started}
- {at: 11188, consumer: b, event: join}
- {at: 11203, consumer: b, event: exception, name: InconsistentGroupProtocolException}
- {at: 11203, consumer: b, event: failed}
- {at: 15479, group: billing, event: expired, member: b-fba4562d-1b8f-4009-a8c9-c1e94c70ff8c}
- {at: 15479, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16297, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16379, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16379, group: billing, event: state, state: Stable, generation: 2}
- {at: 16389, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16389, consumer: a, event: join}
- {at: 16389, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-739eadff-649b-413f-8a79-54cc6dc30528}
- {at: 16390, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 8983, until: 8983, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 29, orders-5: 29}}
- {at: 11259, until: 11259, consumer: a, count: 1, offsets: {orders-0: 38, orders-1: 38, orders-2: 37}}
- {at: 16259, until: 16259, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 54}}
- {at: 16380, until: 16380, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 54}}
- {at: 21385, until: 21385, consumer: a, count: 1, offsets: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}}
processed:
- {at: 6441, until: 16039, consumer: a, partition: orders-0, first: 0, end: 54}
- {at: 6450, until: 8962, consumer: b, partition: orders-3, first: 0, end: 30}
- {at: 6596, until: 16047, consumer: a, partition: orders-1, first: 0, end: 54}
- {at: 6621, until: 8757, consumer: b, partition: orders-4, first: 0, end: 29}
- {at: 6802, until: 16136, consumer: a, partition: orders-2, first: 0, end: 54}
- {at: 6816, until: 8768, consumer: b, partition: orders-5, first: 0, end: 29}
- {at: 16475, until: 17313, consumer: a, partition: orders-0, first: 54, end: 57}
- {at: 16486, until: 17333, consumer: a, partition: orders-1, first: 54, end: 57}
- {at: 16495, until: 17351, consumer: a, partition: orders-2, first: 54, end: 57}
- {at: 16509, until: 17371, consumer: a, partition: orders-3, first: 30, end: 57}
- {at: 16757, until: 17381, consumer: a, partition: orders-4, first: 29, end: 56}
- {at: 17006, until: 17390, consumer: a, partition: orders-5, first: 29, end: 56}
log_end: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}, records: {processed: 340, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 11}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          1          57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          2          57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          3          57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          4          56              56              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          5          56              56              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          1          0               57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          2          0               57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          3          0               57              57              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          4          0               56              56              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  - 'billing         orders          5          0               56              56              0               a-739eadff-649b-413f-8a79-54cc6dc30528 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-739eadff-649b-413f-8a79-54cc6dc30528 a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-739eadff-649b-413f-8a79-54cc6dc30528 a                 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25818  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25818  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 53563
