# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 36b49269ec29a1cf23d76cb990846fe659451976b40f79fe57581d2f2ea27613
librdkafka: 2.16.0
topic_ids: {orders: qpzIVNO4RvaqZS9EF5YHEw}
events:
- {at: 2, consumer: a, event: started}
- {at: 90, consumer: a, event: join}
- {at: 101, consumer: a, event: member-id-required, member: a-d1782ab3-00ab-4a06-ac50-e1a6437bd484}
- {at: 101, consumer: a, event: join}
- {at: 107, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3113, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3115, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d1782ab3-00ab-4a06-ac50-e1a6437bd484}
- {at: 3118, group: billing, event: state, state: Stable, generation: 1}
- {at: 3121, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3241, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 6033, until: 6033, consumer: a, count: 1, offsets: {orders-0: 1}}
- {at: 8025, until: 8025, consumer: a, count: 1, offsets: {orders-0: 2}}
processed:
- {at: 7510, until: 10510, consumer: a, partition: orders-0, first: 0, end: 2}
log_start: {}
log_end: {orders-0: 2}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 2}, records: {processed: 2, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          2               2               0               a-d1782ab3-00ab-4a06-ac50-e1a6437bd484 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               2               2               0               a-d1782ab3-00ab-4a06-ac50-e1a6437bd484 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d1782ab3-00ab-4a06-ac50-e1a6437bd484 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d1782ab3-00ab-4a06-ac50-e1a6437bd484 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29061  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29061  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19725
