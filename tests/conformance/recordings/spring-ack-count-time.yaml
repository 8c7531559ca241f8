# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d31cee31e8282ed90fa503fdd251475a2665e05a063ad5585acf39ab92d48c78
topic_ids: {orders: jVIzlHJ3Rp6n3yvq7M3sGg}
events:
- {at: 0, consumer: a, event: started}
- {at: 312, consumer: a, event: join}
- {at: 325, consumer: a, event: member-id-required, member: a-0-8484d075-5e89-45f9-885e-03c5b65af24a}
- {at: 328, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 328, consumer: a, event: join}
- {at: 3328, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3329, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-8484d075-5e89-45f9-885e-03c5b65af24a}
- {at: 3335, group: billing, event: state, state: Stable, generation: 1}
- {at: 3346, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3350, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3351, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 4466, until: 4466, consumer: a, count: 1, offsets: {orders-0: 1}}
- {at: 6871, until: 6871, consumer: a, count: 1, offsets: {orders-0: 7}}
- {at: 9165, until: 9970, consumer: a, count: 2, offsets: {orders-0: 22}}
- {at: 10774, until: 10774, consumer: a, count: 1, offsets: {orders-0: 30}}
processed:
- {at: 4461, until: 10771, consumer: a, partition: orders-0, first: 0, end: 30}
log_start: {}
log_end: {orders-0: 30, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-8484d075-5e89-45f9-885e-03c5b65af24a /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23321  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23321  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29008
