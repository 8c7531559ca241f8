# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e0d8916f7e55e3af69f791c968e02fd82d6ec35e6f79ad46c4765b7fea6f0ac1
topic_ids: {orders: 8wTHVtAQTGyjjhDbmvEafg}
events:
- {at: 0, consumer: a, event: started}
- {at: 86, consumer: a, event: join}
- {at: 98, consumer: a, event: member-id-required, member: a-54bd81fc-7094-44d2-9194-318725d7f595}
- {at: 99, consumer: a, event: join}
- {at: 100, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3101, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3111, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-54bd81fc-7094-44d2-9194-318725d7f595}
- {at: 3113, group: billing, event: state, state: Stable, generation: 1}
- {at: 3117, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 3157, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3161, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3161, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 12335, consumer: a, event: killed}
commits:
- {at: 4002, until: 4825, consumer: a, count: 2, offsets: {orders-0: 200, orders-1: 0, orders-2: 0}}
- {at: 5627, until: 6438, consumer: a, count: 2, offsets: {orders-0: 396, orders-1: 0, orders-2: 0}}
- {at: 7274, until: 8144, consumer: a, count: 3, offsets: {orders-0: 600, orders-1: 0, orders-2: 0}}
- {at: 8957, until: 9767, consumer: a, count: 2, offsets: {orders-0: 600, orders-1: 200, orders-2: 0}}
- {at: 10545, until: 11352, consumer: a, count: 2, offsets: {orders-0: 600, orders-1: 296, orders-2: 100}}
- {at: 12157, until: 12157, consumer: a, count: 1, offsets: {orders-0: 600, orders-1: 296, orders-2: 200}}
processed:
- {at: 3198, until: 8134, consumer: a, partition: orders-0, first: 0, end: 600}
- {at: 8152, until: 10538, consumer: a, partition: orders-1, first: 0, end: 296}
- {at: 10554, until: 12295, consumer: a, partition: orders-2, first: 0, end: 217}
log_start: {}
log_end: {orders-0: 600, orders-1: 600, orders-2: 600}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 600, orders-1: 296, orders-2: 200}, records: {processed: 1113, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 687}, pace: 120}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          600             600             0               a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  - 'billing         orders          1          296             600             304             a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  - 'billing         orders          2          200             600             400             a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               600             600             0               a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  - 'billing         orders          1          0               296             600             304             a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  - 'billing         orders          2          0               200             600             400             a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-54bd81fc-7094-44d2-9194-318725d7f595 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28419  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28419  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23915
