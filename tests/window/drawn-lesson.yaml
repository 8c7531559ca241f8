version: 2
id: drawn
kind: challenge
title: Week 7
points: [Fewer seconds mean more records.]
settings:
  processing: {start: 2s, min: 50ms, max: 2s}
  case:
    start: calm
    draw: [busy]
    choices: {calm: {rate: 2, enough: 400ms}, busy: {rate: 8, enough: 100ms}}
  partitions: {start: 1, draw: [2, 3], min: 1, max: 3}
scenario:
  topics: [{name: orders, partitions: $partitions}]
  producers: [{topic: orders, rate: $case/rate}]
  groups:
    - id: billing
      subscribe: [orders]
      config: {auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: $processing}
      consumers: 1
steps:
  - ask: Which of these is 1 of Kafka's APIs? See [the guide](https://example.org/a_(b)).
    answers:
      - {text: Poke, why: There is none.}
      - {text: Fetch, right: true, why: It reads.}
  - fix: Keep up with {rate} a second.
    change: [processing]
    until: 40s
    needs: [{text: Little waits, if: pending < 5}]
    hints: [Make it faster.]
    solution: {processing: $case/enough}
    par: {label: Cost, measure: 2s - config(processing)}
  - say: That is all.
