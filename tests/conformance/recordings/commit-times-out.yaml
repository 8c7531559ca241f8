# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 16471f59703303a7ec5cef6d9f963f9c35451e9bdbc2830b4655d0572b0c6e22
topic_ids: {orders: Tn4Hox9TQoekiPpkOak5kg}
events:
- {at: 0, consumer: a, event: started}
- {at: 179, consumer: a, event: join}
- {at: 195, consumer: a, event: member-id-required, member: a-52132dc1-7cea-4903-9453-2c26ca3818da}
- {at: 202, consumer: a, event: join}
- {at: 212, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3206, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3210, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-52132dc1-7cea-4903-9453-2c26ca3818da}
- {at: 3217, group: billing, event: state, state: Stable, generation: 1}
- {at: 3222, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3237, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 10189, consumer: a, event: exception, name: TimeoutException}
commits:
- {at: 13182, until: 13182, consumer: a, count: 1, offsets: {orders-0: 20}}
processed:
- {at: 5102, until: 5187, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 13101, until: 13182, consumer: a, partition: orders-0, first: 10, end: 20}
log_start: {}
log_end: {orders-0: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-52132dc1-7cea-4903-9453-2c26ca3818da /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-52132dc1-7cea-4903-9453-2c26ca3818da /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-52132dc1-7cea-4903-9453-2c26ca3818da /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-52132dc1-7cea-4903-9453-2c26ca3818da /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23593  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23593  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35548
