# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 38ee0763fc2d97227e5c50b20d68ab8756b27ec0b1454a95ddbf0aa11ade61b0
topic_ids: {orders: g0whH9VdSCaJcN6GMvY2pA}
events:
- {at: 1, consumer: a, event: started}
- {at: 44, consumer: a, event: join}
- {at: 47, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 401, consumer: b, event: started}
- {at: 434, consumer: b, event: join}
- {at: 2049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2050, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-ec681d24-b7f6-4be4-9ff2-72c0eadf83aa}
- {at: 2052, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d}
- {at: 2055, group: billing, event: state, state: Stable, generation: 1}
- {at: 2059, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2061, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2076, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2077, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2080, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2082, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2082, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2082, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 3515, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 3626, consumer: b, event: stopped}
- {at: 5537, group: billing, event: admin-refused, name: remove-member}
- {at: 6311, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 6312, group: billing, event: administered, name: remove-member}
- {at: 8064, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8111, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8111, group: billing, event: state, state: Stable, generation: 2}
- {at: 8122, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 8122, consumer: a, event: join}
- {at: 8122, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d}
- {at: 8122, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 3512, until: 3512, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7068, until: 7068, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8117, until: 8117, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 13118, until: 13118, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 2108, until: 2148, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2109, until: 2149, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2158, until: 2198, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 2159, until: 2199, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2208, until: 2249, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 2209, until: 2249, consumer: a, partition: orders-2, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b4a6d96e-dac1-4ed2-b7e0-b17e5d34b42d a                 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20470  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20470  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23092
