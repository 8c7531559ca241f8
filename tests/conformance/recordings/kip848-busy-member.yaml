# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3459e38526738aae3cd722823c7888393ff2d97786f51ef9ea7c4070f5ca529f
topic_ids: {orders: CPu7n8U5R7avhBBkl1xRqQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 168, consumer: a, event: join, member: p45ZlqKdR1OASzdnWlb25g}
- {at: 253, group: billing, event: group-epoch, epoch: 2}
- {at: 253, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {p45ZlqKdR1OASzdnWlb25g: [orders-0, orders-1]}}
- {at: 283, group: billing, event: reconciled, member: p45ZlqKdR1OASzdnWlb25g, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 399, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 538, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 543, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3131, consumer: b, event: join, member: H5QWbCdwQfa0zNlM5ZK4rw}
- {at: 3223, group: billing, event: group-epoch, epoch: 3}
- {at: 3224, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {H5QWbCdwQfa0zNlM5ZK4rw: [orders-1], p45ZlqKdR1OASzdnWlb25g: [orders-0]}}
- {at: 3228, group: billing, event: reconciled, member: H5QWbCdwQfa0zNlM5ZK4rw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3279, consumer: b, event: assigned, partitions: []}
- {at: 4414, group: billing, event: reconciled, member: p45ZlqKdR1OASzdnWlb25g, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 6063, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 7267, consumer: a, event: assigned, partitions: []}
- {at: 7278, group: billing, event: reconciled, member: p45ZlqKdR1OASzdnWlb25g, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 7293, group: billing, event: reconciled, member: H5QWbCdwQfa0zNlM5ZK4rw, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 7428, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 4865, until: 4865, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 0}}
- {at: 16307, until: 16307, consumer: a, count: 1, offsets: {orders-0: 100}}
- {at: 16471, until: 16471, consumer: b, count: 1, offsets: {orders-1: 0}}
processed:
- {at: 1372, until: 6060, consumer: a, partition: orders-0, first: 0, end: 40}
- {at: 6185, until: 7266, consumer: a, partition: orders-0, first: 40, end: 50}
- {at: 7397, until: 13288, consumer: a, partition: orders-0, first: 50, end: 100}
log_start: {}
log_end: {orders-0: 100, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 100, orders-1: 0}, records: {processed: 100, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               H5QWbCdwQfa0zNlM5ZK4rw /127.0.0.1      b'
  - 'billing         orders          0          100             100             0               p45ZlqKdR1OASzdnWlb25g /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               H5QWbCdwQfa0zNlM5ZK4rw /127.0.0.1      b'
  - 'billing         orders          0          0               100             100             0               p45ZlqKdR1OASzdnWlb25g /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         H5QWbCdwQfa0zNlM5ZK4rw /127.0.0.1      b               1               '
  - 'billing         p45ZlqKdR1OASzdnWlb25g /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         H5QWbCdwQfa0zNlM5ZK4rw /127.0.0.1      b               1               3               orders:1             3               orders:1            '
  - 'billing         p45ZlqKdR1OASzdnWlb25g /127.0.0.1      a               1               3               orders:0             3               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28125  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28125  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41131
