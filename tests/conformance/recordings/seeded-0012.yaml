# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 405e5f46895acdd4ef0d44a825fa063221353b024f40edd8608ad3077a45ff22
topic_ids: {orders: YBFS5G69Tu2S6bPvOjq2oQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 175, consumer: a, event: join}
- {at: 185, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 901, consumer: b, event: started}
- {at: 1015, consumer: b, event: join}
- {at: 2500, consumer: c, event: started}
- {at: 2677, consumer: c, event: join}
- {at: 6183, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6185, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-3c411635-0b35-4d85-b209-2cab98f11031}
- {at: 6189, consumer: c, event: joined, generation: 1, assignor: sticky, role: follower, member: c-34c64bcb-0f1f-4f35-9caa-363da2dcf599}
- {at: 6190, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-bc373dc7-9234-44a2-832c-93bcf659040e}
- {at: 6198, group: billing, event: state, state: Stable, generation: 1}
- {at: 6202, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 6208, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 6213, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6244, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6245, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6254, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6255, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6256, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6256, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 13944, consumer: a, event: killed}
- {at: 19717, group: billing, event: expired, member: a-3c411635-0b35-4d85-b209-2cab98f11031}
- {at: 19717, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 20237, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20243, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20249, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 20252, consumer: c, event: revoked, partitions: [orders-2, orders-5]}
- {at: 20259, consumer: b, event: join}
- {at: 20259, consumer: c, event: join}
- {at: 20262, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 20274, consumer: b, event: joined, generation: 2, assignor: sticky, role: leader, member: b-bc373dc7-9234-44a2-832c-93bcf659040e}
- {at: 20277, consumer: c, event: joined, generation: 2, assignor: sticky, role: follower, member: c-34c64bcb-0f1f-4f35-9caa-363da2dcf599}
- {at: 20320, group: billing, event: state, state: Stable, generation: 2}
- {at: 20333, consumer: c, event: assigned, partitions: [orders-2, orders-3, orders-5]}
- {at: 20343, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-4]}
commits:
- {at: 11211, until: 11211, consumer: a, count: 1, offsets: {orders-0: 20, orders-3: 20}}
- {at: 11216, until: 11216, consumer: b, count: 1, offsets: {orders-1: 20, orders-4: 20}}
- {at: 11219, until: 11219, consumer: c, count: 1, offsets: {orders-2: 20, orders-5: 20}}
- {at: 16214, until: 16214, consumer: b, count: 1, offsets: {orders-1: 20, orders-4: 20}}
- {at: 16215, until: 16215, consumer: c, count: 1, offsets: {orders-2: 20, orders-5: 20}}
- {at: 20249, until: 20249, consumer: b, count: 1, offsets: {orders-1: 20, orders-4: 20}}
- {at: 20252, until: 20252, consumer: c, count: 1, offsets: {orders-2: 20, orders-5: 20}}
processed:
- {at: 6328, until: 6509, consumer: a, partition: orders-0, first: 0, end: 8}
- {at: 6337, until: 6639, consumer: c, partition: orders-2, first: 0, end: 12}
- {at: 6342, until: 6885, consumer: b, partition: orders-1, first: 0, end: 20}
- {at: 6571, until: 6571, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 6571, until: 6571, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 6628, until: 6628, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 6628, until: 6628, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 6689, until: 6869, consumer: a, partition: orders-0, first: 12, end: 20}
- {at: 6698, until: 6698, consumer: c, partition: orders-2, first: 13, end: 14}
- {at: 6703, until: 6703, consumer: c, partition: orders-2, first: 12, end: 13}
- {at: 6758, until: 6758, consumer: c, partition: orders-2, first: 15, end: 16}
- {at: 6759, until: 6759, consumer: c, partition: orders-2, first: 14, end: 15}
- {at: 6818, until: 6883, consumer: c, partition: orders-2, first: 16, end: 20}
- {at: 6930, until: 6991, consumer: a, partition: orders-3, first: 0, end: 4}
- {at: 6942, until: 7000, consumer: c, partition: orders-5, first: 0, end: 4}
- {at: 6943, until: 7492, consumer: b, partition: orders-4, first: 0, end: 20}
- {at: 7049, until: 7049, consumer: a, partition: orders-3, first: 5, end: 6}
- {at: 7050, until: 7050, consumer: a, partition: orders-3, first: 4, end: 5}
- {at: 7058, until: 7058, consumer: c, partition: orders-5, first: 5, end: 6}
- {at: 7062, until: 7062, consumer: c, partition: orders-5, first: 4, end: 5}
- {at: 7110, until: 7118, consumer: a, partition: orders-3, first: 6, end: 8}
- {at: 7118, until: 7118, consumer: c, partition: orders-5, first: 7, end: 8}
- {at: 7126, until: 7126, consumer: c, partition: orders-5, first: 6, end: 7}
- {at: 7168, until: 7168, consumer: a, partition: orders-3, first: 9, end: 10}
- {at: 7169, until: 7169, consumer: a, partition: orders-3, first: 8, end: 9}
- {at: 7177, until: 7479, consumer: c, partition: orders-5, first: 8, end: 20}
- {at: 7228, until: 7349, consumer: a, partition: orders-3, first: 10, end: 16}
- {at: 7410, until: 7410, consumer: a, partition: orders-3, first: 17, end: 18}
- {at: 7413, until: 7413, consumer: a, partition: orders-3, first: 16, end: 17}
- {at: 7474, until: 7474, consumer: a, partition: orders-3, first: 19, end: 20}
- {at: 7474, until: 7474, consumer: a, partition: orders-3, first: 18, end: 19}
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}, records: {processed: 120, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 51}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          1          20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          4          20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          2          20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  - 'billing         orders          3          20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  - 'billing         orders          5          20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          1          0               20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          4          0               20              20              0               b-bc373dc7-9234-44a2-832c-93bcf659040e /127.0.0.1      b'
  - 'billing         orders          2          0               20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  - 'billing         orders          3          0               20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  - 'billing         orders          5          0               20              20              0               c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-bc373dc7-9234-44a2-832c-93bcf659040e b                 /127.0.0.1      b               3               '
  - 'billing         c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 c                 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-bc373dc7-9234-44a2-832c-93bcf659040e b                 /127.0.0.1      b               3               -               orders:0,1,4         -               -                   '
  - 'billing         c-34c64bcb-0f1f-4f35-9caa-363da2dcf599 c                 /127.0.0.1      c               3               -               orders:2,3,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25300  (1)      sticky               Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25300  (1)      sticky               Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36597
