# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f335cec4545f02d074fba12e9b9446546d7b82b38e27c2da8f6a17871b9663e2
topic_ids: {orders: exhV2UyGTSmwzMmwOtd3Uw}
events:
- {at: 0, consumer: a, event: started}
- {at: 105, consumer: a, event: join}
- {at: 127, consumer: a, event: member-id-required, member: a-0f920069-d576-4632-9d28-31acb2c63afb}
- {at: 127, consumer: a, event: join}
- {at: 137, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1801, consumer: b, event: started}
- {at: 2114, consumer: b, event: join}
- {at: 2170, consumer: b, event: member-id-required, member: b-70ac120d-9cae-4858-af26-c99a1b8822d8}
- {at: 2170, consumer: b, event: join}
- {at: 3602, consumer: c, event: started}
- {at: 3876, consumer: c, event: join}
- {at: 3943, consumer: c, event: member-id-required, member: c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d}
- {at: 3943, consumer: c, event: join}
- {at: 8137, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 8139, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d}
- {at: 8142, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-0f920069-d576-4632-9d28-31acb2c63afb}
- {at: 8143, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-70ac120d-9cae-4858-af26-c99a1b8822d8}
- {at: 8150, group: billing, event: state, state: Stable, generation: 1}
- {at: 8168, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 8171, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8172, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 8183, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8197, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 8204, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 13002, consumer: d, event: started}
- {at: 13358, consumer: d, event: join}
- {at: 13521, consumer: d, event: join}
- {at: 13647, consumer: d, event: join}
- {at: 13979, consumer: d, event: join}
- {at: 14465, consumer: d, event: join}
- {at: 15511, consumer: d, event: join}
- {at: 15748, consumer: d, event: join}
- {at: 15792, group: billing, event: loaded, members: 3, broker: 3}
- {at: 15878, consumer: d, event: join}
- {at: 15891, consumer: d, event: member-id-required, member: d-7e55443a-a60b-4690-bb31-3b2596ace5d6}
- {at: 15905, consumer: d, event: join}
- {at: 15913, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16745, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16761, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 16761, consumer: a, event: join}
- {at: 16762, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16762, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 16765, consumer: c, event: join}
- {at: 16879, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16906, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 16906, consumer: b, event: join}
- {at: 16909, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16911, consumer: d, event: joined, generation: 2, assignor: roundrobin, role: follower, member: d-7e55443a-a60b-4690-bb31-3b2596ace5d6}
- {at: 16920, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-70ac120d-9cae-4858-af26-c99a1b8822d8}
- {at: 16922, consumer: c, event: joined, generation: 2, assignor: roundrobin, role: follower, member: c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d}
- {at: 16925, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-0f920069-d576-4632-9d28-31acb2c63afb}
- {at: 16931, group: billing, event: state, state: Stable, generation: 2}
- {at: 16961, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 16962, consumer: d, event: assigned, partitions: []}
- {at: 16973, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 16977, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 8250, until: 8250, consumer: a, count: 1, offsets: {orders-0: 32}}
- {at: 8259, until: 8259, consumer: c, count: 1, offsets: {orders-2: 32}}
- {at: 8267, until: 8267, consumer: b, count: 1, offsets: {orders-1: 32}}
- {at: 10193, until: 10946, consumer: a, count: 5, offsets: {orders-0: 42}}
- {at: 10208, until: 11084, consumer: b, count: 5, offsets: {orders-1: 42}}
- {at: 10210, until: 11175, consumer: c, count: 6, offsets: {orders-2: 42}}
- {at: 11280, until: 12158, consumer: a, count: 4, offsets: {orders-0: 46}}
- {at: 11404, until: 12277, consumer: b, count: 4, offsets: {orders-1: 46}}
- {at: 11511, until: 12370, consumer: c, count: 4, offsets: {orders-2: 46}}
- {at: 15926, until: 16222, consumer: c, count: 3, offsets: {orders-2: 53}}
- {at: 15947, until: 16118, consumer: a, count: 3, offsets: {orders-0: 53}}
- {at: 16472, until: 16472, consumer: b, count: 1, offsets: {orders-1: 53}}
processed:
- {at: 8313, until: 16429, consumer: a, partition: orders-0, first: 0, end: 53}
- {at: 8321, until: 16404, consumer: c, partition: orders-2, first: 0, end: 53}
- {at: 8328, until: 16836, consumer: b, partition: orders-1, first: 0, end: 52}
- {at: 16898, until: 16898, consumer: b, partition: orders-1, first: 52, end: 53}
log_start: {}
log_end: {orders-0: 53, orders-1: 53, orders-2: 53}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 53, orders-1: 53, orders-2: 53}, records: {processed: 159, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          53              53              0               a-0f920069-d576-4632-9d28-31acb2c63afb /127.0.0.1      a'
  - 'billing         orders          1          53              53              0               b-70ac120d-9cae-4858-af26-c99a1b8822d8 /127.0.0.1      b'
  - 'billing         orders          2          53              53              0               c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               53              53              0               a-0f920069-d576-4632-9d28-31acb2c63afb /127.0.0.1      a'
  - 'billing         orders          1          1               53              53              0               b-70ac120d-9cae-4858-af26-c99a1b8822d8 /127.0.0.1      b'
  - 'billing         orders          2          0               53              53              0               c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         d-7e55443a-a60b-4690-bb31-3b2596ace5d6 /127.0.0.1      d               0               '
  - 'billing         a-0f920069-d576-4632-9d28-31acb2c63afb /127.0.0.1      a               1               '
  - 'billing         b-70ac120d-9cae-4858-af26-c99a1b8822d8 /127.0.0.1      b               1               '
  - 'billing         c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         d-7e55443a-a60b-4690-bb31-3b2596ace5d6 /127.0.0.1      d               0               -               -                    -               -                   '
  - 'billing         a-0f920069-d576-4632-9d28-31acb2c63afb /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-70ac120d-9cae-4858-af26-c99a1b8822d8 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         c-c8a3ac76-1c13-4201-beb6-4e5f960f9f8d /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21832  (3)      roundrobin           Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21832  (3)      roundrobin           Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35660
