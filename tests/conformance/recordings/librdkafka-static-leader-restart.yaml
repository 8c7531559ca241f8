# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f07015afa15981d97abbe4ed0bf35ab396552f44ccef085080650140fa188f5b
librdkafka: 2.16.0
topic_ids: {orders: tHMaRj3ETEyGQm_GA2WOWw}
events:
- {at: 3, consumer: a, event: started}
- {at: 81, consumer: a, event: join}
- {at: 89, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 568, consumer: b, event: join}
- {at: 6096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6100, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-e3bd7b56-b84c-4c92-861e-bf9ad1591ae6}
- {at: 6102, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-8bd3134a-dddf-4fe4-9566-8b53995d9f10}
- {at: 6106, group: billing, event: state, state: Stable, generation: 1}
- {at: 6112, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6114, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6228, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6230, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8412, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 8433, consumer: a, event: stopped}
- {at: 10435, consumer: a, event: started}
- {at: 10499, consumer: a, event: join}
- {at: 10502, consumer: a, event: joined, generation: 1, assignor: range, role: follower, member: a-b189168f-1135-4838-9707-24e6641f3da8}
- {at: 10503, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 8429, until: 8429, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 15441, until: 15441, consumer: a, count: 1, offsets: {orders-0: 10}}
processed:
- {at: 7520, until: 7561, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 10516, until: 10556, consumer: a, partition: orders-0, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               a-b189168f-1135-4838-9707-24e6641f3da8 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               b-e3bd7b56-b84c-4c92-861e-bf9ad1591ae6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               a-b189168f-1135-4838-9707-24e6641f3da8 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               b-e3bd7b56-b84c-4c92-861e-bf9ad1591ae6 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b189168f-1135-4838-9707-24e6641f3da8 a                 /127.0.0.1      a               1               '
  - 'billing         b-e3bd7b56-b84c-4c92-861e-bf9ad1591ae6 b                 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b189168f-1135-4838-9707-24e6641f3da8 a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-e3bd7b56-b84c-4c92-861e-bf9ad1591ae6 b                 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20346  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20346  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22499
