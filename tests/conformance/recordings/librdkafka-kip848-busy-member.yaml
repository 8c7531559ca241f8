# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c5a9e1a5af57e7c4ccbdaf0874c46c9303fc76261d3b680d16b0f6d452ba8c90
librdkafka: 2.16.0
topic_ids: {orders: xx61SuIXT0Owh81IhExFVw}
events:
- {at: 2, consumer: a, event: started}
- {at: 73, consumer: a, event: join, member: FXqZ6jSyQy+XMRKvhhxgWw}
- {at: 97, group: billing, event: group-epoch, epoch: 2}
- {at: 105, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {FXqZ6jSyQy+XMRKvhhxgWw: [orders-0, orders-1]}}
- {at: 109, group: billing, event: reconciled, member: FXqZ6jSyQy+XMRKvhhxgWw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 130, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 233, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 235, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3200, consumer: b, event: started}
- {at: 3218, consumer: b, event: join, member: 2ijS9puATIe4AKYnoeJ5MQ}
- {at: 3220, group: billing, event: group-epoch, epoch: 3}
- {at: 3220, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {2ijS9puATIe4AKYnoeJ5MQ: [orders-1], FXqZ6jSyQy+XMRKvhhxgWw: [orders-0]}}
- {at: 3221, group: billing, event: reconciled, member: 2ijS9puATIe4AKYnoeJ5MQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4132, group: billing, event: reconciled, member: FXqZ6jSyQy+XMRKvhhxgWw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 6524, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 6528, group: billing, event: reconciled, member: FXqZ6jSyQy+XMRKvhhxgWw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 6531, consumer: a, event: assigned, partitions: []}
- {at: 7223, group: billing, event: reconciled, member: 2ijS9puATIe4AKYnoeJ5MQ, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 7231, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 7337, consumer: b, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 10043, until: 10043, consumer: a, count: 1, offsets: {orders-0: 1}}
processed:
- {at: 6524, until: 6524, consumer: a, partition: orders-0, first: 0, end: 1}
log_start: {}
log_end: {orders-0: 1, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 1}, records: {processed: 1, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               -               2ijS9puATIe4AKYnoeJ5MQ /127.0.0.1      b'
  - 'billing         orders          0          1               1               0               FXqZ6jSyQy+XMRKvhhxgWw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               -               0               -               2ijS9puATIe4AKYnoeJ5MQ /127.0.0.1      b'
  - 'billing         orders          0          0               1               1               0               FXqZ6jSyQy+XMRKvhhxgWw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         2ijS9puATIe4AKYnoeJ5MQ /127.0.0.1      b               1               '
  - 'billing         FXqZ6jSyQy+XMRKvhhxgWw /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         2ijS9puATIe4AKYnoeJ5MQ /127.0.0.1      b               1               3               orders:1             3               orders:1            '
  - 'billing         FXqZ6jSyQy+XMRKvhhxgWw /127.0.0.1      a               1               3               orders:0             3               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24219  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24219  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19076
