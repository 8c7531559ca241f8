# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 81afb52c0b54659aa890cdf9f555b864673d01d8f5d2c499933c4dc6580a9429
topic_ids: {orders: 7IU1OeIlR3u1EMzYHzelRQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 34, consumer: a, event: join}
- {at: 40, consumer: a, event: member-id-required, member: a-fb02c780-dd42-4262-b100-8a7bb96aa913}
- {at: 40, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 41, consumer: a, event: join}
- {at: 1043, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1047, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fb02c780-dd42-4262-b100-8a7bb96aa913}
- {at: 1048, group: billing, event: state, state: Stable, generation: 1}
- {at: 1055, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1085, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1086, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1086, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1086, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1086, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1088, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3015, group: billing, event: admin-refused, name: delete-group}
- {at: 4002, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4003, consumer: a, event: leave}
- {at: 4006, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4009, group: billing, event: state, state: Empty, generation: 2}
- {at: 4141, consumer: a, event: stopped}
- {at: 6013, group: billing, event: administered, name: delete-group}
- {at: 8001, consumer: a, event: started}
- {at: 8061, consumer: a, event: join}
- {at: 8078, consumer: a, event: member-id-required, member: a-9a979632-2413-4bf2-bade-6ebd12b9ff6e}
- {at: 8079, consumer: a, event: join}
- {at: 8080, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 9081, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 9083, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9a979632-2413-4bf2-bade-6ebd12b9ff6e}
- {at: 9085, group: billing, event: state, state: Stable, generation: 1}
- {at: 9088, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 9099, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9100, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 9100, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9100, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 9100, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 9100, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 1416, until: 1416, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9429, until: 9429, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1120, until: 1159, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1168, until: 1208, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1218, until: 1259, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1268, until: 1308, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1319, until: 1359, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1368, until: 1408, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9135, until: 9175, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 9185, until: 9225, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 9234, until: 9275, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 9284, until: 9325, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 9335, until: 9378, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 9384, until: 9424, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9a979632-2413-4bf2-bade-6ebd12b9ff6e /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22592  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22592  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22034
