# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0663ba33e303e4ae0d611c3f71876e8f8564d07a6e467a97e135665de5a17788
topic_ids: {orders: zx1HHS9hTeiNuk8zTBlY6A}
events:
- {at: 0, consumer: a, event: started}
- {at: 110, consumer: a, event: join}
- {at: 116, consumer: a, event: member-id-required, member: a-0-2efc00d9-55fc-4105-a0d2-44fca9bbde8d}
- {at: 117, consumer: a, event: join}
- {at: 117, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1113, consumer: b, event: join}
- {at: 1118, consumer: b, event: member-id-required, member: b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9}
- {at: 1118, consumer: b, event: join}
- {at: 4168, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4172, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9}
- {at: 4173, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-2efc00d9-55fc-4105-a0d2-44fca9bbde8d}
- {at: 4176, group: billing, event: state, state: Stable, generation: 1}
- {at: 4192, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4194, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 4203, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 4204, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 11284, consumer: a, event: poll-timeout}
- {at: 11284, consumer: a, event: leave}
- {at: 11285, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11519, consumer: a, event: exception, name: CommitFailedException}
- {at: 11520, consumer: a, event: lost, partitions: [orders-0]}
- {at: 11521, consumer: a, event: join}
- {at: 11524, consumer: a, event: member-id-required, member: a-0-b5557656-28f0-4477-bb7b-c665d0812eac}
- {at: 11525, consumer: a, event: join}
- {at: 12193, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12218, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-0-b5557656-28f0-4477-bb7b-c665d0812eac}
- {at: 12219, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12219, group: billing, event: state, state: Stable, generation: 2}
- {at: 12219, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 12219, consumer: b, event: join}
- {at: 12219, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9}
- {at: 12232, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 12269, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 12269, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 7874, until: 8784, consumer: a, count: 4, offsets: {orders-0: 4}}
- {at: 9088, until: 9999, consumer: a, count: 4, offsets: {orders-0: 8}}
- {at: 10304, until: 11215, consumer: a, count: 4, offsets: {orders-0: 12}}
- {at: 12542, until: 13464, consumer: a, count: 4, offsets: {orders-0: 16}}
- {at: 13769, until: 14689, consumer: a, count: 4, offsets: {orders-0: 20}}
- {at: 14992, until: 15904, consumer: a, count: 4, offsets: {orders-0: 24}}
processed:
- {at: 7869, until: 11212, consumer: a, partition: orders-0, first: 0, end: 12}
- {at: 11519, until: 11519, consumer: a, partition: orders-0, first: 12, end: 13}
- {at: 12537, until: 15901, consumer: a, partition: orders-0, first: 12, end: 24}
log_start: {}
log_end: {orders-0: 24, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 24}, records: {processed: 24, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               -               b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9 /127.0.0.1      b-0'
  - 'billing         orders          0          24              24              0               a-0-b5557656-28f0-4477-bb7b-c665d0812eac /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               -               0               -               b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9 /127.0.0.1      b-0'
  - 'billing         orders          0          0               24              24              0               a-0-b5557656-28f0-4477-bb7b-c665d0812eac /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9 /127.0.0.1      b-0             1               '
  - 'billing         a-0-b5557656-28f0-4477-bb7b-c665d0812eac /127.0.0.1      a-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-d4256b2d-07f7-42ef-aeb2-a85b8756b6c9 /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  - 'billing         a-0-b5557656-28f0-4477-bb7b-c665d0812eac /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26840  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26840  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32625
