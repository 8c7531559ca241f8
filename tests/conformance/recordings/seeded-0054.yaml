# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 22fa62f0307812c4d2157ecf0d6b866b8183153065e883580088a1d495acbfa3
topic_ids: {orders: TWSD7mYGTx2Apri8n6OMJA}
events:
- {at: 10, consumer: a, event: started}
- {at: 266, consumer: a, event: join}
- {at: 290, consumer: a, event: member-id-required, member: a-52b0d2bd-d084-4e92-bbbc-36f7c53c2de7}
- {at: 291, consumer: a, event: join}
- {at: 298, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1147, consumer: b, event: join}
- {at: 1158, consumer: b, event: member-id-required, member: b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93}
- {at: 1158, consumer: b, event: join}
- {at: 6289, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6290, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93}
- {at: 6293, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-52b0d2bd-d084-4e92-bbbc-36f7c53c2de7}
- {at: 6303, group: billing, event: state, state: Stable, generation: 1}
- {at: 6313, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6316, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6340, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6346, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6346, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6367, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6367, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6368, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 14523, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14526, consumer: a, event: leave}
- {at: 14533, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14602, consumer: a, event: stopped}
- {at: 15331, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15382, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15383, group: billing, event: state, state: Stable, generation: 2}
- {at: 15394, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 15394, consumer: b, event: join}
- {at: 15394, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93}
- {at: 15395, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 19741, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 19741, consumer: b, event: join}
- {at: 19744, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19744, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19749, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93}
- {at: 19749, group: billing, event: state, state: Stable, generation: 3}
- {at: 19756, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 20230, consumer: b, event: reset, partition: orders-7, offset: 0}
- {at: 20231, consumer: b, event: reset, partition: orders-6, offset: 0}
- {at: 22605, consumer: a, event: started}
- {at: 22840, consumer: a, event: join}
- {at: 22847, consumer: a, event: member-id-required, member: a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee}
- {at: 22853, consumer: a, event: join}
- {at: 22857, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 23775, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 23814, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 23814, consumer: b, event: join}
- {at: 23820, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 23821, consumer: a, event: joined, generation: 4, assignor: range, role: follower, member: a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee}
- {at: 23826, consumer: b, event: joined, generation: 4, assignor: range, role: leader, member: b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93}
- {at: 23837, group: billing, event: state, state: Stable, generation: 4}
- {at: 23853, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6, orders-7]}
- {at: 23858, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
commits:
- {at: 11326, until: 11326, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20}}
- {at: 11347, until: 11347, consumer: b, count: 1, offsets: {orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 14520, until: 14520, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20}}
- {at: 15394, until: 15394, consumer: b, count: 1, offsets: {orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 19740, until: 19740, consumer: b, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 23813, until: 23813, consumer: b, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 0, orders-7: 0}}
processed:
- {at: 6424, until: 7567, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 6444, until: 7585, consumer: b, partition: orders-3, first: 0, end: 20}
- {at: 7630, until: 8776, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 7650, until: 8796, consumer: b, partition: orders-4, first: 0, end: 20}
- {at: 8837, until: 9980, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 8856, until: 10000, consumer: b, partition: orders-5, first: 0, end: 20}
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 0, orders-7: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 0, orders-7: 0}, records: {processed: 120, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 33}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          3          20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          4          20              20              0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          5          20              20              0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          6          0               0               0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          7          0               0               0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          3          0               20              20              0               a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a'
  - 'billing         orders          4          0               20              20              0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          5          0               20              20              0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          6          -               0               0               0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  - 'billing         orders          7          -               0               0               0               b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a               4               '
  - 'billing         b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-215c3ce1-20d6-432c-bb5b-abfdb848f8ee /127.0.0.1      a               4               -               orders:0,1,2,3       -               -                   '
  - 'billing         b-fd50a7d4-2205-4ac6-aaf2-3944cfb35b93 /127.0.0.1      b               4               -               orders:4,5,6,7       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20355  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20355  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38920
