# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a96a2e625c0efc4bd9a105dba9aa591a05b21e16f121d2912ec4ec3e0aa21224
topic_ids: {orders: 0bYv7eiWSd2qG3hvEtmLWw}
events:
- {at: 5001, consumer: a, event: started}
- {at: 5118, consumer: a, event: join}
- {at: 5132, consumer: a, event: member-id-required, member: a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065}
- {at: 5134, consumer: a, event: join}
- {at: 5138, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 8140, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 8142, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065}
- {at: 8152, group: billing, event: state, state: Stable, generation: 1}
- {at: 8159, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 8192, consumer: a, event: exception, name: OffsetOutOfRangeException}
- {at: 8193, consumer: a, event: failed}
commits: []
processed: []
log_start: {orders-0: 10}
log_end: {orders-0: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 0}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 10, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               10              10              a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-e3c42d7c-9f3b-4457-9f84-e002e9a8d065 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24155  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24155  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27454
