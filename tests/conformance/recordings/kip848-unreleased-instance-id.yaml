# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 22699a5f5c42234c2045e930a98ef1be01e0fe9fc4953a02a239f8df684e832a
topic_ids: {orders: uRFecpw6SO2M_2kRxsX7yw}
events:
- {at: 0, consumer: a, event: started}
- {at: 106, consumer: a, event: join, member: cc7NGf4vQTWANYItzLLiVA}
- {at: 145, group: billing, event: group-epoch, epoch: 2}
- {at: 146, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {cc7NGf4vQTWANYItzLLiVA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 149, group: billing, event: reconciled, member: cc7NGf4vQTWANYItzLLiVA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 306, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 425, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 430, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 432, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 435, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 435, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 435, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3242, consumer: a, event: killed}
- {at: 4201, consumer: a, event: started}
- {at: 4256, consumer: a, event: join, member: zpkyQfkCRkeqqsv9xd4AHg}
- {at: 4353, consumer: a, event: exception, name: UnreleasedInstanceIdException}
- {at: 4358, consumer: a, event: failed}
- {at: 8303, group: billing, event: expired, member: cc7NGf4vQTWANYItzLLiVA}
- {at: 8309, group: billing, event: group-epoch, epoch: 3}
- {at: 9362, consumer: a, event: started}
- {at: 9409, consumer: a, event: join, member: DpWaRZW1TPWTH0TZifaTlA}
- {at: 9451, group: billing, event: group-epoch, epoch: 4}
- {at: 9451, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {DpWaRZW1TPWTH0TZifaTlA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 9452, group: billing, event: reconciled, member: DpWaRZW1TPWTH0TZifaTlA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 9609, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 9726, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9727, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 9727, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9727, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 9727, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 9727, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 14645, until: 14645, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19660, until: 19660, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 472, until: 512, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 521, until: 562, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 572, until: 612, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 627, until: 662, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 672, until: 713, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 725, until: 763, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9747, until: 9788, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 9816, until: 9860, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 9864, until: 9905, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 9914, until: 9958, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 9966, until: 10007, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 10019, until: 10059, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 24}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               DpWaRZW1TPWTH0TZifaTlA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         DpWaRZW1TPWTH0TZifaTlA a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         DpWaRZW1TPWTH0TZifaTlA a                 /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20493  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20493  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40048
