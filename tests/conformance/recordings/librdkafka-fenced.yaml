# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3641b056a99cd59df115e88d851886b804c9a68c7ba97746921b58eaddf661ed
librdkafka: 2.16.0
topic_ids: {orders: 0arvZy_lTeeI0EVI2P9rgQ}
events:
- {at: 4, consumer: a, event: started}
- {at: 103, consumer: a, event: join}
- {at: 112, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3117, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3119, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: one-55f56bd7-4a84-4fc1-8b25-d1f1a75f763c}
- {at: 3122, group: billing, event: state, state: Stable, generation: 1}
- {at: 3126, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3238, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3242, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5401, consumer: b, event: started}
- {at: 5475, consumer: b, event: join}
- {at: 5480, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: one-adf7e6d4-9189-4143-a513-69dfeba0ed3c}
- {at: 5483, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 5587, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5589, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 6132, consumer: a, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 6155, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 6155, consumer: a, event: failed}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               one-adf7e6d4-9189-4143-a513-69dfeba0ed3c /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               one-adf7e6d4-9189-4143-a513-69dfeba0ed3c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               one-adf7e6d4-9189-4143-a513-69dfeba0ed3c /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               one-adf7e6d4-9189-4143-a513-69dfeba0ed3c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         one-adf7e6d4-9189-4143-a513-69dfeba0ed3c one               /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         one-adf7e6d4-9189-4143-a513-69dfeba0ed3c one               /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22755  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22755  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19991
