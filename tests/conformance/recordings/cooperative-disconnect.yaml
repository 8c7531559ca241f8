# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4da09f26117ff3b091f3db44de3b93ecd24ded9f0e3b51550c47ff4dd4315f60
topic_ids: {orders: K_v0yoNZSmCXVdkMt4YEpg}
events:
- {at: 0, consumer: a, event: started}
- {at: 104, consumer: a, event: join}
- {at: 117, consumer: a, event: member-id-required, member: a-38350bd8-3aaf-41e5-b131-ad34a66f5d80}
- {at: 118, consumer: a, event: join}
- {at: 119, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1084, consumer: b, event: join}
- {at: 1090, consumer: b, event: member-id-required, member: b-f7842278-829c-4ab5-ba22-918a9678c442}
- {at: 1090, consumer: b, event: join}
- {at: 6120, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6121, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-f7842278-829c-4ab5-ba22-918a9678c442}
- {at: 6124, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-38350bd8-3aaf-41e5-b131-ad34a66f5d80}
- {at: 6145, group: billing, event: state, state: Stable, generation: 1}
- {at: 6153, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6159, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6195, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6198, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6198, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6207, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6215, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6215, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 14634, group: billing, event: expired, member: b-f7842278-829c-4ab5-ba22-918a9678c442}
- {at: 14634, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15153, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15170, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15170, group: billing, event: state, state: Stable, generation: 2}
- {at: 15172, consumer: a, event: join}
- {at: 15172, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-38350bd8-3aaf-41e5-b131-ad34a66f5d80}
- {at: 15174, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 15326, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 15326, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 15326, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 18831, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 19156, consumer: b, event: lost, partitions: [orders-1, orders-3, orders-5]}
- {at: 19156, consumer: b, event: join}
- {at: 19160, consumer: b, event: member-id-required, member: b-f357c3df-1379-4092-8e9d-167c55b020bc}
- {at: 19160, consumer: b, event: join}
- {at: 19161, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19227, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19232, consumer: a, event: join}
- {at: 19233, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19233, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-38350bd8-3aaf-41e5-b131-ad34a66f5d80}
- {at: 19234, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-f357c3df-1379-4092-8e9d-167c55b020bc}
- {at: 19239, group: billing, event: state, state: Stable, generation: 3}
- {at: 19240, consumer: b, event: assigned, partitions: []}
- {at: 19241, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 19242, consumer: a, event: assigned, partitions: []}
- {at: 19247, consumer: a, event: join}
- {at: 19248, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 20238, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20239, consumer: b, event: join}
- {at: 20240, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 20241, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-38350bd8-3aaf-41e5-b131-ad34a66f5d80}
- {at: 20242, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-f357c3df-1379-4092-8e9d-167c55b020bc}
- {at: 20244, group: billing, event: state, state: Stable, generation: 4}
- {at: 20247, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20249, consumer: a, event: assigned, partitions: []}
commits:
- {at: 15171, until: 15171, consumer: a, count: 1, offsets: {orders-0: 31, orders-2: 30, orders-4: 30}}
- {at: 19232, until: 19232, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37, orders-3: 37, orders-4: 37, orders-5: 37}}
- {at: 19247, until: 19247, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
processed:
- {at: 6244, until: 15120, consumer: a, partition: orders-0, first: 0, end: 31}
- {at: 6274, until: 18805, consumer: b, partition: orders-1, first: 0, end: 36}
- {at: 6388, until: 14721, consumer: a, partition: orders-2, first: 0, end: 30}
- {at: 6424, until: 18826, consumer: b, partition: orders-3, first: 0, end: 21}
- {at: 6538, until: 14925, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 6574, until: 7824, consumer: b, partition: orders-5, first: 0, end: 18}
- {at: 15321, until: 15321, consumer: a, partition: orders-2, first: 30, end: 31}
- {at: 15535, until: 19121, consumer: a, partition: orders-4, first: 30, end: 37}
- {at: 15557, until: 18820, consumer: a, partition: orders-1, first: 0, end: 37}
- {at: 15867, until: 19020, consumer: a, partition: orders-3, first: 0, end: 37}
- {at: 16177, until: 19222, consumer: a, partition: orders-5, first: 0, end: 37}
- {at: 16492, until: 18720, consumer: a, partition: orders-0, first: 31, end: 37}
- {at: 16534, until: 18922, consumer: a, partition: orders-2, first: 31, end: 37}
- {at: 18835, until: 18975, consumer: b, partition: orders-3, first: 21, end: 36}
- {at: 18986, until: 19155, consumer: b, partition: orders-5, first: 18, end: 36}
- {at: 19320, until: 19919, consumer: a, partition: orders-0, first: 37, end: 39}
- {at: 19420, until: 20019, consumer: a, partition: orders-1, first: 37, end: 39}
- {at: 19522, until: 20119, consumer: a, partition: orders-2, first: 37, end: 39}
- {at: 20277, until: 20820, consumer: b, partition: orders-3, first: 37, end: 40}
- {at: 20297, until: 20920, consumer: b, partition: orders-4, first: 37, end: 40}
- {at: 20307, until: 21019, consumer: b, partition: orders-5, first: 37, end: 40}
- {at: 20548, until: 20548, consumer: a, partition: orders-0, first: 39, end: 40}
- {at: 20621, until: 20621, consumer: a, partition: orders-1, first: 39, end: 40}
- {at: 20719, until: 20719, consumer: a, partition: orders-2, first: 39, end: 40}
log_start: {}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 37, orders-1: 37, orders-2: 37, orders-3: 37, orders-4: 37, orders-5: 37}, records: {processed: 240, duplicates: 108, duplicate_effects: 108, lost: 0, skipped: 0, pending: 0}, pace: 7}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          1          37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          2          37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          3          37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  - 'billing         orders          4          37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  - 'billing         orders          5          37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          1          0               37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          2          0               37              40              3               a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a'
  - 'billing         orders          3          0               37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  - 'billing         orders          4          0               37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  - 'billing         orders          5          0               37              40              3               b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a               3               '
  - 'billing         b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-38350bd8-3aaf-41e5-b131-ad34a66f5d80 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-f357c3df-1379-4092-8e9d-167c55b020bc /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20565  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20565  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 62092
