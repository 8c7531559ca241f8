# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9bf56200d25c22415d8c67b2da0d8c352d45c0f3309bb570836be2ac78a9ae49
topic_ids: {orders: XtlTVTojQaaeSd8e_Eev9Q}
events:
- {at: 2, consumer: a, event: started}
- {at: 63, consumer: a, event: join}
- {at: 70, consumer: a, event: member-id-required, member: a-2011af2a-0567-42b4-b0ca-4f44296c839f}
- {at: 70, consumer: a, event: join}
- {at: 71, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1073, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1076, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2011af2a-0567-42b4-b0ca-4f44296c839f}
- {at: 1083, group: billing, event: state, state: Stable, generation: 1}
- {at: 1087, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1105, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1110, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1110, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1110, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1110, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1110, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4063, consumer: n, event: join, member: LEDwRn_gSoqDJl7tmYvOPA}
- {at: 4105, group: billing, event: converted, name: consumer}
- {at: 4105, group: billing, event: group-epoch, epoch: 2}
- {at: 4117, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {LEDwRn_gSoqDJl7tmYvOPA: [orders-3, orders-4, orders-5], a-2011af2a-0567-42b4-b0ca-4f44296c839f: [orders-0, orders-1, orders-2]}}
- {at: 4135, group: billing, event: reconciled, member: LEDwRn_gSoqDJl7tmYvOPA, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4273, consumer: n, event: assigned, partitions: []}
- {at: 4485, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4495, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4496, consumer: a, event: join}
- {at: 4500, group: billing, event: reconciled, member: a-2011af2a-0567-42b4-b0ca-4f44296c839f, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4510, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-2011af2a-0567-42b4-b0ca-4f44296c839f}
- {at: 4514, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6278, group: billing, event: reconciled, member: LEDwRn_gSoqDJl7tmYvOPA, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6460, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9001, consumer: o, event: started}
- {at: 9043, consumer: o, event: join}
- {at: 9057, consumer: o, event: exception, name: InconsistentGroupProtocolException}
- {at: 9057, consumer: o, event: failed}
commits:
- {at: 4495, until: 4495, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9518, until: 9518, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11467, until: 11467, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 14515, until: 14515, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 1144, until: 1183, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1193, until: 1234, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1244, until: 1284, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1293, until: 1333, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1344, until: 1383, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1394, until: 1434, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          4          5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          5          5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          0          5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          4          0               5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          5          0               5               5               0               LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n'
  - 'billing         orders          0          0               5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n               3               '
  - 'billing         a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         LEDwRn_gSoqDJl7tmYvOPA                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  - 'billing         a-2011af2a-0567-42b4-b0ca-4f44296c839f /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29162  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29162  (1)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25011
