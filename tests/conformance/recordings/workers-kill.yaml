# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 022c679b289d9ef0f4c6889722d56ed08c76df22e32ed2c408b4f31cdafc785c
topic_ids: {orders: pgVyRKZcQyerouXiVU2u9A}
events:
- {at: 0, consumer: a, event: started}
- {at: 210, consumer: a, event: join}
- {at: 244, consumer: a, event: member-id-required, member: a-7286fc39-81d3-4d20-888f-ff96eb815893}
- {at: 245, consumer: a, event: join}
- {at: 249, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3248, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3258, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7286fc39-81d3-4d20-888f-ff96eb815893}
- {at: 3270, group: billing, event: state, state: Stable, generation: 1}
- {at: 3292, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3355, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9583, consumer: a, event: killed}
- {at: 10501, consumer: a, event: started}
- {at: 10632, consumer: a, event: join}
- {at: 10651, consumer: a, event: member-id-required, member: a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1}
- {at: 10651, consumer: a, event: join}
- {at: 10657, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15767, group: billing, event: expired, member: a-7286fc39-81d3-4d20-888f-ff96eb815893}
- {at: 15768, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15774, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1}
- {at: 15795, group: billing, event: state, state: Stable, generation: 2}
- {at: 15813, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 8296, until: 8296, consumer: a, count: 1, offsets: {orders-0: 400}}
- {at: 20812, until: 20812, consumer: a, count: 1, offsets: {orders-0: 400}}
processed:
- {at: 3513, until: 3513, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 3520, until: 3520, consumer: a, partition: orders-0, first: 2, end: 4}
- {at: 3520, until: 3520, consumer: a, partition: orders-0, first: 1, end: 2}
- {at: 3623, until: 3623, consumer: a, partition: orders-0, first: 4, end: 5}
- {at: 3623, until: 3623, consumer: a, partition: orders-0, first: 6, end: 8}
- {at: 3623, until: 3623, consumer: a, partition: orders-0, first: 5, end: 6}
- {at: 3714, until: 3714, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 3720, until: 3720, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 3723, until: 3723, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 3724, until: 3813, consumer: a, partition: orders-0, first: 11, end: 13}
- {at: 3821, until: 3821, consumer: a, partition: orders-0, first: 15, end: 16}
- {at: 3821, until: 3821, consumer: a, partition: orders-0, first: 14, end: 15}
- {at: 3821, until: 3821, consumer: a, partition: orders-0, first: 13, end: 14}
- {at: 3913, until: 4013, consumer: a, partition: orders-0, first: 16, end: 21}
- {at: 4024, until: 4024, consumer: a, partition: orders-0, first: 23, end: 24}
- {at: 4024, until: 4024, consumer: a, partition: orders-0, first: 22, end: 23}
- {at: 4024, until: 4024, consumer: a, partition: orders-0, first: 21, end: 22}
- {at: 4114, until: 4114, consumer: a, partition: orders-0, first: 24, end: 25}
- {at: 4123, until: 4123, consumer: a, partition: orders-0, first: 26, end: 27}
- {at: 4123, until: 4123, consumer: a, partition: orders-0, first: 25, end: 26}
- {at: 4123, until: 4213, consumer: a, partition: orders-0, first: 27, end: 29}
- {at: 4220, until: 4220, consumer: a, partition: orders-0, first: 31, end: 32}
- {at: 4223, until: 4224, consumer: a, partition: orders-0, first: 29, end: 31}
- {at: 4315, until: 4315, consumer: a, partition: orders-0, first: 32, end: 33}
- {at: 4320, until: 4320, consumer: a, partition: orders-0, first: 35, end: 36}
- {at: 4320, until: 4320, consumer: a, partition: orders-0, first: 34, end: 35}
- {at: 4320, until: 4320, consumer: a, partition: orders-0, first: 33, end: 34}
- {at: 4414, until: 4414, consumer: a, partition: orders-0, first: 36, end: 37}
- {at: 4423, until: 4423, consumer: a, partition: orders-0, first: 38, end: 39}
- {at: 4423, until: 4423, consumer: a, partition: orders-0, first: 37, end: 38}
- {at: 4423, until: 4513, consumer: a, partition: orders-0, first: 39, end: 41}
- {at: 4521, until: 4521, consumer: a, partition: orders-0, first: 42, end: 43}
- {at: 4521, until: 4521, consumer: a, partition: orders-0, first: 41, end: 42}
- {at: 4521, until: 4628, consumer: a, partition: orders-0, first: 43, end: 46}
- {at: 4628, until: 4628, consumer: a, partition: orders-0, first: 47, end: 48}
- {at: 4628, until: 4628, consumer: a, partition: orders-0, first: 46, end: 47}
- {at: 4716, until: 4716, consumer: a, partition: orders-0, first: 48, end: 49}
- {at: 4724, until: 4724, consumer: a, partition: orders-0, first: 51, end: 52}
- {at: 4724, until: 4724, consumer: a, partition: orders-0, first: 50, end: 51}
- {at: 4724, until: 4724, consumer: a, partition: orders-0, first: 49, end: 50}
- {at: 4813, until: 4813, consumer: a, partition: orders-0, first: 52, end: 53}
- {at: 4820, until: 4820, consumer: a, partition: orders-0, first: 54, end: 56}
- {at: 4823, until: 4823, consumer: a, partition: orders-0, first: 53, end: 54}
- {at: 4913, until: 4913, consumer: a, partition: orders-0, first: 56, end: 57}
- {at: 4920, until: 4920, consumer: a, partition: orders-0, first: 58, end: 60}
- {at: 4920, until: 4920, consumer: a, partition: orders-0, first: 57, end: 58}
- {at: 5013, until: 5013, consumer: a, partition: orders-0, first: 60, end: 61}
- {at: 5020, until: 5023, consumer: a, partition: orders-0, first: 62, end: 64}
- {at: 5023, until: 5023, consumer: a, partition: orders-0, first: 61, end: 62}
- {at: 5115, until: 5115, consumer: a, partition: orders-0, first: 64, end: 65}
- {at: 5120, until: 5120, consumer: a, partition: orders-0, first: 67, end: 68}
- {at: 5123, until: 5123, consumer: a, partition: orders-0, first: 65, end: 67}
- {at: 5213, until: 5213, consumer: a, partition: orders-0, first: 68, end: 69}
- {at: 5223, until: 5223, consumer: a, partition: orders-0, first: 71, end: 72}
- {at: 5224, until: 5224, consumer: a, partition: orders-0, first: 69, end: 71}
- {at: 5313, until: 5313, consumer: a, partition: orders-0, first: 72, end: 73}
- {at: 5320, until: 5327, consumer: a, partition: orders-0, first: 74, end: 76}
- {at: 5327, until: 5327, consumer: a, partition: orders-0, first: 73, end: 74}
- {at: 5413, until: 5420, consumer: a, partition: orders-0, first: 76, end: 78}
- {at: 5421, until: 5421, consumer: a, partition: orders-0, first: 79, end: 80}
- {at: 5423, until: 5423, consumer: a, partition: orders-0, first: 78, end: 79}
- {at: 5513, until: 5513, consumer: a, partition: orders-0, first: 80, end: 81}
- {at: 5520, until: 5523, consumer: a, partition: orders-0, first: 82, end: 84}
- {at: 5523, until: 5523, consumer: a, partition: orders-0, first: 81, end: 82}
- {at: 5614, until: 5620, consumer: a, partition: orders-0, first: 84, end: 86}
- {at: 5621, until: 5621, consumer: a, partition: orders-0, first: 87, end: 88}
- {at: 5621, until: 5621, consumer: a, partition: orders-0, first: 86, end: 87}
- {at: 5713, until: 5713, consumer: a, partition: orders-0, first: 88, end: 89}
- {at: 5720, until: 5720, consumer: a, partition: orders-0, first: 90, end: 92}
- {at: 5720, until: 5720, consumer: a, partition: orders-0, first: 89, end: 90}
- {at: 5813, until: 5813, consumer: a, partition: orders-0, first: 92, end: 93}
- {at: 5820, until: 5820, consumer: a, partition: orders-0, first: 94, end: 95}
- {at: 5820, until: 5820, consumer: a, partition: orders-0, first: 93, end: 94}
- {at: 5820, until: 6013, consumer: a, partition: orders-0, first: 95, end: 101}
- {at: 6020, until: 6020, consumer: a, partition: orders-0, first: 102, end: 103}
- {at: 6022, until: 6022, consumer: a, partition: orders-0, first: 101, end: 102}
- {at: 6022, until: 6114, consumer: a, partition: orders-0, first: 103, end: 105}
- {at: 6124, until: 6124, consumer: a, partition: orders-0, first: 107, end: 108}
- {at: 6124, until: 6124, consumer: a, partition: orders-0, first: 106, end: 107}
- {at: 6124, until: 6124, consumer: a, partition: orders-0, first: 105, end: 106}
- {at: 6213, until: 6213, consumer: a, partition: orders-0, first: 108, end: 109}
- {at: 6220, until: 6220, consumer: a, partition: orders-0, first: 110, end: 112}
- {at: 6220, until: 6220, consumer: a, partition: orders-0, first: 109, end: 110}
- {at: 6314, until: 6314, consumer: a, partition: orders-0, first: 112, end: 113}
- {at: 6321, until: 6321, consumer: a, partition: orders-0, first: 114, end: 115}
- {at: 6321, until: 6321, consumer: a, partition: orders-0, first: 113, end: 114}
- {at: 6321, until: 6513, consumer: a, partition: orders-0, first: 115, end: 121}
- {at: 6520, until: 6520, consumer: a, partition: orders-0, first: 122, end: 123}
- {at: 6520, until: 6520, consumer: a, partition: orders-0, first: 121, end: 122}
- {at: 6520, until: 6713, consumer: a, partition: orders-0, first: 123, end: 129}
- {at: 6724, until: 6724, consumer: a, partition: orders-0, first: 131, end: 132}
- {at: 6724, until: 6724, consumer: a, partition: orders-0, first: 130, end: 131}
- {at: 6724, until: 6724, consumer: a, partition: orders-0, first: 129, end: 130}
- {at: 6813, until: 6813, consumer: a, partition: orders-0, first: 132, end: 133}
- {at: 6821, until: 6821, consumer: a, partition: orders-0, first: 134, end: 136}
- {at: 6823, until: 6823, consumer: a, partition: orders-0, first: 133, end: 134}
- {at: 6913, until: 6913, consumer: a, partition: orders-0, first: 136, end: 137}
- {at: 6921, until: 6921, consumer: a, partition: orders-0, first: 139, end: 140}
- {at: 6921, until: 6921, consumer: a, partition: orders-0, first: 137, end: 139}
- {at: 7013, until: 7013, consumer: a, partition: orders-0, first: 140, end: 141}
- {at: 7023, until: 7023, consumer: a, partition: orders-0, first: 143, end: 144}
- {at: 7024, until: 7024, consumer: a, partition: orders-0, first: 141, end: 143}
- {at: 7113, until: 7113, consumer: a, partition: orders-0, first: 144, end: 145}
- {at: 7123, until: 7123, consumer: a, partition: orders-0, first: 146, end: 147}
- {at: 7124, until: 7124, consumer: a, partition: orders-0, first: 145, end: 146}
- {at: 7125, until: 7213, consumer: a, partition: orders-0, first: 147, end: 149}
- {at: 7220, until: 7220, consumer: a, partition: orders-0, first: 151, end: 152}
- {at: 7220, until: 7220, consumer: a, partition: orders-0, first: 150, end: 151}
- {at: 7221, until: 7221, consumer: a, partition: orders-0, first: 149, end: 150}
- {at: 7314, until: 7314, consumer: a, partition: orders-0, first: 152, end: 153}
- {at: 7322, until: 7322, consumer: a, partition: orders-0, first: 155, end: 156}
- {at: 7322, until: 7322, consumer: a, partition: orders-0, first: 154, end: 155}
- {at: 7322, until: 7322, consumer: a, partition: orders-0, first: 153, end: 154}
- {at: 7413, until: 7413, consumer: a, partition: orders-0, first: 156, end: 157}
- {at: 7420, until: 7420, consumer: a, partition: orders-0, first: 159, end: 160}
- {at: 7421, until: 7421, consumer: a, partition: orders-0, first: 158, end: 159}
- {at: 7423, until: 7423, consumer: a, partition: orders-0, first: 157, end: 158}
- {at: 7514, until: 7613, consumer: a, partition: orders-0, first: 160, end: 165}
- {at: 7620, until: 7620, consumer: a, partition: orders-0, first: 166, end: 167}
- {at: 7621, until: 7621, consumer: a, partition: orders-0, first: 165, end: 166}
- {at: 7621, until: 7714, consumer: a, partition: orders-0, first: 167, end: 169}
- {at: 7720, until: 7720, consumer: a, partition: orders-0, first: 170, end: 171}
- {at: 7720, until: 7720, consumer: a, partition: orders-0, first: 169, end: 170}
- {at: 7720, until: 7813, consumer: a, partition: orders-0, first: 171, end: 173}
- {at: 7821, until: 7821, consumer: a, partition: orders-0, first: 175, end: 176}
- {at: 7821, until: 7821, consumer: a, partition: orders-0, first: 174, end: 175}
- {at: 7821, until: 7821, consumer: a, partition: orders-0, first: 173, end: 174}
- {at: 7913, until: 7913, consumer: a, partition: orders-0, first: 176, end: 177}
- {at: 7920, until: 7920, consumer: a, partition: orders-0, first: 179, end: 180}
- {at: 7921, until: 7921, consumer: a, partition: orders-0, first: 178, end: 179}
- {at: 7921, until: 7921, consumer: a, partition: orders-0, first: 177, end: 178}
- {at: 8014, until: 8014, consumer: a, partition: orders-0, first: 180, end: 181}
- {at: 8023, until: 8023, consumer: a, partition: orders-0, first: 183, end: 184}
- {at: 8024, until: 8024, consumer: a, partition: orders-0, first: 182, end: 183}
- {at: 8024, until: 8024, consumer: a, partition: orders-0, first: 181, end: 182}
- {at: 8114, until: 8213, consumer: a, partition: orders-0, first: 184, end: 189}
- {at: 8223, until: 8223, consumer: a, partition: orders-0, first: 190, end: 192}
- {at: 8223, until: 8223, consumer: a, partition: orders-0, first: 189, end: 190}
- {at: 8313, until: 8313, consumer: a, partition: orders-0, first: 192, end: 193}
- {at: 8324, until: 8324, consumer: a, partition: orders-0, first: 195, end: 196}
- {at: 8324, until: 8324, consumer: a, partition: orders-0, first: 193, end: 195}
- {at: 8413, until: 8413, consumer: a, partition: orders-0, first: 196, end: 197}
- {at: 8422, until: 8422, consumer: a, partition: orders-0, first: 198, end: 199}
- {at: 8422, until: 8422, consumer: a, partition: orders-0, first: 197, end: 198}
- {at: 8422, until: 8514, consumer: a, partition: orders-0, first: 199, end: 201}
- {at: 8520, until: 8520, consumer: a, partition: orders-0, first: 203, end: 204}
- {at: 8520, until: 8520, consumer: a, partition: orders-0, first: 201, end: 203}
- {at: 8613, until: 8613, consumer: a, partition: orders-0, first: 204, end: 205}
- {at: 8624, until: 8624, consumer: a, partition: orders-0, first: 207, end: 208}
- {at: 8624, until: 8624, consumer: a, partition: orders-0, first: 205, end: 207}
- {at: 8714, until: 8714, consumer: a, partition: orders-0, first: 208, end: 209}
- {at: 8720, until: 8720, consumer: a, partition: orders-0, first: 211, end: 212}
- {at: 8720, until: 8720, consumer: a, partition: orders-0, first: 210, end: 211}
- {at: 8725, until: 8725, consumer: a, partition: orders-0, first: 209, end: 210}
- {at: 8813, until: 8813, consumer: a, partition: orders-0, first: 212, end: 213}
- {at: 8820, until: 8820, consumer: a, partition: orders-0, first: 215, end: 216}
- {at: 8820, until: 8820, consumer: a, partition: orders-0, first: 214, end: 215}
- {at: 8820, until: 8820, consumer: a, partition: orders-0, first: 213, end: 214}
- {at: 8914, until: 8914, consumer: a, partition: orders-0, first: 216, end: 217}
- {at: 8920, until: 8920, consumer: a, partition: orders-0, first: 218, end: 220}
- {at: 8920, until: 8920, consumer: a, partition: orders-0, first: 217, end: 218}
- {at: 9013, until: 9013, consumer: a, partition: orders-0, first: 220, end: 221}
- {at: 9020, until: 9020, consumer: a, partition: orders-0, first: 223, end: 224}
- {at: 9020, until: 9020, consumer: a, partition: orders-0, first: 221, end: 223}
- {at: 9115, until: 9313, consumer: a, partition: orders-0, first: 224, end: 233}
- {at: 9321, until: 9321, consumer: a, partition: orders-0, first: 234, end: 235}
- {at: 9321, until: 9321, consumer: a, partition: orders-0, first: 233, end: 234}
- {at: 9321, until: 9413, consumer: a, partition: orders-0, first: 235, end: 237}
- {at: 9420, until: 9420, consumer: a, partition: orders-0, first: 238, end: 239}
- {at: 9420, until: 9420, consumer: a, partition: orders-0, first: 237, end: 238}
- {at: 9420, until: 9516, consumer: a, partition: orders-0, first: 239, end: 241}
- {at: 9520, until: 9520, consumer: a, partition: orders-0, first: 243, end: 244}
- {at: 9520, until: 9520, consumer: a, partition: orders-0, first: 242, end: 243}
- {at: 9520, until: 9520, consumer: a, partition: orders-0, first: 241, end: 242}
log_start: {}
log_end: {orders-0: 400}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 400}, records: {processed: 244, duplicates: 0, duplicate_effects: 0, lost: 156, skipped: 0, pending: 0}, pace: 40}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          400             400             0               a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               400             400             0               a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5f68a59a-91a2-4bb3-9741-a89fc8afbda1 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21056  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21056  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 45627
