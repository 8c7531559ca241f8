# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a9210906f75a0c48d97c365ef988ae3b1f4d6128880e04230547e980c03af68b
librdkafka: 2.16.0
topic_ids: {orders: 2cu6knEdS8ejkh9yJA0H9g}
events:
- {at: 3, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 91, consumer: a, event: member-id-required, member: a-16d71758-5dcc-403a-bf7d-99caabf09dbb}
- {at: 91, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3108, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3118, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-16d71758-5dcc-403a-bf7d-99caabf09dbb}
- {at: 3125, group: billing, event: state, state: Stable, generation: 1}
- {at: 3133, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3252, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 6028, until: 6028, consumer: a, count: 1, offsets: {orders-0: 2}}
- {at: 8019, until: 8019, consumer: a, count: 1, offsets: {orders-0: 4}}
- {at: 10020, until: 10020, consumer: a, count: 1, offsets: {orders-0: 6}}
- {at: 12023, until: 12023, consumer: a, count: 1, offsets: {orders-0: 8}}
- {at: 14024, until: 14024, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 16026, until: 16026, consumer: a, count: 1, offsets: {orders-0: 11}}
processed:
- {at: 5516, until: 15523, consumer: a, partition: orders-0, first: 0, end: 11}
log_start: {}
log_end: {orders-0: 11}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 11}, records: {processed: 11, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          11              11              0               a-16d71758-5dcc-403a-bf7d-99caabf09dbb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               11              11              0               a-16d71758-5dcc-403a-bf7d-99caabf09dbb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-16d71758-5dcc-403a-bf7d-99caabf09dbb /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-16d71758-5dcc-403a-bf7d-99caabf09dbb /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21839  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21839  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27000
