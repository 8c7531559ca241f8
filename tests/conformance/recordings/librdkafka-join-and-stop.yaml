# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b8794e7d894d5aac3cdb9c6c4daa4fa7ceaee3bdefa3475fb34f493175a2c6ed
librdkafka: 2.16.0
topic_ids: {orders: ZgVkCL63Qyqo861NgbUJhw}
events:
- {at: 6, consumer: a, event: started}
- {at: 81, consumer: a, event: join}
- {at: 103, consumer: a, event: member-id-required, member: a-12307e50-f52f-4b49-9a4f-bb89f1707660}
- {at: 104, consumer: a, event: join}
- {at: 110, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3118, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3120, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-12307e50-f52f-4b49-9a4f-bb89f1707660}
- {at: 3124, group: billing, event: state, state: Stable, generation: 1}
- {at: 3131, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3246, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3248, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7401, consumer: b, event: started}
- {at: 7474, consumer: b, event: join}
- {at: 7475, consumer: b, event: member-id-required, member: b-a1c767bf-e7a9-4472-b3ee-f70dc299aa29}
- {at: 7476, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7477, consumer: b, event: join}
- {at: 8137, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8159, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 8189, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8189, consumer: a, event: join}
- {at: 8190, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-12307e50-f52f-4b49-9a4f-bb89f1707660}
- {at: 8193, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-a1c767bf-e7a9-4472-b3ee-f70dc299aa29}
- {at: 8195, group: billing, event: state, state: Stable, generation: 2}
- {at: 8199, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8200, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 12421, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 12424, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12427, consumer: b, event: leave}
- {at: 12429, consumer: b, event: stopped}
- {at: 13207, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13208, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 13211, consumer: a, event: join}
- {at: 13212, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13213, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-12307e50-f52f-4b49-9a4f-bb89f1707660}
- {at: 13216, group: billing, event: state, state: Stable, generation: 3}
- {at: 13218, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 8184, until: 8184, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10}}
- {at: 12426, until: 12426, consumer: b, count: 1, offsets: {orders-1: 15}}
- {at: 13211, until: 13211, consumer: a, count: 1, offsets: {orders-0: 15}}
processed:
- {at: 5528, until: 5618, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 5628, until: 5717, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 10519, until: 10559, consumer: a, partition: orders-0, first: 10, end: 15}
- {at: 10522, until: 10562, consumer: b, partition: orders-1, first: 10, end: 15}
log_start: {}
log_end: {orders-0: 15, orders-1: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 15, orders-1: 15}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          15              15              0               a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a'
  - 'billing         orders          1          15              15              0               a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               15              15              0               a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a'
  - 'billing         orders          1          0               15              15              0               a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-12307e50-f52f-4b49-9a4f-bb89f1707660 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26984  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26984  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22912
