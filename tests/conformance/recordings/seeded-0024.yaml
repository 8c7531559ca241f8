# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: af817ad118bfb934dfbe96ae638b3c1ef2fa2664b375a79bc9995f3daf86b53f
topic_ids: {orders: tr6wprmYThO4I5g8SMN33A}
events:
- {at: 0, consumer: a, event: started}
- {at: 51, consumer: a, event: join}
- {at: 57, consumer: a, event: member-id-required, member: a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723}
- {at: 57, consumer: a, event: join}
- {at: 59, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1301, consumer: b, event: started}
- {at: 1338, consumer: b, event: join}
- {at: 1342, consumer: b, event: member-id-required, member: b-a1ace93e-2d29-4f0c-848f-8c9b08544533}
- {at: 1343, consumer: b, event: join}
- {at: 3100, consumer: c, event: started}
- {at: 3154, consumer: c, event: join}
- {at: 3159, consumer: c, event: member-id-required, member: c-6e363713-c320-4cfa-8ddf-c482e5cb95ca}
- {at: 3160, consumer: c, event: join}
- {at: 9060, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 9061, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723}
- {at: 9065, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-6e363713-c320-4cfa-8ddf-c482e5cb95ca}
- {at: 9066, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-a1ace93e-2d29-4f0c-848f-8c9b08544533}
- {at: 9070, group: billing, event: state, state: Stable, generation: 1}
- {at: 9075, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9078, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9078, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 9095, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9113, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 9139, consumer: c, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 10779, until: 10779, consumer: b, count: 1, offsets: {orders-1: 18}}
- {at: 10785, until: 10785, consumer: c, count: 1, offsets: {orders-2: 17}}
- {at: 11537, until: 11537, consumer: a, count: 1, offsets: {orders-0: 19}}
- {at: 12497, until: 12497, consumer: b, count: 1, offsets: {orders-1: 21}}
- {at: 13230, until: 13230, consumer: a, count: 1, offsets: {orders-0: 21}}
- {at: 14180, until: 14180, consumer: b, count: 1, offsets: {orders-1: 21}}
- {at: 14928, until: 14928, consumer: a, count: 1, offsets: {orders-0: 21}}
- {at: 15884, until: 15884, consumer: b, count: 1, offsets: {orders-1: 21}}
- {at: 16631, until: 16631, consumer: a, count: 1, offsets: {orders-0: 21}}
- {at: 16742, until: 16742, consumer: c, count: 1, offsets: {orders-2: 20}}
- {at: 17587, until: 17587, consumer: b, count: 1, offsets: {orders-1: 21}}
- {at: 18331, until: 18331, consumer: a, count: 1, offsets: {orders-0: 21}}
- {at: 18446, until: 18446, consumer: c, count: 1, offsets: {orders-2: 20}}
- {at: 19284, until: 19284, consumer: b, count: 1, offsets: {orders-1: 21}}
processed:
- {at: 9198, until: 12472, consumer: b, partition: orders-1, first: 0, end: 21}
- {at: 9202, until: 9202, consumer: a, partition: orders-0, first: 1, end: 2}
- {at: 9202, until: 9202, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 9212, until: 9212, consumer: c, partition: orders-2, first: 1, end: 2}
- {at: 9213, until: 9213, consumer: c, partition: orders-2, first: 0, end: 1}
- {at: 9263, until: 9383, consumer: a, partition: orders-0, first: 2, end: 8}
- {at: 9273, until: 9273, consumer: c, partition: orders-2, first: 3, end: 4}
- {at: 9273, until: 9273, consumer: c, partition: orders-2, first: 2, end: 3}
- {at: 9333, until: 9454, consumer: c, partition: orders-2, first: 4, end: 10}
- {at: 9443, until: 9443, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 9443, until: 9443, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 9502, until: 9502, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 9503, until: 9503, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 9512, until: 9512, consumer: c, partition: orders-2, first: 11, end: 12}
- {at: 9513, until: 9513, consumer: c, partition: orders-2, first: 10, end: 11}
- {at: 9562, until: 12272, consumer: a, partition: orders-0, first: 12, end: 21}
- {at: 9573, until: 12087, consumer: c, partition: orders-2, first: 12, end: 20}
log_start: {}
log_end: {orders-0: 21, orders-1: 21, orders-2: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 21, orders-1: 21, orders-2: 20}, records: {processed: 62, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          21              21              0               a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723 /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               c-6e363713-c320-4cfa-8ddf-c482e5cb95ca /127.0.0.1      c'
  - 'billing         orders          1          21              21              0               b-a1ace93e-2d29-4f0c-848f-8c9b08544533 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               21              21              0               a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723 /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               c-6e363713-c320-4cfa-8ddf-c482e5cb95ca /127.0.0.1      c'
  - 'billing         orders          1          0               21              21              0               b-a1ace93e-2d29-4f0c-848f-8c9b08544533 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723 /127.0.0.1      a               1               '
  - 'billing         c-6e363713-c320-4cfa-8ddf-c482e5cb95ca /127.0.0.1      c               1               '
  - 'billing         b-a1ace93e-2d29-4f0c-848f-8c9b08544533 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-3a4b91f4-5d5a-48e9-91a7-bc701d44c723 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         c-6e363713-c320-4cfa-8ddf-c482e5cb95ca /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         b-a1ace93e-2d29-4f0c-848f-8c9b08544533 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21156  (1)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21156  (1)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29550
