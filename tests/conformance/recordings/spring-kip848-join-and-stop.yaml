# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e80de9fb9fa5b475669a44c1f10d28977523d6037e54d9abc84ec6bb20c6395b
topic_ids: {orders: 4OkWEzduSfah9QFWAjlXRg}
events:
- {at: 0, consumer: a, event: started}
- {at: 106, consumer: a, event: join, member: RtO1eFO_QlGTKIAJVw6EEQ}
- {at: 119, group: billing, event: group-epoch, epoch: 2}
- {at: 119, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {RtO1eFO_QlGTKIAJVw6EEQ: [orders-0, orders-1]}}
- {at: 121, group: billing, event: reconciled, member: RtO1eFO_QlGTKIAJVw6EEQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 212, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 213, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 214, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4900, consumer: b, event: started}
- {at: 5078, consumer: b, event: join, member: FB41NW0PTYmMsX7YFQMjlw}
- {at: 5093, group: billing, event: group-epoch, epoch: 3}
- {at: 5093, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {FB41NW0PTYmMsX7YFQMjlw: [orders-1], RtO1eFO_QlGTKIAJVw6EEQ: [orders-0]}}
- {at: 5093, group: billing, event: reconciled, member: FB41NW0PTYmMsX7YFQMjlw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5180, consumer: b, event: assigned, partitions: []}
- {at: 6220, group: billing, event: reconciled, member: RtO1eFO_QlGTKIAJVw6EEQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 6396, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 6502, consumer: a, event: assigned, partitions: []}
- {at: 6503, group: billing, event: reconciled, member: RtO1eFO_QlGTKIAJVw6EEQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 7183, group: billing, event: reconciled, member: FB41NW0PTYmMsX7YFQMjlw, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 7208, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 11657, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 11658, consumer: b, event: leave, epoch: -1}
- {at: 11660, group: billing, event: group-epoch, epoch: 4}
- {at: 11662, consumer: b, event: lost, partitions: [orders-1]}
- {at: 11669, consumer: b, event: stopped}
- {at: 12504, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {RtO1eFO_QlGTKIAJVw6EEQ: [orders-0, orders-1]}}
- {at: 12505, group: billing, event: reconciled, member: RtO1eFO_QlGTKIAJVw6EEQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 12602, consumer: a, event: assigned, partitions: [orders-1]}
commits:
- {at: 6399, until: 6399, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10}}
- {at: 11556, until: 11556, consumer: b, count: 1, offsets: {orders-1: 15}}
processed:
- {at: 3069, until: 3160, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 3172, until: 3263, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 10078, until: 10115, consumer: a, partition: orders-0, first: 10, end: 15}
- {at: 10079, until: 10120, consumer: b, partition: orders-1, first: 10, end: 15}
log_start: {}
log_end: {orders-0: 15, orders-1: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 15}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          10              15              5               RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0'
  - 'billing         orders          1          15              15              0               RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              15              5               RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0'
  - 'billing         orders          1          0               15              15              0               RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         RtO1eFO_QlGTKIAJVw6EEQ /127.0.0.1      a-0             2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23673  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23673  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24321
