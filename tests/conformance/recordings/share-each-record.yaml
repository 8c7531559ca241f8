# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 662c265d326a8e239eb47c3288479c69e37d2591b493f3aae6b2d36fee5454ed
topic_ids: {orders: CUHtU7LGSeuPE1n4DYhq9Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 49, consumer: a, event: join, member: EBb4BYddQhW1HZ7H3Mp4lQ}
- {at: 61, group: mailers, event: group-epoch, epoch: 2}
- {at: 61, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {EBb4BYddQhW1HZ7H3Mp4lQ: []}}
- {at: 65, group: mailers, event: reconciled, member: EBb4BYddQhW1HZ7H3Mp4lQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1037, group: mailers, event: group-epoch, epoch: 3}
- {at: 1038, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {EBb4BYddQhW1HZ7H3Mp4lQ: [orders-0]}}
- {at: 1039, group: mailers, event: reconciled, member: EBb4BYddQhW1HZ7H3Mp4lQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1920, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2223, consumer: b, event: join, member: yFFEREk_SFCF_wobrW5Jyg}
- {at: 2237, group: mailers, event: group-epoch, epoch: 4}
- {at: 2239, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {EBb4BYddQhW1HZ7H3Mp4lQ: [orders-0], yFFEREk_SFCF_wobrW5Jyg: [orders-0]}}
- {at: 2243, group: mailers, event: reconciled, member: yFFEREk_SFCF_wobrW5Jyg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2550, group: mailers, event: reconciled, member: EBb4BYddQhW1HZ7H3Mp4lQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4415, consumer: a, event: killed}
- {at: 4781, consumer: b, event: delivered, partition: orders-0, offset: 2, count: 4, delivery: 2}
- {at: 10052, group: mailers, event: expired, member: EBb4BYddQhW1HZ7H3Mp4lQ}
- {at: 11255, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {yFFEREk_SFCF_wobrW5Jyg: [orders-0]}}
- {at: 11255, group: mailers, event: reconciled, member: yFFEREk_SFCF_wobrW5Jyg, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 2923, until: 3923, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 4792, until: 4822, consumer: b, partition: orders-0, first: 2, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 5}, records: {processed: 6, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          5             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             5             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         yFFEREk_SFCF_wobrW5Jyg /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         yFFEREk_SFCF_wobrW5Jyg /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:24983  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:24983  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27786
