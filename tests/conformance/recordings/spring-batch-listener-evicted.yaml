# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c4d0a8140b6baf6585f8e1108827ec09faf79fa455b83794e4cc2452269ab256
topic_ids: {orders: RZvCuL63QCmrpBWympFLsw}
events:
- {at: 0, consumer: a, event: started}
- {at: 118, consumer: a, event: join}
- {at: 126, consumer: a, event: member-id-required, member: a-0-b4371d9f-d8fc-4f38-9c9c-881c838d2a0b}
- {at: 127, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 127, consumer: a, event: join}
- {at: 1001, consumer: b, event: started}
- {at: 1100, consumer: b, event: join}
- {at: 1104, consumer: b, event: member-id-required, member: b-0-8cfffb2b-bf85-4dae-9635-842be4422a32}
- {at: 1105, consumer: b, event: join}
- {at: 4128, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4130, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-b4371d9f-d8fc-4f38-9c9c-881c838d2a0b}
- {at: 4137, group: billing, event: state, state: Stable, generation: 1}
- {at: 4138, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-8cfffb2b-bf85-4dae-9635-842be4422a32}
- {at: 4144, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4145, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 4166, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 4166, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 11591, consumer: a, event: poll-timeout}
- {at: 11591, consumer: a, event: leave}
- {at: 11593, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12158, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12186, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12186, group: billing, event: state, state: Stable, generation: 2}
- {at: 12186, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 12186, consumer: b, event: join}
- {at: 12186, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-8cfffb2b-bf85-4dae-9635-842be4422a32}
- {at: 12254, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 12255, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 12255, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13579, consumer: a, event: exception, name: CommitFailedException}
- {at: 13581, consumer: a, event: lost, partitions: [orders-0]}
- {at: 13582, consumer: a, event: join}
- {at: 13584, consumer: a, event: member-id-required, member: a-0-b57d7431-1906-449d-9f5f-66c445ec8630}
- {at: 13585, consumer: a, event: join}
- {at: 13586, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14176, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14177, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 14177, consumer: b, event: join}
- {at: 14178, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14180, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-0-8cfffb2b-bf85-4dae-9635-842be4422a32}
- {at: 14181, group: billing, event: state, state: Stable, generation: 3}
- {at: 14276, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 14276, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 14968, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-0-b57d7431-1906-449d-9f5f-66c445ec8630}
- {at: 14969, consumer: a, event: exception, name: RebalanceInProgressException}
- {at: 14981, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 12766, until: 12766, consumer: b, count: 1, offsets: {orders-0: 50}}
- {at: 19973, until: 19973, consumer: a, count: 1, offsets: {orders-0: 50}}
processed:
- {at: 7696, until: 11536, consumer: a, partition: orders-0, first: 0, end: 33}
- {at: 11655, until: 13578, consumer: a, partition: orders-0, first: 33, end: 50}
- {at: 12273, until: 12764, consumer: b, partition: orders-0, first: 0, end: 50}
- {at: 13706, until: 14967, consumer: a, partition: orders-0, first: 0, end: 50}
log_start: {}
log_end: {orders-0: 50, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50}, records: {processed: 50, duplicates: 100, duplicate_effects: 100, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-0-b57d7431-1906-449d-9f5f-66c445ec8630 /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               b-0-8cfffb2b-bf85-4dae-9635-842be4422a32 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-0-b57d7431-1906-449d-9f5f-66c445ec8630 /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               b-0-8cfffb2b-bf85-4dae-9635-842be4422a32 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-b57d7431-1906-449d-9f5f-66c445ec8630 /127.0.0.1      a-0             1               '
  - 'billing         b-0-8cfffb2b-bf85-4dae-9635-842be4422a32 /127.0.0.1      b-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-b57d7431-1906-449d-9f5f-66c445ec8630 /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  - 'billing         b-0-8cfffb2b-bf85-4dae-9635-842be4422a32 /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28560  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28560  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38651
