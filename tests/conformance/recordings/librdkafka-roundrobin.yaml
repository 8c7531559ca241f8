# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e78e08fa0d995b297efc6c89134a09fb51139bbe5d00965b0079480418ab1f33
librdkafka: 2.16.0
topic_ids: {orders: dV10BBHeTC2tuUTW5i2k3Q}
events:
- {at: 3, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 90, consumer: a, event: member-id-required, member: a-d8cc7fc0-0640-4471-b395-0892a60b44b9}
- {at: 91, consumer: a, event: join}
- {at: 98, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 500, consumer: b, event: started}
- {at: 569, consumer: b, event: join}
- {at: 569, consumer: b, event: member-id-required, member: b-333039ba-4113-445c-a079-11c8796e3e52}
- {at: 569, consumer: b, event: join}
- {at: 1003, consumer: c, event: started}
- {at: 1035, consumer: c, event: join}
- {at: 1042, consumer: c, event: member-id-required, member: c-70475df3-3016-480a-899c-ddcf4d261072}
- {at: 1043, consumer: c, event: join}
- {at: 6106, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6108, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-333039ba-4113-445c-a079-11c8796e3e52}
- {at: 6108, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-d8cc7fc0-0640-4471-b395-0892a60b44b9}
- {at: 6110, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-70475df3-3016-480a-899c-ddcf4d261072}
- {at: 6114, group: billing, event: state, state: Stable, generation: 1}
- {at: 6119, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 6121, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 6123, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6236, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6240, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6243, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6244, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6252, consumer: b, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 10032, until: 10032, consumer: a, count: 1, offsets: {orders-0: 3, orders-3: 3}}
- {at: 10508, until: 10508, consumer: b, count: 1, offsets: {orders-1: 3, orders-4: 3}}
- {at: 11018, until: 11018, consumer: c, count: 1, offsets: {orders-2: 3}}
processed:
- {at: 6287, until: 6308, consumer: c, partition: orders-2, first: 0, end: 3}
- {at: 6288, until: 6308, consumer: b, partition: orders-4, first: 0, end: 3}
- {at: 6288, until: 6309, consumer: a, partition: orders-3, first: 0, end: 3}
- {at: 6318, until: 6338, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 6318, until: 6338, consumer: b, partition: orders-1, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, orders-4: 3}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, orders-4: 3}, records: {processed: 15, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          3               3               0               a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a'
  - 'billing         orders          3          3               3               0               a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a'
  - 'billing         orders          1          3               3               0               b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b'
  - 'billing         orders          4          3               3               0               b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b'
  - 'billing         orders          2          3               3               0               c-70475df3-3016-480a-899c-ddcf4d261072 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               3               3               0               a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a'
  - 'billing         orders          3          0               3               3               0               a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a'
  - 'billing         orders          1          0               3               3               0               b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b'
  - 'billing         orders          4          0               3               3               0               b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b'
  - 'billing         orders          2          0               3               3               0               c-70475df3-3016-480a-899c-ddcf4d261072 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a               2               '
  - 'billing         b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b               2               '
  - 'billing         c-70475df3-3016-480a-899c-ddcf4d261072 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d8cc7fc0-0640-4471-b395-0892a60b44b9 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  - 'billing         b-333039ba-4113-445c-a079-11c8796e3e52 /127.0.0.1      b               2               -               orders:1,4           -               -                   '
  - 'billing         c-70475df3-3016-480a-899c-ddcf4d261072 /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24960  (1)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24960  (1)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18436
