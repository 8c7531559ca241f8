# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d7ea62eb2b445b98e0c6c64602e0128959096eadcc8d032b5b14c515fac366cc
topic_ids: {orders: bnbJAGoXRVCN2GKeHmhGBw}
events:
- {at: 2, consumer: a, event: started}
- {at: 117, consumer: a, event: join}
- {at: 139, consumer: a, event: member-id-required, member: a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb}
- {at: 140, consumer: a, event: join}
- {at: 143, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3144, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3147, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb}
- {at: 3152, group: billing, event: state, state: Stable, generation: 1}
- {at: 3164, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3186, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14545, consumer: a, event: killed}
commits:
- {at: 7364, until: 7364, consumer: a, count: 1, offsets: {orders-0: 148}}
- {at: 11366, until: 11366, consumer: a, count: 1, offsets: {orders-0: 296}}
processed:
- {at: 7209, until: 11359, consumer: a, partition: orders-0, first: 0, end: 296}
log_start: {}
log_end: {orders-0: 600}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 296}, records: {processed: 296, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 304}, pace: 148}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          296             600             304             a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               296             600             304             a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-2f84fadb-4e70-4b8f-9d62-95a02afc91cb /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28597  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28597  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29130
