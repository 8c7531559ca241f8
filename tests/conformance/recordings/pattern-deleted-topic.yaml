# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 003ffed8d17583f2f66fedaa293de93a067859777ba19ae3cd43dcee24b91b09
topic_ids: {orders-eu: q2xsXtsFS9GnpmGE4IUDyQ, orders-us: 6lSy_YHuQNueGc9PE73YyQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 68, consumer: a, event: join}
- {at: 106, consumer: a, event: member-id-required, member: a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6}
- {at: 109, consumer: a, event: join}
- {at: 111, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1113, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1114, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6}
- {at: 1116, group: billing, event: state, state: Stable, generation: 1}
- {at: 1119, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}
- {at: 1123, consumer: a, event: reset, partition: orders-us-1, offset: 0}
- {at: 1124, consumer: a, event: reset, partition: orders-us-0, offset: 0}
- {at: 1124, consumer: a, event: reset, partition: orders-eu-1, offset: 0}
- {at: 1130, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 7671, consumer: a, event: revoked, partitions: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}
- {at: 7673, consumer: a, event: join}
- {at: 7674, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7674, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7682, group: billing, event: state, state: Stable, generation: 2}
- {at: 7683, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6}
- {at: 7690, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1]}
- {at: 7690, consumer: a, event: revoked, partitions: [orders-eu-0, orders-eu-1]}
- {at: 7690, consumer: a, event: join}
- {at: 7691, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 7695, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 7697, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6}
- {at: 7699, group: billing, event: state, state: Stable, generation: 3}
- {at: 7704, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1]}
commits:
- {at: 1346, until: 1346, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 5, orders-us-1: 5}}
processed:
- {at: 1152, until: 1192, consumer: a, partition: orders-us-1, first: 0, end: 5}
- {at: 1201, until: 1241, consumer: a, partition: orders-us-0, first: 0, end: 5}
- {at: 1251, until: 1291, consumer: a, partition: orders-eu-1, first: 0, end: 5}
- {at: 1302, until: 1341, consumer: a, partition: orders-eu-0, first: 0, end: 5}
log_start: {}
log_end: {orders-eu-0: 5, orders-eu-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-eu-0: 5, orders-eu-1: 5}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          5               5               0               a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a'
  - 'billing         orders-eu       1          5               5               0               a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          0               5               5               0               a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a'
  - 'billing         orders-eu       1          0               5               5               0               a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d08c96fc-2dfa-43a8-88f4-644c4eebbbd6 /127.0.0.1      a               2               -               orders-eu:0,1        -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27993  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27993  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27107
