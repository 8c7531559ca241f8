# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3ccf8db9592152975b690cf93844a8bb3c712e29fa113a33c428b64e0eaa3a06
topic_ids: {orders: HCIH9TheSsuAGZk71rwP0w}
member_ids: [a-b33cf982-3e30-41be-9b98-621e13a9c74a, b-35fddf4f-f9a5-49c8-9b3d-3e3a1220a801]
events:
- {at: 0, consumer: a, event: started}
- {at: 0, consumer: b, event: started}
- {at: 0, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 0, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 3313, consumer: b, event: revoked, partitions: [orders-2]}
- {at: 3313, consumer: b, event: leave}
- {at: 3326, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 3368, consumer: b, event: stopped}
- {at: 3968, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 3990, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 3991, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 3991, group: billing, event: state, state: Stable, generation: 2}
- {at: 3991, consumer: a, event: join}
- {at: 3991, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-b33cf982-3e30-41be-9b98-621e13a9c74a}
- {at: 4001, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 3308, until: 3308, consumer: b, count: 1, offsets: {orders-2: 15}}
- {at: 3990, until: 3990, consumer: a, count: 1, offsets: {orders-0: 18, orders-1: 18}}
- {at: 9022, until: 9022, consumer: a, count: 1, offsets: {orders-0: 25, orders-1: 25, orders-2: 25}}
processed:
- {at: 129, until: 3740, consumer: a, partition: orders-0, first: 5, end: 18}
- {at: 226, until: 3847, consumer: a, partition: orders-1, first: 5, end: 18}
- {at: 334, until: 3027, consumer: b, partition: orders-2, first: 5, end: 15}
- {at: 4042, until: 5844, consumer: a, partition: orders-0, first: 18, end: 25}
- {at: 4052, until: 6043, consumer: a, partition: orders-2, first: 15, end: 25}
- {at: 4137, until: 5941, consumer: a, partition: orders-1, first: 18, end: 25}
log_start: {}
log_end: {orders-0: 25, orders-1: 25, orders-2: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25, orders-2: 25}, records: {processed: 75, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  - 'billing         orders          1          25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  - 'billing         orders          2          25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  - 'billing         orders          1          0               25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  - 'billing         orders          2          0               25              25              0               a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b33cf982-3e30-41be-9b98-621e13a9c74a /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25218  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25218  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30036
