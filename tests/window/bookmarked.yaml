version: 3
topics: [{name: orders, partitions: 2}]
groups: [{id: billing, subscribe: orders, consumers: 2}]
branches:
  - name: Original
  - {name: Killed, fork: 6s, timeline: [{at: 6s, do: kill, consumer: c2}]}
bookmarks:
  - {at: 9s, branch: Killed, name: <b>Dead</b>}
  - {at: 5s, name: Calm}
