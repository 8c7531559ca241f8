# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9857659639994f8f986cbafe23de177d688581575c87988f786f0f2b62eb6a1a
events:
- {at: 0, consumer: a, event: started}
- {at: 100, consumer: a, event: join}
- {at: 108, consumer: a, event: member-id-required, member: a-83233fa1-8e68-4904-9ff5-fd27e12711ef}
- {at: 108, consumer: a, event: join}
- {at: 109, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1074, consumer: b, event: join}
- {at: 1083, consumer: b, event: member-id-required, member: b-09bb1a3f-a90c-42ca-9b89-1b7e30390877}
- {at: 1084, consumer: b, event: join}
- {at: 6118, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6120, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-83233fa1-8e68-4904-9ff5-fd27e12711ef}
- {at: 6122, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-09bb1a3f-a90c-42ca-9b89-1b7e30390877}
- {at: 6142, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6145, group: billing, event: state, state: Stable, generation: 1}
- {at: 6148, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6159, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6160, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6160, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6166, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6167, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6167, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8400, consumer: c, event: started}
- {at: 8434, consumer: c, event: join}
- {at: 8440, consumer: c, event: member-id-required, member: c-a0af8fb7-ca05-409c-9500-0606312e0117}
- {at: 8441, consumer: c, event: join}
- {at: 8443, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9137, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9175, consumer: b, event: join}
- {at: 9277, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11476, consumer: a, event: join}
- {at: 11478, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11479, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-a0af8fb7-ca05-409c-9500-0606312e0117}
- {at: 11481, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-09bb1a3f-a90c-42ca-9b89-1b7e30390877}
- {at: 12778, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-83233fa1-8e68-4904-9ff5-fd27e12711ef}
- {at: 12782, group: billing, event: state, state: Stable, generation: 2}
- {at: 12785, consumer: c, event: assigned, partitions: []}
- {at: 12785, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 12785, consumer: b, event: assigned, partitions: []}
- {at: 12789, consumer: b, event: join}
- {at: 12791, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13483, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13484, consumer: c, event: join}
- {at: 13890, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14088, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 14088, consumer: a, event: assigned, partitions: []}
- {at: 14900, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15394, consumer: a, event: join}
- {at: 15397, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 15402, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-a0af8fb7-ca05-409c-9500-0606312e0117}
- {at: 15402, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-09bb1a3f-a90c-42ca-9b89-1b7e30390877}
- {at: 16697, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-83233fa1-8e68-4904-9ff5-fd27e12711ef}
- {at: 16702, group: billing, event: state, state: Stable, generation: 3}
- {at: 16713, consumer: b, event: assigned, partitions: []}
- {at: 16714, consumer: a, event: assigned, partitions: []}
- {at: 16719, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 9175, until: 9175, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0, orders-5: 0}}
- {at: 10181, until: 10181, consumer: a, count: 1, offsets: {orders-0: 20, orders-2: 0, orders-4: 0}}
- {at: 12789, until: 12789, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
- {at: 14197, until: 14197, consumer: a, count: 1, offsets: {orders-0: 50, orders-2: 0}}
- {at: 21733, until: 21733, consumer: a, count: 1, offsets: {orders-0: 70, orders-2: 0}}
- {at: 21742, until: 21742, consumer: c, count: 1, offsets: {orders-4: 0, orders-5: 0}}
- {at: 21745, until: 21745, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
processed:
- {at: 7699, until: 9260, consumer: a, partition: orders-0, first: 0, end: 13}
- {at: 9390, until: 11475, consumer: a, partition: orders-0, first: 13, end: 30}
- {at: 11607, until: 12777, consumer: a, partition: orders-0, first: 30, end: 40}
- {at: 12910, until: 13821, consumer: a, partition: orders-0, first: 40, end: 48}
- {at: 13951, until: 14085, consumer: a, partition: orders-0, first: 48, end: 50}
- {at: 14220, until: 14871, consumer: a, partition: orders-0, first: 50, end: 56}
- {at: 15000, until: 15390, consumer: a, partition: orders-0, first: 56, end: 60}
- {at: 15525, until: 16696, consumer: a, partition: orders-0, first: 60, end: 70}
log_end: {orders-0: 70, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 70, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}, records: {processed: 70, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 7}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          70              70              0               a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a'
  - 'billing         orders          4          0               0               0               c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c'
  - 'billing         orders          5          0               0               0               c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c'
  - 'billing         orders          1          0               0               0               b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b'
  - 'billing         orders          3          0               0               0               b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               70              70              0               a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a'
  - 'billing         orders          4          -               0               0               0               c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c'
  - 'billing         orders          5          -               0               0               0               c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c'
  - 'billing         orders          1          -               0               0               0               b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b'
  - 'billing         orders          3          -               0               0               0               b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a               2               '
  - 'billing         c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c               2               '
  - 'billing         b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-83233fa1-8e68-4904-9ff5-fd27e12711ef /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  - 'billing         c-a0af8fb7-ca05-409c-9500-0606312e0117 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-09bb1a3f-a90c-42ca-9b89-1b7e30390877 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22992  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22992  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42061
