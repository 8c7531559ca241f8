# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ee84049028e57372bd56aa8db8aab91f21d7460469648588a5745aaf6a66ec8f
events:
- {at: 0, consumer: a, event: started}
- {at: 57, consumer: a, event: join}
- {at: 74, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3073, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3075, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-bc7a23ce-8bad-40d0-9fc1-022eff159717}
- {at: 3078, group: billing, event: state, state: Stable, generation: 1}
- {at: 3081, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3090, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5550, consumer: twin, event: started}
- {at: 5575, consumer: twin, event: join}
- {at: 5582, consumer: twin, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-58e657ea-becf-4d1b-86a5-4becd888f23a}
- {at: 5585, consumer: twin, event: assigned, partitions: [orders-0]}
- {at: 5595, consumer: twin, event: reset, partition: orders-0, offset: 0}
- {at: 6195, consumer: a, event: heartbeat-error, error: FENCED_INSTANCE_ID}
- {at: 10602, consumer: a, event: exception, name: CommitFailedException}
- {at: 10602, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 10602, consumer: a, event: failed}
commits:
- {at: 6108, until: 6108, consumer: twin, count: 1, offsets: {orders-0: 50}}
processed:
- {at: 3252, until: 6101, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 5613, until: 6102, consumer: twin, partition: orders-0, first: 0, end: 50}
- {at: 6252, until: 10601, consumer: a, partition: orders-0, first: 20, end: 50}
log_end: {orders-0: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50}, records: {processed: 50, duplicates: 50, duplicate_effects: 50, lost: 0, skipped: 0, pending: 0}, pace: 7}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-58e657ea-becf-4d1b-86a5-4becd888f23a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-58e657ea-becf-4d1b-86a5-4becd888f23a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-58e657ea-becf-4d1b-86a5-4becd888f23a a                 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-58e657ea-becf-4d1b-86a5-4becd888f23a a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21150  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21150  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32941
