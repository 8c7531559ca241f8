# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4f639216db0c887603a82bb13b27c5cac8b400881381f5707845396a48d0e134
events:
- {at: 0, consumer: a, event: started}
- {at: 42, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-e690e374-7b97-4788-99e6-4f1be2701102}
- {at: 48, consumer: a, event: join}
- {at: 49, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1046, consumer: b, event: join}
- {at: 1052, consumer: b, event: member-id-required, member: b-88fb68c0-96f7-477e-8f9d-39705426eb84}
- {at: 1052, consumer: b, event: join}
- {at: 6051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6055, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-88fb68c0-96f7-477e-8f9d-39705426eb84}
- {at: 6056, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e690e374-7b97-4788-99e6-4f1be2701102}
- {at: 6059, group: billing, event: state, state: Stable, generation: 1}
- {at: 6064, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6074, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6092, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6094, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6094, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 13550, consumer: c, event: started}
- {at: 13597, consumer: c, event: join}
- {at: 13601, consumer: c, event: member-id-required, member: c-d8da2c41-bf4c-4778-a2bc-ba8d2a6a186a}
- {at: 13602, consumer: c, event: join}
- {at: 13604, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14065, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14081, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14081, consumer: a, event: join}
- {at: 14243, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15560, consumer: a, event: killed}
- {at: 17555, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 17555, consumer: b, event: join}
- {at: 17558, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17560, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-d8da2c41-bf4c-4778-a2bc-ba8d2a6a186a}
- {at: 17563, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-88fb68c0-96f7-477e-8f9d-39705426eb84}
commits:
- {at: 11069, until: 11069, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
- {at: 11075, until: 11075, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 30, orders-5: 30}}
- {at: 14081, until: 14081, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
- {at: 17554, until: 17554, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 30, orders-5: 30}}
processed:
- {at: 6133, until: 8922, consumer: b, partition: orders-3, first: 0, end: 30}
- {at: 6149, until: 8823, consumer: a, partition: orders-0, first: 0, end: 30}
- {at: 6333, until: 9023, consumer: b, partition: orders-4, first: 0, end: 30}
- {at: 6361, until: 8833, consumer: a, partition: orders-1, first: 0, end: 30}
- {at: 6532, until: 9033, consumer: b, partition: orders-5, first: 0, end: 30}
- {at: 6568, until: 8922, consumer: a, partition: orders-2, first: 0, end: 30}
log_end: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}, records: {processed: 180, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          1          30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          2          30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          3          30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  - 'billing         orders          4          30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  - 'billing         orders          5          30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          1          0               30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          2          0               30              30              0               a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a'
  - 'billing         orders          3          0               30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  - 'billing         orders          4          0               30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  - 'billing         orders          5          0               30              30              0               b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a               3               '
  - 'billing         b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b               3               '
  - 'billing         c-d8da2c41-bf4c-4778-a2bc-ba8d2a6a186a /127.0.0.1      c               0               '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-e690e374-7b97-4788-99e6-4f1be2701102 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-88fb68c0-96f7-477e-8f9d-39705426eb84 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         c-d8da2c41-bf4c-4778-a2bc-ba8d2a6a186a /127.0.0.1      c               0               -               -                    -               -                   '
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23146  (1)      -                    CompletingRebalance  3'
  stderr:
  - ''
  - 'Warning: Consumer group ''billing'' is rebalancing.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23146  (1)      -                    CompletingRebalance  -               -                         3'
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
wall_ms: 31027
