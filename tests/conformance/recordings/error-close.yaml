# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cd7a81809eec5303251e5e6a5b56bac4a5fc30d45740c2b46eeca9ad32c31b9f
topic_ids: {orders: VNMRoUW4RYm7DMyIWv6MLA}
events:
- {at: 0, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 95, consumer: a, event: member-id-required, member: a-60537110-ef6d-4d7c-ae06-4030370d9991}
- {at: 95, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3098, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3100, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-60537110-ef6d-4d7c-ae06-4030370d9991}
- {at: 3103, group: billing, event: state, state: Stable, generation: 1}
- {at: 3105, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3130, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7150, consumer: a, event: exception, name: RuntimeException}
- {at: 7162, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 7162, consumer: a, event: leave}
- {at: 7165, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7165, group: billing, event: state, state: Empty, generation: 2}
- {at: 7191, consumer: a, event: failed}
- {at: 9000, consumer: a, event: started}
- {at: 9041, consumer: a, event: join}
- {at: 9048, consumer: a, event: member-id-required, member: a-9239318a-4bad-4bc6-8b00-45ba40793266}
- {at: 9048, consumer: a, event: join}
- {at: 9049, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12048, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 12050, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-9239318a-4bad-4bc6-8b00-45ba40793266}
- {at: 12054, group: billing, event: state, state: Stable, generation: 3}
- {at: 12059, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 7157, until: 7157, consumer: a, count: 1, offsets: {orders-0: 500}}
- {at: 17065, until: 17065, consumer: a, count: 1, offsets: {orders-0: 600}}
processed:
- {at: 3158, until: 7150, consumer: a, partition: orders-0, first: 0, end: 400}
- {at: 12130, until: 13119, consumer: a, partition: orders-0, first: 500, end: 600}
log_start: {}
log_end: {orders-0: 600}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 600}, records: {processed: 500, duplicates: 0, duplicate_effects: 0, lost: 100, skipped: 0, pending: 0}, pace: 88}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          600             600             0               a-9239318a-4bad-4bc6-8b00-45ba40793266 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               600             600             0               a-9239318a-4bad-4bc6-8b00-45ba40793266 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9239318a-4bad-4bc6-8b00-45ba40793266 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9239318a-4bad-4bc6-8b00-45ba40793266 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27435  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27435  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33496
