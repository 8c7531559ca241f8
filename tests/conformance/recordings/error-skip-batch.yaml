# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d39bd32bbc82e6808ab7b2272c2c06c71093a192da353af74e593e4e86422ada
topic_ids: {orders: lcMDu8RPSZqGPsTmdLPk5Q}
events:
- {at: 0, consumer: a, event: started}
- {at: 74, consumer: a, event: join}
- {at: 83, consumer: a, event: member-id-required, member: a-5724b69a-4a17-475b-98ed-7046b08ebb6d}
- {at: 85, consumer: a, event: join}
- {at: 88, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3087, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3089, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-5724b69a-4a17-475b-98ed-7046b08ebb6d}
- {at: 3092, group: billing, event: state, state: Stable, generation: 1}
- {at: 3096, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3112, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7126, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 8136, until: 8136, consumer: a, count: 1, offsets: {orders-0: 600}}
processed:
- {at: 3136, until: 7126, consumer: a, partition: orders-0, first: 0, end: 400}
- {at: 7140, until: 8130, consumer: a, partition: orders-0, first: 500, end: 600}
log_start: {}
log_end: {orders-0: 600}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 600}, records: {processed: 500, duplicates: 0, duplicate_effects: 0, lost: 100, skipped: 0, pending: 0}, pace: 99}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          600             600             0               a-5724b69a-4a17-475b-98ed-7046b08ebb6d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               600             600             0               a-5724b69a-4a17-475b-98ed-7046b08ebb6d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5724b69a-4a17-475b-98ed-7046b08ebb6d /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5724b69a-4a17-475b-98ed-7046b08ebb6d /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29210  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29210  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26377
