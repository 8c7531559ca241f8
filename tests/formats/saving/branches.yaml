version: 3
topics: [{name: t}]
groups: [{id: g, subscribe: [t], consumers: 2}]
branches:
  # What happened.
  - name: Monday   # 3 a.m.
    current: true
    timeline:
      - {at: 2s, do: kill, consumer: c1}   # out of memory
  - name: 'Tuesday'   # the fix
    fork: 1000
    timeline:
      - {at: 1000, do: set, group: g, config: {ssl.key.password: SECRET}}   # rotated
bookmarks: [{at: 2s, name: Dies},   # look here
            {at: 3000, name: Quiet}]
