# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f3d5cc98263a1cef14f2772a12fe3c27c238e947496f370da56caa45f6cfbb27
librdkafka: 2.16.0
topic_ids: {orders: vIec7VFCRDut8Re_B6dHUA}
events:
- {at: 2, consumer: a, event: started}
- {at: 88, consumer: a, event: join}
- {at: 95, consumer: a, event: member-id-required, member: a-bf178265-a198-4197-b248-8b7211381ffd}
- {at: 96, consumer: a, event: join}
- {at: 100, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 567, consumer: b, event: join}
- {at: 568, consumer: b, event: member-id-required, member: b-556704ec-8d83-49ca-ba0a-358927ad146e}
- {at: 569, consumer: b, event: join}
- {at: 6106, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6108, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-556704ec-8d83-49ca-ba0a-358927ad146e}
- {at: 6109, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-bf178265-a198-4197-b248-8b7211381ffd}
- {at: 6113, group: billing, event: state, state: Stable, generation: 1}
- {at: 6116, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 6119, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6232, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6235, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6236, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6237, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14623, consumer: b, event: poll-timeout}
- {at: 14626, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14627, consumer: b, event: leave}
- {at: 15127, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15143, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15143, group: billing, event: state, state: Stable, generation: 2}
- {at: 15143, consumer: a, event: join}
- {at: 15144, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-bf178265-a198-4197-b248-8b7211381ffd}
- {at: 15149, consumer: a, event: assigned, partitions: [orders-1, orders-3]}
- {at: 15320, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 15322, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 17404, consumer: b, event: lost, partitions: [orders-1, orders-3]}
- {at: 17410, consumer: b, event: join}
- {at: 17412, consumer: b, event: member-id-required, member: b-2ba59bec-0260-4090-a8aa-f4107c266f9b}
- {at: 17413, consumer: b, event: join}
- {at: 17414, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 18141, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18142, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18142, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-2ba59bec-0260-4090-a8aa-f4107c266f9b}
- {at: 18143, consumer: a, event: join}
- {at: 18144, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-bf178265-a198-4197-b248-8b7211381ffd}
- {at: 18144, group: billing, event: state, state: Stable, generation: 3}
- {at: 18146, consumer: b, event: assigned, partitions: []}
- {at: 18147, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 18153, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 18160, consumer: a, event: assigned, partitions: []}
- {at: 18161, consumer: a, event: join}
- {at: 19147, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19148, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 19148, consumer: b, event: join}
- {at: 19149, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-bf178265-a198-4197-b248-8b7211381ffd}
- {at: 19150, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-2ba59bec-0260-4090-a8aa-f4107c266f9b}
- {at: 19150, group: billing, event: state, state: Stable, generation: 4}
- {at: 19153, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 19158, consumer: a, event: assigned, partitions: []}
- {at: 19161, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 19658, consumer: b, event: reset, partition: orders-0, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b'
  - 'billing         orders          1          -               0               -               b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b'
  - 'billing         orders          2          -               0               -               a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a'
  - 'billing         orders          3          -               0               -               a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b'
  - 'billing         orders          1          -               -               0               -               b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b'
  - 'billing         orders          2          -               -               0               -               a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a'
  - 'billing         orders          3          -               -               0               -               a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b               2               '
  - 'billing         a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-2ba59bec-0260-4090-a8aa-f4107c266f9b /127.0.0.1      b               2               -               orders:0,1           -               -                   '
  - 'billing         a-bf178265-a198-4197-b248-8b7211381ffd /127.0.0.1      a               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27166  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27166  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28702
