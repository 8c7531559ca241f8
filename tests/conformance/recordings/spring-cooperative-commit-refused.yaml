# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9a845f36e0531170d274e353aed022c212ed386da875f4bc50f58f6aa63e1636
topic_ids: {orders: 1ZvKr7laSMqJRX0L7Z9o3Q}
events:
- {at: 0, consumer: a, event: started}
- {at: 134, consumer: a, event: join}
- {at: 141, consumer: a, event: member-id-required, member: a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d}
- {at: 142, consumer: a, event: join}
- {at: 143, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1102, consumer: b, event: join}
- {at: 1108, consumer: b, event: member-id-required, member: b-0-41ca29b1-5872-49e8-a310-89851b80a1d6}
- {at: 1110, consumer: b, event: join}
- {at: 6145, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6147, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-0-41ca29b1-5872-49e8-a310-89851b80a1d6}
- {at: 6148, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d}
- {at: 6154, group: billing, event: state, state: Stable, generation: 1}
- {at: 6177, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6181, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6182, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6182, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6183, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6183, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 8551, consumer: c, event: started}
- {at: 8680, consumer: c, event: join}
- {at: 8686, consumer: c, event: member-id-required, member: c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4}
- {at: 8687, consumer: c, event: join}
- {at: 8689, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9153, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9166, consumer: b, event: join}
- {at: 9268, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12570, consumer: a, event: join}
- {at: 12573, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12574, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4}
- {at: 12578, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-0-41ca29b1-5872-49e8-a310-89851b80a1d6}
- {at: 12579, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d}
- {at: 12583, group: billing, event: state, state: Stable, generation: 2}
- {at: 12586, consumer: c, event: assigned, partitions: []}
- {at: 12588, consumer: b, event: assigned, partitions: []}
- {at: 13094, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 13094, consumer: a, event: assigned, partitions: []}
- {at: 13094, consumer: a, event: join}
- {at: 13095, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13582, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13584, consumer: b, event: join}
- {at: 13586, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13586, consumer: c, event: join}
- {at: 13588, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13589, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-0-41ca29b1-5872-49e8-a310-89851b80a1d6}
- {at: 13592, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d}
- {at: 13593, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4}
- {at: 13598, group: billing, event: state, state: Stable, generation: 3}
- {at: 13609, consumer: a, event: assigned, partitions: []}
- {at: 13610, consumer: b, event: assigned, partitions: []}
- {at: 13624, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 12570, until: 12570, consumer: a, count: 1, offsets: {orders-2: 50}}
- {at: 13093, until: 13093, consumer: a, count: 1, offsets: {orders-0: 5}}
processed:
- {at: 7663, until: 9264, consumer: a, partition: orders-2, first: 0, end: 17}
- {at: 9364, until: 12564, consumer: a, partition: orders-2, first: 17, end: 50}
- {at: 12687, until: 13087, consumer: a, partition: orders-0, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 0, orders-2: 50, orders-3: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-2: 50}, records: {processed: 55, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               -               b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0'
  - 'billing         orders          3          -               0               -               b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0'
  - 'billing         orders          2          50              50              0               c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4 /127.0.0.1      c-0'
  - 'billing         orders          0          5               5               0               a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               -               0               -               b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0'
  - 'billing         orders          3          -               -               0               -               b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0'
  - 'billing         orders          2          0               50              50              0               c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4 /127.0.0.1      c-0'
  - 'billing         orders          0          0               5               5               0               a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4 /127.0.0.1      c-0             1               '
  - 'billing         b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0             2               '
  - 'billing         a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d /127.0.0.1      a-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-0-a4fbdfdc-358a-4aa5-bb38-49891a2677a4 /127.0.0.1      c-0             1               -               orders:2             -               -                   '
  - 'billing         b-0-41ca29b1-5872-49e8-a310-89851b80a1d6 /127.0.0.1      b-0             2               -               orders:1,3           -               -                   '
  - 'billing         a-0-dc0bdc4b-bde1-4a37-a4f9-d2211416695d /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21360  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21360  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41002
