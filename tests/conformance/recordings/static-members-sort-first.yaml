# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: acc05e22c1da26da59256004f81f7ad7c98314515354f936cccdb0b18d55d218
events:
- {at: 0, consumer: a, event: started}
- {at: 45, consumer: a, event: join}
- {at: 50, consumer: a, event: member-id-required, member: a-03926712-9df2-4924-856d-131717f9a805}
- {at: 52, consumer: a, event: join}
- {at: 54, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1044, consumer: b, event: join}
- {at: 1500, consumer: c, event: started}
- {at: 1536, consumer: c, event: join}
- {at: 6055, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6058, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: pod-2-f2a878e1-18dc-4fe6-b8b4-3939ddeafd42}
- {at: 6061, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: pod-10-5cd19406-6db6-4dff-a0d4-5a82b2adc0d6}
- {at: 6061, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-03926712-9df2-4924-856d-131717f9a805}
- {at: 6065, group: billing, event: state, state: Stable, generation: 1}
- {at: 6074, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6074, consumer: a, event: assigned, partitions: [orders-2]}
- {at: 6075, consumer: c, event: assigned, partitions: [orders-0]}
- {at: 6103, consumer: c, event: reset, partition: orders-0, offset: 0}
- {at: 6111, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6124, consumer: a, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 11094, until: 11094, consumer: c, count: 1, offsets: {orders-0: 54}}
- {at: 11100, until: 11100, consumer: a, count: 1, offsets: {orders-2: 53}}
- {at: 11103, until: 11103, consumer: b, count: 1, offsets: {orders-1: 53}}
processed:
- {at: 6156, until: 8028, consumer: c, partition: orders-0, first: 0, end: 54}
- {at: 6157, until: 8029, consumer: a, partition: orders-2, first: 0, end: 53}
- {at: 6158, until: 7924, consumer: b, partition: orders-1, first: 0, end: 53}
log_end: {orders-0: 54, orders-1: 53, orders-2: 53}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 54, orders-1: 53, orders-2: 53}, records: {processed: 160, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                                 HOST            CLIENT-ID'
  - 'billing         orders          1          53              53              0               pod-2-f2a878e1-18dc-4fe6-b8b4-3939ddeafd42  /127.0.0.1      b'
  - 'billing         orders          2          53              53              0               a-03926712-9df2-4924-856d-131717f9a805      /127.0.0.1      a'
  - 'billing         orders          0          54              54              0               pod-10-5cd19406-6db6-4dff-a0d4-5a82b2adc0d6 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                                 HOST            CLIENT-ID'
  - 'billing         orders          1          0               53              53              0               pod-2-f2a878e1-18dc-4fe6-b8b4-3939ddeafd42  /127.0.0.1      b'
  - 'billing         orders          2          0               53              53              0               a-03926712-9df2-4924-856d-131717f9a805      /127.0.0.1      a'
  - 'billing         orders          0          0               54              54              0               pod-10-5cd19406-6db6-4dff-a0d4-5a82b2adc0d6 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                                 GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         pod-2-f2a878e1-18dc-4fe6-b8b4-3939ddeafd42  pod-2             /127.0.0.1      b               1               '
  - 'billing         a-03926712-9df2-4924-856d-131717f9a805                        /127.0.0.1      a               1               '
  - 'billing         pod-10-5cd19406-6db6-4dff-a0d4-5a82b2adc0d6 pod-10            /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                                 GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         pod-2-f2a878e1-18dc-4fe6-b8b4-3939ddeafd42  pod-2             /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-03926712-9df2-4924-856d-131717f9a805                        /127.0.0.1      a               1               -               orders:2             -               -                   '
  - 'billing         pod-10-5cd19406-6db6-4dff-a0d4-5a82b2adc0d6 pod-10            /127.0.0.1      c               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23404  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23404  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27054
