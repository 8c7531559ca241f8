# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f1d51c0296a0196d358a4e659c792d9251af0defc94c0708285698267a1011ec
topic_ids: {orders: rp3jkYJSTRKVnK_QVLBWaA}
events:
- {at: 0, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 500, consumer: b, event: started}
- {at: 565, consumer: b, event: join}
- {at: 1001, consumer: c, event: started}
- {at: 1082, consumer: c, event: join}
- {at: 6096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6096, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-98d3a13d-5b44-42cd-abc5-cc4174592f76}
- {at: 6103, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-dad80cf6-4766-48b5-977c-4ed93b694241}
- {at: 6104, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-376e298e-5343-4871-9d55-aabac4f7612d}
- {at: 6133, group: billing, event: state, state: Stable, generation: 1}
- {at: 6155, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6159, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 6169, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6219, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6222, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6231, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 6232, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 6286, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6287, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 7546, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 7933, consumer: a, event: stopped}
- {at: 9937, consumer: a, event: started}
- {at: 10115, consumer: a, event: join}
- {at: 10168, consumer: a, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-85493ce1-5505-47ab-b6ad-0d033237e84b}
- {at: 10194, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 11605, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 11675, consumer: b, event: stopped}
- {at: 13677, consumer: b, event: started}
- {at: 13867, consumer: b, event: join}
- {at: 13881, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-fc72010f-9403-4d80-b2cb-23867305268c}
- {at: 13910, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 15520, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 15736, consumer: c, event: stopped}
- {at: 17738, consumer: c, event: started}
- {at: 18224, consumer: c, event: join}
- {at: 18254, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-56fdefc7-1b85-44ab-8c14-48599544e8ae}
- {at: 18263, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 7544, until: 7544, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 11203, until: 11203, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 11212, until: 11602, consumer: b, count: 2, offsets: {orders-2: 5, orders-3: 5}}
- {at: 15215, until: 15215, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 15511, until: 15511, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 18930, until: 18930, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 20196, until: 20196, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 6351, until: 6398, consumer: c, partition: orders-4, first: 0, end: 5}
- {at: 6355, until: 6396, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6387, until: 6427, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 6398, until: 6430, consumer: c, partition: orders-5, first: 0, end: 5}
- {at: 6400, until: 6441, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6437, until: 6477, consumer: b, partition: orders-3, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          5               5               0               c-56fdefc7-1b85-44ab-8c14-48599544e8ae /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-56fdefc7-1b85-44ab-8c14-48599544e8ae /127.0.0.1      c'
  - 'billing         orders          2          5               5               0               b-fc72010f-9403-4d80-b2cb-23867305268c /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-fc72010f-9403-4d80-b2cb-23867305268c /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               a-85493ce1-5505-47ab-b6ad-0d033237e84b /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-85493ce1-5505-47ab-b6ad-0d033237e84b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               5               5               0               c-56fdefc7-1b85-44ab-8c14-48599544e8ae /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-56fdefc7-1b85-44ab-8c14-48599544e8ae /127.0.0.1      c'
  - 'billing         orders          2          0               5               5               0               b-fc72010f-9403-4d80-b2cb-23867305268c /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-fc72010f-9403-4d80-b2cb-23867305268c /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               a-85493ce1-5505-47ab-b6ad-0d033237e84b /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-85493ce1-5505-47ab-b6ad-0d033237e84b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-56fdefc7-1b85-44ab-8c14-48599544e8ae c                 /127.0.0.1      c               2               '
  - 'billing         b-fc72010f-9403-4d80-b2cb-23867305268c b                 /127.0.0.1      b               2               '
  - 'billing         a-85493ce1-5505-47ab-b6ad-0d033237e84b a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-56fdefc7-1b85-44ab-8c14-48599544e8ae c                 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-fc72010f-9403-4d80-b2cb-23867305268c b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-85493ce1-5505-47ab-b6ad-0d033237e84b a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28936  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28936  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 43090
