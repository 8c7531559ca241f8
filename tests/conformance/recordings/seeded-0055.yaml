# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0a20163dadf9cd6ae7d9ee32f12398055c252cfdbc788e586811b9f21917647d
topic_ids: {orders: Il31uuvNT3WhpddUcabpzQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 98, consumer: a, event: join}
- {at: 116, consumer: a, event: member-id-required, member: a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c}
- {at: 118, consumer: a, event: join}
- {at: 121, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1701, consumer: b, event: started}
- {at: 1791, consumer: b, event: join}
- {at: 1815, consumer: b, event: member-id-required, member: b-e6e25b53-d84f-4ca3-b736-e0467e71d857}
- {at: 1820, consumer: b, event: join}
- {at: 2400, consumer: c, event: started}
- {at: 2454, consumer: c, event: join}
- {at: 2466, consumer: c, event: member-id-required, member: c-16b2aa5e-1e25-4fdd-a25c-439684609e85}
- {at: 2466, consumer: c, event: join}
- {at: 6129, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6141, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-e6e25b53-d84f-4ca3-b736-e0467e71d857}
- {at: 6142, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-16b2aa5e-1e25-4fdd-a25c-439684609e85}
- {at: 6145, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c}
- {at: 6218, group: billing, event: state, state: Stable, generation: 1}
- {at: 6247, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6251, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6258, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 6279, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6317, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6330, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 13882, consumer: c, event: killed}
- {at: 19666, group: billing, event: expired, member: c-16b2aa5e-1e25-4fdd-a25c-439684609e85}
- {at: 19667, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 20175, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20198, consumer: b, event: join}
- {at: 20200, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20203, consumer: a, event: join}
- {at: 20205, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 20207, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c}
- {at: 20209, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-e6e25b53-d84f-4ca3-b736-e0467e71d857}
- {at: 20214, group: billing, event: state, state: Stable, generation: 2}
- {at: 20217, consumer: b, event: assigned, partitions: []}
- {at: 20219, consumer: a, event: assigned, partitions: [orders-2]}
commits:
- {at: 6447, until: 6447, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 6486, until: 6486, consumer: b, count: 1, offsets: {orders-1: 20}}
- {at: 6502, until: 6502, consumer: c, count: 1, offsets: {orders-2: 20}}
processed:
- {at: 6336, until: 6429, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 6375, until: 6471, consumer: b, partition: orders-1, first: 0, end: 20}
- {at: 6388, until: 6487, consumer: c, partition: orders-2, first: 0, end: 20}
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20}, records: {processed: 60, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 60}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               b-e6e25b53-d84f-4ca3-b736-e0467e71d857 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               b-e6e25b53-d84f-4ca3-b736-e0467e71d857 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-e6e25b53-d84f-4ca3-b736-e0467e71d857 /127.0.0.1      b               1               '
  - 'billing         a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-e6e25b53-d84f-4ca3-b736-e0467e71d857 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-2d9284a8-3c0b-4f49-8ff9-6d0ce5067e7c /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25996  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25996  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34089
