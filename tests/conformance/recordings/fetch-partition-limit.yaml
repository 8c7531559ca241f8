# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 27aabc2386f3ffc893293976fad43d46533fba2934787f109a5e6d550cf5d7f9
topic_ids: {orders: EpOpyIzRRLSvFb3qdbdHSQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 63, consumer: a, event: join}
- {at: 98, consumer: a, event: member-id-required, member: a-b4fd3178-1145-456c-8093-9745ccadfc13}
- {at: 99, consumer: a, event: join}
- {at: 101, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3101, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3102, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b4fd3178-1145-456c-8093-9745ccadfc13}
- {at: 3106, group: billing, event: state, state: Stable, generation: 1}
- {at: 3112, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 3129, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3132, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3132, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 12520, consumer: a, event: killed}
commits:
- {at: 4156, until: 4156, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 0, orders-2: 0}}
- {at: 5178, until: 5178, consumer: a, count: 1, offsets: {orders-0: 200, orders-1: 0, orders-2: 0}}
- {at: 6202, until: 6202, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 4, orders-2: 0}}
- {at: 7210, until: 7210, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 104, orders-2: 0}}
- {at: 8230, until: 8230, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 204, orders-2: 0}}
- {at: 9250, until: 9250, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 296, orders-2: 8}}
- {at: 10263, until: 10263, consumer: a, count: 1, offsets: {orders-0: 296, orders-1: 296, orders-2: 108}}
- {at: 11273, until: 12161, consumer: a, count: 2, offsets: {orders-0: 296, orders-1: 296, orders-2: 296}}
processed:
- {at: 3152, until: 12493, consumer: a, partition: orders-0, first: 0, end: 329}
- {at: 6151, until: 9158, consumer: a, partition: orders-1, first: 0, end: 296}
- {at: 9169, until: 12155, consumer: a, partition: orders-2, first: 0, end: 296}
log_start: {}
log_end: {orders-0: 700, orders-1: 700, orders-2: 700}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 296, orders-1: 296, orders-2: 296}, records: {processed: 921, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 1179}, pace: 98}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  - 'billing         orders          1          296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  - 'billing         orders          2          296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  - 'billing         orders          1          0               296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  - 'billing         orders          2          0               296             700             404             a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b4fd3178-1145-456c-8093-9745ccadfc13 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28334  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28334  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24652
