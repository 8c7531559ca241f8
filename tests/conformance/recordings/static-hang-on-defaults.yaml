# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: bfedc0792d2c7a87c719f9069c43676ae605b3e5b89666c38ad5e1ba2c072b83
events:
- {at: 0, consumer: a, event: started}
- {at: 93, consumer: a, event: join}
- {at: 103, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1040, consumer: b, event: join}
- {at: 6106, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6111, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2f79104c-0f20-4b28-8cf2-0c97c69659b5}
- {at: 6114, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-e2b380c6-5ce7-4b12-b36b-d18b062f0eda}
- {at: 6118, group: billing, event: state, state: Stable, generation: 1}
- {at: 6119, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6123, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6183, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6188, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6188, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6189, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6192, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6192, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 313573, consumer: b, event: poll-timeout}
- {at: 355661, group: billing, event: expired, member: b-e2b380c6-5ce7-4b12-b36b-d18b062f0eda}
- {at: 355662, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 357335, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 357361, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 357361, group: billing, event: state, state: Stable, generation: 2}
- {at: 357361, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 357361, consumer: a, event: join}
- {at: 357361, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-2f79104c-0f20-4b28-8cf2-0c97c69659b5}
- {at: 357361, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 11126, until: 11126, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 4}}
- {at: 11128, until: 11128, consumer: b, count: 1, offsets: {orders-3: 4, orders-4: 3, orders-5: 3}}
- {at: 16132, until: 16132, consumer: a, count: 1, offsets: {orders-0: 6, orders-1: 6, orders-2: 5}}
- {at: 21131, until: 21131, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 26133, until: 26133, consumer: a, count: 1, offsets: {orders-0: 9, orders-1: 9, orders-2: 9}}
- {at: 31145, until: 31145, consumer: a, count: 1, offsets: {orders-0: 11, orders-1: 11, orders-2: 10}}
- {at: 36133, until: 36133, consumer: a, count: 1, offsets: {orders-0: 12, orders-1: 12, orders-2: 12}}
- {at: 41138, until: 41138, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 46133, until: 46133, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 51134, until: 51134, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 56135, until: 56135, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 61137, until: 61137, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 66135, until: 66135, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 71135, until: 71135, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 76134, until: 76134, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 81134, until: 81134, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 86136, until: 86136, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 91140, until: 91140, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 96134, until: 96134, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 101137, until: 101137, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 106139, until: 106139, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 111142, until: 111142, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 116144, until: 116144, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 121146, until: 121146, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 126145, until: 126145, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 131144, until: 131144, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 136143, until: 136143, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 141146, until: 141146, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 146144, until: 146144, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 151143, until: 151143, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 156144, until: 156144, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 161145, until: 161145, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 166145, until: 166145, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 171145, until: 171145, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 176151, until: 176151, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 181153, until: 181153, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 186153, until: 186153, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 191155, until: 191155, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 196152, until: 196152, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 201152, until: 201152, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 206152, until: 206152, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 211155, until: 211155, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 216155, until: 216155, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 221156, until: 221156, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 226155, until: 226155, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 231161, until: 231161, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 236163, until: 236163, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 241164, until: 241164, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 246163, until: 246163, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 251163, until: 251163, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 256165, until: 256165, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 261162, until: 261162, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 266164, until: 266164, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 271164, until: 271164, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 276165, until: 276165, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 281169, until: 281169, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 286166, until: 286166, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 291168, until: 291168, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 296167, until: 296167, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 301168, until: 301168, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 306170, until: 306170, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 311175, until: 311175, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 316175, until: 316175, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 321175, until: 321175, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 326177, until: 326177, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 331175, until: 331175, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 336180, until: 336180, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 341180, until: 341180, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 346176, until: 346176, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 351177, until: 351177, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 356179, until: 356179, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 357361, until: 357361, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 362348, until: 362348, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 13}}
- {at: 367350, until: 367350, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 13}}
processed:
- {at: 6250, until: 11032, consumer: b, partition: orders-3, first: 0, end: 4}
- {at: 6254, until: 39524, consumer: a, partition: orders-0, first: 0, end: 14}
- {at: 6267, until: 11527, consumer: b, partition: orders-4, first: 0, end: 4}
- {at: 6268, until: 40027, consumer: a, partition: orders-1, first: 0, end: 14}
- {at: 6286, until: 12023, consumer: b, partition: orders-5, first: 0, end: 4}
- {at: 6288, until: 37538, consumer: a, partition: orders-2, first: 0, end: 13}
- {at: 357592, until: 357673, consumer: a, partition: orders-3, first: 4, end: 13}
- {at: 357683, until: 357773, consumer: a, partition: orders-4, first: 3, end: 13}
- {at: 357783, until: 357873, consumer: a, partition: orders-5, first: 3, end: 13}
log_end: {orders-0: 14, orders-1: 14, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 13}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14, orders-1: 14, orders-2: 13, orders-3: 13, orders-4: 13, orders-5: 13}, records: {processed: 80, duplicates: 2, duplicate_effects: 2, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          1          14              14              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          2          13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          3          13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          4          13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          5          13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          1          0               14              14              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          2          0               13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          3          0               13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          4          0               13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  - 'billing         orders          5          0               13              13              0               a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-2f79104c-0f20-4b28-8cf2-0c97c69659b5 a                 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29654  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29654  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 385181
