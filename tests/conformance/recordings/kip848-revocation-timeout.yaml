# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 29661ddd2bed8e8bf8de3201442cdfc779cd7773b6494c2cfc8b4d30bd045a67
topic_ids: {orders: gclq7U9TSKKUGVwYuw2aJA}
events:
- {at: 0, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: OgAzFKm5Q4iLBf3Vl88fnw}
- {at: 94, group: billing, event: group-epoch, epoch: 2}
- {at: 94, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {OgAzFKm5Q4iLBf3Vl88fnw: [orders-0, orders-1]}}
- {at: 106, group: billing, event: reconciled, member: OgAzFKm5Q4iLBf3Vl88fnw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 142, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 258, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 260, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3002, consumer: b, event: started}
- {at: 3065, consumer: b, event: join, member: 2WyjzK7URTOtJ1RRo3Td9w}
- {at: 3107, group: billing, event: group-epoch, epoch: 3}
- {at: 3110, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {2WyjzK7URTOtJ1RRo3Td9w: [orders-1], OgAzFKm5Q4iLBf3Vl88fnw: [orders-0]}}
- {at: 3111, group: billing, event: reconciled, member: 2WyjzK7URTOtJ1RRo3Td9w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3264, consumer: b, event: assigned, partitions: []}
- {at: 4148, group: billing, event: reconciled, member: OgAzFKm5Q4iLBf3Vl88fnw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 7274, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 7656, group: billing, event: revocation-timeout, member: OgAzFKm5Q4iLBf3Vl88fnw}
- {at: 7656, group: billing, event: group-epoch, epoch: 4}
- {at: 8166, consumer: a, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 9271, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {2WyjzK7URTOtJ1RRo3Td9w: [orders-0, orders-1]}}
- {at: 9272, group: billing, event: reconciled, member: 2WyjzK7URTOtJ1RRo3Td9w, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 9376, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 10285, consumer: a, event: assigned, partitions: []}
- {at: 10285, consumer: a, event: lost, partitions: [orders-0, orders-1]}
- {at: 10285, consumer: a, event: join, member: OgAzFKm5Q4iLBf3Vl88fnw}
- {at: 10288, group: billing, event: group-epoch, epoch: 5}
- {at: 10288, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {2WyjzK7URTOtJ1RRo3Td9w: [orders-0], OgAzFKm5Q4iLBf3Vl88fnw: [orders-1]}}
- {at: 10290, group: billing, event: reconciled, member: OgAzFKm5Q4iLBf3Vl88fnw, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 10486, consumer: a, event: assigned, partitions: []}
- {at: 11378, group: billing, event: reconciled, member: 2WyjzK7URTOtJ1RRo3Td9w, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 11521, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 11622, consumer: b, event: assigned, partitions: []}
- {at: 11627, group: billing, event: reconciled, member: 2WyjzK7URTOtJ1RRo3Td9w, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 12489, group: billing, event: reconciled, member: OgAzFKm5Q4iLBf3Vl88fnw, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 12685, consumer: a, event: assigned, partitions: [orders-1]}
commits:
- {at: 4277, until: 4277, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 0}}
- {at: 7302, until: 7302, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 0}}
- {at: 11423, until: 11423, consumer: b, count: 1, offsets: {orders-0: 100, orders-1: 0}}
- {at: 16664, until: 16664, consumer: b, count: 1, offsets: {orders-0: 100}}
- {at: 17725, until: 17725, consumer: a, count: 1, offsets: {orders-1: 0}}
- {at: 21709, until: 21709, consumer: b, count: 1, offsets: {orders-0: 100}}
- {at: 22770, until: 22770, consumer: a, count: 1, offsets: {orders-1: 0}}
processed:
- {at: 1560, until: 7274, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 7585, until: 7887, consumer: a, partition: orders-0, first: 20, end: 22}
- {at: 8184, until: 10284, consumer: a, partition: orders-0, first: 22, end: 30}
- {at: 10518, until: 11317, consumer: b, partition: orders-0, first: 20, end: 100}
log_start: {}
log_end: {orders-0: 100, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 100, orders-1: 0}, records: {processed: 100, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               OgAzFKm5Q4iLBf3Vl88fnw /127.0.0.1      a'
  - 'billing         orders          0          100             100             0               2WyjzK7URTOtJ1RRo3Td9w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               OgAzFKm5Q4iLBf3Vl88fnw /127.0.0.1      a'
  - 'billing         orders          0          0               100             100             0               2WyjzK7URTOtJ1RRo3Td9w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         OgAzFKm5Q4iLBf3Vl88fnw /127.0.0.1      a               1               '
  - 'billing         2WyjzK7URTOtJ1RRo3Td9w /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         OgAzFKm5Q4iLBf3Vl88fnw /127.0.0.1      a               1               5               orders:1             5               orders:1            '
  - 'billing         2WyjzK7URTOtJ1RRo3Td9w /127.0.0.1      b               1               5               orders:0             5               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22663  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22663  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 44713
