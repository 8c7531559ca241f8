# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 70698d46d88e06cbb9453eff6ccadd2222a13af8ae1ff23b12f690eab4255655
topic_ids: {orders: 768vcj39RtyQKSdboctufw}
events:
- {at: 0, consumer: a, event: started}
- {at: 294, consumer: a, event: join}
- {at: 302, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3299, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3301, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: pod-b5d0b2eb-8bfa-425b-be25-210b77aafd7b}
- {at: 3305, group: billing, event: state, state: Stable, generation: 1}
- {at: 3309, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3325, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3326, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3326, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3326, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3326, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3326, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 5501, consumer: b, event: started}
- {at: 5556, consumer: b, event: join}
- {at: 5569, consumer: b, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: pod-79ad3b56-6903-4ad7-a9d6-87f2f9e19f51}
- {at: 5573, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 5586, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 5586, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5587, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 5587, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5587, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 5587, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6313, consumer: a, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 6326, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 6326, consumer: a, event: failed}
- {at: 10827, consumer: a, event: started}
- {at: 10878, consumer: a, event: join}
- {at: 10885, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: pod-7e4967fb-4032-45a4-8879-40a35629d7fb}
- {at: 10890, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 11589, consumer: b, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 11589, consumer: b, event: exception, name: FencedInstanceIdException}
- {at: 11590, consumer: b, event: failed}
- {at: 16091, consumer: b, event: started}
- {at: 16138, consumer: b, event: join}
- {at: 16150, consumer: b, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a}
- {at: 16155, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 16896, consumer: a, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 16896, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 16896, consumer: a, event: failed}
commits:
- {at: 10584, until: 10584, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 15899, until: 15899, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 3352, until: 3391, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3402, until: 3442, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3452, until: 3492, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3502, until: 3542, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3552, until: 3592, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3602, until: 3642, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 5612, until: 5652, consumer: b, partition: orders-0, first: 0, end: 5}
- {at: 5662, until: 5702, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 5713, until: 5753, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 5762, until: 5802, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 5812, until: 5853, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 5863, until: 5903, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a pod               /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         pod-d32359ab-7d5c-4e8c-ac94-8fd39efeed4a pod               /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21016  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21016  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 46252
