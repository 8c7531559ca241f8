# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cc58c1e36059ca505a581a5dc94e10caf118a4c3dd73680b4153dc1b59fb8308
events:
- {at: 0, consumer: a, event: started}
- {at: 40, consumer: a, event: join}
- {at: 45, consumer: a, event: member-id-required, member: a-0f2b919b-b917-4c2e-acde-6c9033745c49}
- {at: 45, consumer: a, event: join}
- {at: 46, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1041, consumer: b, event: join}
- {at: 1043, consumer: b, event: member-id-required, member: b-d964adf9-56e8-4e53-a231-bd06f12feb8a}
- {at: 1044, consumer: b, event: join}
- {at: 6047, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6050, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0f2b919b-b917-4c2e-acde-6c9033745c49}
- {at: 6051, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-d964adf9-56e8-4e53-a231-bd06f12feb8a}
- {at: 6055, group: billing, event: state, state: Stable, generation: 1}
- {at: 6059, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6060, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6082, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6084, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6084, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6084, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6084, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6084, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9551, consumer: c, event: started}
- {at: 9587, consumer: c, event: join}
- {at: 9591, consumer: c, event: member-id-required, member: c-c0f6d38a-7930-4821-9661-134a804889ed}
- {at: 9592, consumer: c, event: join}
- {at: 9594, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10060, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10081, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10081, consumer: b, event: join}
- {at: 10224, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13559, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 13560, consumer: a, event: join}
- {at: 13564, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13572, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-0f2b919b-b917-4c2e-acde-6c9033745c49}
- {at: 13572, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-c0f6d38a-7930-4821-9661-134a804889ed}
- {at: 13576, group: billing, event: state, state: Stable, generation: 2}
- {at: 13578, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13582, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 20063, group: billing, event: expired, member: b-d964adf9-56e8-4e53-a231-bd06f12feb8a}
- {at: 20063, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 20578, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20582, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 20582, consumer: c, event: join}
- {at: 20589, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20592, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 20593, consumer: a, event: join}
- {at: 20594, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 20596, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-c0f6d38a-7930-4821-9661-134a804889ed}
- {at: 20596, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-0f2b919b-b917-4c2e-acde-6c9033745c49}
- {at: 20598, group: billing, event: state, state: Stable, generation: 3}
- {at: 20600, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 20600, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 24253, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-d964adf9-56e8-4e53-a231-bd06f12feb8a}
- {at: 24256, consumer: b, event: join}
- {at: 24259, consumer: b, event: member-id-required, member: b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e}
- {at: 24260, consumer: b, event: join}
- {at: 24262, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 24603, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24619, consumer: c, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 24619, consumer: c, event: join}
- {at: 24628, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24629, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 24629, consumer: a, event: join}
- {at: 24632, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 24633, consumer: c, event: joined, generation: 4, assignor: range, role: follower, member: c-c0f6d38a-7930-4821-9661-134a804889ed}
- {at: 24634, consumer: a, event: joined, generation: 4, assignor: range, role: leader, member: a-0f2b919b-b917-4c2e-acde-6c9033745c49}
- {at: 24635, consumer: b, event: joined, generation: 4, assignor: range, role: follower, member: b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e}
- {at: 24637, group: billing, event: state, state: Stable, generation: 4}
- {at: 24641, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 24642, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 24644, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 10080, until: 10080, consumer: b, count: 1, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 13558, until: 13558, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29, orders-2: 28}}
- {at: 18581, until: 18581, consumer: a, count: 1, offsets: {orders-0: 62, orders-1: 62}}
- {at: 18588, until: 18588, consumer: c, count: 1, offsets: {orders-4: 61, orders-5: 61}}
- {at: 20581, until: 20581, consumer: c, count: 1, offsets: {orders-4: 68, orders-5: 68}}
- {at: 20592, until: 20592, consumer: a, count: 1, offsets: {orders-0: 69, orders-1: 69}}
- {at: 24619, until: 24619, consumer: c, count: 1, offsets: {orders-3: 82, orders-4: 81, orders-5: 81}}
- {at: 24629, until: 24629, consumer: a, count: 1, offsets: {orders-0: 82, orders-1: 82, orders-2: 82}}
- {at: 29646, until: 29646, consumer: b, count: 1, offsets: {orders-2: 90, orders-3: 90}}
- {at: 29647, until: 29647, consumer: a, count: 1, offsets: {orders-0: 90, orders-1: 90}}
- {at: 29649, until: 29649, consumer: c, count: 1, offsets: {orders-4: 90, orders-5: 90}}
processed:
- {at: 6113, until: 9830, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6115, until: 8526, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 6312, until: 9923, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6315, until: 8536, consumer: a, partition: orders-1, first: 0, end: 29}
- {at: 6511, until: 9933, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 6514, until: 8326, consumer: a, partition: orders-2, first: 0, end: 28}
- {at: 13615, until: 20522, consumer: a, partition: orders-0, first: 29, end: 69}
- {at: 13638, until: 20423, consumer: c, partition: orders-4, first: 33, end: 68}
- {at: 13757, until: 20435, consumer: c, partition: orders-5, first: 33, end: 68}
- {at: 13775, until: 20533, consumer: a, partition: orders-1, first: 29, end: 69}
- {at: 20727, until: 24521, consumer: c, partition: orders-3, first: 33, end: 82}
- {at: 20827, until: 24424, consumer: a, partition: orders-0, first: 69, end: 82}
- {at: 20837, until: 24434, consumer: a, partition: orders-1, first: 69, end: 82}
- {at: 20847, until: 24521, consumer: a, partition: orders-2, first: 28, end: 82}
- {at: 21087, until: 24321, consumer: c, partition: orders-4, first: 68, end: 81}
- {at: 21097, until: 24332, consumer: c, partition: orders-5, first: 68, end: 81}
- {at: 24685, until: 27022, consumer: c, partition: orders-4, first: 81, end: 90}
- {at: 24697, until: 27032, consumer: c, partition: orders-5, first: 81, end: 90}
- {at: 24730, until: 26823, consumer: a, partition: orders-0, first: 82, end: 90}
- {at: 24741, until: 26833, consumer: a, partition: orders-1, first: 82, end: 90}
- {at: 24826, until: 26923, consumer: b, partition: orders-2, first: 82, end: 90}
- {at: 24836, until: 26933, consumer: b, partition: orders-3, first: 82, end: 90}
log_end: {orders-0: 90, orders-1: 90, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 90, orders-1: 90, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}, records: {processed: 540, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          90              90              0               a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a'
  - 'billing         orders          1          90              90              0               a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a'
  - 'billing         orders          4          90              90              0               c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c'
  - 'billing         orders          5          90              90              0               c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c'
  - 'billing         orders          2          90              90              0               b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b'
  - 'billing         orders          3          90              90              0               b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               90              90              0               a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a'
  - 'billing         orders          1          0               90              90              0               a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a'
  - 'billing         orders          4          0               90              90              0               c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c'
  - 'billing         orders          5          0               90              90              0               c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c'
  - 'billing         orders          2          0               90              90              0               b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b'
  - 'billing         orders          3          0               90              90              0               b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a               2               '
  - 'billing         c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c               2               '
  - 'billing         b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0f2b919b-b917-4c2e-acde-6c9033745c49 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         c-c0f6d38a-7930-4821-9661-134a804889ed /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-bdcb4346-72e5-4ef5-a152-fdee4377fc6e /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21593  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21593  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 46005
