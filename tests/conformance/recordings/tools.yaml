# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
source_sha256: 429eaeb905259c6162b9853436baf70ceec8ee92c1ddc3eefe8f8c96c57a1743
member_ids: [a-efd0443c-40d0-433c-b65c-cb94f86a5b07, onAaBaTRSd2xL94BdjLLLA]
state: {group billing: Empty, group billing orders-0: '40', group billing orders-1: '30', group billing payments-0: '5', group live: Stable, group live orders-0: '1', group live payments-0: '10', group modern: Stable, group modern payments-0: '10', group reports-for-the-accountants: Empty, group reports-for-the-accountants orders-2: '500', topic audit.log partitions: '1', topic audit.log retention.ms: '3600000', topic orders partitions: '3', topic payments partitions: '2'}
topic_ids: {__consumer_offsets: hEmX5OCqQkmqPNMaAB4zzQ, __share_group_state: snCh2MaPRk6qrSCIbgOmHg, audit.log: 4M_E8nNaRkuQ4ZfDu814gQ, my_topic: qMbROuywTB6MUSVzmgiMBQ, orders: kcvtOpNaRIOmpuPz8IqHtg, payments: sLkioUUJTfmc8w8NhXXa4Q, placed: ka0SFWwuT0W9Ny0hEgx4DQ, prices: wuzWFIsGTViEfUaEFij8DQ, refunds: W5bslTsKT5qEZ2Ux_kWo7Q, returns: iHbFmbDpTheAimcTfiJGTA}
commands:
- line: kafka-consumer-groups --help
  exit: 1
  printed:
  - 'This tool helps to list, describe, delete and manage the offsets of consumer groups.'
  options: [--all-groups, --all-topics, --bootstrap-server, --by-duration, --command-config, --delete, --delete-offsets, --describe, --dry-run, --execute, --export, --from-file, --group, --help, --list, --members, --offsets, --reset-offsets, --shift-by, --state, --timeout, --to-current, --to-datetime, --to-earliest, --to-latest, --to-offset, --topic, --type, --validate-regex, --verbose, --version]
  changes: {}
- line: kafka-consumer-groups --version
  exit: 0
  printed:
  - '4.4.0'
  changes: {}
- line: kafka-consumer-groups --verbose
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [verbose] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --decsribe
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnrecognizedOptionException: decsribe is not a recognized option'
  changes: {}
- line: kafka-consumer-groups --lis
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnrecognizedOptionException: lis is not a recognized option'
  changes: {}
- line: kafka-consumer-groups -list
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups -x
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnrecognizedOptionException: x is not a recognized option'
  changes: {}
- line: kafka-consumer-groups --list stray
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list=yes
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list -- --describe
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list --describe --all-groups
  exit: 1
  printed:
  - 'Command must include exactly one action: --list, --describe, --delete, --reset-offsets, --delete-offsets, --validate-regex'
  changes: {}
- line: kafka-consumer-groups --describe --group
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.OptionMissingRequiredArgumentException: Option group requires an argument'
  changes: {}
- line: kafka-consumer-groups --describe --group=billing
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          40              100             60              -               -               -'
  - 'billing         orders          1          30              80              50              -               -               -'
  - 'billing         payments        0          5               10              5               -               -               -'
  changes: {}
- line: kafka-consumer-groups --describe --group=
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.InvalidGroupIdException: The group id is invalid.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidGroupIdException: The group id is invalid.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidGroupIdException: The group id is invalid.'
  changes: {}
- line: kafka-consumer-groups --describe --group --members
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group --members not found.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group --members not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group --members not found.'
  changes: {}
- line: kafka-consumer-groups --list --timeout 5000
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list --timeout soon
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Cannot parse argument ''soon'' of option timeout'
  - 'joptsimple.OptionArgumentConversionException: Cannot parse argument ''soon'' of option timeout'
  - 'Caused by: joptsimple.internal.ReflectionException: java.lang.NumberFormatException: For input string: "soon"'
  - 'Caused by: java.lang.NumberFormatException: For input string: "soon"'
  changes: {}
- line: kafka-consumer-groups --list --timeout 1000 --timeout 2000
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Found multiple arguments for option timeout, but you asked for only one'
  - 'joptsimple.MultipleArgumentsForOptionException: Found multiple arguments for option timeout, but you asked for only one'
  changes: {}
- line: kafka-consumer-groups --group billing
  exit: 1
  printed:
  - 'Command must include exactly one action: --list, --describe, --delete, --reset-offsets, --delete-offsets, --validate-regex'
  changes: {}
- line: kafka-consumer-groups --list
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list --state
  exit: 0
  printed:
  - 'GROUP                                 STATE               '
  - 'modern                                Stable              '
  - 'reports-for-the-accountants           Empty               '
  - 'live                                  Stable              '
  - 'billing                               Empty               '
  changes: {}
- line: kafka-consumer-groups --list --state stable
  exit: 0
  printed:
  - 'GROUP                     STATE               '
  - 'modern                    Stable              '
  - 'live                      Stable              '
  changes: {}
- line: kafka-consumer-groups --list --state 'Empty, STABLE'
  exit: 0
  printed:
  - 'GROUP                                 STATE               '
  - 'modern                                Stable              '
  - 'reports-for-the-accountants           Empty               '
  - 'live                                  Stable              '
  - 'billing                               Empty               '
  changes: {}
- line: kafka-consumer-groups --list --state PreparingRebalance
  exit: 0
  printed:
  - 'GROUP                     STATE               '
  changes: {}
- line: kafka-consumer-groups --list --state=
  exit: 0
  printed:
  - 'GROUP                                 STATE               '
  - 'modern                                Stable              '
  - 'reports-for-the-accountants           Empty               '
  - 'live                                  Stable              '
  - 'billing                               Empty               '
  changes: {}
- line: kafka-consumer-groups --list --state happy
  exit: 1
  printed:
  - 'Invalid state list ''happy''. Valid states are: Dead, Reconciling, Stable, Assigning, PreparingRebalance, Empty, CompletingRebalance'
  changes: {}
- line: kafka-consumer-groups --list --state stable,
  exit: 0
  printed:
  - 'GROUP                     STATE               '
  - 'modern                    Stable              '
  - 'live                      Stable              '
  changes: {}
- line: kafka-consumer-groups --list --state stable --state empty
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Found multiple arguments for option state, but you asked for only one'
  - 'joptsimple.MultipleArgumentsForOptionException: Found multiple arguments for option state, but you asked for only one'
  changes: {}
- line: kafka-consumer-groups --list --type
  exit: 0
  printed:
  - 'GROUP                                 TYPE                '
  - 'modern                                Consumer            '
  - 'reports-for-the-accountants           Classic             '
  - 'live                                  Classic             '
  - 'billing                               Classic             '
  changes: {}
- line: kafka-consumer-groups --list --type consumer
  exit: 0
  printed:
  - 'GROUP                     TYPE                '
  - 'modern                    Consumer            '
  changes: {}
- line: kafka-consumer-groups --list --type classic --state stable
  exit: 0
  printed:
  - 'GROUP                     TYPE                 STATE               '
  - 'live                      Classic              Stable              '
  changes: {}
- line: kafka-consumer-groups --list --type share
  exit: 1
  printed:
  - 'Invalid types list ''share''. Valid types are: Consumer, Classic'
  changes: {}
- line: kafka-consumer-groups --list --group billing
  exit: 1
  printed:
  - 'Option "[group]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-consumer-groups --list --topic orders
  exit: 1
  printed:
  - 'Option "[topic]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-consumer-groups --list --members
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [members] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --list --verbose
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [verbose] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --list --offsets --members
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [members, offsets] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --list --all-groups
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list --execute --to-earliest
  exit: 0
  printed:
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --list --shift-by x
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Cannot parse argument ''x'' of option shift-by'
  - 'joptsimple.OptionArgumentConversionException: Cannot parse argument ''x'' of option shift-by'
  - 'Caused by: joptsimple.internal.ReflectionException: java.lang.NumberFormatException: For input string: "x"'
  - 'Caused by: java.lang.NumberFormatException: For input string: "x"'
  changes: {}
- line: kafka-consumer-groups --describe
  exit: 1
  printed:
  - 'Option [describe] takes one of these options: [group], [all-groups]'
  changes: {}
- line: kafka-consumer-groups --describe --group billing
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          40              100             60              -               -               -'
  - 'billing         orders          1          30              80              50              -               -               -'
  - 'billing         payments        0          5               10              5               -               -               -'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --offsets --verbose
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          -               40              100             60              -               -               -'
  - 'billing         orders          1          -               30              80              50              -               -               -'
  - 'billing         payments        0          -               5               10              5               -               -               -'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --members
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  changes: {}
- line: kafka-consumer-groups --describe --group billing --state
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         broker1:9092  (1)      -                    Empty                0'
  changes: {}
- line: kafka-consumer-groups --describe --group live
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'live            payments        0          10              10              0               a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a'
  - 'live            payments        1          -               0               -               a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a'
  - 'live            orders          0          1               100             99              -                                      -               -'
  changes: {}
- line: kafka-consumer-groups --describe --group live --members --verbose
  exit: 0
  printed:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'live            a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a               2               -               payments:0,1         -               -                   '
  changes: {}
- line: kafka-consumer-groups --describe --group modern --state --verbose
  exit: 0
  printed:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'modern          broker1:9092  (1)      uniform              Stable               2               2                         1'
  changes: {}
- line: kafka-consumer-groups --describe --group modern --group billing --group modern
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          40              100             60              -               -               -'
  - 'billing         orders          1          30              80              50              -               -               -'
  - 'billing         payments        0          5               10              5               -               -               -'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'modern          payments        0          10              10              0               onAaBaTRSd2xL94BdjLLLA /127.0.0.1      b'
  - 'modern          payments        1          -               0               -               onAaBaTRSd2xL94BdjLLLA /127.0.0.1      b'
  changes: {}
