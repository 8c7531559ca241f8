# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6e6615cd33d2fceab4eb985d646b058ec0d2830c56675405ad4d2e839a49cc2b
topic_ids: {orders: ztW_KWUrT9WkgU8DFynnaw}
events:
- {at: 0, consumer: a, event: started}
- {at: 63, consumer: a, event: join, member: EiUajg9STC6srwdb9JWYKA}
- {at: 93, group: billing, event: group-epoch, epoch: 2}
- {at: 93, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {EiUajg9STC6srwdb9JWYKA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 98, group: billing, event: reconciled, member: EiUajg9STC6srwdb9JWYKA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 130, consumer: b, event: started}
- {at: 167, consumer: b, event: join, member: hoifIHoWR0K4Ku5LEjtdJw}
- {at: 201, group: billing, event: group-epoch, epoch: 3}
- {at: 201, group: billing, event: reconciled, member: hoifIHoWR0K4Ku5LEjtdJw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 268, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 371, consumer: b, event: assigned, partitions: []}
- {at: 401, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 402, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 402, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 402, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 403, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 403, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3271, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {EiUajg9STC6srwdb9JWYKA: [orders-0, orders-1, orders-2], hoifIHoWR0K4Ku5LEjtdJw: [orders-3, orders-4, orders-5]}}
- {at: 3272, group: billing, event: reconciled, member: EiUajg9STC6srwdb9JWYKA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 3377, group: billing, event: reconciled, member: hoifIHoWR0K4Ku5LEjtdJw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3478, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 3579, consumer: a, event: assigned, partitions: []}
- {at: 3586, group: billing, event: reconciled, member: EiUajg9STC6srwdb9JWYKA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 6375, group: billing, event: reconciled, member: hoifIHoWR0K4Ku5LEjtdJw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6573, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 3382, until: 3382, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 8591, until: 8591, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11678, until: 11678, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 13608, until: 13608, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 431, until: 471, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 481, until: 521, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 531, until: 571, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 581, until: 624, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 631, until: 671, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 683, until: 723, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               EiUajg9STC6srwdb9JWYKA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b               3               '
  - 'billing         EiUajg9STC6srwdb9JWYKA /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         hoifIHoWR0K4Ku5LEjtdJw /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  - 'billing         EiUajg9STC6srwdb9JWYKA /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29073  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29073  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 21385
