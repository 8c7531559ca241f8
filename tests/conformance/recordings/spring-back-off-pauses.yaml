# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 02fa396038cea14a700765b0ab0898e68bdf4ba1bafc386141a55fc611c51168
topic_ids: {orders: 87AYNEZ5RwKGbDeU03ioaQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 105, consumer: a, event: join}
- {at: 113, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 114, consumer: a, event: member-id-required, member: a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9}
- {at: 114, consumer: a, event: join}
- {at: 1000, consumer: b, event: started}
- {at: 1109, consumer: b, event: join}
- {at: 1113, consumer: b, event: member-id-required, member: b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf}
- {at: 1114, consumer: b, event: join}
- {at: 4115, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4117, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf}
- {at: 4119, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9}
- {at: 4122, group: billing, event: state, state: Stable, generation: 1}
- {at: 4141, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4142, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 4144, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 4144, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 7711, consumer: a, event: exception, name: RuntimeException}
- {at: 14723, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 7717, until: 7717, consumer: a, count: 1, offsets: {orders-0: 3}}
- {at: 14734, until: 15431, consumer: a, count: 2, offsets: {orders-0: 8}}
processed:
- {at: 7611, until: 7711, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 15277, until: 15427, consumer: a, partition: orders-0, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 7, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               -               b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf /127.0.0.1      b-0'
  - 'billing         orders          0          8               8               0               a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          1          -               -               0               -               b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf /127.0.0.1      b-0'
  - 'billing         orders          0          0               8               8               0               a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf /127.0.0.1      b-0             1               '
  - 'billing         a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9 /127.0.0.1      a-0             1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-8f164c26-8ae9-4284-a1e7-7c9555b125bf /127.0.0.1      b-0             1               -               orders:1             -               -                   '
  - 'billing         a-0-f310eaad-feb5-4e31-92b2-5c1f6a42d1d9 /127.0.0.1      a-0             1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21803  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21803  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30633
