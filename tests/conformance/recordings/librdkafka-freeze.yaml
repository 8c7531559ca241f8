# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: adc9e486befcebab8b3f80defecf8789e7e9196b893dcfe4c06c150d32a61a19
librdkafka: 2.16.0
topic_ids: {orders: UiyGNPdqTtipuX08zxKsHQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 78, consumer: a, event: join}
- {at: 87, consumer: a, event: member-id-required, member: a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f}
- {at: 88, consumer: a, event: join}
- {at: 92, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 500, consumer: b, event: started}
- {at: 518, consumer: b, event: join}
- {at: 519, consumer: b, event: member-id-required, member: b-4bf146c0-d4e5-42ed-a344-77c521688a63}
- {at: 520, consumer: b, event: join}
- {at: 6098, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6100, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f}
- {at: 6101, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-4bf146c0-d4e5-42ed-a344-77c521688a63}
- {at: 6102, group: billing, event: state, state: Stable, generation: 1}
- {at: 6107, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6108, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6219, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6221, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 13612, group: billing, event: expired, member: b-4bf146c0-d4e5-42ed-a344-77c521688a63}
- {at: 13614, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14122, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14151, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14151, group: billing, event: state, state: Stable, generation: 2}
- {at: 14152, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 14159, consumer: a, event: join}
- {at: 14160, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f}
- {at: 14167, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14175, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14309, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 17403, consumer: b, event: session-timeout}
- {at: 17406, consumer: b, event: lost, partitions: [orders-1]}
- {at: 17410, consumer: b, event: join}
- {at: 17410, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 17411, consumer: b, event: member-id-required, member: b-a436be35-7106-4ba5-a8ad-b62b6a148b31}
- {at: 17411, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 17412, consumer: b, event: join}
- {at: 18138, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18139, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18140, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 18142, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-a436be35-7106-4ba5-a8ad-b62b6a148b31}
- {at: 18143, group: billing, event: state, state: Stable, generation: 3}
- {at: 18144, consumer: a, event: join}
- {at: 18145, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f}
- {at: 18148, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 18149, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 18152, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 18156, consumer: b, event: reset, partition: orders-1, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               b-a436be35-7106-4ba5-a8ad-b62b6a148b31 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               b-a436be35-7106-4ba5-a8ad-b62b6a148b31 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f /127.0.0.1      a               1               '
  - 'billing         b-a436be35-7106-4ba5-a8ad-b62b6a148b31 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-bb52218f-512b-4c9c-8013-e7ef8e43ff3f /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-a436be35-7106-4ba5-a8ad-b62b6a148b31 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29041  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29041  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27515
