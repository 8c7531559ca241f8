# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 664da3235d0c3763049d34128be2ea5182cd55a013d2bfe53e3158ca0cca9451
topic_ids: {orders: fiqIe0gJQtu2E7TBHu_iKg}
events:
- {at: 0, consumer: a, event: started}
- {at: 68, consumer: a, event: join, member: VHbfZJTiTguy39uZCj_BPw}
- {at: 109, group: billing, event: group-epoch, epoch: 2}
- {at: 119, group: billing, event: target, epoch: 2, assignor: range, assignment: {VHbfZJTiTguy39uZCj_BPw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 130, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 265, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 377, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 379, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 379, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 379, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 379, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 380, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 380, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1600, consumer: b, event: started}
- {at: 1663, consumer: b, event: join, member: ytBpUPBzTZma6743mex_VA}
- {at: 1696, group: billing, event: group-epoch, epoch: 3}
- {at: 1696, group: billing, event: target, epoch: 3, assignor: range, assignment: {VHbfZJTiTguy39uZCj_BPw: [orders-0, orders-1, orders-2, orders-3], ytBpUPBzTZma6743mex_VA: [orders-4, orders-5, orders-6]}}
- {at: 1699, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1863, consumer: b, event: assigned, partitions: []}
- {at: 3273, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 3461, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 3564, consumer: a, event: assigned, partitions: []}
- {at: 3568, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 4865, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 3, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 5067, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 5400, consumer: c, event: started}
- {at: 5501, consumer: c, event: join, member: YodjTqStQeuUltFNgS5F9A}
- {at: 5577, group: billing, event: group-epoch, epoch: 4}
- {at: 5584, group: billing, event: target, epoch: 4, assignor: range, assignment: {VHbfZJTiTguy39uZCj_BPw: [orders-0, orders-1, orders-2], YodjTqStQeuUltFNgS5F9A: [orders-5, orders-6], ytBpUPBzTZma6743mex_VA: [orders-3, orders-4]}}
- {at: 5585, group: billing, event: reconciled, member: YodjTqStQeuUltFNgS5F9A, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5692, consumer: c, event: assigned, partitions: []}
- {at: 6570, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3]}
- {at: 6730, consumer: a, event: revoked, partitions: [orders-3]}
- {at: 6832, consumer: a, event: assigned, partitions: []}
- {at: 6836, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 8071, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-4], revoking: [orders-5, orders-6]}
- {at: 8219, consumer: b, event: revoked, partitions: [orders-5, orders-6]}
- {at: 8323, consumer: b, event: assigned, partitions: []}
- {at: 8326, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 8526, consumer: b, event: assigned, partitions: [orders-3]}
- {at: 8696, group: billing, event: reconciled, member: YodjTqStQeuUltFNgS5F9A, epoch: 4, state: STABLE, assigned: [orders-5, orders-6], revoking: []}
- {at: 8890, consumer: c, event: assigned, partitions: [orders-5, orders-6]}
- {at: 15420, consumer: c, event: killed}
- {at: 22195, group: billing, event: expired, member: YodjTqStQeuUltFNgS5F9A}
- {at: 22195, group: billing, event: group-epoch, epoch: 5}
- {at: 23531, group: billing, event: target, epoch: 5, assignor: range, assignment: {VHbfZJTiTguy39uZCj_BPw: [orders-0, orders-1, orders-2, orders-3], ytBpUPBzTZma6743mex_VA: [orders-4, orders-5, orders-6]}}
- {at: 23531, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-4], revoking: [orders-3]}
- {at: 23677, consumer: b, event: revoked, partitions: [orders-3]}
- {at: 23778, consumer: b, event: assigned, partitions: []}
- {at: 23781, group: billing, event: reconciled, member: ytBpUPBzTZma6743mex_VA, epoch: 5, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 23973, consumer: b, event: assigned, partitions: [orders-5, orders-6]}
- {at: 24838, group: billing, event: reconciled, member: VHbfZJTiTguy39uZCj_BPw, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 24980, consumer: a, event: assigned, partitions: [orders-3]}
commits:
- {at: 2038, until: 2038, consumer: a, count: 1, offsets: {orders-0: 2, orders-1: 2, orders-2: 2, orders-3: 1, orders-4: 1, orders-5: 1, orders-6: 1}}
- {at: 3382, until: 3382, consumer: a, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 2, orders-3: 2, orders-4: 2, orders-5: 2, orders-6: 2}}
- {at: 5333, until: 5333, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}}
- {at: 6633, until: 6633, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}}
- {at: 6828, until: 6828, consumer: b, count: 1, offsets: {orders-4: 5, orders-5: 4, orders-6: 4}}
- {at: 8194, until: 8194, consumer: b, count: 1, offsets: {orders-4: 6, orders-5: 5, orders-6: 5}}
- {at: 8428, until: 8428, consumer: b, count: 1, offsets: {orders-4: 6}}
- {at: 8624, until: 8624, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 6, orders-2: 6}}
- {at: 10240, until: 10240, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7}}
- {at: 10328, until: 10328, consumer: a, count: 1, offsets: {orders-0: 8, orders-1: 8, orders-2: 7}}
- {at: 10632, until: 10632, consumer: c, count: 1, offsets: {orders-5: 7, orders-6: 7}}
- {at: 11956, until: 11956, consumer: b, count: 1, offsets: {orders-3: 25, orders-4: 25}}
- {at: 12124, until: 12124, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 26, orders-2: 26}}
- {at: 12349, until: 12349, consumer: c, count: 1, offsets: {orders-5: 25, orders-6: 25}}
- {at: 13657, until: 13657, consumer: b, count: 1, offsets: {orders-3: 27, orders-4: 27}}
- {at: 13823, until: 13823, consumer: a, count: 1, offsets: {orders-0: 28, orders-1: 27, orders-2: 27}}
- {at: 14057, until: 14057, consumer: c, count: 1, offsets: {orders-5: 27, orders-6: 27}}
- {at: 15427, until: 15427, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28}}
- {at: 15533, until: 15533, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 28, orders-2: 28}}
- {at: 17223, until: 17223, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 17228, until: 17228, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 29, orders-2: 29}}
- {at: 18939, until: 18939, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 18942, until: 18942, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 29, orders-2: 29}}
- {at: 20650, until: 20650, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 29, orders-2: 29}}
- {at: 20656, until: 20656, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 22361, until: 22361, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 29, orders-2: 29}}
- {at: 22368, until: 22368, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 23579, until: 23579, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 23884, until: 23884, consumer: b, count: 1, offsets: {orders-4: 29}}
- {at: 24072, until: 24879, consumer: a, count: 2, offsets: {orders-0: 30, orders-1: 29, orders-2: 29}}
- {at: 25698, until: 25698, consumer: b, count: 1, offsets: {orders-4: 29, orders-5: 28, orders-6: 28}}
- {at: 26702, until: 26702, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 29, orders-2: 29, orders-3: 29}}
- {at: 27405, until: 27405, consumer: b, count: 1, offsets: {orders-4: 29, orders-5: 28, orders-6: 28}}
processed:
- {at: 403, until: 3024, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 420, until: 3234, consumer: a, partition: orders-1, first: 0, end: 3}
- {at: 619, until: 3461, consumer: a, partition: orders-2, first: 0, end: 3}
- {at: 818, until: 2216, consumer: a, partition: orders-3, first: 0, end: 2}
- {at: 1020, until: 2425, consumer: a, partition: orders-4, first: 0, end: 2}
- {at: 1222, until: 2617, consumer: a, partition: orders-5, first: 0, end: 2}
- {at: 1450, until: 2822, consumer: a, partition: orders-6, first: 0, end: 2}
- {at: 3617, until: 6425, consumer: a, partition: orders-3, first: 2, end: 5}
- {at: 4421, until: 5821, consumer: a, partition: orders-0, first: 3, end: 5}
- {at: 4620, until: 6023, consumer: a, partition: orders-1, first: 3, end: 5}
- {at: 4817, until: 6232, consumer: a, partition: orders-2, first: 3, end: 5}
- {at: 5574, until: 8020, consumer: b, partition: orders-4, first: 2, end: 6}
- {at: 5574, until: 6829, consumer: b, partition: orders-5, first: 2, end: 5}
- {at: 5581, until: 7017, consumer: b, partition: orders-6, first: 2, end: 5}
- {at: 7221, until: 15616, consumer: a, partition: orders-0, first: 5, end: 30}
- {at: 7420, until: 15815, consumer: a, partition: orders-1, first: 5, end: 29}
- {at: 7616, until: 16014, consumer: a, partition: orders-2, first: 5, end: 29}
- {at: 9243, until: 16217, consumer: b, partition: orders-3, first: 5, end: 29}
- {at: 9317, until: 15217, consumer: c, partition: orders-5, first: 5, end: 28}
- {at: 9322, until: 14018, consumer: c, partition: orders-6, first: 5, end: 27}
- {at: 9419, until: 16416, consumer: b, partition: orders-4, first: 6, end: 29}
- {at: 24996, until: 24996, consumer: b, partition: orders-5, first: 27, end: 28}
- {at: 25001, until: 25001, consumer: b, partition: orders-6, first: 27, end: 28}
log_start: {}
log_end: {orders-0: 30, orders-1: 29, orders-2: 29, orders-3: 29, orders-4: 29, orders-5: 28, orders-6: 28}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 29, orders-2: 29, orders-3: 29, orders-4: 29, orders-5: 28, orders-6: 28}, records: {processed: 202, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          30              30              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          1          29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          2          29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          3          29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          4          29              29              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  - 'billing         orders          5          28              28              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  - 'billing         orders          6          28              28              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               30              30              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          1          0               29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          2          0               29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          3          0               29              29              0               VHbfZJTiTguy39uZCj_BPw /127.0.0.1      a'
  - 'billing         orders          4          0               29              29              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  - 'billing         orders          5          0               28              28              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  - 'billing         orders          6          0               28              28              0               ytBpUPBzTZma6743mex_VA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         VHbfZJTiTguy39uZCj_BPw a                 /127.0.0.1      a               4               '
  - 'billing         ytBpUPBzTZma6743mex_VA b                 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         VHbfZJTiTguy39uZCj_BPw a                 /127.0.0.1      a               4               5               orders:0,1,2,3       5               orders:0,1,2,3      '
  - 'billing         ytBpUPBzTZma6743mex_VA b                 /127.0.0.1      b               3               5               orders:4,5,6         5               orders:4,5,6        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27411  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27411  (1)      range                Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 63945
