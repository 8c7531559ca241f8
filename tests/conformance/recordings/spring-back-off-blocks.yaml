# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d4381680885729049fce84f0ead683e496fa9d58b731fa362c1838b63bfcfe72
topic_ids: {orders: 5aJX4YOWSNiLs2tfDYh0Aw}
events:
- {at: 1, consumer: a, event: started}
- {at: 118, consumer: a, event: join}
- {at: 127, consumer: a, event: member-id-required, member: a-0-9e2e7d0e-7d33-4252-a90a-f50e3058276c}
- {at: 129, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 129, consumer: a, event: join}
- {at: 1000, consumer: b, event: started}
- {at: 1106, consumer: b, event: join}
- {at: 1113, consumer: b, event: member-id-required, member: b-0-c2f92634-230c-476b-bfd9-6e836ed5fd49}
- {at: 1114, consumer: b, event: join}
- {at: 4130, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4133, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-c2f92634-230c-476b-bfd9-6e836ed5fd49}
- {at: 4134, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-9e2e7d0e-7d33-4252-a90a-f50e3058276c}
- {at: 4136, group: billing, event: state, state: Stable, generation: 1}
- {at: 4155, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 4159, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4159, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 4160, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 7710, consumer: a, event: exception, name: RuntimeException}
- {at: 11280, consumer: a, event: poll-timeout}
- {at: 11280, consumer: a, event: leave}
- {at: 11283, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12155, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12171, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12171, group: billing, event: state, state: Stable, generation: 2}
- {at: 12172, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 12172, consumer: b, event: join}
- {at: 12172, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-c2f92634-230c-476b-bfd9-6e836ed5fd49}
- {at: 12226, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 12231, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 12237, consumer: b, event: exception, name: RuntimeException}
- {at: 14736, consumer: a, event: lost, partitions: [orders-0]}
- {at: 14736, consumer: a, event: join}
- {at: 14742, consumer: a, event: member-id-required, member: a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d}
- {at: 14742, consumer: a, event: join}
- {at: 14743, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 15287, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16294, consumer: b, event: poll-timeout}
- {at: 16294, consumer: b, event: leave}
- {at: 16295, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 16296, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d}
- {at: 16298, group: billing, event: state, state: Stable, generation: 3}
- {at: 16304, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 16305, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 16309, consumer: a, event: exception, name: RuntimeException}
- {at: 19254, consumer: b, event: lost, partitions: [orders-0, orders-1]}
- {at: 19255, consumer: b, event: join}
- {at: 19266, consumer: b, event: member-id-required, member: b-0-a170681c-bc38-42c1-9562-896b395293b6}
- {at: 19266, consumer: b, event: join}
- {at: 19274, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 19306, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19307, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 19307, consumer: a, event: join}
- {at: 19311, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 19314, consumer: a, event: joined, generation: 4, assignor: range, role: leader, member: a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d}
- {at: 19315, consumer: b, event: joined, generation: 4, assignor: range, role: follower, member: b-0-a170681c-bc38-42c1-9562-896b395293b6}
- {at: 19315, group: billing, event: state, state: Stable, generation: 4}
- {at: 19331, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 19335, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 19337, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 7714, until: 7714, consumer: a, count: 1, offsets: {orders-0: 3}}
- {at: 16319, until: 17017, consumer: a, count: 2, offsets: {orders-0: 8}}
processed:
- {at: 7610, until: 7710, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 16864, until: 17014, consumer: a, partition: orders-0, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 7, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               b-0-a170681c-bc38-42c1-9562-896b395293b6 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               b-0-a170681c-bc38-42c1-9562-896b395293b6 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d /127.0.0.1      a-0             1               '
  - 'billing         b-0-a170681c-bc38-42c1-9562-896b395293b6 /127.0.0.1      b-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-f10a43ab-3dfc-4fea-9c9b-3f1ac6ee935d /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  - 'billing         b-0-a170681c-bc38-42c1-9562-896b395293b6 /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29794  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29794  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35993
