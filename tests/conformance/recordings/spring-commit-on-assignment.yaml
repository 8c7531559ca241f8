# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3e6b0bb604249eead5b2d579c9686561538137ffe8401d8ca532fd34bc0f922d
topic_ids: {orders: f_OduIDcTWiQ6bRmSTYXJA}
events:
- {at: 0, consumer: a, event: started}
- {at: 112, consumer: a, event: join}
- {at: 119, consumer: a, event: member-id-required, member: a-0-5971f376-6798-4a16-887a-63165f35997e}
- {at: 120, consumer: a, event: join}
- {at: 121, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3123, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3124, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-5971f376-6798-4a16-887a-63165f35997e}
- {at: 3128, group: billing, event: state, state: Stable, generation: 1}
- {at: 3142, consumer: a, event: reset, partition: orders-0, offset: 20}
- {at: 3143, consumer: a, event: reset, partition: orders-1, offset: 20}
- {at: 3146, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 5053, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 5053, consumer: a, event: leave}
- {at: 5055, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5056, group: billing, event: state, state: Empty, generation: 2}
- {at: 5169, consumer: a, event: stopped}
- {at: 7170, consumer: a, event: started}
- {at: 7309, consumer: a, event: join}
- {at: 7317, consumer: a, event: member-id-required, member: a-0-9c088fb8-b599-4996-84f1-4fe700ab3212}
- {at: 7319, consumer: a, event: join}
- {at: 7320, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 10321, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 10324, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-0-9c088fb8-b599-4996-84f1-4fe700ab3212}
- {at: 10325, group: billing, event: state, state: Stable, generation: 3}
- {at: 10334, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 3146, until: 3146, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20}}
- {at: 10853, until: 10853, consumer: a, count: 1, offsets: {orders-0: 30}}
processed:
- {at: 10398, until: 10849, consumer: a, partition: orders-0, first: 20, end: 30}
log_start: {}
log_end: {orders-0: 30, orders-1: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 20}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 40, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0'
  - 'billing         orders          1          20              20              0               a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0'
  - 'billing         orders          1          -               20              20              0               a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-9c088fb8-b599-4996-84f1-4fe700ab3212 /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28463  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28463  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30057
