# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 31efbf70388f18ea82ac9446fa57b5f9a9d5d3fc4257a229cdf9e0930960f576
topic_ids: {orders: IGnIPXmlTwGXWif3JGR3pA}
events:
- {at: 0, consumer: a, event: started}
- {at: 177, consumer: a, event: join}
- {at: 225, consumer: a, event: member-id-required, member: a-ef558aae-8520-4398-ac8c-afb3121b2ecc}
- {at: 232, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 238, consumer: a, event: join}
- {at: 3235, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3237, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ef558aae-8520-4398-ac8c-afb3121b2ecc}
- {at: 3249, group: billing, event: state, state: Stable, generation: 1}
- {at: 3265, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3298, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9349, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 9349, consumer: a, event: leave}
- {at: 9351, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9351, group: billing, event: state, state: Empty, generation: 2}
- {at: 9393, consumer: a, event: stopped}
commits:
- {at: 3367, until: 3367, consumer: a, count: 1, offsets: {orders-0: 240}}
processed:
- {at: 3441, until: 3745, consumer: a, partition: orders-0, first: 0, end: 13}
- {at: 3745, until: 3745, consumer: a, partition: orders-0, first: 14, end: 15}
- {at: 3745, until: 3745, consumer: a, partition: orders-0, first: 13, end: 14}
- {at: 3746, until: 3845, consumer: a, partition: orders-0, first: 15, end: 17}
- {at: 3845, until: 3845, consumer: a, partition: orders-0, first: 18, end: 19}
- {at: 3846, until: 3846, consumer: a, partition: orders-0, first: 17, end: 18}
- {at: 3847, until: 3940, consumer: a, partition: orders-0, first: 19, end: 21}
- {at: 3942, until: 3942, consumer: a, partition: orders-0, first: 22, end: 23}
- {at: 3942, until: 3942, consumer: a, partition: orders-0, first: 21, end: 22}
- {at: 3949, until: 4041, consumer: a, partition: orders-0, first: 23, end: 25}
- {at: 4042, until: 4042, consumer: a, partition: orders-0, first: 26, end: 27}
- {at: 4042, until: 4042, consumer: a, partition: orders-0, first: 25, end: 26}
- {at: 4049, until: 4241, consumer: a, partition: orders-0, first: 27, end: 33}
- {at: 4241, until: 4241, consumer: a, partition: orders-0, first: 34, end: 35}
- {at: 4242, until: 4242, consumer: a, partition: orders-0, first: 33, end: 34}
- {at: 4245, until: 4540, consumer: a, partition: orders-0, first: 35, end: 45}
- {at: 4545, until: 4545, consumer: a, partition: orders-0, first: 47, end: 48}
- {at: 4549, until: 4549, consumer: a, partition: orders-0, first: 45, end: 47}
- {at: 4641, until: 4641, consumer: a, partition: orders-0, first: 48, end: 49}
- {at: 4641, until: 4641, consumer: a, partition: orders-0, first: 51, end: 52}
- {at: 4645, until: 4645, consumer: a, partition: orders-0, first: 50, end: 51}
- {at: 4645, until: 4645, consumer: a, partition: orders-0, first: 49, end: 50}
- {at: 4741, until: 4744, consumer: a, partition: orders-0, first: 52, end: 54}
- {at: 4745, until: 4745, consumer: a, partition: orders-0, first: 55, end: 56}
- {at: 4750, until: 4750, consumer: a, partition: orders-0, first: 54, end: 55}
- {at: 4842, until: 4842, consumer: a, partition: orders-0, first: 56, end: 57}
- {at: 4842, until: 4842, consumer: a, partition: orders-0, first: 59, end: 60}
- {at: 4846, until: 4846, consumer: a, partition: orders-0, first: 58, end: 59}
- {at: 4847, until: 4847, consumer: a, partition: orders-0, first: 57, end: 58}
- {at: 4940, until: 4940, consumer: a, partition: orders-0, first: 60, end: 61}
- {at: 4942, until: 4942, consumer: a, partition: orders-0, first: 63, end: 64}
- {at: 4942, until: 4945, consumer: a, partition: orders-0, first: 61, end: 63}
- {at: 5042, until: 5042, consumer: a, partition: orders-0, first: 65, end: 66}
- {at: 5042, until: 5042, consumer: a, partition: orders-0, first: 64, end: 65}
- {at: 5043, until: 5045, consumer: a, partition: orders-0, first: 66, end: 68}
- {at: 5141, until: 5142, consumer: a, partition: orders-0, first: 69, end: 71}
- {at: 5142, until: 5142, consumer: a, partition: orders-0, first: 68, end: 69}
- {at: 5145, until: 5145, consumer: a, partition: orders-0, first: 71, end: 72}
- {at: 5242, until: 5242, consumer: a, partition: orders-0, first: 74, end: 75}
- {at: 5242, until: 5242, consumer: a, partition: orders-0, first: 73, end: 74}
- {at: 5242, until: 5242, consumer: a, partition: orders-0, first: 72, end: 73}
- {at: 5250, until: 5250, consumer: a, partition: orders-0, first: 75, end: 76}
- {at: 5340, until: 5340, consumer: a, partition: orders-0, first: 78, end: 79}
- {at: 5342, until: 5342, consumer: a, partition: orders-0, first: 76, end: 78}
- {at: 5350, until: 5441, consumer: a, partition: orders-0, first: 79, end: 81}
- {at: 5443, until: 5443, consumer: a, partition: orders-0, first: 82, end: 83}
- {at: 5443, until: 5443, consumer: a, partition: orders-0, first: 81, end: 82}
- {at: 5446, until: 5541, consumer: a, partition: orders-0, first: 83, end: 85}
- {at: 5542, until: 5542, consumer: a, partition: orders-0, first: 86, end: 87}
- {at: 5542, until: 5542, consumer: a, partition: orders-0, first: 85, end: 86}
- {at: 5545, until: 5640, consumer: a, partition: orders-0, first: 87, end: 89}
- {at: 5643, until: 5643, consumer: a, partition: orders-0, first: 90, end: 91}
- {at: 5643, until: 5643, consumer: a, partition: orders-0, first: 89, end: 90}
- {at: 5645, until: 5941, consumer: a, partition: orders-0, first: 91, end: 101}
- {at: 5942, until: 5942, consumer: a, partition: orders-0, first: 102, end: 103}
- {at: 5942, until: 5942, consumer: a, partition: orders-0, first: 101, end: 102}
- {at: 5947, until: 6041, consumer: a, partition: orders-0, first: 103, end: 105}
- {at: 6043, until: 6043, consumer: a, partition: orders-0, first: 106, end: 107}
- {at: 6044, until: 6044, consumer: a, partition: orders-0, first: 105, end: 106}
- {at: 6045, until: 6541, consumer: a, partition: orders-0, first: 107, end: 125}
- {at: 6542, until: 6542, consumer: a, partition: orders-0, first: 126, end: 127}
- {at: 6543, until: 6543, consumer: a, partition: orders-0, first: 125, end: 126}
- {at: 6545, until: 6645, consumer: a, partition: orders-0, first: 127, end: 132}
- {at: 6742, until: 6742, consumer: a, partition: orders-0, first: 134, end: 135}
- {at: 6742, until: 6742, consumer: a, partition: orders-0, first: 133, end: 134}
- {at: 6745, until: 6745, consumer: a, partition: orders-0, first: 135, end: 136}
- {at: 6750, until: 6750, consumer: a, partition: orders-0, first: 132, end: 133}
- {at: 6841, until: 6841, consumer: a, partition: orders-0, first: 139, end: 140}
- {at: 6842, until: 6845, consumer: a, partition: orders-0, first: 136, end: 139}
- {at: 6941, until: 6941, consumer: a, partition: orders-0, first: 140, end: 141}
- {at: 6942, until: 6942, consumer: a, partition: orders-0, first: 142, end: 143}
- {at: 6942, until: 6942, consumer: a, partition: orders-0, first: 141, end: 142}
- {at: 6950, until: 7141, consumer: a, partition: orders-0, first: 143, end: 149}
- {at: 7142, until: 7145, consumer: a, partition: orders-0, first: 150, end: 152}
- {at: 7145, until: 7145, consumer: a, partition: orders-0, first: 149, end: 150}
- {at: 7245, until: 7245, consumer: a, partition: orders-0, first: 152, end: 154}
- {at: 7250, until: 7250, consumer: a, partition: orders-0, first: 155, end: 156}
- {at: 7250, until: 7250, consumer: a, partition: orders-0, first: 154, end: 155}
- {at: 7341, until: 7440, consumer: a, partition: orders-0, first: 156, end: 161}
- {at: 7445, until: 7445, consumer: a, partition: orders-0, first: 162, end: 163}
- {at: 7445, until: 7445, consumer: a, partition: orders-0, first: 161, end: 162}
- {at: 7445, until: 7541, consumer: a, partition: orders-0, first: 163, end: 165}
- {at: 7542, until: 7542, consumer: a, partition: orders-0, first: 166, end: 167}
- {at: 7542, until: 7542, consumer: a, partition: orders-0, first: 165, end: 166}
- {at: 7545, until: 7745, consumer: a, partition: orders-0, first: 167, end: 176}
- {at: 7841, until: 7841, consumer: a, partition: orders-0, first: 177, end: 178}
- {at: 7845, until: 7845, consumer: a, partition: orders-0, first: 176, end: 177}
- {at: 7845, until: 7941, consumer: a, partition: orders-0, first: 178, end: 181}
- {at: 7942, until: 7942, consumer: a, partition: orders-0, first: 182, end: 183}
- {at: 7942, until: 7942, consumer: a, partition: orders-0, first: 181, end: 182}
- {at: 7945, until: 8041, consumer: a, partition: orders-0, first: 183, end: 185}
- {at: 8042, until: 8042, consumer: a, partition: orders-0, first: 186, end: 187}
- {at: 8043, until: 8043, consumer: a, partition: orders-0, first: 185, end: 186}
- {at: 8045, until: 8140, consumer: a, partition: orders-0, first: 187, end: 189}
- {at: 8145, until: 8145, consumer: a, partition: orders-0, first: 190, end: 191}
- {at: 8145, until: 8145, consumer: a, partition: orders-0, first: 189, end: 190}
- {at: 8145, until: 8145, consumer: a, partition: orders-0, first: 191, end: 192}
- {at: 8242, until: 8242, consumer: a, partition: orders-0, first: 194, end: 195}
- {at: 8242, until: 8243, consumer: a, partition: orders-0, first: 192, end: 194}
- {at: 8245, until: 8245, consumer: a, partition: orders-0, first: 195, end: 196}
- {at: 8341, until: 8345, consumer: a, partition: orders-0, first: 198, end: 200}
- {at: 8345, until: 8345, consumer: a, partition: orders-0, first: 196, end: 198}
- {at: 8440, until: 8440, consumer: a, partition: orders-0, first: 200, end: 201}
- {at: 8442, until: 8442, consumer: a, partition: orders-0, first: 202, end: 204}
- {at: 8445, until: 8445, consumer: a, partition: orders-0, first: 201, end: 202}
- {at: 8541, until: 8841, consumer: a, partition: orders-0, first: 204, end: 217}
- {at: 8843, until: 8843, consumer: a, partition: orders-0, first: 218, end: 219}
- {at: 8843, until: 8843, consumer: a, partition: orders-0, first: 217, end: 218}
- {at: 8845, until: 9040, consumer: a, partition: orders-0, first: 219, end: 225}
- {at: 9042, until: 9042, consumer: a, partition: orders-0, first: 226, end: 227}
- {at: 9042, until: 9042, consumer: a, partition: orders-0, first: 225, end: 226}
- {at: 9045, until: 9045, consumer: a, partition: orders-0, first: 227, end: 228}
- {at: 9145, until: 9145, consumer: a, partition: orders-0, first: 230, end: 231}
- {at: 9145, until: 9145, consumer: a, partition: orders-0, first: 229, end: 230}
- {at: 9145, until: 9145, consumer: a, partition: orders-0, first: 231, end: 232}
- {at: 9146, until: 9146, consumer: a, partition: orders-0, first: 228, end: 229}
- {at: 9245, until: 9245, consumer: a, partition: orders-0, first: 235, end: 236}
- {at: 9245, until: 9245, consumer: a, partition: orders-0, first: 233, end: 234}
- {at: 9245, until: 9245, consumer: a, partition: orders-0, first: 232, end: 233}
- {at: 9245, until: 9245, consumer: a, partition: orders-0, first: 234, end: 235}
- {at: 9343, until: 9343, consumer: a, partition: orders-0, first: 236, end: 237}
- {at: 9343, until: 9343, consumer: a, partition: orders-0, first: 238, end: 239}
- {at: 9343, until: 9343, consumer: a, partition: orders-0, first: 237, end: 238}
- {at: 9345, until: 9345, consumer: a, partition: orders-0, first: 239, end: 240}
log_start: {}
log_end: {orders-0: 240}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 240}, records: {processed: 240, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 40}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          240             240             0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               240             240             0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23537  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23537  (1)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37561
