# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 62ee7dfc8dadc0b4166a93bc515706f50ea80c674dad78625121c0cb717266cb
topic_ids: {orders: bTn2010UTGi6n87tBZbzCQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 113, consumer: a, event: join}
- {at: 118, consumer: a, event: member-id-required, member: a-0-1a4b049c-496b-4b5c-9622-473b975ba08d}
- {at: 119, consumer: a, event: join}
- {at: 120, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1089, consumer: b, event: join}
- {at: 1094, consumer: b, event: member-id-required, member: b-0-19d2aad0-20ca-4b67-8540-701840ee19b2}
- {at: 1095, consumer: b, event: join}
- {at: 6120, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6124, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-1a4b049c-496b-4b5c-9622-473b975ba08d}
- {at: 6125, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-19d2aad0-20ca-4b67-8540-701840ee19b2}
- {at: 6127, group: billing, event: state, state: Stable, generation: 1}
- {at: 6142, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6144, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6149, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6150, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9167, consumer: a, event: killed}
- {at: 15171, group: billing, event: expired, member: a-0-1a4b049c-496b-4b5c-9622-473b975ba08d}
- {at: 15171, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16147, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16189, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16190, group: billing, event: state, state: Stable, generation: 2}
- {at: 16190, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 16191, consumer: b, event: join}
- {at: 16191, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-19d2aad0-20ca-4b67-8540-701840ee19b2}
- {at: 16230, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16237, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 7867, until: 8672, consumer: a, count: 2, offsets: {orders-0: 8}}
- {at: 17050, until: 17050, consumer: b, count: 1, offsets: {orders-0: 12}}
processed:
- {at: 7262, until: 9073, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 16444, until: 17453, consumer: b, partition: orders-0, first: 8, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 12}, records: {processed: 14, duplicates: 2, duplicate_effects: 2, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          12              14              2               b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               12              14              2               b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-19d2aad0-20ca-4b67-8540-701840ee19b2 /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25933  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25933  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36250
