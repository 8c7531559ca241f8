# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 59e16a4b8d6d647c8c4f9e8adc4b60b61d0019f917a1be37a30bef50636edabd
topic_ids: {orders: VRsNLSh2SBq8xxUeJ16iBw}
events:
- {at: 0, consumer: a, event: started}
- {at: 342, consumer: a, event: join}
- {at: 353, consumer: a, event: member-id-required, member: a-0-e2baac82-2261-42a3-b47e-154758e09dd5}
- {at: 359, consumer: a, event: join}
- {at: 361, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3361, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3362, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-0-e2baac82-2261-42a3-b47e-154758e09dd5}
- {at: 3370, group: billing, event: state, state: Stable, generation: 1}
- {at: 3379, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3381, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3381, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6451, consumer: b, event: started}
- {at: 6572, consumer: b, event: join}
- {at: 6581, consumer: b, event: member-id-required, member: b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f}
- {at: 6581, consumer: b, event: join}
- {at: 6582, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7374, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 7393, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f}
- {at: 7394, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7394, group: billing, event: state, state: Stable, generation: 2}
- {at: 7394, consumer: a, event: join}
- {at: 7394, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-0-e2baac82-2261-42a3-b47e-154758e09dd5}
- {at: 7396, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 7398, consumer: b, event: assigned, partitions: []}
- {at: 7401, consumer: a, event: assigned, partitions: []}
- {at: 7401, consumer: a, event: join}
- {at: 7403, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 8390, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8391, consumer: b, event: join}
- {at: 8392, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 8394, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-0-e2baac82-2261-42a3-b47e-154758e09dd5}
- {at: 8397, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f}
- {at: 8401, group: billing, event: state, state: Stable, generation: 3}
- {at: 8405, consumer: a, event: assigned, partitions: []}
- {at: 8428, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 7400, until: 7400, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10}}
processed:
- {at: 4589, until: 4681, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 4698, until: 4788, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 10572, until: 10612, consumer: b, partition: orders-1, first: 10, end: 15}
log_start: {}
log_end: {orders-0: 10, orders-1: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 10}, records: {processed: 25, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          10              15              5               b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f /127.0.0.1      b-0'
  - 'billing         orders          0          10              10              0               a-0-e2baac82-2261-42a3-b47e-154758e09dd5 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          0               10              15              5               b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f /127.0.0.1      b-0'
  - 'billing         orders          0          0               10              10              0               a-0-e2baac82-2261-42a3-b47e-154758e09dd5 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f /127.0.0.1      b-0             1               '
  - 'billing         a-0-e2baac82-2261-42a3-b47e-154758e09dd5 /127.0.0.1      a-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-d0cbc30f-6b09-4aee-a480-5c66c294e79f /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  - 'billing         a-0-e2baac82-2261-42a3-b47e-154758e09dd5 /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25355  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25355  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29877
