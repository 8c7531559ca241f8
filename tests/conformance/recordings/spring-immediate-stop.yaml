# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 978f3dc16d6a9bde61b117c95cc1b63930f6fb79235ed1c324539a1014703e0e
topic_ids: {orders: tQZZgaQUQsGAqvAeKB2p_A}
events:
- {at: 0, consumer: a, event: started}
- {at: 113, consumer: a, event: join}
- {at: 119, consumer: a, event: member-id-required, member: a-0-6369833a-3791-449e-ba7e-db48e299bb68}
- {at: 119, consumer: a, event: join}
- {at: 120, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1105, consumer: b, event: join}
- {at: 1111, consumer: b, event: member-id-required, member: b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c}
- {at: 1111, consumer: b, event: join}
- {at: 6122, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6123, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-6369833a-3791-449e-ba7e-db48e299bb68}
- {at: 6126, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c}
- {at: 6128, group: billing, event: state, state: Stable, generation: 1}
- {at: 6145, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6146, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6146, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6146, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 8269, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8269, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 8269, consumer: a, event: leave}
- {at: 8280, consumer: a, event: stopped}
- {at: 9132, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9163, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9164, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 9164, group: billing, event: state, state: Stable, generation: 2}
- {at: 9164, consumer: b, event: join}
- {at: 9164, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c}
- {at: 9176, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 9181, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 8267, until: 8267, consumer: a, count: 1, offsets: {orders-0: 6}}
- {at: 11189, until: 11189, consumer: b, count: 1, offsets: {orders-0: 16}}
processed:
- {at: 7263, until: 8263, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 9385, until: 11185, consumer: b, partition: orders-0, first: 6, end: 16}
log_start: {}
log_end: {orders-0: 16, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 16}, records: {processed: 16, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          16              16              0               b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               16              16              0               b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-b5bacfce-8ce6-42d7-b0f1-15dba547668c /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27608  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27608  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31700
