# Names that would be markup, code or a formula if any format let them.
title: "</title><script>alert(1)</script> & \x01 (\\) %1 ]]>"
description: <img src="x"><b>bold</b>
duration: 10s
topics: [{name: -orders, partitions: 2}]
producers: [{name: <i>p</i>, topic: -orders, rate: 4}]
groups:
  - id: =1+1,"x";@A1
    subscribe: [-orders]
    config: {auto.offset.reset: earliest}
    consumers: [{name: <b>a&amp;</b>}, {name: "@c;end\"-->%%"}]
