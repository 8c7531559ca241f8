# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d7e9bfaa0696446351a57424989f102d24fd7d5d462e4138b70c617f58f78be5
events:
- {at: 0, consumer: a, event: started}
- {at: 47, consumer: a, event: join}
- {at: 54, consumer: a, event: member-id-required, member: a-591eef97-a7b2-49c8-9877-6c11c98138f7}
- {at: 54, consumer: a, event: join}
- {at: 55, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1037, consumer: b, event: join}
- {at: 1042, consumer: b, event: member-id-required, member: b-cd7693b9-acd5-4af5-903e-0c39d84b8c89}
- {at: 1043, consumer: b, event: join}
- {at: 6058, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6062, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-591eef97-a7b2-49c8-9877-6c11c98138f7}
- {at: 6063, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-cd7693b9-acd5-4af5-903e-0c39d84b8c89}
- {at: 6068, group: billing, event: state, state: Stable, generation: 1}
- {at: 6077, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6078, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6097, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6102, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6103, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6120, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6122, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6122, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9550, consumer: c, event: started}
- {at: 9586, consumer: c, event: join}
- {at: 9593, consumer: c, event: member-id-required, member: c-bb78d08a-ace3-464c-aad1-92cd16fca659}
- {at: 9593, consumer: c, event: join}
- {at: 9597, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10066, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10100, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-bb78d08a-ace3-464c-aad1-92cd16fca659}
- {at: 10101, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 10101, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10101, group: billing, event: state, state: Stable, generation: 2}
- {at: 10101, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10101, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10101, consumer: a, event: join}
- {at: 10101, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-591eef97-a7b2-49c8-9877-6c11c98138f7}
- {at: 10101, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 10102, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10102, consumer: b, event: join}
- {at: 10102, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-cd7693b9-acd5-4af5-903e-0c39d84b8c89}
- {at: 10102, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10112, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 10112, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 10539, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 10540, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 10542, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 10542, consumer: b, event: reset, partition: orders-3, offset: 0}
commits: []
processed:
- {at: 6135, until: 7935, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 6154, until: 8030, consumer: b, partition: orders-3, first: 0, end: 27}
- {at: 6335, until: 7943, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 6355, until: 7833, consumer: b, partition: orders-4, first: 0, end: 26}
- {at: 6535, until: 8029, consumer: a, partition: orders-2, first: 0, end: 27}
- {at: 6555, until: 7845, consumer: b, partition: orders-5, first: 0, end: 26}
- {at: 10129, until: 10379, consumer: c, partition: orders-4, first: 0, end: 26}
- {at: 10389, until: 10638, consumer: c, partition: orders-5, first: 0, end: 26}
- {at: 10555, until: 10815, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 10556, until: 10817, consumer: b, partition: orders-2, first: 0, end: 27}
- {at: 10826, until: 11086, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 10827, until: 11088, consumer: b, partition: orders-3, first: 0, end: 27}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 160, duplicates: 160, duplicate_effects: 160, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          -               27              -               b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b'
  - 'billing         orders          3          -               27              -               b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b'
  - 'billing         orders          4          -               26              -               c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c'
  - 'billing         orders          5          -               26              -               c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c'
  - 'billing         orders          0          -               27              -               a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a'
  - 'billing         orders          1          -               27              -               a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          -               -               27              -               b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b'
  - 'billing         orders          3          -               -               27              -               b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b'
  - 'billing         orders          4          -               -               26              -               c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c'
  - 'billing         orders          5          -               -               26              -               c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c'
  - 'billing         orders          0          -               -               27              -               a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a'
  - 'billing         orders          1          -               -               27              -               a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b               2               '
  - 'billing         c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c               2               '
  - 'billing         a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-cd7693b9-acd5-4af5-903e-0c39d84b8c89 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         c-bb78d08a-ace3-464c-aad1-92cd16fca659 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-591eef97-a7b2-49c8-9877-6c11c98138f7 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20560  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20560  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29137
