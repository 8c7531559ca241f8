# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: aeed65bf362e3770c6cb7da40269b832e64d08f4e6622e75f858e2cdcd3ac50a
topic_ids: {orders: icgNTjACSsmKjibJeIN2bQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 70, consumer: a, event: join}
- {at: 105, consumer: a, event: member-id-required, member: a-fc2e5189-b451-43f7-a557-809ac10859c2}
- {at: 105, consumer: a, event: join}
- {at: 107, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3115, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3119, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fc2e5189-b451-43f7-a557-809ac10859c2}
- {at: 3130, group: billing, event: state, state: Stable, generation: 1}
- {at: 3149, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3221, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3223, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 3443, until: 4266, consumer: a, count: 6, offsets: {orders-0: 11, orders-1: 10}}
- {at: 4477, until: 5143, consumer: a, count: 4, offsets: {orders-0: 13, orders-1: 12}}
- {at: 9506, until: 10065, consumer: a, count: 5, offsets: {orders-0: 25, orders-1: 25}}
processed:
- {at: 3284, until: 9876, consumer: a, partition: orders-0, first: 0, end: 25}
- {at: 3359, until: 10049, consumer: a, partition: orders-1, first: 0, end: 25}
log_start: {}
log_end: {orders-0: 25, orders-1: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25}, records: {processed: 50, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          25              25              0               a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a'
  - 'billing         orders          1          25              25              0               a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               25              25              0               a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a'
  - 'billing         orders          1          0               25              25              0               a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-fc2e5189-b451-43f7-a557-809ac10859c2 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22867  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22867  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24297
