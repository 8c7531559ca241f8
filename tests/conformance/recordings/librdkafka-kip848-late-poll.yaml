# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 478b2574ed0d88193deef5cfb3bf4c6b3bfcc0fb1ca08c6041af376772fae3de
librdkafka: 2.16.0
topic_ids: {orders: VOw_3QFKQ3y4ak7LHzqTOA}
events:
- {at: 2, consumer: a, event: started}
- {at: 81, consumer: a, event: join, member: 3AHto5OGRn6BzQJPN8JHww}
- {at: 109, group: billing, event: group-epoch, epoch: 2}
- {at: 119, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {3AHto5OGRn6BzQJPN8JHww: [orders-0, orders-1]}}
- {at: 124, group: billing, event: reconciled, member: 3AHto5OGRn6BzQJPN8JHww, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 143, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 249, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 252, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2400, consumer: b, event: started}
- {at: 2469, consumer: b, event: join, member: G33faQeyR0SiQRWrr5sAuw}
- {at: 2470, group: billing, event: group-epoch, epoch: 3}
- {at: 2470, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {3AHto5OGRn6BzQJPN8JHww: [orders-0], G33faQeyR0SiQRWrr5sAuw: [orders-1]}}
- {at: 2471, group: billing, event: reconciled, member: G33faQeyR0SiQRWrr5sAuw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3149, group: billing, event: reconciled, member: 3AHto5OGRn6BzQJPN8JHww, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 3154, group: billing, event: reconciled, member: 3AHto5OGRn6BzQJPN8JHww, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3155, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 3160, consumer: a, event: assigned, partitions: []}
- {at: 3469, group: billing, event: reconciled, member: G33faQeyR0SiQRWrr5sAuw, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 3473, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 3584, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 10481, consumer: b, event: poll-timeout}
- {at: 12400, consumer: b, event: lost, partitions: [orders-1]}
- {at: 12404, group: billing, event: group-epoch, epoch: 4}
- {at: 12405, consumer: b, event: leave, epoch: -1}
- {at: 12408, consumer: b, event: join, member: G33faQeyR0SiQRWrr5sAuw}
- {at: 12409, group: billing, event: group-epoch, epoch: 5}
- {at: 12409, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {3AHto5OGRn6BzQJPN8JHww: [orders-0], G33faQeyR0SiQRWrr5sAuw: [orders-1]}}
- {at: 12409, group: billing, event: reconciled, member: G33faQeyR0SiQRWrr5sAuw, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 12411, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 12415, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 13160, group: billing, event: reconciled, member: 3AHto5OGRn6BzQJPN8JHww, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               3AHto5OGRn6BzQJPN8JHww /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               G33faQeyR0SiQRWrr5sAuw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               3AHto5OGRn6BzQJPN8JHww /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               G33faQeyR0SiQRWrr5sAuw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         3AHto5OGRn6BzQJPN8JHww /127.0.0.1      a               1               '
  - 'billing         G33faQeyR0SiQRWrr5sAuw /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         3AHto5OGRn6BzQJPN8JHww /127.0.0.1      a               1               5               orders:0             5               orders:0            '
  - 'billing         G33faQeyR0SiQRWrr5sAuw /127.0.0.1      b               1               5               orders:1             5               orders:1            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28394  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28394  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24058
