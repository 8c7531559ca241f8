%YAML 1.2
---
version: !!int 3
<<: {duration: &end 1m}   # merged in
topics: [{name: t}]
groups:
    -   id: g
        subscribe: [t]
        consumers: 2
timeline:   # nothing yet
branches:
    -   current: true   # the first key
        name: One
        timeline: &both
            # Shared with the second branch.
            - &rotate {at: 3s, do: set, group: g, config: {ssl.key.password: SECRET}}
    -   name: Two   # the same
        current: false
        timeline: *both
    - &third
        name: Three
        fork: 2s
        timeline: [*rotate, {at: *end, do: kill, consumer: c2}]
    - {<<: *third, name: Four}
bookmarks:
    - {at: 9s, name: Late}   # listed first
    -   at: 1s
        ? name
        : Early   # an explicit key
description: |+   # keeps its blank line
    Two lines,
    # and this is no comment.

...
