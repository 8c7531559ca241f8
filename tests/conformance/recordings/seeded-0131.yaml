# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6f876ad45a38456f8e35b238077b971bc2bf78bbfb74e99a860dbb9ea67b521a
topic_ids: {orders: KWxaWnq5StyeHqCx_wfF0w}
events:
- {at: 0, consumer: a, event: started}
- {at: 34, consumer: a, event: join, member: TLNju4VhTbeQaOdVx4F8zA}
- {at: 61, group: billing, event: group-epoch, epoch: 2}
- {at: 65, group: billing, event: target, epoch: 2, assignor: range, assignment: {TLNju4VhTbeQaOdVx4F8zA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 70, group: billing, event: reconciled, member: TLNju4VhTbeQaOdVx4F8zA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 136, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 250, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1601, consumer: b, event: started}
- {at: 1633, consumer: b, event: join, member: Ve3_SpwlRh2m6jW3pHru1w}
- {at: 1666, group: billing, event: group-epoch, epoch: 3}
- {at: 1666, group: billing, event: target, epoch: 3, assignor: range, assignment: {TLNju4VhTbeQaOdVx4F8zA: [orders-0, orders-1, orders-2, orders-3], Ve3_SpwlRh2m6jW3pHru1w: [orders-4, orders-5, orders-6]}}
- {at: 1666, group: billing, event: reconciled, member: Ve3_SpwlRh2m6jW3pHru1w, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1837, consumer: b, event: assigned, partitions: []}
- {at: 3139, group: billing, event: reconciled, member: TLNju4VhTbeQaOdVx4F8zA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 3342, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 3449, consumer: a, event: assigned, partitions: []}
- {at: 3454, group: billing, event: reconciled, member: TLNju4VhTbeQaOdVx4F8zA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 4848, group: billing, event: reconciled, member: Ve3_SpwlRh2m6jW3pHru1w, epoch: 3, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 5046, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
commits:
- {at: 3250, until: 3250, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 20}}
- {at: 3348, until: 3348, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 20}}
- {at: 8490, until: 8490, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20}}
- {at: 10109, until: 10109, consumer: b, count: 1, offsets: {orders-4: 20, orders-5: 20, orders-6: 20}}
- {at: 14509, until: 14509, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20}}
- {at: 15122, until: 15122, consumer: b, count: 1, offsets: {orders-4: 20, orders-5: 20, orders-6: 20}}
- {at: 19509, until: 19509, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20}}
- {at: 20154, until: 20154, consumer: b, count: 1, offsets: {orders-4: 20, orders-5: 20, orders-6: 20}}
processed:
- {at: 282, until: 664, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 686, until: 1068, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 1091, until: 1473, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 1500, until: 1882, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 1904, until: 2286, consumer: a, partition: orders-4, first: 0, end: 20}
- {at: 2309, until: 2691, consumer: a, partition: orders-5, first: 0, end: 20}
- {at: 2713, until: 3097, consumer: a, partition: orders-6, first: 0, end: 20}
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20, orders-6: 20}, records: {processed: 140, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 36}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          3          20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          4          20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  - 'billing         orders          5          20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  - 'billing         orders          6          20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          3          0               20              20              0               TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a'
  - 'billing         orders          4          0               20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  - 'billing         orders          5          0               20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  - 'billing         orders          6          0               20              20              0               Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b               3               '
  - 'billing         TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         Ve3_SpwlRh2m6jW3pHru1w /127.0.0.1      b               3               3               orders:4,5,6         3               orders:4,5,6        '
  - 'billing         TLNju4VhTbeQaOdVx4F8zA /127.0.0.1      a               4               3               orders:0,1,2,3       3               orders:0,1,2,3      '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28913  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28913  (1)      range                Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 48233
