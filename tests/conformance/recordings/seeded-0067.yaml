# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 064617e82ac0d2804957c5a7344b29805b24354e97707764365dedd2acb9df8b
topic_ids: {orders: Lz_SOTEMSUG3080WJvcSeQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join}
- {at: 109, consumer: a, event: member-id-required, member: a-06caa217-d744-485d-be68-c3664a4247a1}
- {at: 109, consumer: a, event: join}
- {at: 112, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1404, consumer: b, event: started}
- {at: 1506, consumer: b, event: join}
- {at: 1581, consumer: b, event: member-id-required, member: b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c}
- {at: 1584, consumer: b, event: join}
- {at: 2100, consumer: c, event: started}
- {at: 2190, consumer: c, event: join}
- {at: 2223, consumer: c, event: member-id-required, member: c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3}
- {at: 2228, consumer: c, event: join}
- {at: 6116, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6121, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3}
- {at: 6123, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c}
- {at: 6129, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-06caa217-d744-485d-be68-c3664a4247a1}
- {at: 6158, group: billing, event: state, state: Stable, generation: 1}
- {at: 6166, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 6171, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6174, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6229, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6232, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6233, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 9926, consumer: c, event: exception, name: RuntimeException}
commits:
- {at: 8663, until: 9440, consumer: c, count: 6, offsets: {orders-2: 51}}
- {at: 8749, until: 9534, consumer: a, count: 6, offsets: {orders-0: 52}}
- {at: 8750, until: 9605, consumer: b, count: 6, offsets: {orders-1: 52}}
- {at: 9690, until: 9690, consumer: c, count: 1, offsets: {orders-2: 52}}
- {at: 9792, until: 10698, consumer: a, count: 4, offsets: {orders-0: 56}}
- {at: 9907, until: 10797, consumer: b, count: 4, offsets: {orders-1: 56}}
- {at: 9932, until: 10905, consumer: c, count: 4, offsets: {orders-2: 56}}
- {at: 11024, until: 11897, consumer: a, count: 4, offsets: {orders-0: 60}}
- {at: 11103, until: 11997, consumer: b, count: 4, offsets: {orders-1: 60}}
- {at: 11195, until: 12083, consumer: c, count: 4, offsets: {orders-2: 60}}
- {at: 12187, until: 13116, consumer: a, count: 4, offsets: {orders-0: 64}}
- {at: 12285, until: 13209, consumer: b, count: 4, offsets: {orders-1: 64}}
- {at: 12394, until: 12394, consumer: c, count: 1, offsets: {orders-2: 61}}
- {at: 13404, until: 14028, consumer: a, count: 3, offsets: {orders-0: 67}}
- {at: 13516, until: 14116, consumer: b, count: 3, offsets: {orders-1: 67}}
- {at: 17860, until: 17860, consumer: c, count: 1, offsets: {orders-2: 66}}
processed:
- {at: 6312, until: 9685, consumer: c, partition: orders-2, first: 0, end: 52}
- {at: 6326, until: 14023, consumer: a, partition: orders-0, first: 0, end: 67}
- {at: 6330, until: 14108, consumer: b, partition: orders-1, first: 0, end: 67}
- {at: 10291, until: 17853, consumer: c, partition: orders-2, first: 53, end: 66}
log_start: {}
log_end: {orders-0: 67, orders-1: 67, orders-2: 66}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 67, orders-1: 67, orders-2: 66}, records: {processed: 199, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          67              67              0               b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c /127.0.0.1      b'
  - 'billing         orders          2          66              66              0               c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3 /127.0.0.1      c'
  - 'billing         orders          0          67              67              0               a-06caa217-d744-485d-be68-c3664a4247a1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               67              67              0               b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c /127.0.0.1      b'
  - 'billing         orders          2          0               66              66              0               c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3 /127.0.0.1      c'
  - 'billing         orders          0          0               67              67              0               a-06caa217-d744-485d-be68-c3664a4247a1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c /127.0.0.1      b               1               '
  - 'billing         c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3 /127.0.0.1      c               1               '
  - 'billing         a-06caa217-d744-485d-be68-c3664a4247a1 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-167d0f5a-cb83-49d3-acf7-3ac21be9c98c /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         c-2f11c0ea-632f-4603-8fa8-8536ba1b8bd3 /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         a-06caa217-d744-485d-be68-c3664a4247a1 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24805  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24805  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31730
