# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ff902ea6121faae76769e6597978b59a665958349fdb1ad8a4db9dde727125c5
topic_ids: {orders-eu: cv4KStltQGye2EtZRN_uuA, orders-us: k2DjJSFZSuakUUtOu1zpgA}
events:
- {at: 1, consumer: a, event: started}
- {at: 47, consumer: a, event: join}
- {at: 56, consumer: a, event: member-id-required, member: a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b}
- {at: 56, consumer: a, event: join}
- {at: 66, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1066, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1068, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b}
- {at: 1071, group: billing, event: state, state: Stable, generation: 1}
- {at: 1074, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}
- {at: 1084, consumer: a, event: reset, partition: orders-us-1, offset: 0}
- {at: 1085, consumer: a, event: reset, partition: orders-us-0, offset: 0}
- {at: 1085, consumer: a, event: reset, partition: orders-eu-1, offset: 0}
- {at: 1086, consumer: a, event: reset, partition: orders-eu-0, offset: 0}
- {at: 15087, consumer: a, event: revoked, partitions: [orders-eu-0, orders-eu-1, orders-us-0, orders-us-1]}
- {at: 15087, consumer: a, event: join}
- {at: 15091, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15091, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15092, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b}
- {at: 15470, group: billing, event: state, state: Stable, generation: 2}
- {at: 15472, consumer: a, event: assigned, partitions: [orders-eu-0, orders-eu-1]}
commits:
- {at: 6082, until: 6082, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5, orders-us-0: 5, orders-us-1: 5}}
- {at: 20478, until: 20478, consumer: a, count: 1, offsets: {orders-eu-0: 5, orders-eu-1: 5}}
processed:
- {at: 1115, until: 1155, consumer: a, partition: orders-us-1, first: 0, end: 5}
- {at: 1165, until: 1205, consumer: a, partition: orders-us-0, first: 0, end: 5}
- {at: 1215, until: 1255, consumer: a, partition: orders-eu-1, first: 0, end: 5}
- {at: 1266, until: 1305, consumer: a, partition: orders-eu-0, first: 0, end: 5}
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
  - 'billing         orders-eu       0          5               5               0               a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a'
  - 'billing         orders-eu       1          5               5               0               a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders-eu       0          0               5               5               0               a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a'
  - 'billing         orders-eu       1          0               5               5               0               a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-2de89db5-6e66-4e48-aeee-e839d7ef3c7b /127.0.0.1      a               2               -               orders-eu:0,1        -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28671  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28671  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33015
