# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ce28127b93a2a9542037ca3bb0372f0d819c1734a221d161ed1cb64dc93ed6a7
topic_ids: {orders: L6UPUWVYTjiJH534lUdp_A}
events:
- {at: 0, consumer: a, event: started}
- {at: 46, consumer: a, event: join}
- {at: 52, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3054, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ebde2cd6-e9bd-4737-b5b4-11333cf1a2e7}
- {at: 3055, group: billing, event: state, state: Stable, generation: 1}
- {at: 3058, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3071, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3782, consumer: a, event: exception, name: RuntimeException}
- {at: 3783, consumer: a, event: failed}
- {at: 8284, consumer: a, event: started}
- {at: 8335, consumer: a, event: join}
- {at: 8352, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-fd26f26d-1a3f-4f51-ba50-2a5ae9415085}
- {at: 8359, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 8587, consumer: a, event: exception, name: RuntimeException}
- {at: 8588, consumer: a, event: failed}
- {at: 13088, consumer: a, event: started}
- {at: 13142, consumer: a, event: join}
- {at: 13157, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-03f37b76-4427-450b-845b-efd2909bf41d}
- {at: 13164, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 13402, consumer: a, event: exception, name: RuntimeException}
- {at: 13403, consumer: a, event: failed}
- {at: 17904, consumer: a, event: started}
- {at: 17951, consumer: a, event: join}
- {at: 17961, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-db3f3d07-aed5-42bd-95f1-15a90c335283}
- {at: 17966, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 18198, consumer: a, event: exception, name: RuntimeException}
- {at: 18199, consumer: a, event: failed}
- {at: 22699, consumer: a, event: started}
- {at: 22747, consumer: a, event: join}
- {at: 22757, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-5a71086d-071b-4e0a-b564-5a0938eff69a}
- {at: 22762, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 22994, consumer: a, event: exception, name: RuntimeException}
- {at: 22995, consumer: a, event: failed}
commits:
- {at: 3582, until: 3582, consumer: a, count: 1, offsets: {orders-0: 10}}
processed:
- {at: 3128, until: 3782, consumer: a, partition: orders-0, first: 0, end: 14}
- {at: 8437, until: 8587, consumer: a, partition: orders-0, first: 10, end: 14}
- {at: 13253, until: 13402, consumer: a, partition: orders-0, first: 10, end: 14}
- {at: 18048, until: 18198, consumer: a, partition: orders-0, first: 10, end: 14}
- {at: 22842, until: 22991, consumer: a, partition: orders-0, first: 10, end: 14}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10}, records: {processed: 14, duplicates: 16, duplicate_effects: 16, lost: 0, skipped: 0, pending: 26}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          10              40              30              a-5a71086d-071b-4e0a-b564-5a0938eff69a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              40              30              a-5a71086d-071b-4e0a-b564-5a0938eff69a /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5a71086d-071b-4e0a-b564-5a0938eff69a a                 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5a71086d-071b-4e0a-b564-5a0938eff69a a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27332  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27332  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 50290
