# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 98ef283511e8aea13e7d1cd2e18cfbb6897fa852108c5497372495b028b873e7
topic_ids: {orders-eu: rDojptGOTRKImbvBNHChrA, orders-us: v3ph1mvKSjuf8wHK8x9dAg, payments: U5tUM8iRQ1mkpYamRTmlpQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 44, consumer: a, event: join, member: I0jNdokJQmaNqmsI084vwg}
- {at: 47, group: billing, event: reconciled, member: I0jNdokJQmaNqmsI084vwg, epoch: 1, state: STABLE, assigned: [], revoking: []}
- {at: 236, consumer: a, event: assigned, partitions: []}
- {at: 240, group: billing, event: group-epoch, epoch: 2}
- {at: 240, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {I0jNdokJQmaNqmsI084vwg: [orders-eu-0, orders-eu-1]}}
- {at: 242, group: billing, event: reconciled, member: I0jNdokJQmaNqmsI084vwg, epoch: 2, state: STABLE, assigned: [orders-eu-0, orders-eu-1], revoking: []}
- {at: 438, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1]}
- {at: 544, consumer: a, event: reset, partition: orders-eu-1, offset: 0}
- {at: 545, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 8440, group: billing, event: group-epoch, epoch: 3}
- {at: 8440, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {I0jNdokJQmaNqmsI084vwg: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}}
- {at: 8441, group: billing, event: reconciled, member: I0jNdokJQmaNqmsI084vwg, epoch: 3, state: STABLE, assigned: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1], revoking: []}
- {at: 8583, consumer: a, event: assigned, partitions: [orders-us-0, orders-us-1]}
- {at: 8685, consumer: a, event: reset, partition: orders-us-1, offset: 0}
- {at: 8686, consumer: a, event: reset, partition: orders-us-0, offset: 0}
commits:
- {at: 5473, until: 5473, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
- {at: 8484, until: 8484, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
- {at: 13619, until: 13619, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}}
processed:
- {at: 560, until: 600, consumer: a, partition: orders-eu-0, first: 0, end: 5}
- {at: 612, until: 653, consumer: a, partition: orders-eu-1, first: 0, end: 5}
- {at: 8700, until: 8711, consumer: a, partition: orders-us-1, first: 0, end: 2}
- {at: 8721, until: 8731, consumer: a, partition: orders-us-0, first: 0, end: 2}
log_start: {}
log_end: {orders-eu-0: 5, orders-eu-1: 5, payments-0: 5, orders-us-0: 2, orders-us-1: 2}
groups:
- {group: billing, coordinator: 1, committed: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          5               5               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-eu       1          5               5               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-us       0          2               2               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-us       1          2               2               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          0               5               5               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-eu       1          0               5               5               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-us       0          0               2               2               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  - 'billing         orders-us       1          0               2               2               0               I0jNdokJQmaNqmsI084vwg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         I0jNdokJQmaNqmsI084vwg /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT          TARGET-EPOCH    TARGET-ASSIGNMENT          '
  - 'billing         I0jNdokJQmaNqmsI084vwg /127.0.0.1      a               4               3               orders-eu:0,1;orders-us:0,1 3               orders-eu:0,1;orders-us:0,1'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22465  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22465  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24621
