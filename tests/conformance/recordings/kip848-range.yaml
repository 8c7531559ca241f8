# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ade2d9074aecac99c6e752b6a2ec910161232282abe307da8ea7425c70222d03
topic_ids: {orders: JVZVnTHxQhKxgdSsQrK0ug, refunds: OsSn2vrdSVevM912QYujRA}
events:
- {at: 0, consumer: b, event: started}
- {at: 123, consumer: b, event: join, member: 5QQ5WY0qT5enCRPDucbHDQ}
- {at: 216, group: billing, event: group-epoch, epoch: 2}
- {at: 231, group: billing, event: target, epoch: 2, assignor: range, assignment: {5QQ5WY0qT5enCRPDucbHDQ: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1]}}
- {at: 245, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1], revoking: []}
- {at: 386, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, refunds-0, refunds-1]}
- {at: 510, consumer: b, event: reset, partition: refunds-0, offset: 0}
- {at: 512, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 512, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 512, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 512, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 513, consumer: b, event: reset, partition: refunds-1, offset: 0}
- {at: 4000, consumer: c, event: started}
- {at: 4082, consumer: c, event: join, member: J0ytuIsNS5egj06Q57XhOA}
- {at: 4183, group: billing, event: group-epoch, epoch: 3}
- {at: 4183, group: billing, event: target, epoch: 3, assignor: range, assignment: {5QQ5WY0qT5enCRPDucbHDQ: [orders-0, orders-1, refunds-0], J0ytuIsNS5egj06Q57XhOA: [orders-2, orders-3, refunds-1]}}
- {at: 4183, group: billing, event: reconciled, member: J0ytuIsNS5egj06Q57XhOA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4210, consumer: c, event: assigned, partitions: []}
- {at: 6394, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, refunds-0], revoking: [orders-2, orders-3, refunds-1]}
- {at: 6513, consumer: b, event: revoked, partitions: [orders-2, orders-3, refunds-1]}
- {at: 6615, consumer: b, event: assigned, partitions: []}
- {at: 6624, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, refunds-0], revoking: []}
- {at: 7214, group: billing, event: reconciled, member: J0ytuIsNS5egj06Q57XhOA, epoch: 3, state: STABLE, assigned: [orders-2, orders-3, refunds-1], revoking: []}
- {at: 7378, consumer: c, event: assigned, partitions: [orders-2, orders-3, refunds-1]}
- {at: 11000, consumer: a, event: started}
- {at: 11090, consumer: a, event: join, member: H4jCpkeWSFOuVGlro8P_eg}
- {at: 11179, group: billing, event: group-epoch, epoch: 4}
- {at: 11180, group: billing, event: target, epoch: 4, assignor: range, assignment: {5QQ5WY0qT5enCRPDucbHDQ: [orders-2, refunds-1], H4jCpkeWSFOuVGlro8P_eg: [orders-0, orders-1, refunds-0], J0ytuIsNS5egj06Q57XhOA: [orders-3]}}
- {at: 11180, group: billing, event: reconciled, member: H4jCpkeWSFOuVGlro8P_eg, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 11310, consumer: a, event: assigned, partitions: []}
- {at: 12622, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [], revoking: [orders-0, orders-1, refunds-0]}
- {at: 12808, consumer: b, event: revoked, partitions: [orders-0, orders-1, refunds-0]}
- {at: 12903, consumer: b, event: assigned, partitions: []}
- {at: 12927, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 13387, group: billing, event: reconciled, member: J0ytuIsNS5egj06Q57XhOA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-3], revoking: [orders-2, refunds-1]}
- {at: 13528, consumer: c, event: revoked, partitions: [orders-2, refunds-1]}
- {at: 13646, consumer: c, event: assigned, partitions: []}
- {at: 13659, group: billing, event: reconciled, member: J0ytuIsNS5egj06Q57XhOA, epoch: 4, state: STABLE, assigned: [orders-3], revoking: []}
- {at: 14320, group: billing, event: reconciled, member: H4jCpkeWSFOuVGlro8P_eg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, refunds-0], revoking: []}
- {at: 14501, consumer: a, event: assigned, partitions: [orders-0, orders-1, refunds-0]}
- {at: 15914, group: billing, event: reconciled, member: 5QQ5WY0qT5enCRPDucbHDQ, epoch: 4, state: STABLE, assigned: [orders-2, refunds-1], revoking: []}
- {at: 16103, consumer: b, event: assigned, partitions: [orders-2, refunds-1]}
commits:
- {at: 5411, until: 5411, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5}}
- {at: 6418, until: 6418, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5}}
- {at: 11694, until: 11694, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, refunds-0: 5}}
- {at: 12418, until: 12418, consumer: c, count: 1, offsets: {orders-2: 5, orders-3: 5, refunds-1: 5}}
- {at: 12710, until: 12710, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, refunds-0: 5}}
- {at: 13451, until: 13451, consumer: c, count: 1, offsets: {orders-2: 5, orders-3: 5, refunds-1: 5}}
- {at: 18668, until: 18668, consumer: c, count: 1, offsets: {orders-3: 5}}
- {at: 19534, until: 19534, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, refunds-0: 5}}
processed:
- {at: 604, until: 639, consumer: b, partition: refunds-0, first: 0, end: 5}
- {at: 648, until: 695, consumer: b, partition: orders-0, first: 0, end: 5}
- {at: 698, until: 738, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 749, until: 795, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 798, until: 838, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 848, until: 889, consumer: b, partition: refunds-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, refunds-0: 5, refunds-1: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         refunds         0          5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               5QQ5WY0qT5enCRPDucbHDQ /127.0.0.1      b'
  - 'billing         refunds         1          5               5               0               5QQ5WY0qT5enCRPDucbHDQ /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               J0ytuIsNS5egj06Q57XhOA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         refunds         0          0               5               5               0               H4jCpkeWSFOuVGlro8P_eg /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               5QQ5WY0qT5enCRPDucbHDQ /127.0.0.1      b'
  - 'billing         refunds         1          0               5               5               0               5QQ5WY0qT5enCRPDucbHDQ /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               J0ytuIsNS5egj06Q57XhOA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         H4jCpkeWSFOuVGlro8P_eg a                 /127.0.0.1      a               3               '
  - 'billing         5QQ5WY0qT5enCRPDucbHDQ b                 /127.0.0.1      b               2               '
  - 'billing         J0ytuIsNS5egj06Q57XhOA c                 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         H4jCpkeWSFOuVGlro8P_eg a                 /127.0.0.1      a               3               4               orders:0,1;refunds:0 4               orders:0,1;refunds:0'
  - 'billing         5QQ5WY0qT5enCRPDucbHDQ b                 /127.0.0.1      b               2               4               orders:2;refunds:1   4               orders:2;refunds:1  '
  - 'billing         J0ytuIsNS5egj06Q57XhOA c                 /127.0.0.1      c               1               4               orders:3             4               orders:3            '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26678  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26678  (1)      range                Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42341
