# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5fcd05d37abc54a0a56505eb27d1acee42b01b31df35cf6a180ad6607cea23d5
topic_ids: {orders: qENRm8mcQT2tOdia0CR2tg}
events:
- {at: 1, consumer: a, event: started}
- {at: 35, consumer: a, event: join, member: bPReXSD5RMuslB9ncMybVA}
- {at: 47, group: mailers, event: group-epoch, epoch: 2}
- {at: 47, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {bPReXSD5RMuslB9ncMybVA: []}}
- {at: 57, group: mailers, event: reconciled, member: bPReXSD5RMuslB9ncMybVA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1045, group: mailers, event: group-epoch, epoch: 3}
- {at: 1046, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {bPReXSD5RMuslB9ncMybVA: [orders-0]}}
- {at: 1047, group: mailers, event: reconciled, member: bPReXSD5RMuslB9ncMybVA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2544, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 8, delivery: 1}
- {at: 2743, consumer: a, event: exception, name: RuntimeException}
- {at: 2743, consumer: a, event: failed}
- {at: 6745, consumer: a, event: started}
- {at: 6781, consumer: a, event: join, member: UYzGEk5JT0GT6efJPslUqw}
- {at: 6795, group: mailers, event: group-epoch, epoch: 4}
- {at: 6796, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {UYzGEk5JT0GT6efJPslUqw: [orders-0], bPReXSD5RMuslB9ncMybVA: [orders-0]}}
- {at: 6797, group: mailers, event: reconciled, member: UYzGEk5JT0GT6efJPslUqw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 6824, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 8, delivery: 2}
- {at: 7026, consumer: a, event: exception, name: RuntimeException}
- {at: 7028, consumer: a, event: failed}
- {at: 11030, consumer: a, event: started}
- {at: 11061, consumer: a, event: join, member: 8UQbFNjeSymEDEI1hQF4fA}
- {at: 11081, group: mailers, event: group-epoch, epoch: 5}
- {at: 11081, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {8UQbFNjeSymEDEI1hQF4fA: [orders-0], UYzGEk5JT0GT6efJPslUqw: [orders-0], bPReXSD5RMuslB9ncMybVA: [orders-0]}}
- {at: 11082, group: mailers, event: reconciled, member: 8UQbFNjeSymEDEI1hQF4fA, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 11104, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 4, delivery: 3}
- {at: 11306, consumer: a, event: exception, name: RuntimeException}
- {at: 11307, consumer: a, event: failed}
- {at: 15308, consumer: a, event: started}
- {at: 15334, consumer: a, event: join, member: ELeBLRg5SayrgSwEJXHHLg}
- {at: 15352, group: mailers, event: group-epoch, epoch: 6}
- {at: 15352, group: mailers, event: target, epoch: 6, assignor: simple, assignment: {8UQbFNjeSymEDEI1hQF4fA: [orders-0], ELeBLRg5SayrgSwEJXHHLg: [orders-0], UYzGEk5JT0GT6efJPslUqw: [orders-0], bPReXSD5RMuslB9ncMybVA: [orders-0]}}
- {at: 15353, group: mailers, event: reconciled, member: ELeBLRg5SayrgSwEJXHHLg, epoch: 6, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 15383, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 1, delivery: 4}
- {at: 15502, consumer: a, event: delivered, partition: orders-0, offset: 1, count: 1, delivery: 4}
- {at: 15610, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 4}
- {at: 15610, consumer: a, event: exception, name: RuntimeException}
- {at: 15611, consumer: a, event: failed}
- {at: 19611, consumer: a, event: started}
- {at: 19632, consumer: a, event: join, member: QVrKFDNxTWm4_B69Pa1Q8g}
- {at: 19645, group: mailers, event: group-epoch, epoch: 7}
- {at: 19645, group: mailers, event: target, epoch: 7, assignor: simple, assignment: {8UQbFNjeSymEDEI1hQF4fA: [orders-0], ELeBLRg5SayrgSwEJXHHLg: [orders-0], QVrKFDNxTWm4_B69Pa1Q8g: [orders-0], UYzGEk5JT0GT6efJPslUqw: [orders-0], bPReXSD5RMuslB9ncMybVA: [orders-0]}}
- {at: 19646, group: mailers, event: reconciled, member: QVrKFDNxTWm4_B69Pa1Q8g, epoch: 7, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 19662, consumer: a, event: delivered, partition: orders-0, offset: 3, count: 1, delivery: 4}
- {at: 19775, consumer: a, event: delivered, partition: orders-0, offset: 4, count: 2, delivery: 3}
- {at: 19984, consumer: a, event: delivered, partition: orders-0, offset: 6, count: 2, delivery: 3}
commits: []
processed:
- {at: 2642, until: 2743, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 6925, until: 7025, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 11205, until: 11306, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 15485, until: 15485, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 15602, until: 15602, consumer: a, partition: orders-0, first: 1, end: 2}
- {at: 19764, until: 19764, consumer: a, partition: orders-0, first: 3, end: 4}
- {at: 19876, until: 19976, consumer: a, partition: orders-0, first: 4, end: 6}
- {at: 20085, until: 20186, consumer: a, partition: orders-0, first: 6, end: 8}
log_start: {}
log_end: {orders-0: 8}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 6}, records: {processed: 7, duplicates: 6, duplicate_effects: 6, lost: 1, skipped: 0, pending: 0}, pace: 2}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          6             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             6             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         8UQbFNjeSymEDEI1hQF4fA /127.0.0.1      a               1            orders:0'
  - 'mailers         ELeBLRg5SayrgSwEJXHHLg /127.0.0.1      a               1            orders:0'
  - 'mailers         QVrKFDNxTWm4_B69Pa1Q8g /127.0.0.1      a               1            orders:0'
  - 'mailers         UYzGEk5JT0GT6efJPslUqw /127.0.0.1      a               1            orders:0'
  - 'mailers         bPReXSD5RMuslB9ncMybVA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         8UQbFNjeSymEDEI1hQF4fA /127.0.0.1      a               1            5             orders:0'
  - 'mailers         ELeBLRg5SayrgSwEJXHHLg /127.0.0.1      a               1            6             orders:0'
  - 'mailers         QVrKFDNxTWm4_B69Pa1Q8g /127.0.0.1      a               1            7             orders:0'
  - 'mailers         UYzGEk5JT0GT6efJPslUqw /127.0.0.1      a               1            4             orders:0'
  - 'mailers         bPReXSD5RMuslB9ncMybVA /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:29962  (1)      Stable          5'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:29962  (1)      Stable          7            7                 5'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39378
