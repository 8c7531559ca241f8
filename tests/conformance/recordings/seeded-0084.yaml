# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e1ab0788bb4842092d5e8e609e697bcd7e14f49b6b0550c9ec2f000fe1b138b9
topic_ids: {orders: ddhv2YXYT12zn4HPxCH07w}
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join}
- {at: 78, consumer: a, event: member-id-required, member: a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263}
- {at: 79, consumer: a, event: join}
- {at: 80, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1301, consumer: b, event: started}
- {at: 1351, consumer: b, event: join}
- {at: 1400, consumer: b, event: member-id-required, member: b-508a077f-7514-4872-aa22-2b56eee38c0d}
- {at: 1401, consumer: b, event: join}
- {at: 6082, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6085, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-508a077f-7514-4872-aa22-2b56eee38c0d}
- {at: 6086, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263}
- {at: 6093, group: billing, event: state, state: Stable, generation: 1}
- {at: 6097, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6100, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6122, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6132, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6133, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 8950, consumer: c, event: started}
- {at: 8992, consumer: c, event: join}
- {at: 9014, consumer: c, event: member-id-required, member: c-b3ce2414-a7cb-4b87-b256-e0e625d6786b}
- {at: 9014, consumer: c, event: join}
- {at: 9016, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9089, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9107, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 9107, consumer: b, event: join}
- {at: 9108, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9110, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 9111, consumer: a, event: join}
- {at: 9113, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9114, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-508a077f-7514-4872-aa22-2b56eee38c0d}
- {at: 9115, consumer: c, event: joined, generation: 2, assignor: roundrobin, role: follower, member: c-b3ce2414-a7cb-4b87-b256-e0e625d6786b}
- {at: 9116, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263}
- {at: 9217, group: billing, event: state, state: Stable, generation: 2}
- {at: 9220, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9222, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9223, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 16714, group: billing, event: expired, member: c-b3ce2414-a7cb-4b87-b256-e0e625d6786b}
- {at: 16714, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 17126, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17126, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 17127, consumer: b, event: join}
- {at: 17130, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17131, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 17131, consumer: a, event: join}
- {at: 17132, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 17132, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-508a077f-7514-4872-aa22-2b56eee38c0d}
- {at: 17133, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263}
- {at: 17136, group: billing, event: state, state: Stable, generation: 3}
- {at: 17139, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 17140, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 18547, consumer: c, event: exception, name: CommitFailedException}
- {at: 18569, consumer: c, event: lost, partitions: [orders-2]}
- {at: 18569, consumer: c, event: join}
- {at: 18571, consumer: c, event: member-id-required, member: c-79a64a61-7269-4012-a230-1bfc4c0ad8c0}
- {at: 18572, consumer: c, event: join}
- {at: 18573, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 19136, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19136, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 19136, consumer: b, event: join}
- {at: 19139, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19140, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 19140, consumer: a, event: join}
- {at: 19140, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 19141, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: follower, member: b-508a077f-7514-4872-aa22-2b56eee38c0d}
- {at: 19142, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: leader, member: a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263}
- {at: 19144, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-79a64a61-7269-4012-a230-1bfc4c0ad8c0}
- {at: 19145, group: billing, event: state, state: Stable, generation: 4}
- {at: 19150, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 19152, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 19154, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 6147, until: 7024, consumer: b, count: 5, offsets: {orders-1: 32}}
- {at: 6158, until: 6994, consumer: a, count: 5, offsets: {orders-0: 30, orders-2: 20}}
- {at: 7201, until: 8023, consumer: a, count: 5, offsets: {orders-0: 34, orders-2: 33}}
- {at: 7617, until: 8227, consumer: b, count: 2, offsets: {orders-1: 34}}
- {at: 8417, until: 9023, consumer: a, count: 3, offsets: {orders-0: 35, orders-2: 35}}
- {at: 8815, until: 8815, consumer: b, count: 1, offsets: {orders-1: 35}}
- {at: 9253, until: 9815, consumer: a, count: 2, offsets: {orders-0: 37}}
- {at: 9417, until: 10014, consumer: b, count: 2, offsets: {orders-1: 37}}
- {at: 9621, until: 10215, consumer: c, count: 2, offsets: {orders-2: 37}}
- {at: 10418, until: 11020, consumer: a, count: 2, offsets: {orders-0: 39}}
- {at: 10616, until: 11220, consumer: b, count: 2, offsets: {orders-1: 39}}
- {at: 11617, until: 12215, consumer: a, count: 2, offsets: {orders-0: 41}}
- {at: 11815, until: 12414, consumer: b, count: 2, offsets: {orders-1: 41}}
- {at: 12817, until: 13417, consumer: a, count: 2, offsets: {orders-0: 43}}
- {at: 13015, until: 13616, consumer: b, count: 2, offsets: {orders-1: 43}}
- {at: 14017, until: 14615, consumer: a, count: 2, offsets: {orders-0: 45}}
- {at: 14213, until: 14815, consumer: b, count: 2, offsets: {orders-1: 45}}
- {at: 15214, until: 15824, consumer: a, count: 2, offsets: {orders-0: 47}}
- {at: 15416, until: 16014, consumer: b, count: 2, offsets: {orders-1: 47}}
- {at: 16411, until: 17015, consumer: a, count: 2, offsets: {orders-0: 49}}
- {at: 16615, until: 16615, consumer: b, count: 1, offsets: {orders-1: 48}}
- {at: 17216, until: 17815, consumer: b, count: 2, offsets: {orders-1: 50}}
- {at: 17523, until: 18217, consumer: a, count: 5, offsets: {orders-0: 51, orders-2: 50}}
- {at: 18414, until: 19014, consumer: b, count: 2, offsets: {orders-1: 52}}
- {at: 18613, until: 18813, consumer: a, count: 2, offsets: {orders-0: 52, orders-2: 51}}
- {at: 19226, until: 19814, consumer: c, count: 2, offsets: {orders-2: 53}}
- {at: 19414, until: 20012, consumer: a, count: 2, offsets: {orders-0: 54}}
- {at: 19615, until: 19615, consumer: b, count: 1, offsets: {orders-1: 53}}
processed:
- {at: 6169, until: 8835, consumer: b, partition: orders-1, first: 0, end: 35}
- {at: 6179, until: 8638, consumer: a, partition: orders-0, first: 0, end: 35}
- {at: 6804, until: 9043, consumer: a, partition: orders-2, first: 0, end: 35}
- {at: 9274, until: 17036, consumer: a, partition: orders-0, first: 35, end: 49}
- {at: 9437, until: 16635, consumer: b, partition: orders-1, first: 35, end: 48}
- {at: 9642, until: 10235, consumer: c, partition: orders-2, first: 35, end: 37}
- {at: 17236, until: 19034, consumer: b, partition: orders-1, first: 48, end: 52}
- {at: 17544, until: 18633, consumer: a, partition: orders-2, first: 37, end: 51}
- {at: 17797, until: 18834, consumer: a, partition: orders-0, first: 49, end: 52}
- {at: 18568, until: 18568, consumer: c, partition: orders-2, first: 37, end: 38}
- {at: 19248, until: 19835, consumer: c, partition: orders-2, first: 51, end: 53}
- {at: 19435, until: 20032, consumer: a, partition: orders-0, first: 52, end: 54}
- {at: 19635, until: 19635, consumer: b, partition: orders-1, first: 52, end: 53}
log_start: {}
log_end: {orders-0: 54, orders-1: 53, orders-2: 53}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 54, orders-1: 53, orders-2: 53}, records: {processed: 160, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          53              53              0               b-508a077f-7514-4872-aa22-2b56eee38c0d /127.0.0.1      b'
  - 'billing         orders          0          54              54              0               a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263 /127.0.0.1      a'
  - 'billing         orders          2          53              53              0               c-79a64a61-7269-4012-a230-1bfc4c0ad8c0 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               53              53              0               b-508a077f-7514-4872-aa22-2b56eee38c0d /127.0.0.1      b'
  - 'billing         orders          0          0               54              54              0               a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263 /127.0.0.1      a'
  - 'billing         orders          2          0               53              53              0               c-79a64a61-7269-4012-a230-1bfc4c0ad8c0 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-508a077f-7514-4872-aa22-2b56eee38c0d /127.0.0.1      b               1               '
  - 'billing         a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263 /127.0.0.1      a               1               '
  - 'billing         c-79a64a61-7269-4012-a230-1bfc4c0ad8c0 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-508a077f-7514-4872-aa22-2b56eee38c0d /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-c3aedbb6-22d2-41a5-89a9-3aeaa7d96263 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         c-79a64a61-7269-4012-a230-1bfc4c0ad8c0 /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25628  (1)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25628  (1)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35673
