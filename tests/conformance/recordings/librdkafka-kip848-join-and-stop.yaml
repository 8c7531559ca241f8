# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d338e9ad5c4fd9726e1078f8237c0887faede3ddea36591540fd13fd8d6f61be
librdkafka: 2.16.0
topic_ids: {orders: ro_LU2rYQFKJo2csMhj8bg}
events:
- {at: 3, consumer: a, event: started}
- {at: 74, consumer: a, event: join, member: rV5501w6RbuhvKurrxFPYw}
- {at: 101, group: billing, event: group-epoch, epoch: 2}
- {at: 109, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {rV5501w6RbuhvKurrxFPYw: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 113, group: billing, event: reconciled, member: rV5501w6RbuhvKurrxFPYw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 130, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 244, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 247, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 249, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 251, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4400, consumer: b, event: started}
- {at: 4484, group: billing, event: group-epoch, epoch: 3}
- {at: 4484, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {/ityEumCQCatoJsct0LdgQ: [orders-2, orders-3], rV5501w6RbuhvKurrxFPYw: [orders-0, orders-1]}}
- {at: 4484, group: billing, event: reconciled, member: /ityEumCQCatoJsct0LdgQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4486, consumer: b, event: join, member: /ityEumCQCatoJsct0LdgQ}
- {at: 5150, group: billing, event: reconciled, member: rV5501w6RbuhvKurrxFPYw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 5162, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 5163, group: billing, event: reconciled, member: rV5501w6RbuhvKurrxFPYw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 5181, consumer: a, event: assigned, partitions: []}
- {at: 5485, group: billing, event: reconciled, member: /ityEumCQCatoJsct0LdgQ, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 5493, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 11410, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 11419, group: billing, event: group-epoch, epoch: 4}
- {at: 11422, consumer: b, event: leave, epoch: -1}
- {at: 11432, consumer: b, event: stopped}
- {at: 12164, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {rV5501w6RbuhvKurrxFPYw: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 12164, group: billing, event: reconciled, member: rV5501w6RbuhvKurrxFPYw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 12168, consumer: a, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 5077, until: 5077, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}}
- {at: 5175, until: 5175, consumer: a, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 9412, until: 9412, consumer: b, count: 1, offsets: {orders-3: 10}}
- {at: 10017, until: 10017, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 11421, until: 11421, consumer: b, count: 1, offsets: {orders-3: 10}}
processed:
- {at: 283, until: 323, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 333, until: 373, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 383, until: 423, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 433, until: 473, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 8522, until: 8565, consumer: b, partition: orders-3, first: 5, end: 10}
- {at: 8536, until: 8574, consumer: a, partition: orders-0, first: 5, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 5, orders-2: 5, orders-3: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 5, orders-2: 5, orders-3: 10}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          3          10              10              0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  - 'billing         orders          3          0               10              10              0               rV5501w6RbuhvKurrxFPYw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         rV5501w6RbuhvKurrxFPYw /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         rV5501w6RbuhvKurrxFPYw /127.0.0.1      a               4               4               orders:0,1,2,3       4               orders:0,1,2,3      '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28866  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28866  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20845