- line: kafka-consumer-groups --describe --all-groups
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          40              100             60              -               -               -'
  - 'billing         orders          1          30              80              50              -               -               -'
  - 'billing         payments        0          5               10              5               -               -               -'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'live            payments        0          10              10              0               a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a'
  - 'live            payments        1          -               0               -               a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a'
  - 'live            orders          0          1               100             99              -                                      -               -'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'modern          payments        0          10              10              0               onAaBaTRSd2xL94BdjLLLA /127.0.0.1      b'
  - 'modern          payments        1          -               0               -               onAaBaTRSd2xL94BdjLLLA /127.0.0.1      b'
  - ''
  - 'Consumer group ''reports-for-the-accountants'' has no active members.'
  - ''
  - 'GROUP                       TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'reports-for-the-accountants orders          2          500             60              -440            -               -               -'
  changes: {}
- line: kafka-consumer-groups --describe --all-groups --state
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         broker1:9092  (1)      -                    Empty                0'
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'live            broker1:9092  (1)      range                Stable               1'
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'modern          broker1:9092  (1)      uniform              Stable               1'
  - ''
  - 'Consumer group ''reports-for-the-accountants'' has no active members.'
  - ''
  - 'GROUP                       COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'reports-for-the-accountants broker1:9092  (1)      -                    Empty                0'
  changes: {}
- line: kafka-consumer-groups --describe --all-groups --members
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'live            a-efd0443c-40d0-433c-b65c-cb94f86a5b07 /127.0.0.1      a               2               '
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'modern          onAaBaTRSd2xL94BdjLLLA /127.0.0.1      b               2               '
  - ''
  - 'Consumer group ''reports-for-the-accountants'' has no active members.'
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  changes: {}
- line: kafka-consumer-groups --describe --group nobody
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --group nobody
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group nobody not found.'
  changes: {}
- line: kafka-consumer-groups --describe --group billing,live
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing,live not found.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing,live not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing,live not found.'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --all-groups
  exit: 1
  printed:
  - 'Option "[group]" can''t be used with option "[all-groups]"'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --topic orders
  exit: 1
  printed:
  - 'Option "[topic]" can''t be used with option "[describe]"'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --members --state
  exit: 1
  printed:
  - 'Option [describe] takes at most one of these options: [members], [offsets], [state]'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --state stable
  exit: 1
  printed:
  - 'Option [describe] does not take a value for [state]'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --type
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [type] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --all-topics --dry-run
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          40              100             60              -               -               -'
  - 'billing         orders          1          30              80              50              -               -               -'
  - 'billing         payments        0          5               10              5               -               -               -'
  changes: {}
- line: kafka-consumer-groups --reset-offsets
  exit: 1
  printed:
  - 'WARN: No action will be performed as the --execute option is missing. In version 5.0, this command will require either --dry-run or --execute to be specified. You should add the --dry-run option explicitly if you are scripting this command and want to keep the current default behavior without prompting.'
  - 'Option [reset-offsets] takes one of these options: [group], [all-groups]'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --topic orders --to-earliest --dry-run
  exit: 1
  printed:
  - 'Option [reset-offsets] takes one of these options: [group], [all-groups]'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --all-groups --all-topics --to-earliest --dry-run
  exit: 1
  printed:
  - 'Option "[group]" can''t be used with option "[all-groups]"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --to-earliest --dry-run
  exit: 1
  printed:
  - 'One of the reset scopes should be defined: --all-topics, --topic.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --dry-run
  exit: 1
  printed:
  - 'Option ''[reset-offsets]'' requires one of the following scenarios: [[shift-by], [from-file], [to-datetime], [by-duration], [to-latest], [to-current], [to-earliest], [to-offset]]'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-earliest --to-latest --dry-run
  exit: 1
  printed:
  - 'Option "[to-earliest]" can''t be used with option "[to-latest]"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --shift-by 1 --to-offset 1 --execute
  exit: 1
  printed:
  - 'Option "[to-offset]" can''t be used with option "[shift-by]"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-current --by-duration PT1H --execute
  exit: 1
  printed:
  - 'Option "[by-duration]" can''t be used with option "[to-current]"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-earliest --dry-run --execute
  exit: 1
  printed:
  - 'Option [reset-offsets] only accepts one of [execute] and [dry-run]'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-earliest --execute --verbose
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [verbose] are unavailable given other options on the command line'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-earliest --execute --state
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [state] are unavailable given other options on the command line'
  changes: {}
- line: 'kafka-consumer-groups --reset-offsets --group billing --topic orders: --to-earliest --execute'
  exit: 1
  printed:
  - 'Invalid topic arg ''orders:'', expected topic name and partitions'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0:1 --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid topic arg ''orders:0:1'', expected topic name and partitions'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic :0 --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidTopicException: The given topic name '''' cannot be represented in a request.'
  - 'java.lang.RuntimeException: java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidTopicException: The given topic name '''' cannot be represented in a request.'
  - 'Caused by: java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidTopicException: The given topic name '''' cannot be represented in a request.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidTopicException: The given topic name '''' cannot be represented in a request.'
  changes: {}
- line: 'kafka-consumer-groups --reset-offsets --group billing --topic : --to-earliest --execute'
  exit: 1
  printed:
  - 'Invalid topic arg '':'', expected topic name and partitions'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic '' --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to The given topic name '''' cannot be represented in a request.'
  - 'org.apache.kafka.common.errors.InvalidTopicException: The given topic name '''' cannot be represented in a request.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:x --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid partition ''x'' specified in topic arg ''orders:x'''''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0,,1 --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid partition '''' specified in topic arg ''orders:0,,1'''''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic 'orders:0, 1' --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid partition '' 1'' specified in topic arg ''orders:0, 1'''''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0-2 --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid partition ''0-2'' specified in topic arg ''orders:0-2'''''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:-1 --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to The partitions "orders--1" do not exist'
  - 'org.apache.kafka.common.errors.UnknownTopicOrPartitionException: The partitions "orders--1" do not exist'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:1,3,7 --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to The partitions "orders-3,orders-7" do not exist'
  - 'org.apache.kafka.common.errors.UnknownTopicOrPartitionException: The partitions "orders-3,orders-7" do not exist'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:99999999999 --to-earliest --execute
  exit: 1
  printed:
  - 'Invalid partition ''99999999999'' specified in topic arg ''orders:99999999999'''''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0,0 --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Duplicate key orders-0 (attempted merging values org.apache.kafka.clients.admin.OffsetSpec$EarliestSpec@6d2dc9d2 and org.apache.kafka.clients.admin.OffsetSpec$EarliestSpec@6d2dc9d2)'
  - 'java.lang.IllegalStateException: Duplicate key orders-0 (attempted merging values org.apache.kafka.clients.admin.OffsetSpec$EarliestSpec@6d2dc9d2 and org.apache.kafka.clients.admin.OffsetSpec$EarliestSpec@6d2dc9d2)'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --topic orders:1 --to-latest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Duplicate key orders-1 (attempted merging values org.apache.kafka.clients.admin.OffsetSpec$LatestSpec@1a891add and org.apache.kafka.clients.admin.OffsetSpec$LatestSpec@1a891add)'
  - 'java.lang.IllegalStateException: Duplicate key orders-1 (attempted merging values org.apache.kafka.clients.admin.OffsetSpec$LatestSpec@1a891add and org.apache.kafka.clients.admin.OffsetSpec$LatestSpec@1a891add)'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders,payments --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to The request attempted to perform an operation on an invalid topic.'
  - 'org.apache.kafka.common.errors.InvalidTopicException: The request attempted to perform an operation on an invalid topic.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic 'ord.*' --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to The request attempted to perform an operation on an invalid topic.'
  - 'org.apache.kafka.common.errors.InvalidTopicException: The request attempted to perform an operation on an invalid topic.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic nothing --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to This server does not host this topic-partition.'
  - 'org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic nothing:0 --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  - 'java.lang.RuntimeException: java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  - 'Caused by: java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  - 'Caused by: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-offset ten --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Cannot parse argument ''ten'' of option to-offset'
  - 'joptsimple.OptionArgumentConversionException: Cannot parse argument ''ten'' of option to-offset'
  - 'Caused by: joptsimple.internal.ReflectionException: java.lang.NumberFormatException: For input string: "ten"'
  - 'Caused by: java.lang.NumberFormatException: For input string: "ten"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-offset 1,000 --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Cannot parse argument ''1,000'' of option to-offset'
  - 'joptsimple.OptionArgumentConversionException: Cannot parse argument ''1,000'' of option to-offset'
  - 'Caused by: joptsimple.internal.ReflectionException: java.lang.NumberFormatException: For input string: "1,000"'
  - 'Caused by: java.lang.NumberFormatException: For input string: "1,000"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-offset 99999999999999999999 --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Cannot parse argument ''99999999999999999999'' of option to-offset'
  - 'joptsimple.OptionArgumentConversionException: Cannot parse argument ''99999999999999999999'' of option to-offset'
  - 'Caused by: joptsimple.internal.ReflectionException: java.lang.NumberFormatException: For input string: "99999999999999999999"'
  - 'Caused by: java.lang.NumberFormatException: For input string: "99999999999999999999"'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-offset
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.OptionMissingRequiredArgumentException: Option to-offset requires an argument'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --shift-by 1 --shift-by 2 --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Found multiple arguments for option shift-by, but you asked for only one'
  - 'joptsimple.MultipleArgumentsForOptionException: Found multiple arguments for option shift-by, but you asked for only one'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --shift-by 5 --execute
  exit: 1
  printed:
  - 'Cannot shift offset for partition orders-2 since there is no current committed offset'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --by-duration 1h --execute
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Text cannot be parsed to a Duration'
  - 'java.time.format.DateTimeParseException: Text cannot be parsed to a Duration'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group live --topic payments --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''live'' is inactive, but the current state is Stable.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group modern --all-topics --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''modern'' is inactive, but the current state is Stable.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: 'kafka-consumer-groups --reset-offsets --group live --topic orders: --dry-run'
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''live'' is inactive, but the current state is Stable.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group live --topic payments --to-earliest --dry-run --export
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''live'' is inactive, but the current state is Stable.'
  - ''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-earliest
  exit: 0
  printed:
  - 'WARN: No action will be performed as the --execute option is missing. In version 5.0, this command will require either --dry-run or --execute to be specified. You should add the --dry-run option explicitly if you are scripting this command and want to keep the current default behavior without prompting.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  - 'billing         orders          2          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          100'
  - 'billing         orders          1          80'
  - 'billing         orders          2          60'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:2,0 --topic payments --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          10'
  - 'billing         payments        1          0'
  - 'billing         orders          0          100'
  - 'billing         orders          2          60'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:1, --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          1          80'
  changes: {}
