# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 07e99807310d16ed73de597a6ff372cf3f4c8b8a0e54b57957a631cea16fd97c
topic_ids: {orders: NnJvZ44jQWqxe_Otft8tlg}
events:
- {at: 0, consumer: a, event: started}
- {at: 30, consumer: a, event: join, member: WZAjkBaJQkSHKC21G6zuKg}
- {at: 58, group: billing, event: group-epoch, epoch: 2}
- {at: 58, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {WZAjkBaJQkSHKC21G6zuKg: [orders-0]}}
- {at: 65, group: billing, event: reconciled, member: WZAjkBaJQkSHKC21G6zuKg, epoch: 2, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 133, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 242, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4137, consumer: a, event: poll-timeout}
- {at: 4138, consumer: a, event: leave, epoch: -1}
- {at: 4143, group: billing, event: group-epoch, epoch: 3}
- {at: 5258, consumer: a, event: lost, partitions: [orders-0]}
- {at: 5261, consumer: a, event: join, member: WZAjkBaJQkSHKC21G6zuKg}
- {at: 5263, group: billing, event: group-epoch, epoch: 4}
- {at: 5263, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {WZAjkBaJQkSHKC21G6zuKg: [orders-0]}}
- {at: 5263, group: billing, event: reconciled, member: WZAjkBaJQkSHKC21G6zuKg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5362, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 5257, until: 5257, consumer: a, count: 1, offsets: {orders-0: 50}}
processed:
- {at: 353, until: 4054, consumer: a, partition: orders-0, first: 0, end: 38}
- {at: 4153, until: 5253, consumer: a, partition: orders-0, first: 38, end: 50}
log_start: {}
log_end: {orders-0: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50}, records: {processed: 50, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               WZAjkBaJQkSHKC21G6zuKg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               WZAjkBaJQkSHKC21G6zuKg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         WZAjkBaJQkSHKC21G6zuKg /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         WZAjkBaJQkSHKC21G6zuKg /127.0.0.1      a               1               4               orders:0             4               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26914  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26914  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18067
