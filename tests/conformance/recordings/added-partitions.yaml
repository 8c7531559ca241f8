# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f900c51061330cdf0861c74732643c782a3664304e2d37f9b8038d345ba1f80b
topic_ids: {orders: nWjpXKiATpmqrxXH2o8m5Q}
events:
- {at: 0, consumer: a, event: started}
- {at: 100, consumer: a, event: join}
- {at: 112, consumer: a, event: member-id-required, member: a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1}
- {at: 117, consumer: a, event: join}
- {at: 119, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3122, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3127, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1}
- {at: 3134, group: billing, event: state, state: Stable, generation: 1}
- {at: 3144, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3184, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3185, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 11188, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 11195, consumer: a, event: join}
- {at: 11199, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11200, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11205, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1}
- {at: 11215, group: billing, event: state, state: Stable, generation: 2}
- {at: 11220, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 11676, consumer: a, event: reset, partition: orders-2, offset: 5}
- {at: 11676, consumer: a, event: reset, partition: orders-3, offset: 5}
commits:
- {at: 8156, until: 8156, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 11187, until: 11187, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 16229, until: 16229, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10}}
- {at: 21230, until: 21230, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10}}
processed:
- {at: 6592, until: 6632, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6641, until: 6683, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 14055, until: 14095, consumer: a, partition: orders-0, first: 5, end: 10}
- {at: 14104, until: 14145, consumer: a, partition: orders-1, first: 5, end: 10}
- {at: 14155, until: 14195, consumer: a, partition: orders-2, first: 5, end: 10}
- {at: 14205, until: 14251, consumer: a, partition: orders-3, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 10, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          1          10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          2          10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          3          10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          1          0               10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          2          0               10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  - 'billing         orders          3          0               10              10              0               a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-f6d42dd1-80ce-481c-9402-9d0af62b2ba1 /127.0.0.1      a               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23172  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23172  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34289
