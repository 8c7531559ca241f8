# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7547a0a6829db9e162e2783d4b0bf4e51e672fb921519bd1da324ea54ce6deb5
topic_ids: {orders: Fk7Q7zA9QqG04dKzl8U8_w}
events:
- {at: 1, consumer: a, event: started}
- {at: 164, consumer: a, event: join, member: axvktRXmTmWJGoQTkEt2EQ}
- {at: 173, group: billing, event: group-epoch, epoch: 2}
- {at: 173, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {axvktRXmTmWJGoQTkEt2EQ: [orders-0, orders-1]}}
- {at: 182, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 324, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 431, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 433, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2400, consumer: b, event: started}
- {at: 2417, consumer: b, event: join, member: 9AdLAt2pRLunQbuRQnUeZA}
- {at: 2433, group: billing, event: group-epoch, epoch: 3}
- {at: 2433, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {9AdLAt2pRLunQbuRQnUeZA: [orders-1], axvktRXmTmWJGoQTkEt2EQ: [orders-0]}}
- {at: 2434, group: billing, event: reconciled, member: 9AdLAt2pRLunQbuRQnUeZA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 2618, consumer: b, event: assigned, partitions: []}
- {at: 3336, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 3454, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 3556, consumer: a, event: assigned, partitions: []}
- {at: 3561, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3623, group: billing, event: reconciled, member: 9AdLAt2pRLunQbuRQnUeZA, epoch: 3, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 3821, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 12327, group: billing, event: expired, member: 9AdLAt2pRLunQbuRQnUeZA}
- {at: 12327, group: billing, event: group-epoch, epoch: 4}
- {at: 12560, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {axvktRXmTmWJGoQTkEt2EQ: [orders-0, orders-1]}}
- {at: 12561, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 12710, consumer: a, event: assigned, partitions: [orders-1]}
- {at: 16408, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 16506, consumer: b, event: lost, partitions: [orders-1]}
- {at: 16507, consumer: b, event: join, member: 9AdLAt2pRLunQbuRQnUeZA}
- {at: 16508, group: billing, event: group-epoch, epoch: 5}
- {at: 16508, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {9AdLAt2pRLunQbuRQnUeZA: [orders-1], axvktRXmTmWJGoQTkEt2EQ: [orders-0]}}
- {at: 16509, group: billing, event: reconciled, member: 9AdLAt2pRLunQbuRQnUeZA, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 16708, consumer: b, event: assigned, partitions: []}
- {at: 16714, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 16835, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 16936, consumer: a, event: assigned, partitions: []}
- {at: 16940, group: billing, event: reconciled, member: axvktRXmTmWJGoQTkEt2EQ, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 17710, group: billing, event: reconciled, member: 9AdLAt2pRLunQbuRQnUeZA, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 17908, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 3436, until: 3436, consumer: a, count: 1, offsets: {orders-0: 0, orders-1: 0}}
- {at: 8600, until: 8600, consumer: a, count: 1, offsets: {orders-0: 0}}
- {at: 12612, until: 12612, consumer: a, count: 1, offsets: {orders-0: 0}}
- {at: 16738, until: 16738, consumer: a, count: 1, offsets: {orders-0: 0, orders-1: 0}}
- {at: 21976, until: 21976, consumer: a, count: 1, offsets: {orders-0: 0}}
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 0, orders-1: 0}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               9AdLAt2pRLunQbuRQnUeZA /127.0.0.1      b'
  - 'billing         orders          0          0               0               0               axvktRXmTmWJGoQTkEt2EQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               9AdLAt2pRLunQbuRQnUeZA /127.0.0.1      b'
  - 'billing         orders          0          -               0               0               0               axvktRXmTmWJGoQTkEt2EQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         9AdLAt2pRLunQbuRQnUeZA /127.0.0.1      b               1               '
  - 'billing         axvktRXmTmWJGoQTkEt2EQ /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         9AdLAt2pRLunQbuRQnUeZA /127.0.0.1      b               1               5               orders:1             5               orders:1            '
  - 'billing         axvktRXmTmWJGoQTkEt2EQ /127.0.0.1      a               1               5               orders:0             5               orders:0            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28055  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28055  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34301