- line: 'kafka-consumer-groups --reset-offsets --group billing --topic orders:1: --to-latest --dry-run'
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          1          80'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:, --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:+1 --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          1          80'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0 --topic orders:1 --to-offset 7 --to-offset 8 --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          7'
  - 'billing         orders          1          7'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --topic orders --to-earliest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  - 'billing         orders          2          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --all-topics --to-earliest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          0'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --all-topics --topic nothing --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          10'
  - 'billing         orders          0          100'
  - 'billing         orders          1          80'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-offset 70 --dry-run
  exit: 0
  printed:
  - 'WARN New offset (70) is higher than latest offset for topic partition orders-2. Value will be set to 60.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          70'
  - 'billing         orders          1          70'
  - 'billing         orders          2          60'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0 --to-offset -2 --dry-run
  exit: 0
  printed:
  - 'WARN New offset (-2) is lower than earliest offset for topic partition orders-0. Value will be set to 0.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --all-topics --shift-by -35 --dry-run
  exit: 0
  printed:
  - 'WARN New offset (-30) is lower than earliest offset for topic partition payments-0. Value will be set to 0.'
  - 'WARN New offset (-5) is lower than earliest offset for topic partition orders-1. Value will be set to 0.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          0'
  - 'billing         orders          0          5'
  - 'billing         orders          1          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --all-topics --shift-by 9223372036854775807 --dry-run
  exit: 0
  printed:
  - 'WARN New offset (-9223372036854775804) is lower than earliest offset for topic partition payments-0. Value will be set to 0.'
  - 'WARN New offset (-9223372036854775769) is lower than earliest offset for topic partition orders-0. Value will be set to 0.'
  - 'WARN New offset (-9223372036854775779) is lower than earliest offset for topic partition orders-1. Value will be set to 0.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          0'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-current --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          40'
  - 'billing         orders          1          30'
  - 'billing         orders          2          60'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-latest --dry-run --export
  exit: 0
  printed:
  - 'orders,0,100'
  - 'orders,1,80'
  - 'orders,2,60'
  - ''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --group reports-for-the-accountants --all-topics --to-latest --dry-run --export
  exit: 0
  printed:
  - '"reports-for-the-accountants",orders,2,60'
  - 'billing,payments,0,10'
  - 'billing,orders,0,100'
  - 'billing,orders,1,80'
  - ''
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --by-duration PT1H --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  - 'billing         orders          2          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic payments --by-duration P1DT2M --dry-run
  exit: 0
  printed:
  - ''
  - 'Warn: Partition 1 from topic payments is empty. Falling back to latest known offset.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          0'
  - 'billing         payments        1          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0 --by-duration PT0S --dry-run
  exit: 0
  printed:
  - ''
  - 'Warn: Partition 0 from topic orders is empty. Falling back to latest known offset.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          100'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group reports-for-the-accountants --all-topics --to-current --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP                       TOPIC           PARTITION  NEW-OFFSET'
  - 'reports-for-the-accountants orders          2          500'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --all-groups --all-topics --to-earliest --dry-run
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''modern'' is inactive, but the current state is Stable.'
  - ''
  - 'Error: Assignments can only be reset if the group ''live'' is inactive, but the current state is Stable.'
  - ''
  - 'GROUP                       TOPIC           PARTITION  NEW-OFFSET'
  - 'reports-for-the-accountants orders          2          0'
  - 'billing                     payments        0          0'
  - 'billing                     orders          0          0'
  - 'billing                     orders          1          0'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group newcomer --topic orders --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'newcomer        orders          0          100'
  - 'newcomer        orders          1          80'
  - 'newcomer        orders          2          60'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group newcomer --all-topics --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:1 --to-offset 50 --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          1          50'
  changes: {group billing orders-1: '50'}
- line: kafka-consumer-groups --reset-offsets --group billing --all-topics --shift-by 6 --execute
  exit: 0
  printed:
  - 'WARN New offset (11) is higher than latest offset for topic partition payments-0. Value will be set to 10.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          10'
  - 'billing         orders          0          46'
  - 'billing         orders          1          56'
  changes: {group billing orders-0: '46', group billing orders-1: '56', group billing payments-0: '10'}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders --to-current --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          46'
  - 'billing         orders          1          56'
  - 'billing         orders          2          60'
  changes: {group billing orders-2: '60'}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:0,2 --to-earliest --execute --export
  exit: 0
  printed:
  - 'orders,0,0'
  - 'orders,2,0'
  - ''
  changes: {group billing orders-0: '0', group billing orders-2: '0'}
- line: kafka-consumer-groups --reset-offsets --group billing --topic payments --to-latest --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         payments        0          10'
  - 'billing         payments        1          0'
  changes: {group billing payments-1: '0'}
- line: kafka-consumer-groups --reset-offsets --group billing --topic orders:1 --by-duration PT1H --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          1          0'
  changes: {group billing orders-1: '0'}
- line: kafka-consumer-groups --reset-offsets --group reports-for-the-accountants --topic orders:1,2 --to-current --execute
  exit: 0
  printed:
  - ''
  - 'GROUP                       TOPIC           PARTITION  NEW-OFFSET'
  - 'reports-for-the-accountants orders          1          80'
  - 'reports-for-the-accountants orders          2          500'
  changes: {group reports-for-the-accountants orders-1: '80'}
- line: kafka-consumer-groups --reset-offsets --group live --group billing --topic orders --to-offset 3 --execute
  exit: 0
  printed:
  - ''
  - 'Error: Assignments can only be reset if the group ''live'' is inactive, but the current state is Stable.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          3'
  - 'billing         orders          1          3'
  - 'billing         orders          2          3'
  changes: {group billing orders-0: '3', group billing orders-1: '3', group billing orders-2: '3'}
- line: kafka-consumer-groups --reset-offsets --group newcomer --topic orders --to-latest --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'newcomer        orders          0          100'
  - 'newcomer        orders          1          80'
  - 'newcomer        orders          2          60'
  changes: {group newcomer: Empty, group newcomer orders-0: '100', group newcomer orders-1: '80', group newcomer orders-2: '60'}
- line: kafka-consumer-groups --reset-offsets --group another --all-topics --to-latest --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  changes: {}
- line: kafka-consumer-groups --describe --group billing --group newcomer
  exit: 0
  printed:
  - ''
  - 'Consumer group ''billing'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          3               100             97              -               -               -'
  - 'billing         orders          1          3               80              77              -               -               -'
  - 'billing         orders          2          3               60              57              -               -               -'
  - 'billing         payments        0          10              10              0               -               -               -'
  - 'billing         payments        1          0               0               0               -               -               -'
  - ''
  - 'Consumer group ''newcomer'' has no active members.'
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'newcomer        orders          0          100             100             0               -               -               -'
  - 'newcomer        orders          1          80              80              0               -               -               -'
  - 'newcomer        orders          2          60              60              0               -               -               -'
  changes: {}
- line: kafka-consumer-groups --list --state --type
  exit: 0
  printed:
  - 'GROUP                                 TYPE                 STATE               '
  - 'newcomer                              Classic              Empty               '
  - 'modern                                Consumer             Stable              '
  - 'reports-for-the-accountants           Classic              Empty               '
  - 'live                                  Classic              Stable              '
  - 'billing                               Classic              Empty               '
  changes: {}
- line: kafka-consumer-groups --delete
  exit: 1
  printed:
  - 'Option [delete] takes one of these options: [group], [all-groups]'
  changes: {}
- line: kafka-consumer-groups --delete --group billing --topic orders
  exit: 1
  printed:
  - 'The consumer does not support topic-specific offset deletion from a consumer group.'
  changes: {}
- line: kafka-consumer-groups --delete --group live
  exit: 0
  printed:
  - ''
  - 'Error: Deletion of some consumer groups failed:'
  - '* Group ''live'' could not be deleted due to: org.apache.kafka.common.errors.GroupNotEmptyException: The group is not empty.'
  changes: {}
- line: kafka-consumer-groups --delete --group nobody --group modern
  exit: 0
  printed:
  - ''
  - 'Error: Deletion of some consumer groups failed:'
  - '* Group ''modern'' could not be deleted due to: org.apache.kafka.common.errors.GroupNotEmptyException: The group is not empty.'
  - '* Group ''nobody'' could not be deleted due to: org.apache.kafka.common.errors.GroupIdNotFoundException: The group id does not exist.'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group billing
  exit: 1
  printed:
  - 'Option [delete-offsets] takes the following options: [group], [topic]'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --topic orders --all-groups
  exit: 1
  printed:
  - 'Option [delete-offsets] takes the following options: [group], [topic]'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group billing --group live --topic orders
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to Found multiple arguments for option group, but you asked for only one'
  - 'joptsimple.MultipleArgumentsForOptionException: Found multiple arguments for option group, but you asked for only one'
  changes: {}
- line: 'kafka-consumer-groups --delete-offsets --group billing --topic orders:'
  exit: 1
  printed:
  - 'Invalid topic arg ''orders:'', expected topic name and partitions'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group nobody --topic orders:0
  exit: 0
  printed:
  - ''
  - 'Error: The group id does not exist.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'orders          0          Error: org.apache.kafka.common.errors.GroupIdNotFoundException: The group id does not exist.'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group live --topic payments
  exit: 0
  printed:
  - ''
  - 'Error: Encountered some partition-level error, see the follow-up details.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'payments        0          Error: org.apache.kafka.common.errors.GroupSubscribedToTopicException: Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it.'
  - 'payments        1          Error: org.apache.kafka.common.errors.GroupSubscribedToTopicException: Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it.'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group billing --topic orders:9
  exit: 0
  printed:
  - ''
  - 'Error: Encountered some partition-level error, see the follow-up details.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'orders          9          Error: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.'
  changes: {}
