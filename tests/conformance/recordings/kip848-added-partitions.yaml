# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1b421b445439c3aa17e7bfa2d111c08c62d6f5f6bd9c28b457fda25158860967
topic_ids: {orders: biyIxIMJSKa4D5PivPuKIA}
events:
- {at: 0, consumer: a, event: started}
- {at: 143, consumer: a, event: join, member: n4QkIVjVQomPOvprxMC8LQ}
- {at: 245, group: billing, event: group-epoch, epoch: 2}
- {at: 246, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {n4QkIVjVQomPOvprxMC8LQ: [orders-0, orders-1]}}
- {at: 295, group: billing, event: reconciled, member: n4QkIVjVQomPOvprxMC8LQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 501, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 632, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 633, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3079, consumer: b, event: join, member: McpxbC9fSwu9AlipZJjAaA}
- {at: 3139, group: billing, event: group-epoch, epoch: 3}
- {at: 3139, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {McpxbC9fSwu9AlipZJjAaA: [orders-1], n4QkIVjVQomPOvprxMC8LQ: [orders-0]}}
- {at: 3139, group: billing, event: reconciled, member: McpxbC9fSwu9AlipZJjAaA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3288, consumer: b, event: assigned, partitions: []}
- {at: 4506, group: billing, event: reconciled, member: n4QkIVjVQomPOvprxMC8LQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 4655, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 4756, consumer: a, event: assigned, partitions: []}
- {at: 4768, group: billing, event: reconciled, member: n4QkIVjVQomPOvprxMC8LQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5298, group: billing, event: reconciled, member: McpxbC9fSwu9AlipZJjAaA, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 5383, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8768, group: billing, event: group-epoch, epoch: 4}
- {at: 8769, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {McpxbC9fSwu9AlipZJjAaA: [orders-1, orders-3], n4QkIVjVQomPOvprxMC8LQ: [orders-0, orders-2]}}
- {at: 8770, group: billing, event: reconciled, member: n4QkIVjVQomPOvprxMC8LQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-2], revoking: []}
- {at: 8863, consumer: a, event: assigned, partitions: [orders-2]}
- {at: 9394, group: billing, event: reconciled, member: McpxbC9fSwu9AlipZJjAaA, epoch: 4, state: STABLE, assigned: [orders-1, orders-3], revoking: []}
- {at: 9526, consumer: b, event: assigned, partitions: [orders-3]}
- {at: 9892, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 10440, consumer: b, event: reset, partition: orders-3, offset: 0}
commits:
- {at: 4563, until: 4563, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 8802, until: 8802, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 9429, until: 9429, consumer: b, count: 1, offsets: {orders-1: 5}}
- {at: 13905, until: 13905, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 0}}
- {at: 14578, until: 14578, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 0}}
processed:
- {at: 697, until: 734, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 744, until: 784, consumer: a, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 0, orders-3: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 0, orders-3: 0}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          5               5               0               McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b'
  - 'billing         orders          3          0               0               0               McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               5               5               0               McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b'
  - 'billing         orders          3          -               0               0               0               McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b               2               '
  - 'billing         n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         McpxbC9fSwu9AlipZJjAaA /127.0.0.1      b               2               4               orders:1,3           4               orders:1,3          '
  - 'billing         n4QkIVjVQomPOvprxMC8LQ /127.0.0.1      a               2               4               orders:0,2           4               orders:0,2          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26044  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26044  (1)      uniform              Stable               4               4                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34227
