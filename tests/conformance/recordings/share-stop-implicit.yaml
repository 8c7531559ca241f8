# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6e6867d9170bb6855a0849c9ed1492532cef0e92a8a394459c8aa0a903f0736e
topic_ids: {orders: OsZtf8f8Tk6CIfbNNQVRQw}
events:
- {at: 3, consumer: a, event: started}
- {at: 69, consumer: a, event: join, member: iKcgUxrbSZu3ffWmaJ6Q5g}
- {at: 82, group: mailers, event: group-epoch, epoch: 2}
- {at: 82, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {iKcgUxrbSZu3ffWmaJ6Q5g: []}}
- {at: 84, group: mailers, event: reconciled, member: iKcgUxrbSZu3ffWmaJ6Q5g, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1054, group: mailers, event: group-epoch, epoch: 3}
- {at: 1055, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {iKcgUxrbSZu3ffWmaJ6Q5g: [orders-0]}}
- {at: 1055, group: mailers, event: reconciled, member: iKcgUxrbSZu3ffWmaJ6Q5g, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1915, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2222, consumer: b, event: join, member: Kzju_1X_QzGHkL4NAsnEdw}
- {at: 2270, group: mailers, event: group-epoch, epoch: 4}
- {at: 2272, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {Kzju_1X_QzGHkL4NAsnEdw: [orders-0], iKcgUxrbSZu3ffWmaJ6Q5g: [orders-0]}}
- {at: 2276, group: mailers, event: reconciled, member: Kzju_1X_QzGHkL4NAsnEdw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2567, group: mailers, event: reconciled, member: iKcgUxrbSZu3ffWmaJ6Q5g, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4925, consumer: a, event: leave, epoch: -1}
- {at: 4939, consumer: a, event: stopped}
- {at: 5302, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {Kzju_1X_QzGHkL4NAsnEdw: [orders-0]}}
- {at: 5302, group: mailers, event: reconciled, member: Kzju_1X_QzGHkL4NAsnEdw, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5355, consumer: b, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 2}
commits: []
processed:
- {at: 2919, until: 4918, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5366, until: 5386, consumer: b, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 3, duplicates: 3, duplicate_effects: 3, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         Kzju_1X_QzGHkL4NAsnEdw /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         Kzju_1X_QzGHkL4NAsnEdw /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:25158  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:25158  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25488
