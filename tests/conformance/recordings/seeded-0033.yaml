# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2acae798ac1522289dc194db72d3eaafe660d610e1e95015115f54c7c3d75f91
topic_ids: {orders: 2BiOQ4TzTcS2DX7ROIROGg}
events:
- {at: 5, consumer: a, event: started}
- {at: 427, consumer: a, event: join}
- {at: 468, consumer: a, event: member-id-required, member: a-61f09ad3-87b0-4ba6-b2f6-de0a7c0409e2}
- {at: 468, consumer: a, event: join}
- {at: 488, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 802, consumer: b, event: started}
- {at: 1129, consumer: b, event: join}
- {at: 1160, consumer: b, event: member-id-required, member: b-af66eecb-72ba-4bc0-9502-b62bb48bf04f}
- {at: 1160, consumer: b, event: join}
- {at: 6493, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6498, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-61f09ad3-87b0-4ba6-b2f6-de0a7c0409e2}
- {at: 6510, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-af66eecb-72ba-4bc0-9502-b62bb48bf04f}
- {at: 6546, group: billing, event: state, state: Stable, generation: 1}
- {at: 6578, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6582, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6643, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6653, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6657, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 10335, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 10335, consumer: a, event: leave}
- {at: 10344, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10517, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10560, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 10572, consumer: b, event: join}
- {at: 10579, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10581, consumer: a, event: stopped}
- {at: 10583, consumer: b, event: joined, generation: 2, assignor: sticky, role: leader, member: b-af66eecb-72ba-4bc0-9502-b62bb48bf04f}
- {at: 10596, group: billing, event: state, state: Stable, generation: 2}
- {at: 10608, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 18585, consumer: a, event: started}
- {at: 18895, consumer: a, event: join}
- {at: 18916, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 18916, consumer: a, event: member-id-required, member: a-cc28542c-9c1b-4625-9615-26603e7bb542}
- {at: 18916, consumer: a, event: join}
- {at: 21109, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21166, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 21166, consumer: b, event: join}
- {at: 21169, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21174, consumer: a, event: joined, generation: 3, assignor: sticky, role: follower, member: a-cc28542c-9c1b-4625-9615-26603e7bb542}
- {at: 21183, consumer: b, event: joined, generation: 3, assignor: sticky, role: leader, member: b-af66eecb-72ba-4bc0-9502-b62bb48bf04f}
- {at: 21190, group: billing, event: state, state: Stable, generation: 3}
- {at: 21214, consumer: a, event: assigned, partitions: [orders-2]}
- {at: 21214, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 27711, group: billing, event: expired, member: a-cc28542c-9c1b-4625-9615-26603e7bb542}
- {at: 27713, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 28019, consumer: a, event: lost, partitions: [orders-2]}
- {at: 28021, consumer: a, event: join}
- {at: 28025, consumer: a, event: member-id-required, member: a-49960355-021d-488f-b06d-f2c38564772e}
- {at: 28025, consumer: a, event: join}
- {at: 29202, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 29214, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 29214, consumer: b, event: join}
- {at: 29217, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 29221, consumer: a, event: joined, generation: 4, assignor: sticky, role: follower, member: a-49960355-021d-488f-b06d-f2c38564772e}
- {at: 29222, consumer: b, event: joined, generation: 4, assignor: sticky, role: leader, member: b-af66eecb-72ba-4bc0-9502-b62bb48bf04f}
- {at: 29226, group: billing, event: state, state: Stable, generation: 4}
- {at: 29233, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 29235, consumer: a, event: assigned, partitions: [orders-2]}
commits:
- {at: 10333, until: 10333, consumer: a, count: 1, offsets: {orders-0: 54, orders-2: 54}}
- {at: 10560, until: 10560, consumer: b, count: 1, offsets: {orders-1: 55}}
- {at: 15641, until: 15641, consumer: b, count: 1, offsets: {orders-0: 72, orders-1: 72, orders-2: 71}}
- {at: 21105, until: 21105, consumer: b, count: 1, offsets: {orders-0: 80, orders-1: 80, orders-2: 79}}
- {at: 21163, until: 21163, consumer: b, count: 1, offsets: {orders-0: 80, orders-1: 81, orders-2: 79}}
- {at: 26237, until: 26237, consumer: b, count: 1, offsets: {orders-0: 83, orders-1: 82}}
- {at: 29213, until: 29213, consumer: b, count: 1, offsets: {orders-0: 83, orders-1: 82}}
- {at: 34246, until: 34246, consumer: b, count: 1, offsets: {orders-0: 83, orders-1: 82}}
- {at: 34254, until: 34254, consumer: a, count: 1, offsets: {orders-2: 82}}
processed:
- {at: 6698, until: 10041, consumer: a, partition: orders-0, first: 0, end: 54}
- {at: 6710, until: 10444, consumer: b, partition: orders-1, first: 0, end: 55}
- {at: 7550, until: 10241, consumer: a, partition: orders-2, first: 0, end: 54}
- {at: 10658, until: 17760, consumer: b, partition: orders-2, first: 54, end: 79}
- {at: 10685, until: 17860, consumer: b, partition: orders-0, first: 54, end: 80}
- {at: 10762, until: 17975, consumer: b, partition: orders-1, first: 55, end: 80}
- {at: 21135, until: 21135, consumer: b, partition: orders-1, first: 80, end: 81}
- {at: 21259, until: 21259, consumer: b, partition: orders-1, first: 81, end: 82}
- {at: 21288, until: 21329, consumer: b, partition: orders-0, first: 80, end: 83}
- {at: 21305, until: 21343, consumer: a, partition: orders-2, first: 79, end: 82}
- {at: 29268, until: 29307, consumer: a, partition: orders-2, first: 79, end: 82}
log_start: {}
log_end: {orders-0: 83, orders-1: 82, orders-2: 82}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 83, orders-1: 82, orders-2: 82}, records: {processed: 247, duplicates: 3, duplicate_effects: 3, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          83              83              0               b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b'
  - 'billing         orders          1          82              82              0               b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b'
  - 'billing         orders          2          82              82              0               a-49960355-021d-488f-b06d-f2c38564772e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               83              83              0               b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b'
  - 'billing         orders          1          0               82              82              0               b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b'
  - 'billing         orders          2          1               82              82              0               a-49960355-021d-488f-b06d-f2c38564772e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-49960355-021d-488f-b06d-f2c38564772e /127.0.0.1      a               1               '
  - 'billing         b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-49960355-021d-488f-b06d-f2c38564772e /127.0.0.1      a               1               -               orders:2             -               -                   '
  - 'billing         b-af66eecb-72ba-4bc0-9502-b62bb48bf04f /127.0.0.1      b               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20215  (2)      sticky               Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20215  (2)      sticky               Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 55707
