# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 99c0d47bec341a4fd4aa0a301aaa6f09be675071e7b9449f07e12112eceefb73
topic_ids: {orders: MvfkrJCASGqP753NV8ePNQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 63, consumer: a, event: join, member: WASBDJ_fSHud3XK1oP6zEQ}
- {at: 115, group: billing, event: group-epoch, epoch: 2}
- {at: 115, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {WASBDJ_fSHud3XK1oP6zEQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 139, group: billing, event: reconciled, member: WASBDJ_fSHud3XK1oP6zEQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 269, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 418, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 428, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 429, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 429, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 429, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 429, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 9595, group: billing, event: expired, member: WASBDJ_fSHud3XK1oP6zEQ}
- {at: 9595, group: billing, event: group-epoch, epoch: 3}
- {at: 11500, consumer: b, event: started}
- {at: 11577, consumer: b, event: join, member: 9YGQNNi5QN6fC1KvFr8ldQ}
- {at: 11667, group: billing, event: group-epoch, epoch: 4}
- {at: 11667, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {9YGQNNi5QN6fC1KvFr8ldQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 11667, group: billing, event: reconciled, member: 9YGQNNi5QN6fC1KvFr8ldQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 11780, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 11940, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 11940, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 11940, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 11940, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 11941, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 11941, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 13641, consumer: a, event: lost, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 13642, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 13642, consumer: a, event: failed}
commits:
- {at: 16808, until: 16808, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 476, until: 519, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 540, until: 580, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 591, until: 629, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 639, until: 680, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 690, until: 733, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 739, until: 785, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 12014, until: 12031, consumer: b, partition: orders-0, first: 0, end: 5}
- {at: 12101, until: 12143, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 12147, until: 12189, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 12197, until: 12238, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 12253, until: 12289, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 12300, until: 12341, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          1          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          2          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          1          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          2          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               9YGQNNi5QN6fC1KvFr8ldQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         9YGQNNi5QN6fC1KvFr8ldQ pod               /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         9YGQNNi5QN6fC1KvFr8ldQ pod               /127.0.0.1      b               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26466  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26466  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26335
