# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8a59925ce2c08729e8791a53ca1e61305d2d83b1f82aa23ced95d60623a9fc4f
topic_ids: {orders: ZRTprF_pSHu_ynrjkunrTQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 36, consumer: a, event: join}
- {at: 41, consumer: a, event: member-id-required, member: a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf}
- {at: 43, consumer: a, event: join}
- {at: 44, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1500, consumer: n, event: started}
- {at: 1513, consumer: n, event: join, member: oYFwWOpjQ4GVPJPMJxtxLQ}
- {at: 1528, consumer: a, event: join}
- {at: 1612, consumer: n, event: exception, name: UnknownServerException}
- {at: 1612, consumer: n, event: failed}
- {at: 3045, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3047, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf}
- {at: 3048, group: billing, event: state, state: Stable, generation: 1}
- {at: 3051, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3059, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3060, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3060, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3060, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3060, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3061, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 8056, until: 8056, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 13058, until: 13058, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 3079, until: 3119, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3128, until: 3168, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3179, until: 3219, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3229, until: 3269, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3278, until: 3318, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3329, until: 3368, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-76fb9f0b-e632-4acc-9c12-ed0a30bdf5bf /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24526  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24526  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28169
