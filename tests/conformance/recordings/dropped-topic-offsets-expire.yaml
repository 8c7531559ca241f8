# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6a24ab58cb567e7a0560e9a6a38af8d25895fea0536b4c2ce152a3005ded1ea7
topic_ids: {events: 2RQGN8ZeR7GmZYpHxuKLwQ, orders: Iw9nfdKKQhK1cI8I5Cr2VQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 81, consumer: a, event: join}
- {at: 88, consumer: a, event: member-id-required, member: a-b2626183-4211-4696-aee2-345b9d76ef7d}
- {at: 89, consumer: a, event: join}
- {at: 92, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3093, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3095, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b2626183-4211-4696-aee2-345b9d76ef7d}
- {at: 3099, group: billing, event: state, state: Stable, generation: 1}
- {at: 3105, consumer: a, event: assigned, partitions: [events-0, events-1, orders-0, orders-1]}
- {at: 3131, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3134, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3134, consumer: a, event: reset, partition: events-0, offset: 0}
- {at: 3134, consumer: a, event: reset, partition: events-1, offset: 0}
- {at: 5004, consumer: a, event: revoked, partitions: [events-0, events-1, orders-0, orders-1]}
- {at: 5004, consumer: a, event: leave}
- {at: 5006, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5006, group: billing, event: state, state: Empty, generation: 2}
- {at: 5178, consumer: a, event: stopped}
- {at: 5679, consumer: a, event: started}
- {at: 5720, consumer: a, event: join}
- {at: 5742, consumer: a, event: member-id-required, member: a-25a21f12-d6b5-47e3-99fe-3f72fea5266b}
- {at: 5742, consumer: a, event: join}
- {at: 5743, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 8744, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 8746, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-25a21f12-d6b5-47e3-99fe-3f72fea5266b}
- {at: 8750, group: billing, event: state, state: Stable, generation: 3}
- {at: 8753, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 3362, until: 3362, consumer: a, count: 1, offsets: {events-0: 5, events-1: 5, orders-0: 5, orders-1: 5}}
processed:
- {at: 3165, until: 3205, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3214, until: 3255, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3264, until: 3305, consumer: a, partition: events-0, first: 0, end: 5}
- {at: 3315, until: 3357, consumer: a, partition: events-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, events-0: 5, events-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-25a21f12-d6b5-47e3-99fe-3f72fea5266b /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24613  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24613  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 87989
