# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 295157cf55eda7be49b98e9f8e61ace35db704be708f9314dd18e4624034e875
events:
- {at: 0, consumer: a, event: started}
- {at: 39, consumer: a, event: join}
- {at: 42, consumer: a, event: member-id-required, member: a-4919cc14-f2ed-46d8-87b9-645ffea8589c}
- {at: 43, consumer: a, event: join}
- {at: 43, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1032, consumer: b, event: join}
- {at: 1036, consumer: b, event: member-id-required, member: b-0342ae90-76ed-439e-8038-bc49535263f1}
- {at: 1037, consumer: b, event: join}
- {at: 6045, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6047, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4919cc14-f2ed-46d8-87b9-645ffea8589c}
- {at: 6049, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0342ae90-76ed-439e-8038-bc49535263f1}
- {at: 6051, group: billing, event: state, state: Stable, generation: 1}
- {at: 6054, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6055, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6073, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6075, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6075, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6077, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6078, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6078, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 13550, consumer: c, event: started}
- {at: 13581, consumer: c, event: join}
- {at: 13585, consumer: c, event: member-id-required, member: c-3e8a4665-40f6-4585-841a-b69b551dfa26}
- {at: 13586, consumer: c, event: join}
- {at: 13587, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14056, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14069, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14069, consumer: a, event: join}
- {at: 14249, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
commits:
- {at: 11059, until: 11059, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 30, orders-5: 30}}
- {at: 11063, until: 11063, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
- {at: 14069, until: 14069, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
processed:
- {at: 6109, until: 8923, consumer: b, partition: orders-3, first: 0, end: 30}
- {at: 6110, until: 8821, consumer: a, partition: orders-0, first: 0, end: 30}
- {at: 6309, until: 9023, consumer: b, partition: orders-4, first: 0, end: 30}
- {at: 6309, until: 8831, consumer: a, partition: orders-1, first: 0, end: 30}
- {at: 6509, until: 9034, consumer: b, partition: orders-5, first: 0, end: 30}
- {at: 6509, until: 8924, consumer: a, partition: orders-2, first: 0, end: 30}
log_end: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}, records: {processed: 180, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          1          30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          2          30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          3          30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  - 'billing         orders          4          30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  - 'billing         orders          5          30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          1          0               30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          2          0               30              30              0               a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a'
  - 'billing         orders          3          0               30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  - 'billing         orders          4          0               30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  - 'billing         orders          5          0               30              30              0               b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-3e8a4665-40f6-4585-841a-b69b551dfa26 /127.0.0.1      c               0               '
  - 'billing         a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a               3               '
  - 'billing         b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b               3               '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-3e8a4665-40f6-4585-841a-b69b551dfa26 /127.0.0.1      c               0               -               -                    -               -                   '
  - 'billing         a-4919cc14-f2ed-46d8-87b9-645ffea8589c /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-0342ae90-76ed-439e-8038-bc49535263f1 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27476  (1)      -                    PreparingRebalance   3'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27476  (1)      -                    PreparingRebalance   -               -                         3'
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
wall_ms: 28310
