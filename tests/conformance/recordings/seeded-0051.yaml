# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 251bcf531f96130b7649896ceb1745766d9ecb85a58024eadd81cdad36e559e4
topic_ids: {orders: jQkLKaJfSdmOP4uY4vwkrw}
events:
- {at: 0, consumer: a, event: started}
- {at: 55, consumer: a, event: join}
- {at: 61, consumer: a, event: member-id-required, member: a-1324b978-229c-46b3-83ee-2d92100310d2}
- {at: 63, consumer: a, event: join}
- {at: 64, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 802, consumer: b, event: started}
- {at: 872, consumer: b, event: join}
- {at: 880, consumer: b, event: member-id-required, member: b-ac126c1d-0eef-4f6f-bd83-2155495d3d72}
- {at: 880, consumer: b, event: join}
- {at: 1901, consumer: c, event: started}
- {at: 1953, consumer: c, event: join}
- {at: 1970, consumer: c, event: member-id-required, member: c-045bb8a2-a9b1-4d5f-bf75-33a33fb1857f}
- {at: 1971, consumer: c, event: join}
- {at: 6067, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6069, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-1324b978-229c-46b3-83ee-2d92100310d2}
- {at: 6075, consumer: c, event: joined, generation: 1, assignor: sticky, role: follower, member: c-045bb8a2-a9b1-4d5f-bf75-33a33fb1857f}
- {at: 6076, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-ac126c1d-0eef-4f6f-bd83-2155495d3d72}
- {at: 6103, group: billing, event: state, state: Stable, generation: 1}
- {at: 6108, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 6111, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6113, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 6136, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6139, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6148, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6149, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6149, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6170, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6171, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 15318, consumer: c, event: exception, name: RuntimeException}
- {at: 15318, consumer: c, event: failed}
- {at: 21136, group: billing, event: expired, member: c-045bb8a2-a9b1-4d5f-bf75-33a33fb1857f}
- {at: 21136, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 22091, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22101, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22104, consumer: a, event: revoked, partitions: [orders-0, orders-3, orders-6]}
- {at: 22105, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 22107, consumer: b, event: join}
- {at: 22108, consumer: a, event: join}
- {at: 22112, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 22114, consumer: b, event: joined, generation: 2, assignor: sticky, role: follower, member: b-ac126c1d-0eef-4f6f-bd83-2155495d3d72}
- {at: 22116, consumer: a, event: joined, generation: 2, assignor: sticky, role: leader, member: a-1324b978-229c-46b3-83ee-2d92100310d2}
- {at: 22119, group: billing, event: state, state: Stable, generation: 2}
- {at: 22121, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-5, orders-6]}
- {at: 22122, consumer: b, event: assigned, partitions: [orders-1, orders-2, orders-4]}
commits:
- {at: 7815, until: 7815, consumer: c, count: 1, offsets: {orders-2: 16, orders-5: 16}}
- {at: 7821, until: 7821, consumer: a, count: 1, offsets: {orders-0: 16, orders-3: 16, orders-6: 16}}
- {at: 7826, until: 7826, consumer: b, count: 1, offsets: {orders-1: 16, orders-4: 16}}
- {at: 9523, until: 9523, consumer: b, count: 1, offsets: {orders-1: 19, orders-4: 18}}
- {at: 9530, until: 9530, consumer: c, count: 1, offsets: {orders-2: 19, orders-5: 18}}
- {at: 9541, until: 9541, consumer: a, count: 1, offsets: {orders-0: 19, orders-3: 18, orders-6: 18}}
- {at: 11219, until: 11219, consumer: c, count: 1, offsets: {orders-2: 21, orders-5: 21}}
- {at: 11220, until: 11220, consumer: b, count: 1, offsets: {orders-1: 21, orders-4: 21}}
- {at: 11234, until: 11234, consumer: a, count: 1, offsets: {orders-0: 21, orders-3: 21, orders-6: 20}}
- {at: 12914, until: 12914, consumer: a, count: 1, offsets: {orders-0: 24, orders-3: 23, orders-6: 23}}
- {at: 12920, until: 12920, consumer: b, count: 1, offsets: {orders-1: 22, orders-4: 21}}
- {at: 12944, until: 12944, consumer: c, count: 1, offsets: {orders-2: 24, orders-5: 23}}
- {at: 14619, until: 14619, consumer: a, count: 1, offsets: {orders-0: 26, orders-3: 26, orders-6: 25}}
- {at: 14624, until: 14624, consumer: b, count: 1, offsets: {orders-1: 22, orders-4: 21}}
- {at: 14637, until: 14637, consumer: c, count: 1, offsets: {orders-2: 26, orders-5: 26}}
- {at: 16317, until: 16317, consumer: a, count: 1, offsets: {orders-0: 29, orders-3: 28, orders-6: 28}}
- {at: 16482, until: 16482, consumer: b, count: 1, offsets: {orders-1: 25, orders-4: 28}}
- {at: 18021, until: 18021, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-6: 47}}
- {at: 18118, until: 18118, consumer: b, count: 1, offsets: {orders-1: 48, orders-4: 48}}
- {at: 19720, until: 19720, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-6: 48}}
- {at: 19819, until: 19819, consumer: b, count: 1, offsets: {orders-1: 48, orders-4: 48}}
- {at: 21420, until: 21420, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-6: 48}}
- {at: 21519, until: 21519, consumer: b, count: 1, offsets: {orders-1: 48, orders-4: 48}}
- {at: 22100, until: 22100, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-6: 48}}
- {at: 22105, until: 22105, consumer: b, count: 1, offsets: {orders-1: 48, orders-4: 48}}
- {at: 23825, until: 23825, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-5: 48, orders-6: 48}}
- {at: 23826, until: 23826, consumer: b, count: 1, offsets: {orders-1: 48, orders-2: 48, orders-4: 48}}
- {at: 25526, until: 25526, consumer: b, count: 1, offsets: {orders-1: 48, orders-2: 48, orders-4: 48}}
- {at: 25526, until: 25526, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 48, orders-5: 48, orders-6: 48}}
processed:
- {at: 6190, until: 17731, consumer: b, partition: orders-1, first: 0, end: 48}
- {at: 6217, until: 17728, consumer: a, partition: orders-0, first: 0, end: 49}
- {at: 6218, until: 15032, consumer: c, partition: orders-2, first: 0, end: 27}
- {at: 6476, until: 18030, consumer: b, partition: orders-4, first: 0, end: 48}
- {at: 6501, until: 17933, consumer: a, partition: orders-3, first: 0, end: 48}
- {at: 6505, until: 14631, consumer: c, partition: orders-5, first: 0, end: 26}
- {at: 6785, until: 18238, consumer: a, partition: orders-6, first: 0, end: 48}
- {at: 22277, until: 22701, consumer: a, partition: orders-5, first: 26, end: 48}
- {at: 22593, until: 23017, consumer: b, partition: orders-2, first: 26, end: 48}
log_start: {}
log_end: {orders-0: 49, orders-1: 48, orders-2: 48, orders-3: 48, orders-4: 48, orders-5: 48, orders-6: 48}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 49, orders-1: 48, orders-2: 48, orders-3: 48, orders-4: 48, orders-5: 48, orders-6: 48}, records: {processed: 337, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          49              49              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          3          48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          5          48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          6          48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          1          48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  - 'billing         orders          2          48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  - 'billing         orders          4          48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               49              49              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          3          0               48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          5          0               48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          6          0               48              48              0               a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a'
  - 'billing         orders          1          0               48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  - 'billing         orders          2          0               48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  - 'billing         orders          4          0               48              48              0               b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a               4               '
  - 'billing         b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-1324b978-229c-46b3-83ee-2d92100310d2 /127.0.0.1      a               4               -               orders:0,3,5,6       -               -                   '
  - 'billing         b-ac126c1d-0eef-4f6f-bd83-2155495d3d72 /127.0.0.1      b               3               -               orders:1,2,4         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22489  (1)      sticky               Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22489  (1)      sticky               Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 65792
