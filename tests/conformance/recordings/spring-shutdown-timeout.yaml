# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 01d21f10ee25ee3ab27b2ade24dcfe1c21de2808d188e9f07a80fdac22e173c1
topic_ids: {orders: G97fUcBVRM6nR41O52ksLw}
events:
- {at: 0, consumer: a, event: started}
- {at: 117, consumer: a, event: join}
- {at: 122, consumer: a, event: member-id-required, member: a-0-ec3e2d10-a6ea-4e03-b8e1-a798fd5fdef5}
- {at: 124, consumer: a, event: join}
- {at: 124, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1104, consumer: b, event: join}
- {at: 1110, consumer: b, event: member-id-required, member: b-0-d549ce13-51f8-4831-8825-3384bc38bd80}
- {at: 1110, consumer: b, event: join}
- {at: 6127, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6131, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-d549ce13-51f8-4831-8825-3384bc38bd80}
- {at: 6132, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-ec3e2d10-a6ea-4e03-b8e1-a798fd5fdef5}
- {at: 6136, group: billing, event: state, state: Stable, generation: 1}
- {at: 6143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6145, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6155, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6155, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9557, consumer: a, event: killed}
- {at: 15680, group: billing, event: expired, member: a-0-ec3e2d10-a6ea-4e03-b8e1-a798fd5fdef5}
- {at: 15680, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16150, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16164, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16164, group: billing, event: state, state: Stable, generation: 2}
- {at: 16164, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 16165, consumer: b, event: join}
- {at: 16165, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-d549ce13-51f8-4831-8825-3384bc38bd80}
- {at: 16250, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 16250, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16250, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 20260, until: 20260, consumer: b, count: 1, offsets: {orders-0: 20}}
processed:
- {at: 7267, until: 9465, consumer: a, partition: orders-0, first: 0, end: 12}
- {at: 16454, until: 20254, consumer: b, partition: orders-0, first: 0, end: 20}
log_start: {}
log_end: {orders-0: 20, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20}, records: {processed: 20, duplicates: 12, duplicate_effects: 12, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-d549ce13-51f8-4831-8825-3384bc38bd80 /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28825  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28825  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35345
