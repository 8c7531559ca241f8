# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7387e7849edaf467088f1ad10f4931fe074b171ccb75b96efc01d79003944529
topic_ids: {orders: CyLZv4h6S_uckub1jTFP8A}
events:
- {at: 0, consumer: a, event: started}
- {at: 23, consumer: a, event: join, member: h9DdwkySRKKxdzuPsH4pkw}
- {at: 52, group: billing, event: group-epoch, epoch: 2}
- {at: 52, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {h9DdwkySRKKxdzuPsH4pkw: [orders-0, orders-1]}}
- {at: 63, group: billing, event: reconciled, member: h9DdwkySRKKxdzuPsH4pkw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 126, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 240, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 241, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3037, consumer: b, event: join, member: RqdB2czfRXi4aEBaC7QU9w}
- {at: 3063, group: billing, event: group-epoch, epoch: 3}
- {at: 3063, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {RqdB2czfRXi4aEBaC7QU9w: [orders-1], h9DdwkySRKKxdzuPsH4pkw: [orders-0]}}
- {at: 3064, group: billing, event: reconciled, member: RqdB2czfRXi4aEBaC7QU9w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3143, consumer: b, event: assigned, partitions: []}
- {at: 4128, group: billing, event: reconciled, member: h9DdwkySRKKxdzuPsH4pkw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 4284, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 4385, consumer: a, event: assigned, partitions: []}
- {at: 4388, group: billing, event: reconciled, member: h9DdwkySRKKxdzuPsH4pkw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5147, group: billing, event: reconciled, member: RqdB2czfRXi4aEBaC7QU9w, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 5239, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 5348, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 12390, consumer: a, event: poll-timeout}
- {at: 12395, consumer: a, event: leave, epoch: -1}
- {at: 12407, group: billing, event: group-epoch, epoch: 4}
- {at: 13248, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {RqdB2czfRXi4aEBaC7QU9w: [orders-0, orders-1]}}
- {at: 13248, group: billing, event: reconciled, member: RqdB2czfRXi4aEBaC7QU9w, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 13262, consumer: b, event: assigned, partitions: [orders-0]}
- {at: 13667, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 15601, consumer: a, event: exception, name: CommitFailedException}
- {at: 15602, consumer: a, event: lost, partitions: [orders-0]}
- {at: 15604, consumer: a, event: join, member: h9DdwkySRKKxdzuPsH4pkw}
- {at: 15607, group: billing, event: group-epoch, epoch: 5}
- {at: 15608, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {RqdB2czfRXi4aEBaC7QU9w: [orders-0], h9DdwkySRKKxdzuPsH4pkw: [orders-1]}}
- {at: 15608, group: billing, event: reconciled, member: h9DdwkySRKKxdzuPsH4pkw, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 15704, consumer: a, event: assigned, partitions: []}
- {at: 17266, group: billing, event: reconciled, member: RqdB2czfRXi4aEBaC7QU9w, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 17390, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 17492, consumer: b, event: assigned, partitions: []}
- {at: 17495, group: billing, event: reconciled, member: RqdB2czfRXi4aEBaC7QU9w, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 17708, group: billing, event: reconciled, member: h9DdwkySRKKxdzuPsH4pkw, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 17804, consumer: a, event: assigned, partitions: [orders-1]}
commits:
- {at: 8101, until: 8101, consumer: b, count: 1, offsets: {orders-1: 50}}
- {at: 14184, until: 14184, consumer: b, count: 1, offsets: {orders-0: 50, orders-1: 50}}
processed:
- {at: 7596, until: 8087, consumer: b, partition: orders-1, first: 0, end: 50}
- {at: 7751, until: 12231, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 12392, until: 12392, consumer: a, partition: orders-0, first: 29, end: 30}
- {at: 12555, until: 15592, consumer: a, partition: orders-0, first: 30, end: 50}
- {at: 13687, until: 14177, consumer: b, partition: orders-0, first: 0, end: 50}
log_start: {}
log_end: {orders-0: 50, orders-1: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50, orders-1: 50}, records: {processed: 100, duplicates: 50, duplicate_effects: 50, lost: 0, skipped: 0, pending: 0}, pace: 7}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          50              50              0               h9DdwkySRKKxdzuPsH4pkw /127.0.0.1      a'
  - 'billing         orders          0          50              50              0               RqdB2czfRXi4aEBaC7QU9w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               50              50              0               h9DdwkySRKKxdzuPsH4pkw /127.0.0.1      a'
  - 'billing         orders          0          0               50              50              0               RqdB2czfRXi4aEBaC7QU9w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         h9DdwkySRKKxdzuPsH4pkw /127.0.0.1      a               1               '
  - 'billing         RqdB2czfRXi4aEBaC7QU9w /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         h9DdwkySRKKxdzuPsH4pkw /127.0.0.1      a               1               5               orders:1             5               orders:1            '
  - 'billing         RqdB2czfRXi4aEBaC7QU9w /127.0.0.1      b               1               5               orders:0             5               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29904  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29904  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28945
