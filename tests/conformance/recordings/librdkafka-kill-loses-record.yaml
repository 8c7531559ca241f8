# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9bd6d756bb0d3ef64bd4159e46d47e50b2c7f0f30b0a20dfec2cb577fad174f2
librdkafka: 2.16.0
topic_ids: {orders: bLmeTt9vTU2RFdKmCWhWQA}
events:
- {at: 2, consumer: a, event: started}
- {at: 79, consumer: a, event: join}
- {at: 84, consumer: a, event: member-id-required, member: a-d9959fb3-8a59-4a7b-8879-ad97741d4f4a}
- {at: 86, consumer: a, event: join}
- {at: 90, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3098, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3102, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d9959fb3-8a59-4a7b-8879-ad97741d4f4a}
- {at: 3106, group: billing, event: state, state: Stable, generation: 1}
- {at: 3109, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3219, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7806, consumer: a, event: killed}
- {at: 8200, consumer: a, event: started}
- {at: 8266, consumer: a, event: join}
- {at: 8269, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8270, consumer: a, event: member-id-required, member: a-9a50ffeb-f344-490b-83fb-fe236463800d}
- {at: 8270, consumer: a, event: join}
- {at: 13619, group: billing, event: expired, member: a-d9959fb3-8a59-4a7b-8879-ad97741d4f4a}
- {at: 13625, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13634, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-9a50ffeb-f344-490b-83fb-fe236463800d}
- {at: 13647, group: billing, event: state, state: Stable, generation: 2}
- {at: 13657, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 5036, until: 5036, consumer: a, count: 1, offsets: {orders-0: 1}}
- {at: 7022, until: 7022, consumer: a, count: 1, offsets: {orders-0: 2}}
- {at: 14215, until: 14215, consumer: a, count: 1, offsets: {orders-0: 3}}
processed:
- {at: 6514, until: 6514, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 15687, until: 15687, consumer: a, partition: orders-0, first: 2, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3}, records: {processed: 2, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          3               3               0               a-9a50ffeb-f344-490b-83fb-fe236463800d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               3               3               0               a-9a50ffeb-f344-490b-83fb-fe236463800d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9a50ffeb-f344-490b-83fb-fe236463800d /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9a50ffeb-f344-490b-83fb-fe236463800d /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23569  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23569  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26509
