version: 4
topics: [{name: t}]
groups: [{id: g, subscribe: [t], consumers: 2}]
branches:
  # What happened.
  # 3 a.m.
  # out of memory
  - name: 'Fixed'   # the fix
    fork: 1000
    current: true
    timeline:
      - {at: 1000, do: set, group: g, config: {ssl.key.password: SECRET}}   # rotated
      - {at: 1m, do: add-topic, name: last, partitions: 1}
bookmarks: [   # look here
            {at: 3000, name: Calm}]
