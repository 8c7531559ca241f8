# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: bad247c5a5ae815d59d41519cdcf861164bc22093e59301515df7801a34d812a
topic_ids: {orders: W8DkfaZkSe2iOQfbSC6Cjg}
events:
- {at: 0, consumer: a, event: started}
- {at: 404, consumer: a, event: join}
- {at: 445, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 445, consumer: a, event: member-id-required, member: a-3c126f5a-3bf3-426a-971d-620ece50a724}
- {at: 445, consumer: a, event: join}
- {at: 3445, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3450, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-3c126f5a-3bf3-426a-971d-620ece50a724}
- {at: 3452, group: billing, event: state, state: Stable, generation: 1}
- {at: 3480, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 3539, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3562, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3562, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 9013, consumer: a, event: killed}
- {at: 14967, group: billing, event: expired, member: a-3c126f5a-3bf3-426a-971d-620ece50a724}
- {at: 14967, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14967, group: billing, event: state, state: Empty, generation: 2}
commits: []
processed:
- {at: 3595, until: 5549, consumer: a, partition: orders-0, first: 0, end: 19}
- {at: 3741, until: 5352, consumer: a, partition: orders-1, first: 0, end: 18}
- {at: 3857, until: 5442, consumer: a, partition: orders-2, first: 0, end: 18}
log_start: {}
log_end: {orders-0: 34, orders-1: 33, orders-2: 33}
groups:
- {group: billing, coordinator: 2, committed: {}, records: {processed: 55, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 45}, pace: 11}
describe:
- group: billing
  options: []
  stdout: []
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout: []
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28245  (2)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28245  (2)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32527
