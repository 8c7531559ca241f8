# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3ef4ca00a0ae9f9a0c4c2b8c1bcea531033de955729d54b935777328a2c4dba9
topic_ids: {orders: ThR3o_CpTpuWbRgy_m5AWg}
events:
- {at: 1, consumer: a, event: started}
- {at: 251, consumer: a, event: join}
- {at: 279, consumer: a, event: member-id-required, member: a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0}
- {at: 284, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 287, consumer: a, event: join}
- {at: 1001, consumer: b, event: started}
- {at: 1166, consumer: b, event: join}
- {at: 1192, consumer: b, event: member-id-required, member: b-e12112ec-9cbe-4fe9-8aeb-a28edb79ec9c}
- {at: 1199, consumer: b, event: join}
- {at: 6280, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6291, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-e12112ec-9cbe-4fe9-8aeb-a28edb79ec9c}
- {at: 6293, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0}
- {at: 6298, group: billing, event: state, state: Stable, generation: 1}
- {at: 6332, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6334, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6419, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6428, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6428, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6430, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6431, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6431, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 14794, group: billing, event: expired, member: b-e12112ec-9cbe-4fe9-8aeb-a28edb79ec9c}
- {at: 14795, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16307, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16379, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16379, consumer: a, event: join}
- {at: 16379, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0}
- {at: 16380, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 16382, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16383, group: billing, event: state, state: Stable, generation: 2}
- {at: 16402, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 16403, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 16403, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 19045, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 19047, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 19047, consumer: b, event: join}
- {at: 19072, consumer: b, event: member-id-required, member: b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6}
- {at: 19073, consumer: b, event: join}
- {at: 19073, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 20373, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20379, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 20379, consumer: a, event: join}
- {at: 20380, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 20388, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6}
- {at: 20394, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0}
- {at: 20411, group: billing, event: state, state: Stable, generation: 3}
- {at: 20421, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20422, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 16379, until: 16379, consumer: a, count: 1, offsets: {orders-0: 81, orders-1: 81, orders-2: 81}}
- {at: 20378, until: 20378, consumer: a, count: 1, offsets: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}}
processed:
- {at: 6550, until: 16126, consumer: a, partition: orders-0, first: 0, end: 81}
- {at: 6563, until: 17434, consumer: b, partition: orders-3, first: 0, end: 87}
- {at: 6850, until: 16136, consumer: a, partition: orders-1, first: 0, end: 81}
- {at: 6883, until: 17443, consumer: b, partition: orders-4, first: 0, end: 87}
- {at: 7168, until: 16146, consumer: a, partition: orders-2, first: 0, end: 81}
- {at: 7203, until: 17453, consumer: b, partition: orders-5, first: 0, end: 87}
- {at: 16470, until: 19200, consumer: a, partition: orders-3, first: 0, end: 87}
- {at: 17282, until: 19254, consumer: a, partition: orders-4, first: 0, end: 87}
- {at: 18089, until: 19301, consumer: a, partition: orders-5, first: 0, end: 87}
- {at: 18909, until: 19034, consumer: a, partition: orders-0, first: 81, end: 88}
- {at: 18919, until: 19090, consumer: a, partition: orders-1, first: 81, end: 88}
- {at: 18929, until: 19150, consumer: a, partition: orders-2, first: 81, end: 88}
log_start: {}
log_end: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}, records: {processed: 525, duplicates: 261, duplicate_effects: 261, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          1          88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          2          88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          3          87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  - 'billing         orders          4          87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  - 'billing         orders          5          87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          1          0               88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          2          0               88              88              0               a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a'
  - 'billing         orders          3          0               87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  - 'billing         orders          4          0               87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  - 'billing         orders          5          0               87              87              0               b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a               3               '
  - 'billing         b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-59ca17eb-2ec0-4c51-819a-7bdf38cfa6c0 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-75dd94b3-1f94-4ef3-a70d-54f7aeaf25d6 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24465  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24465  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47197
