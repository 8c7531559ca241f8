# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6c685c70baa079f283b1451dac59f5da5c2b21863e9c2037adc2485d99fdb209
topic_ids: {orders: R5ZucsU2RfSU4LautPhMWw}
events:
- {at: 2005, consumer: a, event: started}
- {at: 2215, consumer: a, event: join}
- {at: 2312, consumer: a, event: member-id-required, member: a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc}
- {at: 2312, consumer: a, event: join}
- {at: 2319, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 5316, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5320, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc}
- {at: 5329, group: billing, event: state, state: Stable, generation: 1}
- {at: 5337, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 10439, consumer: a, event: reset, partition: orders-0, offset: 5}
- {at: 10441, consumer: a, event: reset, partition: orders-1, offset: 5}
commits:
- {at: 10505, until: 10505, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7}}
processed:
- {at: 10465, until: 10476, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 10486, until: 10495, consumer: a, partition: orders-1, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7}, records: {processed: 4, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 10, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-756bcfa2-1cb3-4d83-a976-a3ad44d922bc /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21722  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21722  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29494
