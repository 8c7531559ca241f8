# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cff7ec0970a468821573f568aa8b789b94dd4099573d7d163dcb3ecb419289b2
topic_ids: {orders: tQ03G4R6QPmDou2R9dh6rA}
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join, member: o7cgq4XSQrC1XXmGWzdJwg}
- {at: 72, group: billing, event: group-epoch, epoch: 2}
- {at: 83, group: billing, event: target, epoch: 2, assignor: range, assignment: {o7cgq4XSQrC1XXmGWzdJwg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 90, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 141, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 261, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 263, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 263, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 263, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 263, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 263, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1500, consumer: b, event: started}
- {at: 1530, consumer: b, event: join, member: CGD6Tu7WRY2FSA9RZid2rA}
- {at: 1547, group: billing, event: group-epoch, epoch: 3}
- {at: 1547, group: billing, event: target, epoch: 3, assignor: range, assignment: {CGD6Tu7WRY2FSA9RZid2rA: [orders-3, orders-4, orders-5], o7cgq4XSQrC1XXmGWzdJwg: [orders-0, orders-1, orders-2]}}
- {at: 1550, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1633, consumer: b, event: assigned, partitions: []}
- {at: 2145, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2227, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2328, consumer: a, event: assigned, partitions: []}
- {at: 2330, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3634, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3734, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 4805, consumer: c, event: started}
- {at: 5018, consumer: c, event: join, member: 6zoK8D0iQu6fZOuPm2hhQQ}
- {at: 5059, group: billing, event: group-epoch, epoch: 4}
- {at: 5059, group: billing, event: target, epoch: 4, assignor: range, assignment: {6zoK8D0iQu6fZOuPm2hhQQ: [orders-4, orders-5], CGD6Tu7WRY2FSA9RZid2rA: [orders-2, orders-3], o7cgq4XSQrC1XXmGWzdJwg: [orders-0, orders-1]}}
- {at: 5059, group: billing, event: reconciled, member: 6zoK8D0iQu6fZOuPm2hhQQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5112, consumer: c, event: assigned, partitions: []}
- {at: 5737, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-3], revoking: [orders-4, orders-5]}
- {at: 5940, consumer: b, event: revoked, partitions: [orders-4, orders-5]}
- {at: 6018, consumer: b, event: assigned, partitions: []}
- {at: 6023, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-3], revoking: []}
- {at: 6334, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 6422, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 6522, consumer: a, event: assigned, partitions: []}
- {at: 6525, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7118, group: billing, event: reconciled, member: 6zoK8D0iQu6fZOuPm2hhQQ, epoch: 4, state: STABLE, assigned: [orders-4, orders-5], revoking: []}
- {at: 7210, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 8035, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 8136, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 13902, consumer: d, event: started}
- {at: 13971, consumer: d, event: join, member: xowm9vwdSjmIx_xg5VvLHg}
- {at: 13993, group: billing, event: group-epoch, epoch: 5}
- {at: 13998, group: billing, event: target, epoch: 5, assignor: range, assignment: {6zoK8D0iQu6fZOuPm2hhQQ: [orders-4], CGD6Tu7WRY2FSA9RZid2rA: [orders-2, orders-3], o7cgq4XSQrC1XXmGWzdJwg: [orders-0, orders-1], xowm9vwdSjmIx_xg5VvLHg: [orders-5]}}
- {at: 13998, group: billing, event: reconciled, member: xowm9vwdSjmIx_xg5VvLHg, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 14074, consumer: d, event: assigned, partitions: []}
- {at: 14145, group: billing, event: reconciled, member: CGD6Tu7WRY2FSA9RZid2rA, epoch: 5, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 15220, group: billing, event: reconciled, member: 6zoK8D0iQu6fZOuPm2hhQQ, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-4], revoking: [orders-5]}
- {at: 15325, consumer: c, event: revoked, partitions: [orders-5]}
- {at: 15427, consumer: c, event: assigned, partitions: []}
- {at: 15435, group: billing, event: reconciled, member: 6zoK8D0iQu6fZOuPm2hhQQ, epoch: 5, state: STABLE, assigned: [orders-4], revoking: []}
- {at: 15638, group: billing, event: reconciled, member: o7cgq4XSQrC1XXmGWzdJwg, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 16082, group: billing, event: reconciled, member: xowm9vwdSjmIx_xg5VvLHg, epoch: 5, state: STABLE, assigned: [orders-5], revoking: []}
- {at: 16174, consumer: d, event: assigned, partitions: [orders-5]}
commits:
- {at: 291, until: 1221, consumer: a, count: 36, offsets: {orders-5: 6}}
- {at: 1443, until: 2018, consumer: a, count: 4, offsets: {orders-3: 7}}
- {at: 2625, until: 3022, consumer: a, count: 3, offsets: {orders-2: 8}}
- {at: 3840, until: 4227, consumer: a, count: 3, offsets: {orders-2: 9}}
- {at: 3924, until: 4899, consumer: b, count: 8, offsets: {orders-5: 9}}
- {at: 5062, until: 5428, consumer: a, count: 3, offsets: {orders-2: 10}}
- {at: 5632, until: 5838, consumer: b, count: 2, offsets: {orders-4: 10}}
- {at: 6219, until: 6421, consumer: a, count: 2, offsets: {orders-1: 11}}
- {at: 6825, until: 6825, consumer: b, count: 1, offsets: {orders-3: 11}}
- {at: 7336, until: 8237, consumer: c, count: 4, offsets: {orders-4: 12}}
- {at: 7424, until: 7628, consumer: a, count: 2, offsets: {orders-1: 12}}
- {at: 8035, until: 8035, consumer: b, count: 1, offsets: {orders-3: 12}}
- {at: 8421, until: 8421, consumer: c, count: 1, offsets: {orders-5: 12}}
- {at: 8539, until: 9258, consumer: b, count: 4, offsets: {orders-3: 13}}
- {at: 8627, until: 8822, consumer: a, count: 2, offsets: {orders-1: 13}}
- {at: 9453, until: 9625, consumer: c, count: 2, offsets: {orders-5: 13}}
- {at: 9836, until: 10029, consumer: a, count: 2, offsets: {orders-1: 14}}
- {at: 10229, until: 10438, consumer: b, count: 2, offsets: {orders-3: 14}}
- {at: 10633, until: 10873, consumer: c, count: 2, offsets: {orders-5: 14}}
- {at: 11461, until: 11644, consumer: b, count: 2, offsets: {orders-3: 15}}
- {at: 11842, until: 12035, consumer: c, count: 2, offsets: {orders-5: 15}}
- {at: 12632, until: 12832, consumer: b, count: 2, offsets: {orders-3: 16}}
- {at: 13023, until: 13247, consumer: c, count: 2, offsets: {orders-5: 16}}
- {at: 13548, until: 13628, consumer: a, count: 6, offsets: {orders-1: 17}}
- {at: 13842, until: 14029, consumer: b, count: 2, offsets: {orders-3: 17}}
- {at: 14294, until: 14428, consumer: c, count: 2, offsets: {orders-5: 17}}
- {at: 14629, until: 14821, consumer: a, count: 2, offsets: {orders-1: 18}}
- {at: 15030, until: 15219, consumer: b, count: 2, offsets: {orders-3: 18}}
- {at: 15425, until: 15425, consumer: c, count: 1, offsets: {orders-4: 18}}
- {at: 15822, until: 16822, consumer: a, count: 33, offsets: {orders-1: 30}}
- {at: 16244, until: 16970, consumer: b, count: 42, offsets: {orders-3: 39}}
- {at: 16297, until: 16717, consumer: c, count: 21, offsets: {orders-4: 39}}
- {at: 16400, until: 16828, consumer: d, count: 22, offsets: {orders-5: 39}}
- {at: 16835, until: 17222, consumer: a, count: 11, offsets: {orders-1: 40}}
- {at: 17431, until: 17635, consumer: b, count: 2, offsets: {orders-3: 40}}
- {at: 17817, until: 17817, consumer: c, count: 1, offsets: {orders-4: 40}}
- {at: 18020, until: 18020, consumer: d, count: 1, offsets: {orders-5: 40}}
processed:
- {at: 285, until: 1436, consumer: a, partition: orders-0, first: 0, end: 7}
- {at: 346, until: 1618, consumer: a, partition: orders-1, first: 0, end: 7}
- {at: 418, until: 1816, consumer: a, partition: orders-2, first: 0, end: 7}
- {at: 471, until: 2016, consumer: a, partition: orders-3, first: 0, end: 7}
- {at: 567, until: 1017, consumer: a, partition: orders-4, first: 0, end: 6}
- {at: 654, until: 1217, consumer: a, partition: orders-5, first: 0, end: 6}
- {at: 2622, until: 6216, consumer: a, partition: orders-0, first: 7, end: 11}
- {at: 2829, until: 6417, consumer: a, partition: orders-1, first: 7, end: 11}
- {at: 3017, until: 5416, consumer: a, partition: orders-2, first: 7, end: 10}
- {at: 3920, until: 5626, consumer: b, partition: orders-3, first: 7, end: 10}
- {at: 3929, until: 5831, consumer: b, partition: orders-4, first: 6, end: 10}
- {at: 3951, until: 4870, consumer: b, partition: orders-5, first: 6, end: 9}
- {at: 6820, until: 8020, consumer: b, partition: orders-3, first: 10, end: 12}
- {at: 7333, until: 14269, consumer: c, partition: orders-4, first: 10, end: 17}
- {at: 7342, until: 14423, consumer: c, partition: orders-5, first: 9, end: 17}
- {at: 7418, until: 17019, consumer: a, partition: orders-0, first: 11, end: 40}
- {at: 7622, until: 17219, consumer: a, partition: orders-1, first: 11, end: 40}
- {at: 8534, until: 17427, consumer: b, partition: orders-2, first: 10, end: 40}
- {at: 9243, until: 17620, consumer: b, partition: orders-3, first: 12, end: 40}
- {at: 15420, until: 15420, consumer: c, partition: orders-4, first: 17, end: 18}
- {at: 16271, until: 17814, consumer: c, partition: orders-4, first: 18, end: 40}
- {at: 16356, until: 18015, consumer: d, partition: orders-5, first: 17, end: 40}
log_start: {}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}, records: {processed: 240, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          40              40              0               CGD6Tu7WRY2FSA9RZid2rA /127.0.0.1      b'
  - 'billing         orders          3          40              40              0               CGD6Tu7WRY2FSA9RZid2rA /127.0.0.1      b'
  - 'billing         orders          0          40              40              0               o7cgq4XSQrC1XXmGWzdJwg /127.0.0.1      a'
  - 'billing         orders          1          40              40              0               o7cgq4XSQrC1XXmGWzdJwg /127.0.0.1      a'
  - 'billing         orders          4          40              40              0               6zoK8D0iQu6fZOuPm2hhQQ /127.0.0.1      c'
  - 'billing         orders          5          40              40              0               xowm9vwdSjmIx_xg5VvLHg /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          -               40              40              0               CGD6Tu7WRY2FSA9RZid2rA /127.0.0.1      b'
  - 'billing         orders          3          -               40              40              0               CGD6Tu7WRY2FSA9RZid2rA /127.0.0.1      b'
  - 'billing         orders          0          -               40              40              0               o7cgq4XSQrC1XXmGWzdJwg /127.0.0.1      a'
  - 'billing         orders          1          -               40              40              0               o7cgq4XSQrC1XXmGWzdJwg /127.0.0.1      a'
  - 'billing         orders          4          -               40              40              0               6zoK8D0iQu6fZOuPm2hhQQ /127.0.0.1      c'
  - 'billing         orders          5          -               40              40              0               xowm9vwdSjmIx_xg5VvLHg /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         6zoK8D0iQu6fZOuPm2hhQQ c                 /127.0.0.1      c               1               '
  - 'billing         CGD6Tu7WRY2FSA9RZid2rA b                 /127.0.0.1      b               2               '
  - 'billing         o7cgq4XSQrC1XXmGWzdJwg a                 /127.0.0.1      a               2               '
  - 'billing         xowm9vwdSjmIx_xg5VvLHg d                 /127.0.0.1      d               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         6zoK8D0iQu6fZOuPm2hhQQ c                 /127.0.0.1      c               1               5               orders:4             5               orders:4            '
  - 'billing         CGD6Tu7WRY2FSA9RZid2rA b                 /127.0.0.1      b               2               5               orders:2,3           5               orders:2,3          '
  - 'billing         o7cgq4XSQrC1XXmGWzdJwg a                 /127.0.0.1      a               2               5               orders:0,1           5               orders:0,1          '
  - 'billing         xowm9vwdSjmIx_xg5VvLHg d                 /127.0.0.1      d               1               5               orders:5             5               orders:5            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25843  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25843  (1)      range                Stable               5               5                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 65978
