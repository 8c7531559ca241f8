# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a32d8c687033909a9fb374e6a6c87a59933e33cb00f9ea29420b4a4c3125106e
topic_ids: {orders: VeGejeAhS6ep5qTTv1dD3A}
events:
- {at: 0, consumer: a, event: started}
- {at: 49, consumer: a, event: join, member: TKF4y7pETRCD2IxRX198Tg}
- {at: 83, group: billing, event: group-epoch, epoch: 2}
- {at: 89, group: billing, event: target, epoch: 2, assignor: range, assignment: {TKF4y7pETRCD2IxRX198Tg: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 97, group: billing, event: reconciled, member: TKF4y7pETRCD2IxRX198Tg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 263, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 376, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 378, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1500, consumer: b, event: started}
- {at: 1540, consumer: b, event: join, member: YpzgKlXSR7y23meRkVKMTA}
- {at: 1562, group: billing, event: group-epoch, epoch: 3}
- {at: 1562, group: billing, event: target, epoch: 3, assignor: range, assignment: {TKF4y7pETRCD2IxRX198Tg: [orders-0, orders-1], YpzgKlXSR7y23meRkVKMTA: [orders-2, orders-3]}}
- {at: 1563, group: billing, event: reconciled, member: YpzgKlXSR7y23meRkVKMTA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1742, consumer: b, event: assigned, partitions: []}
- {at: 3267, group: billing, event: reconciled, member: TKF4y7pETRCD2IxRX198Tg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 3336, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 3339, consumer: a, event: assigned, partitions: []}
- {at: 3342, group: billing, event: reconciled, member: TKF4y7pETRCD2IxRX198Tg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4750, group: billing, event: reconciled, member: YpzgKlXSR7y23meRkVKMTA, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 4944, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10924, consumer: a, event: exception, name: RuntimeException}
- {at: 12202, consumer: c, event: started}
- {at: 12272, consumer: c, event: join, member: N31haaRTQSqYeRRtSimoUQ}
- {at: 12322, group: billing, event: group-epoch, epoch: 4}
- {at: 12323, group: billing, event: target, epoch: 4, assignor: range, assignment: {N31haaRTQSqYeRRtSimoUQ: [orders-3], TKF4y7pETRCD2IxRX198Tg: [orders-0, orders-1], YpzgKlXSR7y23meRkVKMTA: [orders-2]}}
- {at: 12330, group: billing, event: reconciled, member: N31haaRTQSqYeRRtSimoUQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 12345, group: billing, event: reconciled, member: TKF4y7pETRCD2IxRX198Tg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 12484, consumer: c, event: assigned, partitions: []}
- {at: 13950, group: billing, event: reconciled, member: YpzgKlXSR7y23meRkVKMTA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-2], revoking: [orders-3]}
- {at: 14130, consumer: b, event: revoked, partitions: [orders-3]}
- {at: 14234, consumer: b, event: assigned, partitions: []}
- {at: 14241, group: billing, event: reconciled, member: YpzgKlXSR7y23meRkVKMTA, epoch: 4, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 15493, group: billing, event: reconciled, member: N31haaRTQSqYeRRtSimoUQ, epoch: 4, state: STABLE, assigned: [orders-3], revoking: []}
- {at: 15685, consumer: c, event: assigned, partitions: [orders-3]}
commits:
- {at: 3301, until: 3301, consumer: a, count: 1, offsets: {orders-0: 8, orders-1: 8, orders-2: 8, orders-3: 8}}
- {at: 8343, until: 8343, consumer: a, count: 1, offsets: {orders-0: 21, orders-1: 21}}
- {at: 9970, until: 9970, consumer: b, count: 1, offsets: {orders-2: 25, orders-3: 24}}
- {at: 13366, until: 13366, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 33}}
- {at: 14035, until: 14035, consumer: b, count: 1, offsets: {orders-2: 34, orders-3: 33}}
- {at: 18415, until: 18415, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34}}
processed:
- {at: 418, until: 3336, consumer: a, partition: orders-0, first: 0, end: 9}
- {at: 437, until: 3034, consumer: a, partition: orders-1, first: 0, end: 8}
- {at: 457, until: 3138, consumer: a, partition: orders-2, first: 0, end: 8}
- {at: 479, until: 3239, consumer: a, partition: orders-3, first: 0, end: 8}
- {at: 3431, until: 10640, consumer: a, partition: orders-1, first: 8, end: 27}
- {at: 3737, until: 10534, consumer: a, partition: orders-0, first: 9, end: 27}
- {at: 5378, until: 13543, consumer: b, partition: orders-2, first: 8, end: 34}
- {at: 5485, until: 13243, consumer: b, partition: orders-3, first: 8, end: 33}
- {at: 10944, until: 13336, consumer: a, partition: orders-0, first: 27, end: 34}
- {at: 11034, until: 13436, consumer: a, partition: orders-1, first: 27, end: 34}
log_start: {}
log_end: {orders-0: 34, orders-1: 34, orders-2: 34, orders-3: 33}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 34, orders-1: 34, orders-2: 34, orders-3: 33}, records: {processed: 135, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          34              34              0               TKF4y7pETRCD2IxRX198Tg /127.0.0.1      a'
  - 'billing         orders          1          34              34              0               TKF4y7pETRCD2IxRX198Tg /127.0.0.1      a'
  - 'billing         orders          3          33              33              0               N31haaRTQSqYeRRtSimoUQ /127.0.0.1      c'
  - 'billing         orders          2          34              34              0               YpzgKlXSR7y23meRkVKMTA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               34              34              0               TKF4y7pETRCD2IxRX198Tg /127.0.0.1      a'
  - 'billing         orders          1          0               34              34              0               TKF4y7pETRCD2IxRX198Tg /127.0.0.1      a'
  - 'billing         orders          3          0               33              33              0               N31haaRTQSqYeRRtSimoUQ /127.0.0.1      c'
  - 'billing         orders          2          0               34              34              0               YpzgKlXSR7y23meRkVKMTA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         TKF4y7pETRCD2IxRX198Tg a                 /127.0.0.1      a               2               '
  - 'billing         N31haaRTQSqYeRRtSimoUQ c                 /127.0.0.1      c               1               '
  - 'billing         YpzgKlXSR7y23meRkVKMTA b                 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         TKF4y7pETRCD2IxRX198Tg a                 /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  - 'billing         N31haaRTQSqYeRRtSimoUQ c                 /127.0.0.1      c               1               4               orders:3             4               orders:3            '
  - 'billing         YpzgKlXSR7y23meRkVKMTA b                 /127.0.0.1      b               1               4               orders:2             4               orders:2            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22727  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22727  (1)      range                Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28542
