version: 2
id: own-lesson
kind: challenge
title: <b>Ours</b> & theirs
settings:
  processing: {start: 2s, min: 100ms, max: 2s}
  rate: {start: 4, choices: [4, 0]}
scenario:
  topics: [{name: orders, partitions: 2}]
  producers: [{topic: orders, rate: $rate}]
  groups:
    - id: billing
      subscribe: [orders]
      config: {client.id: "${name}", auto.offset.reset: earliest, max.poll.records: 1}
      app: {processing: $processing}
      consumers: [{name: c1, assignment: [orders-0]}, {name: c2, assignment: [orders-1]}]
steps:
  - say: The **consumer group** has {members} members, <img src="x"> and all.
    skip: 5s
    spot: [c2, orders-0]
  - predict: c2 is killed. When does the group notice?
    do: {do: kill, consumer: c2}
    until: [{event: member-removed consumer=c2}, {event: partitions-assigned consumer=c1}]
    answers:
      - {text: At once, if: now - before(now) < 1s, why: A killed process says nothing.}
      - text: When its session ends
        right: true
        if: count(member-removed reason=session-expired) = 1
        why: It waits for {config(session.timeout.ms)}.
    then: c1 has {held(c1)}.
  - try: Bring the group back to two members.
    needs:
      - {text: Two members read, if: members = 2 and state = 'Stable' and idle = 0, show: members}
    hints: [Start c2.]
    solution: {do: start, consumer: c2}
    then: There have been {starts} processes.
  - diagnose: Why is it behind?
    answers:
      - {text: It lost records, if: lost > 0, why: None is lost.}
      - {text: It is slow, right: true, if: config(processing) > 1s, why: Yes.}
  - fix: Keep up.
    change: [processing, rate]
    until: 20s
    needs:
      - {text: Little waits, if: pending < 5, show: pending}
      - {text: The orders keep coming, if: end > 70}
    hints: [Make it faster.]
    solution: {processing: 100ms}
    cheats: [{rate: 0}]
    par: {label: Time for one record, measure: config(processing)}
  - say: That is all.
