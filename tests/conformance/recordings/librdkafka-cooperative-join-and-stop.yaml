# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 012ac0e43dd2ab6443b5017df0da56fb98034957a377859390a1ec3f0789b3a1
librdkafka: 2.16.0
topic_ids: {orders: JxDB0M4wTK6HaHQqGOQcAQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 76, consumer: a, event: join}
- {at: 83, consumer: a, event: member-id-required, member: a-385b637d-1cc0-4b4b-b105-0940461365e0}
- {at: 84, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3102, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-385b637d-1cc0-4b4b-b105-0940461365e0}
- {at: 3106, group: billing, event: state, state: Stable, generation: 1}
- {at: 3114, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 3223, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3231, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3232, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3233, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6401, consumer: b, event: started}
- {at: 6467, consumer: b, event: join}
- {at: 6468, consumer: b, event: member-id-required, member: b-3edddfec-e22e-4e28-b8e1-7ebeeab2d582}
- {at: 6469, consumer: b, event: join}
- {at: 6470, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7119, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 7131, consumer: a, event: join}
- {at: 7131, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7131, group: billing, event: state, state: Stable, generation: 2}
- {at: 7131, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-3edddfec-e22e-4e28-b8e1-7ebeeab2d582}
- {at: 7132, consumer: b, event: assigned, partitions: []}
- {at: 7134, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-385b637d-1cc0-4b4b-b105-0940461365e0}
- {at: 7139, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 7150, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 7152, consumer: a, event: assigned, partitions: []}
- {at: 7154, consumer: a, event: join}
- {at: 8129, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8129, consumer: b, event: join}
- {at: 8130, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 8131, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-3edddfec-e22e-4e28-b8e1-7ebeeab2d582}
- {at: 8132, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-385b637d-1cc0-4b4b-b105-0940461365e0}
- {at: 8136, group: billing, event: state, state: Stable, generation: 3}
- {at: 8140, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 8142, consumer: a, event: assigned, partitions: []}
- {at: 8642, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 12430, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 12432, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 12455, consumer: b, event: leave}
- {at: 12475, consumer: b, event: stopped}
- {at: 13145, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13146, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 13146, consumer: a, event: join}
- {at: 13146, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-385b637d-1cc0-4b4b-b105-0940461365e0}
- {at: 13148, group: billing, event: state, state: Stable, generation: 4}
- {at: 13155, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13161, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 7149, until: 7149, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 10018, until: 10018, consumer: a, count: 1, offsets: {orders-3: 5}}
processed:
- {at: 5532, until: 5570, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 5580, until: 5620, consumer: a, partition: orders-3, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 0, orders-2: 0, orders-3: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-3: 5}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          2          -               0               -               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          2          -               -               0               -               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-385b637d-1cc0-4b4b-b105-0940461365e0 /127.0.0.1      a               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20195  (1)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20195  (1)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22592
