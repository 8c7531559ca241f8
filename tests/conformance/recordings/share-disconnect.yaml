# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e86583c37cecc16d31317434b1eb6cabf4a1d5513db80c3b6c52fb3e4e263e0f
topic_ids: {orders: XaSPFjXJRaOLt7MEmhegBQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 28, consumer: a, event: join, member: bKmNUZCiSPi4NU_7zTzubw}
- {at: 35, group: mailers, event: group-epoch, epoch: 2}
- {at: 36, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {bKmNUZCiSPi4NU_7zTzubw: []}}
- {at: 40, group: mailers, event: reconciled, member: bKmNUZCiSPi4NU_7zTzubw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1023, group: mailers, event: group-epoch, epoch: 3}
- {at: 1023, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {bKmNUZCiSPi4NU_7zTzubw: [orders-0]}}
- {at: 1024, group: mailers, event: reconciled, member: bKmNUZCiSPi4NU_7zTzubw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1912, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 4, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2215, consumer: b, event: join, member: ngBrOFp_Rs6FbaZCPizWfg}
- {at: 2223, group: mailers, event: group-epoch, epoch: 4}
- {at: 2224, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {bKmNUZCiSPi4NU_7zTzubw: [orders-0], ngBrOFp_Rs6FbaZCPizWfg: [orders-0]}}
- {at: 2225, group: mailers, event: reconciled, member: ngBrOFp_Rs6FbaZCPizWfg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2533, group: mailers, event: reconciled, member: bKmNUZCiSPi4NU_7zTzubw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5933, consumer: b, event: delivered, partition: orders-0, offset: 0, count: 4, delivery: 2}
- {at: 8535, group: mailers, event: expired, member: bKmNUZCiSPi4NU_7zTzubw}
- {at: 9740, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {ngBrOFp_Rs6FbaZCPizWfg: [orders-0]}}
- {at: 9741, group: mailers, event: reconciled, member: ngBrOFp_Rs6FbaZCPizWfg, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 2412, until: 3911, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 5941, until: 5971, consumer: b, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 4}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 4, duplicates: 4, duplicate_effects: 4, lost: 0, skipped: 0, pending: 0}, pace: 2}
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
  - 'mailers         ngBrOFp_Rs6FbaZCPizWfg /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         ngBrOFp_Rs6FbaZCPizWfg /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:29196  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:29196  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32104
