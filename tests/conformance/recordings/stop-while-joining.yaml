# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 92248460be88b5879fe91060d87871177ee04c440cda9801f4814463160a732c
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join}
- {at: 79, consumer: a, event: member-id-required, member: a-de2905b4-1ba6-4866-81a0-b4810557f4e5}
- {at: 80, consumer: a, event: join}
- {at: 83, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1064, consumer: b, event: join}
- {at: 1073, consumer: b, event: member-id-required, member: b-aac8c660-7fff-48fa-8c50-7a72d7c95b10}
- {at: 1077, consumer: b, event: join}
- {at: 6086, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6088, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-de2905b4-1ba6-4866-81a0-b4810557f4e5}
- {at: 6089, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-aac8c660-7fff-48fa-8c50-7a72d7c95b10}
- {at: 6095, group: billing, event: state, state: Stable, generation: 1}
- {at: 6101, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6102, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6130, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6132, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6132, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6132, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6133, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6134, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9551, consumer: c, event: started}
- {at: 9588, consumer: c, event: join}
- {at: 9591, consumer: c, event: member-id-required, member: c-13f48867-75d4-48cf-863b-82b781dcced0}
- {at: 9592, consumer: c, event: join}
- {at: 9594, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10094, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10116, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10116, consumer: b, event: join}
- {at: 10222, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12553, consumer: b, event: leave}
- {at: 16562, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16563, consumer: a, event: join}
- {at: 16566, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16575, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-13f48867-75d4-48cf-863b-82b781dcced0}
- {at: 16575, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-aac8c660-7fff-48fa-8c50-7a72d7c95b10}
- {at: 16576, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 16576, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-de2905b4-1ba6-4866-81a0-b4810557f4e5}
- {at: 16588, consumer: c, event: join}
- {at: 16597, consumer: a, event: join}
- {at: 16598, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 16605, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-de2905b4-1ba6-4866-81a0-b4810557f4e5}
- {at: 16605, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-13f48867-75d4-48cf-863b-82b781dcced0}
- {at: 16610, consumer: b, event: stopped}
- {at: 16619, group: billing, event: state, state: Stable, generation: 3}
- {at: 16623, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 16629, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 10116, until: 10116, consumer: b, count: 1, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 16562, until: 16562, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29, orders-2: 28}}
- {at: 21639, until: 21639, consumer: a, count: 1, offsets: {orders-0: 64, orders-1: 64, orders-2: 63}}
- {at: 21643, until: 21643, consumer: c, count: 1, offsets: {orders-3: 63, orders-4: 63, orders-5: 63}}
processed:
- {at: 6160, until: 9824, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6163, until: 8524, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 6360, until: 9923, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6373, until: 8535, consumer: a, partition: orders-1, first: 0, end: 29}
- {at: 6560, until: 9933, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 6584, until: 8325, consumer: a, partition: orders-2, first: 0, end: 28}
- {at: 16676, until: 19041, consumer: a, partition: orders-0, first: 29, end: 64}
- {at: 16701, until: 18831, consumer: c, partition: orders-3, first: 33, end: 63}
- {at: 16920, until: 18926, consumer: c, partition: orders-4, first: 33, end: 63}
- {at: 16949, until: 19052, consumer: a, partition: orders-1, first: 29, end: 64}
- {at: 17140, until: 18936, consumer: c, partition: orders-5, first: 33, end: 63}
- {at: 17217, until: 18828, consumer: a, partition: orders-2, first: 28, end: 63}
log_end: {orders-0: 64, orders-1: 64, orders-2: 63, orders-3: 63, orders-4: 63, orders-5: 63}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 64, orders-1: 64, orders-2: 63, orders-3: 63, orders-4: 63, orders-5: 63}, records: {processed: 380, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          64              64              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          1          64              64              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          2          63              63              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          3          63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  - 'billing         orders          4          63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  - 'billing         orders          5          63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               64              64              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          1          0               64              64              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          2          0               63              63              0               a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a'
  - 'billing         orders          3          0               63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  - 'billing         orders          4          0               63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  - 'billing         orders          5          0               63              63              0               c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a               3               '
  - 'billing         c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-de2905b4-1ba6-4866-81a0-b4810557f4e5 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         c-13f48867-75d4-48cf-863b-82b781dcced0 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21181  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21181  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40569
