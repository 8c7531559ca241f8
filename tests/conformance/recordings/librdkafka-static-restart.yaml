# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e2a16a23556d767cd797dad26e88e065c71f8297d9bed0cf591a484e8d66d68c
librdkafka: 2.16.0
topic_ids: {orders: b3fPAkrgQmqpr0LikfGYjA}
events:
- {at: 3, consumer: a, event: started}
- {at: 78, consumer: a, event: join}
- {at: 88, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 571, consumer: b, event: join}
- {at: 6095, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6098, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b8621956-42b2-4301-819d-a1b8ef404faf}
- {at: 6098, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-7769c8ed-67fb-44f6-8ef6-2e5368e579c4}
- {at: 6101, group: billing, event: state, state: Stable, generation: 1}
- {at: 6105, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6108, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6227, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6230, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8415, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 8431, consumer: b, event: stopped}
- {at: 10432, consumer: b, event: started}
- {at: 10501, consumer: b, event: join}
- {at: 10503, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-6eeaacfa-ae0e-4fc0-b24b-8b6cf072770c}
- {at: 10504, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 8426, until: 8426, consumer: b, count: 1, offsets: {orders-1: 5}}
- {at: 15444, until: 15444, consumer: b, count: 1, offsets: {orders-1: 10}}
processed:
- {at: 7525, until: 7565, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 10518, until: 10558, consumer: b, partition: orders-1, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 0, orders-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 10}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          10              10              0               b-6eeaacfa-ae0e-4fc0-b24b-8b6cf072770c /127.0.0.1      b'
  - 'billing         orders          0          -               0               -               a-b8621956-42b2-4301-819d-a1b8ef404faf /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               10              10              0               b-6eeaacfa-ae0e-4fc0-b24b-8b6cf072770c /127.0.0.1      b'
  - 'billing         orders          0          -               -               0               -               a-b8621956-42b2-4301-819d-a1b8ef404faf /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-6eeaacfa-ae0e-4fc0-b24b-8b6cf072770c b                 /127.0.0.1      b               1               '
  - 'billing         a-b8621956-42b2-4301-819d-a1b8ef404faf a                 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-6eeaacfa-ae0e-4fc0-b24b-8b6cf072770c b                 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-b8621956-42b2-4301-819d-a1b8ef404faf a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21210  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21210  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23272
