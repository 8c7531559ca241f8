# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3eff10edd5f465d1c6dbe1d588d4b1cece8bd1c65f6e4a175143b255cb0c3436
events:
- {at: 0, consumer: a, event: started}
- {at: 43, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-59c93111-5035-4351-8f41-0076c603db0f}
- {at: 49, consumer: a, event: join}
- {at: 50, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1035, consumer: b, event: join}
- {at: 1045, consumer: b, event: member-id-required, member: b-92b2c307-9d70-4105-bac3-22dcd90ea704}
- {at: 1045, consumer: b, event: join}
- {at: 6052, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6053, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-59c93111-5035-4351-8f41-0076c603db0f}
- {at: 6055, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-92b2c307-9d70-4105-bac3-22dcd90ea704}
- {at: 6056, group: billing, event: state, state: Stable, generation: 1}
- {at: 6060, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6061, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6083, consumer: b, event: reset, partition: orders-2, offset: 30}
- {at: 6083, consumer: b, event: reset, partition: orders-3, offset: 40}
- {at: 6084, consumer: a, event: reset, partition: orders-0, offset: 10}
commits:
- {at: 11068, until: 11068, consumer: a, count: 1, offsets: {orders-0: 13, orders-1: 23}}
- {at: 11070, until: 11070, consumer: b, count: 1, offsets: {orders-2: 33, orders-3: 43}}
processed:
- {at: 6102, until: 8624, consumer: a, partition: orders-1, first: 5, end: 23}
- {at: 8574, until: 8594, consumer: a, partition: orders-0, first: 10, end: 13}
- {at: 8578, until: 8598, consumer: b, partition: orders-2, first: 30, end: 33}
- {at: 8607, until: 8628, consumer: b, partition: orders-3, first: 40, end: 43}
log_end: {orders-0: 13, orders-1: 23, orders-2: 33, orders-3: 43}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 13, orders-1: 23, orders-2: 33, orders-3: 43}, records: {processed: 32, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 80, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          33              33              0               b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b'
  - 'billing         orders          3          43              43              0               b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b'
  - 'billing         orders          0          13              13              0               a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a'
  - 'billing         orders          1          23              23              0               a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               33              33              0               b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b'
  - 'billing         orders          3          0               43              43              0               b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b'
  - 'billing         orders          0          0               13              13              0               a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a'
  - 'billing         orders          1          0               23              23              0               a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b               2               '
  - 'billing         a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-92b2c307-9d70-4105-bac3-22dcd90ea704 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-59c93111-5035-4351-8f41-0076c603db0f /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28746  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28746  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26528
