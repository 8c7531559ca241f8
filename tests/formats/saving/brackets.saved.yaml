# All in brackets.
{version: 4, topics: [{name: t}], duration: 61s,   # one minute
 groups: [{id: g, subscribe: [t], consumers: 1, config: {security.protocol: SSL}}],
 timeline: [
   {at: 1s, do: add-topic, name: first, partitions: 1},
   {at: 5s, do: kill, consumer: c1},   # no comma here
   {at: 1m, do: add-topic, name: last, partitions: 1}
 ], bookmarks: [{at: 2s, name: "Here, too"}], }
