# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b3d0230b0f62eb334bdb656560db58ed3a5d9f268fd4916bf32aeab3cec05cf4
librdkafka: 2.16.0
topic_ids: {orders: ICNSm2oFSvmZcIUivj2vMA}
events:
- {at: 5, consumer: a, event: started}
- {at: 82, consumer: a, event: join}
- {at: 91, consumer: a, event: member-id-required, member: a-37d3dcd6-15a0-467d-9904-af366cb47646}
- {at: 92, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3103, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3106, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-37d3dcd6-15a0-467d-9904-af366cb47646}
- {at: 3109, group: billing, event: state, state: Stable, generation: 1}
- {at: 3112, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3122, consumer: a, event: exception, name: NoOffsetForPartitionException}
- {at: 3122, consumer: a, event: failed}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 5}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 5}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               5               -               a-37d3dcd6-15a0-467d-9904-af366cb47646 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               5               -               a-37d3dcd6-15a0-467d-9904-af366cb47646 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-37d3dcd6-15a0-467d-9904-af366cb47646 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-37d3dcd6-15a0-467d-9904-af366cb47646 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25026  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25026  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 14913
