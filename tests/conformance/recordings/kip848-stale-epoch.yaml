# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 16864b4608d57e47b469b146621a5e7d6a3ef22bf24dec96e6e2630446ac61cb
topic_ids: {events: e7bxiOHIR0mc0psGD97sqQ, orders: GaUncCFnQN2iGweT3221bA}
events:
- {at: 0, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: dGZELvk8S2aAPF_dZwEhsw}
- {at: 94, group: billing, event: group-epoch, epoch: 2}
- {at: 95, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {dGZELvk8S2aAPF_dZwEhsw: [orders-0, orders-1]}}
- {at: 97, group: billing, event: reconciled, member: dGZELvk8S2aAPF_dZwEhsw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 141, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 257, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 259, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3200, consumer: b, event: started}
- {at: 3231, consumer: b, event: join, member: O8mzVCyYQCeDQJpYQ35Qtg}
- {at: 3270, group: billing, event: group-epoch, epoch: 3}
- {at: 3286, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {O8mzVCyYQCeDQJpYQ35Qtg: [events-0, events-1], dGZELvk8S2aAPF_dZwEhsw: [orders-0, orders-1]}}
- {at: 3287, group: billing, event: reconciled, member: O8mzVCyYQCeDQJpYQ35Qtg, epoch: 3, state: STABLE, assigned: [events-0, events-1], revoking: []}
- {at: 3331, consumer: b, event: assigned, partitions: [events-0, events-1]}
- {at: 3446, consumer: b, event: reset, partition: events-0, offset: 0}
- {at: 3446, consumer: b, event: reset, partition: events-1, offset: 0}
- {at: 4144, group: billing, event: reconciled, member: dGZELvk8S2aAPF_dZwEhsw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7200, consumer: c, event: started}
- {at: 7246, consumer: c, event: join, member: A9i9dmENTTeNk2StMBO7JA}
- {at: 7297, group: billing, event: group-epoch, epoch: 4}
- {at: 7297, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {A9i9dmENTTeNk2StMBO7JA: [events-1], O8mzVCyYQCeDQJpYQ35Qtg: [events-0], dGZELvk8S2aAPF_dZwEhsw: [orders-0, orders-1]}}
- {at: 7297, group: billing, event: reconciled, member: A9i9dmENTTeNk2StMBO7JA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 7340, group: billing, event: reconciled, member: O8mzVCyYQCeDQJpYQ35Qtg, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [events-0], revoking: [events-1]}
- {at: 7347, consumer: c, event: assigned, partitions: []}
- {at: 7504, consumer: b, event: revoked, partitions: [events-1]}
- {at: 7611, consumer: b, event: assigned, partitions: []}
- {at: 7617, group: billing, event: reconciled, member: O8mzVCyYQCeDQJpYQ35Qtg, epoch: 4, state: STABLE, assigned: [events-0], revoking: []}
- {at: 8389, group: billing, event: reconciled, member: dGZELvk8S2aAPF_dZwEhsw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 9356, group: billing, event: reconciled, member: A9i9dmENTTeNk2StMBO7JA, epoch: 4, state: STABLE, assigned: [events-1], revoking: []}
- {at: 9442, consumer: c, event: assigned, partitions: [events-1]}
- {at: 9557, consumer: c, event: reset, partition: events-1, offset: 0}
- {at: 12574, consumer: a, event: heartbeat-error, error: FENCED_MEMBER_EPOCH}
- {at: 14541, consumer: a, event: exception, name: CommitFailedException}
- {at: 14541, consumer: a, event: lost, partitions: [orders-0, orders-1]}
- {at: 14541, consumer: a, event: join, member: dGZELvk8S2aAPF_dZwEhsw}
- {at: 14642, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14748, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14749, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 18763, until: 18763, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 0}}
processed:
- {at: 10934, until: 12534, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 12933, until: 14535, consumer: a, partition: orders-0, first: 5, end: 10}
- {at: 15155, until: 18756, consumer: a, partition: orders-0, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 0, events-0: 0, events-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 0}, records: {processed: 10, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a'
  - 'billing         events          0          -               0               -               O8mzVCyYQCeDQJpYQ35Qtg /127.0.0.1      b'
  - 'billing         events          1          -               0               -               A9i9dmENTTeNk2StMBO7JA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a'
  - 'billing         events          0          -               -               0               -               O8mzVCyYQCeDQJpYQ35Qtg /127.0.0.1      b'
  - 'billing         events          1          -               -               0               -               A9i9dmENTTeNk2StMBO7JA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         O8mzVCyYQCeDQJpYQ35Qtg /127.0.0.1      b               1               '
  - 'billing         A9i9dmENTTeNk2StMBO7JA /127.0.0.1      c               1               '
  - 'billing         dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         O8mzVCyYQCeDQJpYQ35Qtg /127.0.0.1      b               1               4               events:0             4               events:0            '
  - 'billing         A9i9dmENTTeNk2StMBO7JA /127.0.0.1      c               1               4               events:1             4               events:1            '
  - 'billing         dGZELvk8S2aAPF_dZwEhsw /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29366  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29366  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31474
