# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ceb80b99a1031d15db157186149dc278ee01c48175a9b96eedff9d7be55b3ddf
topic_ids: {orders-eu: gfOT3nmgR82WystXYvi91Q, orders-us: oG3qEqXyRmCjNx8xcbHC4w, payments: 3EuIGbi7TCCq7BAcFHl1MA}
events:
- {at: 1, consumer: a, event: started}
- {at: 31, consumer: a, event: join, member: GGdxN7FtT2eJJ8gHjPlfbg}
- {at: 65, group: billing, event: reconciled, member: GGdxN7FtT2eJJ8gHjPlfbg, epoch: 1, state: STABLE, assigned: [], revoking: []}
- {at: 71, group: billing, event: group-epoch, epoch: 2}
- {at: 228, consumer: a, event: assigned, partitions: []}
- {at: 230, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {GGdxN7FtT2eJJ8gHjPlfbg: [orders-eu-0, orders-eu-1]}}
- {at: 232, group: billing, event: reconciled, member: GGdxN7FtT2eJJ8gHjPlfbg, epoch: 2, state: STABLE, assigned: [orders-eu-0, orders-eu-1], revoking: []}
- {at: 430, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1]}
- {at: 536, consumer: a, event: reset, partition: orders-eu-1, offset: 0}
- {at: 536, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 11446, group: billing, event: group-epoch, epoch: 3}
- {at: 13641, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {GGdxN7FtT2eJJ8gHjPlfbg: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}}
- {at: 13642, group: billing, event: reconciled, member: GGdxN7FtT2eJJ8gHjPlfbg, epoch: 3, state: STABLE, assigned: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1], revoking: []}
- {at: 13863, consumer: a, event: assigned, partitions: [orders-us-0, orders-us-1]}
- {at: 14169, consumer: a, event: reset, partition: orders-us-1, offset: 0}
- {at: 14169, consumer: a, event: reset, partition: orders-us-0, offset: 0}
commits:
- {at: 5475, until: 5475, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
- {at: 10529, until: 10529, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
- {at: 13766, until: 13766, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
- {at: 18954, until: 18954, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}}
- {at: 23985, until: 23985, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}}
processed:
- {at: 554, until: 593, consumer: a, partition: orders-eu-1, first: 0, end: 5}
- {at: 604, until: 643, consumer: a, partition: orders-eu-0, first: 0, end: 5}
- {at: 14185, until: 14201, consumer: a, partition: orders-us-0, first: 0, end: 2}
- {at: 14212, until: 14222, consumer: a, partition: orders-us-1, first: 0, end: 2}
log_start: {}
log_end: {orders-eu-0: 5, orders-eu-1: 5, payments-0: 5, orders-us-0: 2, orders-us-1: 2}
groups:
- {group: billing, coordinator: 1, committed: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          5               5               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-eu       1          5               5               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-us       0          2               2               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-us       1          2               2               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          0               5               5               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-eu       1          0               5               5               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-us       0          0               2               2               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  - 'billing         orders-us       1          0               2               2               0               GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT          TARGET-EPOCH    TARGET-ASSIGNMENT          '
  - 'billing         GGdxN7FtT2eJJ8gHjPlfbg /127.0.0.1      a               4               3               orders-eu:0,1;orders-us:0,1 3               orders-eu:0,1;orders-us:0,1'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28528  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28528  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29229
