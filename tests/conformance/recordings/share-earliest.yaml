# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 10bd8bc7017db4af9efc7fd5cb38c084d9fd3edf172e0d957952a96fce50cc87
topic_ids: {orders: u9YIpLySTUKd8F4YnOzitA}
events:
- {at: 1, consumer: a, event: started}
- {at: 33, consumer: a, event: join, member: 2ob6btnhQBanIQemDD64TQ}
- {at: 47, group: mailers, event: group-epoch, epoch: 2}
- {at: 47, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {2ob6btnhQBanIQemDD64TQ: []}}
- {at: 54, group: mailers, event: reconciled, member: 2ob6btnhQBanIQemDD64TQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1031, group: mailers, event: group-epoch, epoch: 3}
- {at: 1031, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {2ob6btnhQBanIQemDD64TQ: [orders-0]}}
- {at: 1032, group: mailers, event: reconciled, member: 2ob6btnhQBanIQemDD64TQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1048, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 40, delivery: 1}
commits: []
processed:
- {at: 1058, until: 1448, consumer: a, partition: orders-0, first: 0, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 40}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         2ob6btnhQBanIQemDD64TQ /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         2ob6btnhQBanIQemDD64TQ /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:26256  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:26256  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 17282
