# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 54cc63214924999aa756ab0017adaa237dae9f3d3274ea0c759c319968d089e8
events:
- {at: 0, consumer: a, event: started}
- {at: 42, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac}
- {at: 49, consumer: a, event: join}
- {at: 51, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1037, consumer: b, event: join}
- {at: 1044, consumer: b, event: member-id-required, member: b-4158891c-b409-41d6-acb0-854421018ee3}
- {at: 1045, consumer: b, event: join}
- {at: 6053, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6056, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-4158891c-b409-41d6-acb0-854421018ee3}
- {at: 6056, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac}
- {at: 6062, group: billing, event: state, state: Stable, generation: 1}
- {at: 6072, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6074, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6128, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6130, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6130, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6156, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6165, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6165, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 10558, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10558, consumer: b, event: leave}
- {at: 10563, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10738, consumer: b, event: stopped}
- {at: 12086, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12173, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 12173, consumer: a, event: join}
- {at: 12173, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac}
- {at: 12173, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12176, group: billing, event: state, state: Stable, generation: 2}
- {at: 12190, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 10555, until: 10555, consumer: b, count: 1, offsets: {orders-3: 35, orders-4: 35, orders-5: 35}}
- {at: 11096, until: 11096, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 12172, until: 12172, consumer: a, count: 1, offsets: {orders-0: 40, orders-1: 40, orders-2: 40}}
- {at: 17199, until: 17199, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}}
processed:
- {at: 6184, until: 10429, consumer: b, partition: orders-3, first: 0, end: 35}
- {at: 6225, until: 11824, consumer: a, partition: orders-0, first: 0, end: 40}
- {at: 6382, until: 10523, consumer: b, partition: orders-4, first: 0, end: 35}
- {at: 6436, until: 11835, consumer: a, partition: orders-1, first: 0, end: 40}
- {at: 6588, until: 10534, consumer: b, partition: orders-5, first: 0, end: 35}
- {at: 6645, until: 11938, consumer: a, partition: orders-2, first: 0, end: 40}
- {at: 12396, until: 14852, consumer: a, partition: orders-0, first: 40, end: 50}
- {at: 12412, until: 14858, consumer: a, partition: orders-1, first: 40, end: 50}
- {at: 12423, until: 14954, consumer: a, partition: orders-2, first: 40, end: 50}
- {at: 12426, until: 14960, consumer: a, partition: orders-3, first: 35, end: 50}
- {at: 12489, until: 15048, consumer: a, partition: orders-4, first: 35, end: 50}
- {at: 12534, until: 15054, consumer: a, partition: orders-5, first: 35, end: 50}
log_end: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}, records: {processed: 300, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          1          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          2          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          3          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          4          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          5          50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          1          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          2          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          3          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          4          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  - 'billing         orders          5          0               50              50              0               a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-238be335-9cf4-4c9c-a271-ed57ba9eb7ac /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20653  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20653  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34169
