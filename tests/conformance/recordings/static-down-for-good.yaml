# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 099b48ec1afd2b611a24b5d434bdacee25e5da5a10f2fe0c6ee6987433af60ca
events:
- {at: 0, consumer: a, event: started}
- {at: 51, consumer: a, event: join}
- {at: 59, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1039, consumer: b, event: join}
- {at: 6061, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6064, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-3c511dc0-e16e-43cb-8ca8-bfcc8dd8aea0}
- {at: 6065, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-c6a6ef17-43cd-46bc-8c16-9970b752743a}
- {at: 6071, group: billing, event: state, state: Stable, generation: 1}
- {at: 6076, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6077, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6101, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6104, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6107, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 8560, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8638, consumer: b, event: stopped}
- {at: 10550, consumer: c, event: started}
- {at: 10625, consumer: c, event: join}
- {at: 10630, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11081, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11096, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11096, consumer: a, event: join}
- {at: 21058, group: billing, event: expired, member: b-3c511dc0-e16e-43cb-8ca8-bfcc8dd8aea0}
- {at: 21058, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 21061, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-9a97712a-3b1e-457c-a748-0382e6b504c9}
- {at: 21061, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-c6a6ef17-43cd-46bc-8c16-9970b752743a}
- {at: 21070, group: billing, event: state, state: Stable, generation: 2}
- {at: 21077, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 21081, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 8559, until: 8559, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 11081, until: 11081, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 11096, until: 11096, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 26085, until: 26085, consumer: a, count: 1, offsets: {orders-0: 64, orders-1: 64, orders-2: 63}}
- {at: 26096, until: 26096, consumer: c, count: 1, offsets: {orders-3: 63, orders-4: 63, orders-5: 63}}
processed:
- {at: 6145, until: 8325, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6151, until: 10924, consumer: a, partition: orders-0, first: 0, end: 37}
- {at: 6345, until: 8425, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6351, until: 10934, consumer: a, partition: orders-1, first: 0, end: 37}
- {at: 6545, until: 8435, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6551, until: 11027, consumer: a, partition: orders-2, first: 0, end: 37}
- {at: 21158, until: 21420, consumer: a, partition: orders-0, first: 37, end: 64}
- {at: 21188, until: 21527, consumer: c, partition: orders-3, first: 28, end: 63}
- {at: 21429, until: 21688, consumer: a, partition: orders-1, first: 37, end: 64}
- {at: 21536, until: 21876, consumer: c, partition: orders-4, first: 28, end: 63}
- {at: 21699, until: 21948, consumer: a, partition: orders-2, first: 37, end: 63}
- {at: 21886, until: 22226, consumer: c, partition: orders-5, first: 28, end: 63}
log_end: {orders-0: 64, orders-1: 64, orders-2: 63, orders-3: 63, orders-4: 63, orders-5: 63}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 64, orders-1: 64, orders-2: 63, orders-3: 63, orders-4: 63, orders-5: 63}, records: {processed: 380, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          64              64              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          1          64              64              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          2          63              63              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          3          63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  - 'billing         orders          4          63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  - 'billing         orders          5          63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               64              64              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          1          0               64              64              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          2          0               63              63              0               a-c6a6ef17-43cd-46bc-8c16-9970b752743a /127.0.0.1      a'
  - 'billing         orders          3          0               63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  - 'billing         orders          4          0               63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  - 'billing         orders          5          0               63              63              0               c-9a97712a-3b1e-457c-a748-0382e6b504c9 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-c6a6ef17-43cd-46bc-8c16-9970b752743a a                 /127.0.0.1      a               3               '
  - 'billing         c-9a97712a-3b1e-457c-a748-0382e6b504c9 c                 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-c6a6ef17-43cd-46bc-8c16-9970b752743a a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         c-9a97712a-3b1e-457c-a748-0382e6b504c9 c                 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20072  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20072  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39364
