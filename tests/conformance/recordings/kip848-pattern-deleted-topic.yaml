# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 787ac632c0e64b9b78c6ff5632011443b5223289647371a043cd95fdb0f31b7b
topic_ids: {orders-eu: o7BglajaSzSM6IhV8uHQXw, orders-us: 5OBJ8s11QDS3Hnc99PVIHg}
events:
- {at: 1, consumer: a, event: started}
- {at: 32, consumer: a, event: join, member: egpeFptrRjeKaTyRplfatA}
- {at: 69, group: billing, event: reconciled, member: egpeFptrRjeKaTyRplfatA, epoch: 1, state: STABLE, assigned: [], revoking: []}
- {at: 79, group: billing, event: group-epoch, epoch: 2}
- {at: 125, consumer: a, event: assigned, partitions: []}
- {at: 129, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {egpeFptrRjeKaTyRplfatA: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}}
- {at: 130, group: billing, event: reconciled, member: egpeFptrRjeKaTyRplfatA, epoch: 2, state: STABLE, assigned: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1], revoking: []}
- {at: 226, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}
- {at: 334, consumer: a, event: reset, partition: orders-us-1, offset: 0}
- {at: 335, consumer: a, event: reset, partition: orders-us-0, offset: 0}
- {at: 335, consumer: a, event: reset, partition: orders-eu-1, offset: 0}
- {at: 335, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 8233, group: billing, event: group-epoch, epoch: 3}
- {at: 8233, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {egpeFptrRjeKaTyRplfatA: [orders-eu-0, orders-eu-1]}}
- {at: 8234, group: billing, event: reconciled, member: egpeFptrRjeKaTyRplfatA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-eu-0, orders-eu-1], revoking: [orders-us-0, orders-us-1]}
- {at: 8270, consumer: a, event: revoked, partitions: [orders-us-0, orders-us-1]}
- {at: 8371, consumer: a, event: assigned, partitions: []}
- {at: 8377, group: billing, event: reconciled, member: egpeFptrRjeKaTyRplfatA, epoch: 3, state: STABLE, assigned: [orders-eu-0, orders-eu-1], revoking: []}
commits:
- {at: 550, until: 550, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 5, orders-us-1: 5}}
processed:
- {at: 356, until: 396, consumer: a, partition: orders-us-1, first: 0, end: 5}
- {at: 406, until: 446, consumer: a, partition: orders-us-0, first: 0, end: 5}
- {at: 456, until: 496, consumer: a, partition: orders-eu-1, first: 0, end: 5}
- {at: 506, until: 546, consumer: a, partition: orders-eu-0, first: 0, end: 5}
log_start: {}
log_end: {orders-eu-0: 5, orders-eu-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-eu-0: 5, orders-eu-1: 5}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          5               5               0               egpeFptrRjeKaTyRplfatA /127.0.0.1      a'
  - 'billing         orders-eu       1          5               5               0               egpeFptrRjeKaTyRplfatA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          0               5               5               0               egpeFptrRjeKaTyRplfatA /127.0.0.1      a'
  - 'billing         orders-eu       1          0               5               5               0               egpeFptrRjeKaTyRplfatA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         egpeFptrRjeKaTyRplfatA /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         egpeFptrRjeKaTyRplfatA /127.0.0.1      a               2               3               orders-eu:0,1        3               orders-eu:0,1       '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23369  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23369  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24410
