# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8e33d287aed79f7e736fcc447ca1b4561625c662a0ea6d6744887ced300c12af
librdkafka: 2.16.0
topic_ids: {orders: hrwNQ5uZR5aGJq0d_InKMA}
events:
- {at: 2, consumer: a, event: started}
- {at: 75, consumer: a, event: join, member: wC4SeyRxQ32attRVTurVnQ}
- {at: 96, group: billing, event: group-epoch, epoch: 2}
- {at: 105, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {wC4SeyRxQ32attRVTurVnQ: [orders-0, orders-1]}}
- {at: 109, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 133, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 231, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 236, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2400, consumer: b, event: started}
- {at: 2466, consumer: b, event: join, member: VRFLPnoIQICF0rLtT5lO+w}
- {at: 2467, group: billing, event: group-epoch, epoch: 3}
- {at: 2467, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {VRFLPnoIQICF0rLtT5lO+w: [orders-1], wC4SeyRxQ32attRVTurVnQ: [orders-0]}}
- {at: 2469, group: billing, event: reconciled, member: VRFLPnoIQICF0rLtT5lO+w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3128, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 3133, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 3137, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3138, consumer: a, event: assigned, partitions: []}
- {at: 3467, group: billing, event: reconciled, member: VRFLPnoIQICF0rLtT5lO+w, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 3473, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 3574, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 10481, consumer: b, event: poll-timeout}
- {at: 16977, group: billing, event: expired, member: VRFLPnoIQICF0rLtT5lO+w}
- {at: 16978, group: billing, event: group-epoch, epoch: 4}
- {at: 17146, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {wC4SeyRxQ32attRVTurVnQ: [orders-0, orders-1]}}
- {at: 17147, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 17151, consumer: a, event: assigned, partitions: [orders-1]}
- {at: 17156, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 19400, consumer: b, event: lost, partitions: [orders-1]}
- {at: 19405, group: billing, event: group-epoch, epoch: 5}
- {at: 19405, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {VRFLPnoIQICF0rLtT5lO+w: [orders-1], wC4SeyRxQ32attRVTurVnQ: [orders-0]}}
- {at: 19406, group: billing, event: reconciled, member: VRFLPnoIQICF0rLtT5lO+w, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 19406, consumer: b, event: leave, epoch: -1}
- {at: 19406, consumer: b, event: join, member: VRFLPnoIQICF0rLtT5lO+w}
- {at: 20152, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 20157, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 20158, group: billing, event: reconciled, member: wC4SeyRxQ32attRVTurVnQ, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 20161, consumer: a, event: assigned, partitions: []}
- {at: 20404, group: billing, event: reconciled, member: VRFLPnoIQICF0rLtT5lO+w, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 20408, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 20413, consumer: b, event: reset, partition: orders-1, offset: 0}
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
  - 'billing         orders          1          -               0               -               VRFLPnoIQICF0rLtT5lO+w /127.0.0.1      b'
  - 'billing         orders          0          -               0               -               wC4SeyRxQ32attRVTurVnQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               -               0               -               VRFLPnoIQICF0rLtT5lO+w /127.0.0.1      b'
  - 'billing         orders          0          -               -               0               -               wC4SeyRxQ32attRVTurVnQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         VRFLPnoIQICF0rLtT5lO+w /127.0.0.1      b               1               '
  - 'billing         wC4SeyRxQ32attRVTurVnQ /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         VRFLPnoIQICF0rLtT5lO+w /127.0.0.1      b               1               5               orders:1             5               orders:1            '
  - 'billing         wC4SeyRxQ32attRVTurVnQ /127.0.0.1      a               1               5               orders:0             5               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26664  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26664  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27783
