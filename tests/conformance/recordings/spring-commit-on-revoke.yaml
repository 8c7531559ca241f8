# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ddfcd93fc452ff09024d1823be1ed9acc5bdcf514cf5a70208c054ac1c7e6c5f
topic_ids: {orders: _BEZNE55TGyjn9P3bMTFcw}
events:
- {at: 0, consumer: a, event: started}
- {at: 111, consumer: a, event: join}
- {at: 114, consumer: a, event: member-id-required, member: a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc}
- {at: 115, consumer: a, event: join}
- {at: 116, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3117, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3118, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc}
- {at: 3120, group: billing, event: state, state: Stable, generation: 1}
- {at: 3131, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3132, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3132, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6450, consumer: b, event: started}
- {at: 6560, consumer: b, event: join}
- {at: 6566, consumer: b, event: member-id-required, member: b-0-333887f5-7d43-4f26-bc51-ff463bf443bd}
- {at: 6567, consumer: b, event: join}
- {at: 6567, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7125, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 7149, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-0-333887f5-7d43-4f26-bc51-ff463bf443bd}
- {at: 7151, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7151, group: billing, event: state, state: Stable, generation: 2}
- {at: 7153, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 7155, consumer: a, event: join}
- {at: 7155, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc}
- {at: 7169, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 7182, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 11456, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 11456, consumer: b, event: leave}
- {at: 11458, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 11590, consumer: b, event: stopped}
- {at: 12147, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12147, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 12151, consumer: a, event: join}
- {at: 12152, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 12152, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc}
- {at: 12153, group: billing, event: state, state: Stable, generation: 3}
- {at: 12586, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 7153, until: 7153, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10}}
- {at: 11456, until: 11456, consumer: b, count: 1, offsets: {orders-1: 15}}
- {at: 12150, until: 12150, consumer: a, count: 1, offsets: {orders-0: 15}}
processed:
- {at: 4572, until: 4663, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 4675, until: 4765, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 9072, until: 9112, consumer: a, partition: orders-0, first: 10, end: 15}
- {at: 9075, until: 9115, consumer: b, partition: orders-1, first: 10, end: 15}
log_start: {}
log_end: {orders-0: 15, orders-1: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 15, orders-1: 15}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          15              15              0               a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0'
  - 'billing         orders          1          15              15              0               a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               15              15              0               a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0'
  - 'billing         orders          1          0               15              15              0               a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-403c3fc0-10ac-4064-807f-242cdf0bfcdc /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25936  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25936  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30573
