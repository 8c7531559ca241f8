# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1ddbc1fd4ce5f367cd8dde804a89bb0de15e68fd7e95a3425e1d261cc58c4099
librdkafka: 2.16.0
topic_ids: {orders: aHjWoEBuQGSKr8wEHlxwyw}
events:
- {at: 2, consumer: a, event: started}
- {at: 48, consumer: a, event: join}
- {at: 55, consumer: a, event: member-id-required, member: a-581f732b-eec0-4b9e-b96f-06557d9749f3}
- {at: 55, consumer: a, event: join}
- {at: 56, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3058, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3059, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-581f732b-eec0-4b9e-b96f-06557d9749f3}
- {at: 3074, group: billing, event: state, state: Stable, generation: 1}
- {at: 3078, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 3102, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3104, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3104, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3104, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6404, consumer: b, event: started}
- {at: 6471, consumer: b, event: join}
- {at: 6473, consumer: b, event: member-id-required, member: b-9e65215b-f99d-49aa-b7ac-08e100edad06}
- {at: 6474, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 6474, consumer: b, event: join}
- {at: 7069, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 7087, consumer: a, event: join}
- {at: 7087, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-581f732b-eec0-4b9e-b96f-06557d9749f3}
- {at: 7088, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-9e65215b-f99d-49aa-b7ac-08e100edad06}
- {at: 7089, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7089, group: billing, event: state, state: Stable, generation: 2}
- {at: 7090, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 7090, consumer: a, event: assigned, partitions: []}
- {at: 7092, consumer: b, event: assigned, partitions: []}
- {at: 7098, consumer: a, event: join}
- {at: 7099, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 8095, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8096, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 8099, consumer: b, event: join}
- {at: 8099, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-9e65215b-f99d-49aa-b7ac-08e100edad06}
- {at: 8102, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-581f732b-eec0-4b9e-b96f-06557d9749f3}
- {at: 8107, group: billing, event: state, state: Stable, generation: 3}
- {at: 8112, consumer: a, event: assigned, partitions: []}
- {at: 8113, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 7087, until: 7087, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}}
- {at: 7097, until: 7097, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
- {at: 13115, until: 13115, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
processed:
- {at: 3126, until: 3155, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 3166, until: 3196, consumer: a, partition: orders-1, first: 0, end: 4}
- {at: 3205, until: 3236, consumer: a, partition: orders-2, first: 0, end: 4}
- {at: 3245, until: 3276, consumer: a, partition: orders-3, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}, records: {processed: 16, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          4               4               0               a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a'
  - 'billing         orders          1          4               4               0               a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a'
  - 'billing         orders          2          4               4               0               b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b'
  - 'billing         orders          3          4               4               0               b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               4               0               a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a'
  - 'billing         orders          1          0               4               4               0               a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a'
  - 'billing         orders          2          0               4               4               0               b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b'
  - 'billing         orders          3          0               4               4               0               b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a               2               '
  - 'billing         b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-581f732b-eec0-4b9e-b96f-06557d9749f3 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-9e65215b-f99d-49aa-b7ac-08e100edad06 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29221  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29221  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25005
