# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 42bd1feb4fcaf94bae05d9119f54f793aef0fa529c3c4787e014341b89aef50e
events:
- {at: 0, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 106, consumer: a, event: member-id-required, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 108, consumer: a, event: join}
- {at: 113, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1060, consumer: b, event: join}
- {at: 1084, consumer: b, event: member-id-required, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 1089, consumer: b, event: join}
- {at: 6114, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6125, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 6126, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 6140, group: billing, event: state, state: Stable, generation: 1}
- {at: 6153, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6156, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6189, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6193, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6193, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6202, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6203, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6203, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8551, consumer: c, event: started}
- {at: 8649, consumer: c, event: join}
- {at: 8681, consumer: c, event: member-id-required, member: c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf}
- {at: 8682, consumer: c, event: join}
- {at: 8684, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9127, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9160, consumer: a, event: join}
- {at: 9265, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10389, consumer: a, event: exception, name: RebalanceInProgressException}
- {at: 11170, consumer: a, event: exception, name: RebalanceInProgressException}
- {at: 12554, consumer: b, event: join}
- {at: 12557, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12564, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 12565, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 12569, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf}
- {at: 12580, group: billing, event: state, state: Stable, generation: 2}
- {at: 12592, consumer: c, event: assigned, partitions: []}
- {at: 12598, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 12604, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 12608, consumer: b, event: assigned, partitions: []}
- {at: 12608, consumer: b, event: join}
- {at: 12608, consumer: a, event: assigned, partitions: []}
- {at: 12608, consumer: a, event: join}
- {at: 12613, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13584, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13584, consumer: c, event: join}
- {at: 13587, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13594, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf}
- {at: 13598, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 13599, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 13612, group: billing, event: state, state: Stable, generation: 3}
- {at: 13627, consumer: b, event: assigned, partitions: []}
- {at: 13628, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 13637, consumer: a, event: assigned, partitions: []}
- {at: 13660, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 13661, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 16051, consumer: d, event: started}
- {at: 16156, consumer: d, event: join}
- {at: 16171, consumer: d, event: member-id-required, member: d-d99d9df4-5bd6-41bc-a045-64a44bc53561}
- {at: 16177, consumer: d, event: join}
- {at: 16181, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 16602, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16603, consumer: c, event: join}
- {at: 16614, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16615, consumer: a, event: join}
- {at: 16770, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17775, consumer: a, event: exception, name: RebalanceInProgressException}
- {at: 18103, consumer: b, event: join}
- {at: 18110, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 18114, consumer: d, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: d-d99d9df4-5bd6-41bc-a045-64a44bc53561}
- {at: 18114, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 18120, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf}
- {at: 18476, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 18482, group: billing, event: state, state: Stable, generation: 4}
- {at: 18482, consumer: a, event: exception, name: RebalanceInProgressException}
- {at: 18488, consumer: c, event: assigned, partitions: []}
- {at: 18498, consumer: b, event: assigned, partitions: []}
- {at: 18500, consumer: d, event: assigned, partitions: []}
- {at: 20604, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 20605, consumer: a, event: assigned, partitions: []}
- {at: 20608, consumer: a, event: join}
- {at: 20614, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 21141, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21141, consumer: c, event: join}
- {at: 21162, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21170, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21170, consumer: b, event: join}
- {at: 21174, consumer: d, event: join}
- {at: 21183, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 21183, consumer: c, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf}
- {at: 21184, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3}
- {at: 21188, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9}
- {at: 21191, consumer: d, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: d-d99d9df4-5bd6-41bc-a045-64a44bc53561}
- {at: 21201, group: billing, event: state, state: Stable, generation: 5}
- {at: 21208, consumer: c, event: assigned, partitions: []}
- {at: 21220, consumer: b, event: assigned, partitions: []}
- {at: 21224, consumer: a, event: assigned, partitions: []}
- {at: 21236, consumer: d, event: assigned, partitions: [orders-2]}
- {at: 21275, consumer: d, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 14005, until: 14005, consumer: c, count: 1, offsets: {orders-4: 30, orders-5: 0}}
- {at: 19190, until: 19897, consumer: a, count: 2, offsets: {orders-0: 14}}
- {at: 20604, until: 20604, consumer: a, count: 1, offsets: {orders-0: 15}}
processed:
- {at: 10095, until: 10385, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 11079, until: 11170, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 13709, until: 13991, consumer: c, partition: orders-4, first: 0, end: 30}
- {at: 17773, until: 17773, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 18475, until: 18475, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 19182, until: 20597, consumer: a, partition: orders-0, first: 12, end: 15}
log_end: {orders-0: 15, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 30, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 15, orders-4: 30, orders-5: 0}, records: {processed: 45, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          30              30              0               c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c'
  - 'billing         orders          5          0               0               0               c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c'
  - 'billing         orders          1          -               0               -               b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b'
  - 'billing         orders          3          -               0               -               b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b'
  - 'billing         orders          2          -               0               -               d-d99d9df4-5bd6-41bc-a045-64a44bc53561 /127.0.0.1      d'
  - 'billing         orders          0          15              15              0               a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               30              30              0               c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c'
  - 'billing         orders          5          -               0               0               0               c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c'
  - 'billing         orders          1          -               -               0               -               b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b'
  - 'billing         orders          3          -               -               0               -               b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b'
  - 'billing         orders          2          -               -               0               -               d-d99d9df4-5bd6-41bc-a045-64a44bc53561 /127.0.0.1      d'
  - 'billing         orders          0          -               15              15              0               a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c               2               '
  - 'billing         b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b               2               '
  - 'billing         d-d99d9df4-5bd6-41bc-a045-64a44bc53561 /127.0.0.1      d               1               '
  - 'billing         a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-58553ff1-37f6-43e3-9eda-1d7f7fd8b1bf /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-8b76ee1c-1f44-4c87-b259-db3ddc6dffb3 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  - 'billing         d-d99d9df4-5bd6-41bc-a045-64a44bc53561 /127.0.0.1      d               1               -               orders:2             -               -                   '
  - 'billing         a-7bd41e77-4487-4a0d-a5fd-6407715ac0c9 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28309  (1)      cooperative-sticky   Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28309  (1)      cooperative-sticky   Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 45511
