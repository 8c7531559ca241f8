# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0c3e24d707586afa9c25d211451602cbdd58eedc5cfe57331f5b14e8f7f3dd06
topic_ids: {orders: efC41v1kQCWUvVBUQWG0Qw}
events:
- {at: 0, consumer: a, event: started}
- {at: 165, consumer: a, event: join}
- {at: 187, consumer: a, event: member-id-required, member: a-b46688e6-2187-47cc-87b7-81260570d7b8}
- {at: 188, consumer: a, event: join}
- {at: 194, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3193, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3194, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b46688e6-2187-47cc-87b7-81260570d7b8}
- {at: 3198, group: billing, event: state, state: Stable, generation: 1}
- {at: 3201, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3208, consumer: a, event: reset, partition: orders-0, offset: 5}
- {at: 3209, consumer: a, event: reset, partition: orders-1, offset: 5}
- {at: 5507, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 5507, consumer: a, event: leave}
- {at: 5509, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5509, group: billing, event: state, state: Empty, generation: 2}
- {at: 5737, consumer: a, event: stopped}
- {at: 68000, consumer: a, event: started}
- {at: 68030, consumer: a, event: join}
- {at: 68034, consumer: a, event: member-id-required, member: a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9}
- {at: 68035, consumer: a, event: join}
- {at: 68036, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 71036, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 71038, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9}
- {at: 71043, group: billing, event: state, state: Stable, generation: 1}
- {at: 71047, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 71063, consumer: a, event: reset, partition: orders-0, offset: 11}
- {at: 71063, consumer: a, event: reset, partition: orders-1, offset: 11}
commits:
- {at: 5505, until: 5505, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 76052, until: 76052, consumer: a, count: 1, offsets: {orders-0: 11, orders-1: 11}}
processed: []
log_start: {}
log_end: {orders-0: 11, orders-1: 11}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 11, orders-1: 11}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 22, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          11              11              0               a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a'
  - 'billing         orders          1          11              11              0               a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               11              11              0               a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a'
  - 'billing         orders          1          -               11              11              0               a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9a596c13-5cc4-441d-a53d-57fb8cc3d8b9 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29302  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29302  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 103694
