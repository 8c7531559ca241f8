# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9f8d079fe059517327cd1ad4b06e40bc8631ac5abb3b5d98a92262676f4d61bc
topic_ids: {orders: g8pQFsSHS123KlxjrPrphQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 53, consumer: a, event: join}
- {at: 81, consumer: a, event: member-id-required, member: a-b0de9281-dd6a-41ad-aef1-b868b6e31240}
- {at: 81, consumer: a, event: join}
- {at: 83, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3084, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3085, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b0de9281-dd6a-41ad-aef1-b868b6e31240}
- {at: 3087, group: billing, event: state, state: Stable, generation: 1}
- {at: 3092, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3104, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 3427, until: 3427, consumer: a, count: 1, offsets: {orders-0: 30}}
- {at: 6328, until: 6328, consumer: a, count: 1, offsets: {orders-0: 60}}
- {at: 9328, until: 9328, consumer: a, count: 1, offsets: {orders-0: 90}}
processed:
- {at: 3133, until: 9320, consumer: a, partition: orders-0, first: 0, end: 90}
log_start: {}
log_end: {orders-0: 105}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 90}, records: {processed: 90, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 15}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          90              105             15              a-b0de9281-dd6a-41ad-aef1-b868b6e31240 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               90              105             15              a-b0de9281-dd6a-41ad-aef1-b868b6e31240 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b0de9281-dd6a-41ad-aef1-b868b6e31240 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b0de9281-dd6a-41ad-aef1-b868b6e31240 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25039  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25039  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35685