- line: kafka-topics --help
  exit: 1
  printed:
  - 'This tool helps to create, delete, describe, or change a topic.'
  options: [--alter, --at-min-isr-partitions, --bootstrap-server, --command-config, --config, --create, --delete, --delete-config, --describe, --exclude-internal, --help, --if-exists, --if-not-exists, --list, --partition-size-limit-per-response, --partitions, --replica-assignment, --replication-factor, --topic, --topic-id, --topics-with-overrides, --unavailable-partitions, --under-min-isr-partitions, --under-replicated-partitions, --version]
  changes: {}
- line: kafka-topics --version
  exit: 0
  printed:
  - '4.4.0'
  changes: {}
- line: kafka-topics --topic orders
  exit: 1
  printed:
  - 'Command must include exactly one action: --list, --describe, --create, --alter or --delete'
  changes: {}
- line: kafka-topics --list --describe
  exit: 1
  printed:
  - 'Command must include exactly one action: --list, --describe, --create, --alter or --delete'
  changes: {}
- line: kafka-topics --zookeeper zk --list
  exit: 1
  printed:
  - 'zookeeper is not a recognized option'
  - 'joptsimple.UnrecognizedOptionException: zookeeper is not a recognized option'
  - ''
  changes: {}
- line: kafka-topics --list
  exit: 0
  printed:
  - '__consumer_offsets'
  - 'audit.log'
  - 'orders'
  - 'payments'
  changes: {}
- line: kafka-topics --list --exclude-internal
  exit: 0
  printed:
  - 'audit.log'
  - 'orders'
  - 'payments'
  changes: {}
- line: kafka-topics --list --topic 'ord.*'
  exit: 0
  printed:
  - 'orders'
  changes: {}
- line: kafka-topics --list --topic 'orders, payments'
  exit: 0
  printed:
  - 'orders'
  - 'payments'
  changes: {}
- line: kafka-topics --list --topic '__.*'
  exit: 0
  printed:
  - '__consumer_offsets'
  changes: {}
- line: kafka-topics --list --topic nothing
  exit: 0
  printed:
  - ''
  changes: {}
- line: kafka-topics --list --topic '('
  exit: 1
  printed:
  - 'Error while executing topic command : ( is an invalid regex.'
  changes: {}
- line: kafka-topics --list --topic orders --topic payments
  exit: 1
  printed:
  - 'Error while executing topic command : Found multiple arguments for option topic, but you asked for only one'
  changes: {}
- line: kafka-topics --list --config retention.ms=1
  exit: 1
  printed:
  - 'Option "[config]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --partitions 3
  exit: 1
  printed:
  - 'Option "[partitions]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --replication-factor 1
  exit: 1
  printed:
  - 'Option "[replication-factor]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --if-exists
  exit: 1
  printed:
  - 'Option "[if-exists]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --if-not-exists
  exit: 1
  printed:
  - 'Option "[if-not-exists]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --unavailable-partitions
  exit: 1
  printed:
  - 'Option "[unavailable-partitions]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --topics-with-overrides
  exit: 1
  printed:
  - 'Option "[topics-with-overrides]" can''t be used with option "[list]"'
  changes: {}
- line: kafka-topics --list --delete-config retention.ms
  exit: 0
  printed:
  - 'delete-config option is no longer supported and deprecated since version 4.0. The config will be fully removed in future releases.'
  - '__consumer_offsets'
  - 'audit.log'
  - 'orders'
  - 'payments'
  changes: {}
- line: kafka-topics --describe
  exit: 0
  printed:
  - 'Topic: orders	TopicId: kcvtOpNaRIOmpuPz8IqHtg	PartitionCount: 3	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: orders	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: audit.log	TopicId: 4M_E8nNaRkuQ4ZfDu814gQ	PartitionCount: 1	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=3600000,segment.ms=86400000'
  - '	Topic: audit.log	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: __consumer_offsets	TopicId: hEmX5OCqQkmqPNMaAB4zzQ	PartitionCount: 2	ReplicationFactor: 1	Configs: compression.type=producer,min.insync.replicas=1,cleanup.policy=compact,segment.bytes=104857600,segment.ms=86400000'
  - '	Topic: __consumer_offsets	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: __consumer_offsets	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: payments	TopicId: sLkioUUJTfmc8w8NhXXa4Q	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: payments	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: payments	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --exclude-internal
  exit: 0
  printed:
  - 'Topic: audit.log	TopicId: 4M_E8nNaRkuQ4ZfDu814gQ	PartitionCount: 1	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=3600000,segment.ms=86400000'
  - '	Topic: audit.log	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: orders	TopicId: kcvtOpNaRIOmpuPz8IqHtg	PartitionCount: 3	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: orders	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: payments	TopicId: sLkioUUJTfmc8w8NhXXa4Q	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: payments	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: payments	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --topic orders
  exit: 0
  printed:
  - 'Topic: orders	TopicId: kcvtOpNaRIOmpuPz8IqHtg	PartitionCount: 3	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: orders	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --topic audit.log
  exit: 0
  printed:
  - 'Topic: audit.log	TopicId: 4M_E8nNaRkuQ4ZfDu814gQ	PartitionCount: 1	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=3600000,segment.ms=86400000'
  - '	Topic: audit.log	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --topic __consumer_offsets
  exit: 0
  printed:
  - 'Topic: __consumer_offsets	TopicId: hEmX5OCqQkmqPNMaAB4zzQ	PartitionCount: 2	ReplicationFactor: 1	Configs: compression.type=producer,min.insync.replicas=1,cleanup.policy=compact,segment.bytes=104857600,segment.ms=86400000'
  - '	Topic: __consumer_offsets	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: __consumer_offsets	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --topic nothing
  exit: 1
  printed:
  - 'Error while executing topic command : Topic ''nothing'' does not exist as expected'
  changes: {}
- line: kafka-topics --describe --topic ''
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --describe --topic nothing --if-exists
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --describe --if-exists
  exit: 1
  printed:
  - '--topic or --topic-id is required to describe a topic'
  changes: {}
- line: kafka-topics --describe --topic-id sLkioUUJTfmc8w8NhXXa4Q
  exit: 0
  printed:
  - 'Topic: payments	TopicId: sLkioUUJTfmc8w8NhXXa4Q	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: payments	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: N/A	LastKnownElr: N/A'
  - '	Topic: payments	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: N/A	LastKnownElr: N/A'
  changes: {}
- line: kafka-topics --describe --topic-id sLkioUUJTfmc8w8NhXXa4Q --topic orders --if-exists
  exit: 0
  printed:
  - 'Only topic id will be used when both --topic and --topic-id are specified and topicId is not Uuid.ZERO_UUID'
  - 'Topic: payments	TopicId: sLkioUUJTfmc8w8NhXXa4Q	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: payments	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: N/A	LastKnownElr: N/A'
  - '	Topic: payments	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: N/A	LastKnownElr: N/A'
  changes: {}
- line: kafka-topics --describe --topic-id AAAAAAAAAAAAAAAAAAAAAw
  exit: 1
  printed:
  - 'Error while executing topic command : TopicId ''AAAAAAAAAAAAAAAAAAAAAw'' does not exist as expected'
  changes: {}
- line: kafka-topics --describe --topic-id orders
  exit: 1
  printed:
  - 'Error while executing topic command : Input string `orders` decoded as 4 bytes, which is not equal to the expected 16 bytes of a base64-encoded UUID'
  changes: {}
- line: kafka-topics --describe --topic orders --partitions 3
  exit: 1
  printed:
  - 'Option "[partitions]" can''t be used with option "[describe]"'
  changes: {}
- line: kafka-topics --describe --topic orders --partition-size-limit-per-response 2000
  exit: 0
  printed:
  - 'Topic: orders	TopicId: kcvtOpNaRIOmpuPz8IqHtg	PartitionCount: 3	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: orders	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --under-replicated-partitions
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --describe --unavailable-partitions
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --describe --under-min-isr-partitions
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --describe --at-min-isr-partitions --topic payments
  exit: 0
  printed:
  - '	Topic: payments	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: payments	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --describe --topics-with-overrides --topic audit.log
  exit: 0
  printed:
  - 'Topic: audit.log	TopicId: 4M_E8nNaRkuQ4ZfDu814gQ	PartitionCount: 1	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=3600000,segment.ms=86400000'
  changes: {}
- line: kafka-topics --describe --topics-with-overrides --unavailable-partitions
  exit: 1
  printed:
  - 'Option "[unavailable-partitions]" can''t be used with option "[topics-with-overrides]"'
  changes: {}
- line: kafka-topics --create
  exit: 1
  printed:
  - 'Missing required argument "[topic]"'
  changes: {}
- line: kafka-topics --create --topic refunds
  exit: 0
  printed:
  - 'Created topic refunds.'
  changes: {topic refunds partitions: '2'}
- line: kafka-topics --create --topic refunds
  exit: 1
  printed:
  - 'Error while executing topic command : Topic ''refunds'' already exists.'
  changes: {}
- line: kafka-topics --create --topic refunds --if-not-exists --partitions 9
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --create --topic returns --partitions 4 --replication-factor 1 --config retention.ms=60000 --config 'segment.ms = 10000'
  exit: 0
  printed:
  - 'Created topic returns.'
  changes: {topic returns partitions: '4', topic returns retention.ms: '60000', topic returns segment.ms: '10000'}
- line: + kafka-topics --create --topic prices --config cleanup.policy=compact
  exit: 0
  printed:
  - 'Created topic prices.'
  changes: {topic prices cleanup.policy: compact, topic prices partitions: '2'}
- line: kafka-topics --create --topic my_topic
  exit: 0
  printed:
  - 'WARNING: Due to limitations in metric names, topics with a period (''.'') or underscore (''_'') could collide. To avoid issues it is best to use either, but not both.'
  - 'Created topic my_topic.'
  changes: {topic my_topic partitions: '2'}
- line: kafka-topics --create --topic my.topic
  exit: 1
  printed:
  - 'WARNING: Due to limitations in metric names, topics with a period (''.'') or underscore (''_'') could collide. To avoid issues it is best to use either, but not both.'
  - 'Error while executing topic command : Topic ''my.topic'' collides with existing topic: my_topic'
  changes: {}
- line: kafka-topics --create --topic 'two words'
  exit: 1
  printed:
  - 'Error while executing topic command : Topic name is invalid: ''two words'' contains one or more characters other than ASCII alphanumerics, ''.'', ''_'' and ''-'''
  changes: {}
