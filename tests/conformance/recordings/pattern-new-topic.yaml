# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2a0a6020b194d47a9cccc5ad7c452aaf4bf2777241c69402d9dff02d68ce6fc4
topic_ids: {orders-eu: Fx3ygiE4RnSDATdtHIhLsQ, orders-us: O1KzT63zSVedcwFmE8XjRA, payments: gr7MpyUYSmC7znnrTGuA2g}
events:
- {at: 1, consumer: a, event: started}
- {at: 38, consumer: a, event: join}
- {at: 46, consumer: a, event: member-id-required, member: a-41654a4e-7b55-4fb1-af90-c623d1e3e129}
- {at: 47, consumer: a, event: join}
- {at: 47, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 401, consumer: b, event: started}
- {at: 429, consumer: b, event: join}
- {at: 437, consumer: b, event: member-id-required, member: b-549585d9-3f43-4ca5-ad31-9c517a01dc40}
- {at: 438, consumer: b, event: join}
- {at: 2049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2051, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-549585d9-3f43-4ca5-ad31-9c517a01dc40}
- {at: 2057, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-41654a4e-7b55-4fb1-af90-c623d1e3e129}
- {at: 2060, group: billing, event: state, state: Stable, generation: 1}
- {at: 2063, consumer: b, event: assigned, partitions: [orders-eu-1]}
- {at: 2064, consumer: a, event: assigned, partitions: [orders-eu-0]}
- {at: 2069, consumer: b, event: reset, partition: orders-eu-1, offset: 0}
- {at: 2077, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 6626, consumer: a, event: revoked, partitions: [orders-eu-0]}
- {at: 6626, consumer: a, event: join}
- {at: 6627, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8057, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8136, consumer: b, event: revoked, partitions: [orders-eu-1]}
- {at: 8139, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-41654a4e-7b55-4fb1-af90-c623d1e3e129}
- {at: 8140, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8143, consumer: b, event: join}
- {at: 8143, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-549585d9-3f43-4ca5-ad31-9c517a01dc40}
- {at: 8148, group: billing, event: state, state: Stable, generation: 2}
- {at: 8154, consumer: a, event: assigned, partitions: [orders-eu-0, orders-us-0]}
- {at: 8154, consumer: b, event: assigned, partitions: [orders-eu-1, orders-us-1]}
- {at: 8166, consumer: a, event: reset, partition: orders-us-0, offset: 0}
- {at: 8168, consumer: b, event: reset, partition: orders-us-1, offset: 0}
commits:
- {at: 6625, until: 6625, consumer: a, count: 1, offsets: {orders-eu-0: 5}}
- {at: 7068, until: 7068, consumer: b, count: 1, offsets: {orders-eu-1: 5}}
- {at: 8133, until: 8133, consumer: b, count: 1, offsets: {orders-eu-1: 5}}
- {at: 13156, until: 13156, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-us-0: 2}}
- {at: 13158, until: 13158, consumer: b, count: 1, offsets: {orders-eu-1: 5, orders-us-1: 2}}
- {at: 18158, until: 18158, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-us-0: 2}}
- {at: 18160, until: 18160, consumer: b, count: 1, offsets: {orders-eu-1: 5, orders-us-1: 2}}
processed:
- {at: 2097, until: 2136, consumer: b, partition: orders-eu-1, first: 0, end: 5}
- {at: 2100, until: 2141, consumer: a, partition: orders-eu-0, first: 0, end: 5}
- {at: 8188, until: 8199, consumer: a, partition: orders-us-0, first: 0, end: 2}
- {at: 8191, until: 8204, consumer: b, partition: orders-us-1, first: 0, end: 2}
log_start: {}
log_end: {orders-eu-0: 5, orders-eu-1: 5, payments-0: 5, orders-us-0: 2, orders-us-1: 2}
groups:
- {group: billing, coordinator: 1, committed: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 2, orders-us-1: 2}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders-eu       1          5               5               0               b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b'
  - 'billing         orders-us       1          2               2               0               b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b'
  - 'billing         orders-eu       0          5               5               0               a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a'
  - 'billing         orders-us       0          2               2               0               a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders-eu       1          0               5               5               0               b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b'
  - 'billing         orders-us       1          0               2               2               0               b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b'
  - 'billing         orders-eu       0          0               5               5               0               a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a'
  - 'billing         orders-us       0          0               2               2               0               a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b               2               '
  - 'billing         a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT      TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-549585d9-3f43-4ca5-ad31-9c517a01dc40 /127.0.0.1      b               2               -               orders-eu:1;orders-us:1 -               -                   '
  - 'billing         a-41654a4e-7b55-4fb1-af90-c623d1e3e129 /127.0.0.1      a               2               -               orders-eu:0;orders-us:0 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20966  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20966  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28128
