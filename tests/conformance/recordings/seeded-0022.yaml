# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7a63ff9cb2728fdd3ffbd6c6d351850f3d3fbc22931e87f21cf86fec03c2c12a
topic_ids: {orders: YSUJMnZxQAua8Wm3NlFQgA}
events:
- {at: 0, consumer: a, event: started}
- {at: 84, consumer: a, event: join}
- {at: 98, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1401, consumer: b, event: started}
- {at: 1598, consumer: b, event: join}
- {at: 5104, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5106, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-a31c83be-81a3-4ce2-8621-71c981775067}
- {at: 5109, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-87f8835d-fb39-41c8-af38-4c652267d115}
- {at: 5139, group: billing, event: state, state: Stable, generation: 1}
- {at: 5147, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 5152, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 5185, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5189, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5189, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5195, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5195, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 11501, consumer: a, event: exception, name: RuntimeException}
- {at: 14001, consumer: b, event: killed}
- {at: 19700, group: billing, event: expired, member: b-87f8835d-fb39-41c8-af38-4c652267d115}
- {at: 19700, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 21249, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21270, consumer: a, event: join}
- {at: 21270, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-a31c83be-81a3-4ce2-8621-71c981775067}
- {at: 21272, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 21272, group: billing, event: state, state: Stable, generation: 2}
- {at: 21272, consumer: a, event: assigned, partitions: [orders-1, orders-3]}
commits:
- {at: 10185, until: 10185, consumer: b, count: 1, offsets: {orders-1: 41, orders-3: 40}}
- {at: 11689, until: 11689, consumer: a, count: 1, offsets: {orders-0: 36, orders-2: 35, orders-4: 35}}
- {at: 16634, until: 16634, consumer: a, count: 1, offsets: {orders-0: 58, orders-2: 58, orders-4: 58}}
- {at: 21270, until: 21270, consumer: a, count: 1, offsets: {orders-0: 58, orders-2: 58, orders-4: 58}}
- {at: 26275, until: 26275, consumer: a, count: 1, offsets: {orders-0: 58, orders-1: 58, orders-2: 58, orders-3: 58, orders-4: 58}}
processed:
- {at: 5289, until: 9859, consumer: a, partition: orders-0, first: 0, end: 36}
- {at: 5292, until: 13683, consumer: b, partition: orders-1, first: 0, end: 55}
- {at: 6548, until: 10704, consumer: a, partition: orders-2, first: 0, end: 35}
- {at: 6550, until: 13780, consumer: b, partition: orders-3, first: 0, end: 55}
- {at: 7748, until: 11479, consumer: a, partition: orders-4, first: 0, end: 33}
- {at: 11561, until: 15729, consumer: a, partition: orders-4, first: 33, end: 58}
- {at: 11686, until: 15487, consumer: a, partition: orders-2, first: 35, end: 58}
- {at: 11752, until: 15307, consumer: a, partition: orders-0, first: 36, end: 58}
- {at: 21861, until: 22821, consumer: a, partition: orders-1, first: 41, end: 58}
- {at: 22881, until: 23902, consumer: a, partition: orders-3, first: 40, end: 58}
log_start: {}
log_end: {orders-0: 58, orders-1: 58, orders-2: 58, orders-3: 58, orders-4: 58}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 58, orders-1: 58, orders-2: 58, orders-3: 58, orders-4: 58}, records: {processed: 290, duplicates: 29, duplicate_effects: 29, lost: 0, skipped: 0, pending: 0}, pace: 24}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          1          58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          2          58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          3          58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          4          58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          1          0               58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          2          0               58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          3          0               58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  - 'billing         orders          4          0               58              58              0               a-a31c83be-81a3-4ce2-8621-71c981775067 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a31c83be-81a3-4ce2-8621-71c981775067 a                 /127.0.0.1      a               5               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a31c83be-81a3-4ce2-8621-71c981775067 a                 /127.0.0.1      a               5               -               orders:0,1,2,3,4     -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23308  (1)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23308  (1)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41282
