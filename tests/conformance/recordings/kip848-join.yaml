# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0c195e467738dddd4759bce8c0caa24211cb2fbf882a8f62b07ca0c106dda490
topic_ids: {orders: jqxpnAtoQUu7vtzjtvyihw}
events:
- {at: 0, consumer: a, event: started}
- {at: 68, consumer: a, event: join, member: NjxthywHQk6tQA4UGNskFA}
- {at: 117, group: billing, event: group-epoch, epoch: 2}
- {at: 118, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {NjxthywHQk6tQA4UGNskFA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 122, group: billing, event: reconciled, member: NjxthywHQk6tQA4UGNskFA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 267, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 385, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 386, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 386, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 386, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 386, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 386, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 7503, consumer: b, event: started}
- {at: 7577, consumer: b, event: join, member: rKi5sWEkSi610MxxM39rsQ}
- {at: 7606, group: billing, event: group-epoch, epoch: 3}
- {at: 7606, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {NjxthywHQk6tQA4UGNskFA: [orders-0, orders-1, orders-2], rKi5sWEkSi610MxxM39rsQ: [orders-3, orders-4, orders-5]}}
- {at: 7607, group: billing, event: reconciled, member: rKi5sWEkSi610MxxM39rsQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 7671, consumer: b, event: assigned, partitions: []}
- {at: 10277, group: billing, event: reconciled, member: NjxthywHQk6tQA4UGNskFA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 10347, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10457, consumer: a, event: assigned, partitions: []}
- {at: 10469, group: billing, event: reconciled, member: NjxthywHQk6tQA4UGNskFA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 12689, group: billing, event: reconciled, member: rKi5sWEkSi610MxxM39rsQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 12920, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5323, until: 5323, consumer: a, count: 1, offsets: {orders-0: 26, orders-1: 26, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 26}}
- {at: 10315, until: 10315, consumer: a, count: 1, offsets: {orders-0: 51, orders-1: 51, orders-2: 51, orders-3: 51, orders-4: 51, orders-5: 51}}
- {at: 10350, until: 10350, consumer: a, count: 1, offsets: {orders-0: 52, orders-1: 52, orders-2: 52, orders-3: 51, orders-4: 51, orders-5: 51}}
- {at: 15484, until: 15484, consumer: a, count: 1, offsets: {orders-0: 77, orders-1: 77, orders-2: 77}}
- {at: 17989, until: 17989, consumer: b, count: 1, offsets: {orders-3: 80, orders-4: 80, orders-5: 80}}
- {at: 20542, until: 20542, consumer: a, count: 1, offsets: {orders-0: 80, orders-1: 80, orders-2: 80}}
- {at: 22997, until: 22997, consumer: b, count: 1, offsets: {orders-3: 80, orders-4: 80, orders-5: 80}}
processed:
- {at: 412, until: 10322, consumer: a, partition: orders-0, first: 0, end: 52}
- {at: 431, until: 10333, consumer: a, partition: orders-1, first: 0, end: 52}
- {at: 451, until: 10347, consumer: a, partition: orders-2, first: 0, end: 52}
- {at: 470, until: 10221, consumer: a, partition: orders-3, first: 0, end: 51}
- {at: 481, until: 10232, consumer: a, partition: orders-4, first: 0, end: 51}
- {at: 492, until: 10242, consumer: a, partition: orders-5, first: 0, end: 51}
- {at: 10524, until: 15959, consumer: a, partition: orders-0, first: 52, end: 80}
- {at: 10536, until: 15967, consumer: a, partition: orders-1, first: 52, end: 80}
- {at: 10547, until: 15976, consumer: a, partition: orders-2, first: 52, end: 80}
- {at: 13446, until: 16042, consumer: b, partition: orders-3, first: 51, end: 80}
- {at: 13574, until: 16045, consumer: b, partition: orders-4, first: 51, end: 80}
- {at: 13728, until: 16055, consumer: b, partition: orders-5, first: 51, end: 80}
log_start: {}
log_end: {orders-0: 80, orders-1: 80, orders-2: 80, orders-3: 80, orders-4: 80, orders-5: 80}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 80, orders-1: 80, orders-2: 80, orders-3: 80, orders-4: 80, orders-5: 80}, records: {processed: 480, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          1          80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          2          80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          3          80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  - 'billing         orders          4          80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  - 'billing         orders          5          80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          1          0               80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          2          0               80              80              0               NjxthywHQk6tQA4UGNskFA /127.0.0.1      a'
  - 'billing         orders          3          0               80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  - 'billing         orders          4          0               80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  - 'billing         orders          5          0               80              80              0               rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         NjxthywHQk6tQA4UGNskFA /127.0.0.1      a               3               '
  - 'billing         rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         NjxthywHQk6tQA4UGNskFA /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2        '
  - 'billing         rKi5sWEkSi610MxxM39rsQ /127.0.0.1      b               3               3               orders:3,4,5         3               orders:3,4,5        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28982  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28982  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31535
