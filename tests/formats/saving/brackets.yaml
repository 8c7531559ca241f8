# All in brackets.
{topics: [{name: t}], duration: 60,000,   # one minute
 groups: [{id: g, subscribe: [t], consumers: 1, config: {security.protocol: SSL}}],
 timeline: [
   {at: 5s, do: kill, consumer: c1}   # no comma here
 ], bookmarks: [], }
