# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8b0ba77713b5a4dd1a70f1ffc7674256b72ae1a187af0e07f142aed9455a8abb
events:
- {at: 0, consumer: a, event: started}
- {at: 35, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-aa967111-8648-4f93-8bb6-903b316b0f7c}
- {at: 47, consumer: a, event: join}
- {at: 48, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3051, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-aa967111-8648-4f93-8bb6-903b316b0f7c}
- {at: 3054, group: billing, event: state, state: Stable, generation: 1}
- {at: 3057, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3066, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9090, consumer: a, event: poll-timeout}
- {at: 9091, consumer: a, event: leave}
- {at: 9097, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9097, group: billing, event: state, state: Empty, generation: 2}
- {at: 10584, consumer: a, event: exception, name: CommitFailedException}
- {at: 10584, consumer: a, event: lost, partitions: [orders-0]}
- {at: 10586, consumer: a, event: join}
- {at: 10597, consumer: a, event: member-id-required, member: a-d836fc6f-d90b-40f1-94ef-2ab179b53afd}
- {at: 10597, consumer: a, event: join}
- {at: 10599, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13601, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-d836fc6f-d90b-40f1-94ef-2ab179b53afd}
- {at: 13602, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13606, group: billing, event: state, state: Stable, generation: 3}
- {at: 13612, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 13626, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 19642, consumer: a, event: poll-timeout}
- {at: 19642, consumer: a, event: leave}
- {at: 19645, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 19645, group: billing, event: state, state: Empty, generation: 4}
- {at: 21134, consumer: a, event: exception, name: CommitFailedException}
- {at: 21135, consumer: a, event: lost, partitions: [orders-0]}
- {at: 21135, consumer: a, event: join}
- {at: 21139, consumer: a, event: member-id-required, member: a-4007e8ec-1440-406b-8eec-f247600ca411}
- {at: 21140, consumer: a, event: join}
- {at: 21142, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 24142, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 24144, consumer: a, event: joined, generation: 5, assignor: range, role: leader, member: a-4007e8ec-1440-406b-8eec-f247600ca411}
- {at: 24146, group: billing, event: state, state: Stable, generation: 5}
- {at: 24149, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 24154, consumer: a, event: reset, partition: orders-0, offset: 0}
commits: []
processed:
- {at: 3228, until: 9079, consumer: a, partition: orders-0, first: 0, end: 40}
- {at: 9227, until: 10579, consumer: a, partition: orders-0, first: 40, end: 50}
- {at: 13782, until: 19633, consumer: a, partition: orders-0, first: 0, end: 40}
- {at: 19783, until: 21133, consumer: a, partition: orders-0, first: 40, end: 50}
- {at: 24309, until: 26860, consumer: a, partition: orders-0, first: 0, end: 18}
log_end: {orders-0: 50}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 50, duplicates: 68, duplicate_effects: 68, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               50              -               a-4007e8ec-1440-406b-8eec-f247600ca411 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               50              -               a-4007e8ec-1440-406b-8eec-f247600ca411 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-4007e8ec-1440-406b-8eec-f247600ca411 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-4007e8ec-1440-406b-8eec-f247600ca411 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21259  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21259  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37874
