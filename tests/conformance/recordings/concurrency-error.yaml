# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 964ce091c512a1b6247545ec3013113f80095d4dde56a3e38079541e92e7a70c
topic_ids: {orders: 82ufAjGPROqg3enMjoiKFw}
events:
- {at: 0, consumer: a, event: started}
- {at: 343, consumer: a, event: join}
- {at: 369, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1002, consumer: b-0, event: started}
- {at: 1002, consumer: b-1, event: started}
- {at: 1278, consumer: b-0, event: join}
- {at: 1279, consumer: b-1, event: join}
- {at: 6354, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6362, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3}
- {at: 6374, consumer: b-1, event: joined, generation: 1, assignor: range, role: follower, member: b-1-74ac8ee0-5dc6-4954-9ef0-2b116adbde9d}
- {at: 6375, consumer: b-0, event: joined, generation: 1, assignor: range, role: follower, member: b-0-f7bfe69e-5ce7-4eb5-abbd-481a94a813ed}
- {at: 6390, group: billing, event: state, state: Stable, generation: 1}
- {at: 6409, consumer: b-0, event: assigned, partitions: [orders-1]}
- {at: 6423, consumer: b-1, event: assigned, partitions: [orders-2]}
- {at: 6441, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6457, consumer: b-1, event: reset, partition: orders-2, offset: 0}
- {at: 6470, consumer: b-0, event: reset, partition: orders-1, offset: 0}
- {at: 6486, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8058, consumer: b-1, event: exception, name: RuntimeException}
- {at: 8078, consumer: b-1, event: revoked, partitions: [orders-2]}
- {at: 8173, consumer: b-1, event: failed}
- {at: 9675, consumer: b-0, event: revoked, partitions: [orders-1]}
- {at: 9690, consumer: b-0, event: failed}
- {at: 14564, group: billing, event: expired, member: b-1-74ac8ee0-5dc6-4954-9ef0-2b116adbde9d}
- {at: 14565, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15477, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15532, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 15532, consumer: a, event: join}
- {at: 16166, group: billing, event: expired, member: b-0-f7bfe69e-5ce7-4eb5-abbd-481a94a813ed}
- {at: 16166, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16168, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3}
- {at: 16179, group: billing, event: state, state: Stable, generation: 2}
- {at: 16189, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 8067, until: 8067, consumer: b-1, count: 1, offsets: {orders-2: 20}}
- {at: 9669, until: 9669, consumer: b-0, count: 1, offsets: {orders-1: 20}}
- {at: 11431, until: 11431, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 15532, until: 15532, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 21200, until: 21200, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20}}
processed:
- {at: 7757, until: 9656, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 7759, until: 9659, consumer: b-0, partition: orders-1, first: 0, end: 20}
- {at: 7759, until: 8058, consumer: b-1, partition: orders-2, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20}, records: {processed: 44, duplicates: 0, duplicate_effects: 0, lost: 16, skipped: 0, pending: 0}, pace: 14}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-cf16a673-a7f2-4263-afac-5ff96f8ba8f3 a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27213  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27213  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 64264
