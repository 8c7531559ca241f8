# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 89adbf4219be7668a7e7d061f7653a3662697e11c5e52c7da4fd43b0ee79c75e
topic_ids: {orders: Ze0uwLQGSzaKUtDHaXWsVA}
events:
- {at: 0, consumer: a, event: started}
- {at: 246, consumer: a, event: join}
- {at: 284, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 284, consumer: a, event: member-id-required, member: a-2f71f390-7dc6-436f-b197-969ec6a0af86}
- {at: 285, consumer: a, event: join}
- {at: 3283, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3285, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2f71f390-7dc6-436f-b197-969ec6a0af86}
- {at: 3295, group: billing, event: state, state: Stable, generation: 1}
- {at: 3308, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7, orders-8, orders-9, orders-10, orders-11, orders-12, orders-13, orders-14, orders-15, orders-16, orders-17, orders-18, orders-19, orders-20, orders-21, orders-22, orders-23, orders-24, orders-25, orders-26, orders-27, orders-28, orders-29, orders-30, orders-31, orders-32, orders-33, orders-34, orders-35, orders-36, orders-37, orders-38, orders-39, orders-40, orders-41, orders-42, orders-43, orders-44, orders-45, orders-46, orders-47, orders-48, orders-49, orders-50, orders-51, orders-52, orders-53, orders-54, orders-55, orders-56, orders-57, orders-58, orders-59]}
- {at: 3335, consumer: a, event: reset, partition: orders-39, offset: 0}
- {at: 3337, consumer: a, event: reset, partition: orders-10, offset: 0}
- {at: 3337, consumer: a, event: reset, partition: orders-43, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-14, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-47, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-18, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-51, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-22, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-55, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-26, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-59, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-30, offset: 0}
- {at: 3339, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-34, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-38, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-7, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-40, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-11, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-44, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-15, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-48, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-19, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-52, offset: 0}
- {at: 3340, consumer: a, event: reset, partition: orders-23, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-56, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-27, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-31, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-35, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-8, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-41, offset: 0}
- {at: 3341, consumer: a, event: reset, partition: orders-12, offset: 0}
- {at: 3342, consumer: a, event: reset, partition: orders-45, offset: 0}
- {at: 3342, consumer: a, event: reset, partition: orders-16, offset: 0}
- {at: 3342, consumer: a, event: reset, partition: orders-49, offset: 0}
- {at: 3342, consumer: a, event: reset, partition: orders-20, offset: 0}
- {at: 3342, consumer: a, event: reset, partition: orders-53, offset: 0}
- {at: 3343, consumer: a, event: reset, partition: orders-24, offset: 0}
- {at: 3343, consumer: a, event: reset, partition: orders-57, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-28, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-32, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-36, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-9, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-42, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-13, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-46, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-17, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-50, offset: 0}
- {at: 3344, consumer: a, event: reset, partition: orders-21, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-54, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-25, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-58, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-29, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-33, offset: 0}
- {at: 3346, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3347, consumer: a, event: reset, partition: orders-37, offset: 0}
commits:
- {at: 3751, until: 4746, consumer: a, count: 13, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 0, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 47, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 4847, until: 5829, consumer: a, count: 11, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 0, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 58, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 5931, until: 6928, consumer: a, count: 11, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 0, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 69, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 7027, until: 8024, consumer: a, count: 11, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 0, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 80, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 8129, until: 9027, consumer: a, count: 10, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 0, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 90, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 9135, until: 10128, consumer: a, count: 11, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 4, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 97, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 10227, until: 11224, consumer: a, count: 11, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 15, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 97, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
- {at: 11329, until: 12025, consumer: a, count: 8, offsets: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 23, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 97, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}}
processed:
- {at: 3407, until: 9724, consumer: a, partition: orders-46, first: 0, end: 97}
- {at: 9824, until: 12021, consumer: a, partition: orders-27, first: 0, end: 23}
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 23, orders-28: 0, orders-29: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 97, orders-47: 0, orders-48: 0, orders-49: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 0, orders-1: 0, orders-10: 0, orders-11: 0, orders-12: 0, orders-13: 0, orders-14: 0, orders-15: 0, orders-16: 0, orders-17: 0, orders-18: 0, orders-19: 0, orders-2: 0, orders-20: 0, orders-21: 0, orders-22: 0, orders-23: 0, orders-24: 0, orders-25: 0, orders-26: 0, orders-27: 23, orders-28: 0, orders-29: 0, orders-3: 0, orders-30: 0, orders-31: 0, orders-32: 0, orders-33: 0, orders-34: 0, orders-35: 0, orders-36: 0, orders-37: 0, orders-38: 0, orders-39: 0, orders-4: 0, orders-40: 0, orders-41: 0, orders-42: 0, orders-43: 0, orders-44: 0, orders-45: 0, orders-46: 97, orders-47: 0, orders-48: 0, orders-49: 0, orders-5: 0, orders-50: 0, orders-51: 0, orders-52: 0, orders-53: 0, orders-54: 0, orders-55: 0, orders-56: 0, orders-57: 0, orders-58: 0, orders-59: 0, orders-6: 0, orders-7: 0, orders-8: 0, orders-9: 0}, records: {processed: 120, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          4          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          5          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          6          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          7          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          8          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          9          0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          10         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          11         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          12         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          13         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          14         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          15         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          16         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          17         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          18         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          19         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          20         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          21         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          22         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          23         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          24         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          25         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          26         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          27         23              23              0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          28         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          29         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          30         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          31         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          32         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          33         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          34         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          35         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          36         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          37         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          38         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          39         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          40         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          41         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          42         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          43         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          44         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          45         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          46         97              97              0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          47         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          48         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          49         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          50         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          51         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          52         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          53         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          54         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          55         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          56         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          57         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          58         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          59         0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          4          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          5          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          6          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          7          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          8          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          9          -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          10         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          11         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          12         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          13         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          14         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          15         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          16         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          17         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          18         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          19         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          20         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          21         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          22         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          23         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          24         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          25         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          26         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          27         0               23              23              0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          28         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          29         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          30         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          31         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          32         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          33         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          34         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          35         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          36         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          37         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          38         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          39         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          40         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          41         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          42         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          43         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          44         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          45         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          46         0               97              97              0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          47         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          48         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          49         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          50         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          51         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          52         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          53         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          54         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          55         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          56         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          57         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          58         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  - 'billing         orders          59         -               0               0               0               a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a               60              '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT                                                                                                                                                               TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-2f71f390-7dc6-436f-b197-969ec6a0af86 /127.0.0.1      a               60              -               orders:0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20451  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20451  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26491
