# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7cfbc31419523ebb0cb3b14967cdabb3eed6b3811b2f4d44d657c59224146681
librdkafka: 2.16.0
topic_ids: {orders: D6YmaxU8TkSjI6YjwoVjGw}
events:
- {at: 2, consumer: a, event: started}
- {at: 133, consumer: a, event: join}
- {at: 145, consumer: a, event: member-id-required, member: a-e6bfc5e7-f755-473b-86e7-5d6ab6cedcfb}
- {at: 148, consumer: a, event: join}
- {at: 169, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3171, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3173, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e6bfc5e7-f755-473b-86e7-5d6ab6cedcfb}
- {at: 3175, group: billing, event: state, state: Stable, generation: 1}
- {at: 3179, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3291, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 11184, consumer: a, event: poll-timeout}
- {at: 11185, consumer: a, event: leave}
- {at: 11188, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11188, group: billing, event: state, state: Empty, generation: 2}
- {at: 12511, consumer: a, event: exception, name: CommitFailedException}
- {at: 12511, consumer: a, event: lost, partitions: [orders-0]}
- {at: 12512, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12517, consumer: a, event: join}
- {at: 12517, consumer: a, event: member-id-required, member: a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e}
- {at: 12518, consumer: a, event: join}
- {at: 15512, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 15513, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e}
- {at: 15516, group: billing, event: state, state: Stable, generation: 3}
- {at: 15518, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 15523, consumer: a, event: reset, partition: orders-0, offset: 0}
commits: []
processed:
- {at: 12509, until: 12509, consumer: a, partition: orders-0, first: 0, end: 1}
log_start: {}
log_end: {orders-0: 1}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 1, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               1               -               a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               1               -               a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-07d93e69-1cfe-4872-95bf-b6a608d2fb6e /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23930  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23930  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27550
