# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f5f34c1c026b7254ef78e6b2fb1c39db83e05b11967efab79a1c5733bbc94aa2
topic_ids: {orders: lIOlKUqmTqioaGUHW1_yrQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 54, consumer: a, event: join}
- {at: 66, consumer: a, event: member-id-required, member: a-d77e3690-7b5f-4fbe-80af-587d045a8a17}
- {at: 67, consumer: a, event: join}
- {at: 68, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1401, consumer: b, event: started}
- {at: 1488, consumer: b, event: join}
- {at: 1497, consumer: b, event: member-id-required, member: b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed}
- {at: 1499, consumer: b, event: join}
- {at: 5071, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5076, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed}
- {at: 5077, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-d77e3690-7b5f-4fbe-80af-587d045a8a17}
- {at: 5096, group: billing, event: state, state: Stable, generation: 1}
- {at: 5100, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 5101, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 5136, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5137, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5138, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5138, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5141, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5141, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 18605, consumer: a, event: killed}
- {at: 24450, consumer: a, event: started}
- {at: 24510, consumer: a, event: join}
- {at: 24558, consumer: a, event: member-id-required, member: a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1}
- {at: 24561, consumer: a, event: join}
- {at: 24565, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 24909, group: billing, event: expired, member: a-d77e3690-7b5f-4fbe-80af-587d045a8a17}
- {at: 25410, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 25414, consumer: b, event: join}
- {at: 25415, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 25416, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed}
- {at: 25420, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1}
- {at: 25426, group: billing, event: state, state: Stable, generation: 2}
- {at: 25430, consumer: b, event: assigned, partitions: []}
- {at: 25433, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
commits:
- {at: 5762, until: 6383, consumer: a, count: 2, offsets: {orders-0: 20, orders-2: 0, orders-4: 0}}
- {at: 5763, until: 6376, consumer: b, count: 2, offsets: {orders-1: 20, orders-3: 0, orders-5: 0}}
- {at: 6983, until: 7591, consumer: b, count: 2, offsets: {orders-1: 40, orders-3: 0, orders-5: 0}}
- {at: 6990, until: 7598, consumer: a, count: 2, offsets: {orders-0: 40, orders-2: 0, orders-4: 0}}
- {at: 8210, until: 8827, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 0, orders-5: 0}}
- {at: 8214, until: 8832, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 0, orders-4: 0}}
- {at: 9446, until: 10055, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 20, orders-5: 0}}
- {at: 9447, until: 10059, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 20, orders-4: 0}}
- {at: 10670, until: 11297, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 40, orders-4: 0}}
- {at: 10672, until: 11293, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 40, orders-5: 0}}
- {at: 11947, until: 12577, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 60, orders-5: 0}}
- {at: 11948, until: 12631, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 60, orders-4: 0}}
- {at: 13222, until: 13851, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 60, orders-5: 20}}
- {at: 13254, until: 13880, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 60, orders-4: 20}}
- {at: 14475, until: 15104, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 60, orders-5: 40}}
- {at: 14510, until: 15119, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 60, orders-4: 40}}
- {at: 15711, until: 16323, consumer: b, count: 2, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 15726, until: 16368, consumer: a, count: 2, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 16990, until: 17597, consumer: a, count: 2, offsets: {orders-0: 67, orders-2: 67, orders-4: 66}}
- {at: 18495, until: 19118, consumer: b, count: 2, offsets: {orders-1: 67, orders-3: 67, orders-5: 66}}
processed:
- {at: 5212, until: 16799, consumer: a, partition: orders-0, first: 0, end: 67}
- {at: 5213, until: 18302, consumer: b, partition: orders-1, first: 0, end: 67}
- {at: 8895, until: 18741, consumer: b, partition: orders-3, first: 0, end: 67}
- {at: 8899, until: 17232, consumer: a, partition: orders-2, first: 0, end: 67}
- {at: 12656, until: 19106, consumer: b, partition: orders-5, first: 0, end: 66}
- {at: 12686, until: 17596, consumer: a, partition: orders-4, first: 0, end: 66}
log_start: {}
log_end: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}, records: {processed: 400, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 32}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          67              67              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          3          67              67              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          5          66              66              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          0          67              67              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  - 'billing         orders          2          67              67              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  - 'billing         orders          4          66              66              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               67              67              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          3          0               67              67              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          5          0               66              66              0               b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b'
  - 'billing         orders          0          0               67              67              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  - 'billing         orders          2          0               67              67              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  - 'billing         orders          4          0               66              66              0               a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b               3               '
  - 'billing         a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-5f40ea6d-35a7-42aa-baf7-48f6691b8fed /127.0.0.1      b               3               -               orders:1,3,5         -               -                   '
  - 'billing         a-ea751fb7-e1b7-4385-994d-f57c6ebf2ce1 /127.0.0.1      a               3               -               orders:0,2,4         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25754  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25754  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38321