- line: kafka-topics --create --topic ''
  exit: 1
  printed:
  - 'Error while executing topic command : The given topic name '''' cannot be represented in a request.'
  changes: {}
- line: kafka-topics --create --topic ..
  exit: 1
  printed:
  - 'WARNING: Due to limitations in metric names, topics with a period (''.'') or underscore (''_'') could collide. To avoid issues it is best to use either, but not both.'
  - 'Error while executing topic command : Topic name is invalid: ''..'' is not allowed'
  changes: {}
- line: kafka-topics --create --topic t --partitions 0
  exit: 1
  printed:
  - 'Error while executing topic command : The partitions must be greater than 0'
  changes: {}
- line: kafka-topics --create --topic t --partitions -1
  exit: 1
  printed:
  - 'Error while executing topic command : The partitions must be greater than 0'
  changes: {}
- line: kafka-topics --create --topic t --partitions many
  exit: 1
  printed:
  - 'Error while executing topic command : Cannot parse argument ''many'' of option partitions'
  changes: {}
- line: kafka-topics --create --topic t --partitions 3000000000
  exit: 1
  printed:
  - 'Error while executing topic command : Cannot parse argument ''3000000000'' of option partitions'
  changes: {}
- line: kafka-topics --create --topic t --partitions 1 --partitions 2
  exit: 1
  printed:
  - 'Error while executing topic command : Found multiple arguments for option partitions, but you asked for only one'
  changes: {}
- line: kafka-topics --create --topic t --replication-factor 0
  exit: 1
  printed:
  - 'Error while executing topic command : The replication factor must be between 1 and 32767 inclusive'
  changes: {}
- line: kafka-topics --create --topic t --replication-factor 2
  exit: 1
  printed:
  - 'Error while executing topic command : Unable to replicate the partition 2 time(s): The target replication factor of 2 cannot be reached because only 1 broker(s) are registered or some brokers have all their log directories cordoned.'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms
  exit: 1
  printed:
  - 'Error while executing topic command : requirement failed: Invalid topic config: all configs to be added must be in the format "key=val".'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms=
  exit: 1
  printed:
  - 'Error while executing topic command : requirement failed: Invalid topic config: all configs to be added must be in the format "key=val".'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms=1,segment.ms=2
  exit: 1
  printed:
  - 'Error while executing topic command : requirement failed: Invalid topic config: all configs to be added must be in the format "key=val".'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms=1h
  exit: 1
  printed:
  - 'Error while executing topic command : Invalid value 1h for configuration retention.ms: Not a number of type LONG'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms=1,000
  exit: 1
  printed:
  - 'Error while executing topic command : Invalid value 1,000 for configuration retention.ms: Not a number of type LONG'
  changes: {}
- line: kafka-topics --create --topic t --config retention.ms=-2
  exit: 1
  printed:
  - 'Error while executing topic command : Invalid value -2 for configuration retention.ms: Value must be at least -1'
  changes: {}
- line: kafka-topics --create --topic t --config segment.ms=0
  exit: 1
  printed:
  - 'Error while executing topic command : Invalid value 0 for configuration segment.ms: Value must be at least 1'
  changes: {}
- line: kafka-topics --create --topic t --config retension.ms=1000
  exit: 1
  printed:
  - 'Error while executing topic command : Unknown topic config name: retension.ms'
  changes: {}
- line: kafka-topics --create --topic t --config compression.kind=zstd
  exit: 1
  printed:
  - 'Error while executing topic command : Unknown topic config name: compression.kind'
  changes: {}
- line: kafka-topics --create --topic t --config log.retention.ms=1000
  exit: 1
  printed:
  - 'Error while executing topic command : Unknown topic config name: log.retention.ms'
  changes: {}
- line: kafka-topics --create --topic t --if-exists
  exit: 1
  printed:
  - 'Option "[if-exists]" can''t be used with option "[create]"'
  changes: {}
- line: kafka-topics --create --topic t --exclude-internal
  exit: 1
  printed:
  - 'Option "[exclude-internal]" can''t be used with option "[create]"'
  changes: {}
- line: kafka-topics --create --topic t --replica-assignment 1 --partitions 1
  exit: 1
  printed:
  - 'Option "[replica-assignment]" can''t be used with option "[partitions]"'
  changes: {}
- line: kafka-topics --describe --topic 'refunds|returns|prices'
  exit: 0
  printed:
  - 'Topic: prices	TopicId: wuzWFIsGTViEfUaEFij8DQ	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,cleanup.policy=compact,segment.ms=86400000'
  - '	Topic: prices	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: prices	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: returns	TopicId: iHbFmbDpTheAimcTfiJGTA	PartitionCount: 4	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=60000,segment.ms=10000'
  - '	Topic: returns	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: returns	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: returns	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: returns	Partition: 3	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - 'Topic: refunds	TopicId: W5bslTsKT5qEZ2Ux_kWo7Q	PartitionCount: 2	ReplicationFactor: 1	Configs: min.insync.replicas=1,segment.ms=86400000'
  - '	Topic: refunds	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: refunds	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-topics --alter --partitions 4
  exit: 1
  printed:
  - 'Missing required argument "[topic]"'
  changes: {}
- line: kafka-topics --alter --topic orders
  exit: 1
  printed:
  - 'Missing required argument "[partitions]"'
  changes: {}
- line: kafka-topics --alter --topic orders --config retention.ms=1000
  exit: 1
  printed:
  - 'Option combination "[[bootstrap-server], [config]]" can''t be used with option "[alter]" (To alter topic configurations, the kafka-configs tool can be used.)'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 5 --config retention.ms=1000
  exit: 1
  printed:
  - 'Option combination "[[bootstrap-server], [config]]" can''t be used with option "[alter]" (To alter topic configurations, the kafka-configs tool can be used.)'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 5 --replication-factor 1
  exit: 1
  printed:
  - 'Option "[replication-factor]" can''t be used with option "[alter]"'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 5 --if-not-exists
  exit: 1
  printed:
  - 'Option "[if-not-exists]" can''t be used with option "[alter]"'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 3
  exit: 1
  printed:
  - 'Error while executing topic command : Topic already has 3 partition(s).'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 2
  exit: 1
  printed:
  - 'Error while executing topic command : The topic orders currently has 3 partition(s); 2 would not be an increase.'
  changes: {}
- line: kafka-topics --alter --topic orders --partitions -1
  exit: 1
  printed:
  - 'Error while executing topic command : The topic orders currently has 3 partition(s); -1 would not be an increase.'
  changes: {}
- line: kafka-topics --alter --topic nothing --partitions 5
  exit: 1
  printed:
  - 'Error while executing topic command : Topic ''nothing'' does not exist as expected'
  changes: {}
- line: kafka-topics --alter --topic nothing --partitions 5 --if-exists
  exit: 0
  printed: []
  changes: {}
- line: kafka-topics --alter --topic orders --partitions 5
  exit: 0
  printed: []
  changes: {topic orders partitions: '5'}
- line: kafka-topics --alter --topic 're(funds|turns)' --partitions 3
  exit: 1
  printed:
  - 'Error while executing topic command : The topic returns currently has 4 partition(s); 3 would not be an increase.'
  changes: {topic refunds partitions: '3'}
- line: kafka-topics --alter --topic refunds --partitions 6 --delete-config retention.ms
  exit: 0
  printed:
  - 'delete-config option is no longer supported and deprecated since version 4.0. The config will be fully removed in future releases.'
  changes: {topic refunds partitions: '6'}
- line: kafka-topics --delete
  exit: 1
  printed:
  - 'Missing required argument "[topic]"'
  changes: {}
- line: kafka-topics --delete --topic nothing
  exit: 1
  printed:
  - 'Error while executing topic command : Topic ''nothing'' does not exist as expected'
  changes: {}
- line: kafka-topics --delete --topic nothing --if-exists
  exit: 0
  printed: []
  changes: {}
- line: kafka-configs --help
  exit: 1
  printed:
  - 'This tool helps to manipulate and describe entity config for a topic, client, user, broker, ip, client-metrics or group'
  options: [--add-config, --add-config-file, --all, --alter, --bootstrap-controller, --bootstrap-server, --broker, --broker-defaults, --broker-logger, --client, --client-defaults, --client-metrics, --command-config, --delete-config, --describe, --entity-default, --entity-name, --entity-type, --group, --help, --ip, --ip-defaults, --topic, --user, --user-defaults, --version]
  changes: {}
- line: kafka-configs --topic orders
  exit: 1
  printed:
  - 'Command must include exactly one action: --describe, --alter'
  changes: {}
- line: kafka-configs --describe
  exit: 1
  printed:
  - 'At least one entity type must be specified'
  changes: {}
- line: kafka-configs --describe --topic orders --add-config retention.ms=1
  exit: 1
  printed:
  - 'Option "[describe]" can''t be used with option "[add-config]"'
  changes: {}
- line: kafka-configs --describe --entity-type topic --entity-name orders
  exit: 1
  printed:
  - 'Invalid entity type topic, the entity type must be one of broker-loggers, topics, clients, users, brokers, ips, client-metrics, groups with a --bootstrap-server or --bootstrap-controller argument'
  changes: {}
- line: kafka-configs --describe --entity-type topics --topic orders
  exit: 1
  printed:
  - 'Duplicate entity type(s) specified: topics'
  changes: {}
- line: kafka-configs --describe --topic orders --group billing
  exit: 1
  printed:
  - 'Only ''users'' and ''clients'' entity types may be specified together'
  changes: {}
- line: kafka-configs --describe --entity-name orders --topic orders
  exit: 1
  printed:
  - '--entity-{type,name,default} should not be used in conjunction with specific entity flags'
  changes: {}
- line: kafka-configs --describe --entity-type topics --entity-default
  exit: 1
  printed:
  - '--entity-default must not be specified with --describe of topics'
  changes: {}
- line: kafka-configs --describe --topic orders --partitions 3
  exit: 1
  printed:
  - 'partitions is not a recognized option'
  changes: {}
- line: kafka-configs --describe --topic orders
  exit: 0
  printed:
  - 'Dynamic configs for topic orders are:'
  changes: {}
- line: kafka-configs --describe --entity-type topics --entity-name audit.log
  exit: 0
  printed:
  - 'Dynamic configs for topic audit.log are:'
  - '  retention.ms=3600000 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=3600000}'
  changes: {}
- line: kafka-configs --describe --topic nothing
  exit: 0
  printed:
  - 'The topic ''nothing'' doesn''t exist and doesn''t have dynamic config.'
  changes: {}
- line: kafka-configs --describe --topic 'two words'
  exit: 1
  printed:
  - 'Topic name is invalid: ''two words'' contains one or more characters other than ASCII alphanumerics, ''.'', ''_'' and ''-'''
  changes: {}
