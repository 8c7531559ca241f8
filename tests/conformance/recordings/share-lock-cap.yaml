# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b153480cf19bf28fe915b582485a87409744568180225b63659e3db5e30414ec
topic_ids: {orders: MKcaFoduS5CJKMACoiveuA}
events:
- {at: 2, consumer: a, event: started}
- {at: 72, consumer: a, event: join, member: 883ZEkrTSi2Hwpd16p7Kug}
- {at: 103, group: mailers, event: group-epoch, epoch: 2}
- {at: 106, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {883ZEkrTSi2Hwpd16p7Kug: []}}
- {at: 108, group: mailers, event: reconciled, member: 883ZEkrTSi2Hwpd16p7Kug, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1067, group: mailers, event: group-epoch, epoch: 3}
- {at: 1068, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {883ZEkrTSi2Hwpd16p7Kug: [orders-0]}}
- {at: 1071, group: mailers, event: reconciled, member: 883ZEkrTSi2Hwpd16p7Kug, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1923, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 1, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2225, consumer: b, event: join, member: aVXh4zJjRp2nDappNXRqrw}
- {at: 2235, group: mailers, event: group-epoch, epoch: 4}
- {at: 2236, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {883ZEkrTSi2Hwpd16p7Kug: [orders-0], aVXh4zJjRp2nDappNXRqrw: [orders-0]}}
- {at: 2238, group: mailers, event: reconciled, member: aVXh4zJjRp2nDappNXRqrw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2579, group: mailers, event: reconciled, member: 883ZEkrTSi2Hwpd16p7Kug, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3029, consumer: b, event: delivered, partition: orders-0, offset: 1, count: 60, delivery: 1}
- {at: 3638, consumer: b, event: delivered, partition: orders-0, offset: 61, count: 60, delivery: 1}
- {at: 8929, consumer: a, event: leave, epoch: -1}
- {at: 8937, consumer: a, event: stopped}
- {at: 9249, consumer: b, event: delivered, partition: orders-0, offset: 0, count: 1, delivery: 2}
- {at: 9259, consumer: b, event: delivered, partition: orders-0, offset: 121, count: 60, delivery: 1}
- {at: 9746, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {aVXh4zJjRp2nDappNXRqrw: [orders-0]}}
- {at: 9747, group: mailers, event: reconciled, member: aVXh4zJjRp2nDappNXRqrw, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 3029, until: 3088, consumer: b, partition: orders-0, first: 1, end: 61}
- {at: 3642, until: 3699, consumer: b, partition: orders-0, first: 61, end: 121}
- {at: 8926, until: 8926, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 9250, until: 9250, consumer: b, partition: orders-0, first: 0, end: 1}
- {at: 9261, until: 9321, consumer: b, partition: orders-0, first: 121, end: 181}
log_start: {}
log_end: {orders-0: 181}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 121}, records: {processed: 181, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 61}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          121           0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             121           0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         aVXh4zJjRp2nDappNXRqrw /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         aVXh4zJjRp2nDappNXRqrw /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:27839  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:27839  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28602
