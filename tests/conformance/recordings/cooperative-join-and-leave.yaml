# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f532d573288a0fbf36b2b999939ae381558204a00c7c5b5b2fd66c35f18ccff3
events:
- {at: 0, consumer: a, event: started}
- {at: 102, consumer: a, event: join}
- {at: 127, consumer: a, event: member-id-required, member: a-927897f2-6b59-4d09-b1c4-935f61801578}
- {at: 128, consumer: a, event: join}
- {at: 137, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1082, consumer: b, event: join}
- {at: 1094, consumer: b, event: member-id-required, member: b-79ab0878-79bb-46b5-a932-74ccba5d71c4}
- {at: 1094, consumer: b, event: join}
- {at: 6138, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6146, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-79ab0878-79bb-46b5-a932-74ccba5d71c4}
- {at: 6151, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-927897f2-6b59-4d09-b1c4-935f61801578}
- {at: 6167, group: billing, event: state, state: Stable, generation: 1}
- {at: 6178, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6185, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6234, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6245, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6245, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6247, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6247, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6247, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8551, consumer: c, event: started}
- {at: 8683, consumer: c, event: join}
- {at: 8701, consumer: c, event: member-id-required, member: c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6}
- {at: 8701, consumer: c, event: join}
- {at: 8707, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9176, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9242, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6}
- {at: 9243, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9243, group: billing, event: state, state: Stable, generation: 2}
- {at: 9243, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9244, consumer: a, event: join}
- {at: 9244, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-927897f2-6b59-4d09-b1c4-935f61801578}
- {at: 9250, consumer: b, event: join}
- {at: 9250, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-79ab0878-79bb-46b5-a932-74ccba5d71c4}
- {at: 9251, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 9251, consumer: b, event: assigned, partitions: []}
- {at: 9258, consumer: c, event: assigned, partitions: []}
- {at: 9272, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 9272, consumer: a, event: assigned, partitions: []}
- {at: 9297, consumer: b, event: join}
- {at: 9298, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 9319, consumer: a, event: join}
- {at: 10236, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10237, consumer: c, event: join}
- {at: 10239, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 10242, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6}
- {at: 10243, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-927897f2-6b59-4d09-b1c4-935f61801578}
- {at: 10256, group: billing, event: state, state: Stable, generation: 3}
- {at: 10259, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-79ab0878-79bb-46b5-a932-74ccba5d71c4}
- {at: 10260, consumer: a, event: assigned, partitions: []}
- {at: 10270, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 10283, consumer: b, event: assigned, partitions: []}
- {at: 13618, consumer: b, event: revoked, partitions: [orders-1, orders-3]}
- {at: 13618, consumer: b, event: leave}
- {at: 13623, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 13994, consumer: b, event: stopped}
- {at: 14265, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14289, consumer: c, event: join}
- {at: 14296, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14303, consumer: a, event: join}
- {at: 14305, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 14314, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-927897f2-6b59-4d09-b1c4-935f61801578}
- {at: 14315, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6}
- {at: 14323, group: billing, event: state, state: Stable, generation: 4}
- {at: 14328, consumer: a, event: assigned, partitions: [orders-1]}
- {at: 14335, consumer: c, event: assigned, partitions: [orders-3]}
commits:
- {at: 9244, until: 9244, consumer: a, count: 1, offsets: {orders-0: 31, orders-2: 30, orders-4: 30}}
- {at: 9249, until: 9249, consumer: b, count: 1, offsets: {orders-1: 31, orders-3: 30, orders-5: 30}}
- {at: 9284, until: 9284, consumer: b, count: 1, offsets: {orders-1: 31, orders-3: 30}}
- {at: 9284, until: 9284, consumer: a, count: 1, offsets: {orders-0: 31, orders-2: 30}}
- {at: 13612, until: 13612, consumer: b, count: 1, offsets: {orders-1: 40, orders-3: 40}}
- {at: 14277, until: 14277, consumer: c, count: 1, offsets: {orders-4: 40, orders-5: 40}}
- {at: 14299, until: 14299, consumer: a, count: 1, offsets: {orders-0: 40, orders-2: 40}}
- {at: 19350, until: 19350, consumer: a, count: 1, offsets: {orders-0: 40, orders-1: 40, orders-2: 40}}
- {at: 19381, until: 19381, consumer: c, count: 1, offsets: {orders-3: 40, orders-4: 40, orders-5: 40}}
processed:
- {at: 6303, until: 9166, consumer: a, partition: orders-0, first: 0, end: 31}
- {at: 6312, until: 9157, consumer: b, partition: orders-1, first: 0, end: 31}
- {at: 6513, until: 8940, consumer: a, partition: orders-2, first: 0, end: 30}
- {at: 6519, until: 8941, consumer: b, partition: orders-3, first: 0, end: 30}
- {at: 6722, until: 9039, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 6729, until: 9070, consumer: b, partition: orders-5, first: 0, end: 30}
- {at: 9306, until: 9306, consumer: a, partition: orders-2, first: 30, end: 31}
- {at: 9308, until: 10137, consumer: b, partition: orders-3, first: 30, end: 34}
- {at: 9437, until: 10062, consumer: a, partition: orders-0, first: 31, end: 34}
- {at: 9443, until: 10081, consumer: b, partition: orders-1, first: 31, end: 34}
- {at: 9546, until: 10132, consumer: a, partition: orders-2, first: 31, end: 34}
- {at: 10364, until: 11872, consumer: b, partition: orders-1, first: 34, end: 40}
- {at: 10374, until: 11862, consumer: a, partition: orders-0, first: 34, end: 40}
- {at: 10418, until: 12045, consumer: c, partition: orders-4, first: 30, end: 40}
- {at: 10443, until: 11945, consumer: a, partition: orders-2, first: 34, end: 40}
- {at: 10452, until: 11956, consumer: b, partition: orders-3, first: 34, end: 40}
- {at: 10454, until: 12054, consumer: c, partition: orders-5, first: 30, end: 40}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}, records: {processed: 240, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          4          40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          5          40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          0          40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  - 'billing         orders          1          40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  - 'billing         orders          2          40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          4          0               40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          5          0               40              40              0               c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c'
  - 'billing         orders          0          0               40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  - 'billing         orders          1          0               40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  - 'billing         orders          2          0               40              40              0               a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c               3               '
  - 'billing         a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-7fc098cc-17d1-4d97-8119-293cd1c6c0d6 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-927897f2-6b59-4d09-b1c4-935f61801578 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24667  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24667  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42589