- line: kafka-configs --alter --topic orders
  exit: 1
  printed:
  - 'At least one of --add-config, --add-config-file, or --delete-config must be specified with --alter'
  changes: {}
- line: kafka-configs --alter --entity-type topics --add-config retention.ms=1
  exit: 1
  printed:
  - 'An entity name must be specified with --alter of topics'
  changes: {}
- line: kafka-configs --alter --entity-type topics --entity-name orders --entity-name payments --add-config retention.ms=1
  exit: 1
  printed:
  - 'An entity name must be specified for every entity type'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retention.ms
  exit: 1
  printed:
  - 'Invalid entity config: all configs to be added must be in the format "key=val" or  "key=[val1,val2]" to group values which contain commas.'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retention.ms=soon
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --topic orders --add-config retention.ms=soon'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value soon for configuration retention.ms: Not a number of type LONG'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value soon for configuration retention.ms: Not a number of type LONG'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retention.ms=-5
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --topic orders --add-config retention.ms=-5'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value -5 for configuration retention.ms: Value must be at least -1'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value -5 for configuration retention.ms: Value must be at least -1'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retension.ms=5
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --topic orders --add-config retension.ms=5'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Unknown topic config name: retension.ms'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Unknown topic config name: retension.ms'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config 'retention ms=5'
  exit: 1
  printed:
  - 'Invalid character found for config key: retention ms'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retention.ms=1 --add-config segment.ms=1
  exit: 1
  printed:
  - 'Found multiple arguments for option add-config, but you asked for only one'
  changes: {}
- line: kafka-configs --alter --topic orders --add-config retention.ms=7200000 --delete-config retention.ms
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --topic orders --add-config retention.ms=7200000 --delete-config retention.ms'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidRequestException: Error due to duplicate config keys'
  - 'Caused by: org.apache.kafka.common.errors.InvalidRequestException: Error due to duplicate config keys'
  changes: {}
- line: kafka-configs --alter --topic nothing --add-config retention.ms=1
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --topic nothing --add-config retention.ms=1'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: The topic ''nothing'' does not exist.'
  - 'Caused by: org.apache.kafka.common.errors.UnknownTopicOrPartitionException: The topic ''nothing'' does not exist.'
  changes: {}
- line: kafka-configs --alter --entity-type topics --entity-name orders --add-config retention.ms=7200000,segment.ms=600000
  exit: 0
  printed:
  - 'Completed updating config for topic orders.'
  changes: {topic orders retention.ms: '7200000', topic orders segment.ms: '600000'}
- line: kafka-configs --describe --topic orders
  exit: 0
  printed:
  - 'Dynamic configs for topic orders are:'
  - '  retention.ms=7200000 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=7200000}'
  - '  segment.ms=600000 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:segment.ms=600000, STATIC_BROKER_CONFIG:log.roll.ms=86400000, DEFAULT_CONFIG:log.roll.hours=168}'
  changes: {}
- line: kafka-configs --alter --topic orders --delete-config segment.ms
  exit: 0
  printed:
  - 'Completed updating config for topic orders.'
  changes: {topic orders segment.ms: gone}
- line: kafka-configs --alter --topic orders --delete-config segment.ms,flush.ms
  exit: 0
  printed:
  - 'Completed updating config for topic orders.'
  changes: {}
- line: kafka-configs --alter --topic orders --delete-config retension.ms
  exit: 0
  printed:
  - 'Completed updating config for topic orders.'
  changes: {}
- line: + kafka-configs --alter --topic prices --add-config 'cleanup.policy=[compact,delete]'
  exit: 0
  printed:
  - 'Completed updating config for topic prices.'
  changes: {topic prices cleanup.policy: 'compact,delete'}
- line: kafka-configs --alter --topic prices --delete-config cleanup.policy
  exit: 0
  printed:
  - 'Completed updating config for topic prices.'
  changes: {topic prices cleanup.policy: gone}
- line: kafka-topics --describe --topic orders
  exit: 0
  printed:
  - 'Topic: orders	TopicId: kcvtOpNaRIOmpuPz8IqHtg	PartitionCount: 5	ReplicationFactor: 1	Configs: min.insync.replicas=1,retention.ms=7200000,segment.ms=86400000'
  - '	Topic: orders	Partition: 0	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 1	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 2	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 3	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  - '	Topic: orders	Partition: 4	Leader: 1	Replicas: 1	Isr: 1	Elr: 	LastKnownElr: '
  changes: {}
- line: kafka-configs --describe --group modern
  exit: 0
  printed:
  - 'Dynamic configs for group modern are:'
  changes: {}
- line: kafka-configs --describe --group nobody
  exit: 0
  printed:
  - 'The group ''nobody'' doesn''t exist and doesn''t have dynamic config.'
  changes: {}
- line: kafka-configs --alter --group modern --add-config session.timeout.ms=50000
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config session.timeout.ms=50000'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Unknown group config name: session.timeout.ms'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Unknown group config name: session.timeout.ms'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.session.timeout.ms=10000
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.session.timeout.ms=10000'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be in the range 45000 to 60000 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be in the range 45000 to 60000 inclusive.'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.session.timeout.ms=60001
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.session.timeout.ms=60001'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be in the range 45000 to 60000 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be in the range 45000 to 60000 inclusive.'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.session.timeout.ms=0
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.session.timeout.ms=0'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value 0 for configuration consumer.session.timeout.ms: Value must be at least 1'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value 0 for configuration consumer.session.timeout.ms: Value must be at least 1'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.session.timeout.ms=50s
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.session.timeout.ms=50s'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value 50s for configuration consumer.session.timeout.ms: Not a number of type INT'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value 50s for configuration consumer.session.timeout.ms: Not a number of type INT'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.heartbeat.interval.ms=999
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.heartbeat.interval.ms=999'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.heartbeat.interval.ms must be in the range 1000 to 50000 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.heartbeat.interval.ms must be in the range 1000 to 50000 inclusive.'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.heartbeat.interval.ms=45000
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.heartbeat.interval.ms=45000'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be greater than consumer.heartbeat.interval.ms'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.session.timeout.ms must be greater than consumer.heartbeat.interval.ms'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.assignment.interval.ms=15001
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group modern --add-config consumer.assignment.interval.ms=15001'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.assignment.interval.ms must be in the range 0 to 15000 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: consumer.assignment.interval.ms must be in the range 0 to 15000 inclusive.'
  changes: {}
- line: kafka-configs --alter --group modern --add-config consumer.session.timeout.ms=50000
  exit: 0
  printed:
  - 'Completed updating config for group modern.'
  changes: {group modern consumer.session.timeout.ms: '50000'}
- line: kafka-configs --alter --entity-type groups --entity-name modern --add-config consumer.heartbeat.interval.ms=2000,consumer.assignment.interval.ms=0
  exit: 0
  printed:
  - 'Completed updating config for group modern.'
  changes: {group modern consumer.assignment.interval.ms: '0', group modern consumer.heartbeat.interval.ms: '2000'}
- line: kafka-configs --describe --group modern
  exit: 0
  printed:
  - 'Dynamic configs for group modern are:'
  - '  consumer.assignment.interval.ms=0 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.assignment.interval.ms=0, DEFAULT_CONFIG:group.consumer.assignment.interval.ms=1000}'
  - '  consumer.heartbeat.interval.ms=2000 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.heartbeat.interval.ms=2000, STATIC_BROKER_CONFIG:group.consumer.heartbeat.interval.ms=1000, DEFAULT_CONFIG:group.consumer.heartbeat.interval.ms=5000}'
  - '  consumer.session.timeout.ms=50000 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.session.timeout.ms=50000, DEFAULT_CONFIG:group.consumer.session.timeout.ms=45000}'
  changes: {}
- line: kafka-configs --alter --group modern --delete-config consumer.heartbeat.interval.ms
  exit: 0
  printed:
  - 'Completed updating config for group modern.'
  changes: {group modern consumer.heartbeat.interval.ms: gone}
- line: kafka-configs --alter --group future --add-config consumer.session.timeout.ms=60000
  exit: 0
  printed:
  - 'Completed updating config for group future.'
  changes: {group future consumer.session.timeout.ms: '60000'}
- line: kafka-configs --describe --group future
  exit: 0
  printed:
  - 'Dynamic configs for group future are:'
  - '  consumer.session.timeout.ms=60000 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.session.timeout.ms=60000, DEFAULT_CONFIG:group.consumer.session.timeout.ms=45000}'
  changes: {}
- line: kafka-configs --describe --entity-type groups
  exit: 0
  printed:
  - 'Dynamic configs for group newcomer are:'
  - 'Dynamic configs for group modern are:'
  - '  consumer.assignment.interval.ms=0 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.assignment.interval.ms=0, DEFAULT_CONFIG:group.consumer.assignment.interval.ms=1000}'
  - '  consumer.session.timeout.ms=50000 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.session.timeout.ms=50000, DEFAULT_CONFIG:group.consumer.session.timeout.ms=45000}'
  - 'Dynamic configs for group reports-for-the-accountants are:'
  - 'Dynamic configs for group live are:'
  - 'Dynamic configs for group billing are:'
  - 'Dynamic configs for group future are:'
  - '  consumer.session.timeout.ms=60000 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:consumer.session.timeout.ms=60000, DEFAULT_CONFIG:group.consumer.session.timeout.ms=45000}'
  changes: {}
- line: kafka-consumer-groups --list
  exit: 0
  printed:
  - 'newcomer'
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-share-groups --help
  exit: 1
  printed:
  - 'This tool helps to list, describe, delete and manage the offsets of share groups.'
  options: [--all-groups, --all-topics, --bootstrap-server, --command-config, --delete, --delete-offsets, --describe, --dry-run, --execute, --export, --from-file, --group, --help, --list, --members, --offsets, --reset-offsets, --state, --timeout, --to-current, --to-datetime, --to-earliest, --to-latest, --to-offset, --topic, --verbose, --version]
  changes: {}
