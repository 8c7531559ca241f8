# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 02f20c625443a5e4d31021ff32647a05e4dd651f9e5894c17f9332b9b512c707
topic_ids: {orders: lSnqTXnURcuB882VkS5FcQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 232, consumer: a, event: join}
- {at: 256, consumer: a, event: member-id-required, member: a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e}
- {at: 256, consumer: a, event: join}
- {at: 258, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3258, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3259, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e}
- {at: 3265, group: billing, event: state, state: Stable, generation: 1}
- {at: 3271, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3272, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3273, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 5567, until: 5567, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 10973, until: 10973, consumer: a, count: 1, offsets: {orders-0: 14}}
processed:
- {at: 4661, until: 5967, consumer: a, partition: orders-0, first: 0, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-b69dfc94-baa6-494d-97e5-5bad1589c52e /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26696  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26696  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30570
