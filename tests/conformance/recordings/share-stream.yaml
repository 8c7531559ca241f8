# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7de7bccb0b2458f49e5e0ab05897802e221242d3a2ec7a580a1215453f09b108
topic_ids: {orders: s0q08b_PSqCMBXULT_avFQ}
events:
- {at: 3, consumer: a, event: started}
- {at: 68, consumer: a, event: join, member: 7_7NbgR2SkelhtieO2akzQ}
- {at: 70, group: mailers, event: group-epoch, epoch: 2}
- {at: 71, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {7_7NbgR2SkelhtieO2akzQ: []}}
- {at: 74, group: mailers, event: reconciled, member: 7_7NbgR2SkelhtieO2akzQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1048, group: mailers, event: group-epoch, epoch: 3}
- {at: 1048, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {7_7NbgR2SkelhtieO2akzQ: [orders-0]}}
- {at: 1051, group: mailers, event: reconciled, member: 7_7NbgR2SkelhtieO2akzQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2201, consumer: b, event: started}
- {at: 2269, consumer: b, event: join, member: evRNc2L_Rl2OkN4qsU0l3w}
- {at: 2291, group: mailers, event: group-epoch, epoch: 4}
- {at: 2301, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {7_7NbgR2SkelhtieO2akzQ: [orders-0], evRNc2L_Rl2OkN4qsU0l3w: [orders-0]}}
- {at: 2302, group: mailers, event: reconciled, member: evRNc2L_Rl2OkN4qsU0l3w, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2567, group: mailers, event: reconciled, member: 7_7NbgR2SkelhtieO2akzQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3500, consumer: c, event: started}
- {at: 3529, consumer: c, event: join, member: qWxwdSWXQmKt4QbtKC602A}
- {at: 3538, group: mailers, event: group-epoch, epoch: 5}
- {at: 3540, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {7_7NbgR2SkelhtieO2akzQ: [orders-0], evRNc2L_Rl2OkN4qsU0l3w: [orders-0], qWxwdSWXQmKt4QbtKC602A: [orders-0]}}
- {at: 3540, group: mailers, event: reconciled, member: qWxwdSWXQmKt4QbtKC602A, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3819, group: mailers, event: reconciled, member: evRNc2L_Rl2OkN4qsU0l3w, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4065, group: mailers, event: reconciled, member: 7_7NbgR2SkelhtieO2akzQ, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 1298, until: 2453, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 2573, until: 2573, consumer: b, partition: orders-0, first: 6, end: 7}
- {at: 2702, until: 2702, consumer: a, partition: orders-0, first: 7, end: 8}
- {at: 2825, until: 2825, consumer: b, partition: orders-0, first: 8, end: 9}
- {at: 2940, until: 2940, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 3041, until: 3041, consumer: b, partition: orders-0, first: 10, end: 11}
- {at: 3154, until: 3154, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 3251, until: 3251, consumer: b, partition: orders-0, first: 12, end: 13}
- {at: 3363, until: 3363, consumer: a, partition: orders-0, first: 13, end: 14}
- {at: 3462, until: 3462, consumer: b, partition: orders-0, first: 14, end: 15}
- {at: 3573, until: 3573, consumer: a, partition: orders-0, first: 15, end: 16}
- {at: 3675, until: 3675, consumer: b, partition: orders-0, first: 16, end: 17}
- {at: 3768, until: 3768, consumer: c, partition: orders-0, first: 17, end: 18}
- {at: 3787, until: 3787, consumer: a, partition: orders-0, first: 18, end: 19}
- {at: 3892, until: 3892, consumer: b, partition: orders-0, first: 19, end: 20}
- {at: 3986, until: 3986, consumer: c, partition: orders-0, first: 20, end: 21}
- {at: 4008, until: 4008, consumer: a, partition: orders-0, first: 21, end: 22}
- {at: 4112, until: 4112, consumer: b, partition: orders-0, first: 22, end: 23}
- {at: 4204, until: 4204, consumer: c, partition: orders-0, first: 23, end: 24}
- {at: 4219, until: 4219, consumer: a, partition: orders-0, first: 24, end: 25}
- {at: 4327, until: 4327, consumer: b, partition: orders-0, first: 25, end: 26}
- {at: 4418, until: 4418, consumer: c, partition: orders-0, first: 26, end: 27}
- {at: 4433, until: 4433, consumer: a, partition: orders-0, first: 27, end: 28}
- {at: 4546, until: 4546, consumer: b, partition: orders-0, first: 28, end: 29}
- {at: 4639, until: 4639, consumer: c, partition: orders-0, first: 29, end: 30}
- {at: 4646, until: 4646, consumer: a, partition: orders-0, first: 30, end: 31}
- {at: 4760, until: 4760, consumer: b, partition: orders-0, first: 31, end: 32}
- {at: 4863, until: 4863, consumer: a, partition: orders-0, first: 32, end: 33}
- {at: 4869, until: 4869, consumer: c, partition: orders-0, first: 33, end: 34}
- {at: 4974, until: 4974, consumer: b, partition: orders-0, first: 34, end: 35}
- {at: 5079, until: 5079, consumer: c, partition: orders-0, first: 36, end: 37}
- {at: 5079, until: 5079, consumer: a, partition: orders-0, first: 35, end: 36}
- {at: 5186, until: 5186, consumer: b, partition: orders-0, first: 37, end: 38}
- {at: 5293, until: 5293, consumer: a, partition: orders-0, first: 38, end: 39}
- {at: 5302, until: 5302, consumer: c, partition: orders-0, first: 39, end: 40}
- {at: 5399, until: 5399, consumer: b, partition: orders-0, first: 40, end: 41}
- {at: 5504, until: 5504, consumer: a, partition: orders-0, first: 41, end: 42}
- {at: 5514, until: 5514, consumer: c, partition: orders-0, first: 42, end: 43}
- {at: 5613, until: 5613, consumer: b, partition: orders-0, first: 43, end: 44}
- {at: 5718, until: 5718, consumer: a, partition: orders-0, first: 44, end: 45}
- {at: 5728, until: 5728, consumer: c, partition: orders-0, first: 45, end: 46}
- {at: 5822, until: 5822, consumer: b, partition: orders-0, first: 46, end: 47}
- {at: 5955, until: 5955, consumer: a, partition: orders-0, first: 47, end: 48}
- {at: 5961, until: 5961, consumer: c, partition: orders-0, first: 48, end: 49}
- {at: 6035, until: 6035, consumer: b, partition: orders-0, first: 49, end: 50}
- {at: 6179, until: 6179, consumer: a, partition: orders-0, first: 50, end: 51}
- {at: 6189, until: 6189, consumer: c, partition: orders-0, first: 51, end: 52}
- {at: 6263, until: 6263, consumer: b, partition: orders-0, first: 52, end: 53}
- {at: 6394, until: 6394, consumer: a, partition: orders-0, first: 53, end: 54}
- {at: 6402, until: 6402, consumer: c, partition: orders-0, first: 54, end: 55}
- {at: 6479, until: 6479, consumer: b, partition: orders-0, first: 55, end: 56}
- {at: 6602, until: 6602, consumer: a, partition: orders-0, first: 56, end: 57}
- {at: 6609, until: 6609, consumer: c, partition: orders-0, first: 57, end: 58}
- {at: 6690, until: 6690, consumer: b, partition: orders-0, first: 58, end: 59}
- {at: 6811, until: 6811, consumer: a, partition: orders-0, first: 59, end: 60}
- {at: 6816, until: 6816, consumer: c, partition: orders-0, first: 60, end: 61}
- {at: 6900, until: 6900, consumer: b, partition: orders-0, first: 61, end: 62}
- {at: 7018, until: 7018, consumer: a, partition: orders-0, first: 62, end: 63}
- {at: 7029, until: 7029, consumer: c, partition: orders-0, first: 63, end: 64}
- {at: 7109, until: 7109, consumer: b, partition: orders-0, first: 64, end: 65}
- {at: 7237, until: 7237, consumer: a, partition: orders-0, first: 65, end: 66}
- {at: 7242, until: 7242, consumer: c, partition: orders-0, first: 66, end: 67}
- {at: 7320, until: 7320, consumer: b, partition: orders-0, first: 67, end: 68}
- {at: 7449, until: 7449, consumer: a, partition: orders-0, first: 68, end: 69}
- {at: 7454, until: 7454, consumer: c, partition: orders-0, first: 69, end: 70}
- {at: 7532, until: 7532, consumer: b, partition: orders-0, first: 70, end: 71}
- {at: 7670, until: 7670, consumer: a, partition: orders-0, first: 72, end: 73}
- {at: 7671, until: 7671, consumer: c, partition: orders-0, first: 71, end: 72}
- {at: 7746, until: 7746, consumer: b, partition: orders-0, first: 73, end: 74}
- {at: 7906, until: 7906, consumer: a, partition: orders-0, first: 75, end: 76}
- {at: 7911, until: 7911, consumer: c, partition: orders-0, first: 74, end: 75}
- {at: 7980, until: 7980, consumer: b, partition: orders-0, first: 76, end: 77}
- {at: 8134, until: 8134, consumer: a, partition: orders-0, first: 77, end: 78}
- {at: 8156, until: 8156, consumer: c, partition: orders-0, first: 78, end: 79}
- {at: 8213, until: 8213, consumer: b, partition: orders-0, first: 79, end: 80}
- {at: 8369, until: 8369, consumer: a, partition: orders-0, first: 80, end: 81}
- {at: 8389, until: 8389, consumer: c, partition: orders-0, first: 81, end: 82}
- {at: 8440, until: 8440, consumer: b, partition: orders-0, first: 82, end: 83}
- {at: 8614, until: 8614, consumer: a, partition: orders-0, first: 83, end: 84}
- {at: 8627, until: 8627, consumer: c, partition: orders-0, first: 84, end: 85}
- {at: 8688, until: 8688, consumer: b, partition: orders-0, first: 85, end: 86}
- {at: 8874, until: 8874, consumer: a, partition: orders-0, first: 86, end: 87}
- {at: 8879, until: 8879, consumer: c, partition: orders-0, first: 87, end: 88}
- {at: 8942, until: 8942, consumer: b, partition: orders-0, first: 88, end: 89}
- {at: 9100, until: 9100, consumer: a, partition: orders-0, first: 89, end: 90}
- {at: 9104, until: 9104, consumer: c, partition: orders-0, first: 90, end: 91}
- {at: 9162, until: 9162, consumer: b, partition: orders-0, first: 91, end: 92}
- {at: 9335, until: 9335, consumer: a, partition: orders-0, first: 92, end: 93}
- {at: 9365, until: 9365, consumer: c, partition: orders-0, first: 93, end: 94}
- {at: 9382, until: 9382, consumer: b, partition: orders-0, first: 94, end: 95}
- {at: 9565, until: 9565, consumer: a, partition: orders-0, first: 95, end: 96}
- {at: 9605, until: 9605, consumer: c, partition: orders-0, first: 96, end: 97}
- {at: 9605, until: 9605, consumer: b, partition: orders-0, first: 97, end: 98}
- {at: 9807, until: 9807, consumer: a, partition: orders-0, first: 98, end: 99}
- {at: 9831, until: 9831, consumer: c, partition: orders-0, first: 99, end: 100}
- {at: 9850, until: 9850, consumer: b, partition: orders-0, first: 100, end: 101}
- {at: 10042, until: 10042, consumer: a, partition: orders-0, first: 101, end: 102}
- {at: 10061, until: 10061, consumer: c, partition: orders-0, first: 102, end: 103}
- {at: 10084, until: 10084, consumer: b, partition: orders-0, first: 103, end: 104}
- {at: 10269, until: 10269, consumer: a, partition: orders-0, first: 104, end: 105}
- {at: 10287, until: 10287, consumer: c, partition: orders-0, first: 105, end: 106}
- {at: 10306, until: 10306, consumer: b, partition: orders-0, first: 106, end: 107}
- {at: 10488, until: 10488, consumer: a, partition: orders-0, first: 107, end: 108}
- {at: 10529, until: 10529, consumer: c, partition: orders-0, first: 108, end: 109}
- {at: 10537, until: 10537, consumer: b, partition: orders-0, first: 109, end: 110}
- {at: 10710, until: 10710, consumer: a, partition: orders-0, first: 110, end: 111}
- {at: 10766, until: 10766, consumer: c, partition: orders-0, first: 111, end: 112}
- {at: 10772, until: 10772, consumer: b, partition: orders-0, first: 112, end: 113}
- {at: 10941, until: 10941, consumer: a, partition: orders-0, first: 113, end: 114}
- {at: 10987, until: 10987, consumer: c, partition: orders-0, first: 114, end: 115}
- {at: 11001, until: 11001, consumer: b, partition: orders-0, first: 115, end: 116}
- {at: 11179, until: 11179, consumer: a, partition: orders-0, first: 116, end: 117}
- {at: 11223, until: 11223, consumer: c, partition: orders-0, first: 117, end: 118}
- {at: 11233, until: 11233, consumer: b, partition: orders-0, first: 118, end: 119}
- {at: 11409, until: 11409, consumer: a, partition: orders-0, first: 119, end: 120}
- {at: 11443, until: 11443, consumer: c, partition: orders-0, first: 120, end: 121}
- {at: 11484, until: 11484, consumer: b, partition: orders-0, first: 121, end: 122}
- {at: 11639, until: 11639, consumer: a, partition: orders-0, first: 122, end: 123}
- {at: 11676, until: 11676, consumer: c, partition: orders-0, first: 123, end: 124}
- {at: 11721, until: 11721, consumer: b, partition: orders-0, first: 124, end: 125}
- {at: 11849, until: 11849, consumer: a, partition: orders-0, first: 125, end: 126}
- {at: 11883, until: 11883, consumer: c, partition: orders-0, first: 126, end: 127}
- {at: 11942, until: 11942, consumer: b, partition: orders-0, first: 127, end: 128}
- {at: 12059, until: 12059, consumer: a, partition: orders-0, first: 128, end: 129}
- {at: 12103, until: 12103, consumer: c, partition: orders-0, first: 129, end: 130}
- {at: 12181, until: 12181, consumer: b, partition: orders-0, first: 130, end: 131}
- {at: 12265, until: 12265, consumer: a, partition: orders-0, first: 131, end: 132}
- {at: 12311, until: 12311, consumer: c, partition: orders-0, first: 132, end: 133}
- {at: 12388, until: 12388, consumer: b, partition: orders-0, first: 133, end: 134}
- {at: 12472, until: 12472, consumer: a, partition: orders-0, first: 134, end: 135}
- {at: 12519, until: 12519, consumer: c, partition: orders-0, first: 135, end: 136}
- {at: 12594, until: 12594, consumer: b, partition: orders-0, first: 136, end: 137}
- {at: 12679, until: 12679, consumer: a, partition: orders-0, first: 137, end: 138}
- {at: 12725, until: 12725, consumer: c, partition: orders-0, first: 138, end: 139}
- {at: 12799, until: 12799, consumer: b, partition: orders-0, first: 139, end: 140}
- {at: 12884, until: 12884, consumer: a, partition: orders-0, first: 140, end: 141}
- {at: 12932, until: 12932, consumer: c, partition: orders-0, first: 141, end: 142}
- {at: 13007, until: 13007, consumer: b, partition: orders-0, first: 142, end: 143}
- {at: 13092, until: 13092, consumer: a, partition: orders-0, first: 143, end: 144}
- {at: 13138, until: 13138, consumer: c, partition: orders-0, first: 144, end: 145}
- {at: 13214, until: 13214, consumer: b, partition: orders-0, first: 145, end: 146}
- {at: 13299, until: 13299, consumer: a, partition: orders-0, first: 146, end: 147}
- {at: 13344, until: 13344, consumer: c, partition: orders-0, first: 147, end: 148}
- {at: 13421, until: 13421, consumer: b, partition: orders-0, first: 148, end: 149}
- {at: 13510, until: 13510, consumer: a, partition: orders-0, first: 149, end: 150}
- {at: 13551, until: 13551, consumer: c, partition: orders-0, first: 150, end: 151}
- {at: 13629, until: 13629, consumer: b, partition: orders-0, first: 151, end: 152}
- {at: 13715, until: 13715, consumer: a, partition: orders-0, first: 152, end: 153}
- {at: 13757, until: 13757, consumer: c, partition: orders-0, first: 153, end: 154}
- {at: 13835, until: 13835, consumer: b, partition: orders-0, first: 154, end: 155}
- {at: 13921, until: 13921, consumer: a, partition: orders-0, first: 155, end: 156}
- {at: 13962, until: 13962, consumer: c, partition: orders-0, first: 156, end: 157}
- {at: 14042, until: 14042, consumer: b, partition: orders-0, first: 157, end: 158}
- {at: 14127, until: 14127, consumer: a, partition: orders-0, first: 158, end: 159}
- {at: 14169, until: 14169, consumer: c, partition: orders-0, first: 159, end: 160}
- {at: 14248, until: 14248, consumer: b, partition: orders-0, first: 160, end: 161}
- {at: 14333, until: 14333, consumer: a, partition: orders-0, first: 161, end: 162}
- {at: 14383, until: 14383, consumer: c, partition: orders-0, first: 162, end: 163}
- {at: 14455, until: 14455, consumer: b, partition: orders-0, first: 163, end: 164}
- {at: 14549, until: 14549, consumer: a, partition: orders-0, first: 164, end: 165}
- {at: 14593, until: 14593, consumer: c, partition: orders-0, first: 165, end: 166}
- {at: 14664, until: 14664, consumer: b, partition: orders-0, first: 166, end: 167}
- {at: 14767, until: 14767, consumer: a, partition: orders-0, first: 167, end: 168}
- {at: 14808, until: 14808, consumer: c, partition: orders-0, first: 168, end: 169}
- {at: 14878, until: 14878, consumer: b, partition: orders-0, first: 169, end: 170}
- {at: 14979, until: 14979, consumer: a, partition: orders-0, first: 170, end: 171}
- {at: 15015, until: 15015, consumer: c, partition: orders-0, first: 171, end: 172}
- {at: 15084, until: 15084, consumer: b, partition: orders-0, first: 172, end: 173}
- {at: 15188, until: 15188, consumer: a, partition: orders-0, first: 173, end: 174}
- {at: 15222, until: 15222, consumer: c, partition: orders-0, first: 174, end: 175}
- {at: 15291, until: 15291, consumer: b, partition: orders-0, first: 175, end: 176}
- {at: 15393, until: 15393, consumer: a, partition: orders-0, first: 176, end: 177}
- {at: 15428, until: 15428, consumer: c, partition: orders-0, first: 177, end: 178}
- {at: 15497, until: 15497, consumer: b, partition: orders-0, first: 178, end: 179}
- {at: 15599, until: 15599, consumer: a, partition: orders-0, first: 179, end: 180}
log_start: {}
log_end: {orders-0: 180}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 179}, records: {processed: 180, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 13}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          179           0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             179           0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         7_7NbgR2SkelhtieO2akzQ /127.0.0.1      a               1            orders:0'
  - 'mailers         evRNc2L_Rl2OkN4qsU0l3w /127.0.0.1      b               1            orders:0'
  - 'mailers         qWxwdSWXQmKt4QbtKC602A /127.0.0.1      c               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         7_7NbgR2SkelhtieO2akzQ /127.0.0.1      a               1            5             orders:0'
  - 'mailers         evRNc2L_Rl2OkN4qsU0l3w /127.0.0.1      b               1            5             orders:0'
  - 'mailers         qWxwdSWXQmKt4QbtKC602A /127.0.0.1      c               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:23962  (1)      Stable          3'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:23962  (1)      Stable          5            5                 3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32733
