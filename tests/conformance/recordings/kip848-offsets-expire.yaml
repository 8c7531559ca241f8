# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a118707500e7add7ffab5ca811c797509384e2cbb3b7c37f386cf2f0e4bce147
topic_ids: {orders: 3AEELteUTNqGAHeRExenYQ}
events:
- {at: 6, consumer: a, event: started}
- {at: 166, consumer: a, event: join, member: IezRlmhXS2WNXtvD2GxdCg}
- {at: 253, group: billing, event: group-epoch, epoch: 2}
- {at: 253, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {IezRlmhXS2WNXtvD2GxdCg: [orders-0, orders-1]}}
- {at: 273, group: billing, event: reconciled, member: IezRlmhXS2WNXtvD2GxdCg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 443, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 577, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 581, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3002, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 3004, consumer: a, event: leave, epoch: -1}
- {at: 3006, group: billing, event: group-epoch, epoch: 3}
- {at: 3156, consumer: a, event: stopped}
- {at: 67000, consumer: a, event: started}
- {at: 67039, consumer: a, event: join, member: AhGWo7yHRyuKr1p7S7t7PA}
- {at: 67066, group: billing, event: group-epoch, epoch: 2}
- {at: 67066, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {AhGWo7yHRyuKr1p7S7t7PA: [orders-0, orders-1]}}
- {at: 67067, group: billing, event: reconciled, member: AhGWo7yHRyuKr1p7S7t7PA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 67142, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 67257, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 67257, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 742, until: 742, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 67381, until: 67381, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 621, until: 663, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 672, until: 710, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 67281, until: 67322, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 67331, until: 67372, consumer: a, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 10, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         AhGWo7yHRyuKr1p7S7t7PA /127.0.0.1      a               2               2               orders:0,1           2               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25266  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25266  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 86022