- line: kafka-share-groups --list --describe --all-groups
  exit: 1
  printed:
  - 'Command must include exactly one action: --list, --describe, --delete, --reset-offsets, --delete-offsets.'
  changes: {}
- line: kafka-share-groups --describe
  exit: 1
  printed:
  - 'Option [describe] takes one of these options: [all-groups], [group]'
  changes: {}
- line: kafka-share-groups --describe --group mailers --members --state
  exit: 1
  printed:
  - 'Option [describe] takes at most one of these options: [members], [offsets], [state]'
  changes: {}
- line: kafka-share-groups --list --verbose
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnavailableOptionException: Option(s) [verbose] are unavailable given other options on the command line'
  changes: {}
- line: kafka-share-groups --delete
  exit: 1
  printed:
  - 'Option [delete] takes the options [group] or [all-groups].'
  changes: {}
- line: kafka-share-groups --delete --group mailers --all-groups
  exit: 1
  printed:
  - 'Option [delete] takes either [group] or [all-groups], not both.'
  changes: {}
- line: kafka-share-groups --delete --group mailers --topic orders
  exit: 1
  printed:
  - 'Option [delete] does not take the options [topic] or [all-topics].'
  changes: {}
- line: kafka-share-groups --delete-offsets --group mailers
  exit: 1
  printed:
  - 'Option [delete-offsets] takes the following options: [group], [topic]'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --topic orders --to-earliest
  exit: 1
  printed:
  - 'Option [reset-offsets] takes the option: [execute] or [dry-run]'
  changes: {}
- line: kafka-share-groups --reset-offsets --topic orders --to-earliest --execute
  exit: 1
  printed:
  - 'Option [reset-offsets] takes the option: [group]'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --to-earliest --execute
  exit: 1
  printed:
  - 'Option [reset-offsets] takes one of these options: [all-topics], [from-file], [topic]'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --topic orders --execute
  exit: 1
  printed:
  - 'Option [reset-offsets] takes one of these options: [from-file], [to-current], [to-datetime], [to-earliest], [to-latest], [to-offset]'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --topic orders --shift-by 1 --execute
  exit: 1
  printed:
  - 'Exception in thread "main" joptsimple.UnrecognizedOptionException: shift-by is not a recognized option'
  changes: {}
- line: kafka-share-groups --list
  exit: 0
  printed: []
  changes: {}
- line: kafka-share-groups --describe --group mailers
  exit: 0
  printed:
  - ''
  - 'Error: Executing share group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group mailers not found.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group mailers not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group mailers not found.'
  changes: {}
- line: kafka-share-groups --describe --group billing
  exit: 0
  printed:
  - ''
  - 'Error: Executing share group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing is not a share group.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing is not a share group.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group billing is not a share group.'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --topic payments --to-latest --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'mailers         payments        0          10'
  - 'mailers         payments        1          0'
  changes: {}
- line: kafka-share-groups --reset-offsets --group mailers --topic payments --to-earliest --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'mailers         payments        0          0'
  - 'mailers         payments        1          0'
  changes: {group mailers: Empty, group mailers payments-0: '0', group mailers payments-1: '0'}
- line: kafka-share-groups --reset-offsets --group mailers --topic payments:0 --to-offset 4 --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'mailers         payments        0          4'
  changes: {group mailers payments-0: '4'}
- line: kafka-share-groups --reset-offsets --group mailers --all-topics --to-current --dry-run
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'mailers         payments        0          4'
  - 'mailers         payments        1          0'
  changes: {}
- line: kafka-share-groups --reset-offsets --group printers --topic payments --to-latest --execute
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'printers        payments        0          10'
  - 'printers        payments        1          0'
  changes: {group printers: Empty, group printers payments-0: '10', group printers payments-1: '0'}
- line: kafka-share-groups --list
  exit: 0
  printed:
  - 'printers'
  - 'mailers'
  changes: {}
- line: kafka-share-groups --list --state
  exit: 0
  printed:
  - 'GROUP           STATE'
  - 'printers        Empty'
  - 'mailers         Empty'
  changes: {}
- line: kafka-share-groups --list --state stable
  exit: 0
  printed:
  - 'GROUP           STATE'
  changes: {}
- line: kafka-share-groups --list --state assigning
  exit: 1
  printed:
  - 'Invalid state list ''assigning''. Valid states are: Stable, Dead, Empty'
  changes: {}
- line: kafka-share-groups --describe --group mailers
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         payments        0          4             6'
  - 'mailers         payments        1          0             0'
  changes: {}
- line: kafka-share-groups --describe --group mailers --members
  exit: 0
  printed:
  - ''
  - 'Share group ''mailers'' has no active members.'
  changes: {}
- line: kafka-share-groups --describe --all-groups --state
  exit: 0
  printed:
  - ''
  - 'Share group ''mailers'' has no active members.'
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         broker1:9092  (1)      Empty           0'
  - ''
  - 'Share group ''printers'' has no active members.'
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'printers        broker1:9092  (1)      Empty           0'
  changes: {}
- line: kafka-share-groups --delete-offsets --group nobody --topic payments
  exit: 0
  printed:
  - ''
  - 'Error: Group nobody not found.'
  - ''
  - 'TOPIC           STATUS'
  - 'payments        Error: Group nobody not found.'
  changes: {}
- line: kafka-share-groups --delete-offsets --group billing --topic payments
  exit: 0
  printed:
  - ''
  - 'Error: Group billing is not a share group.'
  - ''
  - 'TOPIC           STATUS'
  - 'payments        Error: Group billing is not a share group.'
  changes: {}
- line: kafka-share-groups --delete-offsets --group mailers --topic orders --topic nothing
  exit: 0
  printed:
  - ''
  - 'TOPIC           STATUS'
  - 'nothing         Error: This server does not host this topic-partition.'
  - 'orders          Error: There is no offset information to delete.'
  changes: {}
- line: kafka-share-groups --delete-offsets --group mailers --topic payments
  exit: 0
  printed:
  - ''
  - 'TOPIC           STATUS'
  - 'payments        Successful'
  changes: {group mailers payments-0: gone, group mailers payments-1: gone}
- line: kafka-share-groups --describe --group mailers
  exit: 0
  printed:
  - ''
  - 'Share group ''mailers'' has no offset information.'
  changes: {}
- line: kafka-share-groups --delete --group billing --group mailers
  exit: 0
  printed:
  - ''
  - 'Error: Deletion of some share groups failed:'
  - '* Group ''billing'' could not be deleted due to: org.apache.kafka.common.errors.GroupIdNotFoundException: Group ''billing'' is not a share group.'
  - ''
  - 'These share groups were deleted successfully: ''mailers'''
  changes: {group mailers: gone}
- line: kafka-consumer-groups --list
  exit: 0
  printed:
  - 'newcomer'
  - 'modern'
  - 'reports-for-the-accountants'
  - 'live'
  - 'billing'
  changes: {}
- line: kafka-consumer-groups --describe --group printers
  exit: 0
  printed:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group printers is not a consumer group.'
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group printers is not a consumer group.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group printers is not a consumer group.'
  changes: {}
- line: kafka-consumer-groups --delete-offsets --group printers --topic payments
  exit: 0
  printed:
  - ''
  - 'Error: The group id does not exist.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'payments        0          Error: org.apache.kafka.common.errors.GroupIdNotFoundException: The group id does not exist.'
  - 'payments        1          Error: org.apache.kafka.common.errors.GroupIdNotFoundException: The group id does not exist.'
  changes: {}
- line: kafka-configs --alter --group printers --add-config share.auto.offset.reset=earliest,share.delivery.count.limit=3
  exit: 0
  printed:
  - 'Completed updating config for group printers.'
  changes: {group printers share.auto.offset.reset: earliest, group printers share.delivery.count.limit: '3'}
- line: kafka-configs --describe --group printers
  exit: 0
  printed:
  - 'Dynamic configs for group printers are:'
  - '  share.auto.offset.reset=earliest sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:share.auto.offset.reset=earliest, DEFAULT_CONFIG:share.auto.offset.reset=latest}'
  - '  share.delivery.count.limit=3 sensitive=false synonyms={DYNAMIC_GROUP_CONFIG:share.delivery.count.limit=3, DEFAULT_CONFIG:group.share.delivery.count.limit=5}'
  changes: {}
- line: kafka-configs --alter --group printers --add-config share.auto.offset.reset=sometime
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group printers --add-config share.auto.offset.reset=sometime'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value sometime for configuration share.auto.offset.reset: Invalid value `sometime` for configuration share.auto.offset.reset. The value must be either ''earliest'', ''latest'' or of the format ''by_duration:<PnDTnHnMn.nS>''.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value sometime for configuration share.auto.offset.reset: Invalid value `sometime` for configuration share.auto.offset.reset. The value must be either ''earliest'', ''latest'' or of the format ''by_duration:<PnDTnHnMn.nS>''.'
  changes: {}
- line: kafka-configs --alter --group printers --add-config share.renew.acknowledge.enable=maybe
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group printers --add-config share.renew.acknowledge.enable=maybe'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value maybe for configuration share.renew.acknowledge.enable: Expected value to be either true or false'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: Invalid value maybe for configuration share.renew.acknowledge.enable: Expected value to be either true or false'
  changes: {}
- line: kafka-configs --alter --group printers --add-config share.record.lock.duration.ms=2000
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group printers --add-config share.record.lock.duration.ms=2000'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: share.record.lock.duration.ms must be in the range 15000 to 60000 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: share.record.lock.duration.ms must be in the range 15000 to 60000 inclusive.'
  changes: {}
- line: kafka-configs --alter --group printers --add-config share.delivery.count.limit=11
  exit: 1
  printed:
  - 'Error while executing config command with args ''--bootstrap-server broker1:9092 --alter --group printers --add-config share.delivery.count.limit=11'''
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.InvalidConfigurationException: share.delivery.count.limit must be in the range 2 to 10 inclusive.'
  - 'Caused by: org.apache.kafka.common.errors.InvalidConfigurationException: share.delivery.count.limit must be in the range 2 to 10 inclusive.'
  changes: {}
