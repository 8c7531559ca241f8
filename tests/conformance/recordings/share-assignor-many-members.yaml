# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8a8a1fff93b9b10ce2f619827a656a8a1e22213fe1419c0d517e6a53472f09c7
topic_ids: {orders: 3Pl_oFKYSBaM1_d98ZjjFw}
events:
- {at: 1, consumer: a, event: started}
- {at: 46, consumer: a, event: join, member: YuJve911QkOMnGgwImyrMw}
- {at: 77, group: mailers, event: group-epoch, epoch: 2}
- {at: 77, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {YuJve911QkOMnGgwImyrMw: []}}
- {at: 79, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1043, group: mailers, event: group-epoch, epoch: 3}
- {at: 1044, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {YuJve911QkOMnGgwImyrMw: [orders-0, orders-1, orders-2]}}
- {at: 1046, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 2201, consumer: b, event: started}
- {at: 2225, consumer: b, event: join, member: VlQBJbAwR9OBuAiohUZzHA}
- {at: 2241, group: mailers, event: group-epoch, epoch: 4}
- {at: 2254, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {VlQBJbAwR9OBuAiohUZzHA: [orders-2], YuJve911QkOMnGgwImyrMw: [orders-0, orders-1]}}
- {at: 2259, group: mailers, event: reconciled, member: VlQBJbAwR9OBuAiohUZzHA, epoch: 4, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 2553, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 3501, consumer: c, event: started}
- {at: 3536, consumer: c, event: join, member: FWlbkwQ7Ssqc4Duf_0asGA}
- {at: 3569, group: mailers, event: group-epoch, epoch: 5}
- {at: 3570, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {FWlbkwQ7Ssqc4Duf_0asGA: [orders-0], VlQBJbAwR9OBuAiohUZzHA: [orders-2], YuJve911QkOMnGgwImyrMw: [orders-1]}}
- {at: 3570, group: mailers, event: reconciled, member: FWlbkwQ7Ssqc4Duf_0asGA, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3771, group: mailers, event: reconciled, member: VlQBJbAwR9OBuAiohUZzHA, epoch: 5, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 4078, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 5, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 4901, consumer: d, event: started}
- {at: 4933, consumer: d, event: join, member: y1zTRSTwQJikhRqmM7HEkA}
- {at: 4950, group: mailers, event: group-epoch, epoch: 6}
- {at: 4950, group: mailers, event: target, epoch: 6, assignor: simple, assignment: {FWlbkwQ7Ssqc4Duf_0asGA: [orders-0, orders-1], VlQBJbAwR9OBuAiohUZzHA: [orders-2], YuJve911QkOMnGgwImyrMw: [orders-1, orders-2], y1zTRSTwQJikhRqmM7HEkA: [orders-0]}}
- {at: 4951, group: mailers, event: reconciled, member: y1zTRSTwQJikhRqmM7HEkA, epoch: 6, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5086, group: mailers, event: reconciled, member: FWlbkwQ7Ssqc4Duf_0asGA, epoch: 6, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 5269, group: mailers, event: reconciled, member: VlQBJbAwR9OBuAiohUZzHA, epoch: 6, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 5609, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 6, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
- {at: 6200, consumer: e, event: started}
- {at: 6221, consumer: e, event: join, member: Kj3HLruJQ06VeH8bKAVc6Q}
- {at: 6248, group: mailers, event: group-epoch, epoch: 7}
- {at: 6248, group: mailers, event: target, epoch: 7, assignor: simple, assignment: {FWlbkwQ7Ssqc4Duf_0asGA: [orders-1], Kj3HLruJQ06VeH8bKAVc6Q: [orders-0], VlQBJbAwR9OBuAiohUZzHA: [orders-2], YuJve911QkOMnGgwImyrMw: [orders-1, orders-2], y1zTRSTwQJikhRqmM7HEkA: [orders-0]}}
- {at: 6249, group: mailers, event: reconciled, member: Kj3HLruJQ06VeH8bKAVc6Q, epoch: 7, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 6460, group: mailers, event: reconciled, member: y1zTRSTwQJikhRqmM7HEkA, epoch: 7, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 6620, group: mailers, event: reconciled, member: FWlbkwQ7Ssqc4Duf_0asGA, epoch: 7, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 6776, group: mailers, event: reconciled, member: VlQBJbAwR9OBuAiohUZzHA, epoch: 7, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 7120, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 7, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
- {at: 9413, consumer: b, event: leave, epoch: -1}
- {at: 9442, consumer: b, event: stopped}
- {at: 9468, group: mailers, event: target, epoch: 8, assignor: simple, assignment: {FWlbkwQ7Ssqc4Duf_0asGA: [orders-1], Kj3HLruJQ06VeH8bKAVc6Q: [orders-0], YuJve911QkOMnGgwImyrMw: [orders-1, orders-2], y1zTRSTwQJikhRqmM7HEkA: [orders-0, orders-2]}}
- {at: 9468, group: mailers, event: reconciled, member: y1zTRSTwQJikhRqmM7HEkA, epoch: 8, state: STABLE, assigned: [orders-0, orders-2], revoking: []}
- {at: 9639, group: mailers, event: reconciled, member: FWlbkwQ7Ssqc4Duf_0asGA, epoch: 8, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 10134, group: mailers, event: reconciled, member: YuJve911QkOMnGgwImyrMw, epoch: 8, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
- {at: 10763, group: mailers, event: reconciled, member: Kj3HLruJQ06VeH8bKAVc6Q, epoch: 8, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0}
groups:
- {group: mailers, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -'
  - 'mailers         orders          1          -             -'
  - 'mailers         orders          2          -             -'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -             -'
  - 'mailers         orders          1          -             -             -'
  - 'mailers         orders          2          -             -             -'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         FWlbkwQ7Ssqc4Duf_0asGA /127.0.0.1      c               1            orders:1'
  - 'mailers         Kj3HLruJQ06VeH8bKAVc6Q /127.0.0.1      e               1            orders:0'
  - 'mailers         YuJve911QkOMnGgwImyrMw /127.0.0.1      a               2            orders:1,2'
  - 'mailers         y1zTRSTwQJikhRqmM7HEkA /127.0.0.1      d               2            orders:0,2'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         FWlbkwQ7Ssqc4Duf_0asGA /127.0.0.1      c               1            8             orders:1'
  - 'mailers         Kj3HLruJQ06VeH8bKAVc6Q /127.0.0.1      e               1            8             orders:0'
  - 'mailers         YuJve911QkOMnGgwImyrMw /127.0.0.1      a               2            8             orders:1,2'
  - 'mailers         y1zTRSTwQJikhRqmM7HEkA /127.0.0.1      d               2            8             orders:0,2'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:25697  (1)      Stable          4'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:25697  (1)      Stable          8            8                 4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27721
