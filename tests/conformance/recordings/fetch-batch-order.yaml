# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e27c3d056ef2ecba13c4410e8ebf60e34256ae563ab3592432e88ed67d86797e
topic_ids: {events: lEzJMK8kSp2H5CJDfdnTKw, orders: DZpZU4HlSo2n6IeK4r8oKA}
events:
- {at: 0, consumer: a, event: started}
- {at: 91, consumer: a, event: join}
- {at: 102, consumer: a, event: member-id-required, member: a-fc087c93-a2de-4a94-beec-84d10b5f5221}
- {at: 103, consumer: a, event: join}
- {at: 105, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3108, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3112, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fc087c93-a2de-4a94-beec-84d10b5f5221}
- {at: 3120, group: billing, event: state, state: Stable, generation: 1}
- {at: 3131, consumer: a, event: assigned, partitions: [events-0, events-1, orders-0, orders-1, orders-2, orders-3]}
- {at: 3170, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3172, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3174, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3176, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3177, consumer: a, event: reset, partition: events-0, offset: 0}
- {at: 3177, consumer: a, event: reset, partition: events-1, offset: 0}
- {at: 7554, consumer: a, event: killed}
commits: []
processed:
- {at: 3239, until: 4467, consumer: a, partition: orders-0, first: 0, end: 50}
- {at: 4489, until: 5715, consumer: a, partition: orders-1, first: 0, end: 50}
- {at: 5746, until: 6965, consumer: a, partition: orders-2, first: 0, end: 50}
- {at: 6994, until: 7491, consumer: a, partition: orders-3, first: 0, end: 21}
log_start: {}
log_end: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, events-0: 50, events-1: 50}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 171, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 129}, pace: 40}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         events          0          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         events          1          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          0          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          1          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          2          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          3          -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         events          0          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         events          1          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          0          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          1          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          2          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  - 'billing         orders          3          -               -               50              -               a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT        TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-fc087c93-a2de-4a94-beec-84d10b5f5221 /127.0.0.1      a               6               -               events:0,1;orders:0,1,2,3 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29626  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29626  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20340