- line: kafka-consumer-groups --delete --group printers
  exit: 0
  printed:
  - 'Deletion of requested consumer groups (''printers'') was successful.'
  changes: {group printers: gone, group printers payments-0: gone, group printers payments-1: gone}
- line: kafka-consumer-groups --delete-offsets --group billing --topic orders:0
  exit: 0
  printed:
  - 'Request succeeded for deleting offsets from group billing.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'orders          0          Successful     '
  changes: {group billing orders-0: gone}
- line: kafka-consumer-groups --delete-offsets --group live --topic orders --topic payments
  exit: 0
  printed:
  - ''
  - 'Error: Encountered some partition-level error, see the follow-up details.'
  - ''
  - 'TOPIC           PARTITION  STATUS         '
  - 'orders          0          Successful     '
  - 'orders          1          Successful     '
  - 'orders          2          Successful     '
  - 'orders          3          Successful     '
  - 'orders          4          Successful     '
  - 'payments        0          Error: org.apache.kafka.common.errors.GroupSubscribedToTopicException: Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it.'
  - 'payments        1          Error: org.apache.kafka.common.errors.GroupSubscribedToTopicException: Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it.'
  changes: {group live orders-0: gone}
- line: kafka-consumer-groups --delete --group reports-for-the-accountants --group live
  exit: 0
  printed:
  - ''
  - 'Error: Deletion of some consumer groups failed:'
  - '* Group ''live'' could not be deleted due to: org.apache.kafka.common.errors.GroupNotEmptyException: The group is not empty.'
  - ''
  - 'These consumer groups were deleted successfully: ''reports-for-the-accountants'''
  changes: {group reports-for-the-accountants: gone, group reports-for-the-accountants orders-1: gone, group reports-for-the-accountants orders-2: gone}
- line: kafka-topics --delete --topic audit.log
  exit: 0
  printed: []
  changes: {topic audit.log partitions: gone, topic audit.log retention.ms: gone}
- line: kafka-topics --describe --topic audit.log
  exit: 1
  printed:
  - 'Error while executing topic command : Topic ''audit.log'' does not exist as expected'
  changes: {}
- line: kafka-topics --list --exclude-internal
  exit: 0
  printed:
  - 'my_topic'
  - 'orders'
  - 'payments'
  - 'prices'
  - 'refunds'
  - 'returns'
  changes: {}
- line: '! kafka-consumer-groups --validate-regex ''orders.*'''
  exit: 0
  printed:
  - 'The regular expression `orders.*` is valid.'
  changes: {}
- line: '! kafka-consumer-groups --reset-offsets --group billing --topic orders --to-datetime 2020-01-01T00:00:00.000 --dry-run'
  exit: 0
  printed:
  - ''
  - 'Warn: Partition 3 from topic orders is empty. Falling back to latest known offset.'
  - ''
  - 'Warn: Partition 4 from topic orders is empty. Falling back to latest known offset.'
  - ''
  - 'GROUP           TOPIC           PARTITION  NEW-OFFSET'
  - 'billing         orders          0          0'
  - 'billing         orders          1          0'
  - 'billing         orders          2          0'
  - 'billing         orders          3          0'
  - 'billing         orders          4          0'
  changes: {}
- line: '! kafka-consumer-groups --reset-offsets --group billing --topic __consumer_offsets --to-earliest --dry-run'
  exit: 0
  printed:
  - ''
  - 'GROUP           TOPIC              PARTITION  NEW-OFFSET'
  - 'billing         __consumer_offsets 0          0'
  - 'billing         __consumer_offsets 1          0'
  changes: {}
- line: '! kafka-topics --create --topic audit.log'
  exit: 0
  printed:
  - 'WARNING: Due to limitations in metric names, topics with a period (''.'') or underscore (''_'') could collide. To avoid issues it is best to use either, but not both.'
  - 'Created topic audit.log.'
  changes: {topic audit.log partitions: '2'}
- line: '! kafka-configs --describe --topic orders --all'
  exit: 0
  printed:
  - 'All configs for topic orders are:'
  - '  cleanup.policy=delete sensitive=false synonyms={DEFAULT_CONFIG:log.cleanup.policy=delete}'
  - '  compression.gzip.level=-1 sensitive=false synonyms={DEFAULT_CONFIG:compression.gzip.level=-1}'
  - '  compression.lz4.level=9 sensitive=false synonyms={DEFAULT_CONFIG:compression.lz4.level=9}'
  - '  compression.type=producer sensitive=false synonyms={DEFAULT_CONFIG:compression.type=producer}'
  - '  compression.zstd.level=3 sensitive=false synonyms={DEFAULT_CONFIG:compression.zstd.level=3}'
  - '  delete.retention.ms=86400000 sensitive=false synonyms={DEFAULT_CONFIG:log.cleaner.delete.retention.ms=86400000}'
  - '  errors.deadletterqueue.group.enable=false sensitive=false synonyms={}'
  - '  file.delete.delay.ms=60000 sensitive=false synonyms={DEFAULT_CONFIG:log.segment.delete.delay.ms=60000}'
  - '  flush.messages=9223372036854775807 sensitive=false synonyms={DEFAULT_CONFIG:log.flush.interval.messages=9223372036854775807}'
  - '  flush.ms=9223372036854775807 sensitive=false synonyms={}'
  - '  follower.replication.throttled.replicas= sensitive=false synonyms={}'
  - '  index.interval.bytes=4096 sensitive=false synonyms={DEFAULT_CONFIG:log.index.interval.bytes=4096}'
  - '  leader.replication.throttled.replicas= sensitive=false synonyms={}'
  - '  local.retention.bytes=-2 sensitive=false synonyms={DEFAULT_CONFIG:log.local.retention.bytes=-2}'
  - '  local.retention.ms=-2 sensitive=false synonyms={DEFAULT_CONFIG:log.local.retention.ms=-2}'
  - '  max.compaction.lag.ms=9223372036854775807 sensitive=false synonyms={DEFAULT_CONFIG:log.cleaner.max.compaction.lag.ms=9223372036854775807}'
  - '  max.decompressed.message.bytes=2147483639 sensitive=false synonyms={DEFAULT_CONFIG:max.decompressed.message.bytes=2147483639}'
  - '  max.message.bytes=1048588 sensitive=false synonyms={DEFAULT_CONFIG:message.max.bytes=1048588}'
  - '  message.timestamp.after.max.ms=3600000 sensitive=false synonyms={DEFAULT_CONFIG:log.message.timestamp.after.max.ms=3600000}'
  - '  message.timestamp.before.max.ms=9223372036854775807 sensitive=false synonyms={DEFAULT_CONFIG:log.message.timestamp.before.max.ms=9223372036854775807}'
  - '  message.timestamp.type=CreateTime sensitive=false synonyms={DEFAULT_CONFIG:log.message.timestamp.type=CreateTime}'
  - '  min.cleanable.dirty.ratio=0.5 sensitive=false synonyms={DEFAULT_CONFIG:log.cleaner.min.cleanable.ratio=0.5}'
  - '  min.compaction.lag.ms=0 sensitive=false synonyms={DEFAULT_CONFIG:log.cleaner.min.compaction.lag.ms=0}'
  - '  min.insync.replicas=1 sensitive=false synonyms={DYNAMIC_DEFAULT_BROKER_CONFIG:min.insync.replicas=1, DEFAULT_CONFIG:min.insync.replicas=1}'
  - '  preallocate=false sensitive=false synonyms={DEFAULT_CONFIG:log.preallocate=false}'
  - '  remote.copy.lag.bytes=-1 sensitive=false synonyms={DEFAULT_CONFIG:log.remote.copy.lag.bytes=-1}'
  - '  remote.copy.lag.ms=0 sensitive=false synonyms={DEFAULT_CONFIG:log.remote.copy.lag.ms=0}'
  - '  remote.log.copy.disable=false sensitive=false synonyms={}'
  - '  remote.log.delete.on.disable=false sensitive=false synonyms={}'
  - '  remote.storage.enable=false sensitive=false synonyms={}'
  - '  retention.bytes=-1 sensitive=false synonyms={DEFAULT_CONFIG:log.retention.bytes=-1}'
  - '  retention.ms=7200000 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=7200000}'
  - '  segment.bytes=1073741824 sensitive=false synonyms={DEFAULT_CONFIG:log.segment.bytes=1073741824}'
  - '  segment.index.bytes=10485760 sensitive=false synonyms={DEFAULT_CONFIG:log.index.size.max.bytes=10485760}'
  - '  segment.jitter.ms=0 sensitive=false synonyms={}'
  - '  segment.ms=86400000 sensitive=false synonyms={STATIC_BROKER_CONFIG:log.roll.ms=86400000, DEFAULT_CONFIG:log.roll.hours=168}'
  - '  unclean.leader.election.enable=false sensitive=false synonyms={DEFAULT_CONFIG:unclean.leader.election.enable=false}'
  changes: {}
- line: '! kafka-configs --describe --entity-type brokers --entity-name 1'
  exit: 0
  printed:
  - 'Dynamic configs for broker 1 are:'
  changes: {}
- line: '! kafka-configs --describe --user alice'
  exit: 0
  printed: []
  changes: {}
- line: '! kafka-configs --alter --group modern --add-config share.auto.offset.reset=earliest'
  exit: 0
  printed:
  - 'Completed updating config for group modern.'
  changes: {group modern share.auto.offset.reset: earliest}
- line: '! kafka-configs --alter --topic __consumer_offsets --add-config retention.ms=1000'
  exit: 0
  printed:
  - 'Completed updating config for topic __consumer_offsets.'
  changes: {}
- line: '! kafka-topics --create --topic placed --replica-assignment 1,1'
  exit: 0
  printed:
  - 'Created topic placed.'
  changes: {topic placed partitions: '2'}
- line: '! kafka-topics --alter --topic refunds --partitions 7 --replica-assignment 1,1,1,1,1,1,1'
  exit: 0
  printed: []
  changes: {topic refunds partitions: '7'}
- line: '! kafka-topics --alter --topic __consumer_offsets --partitions 3'
  exit: 0
  printed: []
  changes: {}
