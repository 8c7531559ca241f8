# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0fe8a3582737286293967b3786a06a1e8cfbc207f509647d1adb5cd2dd004107
topic_ids: {orders: LxfbXTNoSayuYQXXdr1hQg}
events:
- {at: 8, consumer: a, event: started}
- {at: 113, consumer: a, event: join, member: CfTcDRAsTXS9uAGCS88dRg}
- {at: 182, group: billing, event: group-epoch, epoch: 2}
- {at: 182, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {CfTcDRAsTXS9uAGCS88dRg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 201, group: billing, event: reconciled, member: CfTcDRAsTXS9uAGCS88dRg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 274, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 392, consumer: a, event: reset, partition: orders-2, offset: 60}
- {at: 393, consumer: a, event: reset, partition: orders-5, offset: 60}
- {at: 393, consumer: a, event: reset, partition: orders-1, offset: 60}
- {at: 393, consumer: a, event: reset, partition: orders-4, offset: 60}
- {at: 399, consumer: a, event: reset, partition: orders-0, offset: 60}
- {at: 399, consumer: a, event: reset, partition: orders-3, offset: 60}
- {at: 1700, consumer: b, event: started}
- {at: 1836, consumer: b, event: join, member: fIvtTAUQQXSOOAQjGZgboQ}
- {at: 1935, group: billing, event: group-epoch, epoch: 3}
- {at: 1935, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {CfTcDRAsTXS9uAGCS88dRg: [orders-0, orders-1, orders-2], fIvtTAUQQXSOOAQjGZgboQ: [orders-3, orders-4, orders-5]}}
- {at: 1935, group: billing, event: reconciled, member: fIvtTAUQQXSOOAQjGZgboQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1993, consumer: b, event: assigned, partitions: []}
- {at: 3260, group: billing, event: reconciled, member: CfTcDRAsTXS9uAGCS88dRg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 3408, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 3511, consumer: a, event: assigned, partitions: []}
- {at: 3528, group: billing, event: reconciled, member: CfTcDRAsTXS9uAGCS88dRg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5003, group: billing, event: reconciled, member: fIvtTAUQQXSOOAQjGZgboQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5150, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 17414, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 17415, consumer: a, event: leave, epoch: -1}
- {at: 17417, group: billing, event: group-epoch, epoch: 4}
- {at: 17757, consumer: a, event: stopped}
- {at: 20163, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {fIvtTAUQQXSOOAQjGZgboQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 20164, group: billing, event: reconciled, member: fIvtTAUQQXSOOAQjGZgboQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 20365, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 20759, consumer: a, event: started}
- {at: 20803, consumer: a, event: join, member: Dc6NN0X3RoOwOCp1tUUmcw}
- {at: 20829, group: billing, event: group-epoch, epoch: 5}
- {at: 20830, group: billing, event: reconciled, member: Dc6NN0X3RoOwOCp1tUUmcw, epoch: 4, state: STABLE, assigned: [], revoking: []}
- {at: 21007, consumer: a, event: assigned, partitions: []}
- {at: 24012, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {Dc6NN0X3RoOwOCp1tUUmcw: [orders-3, orders-4, orders-5], fIvtTAUQQXSOOAQjGZgboQ: [orders-0, orders-1, orders-2]}}
- {at: 24013, group: billing, event: reconciled, member: Dc6NN0X3RoOwOCp1tUUmcw, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 24364, group: billing, event: reconciled, member: fIvtTAUQQXSOOAQjGZgboQ, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 24563, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 24567, consumer: b, event: assigned, partitions: []}
- {at: 24590, group: billing, event: reconciled, member: fIvtTAUQQXSOOAQjGZgboQ, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 27014, group: billing, event: reconciled, member: Dc6NN0X3RoOwOCp1tUUmcw, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 27207, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2027, until: 2027, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 3323, until: 3323, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 5257, until: 5257, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 6898, until: 6898, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 6991, until: 6991, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 8618, until: 8618, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 8683, until: 8683, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 10370, until: 10370, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 12068, until: 12068, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 13714, until: 13714, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 13837, until: 13837, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 15437, until: 15437, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 15554, until: 15554, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 17149, until: 17412, consumer: a, count: 2, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 17264, until: 17264, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 19034, until: 19034, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 20274, until: 20274, consumer: b, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 24368, until: 24470, consumer: b, count: 2, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 24587, until: 24587, consumer: b, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 26286, until: 26286, consumer: b, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 28073, until: 28073, consumer: b, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
- {at: 28941, until: 28941, consumer: a, count: 1, offsets: {orders-3: 60, orders-4: 60, orders-5: 60}}
- {at: 29787, until: 29787, consumer: b, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60}}
processed: []
log_start: {}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 360, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          4          60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          5          60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          0          60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  - 'billing         orders          1          60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  - 'billing         orders          2          60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          -               60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          4          -               60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          5          -               60              60              0               Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a'
  - 'billing         orders          0          -               60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  - 'billing         orders          1          -               60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  - 'billing         orders          2          -               60              60              0               fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a               3               '
  - 'billing         fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         Dc6NN0X3RoOwOCp1tUUmcw /127.0.0.1      a               3               5               orders:3,4,5         5               orders:3,4,5        '
  - 'billing         fIvtTAUQQXSOOAQjGZgboQ /127.0.0.1      b               3               5               orders:0,1,2         5               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21150  (2)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21150  (2)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 44484
