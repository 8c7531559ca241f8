# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3ed14935752ecb80452fa4d2171ddc6c63d2ed43254dccd6ecafa7411571f831
events:
- {at: 0, consumer: a, event: started}
- {at: 43, consumer: a, event: join}
- {at: 51, consumer: a, event: member-id-required, member: a-9083dcf5-6922-45e2-930f-1472cef5d49d}
- {at: 52, consumer: a, event: join}
- {at: 53, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1040, consumer: b, event: join}
- {at: 1048, consumer: b, event: member-id-required, member: b-26bd17e3-4116-4668-b5f5-73c7c73bac17}
- {at: 1049, consumer: b, event: join}
- {at: 6054, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6057, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9083dcf5-6922-45e2-930f-1472cef5d49d}
- {at: 6058, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-26bd17e3-4116-4668-b5f5-73c7c73bac17}
- {at: 6062, group: billing, event: state, state: Stable, generation: 1}
- {at: 6065, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6068, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6089, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6090, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6091, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6091, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6094, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6094, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9551, consumer: c, event: started}
- {at: 9578, consumer: c, event: join}
- {at: 9592, consumer: c, event: member-id-required, member: c-11931e51-f898-4f72-923a-91dfbdc43947}
- {at: 9592, consumer: c, event: join}
- {at: 9594, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10060, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10096, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-11931e51-f898-4f72-923a-91dfbdc43947}
- {at: 10096, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 10096, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10096, group: billing, event: state, state: Stable, generation: 2}
- {at: 10097, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10097, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10097, consumer: b, event: join}
- {at: 10097, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-26bd17e3-4116-4668-b5f5-73c7c73bac17}
- {at: 10097, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10099, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10099, consumer: a, event: join}
- {at: 10099, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-9083dcf5-6922-45e2-930f-1472cef5d49d}
- {at: 10099, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13552, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 13552, consumer: a, event: leave}
- {at: 13554, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13625, consumer: a, event: stopped}
- {at: 14084, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14088, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 14089, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14089, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 14089, consumer: b, event: join}
- {at: 14095, consumer: c, event: join}
- {at: 14096, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14097, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-26bd17e3-4116-4668-b5f5-73c7c73bac17}
- {at: 14099, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-11931e51-f898-4f72-923a-91dfbdc43947}
- {at: 14102, group: billing, event: state, state: Stable, generation: 3}
- {at: 14107, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 14109, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 6710, until: 7641, consumer: a, count: 9, offsets: {orders-0: 26, orders-1: 26, orders-2: 25}}
- {at: 6717, until: 7541, consumer: b, count: 9, offsets: {orders-3: 25, orders-4: 25, orders-5: 25}}
- {at: 7732, until: 8627, consumer: a, count: 7, offsets: {orders-0: 29, orders-1: 29, orders-2: 29}}
- {at: 7733, until: 8624, consumer: b, count: 7, offsets: {orders-3: 29, orders-4: 28, orders-5: 28}}
- {at: 8736, until: 9635, consumer: b, count: 7, offsets: {orders-3: 32, orders-4: 32, orders-5: 32}}
- {at: 8836, until: 9828, consumer: a, count: 8, offsets: {orders-0: 33, orders-1: 33, orders-2: 33}}
- {at: 9827, until: 9938, consumer: b, count: 2, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 10037, until: 10037, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34, orders-2: 33}}
- {at: 10155, until: 11033, consumer: b, count: 4, offsets: {orders-2: 37, orders-3: 37}}
- {at: 10244, until: 11140, consumer: c, count: 4, offsets: {orders-4: 37, orders-5: 37}}
- {at: 10334, until: 11234, consumer: a, count: 4, offsets: {orders-0: 38, orders-1: 38}}
- {at: 11336, until: 12237, consumer: b, count: 4, offsets: {orders-2: 41, orders-3: 41}}
- {at: 11439, until: 12344, consumer: c, count: 4, offsets: {orders-4: 41, orders-5: 41}}
- {at: 11537, until: 12439, consumer: a, count: 4, offsets: {orders-0: 42, orders-1: 42}}
- {at: 12536, until: 13440, consumer: b, count: 4, offsets: {orders-2: 45, orders-3: 45}}
- {at: 12642, until: 13539, consumer: c, count: 4, offsets: {orders-4: 45, orders-5: 45}}
- {at: 12741, until: 13336, consumer: a, count: 3, offsets: {orders-0: 45, orders-1: 45}}
- {at: 13741, until: 14045, consumer: b, count: 2, offsets: {orders-2: 47, orders-3: 47}}
- {at: 13841, until: 13841, consumer: c, count: 1, offsets: {orders-4: 46, orders-5: 46}}
- {at: 14152, until: 15034, consumer: c, count: 7, offsets: {orders-3: 50, orders-4: 50, orders-5: 50}}
- {at: 14402, until: 15231, consumer: b, count: 7, offsets: {orders-0: 51, orders-1: 51, orders-2: 51}}
- {at: 15232, until: 16133, consumer: c, count: 7, offsets: {orders-3: 54, orders-4: 53, orders-5: 53}}
- {at: 15438, until: 16426, consumer: b, count: 8, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 16244, until: 17033, consumer: c, count: 6, offsets: {orders-3: 57, orders-4: 56, orders-5: 56}}
- {at: 16635, until: 17033, consumer: b, count: 4, offsets: {orders-0: 57, orders-1: 57, orders-2: 57}}
processed:
- {at: 6113, until: 10024, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 6118, until: 9823, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6314, until: 10034, consumer: a, partition: orders-1, first: 0, end: 34}
- {at: 6317, until: 9922, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6514, until: 9826, consumer: a, partition: orders-2, first: 0, end: 33}
- {at: 6518, until: 9932, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 10141, until: 14028, consumer: b, partition: orders-2, first: 33, end: 47}
- {at: 10152, until: 14039, consumer: b, partition: orders-3, first: 33, end: 47}
- {at: 10230, until: 13826, consumer: c, partition: orders-4, first: 33, end: 46}
- {at: 10239, until: 13836, consumer: c, partition: orders-5, first: 33, end: 46}
- {at: 10321, until: 13321, consumer: a, partition: orders-0, first: 34, end: 45}
- {at: 10331, until: 13331, consumer: a, partition: orders-1, first: 34, end: 45}
- {at: 14139, until: 16824, consumer: c, partition: orders-4, first: 46, end: 56}
- {at: 14149, until: 16834, consumer: c, partition: orders-5, first: 46, end: 56}
- {at: 14324, until: 17024, consumer: c, partition: orders-3, first: 47, end: 57}
- {at: 14332, until: 16921, consumer: b, partition: orders-0, first: 45, end: 57}
- {at: 14363, until: 16932, consumer: b, partition: orders-1, first: 45, end: 57}
- {at: 14393, until: 17023, consumer: b, partition: orders-2, first: 47, end: 57}
log_end: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}, records: {processed: 340, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          1          57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          2          57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          3          57              57              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  - 'billing         orders          4          56              56              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  - 'billing         orders          5          56              56              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          1          0               57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          2          0               57              57              0               b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b'
  - 'billing         orders          3          0               57              57              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  - 'billing         orders          4          0               56              56              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  - 'billing         orders          5          0               56              56              0               c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b               3               '
  - 'billing         c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-26bd17e3-4116-4668-b5f5-73c7c73bac17 /127.0.0.1      b               3               -               orders:0,1,2         -               -                   '
  - 'billing         c-11931e51-f898-4f72-923a-91dfbdc43947 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21933  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21933  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30584
