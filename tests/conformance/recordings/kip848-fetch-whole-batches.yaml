# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 92ec907e548a208390868681df190069fddc1ab71736090fa32d462f247a6689
topic_ids: {orders: 0LnZ5JoFQJWRMpgV9Pil1g}
events:
- {at: 0, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: RnIqIS_ESFitoeWeUM51qA}
- {at: 59, group: billing, event: group-epoch, epoch: 2}
- {at: 59, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {RnIqIS_ESFitoeWeUM51qA: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 61, group: billing, event: reconciled, member: RnIqIS_ESFitoeWeUM51qA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 141, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 250, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 252, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 252, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 8021, consumer: a, event: killed}
commits:
- {at: 768, until: 1280, consumer: a, count: 2, offsets: {orders-0: 100, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 1771, until: 2279, consumer: a, count: 2, offsets: {orders-0: 198, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 2789, until: 3784, consumer: a, count: 3, offsets: {orders-0: 296, orders-1: 50, orders-2: 0, orders-3: 0}}
- {at: 4291, until: 5285, consumer: a, count: 3, offsets: {orders-0: 296, orders-1: 148, orders-2: 50, orders-3: 0}}
- {at: 5792, until: 6280, consumer: a, count: 2, offsets: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 0}}
- {at: 6802, until: 7309, consumer: a, count: 2, offsets: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 100}}
- {at: 7832, until: 7832, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 148}}
processed:
- {at: 270, until: 7991, consumer: a, partition: orders-0, first: 0, end: 312}
- {at: 3290, until: 4773, consumer: a, partition: orders-1, first: 0, end: 148}
- {at: 4789, until: 6273, consumer: a, partition: orders-2, first: 0, end: 148}
- {at: 6291, until: 7791, consumer: a, partition: orders-3, first: 0, end: 148}
log_start: {}
log_end: {orders-0: 400, orders-1: 400, orders-2: 400, orders-3: 400}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 148}, records: {processed: 756, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 844}, pace: 98}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          296             400             104             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          1          148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          2          148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          3          148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               296             400             104             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          1          0               148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          2          0               148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  - 'billing         orders          3          0               148             400             252             RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         RnIqIS_ESFitoeWeUM51qA /127.0.0.1      a               4               2               orders:0,1,2,3       2               orders:0,1,2,3      '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25918  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25918  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26488
