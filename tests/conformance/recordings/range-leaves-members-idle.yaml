# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f67beafb930e5e7b0af2c3feda7864956ab06789f2ebf407083aa2c8fc7e8c53
events:
- {at: 0, consumer: a, event: started}
- {at: 43, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-efd40060-d76b-426c-ba0c-022d4d5e3ee5}
- {at: 50, consumer: a, event: join}
- {at: 52, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1049, consumer: b, event: join}
- {at: 1053, consumer: b, event: member-id-required, member: b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6}
- {at: 1054, consumer: b, event: join}
- {at: 1500, consumer: c, event: started}
- {at: 1537, consumer: c, event: join}
- {at: 1542, consumer: c, event: member-id-required, member: c-b49f6c7f-de28-44f3-ac40-7bd4b6d5618a}
- {at: 1543, consumer: c, event: join}
- {at: 2000, consumer: d, event: started}
- {at: 2043, consumer: d, event: join}
- {at: 2049, consumer: d, event: member-id-required, member: d-0ac8a67b-15d1-47fd-a37a-76f6bc9c8f27}
- {at: 2050, consumer: d, event: join}
- {at: 6054, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6056, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6}
- {at: 6059, consumer: d, event: joined, generation: 1, assignor: range, role: follower, member: d-0ac8a67b-15d1-47fd-a37a-76f6bc9c8f27}
- {at: 6059, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-b49f6c7f-de28-44f3-ac40-7bd4b6d5618a}
- {at: 6060, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-efd40060-d76b-426c-ba0c-022d4d5e3ee5}
- {at: 6067, group: billing, event: state, state: Stable, generation: 1}
- {at: 6072, consumer: c, event: assigned, partitions: []}
- {at: 6074, consumer: a, event: assigned, partitions: [orders-0, refunds-0]}
- {at: 6074, consumer: b, event: assigned, partitions: [orders-1, refunds-1]}
- {at: 6078, consumer: d, event: assigned, partitions: []}
- {at: 6089, consumer: a, event: reset, partition: refunds-0, offset: 0}
- {at: 6092, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6092, consumer: b, event: reset, partition: refunds-1, offset: 0}
- {at: 6094, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 11080, until: 11080, consumer: a, count: 1, offsets: {orders-0: 80, refunds-0: 10}}
- {at: 11082, until: 11082, consumer: b, count: 1, offsets: {orders-1: 80, refunds-1: 10}}
processed:
- {at: 6119, until: 8030, consumer: b, partition: orders-1, first: 0, end: 80}
- {at: 6122, until: 6212, consumer: a, partition: refunds-0, first: 0, end: 10}
- {at: 6221, until: 8024, consumer: a, partition: orders-0, first: 0, end: 80}
- {at: 6720, until: 6810, consumer: b, partition: refunds-1, first: 0, end: 10}
log_end: {orders-0: 80, orders-1: 80, refunds-0: 10, refunds-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 80, orders-1: 80, refunds-0: 10, refunds-1: 10}, records: {processed: 180, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          80              80              0               a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a'
  - 'billing         refunds         0          10              10              0               a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a'
  - 'billing         orders          1          80              80              0               b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b'
  - 'billing         refunds         1          10              10              0               b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               80              80              0               a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a'
  - 'billing         refunds         0          0               10              10              0               a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a'
  - 'billing         orders          1          0               80              80              0               b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b'
  - 'billing         refunds         1          0               10              10              0               b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-b49f6c7f-de28-44f3-ac40-7bd4b6d5618a /127.0.0.1      c               0               '
  - 'billing         a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a               2               '
  - 'billing         b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b               2               '
  - 'billing         d-0ac8a67b-15d1-47fd-a37a-76f6bc9c8f27 /127.0.0.1      d               0               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-b49f6c7f-de28-44f3-ac40-7bd4b6d5618a /127.0.0.1      c               0               -               -                    -               -                   '
  - 'billing         a-efd40060-d76b-426c-ba0c-022d4d5e3ee5 /127.0.0.1      a               2               -               orders:0;refunds:0   -               -                   '
  - 'billing         b-b5f04ad1-6f05-4fcb-83f8-b10e7df9dfe6 /127.0.0.1      b               2               -               orders:1;refunds:1   -               -                   '
  - 'billing         d-0ac8a67b-15d1-47fd-a37a-76f6bc9c8f27 /127.0.0.1      d               0               -               -                    -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20500  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20500  (1)      range                Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25316
