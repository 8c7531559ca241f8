# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ff8ec018e68a3a5bbaec801a5a636f40bddfd83e8f9468f221aaa8fdcc460f6d
topic_ids: {orders: yyAiyl0JQuGR6BAJbJm0xg}
events:
- {at: 1, consumer: a, event: started}
- {at: 76, consumer: a, event: join, member: 09esa_ERQN2OS5wEODBcjw}
- {at: 133, group: billing, event: group-epoch, epoch: 2}
- {at: 133, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {09esa_ERQN2OS5wEODBcjw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 147, group: billing, event: reconciled, member: 09esa_ERQN2OS5wEODBcjw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 191, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 300, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 304, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 304, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 304, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 304, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3046, consumer: b, event: join, member: iqbMIkN_R5qVOPtMUSX_rw}
- {at: 3080, group: billing, event: group-epoch, epoch: 3}
- {at: 3080, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {09esa_ERQN2OS5wEODBcjw: [orders-0, orders-1, orders-2], iqbMIkN_R5qVOPtMUSX_rw: [orders-3, orders-4, orders-5]}}
- {at: 3080, group: billing, event: reconciled, member: iqbMIkN_R5qVOPtMUSX_rw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3149, consumer: b, event: assigned, partitions: []}
- {at: 4187, group: billing, event: reconciled, member: 09esa_ERQN2OS5wEODBcjw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
commits:
- {at: 645, until: 645, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 343, until: 383, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 393, until: 433, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 443, until: 483, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 493, until: 533, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 546, until: 583, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 593, until: 632, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               09esa_ERQN2OS5wEODBcjw /127.0.0.1      a'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         iqbMIkN_R5qVOPtMUSX_rw /127.0.0.1      b               0               '
  - 'billing         09esa_ERQN2OS5wEODBcjw /127.0.0.1      a               6               '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         iqbMIkN_R5qVOPtMUSX_rw /127.0.0.1      b               0               3               -                    3               orders:3,4,5        '
  - 'billing         09esa_ERQN2OS5wEODBcjw /127.0.0.1      a               6               2               orders:0,1,2,3,4,5   3               orders:0,1,2        '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23225  (1)      uniform              Reconciling          2'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23225  (1)      uniform              Reconciling          3               3                         2'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24456
