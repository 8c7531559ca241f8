# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cb86b3af27fc6317aea98af554f170927cd124c7ed299317af1480bf37dbcb1f
topic_ids: {orders: FZ_Hq32aQAGxtcKqDBYJrg}
events:
- {at: 0, consumer: a, event: started}
- {at: 26, consumer: a, event: join, member: AEhKGqtsSxevvmnY_SwERA}
- {at: 50, group: billing, event: group-epoch, epoch: 2}
- {at: 50, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {AEhKGqtsSxevvmnY_SwERA: [orders-0, orders-1, orders-2]}}
- {at: 52, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 128, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 237, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 239, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 240, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2300, consumer: b, event: started}
- {at: 2321, consumer: b, event: join, member: rasYGkwBTSu25d_Bztz1mw}
- {at: 2349, group: billing, event: group-epoch, epoch: 3}
- {at: 2349, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {AEhKGqtsSxevvmnY_SwERA: [orders-0, orders-1], rasYGkwBTSu25d_Bztz1mw: [orders-2]}}
- {at: 2350, group: billing, event: reconciled, member: rasYGkwBTSu25d_Bztz1mw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 2420, consumer: b, event: assigned, partitions: []}
- {at: 3130, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 3227, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 3243, consumer: a, event: assigned, partitions: []}
- {at: 3246, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 3423, group: billing, event: reconciled, member: rasYGkwBTSu25d_Bztz1mw, epoch: 3, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 3521, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 5801, consumer: c, event: started}
- {at: 5832, consumer: c, event: join, member: emZUV5npR7m2c69QC5e__g}
- {at: 5844, group: billing, event: group-epoch, epoch: 4}
- {at: 5844, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {AEhKGqtsSxevvmnY_SwERA: [orders-0], emZUV5npR7m2c69QC5e__g: [orders-1], rasYGkwBTSu25d_Bztz1mw: [orders-2]}}
- {at: 5844, group: billing, event: reconciled, member: emZUV5npR7m2c69QC5e__g, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5933, consumer: c, event: assigned, partitions: []}
- {at: 6244, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0], revoking: [orders-1]}
- {at: 6327, consumer: a, event: revoked, partitions: [orders-1]}
- {at: 6426, consumer: a, event: assigned, partitions: []}
- {at: 6428, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 6526, group: billing, event: reconciled, member: rasYGkwBTSu25d_Bztz1mw, epoch: 4, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 6936, group: billing, event: reconciled, member: emZUV5npR7m2c69QC5e__g, epoch: 4, state: STABLE, assigned: [orders-1], revoking: []}
- {at: 7029, consumer: c, event: assigned, partitions: [orders-1]}
- {at: 9464, consumer: c, event: killed}
- {at: 13033, group: billing, event: expired, member: emZUV5npR7m2c69QC5e__g}
- {at: 13033, group: billing, event: group-epoch, epoch: 5}
- {at: 13430, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {AEhKGqtsSxevvmnY_SwERA: [orders-0, orders-1], rasYGkwBTSu25d_Bztz1mw: [orders-2]}}
- {at: 13430, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 13522, consumer: a, event: assigned, partitions: [orders-1]}
- {at: 13525, group: billing, event: reconciled, member: rasYGkwBTSu25d_Bztz1mw, epoch: 5, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 18959, consumer: b, event: killed}
- {at: 27524, group: billing, event: expired, member: rasYGkwBTSu25d_Bztz1mw}
- {at: 27524, group: billing, event: group-epoch, epoch: 6}
- {at: 28523, group: billing, event: target, epoch: 6, assignor: uniform, assignment: {AEhKGqtsSxevvmnY_SwERA: [orders-0, orders-1, orders-2]}}
- {at: 28524, group: billing, event: reconciled, member: AEhKGqtsSxevvmnY_SwERA, epoch: 6, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 28531, consumer: a, event: assigned, partitions: [orders-2]}
commits:
- {at: 314, until: 1259, consumer: a, count: 14, offsets: {orders-0: 12, orders-1: 12, orders-2: 12}}
- {at: 1351, until: 2255, consumer: a, count: 15, offsets: {orders-0: 22, orders-1: 22, orders-2: 22}}
- {at: 2359, until: 3226, consumer: a, count: 13, offsets: {orders-0: 32, orders-1: 31, orders-2: 31}}
- {at: 3241, until: 3241, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32, orders-2: 31}}
- {at: 3339, until: 4329, consumer: a, count: 16, offsets: {orders-0: 43, orders-1: 42}}
- {at: 4029, until: 5026, consumer: b, count: 12, offsets: {orders-2: 50}}
- {at: 4344, until: 5337, consumer: a, count: 11, offsets: {orders-0: 53, orders-1: 53}}
- {at: 5125, until: 6124, consumer: b, count: 11, offsets: {orders-2: 61}}
- {at: 5434, until: 6327, consumer: a, count: 11, offsets: {orders-0: 63, orders-1: 62}}
- {at: 6223, until: 7122, consumer: b, count: 10, offsets: {orders-2: 71}}
- {at: 6426, until: 6426, consumer: a, count: 1, offsets: {orders-0: 64, orders-1: 62}}
- {at: 6524, until: 7425, consumer: a, count: 10, offsets: {orders-0: 74}}
- {at: 7225, until: 8127, consumer: b, count: 10, offsets: {orders-2: 81}}
- {at: 7527, until: 8424, consumer: a, count: 10, offsets: {orders-0: 84}}
- {at: 7565, until: 8527, consumer: c, count: 12, offsets: {orders-1: 85}}
- {at: 8228, until: 9223, consumer: b, count: 11, offsets: {orders-2: 92}}
- {at: 8528, until: 9526, consumer: a, count: 11, offsets: {orders-0: 95}}
- {at: 8625, until: 9429, consumer: c, count: 9, offsets: {orders-1: 94}}
- {at: 9334, until: 10325, consumer: b, count: 11, offsets: {orders-2: 103}}
- {at: 9623, until: 10522, consumer: a, count: 10, offsets: {orders-0: 105}}
- {at: 10427, until: 11423, consumer: b, count: 11, offsets: {orders-2: 114}}
- {at: 10624, until: 11623, consumer: a, count: 11, offsets: {orders-0: 116}}
- {at: 11522, until: 12422, consumer: b, count: 10, offsets: {orders-2: 124}}
- {at: 11724, until: 12628, consumer: a, count: 10, offsets: {orders-0: 126}}
- {at: 12528, until: 13521, consumer: b, count: 11, offsets: {orders-2: 135}}
- {at: 12725, until: 13522, consumer: a, count: 9, offsets: {orders-0: 135}}
- {at: 13622, until: 14621, consumer: b, count: 11, offsets: {orders-2: 146}}
- {at: 13622, until: 14533, consumer: a, count: 9, offsets: {orders-0: 145, orders-1: 145}}
- {at: 14634, until: 15631, consumer: a, count: 14, offsets: {orders-0: 156, orders-1: 156}}
- {at: 14722, until: 15721, consumer: b, count: 11, offsets: {orders-2: 157}}
- {at: 15734, until: 16731, consumer: a, count: 11, offsets: {orders-0: 167, orders-1: 167}}
- {at: 15820, until: 16720, consumer: b, count: 10, offsets: {orders-2: 167}}
- {at: 16820, until: 17730, consumer: a, count: 14, offsets: {orders-0: 177, orders-1: 177}}
- {at: 16821, until: 17820, consumer: b, count: 11, offsets: {orders-2: 178}}
- {at: 17831, until: 18831, consumer: a, count: 12, offsets: {orders-0: 188, orders-1: 188}}
- {at: 17921, until: 18820, consumer: b, count: 10, offsets: {orders-2: 188}}
- {at: 18922, until: 18922, consumer: b, count: 1, offsets: {orders-2: 189}}
- {at: 18934, until: 19931, consumer: a, count: 15, offsets: {orders-0: 199, orders-1: 199}}
- {at: 20021, until: 21021, consumer: a, count: 19, offsets: {orders-0: 210, orders-1: 209}}
- {at: 21034, until: 22031, consumer: a, count: 17, offsets: {orders-0: 220, orders-1: 220}}
- {at: 22120, until: 23033, consumer: a, count: 18, offsets: {orders-0: 230, orders-1: 230}}
- {at: 23129, until: 24030, consumer: a, count: 13, offsets: {orders-0: 240, orders-1: 240}}
- {at: 24130, until: 25129, consumer: a, count: 17, offsets: {orders-0: 251, orders-1: 251}}
- {at: 25220, until: 26220, consumer: a, count: 16, offsets: {orders-0: 262, orders-1: 261}}
- {at: 26232, until: 27231, consumer: a, count: 21, offsets: {orders-0: 272, orders-1: 272}}
- {at: 27321, until: 28319, consumer: a, count: 20, offsets: {orders-0: 283, orders-1: 282}}
- {at: 28331, until: 28531, consumer: a, count: 5, offsets: {orders-0: 285, orders-1: 285}}
- {at: 28619, until: 28930, consumer: a, count: 6, offsets: {orders-0: 289, orders-1: 289, orders-2: 189}}
- {at: 29935, until: 30918, consumer: a, count: 15, offsets: {orders-0: 309, orders-1: 308, orders-2: 308}}
- {at: 30939, until: 31042, consumer: a, count: 3, offsets: {orders-0: 310, orders-1: 310, orders-2: 310}}
processed:
- {at: 258, until: 3223, consumer: a, partition: orders-0, first: 0, end: 32}
- {at: 278, until: 3137, consumer: a, partition: orders-1, first: 0, end: 31}
- {at: 299, until: 3147, consumer: a, partition: orders-2, first: 0, end: 31}
- {at: 3238, until: 3238, consumer: a, partition: orders-1, first: 31, end: 32}
- {at: 3324, until: 6322, consumer: a, partition: orders-0, first: 32, end: 63}
- {at: 3334, until: 6234, consumer: a, partition: orders-1, first: 32, end: 62}
- {at: 3954, until: 18919, consumer: b, partition: orders-2, first: 31, end: 189}
- {at: 6421, until: 6421, consumer: a, partition: orders-0, first: 63, end: 64}
- {at: 6521, until: 13520, consumer: a, partition: orders-0, first: 64, end: 135}
- {at: 7450, until: 9426, consumer: c, partition: orders-1, first: 62, end: 94}
- {at: 13620, until: 28517, consumer: a, partition: orders-0, first: 135, end: 285}
- {at: 13839, until: 28529, consumer: a, partition: orders-1, first: 94, end: 285}
- {at: 28618, until: 31019, consumer: a, partition: orders-0, first: 285, end: 310}
- {at: 28629, until: 31031, consumer: a, partition: orders-1, first: 285, end: 310}
- {at: 28942, until: 31041, consumer: a, partition: orders-2, first: 189, end: 310}
log_start: {}
log_end: {orders-0: 310, orders-1: 310, orders-2: 310}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 310, orders-1: 310, orders-2: 310}, records: {processed: 930, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 26}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  - 'billing         orders          1          310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  - 'billing         orders          2          310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  - 'billing         orders          1          0               310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  - 'billing         orders          2          0               310             310             0               AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         AEhKGqtsSxevvmnY_SwERA /127.0.0.1      a               3               6               orders:0,1,2         6               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29838  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29838  (1)      uniform              Stable               6               6                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41365
