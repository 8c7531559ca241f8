# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6af867f9ce6f4fc782c8992715dee3a49d82295912fe06c9ed7680666bf54076
topic_ids: {events: tf7eC74jSnaqnR8PUoTO5w, orders: LcgrRw1_QzmQvQojb3TGWw}
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join, member: AL7WSRVdTGSNoYUKuPt8qg}
- {at: 78, group: billing, event: group-epoch, epoch: 2}
- {at: 78, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {AL7WSRVdTGSNoYUKuPt8qg: [orders-0, orders-1]}}
- {at: 90, group: billing, event: reconciled, member: AL7WSRVdTGSNoYUKuPt8qg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 143, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 275, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 282, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3201, consumer: b, event: started}
- {at: 3231, consumer: b, event: join, member: kobdzRLRSmuZSuKpUxh0yw}
- {at: 3264, group: billing, event: group-epoch, epoch: 3}
- {at: 3289, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {AL7WSRVdTGSNoYUKuPt8qg: [orders-0, orders-1], kobdzRLRSmuZSuKpUxh0yw: [events-0, events-1]}}
- {at: 3291, group: billing, event: reconciled, member: kobdzRLRSmuZSuKpUxh0yw, epoch: 3, state: STABLE, assigned: [events-0, events-1], revoking: []}
- {at: 3332, consumer: b, event: assigned, partitions: [events-0, events-1]}
- {at: 3468, consumer: b, event: reset, partition: events-0, offset: 0}
- {at: 3469, consumer: b, event: reset, partition: events-1, offset: 0}
- {at: 4151, group: billing, event: reconciled, member: AL7WSRVdTGSNoYUKuPt8qg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7203, consumer: c, event: started}
- {at: 7263, consumer: c, event: join, member: tQ989wtVTOOiwSyFjmcrHg}
- {at: 7303, group: billing, event: group-epoch, epoch: 4}
- {at: 7303, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {AL7WSRVdTGSNoYUKuPt8qg: [orders-0, orders-1], kobdzRLRSmuZSuKpUxh0yw: [events-0], tQ989wtVTOOiwSyFjmcrHg: [events-1]}}
- {at: 7304, group: billing, event: reconciled, member: tQ989wtVTOOiwSyFjmcrHg, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 7339, group: billing, event: reconciled, member: kobdzRLRSmuZSuKpUxh0yw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [events-0], revoking: [events-1]}
- {at: 7364, consumer: c, event: assigned, partitions: []}
- {at: 7514, consumer: b, event: revoked, partitions: [events-1]}
- {at: 7620, consumer: b, event: assigned, partitions: []}
- {at: 7628, group: billing, event: reconciled, member: kobdzRLRSmuZSuKpUxh0yw, epoch: 4, state: STABLE, assigned: [events-0], revoking: []}
- {at: 8448, group: billing, event: reconciled, member: AL7WSRVdTGSNoYUKuPt8qg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 9371, group: billing, event: reconciled, member: tQ989wtVTOOiwSyFjmcrHg, epoch: 4, state: STABLE, assigned: [events-1], revoking: []}
- {at: 9463, consumer: c, event: assigned, partitions: [events-1]}
- {at: 12664, consumer: a, event: heartbeat-error, error: FENCED_MEMBER_EPOCH}
- {at: 12694, consumer: a, event: lost, partitions: [orders-0, orders-1]}
- {at: 12695, consumer: a, event: join, member: AL7WSRVdTGSNoYUKuPt8qg}
- {at: 12798, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 430, until: 430, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 3544, until: 3636, consumer: b, count: 2, offsets: {events-0: 5, events-1: 5}}
processed:
- {at: 333, until: 371, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 382, until: 422, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3500, until: 3537, consumer: b, partition: events-0, first: 0, end: 5}
- {at: 3559, until: 3599, consumer: b, partition: events-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, events-0: 5, events-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {events-0: 5, events-1: 5, orders-0: 5, orders-1: 5}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a'
  - 'billing         events          0          5               5               0               kobdzRLRSmuZSuKpUxh0yw /127.0.0.1      b'
  - 'billing         events          1          5               5               0               tQ989wtVTOOiwSyFjmcrHg /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a'
  - 'billing         events          0          0               5               5               0               kobdzRLRSmuZSuKpUxh0yw /127.0.0.1      b'
  - 'billing         events          1          0               5               5               0               tQ989wtVTOOiwSyFjmcrHg /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         kobdzRLRSmuZSuKpUxh0yw /127.0.0.1      b               1               '
  - 'billing         tQ989wtVTOOiwSyFjmcrHg /127.0.0.1      c               1               '
  - 'billing         AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         kobdzRLRSmuZSuKpUxh0yw /127.0.0.1      b               1               4               events:0             4               events:0            '
  - 'billing         tQ989wtVTOOiwSyFjmcrHg /127.0.0.1      c               1               4               events:1             4               events:1            '
  - 'billing         AL7WSRVdTGSNoYUKuPt8qg /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27577  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27577  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40342
