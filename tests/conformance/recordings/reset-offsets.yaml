# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a9ecfb7a70da16fab56bcb952bc23b5362967a1b47818c6770fd87b5f75880a2
topic_ids: {orders: ob5fBSznTcq3NPwb0yoqog}
events:
- {at: 0, consumer: a, event: started}
- {at: 47, consumer: a, event: join}
- {at: 51, consumer: a, event: member-id-required, member: a-11c43fca-579f-4925-8f84-67d3d88bbd29}
- {at: 52, consumer: a, event: join}
- {at: 52, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3053, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3055, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-11c43fca-579f-4925-8f84-67d3d88bbd29}
- {at: 3059, group: billing, event: state, state: Stable, generation: 1}
- {at: 3064, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3077, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3079, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 5120, group: billing, event: reset-refused, state: Stable}
- {at: 6506, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 6506, consumer: a, event: leave}
- {at: 6508, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 6508, group: billing, event: state, state: Empty, generation: 2}
- {at: 6619, consumer: a, event: stopped}
- {at: 8172, group: billing, event: offsets-reset, offsets: {orders-0: 0, orders-1: 0}}
- {at: 9500, consumer: a, event: started}
- {at: 9542, consumer: a, event: join}
- {at: 9546, consumer: a, event: member-id-required, member: a-05dc2ed3-e4e1-4808-9058-186e8feb1823}
- {at: 9547, consumer: a, event: join}
- {at: 9549, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12549, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 12551, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-05dc2ed3-e4e1-4808-9058-186e8feb1823}
- {at: 12553, group: billing, event: state, state: Stable, generation: 3}
- {at: 12557, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14008, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 14008, consumer: a, event: leave}
- {at: 14011, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 14011, group: billing, event: state, state: Empty, generation: 4}
- {at: 14085, consumer: a, event: stopped}
- {at: 15671, group: billing, event: offsets-reset, offsets: {orders-0: 3, orders-1: 3}}
- {at: 18163, group: billing, event: offsets-reset, offsets: {orders-0: 15, orders-1: 15}}
- {at: 19501, consumer: a, event: started}
- {at: 19556, consumer: a, event: join}
- {at: 19559, consumer: a, event: member-id-required, member: a-519cd12f-65d7-475b-8ba6-a9242c99fa08}
- {at: 19562, consumer: a, event: join}
- {at: 19563, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 22565, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 22566, consumer: a, event: joined, generation: 5, assignor: range, role: leader, member: a-519cd12f-65d7-475b-8ba6-a9242c99fa08}
- {at: 22569, group: billing, event: state, state: Stable, generation: 5}
- {at: 22575, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 6505, until: 6505, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 14008, until: 14008, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 27580, until: 27580, consumer: a, count: 1, offsets: {orders-0: 15, orders-1: 15}}
processed:
- {at: 3099, until: 3139, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3149, until: 3189, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 12579, until: 12619, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 12629, until: 12669, consumer: a, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 15, orders-1: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 15, orders-1: 15}, records: {processed: 10, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 20, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          15              15              0               a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a'
  - 'billing         orders          1          15              15              0               a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               15              15              0               a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a'
  - 'billing         orders          1          -               15              15              0               a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-519cd12f-65d7-475b-8ba6-a9242c99fa08 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20410  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20410  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41272
