# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9ce13f3617c041f54d2c17d5b0e549043bc5667974db2ed6ab05b283dcd0ef2b
librdkafka: 2.16.0
topic_ids: {orders: ywdonJEZQYqEGZqRIm_TXQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 75, consumer: a, event: join}
- {at: 84, consumer: a, event: member-id-required, member: a-b4ce9bda-8918-4d7b-ac99-98942ff6f061}
- {at: 86, consumer: a, event: join}
- {at: 89, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3095, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3097, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b4ce9bda-8918-4d7b-ac99-98942ff6f061}
- {at: 3099, group: billing, event: state, state: Stable, generation: 1}
- {at: 3104, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3211, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3214, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 4729, until: 5723, consumer: a, count: 5, offsets: {orders-0: 7}}
- {at: 5939, until: 5939, consumer: a, count: 1, offsets: {orders-0: 8}}
processed:
- {at: 4715, until: 6115, consumer: a, partition: orders-0, first: 0, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 8, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b4ce9bda-8918-4d7b-ac99-98942ff6f061 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26247  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26247  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 15846
