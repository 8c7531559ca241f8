# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b3f463173dc69cb8d31624dbec8666c310efd847db77dcd8ef2fb065ed0a02f8
topic_ids: {orders: IsBoPek8RKuPucwQiGs9BQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 38, consumer: a, event: join, member: rDxiuNUiRxm9RB6BEfSn7Q}
- {at: 60, group: billing, event: group-epoch, epoch: 2}
- {at: 60, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {rDxiuNUiRxm9RB6BEfSn7Q: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 65, group: billing, event: reconciled, member: rDxiuNUiRxm9RB6BEfSn7Q, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 140, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 253, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 255, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 255, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 255, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1201, consumer: b, event: started}
- {at: 1224, consumer: b, event: join, member: fCbBq91vSjSOmnXd1IRrzw}
- {at: 1244, group: billing, event: group-epoch, epoch: 3}
- {at: 1244, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {fCbBq91vSjSOmnXd1IRrzw: [orders-2, orders-3], rDxiuNUiRxm9RB6BEfSn7Q: [orders-0, orders-1]}}
- {at: 1244, group: billing, event: reconciled, member: fCbBq91vSjSOmnXd1IRrzw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1428, consumer: b, event: assigned, partitions: []}
- {at: 3146, group: billing, event: reconciled, member: rDxiuNUiRxm9RB6BEfSn7Q, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 7161, group: billing, event: revocation-timeout, member: rDxiuNUiRxm9RB6BEfSn7Q}
- {at: 7161, group: billing, event: group-epoch, epoch: 4}
- {at: 7436, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {fCbBq91vSjSOmnXd1IRrzw: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 7437, group: billing, event: reconciled, member: fCbBq91vSjSOmnXd1IRrzw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 7636, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 9154, consumer: a, event: poll-timeout}
- {at: 9154, consumer: a, event: leave, epoch: -1}
- {at: 12431, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 12431, consumer: a, event: lost, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 12442, consumer: a, event: join, member: rDxiuNUiRxm9RB6BEfSn7Q}
- {at: 12471, group: billing, event: group-epoch, epoch: 5}
- {at: 12471, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {fCbBq91vSjSOmnXd1IRrzw: [orders-0, orders-1], rDxiuNUiRxm9RB6BEfSn7Q: [orders-2, orders-3]}}
- {at: 12471, group: billing, event: reconciled, member: rDxiuNUiRxm9RB6BEfSn7Q, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 12666, consumer: a, event: assigned, partitions: []}
- {at: 13655, group: billing, event: reconciled, member: fCbBq91vSjSOmnXd1IRrzw, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 13835, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 13940, consumer: b, event: assigned, partitions: []}
- {at: 13947, group: billing, event: reconciled, member: fCbBq91vSjSOmnXd1IRrzw, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 15672, group: billing, event: reconciled, member: rDxiuNUiRxm9RB6BEfSn7Q, epoch: 5, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 15844, consumer: a, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 3753, until: 3753, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 12719, until: 12719, consumer: b, count: 1, offsets: {orders-0: 20, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 13743, until: 13743, consumer: b, count: 1, offsets: {orders-0: 20, orders-1: 0, orders-2: 0, orders-3: 0}}
processed:
- {at: 2925, until: 4129, consumer: a, partition: orders-0, first: 0, end: 7}
- {at: 8663, until: 11465, consumer: b, partition: orders-0, first: 5, end: 20}
- {at: 12036, until: 12431, consumer: a, partition: orders-0, first: 7, end: 10}
log_start: {}
log_end: {orders-0: 20, orders-1: 0, orders-2: 0, orders-3: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 0, orders-2: 0, orders-3: 0}, records: {processed: 20, duplicates: 5, duplicate_effects: 5, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          0               0               0               rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a'
  - 'billing         orders          0          20              20              0               fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b'
  - 'billing         orders          1          0               0               0               fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          -               0               0               0               rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a'
  - 'billing         orders          0          0               20              20              0               fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b'
  - 'billing         orders          1          -               0               0               0               fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a               2               '
  - 'billing         fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         rDxiuNUiRxm9RB6BEfSn7Q /127.0.0.1      a               2               5               orders:2,3           5               orders:2,3          '
  - 'billing         fCbBq91vSjSOmnXd1IRrzw /127.0.0.1      b               2               5               orders:0,1           5               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21656  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21656  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30200
