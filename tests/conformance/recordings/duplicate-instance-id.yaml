# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ee527a13463b1b0ead9ff2afdb05c7d1c99f5ff298850f496e1e9748b9649b74
events:
- {at: 0, consumer: a, event: started}
- {at: 43, consumer: a, event: join}
- {at: 53, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1004, consumer: b, event: started}
- {at: 1057, consumer: b, event: join}
- {at: 6056, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6058, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-5fb650a4-5363-4ae8-9b6c-79b453b8051b}
- {at: 6059, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-34e16dcf-d964-4155-96c2-69e4f1fd3e5b}
- {at: 6066, group: billing, event: state, state: Stable, generation: 1}
- {at: 6068, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6070, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6079, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6080, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6080, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6097, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6097, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6097, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9550, consumer: twin, event: started}
- {at: 9587, consumer: twin, event: join}
- {at: 9592, consumer: twin, event: joined, generation: 1, assignor: range, role: follower, member: b-894dc8e2-7960-4c56-85cc-1e5870e382fd}
- {at: 9594, consumer: twin, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9606, consumer: twin, event: reset, partition: orders-3, offset: 0}
- {at: 9606, consumer: twin, event: reset, partition: orders-4, offset: 0}
- {at: 9606, consumer: twin, event: reset, partition: orders-5, offset: 0}
- {at: 10073, consumer: b, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 10086, consumer: b, event: exception, name: FencedInstanceIdException}
- {at: 10086, consumer: b, event: failed}
commits:
- {at: 11073, until: 11073, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 14600, until: 14600, consumer: twin, count: 1, offsets: {orders-3: 48, orders-4: 48, orders-5: 48}}
- {at: 16072, until: 16072, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 50, orders-2: 50}}
- {at: 19599, until: 19599, consumer: twin, count: 1, offsets: {orders-3: 50, orders-4: 50, orders-5: 50}}
- {at: 21072, until: 21072, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 50, orders-2: 50}}
processed:
- {at: 6105, until: 9823, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6129, until: 14822, consumer: a, partition: orders-0, first: 0, end: 50}
- {at: 6304, until: 9923, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6329, until: 14833, consumer: a, partition: orders-1, first: 0, end: 50}
- {at: 6504, until: 9933, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 6529, until: 14920, consumer: a, partition: orders-2, first: 0, end: 50}
- {at: 9632, until: 14923, consumer: twin, partition: orders-3, first: 0, end: 50}
- {at: 9952, until: 15023, consumer: twin, partition: orders-4, first: 0, end: 50}
- {at: 10272, until: 15033, consumer: twin, partition: orders-5, first: 0, end: 50}
log_end: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}, records: {processed: 300, duplicates: 99, duplicate_effects: 99, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          1          50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          2          50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          3          50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  - 'billing         orders          4          50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  - 'billing         orders          5          50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          1          0               50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          2          0               50              50              0               a-5fb650a4-5363-4ae8-9b6c-79b453b8051b /127.0.0.1      a'
  - 'billing         orders          3          0               50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  - 'billing         orders          4          0               50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  - 'billing         orders          5          0               50              50              0               b-894dc8e2-7960-4c56-85cc-1e5870e382fd /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5fb650a4-5363-4ae8-9b6c-79b453b8051b a                 /127.0.0.1      a               3               '
  - 'billing         b-894dc8e2-7960-4c56-85cc-1e5870e382fd b                 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5fb650a4-5363-4ae8-9b6c-79b453b8051b a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-894dc8e2-7960-4c56-85cc-1e5870e382fd b                 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27166  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27166  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33536
