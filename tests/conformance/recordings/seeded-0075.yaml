# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a1686da48a85057472bd927891558355fa7ad2ef8bc8137d02ca178a6dda632a
topic_ids: {orders: RtcUB3XRTZSmzOCTjaevEQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join}
- {at: 72, consumer: a, event: member-id-required, member: a-a58f0bfc-e8d1-4811-abae-450ddff4fe93}
- {at: 73, consumer: a, event: join}
- {at: 75, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1200, consumer: b, event: started}
- {at: 1270, consumer: b, event: join}
- {at: 1273, consumer: b, event: member-id-required, member: b-f2323845-ede8-4975-ad94-1955d4834505}
- {at: 1275, consumer: b, event: join}
- {at: 5079, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5080, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-a58f0bfc-e8d1-4811-abae-450ddff4fe93}
- {at: 5081, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-f2323845-ede8-4975-ad94-1955d4834505}
- {at: 5087, group: billing, event: state, state: Stable, generation: 1}
- {at: 5095, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 5095, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 5108, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5109, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5119, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 11518, consumer: b, event: killed}
- {at: 17597, group: billing, event: expired, member: b-f2323845-ede8-4975-ad94-1955d4834505}
- {at: 17598, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 18106, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18141, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 18141, consumer: a, event: join}
- {at: 18141, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-a58f0bfc-e8d1-4811-abae-450ddff4fe93}
- {at: 18142, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 18143, group: billing, event: state, state: Stable, generation: 2}
- {at: 18150, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 20401, consumer: b, event: started}
- {at: 20470, consumer: b, event: join}
- {at: 20472, consumer: b, event: member-id-required, member: b-3892b0a1-f712-4362-b940-d40857aaf596}
- {at: 20473, consumer: b, event: join}
- {at: 20474, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 21145, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21153, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 21153, consumer: a, event: join}
- {at: 21154, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21155, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-3892b0a1-f712-4362-b940-d40857aaf596}
- {at: 21159, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-a58f0bfc-e8d1-4811-abae-450ddff4fe93}
- {at: 21162, group: billing, event: state, state: Stable, generation: 3}
- {at: 21171, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 21174, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 22251, consumer: c, event: started}
- {at: 22293, consumer: c, event: join}
- {at: 22300, consumer: c, event: member-id-required, member: c-7e599b58-518b-4151-8546-da4204329007}
- {at: 22300, consumer: c, event: join}
- {at: 22302, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 24703, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24710, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24745, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 24745, consumer: a, event: join}
- {at: 24746, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 24746, consumer: b, event: join}
- {at: 24748, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 24749, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-7e599b58-518b-4151-8546-da4204329007}
- {at: 24749, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: leader, member: a-a58f0bfc-e8d1-4811-abae-450ddff4fe93}
- {at: 24751, group: billing, event: state, state: Stable, generation: 4}
- {at: 24752, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: follower, member: b-3892b0a1-f712-4362-b940-d40857aaf596}
- {at: 24757, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 24757, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 24757, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 6831, until: 6831, consumer: a, count: 1, offsets: {orders-0: 31, orders-2: 31}}
- {at: 6839, until: 6839, consumer: b, count: 1, offsets: {orders-1: 31}}
- {at: 8509, until: 8509, consumer: a, count: 1, offsets: {orders-0: 34, orders-2: 34}}
- {at: 8518, until: 8518, consumer: b, count: 1, offsets: {orders-1: 34}}
- {at: 10217, until: 10217, consumer: a, count: 1, offsets: {orders-0: 37, orders-2: 36}}
- {at: 10241, until: 10241, consumer: b, count: 1, offsets: {orders-1: 37}}
- {at: 11906, until: 11906, consumer: a, count: 1, offsets: {orders-0: 40, orders-2: 39}}
- {at: 13612, until: 13612, consumer: a, count: 1, offsets: {orders-0: 43, orders-2: 42}}
- {at: 15325, until: 15325, consumer: a, count: 1, offsets: {orders-0: 46, orders-2: 45}}
- {at: 17018, until: 17018, consumer: a, count: 1, offsets: {orders-0: 48, orders-2: 48}}
- {at: 18141, until: 18141, consumer: a, count: 1, offsets: {orders-0: 50, orders-2: 50}}
- {at: 19858, until: 19858, consumer: a, count: 1, offsets: {orders-0: 53, orders-1: 53, orders-2: 53}}
- {at: 21152, until: 21152, consumer: a, count: 1, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 24702, until: 24702, consumer: a, count: 1, offsets: {orders-0: 56, orders-2: 55}}
- {at: 24702, until: 24702, consumer: b, count: 1, offsets: {orders-1: 56}}
- {at: 24726, until: 24743, consumer: b, count: 2, offsets: {orders-1: 56}}
- {at: 24740, until: 24745, consumer: a, count: 2, offsets: {orders-0: 58, orders-2: 55}}
- {at: 26468, until: 26468, consumer: a, count: 1, offsets: {orders-0: 59}}
- {at: 26470, until: 26470, consumer: b, count: 1, offsets: {orders-1: 59}}
- {at: 26474, until: 26474, consumer: c, count: 1, offsets: {orders-2: 59}}
- {at: 28167, until: 28167, consumer: a, count: 1, offsets: {orders-0: 59}}
- {at: 28168, until: 28168, consumer: b, count: 1, offsets: {orders-1: 59}}
- {at: 28168, until: 28168, consumer: c, count: 1, offsets: {orders-2: 59}}
- {at: 29867, until: 29867, consumer: c, count: 1, offsets: {orders-2: 59}}
- {at: 29868, until: 29868, consumer: a, count: 1, offsets: {orders-0: 59}}
- {at: 29870, until: 29870, consumer: b, count: 1, offsets: {orders-1: 59}}
processed:
- {at: 5158, until: 17632, consumer: a, partition: orders-0, first: 0, end: 50}
- {at: 5165, until: 5165, consumer: b, partition: orders-1, first: 1, end: 2}
- {at: 5165, until: 5165, consumer: b, partition: orders-1, first: 0, end: 1}
- {at: 5186, until: 5186, consumer: b, partition: orders-1, first: 2, end: 4}
- {at: 5206, until: 5206, consumer: b, partition: orders-1, first: 5, end: 6}
- {at: 5206, until: 5206, consumer: b, partition: orders-1, first: 4, end: 5}
- {at: 5233, until: 5233, consumer: b, partition: orders-1, first: 7, end: 8}
- {at: 5233, until: 5233, consumer: b, partition: orders-1, first: 6, end: 7}
- {at: 5247, until: 5247, consumer: b, partition: orders-1, first: 9, end: 10}
- {at: 5247, until: 5247, consumer: b, partition: orders-1, first: 8, end: 9}
- {at: 5266, until: 5266, consumer: b, partition: orders-1, first: 11, end: 12}
- {at: 5266, until: 5266, consumer: b, partition: orders-1, first: 10, end: 11}
- {at: 5287, until: 5366, consumer: b, partition: orders-1, first: 12, end: 22}
- {at: 5387, until: 5387, consumer: b, partition: orders-1, first: 23, end: 24}
- {at: 5387, until: 5387, consumer: b, partition: orders-1, first: 22, end: 23}
- {at: 5406, until: 11237, consumer: b, partition: orders-1, first: 24, end: 39}
- {at: 5440, until: 5521, consumer: a, partition: orders-2, first: 0, end: 9}
- {at: 5541, until: 5541, consumer: a, partition: orders-2, first: 10, end: 11}
- {at: 5541, until: 5541, consumer: a, partition: orders-2, first: 9, end: 10}
- {at: 5559, until: 5559, consumer: a, partition: orders-2, first: 12, end: 13}
- {at: 5562, until: 5562, consumer: a, partition: orders-2, first: 11, end: 12}
- {at: 5579, until: 18035, consumer: a, partition: orders-2, first: 13, end: 50}
- {at: 18202, until: 18202, consumer: a, partition: orders-1, first: 38, end: 39}
- {at: 18202, until: 18202, consumer: a, partition: orders-1, first: 37, end: 38}
- {at: 18223, until: 18223, consumer: a, partition: orders-1, first: 40, end: 41}
- {at: 18223, until: 18223, consumer: a, partition: orders-1, first: 39, end: 40}
- {at: 18242, until: 18242, consumer: a, partition: orders-1, first: 42, end: 43}
- {at: 18243, until: 18243, consumer: a, partition: orders-1, first: 41, end: 42}
- {at: 18263, until: 18283, consumer: a, partition: orders-1, first: 43, end: 47}
- {at: 18304, until: 18304, consumer: a, partition: orders-1, first: 48, end: 49}
- {at: 18304, until: 18304, consumer: a, partition: orders-1, first: 47, end: 48}
- {at: 18323, until: 20638, consumer: a, partition: orders-0, first: 50, end: 55}
- {at: 18324, until: 20838, consumer: a, partition: orders-1, first: 49, end: 55}
- {at: 18635, until: 21036, consumer: a, partition: orders-2, first: 50, end: 55}
- {at: 21244, until: 21244, consumer: a, partition: orders-0, first: 55, end: 56}
- {at: 21440, until: 21440, consumer: b, partition: orders-1, first: 55, end: 56}
- {at: 24710, until: 24735, consumer: a, partition: orders-0, first: 56, end: 58}
- {at: 24788, until: 24788, consumer: a, partition: orders-0, first: 58, end: 59}
- {at: 24792, until: 24812, consumer: b, partition: orders-1, first: 56, end: 59}
- {at: 24803, until: 24823, consumer: c, partition: orders-2, first: 55, end: 59}
log_start: {}
log_end: {orders-0: 59, orders-1: 59, orders-2: 59}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 59, orders-1: 59, orders-2: 59}, records: {processed: 177, duplicates: 2, duplicate_effects: 2, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          59              59              0               a-a58f0bfc-e8d1-4811-abae-450ddff4fe93 /127.0.0.1      a'
  - 'billing         orders          2          59              59              0               c-7e599b58-518b-4151-8546-da4204329007 /127.0.0.1      c'
  - 'billing         orders          1          59              59              0               b-3892b0a1-f712-4362-b940-d40857aaf596 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               59              59              0               a-a58f0bfc-e8d1-4811-abae-450ddff4fe93 /127.0.0.1      a'
  - 'billing         orders          2          1               59              59              0               c-7e599b58-518b-4151-8546-da4204329007 /127.0.0.1      c'
  - 'billing         orders          1          0               59              59              0               b-3892b0a1-f712-4362-b940-d40857aaf596 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a58f0bfc-e8d1-4811-abae-450ddff4fe93 /127.0.0.1      a               1               '
  - 'billing         c-7e599b58-518b-4151-8546-da4204329007 /127.0.0.1      c               1               '
  - 'billing         b-3892b0a1-f712-4362-b940-d40857aaf596 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a58f0bfc-e8d1-4811-abae-450ddff4fe93 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         c-7e599b58-518b-4151-8546-da4204329007 /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         b-3892b0a1-f712-4362-b940-d40857aaf596 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28444  (2)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28444  (2)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 68404
