# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 69bfbb0e65e2ea84498e6f6e089ad9a66d9e9210f52afb1c2fdbb211ba76a742
librdkafka: 2.16.0
topic_ids: {orders: xFC2WhqKQsiYkTiS4G1QfQ}
events:
- {at: 6, consumer: a, event: started}
- {at: 105, consumer: a, event: join}
- {at: 114, consumer: a, event: member-id-required, member: a-24c86d76-dd4a-4e5f-8fff-fafceadd925b}
- {at: 115, consumer: a, event: join}
- {at: 123, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 500, consumer: b, event: started}
- {at: 565, consumer: b, event: join}
- {at: 566, consumer: b, event: member-id-required, member: b-ddada8b0-dcd4-49f2-a129-6c001d8645fe}
- {at: 567, consumer: b, event: join}
- {at: 6129, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6131, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-24c86d76-dd4a-4e5f-8fff-fafceadd925b}
- {at: 6132, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-ddada8b0-dcd4-49f2-a129-6c001d8645fe}
- {at: 6136, group: billing, event: state, state: Stable, generation: 1}
- {at: 6141, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6148, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6257, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6259, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14649, consumer: a, event: poll-timeout}
- {at: 14650, consumer: a, event: leave}
- {at: 14652, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15150, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15164, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15164, group: billing, event: state, state: Stable, generation: 2}
- {at: 15165, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 15169, consumer: b, event: join}
- {at: 15170, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-ddada8b0-dcd4-49f2-a129-6c001d8645fe}
- {at: 15173, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 15177, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 17400, consumer: a, event: lost, partitions: [orders-0]}
- {at: 17405, consumer: a, event: join}
- {at: 17405, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 17406, consumer: a, event: member-id-required, member: a-e0adedaf-3ef0-4730-b327-a1f68a77bb60}
- {at: 17407, consumer: a, event: join}
- {at: 18164, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18165, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18165, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-e0adedaf-3ef0-4730-b327-a1f68a77bb60}
- {at: 18166, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 18167, group: billing, event: state, state: Stable, generation: 3}
- {at: 18170, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 18180, consumer: b, event: join}
- {at: 18181, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-ddada8b0-dcd4-49f2-a129-6c001d8645fe}
- {at: 18188, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 18196, consumer: b, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 10044, until: 10044, consumer: a, count: 1, offsets: {orders-0: 5}}
processed:
- {at: 7032, until: 7072, consumer: a, partition: orders-0, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-e0adedaf-3ef0-4730-b327-a1f68a77bb60 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               b-ddada8b0-dcd4-49f2-a129-6c001d8645fe /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-e0adedaf-3ef0-4730-b327-a1f68a77bb60 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               b-ddada8b0-dcd4-49f2-a129-6c001d8645fe /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-e0adedaf-3ef0-4730-b327-a1f68a77bb60 /127.0.0.1      a               1               '
  - 'billing         b-ddada8b0-dcd4-49f2-a129-6c001d8645fe /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-e0adedaf-3ef0-4730-b327-a1f68a77bb60 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-ddada8b0-dcd4-49f2-a129-6c001d8645fe /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21849  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21849  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28400
