# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 525e029dfeb06ce0eaa3f719fc6f2f1c10d9cb10ef9a76789c010162dea78e3b
topic_ids: {orders: bMNJOoD9RsWwmy4nmgRnoQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 53, consumer: a, event: join}
- {at: 113, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1310, consumer: b, event: started}
- {at: 1523, consumer: b, event: join}
- {at: 2000, consumer: c, event: started}
- {at: 2053, consumer: c, event: join}
- {at: 6112, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6115, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-4f2b8414-0f0e-43da-b12f-25c9d6b06132}
- {at: 6117, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-618cdbd2-a60c-4cfa-be13-bfbed1a96620}
- {at: 6118, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-02b8845f-e686-4293-9c09-13abf1cf8ff9}
- {at: 6128, group: billing, event: state, state: Stable, generation: 1}
- {at: 6134, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6136, consumer: c, event: assigned, partitions: [orders-4]}
- {at: 6139, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6146, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 6183, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6183, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6191, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6191, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 20636, group: billing, event: expired, member: c-4f2b8414-0f0e-43da-b12f-25c9d6b06132}
- {at: 20636, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 22171, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22227, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 22227, group: billing, event: state, state: Stable, generation: 2}
- {at: 22227, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22227, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 22228, consumer: a, event: join}
- {at: 22228, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-02b8845f-e686-4293-9c09-13abf1cf8ff9}
- {at: 22231, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 22231, consumer: b, event: join}
- {at: 22231, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-618cdbd2-a60c-4cfa-be13-bfbed1a96620}
- {at: 22232, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 22239, consumer: b, event: assigned, partitions: [orders-3, orders-4]}
- {at: 22802, consumer: c, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 22803, consumer: c, event: lost, partitions: [orders-4]}
- {at: 22803, consumer: c, event: join}
- {at: 22805, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 24221, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24221, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 24227, consumer: a, event: join}
- {at: 24237, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24237, consumer: b, event: revoked, partitions: [orders-3, orders-4]}
- {at: 24247, consumer: b, event: join}
- {at: 24252, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 24255, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-e422b8dc-ceb4-4b11-95d2-a4827ddc9ca5}
- {at: 24256, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-618cdbd2-a60c-4cfa-be13-bfbed1a96620}
- {at: 24256, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-02b8845f-e686-4293-9c09-13abf1cf8ff9}
- {at: 24265, group: billing, event: state, state: Stable, generation: 3}
- {at: 24272, consumer: c, event: assigned, partitions: [orders-4]}
- {at: 24273, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 24275, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 6203, until: 6203, consumer: c, count: 1, offsets: {orders-4: 50}}
- {at: 6219, until: 6219, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 0}}
- {at: 6219, until: 6219, consumer: b, count: 1, offsets: {orders-2: 50, orders-3: 0}}
- {at: 9210, until: 9210, consumer: c, count: 1, offsets: {orders-4: 60}}
- {at: 9229, until: 9229, consumer: b, count: 1, offsets: {orders-2: 60, orders-3: 40}}
- {at: 9232, until: 9232, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 40}}
- {at: 12240, until: 12240, consumer: b, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 13840, until: 13840, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60}}
- {at: 22227, until: 22227, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60}}
- {at: 22231, until: 22231, consumer: b, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 24226, until: 24226, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 24246, until: 24246, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60}}
processed:
- {at: 6263, until: 9812, consumer: c, partition: orders-4, first: 0, end: 60}
- {at: 6279, until: 9833, consumer: a, partition: orders-0, first: 0, end: 60}
- {at: 6280, until: 9830, consumer: b, partition: orders-2, first: 0, end: 60}
- {at: 9891, until: 13440, consumer: b, partition: orders-3, first: 0, end: 60}
- {at: 11492, until: 15041, consumer: a, partition: orders-1, first: 0, end: 60}
log_start: {}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60}, records: {processed: 300, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 26}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          60              60              0               b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 /127.0.0.1      b'
  - 'billing         orders          3          60              60              0               b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 /127.0.0.1      b'
  - 'billing         orders          0          60              60              0               a-02b8845f-e686-4293-9c09-13abf1cf8ff9 /127.0.0.1      a'
  - 'billing         orders          1          60              60              0               a-02b8845f-e686-4293-9c09-13abf1cf8ff9 /127.0.0.1      a'
  - 'billing         orders          4          60              60              0               c-e422b8dc-ceb4-4b11-95d2-a4827ddc9ca5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               60              60              0               b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 /127.0.0.1      b'
  - 'billing         orders          3          0               60              60              0               b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 /127.0.0.1      b'
  - 'billing         orders          0          0               60              60              0               a-02b8845f-e686-4293-9c09-13abf1cf8ff9 /127.0.0.1      a'
  - 'billing         orders          1          0               60              60              0               a-02b8845f-e686-4293-9c09-13abf1cf8ff9 /127.0.0.1      a'
  - 'billing         orders          4          0               60              60              0               c-e422b8dc-ceb4-4b11-95d2-a4827ddc9ca5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 b                 /127.0.0.1      b               2               '
  - 'billing         a-02b8845f-e686-4293-9c09-13abf1cf8ff9 a                 /127.0.0.1      a               2               '
  - 'billing         c-e422b8dc-ceb4-4b11-95d2-a4827ddc9ca5 c                 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-618cdbd2-a60c-4cfa-be13-bfbed1a96620 b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-02b8845f-e686-4293-9c09-13abf1cf8ff9 a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         c-e422b8dc-ceb4-4b11-95d2-a4827ddc9ca5 c                 /127.0.0.1      c               1               -               orders:4             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25140  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25140  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 44827
