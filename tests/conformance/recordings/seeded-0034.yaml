# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2ca195fd2ba0fff6fa2fe3e4ab670b47a7930f2ee8a420d7eab7cbaea8087fa3
topic_ids: {orders: PqFhyUCeRwCf7iDFLBt7BQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 50, consumer: a, event: join}
- {at: 84, consumer: a, event: member-id-required, member: a-cfa2aba2-aca7-47bf-9b6f-b64c2a1e875a}
- {at: 84, consumer: a, event: join}
- {at: 88, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 801, consumer: b, event: started}
- {at: 861, consumer: b, event: join}
- {at: 872, consumer: b, event: member-id-required, member: b-89b688ed-8d38-4e4f-9beb-671fccce4bac}
- {at: 876, consumer: b, event: join}
- {at: 2200, consumer: c, event: started}
- {at: 2231, consumer: c, event: join}
- {at: 2271, consumer: c, event: member-id-required, member: c-84efe9f1-34fd-487a-a276-7635525e320f}
- {at: 2272, consumer: c, event: join}
- {at: 6091, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6093, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-cfa2aba2-aca7-47bf-9b6f-b64c2a1e875a}
- {at: 6097, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-89b688ed-8d38-4e4f-9beb-671fccce4bac}
- {at: 6101, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-84efe9f1-34fd-487a-a276-7635525e320f}
- {at: 6120, group: billing, event: state, state: Stable, generation: 1}
- {at: 6125, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 6138, consumer: b, event: assigned, partitions: [orders-1, orders-4, orders-7]}
- {at: 6138, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 6254, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6255, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6255, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6284, consumer: b, event: reset, partition: orders-7, offset: 0}
- {at: 6284, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6284, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6299, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6299, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 9506, consumer: a, event: exception, name: RuntimeException}
- {at: 17586, consumer: a, event: revoked, partitions: [orders-0, orders-3, orders-6]}
- {at: 17586, consumer: a, event: leave}
- {at: 17597, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17632, consumer: a, event: stopped}
- {at: 18218, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18230, consumer: c, event: join}
- {at: 18237, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18248, consumer: b, event: join}
- {at: 18252, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 18257, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: b-89b688ed-8d38-4e4f-9beb-671fccce4bac}
- {at: 18257, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-84efe9f1-34fd-487a-a276-7635525e320f}
- {at: 18291, group: billing, event: state, state: Stable, generation: 2}
- {at: 18295, consumer: c, event: assigned, partitions: [orders-3, orders-6]}
- {at: 18298, consumer: b, event: assigned, partitions: [orders-0]}
- {at: 20639, consumer: a, event: started}
- {at: 20703, consumer: a, event: join}
- {at: 20741, consumer: a, event: member-id-required, member: a-176c1953-9123-4a06-a782-4e652029c4d3}
- {at: 20742, consumer: a, event: join}
- {at: 20743, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 21349, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21349, consumer: c, event: join}
- {at: 21356, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21356, consumer: b, event: join}
- {at: 21358, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21358, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: b-89b688ed-8d38-4e4f-9beb-671fccce4bac}
- {at: 21360, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: a-176c1953-9123-4a06-a782-4e652029c4d3}
- {at: 21362, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-84efe9f1-34fd-487a-a276-7635525e320f}
- {at: 21362, group: billing, event: state, state: Stable, generation: 3}
- {at: 21367, consumer: b, event: revoked, partitions: [orders-7]}
- {at: 21368, consumer: b, event: assigned, partitions: []}
- {at: 21368, consumer: b, event: join}
- {at: 21373, consumer: c, event: revoked, partitions: [orders-6]}
- {at: 21373, consumer: c, event: assigned, partitions: []}
- {at: 21373, consumer: c, event: join}
- {at: 21375, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 21376, consumer: a, event: assigned, partitions: []}
- {at: 22364, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22365, consumer: a, event: join}
- {at: 22367, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 22369, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-84efe9f1-34fd-487a-a276-7635525e320f}
- {at: 22370, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: b-89b688ed-8d38-4e4f-9beb-671fccce4bac}
- {at: 22372, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: a-176c1953-9123-4a06-a782-4e652029c4d3}
- {at: 22376, group: billing, event: state, state: Stable, generation: 4}
- {at: 22377, consumer: c, event: assigned, partitions: []}
- {at: 22379, consumer: b, event: assigned, partitions: []}
- {at: 22383, consumer: a, event: assigned, partitions: [orders-6, orders-7]}
commits:
- {at: 8242, until: 9187, consumer: c, count: 6, offsets: {orders-2: 23, orders-5: 22}}
- {at: 9176, until: 9241, consumer: b, count: 2, offsets: {orders-1: 16, orders-4: 16, orders-7: 15}}
- {at: 9204, until: 9269, consumer: a, count: 2, offsets: {orders-0: 16, orders-3: 16, orders-6: 16}}
- {at: 9258, until: 9984, consumer: c, count: 5, offsets: {orders-2: 25, orders-5: 25}}
- {at: 10297, until: 11180, consumer: c, count: 6, offsets: {orders-2: 28, orders-5: 28}}
- {at: 10511, until: 11287, consumer: b, count: 4, offsets: {orders-1: 27, orders-4: 27, orders-7: 26}}
- {at: 10529, until: 11300, consumer: a, count: 4, offsets: {orders-0: 27, orders-3: 27, orders-6: 26}}
- {at: 11480, until: 12390, consumer: c, count: 6, offsets: {orders-2: 31, orders-5: 31}}
- {at: 11534, until: 12482, consumer: b, count: 10, offsets: {orders-1: 31, orders-4: 31, orders-7: 31}}
- {at: 11547, until: 12203, consumer: a, count: 8, offsets: {orders-0: 31, orders-3: 30, orders-6: 30}}
- {at: 12617, until: 13584, consumer: b, count: 8, offsets: {orders-1: 34, orders-4: 34, orders-7: 33}}
- {at: 12695, until: 13580, consumer: c, count: 6, offsets: {orders-2: 34, orders-5: 34}}
- {at: 13673, until: 14637, consumer: b, count: 8, offsets: {orders-1: 37, orders-4: 36, orders-7: 36}}
- {at: 13875, until: 14713, consumer: c, count: 5, offsets: {orders-2: 37, orders-5: 36}}
- {at: 17579, until: 17579, consumer: a, count: 1, offsets: {orders-0: 31, orders-3: 31, orders-6: 30}}
- {at: 19448, until: 19448, consumer: b, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-4: 36, orders-7: 36}}
- {at: 19987, until: 19987, consumer: c, count: 1, offsets: {orders-2: 37, orders-3: 37, orders-5: 36, orders-6: 36}}
processed:
- {at: 6427, until: 9453, consumer: a, partition: orders-0, first: 0, end: 19}
- {at: 6433, until: 14709, consumer: c, partition: orders-2, first: 0, end: 37}
- {at: 6438, until: 14479, consumer: b, partition: orders-7, first: 0, end: 36}
- {at: 7337, until: 14591, consumer: b, partition: orders-1, first: 0, end: 37}
- {at: 7386, until: 8287, consumer: a, partition: orders-3, first: 0, end: 16}
- {at: 7392, until: 14376, consumer: c, partition: orders-5, first: 0, end: 36}
- {at: 8298, until: 14378, consumer: b, partition: orders-4, first: 0, end: 36}
- {at: 8346, until: 9265, consumer: a, partition: orders-6, first: 0, end: 16}
- {at: 9565, until: 12187, consumer: a, partition: orders-0, first: 19, end: 31}
- {at: 9806, until: 12307, consumer: a, partition: orders-3, first: 16, end: 31}
- {at: 10225, until: 12075, consumer: a, partition: orders-6, first: 16, end: 30}
- {at: 19144, until: 19445, consumer: b, partition: orders-0, first: 31, end: 37}
- {at: 19318, until: 19619, consumer: c, partition: orders-3, first: 31, end: 37}
- {at: 19678, until: 19980, consumer: c, partition: orders-6, first: 30, end: 36}
log_start: {}
log_end: {orders-0: 37, orders-1: 37, orders-2: 37, orders-3: 37, orders-4: 36, orders-5: 36, orders-6: 36, orders-7: 36}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 37, orders-1: 37, orders-2: 37, orders-3: 37, orders-4: 36, orders-5: 36, orders-6: 36, orders-7: 36}, records: {processed: 292, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          37              37              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          1          37              37              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          4          36              36              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          2          37              37              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          3          37              37              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          5          36              36              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          6          36              36              0               a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a'
  - 'billing         orders          7          36              36              0               a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               37              37              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          1          0               37              37              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          4          0               36              36              0               b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b'
  - 'billing         orders          2          0               37              37              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          3          0               37              37              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          5          0               36              36              0               c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c'
  - 'billing         orders          6          0               36              36              0               a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a'
  - 'billing         orders          7          0               36              36              0               a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b               3               '
  - 'billing         c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c               3               '
  - 'billing         a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-89b688ed-8d38-4e4f-9beb-671fccce4bac /127.0.0.1      b               3               -               orders:0,1,4         -               -                   '
  - 'billing         c-84efe9f1-34fd-487a-a276-7635525e320f /127.0.0.1      c               3               -               orders:2,3,5         -               -                   '
  - 'billing         a-176c1953-9123-4a06-a782-4e652029c4d3 /127.0.0.1      a               2               -               orders:6,7           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28220  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28220  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 73042
