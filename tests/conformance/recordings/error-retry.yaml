# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 15d04fb7fc81f2219c8efcc62c8d515e68ff148b2502514088ff04c345825750
topic_ids: {orders: qB3zj177SauXookpQfvDXw}
events:
- {at: 0, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 89, consumer: a, event: member-id-required, member: a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37}
- {at: 90, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3090, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3092, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37}
- {at: 3096, group: billing, event: state, state: Stable, generation: 1}
- {at: 3100, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3110, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5051, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 8104, until: 8104, consumer: a, count: 1, offsets: {orders-0: 40}}
processed:
- {at: 3219, until: 5019, consumer: a, partition: orders-0, first: 0, end: 19}
- {at: 5151, until: 7152, consumer: a, partition: orders-0, first: 19, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-c3b6689a-9ccc-4ce6-be82-e0b49da9ba37 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29301  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29301  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22926
