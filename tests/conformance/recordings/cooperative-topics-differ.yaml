# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7ebf53cba1fe9731962d7bb9a9d921f6463f922dee30332492011cdc94de4b82
events:
- {at: 0, consumer: a, event: started}
- {at: 127, consumer: a, event: join}
- {at: 165, consumer: a, event: member-id-required, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 173, consumer: a, event: join}
- {at: 181, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1113, consumer: b, event: join}
- {at: 1131, consumer: b, event: member-id-required, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 1138, consumer: b, event: join}
- {at: 6183, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6184, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 6187, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 6211, group: billing, event: state, state: Stable, generation: 1}
- {at: 6221, consumer: a, event: assigned, partitions: [refunds-0, refunds-1, refunds-2, refunds-3, refunds-4]}
- {at: 6222, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 6231, consumer: a, event: reset, partition: refunds-0, offset: 0}
- {at: 6233, consumer: a, event: reset, partition: refunds-4, offset: 0}
- {at: 6233, consumer: a, event: reset, partition: refunds-3, offset: 0}
- {at: 6233, consumer: a, event: reset, partition: refunds-2, offset: 0}
- {at: 6233, consumer: a, event: reset, partition: refunds-1, offset: 0}
- {at: 6252, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 6252, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6252, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6252, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 8550, consumer: c, event: started}
- {at: 8641, consumer: c, event: join}
- {at: 8661, consumer: c, event: member-id-required, member: c-1ad1f62e-4c00-4d62-a7f1-d79148505c67}
- {at: 8661, consumer: c, event: join}
- {at: 8665, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9205, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9227, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9228, consumer: a, event: join}
- {at: 9246, consumer: b, event: join}
- {at: 9253, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9256, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-1ad1f62e-4c00-4d62-a7f1-d79148505c67}
- {at: 9259, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 9262, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 9272, group: billing, event: state, state: Stable, generation: 2}
- {at: 9285, consumer: a, event: revoked, partitions: [refunds-0, refunds-1]}
- {at: 9287, consumer: c, event: assigned, partitions: []}
- {at: 9288, consumer: a, event: assigned, partitions: []}
- {at: 9295, consumer: b, event: assigned, partitions: []}
- {at: 9309, consumer: a, event: join}
- {at: 9313, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 10265, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10267, consumer: c, event: join}
- {at: 10278, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10289, consumer: b, event: join}
- {at: 10290, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 10291, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-1ad1f62e-4c00-4d62-a7f1-d79148505c67}
- {at: 10298, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 10302, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 10309, group: billing, event: state, state: Stable, generation: 3}
- {at: 10317, consumer: c, event: assigned, partitions: [refunds-0, refunds-1]}
- {at: 10318, consumer: a, event: assigned, partitions: []}
- {at: 10321, consumer: b, event: assigned, partitions: []}
- {at: 12600, consumer: d, event: started}
- {at: 12749, consumer: d, event: join}
- {at: 12775, consumer: d, event: member-id-required, member: d-7cb69bec-c977-4294-aecf-12d8b802d8ae}
- {at: 12775, consumer: d, event: join}
- {at: 12782, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 13308, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13331, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13349, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13350, consumer: c, event: join}
- {at: 13371, consumer: b, event: join}
- {at: 13371, consumer: a, event: join}
- {at: 13387, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 13391, consumer: d, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: d-7cb69bec-c977-4294-aecf-12d8b802d8ae}
- {at: 13395, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 13396, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 13403, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-1ad1f62e-4c00-4d62-a7f1-d79148505c67}
- {at: 13445, group: billing, event: state, state: Stable, generation: 4}
- {at: 13449, consumer: c, event: assigned, partitions: []}
- {at: 13458, consumer: d, event: assigned, partitions: []}
- {at: 13461, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 13467, consumer: b, event: assigned, partitions: []}
- {at: 13469, consumer: a, event: assigned, partitions: []}
- {at: 13498, consumer: b, event: join}
- {at: 13510, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 14405, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14426, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14431, consumer: a, event: join}
- {at: 14442, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14447, consumer: c, event: join}
- {at: 14449, consumer: d, event: join}
- {at: 14454, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 14462, consumer: d, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: d-7cb69bec-c977-4294-aecf-12d8b802d8ae}
- {at: 14465, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788}
- {at: 14473, consumer: c, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: c-1ad1f62e-4c00-4d62-a7f1-d79148505c67}
- {at: 14473, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4}
- {at: 14483, group: billing, event: state, state: Stable, generation: 5}
- {at: 14496, consumer: a, event: assigned, partitions: []}
- {at: 14500, consumer: d, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14501, consumer: b, event: assigned, partitions: []}
- {at: 14501, consumer: c, event: assigned, partitions: []}
commits:
- {at: 9227, until: 9227, consumer: a, count: 1, offsets: {refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3, refunds-4: 3}}
- {at: 9245, until: 9245, consumer: b, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3}}
- {at: 9309, until: 9309, consumer: a, count: 1, offsets: {refunds-2: 3, refunds-3: 3, refunds-4: 3}}
- {at: 10289, until: 10289, consumer: b, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3}}
- {at: 13350, until: 13350, consumer: c, count: 1, offsets: {refunds-0: 3, refunds-1: 3}}
- {at: 13357, until: 13357, consumer: b, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3}}
- {at: 13357, until: 13357, consumer: a, count: 1, offsets: {refunds-2: 3, refunds-3: 3, refunds-4: 3}}
- {at: 13498, until: 13498, consumer: b, count: 1, offsets: {orders-2: 3, orders-3: 3}}
- {at: 14431, until: 14431, consumer: a, count: 1, offsets: {refunds-2: 3, refunds-3: 3, refunds-4: 3}}
- {at: 14447, until: 14447, consumer: c, count: 1, offsets: {refunds-0: 3, refunds-1: 3}}
- {at: 19555, until: 19555, consumer: b, count: 1, offsets: {orders-2: 3, orders-3: 3}}
- {at: 19574, until: 19574, consumer: a, count: 1, offsets: {refunds-2: 3, refunds-3: 3, refunds-4: 3}}
- {at: 19574, until: 19574, consumer: d, count: 1, offsets: {orders-0: 3, orders-1: 3}}
- {at: 19589, until: 19589, consumer: c, count: 1, offsets: {refunds-0: 3, refunds-1: 3}}
processed:
- {at: 6289, until: 6307, consumer: a, partition: refunds-0, first: 0, end: 3}
- {at: 6302, until: 6322, consumer: b, partition: orders-0, first: 0, end: 3}
- {at: 6317, until: 6337, consumer: a, partition: refunds-4, first: 0, end: 3}
- {at: 6331, until: 6352, consumer: b, partition: orders-1, first: 0, end: 3}
- {at: 6348, until: 6368, consumer: a, partition: refunds-3, first: 0, end: 3}
- {at: 6362, until: 6385, consumer: b, partition: orders-2, first: 0, end: 3}
- {at: 6378, until: 6398, consumer: a, partition: refunds-2, first: 0, end: 3}
- {at: 6393, until: 6412, consumer: b, partition: orders-3, first: 0, end: 3}
- {at: 6410, until: 6428, consumer: a, partition: refunds-1, first: 0, end: 3}
log_end: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3, refunds-4: 3}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3, refunds-4: 3}, records: {processed: 27, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 27}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         refunds         2          3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         3          3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         4          3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         0          3               3               0               c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c'
  - 'billing         refunds         1          3               3               0               c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c'
  - 'billing         orders          2          3               3               0               b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b'
  - 'billing         orders          3          3               3               0               b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b'
  - 'billing         orders          0          3               3               0               d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d'
  - 'billing         orders          1          3               3               0               d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         refunds         2          0               3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         3          0               3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         4          0               3               3               0               a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a'
  - 'billing         refunds         0          0               3               3               0               c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c'
  - 'billing         refunds         1          0               3               3               0               c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c'
  - 'billing         orders          2          0               3               3               0               b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b'
  - 'billing         orders          3          0               3               3               0               b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b'
  - 'billing         orders          0          0               3               3               0               d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d'
  - 'billing         orders          1          0               3               3               0               d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c               2               '
  - 'billing         b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b               2               '
  - 'billing         d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d               2               '
  - 'billing         a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-1ad1f62e-4c00-4d62-a7f1-d79148505c67 /127.0.0.1      c               2               -               refunds:0,1          -               -                   '
  - 'billing         b-77bfefd0-8fb5-4bf3-99a0-af1f299ae788 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         d-7cb69bec-c977-4294-aecf-12d8b802d8ae /127.0.0.1      d               2               -               orders:0,1           -               -                   '
  - 'billing         a-95d6348f-751e-404f-bcd9-5ab73e4b2ab4 /127.0.0.1      a               3               -               refunds:2,3,4        -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23966  (1)      cooperative-sticky   Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23966  (1)      cooperative-sticky   Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 48566
