# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 38999dd9d92581353a9d5dcc1a72b7e26230ce68c4f30189c2b17dda30d0b3c9
librdkafka: 2.16.0
topic_ids: {orders: r4Fl3DJZSkCzIdDEhDkLgw}
events:
- {at: 5, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 90, consumer: a, event: member-id-required, member: a-086924a8-5328-49aa-aebe-4e4a8f605d2b}
- {at: 91, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3103, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3105, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-086924a8-5328-49aa-aebe-4e4a8f605d2b}
- {at: 3108, group: billing, event: state, state: Stable, generation: 1}
- {at: 3111, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3222, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7805, consumer: a, event: killed}
- {at: 8200, consumer: a, event: started}
- {at: 8266, consumer: a, event: join}
- {at: 8268, consumer: a, event: member-id-required, member: a-0bc83074-9971-4842-8bd1-e42609e06e2f}
- {at: 8269, consumer: a, event: join}
- {at: 8269, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13618, group: billing, event: expired, member: a-086924a8-5328-49aa-aebe-4e4a8f605d2b}
- {at: 13619, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13621, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-0bc83074-9971-4842-8bd1-e42609e06e2f}
- {at: 13624, group: billing, event: state, state: Stable, generation: 2}
- {at: 13626, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 7035, until: 7035, consumer: a, count: 1, offsets: {orders-0: 1}}
- {at: 16210, until: 16210, consumer: a, count: 1, offsets: {orders-0: 2}}
- {at: 18211, until: 18211, consumer: a, count: 1, offsets: {orders-0: 3}}
processed:
- {at: 6510, until: 6510, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 15631, until: 17631, consumer: a, partition: orders-0, first: 1, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          3               3               0               a-0bc83074-9971-4842-8bd1-e42609e06e2f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               3               3               0               a-0bc83074-9971-4842-8bd1-e42609e06e2f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0bc83074-9971-4842-8bd1-e42609e06e2f /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0bc83074-9971-4842-8bd1-e42609e06e2f /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21598  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21598  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28915
