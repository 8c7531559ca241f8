# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 99d00ba6a033466bb40af5870c9855e7f6ed2a29d0821b92c9ad9a243be73d11
topic_ids: {orders: 8kBN9pGSRl2Tpm14I6Nt2w}
events:
- {at: 1, consumer: a, event: started}
- {at: 75, consumer: a, event: join}
- {at: 86, consumer: a, event: member-id-required, member: a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682}
- {at: 87, consumer: a, event: join}
- {at: 89, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3089, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3091, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682}
- {at: 3095, group: billing, event: state, state: Stable, generation: 1}
- {at: 3100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 3115, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3116, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3116, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3116, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 10269, consumer: a, event: killed}
commits:
- {at: 3634, until: 4155, consumer: a, count: 2, offsets: {orders-0: 100, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 4657, until: 5165, consumer: a, count: 2, offsets: {orders-0: 198, orders-1: 0, orders-2: 0, orders-3: 0}}
- {at: 5673, until: 6668, consumer: a, count: 3, offsets: {orders-0: 296, orders-1: 50, orders-2: 0, orders-3: 0}}
- {at: 7176, until: 8173, consumer: a, count: 3, offsets: {orders-0: 296, orders-1: 148, orders-2: 50, orders-3: 0}}
- {at: 8682, until: 9678, consumer: a, count: 3, offsets: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 50}}
- {at: 10185, until: 10185, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 100}}
processed:
- {at: 3136, until: 6158, consumer: a, partition: orders-0, first: 0, end: 296}
- {at: 6173, until: 7658, consumer: a, partition: orders-1, first: 0, end: 148}
- {at: 7676, until: 9164, consumer: a, partition: orders-2, first: 0, end: 148}
- {at: 9182, until: 10247, consumer: a, partition: orders-3, first: 0, end: 106}
log_start: {}
log_end: {orders-0: 400, orders-1: 400, orders-2: 400, orders-3: 400}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 296, orders-1: 148, orders-2: 148, orders-3: 100}, records: {processed: 698, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 902}, pace: 98}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          296             400             104             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          1          148             400             252             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          2          148             400             252             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          3          100             400             300             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               296             400             104             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          1          0               148             400             252             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          2          0               148             400             252             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  - 'billing         orders          3          0               100             400             300             a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ff7fd9fe-1018-4ca0-866f-fcf0d11c0682 /127.0.0.1      a               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24073  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24073  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33557
