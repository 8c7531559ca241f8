# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 33b8c158a02c71cb3b38d6d51f308d75aa01fac14333d597a33d3270f8e805e5
topic_ids: {orders: KBoLsGuFSICD9Ewq2WBE5A}
events:
- {at: 1, consumer: a, event: started}
- {at: 73, consumer: a, event: join, member: dxi5yP29QliJDL2d3FEEpw}
- {at: 129, group: billing, event: group-epoch, epoch: 2}
- {at: 130, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {dxi5yP29QliJDL2d3FEEpw: [orders-0, orders-1]}}
- {at: 136, group: billing, event: reconciled, member: dxi5yP29QliJDL2d3FEEpw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 273, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 451, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 464, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 10278, consumer: a, event: poll-timeout}
- {at: 10281, consumer: a, event: leave, epoch: -1}
- {at: 10284, group: billing, event: group-epoch, epoch: 3}
- {at: 12003, consumer: a, event: lost, partitions: [orders-0, orders-1]}
- {at: 12003, consumer: a, event: join, member: dxi5yP29QliJDL2d3FEEpw}
- {at: 12010, group: billing, event: group-epoch, epoch: 4}
- {at: 12010, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {dxi5yP29QliJDL2d3FEEpw: [orders-0, orders-1]}}
- {at: 12012, group: billing, event: reconciled, member: dxi5yP29QliJDL2d3FEEpw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 12210, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 12320, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 12320, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 17298, until: 17298, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30}}
processed:
- {at: 543, until: 4924, consumer: a, partition: orders-0, first: 0, end: 25}
- {at: 558, until: 5024, consumer: a, partition: orders-1, first: 0, end: 25}
- {at: 12337, until: 12628, consumer: a, partition: orders-0, first: 0, end: 30}
- {at: 12638, until: 12928, consumer: a, partition: orders-1, first: 0, end: 30}
log_start: {}
log_end: {orders-0: 30, orders-1: 30}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 30}, records: {processed: 60, duplicates: 50, duplicate_effects: 50, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a'
  - 'billing         orders          1          30              30              0               dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a'
  - 'billing         orders          1          0               30              30              0               dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         dxi5yP29QliJDL2d3FEEpw /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25016  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25016  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33351
