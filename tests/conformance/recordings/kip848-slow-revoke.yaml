# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b6d58ec0b9e49a47956160f4b1c0a020433559ea3e0a67f02e3424fa2dc1c4e2
topic_ids: {orders: sQwiy1tSTA68F3saBUD1zA}
events:
- {at: 1, consumer: a, event: started}
- {at: 202, consumer: a, event: join, member: GoSGjFOvTJyHkKWdVab3Kg}
- {at: 328, group: billing, event: group-epoch, epoch: 2}
- {at: 328, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {GoSGjFOvTJyHkKWdVab3Kg: [orders-0, orders-1]}}
- {at: 331, group: billing, event: reconciled, member: GoSGjFOvTJyHkKWdVab3Kg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 438, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 546, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 549, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3007, consumer: b, event: started}
- {at: 3086, consumer: b, event: join, member: NidzHZT2SjitKbmR0Kil4w}
- {at: 3144, group: billing, event: group-epoch, epoch: 3}
- {at: 3144, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {GoSGjFOvTJyHkKWdVab3Kg: [orders-0], NidzHZT2SjitKbmR0Kil4w: [orders-1]}}
- {at: 3145, group: billing, event: reconciled, member: NidzHZT2SjitKbmR0Kil4w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3292, consumer: b, event: assigned, partitions: []}
- {at: 4448, group: billing, event: reconciled, member: GoSGjFOvTJyHkKWdVab3Kg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 8192, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 8195, consumer: a, event: assigned, partitions: []}
- {at: 8207, group: billing, event: reconciled, member: GoSGjFOvTJyHkKWdVab3Kg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 9312, group: billing, event: reconciled, member: NidzHZT2SjitKbmR0Kil4w, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 9499, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 8109, until: 8109, consumer: a, count: 1, offsets: {orders-0: 65, orders-1: 0}}
- {at: 8208, until: 8208, consumer: a, count: 1, offsets: {orders-0: 65, orders-1: 0}}
- {at: 13238, until: 13238, consumer: a, count: 1, offsets: {orders-0: 65}}
- {at: 14553, until: 14553, consumer: b, count: 1, offsets: {orders-1: 0}}
- {at: 18280, until: 18280, consumer: a, count: 1, offsets: {orders-0: 65}}
- {at: 19592, until: 19592, consumer: b, count: 1, offsets: {orders-1: 0}}
processed:
- {at: 1677, until: 8077, consumer: a, partition: orders-0, first: 0, end: 65}
log_start: {}
log_end: {orders-0: 65, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 0}, records: {processed: 65, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               NidzHZT2SjitKbmR0Kil4w /127.0.0.1      b'
  - 'billing         orders          0          65              65              0               GoSGjFOvTJyHkKWdVab3Kg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               NidzHZT2SjitKbmR0Kil4w /127.0.0.1      b'
  - 'billing         orders          0          0               65              65              0               GoSGjFOvTJyHkKWdVab3Kg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         NidzHZT2SjitKbmR0Kil4w /127.0.0.1      b               1               '
  - 'billing         GoSGjFOvTJyHkKWdVab3Kg /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         NidzHZT2SjitKbmR0Kil4w /127.0.0.1      b               1               3               orders:1             3               orders:1            '
  - 'billing         GoSGjFOvTJyHkKWdVab3Kg /127.0.0.1      a               1               3               orders:0             3               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26891  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26891  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38545
