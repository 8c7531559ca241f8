# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1694ea9d1c0ece4a8a43f193e96ef72bd83b8de6c2621acf1aec8cb447ecbcf2
librdkafka: 2.16.0
topic_ids: {orders: O3CIv5pZT7iIHKk6z6BU9Q}
events:
- {at: 5, consumer: a, event: started}
- {at: 89, consumer: a, event: join}
- {at: 100, consumer: a, event: member-id-required, member: a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac}
- {at: 103, consumer: a, event: join}
- {at: 115, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3118, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3120, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac}
- {at: 3123, group: billing, event: state, state: Stable, generation: 1}
- {at: 3127, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3234, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3237, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8278, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8279, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8281, group: billing, event: state, state: Stable, generation: 2}
- {at: 8282, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 8292, consumer: a, event: join}
- {at: 8294, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac}
- {at: 8299, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 8311, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 8313, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8779, consumer: a, event: reset, partition: orders-2, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  - 'billing         orders          2          -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  - 'billing         orders          2          -               -               0               -               a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b7e237a7-3d98-43ff-b49f-a5ced3b74eac /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27411  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27411  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22174
