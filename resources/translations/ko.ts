<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>A simulation of Kafka&apos;s group coordinator and Java consumer, checked against recordings of Apache Kafka 4.4.0.</source>
        <translation>Kafka의 그룹 코디네이터와 Java 컨슈머를 시뮬레이션합니다. 실제 Apache Kafka 4.4.0의 동작 기록과 대조해 검증했습니다.</translation>
    </message>
    <message>
        <source>It is free software under the GPL, version 3 or later, and is built with Qt and QCustomPlot.</source>
        <translation>GPL 버전 3 이상을 따르는 자유 소프트웨어이며, Qt와 QCustomPlot으로 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Give the server as a host and a port, such as localhost:9092.</source>
        <translation>서버를 localhost:9092처럼 호스트와 포트로 입력하세요.</translation>
    </message>
    <message>
        <source>sasl.mechanism must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512. The lab cannot log in with Kerberos, OAuth or AWS IAM.</source>
        <translation>sasl.mechanism은 PLAIN, SCRAM-SHA-256, SCRAM-SHA-512 중 하나여야 합니다. Kerberos, OAuth, AWS IAM으로는 로그인할 수 없습니다.</translation>
    </message>
    <message>
        <source>SASL needs a sasl.jaas.config with a username and a password.</source>
        <translation>SASL에는 username과 password가 있는 sasl.jaas.config가 필요합니다.</translation>
    </message>
    <message>
        <source>The file in %1 is damaged, or holds no certificate.</source>
        <translation>%1의 파일이 손상되었거나 인증서가 없습니다.</translation>
    </message>
    <message>
        <source>The lab cannot read a private key in the JKS format. Convert the file in %1 with keytool -importkeystore -deststoretype pkcs12.</source>
        <translation>JKS 형식의 개인 키는 읽을 수 없습니다. %1의 파일을 keytool -importkeystore -deststoretype pkcs12로 변환하세요.</translation>
    </message>
</context>
<context>
    <name>ActionWords</name>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Produce %1 to %2</source>
        <translation>%2에 %1건 발행</translation>
    </message>
    <message>
        <source>Set %1 to %2/s</source>
        <translation>%1 속도를 초당 %2건으로</translation>
    </message>
    <message>
        <source>Change the brokers</source>
        <translation>브로커 설정 변경</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Grow %1 to %2</source>
        <translation>%1 확장: %2</translation>
    </message>
    <message>
        <source>Poison offset %1 of %2-%3</source>
        <translation>%2-%3의 오프셋 %1 포이즌 지정</translation>
    </message>
    <message>
        <source>Restart %1 in turn</source>
        <translation>%1 롤링 재시작</translation>
    </message>
    <message>
        <source>Switch %1 to eager</source>
        <translation>%1 Eager로 전환</translation>
    </message>
    <message>
        <source>Switch %1 to cooperative</source>
        <translation>%1 Cooperative로 전환</translation>
    </message>
    <message>
        <source>Switch %1 to KIP-848</source>
        <translation>%1 KIP-848로 전환</translation>
    </message>
    <message>
        <source>Kill broker %1</source>
        <translation>브로커 %1 Kill</translation>
    </message>
    <message>
        <source>Start broker %1</source>
        <translation>브로커 %1 시작</translation>
    </message>
    <message>
        <source>Reset the offsets of %1</source>
        <translation>%1 오프셋 리셋</translation>
    </message>
    <message>
        <source>Delay a %1 of %2</source>
        <translation>%2의 %1 지연</translation>
    </message>
    <message>
        <source>Drop a %1 of %2</source>
        <translation>%2의 %1 버리기</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>%1 종료</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>%1 Kill</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 시작</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>%1 재시작</translation>
    </message>
    <message>
        <source>Hang %1</source>
        <translation>%1 멈춤</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 재개</translation>
    </message>
    <message>
        <source>Make %1 throw</source>
        <translation>%1 예외 발생</translation>
    </message>
    <message>
        <source>Cut %1 off its coordinator</source>
        <translation>%1 코디네이터 연결 끊기</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1 연결 끊기</translation>
    </message>
    <message>
        <source>Reconnect %1</source>
        <translation>%1 다시 연결</translation>
    </message>
    <message>
        <source>Make %1 static</source>
        <translation>%1 정적 전환</translation>
    </message>
    <message>
        <source>Make %1 dynamic</source>
        <translation>%1 동적 전환</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%2의 %1 설정</translation>
    </message>
    <message>
        <source>%1 was added to %2</source>
        <translation>%2 그룹에 %1 컨슈머를 추가했습니다</translation>
    </message>
    <message>
        <source>The settings of %1 were changed</source>
        <translation>%1의 설정을 바꿨습니다</translation>
    </message>
    <message>
        <source>Records were written to %1</source>
        <translation>%1 토픽에 레코드를 발행했습니다</translation>
    </message>
    <message>
        <source>The rate of %1 was changed</source>
        <translation>%1의 발행 속도를 바꿨습니다</translation>
    </message>
    <message>
        <source>The topic %1 was created</source>
        <translation>%1 토픽을 만들었습니다</translation>
    </message>
    <message>
        <source>The producer %1 was added</source>
        <translation>%1 프로듀서를 추가했습니다</translation>
    </message>
    <message>
        <source>The group %1 was added</source>
        <translation>%1 그룹을 추가했습니다</translation>
    </message>
    <message>
        <source>The brokers&apos; settings were changed</source>
        <translation>브로커 설정을 바꿨습니다</translation>
    </message>
    <message>
        <source>%1 was grown to %2</source>
        <translation>%1 토픽을 %2로 늘렸습니다</translation>
    </message>
    <message>
        <source>Record %1 was poisoned</source>
        <translation>%1번 레코드를 포이즌으로 지정했습니다</translation>
    </message>
    <message>
        <source>A rolling restart of %1 was begun</source>
        <translation>%1 그룹의 롤링 재시작을 시작했습니다</translation>
    </message>
    <message>
        <source>The protocol of %1 was switched</source>
        <translation>%1 그룹의 프로토콜을 바꿨습니다</translation>
    </message>
    <message>
        <source>Broker %1 was killed</source>
        <translation>%1번 브로커를 강제 종료했습니다</translation>
    </message>
    <message>
        <source>Broker %1 was started</source>
        <translation>%1번 브로커를 시작했습니다</translation>
    </message>
    <message>
        <source>A reset of %1&apos;s offsets was asked for</source>
        <translation>%1 그룹의 오프셋 리셋을 요청했습니다</translation>
    </message>
    <message>
        <source>A delay was set for %1&apos;s %2</source>
        <translation>%1의 %2 메시지를 지연시키도록 했습니다</translation>
    </message>
    <message>
        <source>A drop was set for %1&apos;s %2</source>
        <translation>%1의 %2 메시지를 버리도록 했습니다</translation>
    </message>
    <message>
        <source>%1 was stopped</source>
        <translation>%1 컨슈머를 종료했습니다</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 컨슈머를 강제 종료했습니다</translation>
    </message>
    <message>
        <source>%1 was started</source>
        <translation>%1 컨슈머를 시작했습니다</translation>
    </message>
    <message>
        <source>%1 was restarted</source>
        <translation>%1 컨슈머를 재시작했습니다</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread was hung</source>
        <translation>%1의 poll 스레드를 멈췄습니다</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread was freed</source>
        <translation>%1의 poll 스레드를 재개했습니다</translation>
    </message>
    <message>
        <source>A record was made to throw in %1</source>
        <translation>%1의 레코드 처리에 예외를 일으켰습니다</translation>
    </message>
    <message>
        <source>%1 was cut off from its coordinator</source>
        <translation>%1의 코디네이터 연결을 끊었습니다</translation>
    </message>
    <message>
        <source>%1 was cut off from the network</source>
        <translation>%1의 네트워크를 끊었습니다</translation>
    </message>
    <message>
        <source>%1 was reconnected</source>
        <translation>%1 컨슈머를 다시 연결했습니다</translation>
    </message>
    <message>
        <source>Slow down what %1 calls</source>
        <translation>%1 그룹이 호출하는 서비스 늦추기</translation>
    </message>
    <message>
        <source>Stop what %1 calls</source>
        <translation>%1 그룹이 호출하는 서비스 멈추기</translation>
    </message>
    <message>
        <source>Restore what %1 calls</source>
        <translation>%1 그룹이 호출하는 서비스 복구</translation>
    </message>
    <message>
        <source>The service that %1 calls recovered</source>
        <translation>%1 그룹이 호출하는 서비스가 복구됨</translation>
    </message>
    <message>
        <source>The service that %1 calls got into trouble</source>
        <translation>%1 그룹이 호출하는 서비스에 문제가 생김</translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation>%1 얼리기</translation>
    </message>
    <message>
        <source>%1&apos;s process was frozen</source>
        <translation>%1의 프로세스를 얼림</translation>
    </message>
    <message>
        <source>%1, one by one</source>
        <translation>%1(하나씩)</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>The topic %1 was deleted</source>
        <translation>%1 토픽이 삭제됨</translation>
    </message>
    <message>
        <source>The deletion of %1 was asked for</source>
        <translation>%1 삭제가 요청됨</translation>
    </message>
    <message>
        <source>Delete the offsets of %1</source>
        <translation>%1의 오프셋 삭제</translation>
    </message>
    <message>
        <source>The deletion of %1&apos;s offsets was asked for</source>
        <translation>%1의 오프셋 삭제가 요청됨</translation>
    </message>
    <message>
        <source>Remove the member %1</source>
        <translation>%1 멤버 제거</translation>
    </message>
    <message>
        <source>The removal of the member %1 was asked for</source>
        <translation>%1 멤버 제거가 요청됨</translation>
    </message>
</context>
<context>
    <name>AdviceButton</name>
    <message>
        <source>This setup runs a risk</source>
        <translation>이 구성에는 위험이 1개 있습니다</translation>
    </message>
    <message>
        <source>This setup runs %1 risks</source>
        <translation>이 구성에는 위험이 %1개 있습니다</translation>
    </message>
</context>
<context>
    <name>AdvicePanel</name>
    <message>
        <source>Fix: %1</source>
        <translation>해결: %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>보여 주기</translation>
    </message>
    <message>
        <source>The sandbox&apos;s groups are checked for batches that outlast the poll interval or a shutdown, idle consumers, restarts that outlast a static session, commits and error handling that lose or repeat records, overload, and records skipped on new partitions.</source>
        <translation>샌드박스의 그룹에서 poll 간격이나 종료 제한 시간보다 긴 배치, 노는 컨슈머, 정적 세션보다 긴 재시작, 레코드를 잃거나 반복하는 커밋과 오류 처리, 과부하, 새 파티션에서 건너뛰는 레코드를 검사합니다.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>A full batch outlasts the poll interval</source>
        <translation>가득 찬 배치가 poll 간격보다 오래 걸립니다</translation>
    </message>
    <message>
        <source>In %1, a batch of %2 takes %3, and max.poll.interval.ms allows %4. With a backlog, the consumer drops out of the group, and its records are processed again.</source>
        <translation>%1 그룹에서 %2건짜리 배치의 처리 시간은 %3인데, max.poll.interval.ms는 %4까지만 허용합니다. 백로그가 쌓이면 컨슈머가 그룹에서 빠지고, 그 레코드는 다시 처리됩니다.</translation>
    </message>
    <message>
        <source>Some consumers sit idle</source>
        <translation>일부 컨슈머가 놀고 있습니다</translation>
    </message>
    <message>
        <source>%1 has %2 members, and partitions for only %3. The others can stand by, but add no throughput.</source>
        <translation>%1 그룹의 멤버는 %2개인데 파티션은 %3개 멤버의 몫뿐입니다. 나머지는 예비로 대기할 수는 있지만 처리량을 늘리지는 못합니다.</translation>
    </message>
    <message>
        <source>The range assignor leaves consumers idle</source>
        <translation>range 할당자 때문에 노는 컨슈머가 생깁니다</translation>
    </message>
    <message>
        <source>It deals out each topic apart, so only %3 of the %2 members of %1 get a partition, though there are enough for all.</source>
        <translation>range는 토픽마다 따로 나눕니다. 그래서 파티션이 모두에게 돌아갈 만큼 있는데도 %1 그룹의 멤버 %2개 중 %3개만 파티션을 받습니다.</translation>
    </message>
    <message>
        <source>A restart can outlast the static session</source>
        <translation>재시작이 정적 세션보다 길어질 수 있습니다</translation>
    </message>
    <message>
        <source>In %1, a restart takes %2, and the session ends %3 after the last heartbeat or commit. That may have been some seconds before the stop, and then the group rebalances twice.</source>
        <translation>%1 그룹은 재시작에 %2 걸리고, 세션은 마지막 하트비트나 커밋으로부터 %3 뒤에 끝납니다. 그 시점이 종료보다 몇 초 앞설 수 있고, 그러면 리밸런싱이 두 번 일어납니다.</translation>
    </message>
    <message>
        <source>A restart outlasts the static session</source>
        <translation>재시작이 정적 멤버의 세션보다 오래 걸립니다</translation>
    </message>
    <message>
        <source>In %1, a restart takes %2, and the session ends after %3. The group waits in vain, and then rebalances twice. A longer session also makes a crash go unnoticed for longer.</source>
        <translation>%1 그룹의 재시작 시간은 %2인데, 세션은 %3 만에 만료됩니다. 그룹은 헛되이 기다린 뒤 리밸런싱을 두 번 합니다. 다만 세션을 늘리면 비정상 종료도 그만큼 늦게 알아챕니다.</translation>
    </message>
    <message>
        <source>Commits run ahead of the workers</source>
        <translation>커밋이 워커를 앞서갑니다</translation>
    </message>
    <message>
        <source>%1 commits what the poll thread has handed to its workers, finished or not. A crash loses what is still in their queue. The fix costs their throughput.</source>
        <translation>%1 그룹은 poll 스레드가 워커에 넘긴 레코드를 처리가 끝났든 아니든 커밋합니다. 비정상 종료하면 큐에 남은 레코드가 유실됩니다. 해결책을 쓰면 워커로 얻던 처리량은 포기해야 합니다.</translation>
    </message>
    <message>
        <source>A crash loses the batch in hand</source>
        <translation>비정상 종료하면 처리 중인 배치가 유실됩니다</translation>
    </message>
    <message>
        <source>%1 commits each batch before processing it. The fix trades lost records for duplicates.</source>
        <translation>%1 그룹은 배치를 처리하기 전에 커밋합니다. 해결책을 쓰면 유실 대신 중복을 감수하게 됩니다.</translation>
    </message>
    <message>
        <source>Nothing is ever committed</source>
        <translation>커밋을 전혀 하지 않습니다</translation>
    </message>
    <message>
        <source>After any restart or rebalance, %1 cannot go on from where it was.</source>
        <translation>%1 그룹은 재시작이나 리밸런싱을 하고 나면 읽던 곳부터 이어 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>One error loses the rest of its batch</source>
        <translation>오류 하나에 배치의 나머지가 유실됩니다</translation>
    </message>
    <message>
        <source>%1 swallows an exception and polls again, and the next commit passes the records that it did not get to.</source>
        <translation>%1 그룹은 예외를 삼키고 다시 poll합니다. 그러면 다음 커밋이 미처 처리하지 못한 레코드를 지나쳐 버립니다.</translation>
    </message>
    <message>
        <source>The group cannot keep up</source>
        <translation>그룹이 유입 속도를 따라가지 못합니다</translation>
    </message>
    <message>
        <source>%1 is sent %2 records a second, and can process %3. Its lag grows without end.</source>
        <translation>%1 그룹에는 초당 %2건이 들어오는데 %3건만 처리할 수 있습니다. 랙이 끝없이 늘어납니다.</translation>
    </message>
    <message>
        <source>One consumer gets more than it can process</source>
        <translation>한 컨슈머에 처리량보다 많이 몰립니다</translation>
    </message>
    <message>
        <source>In %1, the partitions of %2 are sent %3 records a second, and it can process %4. Their lag grows without end, as the others cannot help with a partition that is not theirs.</source>
        <translation>%1 그룹에서 %2의 파티션에는 초당 %3건이 들어오는데, 처리할 수 있는 양은 %4건입니다. 다른 컨슈머는 남의 파티션을 도울 수 없으므로 랙이 끝없이 늘어납니다.</translation>
    </message>
    <message>
        <source>One consumer is far slower than the others</source>
        <translation>한 컨슈머가 유난히 느립니다</translation>
    </message>
    <message>
        <source>In %1, %2 is sent %3 records a second, and can process %4. Kafka deals out partitions by count and not by speed, so its lag grows without end.</source>
        <translation>%1 그룹에서 %2 컨슈머는 초당 %3건을 받는데, 처리할 수 있는 양은 %4건입니다. Kafka는 속도가 아니라 개수로 파티션을 나누므로 랙이 끝없이 늘어납니다.</translation>
    </message>
    <message>
        <source>New partitions begin with a gap</source>
        <translation>새 파티션의 앞부분을 놓칩니다</translation>
    </message>
    <message>
        <source>With auto.offset.reset=latest, %1 skips what is written to a new partition before it notices that partition, which can take %2.</source>
        <translation>auto.offset.reset=latest이면 %1 그룹은 새 파티션을 알아채기 전에 거기에 쓰인 레코드를 건너뜁니다. 알아채는 데는 %2까지 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Run %1 consumer processes.</source>
        <translation>컨슈머 프로세스를 %1개 실행하세요.</translation>
    </message>
    <message>
        <source>Add partitions, so that each topic has %1.</source>
        <translation>토픽마다 파티션을 %1개로 늘리세요.</translation>
    </message>
    <message>
        <source>Take %1 out of the group.</source>
        <translation>%1 컨슈머를 그룹에서 빼세요.</translation>
    </message>
    <message>
        <source>Have the producers use keys that spread evenly. More consumers cannot share a busy key.</source>
        <translation>프로듀서가 고르게 퍼지는 키를 쓰게 하세요. 컨슈머를 늘려도 핫 키는 나눠 처리할 수 없습니다.</translation>
    </message>
    <message>
        <source>Process the records on the poll thread.</source>
        <translation>레코드를 poll 스레드에서 처리하세요.</translation>
    </message>
    <message>
        <source>Call commitSync() after processing each batch.</source>
        <translation>배치를 처리한 뒤 commitSync()를 호출하세요.</translation>
    </message>
    <message>
        <source>Retry a record that fails.</source>
        <translation>실패한 레코드는 재시도하세요.</translation>
    </message>
    <message>
        <source>Set %1 on the group.</source>
        <translation>그룹에 %1 설정을 적용하세요.</translation>
    </message>
    <message>
        <source>Set %1 on the brokers.</source>
        <translation>브로커에 %1 설정을 적용하세요.</translation>
    </message>
    <message>
        <source>Set %1.</source>
        <translation>%1 설정을 적용하세요.</translation>
    </message>
    <message>
        <source>A deploy can repeat records</source>
        <translation>배포할 때 레코드가 반복될 수 있습니다</translation>
    </message>
    <message>
        <source>In %1, a batch of %2 takes %3, and a process that is asked to stop is killed after %4. With a backlog it never commits that batch, and the next owner processes it again.</source>
        <translation>%1 그룹에서 %2건짜리 배치는 %3 걸리는데, 중지 요청을 받은 프로세스는 %4 뒤에 강제 종료됩니다. 밀린 레코드가 있으면 그 배치를 커밋하지 못해 다음 소유자가 다시 처리합니다.</translation>
    </message>
    <message>
        <source>A crash can lose the record in hand</source>
        <translation>크래시가 나면 처리 중인 레코드를 잃을 수 있습니다</translation>
    </message>
    <message>
        <source>In %1, librdkafka stores an offset as it hands the record out, and may commit it before the work is done. With the fix, your code calls store_offsets() afterwards.</source>
        <translation>%1 그룹에서 librdkafka는 레코드를 넘기는 순간 오프셋을 저장하므로, 작업이 끝나기 전에 커밋할 수 있습니다. 수정 후에는 코드가 처리를 마치고 store_offsets()를 호출합니다.</translation>
    </message>
    <message>
        <source>Each new pod is a stranger</source>
        <translation>새 파드는 매번 낯선 멤버입니다</translation>
    </message>
    <message>
        <source>The pods of %1 get new names at every deploy, and so new instance ids. The old members keep their partitions for %2.</source>
        <translation>%1 그룹의 파드는 배포할 때마다 이름이 바뀌고, 인스턴스 ID도 바뀝니다. 이전 멤버가 %2 동안 파티션을 쥐고 있습니다.</translation>
    </message>
</context>
<context>
    <name>AnswerButton</name>
    <message>
        <source>Right.</source>
        <translation>정답.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>오답.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Output or config; - is standard input.</source>
        <translation>도구 출력 또는 설정 파일. -는 표준 입력입니다.</translation>
    </message>
    <message>
        <source>A scenario file.</source>
        <translation>시나리오 파일.</translation>
    </message>
    <message>
        <source>Use this seed instead of the file&apos;s.</source>
        <translation>파일의 시드 대신 이 시드를 씁니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>give at least one file; see --help</source>
        <translation>파일을 하나 이상 지정하세요. --help를 참고하세요</translation>
    </message>
    <message>
        <source>give one scenario file; see --help</source>
        <translation>시나리오 파일을 하나만 지정하세요. --help를 참고하세요</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>--%1 옵션이 필요합니다</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>The id of a lesson, a lesson file, or a folder of them.</source>
        <translation>레슨 ID, 레슨 파일 또는 레슨 폴더.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not expected; see --help</source>
        <translation>예상하지 못한 인수입니다: &apos;%1&apos;. --help를 참고하세요</translation>
    </message>
    <message>
        <source>rebalance-lab: cannot write to standard output: %1</source>
        <translation>rebalance-lab: 표준 출력에 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>A log; - is standard input.</source>
        <translation>로그입니다. -는 표준 입력입니다.</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The folder of your students&apos; files, or those files.</source>
        <translation>학생들의 파일이 든 폴더, 또는 그 파일들입니다.</translation>
    </message>
</context>
<context>
    <name>Artwork</name>
    <message>
        <source>there is not enough memory for a picture of that size</source>
        <translation>그 크기의 그림을 만들기에는 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>그림을 인코딩하지 못했습니다</translation>
    </message>
</context>
<context>
    <name>AuthorScreen</name>
    <message>
        <source>Back to the course map. Your draft is kept.</source>
        <translation>코스 지도로 돌아가기. 초안은 보관됩니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>More for this lesson</source>
        <translation>레슨 메뉴</translation>
    </message>
    <message>
        <source>Start anew from the sandbox</source>
        <translation>샌드박스에서 새로 시작</translation>
    </message>
    <message>
        <source>Edit a lesson that you made…</source>
        <translation>직접 만든 레슨 편집…</translation>
    </message>
    <message>
        <source>Play the run, and do what your lesson is about. Pause at each moment that matters, and mark it with one of the buttons above the stage. Each step leads from one marked moment to the next.</source>
        <translation>실행을 재생하면서 레슨에서 다룰 일을 해 보세요. 중요한 순간마다 일시정지하고, 스테이지 위의 버튼으로 표시하세요. 각 단계는 표시한 한 순간에서 다음 순간까지 이어집니다.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리보기</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>This is what a learner will see. Go back to the run to mark another moment.</source>
        <translation>학습자에게 보일 화면입니다. 다른 순간을 표시하려면 실행으로 돌아가세요.</translation>
    </message>
    <message>
        <source>Mark this moment with</source>
        <translation>이 순간에 추가</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>It is asked at the moment before, and this moment answers it.</source>
        <translation>앞의 순간에서 묻고, 이 순간이 답이 됩니다.</translation>
    </message>
    <message>
        <source>A goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>The learner starts at the moment before, and has to get here.</source>
        <translation>학습자는 앞의 순간에서 시작해 이 상태를 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>되살리기</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
</context>
<context>
    <name>BookmarkButton</name>
    <message>
        <source>Bookmarks (L)</source>
        <translation>북마크 (L)</translation>
    </message>
    <message>
        <source>M adds one, [ and ] go from one to the next. They are saved with the run.</source>
        <translation>M으로 추가하고 [와 ]로 오갑니다. 북마크는 실행과 함께 저장됩니다.</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>지금 시점</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename the bookmark</source>
        <translation>북마크 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>BranchButton</name>
    <message>
        <source>Branches: act in the past to start one</source>
        <translation>분기: 과거 시점에서 조작하면 생깁니다</translation>
    </message>
    <message>
        <source>Switching keeps the clock where it is, so that you can compare.</source>
        <translation>분기를 바꿔도 시각은 그대로여서 서로 비교할 수 있습니다.</translation>
    </message>
    <message>
        <source>Go back in time and act: that starts a new branch, and this one is kept.</source>
        <translation>과거로 돌아가 조작해 보세요. 새 분기가 생기고 지금 분기도 남습니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>분기 이름 변경</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>Branches</name>
    <message>
        <source>Original</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>A branch needs a name.</source>
        <translation>분기 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Another branch has this name.</source>
        <translation>같은 이름의 분기가 있습니다.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>이름은 최대 %1자입니다.</translation>
    </message>
</context>
<context>
    <name>BrokerCard</name>
    <message>
        <source>b%1</source>
        <translation>b%1</translation>
    </message>
    <message>
        <source>Broker %1</source>
        <translation>브로커 %1</translation>
    </message>
    <message>
        <source>Kill broker %1</source>
        <translation>브로커 %1 Kill</translation>
    </message>
    <message>
        <source>Start broker %1</source>
        <translation>브로커 %1 시작</translation>
    </message>
</context>
<context>
    <name>BrokerPresenter</name>
    <message>
        <source>Broker %1 leads %2.</source>
        <translation>%1번 브로커는 %2의 리더입니다.</translation>
    </message>
    <message>
        <source>It leads __consumer_offsets-%1, and so coordinates %2.</source>
        <translation>__consumer_offsets-%1의 리더이므로 %2 그룹의 코디네이터입니다.</translation>
    </message>
    <message>
        <source>down · %1</source>
        <translation>다운 · %1</translation>
    </message>
    <message>
        <source>down</source>
        <translation>다운</translation>
    </message>
    <message>
        <source>keeps copies</source>
        <translation>복제본 보관</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>%1 is static now.</source>
        <translation>%1 컨슈머는 이제 정적입니다.</translation>
    </message>
    <message>
        <source>Now restart it</source>
        <translation>재시작해 보기</translation>
    </message>
    <message>
        <source>This restart will need no rebalance.</source>
        <translation>이번 재시작에는 리밸런싱이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜?</translation>
    </message>
    <message>
        <source>The chain of causes behind this (W)</source>
        <translation>여기에 이른 원인 따라가기 (W)</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>The group is now Empty.</source>
        <translation>그룹은 이제 Empty 상태입니다.</translation>
    </message>
    <message>
        <source>That ends the wait: generation %1 begins, led by %2.</source>
        <translation>이로써 대기가 끝나고 %1세대가 시작됩니다. 리더는 %2입니다.</translation>
    </message>
    <message>
        <source>The group was empty, so it waits %1 for others.</source>
        <translation>그룹이 비어 있었으므로 %1 동안 다른 멤버를 기다립니다.</translation>
    </message>
    <message>
        <source>A rebalance begins.</source>
        <translation>리밸런싱이 시작됩니다.</translation>
    </message>
    <message>
        <source>%1 asks a broker which of them coordinates %2.</source>
        <translation>%1 컨슈머가 %2 그룹의 코디네이터가 누구인지 브로커에 묻습니다.</translation>
    </message>
    <message>
        <source>%1 sends JoinGroup, but goes on reading %2: it is cooperative.</source>
        <translation>%1 컨슈머가 JoinGroup을 보내지만, Cooperative 방식이라 %2 파티션은 계속 읽습니다.</translation>
    </message>
    <message>
        <source>%1 sends JoinGroup with its instance id, %2.</source>
        <translation>%1 컨슈머가 인스턴스 ID(%2)를 담아 JoinGroup을 보냅니다.</translation>
    </message>
    <message>
        <source>%1 sends JoinGroup. It has no member id yet.</source>
        <translation>%1 컨슈머가 JoinGroup을 보냅니다. 아직 멤버 ID는 없습니다.</translation>
    </message>
    <message>
        <source>%1 has let go of its partitions and sends JoinGroup.</source>
        <translation>%1 컨슈머가 파티션을 내려놓고 JoinGroup을 보냅니다.</translation>
    </message>
    <message>
        <source>%1 sends JoinGroup with its member id.</source>
        <translation>%1 컨슈머가 멤버 ID를 담아 JoinGroup을 보냅니다.</translation>
    </message>
    <message>
        <source>%1 sends SyncGroup to ask for its partitions.</source>
        <translation>%1 컨슈머가 SyncGroup을 보내 자기 파티션을 요청합니다.</translation>
    </message>
    <message>
        <source>%1 sends LeaveGroup, so that nobody has to wait for its session to end.</source>
        <translation>%1 컨슈머가 LeaveGroup을 보냅니다. 덕분에 아무도 세션 만료를 기다릴 필요가 없습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s heartbeat thread tells the coordinator that the process is alive.</source>
        <translation>%1의 하트비트 스레드가 프로세스가 살아 있음을 코디네이터에 알립니다.</translation>
    </message>
    <message>
        <source>%1 asks broker %2 for new records.</source>
        <translation>%1 컨슈머가 %2번 브로커에 새 레코드를 요청합니다.</translation>
    </message>
    <message>
        <source>The coordinator gives %1 a member id, and tells it to join again with that.</source>
        <translation>코디네이터가 %1에게 멤버 ID를 주고, 그 ID로 다시 조인하라고 합니다.</translation>
    </message>
    <message>
        <source>The coordinator speaks only when asked: it answers %1&apos;s heartbeat with REBALANCE_IN_PROGRESS.</source>
        <translation>코디네이터는 요청을 받아야만 말할 수 있습니다. %1의 하트비트에 REBALANCE_IN_PROGRESS로 응답합니다.</translation>
    </message>
    <message>
        <source>Broker %1 is down, so %2&apos;s %3 fails.</source>
        <translation>%1번 브로커가 다운되어 %2의 %3 요청이 실패합니다.</translation>
    </message>
    <message>
        <source>Broker %1 answers %2&apos;s %3 with %4. It will try again.</source>
        <translation>%1번 브로커가 %2의 %3 요청에 %4 오류로 응답합니다. 컨슈머는 다시 시도합니다.</translation>
    </message>
    <message>
        <source>The coordinator refuses %1&apos;s %2 with %3.</source>
        <translation>코디네이터가 %1의 %2 요청을 %3 오류로 거부합니다.</translation>
    </message>
    <message>
        <source>The id %1 hashes to partition %2 of __consumer_offsets. Its leader, broker %3, is the coordinator.</source>
        <translation>그룹 ID %1의 해시는 __consumer_offsets의 %2번 파티션을 가리킵니다. 그 리더인 %3번 브로커가 코디네이터입니다.</translation>
    </message>
    <message>
        <source>Nothing has changed for %1, so the coordinator repeats the current generation.</source>
        <translation>%1에게 달라진 것이 없으므로 코디네이터는 현재 세대를 그대로 알려 줍니다.</translation>
    </message>
    <message>
        <source>The plan is already stored, so the coordinator answers %1&apos;s SyncGroup at once.</source>
        <translation>할당안이 이미 저장되어 있어 코디네이터가 %1의 SyncGroup에 바로 응답합니다.</translation>
    </message>
    <message>
        <source>The coordinator gets %1&apos;s heartbeat and restarts its session timer.</source>
        <translation>코디네이터가 %1의 하트비트를 받고 세션 타이머를 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Broker %1 has waited fetch.max.wait.ms and has nothing new for %2.</source>
        <translation>%1번 브로커가 fetch.max.wait.ms만큼 기다렸지만 %2에게 줄 새 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>Broker %1 answers %2&apos;s fetch with new records.</source>
        <translation>%1번 브로커가 %2의 페치에 새 레코드로 응답합니다.</translation>
    </message>
    <message>
        <source>%1, the leader, refreshes its metadata and sees the new partitions. It rejoins, which starts a rebalance.</source>
        <translation>리더인 %1 컨슈머가 메타데이터를 갱신하다 새 파티션을 발견합니다. 다시 조인하면서 리밸런싱이 시작됩니다.</translation>
    </message>
    <message>
        <source>%1 cannot keep its share as it is, so it asks for another rebalance.</source>
        <translation>%1 컨슈머는 자기 몫을 그대로 유지할 수 없어 리밸런싱을 한 번 더 요청합니다.</translation>
    </message>
    <message>
        <source>%1 learns from %2 that the group has gone on without it. It must join again.</source>
        <translation>%1 컨슈머가 %2 오류를 받고, 그룹이 자기를 빼고 진행했음을 알게 됩니다. 다시 조인해야 합니다.</translation>
    </message>
    <message>
        <source>%1 hears that a rebalance has begun, but it can rejoin only when it is back in poll().</source>
        <translation>%1 컨슈머가 리밸런싱이 시작됐음을 알지만, poll()로 돌아와야 다시 조인할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 hears that a rebalance has begun. First it commits how far it has read.</source>
        <translation>%1 컨슈머가 리밸런싱이 시작됐음을 알고, 먼저 읽은 데까지 커밋합니다.</translation>
    </message>
    <message>
        <source>%1 hears that a rebalance has begun, and rejoins.</source>
        <translation>%1 컨슈머가 리밸런싱이 시작됐음을 알고 다시 조인합니다.</translation>
    </message>
    <message>
        <source>%1 has lost its place in the group, so it reports %2 as lost and cannot commit.</source>
        <translation>%1 컨슈머는 그룹에서 자리를 잃었으므로 %2 파티션을 상실했다고 알립니다. 커밋은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 gives up %2 and sends JoinGroup. It reads nothing until the rebalance ends.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납하고 JoinGroup을 보냅니다. 리밸런싱이 끝날 때까지 아무것도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>%1 gives up %2 and says goodbye with LeaveGroup.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납하고 LeaveGroup으로 탈퇴를 알립니다.</translation>
    </message>
    <message>
        <source>%1 is about to give up %2, and commits in its revoked callback.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납하기 직전에 onPartitionsRevoked 콜백에서 커밋합니다.</translation>
    </message>
    <message>
        <source>%1 gives up %2.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납합니다.</translation>
    </message>
    <message>
        <source>%1 is still the leader, but is told to skip assigning: the old plan stands.</source>
        <translation>%1 컨슈머는 여전히 리더지만 할당을 건너뛰라는 응답을 받습니다. 기존 할당안이 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 is the leader. It first looks up the topics that the others subscribe to.</source>
        <translation>%1 컨슈머가 리더입니다. 먼저 다른 멤버가 구독하는 토픽을 조회합니다.</translation>
    </message>
    <message>
        <source>%1 is a follower in generation %2. It sends an empty SyncGroup to ask for its share.</source>
        <translation>%1 컨슈머는 %2세대의 팔로워입니다. 빈 SyncGroup을 보내 자기 몫을 요청합니다.</translation>
    </message>
    <message>
        <source>%1, the leader, plans to move %2. What must move goes to nobody in this round, so that its owner lets go first.</source>
        <translation>리더인 %1 컨슈머가 %2 파티션을 옮기기로 합니다. 소유자가 먼저 반납하도록, 옮길 파티션은 이번 라운드에 아무에게도 주지 않습니다.</translation>
    </message>
    <message>
        <source>%1, the leader, gets the member list, shares out the partitions by %2, and sends the plan in SyncGroup.</source>
        <translation>리더인 %1 컨슈머가 멤버 목록을 받아 %2 방식으로 파티션을 나누고, 할당안을 SyncGroup에 담아 보냅니다.</translation>
    </message>
    <message>
        <source>%1 gives up only %2, and rejoins: a second round will pass that on.</source>
        <translation>%1 컨슈머가 %2 파티션만 반납하고 다시 조인합니다. 반납한 파티션은 두 번째 라운드에서 넘어갑니다.</translation>
    </message>
    <message>
        <source>%1 keeps %2. It never stopped reading.</source>
        <translation>%1 컨슈머는 %2 파티션을 유지합니다. 읽기를 멈춘 적이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a member, but gets no partition in this round.</source>
        <translation>%1 컨슈머는 멤버지만 이번 라운드에는 파티션을 받지 못합니다.</translation>
    </message>
    <message>
        <source>%1 is a member, but no partition is left for it. It idles.</source>
        <translation>%1 컨슈머는 멤버지만 남은 파티션이 없어 유휴 상태가 됩니다.</translation>
    </message>
    <message>
        <source>%1 is given %2, and asks where the group left off.</source>
        <translation>%1 컨슈머가 %2 파티션을 받고, 그룹이 어디까지 읽었는지 묻습니다.</translation>
    </message>
    <message>
        <source>The coordinator admits %1 at once: no barrier, no leader. %2</source>
        <translation>코디네이터가 %1 컨슈머를 바로 받아들입니다. 모두를 기다리는 장벽도, 리더도 없습니다. %2</translation>
    </message>
    <message>
        <source>The coordinator admits %1 and holds its JoinGroup. %2</source>
        <translation>코디네이터가 %1 컨슈머를 받아들이고 JoinGroup 응답을 보류합니다. %2</translation>
    </message>
    <message>
        <source>The rebalance under way takes it in.</source>
        <translation>진행 중인 리밸런싱에 합류합니다.</translation>
    </message>
    <message>
        <source>%1 takes the place of the old member with its instance id, and joins the rebalance. %2</source>
        <translation>%1 컨슈머가 인스턴스 ID가 같은 이전 멤버의 자리를 이어받고 리밸런싱에 합류합니다. %2</translation>
    </message>
    <message>
        <source>The coordinator knows this instance id: %1 gets a new member id and the old partitions. No rebalance.</source>
        <translation>코디네이터가 아는 인스턴스 ID입니다. %1 컨슈머는 새 멤버 ID와 기존 파티션을 받습니다. 리밸런싱은 없습니다.</translation>
    </message>
    <message>
        <source>The coordinator holds %1&apos;s JoinGroup: %2 of %3 have joined.</source>
        <translation>코디네이터가 %1의 JoinGroup을 보류합니다. 멤버 %3개 중 %2개가 조인했습니다.</translation>
    </message>
    <message>
        <source>Another member came during the initial delay, so the coordinator waits %1 more.</source>
        <translation>초기 지연 중에 다른 멤버가 들어와 코디네이터가 %1 더 기다립니다.</translation>
    </message>
    <message>
        <source>A member of %1 has sent a new JoinGroup. %2</source>
        <translation>%1 그룹의 멤버가 JoinGroup을 새로 보냈습니다. %2</translation>
    </message>
    <message>
        <source>Everyone has joined. Generation %1 begins, and the coordinator names %2 the leader.</source>
        <translation>모두 조인했습니다. %1세대가 시작되고 코디네이터가 %2 컨슈머를 리더로 지명합니다.</translation>
    </message>
    <message>
        <source>The wait is over. Generation %1 begins, and the coordinator names %2 the leader.</source>
        <translation>대기가 끝났습니다. %1세대가 시작되고 코디네이터가 %2 컨슈머를 리더로 지명합니다.</translation>
    </message>
    <message>
        <source>%1 is %2: not every member has reached its target.</source>
        <translation>%1 그룹은 %2 상태입니다. 아직 목표 할당에 이르지 못한 멤버가 있습니다.</translation>
    </message>
    <message>
        <source>%1 That was the last step: %2 is Stable.</source>
        <translation>%1 이것이 마지막 단계였고, %2 그룹은 Stable 상태입니다.</translation>
    </message>
    <message>
        <source>The coordinator stores the leader&apos;s plan and answers each SyncGroup with that member&apos;s part. %1 is Stable.</source>
        <translation>코디네이터가 리더의 할당안을 저장하고 SyncGroup마다 그 멤버의 몫으로 응답합니다. %1 그룹은 Stable 상태입니다.</translation>
    </message>
    <message>
        <source>Nobody is left: %1 is Empty. Its committed offsets stay.</source>
        <translation>아무도 남지 않아 %1 그룹은 Empty 상태입니다. 커밋된 오프셋은 남습니다.</translation>
    </message>
    <message>
        <source>Broker %1 is killed. Its connections break at once, but its leaderships move only after %2 (broker.session.timeout.ms).</source>
        <translation>%1번 브로커가 강제 종료됩니다. 연결은 바로 끊기지만 리더 역할은 %2(broker.session.timeout.ms) 뒤에야 넘어갑니다.</translation>
    </message>
    <message>
        <source>The answer to %1&apos;s %2 never arrives. Only a timeout will tell it.</source>
        <translation>%1의 %2 요청에 대한 응답이 끝내 도착하지 않습니다. 타임아웃이 나야 알 수 있습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 never arrives. Only a timeout will tell it.</source>
        <translation>%1의 %2 요청이 끝내 도착하지 않습니다. 타임아웃이 나야 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The answer to %1&apos;s %2 is held up for %3, with all that follows on its connection.</source>
        <translation>%1의 %2 요청에 대한 응답이 %3 동안 지연됩니다. 같은 연결의 뒤따르는 메시지도 함께 밀립니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is held up for %3, with all that follows on its connection.</source>
        <translation>%1의 %2 요청이 %3 동안 지연됩니다. 같은 연결의 뒤따르는 메시지도 함께 밀립니다.</translation>
    </message>
    <message>
        <source>Broker %2 answers %1 with NOT_COORDINATOR, so it asks who the coordinator is now.</source>
        <translation>%2번 브로커가 NOT_COORDINATOR로 응답하자 %1 컨슈머가 지금의 코디네이터가 누구인지 묻습니다.</translation>
    </message>
    <message>
        <source>%1 has had no answer for %2, and looks for its coordinator again. It keeps its partitions.</source>
        <translation>%1 컨슈머가 %2 동안 응답을 받지 못해 코디네이터를 다시 찾습니다. 파티션은 유지합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s connection to the coordinator breaks. It keeps its partitions, and asks around for the coordinator.</source>
        <translation>%1의 코디네이터 연결이 끊깁니다. 파티션은 유지한 채 코디네이터를 다시 찾습니다.</translation>
    </message>
    <message>
        <source>%1 is in touch with its coordinator again, on broker %2.</source>
        <translation>%1 컨슈머가 코디네이터인 %2번 브로커와 다시 연결됐습니다.</translation>
    </message>
    <message>
        <source>Broker %1 is back, and takes over every partition that had no leader.</source>
        <translation>%1번 브로커가 복귀해 리더가 없던 파티션을 모두 맡습니다.</translation>
    </message>
    <message>
        <source>The controller hands broker %1 its own partitions back.</source>
        <translation>컨트롤러가 %1번 브로커에 원래 맡던 파티션을 돌려줍니다.</translation>
    </message>
    <message>
        <source>The controller gives broker %1 up and turns to broker %2, not knowing yet that it is dead too.</source>
        <translation>컨트롤러가 %1번 브로커를 포기하고 %2번 브로커에 맡기지만, 그 브로커도 죽었다는 것은 아직 모릅니다.</translation>
    </message>
    <message>
        <source>The controller gives broker %1 up, and no other is left to lead.</source>
        <translation>컨트롤러가 %1번 브로커를 포기하지만, 리더를 맡을 다른 브로커가 없습니다.</translation>
    </message>
    <message>
        <source>The controller gives broker %1 up. Broker %2 now leads its partitions.</source>
        <translation>컨트롤러가 %1번 브로커를 포기합니다. 이제 %2번 브로커가 그 파티션의 리더입니다.</translation>
    </message>
    <message>
        <source>No broker is left to coordinate %1.</source>
        <translation>%1 그룹의 코디네이터를 맡을 브로커가 없습니다.</translation>
    </message>
    <message>
        <source>The controller hands %1 to broker %2, not knowing yet that it is dead too.</source>
        <translation>컨트롤러가 %1 그룹을 %2번 브로커에 넘기지만, 그 브로커도 죽었다는 것은 아직 모릅니다.</translation>
    </message>
    <message>
        <source>Broker %2 takes over %1. The unfinished rebalance was never written to __consumer_offsets, and is forgotten.</source>
        <translation>%2번 브로커가 %1 그룹을 넘겨받습니다. 끝나지 않은 리밸런싱은 __consumer_offsets에 기록된 적이 없어 사라집니다.</translation>
    </message>
    <message>
        <source>Broker %2 reads %1 back from __consumer_offsets and is now its coordinator. No rebalance is needed.</source>
        <translation>%2번 브로커가 __consumer_offsets에서 %1 그룹을 복원해 코디네이터가 됩니다. 리밸런싱은 필요 없습니다.</translation>
    </message>
    <message>
        <source>Retention (%1) has caught up with %2: records of %3 are deleted before it has read them.</source>
        <translation>보존 기간(%1)이 지나, %2 그룹이 읽기도 전에 %3 토픽의 레코드가 삭제됩니다.</translation>
    </message>
    <message>
        <source>%1 has no committed offsets to shift.</source>
        <translation>%1 그룹에는 옮길 커밋된 오프셋이 없습니다.</translation>
    </message>
    <message>
        <source>The offsets of %1 are reset: %2. Its lag is now %3.</source>
        <translation>%1 그룹의 오프셋이 리셋됩니다: %2. 이제 랙은 %3입니다.</translation>
    </message>
    <message>
        <source>After %1 unused (offsets.retention.minutes), the offsets of %2 expire. Its next consumer will go by auto.offset.reset.</source>
        <translation>%1(offsets.retention.minutes) 동안 쓰이지 않아 %2 그룹의 오프셋이 만료됩니다. 다음 컨슈머는 auto.offset.reset을 따릅니다.</translation>
    </message>
    <message>
        <source>%1 begins anew under the other protocol, and keeps its offsets.</source>
        <translation>%1 그룹이 오프셋을 유지한 채 다른 프로토콜로 새로 시작합니다.</translation>
    </message>
    <message>
        <source>%1 has neither members nor offsets, so the coordinator forgets it.</source>
        <translation>%1 그룹에는 멤버도 오프셋도 없어 코디네이터가 그룹을 지웁니다.</translation>
    </message>
    <message>
        <source>The coordinator gets %1&apos;s heartbeat, and has no news for it.</source>
        <translation>코디네이터가 %1의 하트비트를 받지만, 새로 알릴 내용은 없습니다.</translation>
    </message>
    <message>
        <source>%1 joins with a heartbeat at epoch 0. It brings its own member id and its subscription.</source>
        <translation>%1 컨슈머가 에포크 0의 하트비트로 조인합니다. 직접 만든 멤버 ID와 구독 정보를 함께 보냅니다.</translation>
    </message>
    <message>
        <source>%1 leaves with a heartbeat at epoch -1.</source>
        <translation>%1 컨슈머가 에포크 -1의 하트비트로 탈퇴합니다.</translation>
    </message>
    <message>
        <source>%1 is static, so it leaves with epoch -2: it means to come back.</source>
        <translation>%1 컨슈머는 정적 멤버라 에포크 -2로 떠납니다. 다시 돌아오겠다는 뜻입니다.</translation>
    </message>
    <message>
        <source>%1 tells the coordinator what it holds now.</source>
        <translation>%1 컨슈머가 지금 가진 파티션을 코디네이터에 알립니다.</translation>
    </message>
    <message>
        <source>%1&apos;s background thread tells the coordinator that the process is alive.</source>
        <translation>%1의 백그라운드 스레드가 프로세스가 살아 있음을 코디네이터에 알립니다.</translation>
    </message>
    <message>
        <source>The group epoch rises to %1, and a new target is due.</source>
        <translation>그룹 에포크가 %1까지 올라, 목표 할당을 새로 계산해야 합니다.</translation>
    </message>
    <message>
        <source>The target for epoch %1 takes nothing from anybody.</source>
        <translation>에포크 %1의 목표 할당은 누구의 파티션도 빼앗지 않습니다.</translation>
    </message>
    <message>
        <source>The target for epoch %1 moves %2.</source>
        <translation>에포크 %1의 목표 할당은 %2 파티션을 옮깁니다.</translation>
    </message>
    <message>
        <source>A member of %1 asks for something else. %2</source>
        <translation>%1 그룹의 한 멤버가 요청 내용을 바꿉니다. %2</translation>
    </message>
    <message>
        <source>The coordinator itself runs the %1 assignor. %2</source>
        <translation>코디네이터가 직접 %1 할당자를 실행합니다. %2</translation>
    </message>
    <message>
        <source>The coordinator tells %1 to give up %2. Until it confirms, it stays at epoch %3.</source>
        <translation>코디네이터가 %1에게 %2 파티션을 반납하라고 합니다. 반납을 확인해 줄 때까지 이 멤버는 에포크 %3에 머뭅니다.</translation>
    </message>
    <message>
        <source>%1 has confirmed, so it moves up to epoch %2. Now free for the next owner: %3.</source>
        <translation>%1 컨슈머가 반납을 확인해 에포크 %2에 올라섭니다. 이제 %3 파티션은 다음 소유자에게 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is granted %2. It must wait for %3, which another member still holds.</source>
        <translation>%1 컨슈머가 %2 파티션을 받습니다. %3 파티션은 아직 다른 멤버가 갖고 있어 기다려야 합니다.</translation>
    </message>
    <message>
        <source>Nobody holds %2 any more, so %1&apos;s heartbeat is answered with the grant.</source>
        <translation>이제 %2 파티션을 가진 멤버가 없으므로 %1의 하트비트 응답에 실어 할당합니다.</translation>
    </message>
    <message>
        <source>%1 moves up to epoch %2, but must wait for %3: revoke comes before grant.</source>
        <translation>%1 컨슈머가 에포크 %2에 올라서지만 %3 파티션은 기다려야 합니다. 반납이 먼저, 할당은 그다음입니다.</translation>
    </message>
    <message>
        <source>Nothing changes for %1, so it simply moves up to epoch %2.</source>
        <translation>%1 컨슈머는 달라지는 것이 없어 그대로 에포크 %2에 올라섭니다.</translation>
    </message>
    <message>
        <source>%1&apos;s background thread has a new assignment, but it can act only when the application is back in poll().</source>
        <translation>%1의 백그라운드 스레드가 새 할당을 받았지만, 애플리케이션이 poll()로 돌아와야 반영할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 stops reading %2, and commits how far it came. The rest keeps flowing.</source>
        <translation>%1 컨슈머가 %2 파티션 읽기를 멈추고 읽은 데까지 커밋합니다. 나머지는 계속 읽습니다.</translation>
    </message>
    <message>
        <source>The coordinator keeps %1&apos;s partitions for a successor, for up to %2. The group epoch does not rise.</source>
        <translation>코디네이터가 %1의 파티션을 후임자를 위해 최대 %2 동안 남겨 둡니다. 그룹 에포크는 오르지 않습니다.</translation>
    </message>
    <message>
        <source>%1 gives up %2, and confirms it with a heartbeat at once.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납하고 곧바로 하트비트로 확인해 줍니다.</translation>
    </message>
    <message>
        <source>%1 takes on %2, confirms it, and asks where the group left off.</source>
        <translation>%1 컨슈머가 %2 파티션을 맡았다고 확인해 주고, 그룹이 어디까지 읽었는지 묻습니다.</translation>
    </message>
    <message>
        <source>%1 is a member, with no partitions so far.</source>
        <translation>%1 컨슈머는 멤버지만 아직 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>%1 confirms that it holds only %2.</source>
        <translation>%1 컨슈머가 %2 파티션만 갖고 있다고 확인해 줍니다.</translation>
    </message>
    <message>
        <source>It is no longer in the group, so these records will be processed again.</source>
        <translation>더는 그룹의 멤버가 아니므로 이 레코드들은 다시 처리됩니다.</translation>
    </message>
    <message>
        <source>A rebalance is under way, so it must poll before it can commit.</source>
        <translation>리밸런싱 중이므로 poll()을 호출한 뒤에야 커밋할 수 있습니다.</translation>
    </message>
    <message>
        <source>A newer process has taken its group.instance.id.</source>
        <translation>더 새로운 프로세스가 같은 group.instance.id를 차지했습니다.</translation>
    </message>
    <message>
        <source>It has no assignor, or no protocol, in common with the group.</source>
        <translation>그룹과 공통된 할당자나 프로토콜이 없습니다.</translation>
    </message>
    <message>
        <source>Its session.timeout.ms is outside the broker&apos;s bounds.</source>
        <translation>session.timeout.ms가 브로커의 허용 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The group already has as many members as the broker allows.</source>
        <translation>그룹의 멤버 수가 이미 브로커가 허용하는 최대치입니다.</translation>
    </message>
    <message>
        <source>Nothing is committed, and auto.offset.reset is none.</source>
        <translation>커밋된 오프셋이 없고 auto.offset.reset이 none입니다.</translation>
    </message>
    <message>
        <source>Its position is not in the log, and auto.offset.reset is none.</source>
        <translation>포지션이 로그 범위 밖이고 auto.offset.reset이 none입니다.</translation>
    </message>
    <message>
        <source>Another member still holds its group.instance.id, and has not said that it left.</source>
        <translation>다른 멤버가 같은 group.instance.id를 아직 갖고 있고, 떠났다고 알리지도 않았습니다.</translation>
    </message>
    <message>
        <source>The broker does not offer its group.remote.assignor.</source>
        <translation>group.remote.assignor에 지정한 할당자를 브로커가 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>It could not reach its coordinator in time.</source>
        <translation>제시간에 코디네이터에 닿지 못했습니다.</translation>
    </message>
    <message>
        <source>The commit did not get through. The next one makes up for it.</source>
        <translation>커밋이 전달되지 않았습니다. 다음 커밋이 이를 만회합니다.</translation>
    </message>
    <message>
        <source>Processing a record threw, and nothing caught it.</source>
        <translation>레코드 처리 중 예외가 났고, 어디서도 잡지 않았습니다.</translation>
    </message>
    <message>
        <source>Records are appended to %1: %2 at once.</source>
        <translation>%1 토픽에 레코드 %2건이 한꺼번에 추가됩니다.</translation>
    </message>
    <message>
        <source>%1 stops writing.</source>
        <translation>%1 프로듀서가 발행을 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 now writes %2 records/s.</source>
        <translation>%1 프로듀서가 이제 초당 %2건을 발행합니다.</translation>
    </message>
    <message>
        <source>The topic %1 is created. Nobody reads it until a group subscribes.</source>
        <translation>%1 토픽이 만들어집니다. 그룹이 구독하기 전까지는 아무도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>%1 starts writing %2 records/s to %3.</source>
        <translation>%1 프로듀서가 %3 토픽에 초당 %2건씩 발행하기 시작합니다.</translation>
    </message>
    <message>
        <source>The brokers&apos; settings change. Timers that are running keep their old length.</source>
        <translation>브로커 설정이 바뀝니다. 이미 돌고 있는 타이머는 기존 길이를 유지합니다.</translation>
    </message>
    <message>
        <source>The settings of %1 change. Retention goes by them from its next check on.</source>
        <translation>%1 토픽의 설정이 바뀝니다. 다음 보존 검사부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 is poison: whoever processes it will throw, every time.</source>
        <translation>%2의 %1번 레코드는 포이즌 레코드입니다. 누가 처리하든 매번 예외가 납니다.</translation>
    </message>
    <message>
        <source>A rolling restart of %1 begins: one consumer every %2, each down for %3.</source>
        <translation>%1 그룹의 롤링 재시작이 시작됩니다. %2마다 컨슈머 하나씩, 각각 %3 동안 내려갑니다.</translation>
    </message>
    <message>
        <source>%1 switches to eager rebalancing: every consumer stops, and starts again with the range assignor.</source>
        <translation>%1 그룹이 Eager 리밸런싱으로 전환합니다. 모든 컨슈머가 종료된 뒤 range 할당자로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>%1 switches to cooperative rebalancing: every consumer stops, and starts again with cooperative-sticky.</source>
        <translation>%1 그룹이 Cooperative 리밸런싱으로 전환합니다. 모든 컨슈머가 종료된 뒤 cooperative-sticky로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>%1 switches to KIP-848: every consumer stops, and starts again with group.protocol=consumer.</source>
        <translation>%1 그룹이 KIP-848로 전환합니다. 모든 컨슈머가 종료된 뒤 group.protocol=consumer로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>The next answer to %1&apos;s %2</source>
        <translation>%1에게 갈 다음 %2 응답</translation>
    </message>
    <message>
        <source>%1&apos;s next %2</source>
        <translation>%1의 다음 %2 요청</translation>
    </message>
    <message>
        <source>%1 will be held up for %2.</source>
        <translation>%1이 %2 동안 지연될 예정입니다.</translation>
    </message>
    <message>
        <source>%1 will be dropped.</source>
        <translation>%1이 버려질 예정입니다.</translation>
    </message>
    <message>
        <source>%1 has no record in hand, so the next one that it takes up will throw.</source>
        <translation>%1 컨슈머는 처리 중인 레코드가 없어, 다음에 처리할 레코드에서 예외가 납니다.</translation>
    </message>
    <message>
        <source>%1 is cut off from its coordinator alone. Its heartbeats vanish, but it goes on reading.</source>
        <translation>%1 컨슈머는 코디네이터와의 연결만 끊깁니다. 하트비트는 사라지지만 읽기는 계속합니다.</translation>
    </message>
    <message>
        <source>%1 is cut off from the network. It runs on, and neither side is told.</source>
        <translation>%1의 네트워크가 끊깁니다. 프로세스는 계속 돌고, 어느 쪽도 통보받지 못합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s network is back. It tries again whatever got no answer.</source>
        <translation>%1의 네트워크가 복구됩니다. 응답받지 못한 요청을 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Its supervisor restarts it in %1.</source>
        <translation>슈퍼바이저가 %1 뒤에 재시작합니다.</translation>
    </message>
    <message>
        <source>The poison record %2 of %3 throws in %1.</source>
        <translation>%1 컨슈머가 %3의 %2번 포이즌 레코드를 처리하다 예외를 던집니다.</translation>
    </message>
    <message>
        <source>Record %2 of %3 throws in %1.</source>
        <translation>%1 컨슈머가 %3의 %2번 레코드를 처리하다 예외를 던집니다.</translation>
    </message>
    <message>
        <source>%1 The process dies without close().</source>
        <translation>%1 프로세스가 close() 없이 죽습니다.</translation>
    </message>
    <message>
        <source>%1 Its finally block calls close(), with the position past unprocessed records: %2.</source>
        <translation>%1 finally 블록이 close()를 호출하는데, 포지션은 이미 미처리 레코드 %2건을 지나 있습니다.</translation>
    </message>
    <message>
        <source>%1 It polls again, but the position has moved on. Records left behind: %2.</source>
        <translation>%1 다시 poll()을 호출하지만 포지션은 이미 앞서 있어, 레코드 %2건이 처리되지 않고 남습니다.</translation>
    </message>
    <message>
        <source>%1 It skips that record for good, and goes on.</source>
        <translation>%1 그 레코드는 영영 건너뛰고 계속 진행합니다.</translation>
    </message>
    <message>
        <source>%1 It tries again and again, and gets no further.</source>
        <translation>%1 재시도만 거듭할 뿐 더 나아가지 못합니다.</translation>
    </message>
    <message>
        <source>%1 It tries that record again.</source>
        <translation>%1 그 레코드를 다시 시도합니다.</translation>
    </message>
    <message>
        <source>%1 is given a group.instance.id, which counts from its next start.</source>
        <translation>%1에 group.instance.id가 지정됩니다. 다음 시작부터 적용됩니다.</translation>
    </message>
    <message>
        <source>%1 loses its group.instance.id, from its next start on.</source>
        <translation>%1의 group.instance.id가 다음 시작부터 없어집니다.</translation>
    </message>
    <message>
        <source>the default for %1</source>
        <translation>%1 기본값</translation>
    </message>
    <message>
        <source>a new subscription</source>
        <translation>새 구독</translation>
    </message>
    <message>
        <source>%1 runs with %2 from now on.</source>
        <translation>지금부터 %1에 %2 설정이 적용됩니다.</translation>
    </message>
    <message>
        <source>%1 gets %2. A consumer reads its config only when it starts.</source>
        <translation>%1에 %2 설정이 지정됩니다. 컨슈머는 시작할 때만 설정을 읽습니다.</translation>
    </message>
    <message>
        <source>That cannot be done now: %1.</source>
        <translation>지금은 할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%1 starts. To join the group, it must first find the coordinator.</source>
        <translation>%1 컨슈머가 시작합니다. 그룹에 조인하려면 먼저 코디네이터를 찾아야 합니다.</translation>
    </message>
    <message>
        <source>%1 starts as a new process. It remembers nothing, but it has an instance id.</source>
        <translation>%1 컨슈머가 새 프로세스로 시작합니다. 아무것도 기억하지 못하지만 인스턴스 ID가 있습니다.</translation>
    </message>
    <message>
        <source>%1 starts as a new process. To the coordinator it will be a stranger.</source>
        <translation>%1 컨슈머가 새 프로세스로 시작합니다. 코디네이터에게는 처음 보는 멤버입니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop, but only its stuck poll thread can call close(). Resume it, or kill it.</source>
        <translation>%1 컨슈머가 종료 요청을 받지만, close()는 멈춰 있는 poll 스레드만 호출할 수 있습니다. 재개하거나 강제 종료하세요.</translation>
    </message>
    <message>
        <source>%1 restarts to take on a group.instance.id. The id is new to the coordinator, so this one restart still rebalances.</source>
        <translation>%1 컨슈머가 group.instance.id를 적용하려고 재시작합니다. 코디네이터가 처음 보는 ID라 이번 한 번은 리밸런싱이 일어납니다.</translation>
    </message>
    <message>
        <source>%1 restarts without its group.instance.id. Its old static member stays behind until that session ends.</source>
        <translation>%1 컨슈머가 group.instance.id 없이 재시작합니다. 이전 정적 멤버는 세션이 만료될 때까지 남습니다.</translation>
    </message>
    <message>
        <source>%1 restarts, because a consumer takes new config only when it starts.</source>
        <translation>%1 컨슈머가 재시작합니다. 컨슈머는 시작할 때만 새 설정을 읽기 때문입니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop. It polls no more, lets its workers finish their queue, and then calls close().</source>
        <translation>%1 컨슈머가 종료 요청을 받습니다. poll()을 멈추고, 워커가 큐를 비우기를 기다린 뒤 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop. It finishes its batch first, and then calls close().</source>
        <translation>%1 컨슈머가 종료 요청을 받습니다. 배치를 먼저 끝낸 뒤 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>%1 calls close(), and will then be started again.</source>
        <translation>%1 컨슈머가 close()를 호출하고, 이후 다시 시작됩니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop, and calls close().</source>
        <translation>%1 컨슈머가 종료 요청을 받고 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s process ends with an error.</source>
        <translation>%1의 프로세스가 오류로 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is killed. It was not a member, so nobody misses it.</source>
        <translation>%1 컨슈머가 강제 종료됩니다. 멤버가 아니었으므로 그룹에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has closed, and its process ends.</source>
        <translation>%1 컨슈머가 close()를 마치고 프로세스가 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is killed. Nobody is told: the coordinator will notice only after %2 without a heartbeat.</source>
        <translation>%1 컨슈머가 강제 종료됩니다. 아무도 통보받지 못하므로, 코디네이터는 하트비트가 %2 동안 끊긴 뒤에야 알아챕니다.</translation>
    </message>
    <message>
        <source>%1 is static, so it closes without giving up its place. Its partitions are kept for it for up to %2.</source>
        <translation>%1 컨슈머는 정적 멤버라 자리를 내놓지 않고 종료합니다. 파티션은 최대 %2 동안 그 몫으로 남습니다.</translation>
    </message>
    <message>
        <source>%1 has closed without reaching the coordinator.</source>
        <translation>%1 컨슈머가 코디네이터에 닿지 못한 채 종료했습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread is stuck. Its heartbeats go on, so it looks healthy for up to %2.</source>
        <translation>%1의 poll 스레드가 멈췄습니다. 하트비트는 계속되므로 최대 %2 동안은 정상으로 보입니다.</translation>
    </message>
    <message>
        <source>%1 polls again, finds that it has lost %2, and must rejoin.</source>
        <translation>%1 컨슈머가 다시 poll()을 호출하고 %2 파티션을 상실했음을 알게 됩니다. 다시 조인해야 합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread is free again.</source>
        <translation>%1의 poll 스레드가 다시 움직입니다.</translation>
    </message>
    <message>
        <source>%1 has not polled for %2 (max.poll.interval.ms). Being static, it keeps its place and stops heartbeating.</source>
        <translation>%1 컨슈머가 %2(max.poll.interval.ms) 동안 poll()을 호출하지 않았습니다. 정적 멤버라 자리는 유지하고 하트비트만 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 has not polled for %2 (max.poll.interval.ms), so its heartbeat thread leaves the group.</source>
        <translation>%1 컨슈머가 %2(max.poll.interval.ms) 동안 poll()을 호출하지 않아 하트비트 스레드가 그룹에서 탈퇴합니다.</translation>
    </message>
    <message>
        <source>%1 dies of %2. %3</source>
        <translation>%1 컨슈머가 %2 때문에 죽습니다. %3</translation>
    </message>
    <message>
        <source>%1&apos;s commit fails with %2. %3</source>
        <translation>%1의 커밋이 %2 예외로 실패합니다. %3</translation>
    </message>
    <message>
        <source>%1 commits its position as it closes.</source>
        <translation>%1 컨슈머가 종료하면서 포지션을 커밋합니다.</translation>
    </message>
    <message>
        <source>%1 is back in poll(), and commits before its partitions change.</source>
        <translation>%1 컨슈머가 poll()로 돌아와, 파티션이 바뀌기 전에 커밋합니다.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 컨슈머가 오프셋을 커밋합니다: %2.</translation>
    </message>
    <message>
        <source>%1 The group&apos;s lag falls from %2 to %3.</source>
        <translation>%1 그룹의 랙이 %2에서 %3까지 줄어듭니다.</translation>
    </message>
    <message>
        <source>%1 resumes from the committed offsets: %2.</source>
        <translation>%1 컨슈머가 커밋된 오프셋부터 이어 읽습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has no usable offset, so auto.offset.reset=earliest starts %2.</source>
        <translation>%1 컨슈머는 쓸 수 있는 오프셋이 없어 auto.offset.reset=earliest에 따라 처음부터 읽습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has no usable offset, so auto.offset.reset=latest skips ahead: %2.</source>
        <translation>%1 컨슈머는 쓸 수 있는 오프셋이 없어 auto.offset.reset=latest에 따라 끝으로 건너뜁니다: %2.</translation>
    </message>
    <message>
        <source>%1 Processed but never committed, and so done again: %2.</source>
        <translation>%1 처리했지만 커밋하지 않은 %2건은 다시 처리됩니다.</translation>
    </message>
    <message>
        <source>poll() hands %1 a batch. Before any of it is processed, the position moves on: %2.</source>
        <translation>poll()이 %1에게 배치를 넘깁니다. 한 건도 처리하기 전에 포지션이 먼저 이동합니다: %2.</translation>
    </message>
    <message>
        <source>The coordinator holds %1&apos;s SyncGroup until the leader&apos;s plan arrives.</source>
        <translation>코디네이터는 리더의 할당안이 도착할 때까지 %1의 SyncGroup을 보류합니다.</translation>
    </message>
    <message>
        <source>%1, the leader, dropped its metadata while no broker could be reached. It takes that for a change in the topics and rejoins, which starts a rebalance.</source>
        <translation>리더인 %1 컨슈머는 어느 브로커에도 닿지 못하는 동안 메타데이터를 버렸습니다. 이를 토픽이 바뀐 것으로 여겨 다시 조인하고, 리밸런싱이 시작됩니다.</translation>
    </message>
    <message>
        <source>The coordinator cannot answer %1&apos;s %2 yet, because the dead broker still counts as in sync and has not copied the group&apos;s last write.</source>
        <translation>코디네이터는 %1의 %2 요청에 아직 응답할 수 없습니다. 죽은 브로커가 여전히 동기화된 복제본으로 여겨지는데, 그룹의 마지막 쓰기를 복제하지 않았기 때문입니다.</translation>
    </message>
    <message>
        <source>%1 now has %2 partitions. Producers and consumers only notice at their next metadata refresh, and most keys then go to another partition.</source>
        <translation>이제 %1 토픽의 파티션은 %2개입니다. 프로듀서와 컨슈머는 다음 메타데이터 갱신 때에야 알게 되고, 그때부터 대부분의 키가 다른 파티션으로 갑니다.</translation>
    </message>
    <message>
        <source>%1 has no usable offset, so auto.offset.reset goes back by %2: %3.</source>
        <translation>%1에게 쓸 수 있는 오프셋이 없어 auto.offset.reset에 따라 %2 전으로 돌아갑니다: %3.</translation>
    </message>
    <message>
        <source>The group %1 will keep its own offsets, in __consumer_offsets-%2.</source>
        <translation>%1 그룹은 자기 오프셋을 __consumer_offsets-%2에서 따로 관리합니다.</translation>
    </message>
    <message>
        <source>%1 gets %2. That counts at once, but only under KIP-848.</source>
        <translation>%1의 설정이 바뀝니다: %2. 바로 적용되지만 KIP-848에서만 효과가 있습니다.</translation>
    </message>
    <message>
        <source>Broker %1 is back, and for now only keeps copies. It leads again after the controller&apos;s next check for preferred leaders.</source>
        <translation>%1번 브로커가 돌아왔고, 당분간은 복제본만 보관합니다. 컨트롤러가 다음에 선호 리더를 점검한 뒤에 다시 리더가 됩니다.</translation>
    </message>
    <message>
        <source>%1 hears that its assignment has nothing new in it.</source>
        <translation>%1 컨슈머가 할당에 새로운 것이 없다는 응답을 받습니다.</translation>
    </message>
    <message>
        <source>%1 hears of its new assignment. First it commits whatever it has read.</source>
        <translation>%1 컨슈머가 새 할당을 전달받습니다. 읽은 것이 있으면 먼저 커밋합니다.</translation>
    </message>
    <message>
        <source>Spring gives up on the whole batch. Records left unprocessed: %1.</source>
        <translation>Spring이 배치 전체를 포기합니다. 처리하지 못한 레코드: %1건.</translation>
    </message>
    <message>
        <source>Spring sends the whole batch to the dead-letter topic. Records left unprocessed: %1.</source>
        <translation>Spring이 배치 전체를 데드 레터 토픽으로 보냅니다. 처리하지 못한 레코드: %1건.</translation>
    </message>
    <message>
        <source>Spring gives up on it, logs it, and goes on.</source>
        <translation>Spring은 이 레코드를 포기하고, 로그만 남긴 뒤 넘어갑니다.</translation>
    </message>
    <message>
        <source>Spring sends it to the dead-letter topic, and goes on.</source>
        <translation>Spring은 이 레코드를 데드 레터 토픽으로 보내고 넘어갑니다.</translation>
    </message>
    <message>
        <source>Spring will retry the whole batch.</source>
        <translation>Spring이 배치 전체를 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Spring seeks back to it.</source>
        <translation>Spring이 그 레코드로 되돌아갑니다.</translation>
    </message>
    <message>
        <source>Spring pauses for %1, and polls on.</source>
        <translation>Spring은 %1 동안 일시 정지하고, poll()은 계속합니다.</translation>
    </message>
    <message>
        <source>Spring sleeps for %1, without polling.</source>
        <translation>Spring은 %1 동안 poll() 없이 기다립니다.</translation>
    </message>
    <message>
        <source>That was try %1 of %2. %3</source>
        <translation>%2번 중 %1번째 시도였습니다. %3</translation>
    </message>
    <message>
        <source>%1 has not closed within %2, so Spring Boot exits in mid-work. The coordinator is not told.</source>
        <translation>%1 컨슈머가 %2 안에 닫히지 않아 Spring Boot가 작업 도중에 종료합니다. 코디네이터는 알지 못합니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop. It finishes only its present record, commits, and calls close().</source>
        <translation>%1 컨슈머가 중지 요청을 받았습니다. 지금 레코드만 마치고 커밋한 뒤 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>%1 has had no answer for a whole session. librdkafka takes it that the group has gone on, and gives up its partitions.</source>
        <translation>%1 컨슈머는 세션 내내 응답을 받지 못했습니다. librdkafka는 그룹이 자기 없이 진행됐다고 보고 파티션을 내놓습니다.</translation>
    </message>
    <message>
        <source>A new version of %1 is deployed. Kubernetes replaces its pods, and does not wait for the group.</source>
        <translation>%1 그룹의 새 버전을 배포합니다. Kubernetes는 그룹을 기다리지 않고 파드를 교체합니다.</translation>
    </message>
    <message>
        <source>%1 has not closed within its grace period of %2, so Kubernetes kills it. The coordinator is not told.</source>
        <translation>%1 컨슈머가 유예 기간 %2 안에 닫히지 않아 Kubernetes가 강제 종료합니다. 코디네이터는 이를 모릅니다.</translation>
    </message>
    <message>
        <source>%1 is asked to stop. It finishes the record in hand, and then calls close().</source>
        <translation>%1 컨슈머가 중지 요청을 받았습니다. 처리 중인 레코드를 마치고 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s whole process freezes for %2, as in a long garbage collection. Its heartbeats stop too.</source>
        <translation>긴 가비지 컬렉션처럼 %1의 프로세스 전체가 %2 동안 멈춥니다. 하트비트도 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 runs again, and does not know how long it was away.</source>
        <translation>%1 컨슈머가 다시 돌아갑니다. 얼마나 멈춰 있었는지는 모릅니다.</translation>
    </message>
    <message>
        <source>%1 has not polled for %2 (max.poll.interval.ms). It stops heartbeating, and leaves at its next poll().</source>
        <translation>%1 컨슈머가 %2(max.poll.interval.ms) 동안 poll()을 호출하지 않았습니다. 하트비트를 멈추고, 다음 poll()에서 그룹을 떠납니다.</translation>
    </message>
    <message>
        <source>poll() hands %1 the next record from its queue, which moves its position: %2.</source>
        <translation>poll()이 큐의 다음 레코드를 %1 컨슈머에 넘겨 위치가 옮겨집니다: %2.</translation>
    </message>
    <message>
        <source>Kubernetes creates the pod %1, which will run %2.</source>
        <translation>Kubernetes가 %2 컨슈머를 실행할 %1 파드를 만듭니다.</translation>
    </message>
    <message>
        <source>The pod of %1 counts as ready, though its application is still starting. It has no readiness probe.</source>
        <translation>%1의 파드는 애플리케이션이 아직 시작 중인데도 준비된 것으로 칩니다. readiness 프로브가 없기 때문입니다.</translation>
    </message>
    <message>
        <source>The pod of %1 is ready. That says nothing about its place in the group.</source>
        <translation>%1의 파드가 준비됐습니다. 그룹에 들어갔다는 뜻은 아닙니다.</translation>
    </message>
    <message>
        <source>Kubernetes ends the pod of %1. It has %2 to close, and is then killed.</source>
        <translation>Kubernetes가 %1의 파드를 끝냅니다. %2 안에 닫지 않으면 강제 종료됩니다.</translation>
    </message>
    <message>
        <source>%1 has failed its liveness probe, so Kubernetes ends its container.</source>
        <translation>%1 컨슈머가 liveness 프로브에 실패해 Kubernetes가 컨테이너를 끝냅니다.</translation>
    </message>
    <message>
        <source>Kubernetes restarts the container of %1 at once.</source>
        <translation>Kubernetes가 %1의 컨테이너를 바로 재시작합니다.</translation>
    </message>
    <message>
        <source>The container of %1 has ended again, so Kubernetes waits %2 before it restarts it.</source>
        <translation>%1의 컨테이너가 또 끝나서, Kubernetes는 %2 기다린 뒤 재시작합니다.</translation>
    </message>
    <message>
        <source>The pod %1 is gone.</source>
        <translation>%1 파드가 사라졌습니다.</translation>
    </message>
    <message>
        <source>The autoscaler sees a lag of %1, and takes the pods of %2 from %3 to %4.</source>
        <translation>오토스케일러가 랙 %1을(를) 보고 %2 그룹의 파드를 %3개에서 %4개로 바꿉니다.</translation>
    </message>
    <message>
        <source>The pods of %1 are scaled from %2 to %3.</source>
        <translation>%1 그룹의 파드를 %2개에서 %3개로 바꿉니다.</translation>
    </message>
    <message>
        <source>Kubernetes has replaced all pods of %1, in %2.</source>
        <translation>Kubernetes가 %2 만에 %1 그룹의 파드를 모두 교체했습니다.</translation>
    </message>
    <message>
        <source>%1 holds on to its partitions for up to %2, so that its workers can finish. Records left: %3.</source>
        <translation>%1 컨슈머는 워커가 일을 마치도록 최대 %2 동안 파티션을 쥐고 있습니다. 남은 레코드: %3건.</translation>
    </message>
    <message>
        <source>The service that %1 calls slows down. Each record takes %2 times as long.</source>
        <translation>%1 그룹이 호출하는 서비스가 느려집니다. 레코드마다 %2배 오래 걸립니다.</translation>
    </message>
    <message>
        <source>The service that %1 calls is down. Each record in hand waits for it.</source>
        <translation>%1 그룹이 호출하는 서비스가 멈췄습니다. 처리 중인 레코드는 모두 서비스를 기다립니다.</translation>
    </message>
    <message>
        <source>The service that %1 calls is well again.</source>
        <translation>%1 그룹이 호출하는 서비스가 회복됐습니다.</translation>
    </message>
    <message>
        <source>%1 writes %2 records/s for %3, and then goes back.</source>
        <translation>%1 프로듀서가 %3 동안 초당 %2건을 쓰고 원래대로 돌아갑니다.</translation>
    </message>
    <message>
        <source>%1 moves to %2 records/s over %3.</source>
        <translation>%1 프로듀서가 %3에 걸쳐 초당 %2건으로 바뀝니다.</translation>
    </message>
    <message>
        <source>The group runs KIP-848, so the coordinator answers %1&apos;s JoinGroup at once, and names no leader.</source>
        <translation>그룹이 KIP-848로 동작하므로 코디네이터가 %1의 JoinGroup에 바로 응답하고, 리더는 정하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 refreshes its metadata and sees that its topics have changed. It rejoins, which starts a rebalance.</source>
        <translation>%1 컨슈머가 메타데이터를 갱신하고 토픽이 바뀐 것을 봅니다. 재조인하면서 리밸런싱이 시작됩니다.</translation>
    </message>
    <message>
        <source>%1 speaks the classic protocol, but the group runs KIP-848. The coordinator admits it at once. %2</source>
        <translation>%1 컨슈머는 클래식 프로토콜을 쓰지만 그룹은 KIP-848로 동작합니다. 코디네이터가 바로 받아들입니다. %2</translation>
    </message>
    <message>
        <source>All have stopped. The members that are left are removed by hand, and the group starts again.</source>
        <translation>모두 종료됐습니다. 남은 멤버를 수동으로 제거하고 그룹을 다시 시작합니다.</translation>
    </message>
    <message>
        <source>No other broker has a copy of the offsets of %1, so it has no coordinator until this broker is back.</source>
        <translation>%1 그룹의 오프셋 복제본이 다른 브로커에 없어서, 이 브로커가 돌아올 때까지 코디네이터가 없습니다.</translation>
    </message>
    <message>
        <source>%1 no longer has an offset for %2.</source>
        <translation>%1 그룹에 이제 %2 파티션의 오프셋이 없습니다.</translation>
    </message>
    <message>
        <source>The group epoch rises to %1. Nobody has to stop or give anything up.</source>
        <translation>그룹 에포크가 올라 이제 %1입니다. 아무도 멈추거나 반납할 필요가 없습니다.</translation>
    </message>
    <message>
        <source>The brokers have set up the share state of %1, so its partitions can now be assigned.</source>
        <translation>브로커들이 %1 그룹의 공유 상태를 준비했으므로 이제 파티션을 할당할 수 있습니다.</translation>
    </message>
    <message>
        <source>The coordinator of %1 has matched the pattern against the topics. %2</source>
        <translation>%1 그룹의 코디네이터가 패턴에 맞는 토픽을 찾았습니다. %2</translation>
    </message>
    <message>
        <source>At the next heartbeat, the coordinator of %1 sees that the partitions have changed. %2</source>
        <translation>다음 하트비트 때 %1 그룹의 코디네이터가 파티션이 바뀐 것을 봅니다. %2</translation>
    </message>
    <message>
        <source>The first KIP-848 member converts %1. From now on the coordinator assigns, also for the classic members.</source>
        <translation>첫 KIP-848 멤버가 들어와 %1 그룹이 전환됩니다. 이제 클래식 멤버의 할당도 코디네이터가 합니다.</translation>
    </message>
    <message>
        <source>The last KIP-848 member is gone, so %1 becomes a classic group again, and rebalances.</source>
        <translation>마지막 KIP-848 멤버가 사라져 %1 그룹이 다시 클래식 그룹이 되고 리밸런싱합니다.</translation>
    </message>
    <message>
        <source>The last KIP-848 member is replaced, so %1 becomes a classic group again. Everybody keeps their partitions.</source>
        <translation>마지막 KIP-848 멤버가 교체되어 %1 그룹이 다시 클래식 그룹이 됩니다. 모두 파티션을 그대로 유지합니다.</translation>
    </message>
    <message>
        <source>The group is a classic one, and the broker&apos;s settings do not let it be converted.</source>
        <translation>클래식 그룹이고, 브로커 설정이 전환을 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>Kafka cannot convert a classic group whose members have not yet agreed on an assignor.</source>
        <translation>멤버들이 아직 할당자를 정하지 못한 클래식 그룹은 Kafka가 전환할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a share group, so its consumers will read the same partitions together.</source>
        <translation>%1 그룹은 공유 그룹이어서 컨슈머들이 같은 파티션을 함께 읽습니다.</translation>
    </message>
    <message>
        <source>The topic %1 is deleted, with its records and every group&apos;s offsets for it.</source>
        <translation>%1 토픽이 레코드와 모든 그룹의 오프셋과 함께 삭제됩니다.</translation>
    </message>
    <message>
        <source>%1 is deleted with its offsets. If its consumers start again, they begin as a new group.</source>
        <translation>%1 그룹이 오프셋과 함께 삭제됩니다. 컨슈머가 다시 시작하면 새 그룹으로 출발합니다.</translation>
    </message>
    <message>
        <source>The offsets of %1 for %2 are deleted. Its next consumer has nothing to resume from.</source>
        <translation>%1 그룹의 %2 토픽 오프셋이 삭제됩니다. 다음 컨슈머는 이어 읽을 위치가 없습니다.</translation>
    </message>
    <message>
        <source>%1 migrates to KIP-848 while it runs: one consumer restarts every %2.</source>
        <translation>%1 그룹이 실행 중에 KIP-848로 옮겨 갑니다. %2마다 컨슈머 하나가 재시작합니다.</translation>
    </message>
    <message>
        <source>%1 moves to eager rebalancing while it runs: one consumer restarts every %2.</source>
        <translation>%1 그룹이 실행 중에 Eager 리밸런싱으로 옮겨 갑니다. %2마다 컨슈머 하나가 재시작합니다.</translation>
    </message>
    <message>
        <source>%1 moves to cooperative rebalancing while it runs: one consumer restarts every %2.</source>
        <translation>%1 그룹이 실행 중에 Cooperative 리밸런싱으로 옮겨 갑니다. %2마다 컨슈머 하나가 재시작합니다.</translation>
    </message>
    <message>
        <source>%1 Its finally block calls close(), which releases the whole batch.</source>
        <translation>%1 finally 블록이 close()를 호출해 배치 전체가 해제됩니다.</translation>
    </message>
    <message>
        <source>%1 It goes on, and its next poll() accepts the whole batch, processed or not.</source>
        <translation>%1 그대로 진행하고, 다음 poll()이 처리 여부와 상관없이 배치 전체를 수락합니다.</translation>
    </message>
    <message>
        <source>%1 It releases the record, so that it is delivered again.</source>
        <translation>%1 레코드를 해제해 다시 전달되게 합니다.</translation>
    </message>
    <message>
        <source>%1 It rejects the record, so that nobody gets it again.</source>
        <translation>%1 레코드를 거부해 아무에게도 다시 전달되지 않게 합니다.</translation>
    </message>
    <message>
        <source>%1 closes with REMAIN_IN_GROUP, so the coordinator counts on it for up to %2 more.</source>
        <translation>%1 컨슈머가 REMAIN_IN_GROUP으로 닫혀서, 코디네이터가 최대 %2 동안 더 멤버로 여깁니다.</translation>
    </message>
    <message>
        <source>poll() hands %1 the records that are locked for it.</source>
        <translation>poll()이 %1 컨슈머에게 그 앞으로 잠긴 레코드를 건넵니다.</translation>
    </message>
    <message>
        <source>%1 tells broker %2 what became of its records.</source>
        <translation>%1 컨슈머가 %2번 브로커에 레코드의 처리 결과를 알립니다.</translation>
    </message>
    <message>
        <source>%1 asks broker %2 for records that nobody else has.</source>
        <translation>%1 컨슈머가 %2번 브로커에 아무도 갖고 있지 않은 레코드를 요청합니다.</translation>
    </message>
    <message>
        <source>%1 asks broker %2 for more records, and acknowledges the last ones in the same request.</source>
        <translation>%1 컨슈머가 %2번 브로커에 레코드를 더 요청하면서, 같은 요청으로 이전 레코드의 확인 응답을 보냅니다.</translation>
    </message>
    <message>
        <source>Broker %2 has noted what became of %1&apos;s records.</source>
        <translation>%2번 브로커가 %1의 레코드 처리 결과를 기록했습니다.</translation>
    </message>
    <message>
        <source>Broker %2 has no available record for %1.</source>
        <translation>%2번 브로커에 %1에게 줄 수 있는 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 may now fetch from %2. Others may read the same partitions.</source>
        <translation>%1 컨슈머가 이제 %2 파티션에서 페치할 수 있습니다. 다른 멤버도 같은 파티션을 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The coordinator has nothing to assign in %1 yet.</source>
        <translation>코디네이터가 %1 그룹에 아직 할당할 것이 없습니다.</translation>
    </message>
    <message>
        <source>The coordinator assigns the partitions of %1. There are enough of them, so none is shared.</source>
        <translation>코디네이터가 %1 그룹의 파티션을 할당합니다. 파티션이 넉넉해서 함께 읽는 것은 없습니다.</translation>
    </message>
    <message>
        <source>The coordinator assigns the partitions of %1. Several members will read %2.</source>
        <translation>코디네이터가 %1 그룹의 파티션을 할당합니다. %2 파티션은 여러 멤버가 함께 읽습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s heartbeat moves it up to epoch %2. In a share group nothing is revoked first.</source>
        <translation>%1 컨슈머가 하트비트로 에포크 %2에 올라갑니다. 공유 그룹에서는 먼저 반납할 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 acquires %2 for delivery %3, though later records may be done already.</source>
        <translation>%1 컨슈머가 %2를 %3번째 전달로 획득합니다. 그 뒤의 레코드는 이미 끝났을 수도 있습니다.</translation>
    </message>
    <message>
        <source>%1 releases %2.</source>
        <translation>%1 컨슈머가 %2를 해제합니다.</translation>
    </message>
    <message>
        <source>%1 rejects %2.</source>
        <translation>%1 컨슈머가 %2를 거부합니다.</translation>
    </message>
    <message>
        <source>%1 is still at work on %2, and renews the lock.</source>
        <translation>%1 컨슈머가 아직 %2를 처리하고 있어서 잠금을 갱신합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s share session has ended, so the broker makes %2 available again.</source>
        <translation>%1의 공유 세션이 끝나서, 브로커가 %2를 다시 전달할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>%1 has rejected %2.</source>
        <translation>%1 컨슈머가 %2를 거부했습니다.</translation>
    </message>
    <message>
        <source>After %1 deliveries, the broker gives up on %2.</source>
        <translation>%1번 전달한 끝에 브로커가 %2를 포기합니다.</translation>
    </message>
    <message>
        <source>%1 wants to renew its lock on %2, but the group&apos;s settings forbid that.</source>
        <translation>%1 컨슈머가 %2의 잠금을 갱신하려 하지만 그룹 설정이 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 acknowledges %2 too late. It no longer has the lock, so the broker refuses.</source>
        <translation>%1 컨슈머가 %2의 확인 응답을 너무 늦게 보냅니다. 잠금이 없어서 브로커가 거절합니다.</translation>
    </message>
    <message>
        <source>The broker locks %2 for %1.</source>
        <translation>브로커가 %2를 %1 컨슈머 앞으로 잠급니다.</translation>
    </message>
    <message>
        <source>%1 accepts %2, which the group is then done with.</source>
        <translation>%1 컨슈머가 %2를 수락합니다. 그룹은 이것으로 처리를 마칩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s lock expires after %3, so the broker makes %2 available again.</source>
        <translation>%1의 잠금이 %3 만에 만료되어, 브로커가 %2를 다시 전달할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>%1 has released %2 for another delivery.</source>
        <translation>%1 컨슈머가 %2를 다시 전달되도록 해제했습니다.</translation>
    </message>
    <message>
        <source>%1 A dead letter goes to %2.</source>
        <translation>%1 데드 레터가 %2 토픽으로 갑니다.</translation>
    </message>
    <message>
        <source>%1 There will be no further delivery.</source>
        <translation>%1 더는 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s lock was not stored, so the partition&apos;s new leader makes %2 available again.</source>
        <translation>%1의 잠금은 저장되지 않았으므로, 파티션의 새 리더가 %2를 다시 전달할 수 있게 합니다.</translation>
    </message>
</context>
<context>
    <name>CardNotes</name>
    <message>
        <source>still counted as a member</source>
        <translation>아직 멤버로 남아 있음</translation>
    </message>
    <message>
        <source>no poll() for %1, limit %2</source>
        <translation>%1째 poll() 없음, 한도 %2</translation>
    </message>
    <message>
        <source>restarted</source>
        <translation>재시작됨</translation>
    </message>
    <message>
        <source>restarted %1 times</source>
        <translation>%1번 재시작됨</translation>
    </message>
    <message>
        <source>instance id %1</source>
        <translation>인스턴스 ID %1</translation>
    </message>
    <message>
        <source>took %1 from %2</source>
        <translation>%2에게서 %1 넘겨받음</translation>
    </message>
    <message>
        <source>restarted: new id</source>
        <translation>재시작됨: 새 ID</translation>
    </message>
    <message>
        <source>no. %1 by id, for %2</source>
        <translation>%2의 ID 순서로 %1번째</translation>
    </message>
    <message>
        <source>old pod %1</source>
        <translation>이전 파드 %1</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>파드 %1</translation>
    </message>
    <message>
        <source>pod %1, not ready</source>
        <translation>파드 %1, 준비 안 됨</translation>
    </message>
    <message>
        <source>restarts: %1</source>
        <translation>재시작: %1회</translation>
    </message>
</context>
<context>
    <name>ChartLines</name>
    <message>
        <source>lag: not yet committed</source>
        <translation>랙: 아직 커밋 안 됨</translation>
    </message>
    <message>
        <source>backlog: not yet processed</source>
        <translation>백로그: 아직 처리 안 됨</translation>
    </message>
    <message>
        <source>processed/s</source>
        <translation>처리/초</translation>
    </message>
    <message>
        <source>produced/s</source>
        <translation>발행/초</translation>
    </message>
    <message>
        <source>duplicates/s</source>
        <translation>중복/초</translation>
    </message>
    <message>
        <source>median, in seconds</source>
        <translation>중앙값(초)</translation>
    </message>
    <message>
        <source>worst, or oldest still waiting</source>
        <translation>최악 또는 가장 오래 기다리는 레코드</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>only the texts of a step can have figures</source>
        <translation>수치는 단계의 텍스트에만 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>the text is missing in &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 언어의 텍스트가 없습니다</translation>
    </message>
    <message>
        <source>the number %1 does not come from the run; write a fact in braces</source>
        <translation>숫자 %1의 출처가 실행 결과가 아닙니다. 중괄호 안에 팩트를 쓰세요</translation>
    </message>
    <message>
        <source>a figure in braces has no fact in it</source>
        <translation>중괄호 안의 수치에 팩트가 없습니다</translation>
    </message>
    <message>
        <source>the figures differ between the languages</source>
        <translation>언어마다 수치가 다릅니다</translation>
    </message>
    <message>
        <source>the text under &apos;ko&apos; is not Korean</source>
        <translation>&apos;ko&apos;의 텍스트가 한국어가 아닙니다</translation>
    </message>
    <message>
        <source>{%1} has no value at this moment</source>
        <translation>이 시점에는 {%1} 값이 없습니다</translation>
    </message>
    <message>
        <source>this claim has no fact in it</source>
        <translation>이 주장에는 팩트가 없습니다</translation>
    </message>
    <message>
        <source>this is not so: %1</source>
        <translation>사실과 다릅니다: %1</translation>
    </message>
    <message>
        <source>the right answer is not what the model does: %1</source>
        <translation>정답이 모델의 동작과 다릅니다: %1</translation>
    </message>
    <message>
        <source>a wrong answer is true of the run: %1</source>
        <translation>오답이 이 실행에서는 참입니다: %1</translation>
    </message>
    <message>
        <source>the solution does not meet this: %1</source>
        <translation>풀이가 이 조건을 충족하지 못합니다: %1</translation>
    </message>
    <message>
        <source>par must be a number or a duration, from 0 up</source>
        <translation>par는 0 이상의 숫자나 시간이어야 합니다</translation>
    </message>
    <message>
        <source>the goal is met by doing nothing</source>
        <translation>아무것도 하지 않아도 목표가 달성됩니다</translation>
    </message>
    <message>
        <source>the goal is met by cheat %1</source>
        <translation>%1번 편법으로 목표가 달성됩니다</translation>
    </message>
    <message>
        <source>%1; if that is the point, add refuses: true</source>
        <translation>%1. 의도한 것이라면 refuses: true를 추가하세요</translation>
    </message>
    <message>
        <source>there is nothing to inspect called &apos;%1&apos;</source>
        <translation>인스펙터로 볼 &apos;%1&apos; 항목이 없습니다</translation>
    </message>
    <message>
        <source>there is nothing to spotlight called &apos;%1&apos;</source>
        <translation>강조할 &apos;%1&apos; 항목이 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden until the lesson shows %2</source>
        <translation>레슨이 %2 요소를 표시하기 전에는 &apos;%1&apos; 항목이 보이지 않습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; says that the run goes on, but this step begins a new one, with its own clock and member ids</source>
        <translation>&apos;%1&apos; 표현은 실행이 이어진다는 뜻인데, 이 단계는 시계와 멤버 ID가 다른 새 실행을 시작합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in view with stage: %2</source>
        <translation>stage: %2에서는 &apos;%1&apos; 부분이 보이지 않습니다</translation>
    </message>
    <message>
        <source>in draw %1, %2</source>
        <translation>%1번째 숫자 조합에서: %2</translation>
    </message>
    <message>
        <source>nothing tests this question; give its answers an &apos;if&apos;, or add a proof</source>
        <translation>이 질문을 검증하는 것이 없습니다. 답마다 &apos;if&apos;를 주거나 증명을 추가하세요</translation>
    </message>
    <message>
        <source>the picture is damaged, or too large</source>
        <translation>그림이 손상되었거나 너무 큽니다</translation>
    </message>
    <message>
        <source>the items are in the right order already; shuffle them</source>
        <translation>항목이 이미 올바른 순서입니다. 순서를 섞으세요</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message>
        <source>there are more than %1 files</source>
        <translation>파일이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>%1 is not marked: it is not a file that a student handed in.</source>
        <translation>%1 파일은 채점하지 않았습니다. 학생이 제출한 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not marked: %2.</source>
        <translation>%1 파일은 채점하지 않았습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is not marked: it answers another homework, “%2”.</source>
        <translation>%1 파일은 채점하지 않았습니다. 다른 숙제(“%2”)의 답입니다.</translation>
    </message>
    <message>
        <source>%1 is not marked: %2 is the same student&apos;s, and no older.</source>
        <translation>%1 파일은 채점하지 않았습니다. 같은 학생의 %2 파일이 더 새롭거나 같습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same work under two names. Both are marked.</source>
        <translation>%1 파일과 %2 파일은 이름만 다른 같은 답안입니다. 둘 다 채점했습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, but were begun apart. Both are marked.</source>
        <translation>%1 파일과 %2 파일은 이름이 같지만 따로 시작한 답안입니다. 둘 다 채점했습니다.</translation>
    </message>
</context>
<context>
    <name>Client</name>
    <message>
        <source>The value of %1 is not one that the lab can use.</source>
        <translation>%1의 값은 사용할 수 없는 값입니다.</translation>
    </message>
    <message>
        <source>The file in ssl.truststore.location cannot be read. Check ssl.truststore.password.</source>
        <translation>ssl.truststore.location의 파일을 읽을 수 없습니다. ssl.truststore.password를 확인하세요.</translation>
    </message>
    <message>
        <source>The certificates or the key cannot be read. Check their files and passwords.</source>
        <translation>인증서나 키를 읽을 수 없습니다. 파일과 비밀번호를 확인하세요.</translation>
    </message>
    <message>
        <source>The name of a broker cannot be looked up. Check %1, and the cluster&apos;s advertised.listeners.</source>
        <translation>브로커 이름을 찾을 수 없습니다. %1 주소와 클러스터의 advertised.listeners를 확인하세요.</translation>
    </message>
    <message>
        <source>The broker&apos;s certificate is not trusted, or is for another host name. Check ssl.truststore.location.</source>
        <translation>브로커의 인증서를 신뢰할 수 없거나 호스트 이름이 다릅니다. ssl.truststore.location을 확인하세요.</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed. Check that this port uses TLS, and whether it wants a certificate from you.</source>
        <translation>%1 서버와의 TLS 핸드셰이크가 실패했습니다. 이 포트가 TLS를 쓰는지, 클라이언트 인증서를 요구하는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 closed the connection. Check that this port uses TLS, and whether it wants SASL or a certificate from you.</source>
        <translation>%1 서버가 연결을 닫았습니다. 이 포트가 TLS를 쓰는지, SASL이나 클라이언트 인증서를 요구하는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 closed the connection. It may want TLS or SASL, or may not be a Kafka broker.</source>
        <translation>%1 서버가 연결을 닫았습니다. TLS나 SASL이 필요하거나 Kafka 브로커가 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>No broker answers at %1. Check the address and the port.</source>
        <translation>%1에서 응답하는 브로커가 없습니다. 주소와 포트를 확인하세요.</translation>
    </message>
    <message>
        <source>The broker refused the login. Check the username, the password and sasl.mechanism.</source>
        <translation>브로커가 로그인을 거부했습니다. 사용자 이름, 비밀번호, sasl.mechanism을 확인하세요.</translation>
    </message>
    <message>
        <source>You may not look at the group %1. That takes the permission Describe on it.</source>
        <translation>%1 그룹을 볼 수 없습니다. 이 그룹의 Describe 권한이 필요합니다.</translation>
    </message>
    <message>
        <source>You may not look at the group&apos;s topics. That takes the permission Describe on each.</source>
        <translation>그룹의 토픽을 볼 수 없습니다. 각 토픽의 Describe 권한이 필요합니다.</translation>
    </message>
    <message>
        <source>The cluster has no consumer group %1. It may have been deleted.</source>
        <translation>클러스터에 %1 컨슈머 그룹이 없습니다. 삭제되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The cluster answered with the error %1.</source>
        <translation>클러스터가 %1 오류로 응답했습니다.</translation>
    </message>
    <message>
        <source>A broker does not answer. It may be down, or not reachable under its advertised address.</source>
        <translation>브로커가 응답하지 않습니다. 중단되었거나 광고된 주소로 접근할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The browser did not hand over the clipboard. Press Ctrl+V, or Cmd+V on a Mac.</source>
        <translation>브라우저가 클립보드를 넘겨주지 않았습니다. Ctrl+V를 누르세요. Mac에서는 Cmd+V입니다.</translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>This build of the lab cannot connect to a cluster. The desktop packages can.</source>
        <translation>이 빌드는 클러스터에 연결할 수 없습니다. 데스크톱 패키지에서는 가능합니다.</translation>
    </message>
</context>
<context>
    <name>CodePage</name>
    <message>
        <source>Whose code is shown</source>
        <translation>코드를 볼 컨슈머</translation>
    </message>
    <message>
        <source>Whose code is shown. A click on a card chooses too.</source>
        <translation>코드를 볼 컨슈머입니다. 카드를 클릭해서 고를 수도 있습니다.</translation>
    </message>
    <message>
        <source>Poll thread of %1: the application</source>
        <translation>%1의 poll 스레드: 애플리케이션</translation>
    </message>
    <message>
        <source>Heartbeat thread: Kafka&apos;s client</source>
        <translation>하트비트 스레드: Kafka 클라이언트</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no lesson file in %1</source>
        <translation>%1에 레슨 파일이 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor the id of a lesson; `lessons` lists the ids</source>
        <translation>파일도 레슨 ID도 아닙니다: &apos;%1&apos;. ID는 `lessons`로 확인하세요</translation>
    </message>
    <message>
        <source>there is no lesson &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 레슨이 없습니다</translation>
    </message>
    <message>
        <source>Lists the lessons and challenges of the course.</source>
        <translation>코스의 레슨과 도전 과제를 나열합니다.</translation>
    </message>
    <message>
        <source>Print the list as JSON.</source>
        <translation>목록을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>en or ko.</source>
        <translation>en 또는 ko.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>Lists the kinds of event that a lesson can wait for or count, with their fields.</source>
        <translation>레슨에서 기다리거나 셀 수 있는 이벤트의 종류와 필드를 나열합니다.</translation>
    </message>
    <message>
        <source>Plays lessons through and checks their claims; by default the whole course.</source>
        <translation>레슨을 끝까지 실행하며 내용이 맞는지 검사합니다. 기본값은 코스 전체입니다.</translation>
    </message>
    <message>
        <source>Print each lesson as its learner would read it.</source>
        <translation>각 레슨을 학습자가 읽는 그대로 출력합니다.</translation>
    </message>
    <message>
        <source>The same, with the events of each step.</source>
        <translation>위와 같되, 각 단계의 이벤트도 출력합니다.</translation>
    </message>
    <message>
        <source>The same, with each event as a lesson would name it.</source>
        <translation>위와 같되, 각 이벤트를 레슨에 적는 형식으로 출력합니다.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>검사 중</translation>
    </message>
    <message>
        <source>another lesson has the id &apos;%1&apos;</source>
        <translation>다른 레슨이 &apos;%1&apos; ID를 쓰고 있습니다</translation>
    </message>
    <message>
        <source>ok      %1</source>
        <translation>통과    %1</translation>
    </message>
    <message>
        <source>FAILED  %1</source>
        <translation>실패    %1</translation>
    </message>
    <message>
        <source>Lessons: %1. Faults: %2.</source>
        <translation>레슨: %1개. 결함: %2개.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>읽은 내용</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>가정한 내용</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>무시한 내용</translation>
    </message>
    <message>
        <source>Makes a scenario from the output of kafka-consumer-groups or rpk, and a consumer&apos;s config.</source>
        <translation>kafka-consumer-groups나 rpk의 출력과 컨슈머 설정으로 시나리오를 만듭니다.</translation>
    </message>
    <message>
        <source>Write the scenario here instead of to standard output.</source>
        <translation>시나리오를 표준 출력 대신 이 파일에 씁니다.</translation>
    </message>
    <message>
        <source>Print what was read as JSON.</source>
        <translation>읽은 내용을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Records a second into each topic.</source>
        <translation>각 토픽에 들어오는 초당 레코드 수.</translation>
    </message>
    <message>
        <source>The time that one record takes.</source>
        <translation>레코드 한 건의 처리 시간.</translation>
    </message>
    <message>
        <source>The active Spring profiles.</source>
        <translation>활성 Spring 프로파일.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>시뮬레이션 중</translation>
    </message>
    <message>
        <source>Runs a scenario and reports how it ended.</source>
        <translation>시나리오를 실행하고 결과를 보고합니다.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>보고서를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Stop at this time instead of the scenario&apos;s duration.</source>
        <translation>시나리오의 duration 대신 이 시각에 멈춥니다.</translation>
    </message>
    <message>
        <source>List the events, each with its cause.</source>
        <translation>이벤트를 원인과 함께 나열합니다.</translation>
    </message>
    <message>
        <source>Prints what kafka-consumer-groups --describe would print.</source>
        <translation>kafka-consumer-groups --describe와 같은 내용을 출력합니다.</translation>
    </message>
    <message>
        <source>The group to describe.</source>
        <translation>조회할 그룹.</translation>
    </message>
    <message>
        <source>At this time instead of the scenario&apos;s duration.</source>
        <translation>시나리오의 duration 대신 이 시각을 씁니다.</translation>
    </message>
    <message>
        <source>List the members.</source>
        <translation>멤버를 나열합니다.</translation>
    </message>
    <message>
        <source>Show the state and the coordinator.</source>
        <translation>상태와 코디네이터를 표시합니다.</translation>
    </message>
    <message>
        <source>Add the columns of Kafka&apos;s --verbose.</source>
        <translation>Kafka의 --verbose 열을 추가합니다.</translation>
    </message>
    <message>
        <source>give only one of --members and --state, as Kafka&apos;s tool asks too</source>
        <translation>Kafka의 도구와 마찬가지로 --members와 --state 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>give two or more scenario files, one with --four-ways, or one that stores variants; see --help</source>
        <translation>시나리오 파일을 둘 이상 주거나, --four-ways와 함께 하나를 주거나, 변형이 저장된 파일 하나를 주세요. --help를 참고하세요</translation>
    </message>
    <message>
        <source>Runs several scenarios, or the variants that one stores, and scores them side by side.</source>
        <translation>여러 시나리오나 한 시나리오에 저장된 변형을 실행하고, 결과를 나란히 보여 줍니다.</translation>
    </message>
    <message>
        <source>Compare one file as eager, static, cooperative and KIP-848.</source>
        <translation>파일 하나를 Eager, 정적, Cooperative, KIP-848로 비교합니다.</translation>
    </message>
    <message>
        <source>Count from this time instead of 0 or the trial&apos;s start.</source>
        <translation>0이나 실험 시작 대신 이 시각부터 집계합니다.</translation>
    </message>
    <message>
        <source>--from lies after the end of the runs</source>
        <translation>--from이 실행의 끝보다 뒤입니다</translation>
    </message>
    <message>
        <source>a picture holds four runs at most</source>
        <translation>그림 하나에는 실행을 4개까지만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>Runs a scenario at several values of one setting, and scores each.</source>
        <translation>설정 하나의 값을 바꿔 가며 시나리오를 실행하고 각각 평가합니다.</translation>
    </message>
    <message>
        <source>The setting and its values, instead of the sweep that the file stores.</source>
        <translation>파일에 저장된 스윕 대신 쓸 설정과 값입니다.</translation>
    </message>
    <message>
        <source>How many seeds to run each value with; 5 by default.</source>
        <translation>값마다 실행할 시드 수. 기본값은 5입니다.</translation>
    </message>
    <message>
        <source>The outcome for the picture to plot, by its JSON key.</source>
        <translation>그림에 그릴 결과의 JSON 키.</translation>
    </message>
    <message>
        <source>give one scenario file; see --help</source>
        <translation>시나리오 파일을 하나만 지정하세요. --help를 참고하세요</translation>
    </message>
    <message>
        <source>give --set KEY=V1,V2 once, or a file that stores a sweep; --with changes other settings</source>
        <translation>--set KEY=V1,V2를 한 번 주거나, 스윕이 저장된 파일을 주세요. 다른 설정은 --with로 바꿉니다</translation>
    </message>
    <message>
        <source>Prints a link that opens a built-in lesson, or that carries a scenario.</source>
        <translation>기본 레슨을 열거나 시나리오를 담은 링크를 출력합니다.</translation>
    </message>
    <message>
        <source>The address of the web version.</source>
        <translation>웹 버전의 주소입니다.</translation>
    </message>
    <message>
        <source>Open the scenario paused at this time.</source>
        <translation>시나리오를 이 시각에서 일시정지한 채로 엽니다.</translation>
    </message>
    <message>
        <source>--at and --seed are for a scenario, not for a lesson</source>
        <translation>--at과 --seed는 레슨이 아니라 시나리오에 쓰는 옵션입니다</translation>
    </message>
    <message>
        <source>java or librdkafka, where the config does not tell.</source>
        <translation>설정으로 알 수 없을 때 쓸 클라이언트입니다. java 또는 librdkafka입니다.</translation>
    </message>
    <message>
        <source>Change this afterwards, such as consumers=12. It may be given more than once.</source>
        <translation>가져온 뒤에 이 값을 바꿉니다(예: consumers=12). 여러 번 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Looks for settings with which a group stays within limits, through its trials.</source>
        <translation>그룹이 시험을 겪으면서도 한도 안에 머무는 설정을 찾습니다.</translation>
    </message>
    <message>
        <source>The most delay, duplicates, lost, rebalances or pods, such as delay=1m. It may be given more than once.</source>
        <translation>delay, duplicates, lost, rebalances, pods의 한도입니다(예: delay=1m). 여러 번 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Says what happened to a consumer group, from its consumers&apos; or its brokers&apos; logs.</source>
        <translation>컨슈머나 브로커의 로그를 보고 컨슈머 그룹에 무슨 일이 있었는지 설명합니다.</translation>
    </message>
    <message>
        <source>Print the explanation as JSON.</source>
        <translation>설명을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Also write a what-if in which the first group meets the same trouble.</source>
        <translation>첫 번째 그룹이 같은 문제를 겪는 만약에… 시나리오도 저장합니다.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽는 중</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>측정 중</translation>
    </message>
    <message>
        <source>The time between two pastes of one group, or two looks at a live one, which gives the rates.</source>
        <translation>한 그룹을 두 번 붙여 넣거나 라이브 그룹을 두 번 조회하는 간격입니다. 이것으로 속도를 구합니다.</translation>
    </message>
    <message>
        <source>Read a live group from this cluster.</source>
        <translation>이 클러스터에서 라이브 그룹을 읽습니다.</translation>
    </message>
    <message>
        <source>The live group to read.</source>
        <translation>읽을 라이브 그룹입니다.</translation>
    </message>
    <message>
        <source>The client&apos;s properties for TLS and SASL, as Kafka&apos;s tools take them.</source>
        <translation>TLS와 SASL용 클라이언트 속성입니다. Kafka 도구와 같은 형식입니다.</translation>
    </message>
    <message>
        <source>give at least one file; see --help</source>
        <translation>파일을 하나 이상 지정하세요. --help를 참고하세요</translation>
    </message>
    <message>
        <source>Print the lesson with this set of its drawn numbers, from 1.</source>
        <translation>이 번호의 숫자 조합으로 레슨을 출력합니다. 1부터 셉니다.</translation>
    </message>
    <message>
        <source>Hold it to the rules of the built-in course.</source>
        <translation>내장 코스의 규칙으로 검사합니다.</translation>
    </message>
    <message>
        <source>--draw must be from 1 to %1 for %2</source>
        <translation>%2 레슨의 --draw 값은 1부터 %1까지입니다</translation>
    </message>
    <message>
        <source>Total  Name</source>
        <translation>총점   이름</translation>
    </message>
    <message>
        <source>The most common wrong answers</source>
        <translation>가장 많이 나온 오답</translation>
    </message>
    <message>
        <source>%1 of %2 chose “%3”</source>
        <translation>%2명 중 %1명이 고른 답: “%3”</translation>
    </message>
    <message>
        <source>Marks the files that a class has handed in, by replaying each fix.</source>
        <translation>학생들이 제출한 파일을, 해결책을 하나씩 다시 실행해서 채점합니다.</translation>
    </message>
    <message>
        <source>Write the marks to this CSV file.</source>
        <translation>점수를 이 CSV 파일에 씁니다.</translation>
    </message>
    <message>
        <source>there is no folder or file &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 폴더나 파일이 없습니다</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>채점 중</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to 100,000</source>
        <translation>--%1 값은 1 이상 100,000 이하여야 합니다</translation>
    </message>
    <message>
        <source>FAILED  %1, with --draw %2</source>
        <translation>실패    %1, --draw %2</translation>
    </message>
    <message>
        <source>ok      %1 (incidents: %2)</source>
        <translation>통과    %1 (장애 %2건)</translation>
    </message>
    <message>
        <source>Check this many incidents of each cause in on-call. The default is 5.</source>
        <translation>on-call의 원인마다 이만큼의 장애를 검사합니다. 기본값은 5입니다.</translation>
    </message>
    <message>
        <source>Take the causes of on-call from this folder.</source>
        <translation>on-call의 원인을 이 폴더에서 읽습니다.</translation>
    </message>
</context>
<context>
    <name>CommitList</name>
    <message>
        <source>nothing committed</source>
        <translation>커밋 없음</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>The committed offsets. Each is a record in this partition: click to see them being written.</source>
        <translation>커밋된 오프셋입니다. 하나하나가 이 파티션의 레코드입니다. 클릭하면 기록되는 모습을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ComparisonPainter</name>
    <message>
        <source>Lag</source>
        <translation>랙</translation>
    </message>
    <message>
        <source>the peak of every %1</source>
        <translation>%1 구간별 최댓값</translation>
    </message>
    <message>
        <source>Without commits there is no lag to show.</source>
        <translation>커밋이 없으면 표시할 랙도 없습니다.</translation>
    </message>
    <message>
        <source>colour: reader · hatched: unread · tick: rebalance</source>
        <translation>색: 읽는 컨슈머 · 빗금: 방치 · 눈금: 리밸런싱</translation>
    </message>
    <message>
        <source>%1: no commits</source>
        <translation>%1: 커밋 없음</translation>
    </message>
    <message>
        <source>%1: lag %2</source>
        <translation>%1: 랙 %2</translation>
    </message>
    <message>
        <source>%1: %2 reads %3</source>
        <translation>%1: %2 컨슈머가 %3 읽는 중</translation>
    </message>
    <message>
        <source>%1: nobody reads %2</source>
        <translation>%1: %2 파티션을 아무도 읽지 않음</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1곳 읽음</translation>
    </message>
</context>
<context>
    <name>ComparisonScores</name>
    <message>
        <source>Click to play the runs that are worst in this.</source>
        <translation>클릭하면 이 항목이 최악인 실행을 재생합니다.</translation>
    </message>
</context>
<context>
    <name>ComparisonTransport</name>
    <message>
        <source>Back to the start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>To the next thing that happens in any variant</source>
        <translation>어느 변형에서든 다음 일이 일어나는 시점으로</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Simulating… %1%</source>
        <translation>시뮬레이션… %1%</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Which run of each variant is played</source>
        <translation>각 변형에서 재생할 실행</translation>
    </message>
</context>
<context>
    <name>ComparisonView</name>
    <message>
        <source>Lag and ownership of the variants</source>
        <translation>변형별 랙과 소유권</translation>
    </message>
    <message>
        <source>The charts fill in as the runs play.</source>
        <translation>실행이 진행되면 차트가 채워집니다.</translation>
    </message>
</context>
<context>
    <name>ConfigReader</name>
    <message>
        <source>%1, which %2:%3 overrides</source>
        <translation>%1: %2:%3에서 덮어씁니다</translation>
    </message>
    <message>
        <source>the value of %1 runs into another setting, or holds a bad escape; put each setting on its own line</source>
        <translation>%1의 값이 다른 설정과 이어져 있거나 이스케이프가 잘못됐습니다. 한 줄에 설정 하나씩 쓰세요</translation>
    </message>
    <message>
        <source>Java takes the comment after %1 as part of its value; move it to its own line</source>
        <translation>Java는 %1 뒤의 주석을 값의 일부로 읽습니다. 주석을 별도의 줄로 옮기세요</translation>
    </message>
    <message>
        <source>the assignor &apos;%1&apos;, which the lab does not have</source>
        <translation>실습 환경에 없는 &apos;%1&apos; 할당자</translation>
    </message>
    <message>
        <source>%1, which has no value</source>
        <translation>%1: 값이 없습니다</translation>
    </message>
    <message>
        <source>%1 is empty; give it a value, or remove the line</source>
        <translation>%1 설정이 비어 있습니다. 값을 넣거나 줄을 지우세요</translation>
    </message>
    <message>
        <source>%1 must be class names with nothing but commas between them</source>
        <translation>%1 설정에는 클래스 이름을 쉼표로만 구분해 적어야 합니다</translation>
    </message>
    <message>
        <source>%1: there is no assignor &apos;%2&apos;</source>
        <translation>%1: &apos;%2&apos; 할당자는 없습니다</translation>
    </message>
    <message>
        <source>%1 takes the full names of classes, such as %2, not &apos;%3&apos;</source>
        <translation>%1 설정에는 &apos;%3&apos; 대신 %2 같은 전체 클래스 이름을 적어야 합니다</translation>
    </message>
    <message>
        <source>%1 must be written &apos;%2&apos;, not &apos;%3&apos;</source>
        <translation>%1 설정은 &apos;%3&apos; 대신 &apos;%2&apos; 형태로 적어야 합니다</translation>
    </message>
    <message>
        <source>the quotes are no part of %1, though in a .properties file they would be</source>
        <translation>따옴표는 %1 값에 넣지 않습니다. .properties 파일이라면 따옴표도 값의 일부가 됩니다</translation>
    </message>
    <message>
        <source>%1 must be written without quotes</source>
        <translation>%1 설정은 따옴표 없이 적어야 합니다</translation>
    </message>
    <message>
        <source>%1 must be written in digits alone</source>
        <translation>%1 설정은 숫자로만 적어야 합니다</translation>
    </message>
    <message>
        <source>%1, whose value is known only where the application runs</source>
        <translation>%1(애플리케이션이 실행되는 곳에서만 값을 알 수 있음)</translation>
    </message>
</context>
<context>
    <name>ConfigWriter</name>
    <message>
        <source>Remove %1 from your config.</source>
        <translation>설정에서 %1 항목을 지우세요.</translation>
    </message>
    <message>
        <source>Give each topic %1 partitions, with kafka-topics --alter.</source>
        <translation>kafka-topics --alter로 각 토픽의 파티션을 %1개로 늘리세요.</translation>
    </message>
    <message>
        <source>Run %1 processes.</source>
        <translation>프로세스를 %1개 실행하세요.</translation>
    </message>
    <message>
        <source>Remove the ScaledObject.</source>
        <translation>ScaledObject를 지우세요.</translation>
    </message>
    <message>
        <source>Set this on the brokers, with kafka-configs.</source>
        <translation>kafka-configs로 브로커에 설정하세요.</translation>
    </message>
    <message>
        <source>This is a change in your code.</source>
        <translation>코드에서 바꿔야 합니다.</translation>
    </message>
    <message>
        <source>This is no line in a config.</source>
        <translation>설정 파일로는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Call store_offsets() in your code once a record is processed.</source>
        <translation>레코드 처리를 마치면 코드에서 store_offsets()를 호출하세요.</translation>
    </message>
    <message>
        <source>Fill in ${HOSTNAME} in your code. Each process needs its own, the same at each start.</source>
        <translation>코드에서 ${HOSTNAME} 값을 채우세요. 프로세스마다 다르고, 다시 시작해도 같아야 합니다.</translation>
    </message>
    <message>
        <source>Use KafkaShareConsumer in your code, with a new group.id.</source>
        <translation>코드에서 새 group.id로 KafkaShareConsumer를 쓰세요.</translation>
    </message>
    <message>
        <source>Use KafkaConsumer in your code, with a new group.id.</source>
        <translation>코드에서 새 group.id로 KafkaConsumer를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>ConsolePage</name>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Type or paste kafka-consumer-groups, kafka-topics or kafka-configs. Tab completes, and ↑ recalls.</source>
        <translation>kafka-consumer-groups, kafka-topics, kafka-configs 명령을 입력하거나 붙여 넣으세요. Tab은 자동 완성, ↑는 이전 명령입니다.</translation>
    </message>
</context>
<context>
    <name>Consoles</name>
    <message>
        <source>this table is about the topic %1</source>
        <translation>이 표는 %1 토픽에 관한 것입니다</translation>
    </message>
</context>
<context>
    <name>ConsumerActions</name>
    <message>
        <source>Stop</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Stop: it finishes its batch and calls close().</source>
        <translation>종료: 배치를 끝내고 close()를 호출합니다.</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Kill</translation>
    </message>
    <message>
        <source>Kill: the process vanishes without a word.</source>
        <translation>Kill(강제 종료): 프로세스가 아무 말 없이 사라집니다.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>Restart: it stops, and starts again %1 later.</source>
        <translation>재시작: 종료하고 %1 뒤에 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>Static: sets group.instance.id to its name, and restarts it.</source>
        <translation>정적: group.instance.id를 컨슈머 이름으로 설정하고 재시작합니다.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Resume its poll thread</source>
        <translation>poll 스레드 재개</translation>
    </message>
    <message>
        <source>Hang its poll thread</source>
        <translation>poll 스레드 멈춤</translation>
    </message>
    <message>
        <source>Make a record throw</source>
        <translation>레코드 예외 발생</translation>
    </message>
    <message>
        <source>Cut it off from the network</source>
        <translation>네트워크 연결 끊기</translation>
    </message>
    <message>
        <source>Cut it off from its coordinator</source>
        <translation>코디네이터 연결 끊기</translation>
    </message>
    <message>
        <source>Reconnect it</source>
        <translation>다시 연결</translation>
    </message>
    <message>
        <source>Inspect it</source>
        <translation>살펴보기</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Stop: Kubernetes runs one pod fewer.</source>
        <translation>중지: Kubernetes가 파드를 하나 줄입니다.</translation>
    </message>
    <message>
        <source>Freeze its process for a minute</source>
        <translation>프로세스를 1분 동안 얼리기</translation>
    </message>
</context>
<context>
    <name>ConsumerPresenter</name>
    <message>
        <source>leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>new</source>
        <translation>신규</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>망 단절</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>단절</translation>
    </message>
    <message>
        <source>old member %1 still counts</source>
        <translation>이전 멤버 %1 남아 있음</translation>
    </message>
    <message>
        <source>old member %1 ends in %2</source>
        <translation>이전 멤버 %1, %2 뒤 만료</translation>
    </message>
    <message>
        <source>Failed · restart %1</source>
        <translation>실패 · 재시작 %1</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>%1 뒤 시작</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>종료됨</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Kill됨</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>%1 · session %2</source>
        <translation>%1 · 세션 %2</translation>
    </message>
    <message>
        <source>Hung, out of the group</source>
        <translation>멈춤, 그룹에서 빠짐</translation>
    </message>
    <message>
        <source>Hung</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>종료 중</translation>
    </message>
    <message>
        <source>Retrying a poison record</source>
        <translation>포이즌 레코드 재시도 중</translation>
    </message>
    <message>
        <source>Draining %1</source>
        <translation>잔여 %1건</translation>
    </message>
    <message>
        <source>Stuck in a commit</source>
        <translation>커밋에서 막힘</translation>
    </message>
    <message>
        <source>Finishing %1 of %2</source>
        <translation>마무리 중 %1/%2</translation>
    </message>
    <message>
        <source>Processing %1 of %2</source>
        <translation>처리 중 %1/%2</translation>
    </message>
    <message>
        <source>Out, but still reading</source>
        <translation>제거됐지만 읽는 중</translation>
    </message>
    <message>
        <source>Out, and unaware</source>
        <translation>제거된 줄 모름</translation>
    </message>
    <message>
        <source>Finding the coordinator</source>
        <translation>코디네이터 찾는 중</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>조인 중</translation>
    </message>
    <message>
        <source>Revoking</source>
        <translation>반납 중</translation>
    </message>
    <message>
        <source>Awaiting its share</source>
        <translation>할당 대기 중</translation>
    </message>
    <message>
        <source>Awaiting more</source>
        <translation>추가분 대기</translation>
    </message>
    <message>
        <source>Rejoining, still reading</source>
        <translation>읽으면서 재조인 중</translation>
    </message>
    <message>
        <source>Sending the plan</source>
        <translation>할당안 전송 중</translation>
    </message>
    <message>
        <source>Awaiting the plan</source>
        <translation>할당안 대기 중</translation>
    </message>
    <message>
        <source>Joined, waiting</source>
        <translation>조인 후 대기 중</translation>
    </message>
    <message>
        <source>Committing to rejoin</source>
        <translation>재조인 전 커밋 중</translation>
    </message>
    <message>
        <source>Workers: %1 · queue %2</source>
        <translation>워커 %1 · 큐 %2</translation>
    </message>
    <message>
        <source>Waiting for answers</source>
        <translation>응답 대기 중</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>유휴</translation>
    </message>
    <message>
        <source>Consuming</source>
        <translation>소비 중</translation>
    </message>
    <message>
        <source>Fetching offsets</source>
        <translation>오프셋 조회 중</translation>
    </message>
    <message>
        <source>Member id: %1</source>
        <translation>멤버 ID: %1</translation>
    </message>
    <message>
        <source>Outer ring: the session timeout, %1. Each heartbeat refills it.</source>
        <translation>바깥 링: 세션 타임아웃, %1. 하트비트마다 다시 채워집니다.</translation>
    </message>
    <message>
        <source>Inner ring: max.poll.interval.ms, %1. Each poll() refills it.</source>
        <translation>안쪽 링: max.poll.interval.ms, %1. poll()마다 다시 채워집니다.</translation>
    </message>
    <message>
        <source>One of %1 members in the process %2. They start and die together.</source>
        <translation>%2 프로세스의 멤버 %1개 중 하나입니다. 함께 시작하고 함께 죽습니다.</translation>
    </message>
    <message>
        <source>About to start</source>
        <translation>곧 시작</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>죽음</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>조인 중</translation>
    </message>
    <message>
        <source>Backing off %1</source>
        <translation>백오프 %1</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>얼어 있음</translation>
    </message>
    <message>
        <source>Paused · queue %1</source>
        <translation>일시 정지 · 큐 %1</translation>
    </message>
    <message>
        <source>Finishing its record</source>
        <translation>레코드 마무리 중</translation>
    </message>
    <message>
        <source>Processing a record</source>
        <translation>레코드 처리 중</translation>
    </message>
    <message>
        <source>Pod %1: %2. Restarts: %3.</source>
        <translation>파드 %1: %2. 재시작: %3회.</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>클래식</translation>
    </message>
</context>
<context>
    <name>CoordinatorCard</name>
    <message>
        <source>Coordinator</source>
        <translation>코디네이터</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>Where you left off</source>
        <translation>지난번에 하던 곳</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>다음 차례</translation>
    </message>
    <message>
        <source>See how Kafka consumer groups work</source>
        <translation>Kafka 컨슈머 그룹의 동작을 직접 보세요</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>코스를 모두 마쳤습니다</translation>
    </message>
    <message>
        <source>Each lesson answers one question on a live simulation. You need to know nothing about Kafka.</source>
        <translation>레슨마다 질문 하나를 실시간 시뮬레이션으로 풀어 봅니다. Kafka를 전혀 몰라도 됩니다.</translation>
    </message>
    <message>
        <source>Now paste your own group into the sandbox, and ask what if.</source>
        <translation>이제 실제 그룹을 샌드박스에 붙여 넣고, 조건을 바꾸면 어떻게 되는지 살펴보세요.</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>첫 레슨 시작</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Explore the sandbox</source>
        <translation>샌드박스 둘러보기</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>A folder of lessons…</source>
        <translation>레슨 폴더…</translation>
    </message>
    <message>
        <source>Forget those that I opened</source>
        <translation>직접 연 레슨을 목록에서 빼기</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>리셋…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진도</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>리셋</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>진도를 리셋할까요?</translation>
    </message>
    <message>
        <source>Whole course</source>
        <translation>전체 코스</translation>
    </message>
    <message>
        <source>One hour</source>
        <translation>한 시간 코스</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>A lesson or a homework…</source>
        <translation>레슨 또는 숙제…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Set homework…</source>
        <translation>숙제 내기…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>폴더 채점하기…</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>가르치기</translation>
    </message>
    <message>
        <source>Export as a table…</source>
        <translation>표로 내보내기…</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>파일 저장…</translation>
    </message>
    <message>
        <source>Hand in your work</source>
        <translation>숙제 제출하기</translation>
    </message>
    <message>
        <source>The file holds your name, and the answers, hints and fixes of all your attempts, with their times. Send it to your teacher. You can go on working, and send a newer one.</source>
        <translation>이 파일에는 이름과, 모든 시도의 답, 힌트, 해결책이 시각과 함께 담깁니다. 선생님께 보내세요. 계속 푼 뒤에 새 파일을 다시 보내도 됩니다.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove this homework?</source>
        <translation>이 숙제를 지울까요?</translation>
    </message>
    <message>
        <source>Your work on it is removed too. A file that you have saved for your teacher stays.</source>
        <translation>지금까지 푼 내용도 함께 지워집니다. 제출하려고 저장한 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>All lessons count as new again, and your scores are gone. Homework stays. This cannot be undone.</source>
        <translation>모든 레슨이 처음 상태가 되고 점수도 사라집니다. 숙제는 남습니다. 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Give a lecture…</source>
        <translation>강의하기…</translation>
    </message>
    <message>
        <source>Make a lesson…</source>
        <translation>레슨 만들기…</translation>
    </message>
</context>
<context>
    <name>CourseScreen</name>
    <message>
        <source>That lesson cannot be opened</source>
        <translation>레슨을 열 수 없습니다</translation>
    </message>
    <message>
        <source>Bookmarks are kept in the sandbox. The ⋯ menu opens this moment there.</source>
        <translation>북마크는 샌드박스에서 씁니다. ⋯ 메뉴로 이 시점을 샌드박스에서 여세요.</translation>
    </message>
    <message>
        <source>This lesson fails its check, so it may teach something false</source>
        <translation>이 레슨은 검사를 통과하지 못해 틀린 내용이 있을 수 있습니다</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>숙제</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>재생 목록</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>내 레슨</translation>
    </message>
</context>
<context>
    <name>DecisionPage</name>
    <message>
        <source>Which suits %1 best: %2?</source>
        <translation>%1 그룹에 가장 알맞은 것은? %2</translation>
    </message>
    <message>
        <source>Processes: %1. Client: %2. Partitions of each topic: %3.</source>
        <translation>프로세스: %1개. 클라이언트: %2. 토픽별 파티션: %3개.</translation>
    </message>
    <message>
        <source>Records a second from each producer: %1.</source>
        <translation>프로듀서별 초당 레코드: %1건.</translation>
    </message>
    <message>
        <source>Each record takes %1.</source>
        <translation>레코드 하나에 %1 걸립니다.</translation>
    </message>
    <message>
        <source>A record takes %1 at the median, and %2 at p99.</source>
        <translation>레코드 하나에 중앙값으로 %1, p99로 %2 걸립니다.</translation>
    </message>
    <message>
        <source>Kubernetes runs it as a %1. A pod starts in %2, and its application in %3 more.</source>
        <translation>Kubernetes가 %1(으)로 실행합니다. 파드 시작에 %2, 애플리케이션 시작에 %3 더 걸립니다.</translation>
    </message>
    <message>
        <source>A restart takes %1.</source>
        <translation>재시작에 %1 걸립니다.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>바꿀 것</translation>
    </message>
    <message>
        <source>Simulated by Rebalance Lab. Try it on a test cluster before you rely on it.</source>
        <translation>Rebalance Lab의 시뮬레이션 결과입니다. 믿고 쓰기 전에 테스트 클러스터에서 확인하세요.</translation>
    </message>
    <message>
        <source>the name of a page must end in .pdf or .md</source>
        <translation>문서 이름은 .pdf나 .md로 끝나야 합니다</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
</context>
<context>
    <name>DenseMap</name>
    <message>
        <source>+ and − zoom, the arrows pan, and Enter opens the tile in the middle.</source>
        <translation>+와 −로 확대·축소하고, 화살표로 이동하고, Enter로 가운데 타일을 엽니다.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>DocumentDialogs</name>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>저장 안 함</translation>
    </message>
    <message>
        <source>Save your work in the sandbox?</source>
        <translation>샌드박스의 작업을 저장할까요?</translation>
    </message>
    <message>
        <source>“%1” has changes that are in no file yet.</source>
        <translation>“%1”에 아직 파일로 저장하지 않은 변경이 있습니다.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>저장하지 않은 작업을 복구할까요?</translation>
    </message>
    <message>
        <source>Rebalance Lab ended before this run was saved:</source>
        <translation>이 실행을 저장하기 전에 Rebalance Lab이 종료되었습니다:</translation>
    </message>
    <message>
        <source>What was on screen is unchanged.</source>
        <translation>화면의 내용은 그대로입니다.</translation>
    </message>
    <message>
        <source>That scenario cannot be opened</source>
        <translation>시나리오를 열 수 없습니다</translation>
    </message>
    <message>
        <source>Nothing is lost: the run is still here, and no file has changed.</source>
        <translation>잃은 것은 없습니다. 실행은 그대로 남아 있고, 바뀐 파일도 없습니다.</translation>
    </message>
    <message>
        <source>The run was not saved</source>
        <translation>실행을 저장하지 못했습니다</translation>
    </message>
    <message>
        <source>It holds unsaved work from an earlier crash, but cannot be read. It has been set aside under this name.</source>
        <translation>이전 비정상 종료 때 저장하지 못한 작업이 들어 있지만 읽을 수 없습니다. 이 이름으로 따로 보관했습니다.</translation>
    </message>
    <message>
        <source>A recovery file is damaged</source>
        <translation>복구 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>This is a bug in Rebalance Lab. The clock is back at the start, and your actions and branches are kept. A saved run lets others see the bug too.</source>
        <translation>Rebalance Lab의 버그입니다. 시계는 처음으로 돌아갔고, 동작과 분기는 그대로 남아 있습니다. 실행을 저장하면 다른 사람도 이 버그를 재현할 수 있습니다.</translation>
    </message>
    <message>
        <source>The simulation has stopped</source>
        <translation>시뮬레이션이 중단되었습니다</translation>
    </message>
    <message>
        <source>That link cannot be opened</source>
        <translation>링크를 열 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>Watch what happens.</source>
        <translation>어떻게 되는지 지켜보세요.</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>맞습니다.</translation>
    </message>
    <message>
        <source>That is not so.</source>
        <translation>그렇지 않습니다.</translation>
    </message>
    <message>
        <source>the steps are not in the order of time</source>
        <translation>단계가 시간 순서대로 있지 않습니다</translation>
    </message>
    <message>
        <source>it is not of lesson format version %1</source>
        <translation>레슨 형식 버전이 맞지 않습니다. 필요한 버전: %1</translation>
    </message>
</context>
<context>
    <name>DraftStepEditor</name>
    <message>
        <source>Heading, if you want one</source>
        <translation>소제목(선택)</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>보기 %1</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>맞는 이유</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>틀린 이유</translation>
    </message>
    <message>
        <source>This is the right answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>이 보기 제거</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>보기 추가</translation>
    </message>
    <message>
        <source>The goal is met when</source>
        <translation>목표 달성 조건</translation>
    </message>
    <message>
        <source>A hint, if you want one</source>
        <translation>힌트(선택)</translation>
    </message>
    <message>
        <source>{lag} stands for the lag of this moment.</source>
        <translation>{lag} 자리에는 이 순간의 랙이 들어갑니다.</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>이 단계 제거</translation>
    </message>
</context>
<context>
    <name>Drafter</name>
    <message>
        <source>the group is called %1</source>
        <translation>그룹 이름은 %1입니다</translation>
    </message>
    <message>
        <source>this config is that of %1, though it has another group.id or none</source>
        <translation>이 설정은 group.id가 다르거나 없지만 %1 그룹의 것입니다</translation>
    </message>
    <message>
        <source>this config, as its group.id is none of the pasted groups</source>
        <translation>이 설정: group.id가 붙여 넣은 어느 그룹과도 맞지 않습니다</translation>
    </message>
    <message>
        <source>%1 reads a topic &apos;events&apos; of %2 partitions</source>
        <translation>%1 그룹은 파티션이 %2개인 &apos;events&apos; 토픽을 읽습니다</translation>
    </message>
    <message>
        <source>%1 has %2 partitions, and no lag in the %3 whose log end is not shown</source>
        <translation>%1 토픽의 파티션은 %2개이고, 로그 끝이 표시되지 않은 %3개에는 랙이 없습니다</translation>
    </message>
    <message>
        <source>%1 is the member %2</source>
        <translation>%1 컨슈머는 멤버 %2입니다</translation>
    </message>
    <message>
        <source>%1 no longer reads %2, of which no member owns a partition</source>
        <translation>파티션을 소유한 멤버가 없으므로 %1 그룹은 %2 토픽을 더는 읽지 않습니다</translation>
    </message>
    <message>
        <source>%1 begins Stable, though it was %2</source>
        <translation>%1 그룹은 %2 상태였지만 Stable로 시작합니다</translation>
    </message>
    <message>
        <source>%1 has %2 processes</source>
        <translation>%1 그룹의 프로세스는 %2개입니다</translation>
    </message>
    <message>
        <source>%1 has %2 members, of which the paste names %3</source>
        <translation>%1 그룹의 멤버는 %2개이고, 붙여 넣은 내용에는 그중 %3개의 이름이 있습니다</translation>
    </message>
    <message>
        <source>the members of %1 join at time 0, as no owners are shown</source>
        <translation>소유자가 표시되지 않아 %1 그룹의 멤버는 시각 0에 조인합니다</translation>
    </message>
    <message>
        <source>partitions of %1 that show no owner (%2) go to the members with the fewest</source>
        <translation>%1 그룹에서 소유자가 없는 파티션(%2개)은 가장 적게 가진 멤버에게 갑니다</translation>
    </message>
    <message>
        <source>%1 begins Stable, with the owners that its assignor picks</source>
        <translation>%1 그룹은 할당자가 고른 소유자로 Stable 상태에서 시작합니다</translation>
    </message>
    <message>
        <source>the network&apos;s latency is %1, so that a member can commit each of its records</source>
        <translation>멤버가 레코드마다 커밋할 수 있도록 네트워크 지연은 %1입니다</translation>
    </message>
    <message>
        <source>the group is called %1, as the paste has only a placeholder for its name</source>
        <translation>이름 자리에 플레이스홀더만 있어 그룹 이름은 %1입니다</translation>
    </message>
    <message>
        <source>%1 has no more members than its offsets show; add the output of --members to be sure</source>
        <translation>%1 그룹의 멤버는 오프셋 표에 나온 것이 전부입니다. 확인하려면 --members 출력을 추가하세요</translation>
    </message>
    <message>
        <source>the number of replicas, as the group&apos;s members are shown</source>
        <translation>레플리카 수(그룹의 멤버가 나와 있음)</translation>
    </message>
    <message>
        <source>the pods and the other changes are those of %1</source>
        <translation>파드와 그 밖의 변경은 %1 그룹의 것입니다</translation>
    </message>
    <message>
        <source>a pod takes 2 s to start, and its application 10 s more</source>
        <translation>파드 시작에 2초, 애플리케이션 시작에 10초가 더 걸립니다</translation>
    </message>
</context>
<context>
    <name>Dumps</name>
    <message>
        <source>the lines of several dumps are mixed, and nothing tells whose %1 this is; paste the log of one process</source>
        <translation>여러 덤프의 줄이 섞여 있어 이 %1 값이 어느 덤프의 것인지 알 수 없습니다. 프로세스 하나의 로그만 붙여 넣으세요</translation>
    </message>
    <message>
        <source>these are the %1Config values, which are not a consumer&apos;s. Paste the part of the log with “ConsumerConfig values:”</source>
        <translation>컨슈머 설정이 아닌 %1Config 값입니다. 로그에서 “ConsumerConfig values:”가 있는 부분을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this is a share consumer&apos;s config. The import reads a share group only from the output of kafka-share-groups --describe</source>
        <translation>공유 컨슈머의 설정입니다. 공유 그룹은 kafka-share-groups --describe의 출력에서만 가져올 수 있습니다</translation>
    </message>
</context>
<context>
    <name>Envelopes</name>
    <message>
        <source>a part that is not about a consumer</source>
        <translation>컨슈머와 관계없는 부분</translation>
    </message>
    <message>
        <source>the lines that grep left out change nothing</source>
        <translation>grep이 생략한 줄은 설정에 영향을 주지 않습니다</translation>
    </message>
    <message>
        <source>this file is a quoted string that is cut short or malformed</source>
        <translation>따옴표로 묶인 이 파일 내용이 중간에 잘렸거나 형식이 잘못되었습니다</translation>
    </message>
</context>
<context>
    <name>EventPattern</name>
    <message>
        <source>an event takes at most %1 characters</source>
        <translation>이벤트는 %1자까지 적을 수 있습니다</translation>
    </message>
    <message>
        <source>unknown kind of event &apos;%1&apos;; `rebalance-lab events` lists them</source>
        <translation>알 수 없는 이벤트 종류 &apos;%1&apos;. `rebalance-lab events`로 목록을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>unknown kind of event &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>알 수 없는 이벤트 종류 &apos;%1&apos;. 혹시 &apos;%2&apos;인가요?</translation>
    </message>
    <message>
        <source>write &apos;%1&apos; as field=value; the fields of %2 are %3</source>
        <translation>&apos;%1&apos; 부분은 필드=값 형식으로 적으세요. %2의 필드는 %3입니다</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;; its fields are %3</source>
        <translation>%1에는 &apos;%2&apos; 필드가 없습니다. 쓸 수 있는 필드는 %3입니다</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>%1에는 &apos;%2&apos; 필드가 없습니다. 혹시 &apos;%3&apos;인가요?</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1</source>
        <translation>정규 표현식이 아닙니다: %1</translation>
    </message>
    <message>
        <source>to name events by their kind, begin the lesson with version: 2</source>
        <translation>이벤트를 종류로 지정하려면 레슨 첫 줄에 version: 2를 적으세요</translation>
    </message>
    <message>
        <source>%1=%2 names nothing in any run of this lesson</source>
        <translation>이 레슨의 어느 실행에도 %1=%2에 해당하는 대상이 없습니다</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>시간 길이</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>a partition, such as orders-0</source>
        <translation>orders-0 같은 파티션</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A group at work</source>
        <translation>동작 중인 그룹</translation>
    </message>
    <message>
        <source>Three consumers share six partitions, on Kafka&apos;s default timeouts. Nothing is scripted: add a consumer, kill one, or switch Static on and restart it.</source>
        <translation>컨슈머 셋이 Kafka의 기본 타임아웃으로 파티션 여섯 개를 나눠 읽습니다. 정해진 각본은 없습니다. 컨슈머를 추가하거나, 하나를 강제 종료하거나, 정적을 켜고 재시작해 보세요.</translation>
    </message>
    <message>
        <source>A group forms</source>
        <translation>그룹이 만들어지는 과정</translation>
    </message>
    <message>
        <source>Two consumers start a second apart. Follow FindCoordinator, JoinGroup and SyncGroup, and see the initial delay gather both into one generation.</source>
        <translation>컨슈머 둘이 1초 간격으로 시작합니다. FindCoordinator, JoinGroup, SyncGroup을 따라가며 초기 지연이 둘을 한 세대로 모으는 모습을 보세요.</translation>
    </message>
    <message>
        <source>Leaving and dying</source>
        <translation>탈퇴할 때와 죽을 때</translation>
    </message>
    <message>
        <source>c3 is stopped and says goodbye, so the group rebalances at once. Later c2 is killed, and its partitions sit unread until its session runs out.</source>
        <translation>c3은 정상 종료하며 떠난다고 알리므로 그룹이 곧바로 리밸런싱합니다. 나중에 c2가 강제 종료되면, 세션이 만료될 때까지 그 파티션은 아무도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>A restart without a rebalance</source>
        <translation>리밸런싱 없는 재시작</translation>
    </message>
    <message>
        <source>Every member has a group.instance.id. c2 is down for 20 s and gets its partitions back in the same generation. The price is the lag that builds up meanwhile.</source>
        <translation>모든 멤버에 group.instance.id가 있습니다. c2는 20초 동안 내려갔다가 같은 세대에서 파티션을 돌려받습니다. 그동안 쌓이는 랙이 그 대가입니다.</translation>
    </message>
    <message>
        <source>One slow member holds up everyone</source>
        <translation>느린 멤버 하나가 모두를 붙잡을 때</translation>
    </message>
    <message>
        <source>c3 takes on a long batch just before c4 joins. The others give up their partitions and wait, because c3 can rejoin only inside poll().</source>
        <translation>c4가 조인하기 직전에 c3이 오래 걸리는 배치를 받습니다. c3은 poll() 안에서만 다시 조인할 수 있으므로, 나머지는 파티션을 반납한 채 기다립니다.</translation>
    </message>
    <message>
        <source>Alive but stuck</source>
        <translation>살아 있지만 멈춘 컨슈머</translation>
    </message>
    <message>
        <source>c2&apos;s poll thread hangs while its heartbeats go on. After max.poll.interval.ms it leaves the group by itself, and when it wakes it has lost its partitions.</source>
        <translation>c2의 poll 스레드가 멈춰도 하트비트는 계속됩니다. max.poll.interval.ms가 지나면 c2는 스스로 그룹에서 탈퇴하고, 깨어났을 때는 이미 파티션을 상실한 뒤입니다.</translation>
    </message>
    <message>
        <source>Two groups, one topic</source>
        <translation>그룹 둘, 토픽 하나</translation>
    </message>
    <message>
        <source>Each group has its own coordinator and its own offsets, so the slow one falls behind without troubling the other. Click a group to see its offsets in the logs.</source>
        <translation>그룹마다 코디네이터와 오프셋이 따로 있어서, 느린 그룹이 뒤처져도 다른 그룹에는 영향이 없습니다. 그룹을 클릭하면 로그에서 그 그룹의 오프셋을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Only what moves stops</source>
        <translation>옮기는 파티션만 멈춤</translation>
    </message>
    <message>
        <source>This group runs cooperative-sticky. When c4 joins, the others go on reading through two short rebalances, and only the one partition that moves is let go.</source>
        <translation>이 그룹은 cooperative-sticky를 씁니다. c4가 조인하면 나머지는 짧은 리밸런싱 두 번을 거치는 동안에도 계속 읽고, 옮겨 갈 파티션 하나만 반납합니다.</translation>
    </message>
    <message>
        <source>No leader and no barrier (KIP-848)</source>
        <translation>리더도 배리어도 없이 (KIP-848)</translation>
    </message>
    <message>
        <source>The coordinator computes a target, and each member moves toward it by its own heartbeats. c4 gets its partition only after the old owner has let go.</source>
        <translation>코디네이터가 목표 할당을 계산하고, 각 멤버는 자신의 하트비트로 목표에 다가갑니다. c4는 이전 소유자가 반납한 뒤에야 파티션을 받습니다.</translation>
    </message>
    <message>
        <source>Killed in the middle of a batch</source>
        <translation>배치 도중 강제 종료</translation>
    </message>
    <message>
        <source>c2 dies with a batch half done. Nothing of that batch was committed, so the next owner processes it all again. The Records tab lists the duplicates.</source>
        <translation>c2가 배치를 절반쯤 처리하다 죽습니다. 그 배치는 전혀 커밋되지 않았으므로 다음 소유자가 전부 다시 처리합니다. 중복은 레코드 탭에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Auto-commit and worker threads</source>
        <translation>자동 커밋과 워커 스레드</translation>
    </message>
    <message>
        <source>The poll thread hands records to workers, and auto-commit takes them for done. When c2 is killed, whatever was still in its queue is lost.</source>
        <translation>poll 스레드가 레코드를 워커에 넘기면 자동 커밋은 처리가 끝난 것으로 간주합니다. c2가 강제 종료되면 큐에 남아 있던 레코드는 유실됩니다.</translation>
    </message>
    <message>
        <source>A poison record</source>
        <translation>포이즌 레코드</translation>
    </message>
    <message>
        <source>One record of P2 always throws. Whoever gets it crashes, is restarted by its supervisor, and meets it again. Set on-error to skip-record to get past it.</source>
        <translation>P2의 레코드 하나가 항상 예외를 일으킵니다. 이를 받은 컨슈머는 비정상 종료하고, 슈퍼바이저가 재시작하면 같은 레코드를 또 만납니다. 넘어가려면 on-error를 skip-record로 설정하세요.</translation>
    </message>
    <message>
        <source>Two consumers on one partition</source>
        <translation>한 파티션에 컨슈머 둘</translation>
    </message>
    <message>
        <source>c2 loses its way to the coordinator, but not to the data. The group gives its partitions to others, and it goes on reading them.</source>
        <translation>c2가 코디네이터와는 끊기지만 데이터에는 여전히 접근합니다. 그룹은 c2의 파티션을 다른 멤버에게 넘기는데, c2도 그 파티션을 계속 읽습니다.</translation>
    </message>
    <message>
        <source>The coordinator dies</source>
        <translation>코디네이터가 죽을 때</translation>
    </message>
    <message>
        <source>Broker 1 coordinates the group and leads two partitions. Another broker reads the group back from __consumer_offsets, and nothing rebalances.</source>
        <translation>1번 브로커는 그룹의 코디네이터이자 파티션 두 개의 리더입니다. 다른 브로커가 __consumer_offsets에서 그룹을 복원하므로 리밸런싱은 일어나지 않습니다.</translation>
    </message>
    <message>
        <source>Retention passes the commit</source>
        <translation>보존 만료가 커밋을 앞지를 때</translation>
    </message>
    <message>
        <source>The group is down for longer than the topic keeps its records. When c1 comes back, its committed offsets are no longer in the log.</source>
        <translation>그룹이 토픽의 보존 기간보다 오래 내려가 있습니다. c1이 돌아왔을 때는 커밋된 오프셋이 이미 로그 범위를 벗어나 있습니다.</translation>
    </message>
    <message>
        <source>A rolling deploy</source>
        <translation>롤링 배포</translation>
    </message>
    <message>
        <source>Each of four consumers is down for 20 s in turn, and every stop and every start rebalances the whole group. &quot;What if…&quot; shows how static membership, the cooperative protocol and KIP-848 take the same deploy.</source>
        <translation>컨슈머 넷이 차례로 20초씩 내려가고, 종료하고 시작할 때마다 그룹 전체가 리밸런싱합니다. &quot;만약에…&quot;에서 정적 멤버십, Cooperative 프로토콜, KIP-848이 같은 배포를 어떻게 넘기는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Spring and a record that keeps failing</source>
        <translation>Spring과 계속 실패하는 레코드</translation>
    </message>
    <message>
        <source>These consumers run in Spring. One record of P2 always throws, so c2 tries it four times, sleeps between the tries, and then sends it to the dead-letter topic. P3 has to wait as well.</source>
        <translation>이 컨슈머들은 Spring에서 실행됩니다. P2의 레코드 하나가 매번 예외를 던지므로, c2는 사이사이 기다리며 네 번 시도한 뒤 데드 레터 토픽으로 보냅니다. P3도 함께 기다려야 합니다.</translation>
    </message>
    <message>
        <source>A Python consumer is killed</source>
        <translation>Python 컨슈머가 강제 종료되면</translation>
    </message>
    <message>
        <source>These consumers use librdkafka, as Python&apos;s confluent-kafka does. It stores a record&apos;s offset when it hands the record out, and commits in the background. c2 is killed just after such a commit, with a record still in hand, so that record is lost.</source>
        <translation>이 컨슈머들은 Python의 confluent-kafka처럼 librdkafka를 씁니다. librdkafka는 레코드를 넘길 때 오프셋을 저장하고 백그라운드에서 커밋합니다. c2가 그 커밋 직후 레코드를 처리하던 중에 강제 종료되어 그 레코드가 유실됩니다.</translation>
    </message>
    <message>
        <source>A Deployment rolls out</source>
        <translation>Deployment 롤아웃</translation>
    </message>
    <message>
        <source>Kubernetes replaces four Spring pods. They have no readiness probe, so a new pod counts as ready while its application is still starting, and the old pods are ended too early. Watch the record delay.</source>
        <translation>Kubernetes가 Spring 파드 네 개를 교체합니다. readiness 프로브가 없어서 새 파드는 애플리케이션이 시작 중인데도 준비된 것으로 치고, 이전 파드는 너무 일찍 끝납니다. 레코드 지연을 지켜보세요.</translation>
    </message>
    <message>
        <source>An autoscaler that never rests</source>
        <translation>쉬지 않는 오토스케일러</translation>
    </message>
    <message>
        <source>KEDA scales this group on its lag. With enough pods the lag falls, so it takes pods away, and the lag comes back. Every change rebalances the group. &quot;What if…&quot; can find settings that end this.</source>
        <translation>KEDA가 랙을 보고 이 그룹의 크기를 조절합니다. 파드가 충분하면 랙이 줄어 파드를 빼고, 그러면 랙이 다시 늘어납니다. 바뀔 때마다 리밸런싱이 일어납니다. &quot;만약에…&quot;에서 이를 끝낼 설정을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>A live migration to KIP-848</source>
        <translation>KIP-848로 무중단 마이그레이션</translation>
    </message>
    <message>
        <source>The consumers are restarted one by one with group.protocol=consumer. The first converts the group, and the coordinator then serves both protocols until the last classic member is gone.</source>
        <translation>컨슈머를 group.protocol=consumer로 하나씩 재시작합니다. 첫 컨슈머가 그룹을 전환하고, 마지막 클래식 멤버가 사라질 때까지 코디네이터가 두 프로토콜을 함께 처리합니다.</translation>
    </message>
    <message>
        <source>A share group</source>
        <translation>공유 그룹</translation>
    </message>
    <message>
        <source>Three consumers read one partition together. c1 is slow and holds up nobody, but the records are no longer done in order. When c2 hangs, its lock expires and another member gets its record.</source>
        <translation>컨슈머 셋이 한 파티션을 함께 읽습니다. c1은 느리지만 아무도 막지 않습니다. 대신 레코드가 순서대로 끝나지 않습니다. c2가 멈추면 잠금이 만료되고 다른 멤버가 그 레코드를 받습니다.</translation>
    </message>
</context>
<context>
    <name>ExchangeView</name>
    <message>
        <source>No rebalance has begun yet. The next one will be drawn here, message by message.</source>
        <translation>아직 리밸런싱이 없었습니다. 다음 리밸런싱이 여기에 메시지 하나하나 그려집니다.</translation>
    </message>
    <message>
        <source>Back to the stage (X)</source>
        <translation>스테이지로 돌아가기 (X)</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>this does not happen during the step</source>
        <translation>이 단계에서는 일어나지 않는 이벤트입니다</translation>
    </message>
    <message>
        <source>this is the same event as another item</source>
        <translation>다른 항목과 같은 이벤트입니다</translation>
    </message>
    <message>
        <source>at the step&apos;s end, none of those consumers owns %1</source>
        <translation>단계가 끝났을 때 그 컨슈머 중 누구도 %1 파티션을 갖고 있지 않습니다</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>ExerciseBoard</name>
    <message>
        <source>you had %1</source>
        <translation>내 답: %1</translation>
    </message>
</context>
<context>
    <name>ExerciseTile</name>
    <message>
        <source>Right.</source>
        <translation>정답.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>오답.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>What to change</source>
        <translation>바꿀 것</translation>
    </message>
    <message>
        <source>What to fetch next</source>
        <translation>더 가져올 것</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>리밸런싱</translation>
    </message>
    <message>
        <source>A group that the log does not name</source>
        <translation>로그에 이름이 없는 그룹</translation>
    </message>
    <message>
        <source>Two consumers used the same group.instance.id.</source>
        <translation>두 컨슈머가 같은 group.instance.id를 썼습니다.</translation>
    </message>
    <message>
        <source>A consumer could not join, as it shares no assignor with the group.</source>
        <translation>그룹과 공통된 할당자가 없어 컨슈머가 조인하지 못했습니다.</translation>
    </message>
    <message>
        <source>A consumer took too long between two polls.</source>
        <translation>컨슈머의 poll 간격이 너무 길었습니다.</translation>
    </message>
    <message>
        <source>A consumer&apos;s heartbeats stopped, and its session timed out.</source>
        <translation>컨슈머의 하트비트가 끊겨 세션이 만료되었습니다.</translation>
    </message>
    <message>
        <source>The group had no committed offset to start from.</source>
        <translation>그룹에 시작 위치로 쓸 커밋된 오프셋이 없었습니다.</translation>
    </message>
    <message>
        <source>Another broker took over as the group&apos;s coordinator.</source>
        <translation>다른 브로커가 그룹의 코디네이터를 이어받았습니다.</translation>
    </message>
    <message>
        <source>The group&apos;s topics or their partitions changed.</source>
        <translation>그룹의 토픽이나 파티션이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>A consumer left the group.</source>
        <translation>컨슈머가 그룹에서 탈퇴했습니다.</translation>
    </message>
    <message>
        <source>A consumer joined the group.</source>
        <translation>컨슈머가 그룹에 조인했습니다.</translation>
    </message>
    <message>
        <source>These logs do not show the cause.</source>
        <translation>이 로그로는 원인을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>a poll timeout</source>
        <translation>poll 타임아웃</translation>
    </message>
    <message>
        <source>a session timeout</source>
        <translation>세션 타임아웃</translation>
    </message>
    <message>
        <source>a new coordinator</source>
        <translation>코디네이터 변경</translation>
    </message>
    <message>
        <source>changed topics</source>
        <translation>토픽 변경</translation>
    </message>
    <message>
        <source>a member that left</source>
        <translation>멤버 탈퇴</translation>
    </message>
    <message>
        <source>a member that joined</source>
        <translation>멤버 조인</translation>
    </message>
    <message>
        <source>something that the logs do not show</source>
        <translation>로그에 없는 이유</translation>
    </message>
    <message>
        <source>It was due to %1.</source>
        <translation>원인은 %1입니다.</translation>
    </message>
    <message>
        <source>Each was due to %1.</source>
        <translation>원인은 모두 %1입니다.</translation>
    </message>
    <message>
        <source>They were due to %1.</source>
        <translation>원인은 %1입니다.</translation>
    </message>
    <message>
        <source>The logs show no rebalance.</source>
        <translation>로그에 리밸런싱이 없습니다.</translation>
    </message>
    <message>
        <source>The logs show one rebalance.</source>
        <translation>로그에 리밸런싱이 한 번 있습니다.</translation>
    </message>
    <message>
        <source>The logs show %1 rebalances within %2.</source>
        <translation>로그에 %2 동안 리밸런싱이 %1번 있습니다.</translation>
    </message>
    <message>
        <source>The logs show %1 rebalances.</source>
        <translation>로그에 리밸런싱이 %1번 있습니다.</translation>
    </message>
    <message>
        <source>The generations tell of %1 more in between.</source>
        <translation>세대 번호로 보면 그 사이에 %1번 더 있었습니다.</translation>
    </message>
    <message>
        <source>This group has more lines than the lab keeps, so only the last part of each file counts.</source>
        <translation>이 그룹은 보관할 수 있는 것보다 줄이 많아 각 파일의 뒷부분만 반영했습니다.</translation>
    </message>
    <message>
        <source>A member</source>
        <translation>어느</translation>
    </message>
    <message>
        <source>%1 joined the group.</source>
        <translation>%1 멤버가 그룹에 조인했습니다.</translation>
    </message>
    <message>
        <source>%1 joined again after %2.</source>
        <translation>%1 멤버가 %2 후에 다시 조인했습니다.</translation>
    </message>
    <message>
        <source>%1 left the group.</source>
        <translation>%1 멤버가 그룹에서 탈퇴했습니다.</translation>
    </message>
    <message>
        <source>%1 did not poll within max.poll.interval.ms, which put it out of the group.</source>
        <translation>%1 멤버가 max.poll.interval.ms 안에 poll하지 않아 그룹에서 빠졌습니다.</translation>
    </message>
    <message>
        <source>%1 did not take part in a rebalance within max.poll.interval.ms, so the coordinator removed it.</source>
        <translation>%1 멤버가 max.poll.interval.ms 안에 리밸런싱에 참여하지 않아 코디네이터가 제거했습니다.</translation>
    </message>
    <message>
        <source>The coordinator heard nothing from %1 for a whole session, and removed it.</source>
        <translation>%1 멤버에게서 세션 내내 소식이 없어 코디네이터가 제거했습니다.</translation>
    </message>
    <message>
        <source>%1 had no answer to its heartbeats for a whole session.</source>
        <translation>%1 멤버가 세션 내내 하트비트 응답을 받지 못했습니다.</translation>
    </message>
    <message>
        <source>The coordinator no longer knew %1, as happens once a session has timed out.</source>
        <translation>코디네이터가 %1 멤버를 더 이상 알지 못했습니다. 세션이 만료되면 이렇게 됩니다.</translation>
    </message>
    <message>
        <source>%1 was shut out, as another consumer has the same group.instance.id.</source>
        <translation>다른 컨슈머가 같은 group.instance.id를 써서 %1 멤버가 차단되었습니다.</translation>
    </message>
    <message>
        <source>%1 was refused, as the group&apos;s members have none of its assignors.</source>
        <translation>그룹 멤버들과 공통된 할당자가 없어 %1 멤버가 거부되었습니다.</translation>
    </message>
    <message>
        <source>The coordinator saw that the group&apos;s topics had changed.</source>
        <translation>코디네이터가 그룹의 토픽이 바뀐 것을 확인했습니다.</translation>
    </message>
    <message>
        <source>%1 gave up partitions, and asked for the second round of a cooperative rebalance.</source>
        <translation>%1 멤버가 파티션을 반납하고 Cooperative 리밸런싱의 두 번째 라운드를 요청했습니다.</translation>
    </message>
    <message>
        <source>The application of %1 called enforceRebalance().</source>
        <translation>%1 멤버의 애플리케이션이 enforceRebalance()를 호출했습니다.</translation>
    </message>
    <message>
        <source>%1 asked to join again, and gave no reason.</source>
        <translation>%1 멤버가 이유를 밝히지 않고 다시 조인을 요청했습니다.</translation>
    </message>
    <message>
        <source>The group&apos;s coordinator moved to another broker, or was loaded anew.</source>
        <translation>그룹의 코디네이터가 다른 브로커로 옮겨 갔거나 새로 로드되었습니다.</translation>
    </message>
    <message>
        <source>%1 lost touch with the coordinator.</source>
        <translation>%1 멤버가 코디네이터와 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>The logs do not show who began it.</source>
        <translation>누가 시작했는지는 로그에 없습니다.</translation>
    </message>
    <message>
        <source>A rebalance</source>
        <translation>리밸런싱</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>%1세대</translation>
    </message>
    <message>
        <source>A simulated group like the one in your logs meets the same trouble. Its rates, and the settings that the logs do not show, are assumed.</source>
        <translation>로그의 그룹과 비슷한 시뮬레이션 그룹이 같은 문제를 겪습니다. 속도와 로그에 없는 설정은 가정한 값입니다.</translation>
    </message>
    <message>
        <source>These logs show neither a rebalance nor trouble in any consumer group.</source>
        <translation>이 로그에는 어느 컨슈머 그룹에도 리밸런싱이나 문제가 없습니다.</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>외 %1건 (--json으로 모두 볼 수 있습니다)</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1(현재 %2)</translation>
    </message>
    <message>
        <source>Lower %1, so that a batch is done in time.</source>
        <translation>배치를 제시간에 끝내도록 %1 값을 낮추세요.</translation>
    </message>
    <message>
        <source>If the work must take that long, raise %1. A stuck consumer then keeps its partitions longer.</source>
        <translation>작업이 그만큼 걸릴 수밖에 없다면 %1 값을 높이세요. 대신 멈춘 컨슈머가 파티션을 더 오래 붙잡습니다.</translation>
    </message>
    <message>
        <source>Give every call in the handler a timeout. A higher session.timeout.ms does not help here.</source>
        <translation>핸들러의 모든 호출에 타임아웃을 두세요. session.timeout.ms를 높여도 여기서는 소용없습니다.</translation>
    </message>
    <message>
        <source>kafkajs sends heartbeats only between messages. Call heartbeat() in a slow handler.</source>
        <translation>kafkajs는 메시지 사이에서만 하트비트를 보냅니다. 느린 핸들러에서는 heartbeat()를 호출하세요.</translation>
    </message>
    <message>
        <source>If the process was killed, find out why, and close the consumer on SIGTERM, so that it leaves at once.</source>
        <translation>프로세스가 강제 종료되었다면 원인을 찾고, SIGTERM을 받으면 컨슈머를 닫아 바로 탈퇴하게 하세요.</translation>
    </message>
    <message>
        <source>If it was only paused or cut off, raise %1 above the longest pause. A crash then takes longer to be noticed.</source>
        <translation>잠시 멈추거나 연결이 끊긴 것뿐이라면 %1 값을 가장 긴 멈춤보다 높이세요. 대신 비정상 종료를 알아채는 데 더 오래 걸립니다.</translation>
    </message>
    <message>
        <source>A rebalance is normal when a consumer starts or stops. If nobody meant it to, look for restarts and autoscaling.</source>
        <translation>컨슈머가 시작하거나 종료할 때의 리밸런싱은 정상입니다. 의도한 것이 아니라면 재시작과 오토스케일링을 살펴보세요.</translation>
    </message>
    <message>
        <source>With a group.instance.id for each consumer, a quick restart needs no rebalance.</source>
        <translation>컨슈머마다 group.instance.id를 주면 빠른 재시작에는 리밸런싱이 필요 없습니다.</translation>
    </message>
    <message>
        <source>With the cooperative-sticky assignor or group.protocol=consumer, the others keep reading meanwhile.</source>
        <translation>cooperative-sticky 할당자나 group.protocol=consumer를 쓰면 그동안 다른 컨슈머는 계속 읽습니다.</translation>
    </message>
    <message>
        <source>Give each consumer a group.instance.id of its own, such as the name of a StatefulSet&apos;s pod.</source>
        <translation>StatefulSet의 파드 이름처럼 컨슈머마다 고유한 group.instance.id를 주세요.</translation>
    </message>
    <message>
        <source>Let the old process end before the new one with its id starts.</source>
        <translation>같은 id의 새 프로세스를 시작하기 전에 이전 프로세스가 끝나게 하세요.</translation>
    </message>
    <message>
        <source>List an assignor in partition.assignment.strategy that all members have. Change assignors in two deploys: add the new one, then remove the old.</source>
        <translation>모든 멤버가 가진 할당자를 partition.assignment.strategy에 넣으세요. 할당자는 두 번의 배포로 바꿉니다. 새것을 추가한 다음 예전 것을 빼세요.</translation>
    </message>
    <message>
        <source>Check that no other application, or other client library, uses the same group.id.</source>
        <translation>다른 애플리케이션이나 다른 클라이언트 라이브러리가 같은 group.id를 쓰지 않는지 확인하세요.</translation>
    </message>
    <message>
        <source>Raise the topic&apos;s retention.ms above your longest outage, and alert on lag before records expire.</source>
        <translation>토픽의 retention.ms를 가장 긴 장애보다 높이고, 레코드가 만료되기 전에 랙 알림을 받으세요.</translation>
    </message>
    <message>
        <source>This is normal for a new group. An old one loses its offsets once it has been empty for offsets.retention.minutes.</source>
        <translation>새 그룹이라면 정상입니다. 기존 그룹은 offsets.retention.minutes 동안 비어 있으면 오프셋을 잃습니다.</translation>
    </message>
    <message>
        <source>The consumers need no change: they find the new coordinator by themselves, mostly without a rebalance.</source>
        <translation>컨슈머는 바꿀 필요가 없습니다. 대개 리밸런싱 없이 새 코디네이터를 스스로 찾습니다.</translation>
    </message>
    <message>
        <source>If no broker was restarted on purpose, find out why that one failed.</source>
        <translation>브로커를 일부러 재시작한 것이 아니라면 장애 원인을 찾으세요.</translation>
    </message>
    <message>
        <source>One rebalance is normal after partitions or matching topics are added. If it repeats, narrow the subscription&apos;s pattern.</source>
        <translation>파티션이나 패턴에 맞는 토픽이 추가된 뒤 한 번의 리밸런싱은 정상입니다. 반복된다면 구독 패턴을 좁히세요.</translation>
    </message>
    <message>
        <source>With auto.offset.reset=latest, the first records of a new partition can be missed. Use earliest.</source>
        <translation>auto.offset.reset=latest이면 새 파티션의 첫 레코드를 놓칠 수 있습니다. earliest를 쓰세요.</translation>
    </message>
    <message>
        <source>The same consumer&apos;s log from the minutes before, at the level INFO. Most often it shows a poll timeout there.</source>
        <translation>같은 컨슈머의 직전 몇 분간 INFO 레벨 로그입니다. 대개 거기에 poll 타임아웃이 있습니다.</translation>
    </message>
    <message>
        <source>The log of the group&apos;s coordinator, which names who began each rebalance. kafka-consumer-groups --describe --state shows which broker that is.</source>
        <translation>그룹 코디네이터의 로그입니다. 각 리밸런싱을 누가 시작했는지 나옵니다. 어느 브로커인지는 kafka-consumer-groups --describe --state로 확인하세요.</translation>
    </message>
    <message>
        <source>Or the logs of all the group&apos;s other consumers from the same minutes.</source>
        <translation>또는 같은 시간대의 다른 모든 컨슈머 로그입니다.</translation>
    </message>
    <message>
        <source>The logs of the group&apos;s consumers, and above all of its leader, from the same minutes.</source>
        <translation>같은 시간대의 컨슈머 로그, 특히 리더의 로그입니다.</translation>
    </message>
    <message>
        <source>The log of %1. It shows whether that consumer crashed, was paused or was cut off. A static member that is stuck also looks like this.</source>
        <translation>%1의 로그입니다. 비정상 종료인지, 멈춤인지, 연결 끊김인지 알 수 있습니다. 멈춰 있는 정적 멤버도 이렇게 보입니다.</translation>
    </message>
    <message>
        <source>The pod&apos;s events and the garbage collector&apos;s log. They show whether the consumer crashed, was paused or was cut off.</source>
        <translation>파드 이벤트와 가비지 컬렉터 로그입니다. 비정상 종료인지, 멈춤인지, 연결 끊김인지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The log of %1. A consumer also leaves when its poll times out, and this broker&apos;s log does not say which it was.</source>
        <translation>%1의 로그입니다. 컨슈머는 poll 타임아웃 때도 탈퇴하는데, 이 브로커 로그에는 어느 쪽인지 나오지 않습니다.</translation>
    </message>
    <message>
        <source>The output of kafka-consumer-groups --describe --state, which shows the assignor that the group uses.</source>
        <translation>kafka-consumer-groups --describe --state의 출력입니다. 그룹이 쓰는 할당자가 나옵니다.</translation>
    </message>
    <message>
        <source>librdkafka&apos;s log with debug=cgrp. Without that, it logs no rebalances.</source>
        <translation>debug=cgrp로 남긴 librdkafka 로그입니다. 이 설정이 없으면 리밸런싱이 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>The partition no longer had the offset that the group asked for.</source>
        <translation>그룹이 요청한 오프셋이 파티션에 더 이상 없었습니다.</translation>
    </message>
    <message>
        <source>%1 found that it was out of the group. A late poll and a session timeout both end like this.</source>
        <translation>%1 멤버가 그룹에서 빠졌다는 것을 알았습니다. poll이 늦을 때와 세션이 만료될 때 모두 이렇게 끝납니다.</translation>
    </message>
    <message>
        <source>%1 saw that its topics or its subscription had changed.</source>
        <translation>%1 멤버가 토픽이나 구독이 바뀐 것을 확인했습니다.</translation>
    </message>
    <message>
        <source>%1 asked for an offset that the partition does not have.</source>
        <translation>%1 멤버가 파티션에 없는 오프셋을 요청했습니다.</translation>
    </message>
    <message>
        <source>%1 found no committed offset to start from.</source>
        <translation>%1 멤버가 읽기 시작할 커밋된 오프셋을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>the group&apos;s consumer.session.timeout.ms</source>
        <translation>그룹의 consumer.session.timeout.ms</translation>
    </message>
    <message>
        <source>auto.offset.reset decides what happens then. With latest the group skips the records that are there, with earliest it reads them all, and with none it stops. Choose what does the least harm.</source>
        <translation>그럴 때 어떻게 할지는 auto.offset.reset이 정합니다. latest이면 그룹이 남아 있는 레코드를 건너뛰고, earliest이면 모두 읽고, none이면 멈춥니다. 피해가 가장 적은 쪽을 고르세요.</translation>
    </message>
</context>
<context>
    <name>ExportChoices</name>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Just the last rebalance</source>
        <translation>마지막 리밸런싱만</translation>
    </message>
    <message>
        <source>Routine heartbeats and commits too</source>
        <translation>평상시 하트비트와 커밋도 포함</translation>
    </message>
    <message>
        <source>About</source>
        <translation>주제</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Records and their outcome</source>
        <translation>레코드와 그 결과</translation>
    </message>
    <message>
        <source>Protocol messages</source>
        <translation>프로토콜 메시지</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>At this time instead of the scenario&apos;s duration.</source>
        <translation>시나리오의 duration 대신 이 시각을 씁니다.</translation>
    </message>
    <message>
        <source>The group in focus; by default the first.</source>
        <translation>중심으로 볼 그룹. 기본값은 첫 그룹입니다.</translation>
    </message>
    <message>
        <source>In the sequence, only these consumers, with commas between.</source>
        <translation>시퀀스에 이 컨슈머만 표시합니다. 쉼표로 구분합니다.</translation>
    </message>
    <message>
        <source>In the sequence, only these types, with commas between.</source>
        <translation>시퀀스에 이 유형만 표시합니다. 쉼표로 구분합니다.</translation>
    </message>
    <message>
        <source>In the sequence, show routine heartbeats and commits too.</source>
        <translation>시퀀스에 일상적인 하트비트와 커밋도 표시합니다.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 또는 dark.</translation>
    </message>
    <message>
        <source>--from lies after --at</source>
        <translation>--from이 --at보다 뒤입니다</translation>
    </message>
    <message>
        <source>%1 has no consumer &apos;%2&apos; by then</source>
        <translation>그 시점까지 %1 그룹에는 &apos;%2&apos; 컨슈머가 없습니다</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .gif, .csv, or .mmd for Mermaid.</source>
        <translation>저장할 파일: .png, .svg, .pdf, .gif, .csv 또는 Mermaid용 .mmd.</translation>
    </message>
    <message>
        <source>Where a diagram, a chart, a table or a GIF begins; by default at 0.</source>
        <translation>다이어그램, 차트, 표, GIF의 시작 시점. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>In pixels; by default 1600x900, and 1024x576 for a GIF.</source>
        <translation>픽셀 단위. 기본값은 1600x900, GIF는 1024x576입니다.</translation>
    </message>
    <message>
        <source>en or ko.</source>
        <translation>en 또는 ko.</translation>
    </message>
    <message>
        <source>a lesson is exported as a handout, so the name must end in .pdf</source>
        <translation>레슨은 유인물로 내보내므로 이름이 .pdf로 끝나야 합니다</translation>
    </message>
    <message>
        <source>--%1 does not apply to a handout</source>
        <translation>--%1 옵션은 유인물에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>--size must be WxH, from %1 to %2, not &apos;%3&apos;</source>
        <translation>--size는 %1부터 %2까지의 WxH여야 합니다. 입력한 값: &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Draws a scenario, films a stretch of it, or tabulates its figures. Of a lesson, given by its id or its file, it prints a PDF handout.</source>
        <translation>시나리오를 그리거나, 한 구간을 영상으로 만들거나, 수치를 표로 냅니다. 레슨의 ID나 파일을 주면 PDF 유인물을 만듭니다.</translation>
    </message>
    <message>
        <source>Of a handout, only the worksheet, without its answer key.</source>
        <translation>유인물에서 정답과 해설을 빼고 문제지만 씁니다.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>내보내는 중</translation>
    </message>
    <message>
        <source>window, stage, rebalance, sequence, ownership, lag, partition-lag, backlog, throughput or delay.</source>
        <translation>window, stage, rebalance, sequence, ownership, lag, partition-lag, backlog, throughput, delay 중 하나입니다.</translation>
    </message>
    <message>
        <source>What the stage gives its room to: overview, records or protocol.</source>
        <translation>스테이지에서 크게 보여 줄 것입니다. overview, records, protocol 중 하나입니다.</translation>
    </message>
    <message>
        <source>Of a handout, only the answer key.</source>
        <translation>유인물 중 정답지만 씁니다.</translation>
    </message>
    <message>
        <source>--%1 applies only to a lesson&apos;s handout</source>
        <translation>--%1 옵션은 레슨 유인물에만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>give --no-answers or --answers-only, not both</source>
        <translation>--no-answers와 --answers-only 중 하나만 쓰세요</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리보기</translation>
    </message>
    <message>
        <source>Copy to clipboard</source>
        <translation>클립보드에 복사</translation>
    </message>
    <message>
        <source>It plays at story pace, and ends on this picture.</source>
        <translation>해설 속도로 재생되며 이 장면에서 끝납니다.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
</context>
<context>
    <name>ExportFile</name>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: the name must end in one of %2</source>
        <translation>&apos;%1&apos; 파일을 쓸 수 없습니다. 이름이 다음 중 하나로 끝나야 합니다: %2</translation>
    </message>
</context>
<context>
    <name>ExportJob</name>
    <message>
        <source>a GIF covers %1 at most; choose a shorter stretch</source>
        <translation>GIF에는 최대 %1까지만 담을 수 있습니다. 더 짧은 구간을 고르세요</translation>
    </message>
    <message>
        <source>there is no group to draw</source>
        <translation>그릴 그룹이 없습니다</translation>
    </message>
    <message>
        <source>the heartbeats give over 100,000 rows; choose a shorter stretch</source>
        <translation>하트비트를 넣으면 100,000행이 넘습니다. 더 짧은 구간을 고르세요</translation>
    </message>
</context>
<context>
    <name>ExportWindow</name>
    <message>
        <source>%1 · rebalances shaded</source>
        <translation>%1 · 음영은 리밸런싱</translation>
    </message>
    <message>
        <source>Earlier rows that do not fit: %1</source>
        <translation>공간이 모자라 생략한 앞쪽 행: %1</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>there is no group to draw</source>
        <translation>그릴 그룹이 없습니다</translation>
    </message>
    <message>
        <source>no rebalance has begun by %1</source>
        <translation>%1까지 시작된 리밸런싱이 없습니다</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>it is over %1 characters long</source>
        <translation>길이가 %1자를 넘습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not expected</source>
        <translation>예상하지 못한 내용입니다: &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a duration</source>
        <translation>&apos;%1&apos; 값은 시간이 아닙니다</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>식이 중간에 끝납니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not expected; a word needs single quotes</source>
        <translation>예상하지 못한 내용입니다: &apos;%1&apos;. 단어는 작은따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>&apos;%1&apos; 기호가 빠졌습니다</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; 식을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>it seems to hold a secret, so the rest is not shown</source>
        <translation>비밀 값이 들어 있는 것 같아 나머지는 표시하지 않습니다</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>unknown fact &apos;%1&apos;; a word needs single quotes</source>
        <translation>알 수 없는 팩트입니다: &apos;%1&apos;. 단어는 작은따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>unknown fact &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>알 수 없는 팩트입니다: &apos;%1&apos;. 혹시 &apos;%2&apos; 아닌가요?</translation>
    </message>
    <message>
        <source>%1 needs an argument</source>
        <translation>%1에는 인수가 필요합니다</translation>
    </message>
    <message>
        <source>there is no group, consumer, topic or partition &apos;%1&apos; at this moment</source>
        <translation>이 시점에는 이런 이름의 그룹, 컨슈머, 토픽, 파티션이 없습니다: &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 needs a group, and there is none</source>
        <translation>%1에는 그룹이 필요한데 그룹이 없습니다</translation>
    </message>
    <message>
        <source>%1 needs a consumer, as in %1(c1)</source>
        <translation>%1에는 컨슈머가 필요합니다. 예: %1(c1)</translation>
    </message>
    <message>
        <source>%1 needs a partition, as in %1(orders-0)</source>
        <translation>%1에는 파티션이 필요합니다. 예: %1(orders-0)</translation>
    </message>
    <message>
        <source>%1 needs a topic, and there is none</source>
        <translation>%1에는 토픽이 필요한데 토픽이 없습니다</translation>
    </message>
    <message>
        <source>caught_up takes a number of records, as in caught_up(0)</source>
        <translation>caught_up에는 레코드 건수를 넣습니다. 예: caught_up(0)</translation>
    </message>
    <message>
        <source>the partition has no record at offset &apos;%1&apos;</source>
        <translation>파티션의 &apos;%1&apos; 오프셋에는 레코드가 없습니다</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>%1 must be a single value</source>
        <translation>%1에는 값을 하나만 써야 합니다</translation>
    </message>
    <message>
        <source>%1 must be a list, with &apos;- &apos; before each entry</source>
        <translation>%1 값은 항목마다 앞에 &apos;- &apos;를 붙인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>%1 must hold keys and values, such as &apos;key: value&apos;</source>
        <translation>%1에는 &apos;key: value&apos;처럼 키와 값이 있어야 합니다</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are %2</source>
        <translation>알 수 없는 키 &apos;%1&apos;. 여기서 쓸 수 있는 키는 %2입니다</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>알 수 없는 키 &apos;%1&apos;. 혹시 &apos;%2&apos;인가요?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>&apos;%1&apos; 항목이 없습니다</translation>
    </message>
</context>
<context>
    <name>FindPanel</name>
    <message>
        <source>At worst, no more than</source>
        <translation>최악의 경우에도 넘지 않을 한도</translation>
    </message>
    <message>
        <source>Record delay</source>
        <translation>레코드 지연</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>Lost records</source>
        <translation>유실 레코드</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>리밸런싱</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>Find settings</source>
        <translation>설정 찾기</translation>
    </message>
</context>
<context>
    <name>FindView</name>
    <message>
        <source>Each cell has the worst delay with your present settings. Click one to play it. A dash means that some consumers would have no partition.</source>
        <translation>각 칸은 지금 설정에서의 최악 지연입니다. 칸을 누르면 재생합니다. 대시는 파티션을 받지 못하는 컨슈머가 생긴다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Tick the troubles to survive, and state your limits. The lab then tries sizes and settings until it finds some that hold.</source>
        <translation>견뎌야 할 문제를 고르고 한도를 적으세요. 한도를 지키는 것을 찾을 때까지 여러 크기와 설정을 시험합니다.</translation>
    </message>
</context>
<context>
    <name>Foreign</name>
    <message>
        <source>%1. Paste the “ConsumerConfig values:” lines that the consumer logs as it starts, or its settings under Kafka&apos;s names, one to a line, as in group.id=billing</source>
        <translation>%1. 컨슈머가 시작할 때 로그에 남기는 “ConsumerConfig values:” 부분을 붙여 넣거나, group.id=billing처럼 Kafka의 설정 이름으로 한 줄에 하나씩 적어 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this is a template, such as a Helm chart&apos;s, with blanks in double braces. Paste the config with its values filled in</source>
        <translation>Helm 차트처럼 이중 중괄호로 빈칸을 둔 템플릿입니다. 값을 채운 설정을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this config has blocks in braces, as HOCON does, which the lab does not read</source>
        <translation>HOCON처럼 중괄호 블록이 있는 설정입니다. 실습 환경은 이 형식을 읽지 않습니다</translation>
    </message>
    <message>
        <source>this is a Kafka Connect config, whose own group.id and timeouts are the workers&apos; and not a consumer&apos;s</source>
        <translation>Kafka Connect 설정입니다. 여기의 group.id와 타임아웃은 컨슈머가 아닌 워커의 것입니다</translation>
    </message>
    <message>
        <source>this is a Kafka Streams config, and the lab does not simulate how Streams assigns its tasks</source>
        <translation>Kafka Streams 설정입니다. 실습 환경은 Streams의 태스크 할당을 시뮬레이션하지 않습니다</translation>
    </message>
    <message>
        <source>this is a broker&apos;s config, which is not imported. Paste a consumer&apos;s config, and change the broker&apos;s settings in the sandbox</source>
        <translation>브로커 설정은 가져오지 않습니다. 컨슈머 설정을 붙여 넣고, 브로커 설정은 샌드박스에서 바꾸세요</translation>
    </message>
    <message>
        <source>this is a producer&apos;s config, not a consumer&apos;s</source>
        <translation>컨슈머가 아닌 프로듀서의 설정입니다</translation>
    </message>
    <message>
        <source>%1 is a key of the project&apos;s own, or a slip; Kafka&apos;s name is %2</source>
        <translation>%1 키는 프로젝트 고유의 키이거나 오타입니다. Kafka의 이름은 %2입니다</translation>
    </message>
    <message>
        <source>Paste the whole output of kafka-consumer-groups --describe --group NAME, with its header and rows</source>
        <translation>kafka-consumer-groups --describe --group NAME의 출력을 헤더와 행까지 모두 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this table has no rows</source>
        <translation>표에 행이 없습니다</translation>
    </message>
    <message>
        <source>this is an error message, so the tool described no group</source>
        <translation>오류 메시지입니다. 도구가 그룹 정보를 출력하지 못했습니다</translation>
    </message>
    <message>
        <source>this is the output of kafka-topics, which shows no consumers</source>
        <translation>kafka-topics의 출력이라 컨슈머가 나오지 않습니다</translation>
    </message>
    <message>
        <source>this is the output of --reset-offsets, which shows neither members nor lag</source>
        <translation>--reset-offsets의 출력이라 멤버도 랙도 나오지 않습니다</translation>
    </message>
    <message>
        <source>this is a list of groups, which describes none of them</source>
        <translation>그룹 목록이라 각 그룹의 내용이 나오지 않습니다</translation>
    </message>
    <message>
        <source>this is the output of kafka-configs, which shows what is set on the broker</source>
        <translation>kafka-configs의 출력이라 브로커 쪽 설정만 나옵니다</translation>
    </message>
    <message>
        <source>these are an exporter&apos;s metrics, which the lab does not read</source>
        <translation>익스포터의 메트릭입니다. 실습 환경은 이 형식을 읽지 않습니다</translation>
    </message>
    <message>
        <source>these rows have no header, so their columns cannot be told apart</source>
        <translation>헤더가 없어 열을 구분할 수 없습니다</translation>
    </message>
    <message>
        <source>this is a command line, whose options are not read</source>
        <translation>명령줄입니다. 옵션은 읽지 않습니다</translation>
    </message>
    <message>
        <source>this is a command without its output</source>
        <translation>명령만 있고 출력이 없습니다</translation>
    </message>
    <message>
        <source>this is XML, which the lab does not read</source>
        <translation>XML입니다. 실습 환경은 이 형식을 읽지 않습니다</translation>
    </message>
    <message>
        <source>this config says how to connect, but has no setting that the lab simulates</source>
        <translation>접속 설정만 있고, 실습 환경이 시뮬레이션하는 설정은 없습니다</translation>
    </message>
    <message>
        <source>this line names a consumer&apos;s setting, but as a comment or in a form that the lab does not read</source>
        <translation>이 줄에 컨슈머 설정이 나오지만, 주석이거나 실습 환경이 읽지 않는 형식입니다</translation>
    </message>
    <message>
        <source>found neither a consumer&apos;s settings nor the output of kafka-consumer-groups --describe or rpk group describe, with a header and rows</source>
        <translation>컨슈머 설정도, 헤더와 행이 있는 kafka-consumer-groups --describe 또는 rpk group describe의 출력도 찾지 못했습니다</translation>
    </message>
    <message>
        <source>From a log the lab takes only the “ConsumerConfig values:” that the Java consumer writes as it starts; for the group itself, paste the output of kafka-consumer-groups --describe</source>
        <translation>로그에서는 Java 컨슈머가 시작할 때 남기는 “ConsumerConfig values:”만 읽습니다. 그룹 자체는 kafka-consumer-groups --describe의 출력을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this is a log that shows no consumer. %1</source>
        <translation>컨슈머가 나오지 않는 로그입니다. %1</translation>
    </message>
    <message>
        <source>Paste a consumer group&apos;s output, from kafka-consumer-groups --describe</source>
        <translation>kafka-consumer-groups --describe로 얻은 컨슈머 그룹의 출력을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this is a Streams group (KIP-1071), whose members are given tasks, and the lab does not simulate those. %1</source>
        <translation>멤버에게 태스크를 할당하는 Streams 그룹(KIP-1071)입니다. 실습 환경은 이를 시뮬레이션하지 않습니다. %1</translation>
    </message>
    <message>
        <source>%1 is a share consumer&apos;s setting, with which an ordinary consumer refuses to start. The import reads a share group only from the output of kafka-share-groups --describe</source>
        <translation>%1 설정은 공유 컨슈머용이라 일반 컨슈머는 시작을 거부합니다. 공유 그룹은 kafka-share-groups --describe의 출력에서만 가져올 수 있습니다</translation>
    </message>
    <message>
        <source>this is a share group as an early preview of kafka-share-groups printed it. Paste the output of Kafka 4.2 or later</source>
        <translation>초기 미리보기 버전의 kafka-share-groups가 출력한 공유 그룹입니다. Kafka 4.2 이상의 출력을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>these are environment variables, but none is clearly a Kafka consumer&apos;s</source>
        <translation>환경 변수이지만 Kafka 컨슈머의 것이 분명한 변수가 없습니다</translation>
    </message>
    <message>
        <source>this is a deployment file, but none of its variables or values is named like a consumer&apos;s setting</source>
        <translation>배포 파일이지만 컨슈머 설정처럼 이름 붙은 변수나 값이 없습니다</translation>
    </message>
    <message>
        <source>this is source code, in which the lab finds no consumer&apos;s setting with its value written out</source>
        <translation>소스 코드이지만 값이 직접 적힌 컨슈머 설정을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>log lines about rebalances and other events of a consumer group are for “Explain a log” and the command explain (%1 from here on). %2</source>
        <translation>리밸런싱 등 컨슈머 그룹 이벤트에 관한 로그 줄은 “로그 설명”과 explain 명령으로 읽습니다(여기부터 %1줄). %2</translation>
    </message>
</context>
<context>
    <name>FoundRow</name>
    <message>
        <source>Compare all</source>
        <translation>모두 비교</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
</context>
<context>
    <name>Frameworks</name>
    <message>
        <source>%1, which is not for the production profile</source>
        <translation>%1: 운영 프로필용이 아님</translation>
    </message>
    <message>
        <source>settings for something else than the Kafka consumers that this config names</source>
        <translation>이 설정에 나오는 Kafka 컨슈머가 아닌 다른 것의 설정</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>the GIF could not be encoded: %1</source>
        <translation>GIF를 인코딩하지 못했습니다: %1</translation>
    </message>
</context>
<context>
    <name>GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Search terms, errors and settings</source>
        <translation>용어, 오류, 설정 검색</translation>
    </message>
    <message>
        <source>Open the lesson on this</source>
        <translation>관련 레슨 열기</translation>
    </message>
    <message>
        <source>No term matches that.</source>
        <translation>일치하는 용어가 없습니다.</translation>
    </message>
</context>
<context>
    <name>GradebookPage</name>
    <message>
        <source>Back to the course map</source>
        <translation>코스 지도로 돌아가기</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV로 저장…</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>총점</translation>
    </message>
    <message>
        <source>Files to look at</source>
        <translation>확인할 파일</translation>
    </message>
    <message>
        <source>The most common wrong answers</source>
        <translation>가장 많이 나온 오답</translation>
    </message>
    <message>
        <source>No answer was wrong</source>
        <translation>오답이 없습니다</translation>
    </message>
</context>
<context>
    <name>GroupBox</name>
    <message>
        <source>Protocol</source>
        <translation>프로토콜</translation>
    </message>
    <message>
        <source>All static</source>
        <translation>모두 정적</translation>
    </message>
    <message>
        <source>Gives every consumer its name as group.instance.id, and restarts it.</source>
        <translation>모든 컨슈머의 group.instance.id를 각자의 이름으로 설정하고 재시작합니다.</translation>
    </message>
    <message>
        <source>Settings of this group</source>
        <translation>이 그룹의 설정</translation>
    </message>
    <message>
        <source>More for this group</source>
        <translation>그룹 메뉴</translation>
    </message>
    <message>
        <source>Rolling restart…</source>
        <translation>롤링 재시작…</translation>
    </message>
    <message>
        <source>Reset its offsets…</source>
        <translation>오프셋 리셋…</translation>
    </message>
    <message>
        <source>Add a consumer with…</source>
        <translation>설정해서 컨슈머 추가…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add consumer</source>
        <translation>컨슈머 추가</translation>
    </message>
    <message>
        <source>Inspect the coordinator of %1</source>
        <translation>%1 그룹의 코디네이터 살펴보기</translation>
    </message>
    <message>
        <source>Map of the consumers of %1</source>
        <translation>%1 그룹의 컨슈머 지도</translation>
    </message>
    <message>
        <source>Trouble downstream…</source>
        <translation>다운스트림 문제…</translation>
    </message>
    <message>
        <source>How it rebalances. Switch by stopping the whole group, or by restarting its consumers one by one.</source>
        <translation>리밸런싱 방식입니다. 그룹 전체를 멈추거나 컨슈머를 하나씩 재시작해서 전환합니다.</translation>
    </message>
    <message>
        <source>share group</source>
        <translation>공유 그룹</translation>
    </message>
    <message>
        <source>Delete it or its offsets…</source>
        <translation>그룹 또는 오프셋 삭제…</translation>
    </message>
</context>
<context>
    <name>GroupDialogs</name>
    <message>
        <source>Restart them</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>A rolling restart of %1</source>
        <translation>%1 롤링 재시작</translation>
    </message>
    <message>
        <source>One consumer every</source>
        <translation>컨슈머 간 간격</translation>
    </message>
    <message>
        <source>Each is down for</source>
        <translation>각자 중단 시간</translation>
    </message>
    <message>
        <source>New settings</source>
        <translation>새 설정</translation>
    </message>
    <message>
        <source>Write settings as key=value, with semicolons between them. Each consumer takes them when its turn comes.</source>
        <translation>설정은 key=value 형식으로 쓰고 세미콜론으로 구분하세요. 각 컨슈머는 자기 차례에 적용합니다.</translation>
    </message>
    <message>
        <source>Reset offsets</source>
        <translation>오프셋 리셋</translation>
    </message>
    <message>
        <source>Reset the offsets of %1</source>
        <translation>%1 오프셋 리셋</translation>
    </message>
    <message>
        <source>The earliest record</source>
        <translation>가장 오래된 레코드</translation>
    </message>
    <message>
        <source>The end of the log</source>
        <translation>로그 끝</translation>
    </message>
    <message>
        <source>An offset</source>
        <translation>직접 지정</translation>
    </message>
    <message>
        <source>To</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>토픽</translation>
    </message>
    <message>
        <source>As in Kafka, this is refused unless the group is empty. Stop its consumers first.</source>
        <translation>Kafka와 마찬가지로 그룹이 비어 있지 않으면 거부됩니다. 컨슈머를 먼저 종료하세요.</translation>
    </message>
    <message>
        <source>Add consumer</source>
        <translation>컨슈머 추가</translation>
    </message>
    <message>
        <source>A new consumer in %1</source>
        <translation>%1의 새 컨슈머</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Members in it</source>
        <translation>멤버 수</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Several members in one process (concurrency) start and die together. Write settings as key=value, with semicolons between them.</source>
        <translation>한 프로세스의 여러 멤버(concurrency)는 함께 시작하고 함께 죽습니다. 설정은 key=value 형식으로 쓰고 세미콜론으로 구분하세요.</translation>
    </message>
    <message>
        <source>All that it reads</source>
        <translation>읽는 토픽 전체</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The consumers call another service for each record, such as a database.</source>
        <translation>컨슈머는 레코드마다 데이터베이스 같은 다른 서비스를 호출합니다.</translation>
    </message>
    <message>
        <source>Trouble downstream of %1</source>
        <translation>%1 그룹의 다운스트림 문제</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느림</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>That service is</source>
        <translation>서비스 상태</translation>
    </message>
    <message>
        <source>Times as slow</source>
        <translation>느려지는 배수</translation>
    </message>
    <message>
        <source>For</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Kafka deletes a group only while it is empty, and a topic&apos;s offsets only while no member subscribes to it.</source>
        <translation>Kafka는 그룹이 비어 있을 때만 그룹을 삭제하고, 구독하는 멤버가 없을 때만 토픽의 오프셋을 삭제합니다.</translation>
    </message>
    <message>
        <source>Delete %1 or its offsets</source>
        <translation>%1 그룹 또는 오프셋 삭제</translation>
    </message>
    <message>
        <source>Offsets of</source>
        <translation>오프셋 대상</translation>
    </message>
    <message>
        <source>All topics, and the group too</source>
        <translation>모든 토픽과 그룹 자체</translation>
    </message>
</context>
<context>
    <name>GroupPresenter</name>
    <message>
        <source>broker %1 is down</source>
        <translation>브로커 %1 다운</translation>
    </message>
    <message>
        <source>broker %1 · generation %2</source>
        <translation>브로커 %1 · %2세대</translation>
    </message>
    <message>
        <source>broker %1 · group epoch %2</source>
        <translation>브로커 %1 · 그룹 에포크 %2</translation>
    </message>
    <message>
        <source>target of epoch %1</source>
        <translation>에포크 %1의 목표</translation>
    </message>
    <message>
        <source>%1 processed · %2 pending</source>
        <translation>처리 %1 · 대기 %2</translation>
    </message>
    <message>
        <source>%1 duplicate</source>
        <translation>중복 %1</translation>
    </message>
    <message>
        <source>%1 duplicates</source>
        <translation>중복 %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>유실 %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>건너뜀 %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>부재</translation>
    </message>
    <message>
        <source>revokes %1</source>
        <translation>%1 반납</translation>
    </message>
    <message>
        <source>awaits %1</source>
        <translation>%1 대기</translation>
    </message>
    <message>
        <source>at target</source>
        <translation>목표 도달</translation>
    </message>
    <message>
        <source>not told yet</source>
        <translation>통보 전</translation>
    </message>
    <message>
        <source>%1 of %2 have joined</source>
        <translation>%1/%2 조인 완료</translation>
    </message>
    <message>
        <source>%1 of %2 have synced</source>
        <translation>%1/%2 동기화 완료</translation>
    </message>
    <message>
        <source>%1 of %2 at target</source>
        <translation>%1/%2 목표 도달</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>멤버 없음</translation>
    </message>
    <message>
        <source>1 member</source>
        <translation>멤버 1개</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>멤버 %1개</translation>
    </message>
    <message>
        <source>Initial delay %1</source>
        <translation>초기 지연 %1</translation>
    </message>
    <message>
        <source>Fails over in %1</source>
        <translation>%1 뒤 페일오버</translation>
    </message>
    <message>
        <source>Old %1 expires in %2</source>
        <translation>이전 %1 %2 뒤 만료</translation>
    </message>
    <message>
        <source>%1 expires in %2</source>
        <translation>%1 %2 뒤 만료</translation>
    </message>
    <message>
        <source>Gives up in %1</source>
        <translation>%1 뒤 포기</translation>
    </message>
    <message>
        <source>Offsets last %1</source>
        <translation>오프셋 보존 %1</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>%1세대</translation>
    </message>
    <message>
        <source>group epoch %1</source>
        <translation>그룹 에포크 %1</translation>
    </message>
    <message>
        <source>no partitions</source>
        <translation>파티션 없음</translation>
    </message>
    <message>
        <source>has joined</source>
        <translation>조인함</translation>
    </message>
    <message>
        <source>has yet to join</source>
        <translation>아직 조인 전</translation>
    </message>
    <message>
        <source>owes the plan</source>
        <translation>할당안 낼 차례</translation>
    </message>
    <message>
        <source>awaits the plan</source>
        <translation>할당안 대기 중</translation>
    </message>
    <message>
        <source>has yet to sync</source>
        <translation>아직 동기화 전</translation>
    </message>
    <message>
        <source>leader · %1</source>
        <translation>리더 · %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 남음</translation>
    </message>
    <message>
        <source>held</source>
        <translation>보류됨</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>ended at %1</source>
        <translation>%1에 끝남</translation>
    </message>
    <message>
        <source>no rebalance yet</source>
        <translation>아직 리밸런싱 없음</translation>
    </message>
    <message>
        <source>took over from broker %1</source>
        <translation>%1번 브로커에서 넘겨받음</translation>
    </message>
    <message>
        <source>%1 work, and %2 are idle.</source>
        <translation>%1개는 일하고 %2개는 쉬고 있습니다.</translation>
    </message>
    <message>
        <source>All %1 work.</source>
        <translation>%1개 모두 일하고 있습니다.</translation>
    </message>
    <message>
        <source>%1 Restarted so far: %2.</source>
        <translation>%1 지금까지 %2개가 재시작됐습니다.</translation>
    </message>
    <message>
        <source>target is due</source>
        <translation>새 목표 대기 중</translation>
    </message>
    <message>
        <source>downstream is down</source>
        <translation>다운스트림 멈춤</translation>
    </message>
    <message>
        <source>downstream %1× slower</source>
        <translation>다운스트림 %1배 느림</translation>
    </message>
    <message>
        <source>delay %1 · p99 %2 · worst %3</source>
        <translation>지연 %1 · p99 %2 · 최악 %3</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>%1 of %2 on KIP-848</source>
        <translation>%2개 중 %1개가 KIP-848</translation>
    </message>
    <message>
        <source>no broker has it</source>
        <translation>맡은 브로커 없음</translation>
    </message>
    <message>
        <source>%1 out of order</source>
        <translation>순서 어긋남 %1건</translation>
    </message>
    <message>
        <source>classic protocol</source>
        <translation>클래식 프로토콜</translation>
    </message>
</context>
<context>
    <name>GroupSettings</name>
    <message>
        <source>the other settings of %1 are the Java client&apos;s defaults</source>
        <translation>%1 그룹의 나머지 설정은 Java 클라이언트의 기본값입니다</translation>
    </message>
    <message>
        <source>%1 uses group.protocol=consumer, as its config says, though its member ids are those of the classic protocol</source>
        <translation>멤버 ID는 클래식 프로토콜의 것이지만, %1 그룹은 설정대로 group.protocol=consumer를 씁니다</translation>
    </message>
    <message>
        <source>%1 uses group.protocol=consumer, going by its epochs, assignor or member ids</source>
        <translation>에포크, 할당자 또는 멤버 ID로 보아 %1 그룹은 group.protocol=consumer를 씁니다</translation>
    </message>
    <message>
        <source>%1 uses group.protocol=consumer, as it sets group.remote.assignor</source>
        <translation>group.remote.assignor가 있으므로 %1 그룹은 group.protocol=consumer를 씁니다</translation>
    </message>
    <message>
        <source>%1, a default that the log lists though this protocol does not use it</source>
        <translation>%1: 로그에 나열된 기본값일 뿐, 이 프로토콜에서는 쓰지 않습니다</translation>
    </message>
    <message>
        <source>%1, which belongs to the other group protocol; Kafka 4&apos;s consumer refuses to start if it is given both</source>
        <translation>%1: 다른 그룹 프로토콜의 설정입니다. 둘을 함께 주면 Kafka 4의 컨슈머는 시작되지 않습니다</translation>
    </message>
    <message>
        <source>the assignor is %1, as the output shows, not the config&apos;s first</source>
        <translation>할당자는 설정의 첫 항목이 아니라 출력에 나온 %1입니다</translation>
    </message>
    <message>
        <source>the assignor &apos;%1&apos;, which the lab does not have</source>
        <translation>실습 환경에 없는 &apos;%1&apos; 할당자</translation>
    </message>
    <message>
        <source>each member of %1 is static, with its name as group.instance.id</source>
        <translation>%1 그룹의 멤버는 모두 정적 멤버이며, 이름이 곧 group.instance.id입니다</translation>
    </message>
    <message>
        <source>the ack mode, which Spring does not use while enable.auto.commit is true</source>
        <translation>ack 모드: enable.auto.commit이 true이면 Spring이 쓰지 않습니다</translation>
    </message>
    <message>
        <source>the app sets group.id somewhere else; without one, the real consumer refuses to start with enable.auto.commit=true</source>
        <translation>group.id는 앱이 다른 곳에서 정합니다. group.id 없이 enable.auto.commit=true이면 실제 컨슈머는 시작되지 않습니다</translation>
    </message>
    <message>
        <source>%1 commits after each batch</source>
        <translation>%1 그룹은 배치마다 커밋합니다</translation>
    </message>
    <message>
        <source>the broker has its default %1, so it refuses this session.timeout.ms and no member can join</source>
        <translation>브로커의 %1 설정은 기본값입니다. 브로커가 이 session.timeout.ms를 거부하므로 어떤 멤버도 조인하지 못합니다</translation>
    </message>
    <message>
        <source>the broker has %1=%2, as it let in members with this session.timeout.ms</source>
        <translation>이 session.timeout.ms로 멤버가 조인했으므로 브로커 설정은 %1=%2입니다</translation>
    </message>
    <message>
        <source>%1 seems to use %2, which the lab does not model. It runs the Java consumer instead, which polls and commits in its own way, so your numbers may differ</source>
        <translation>%1 그룹은 여기서 모델링하지 않는 %2 클라이언트를 쓰는 것 같습니다. 폴링과 커밋 방식이 다른 Java 컨슈머를 대신 실행하므로 실제 수치와 다를 수 있습니다</translation>
    </message>
    <message>
        <source>%1 runs in Spring&apos;s listener container, as its log names Spring&apos;s classes or threads</source>
        <translation>로그에 Spring의 클래스나 스레드가 나오므로 %1 그룹은 Spring 리스너 컨테이너에서 실행됩니다</translation>
    </message>
    <message>
        <source>%1 has Spring&apos;s default error handler, which tries a record ten times and then drops it; one that is set in code does not show in a config</source>
        <translation>%1 그룹은 레코드를 열 번 시도한 뒤 버리는 Spring 기본 에러 핸들러를 씁니다. 코드로 지정한 핸들러는 설정에 나타나지 않습니다</translation>
    </message>
    <message>
        <source>the listener of %1 acknowledges as soon as its work is done</source>
        <translation>%1 그룹의 리스너는 작업을 마치자마자 acknowledge()를 호출합니다</translation>
    </message>
    <message>
        <source>the other settings of %1 are librdkafka&apos;s defaults</source>
        <translation>%1 그룹의 나머지 설정은 librdkafka 기본값입니다</translation>
    </message>
    <message>
        <source>%1 uses librdkafka, as you have said</source>
        <translation>%1 그룹은 답하신 대로 librdkafka를 씁니다</translation>
    </message>
    <message>
        <source>%1 uses librdkafka, as its client id is rdkafka</source>
        <translation>%1 그룹은 클라이언트 ID가 rdkafka이므로 librdkafka를 씁니다</translation>
    </message>
    <message>
        <source>%1 uses librdkafka, as its config is written for that library</source>
        <translation>%1 그룹은 설정이 librdkafka용이므로 librdkafka를 씁니다</translation>
    </message>
    <message>
        <source>%1 stores each offset once it has processed the record</source>
        <translation>%1 그룹은 레코드를 처리한 뒤에 오프셋을 저장합니다</translation>
    </message>
    <message>
        <source>%1, which does nothing in librdkafka&apos;s consumer</source>
        <translation>%1(librdkafka 컨슈머에서는 효과가 없음)</translation>
    </message>
    <message>
        <source>%1, which only librdkafka has</source>
        <translation>%1(librdkafka에만 있음)</translation>
    </message>
    <message>
        <source>%1 commits after each record</source>
        <translation>%1 그룹은 레코드마다 커밋합니다</translation>
    </message>
    <message>
        <source>%1, which the lab&apos;s share consumer does not take</source>
        <translation>%1: 실습 환경의 공유 컨슈머가 받지 않는 설정</translation>
    </message>
    <message>
        <source>%1 is a share group that acknowledges implicitly, and has the brokers&apos; default locks and limits</source>
        <translation>%1 그룹은 암시적으로 확인 응답하는 공유 그룹이고, 잠금과 한도는 브로커 기본값입니다</translation>
    </message>
    <message>
        <source>%1 runs in Spring&apos;s listener container, as its config is Spring&apos;s</source>
        <translation>Spring 설정이므로 %1 그룹은 Spring 리스너 컨테이너에서 실행됩니다</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>it is not a file that a student handed in</source>
        <translation>학생이 제출한 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it needs a name of up to %1 characters</source>
        <translation>%1자 이내의 이름이 필요합니다</translation>
    </message>
    <message>
        <source>a part of it is missing</source>
        <translation>일부가 빠져 있습니다</translation>
    </message>
    <message>
        <source>the work on &apos;%1&apos; is damaged</source>
        <translation>&apos;%1&apos; 과제의 답안이 손상되었습니다</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>You may change: %1.</source>
        <translation>바꿀 수 있는 것: %1.</translation>
    </message>
    <message>
        <source>**One solution:** %1.</source>
        <translation>**풀이 예:** %1.</translation>
    </message>
    <message>
        <source>Par, for %1: %2.</source>
        <translation>기준 기록(%1): %2.</translation>
    </message>
    <message>
        <source>The numbers are those of the lesson&apos;s steps. Answer each question before its step is run, and write down why.</source>
        <translation>번호는 레슨의 단계 번호입니다. 각 단계를 실행하기 전에 답을 고르고, 그 이유를 적어 보세요.</translation>
    </message>
    <message>
        <source>**%1 is right:** “%2”. %3</source>
        <translation>**정답 %1:** “%2”. %3</translation>
    </message>
    <message>
        <source>Not %1, “%2”. %3</source>
        <translation>오답 %1: “%2”. %3</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>새 실행</translation>
    </message>
    <message>
        <source>Name: %1%1    Date: %1</source>
        <translation>이름: %1%1    날짜: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>정답지: %1</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>기억할 것</translation>
    </message>
    <message>
        <source>**The answer:** %1</source>
        <translation>**정답:** %1</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Pods: %1, partitions: %2, delay: %3</source>
        <translation>파드: %1, 파티션: %2, 지연: %3</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to read the stage</source>
        <translation>스테이지 읽는 법</translation>
    </message>
    <message>
        <source>Each row is a partition, and each box a record with its offset. Lag is the log&apos;s end minus the committed offset, so a record counts until it is committed, even if it is processed.</source>
        <translation>행은 파티션, 칸은 레코드와 그 오프셋입니다. 랙은 로그 끝에서 커밋된 오프셋을 뺀 값이므로, 처리한 레코드도 커밋되기 전까지는 랙에 포함됩니다.</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>A solid wire joins a partition to the consumer that reads it. A dashed one is held but not read. A grey one exists only in the coordinator&apos;s mind: that process is gone.</source>
        <translation>실선은 파티션과 그것을 읽는 컨슈머를 잇습니다. 파선은 갖고만 있고 읽지 않는 파티션입니다. 회색 선은 코디네이터만 그렇게 알고 있는 것으로, 그 프로세스는 이미 없습니다.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>링</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>It slows down for an exchange of messages, runs in real time while records flow, and hurries through a wait.</source>
        <translation>메시지가 오갈 때는 느리게, 레코드가 흐를 때는 실시간으로, 기다릴 때는 빠르게 재생합니다.</translation>
    </message>
    <message>
        <source>Story pace</source>
        <translation>해설 속도</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>키보드 단축키</translation>
    </message>
    <message>
        <source>The outer ring is the session timeout, and each heartbeat refills it. A classic consumer sets it with session.timeout.ms; under KIP-848 the broker or the group does. The inner ring is max.poll.interval.ms, and each poll() refills it. When either runs out, the consumer is out of the group.</source>
        <translation>바깥 링은 세션 타임아웃이며 하트비트마다 다시 채워집니다. 클래식 컨슈머는 session.timeout.ms로 정하고, KIP-848에서는 브로커나 그룹이 정합니다. 안쪽 링은 max.poll.interval.ms이며 poll()마다 다시 채워집니다. 둘 중 하나라도 다 닳으면 컨슈머는 그룹에서 빠집니다.</translation>
    </message>
    <message>
        <source>A request is solid and travels right. Its answer is hollow and travels left. A request that the coordinator holds stays parked beside it. The small dots are routine heartbeats.</source>
        <translation>요청은 속이 찬 모양으로 오른쪽으로 가고, 응답은 속이 빈 모양으로 왼쪽으로 갑니다. 코디네이터가 보류한 요청은 그 옆에 머뭅니다. 작은 점은 평소의 하트비트입니다.</translation>
    </message>
    <message>
        <source>During a rebalance the lanes grow, and a strip shows its phases. When records are duplicated or lost, the logs grow, and a column shows what the outside world got. Press V to choose the view yourself, and X for the whole rebalance as one diagram.</source>
        <translation>리밸런싱 중에는 레인이 넓어지고 단계 표시줄이 나타납니다. 레코드가 중복되거나 유실되면 로그가 넓어지고 바깥에서 받은 것이 표시됩니다. V를 누르면 보기를 직접 고를 수 있고, X를 누르면 리밸런싱 전체를 그림 하나로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Dots are actions, diamonds errors and stripes rebalances. Below the line, squares are duplicates and crosses losses. Click one to go there; act in the past to start a branch.</source>
        <translation>점은 동작, 마름모는 오류, 빗금은 리밸런싱입니다. 선 아래의 사각형은 중복, 가위표는 유실입니다. 클릭하면 그 시점으로 가고, 과거에서 동작하면 분기가 생깁니다.</translation>
    </message>
</context>
<context>
    <name>Holdings</name>
    <message>
        <source>no partitions</source>
        <translation>파티션 없음</translation>
    </message>
    <message>
        <source>partitions: %1</source>
        <translation>파티션: %1</translation>
    </message>
    <message>
        <source>none in the log</source>
        <translation>로그에 없음</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>it is larger than 8 MiB</source>
        <translation>8 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>it is damaged or cut off</source>
        <translation>손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>it is in format version %1, from a newer program</source>
        <translation>더 새로운 프로그램에서 만든 형식 버전 %1입니다</translation>
    </message>
    <message>
        <source>its lessons and pictures are larger than 6 MiB</source>
        <translation>레슨과 그림이 6 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>it is not a homework</source>
        <translation>숙제 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it needs a title of up to %1 characters</source>
        <translation>%1자 이내의 제목이 필요합니다</translation>
    </message>
    <message>
        <source>it needs 1 to %1 tasks</source>
        <translation>과제가 1개에서 %1개까지 있어야 합니다</translation>
    </message>
    <message>
        <source>this version of the lab has no lesson &apos;%1&apos;</source>
        <translation>이 버전에는 &apos;%1&apos; 레슨이 없습니다</translation>
    </message>
    <message>
        <source>it has the task &apos;%1&apos; twice</source>
        <translation>&apos;%1&apos; 과제가 두 번 들어 있습니다</translation>
    </message>
</context>
<context>
    <name>HomeworkDialog</name>
    <message>
        <source>Save the file…</source>
        <translation>파일 저장…</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>링크 복사</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>숙제 내기</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Such as Week 7</source>
        <translation>예: 7주차</translation>
    </message>
    <message>
        <source>Tasks: %1, which take about %2 min. The numbers of a challenge are drawn for each student.</source>
        <translation>과제 %1개, 약 %2분 분량입니다. 도전 과제의 숫자는 학생마다 따로 뽑습니다.</translation>
    </message>
    <message>
        <source>Web version, for a link</source>
        <translation>링크에 쓸 웹 버전 주소</translation>
    </message>
    <message>
        <source>Tick the tasks. The numbers of a challenge are drawn for each student.</source>
        <translation>과제를 고르세요. 도전 과제의 숫자는 학생마다 다르게 정해집니다.</translation>
    </message>
</context>
<context>
    <name>Ignored</name>
    <message>
        <source>a secret</source>
        <translation>비밀 값</translation>
    </message>
    <message>
        <source>%1, which is for another client than the consumer</source>
        <translation>%1: 컨슈머가 아닌 다른 클라이언트의 설정입니다</translation>
    </message>
    <message>
        <source>%1, which the Java consumer does not know; the nearest is %2</source>
        <translation>%1: Java 컨슈머에 없는 설정입니다. 가장 비슷한 것은 %2입니다</translation>
    </message>
    <message>
        <source>%1, which Spring Boot does not know; it takes %2 under spring.kafka.consumer.properties</source>
        <translation>%1: Spring Boot가 모르는 키입니다. %2 설정은 spring.kafka.consumer.properties 아래에 적어야 합니다</translation>
    </message>
    <message>
        <source>%1, a key of the project&apos;s own; if the app hands it to the consumer, paste it as %2</source>
        <translation>%1: 프로젝트 고유의 키입니다. 앱이 이 값을 컨슈머에 전달한다면 %2 설정으로 붙여 넣으세요</translation>
    </message>
    <message>
        <source>%1, which has no effect in the lab</source>
        <translation>%1: 실습 환경에서는 효과가 없습니다</translation>
    </message>
    <message>
        <source>%1, which is not a setting of the Java consumer</source>
        <translation>%1: Java 컨슈머의 설정이 아닙니다</translation>
    </message>
    <message>
        <source>a line that names %1, in a form that the lab does not read</source>
        <translation>%1 설정이 나오지만 실습 환경이 읽지 않는 형식의 줄</translation>
    </message>
    <message>
        <source>a line that is not a setting of the Java consumer</source>
        <translation>Java 컨슈머의 설정이 아닌 줄</translation>
    </message>
</context>
<context>
    <name>ImportCard</name>
    <message>
        <source>%2 · lines: %1</source>
        <translation>%2 · %1줄</translation>
    </message>
    <message>
        <source>Move up: the older paste comes first</source>
        <translation>위로 이동: 먼저 얻은 출력이 앞에 와야 합니다</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
</context>
<context>
    <name>ImportInputs</name>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Add what is on the clipboard (Ctrl+V)</source>
        <translation>클립보드의 내용 추가 (Ctrl+V)</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>파일 추가…</translation>
    </message>
    <message>
        <source>Active Spring profiles</source>
        <translation>활성 Spring 프로파일</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Time between the pastes</source>
        <translation>두 출력 사이의 시간</translation>
    </message>
    <message>
        <source>Records a second, per topic</source>
        <translation>토픽별 초당 레코드 수</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Time for one record</source>
        <translation>레코드당 처리 시간</translation>
    </message>
    <message>
        <source>The group was pasted twice. Give the time between, such as 60s, and the lab measures what you leave open.</source>
        <translation>그룹을 두 번 붙여 넣었습니다. 두 출력 사이의 시간을 60s처럼 입력하면 비워 둔 값을 실습 환경이 측정합니다.</translation>
    </message>
    <message>
        <source>Not sure? Describe the group again a minute later and paste that too: the lab then measures them.</source>
        <translation>잘 모르겠다면 1분 뒤에 그룹을 다시 describe해서 그 출력도 붙여 넣으세요. 그러면 실습 환경이 측정합니다.</translation>
    </message>
    <message>
        <source>Add the last import&apos;s inputs</source>
        <translation>지난 가져오기의 입력 추가</translation>
    </message>
    <message>
        <source>Time for the slowest 1%</source>
        <translation>가장 느린 1%의 시간</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>Pods or processes</source>
        <translation>파드 또는 프로세스 수</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>파티션 수</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>클라이언트</translation>
    </message>
    <message>
        <source>confluent-kafka for Python, Go, .NET and JavaScript is built on librdkafka</source>
        <translation>Python, Go, .NET, JavaScript용 confluent-kafka는 librdkafka를 바탕으로 합니다</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>Open in the sandbox</source>
        <translation>샌드박스에서 열기</translation>
    </message>
    <message>
        <source>Start from your own group</source>
        <translation>실제 그룹으로 시작하기</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>읽은 내용</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>가정한 내용</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>무시한 내용</translation>
    </message>
    <message>
        <source>Press Ctrl+V, or drop files here</source>
        <translation>Ctrl+V를 누르거나 파일을 여기에 놓으세요</translation>
    </message>
    <message>
        <source>The output of either command gives the topics, members, owners, offsets and lag:</source>
        <translation>두 명령 중 하나의 출력에서 토픽, 멤버, 소유자, 오프셋, 랙을 가져옵니다:</translation>
    </message>
    <message>
        <source>Either kind works alone. What you paste is never shown or stored, and passwords and JAAS lines are dropped.</source>
        <translation>둘 중 한 가지만 있어도 됩니다. 붙여 넣은 원문은 표시하거나 저장하지 않으며, 비밀번호와 JAAS 줄은 버립니다.</translation>
    </message>
    <message>
        <source>A consumer&apos;s config gives the settings: a config file, a Kubernetes manifest, a Compose file, Helm values, environment variables, its source code, or a log with “ConsumerConfig values:” in it.</source>
        <translation>설정은 컨슈머의 설정 파일, Kubernetes 매니페스트, Compose 파일, Helm values, 환경 변수, 소스 코드, 또는 “ConsumerConfig values:”가 있는 로그에서 읽습니다.</translation>
    </message>
</context>
<context>
    <name>IncidentPanel</name>
    <message>
        <source>Group %1 of %2</source>
        <translation>그룹 %1 / %2</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>레슨 열기</translation>
    </message>
    <message>
        <source>The lesson of the course that is about this cause</source>
        <translation>이 원인을 다루는 코스의 레슨</translation>
    </message>
    <message>
        <source>Try a fix</source>
        <translation>해결책 시험</translation>
    </message>
    <message>
        <source>A what-if in which a group like this one meets the same trouble</source>
        <translation>이와 비슷한 그룹이 같은 문제를 겪는 만약에…</translation>
    </message>
</context>
<context>
    <name>IncidentRow</name>
    <message>
        <source>Hide the lines</source>
        <translation>로그 줄 숨기기</translation>
    </message>
    <message>
        <source>Show the lines</source>
        <translation>로그 줄 보기</translation>
    </message>
</context>
<context>
    <name>IncidentScreen</name>
    <message>
        <source>From one log</source>
        <translation>로그 1개</translation>
    </message>
    <message>
        <source>From %1 logs</source>
        <translation>로그 %1개</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>로그 추가…</translation>
    </message>
    <message>
        <source>You can also paste or drop more. So far: %1</source>
        <translation>붙여 넣거나 끌어다 놓아도 됩니다. 지금까지: %1</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Paste or drop the logs of your consumers or brokers, from one pod or many. The lab says how often the group rebalanced, who began it and why, and what to change.</source>
        <translation>파드 하나든 여럿이든 컨슈머나 브로커의 로그를 붙여 넣거나 끌어다 놓으세요. 리밸런싱이 몇 번 있었는지, 누가 왜 시작했는지, 무엇을 바꿀지 알려 드립니다.</translation>
    </message>
    <message>
        <source>What happened to your group?</source>
        <translation>그룹에 무슨 일이 있었나요?</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>파일 추가…</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>읽는 중… %1%</translation>
    </message>
    <message>
        <source>It reads the Java client, Spring, librdkafka, kafkajs, kafka-python, Sarama and the broker. A log can have up to 1 GiB. Only Kafka&apos;s own messages are kept, and nothing leaves this computer.</source>
        <translation>Java 클라이언트, Spring, librdkafka, kafkajs, kafka-python, Sarama, 브로커의 로그를 읽습니다. 로그는 1 GiB까지 가능합니다. Kafka의 메시지만 보관하며 아무것도 이 컴퓨터 밖으로 나가지 않습니다.</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>파일을 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
</context>
<context>
    <name>InputReader</name>
    <message>
        <source>%1 is %2 here, but %3 at %4:%5; keep one of them</source>
        <translation>%1 값이 여기서는 %2, %4:%5에서는 %3입니다. 하나만 남기세요</translation>
    </message>
    <message>
        <source>this is a scenario already; open it by itself</source>
        <translation>이미 시나리오입니다. 따로 여세요</translation>
    </message>
    <message>
        <source>%1 outside the “ConsumerConfig values:”; give a config file as an input of its own</source>
        <translation>%1: “ConsumerConfig values:” 밖에 있습니다. 설정 파일은 별도의 입력으로 추가하세요</translation>
    </message>
    <message>
        <source>this consumer has no group.id, so it is in no group and never rebalances. Paste the “ConsumerConfig values:” of one that has</source>
        <translation>이 컨슈머는 group.id가 없어 그룹에 속하지 않고 리밸런싱도 하지 않습니다. group.id가 있는 컨슈머의 “ConsumerConfig values:”를 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this is a template, with a placeholder in place of %1. Paste the config with its values filled in</source>
        <translation>%1 자리에 플레이스홀더가 있는 템플릿입니다. 값을 채운 설정을 붙여 넣으세요</translation>
    </message>
    <message>
        <source>this config, which names no group, is for %1 too</source>
        <translation>그룹 이름이 없는 이 설정도 %1 그룹의 것입니다</translation>
    </message>
    <message>
        <source>%1 of another member; a config does not tell how many there are</source>
        <translation>다른 멤버의 %1: 설정만으로는 멤버 수를 알 수 없습니다</translation>
    </message>
    <message>
        <source>these are only changes. Add the config that they change</source>
        <translation>변경 사항만 있습니다. 바꿀 대상인 설정도 추가하세요</translation>
    </message>
    <message>
        <source>this is a Spring config and source code in one; give each as an input of its own</source>
        <translation>Spring 설정과 소스 코드가 함께 있습니다. 각각 따로 입력하세요</translation>
    </message>
    <message>
        <source>this %1 config sets nothing of a Kafka consumer that the lab simulates</source>
        <translation>이 %1 설정에는 시뮬레이션하는 Kafka 컨슈머 설정이 없습니다</translation>
    </message>
    <message>
        <source>a plain Java consumer stands in for %1, which has defaults and a way to commit of its own</source>
        <translation>%1 대신 일반 Java 컨슈머를 씁니다. 이 프레임워크는 기본값과 커밋 방식이 따로 있습니다</translation>
    </message>
    <message>
        <source>the consumer is as its ScaledObject describes it; add its config to be sure</source>
        <translation>컨슈머가 ScaledObject에 적힌 대로라고 봅니다. 확실히 하려면 컨슈머 설정을 추가하세요</translation>
    </message>
    <message>
        <source>this is a Kubernetes manifest, which tells how pods are run, but has no setting of a consumer. Add the consumer&apos;s config too</source>
        <translation>파드를 실행하는 방법을 담은 Kubernetes 매니페스트이지만 컨슈머 설정은 없습니다. 컨슈머 설정도 추가하세요</translation>
    </message>
</context>
<context>
    <name>InspectorLine</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Close the inspector (I)</source>
        <translation>인스펙터 닫기 (I)</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>Simulating… %1%</source>
        <translation>시뮬레이션… %1%</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>no step or variant up to here is called &apos;%1&apos;</source>
        <translation>여기까지의 단계나 변형 중에 이런 이름은 없습니다: &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1() cannot be used here</source>
        <translation>%1() 함수는 여기서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the lesson has no setting &apos;%1&apos;</source>
        <translation>레슨에 &apos;%1&apos; 설정이 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot compare %2 with %3; a duration needs its unit, as in 0s</source>
        <translation>&apos;%1&apos; 연산으로 비교할 수 없는 값입니다: %2, %3. 시간에는 0s처럼 단위가 필요합니다</translation>
    </message>
    <message>
        <source>cannot work out %1 %2 %3</source>
        <translation>계산할 수 없습니다: %1 %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot compare words with a number; size() counts words</source>
        <translation>&apos;%1&apos; 연산자로는 단어와 숫자를 비교할 수 없습니다. 단어 수는 size()로 세세요</translation>
    </message>
</context>
<context>
    <name>LanePresenter</name>
    <message>
        <source>A record threw, and the application caught it.</source>
        <translation>레코드에서 예외가 났고 애플리케이션이 잡았습니다.</translation>
    </message>
    <message>
        <source>has not arrived</source>
        <translation>도착하지 않음</translation>
    </message>
    <message>
        <source>held</source>
        <translation>보류됨</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>committed</source>
        <translation>커밋됨</translation>
    </message>
    <message>
        <source>processed</source>
        <translation>처리됨</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>처리 중</translation>
    </message>
    <message>
        <source>position</source>
        <translation>포지션</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>duplicated</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>유실</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>포이즌</translation>
    </message>
    <message>
        <source>before the commit</source>
        <translation>커밋 이전</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>done with</source>
        <translation>처리 끝남</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>획득됨</translation>
    </message>
    <message>
        <source>end</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>available</source>
        <translation>전달 가능</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>보관됨</translation>
    </message>
    <message>
        <source>after the commit</source>
        <translation>커밋 이후</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Back to the course map</source>
        <translation>코스 지도로 돌아가기</translation>
    </message>
    <message>
        <source>More for this lesson</source>
        <translation>레슨 메뉴</translation>
    </message>
    <message>
        <source>Open this moment in the sandbox</source>
        <translation>이 시점을 샌드박스에서 열기</translation>
    </message>
    <message>
        <source>Look at the setup</source>
        <translation>구성 보기</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>To the earlier moment (Shift+N)</source>
        <translation>이전 시점으로 (Shift+N)</translation>
    </message>
    <message>
        <source>Save a worksheet…</source>
        <translation>문제지 저장…</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>%1단계로 가기</translation>
    </message>
    <message>
        <source>Skip (−%1)</source>
        <translation>생략 (−%1)</translation>
    </message>
    <message>
        <source>Skip without naming the cause?</source>
        <translation>원인을 밝히지 않고 넘어갈까요?</translation>
    </message>
    <message>
        <source>That costs %1 points, unless you come back and answer before you solve the challenge.</source>
        <translation>%1점이 깎입니다. 과제를 해결하기 전에 돌아와서 답하면 깎이지 않습니다.</translation>
    </message>
    <message>
        <source>See a solution?</source>
        <translation>풀이를 볼까요?</translation>
    </message>
    <message>
        <source>Save its answer key…</source>
        <translation>정답지 저장…</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>this is not a lesson: it needs the keys id, title, scenario and steps</source>
        <translation>레슨이 아닙니다. id, title, scenario, steps 키가 필요합니다</translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 steps</source>
        <translation>레슨의 단계는 1~%1개여야 합니다</translation>
    </message>
    <message>
        <source>a challenge needs a fix with a par</source>
        <translation>도전 과제에는 par가 있는 fix가 필요합니다</translation>
    </message>
    <message>
        <source>an id has up to 64 of a-z, 0-9 and &apos;-&apos;</source>
        <translation>id는 a-z, 0-9, &apos;-&apos;로 64자까지 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>minutes must be from 1 to 600</source>
        <translation>minutes는 1부터 600까지여야 합니다</translation>
    </message>
    <message>
        <source>main is the name of the lesson&apos;s first scenario</source>
        <translation>main은 레슨의 첫 시나리오 이름입니다</translation>
    </message>
    <message>
        <source>this is lesson format version %1, and this program reads versions 1 to %2</source>
        <translation>레슨 형식 버전이 %1인데, 이 프로그램은 버전 1부터 %2까지만 읽습니다</translation>
    </message>
    <message>
        <source>a lesson has at most 5 points</source>
        <translation>레슨의 요점은 5개까지입니다</translation>
    </message>
    <message>
        <source>the drawn settings have more than %1 combinations</source>
        <translation>뽑는 설정의 조합이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the pictures of a lesson may have 4 MiB in all</source>
        <translation>한 레슨의 그림은 모두 합쳐 4 MiB까지입니다</translation>
    </message>
    <message>
        <source>there is no picture &apos;%1&apos; in the lesson&apos;s folder</source>
        <translation>레슨 폴더에 &apos;%1&apos; 그림이 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a PNG picture</source>
        <translation>&apos;%1&apos; 파일은 PNG 그림이 아닙니다</translation>
    </message>
    <message>
        <source>a quiz needs a question</source>
        <translation>퀴즈에는 질문이 있어야 합니다</translation>
    </message>
</context>
<context>
    <name>LessonStage</name>
    <message>
        <source>What will happen? Give your answer, and the run will show.</source>
        <translation>어떻게 될까요? 답을 고르면 실행해서 보여 줍니다.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>새 실행</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>이전 실행</translation>
    </message>
</context>
<context>
    <name>Levers</name>
    <message>
        <source>choices is empty</source>
        <translation>choices가 비어 있습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of the choices</source>
        <translation>&apos;%1&apos; 값은 choices에 없습니다</translation>
    </message>
    <message>
        <source>the lesson has no setting &apos;%1&apos;</source>
        <translation>레슨에 &apos;%1&apos; 설정이 없습니다</translation>
    </message>
    <message>
        <source>over the limit of 1,000,000 YAML nodes, with settings filled in</source>
        <translation>설정을 채워 넣으면 YAML 노드가 한도인 1,000,000개를 넘습니다</translation>
    </message>
    <message>
        <source>a setting in place of a key must stand for keys and values</source>
        <translation>키 자리에 쓴 설정은 키와 값의 묶음이어야 합니다</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>a link may have at most %1 characters</source>
        <translation>링크는 %1자를 넘을 수 없습니다</translation>
    </message>
    <message>
        <source>this version of the lab has no lesson &apos;%1&apos;</source>
        <translation>이 버전에는 &apos;%1&apos; 레슨이 없습니다</translation>
    </message>
    <message>
        <source>it names no lesson and carries no scenario</source>
        <translation>링크에 레슨도 시나리오도 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>it was cut off or changed on its way; ask for the whole link, or for a file</source>
        <translation>전달되는 중에 링크가 잘렸거나 바뀌었습니다. 링크 전체나 파일을 보내 달라고 하세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time in the first 30 days</source>
        <translation>처음 30일 안의 시각이 아닙니다: &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the address must look like https://example.org/lab/</source>
        <translation>주소는 https://example.org/lab/ 형식이어야 합니다</translation>
    </message>
    <message>
        <source>a link can only name a lesson that is built in; send this one as a file</source>
        <translation>링크로는 기본 레슨만 열 수 있습니다. 이 레슨은 파일로 보내세요</translation>
    </message>
    <message>
        <source>this scenario is too large for a link; send it as a file</source>
        <translation>이 시나리오는 링크에 담기에 너무 큽니다. 파일로 보내세요</translation>
    </message>
    <message>
        <source>this homework is too large for a link; send it as a file</source>
        <translation>이 숙제는 링크에 담기에 너무 큽니다. 파일로 보내세요</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Copy the link</source>
        <translation>링크 복사</translation>
    </message>
    <message>
        <source>A link to this run</source>
        <translation>이 실행의 링크</translation>
    </message>
    <message>
        <source>A link to this lesson</source>
        <translation>이 레슨의 링크</translation>
    </message>
    <message>
        <source>The link carries the whole scenario, with its names and your actions. Whoever has the link can read them. Nothing is uploaded.</source>
        <translation>링크에는 이름과 지금까지의 동작을 포함해 시나리오 전체가 담깁니다. 링크를 가진 사람은 누구나 그 내용을 볼 수 있습니다. 업로드되는 것은 없습니다.</translation>
    </message>
    <message>
        <source>The link opens the lesson “%1”.</source>
        <translation>이 링크는 “%1” 레슨을 엽니다.</translation>
    </message>
    <message>
        <source>Address of the web version</source>
        <translation>웹 버전의 주소</translation>
    </message>
    <message>
        <source>Without an address, the link opens only in the desktop application.</source>
        <translation>주소가 없으면 링크는 데스크톱 앱에서만 열립니다.</translation>
    </message>
    <message>
        <source>The link opens in a browser. You can also paste it into the desktop application.</source>
        <translation>링크는 브라우저에서 열립니다. 데스크톱 앱에 붙여넣어도 됩니다.</translation>
    </message>
    <message>
        <source>Open it paused at %1</source>
        <translation>%1에서 일시정지한 채로 열기</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>up to %1 records</source>
        <translation>최대 %1건</translation>
    </message>
    <message>
        <source>%1; auto-commits every %2</source>
        <translation>%1, %2마다 자동 커밋</translation>
    </message>
    <message>
        <source>before the work</source>
        <translation>처리하기 전에</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>건당 %1</translation>
    </message>
    <message>
        <source>returns at once; threads: %1</source>
        <translation>바로 반환, 스레드 %1개</translation>
    </message>
    <message>
        <source>%1; ignores a repeat</source>
        <translation>%1, 중복은 무시</translation>
    </message>
    <message>
        <source>after each record</source>
        <translation>레코드마다</translation>
    </message>
    <message>
        <source>drops the rest of the batch</source>
        <translation>배치의 나머지를 버림</translation>
    </message>
    <message>
        <source>does not wait for the answer</source>
        <translation>응답을 기다리지 않음</translation>
    </message>
    <message>
        <source>after each batch</source>
        <translation>배치마다</translation>
    </message>
    <message>
        <source>commits the position</source>
        <translation>포지션을 커밋함</translation>
    </message>
    <message>
        <source>inside: looks for its coordinator</source>
        <translation>안에서 코디네이터 찾는 중</translation>
    </message>
    <message>
        <source>inside: joins the group</source>
        <translation>안에서 그룹에 조인 중</translation>
    </message>
    <message>
        <source>inside: waits for its share</source>
        <translation>안에서 자기 몫 대기 중</translation>
    </message>
    <message>
        <source>inside: gives up partitions</source>
        <translation>안에서 파티션 반납 중</translation>
    </message>
    <message>
        <source>inside: waits for a commit&apos;s answer</source>
        <translation>안에서 커밋 응답 대기 중</translation>
    </message>
    <message>
        <source>inside: asks where to start</source>
        <translation>안에서 시작 위치 묻는 중</translation>
    </message>
    <message>
        <source>waits; still with the workers: %1</source>
        <translation>대기 중, 워커에 %1건 남음</translation>
    </message>
    <message>
        <source>waits, with no partition</source>
        <translation>파티션 없이 대기 중</translation>
    </message>
    <message>
        <source>waits for records</source>
        <translation>레코드 대기 중</translation>
    </message>
    <message>
        <source>record %1 of %2</source>
        <translation>%2건 중 %1번째</translation>
    </message>
    <message>
        <source>first waits for its workers</source>
        <translation>먼저 워커를 기다림</translation>
    </message>
    <message>
        <source>closes</source>
        <translation>닫는 중</translation>
    </message>
    <message>
        <source>stuck here; no poll() for %1</source>
        <translation>여기서 멈춤, %1째 poll() 없음</translation>
    </message>
    <message>
        <source>%1 throws, again and again</source>
        <translation>%1에서 예외가 반복됨</translation>
    </message>
    <message>
        <source>waits for the answer</source>
        <translation>응답 대기 중</translation>
    </message>
    <message>
        <source>%1; the group waits for its poll()</source>
        <translation>%1, 그룹이 poll()을 기다림</translation>
    </message>
    <message>
        <source>it has given up</source>
        <translation>포기함</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>보냄</translation>
    </message>
    <message>
        <source>next in %1</source>
        <translation>%1 뒤에 보냄</translation>
    </message>
    <message>
        <source>rests for now</source>
        <translation>지금은 쉬는 중</translation>
    </message>
    <message>
        <source>killed here, at %1</source>
        <translation>%1 처리 중 여기서 강제 종료</translation>
    </message>
    <message>
        <source>killed here; still with the workers: %1</source>
        <translation>여기서 강제 종료, 워커에 %1건 남음</translation>
    </message>
    <message>
        <source>killed here</source>
        <translation>여기서 강제 종료</translation>
    </message>
    <message>
        <source>it has closed</source>
        <translation>닫았음</translation>
    </message>
    <message>
        <source>died here, of %1</source>
        <translation>여기서 죽음: %1</translation>
    </message>
    <message>
        <source>died here</source>
        <translation>여기서 죽음</translation>
    </message>
    <message>
        <source>never reached</source>
        <translation>실행되지 못함</translation>
    </message>
    <message>
        <source>ended with the process</source>
        <translation>프로세스와 함께 끝남</translation>
    </message>
    <message>
        <source>one record</source>
        <translation>한 건</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 뒤</translation>
    </message>
    <message>
        <source>tries: %1; then to the dead-letter topic</source>
        <translation>%1번 시도 후 데드 레터 토픽으로</translation>
    </message>
    <message>
        <source>tries: %1; then logged and dropped</source>
        <translation>%1번 시도 후 로그를 남기고 버림</translation>
    </message>
    <message>
        <source>every %1 records, or every %2</source>
        <translation>레코드 %1건마다 또는 %2마다</translation>
    </message>
    <message>
        <source>every %1 records</source>
        <translation>레코드 %1건마다</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>%1마다</translation>
    </message>
    <message>
        <source>Spring&apos;s listener container</source>
        <translation>Spring 리스너 컨테이너</translation>
    </message>
    <message>
        <source>first commits what is done</source>
        <translation>먼저 끝낸 것을 커밋함</translation>
    </message>
    <message>
        <source>does not commit</source>
        <translation>커밋하지 않음</translation>
    </message>
    <message>
        <source>sleeps for another %1</source>
        <translation>%1 더 기다림</translation>
    </message>
    <message>
        <source>paused for another %1</source>
        <translation>%1 더 일시 정지</translation>
    </message>
    <message>
        <source>waits for a service that is down</source>
        <translation>멈춘 서비스를 기다림</translation>
    </message>
    <message>
        <source>median %1, p99 %2</source>
        <translation>중앙값 %1, p99 %2</translation>
    </message>
    <message>
        <source>at %1 records; resumes at half</source>
        <translation>%1건에서 정지, 절반에서 재개</translation>
    </message>
    <message>
        <source>what the workers have done</source>
        <translation>워커가 마친 만큼</translation>
    </message>
    <message>
        <source>one record; stores its offset</source>
        <translation>레코드 하나, 오프셋 저장</translation>
    </message>
    <message>
        <source>for the next commit</source>
        <translation>다음 커밋용</translation>
    </message>
    <message>
        <source>commits what is stored</source>
        <translation>저장된 것을 커밋</translation>
    </message>
    <message>
        <source>in the queue: %1</source>
        <translation>큐에 %1건</translation>
    </message>
    <message>
        <source>paused; with the workers: %1</source>
        <translation>일시 정지, 워커에 %1건</translation>
    </message>
    <message>
        <source>the record in hand</source>
        <translation>처리 중인 레코드</translation>
    </message>
    <message>
        <source>inside: waits for its workers</source>
        <translation>안에서: 워커를 기다림</translation>
    </message>
    <message>
        <source>accepts the last batch, and gets more</source>
        <translation>직전 배치를 수락하고 더 받음</translation>
    </message>
    <message>
        <source>accepts, or releases if it threw</source>
        <translation>수락, 예외가 났으면 해제</translation>
    </message>
    <message>
        <source>accepts, or rejects if it threw</source>
        <translation>수락, 예외가 났으면 거부</translation>
    </message>
    <message>
        <source>accepts</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>releases what is not acknowledged</source>
        <translation>확인 응답하지 않은 것을 해제</translation>
    </message>
</context>
<context>
    <name>LiveConnection</name>
    <message>
        <source>The lab only reads. It never joins a group, commits or fetches records, and it stores neither the address nor a password.</source>
        <translation>읽기만 합니다. 그룹에 조인하거나 커밋하거나 레코드를 페치하지 않으며, 주소와 비밀번호도 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>Watch a live group</source>
        <translation>라이브 그룹 보기</translation>
    </message>
    <message>
        <source>Bootstrap server</source>
        <translation>부트스트랩 서버</translation>
    </message>
    <message>
        <source>Client properties</source>
        <translation>클라이언트 속성</translation>
    </message>
    <message>
        <source>a file, for TLS or SASL</source>
        <translation>TLS나 SASL용 파일</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>The file that you give Kafka&apos;s tools with --command-config</source>
        <translation>Kafka 도구에 --command-config로 넘기는 파일</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>연결 해제</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Waiting for the cluster…</source>
        <translation>클러스터 응답 대기 중…</translation>
    </message>
    <message>
        <source>Pick a group</source>
        <translation>그룹 선택</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>이름의 일부를 입력하세요</translation>
    </message>
    <message>
        <source>The cluster lists no such consumer group. It lists only those that you may describe.</source>
        <translation>클러스터 목록에 그런 컨슈머 그룹이 없습니다. Describe 권한이 있는 그룹만 나옵니다.</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This is a real group. The lab samples it every 2 s, and so can miss a short rebalance.</source>
        <translation>실제 그룹입니다. 2초마다 조회하므로 짧은 리밸런싱은 놓칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>종료됨</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>라이브</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>응답 없음</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>현재로</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>보기 중지</translation>
    </message>
    <message>
        <source>Watch another group</source>
        <translation>다른 그룹 보기</translation>
    </message>
    <message>
        <source>What if, from here</source>
        <translation>여기서 만약에…</translation>
    </message>
    <message>
        <source>Simulates the group from the moment on the stage, with the rates of the minute before</source>
        <translation>스테이지의 시점부터, 직전 1분의 속도로 그룹을 시뮬레이션합니다</translation>
    </message>
</context>
<context>
    <name>LogOverview</name>
    <message>
        <source>deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>to do</source>
        <translation>처리 전</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 유실</translation>
    </message>
    <message>
        <source>%1 duplicated</source>
        <translation>%1 중복</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 건너뜀</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>오프셋 %1</translation>
    </message>
    <message>
        <source>offsets %1–%2</source>
        <translation>오프셋 %1–%2</translation>
    </message>
    <message>
        <source>whole log</source>
        <translation>로그 전체</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>LogPresenter</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 records/s</source>
        <translation>초당 %1건</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>랙</translation>
    </message>
    <message>
        <source>lag of %1</source>
        <translation>%1의 랙</translation>
    </message>
    <message>
        <source>b%1</source>
        <comment>a broker</comment>
        <translation>b%1</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1곳 읽음</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>방치됨</translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>미할당</translation>
    </message>
    <message>
        <source>%1, without a leader</source>
        <translation>%1, 리더 없음</translation>
    </message>
    <message>
        <source>%2, on broker %1</source>
        <translation>%2, 브로커 %1</translation>
    </message>
    <message>
        <source>Log end %1: the next record gets this offset</source>
        <translation>로그 끝 %1: 다음 레코드가 받을 오프셋</translation>
    </message>
    <message>
        <source>Log start %1: retention has deleted all before it</source>
        <translation>로그 시작 %1: 그 앞은 보존 기간이 지나 모두 삭제됨</translation>
    </message>
    <message>
        <source>Keys that murmur2 sends here: %1</source>
        <translation>murmur2가 여기로 보내는 키: %1</translation>
    </message>
    <message>
        <source>Position %2: the next record that poll() hands to %1</source>
        <translation>포지션 %2: poll()이 %1에게 넘길 다음 레코드</translation>
    </message>
    <message>
        <source>Committed %1: where a new owner would start</source>
        <translation>커밋된 오프셋 %1: 새 소유자가 시작할 위치</translation>
    </message>
    <message>
        <source>Lag %1: log end minus committed</source>
        <translation>랙 %1: 로그 끝에서 커밋된 오프셋을 뺀 값</translation>
    </message>
    <message>
        <source>Nobody holds it, though kafka-consumer-groups lists its last owner until the rebalance ends</source>
        <translation>아무도 갖고 있지 않지만, kafka-consumer-groups는 리밸런싱이 끝날 때까지 마지막 소유자를 표시합니다</translation>
    </message>
    <message>
        <source>The coordinator still has it down for %1</source>
        <translation>코디네이터는 아직 %1의 것으로 알고 있습니다</translation>
    </message>
    <message>
        <source>1 record/s</source>
        <translation>초당 1건</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>보류됨</translation>
    </message>
    <message>
        <source>Records that nobody can read until the dead broker is given up: %1</source>
        <translation>죽은 브로커가 제외될 때까지 아무도 읽을 수 없는 레코드: %1</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>%1 컨슈머가 읽음</translation>
    </message>
    <message>
        <source>read by nobody</source>
        <translation>아무도 읽지 않음</translation>
    </message>
    <message>
        <source>read twice</source>
        <translation>둘이 읽음</translation>
    </message>
    <message>
        <source>Every partition has a reader.</source>
        <translation>모든 파티션을 누군가 읽고 있습니다.</translation>
    </message>
    <message>
        <source>Records processed more than once: %1. Repeats in all: %2</source>
        <translation>두 번 이상 처리된 레코드: %1건. 반복 횟수 합계: %2</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>deleted with its topic</source>
        <translation>토픽과 함께 삭제됨</translation>
    </message>
    <message>
        <source>Start offset %1: the group is done with all before it</source>
        <translation>시작 오프셋 %1: 이 앞의 레코드는 그룹이 모두 끝냈습니다</translation>
    </message>
    <message>
        <source>End offset %1: nothing from here on has been handed out</source>
        <translation>끝 오프셋 %1: 여기부터는 아직 전달된 적이 없습니다</translation>
    </message>
    <message>
        <source>as far as the log shows</source>
        <translation>로그에 나온 범위</translation>
    </message>
    <message>
        <source>owner not in the log</source>
        <translation>소유자가 로그에 없음</translation>
    </message>
</context>
<context>
    <name>LogReader</name>
    <message>
        <source>the log is over the limit of 1 GiB; cut out the hours around the trouble</source>
        <translation>로그가 한도인 1 GiB를 넘습니다. 문제 전후 몇 시간만 잘라 내세요</translation>
    </message>
    <message>
        <source>this file is compressed; unpack it first</source>
        <translation>압축 파일입니다. 먼저 압축을 푸세요</translation>
    </message>
    <message>
        <source>No line here is about a consumer group. Bring a consumer&apos;s or a broker&apos;s log at the level INFO, or librdkafka&apos;s with debug=cgrp.</source>
        <translation>컨슈머 그룹에 관한 줄이 없습니다. 컨슈머나 브로커의 INFO 레벨 로그, 또는 debug=cgrp로 남긴 librdkafka 로그를 가져오세요.</translation>
    </message>
</context>
<context>
    <name>LogsPage</name>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Show only warnings and errors</source>
        <translation>경고와 오류만 보기</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>아직 남은 로그가 없습니다.</translation>
    </message>
    <message>
        <source>No such line has been logged so far.</source>
        <translation>지금까지는 그런 로그가 없습니다.</translation>
    </message>
</context>
<context>
    <name>LowerPanels</name>
    <message>
        <source>Ownership</source>
        <translation>소유권</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>레코드</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>콘솔</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>시퀀스</translation>
    </message>
    <message>
        <source>Steps so far</source>
        <translation>지난 단계</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>로그</translation>
    </message>
</context>
<context>
    <name>MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import your group…</source>
        <translation>내 그룹 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add a consumer</source>
        <translation>컨슈머 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;set the run</source>
        <translation>실행 리셋(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>환경 설정(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>코스(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sandbox</source>
        <translation>샌드박스(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;What if…</source>
        <translation>만약에(&amp;W)…</translation>
    </message>
    <message>
        <source>Set&amp;up panel</source>
        <translation>구성 패널(&amp;U)</translation>
    </message>
    <message>
        <source>L&amp;ower panels</source>
        <translation>하단 패널(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>글자 크게(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>글자 작게(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>How to read the &amp;stage</source>
        <translation>스테이지 읽는 법(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>용어집(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>키보드 단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>정보(&amp;A)</translation>
    </message>
    <message>
        <source>Save a scree&amp;nshot…</source>
        <translation>스크린샷 저장(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy a &amp;link…</source>
        <translation>링크 복사(&amp;L)…</translation>
    </message>
    <message>
        <source>The whole &amp;rebalance</source>
        <translation>리밸런싱 전체(&amp;R)</translation>
    </message>
    <message>
        <source>Explain a lo&amp;g…</source>
        <translation>로그 설명(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Watch a live group…</source>
        <translation>라이브 그룹 보기(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Paste output, config or a log</source>
        <translation>출력·설정·로그 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Make a lesson from this run</source>
        <translation>이 실행으로 레슨 만들기(&amp;M)</translation>
    </message>
</context>
<context>
    <name>Manifests</name>
    <message>
        <source>this Kubernetes manifest is cut short or malformed</source>
        <translation>이 Kubernetes 매니페스트는 잘렸거나 형식이 잘못됐습니다</translation>
    </message>
    <message>
        <source>a ScaledObject without a Kafka trigger</source>
        <translation>Kafka 트리거가 없는 ScaledObject</translation>
    </message>
    <message>
        <source>a preStop command that does not just sleep</source>
        <translation>sleep만 하는 것이 아닌 preStop 명령</translation>
    </message>
    <message>
        <source>the startupProbe passes within a minute</source>
        <translation>startupProbe는 1분 안에 통과합니다</translation>
    </message>
    <message>
        <source>envFrom brings in no setting of the consumer, beyond the ConfigMaps that are given</source>
        <translation>입력한 ConfigMap 외에는 envFrom으로 들어오는 컨슈머 설정이 없습니다</translation>
    </message>
    <message>
        <source>this deployment file is cut short or malformed</source>
        <translation>이 배포 파일은 잘렸거나 형식이 잘못되었습니다</translation>
    </message>
    <message>
        <source>the chart makes a Deployment</source>
        <translation>차트가 Deployment를 만듭니다</translation>
    </message>
    <message>
        <source>how another workload is run; the first one is taken to run the consumers</source>
        <translation>다른 워크로드를 실행하는 방법입니다. 첫 번째 워크로드가 컨슈머를 실행한다고 봅니다</translation>
    </message>
</context>
<context>
    <name>MapLegend</name>
    <message>
        <source>working</source>
        <translation>처리 중</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>방치됨</translation>
    </message>
    <message>
        <source>offline or read twice</source>
        <translation>오프라인 또는 이중 읽기</translation>
    </message>
    <message>
        <source>in trouble</source>
        <translation>문제 있음</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>유휴</translation>
    </message>
    <message>
        <source>read</source>
        <translation>읽는 중</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>조인 중</translation>
    </message>
</context>
<context>
    <name>MapTools</name>
    <message>
        <source>Zoom out of the map</source>
        <translation>지도 축소</translation>
    </message>
    <message>
        <source>Zoom into the map (or scroll on it)</source>
        <translation>지도 확대 (지도 위에서 스크롤해도 됩니다)</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>There is no student&apos;s work to mark.</source>
        <translation>채점할 학생 답안이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not marked: %2.</source>
        <translation>%1 파일은 채점하지 않았습니다: %2.</translation>
    </message>
    <message>
        <source>%1 was done with another version of the lab, so these marks may be off: %2.</source>
        <translation>%1 파일은 다른 버전의 프로그램으로 풀어서 다음 과제의 점수가 다를 수 있습니다: %2.</translation>
    </message>
    <message>
        <source>step %1 of &apos;%2&apos; does not allow what the file says was done</source>
        <translation>&apos;%2&apos; 과제의 %1단계에서는 파일에 적힌 일을 할 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Members</name>
    <message>
        <source>a client id that seems cut off is %1, as in its member id</source>
        <translation>잘린 것으로 보이는 클라이언트 ID는 멤버 ID에 따라 %1입니다</translation>
    </message>
    <message>
        <source>members of %1 whose ids do not begin with just their client id (%2) are static, with that beginning as group.instance.id</source>
        <translation>%1 그룹에서 ID 앞부분이 클라이언트 ID와 다른 멤버(%2개)는 정적 멤버이며, 그 앞부분이 group.instance.id입니다</translation>
    </message>
    <message>
        <source>each host of %1 runs one process of %2 listener threads</source>
        <translation>%1 그룹의 호스트마다 리스너 스레드 %2개짜리 프로세스가 하나씩 돕니다</translation>
    </message>
    <message>
        <source>threads of %1 that the paste does not show (%2) are members too</source>
        <translation>붙여 넣은 내용에 없는 %1 그룹의 스레드(%2개)도 멤버입니다</translation>
    </message>
    <message>
        <source>the threads of a process of %1 share its partitions evenly, unlike those pasted</source>
        <translation>붙여 넣은 내용과 달리, %1 그룹에서 한 프로세스의 스레드들은 파티션을 고르게 나눕니다</translation>
    </message>
    <message>
        <source>each member of %1 is a process of its own, as their hosts, ids or number do not fit the listener&apos;s concurrency</source>
        <translation>호스트, ID 또는 멤버 수가 리스너의 concurrency와 맞지 않으므로 %1 그룹의 멤버는 저마다 별도 프로세스입니다</translation>
    </message>
    <message>
        <source>each member of %1 is a process of its own, though some share a host; for threads, add spring.kafka.listener.concurrency</source>
        <translation>호스트가 같은 멤버도 있지만 %1 그룹의 멤버는 저마다 별도 프로세스입니다. 스레드라면 spring.kafka.listener.concurrency를 추가하세요</translation>
    </message>
</context>
<context>
    <name>Mermaid</name>
    <message>
        <source>Coordinator</source>
        <translation>코디네이터</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>브로커</translation>
    </message>
</context>
<context>
    <name>MessagePill</name>
    <message>
        <source>Inspect %1</source>
        <translation>%1 살펴보기</translation>
    </message>
</context>
<context>
    <name>MessageWords</name>
    <message>
        <source>join again</source>
        <translation>다시 조인하세요</translation>
    </message>
    <message>
        <source>here is your id</source>
        <translation>ID를 드립니다</translation>
    </message>
    <message>
        <source>Here is a member id for you. Join again with it.</source>
        <translation>멤버 ID를 드립니다. 이 ID로 다시 조인하세요.</translation>
    </message>
    <message>
        <source>A rebalance has begun. Join again.</source>
        <translation>리밸런싱이 시작됐습니다. 다시 조인하세요.</translation>
    </message>
    <message>
        <source>I know no member with your id.</source>
        <translation>그 ID를 가진 멤버를 모릅니다.</translation>
    </message>
    <message>
        <source>The group has gone on to another generation.</source>
        <translation>그룹은 이미 다른 세대로 넘어갔습니다.</translation>
    </message>
    <message>
        <source>Another process has taken your instance id.</source>
        <translation>다른 프로세스가 그 인스턴스 ID를 가져갔습니다.</translation>
    </message>
    <message>
        <source>You have no assignor or protocol in common with this group.</source>
        <translation>이 그룹과 공통된 할당자나 프로토콜이 없습니다.</translation>
    </message>
    <message>
        <source>Your session timeout is outside my bounds.</source>
        <translation>세션 타임아웃이 허용 범위를 벗어났습니다.</translation>
    </message>
    <message>
        <source>This group is full.</source>
        <translation>이 그룹은 꽉 찼습니다.</translation>
    </message>
    <message>
        <source>Your epoch is not the one that I have for you. Give up everything, and join again.</source>
        <translation>에포크가 제가 아는 것과 다릅니다. 모두 반납하고 다시 조인하세요.</translation>
    </message>
    <message>
        <source>Your epoch is out of date. Try again with the new one.</source>
        <translation>에포크가 오래됐습니다. 새 에포크로 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Another member still has your instance id.</source>
        <translation>다른 멤버가 아직 그 인스턴스 ID를 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>I do not have the assignor that you ask for.</source>
        <translation>요청한 할당자가 없습니다.</translation>
    </message>
    <message>
        <source>I have no such group.</source>
        <translation>그런 그룹은 없습니다.</translation>
    </message>
    <message>
        <source>I am not this group&apos;s coordinator. Ask who is.</source>
        <translation>저는 이 그룹의 코디네이터가 아닙니다. 누구인지 다시 물어보세요.</translation>
    </message>
    <message>
        <source>This group has no coordinator right now. Try again.</source>
        <translation>지금은 이 그룹에 코디네이터가 없습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>I do not lead that partition. Ask who does.</source>
        <translation>저는 그 파티션의 리더가 아닙니다. 누구인지 다시 물어보세요.</translation>
    </message>
    <message>
        <source>No answer came: the connection broke, or the request timed out.</source>
        <translation>응답이 오지 않았습니다. 연결이 끊겼거나 요청이 타임아웃됐습니다.</translation>
    </message>
    <message>
        <source>That is noted.</source>
        <translation>알겠습니다.</translation>
    </message>
    <message>
        <source>Count me in.</source>
        <translation>저도 넣어 주세요.</translation>
    </message>
    <message>
        <source>I am leaving.</source>
        <translation>탈퇴합니다.</translation>
    </message>
    <message>
        <source>I am leaving, but keep my place for me.</source>
        <translation>나가지만 제 자리는 남겨 두세요.</translation>
    </message>
    <message>
        <source>I am still here, at epoch %1.</source>
        <translation>아직 살아 있습니다. 제 에포크는 %1입니다.</translation>
    </message>
    <message>
        <source>I hold no partition now.</source>
        <translation>이제 가진 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>I now hold %1.</source>
        <translation>이제 %1 파티션을 갖고 있습니다.</translation>
    </message>
    <message>
        <source>There is no partition for you.</source>
        <translation>드릴 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>Your share is %1.</source>
        <translation>맡을 파티션은 %1입니다.</translation>
    </message>
    <message>
        <source>Which broker coordinates %1?</source>
        <translation>%1 그룹의 코디네이터는 어느 브로커인가요?</translation>
    </message>
    <message>
        <source>Which partitions do my topics have, and who leads them?</source>
        <translation>제 토픽에는 어떤 파티션이 있고, 리더는 누구인가요?</translation>
    </message>
    <message>
        <source>These are the topics, with their partitions and leaders.</source>
        <translation>토픽과 그 파티션, 리더는 이렇습니다.</translation>
    </message>
    <message>
        <source>Broker %1 is the coordinator.</source>
        <translation>코디네이터는 %1번 브로커입니다.</translation>
    </message>
    <message>
        <source>Count me in. I want to read %1.</source>
        <translation>저도 넣어 주세요. %1 토픽을 읽고 싶습니다.</translation>
    </message>
    <message>
        <source>%1 I still hold %2.</source>
        <translation>%1 %2 파티션은 아직 제가 갖고 있습니다.</translation>
    </message>
    <message>
        <source>You lead generation %1, but its plan stands. Ask for your share.</source>
        <translation>%1세대의 리더이지만 할당안은 그대로입니다. 자기 몫을 요청하세요.</translation>
    </message>
    <message>
        <source>You lead generation %1. Here is the member list: deal out the partitions.</source>
        <translation>%1세대의 리더입니다. 멤버 목록을 드리니 파티션을 나눠 주세요.</translation>
    </message>
    <message>
        <source>You are in generation %1, which another member leads. Ask for your share.</source>
        <translation>%1세대의 멤버이고, 리더는 다른 멤버입니다. 자기 몫을 요청하세요.</translation>
    </message>
    <message>
        <source>What is my share?</source>
        <translation>제 몫은 무엇인가요?</translation>
    </message>
    <message>
        <source>Here is the plan. Give everybody their share.</source>
        <translation>할당안입니다. 모두에게 각자의 몫을 전해 주세요.</translation>
    </message>
    <message>
        <source>I am still here.</source>
        <translation>아직 살아 있습니다.</translation>
    </message>
    <message>
        <source>Where did the group leave off in %1?</source>
        <translation>그룹이 %1 파티션을 어디까지 읽었나요?</translation>
    </message>
    <message>
        <source>Remember where to go on: %1.</source>
        <translation>이어서 읽을 위치를 기억해 주세요: %1.</translation>
    </message>
    <message>
        <source>Where can I begin in %1?</source>
        <translation>%1 파티션은 어디서부터 읽을 수 있나요?</translation>
    </message>
    <message>
        <source>I have no offset for those partitions.</source>
        <translation>그 파티션의 오프셋은 없습니다.</translation>
    </message>
    <message>
        <source>Go on with %1.</source>
        <translation>여기서부터 읽으세요: %1.</translation>
    </message>
    <message>
        <source>Send me the records from these offsets on.</source>
        <translation>이 오프셋부터 레코드를 보내 주세요.</translation>
    </message>
    <message>
        <source>There is nothing new.</source>
        <translation>새 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>Here are your records.</source>
        <translation>요청한 레코드입니다.</translation>
    </message>
    <message>
        <source>Your epoch is %1.</source>
        <translation>에포크는 %1입니다.</translation>
    </message>
    <message>
        <source>Something went wrong on my side.</source>
        <translation>제 쪽에서 문제가 생겼습니다.</translation>
    </message>
    <message>
        <source>There is no such topic any more.</source>
        <translation>그런 토픽은 이제 없습니다.</translation>
    </message>
    <message>
        <source>You no longer have the lock on those records.</source>
        <translation>그 레코드의 잠금은 이제 당신 것이 아닙니다.</translation>
    </message>
    <message>
        <source>You are in generation %1, and I deal out the partitions myself. Ask for your share.</source>
        <translation>당신은 %1세대이고, 파티션은 제가 직접 나눕니다. 몫을 요청하세요.</translation>
    </message>
    <message>
        <source>I am closing. Take back whatever I have not acknowledged.</source>
        <translation>종료합니다. 제가 확인 응답하지 않은 것은 모두 거둬 가세요.</translation>
    </message>
    <message>
        <source>This is what became of my records.</source>
        <translation>제 레코드의 처리 결과입니다.</translation>
    </message>
    <message>
        <source>Lock some available records for me.</source>
        <translation>전달 가능한 레코드를 제 앞으로 잠가 주세요.</translation>
    </message>
    <message>
        <source>This is what became of my records. Lock some more for me.</source>
        <translation>제 레코드의 처리 결과입니다. 레코드를 더 잠가 주세요.</translation>
    </message>
    <message>
        <source>No record is available.</source>
        <translation>전달 가능한 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>These records are yours until their lock expires.</source>
        <translation>이 레코드는 잠금이 만료될 때까지 당신 것입니다.</translation>
    </message>
</context>
<context>
    <name>NamedRow</name>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>%1 at %2</source>
        <comment>partition, offset</comment>
        <translation>%1의 %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 외 %1개</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>1 partition</source>
        <translation>파티션 1개</translation>
    </message>
    <message>
        <source>%1 partitions</source>
        <translation>파티션 %1개</translation>
    </message>
    <message>
        <source>record %1 of %2</source>
        <translation>%2의 %1번 레코드</translation>
    </message>
    <message>
        <source>records %1 to %2 of %3</source>
        <translation>%3의 %1~%2번 레코드</translation>
    </message>
    <message>
        <source>available</source>
        <translation>전달 가능</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>획득됨</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>보관됨</translation>
    </message>
</context>
<context>
    <name>OffsetsLogSheet</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>OffsetsTable</name>
    <message>
        <source>No partition has an owner or a committed offset yet.</source>
        <translation>소유자나 커밋된 오프셋이 있는 파티션이 아직 없습니다.</translation>
    </message>
</context>
<context>
    <name>OnCall</name>
    <message>
        <source>give a list, or a range such as 20..45s</source>
        <translation>목록이나 20..45s 같은 범위를 쓰세요</translation>
    </message>
    <message>
        <source>%1 needs at least two causes</source>
        <translation>%1에 원인이 둘 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>there is no lesson &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 레슨이 없습니다</translation>
    </message>
    <message>
        <source>a name in angle brackets stands for itself</source>
        <translation>꺾쇠괄호 안의 이름이 자기 자신을 가리킵니다</translation>
    </message>
    <message>
        <source>the cause gives nothing for &lt;%1&gt;</source>
        <translation>원인 파일에 &lt;%1&gt; 값이 없습니다</translation>
    </message>
</context>
<context>
    <name>OnCallCard</name>
    <message>
        <source>On call</source>
        <translation>온콜</translation>
    </message>
    <message>
        <source>You are paged about a group that you have never seen. The cause can be any in the course. Find it in the logs, the offsets and the stage, and then fix it.</source>
        <translation>처음 보는 그룹 때문에 호출을 받습니다. 원인은 코스에 나온 어떤 것이든 될 수 있습니다. 로그와 오프셋, 스테이지에서 원인을 찾아 고치세요.</translation>
    </message>
    <message>
        <source>Take an incident</source>
        <translation>장애 맡기</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>In the outside world</source>
        <translation>바깥에서 받은 것</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>that would overwrite the input %1</source>
        <translation>입력 파일을 덮어쓰게 됩니다(%1)</translation>
    </message>
    <message>
        <source>that is a folder</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>that is a device or a pipe, not a file</source>
        <translation>파일이 아니라 장치나 파이프입니다</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>PNG 그림</translation>
    </message>
    <message>
        <source>an SVG drawing</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>a GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>a CSV table</source>
        <translation>CSV 표</translation>
    </message>
    <message>
        <source>a Mermaid sequence diagram</source>
        <translation>Mermaid 시퀀스 다이어그램</translation>
    </message>
    <message>
        <source>a scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>it is a link to %1, which is not %2; choose another name</source>
        <translation>이 링크의 대상(%1)은 %2 파일이 아닙니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>the file that is there is not %1; choose another name, or delete it first</source>
        <translation>이미 있는 파일이 %1 파일이 아닙니다. 다른 이름을 고르거나 그 파일을 먼저 지우세요</translation>
    </message>
    <message>
        <source>a page that the lab wrote</source>
        <translation>이 프로그램이 쓴 문서</translation>
    </message>
    <message>
        <source>a homework</source>
        <translation>숙제</translation>
    </message>
    <message>
        <source>work to hand in</source>
        <translation>제출할 답안</translation>
    </message>
    <message>
        <source>a lesson</source>
        <translation>레슨 파일</translation>
    </message>
    <message>
        <source>a playlist</source>
        <translation>재생 목록</translation>
    </message>
</context>
<context>
    <name>OwnNames</name>
    <message>
        <source>a value for %1 that may be in seconds or in milliseconds</source>
        <translation>초인지 밀리초인지 알 수 없는 %1 값</translation>
    </message>
    <message>
        <source>the application hands %1 to its consumer as %2</source>
        <translation>애플리케이션이 %1 값을 컨슈머의 %2 설정으로 넘깁니다</translation>
    </message>
</context>
<context>
    <name>OwnershipPage</name>
    <message>
        <source>nobody reads</source>
        <translation>아무도 읽지 않음</translation>
    </message>
</context>
<context>
    <name>OwnershipView</name>
    <message>
        <source>Ownership timeline</source>
        <translation>소유권 타임라인</translation>
    </message>
    <message>
        <source>Lag by group</source>
        <translation>그룹별 랙</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>ParcelLayout</name>
    <message>
        <source>answer</source>
        <translation>응답</translation>
    </message>
</context>
<context>
    <name>ParcelMaker</name>
    <message>
        <source>instance id %1</source>
        <translation>인스턴스 ID %1</translation>
    </message>
    <message>
        <source>no member id yet</source>
        <translation>아직 멤버 ID 없음</translation>
    </message>
    <message>
        <source>keeps</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>my share?</source>
        <translation>제 몫은?</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>할당안</translation>
    </message>
    <message>
        <source>your share</source>
        <translation>맡을 몫</translation>
    </message>
    <message>
        <source>no partitions</source>
        <translation>파티션 없음</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>%1, your share</source>
        <translation>%1, 맡을 몫</translation>
    </message>
    <message>
        <source>%1, no partitions</source>
        <translation>%1, 파티션 없음</translation>
    </message>
    <message>
        <source>it is broker %1</source>
        <translation>%1번 브로커</translation>
    </message>
    <message>
        <source>to broker %1</source>
        <translation>%1번 브로커로</translation>
    </message>
    <message>
        <source>join: epoch %1</source>
        <translation>조인: 에포크 %1</translation>
    </message>
    <message>
        <source>leave: epoch %1</source>
        <translation>탈퇴: 에포크 %1</translation>
    </message>
    <message>
        <source>holds nothing</source>
        <translation>보유 없음</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>%1세대</translation>
    </message>
    <message>
        <source>you lead:</source>
        <translation>리더. 멤버:</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: 없음</translation>
    </message>
    <message>
        <source>nobody yet:</source>
        <translation>미배정:</translation>
    </message>
    <message>
        <source>deals by %1</source>
        <translation>%1 방식으로 배분</translation>
    </message>
    <message>
        <source>deals epoch %1</source>
        <translation>에포크 %1 배분</translation>
    </message>
    <message>
        <source>gives up</source>
        <translation>반납</translation>
    </message>
    <message>
        <source>reads from</source>
        <translation>읽기 시작</translation>
    </message>
    <message>
        <source>refreshes its metadata</source>
        <translation>메타데이터 갱신</translation>
    </message>
    <message>
        <source>the topics have changed</source>
        <translation>토픽이 바뀜</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>읽기 시작</translation>
    </message>
    <message>
        <source>I now hold</source>
        <translation>지금 보유</translation>
    </message>
</context>
<context>
    <name>PartitionRow</name>
    <message>
        <source>Inspect %1</source>
        <translation>%1 살펴보기</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>랙</translation>
    </message>
</context>
<context>
    <name>PhaseStrip</name>
    <message>
        <source>Phase %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>The whole rebalance on one screen (X)</source>
        <translation>리밸런싱 전체를 한 화면에 (X)</translation>
    </message>
</context>
<context>
    <name>PhaseWords</name>
    <message>
        <source>Trigger</source>
        <translation>발단</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>조인</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>배분</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>동기화</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>반납</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>할당</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Something changes in the group.</source>
        <translation>그룹에 변화가 생깁니다.</translation>
    </message>
    <message>
        <source>All join again, and go on reading.</source>
        <translation>모두 계속 읽으면서 다시 조인합니다.</translation>
    </message>
    <message>
        <source>All give up their partitions, and join again.</source>
        <translation>모두 파티션을 반납하고 다시 조인합니다.</translation>
    </message>
    <message>
        <source>The leader gets the member list, and deals.</source>
        <translation>리더가 멤버 목록을 받아 배분합니다.</translation>
    </message>
    <message>
        <source>The plan goes in, and each share comes out.</source>
        <translation>할당안이 들어가고 각자의 몫이 나옵니다.</translation>
    </message>
    <message>
        <source>The coordinator deals by itself.</source>
        <translation>코디네이터가 직접 배분합니다.</translation>
    </message>
    <message>
        <source>Only what has to move is given up.</source>
        <translation>옮길 파티션만 반납합니다.</translation>
    </message>
    <message>
        <source>Each member hears its share at a heartbeat.</source>
        <translation>각자 하트비트 응답으로 몫을 받습니다.</translation>
    </message>
    <message>
        <source>The group has changed again, so there is a new target.</source>
        <translation>그룹이 또 바뀌어 목표가 새로 정해집니다.</translation>
    </message>
    <message>
        <source>Join, plan and sync again, to hand out what is free.</source>
        <translation>풀린 파티션을 나누려고 다시 조인, 배분, 동기화합니다.</translation>
    </message>
    <message>
        <source>The group has changed again, so all join once more.</source>
        <translation>그룹이 또 바뀌어 모두 다시 조인합니다.</translation>
    </message>
    <message>
        <source>New owners read on.</source>
        <translation>새 소유자가 읽습니다.</translation>
    </message>
    <message>
        <source>waits for a coordinator</source>
        <translation>코디네이터 대기 중</translation>
    </message>
    <message>
        <source>waits for %1 members</source>
        <translation>멤버 %1개를 기다리는 중</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>%1 기다리는 중</translation>
    </message>
    <message>
        <source>waits for newcomers</source>
        <translation>새 멤버를 기다리는 중</translation>
    </message>
    <message>
        <source>A KIP-848 rebalance</source>
        <translation>KIP-848 리밸런싱</translation>
    </message>
    <message>
        <source>A cooperative rebalance</source>
        <translation>Cooperative 리밸런싱</translation>
    </message>
    <message>
        <source>An eager rebalance</source>
        <translation>Eager 리밸런싱</translation>
    </message>
    <message>
        <source>%1 yet to hear</source>
        <translation>아직 못 들음: %1</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>The answer to %1&apos;s %2</source>
        <translation>%1에게 가는 %2 응답</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1의 %2 요청</translation>
    </message>
    <message>
        <source>An action was refused: %1</source>
        <translation>동작이 거부됐습니다: %1</translation>
    </message>
    <message>
        <source>%1 was sent</source>
        <translation>%1이 전송됐습니다</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>%1이 도착했습니다</translation>
    </message>
    <message>
        <source>%1 found nobody there</source>
        <translation>%1을 받을 상대가 없었습니다</translation>
    </message>
    <message>
        <source>%1 was dropped</source>
        <translation>%1이 버려졌습니다</translation>
    </message>
    <message>
        <source>%1 was held up for %2</source>
        <translation>%1이 %2 동안 지연됐습니다</translation>
    </message>
    <message>
        <source>%1 gave up waiting for its coordinator after %2</source>
        <translation>%1 컨슈머가 코디네이터를 %2 동안 기다리다 포기했습니다</translation>
    </message>
    <message>
        <source>%1 lost touch with its coordinator</source>
        <translation>%1의 코디네이터 연결이 끊겼습니다</translation>
    </message>
    <message>
        <source>%1 reached its coordinator again</source>
        <translation>%1 컨슈머가 코디네이터와 다시 연결됐습니다</translation>
    </message>
    <message>
        <source>The controller gave broker %1 up</source>
        <translation>컨트롤러가 %1번 브로커를 포기했습니다</translation>
    </message>
    <message>
        <source>Broker %1 got its partitions back</source>
        <translation>%1번 브로커가 파티션을 돌려받았습니다</translation>
    </message>
    <message>
        <source>%1 was left without a coordinator</source>
        <translation>%1 그룹의 코디네이터가 없어졌습니다</translation>
    </message>
    <message>
        <source>%1 was handed to broker %2</source>
        <translation>%1 그룹이 %2번 브로커로 넘어갔습니다</translation>
    </message>
    <message>
        <source>Retention deleted records that %1 had not read</source>
        <translation>%1 그룹이 읽지 않은 레코드가 보존 기간이 지나 삭제됐습니다</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>%1 컨슈머가 시작했습니다</translation>
    </message>
    <message>
        <source>%1 started as a new process</source>
        <translation>%1 컨슈머가 새 프로세스로 시작했습니다</translation>
    </message>
    <message>
        <source>%1 was asked to stop</source>
        <translation>%1 컨슈머가 종료 요청을 받았습니다</translation>
    </message>
    <message>
        <source>%1&apos;s process ended</source>
        <translation>%1의 프로세스가 끝났습니다</translation>
    </message>
    <message>
        <source>%1&apos;s process died</source>
        <translation>%1의 프로세스가 죽었습니다</translation>
    </message>
    <message>
        <source>The supervisor set out to restart %1</source>
        <translation>슈퍼바이저가 %1의 재시작을 예약했습니다</translation>
    </message>
    <message>
        <source>Record %1 of %2 threw in %3</source>
        <translation>%3 컨슈머가 %2의 %1번 레코드에서 예외를 던졌습니다</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread stuck</source>
        <translation>%1의 poll 스레드가 멈췄습니다</translation>
    </message>
    <message>
        <source>%1&apos;s poll thread came free</source>
        <translation>%1의 poll 스레드가 다시 움직였습니다</translation>
    </message>
    <message>
        <source>%1 did not call poll() for %2</source>
        <translation>%1 컨슈머가 %2 동안 poll()을 호출하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 met %2</source>
        <translation>%1에서 %2 예외가 났습니다</translation>
    </message>
    <message>
        <source>%1 asked for a second round</source>
        <translation>%1 컨슈머가 두 번째 라운드를 요청했습니다</translation>
    </message>
    <message>
        <source>%1 heard of the rebalance</source>
        <translation>%1 컨슈머가 리밸런싱을 알게 됐습니다</translation>
    </message>
    <message>
        <source>%1 learnt that the group had gone on without it</source>
        <translation>%1 컨슈머가 그룹이 자기를 빼고 진행했음을 알게 됐습니다</translation>
    </message>
    <message>
        <source>%1 heard of its new assignment</source>
        <translation>%1 컨슈머가 새 할당을 전달받았습니다</translation>
    </message>
    <message>
        <source>%1 began a commit</source>
        <translation>%1 컨슈머가 커밋을 시작했습니다</translation>
    </message>
    <message>
        <source>%1 reported %2 lost</source>
        <translation>%1 컨슈머가 %2 파티션을 상실했다고 알렸습니다</translation>
    </message>
    <message>
        <source>%1 gave up %2</source>
        <translation>%1 컨슈머가 %2 파티션을 반납했습니다</translation>
    </message>
    <message>
        <source>%1 let go of everything</source>
        <translation>%1 컨슈머가 파티션을 모두 내려놓았습니다</translation>
    </message>
    <message>
        <source>%1 became the leader of generation %2</source>
        <translation>%1 컨슈머가 %2세대의 리더가 됐습니다</translation>
    </message>
    <message>
        <source>%1 became a follower in generation %2</source>
        <translation>%1 컨슈머가 %2세대의 팔로워가 됐습니다</translation>
    </message>
    <message>
        <source>%1 ran the %2 assignor</source>
        <translation>%1 컨슈머가 %2 할당자를 실행했습니다</translation>
    </message>
    <message>
        <source>%1 had no usable offset, and began with %2</source>
        <translation>%1 컨슈머가 쓸 수 있는 오프셋이 없어 %2부터 시작했습니다</translation>
    </message>
    <message>
        <source>%1 resumed from the last commit: %2</source>
        <translation>%1 컨슈머가 마지막 커밋부터 이어 읽었습니다: %2</translation>
    </message>
    <message>
        <source>%1 joined the group</source>
        <translation>%1 컨슈머가 그룹에 조인했습니다</translation>
    </message>
    <message>
        <source>%1 took the place of the member with its instance id</source>
        <translation>%1 컨슈머가 인스턴스 ID가 같은 멤버의 자리를 이어받았습니다</translation>
    </message>
    <message>
        <source>The coordinator held %1&apos;s %2</source>
        <translation>코디네이터가 %1의 %2 요청을 보류했습니다</translation>
    </message>
    <message>
        <source>More members had come, so it waited another %1</source>
        <translation>멤버가 더 들어와 %1 더 기다렸습니다</translation>
    </message>
    <message>
        <source>The coordinator waited %1 for more members</source>
        <translation>코디네이터가 %1 동안 다른 멤버를 기다렸습니다</translation>
    </message>
    <message>
        <source>The plan of generation %1 was stored</source>
        <translation>%1세대의 할당안이 저장됐습니다</translation>
    </message>
    <message>
        <source>The group epoch rose to %1</source>
        <translation>그룹 에포크가 %1까지 올랐습니다</translation>
    </message>
    <message>
        <source>The coordinator computed the target of epoch %1</source>
        <translation>코디네이터가 에포크 %1의 목표 할당을 계산했습니다</translation>
    </message>
    <message>
        <source>%1 left for now, and kept its place</source>
        <translation>%1 컨슈머가 자리를 유지한 채 잠시 떠났습니다</translation>
    </message>
    <message>
        <source>The offsets were reset: %1</source>
        <translation>오프셋이 리셋됐습니다: %1</translation>
    </message>
    <message>
        <source>The offsets of %1 expired</source>
        <translation>%1 그룹의 오프셋이 만료됐습니다</translation>
    </message>
    <message>
        <source>The empty group %1 was deleted</source>
        <translation>비어 있던 %1 그룹이 삭제됐습니다</translation>
    </message>
    <message>
        <source>%1 committed %2</source>
        <translation>%1 컨슈머가 커밋했습니다: %2</translation>
    </message>
    <message>
        <source>Records were appended: %1</source>
        <translation>레코드 %1건이 추가됐습니다</translation>
    </message>
    <message>
        <source>poll() handed %1 a batch</source>
        <translation>poll()이 %1에게 배치를 넘겼습니다</translation>
    </message>
    <message>
        <source>%1 processed records of %2</source>
        <translation>%1 컨슈머가 %2의 레코드를 처리했습니다</translation>
    </message>
    <message>
        <source>%1 was given no partition</source>
        <translation>%1 컨슈머가 파티션을 받지 못했습니다</translation>
    </message>
    <message>
        <source>%1 kept %2</source>
        <translation>%1 컨슈머가 %2 파티션을 유지했습니다</translation>
    </message>
    <message>
        <source>%1 got %2 back</source>
        <translation>%1 컨슈머가 %2 파티션을 돌려받았습니다</translation>
    </message>
    <message>
        <source>%2 moved to %1</source>
        <translation>%2 파티션이 %1에게 넘어갔습니다</translation>
    </message>
    <message>
        <source>%1 was given %2</source>
        <translation>%1 컨슈머가 %2 파티션을 받았습니다</translation>
    </message>
    <message>
        <source>Generation %1 began</source>
        <translation>%1세대가 시작됐습니다</translation>
    </message>
    <message>
        <source>%1 began to rebalance</source>
        <translation>%1 그룹이 리밸런싱을 시작했습니다</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 그룹이 %2 상태가 됐습니다</translation>
    </message>
    <message>
        <source>%1 was told to give up %2</source>
        <translation>%1 컨슈머가 %2 파티션을 반납하라는 지시를 받았습니다</translation>
    </message>
    <message>
        <source>%1 confirmed that it had let go of %2</source>
        <translation>%1 컨슈머가 %2 파티션을 반납했다고 확인해 줬습니다</translation>
    </message>
    <message>
        <source>%1 moved up to epoch %2</source>
        <translation>%1 컨슈머가 에포크 %2에 올라섰습니다</translation>
    </message>
    <message>
        <source>%1 was granted %2</source>
        <translation>%1 컨슈머가 %2 파티션을 할당받았습니다</translation>
    </message>
    <message>
        <source>%1, the leader, dropped its metadata, as no broker could be reached</source>
        <translation>리더인 %1 컨슈머가 어느 브로커에도 닿지 못해 메타데이터를 버림</translation>
    </message>
    <message>
        <source>The reset found no offset to change</source>
        <translation>리셋할 오프셋이 없었습니다</translation>
    </message>
    <message>
        <source>%1 did not close within %2</source>
        <translation>%1 컨슈머가 %2 안에 닫히지 않음</translation>
    </message>
    <message>
        <source>Record %1 of %2 threw in %3, and became a dead letter</source>
        <translation>%2의 %1번 레코드가 %3에서 예외를 던져 데드 레터가 됨</translation>
    </message>
    <message>
        <source>%1&apos;s process froze</source>
        <translation>%1의 프로세스가 멈춤</translation>
    </message>
    <message>
        <source>%1 waited for its workers</source>
        <translation>%1 컨슈머가 워커를 기다림</translation>
    </message>
    <message>
        <source>Kubernetes created a pod for %1</source>
        <translation>Kubernetes가 %1의 파드를 만듦</translation>
    </message>
    <message>
        <source>The pod of %1 became ready</source>
        <translation>%1의 파드가 준비됨</translation>
    </message>
    <message>
        <source>Kubernetes began to end the pod of %1</source>
        <translation>Kubernetes가 %1의 파드를 끝내기 시작함</translation>
    </message>
    <message>
        <source>%1 failed its liveness probe</source>
        <translation>%1 컨슈머가 liveness 프로브에 실패함</translation>
    </message>
    <message>
        <source>Kubernetes set out to restart %1</source>
        <translation>Kubernetes가 %1 재시작에 나섬</translation>
    </message>
    <message>
        <source>The pod of %1 was gone</source>
        <translation>%1의 파드가 사라짐</translation>
    </message>
    <message>
        <source>The autoscaler went from %1 pods to %2</source>
        <translation>오토스케일러가 파드를 %1개에서 %2개로 바꿈</translation>
    </message>
    <message>
        <source>The pods were scaled from %1 to %2</source>
        <translation>파드를 %1개에서 %2개로 바꿈</translation>
    </message>
    <message>
        <source>The rollout ended</source>
        <translation>롤아웃이 끝남</translation>
    </message>
    <message>
        <source>%1 became a classic group again</source>
        <translation>%1 그룹이 다시 클래식 그룹이 됨</translation>
    </message>
    <message>
        <source>%1 was converted to KIP-848</source>
        <translation>%1 그룹이 KIP-848로 전환됨</translation>
    </message>
    <message>
        <source>Offsets of %1 were deleted</source>
        <translation>%1 그룹의 오프셋이 삭제됨</translation>
    </message>
    <message>
        <source>%1 acquired %2 for delivery %3</source>
        <translation>%1 컨슈머가 %2를 %3번째 전달로 획득함</translation>
    </message>
    <message>
        <source>%1 acknowledged %2</source>
        <translation>%1 컨슈머가 %2에 확인 응답함</translation>
    </message>
    <message>
        <source>%1&apos;s lock on %2 expired</source>
        <translation>%2에 걸린 %1의 잠금이 만료됨</translation>
    </message>
    <message>
        <source>The broker made %1 available again</source>
        <translation>브로커가 %1를 다시 전달할 수 있게 함</translation>
    </message>
    <message>
        <source>%1 rejected %2</source>
        <translation>%1 컨슈머가 %2를 거부함</translation>
    </message>
    <message>
        <source>The broker gave up on %1</source>
        <translation>브로커가 %1를 포기함</translation>
    </message>
    <message>
        <source>The broker refused %1&apos;s acknowledgement of %2</source>
        <translation>브로커가 %2에 대한 %1의 확인 응답을 거절함</translation>
    </message>
    <message>
        <source>%1 saw that the partitions had changed</source>
        <translation>%1 컨슈머가 파티션이 바뀐 것을 봄</translation>
    </message>
</context>
<context>
    <name>Placeholders</name>
    <message>
        <source>%1 has its placeholder&apos;s default; the app&apos;s environment may set another value</source>
        <translation>%1 값은 플레이스홀더의 기본값입니다. 앱의 실행 환경에서는 다른 값일 수 있습니다</translation>
    </message>
    <message>
        <source>%1, whose placeholder has no value here</source>
        <translation>%1: 플레이스홀더의 값이 여기에 없습니다</translation>
    </message>
</context>
<context>
    <name>Playlist</name>
    <message>
        <source>%1 must be from 1 to %2</source>
        <translation>%1 값은 1 이상 %2 이하여야 합니다</translation>
    </message>
    <message>
        <source>an item begins with lesson, run or card</source>
        <translation>항목은 lesson, run, card 중 하나로 시작합니다</translation>
    </message>
    <message>
        <source>this is playlist format version %1, and this program reads version %2</source>
        <translation>재생 목록 형식 버전 %1 파일인데, 이 프로그램은 버전 %2만 읽습니다</translation>
    </message>
    <message>
        <source>a playlist has at most %1 items</source>
        <translation>재생 목록의 항목은 %1개까지입니다</translation>
    </message>
</context>
<context>
    <name>PlaylistItemEditor</name>
    <message>
        <source>The card&apos;s title</source>
        <translation>카드 제목</translation>
    </message>
    <message>
        <source>Its text, for the room</source>
        <translation>청중에게 보일 내용</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 단계</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>시간(분)</translation>
    </message>
    <message>
        <source>Count them down on the card</source>
        <translation>카드에 남은 시간 표시</translation>
    </message>
    <message>
        <source>Speaker notes, which only you see</source>
        <translation>발표자 노트(나에게만 보임)</translation>
    </message>
</context>
<context>
    <name>PlaylistPage</name>
    <message>
        <source>Back to the course map</source>
        <translation>코스 지도로 돌아가기</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>A playlist file…</source>
        <translation>재생 목록 파일…</translation>
    </message>
    <message>
        <source>A new playlist</source>
        <translation>새 재생 목록</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>여기부터 발표</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>레슨…</translation>
    </message>
    <message>
        <source>The sandbox&apos;s run, with its bookmarks</source>
        <translation>샌드박스의 실행과 북마크</translation>
    </message>
    <message>
        <source>A card with a title and text</source>
        <translation>제목과 글이 있는 카드</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Add lessons, runs and cards, in the order in which you will show them.</source>
        <translation>보여 줄 순서대로 레슨과 실행, 카드를 추가하세요.</translation>
    </message>
    <message>
        <source>Add lessons</source>
        <translation>레슨 추가</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>되살리기</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>더 크게</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>줄임</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>움직임</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>That was the last step. Esc leaves.</source>
        <translation>마지막 단계였습니다. Esc를 누르면 나갑니다.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>레슨으로 복귀</translation>
    </message>
    <message>
        <source>Close the settings</source>
        <translation>설정 닫기</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Click a part of the stage.</source>
        <translation>스테이지의 한 부분을 클릭하세요.</translation>
    </message>
    <message>
        <source>Back (PgUp)</source>
        <translation>뒤로 (PgUp)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>일시정지 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>재생 (Space)</translation>
    </message>
    <message>
        <source>Forward (PgDown)</source>
        <translation>앞으로 (PgDown)</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>강조</translation>
    </message>
    <message>
        <source>S, or a right click on a part. J and K move it.</source>
        <translation>S를 누르거나 한 부분을 오른쪽 클릭하세요. J와 K로 옮깁니다.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Z, or a middle click on a part. J and K move it.</source>
        <translation>Z를 누르거나 한 부분을 가운데 버튼으로 클릭하세요. J와 K로 옮깁니다.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>발표 끝내기 (Esc)</translation>
    </message>
    <message>
        <source>Z: the stages, then the results.</source>
        <translation>Z: 스테이지, 그다음 결과를 확대합니다.</translation>
    </message>
    <message>
        <source>Try the room&apos;s suggestion, with any setting or action (W)</source>
        <translation>설정과 동작을 바꿔 청중의 제안을 해 보기 (W)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Show or hide the window with your notes (O)</source>
        <translation>노트 창 보이기 또는 숨기기 (O)</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>a profile expression with brackets is not read; paste only the documents that apply</source>
        <translation>괄호가 있는 프로파일 표현식은 읽지 않습니다. 적용되는 문서만 붙여 넣으세요</translation>
    </message>
    <message>
        <source>there are files for the profiles %1; choose the active ones</source>
        <translation>프로파일 %1의 파일이 있습니다. 활성 프로파일을 고르세요</translation>
    </message>
    <message>
        <source>the profile &apos;%1&apos; is active, as its file is given</source>
        <translation>파일이 주어졌으므로 &apos;%1&apos; 프로파일이 활성 상태입니다</translation>
    </message>
    <message>
        <source>the file for &apos;%1&apos;, a profile that is not active</source>
        <translation>비활성 프로파일 &apos;%1&apos;의 파일</translation>
    </message>
    <message>
        <source>the document for &apos;%1&apos;, a profile that is not active</source>
        <translation>비활성 프로파일 &apos;%1&apos;의 문서</translation>
    </message>
    <message>
        <source>the active profile &apos;%1&apos; changes nothing, as no file or document for it is given</source>
        <translation>활성 프로파일 &apos;%1&apos;의 파일이나 문서가 없어, 이 프로파일은 아무것도 바꾸지 않습니다</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>rebalance-lab: unknown command &apos;%1&apos;
%2</source>
        <translation>rebalance-lab: 알 수 없는 명령 &apos;%1&apos;
%2</translation>
    </message>
    <message>
        <source>rebalance-lab: the window needs a display; run, describe and export do not</source>
        <translation>rebalance-lab: 창을 열려면 디스플레이가 필요합니다. run, describe, export에는 필요 없습니다</translation>
    </message>
    <message>
        <source>Usage: rebalance-lab [FILE|LINK]      open the window
       rebalance-lab run FILE         run a scenario and report on it
       rebalance-lab describe FILE    print what kafka-consumer-groups would
       rebalance-lab export FILE      draw a moment, a diagram or a chart
       rebalance-lab import FILE...   make a scenario from a real group&apos;s output and config
       rebalance-lab explain FILE...  say what happened to a real group, from its logs
       rebalance-lab compare A B...   score scenarios side by side
       rebalance-lab sweep FILE       score a scenario at several values of one setting
       rebalance-lab find FILE        look for settings that stay within limits
       rebalance-lab lessons          list the course
       rebalance-lab check [LESSON]   play lessons through and check their claims
       rebalance-lab grade FOLDER     mark the homework that a class has handed in
       rebalance-lab link FILE        print a link to a scenario or a lesson
       rebalance-lab events           list the events that a lesson can name
Each command takes --help.
</source>
        <translation>사용:  rebalance-lab [FILE|LINK]      창을 엽니다
       rebalance-lab run FILE         시나리오를 실행하고 결과를 보고합니다
       rebalance-lab describe FILE    kafka-consumer-groups와 같은 내용을 출력합니다
       rebalance-lab export FILE      한 시점, 다이어그램 또는 차트를 그립니다
       rebalance-lab import FILE...   실제 그룹의 출력과 설정으로 시나리오를 만듭니다
       rebalance-lab explain FILE...  로그를 보고 실제 그룹에 있었던 일을 설명합니다
       rebalance-lab compare A B...   여러 시나리오를 나란히 평가합니다
       rebalance-lab sweep FILE       설정 하나의 값을 바꿔 가며 시나리오를 평가합니다
       rebalance-lab find FILE        한도 안에 드는 설정을 찾습니다
       rebalance-lab lessons          코스의 레슨을 나열합니다
       rebalance-lab check [LESSON]   레슨을 끝까지 실행하며 내용이 맞는지 검사합니다
       rebalance-lab grade FOLDER     학생들이 제출한 숙제를 채점합니다
       rebalance-lab link FILE        시나리오나 레슨의 링크를 출력합니다
       rebalance-lab events           레슨에 쓸 수 있는 이벤트를 나열합니다
모든 명령에 --help를 쓸 수 있습니다.
</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Progress cannot be read from %1, so none is saved: %2</source>
        <translation>%1에서 진도를 읽을 수 없어 저장도 하지 않습니다: %2</translation>
    </message>
    <message>
        <source>Your progress is in format version %1, from a newer program. It is left as it is, and nothing is saved.</source>
        <translation>진도 파일이 더 새로운 프로그램의 형식(버전 %1)입니다. 파일은 그대로 두며, 아무것도 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>The progress file was damaged. It has been kept as %1.</source>
        <translation>진도 파일이 손상되어 따로 보관했습니다: %1.</translation>
    </message>
    <message>
        <source>The progress file %1 is damaged and cannot be moved, so nothing is saved.</source>
        <translation>진도 파일(%1)이 손상되었고 옮길 수도 없어 아무것도 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>Progress cannot be saved to %1: %2</source>
        <translation>%1에 진도를 저장할 수 없습니다: %2</translation>
    </message>
</context>
<context>
    <name>Prose</name>
    <message>
        <source>&apos;%1&apos; is not a language; a text is {en: …, ko: …}, and needs quotes if it has a comma or begins with a brace</source>
        <translation>&apos;%1&apos; 키는 언어가 아닙니다. 텍스트는 {en: …, ko: …} 형태이며, 쉼표가 있거나 중괄호로 시작하면 따옴표로 감싸야 합니다</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>텍스트가 비어 있습니다</translation>
    </message>
    <message>
        <source>a brace in the text is not closed</source>
        <translation>텍스트의 중괄호가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>a sentence about %1, which is not read as a setting</source>
        <translation>%1에 관한 문장: 설정으로 읽지 않습니다</translation>
    </message>
    <message>
        <source>this is prose, such as an article or a message, and the settings in it may be mere examples. Paste your consumer&apos;s config by itself, without the text around it</source>
        <translation>기사나 메시지 같은 글이라, 여기 나온 설정은 예시일 수 있습니다. 앞뒤 글은 빼고 컨슈머 설정만 붙여 넣으세요</translation>
    </message>
</context>
<context>
    <name>Rates</name>
    <message>
        <source>the log end of %1-%2 is lower than in the paste before; give the older paste first</source>
        <translation>%1-%2의 로그 끝이 앞서 붙여 넣은 것보다 작습니다. 오래된 출력을 먼저 넣으세요</translation>
    </message>
    <message>
        <source>measuring rates takes two pastes of one group&apos;s offsets, and a time above 0 between them</source>
        <translation>속도를 재려면 한 그룹의 오프셋 출력 두 개와, 그 사이의 0보다 큰 시간 간격이 필요합니다</translation>
    </message>
    <message>
        <source>%1 grew by %2 records/s between the pastes</source>
        <translation>%1 토픽은 두 출력 사이에 초당 %2건씩 늘었습니다</translation>
    </message>
    <message>
        <source>the partitions of %1 grow evenly</source>
        <translation>%1 토픽의 파티션은 고르게 늘어납니다</translation>
    </message>
    <message>
        <source>%1 gets %2 records/s</source>
        <translation>%1 토픽에는 초당 %2건이 들어옵니다</translation>
    </message>
    <message>
        <source>how fast the offsets and the lag grew, as the time between the pastes is not given</source>
        <translation>오프셋과 랙이 늘어난 속도: 두 출력 사이의 시간을 알 수 없습니다</translation>
    </message>
    <message>
        <source>partitions of %1 that are not in both pastes (%2) grow like a typical one that is</source>
        <translation>%1 토픽에서 두 출력에 모두 나오지는 않은 파티션(%2개)은 보통의 파티션만큼 늘어납니다</translation>
    </message>
    <message>
        <source>each partition of %1 keeps its own share of the records; the busiest, %2, got %3%</source>
        <translation>%1 토픽은 파티션별 레코드 비율을 유지합니다. 가장 바쁜 %2 파티션이 %3%를 받았습니다</translation>
    </message>
    <message>
        <source>%1 grew by %2 records/s while it was watched</source>
        <translation>보는 동안 %1 토픽이 초당 %2건 늘었습니다</translation>
    </message>
</context>
<context>
    <name>RealLanes</name>
    <message>
        <source>Ownership</source>
        <translation>소유권</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>You have finished “%1”</source>
        <translation>“%1” 완료</translation>
    </message>
    <message>
        <source>Take the next incident</source>
        <translation>다음 장애 맡기</translation>
    </message>
</context>
<context>
    <name>RecordingReader</name>
    <message>
        <source>a recording needs the scenario that was run, and there is no &apos;%1&apos;</source>
        <translation>기록을 열려면 실행한 시나리오가 필요한데 &apos;%1&apos; 파일이 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since this was recorded</source>
        <translation>기록한 뒤에 &apos;%1&apos; 파일이 바뀌었습니다</translation>
    </message>
    <message>
        <source>a recording can have %1 events and actions at most</source>
        <translation>기록의 이벤트와 동작은 합쳐서 %1개까지입니다</translation>
    </message>
    <message>
        <source>this is no time within a run</source>
        <translation>실행 범위 안의 시각이 아닙니다</translation>
    </message>
    <message>
        <source>the scenario has no &apos;%1&apos; at this time</source>
        <translation>이 시점의 시나리오에 없는 이름입니다: &apos;%1&apos;</translation>
    </message>
    <message>
        <source>actions stand in the scenario</source>
        <translation>동작은 시나리오에 적습니다</translation>
    </message>
    <message>
        <source>a delivery needs a partition, an offset and a count</source>
        <translation>전달에는 파티션, 오프셋, 개수가 있어야 합니다</translation>
    </message>
</context>
<context>
    <name>RecordingScreen</name>
    <message>
        <source>Recorded on Kafka %1</source>
        <translation>Kafka %1에서 기록</translation>
    </message>
    <message>
        <source>Nothing here is simulated. Messages, timers, offsets and brokers are left out.</source>
        <translation>시뮬레이션이 아닌 실제 기록입니다. 메시지, 타이머, 오프셋, 브로커는 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Simulate it</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Opens the same scenario in the sandbox.</source>
        <translation>같은 시나리오를 샌드박스에서 엽니다.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Click a line to ask why</source>
        <translation>행을 클릭하면 이유가 나옵니다</translation>
    </message>
    <message>
        <source>No record has been duplicated, lost or skipped.</source>
        <translation>중복되거나 유실되거나 건너뛴 레코드가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>cannot write in %1</source>
        <translation>%1에 쓸 수 없습니다</translation>
    </message>
</context>
<context>
    <name>RemovalWords</name>
    <message>
        <source>%1 left the group</source>
        <translation>%1 컨슈머가 그룹에서 탈퇴했습니다</translation>
    </message>
    <message>
        <source>The coordinator gets %1&apos;s LeaveGroup and removes it at once.</source>
        <translation>코디네이터가 %1의 LeaveGroup을 받고 바로 제거합니다.</translation>
    </message>
    <message>
        <source>%1 has said goodbye, and the coordinator removes it at once.</source>
        <translation>%1 컨슈머가 탈퇴를 알려 코디네이터가 바로 제거합니다.</translation>
    </message>
    <message>
        <source>%1&apos;s session expired: no heartbeat for %2</source>
        <translation>%2 동안 하트비트가 없어 %1의 세션이 만료됐습니다</translation>
    </message>
    <message>
        <source>No heartbeat from %1 for %2 (%3): the coordinator removes it.</source>
        <translation>%2(%3) 동안 %1의 하트비트가 없어 코디네이터가 제거합니다.</translation>
    </message>
    <message>
        <source>no heartbeat for %1</source>
        <translation>%1간 하트비트 없음</translation>
    </message>
    <message>
        <source>%1 waited too long for its first generation</source>
        <translation>%1 컨슈머가 첫 세대를 너무 오래 기다렸습니다</translation>
    </message>
    <message>
        <source>%1 has waited %2 for its first generation, and the coordinator drops it.</source>
        <translation>%1 컨슈머가 첫 세대를 %2 동안 기다린 끝에 코디네이터에서 제거됩니다.</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 경과</translation>
    </message>
    <message>
        <source>%1 did not rejoin in time</source>
        <translation>%1 컨슈머가 제때 다시 조인하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 did not rejoin within %2 (max.poll.interval.ms) and is removed.</source>
        <translation>%1 컨슈머가 %2(max.poll.interval.ms) 안에 다시 조인하지 않아 제거됩니다.</translation>
    </message>
    <message>
        <source>no JoinGroup in %1</source>
        <translation>%1간 JoinGroup 없음</translation>
    </message>
    <message>
        <source>%1 sent no SyncGroup in time</source>
        <translation>%1 컨슈머가 제때 SyncGroup을 보내지 않았습니다</translation>
    </message>
    <message>
        <source>%1 sent no SyncGroup within %2 and is removed.</source>
        <translation>%1 컨슈머가 %2 안에 SyncGroup을 보내지 않아 제거됩니다.</translation>
    </message>
    <message>
        <source>no SyncGroup in %1</source>
        <translation>%1간 SyncGroup 없음</translation>
    </message>
    <message>
        <source>The group had no room for %1</source>
        <translation>그룹에 %1의 자리가 없었습니다</translation>
    </message>
    <message>
        <source>The group is full (group.max.size), so %1 loses its place.</source>
        <translation>그룹이 가득 차(group.max.size) %1 컨슈머가 자리를 잃습니다.</translation>
    </message>
    <message>
        <source>%1 did not let go in time</source>
        <translation>%1 컨슈머가 제때 반납하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 did not let go within %2 (max.poll.interval.ms) and is removed.</source>
        <translation>%1 컨슈머가 %2(max.poll.interval.ms) 안에 반납하지 않아 제거됩니다.</translation>
    </message>
    <message>
        <source>did not revoke in %1</source>
        <translation>%1간 반납 안 함</translation>
    </message>
    <message>
        <source>%1 was removed by hand</source>
        <translation>%1 컨슈머가 수동으로 제거됐습니다</translation>
    </message>
    <message>
        <source>An administrator removes %1, so nobody has to wait for its session to end.</source>
        <translation>관리자가 %1 멤버를 제거해서, 세션이 끝나기를 기다릴 필요가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>The script of the recording acts: %1.</source>
        <translation>기록의 스크립트가 동작을 실행합니다: %1.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 컨슈머가 시작합니다.</translation>
    </message>
    <message>
        <source>%1 sends JoinGroup.</source>
        <translation>%1 컨슈머가 JoinGroup을 보냅니다.</translation>
    </message>
    <message>
        <source>%1 asks to join, with a heartbeat.</source>
        <translation>%1 컨슈머가 하트비트로 조인을 요청합니다.</translation>
    </message>
    <message>
        <source>%1 is given a member id, and has to join again with it.</source>
        <translation>%1 컨슈머가 멤버 ID를 받습니다. 이 ID로 다시 조인해야 합니다.</translation>
    </message>
    <message>
        <source>%1 hears that it is the leader of generation %2.</source>
        <translation>%1 컨슈머가 %2세대의 리더라는 응답을 받습니다.</translation>
    </message>
    <message>
        <source>%1 hears that it is a follower in generation %2.</source>
        <translation>%1 컨슈머가 %2세대의 팔로워라는 응답을 받습니다.</translation>
    </message>
    <message>
        <source>%1 is given no new partitions.</source>
        <translation>%1 컨슈머가 새로 받는 파티션은 없습니다.</translation>
    </message>
    <message>
        <source>%1 is given %2.</source>
        <translation>%1 컨슈머가 %2 파티션을 받습니다.</translation>
    </message>
    <message>
        <source>%1 has nothing to give up.</source>
        <translation>%1 컨슈머는 반납할 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>%1 gives up %2.</source>
        <translation>%1 컨슈머가 %2 파티션을 반납합니다.</translation>
    </message>
    <message>
        <source>%1 finds that it has lost %2.</source>
        <translation>%1 컨슈머가 %2 파티션을 상실했음을 알게 됩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s heartbeat is answered with %2.</source>
        <translation>%1 컨슈머의 하트비트에 %2 응답이 옵니다.</translation>
    </message>
    <message>
        <source>%1 has not polled within max.poll.interval.ms.</source>
        <translation>%1 컨슈머가 max.poll.interval.ms 안에 poll하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 컨슈머에서 %2 예외가 발생합니다.</translation>
    </message>
    <message>
        <source>%1 has no usable offset for %2, and starts at %3.</source>
        <translation>%1 컨슈머는 %2 파티션에 쓸 수 있는 오프셋이 없어 %3부터 읽습니다.</translation>
    </message>
    <message>
        <source>%1 leaves, and asks to have its place kept.</source>
        <translation>%1 컨슈머가 자리를 남겨 달라고 하고 떠납니다.</translation>
    </message>
    <message>
        <source>%1 leaves the group.</source>
        <translation>%1 컨슈머가 그룹에서 탈퇴합니다.</translation>
    </message>
    <message>
        <source>%1 has closed, and its process ends.</source>
        <translation>%1 컨슈머가 close()를 마치고 프로세스가 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 컨슈머가 강제 종료됩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s process ends with an error.</source>
        <translation>%1의 프로세스가 오류로 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is now %2, in generation %3.</source>
        <translation>%1 그룹은 이제 %3세대에서 %2 상태입니다.</translation>
    </message>
    <message>
        <source>Another broker takes over as the coordinator of %1.</source>
        <translation>다른 브로커가 %1 그룹의 코디네이터를 넘겨받습니다.</translation>
    </message>
    <message>
        <source>The group epoch of %1 rises to %2.</source>
        <translation>%1 그룹의 에포크가 올라갑니다: %2.</translation>
    </message>
    <message>
        <source>The coordinator runs the %1 assignor, and has a target for epoch %2.</source>
        <translation>코디네이터가 %1 할당자로 에포크 %2의 목표 할당을 정합니다.</translation>
    </message>
    <message>
        <source>The coordinator has %1 at its target, in epoch %2.</source>
        <translation>코디네이터가 보기에 %1 컨슈머는 에포크 %2에서 목표에 도달했습니다.</translation>
    </message>
    <message>
        <source>The coordinator has %1 in epoch %2, and not yet at its target.</source>
        <translation>코디네이터가 보기에 %1 컨슈머는 에포크 %2에 있고, 아직 목표에 도달하지 못했습니다.</translation>
    </message>
    <message>
        <source>The coordinator has not heard from %1 in time, and removes it.</source>
        <translation>%1 컨슈머의 소식이 제때 오지 않아 코디네이터가 제거합니다.</translation>
    </message>
    <message>
        <source>%1 did not give up its partitions in time, and is removed.</source>
        <translation>%1 컨슈머가 파티션을 제때 반납하지 않아 제거됩니다.</translation>
    </message>
    <message>
        <source>The offsets of %1 are reset.</source>
        <translation>%1 그룹의 오프셋이 리셋됩니다.</translation>
    </message>
    <message>
        <source>Kafka refuses to reset the offsets of %1, as it has members.</source>
        <translation>%1 그룹에 멤버가 있어 Kafka가 오프셋 리셋을 거부합니다.</translation>
    </message>
    <message>
        <source>%1 has had no answer for a whole session, and gives up its partitions.</source>
        <translation>%1 컨슈머는 세션 내내 응답을 받지 못해 파티션을 내놓습니다.</translation>
    </message>
    <message>
        <source>%1 is handed %2, in delivery %3.</source>
        <translation>%1 컨슈머가 %2를 %3번째 전달로 받습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s acknowledgement for %2 fails with %3.</source>
        <translation>%1 컨슈머의 %2 파티션 확인 응답이 실패합니다: %3.</translation>
    </message>
    <message>
        <source>The coordinator converts %1 back to a classic group.</source>
        <translation>코디네이터가 %1 그룹을 클래식 그룹으로 되돌립니다.</translation>
    </message>
    <message>
        <source>The coordinator converts %1 to KIP-848.</source>
        <translation>코디네이터가 %1 그룹을 KIP-848로 전환합니다.</translation>
    </message>
    <message>
        <source>%1 did not rejoin in time, and is removed.</source>
        <translation>%1 멤버가 제때 재조인하지 않아 제거됩니다.</translation>
    </message>
    <message>
        <source>Kafka carries out %2 for %1.</source>
        <translation>Kafka가 %1 그룹의 %2 작업을 수행합니다.</translation>
    </message>
    <message>
        <source>Kafka refuses %2 for %1.</source>
        <translation>Kafka가 %1 그룹의 %2 작업을 거부합니다.</translation>
    </message>
    <message>
        <source>%1 appears in the group.</source>
        <translation>%1 멤버가 그룹에 나타납니다.</translation>
    </message>
    <message>
        <source>%1 is in the group, and holds %2.</source>
        <translation>%1 멤버가 그룹에 있고 %2 파티션을 갖고 있습니다.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 멤버가 조인했습니다.</translation>
    </message>
    <message>
        <source>%1 has joined generation %2.</source>
        <translation>%1 멤버가 %2세대에 조인했습니다.</translation>
    </message>
    <message>
        <source>%1 is no longer in the group.</source>
        <translation>%1 멤버는 이제 그룹에 없습니다.</translation>
    </message>
    <message>
        <source>The log does not show when this rebalance of %1 ends.</source>
        <translation>%1 그룹의 이 리밸런싱이 언제 끝나는지는 로그에 없습니다.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 그룹은 이제 %2 상태입니다.</translation>
    </message>
    <message>
        <source>%1 is now %2, at epoch %3.</source>
        <translation>%1 그룹은 이제 에포크 %3의 %2 상태입니다.</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>What if…</source>
        <translation>만약에…</translation>
    </message>
    <message>
        <source>%1 · simulated by Rebalance Lab</source>
        <translation>%1 · Rebalance Lab 시뮬레이션</translation>
    </message>
    <message>
        <source>The charts show the runs that are worst in this outcome: %1.</source>
        <translation>차트는 다음 항목이 최악인 실행입니다: %1.</translation>
    </message>
</context>
<context>
    <name>RunFile</name>
    <message>
        <source>it could not be opened again: %1</source>
        <translation>저장해도 다시 열 수 없는 내용입니다: %1</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>this is not a scenario: it needs the keys topics and groups</source>
        <translation>시나리오가 아닙니다. topics와 groups 키가 필요합니다</translation>
    </message>
    <message>
        <source>this is scenario format version %1, and this program reads versions 1 to %2</source>
        <translation>시나리오 형식 버전이 %1인데, 이 프로그램은 버전 1부터 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>over the limit of 1,000 branches</source>
        <translation>분기가 한도인 1,000개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of 1,000,000 timeline entries in all branches together</source>
        <translation>모든 분기의 타임라인 항목 합계가 한도인 1,000,000개를 넘습니다</translation>
    </message>
    <message>
        <source>each branch needs a name of its own</source>
        <translation>분기마다 고유한 이름이 필요합니다</translation>
    </message>
    <message>
        <source>only one branch can be the current one</source>
        <translation>현재 분기는 하나만 지정할 수 있습니다</translation>
    </message>
    <message>
        <source>over the limit of 1,000 bookmarks</source>
        <translation>북마크 한도 1,000개를 넘었습니다</translation>
    </message>
    <message>
        <source>a bookmark needs a name of 1 to %1 characters</source>
        <translation>북마크 이름은 1자에서 %1자 사이여야 합니다</translation>
    </message>
</context>
<context>
    <name>ScoreCell</name>
    <message>
        <source>%1, the best</source>
        <translation>%1, 가장 좋음</translation>
    </message>
</context>
<context>
    <name>ScoreWords</name>
    <message>
        <source>Rebalances</source>
        <translation>리밸런싱</translation>
    </message>
    <message>
        <source>Partitions moved</source>
        <translation>옮긴 파티션</translation>
    </message>
    <message>
        <source>Unread time</source>
        <translation>읽지 않은 시간</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>최대 랙</translation>
    </message>
    <message>
        <source>Time to catch up</source>
        <translation>따라잡는 시간</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>Lost records</source>
        <translation>유실 레코드</translation>
    </message>
    <message>
        <source>Skipped records</source>
        <translation>건너뛴 레코드</translation>
    </message>
    <message>
        <source>Poll timeouts</source>
        <translation>poll 타임아웃</translation>
    </message>
    <message>
        <source>Idle consumers</source>
        <translation>유휴 컨슈머</translation>
    </message>
    <message>
        <source>Refused actions</source>
        <translation>거부된 동작</translation>
    </message>
    <message>
        <source>How many began. The two rounds of a cooperative rebalance count as two.</source>
        <translation>리밸런싱이 시작된 횟수입니다. Cooperative 리밸런싱의 두 라운드는 두 번으로 셉니다.</translation>
    </message>
    <message>
        <source>How often a partition went to another consumer than its last.</source>
        <translation>파티션이 직전 소유자가 아닌 컨슈머에게 넘어간 횟수입니다.</translation>
    </message>
    <message>
        <source>The time in which no running consumer held a partition, summed over the partitions.</source>
        <translation>실행 중인 어느 컨슈머도 파티션을 갖고 있지 않던 시간을 모든 파티션에 걸쳐 합한 값입니다.</translation>
    </message>
    <message>
        <source>The most records that lay beyond the group&apos;s committed offsets.</source>
        <translation>그룹의 커밋된 오프셋 뒤에 쌓였던 레코드 수의 최댓값입니다.</translation>
    </message>
    <message>
        <source>The longest time from falling behind to having caught up. A group that ends the run behind is followed further, and “never” means that it gains no ground.</source>
        <translation>뒤처진 때부터 따라잡을 때까지 걸린 가장 긴 시간입니다. 뒤처진 채 실행이 끝난 그룹은 더 지켜보며, “불가”는 격차가 줄지 않는다는 뜻입니다.</translation>
    </message>
    <message>
        <source>How often a record was processed again.</source>
        <translation>레코드를 다시 처리한 횟수입니다.</translation>
    </message>
    <message>
        <source>Records that the application was handed and never processed, and that a commit has passed.</source>
        <translation>애플리케이션이 받았지만 처리하지 않았고, 커밋이 이미 지나간 레코드입니다.</translation>
    </message>
    <message>
        <source>Records that the application was never handed.</source>
        <translation>애플리케이션에 한 번도 전달되지 않은 레코드입니다.</translation>
    </message>
    <message>
        <source>How often a consumer exceeded max.poll.interval.ms.</source>
        <translation>컨슈머가 max.poll.interval.ms를 넘긴 횟수입니다.</translation>
    </message>
    <message>
        <source>Running consumers without a partition, at the end.</source>
        <translation>끝난 시점에 파티션 없이 실행 중인 컨슈머입니다.</translation>
    </message>
    <message>
        <source>Actions that were impossible at their moment, so that this run did less.</source>
        <translation>그 시점에 할 수 없었던 동작입니다. 그만큼 이 실행에서는 일어난 일이 적습니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>never</source>
        <translation>불가</translation>
    </message>
    <message>
        <source>no commits</source>
        <translation>커밋 없음</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>Cooperative</source>
        <translation>Cooperative</translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation>%1 설정 해제</translation>
    </message>
    <message>
        <source>the timeline acts on %1 of the consumers, so there cannot be only %2</source>
        <translation>타임라인이 컨슈머 %1개를 다루므로 %2개로 줄일 수 없습니다</translation>
    </message>
    <message>
        <source>%1 has no consumer left to try this on</source>
        <translation>%1 그룹에는 이 실험을 해 볼 컨슈머가 남아 있지 않습니다</translation>
    </message>
    <message>
        <source>a sweep takes at most %1 values, not %2</source>
        <translation>스윕의 값은 최대 %1개인데 %2개를 지정했습니다</translation>
    </message>
    <message>
        <source>a sweep needs at least one value</source>
        <translation>스윕에는 값이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>Counted for %1 from %2 to %3</source>
        <translation>%1 그룹, %2부터 %3까지 집계</translation>
    </message>
    <message>
        <source>no more actions</source>
        <translation>남은 동작 없음</translation>
    </message>
    <message>
        <source>%1, one every %2, each down for %3</source>
        <translation>%1, %2마다 하나씩, 각각 %3 동안 중단</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>동작: %1</translation>
    </message>
    <message>
        <source>* marks the best. Unread time is summed over the partitions.</source>
        <translation>*는 가장 좋은 값입니다. 읽지 않은 시간은 모든 파티션의 합계입니다.</translation>
    </message>
    <message>
        <source>%1 in %2 of %3</source>
        <comment>never in 2 of 5 runs</comment>
        <translation>%3회 중 %2회 %1</translation>
    </message>
    <message>
        <source>One seed for each value.</source>
        <translation>값마다 시드 하나로 실행했습니다.</translation>
    </message>
    <message>
        <source>The mean of %1 seeds, with the least and the most where they differ.</source>
        <translation>시드 %1개의 평균이며, 결과가 서로 다르면 최솟값과 최댓값도 표시합니다.</translation>
    </message>
    <message>
        <source>Duplicate effects</source>
        <translation>중복 효과</translation>
    </message>
    <message>
        <source>The duplicates that had their effect again, because the application is not idempotent.</source>
        <translation>애플리케이션이 멱등하지 않아 효과까지 반복된 중복입니다.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>동적</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Counted for %1 from the trial&apos;s start to %2</source>
        <translation>%1 그룹, 실험 시작부터 %2까지 집계</translation>
    </message>
    <message>
        <source>The runs end before the trial, which begins at %1.</source>
        <translation>실험은 %1에 시작하는데, 실행이 그 전에 끝납니다.</translation>
    </message>
    <message>
        <source>The trial is tried at %1 moments between %2 and %3.</source>
        <translation>%2부터 %3까지 %1개 시점에서 실험합니다.</translation>
    </message>
    <message>
        <source>That is with every trial at %1.</source>
        <translation>실험을 모두 %1에 시작했을 때입니다.</translation>
    </message>
    <message>
        <source>Typical run&apos;s trial at</source>
        <translation>보통 실행의 실험 시점</translation>
    </message>
    <message>
        <source>Each figure is from a typical run, with the worst in brackets.</source>
        <translation>수치는 보통 실행의 값이고, 괄호 안은 최악의 값입니다.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: the same at every value of %2.</source>
        <translation>%1: %2 값과 관계없이 같습니다.</translation>
    </message>
    <message>
        <source>%1: lowest with %2 at %3.</source>
        <translation>%1: %2 값이 %3일 때 가장 낮습니다.</translation>
    </message>
    <message>
        <source>There is no trade-off: at %1, no other outcome is clearly worse.</source>
        <translation>트레이드오프는 없습니다. %1에서 뚜렷이 나빠지는 다른 항목이 없습니다.</translation>
    </message>
    <message>
        <source>%1 at worst %2, against %3 at %4</source>
        <comment>outcome, figure, figure, value</comment>
        <translation>%1 최악 %2(%4에서는 %3)</translation>
    </message>
    <message>
        <source>%1 %2, against %3 at %4</source>
        <comment>outcome, figure, figure, value</comment>
        <translation>%1 %2(%4에서는 %3)</translation>
    </message>
    <message>
        <source>The trade-off at %1: %2; and more in the table.</source>
        <translation>%1의 트레이드오프: %2. 나머지는 표에 있습니다.</translation>
    </message>
    <message>
        <source>The trade-off at %1: %2.</source>
        <translation>%1의 트레이드오프: %2.</translation>
    </message>
    <message>
        <source>Each figure is the mean of the typical runs of %1 seeds, with the worst run in brackets.</source>
        <translation>수치는 시드 %1개의 보통 실행을 평균한 값이고, 괄호 안은 최악의 값입니다.</translation>
    </message>
    <message>
        <source>In %1, the group is still behind when the run ends at %2.</source>
        <translation>%1에서는 실행이 끝나는 %2에도 그룹이 아직 밀려 있습니다.</translation>
    </message>
    <message>
        <source>The lab keeps simulating to find the time to catch up.</source>
        <translation>따라잡는 시간은 그 뒤로도 시뮬레이션을 계속해서 구합니다.</translation>
    </message>
    <message>
        <source>First difference: none. The runs are alike to the end.</source>
        <translation>첫 차이: 없음. 실행이 끝까지 같습니다.</translation>
    </message>
    <message>
        <source>First difference at %1: the size of the group or its topics.</source>
        <translation>첫 차이(%1): 그룹이나 토픽의 크기가 다릅니다.</translation>
    </message>
    <message>
        <source>First difference at %1: whether %2 is working.</source>
        <translation>첫 차이(%1): %2의 가동 여부가 다릅니다.</translation>
    </message>
    <message>
        <source>First difference at %1: the partitions that %2 holds.</source>
        <translation>첫 차이(%1): %2의 소유 파티션이 다릅니다.</translation>
    </message>
    <message>
        <source>First difference at %1: the group&apos;s state.</source>
        <translation>첫 차이(%1): 그룹 상태가 다릅니다.</translation>
    </message>
    <message>
        <source>First difference at %1: the lag or the records processed.</source>
        <translation>첫 차이(%1): 랙이나 처리한 레코드 수가 다릅니다.</translation>
    </message>
    <message>
        <source>With %1 at %2, the group is still behind when the run ends at %3.</source>
        <translation>%1 값이 %2일 때는 실행이 끝나는 %3에도 그룹이 아직 밀려 있습니다.</translation>
    </message>
    <message>
        <source>Median delay</source>
        <translation>지연 중앙값</translation>
    </message>
    <message>
        <source>Half of the records were processed within this time of being produced.</source>
        <translation>레코드의 절반이 생산된 뒤 이 시간 안에 처리됐습니다.</translation>
    </message>
    <message>
        <source>p99 delay</source>
        <translation>p99 지연</translation>
    </message>
    <message>
        <source>All but one record in a hundred were processed within this time of being produced.</source>
        <translation>레코드 100건 중 99건이 생산된 뒤 이 시간 안에 처리됐습니다.</translation>
    </message>
    <message>
        <source>Worst delay</source>
        <translation>최악 지연</translation>
    </message>
    <message>
        <source>The longest that a record waited, from being produced to being processed.</source>
        <translation>레코드가 생산된 뒤 처리될 때까지 가장 오래 기다린 시간입니다.</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>The most processes at once, without the extra ones of a deploy.</source>
        <translation>동시에 실행된 최대 프로세스 수입니다. 배포 중의 추가분은 뺍니다.</translation>
    </message>
    <message>
        <source>nothing writes to the topics of %1, so there is no traffic to rise</source>
        <translation>%1 그룹의 토픽에 쓰는 프로듀서가 없어 늘릴 트래픽이 없습니다</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>순서 어긋남</translation>
    </message>
    <message>
        <source>Records that were processed after a later one of their partition.</source>
        <translation>같은 파티션의 뒤 레코드보다 늦게 처리된 레코드입니다.</translation>
    </message>
    <message>
        <source>Share group</source>
        <translation>공유 그룹</translation>
    </message>
    <message>
        <source>Consumer group</source>
        <translation>컨슈머 그룹</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>한꺼번에</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>하나씩</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>the run is at %1 already</source>
        <translation>실행이 이미 %1에 와 있습니다</translation>
    </message>
    <message>
        <source>this does not happen in the %1 after %2</source>
        <translation>%2 이후 %1 동안 이 일이 일어나지 않습니다</translation>
    </message>
    <message>
        <source>the run is too long for a lesson by %1: make it shorter, or its rates lower</source>
        <translation>%1 시점에 이미 레슨에 쓰기에는 너무 긴 실행입니다. 길이를 줄이거나 발행 속도를 낮추세요</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>an action, a time</comment>
        <translation>%2에 %1</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>스크롤</translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message>
        <source>%1 has no consumers at the start, so there are no settings to begin from</source>
        <translation>%1 그룹은 처음에 컨슈머가 없어 출발점이 될 설정이 없습니다</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>계속 밀림</translation>
    </message>
    <message>
        <source>None of the %1 setups that were tried stays within your limits. These come closest.</source>
        <translation>시험한 구성 %1개 중 한도 안에 드는 것이 없습니다. 다음이 가장 가깝습니다.</translation>
    </message>
    <message>
        <source>The group stays within your limits as it is.</source>
        <translation>그룹은 지금 그대로 한도 안에 듭니다.</translation>
    </message>
    <message>
        <source>Of %1 setups tried, “%2” stays within your limits with the least change.</source>
        <translation>시험한 구성 %1개 중 “%2” 구성이 가장 적은 변경으로 한도 안에 듭니다.</translation>
    </message>
    <message>
        <source>The worst that each setup meets</source>
        <translation>구성별 최악의 결과</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>over</source>
        <translation>초과</translation>
    </message>
    <message>
        <source>* is within all limits, which allow at most: %1.</source>
        <translation>* 표시는 모든 한도 안에 듭니다. 한도: %1.</translation>
    </message>
    <message>
        <source>Here, %1 with %2 partitions is the smallest size that keeps the delay within its limit.</source>
        <translation>여기서는 %1, 파티션 %2개가 지연을 한도 안에 두는 가장 작은 크기입니다.</translation>
    </message>
    <message>
        <source>No size here keeps the delay within its limit, so more pods alone are not the answer.</source>
        <translation>여기서는 어떤 크기도 지연을 한도 안에 두지 못하므로, 파드만 늘려서는 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>The worst delay, by pods and partitions</source>
        <translation>파드와 파티션 수에 따른 최악 지연</translation>
    </message>
    <message>
        <source>Pods / partitions</source>
        <translation>파드 / 파티션</translation>
    </message>
    <message>
        <source>* is within the limit on delay. A dash means that some consumers would have no partition.</source>
        <translation>* 표시는 지연 한도 안에 듭니다. 대시는 파티션을 받지 못하는 컨슈머가 생긴다는 뜻입니다.</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>this looks like a part of a secret, so it is not shown; put the whole value in single quotes</source>
        <translation>비밀 값의 일부인 것 같아 표시하지 않습니다. 값 전체를 작은따옴표로 묶으세요</translation>
    </message>
</context>
<context>
    <name>Segments</name>
    <message>
        <source>%1, selected</source>
        <translation>%1, 선택됨</translation>
    </message>
</context>
<context>
    <name>SequenceFilterSheet</name>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>멤버</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>단독</translation>
    </message>
    <message>
        <source>Timers and state changes</source>
        <translation>타이머와 상태 변화</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>리셋</translation>
    </message>
</context>
<context>
    <name>SequencePage</name>
    <message>
        <source>Heartbeats</source>
        <translation>하트비트</translation>
    </message>
    <message>
        <source>Fold the routine heartbeats and commits</source>
        <translation>일상적인 하트비트와 커밋 접기</translation>
    </message>
    <message>
        <source>Unfold the routine heartbeats and commits</source>
        <translation>일상적인 하트비트와 커밋 펼치기</translation>
    </message>
    <message>
        <source>Filter by message type and member</source>
        <translation>메시지 유형과 멤버로 필터링</translation>
    </message>
    <message>
        <source>Sequence diagram</source>
        <translation>시퀀스 다이어그램</translation>
    </message>
    <message>
        <source>Messages will appear here.</source>
        <translation>메시지가 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>SequencePainter</name>
    <message>
        <source>Coordinator</source>
        <translation>코디네이터</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>브로커</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>SequenceWords</name>
    <message>
        <source>refused</source>
        <translation>거부됨</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>asked to restart</source>
        <translation>재시작 요청받음</translation>
    </message>
    <message>
        <source>asked to stop</source>
        <translation>종료 요청받음</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>종료됨</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>Kill됨</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>resumes</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>no poll() for %1</source>
        <translation>%1간 poll() 없음</translation>
    </message>
    <message>
        <source>only logged</source>
        <translation>로그만 남김</translation>
    </message>
    <message>
        <source>must rejoin</source>
        <translation>재조인 필요</translation>
    </message>
    <message>
        <source>but is not in poll()</source>
        <translation>아직 poll() 밖</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>상실</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>반납</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>%1 실행</translation>
    </message>
    <message>
        <source>withholds %1</source>
        <translation>%1 할당 보류</translation>
    </message>
    <message>
        <source>assigned nothing</source>
        <translation>할당 없음</translation>
    </message>
    <message>
        <source>keeps</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>assigned</source>
        <translation>할당됨</translation>
    </message>
    <message>
        <source>will repeat records</source>
        <translation>레코드 재처리 예정</translation>
    </message>
    <message>
        <source>removes %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>waits %1 more</source>
        <translation>%1 더 대기</translation>
    </message>
    <message>
        <source>waits %1 for others</source>
        <translation>%1간 다른 멤버 대기</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>%1세대</translation>
    </message>
    <message>
        <source>loses its coordinator</source>
        <translation>코디네이터 연결 끊김</translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation>%1간 응답 없음</translation>
    </message>
    <message>
        <source>reaches its coordinator</source>
        <translation>코디네이터에 연결됨</translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>브로커 %1</translation>
    </message>
    <message>
        <source>No broker is left to lead</source>
        <translation>리더를 맡을 브로커 없음</translation>
    </message>
    <message>
        <source>Partition leaders move</source>
        <translation>파티션 리더 이동</translation>
    </message>
    <message>
        <source>to broker %1</source>
        <translation>%1번 브로커로</translation>
    </message>
    <message>
        <source>from broker %1 to %2</source>
        <translation>브로커 %1 → %2</translation>
    </message>
    <message>
        <source>no coordinator</source>
        <translation>코디네이터 없음</translation>
    </message>
    <message>
        <source>moves to broker %1</source>
        <translation>%1번 브로커로 이동</translation>
    </message>
    <message>
        <source>forgets the rebalance</source>
        <translation>진행 중 리밸런싱 소실</translation>
    </message>
    <message>
        <source>Retention deletes unread records</source>
        <translation>안 읽은 레코드 보존 만료로 삭제</translation>
    </message>
    <message>
        <source>restart in %1</source>
        <translation>%1 뒤 재시작</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>예외</translation>
    </message>
    <message>
        <source>on %1, dropping %2</source>
        <translation>%1에서, %2건 버림</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1에서</translation>
    </message>
    <message>
        <source>group epoch %1</source>
        <translation>그룹 에포크 %1</translation>
    </message>
    <message>
        <source>target of epoch %1</source>
        <translation>에포크 %1의 목표</translation>
    </message>
    <message>
        <source>moves %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>%1 must revoke</source>
        <translation>%1 반납 필요</translation>
    </message>
    <message>
        <source>%1 waits for</source>
        <translation>%1 할당 대기</translation>
    </message>
    <message>
        <source>%1 has released</source>
        <translation>%1 반납 완료</translation>
    </message>
    <message>
        <source>keeps %1&apos;s place</source>
        <translation>%1의 자리 유지</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>%1 동안</translation>
    </message>
    <message>
        <source>offsets reset</source>
        <translation>오프셋 리셋</translation>
    </message>
    <message>
        <source>offsets expire</source>
        <translation>오프셋 만료</translation>
    </message>
    <message>
        <source>deletes the group</source>
        <translation>그룹 삭제</translation>
    </message>
    <message>
        <source>offsets kept</source>
        <translation>오프셋 유지</translation>
    </message>
    <message>
        <source>%1 pass</source>
        <translation>%1 경과</translation>
    </message>
    <message>
        <source>%1 of routine traffic</source>
        <translation>%1간 일상적인 통신</translation>
    </message>
    <message>
        <source>Click to unfold the heartbeats and commits.</source>
        <translation>클릭하면 하트비트와 커밋을 펼칩니다.</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>연결 끊김</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>held, %1 of %2</source>
        <translation>보류, %1/%2</translation>
    </message>
    <message>
        <source>held</source>
        <translation>보류</translation>
    </message>
    <message>
        <source>delayed by %1</source>
        <translation>%1 지연</translation>
    </message>
    <message>
        <source>never arrives</source>
        <translation>도착 안 함</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>%1 유지</translation>
    </message>
    <message>
        <source>generation %1, leader</source>
        <translation>%1세대, 리더</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>할당안</translation>
    </message>
    <message>
        <source>no partitions</source>
        <translation>파티션 없음</translation>
    </message>
    <message>
        <source>epoch %1, to join</source>
        <translation>에포크 %1, 조인</translation>
    </message>
    <message>
        <source>epoch %1, to leave</source>
        <translation>에포크 %1, 탈퇴</translation>
    </message>
    <message>
        <source>epoch %1, owns %2</source>
        <translation>에포크 %1, 소유 %2</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>epoch %1, assignment %2</source>
        <translation>에포크 %1, 할당 %2</translation>
    </message>
    <message>
        <source>records: %1</source>
        <translation>레코드 %1건</translation>
    </message>
    <message>
        <source>%1 takes over the static place</source>
        <translation>%1 컨슈머가 정적 멤버 자리를 이어받음</translation>
    </message>
    <message>
        <source>resets to %1</source>
        <translation>%1 기준으로 리셋</translation>
    </message>
    <message>
        <source>not closed within %1</source>
        <translation>%1 안에 닫히지 않음</translation>
    </message>
    <message>
        <source>freezes</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>waits for its workers</source>
        <translation>워커를 기다림</translation>
    </message>
    <message>
        <source>pod: %1</source>
        <translation>파드: %1</translation>
    </message>
    <message>
        <source>pods: %1 → %2</source>
        <translation>파드: %1 → %2</translation>
    </message>
    <message>
        <source>rollout done</source>
        <translation>롤아웃 끝</translation>
    </message>
    <message>
        <source>converts back to classic</source>
        <translation>클래식으로 되돌림</translation>
    </message>
    <message>
        <source>converts to KIP-848</source>
        <translation>KIP-848로 전환</translation>
    </message>
    <message>
        <source>offsets deleted</source>
        <translation>오프셋 삭제</translation>
    </message>
    <message>
        <source>delivery %1 to %2</source>
        <translation>%2에게 %1번째 전달</translation>
    </message>
    <message>
        <source>%1&apos;s lock expires</source>
        <translation>%1의 잠금 만료</translation>
    </message>
    <message>
        <source>available again</source>
        <translation>다시 전달 가능</translation>
    </message>
    <message>
        <source>archives</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>acknowledgement refused</source>
        <translation>확인 응답 거절됨</translation>
    </message>
</context>
<context>
    <name>SettingChoices</name>
    <message>
        <source>Eager, cooperative, or the consumer protocol of KIP-848, with all the settings that this takes.</source>
        <translation>Eager, Cooperative 또는 KIP-848의 컨슈머 프로토콜. 필요한 설정을 모두 함께 바꿉니다.</translation>
    </message>
    <message>
        <source>How many processes the group has.</source>
        <translation>그룹의 프로세스 수입니다.</translation>
    </message>
    <message>
        <source>How many partitions each of the group&apos;s topics has.</source>
        <translation>그룹이 읽는 각 토픽의 파티션 수입니다.</translation>
    </message>
    <message>
        <source>The records a second that each producer writes to the group&apos;s topics.</source>
        <translation>각 프로듀서가 그룹의 토픽에 발행하는 초당 레코드 수입니다.</translation>
    </message>
    <message>
        <source>How long a restarted consumer stays down.</source>
        <translation>재시작하는 컨슈머가 내려가 있는 시간입니다.</translation>
    </message>
    <message>
        <source>How many consumers each process runs, as with Spring&apos;s concurrency.</source>
        <translation>프로세스마다 실행하는 컨슈머 수입니다. Spring의 concurrency와 같습니다.</translation>
    </message>
    <message>
        <source>The name of a process to take out of the group.</source>
        <translation>그룹에서 뺄 프로세스의 이름입니다.</translation>
    </message>
    <message>
        <source>Has the producers spread their records evenly, or send them without keys.</source>
        <translation>프로듀서가 레코드를 고르게 분산하거나 키 없이 보내게 합니다.</translation>
    </message>
    <message>
        <source>Whether a switch of protocol stops the whole group, or restarts its consumers one by one.</source>
        <translation>프로토콜을 전환할 때 그룹 전체를 멈출지, 컨슈머를 하나씩 재시작할지 정합니다.</translation>
    </message>
    <message>
        <source>A consumer group, or a share group, whose members read the same partitions together.</source>
        <translation>컨슈머 그룹인지, 멤버들이 같은 파티션을 함께 읽는 공유 그룹인지 정합니다.</translation>
    </message>
</context>
<context>
    <name>SettingHelp</name>
    <message>
        <source>The topics to read, with commas between them.</source>
        <translation>읽을 토픽입니다. 쉼표로 구분합니다.</translation>
    </message>
    <message>
        <source>How long the coordinator waits for a heartbeat before it removes the member.</source>
        <translation>코디네이터가 멤버를 제거하기 전에 하트비트를 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>The time between heartbeats, and so how soon a member hears of a rebalance.</source>
        <translation>하트비트 간격입니다. 멤버가 리밸런싱을 얼마나 빨리 알게 되는지도 정합니다.</translation>
    </message>
    <message>
        <source>The longest time between two polls, and how long a rebalance waits for a member.</source>
        <translation>poll() 호출 사이의 최대 간격이자, 리밸런싱이 멤버를 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>The most records that one poll() returns.</source>
        <translation>poll() 한 번이 반환하는 최대 레코드 수입니다.</translation>
    </message>
    <message>
        <source>The assignors that this member can run, its favourite first.</source>
        <translation>이 멤버가 실행할 수 있는 할당자입니다. 선호하는 것부터 씁니다.</translation>
    </message>
    <message>
        <source>Makes the member static. ${name} stands for the consumer&apos;s name.</source>
        <translation>정적 멤버로 만듭니다. ${name}은 컨슈머 이름으로 바뀝니다.</translation>
    </message>
    <message>
        <source>The start of a dynamic member&apos;s id, and so its place in the assignor&apos;s order.</source>
        <translation>동적 멤버 ID의 앞부분입니다. 할당자가 멤버를 정렬하는 순서도 이에 따릅니다.</translation>
    </message>
    <message>
        <source>Where to start in a partition that has no committed offset.</source>
        <translation>커밋된 오프셋이 없는 파티션을 어디서부터 읽을지 정합니다.</translation>
    </message>
    <message>
        <source>Whether poll() and close() commit the position by themselves.</source>
        <translation>poll()과 close()가 포지션을 자동으로 커밋할지 정합니다.</translation>
    </message>
    <message>
        <source>How often poll() commits, when it does.</source>
        <translation>자동 커밋을 쓸 때 poll()이 커밋하는 주기입니다.</translation>
    </message>
    <message>
        <source>A broker holds a fetch until it has this much to send.</source>
        <translation>브로커는 보낼 데이터가 이만큼 모일 때까지 페치를 보류합니다.</translation>
    </message>
    <message>
        <source>The longest that a broker holds a fetch.</source>
        <translation>브로커가 페치를 보류하는 최대 시간입니다.</translation>
    </message>
    <message>
        <source>The most that one fetch takes in all.</source>
        <translation>페치 한 번이 가져오는 전체 최대 크기입니다.</translation>
    </message>
    <message>
        <source>How often the client asks for fresh metadata.</source>
        <translation>클라이언트가 메타데이터를 새로 요청하는 주기입니다.</translation>
    </message>
    <message>
        <source>The assignor that it asks the coordinator to run.</source>
        <translation>코디네이터에 실행을 요청할 할당자입니다.</translation>
    </message>
    <message>
        <source>How long it waits for an answer before it gives up the connection.</source>
        <translation>연결을 포기하기 전에 응답을 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>How long commitSync() keeps trying.</source>
        <translation>commitSync()가 재시도를 계속하는 시간입니다.</translation>
    </message>
    <message>
        <source>How soon a supervisor restarts a process that died by itself, such as 5s.</source>
        <translation>스스로 죽은 프로세스를 슈퍼바이저가 재시작하기까지의 시간입니다(예: 5s).</translation>
    </message>
    <message>
        <source>How long records are kept, read or not; -1 is for ever.</source>
        <translation>읽었는지와 관계없이 레코드를 보존하는 기간입니다. -1은 무기한입니다.</translation>
    </message>
    <message>
        <source>The session timeout under KIP-848.</source>
        <translation>KIP-848의 세션 타임아웃입니다.</translation>
    </message>
    <message>
        <source>The least that it may be.</source>
        <translation>허용되는 최솟값입니다.</translation>
    </message>
    <message>
        <source>The most that it may be.</source>
        <translation>허용되는 최댓값입니다.</translation>
    </message>
    <message>
        <source>The time between heartbeats under KIP-848.</source>
        <translation>KIP-848의 하트비트 간격입니다.</translation>
    </message>
    <message>
        <source>The least time between two target assignments.</source>
        <translation>목표 할당 계산 사이의 최소 간격입니다.</translation>
    </message>
    <message>
        <source>The assignors that the coordinator offers, its default first.</source>
        <translation>코디네이터가 제공하는 할당자입니다. 첫 번째가 기본값입니다.</translation>
    </message>
    <message>
        <source>The most members that a group may have under KIP-848.</source>
        <translation>KIP-848 그룹의 최대 멤버 수입니다.</translation>
    </message>
    <message>
        <source>How long the offsets of an empty group are kept.</source>
        <translation>빈 그룹의 오프셋을 보존하는 기간입니다.</translation>
    </message>
    <message>
        <source>How often the coordinator looks for expired offsets.</source>
        <translation>코디네이터가 만료된 오프셋을 찾는 주기입니다.</translation>
    </message>
    <message>
        <source>How long the controller waits before it gives up a silent broker.</source>
        <translation>컨트롤러가 응답 없는 브로커를 포기하기 전에 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>Whether a broker that is back gets its partitions again.</source>
        <translation>복귀한 브로커에 파티션을 돌려줄지 정합니다.</translation>
    </message>
    <message>
        <source>How often the controller sees to that.</source>
        <translation>컨트롤러가 이를 점검하는 주기입니다.</translation>
    </message>
    <message>
        <source>The time for one record, such as 10ms or 1.5s.</source>
        <translation>레코드 한 건의 처리 시간입니다(예: 10ms, 1.5s).</translation>
    </message>
    <message>
        <source>When the application commits. Any choice but auto turns auto-commit off.</source>
        <translation>애플리케이션이 커밋하는 시점입니다. auto가 아니면 자동 커밋이 꺼집니다.</translation>
    </message>
    <message>
        <source>Whether it commits in onPartitionsRevoked.</source>
        <translation>onPartitionsRevoked에서 커밋할지 정합니다.</translation>
    </message>
    <message>
        <source>Whether a repeated record is recognised and has no second effect.</source>
        <translation>중복된 레코드를 알아보고 두 번 반영하지 않을지 정합니다.</translation>
    </message>
    <message>
        <source>How long an empty group waits for more members before it rebalances.</source>
        <translation>빈 그룹이 리밸런싱 전에 다른 멤버를 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>The shortest session that a member may ask for.</source>
        <translation>멤버가 요청할 수 있는 가장 짧은 세션입니다.</translation>
    </message>
    <message>
        <source>The longest session that a member may ask for.</source>
        <translation>멤버가 요청할 수 있는 가장 긴 세션입니다.</translation>
    </message>
    <message>
        <source>The most members that one group may have.</source>
        <translation>그룹 하나의 최대 멤버 수입니다.</translation>
    </message>
    <message>
        <source>The most that one fetch takes from one partition. Its first record batch may be larger.</source>
        <translation>페치 한 번이 파티션 하나에서 가져오는 최대량입니다. 첫 레코드 배치는 이보다 클 수 있습니다.</translation>
    </message>
    <message>
        <source>How long a segment takes new records. Retention deletes only whole segments.</source>
        <translation>세그먼트 하나가 새 레코드를 받는 기간입니다. 보존 기간에 따른 삭제는 세그먼트 단위로만 합니다.</translation>
    </message>
    <message>
        <source>The size at which a segment is closed, even before segment.ms.</source>
        <translation>segment.ms가 지나기 전이라도 세그먼트를 닫는 크기입니다.</translation>
    </message>
    <message>
        <source>How long records are kept in a topic that sets no retention.ms.</source>
        <translation>retention.ms를 정하지 않은 토픽의 보존 기간입니다.</translation>
    </message>
    <message>
        <source>The same in minutes. It overrides the hours.</source>
        <translation>같은 값을 분 단위로 정합니다. 시간 단위 설정보다 우선합니다.</translation>
    </message>
    <message>
        <source>The same in milliseconds. It overrides the coarser units.</source>
        <translation>같은 값을 밀리초 단위로 정합니다. 더 큰 단위의 설정보다 우선합니다.</translation>
    </message>
    <message>
        <source>How long a segment takes new records in a topic that sets no segment.ms.</source>
        <translation>segment.ms를 정하지 않은 토픽에서 세그먼트 하나가 새 레코드를 받는 기간입니다.</translation>
    </message>
    <message>
        <source>The size of a segment in a topic that sets no segment.bytes.</source>
        <translation>segment.bytes를 정하지 않은 토픽의 세그먼트 크기입니다.</translation>
    </message>
    <message>
        <source>This group&apos;s session timeout, in place of the broker&apos;s.</source>
        <translation>브로커 설정 대신 쓰는 이 그룹의 세션 타임아웃입니다.</translation>
    </message>
    <message>
        <source>This group&apos;s time between heartbeats, in place of the broker&apos;s.</source>
        <translation>브로커 설정 대신 쓰는 이 그룹의 하트비트 간격입니다.</translation>
    </message>
    <message>
        <source>This group&apos;s least time between two target assignments, in place of the broker&apos;s.</source>
        <translation>브로커 설정 대신 쓰는 이 그룹의 목표 할당 사이 최소 간격입니다.</translation>
    </message>
    <message>
        <source>How many partitions kafka-topics gives a new topic, unless it is told.</source>
        <translation>kafka-topics로 토픽을 만들 때 따로 지정하지 않으면 쓰는 파티션 수입니다.</translation>
    </message>
    <message>
        <source>How often a broker looks for old segments to delete.</source>
        <translation>브로커가 지울 세그먼트를 찾는 주기입니다.</translation>
    </message>
    <message>
        <source>Whether the listener gets one record at a time, or a whole batch.</source>
        <translation>리스너가 레코드를 하나씩 받을지, 배치 전체를 받을지 정합니다.</translation>
    </message>
    <message>
        <source>When Spring commits. In the manual modes, the listener acknowledges as it finishes.</source>
        <translation>Spring이 커밋하는 시점입니다. manual 모드에서는 리스너가 작업을 마치면서 acknowledge()를 호출합니다.</translation>
    </message>
    <message>
        <source>The records between two commits, under count and count_time.</source>
        <translation>count와 count_time에서 커밋 사이의 레코드 수입니다.</translation>
    </message>
    <message>
        <source>The time between two commits, under time and count_time.</source>
        <translation>time과 count_time에서 커밋 사이의 시간입니다.</translation>
    </message>
    <message>
        <source>How often Spring tries a record again after it has thrown.</source>
        <translation>예외를 던진 레코드를 Spring이 다시 시도하는 횟수입니다.</translation>
    </message>
    <message>
        <source>How long Spring waits between two tries, such as 1s.</source>
        <translation>Spring이 시도 사이에 기다리는 시간입니다(예: 1s).</translation>
    </message>
    <message>
        <source>Whether it pauses its partitions and keeps polling while it waits. Otherwise it sleeps.</source>
        <translation>기다리는 동안 파티션을 일시 정지하고 poll()을 계속할지 정합니다. 끄면 스레드가 잠듭니다.</translation>
    </message>
    <message>
        <source>Whether a record that keeps failing goes to a dead-letter topic. Otherwise it is only logged.</source>
        <translation>계속 실패하는 레코드를 데드 레터 토픽으로 보낼지 정합니다. 끄면 로그만 남깁니다.</translation>
    </message>
    <message>
        <source>Whether a stop finishes only the present record, and not the whole batch.</source>
        <translation>중지할 때 배치 전체가 아니라 지금 레코드만 마칠지 정합니다.</translation>
    </message>
    <message>
        <source>How long Spring Boot waits for the listener before the process exits anyway.</source>
        <translation>Spring Boot가 리스너를 기다리다가 그냥 프로세스를 끝내기까지의 시간입니다.</translation>
    </message>
    <message>
        <source>Threads that take records from the poll thread, through one queue.</source>
        <translation>poll 스레드에서 큐 하나를 거쳐 레코드를 받아 가는 스레드입니다.</translation>
    </message>
    <message>
        <source>It pauses its partitions once the workers have this many records, and resumes at half. 0 is no limit.</source>
        <translation>워커가 이만큼의 레코드를 갖고 있으면 파티션을 일시 정지하고, 절반이 되면 재개합니다. 0은 제한 없음입니다.</translation>
    </message>
    <message>
        <source>How long it waits for its workers before it gives partitions up, such as 10s.</source>
        <translation>파티션을 내놓기 전에 워커를 기다리는 시간입니다(예: 10s).</translation>
    </message>
    <message>
        <source>Whether a failed commit is only logged, or ends the process.</source>
        <translation>커밋이 실패하면 로그만 남길지, 프로세스를 끝낼지 정합니다.</translation>
    </message>
    <message>
        <source>One record in a hundred takes longer than this. With it, processing is the median.</source>
        <translation>레코드 100건 중 하나는 이보다 오래 걸립니다. 이 값을 주면 processing은 중앙값이 됩니다.</translation>
    </message>
    <message>
        <source>With true, an offset is stored for the next commit as the record is handed out. With false, the application stores it after processing.</source>
        <translation>true이면 레코드를 넘길 때 다음 커밋용으로 오프셋을 저장합니다. false이면 애플리케이션이 처리 후에 저장합니다.</translation>
    </message>
    <message>
        <source>librdkafka fetches ahead until its queue has this many records.</source>
        <translation>librdkafka는 큐에 이만큼의 레코드가 찰 때까지 미리 가져옵니다.</translation>
    </message>
    <message>
        <source>It also stops fetching at this size of its queue.</source>
        <translation>큐가 이 크기가 되어도 가져오기를 멈춥니다.</translation>
    </message>
    <message>
        <source>How long it waits before it looks at a full queue again.</source>
        <translation>가득 찬 큐를 다시 확인하기까지 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>How long a broker holds a fetch while there is too little to send.</source>
        <translation>보낼 것이 너무 적을 때 브로커가 fetch를 붙들고 있는 시간입니다.</translation>
    </message>
    <message>
        <source>How often librdkafka looks for new partitions. -1 is never.</source>
        <translation>librdkafka가 새 파티션을 찾는 주기입니다. -1은 찾지 않음입니다.</translation>
    </message>
    <message>
        <source>How long librdkafka waits for an answer.</source>
        <translation>librdkafka가 응답을 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>How Kubernetes runs the group. A Deployment&apos;s pods get new names, and a StatefulSet&apos;s keep theirs.</source>
        <translation>Kubernetes가 그룹을 실행하는 방식입니다. Deployment의 파드는 이름이 바뀌고, StatefulSet의 파드는 이름을 유지합니다.</translation>
    </message>
    <message>
        <source>Whether a deploy replaces a few pods at a time, or ends all before it starts any.</source>
        <translation>배포할 때 파드를 몇 개씩 교체할지, 모두 끝낸 뒤에 시작할지 정합니다.</translation>
    </message>
    <message>
        <source>How many extra pods a deploy may start, as a number or a percentage.</source>
        <translation>배포 중에 더 띄울 수 있는 파드 수입니다. 숫자나 백분율로 적습니다.</translation>
    </message>
    <message>
        <source>How many pods may be missing during a deploy, as a number or a percentage.</source>
        <translation>배포 중에 빠져도 되는 파드 수입니다. 숫자나 백분율로 적습니다.</translation>
    </message>
    <message>
        <source>Whether scaling waits for each pod in turn. A deploy always does.</source>
        <translation>크기를 바꿀 때 파드를 하나씩 기다릴지 정합니다. 배포는 항상 기다립니다.</translation>
    </message>
    <message>
        <source>How long a pod has to be ready before a deploy goes on.</source>
        <translation>배포가 계속되기 전에 파드가 준비 상태로 있어야 하는 시간입니다.</translation>
    </message>
    <message>
        <source>How long a pod has to close before it is killed.</source>
        <translation>강제 종료되기 전에 파드가 닫을 수 있는 시간입니다.</translation>
    </message>
    <message>
        <source>How long a pod runs on before it is told to close. It is part of the grace period.</source>
        <translation>닫으라는 신호를 받기 전에 파드가 계속 도는 시간입니다. 유예 기간에 포함됩니다.</translation>
    </message>
    <message>
        <source>The time from creating a pod to starting its container.</source>
        <translation>파드를 만든 뒤 컨테이너가 시작될 때까지의 시간입니다.</translation>
    </message>
    <message>
        <source>The time from starting a container to starting its consumer.</source>
        <translation>컨테이너가 시작된 뒤 컨슈머가 시작될 때까지의 시간입니다.</translation>
    </message>
    <message>
        <source>With a probe, a deploy waits until the application is up. Without one, it does not.</source>
        <translation>프로브가 있으면 배포가 애플리케이션이 뜰 때까지 기다립니다. 없으면 기다리지 않습니다.</translation>
    </message>
    <message>
        <source>The wait before the first probe.</source>
        <translation>첫 프로브까지 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>The time between two probes.</source>
        <translation>프로브 사이의 시간입니다.</translation>
    </message>
    <message>
        <source>A probe that restarts a container which is frozen, or too slow to start.</source>
        <translation>얼어 있거나 시작이 너무 느린 컨테이너를 재시작하는 프로브입니다.</translation>
    </message>
    <message>
        <source>How many probes in a row have to fail.</source>
        <translation>연속으로 실패해야 하는 프로브 횟수입니다.</translation>
    </message>
    <message>
        <source>The probe also fails once poll() has not been called for this long, such as 60s.</source>
        <translation>이 시간 동안 poll()이 호출되지 않아도 프로브가 실패합니다(예: 60s).</translation>
    </message>
    <message>
        <source>Has KEDA set the number of pods by the group&apos;s lag.</source>
        <translation>KEDA가 그룹의 랙에 따라 파드 수를 정하게 합니다.</translation>
    </message>
    <message>
        <source>The lag for which the autoscaler wants one pod.</source>
        <translation>오토스케일러가 파드 하나를 원하는 랙의 크기입니다.</translation>
    </message>
    <message>
        <source>The fewest pods that the autoscaler leaves.</source>
        <translation>오토스케일러가 남기는 최소 파드 수입니다.</translation>
    </message>
    <message>
        <source>The most pods that it starts. It starts no more than there are partitions.</source>
        <translation>띄우는 최대 파드 수입니다. 파티션 수보다 많이 띄우지는 않습니다.</translation>
    </message>
    <message>
        <source>The seconds between two looks at whether any pod is needed at all.</source>
        <translation>파드가 하나라도 필요한지 확인하는 주기(초)입니다.</translation>
    </message>
    <message>
        <source>The seconds without lag after which the last pod goes.</source>
        <translation>랙이 없는 채로 이 시간(초)이 지나면 마지막 파드도 없앱니다.</translation>
    </message>
    <message>
        <source>How long the lag has to be high before pods are added.</source>
        <translation>파드를 늘리기 전에 랙이 높게 유지돼야 하는 시간입니다.</translation>
    </message>
    <message>
        <source>How long the lag has to be low before pods are taken away.</source>
        <translation>파드를 줄이기 전에 랙이 낮게 유지돼야 하는 시간입니다.</translation>
    </message>
    <message>
        <source>What reads from Kafka: a plain Java poll loop, Spring&apos;s listener container, or a loop on librdkafka.</source>
        <translation>Kafka에서 읽는 주체입니다. 단순한 Java poll 루프, Spring 리스너 컨테이너, librdkafka 루프 중 하나입니다.</translation>
    </message>
    <message>
        <source>When a record throws: crash dies, close calls close() first, skip-batch drops the rest of the batch, skip-record drops only that one, and retry tries it again. A share consumer can also release or reject it.</source>
        <translation>레코드에서 예외가 났을 때의 동작입니다. crash는 죽고, close는 먼저 close()를 호출하고, skip-batch는 배치의 나머지를 버리고, skip-record는 그 레코드만 버리고, retry는 다시 시도합니다. 공유 컨슈머는 release로 해제하거나 reject로 거부할 수도 있습니다.</translation>
    </message>
    <message>
        <source>With implicit, the next poll() accepts the whole last batch. With explicit, the application acknowledges each record.</source>
        <translation>implicit이면 다음 poll()이 직전 배치 전체를 수락합니다. explicit이면 애플리케이션이 레코드마다 확인 응답합니다.</translation>
    </message>
    <message>
        <source>With record_limit, a fetch locks no more than max.poll.records. With batch_optimized, it locks whole record batches.</source>
        <translation>record_limit이면 페치 한 번에 max.poll.records까지만 잠급니다. batch_optimized이면 레코드 배치를 통째로 잠급니다.</translation>
    </message>
    <message>
        <source>How long a member may keep a record before others can acquire it.</source>
        <translation>다른 멤버가 획득할 수 있게 되기 전까지 한 멤버가 레코드를 쥐고 있을 수 있는 시간입니다.</translation>
    </message>
    <message>
        <source>How often a record is delivered before it is archived.</source>
        <translation>레코드를 보관 처리하기 전까지 전달하는 횟수입니다.</translation>
    </message>
    <message>
        <source>How many records of a partition may be in flight, counted from the oldest unfinished one.</source>
        <translation>한 파티션에서 동시에 진행 중일 수 있는 레코드 수입니다. 끝나지 않은 가장 오래된 레코드부터 셉니다.</translation>
    </message>
    <message>
        <source>Where the share group starts in a partition that it has never read.</source>
        <translation>공유 그룹이 처음 읽는 파티션에서 시작할 위치입니다.</translation>
    </message>
    <message>
        <source>Whether members may renew their locks.</source>
        <translation>멤버가 잠금을 갱신할 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>The topic that gets the records which were rejected, or delivered too often.</source>
        <translation>거부되거나 너무 여러 번 전달된 레코드를 받는 토픽입니다.</translation>
    </message>
    <message>
        <source>What the name of a share group&apos;s dead-letter topic has to begin with.</source>
        <translation>공유 그룹의 데드 레터 토픽 이름이 시작해야 하는 문자열입니다.</translation>
    </message>
    <message>
        <source>Whether share groups may write their dead letters to this topic.</source>
        <translation>공유 그룹이 이 토픽에 데드 레터를 쓸 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>How often the application renews the locks on the records in hand, such as 10s.</source>
        <translation>애플리케이션이 처리 중인 레코드의 잠금을 갱신하는 주기입니다. 예: 10s</translation>
    </message>
    <message>
        <source>What it asks of close(). By default a dynamic member leaves the group, and a static one remains.</source>
        <translation>close()에 요청하는 동작입니다. 기본적으로 동적 멤버는 탈퇴하고 정적 멤버는 남습니다.</translation>
    </message>
    <message>
        <source>A regular expression. The consumer reads every topic whose whole name matches it.</source>
        <translation>정규 표현식입니다. 컨슈머는 이름 전체가 일치하는 모든 토픽을 읽습니다.</translation>
    </message>
    <message>
        <source>Whether the client matches the pattern at its metadata refresh, or the broker does, under KIP-848.</source>
        <translation>패턴을 클라이언트가 메타데이터 갱신 때 맞춰 볼지, KIP-848에서 브로커가 맞춰 볼지 정합니다.</translation>
    </message>
    <message>
        <source>Whether a group with members may be converted to KIP-848 (upgrade), and back (downgrade).</source>
        <translation>멤버가 있는 그룹을 KIP-848로 전환(upgrade)하거나 되돌릴(downgrade) 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>The session timeout in share groups.</source>
        <translation>공유 그룹의 세션 타임아웃입니다.</translation>
    </message>
    <message>
        <source>The time between heartbeats in share groups.</source>
        <translation>공유 그룹의 하트비트 간격입니다.</translation>
    </message>
    <message>
        <source>The most members that a share group may have.</source>
        <translation>공유 그룹의 최대 멤버 수입니다.</translation>
    </message>
    <message>
        <source>With 1, a group has no coordinator while that broker is down. With more, another broker takes over.</source>
        <translation>1이면 그 브로커가 내려간 동안 그룹에 코디네이터가 없습니다. 더 크면 다른 브로커가 이어받습니다.</translation>
    </message>
</context>
<context>
    <name>SettingPicker</name>
    <message>
        <source>No setting has that name.</source>
        <translation>그런 이름의 설정이 없습니다.</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>설정 찾기</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>새 값</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>해제</translation>
    </message>
</context>
<context>
    <name>SettingsEditor</name>
    <message>
        <source>Back to the sandbox</source>
        <translation>샌드박스로 돌아가기</translation>
    </message>
</context>
<context>
    <name>SetupDialogs</name>
    <message>
        <source>Add topic</source>
        <translation>토픽 추가</translation>
    </message>
    <message>
        <source>A new topic</source>
        <translation>새 토픽</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>파티션 수</translation>
    </message>
    <message>
        <source>Records in each</source>
        <translation>파티션당 레코드</translation>
    </message>
    <message>
        <source>Add producer</source>
        <translation>프로듀서 추가</translation>
    </message>
    <message>
        <source>A new producer</source>
        <translation>새 프로듀서</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>토픽</translation>
    </message>
    <message>
        <source>Records a second</source>
        <translation>초당 레코드 수</translation>
    </message>
    <message>
        <source>Dealt evenly</source>
        <translation>균등 분배</translation>
    </message>
    <message>
        <source>No keys (sticky)</source>
        <translation>키 없음 (sticky)</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>키 기준</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>파티셔닝</translation>
    </message>
    <message>
        <source>Number of keys</source>
        <translation>키 개수</translation>
    </message>
    <message>
        <source>% on one hot key</source>
        <translation>핫 키 비율(%)</translation>
    </message>
    <message>
        <source>Bytes in a record</source>
        <translation>레코드당 바이트</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>그룹 추가</translation>
    </message>
    <message>
        <source>A new group</source>
        <translation>새 그룹</translation>
    </message>
    <message>
        <source>Topics to read</source>
        <translation>읽을 토픽</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>컨슈머 수</translation>
    </message>
    <message>
        <source>Put commas between topics. The group starts with client.id=${name} and auto.offset.reset=earliest.</source>
        <translation>토픽은 쉼표로 구분하세요. 그룹은 client.id=${name}, auto.offset.reset=earliest로 시작합니다.</translation>
    </message>
    <message>
        <source>Metadata age (ms)</source>
        <translation>메타데이터 (ms)</translation>
    </message>
    <message>
        <source>In a share group, several consumers read one partition. It starts at the earliest record, and each consumer takes one record at a time.</source>
        <translation>공유 그룹에서는 여러 컨슈머가 한 파티션을 읽습니다. 가장 이른 레코드부터 시작하고, 컨슈머마다 한 번에 한 건씩 가져갑니다.</translation>
    </message>
    <message>
        <source>Consumer group</source>
        <translation>컨슈머 그룹</translation>
    </message>
    <message>
        <source>Share group</source>
        <translation>공유 그룹</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>종류</translation>
    </message>
</context>
<context>
    <name>SetupOverview</name>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>토픽</translation>
    </message>
    <message>
        <source>Produce…</source>
        <translation>발행…</translation>
    </message>
    <message>
        <source>Producers</source>
        <translation>프로듀서</translation>
    </message>
    <message>
        <source>Records a second</source>
        <translation>초당 레코드 수</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Time for one record</source>
        <translation>레코드당 처리 시간</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>클러스터</translation>
    </message>
    <message>
        <source>A restart takes</source>
        <translation>재시작 시간</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>What the assignor worked from is older than the events that are kept.</source>
        <translation>할당자의 입력은 보관 중인 이벤트보다 오래되어 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>1. What %1, the leader, was told</source>
        <translation>1. 리더 %1에게 전달된 정보</translation>
    </message>
    <message>
        <source>%1; had %2</source>
        <translation>%1, 기존 보유: %2</translation>
    </message>
    <message>
        <source>2. The order of %1</source>
        <translation>2. %1의 정렬 순서</translation>
    </message>
    <message>
        <source>Static members by instance id, then the others by member id. Each topic is cut into blocks in that order, and the first get the remainder.</source>
        <translation>정적 멤버를 인스턴스 ID순으로, 이어서 나머지를 멤버 ID순으로 세웁니다. 토픽마다 그 순서대로 구간을 나누고, 남는 파티션은 앞쪽 멤버가 받습니다.</translation>
    </message>
    <message>
        <source>Static members by instance id, then the others by member id. All partitions are dealt in that order, one at a time.</source>
        <translation>정적 멤버를 인스턴스 ID순으로, 이어서 나머지를 멤버 ID순으로 세웁니다. 모든 파티션을 그 순서대로 하나씩 돌립니다.</translation>
    </message>
    <message>
        <source>Each keeps what it had, up to its fair share. The rest goes to those with the least, by member id.</source>
        <translation>각자 공평한 몫까지는 기존 파티션을 유지합니다. 나머지는 가장 적게 가진 멤버에게 멤버 ID순으로 갑니다.</translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation>인스턴스 %1</translation>
    </message>
    <message>
        <source>Withheld until its owner has let go: %1.</source>
        <translation>소유자가 반납할 때까지 할당 보류: %1.</translation>
    </message>
    <message>
        <source>The coordinator runs %1</source>
        <translation>코디네이터가 %1 실행</translation>
    </message>
    <message>
        <source>Static members by instance id, then the others by member id. Each topic is cut into blocks in that order.</source>
        <translation>정적 멤버를 인스턴스 ID순으로, 이어서 나머지를 멤버 ID순으로 세웁니다. 토픽마다 그 순서대로 구간을 나눕니다.</translation>
    </message>
    <message>
        <source>It goes by the members&apos; subscriptions and the last target. Each keeps its target up to its fair share, and the rest fills those with too little.</source>
        <translation>멤버의 구독과 직전 목표 할당을 기준으로 합니다. 각자 공평한 몫까지는 기존 목표를 유지하고, 나머지로 모자란 멤버를 채웁니다.</translation>
    </message>
    <message>
        <source>3. The result</source>
        <translation>3. 결과</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>목표 할당</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>And %1 more members.</source>
        <translation>그 외 멤버 %1개.</translation>
    </message>
    <message>
        <source>Solid ones are new to their member.</source>
        <translation>색이 채워진 것은 그 멤버가 새로 받은 파티션입니다.</translation>
    </message>
    <message>
        <source>4. What moved</source>
        <translation>4. 이동한 파티션</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>이동할 파티션</translation>
    </message>
    <message>
        <source>Nothing went from one member to another.</source>
        <translation>멤버 사이에 이동한 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>그 외 %1개.</translation>
    </message>
    <message>
        <source>Why is it idle?</source>
        <translation>왜 쉬고 있을까요?</translation>
    </message>
    <message>
        <source>Its process is not running.</source>
        <translation>프로세스가 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>Its poll thread is stuck, and no other thread can take records.</source>
        <translation>poll 스레드가 멈췄고, 다른 스레드는 레코드를 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>It is waiting for answers that do not come.</source>
        <translation>오지 않는 응답을 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>It holds no partitions until the rebalance gives it some.</source>
        <translation>리밸런싱으로 할당받기 전까지는 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>A broker that leads its partitions is down.</source>
        <translation>이 컨슈머가 맡은 파티션의 리더 브로커가 다운됐습니다.</translation>
    </message>
    <message>
        <source>A partition has only one owner, and %1 members share %2.</source>
        <translation>파티션의 소유자는 하나뿐인데, 멤버 %1개가 %2를 나눠 갖습니다.</translation>
    </message>
    <message>
        <source>Range shares out each topic on its own, and none has more than %2 for the %1 members. The same first members get them all.</source>
        <translation>range는 토픽마다 따로 나누는데, 멤버는 %1개이고 가장 큰 토픽도 %2뿐입니다. 매번 같은 앞쪽 멤버가 전부 가져갑니다.</translation>
    </message>
    <message>
        <source>The assignor gave the partitions of its topics to other members.</source>
        <translation>할당자가 이 컨슈머가 구독한 토픽의 파티션을 다른 멤버에게 줬습니다.</translation>
    </message>
    <message>
        <source>It has read all there is, and nothing has been written to its partitions lately.</source>
        <translation>있는 레코드는 다 읽었고, 최근에는 맡은 파티션에 쓰인 것이 없습니다.</translation>
    </message>
    <message>
        <source>Poll thread</source>
        <translation>poll 스레드</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>재시도 중</translation>
    </message>
    <message>
        <source>committing</source>
        <translation>커밋 중</translation>
    </message>
    <message>
        <source>in poll()</source>
        <translation>poll() 안</translation>
    </message>
    <message>
        <source>awaiting workers</source>
        <translation>워커 대기 중</translation>
    </message>
    <message>
        <source>in close()</source>
        <translation>close() 안</translation>
    </message>
    <message>
        <source>processing</source>
        <translation>처리 중</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1/%2 완료</translation>
    </message>
    <message>
        <source>Must poll again</source>
        <translation>다음 poll 기한</translation>
    </message>
    <message>
        <source>Auto-commit</source>
        <translation>자동 커밋</translation>
    </message>
    <message>
        <source>at the next poll</source>
        <translation>다음 poll 때</translation>
    </message>
    <message>
        <source>With the workers</source>
        <translation>워커가 가진 건수</translation>
    </message>
    <message>
        <source>Heartbeat thread</source>
        <translation>하트비트 스레드</translation>
    </message>
    <message>
        <source>Background thread</source>
        <translation>백그라운드 스레드</translation>
    </message>
    <message>
        <source>Last one sent</source>
        <translation>마지막 전송</translation>
    </message>
    <message>
        <source>Next one</source>
        <translation>다음 전송</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Session ends</source>
        <translation>세션 만료</translation>
    </message>
    <message>
        <source>not a member</source>
        <translation>멤버 아님</translation>
    </message>
    <message>
        <source>not while held</source>
        <translation>보류 중엔 없음</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>코디네이터</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>모름</translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>브로커 %1</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>세대</translation>
    </message>
    <message>
        <source>Member epoch</source>
        <translation>멤버 에포크</translation>
    </message>
    <message>
        <source>Member id</source>
        <translation>멤버 ID</translation>
    </message>
    <message>
        <source>Drop its next heartbeat</source>
        <translation>다음 하트비트 버리기</translation>
    </message>
    <message>
        <source>Drop its next commit</source>
        <translation>다음 커밋 버리기</translation>
    </message>
    <message>
        <source>Partitions and buffer</source>
        <translation>파티션과 버퍼</translation>
    </message>
    <message>
        <source>It holds no partitions.</source>
        <translation>가진 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>no position yet</source>
        <translation>포지션 미정</translation>
    </message>
    <message>
        <source>at %1, %2 buffered</source>
        <translation>포지션 %1, 버퍼 %2건</translation>
    </message>
    <message>
        <source>Config that it runs with</source>
        <translation>실행 중인 설정</translation>
    </message>
    <message>
        <source>Config for its next start</source>
        <translation>다음 시작 때의 설정</translation>
    </message>
    <message>
        <source>Its next start will have other settings.</source>
        <translation>다음 시작 때는 설정이 달라집니다.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>애플리케이션</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>There is no group yet. Click a partition or a record to look into it.</source>
        <translation>아직 그룹이 없습니다. 파티션이나 레코드를 클릭해 살펴보세요.</translation>
    </message>
    <message>
        <source>Coordinator of %1</source>
        <translation>%1의 코디네이터</translation>
    </message>
    <message>
        <source>What it believes</source>
        <translation>코디네이터가 아는 것</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>브로커</translation>
    </message>
    <message>
        <source>%1, which is down</source>
        <translation>%1(다운됨)</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>저장 위치</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Group epoch</source>
        <translation>그룹 에포크</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>Assignment epoch</source>
        <translation>할당 에포크</translation>
    </message>
    <message>
        <source>Assignor</source>
        <translation>할당자</translation>
    </message>
    <message>
        <source>See the assignor at work</source>
        <translation>할당 과정 보기</translation>
    </message>
    <message>
        <source>%1 has been given its id, and has not come back with it yet.</source>
        <translation>%1 멤버는 ID를 받았지만 아직 그 ID로 다시 조인하지 않았습니다.</translation>
    </message>
    <message>
        <source>Committed offsets</source>
        <translation>커밋된 오프셋</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>아직 없습니다.</translation>
    </message>
    <message>
        <source>Why is it still rebalancing?</source>
        <translation>왜 아직 리밸런싱 중일까요?</translation>
    </message>
    <message>
        <source>Not at the target yet: %1.</source>
        <translation>아직 목표에 이르지 못한 멤버: %1.</translation>
    </message>
    <message>
        <source>No JoinGroup yet from %1. A member hears of a rebalance at its next heartbeat, and rejoins only inside poll().</source>
        <translation>아직 JoinGroup을 보내지 않은 멤버: %1. 멤버는 다음 하트비트에서 리밸런싱을 알게 되고, poll() 안에서만 다시 조인합니다.</translation>
    </message>
    <message>
        <source>No SyncGroup yet from %1.</source>
        <translation>아직 SyncGroup을 보내지 않은 멤버: %1.</translation>
    </message>
    <message>
        <source>Why did it begin?</source>
        <translation>왜 시작됐을까요?</translation>
    </message>
    <message>
        <source>Instance id</source>
        <translation>인스턴스 ID</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>할당</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>에포크 %1</translation>
    </message>
    <message>
        <source>JoinGroup held</source>
        <translation>JoinGroup 보류</translation>
    </message>
    <message>
        <source>SyncGroup held</source>
        <translation>SyncGroup 보류</translation>
    </message>
    <message>
        <source>The coordinator cannot know it, but it is not hearing from this member any more.</source>
        <translation>코디네이터는 아직 알 수 없지만, 이 멤버에게서는 더 이상 소식이 오지 않습니다.</translation>
    </message>
    <message>
        <source>%1 response</source>
        <translation>%1 응답</translation>
    </message>
    <message>
        <source>%1 request</source>
        <translation>%1 요청</translation>
    </message>
    <message>
        <source>From broker %2 to %1, at %3.</source>
        <translation>%3에 %2번 브로커가 %1에게 보냈습니다.</translation>
    </message>
    <message>
        <source>From %1 to broker %2, at %3.</source>
        <translation>%3에 %1 컨슈머가 %2번 브로커에 보냈습니다.</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Delay it by %1</source>
        <translation>%1 지연</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Why was it sent?</source>
        <translation>왜 보냈을까요?</translation>
    </message>
    <message>
        <source>%1, the leader</source>
        <translation>%1(리더)</translation>
    </message>
    <message>
        <source>%1, a follower</source>
        <translation>%1(팔로워)</translation>
    </message>
    <message>
        <source>Log start</source>
        <translation>로그 시작</translation>
    </message>
    <message>
        <source>Log end</source>
        <translation>로그 끝</translation>
    </message>
    <message>
        <source>No group subscribes to this topic.</source>
        <translation>이 토픽을 구독하는 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 그룹에서</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>커밋됨</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>랙</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>%1의 포지션</translation>
    </message>
    <message>
        <source>Why was %1 processed twice?</source>
        <translation>%1번이 중복된 이유</translation>
    </message>
    <message>
        <source>Why was %1 lost?</source>
        <translation>%1번 유실 이유</translation>
    </message>
    <message>
        <source>Why was %1 skipped?</source>
        <translation>%1번을 건너뛴 이유</translation>
    </message>
    <message>
        <source>History, newest first</source>
        <translation>이력(최신순)</translation>
    </message>
    <message>
        <source>Nobody has been given it yet.</source>
        <translation>아직 아무에게도 할당된 적이 없습니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2</source>
        <translation>%2의 %1번 레코드</translation>
    </message>
    <message>
        <source>Retention has deleted it.</source>
        <translation>보존 기간이 지나 삭제됐습니다.</translation>
    </message>
    <message>
        <source>It has not been written yet.</source>
        <translation>아직 쓰이지 않았습니다.</translation>
    </message>
    <message>
        <source>It is poison: processing it always throws.</source>
        <translation>포이즌 레코드입니다. 처리하면 항상 예외가 납니다.</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>duplicated</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>유실</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>processed</source>
        <translation>처리됨</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Behind the commit</source>
        <translation>커밋에 포함됨</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>%1쯤</translation>
    </message>
    <message>
        <source>Processed by %1</source>
        <translation>%1 처리</translation>
    </message>
    <message>
        <source>Dropped by %1</source>
        <translation>%1 버림</translation>
    </message>
    <message>
        <source>Again by %1</source>
        <translation>%1 재처리</translation>
    </message>
    <message>
        <source>Why was it processed twice?</source>
        <translation>왜 두 번 처리됐을까요?</translation>
    </message>
    <message>
        <source>A consumer starts from the committed offset, and knows nothing of what was processed beyond it.</source>
        <translation>컨슈머는 커밋된 오프셋부터 시작하며, 그 뒤로 무엇이 처리됐는지는 전혀 모릅니다.</translation>
    </message>
    <message>
        <source>Why was it lost?</source>
        <translation>왜 유실됐을까요?</translation>
    </message>
    <message>
        <source>It was dropped unprocessed, and the group went on from an offset beyond it. A commit sends the position, not what is done.</source>
        <translation>처리되지 않은 채 버려졌고, 그룹은 그 뒤의 오프셋부터 이어 갔습니다. 커밋이 보내는 것은 처리를 마친 위치가 아니라 포지션입니다.</translation>
    </message>
    <message>
        <source>%1 has workers. Once a record is in their queue, the poll thread takes it for done and commits past it.</source>
        <translation>%1 컨슈머는 워커를 씁니다. 레코드가 워커의 큐에 들어가면 poll 스레드는 처리된 것으로 보고 그 뒤의 오프셋을 커밋합니다.</translation>
    </message>
    <message>
        <source>Why was it skipped?</source>
        <translation>왜 건너뛰었을까요?</translation>
    </message>
    <message>
        <source>Why was nobody reading?</source>
        <translation>왜 아무도 읽지 않았을까요?</translation>
    </message>
    <message>
        <source>Poison this record</source>
        <translation>포이즌으로 지정</translation>
    </message>
    <message>
        <source>Its partition</source>
        <translation>파티션 보기</translation>
    </message>
    <message>
        <source>… and %1 earlier causes, back to:</source>
        <translation>… 그 앞의 원인 %1개를 거슬러 올라가면:</translation>
    </message>
    <message>
        <source>What came before is older than the events that are kept.</source>
        <translation>그 이전은 보관 중인 이벤트보다 오래되어 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>Its batch took longer than that: up to max.poll.records records, each at its processing time.</source>
        <translation>배치 처리가 그보다 오래 걸렸습니다. 최대 max.poll.records건에 레코드마다 처리 시간이 들기 때문입니다.</translation>
    </message>
    <message>
        <source>That is how the scenario begins.</source>
        <translation>시나리오가 이렇게 시작합니다.</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 전</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>작동 안 함</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 뒤</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜?</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Get in its way</source>
        <translation>방해해 보기</translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation>잠들어 있음</translation>
    </message>
    <message>
        <source>Partitions and locks</source>
        <translation>파티션과 잠금</translation>
    </message>
    <message>
        <source>Stored start offsets</source>
        <translation>저장된 시작 오프셋</translation>
    </message>
    <message>
        <source>Remove %1 from the group</source>
        <translation>그룹에서 %1 제거</translation>
    </message>
    <message>
        <source>Stored start offset</source>
        <translation>저장된 시작 오프셋</translation>
    </message>
    <message>
        <source>before the start offset</source>
        <translation>시작 오프셋 이전</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>전달 횟수</translation>
    </message>
    <message>
        <source>%1&apos;s lock ends</source>
        <translation>%1의 잠금 만료</translation>
    </message>
    <message>
        <source>Its topic has been deleted.</source>
        <translation>토픽이 삭제됐습니다.</translation>
    </message>
    <message>
        <source>The broker delivers a record again unless it is accepted while its lock lasts.</source>
        <translation>잠금이 유지되는 동안 수락되지 않은 레코드는 브로커가 다시 전달합니다.</translation>
    </message>
    <message>
        <source>It was accepted with the rest of its batch, though it was never processed.</source>
        <translation>처리되지 않았는데도 배치의 나머지와 함께 수락됐습니다.</translation>
    </message>
    <message>
        <source>It was archived unprocessed, and no dead-letter topic took it.</source>
        <translation>처리되지 않은 채 보관됐고, 받아 준 데드 레터 토픽도 없습니다.</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Playback</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생, 일시정지</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next rebalance</source>
        <translation>다음 리밸런싱</translation>
    </message>
    <message>
        <source>Previous rebalance</source>
        <translation>이전 리밸런싱</translation>
    </message>
    <message>
        <source>Rewind to the start</source>
        <translation>처음으로 되감기</translation>
    </message>
    <message>
        <source>Story pace</source>
        <translation>해설 속도</translation>
    </message>
    <message>
        <source>Fixed speeds; 4 is real time</source>
        <translation>고정 속도, 4는 실시간</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>느리게, 빠르게</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Add a consumer</source>
        <translation>컨슈머 추가</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>다음 그룹</translation>
    </message>
    <message>
        <source>Reset, without your changes</source>
        <translation>변경을 버리고 리셋</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>In a lesson</source>
        <translation>레슨에서</translation>
    </message>
    <message>
        <source>Go on, go back</source>
        <translation>다음, 뒤로</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Setup panel</source>
        <translation>구성 패널</translation>
    </message>
    <message>
        <source>Lower panels</source>
        <translation>하단 패널</translation>
    </message>
    <message>
        <source>Enlarge a lower panel</source>
        <translation>하단 패널 확대</translation>
    </message>
    <message>
        <source>Lower panels taller, shorter</source>
        <translation>하단 패널 높게, 낮게</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜?</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>코스</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>샌드박스</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>만약에…</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>테마 전환</translation>
    </message>
    <message>
        <source>Larger, smaller text</source>
        <translation>글자 크게, 작게</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Help, this sheet</source>
        <translation>도움말, 이 목록</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Import your group</source>
        <translation>내 그룹 가져오기</translation>
    </message>
    <message>
        <source>Paste output or config</source>
        <translation>출력이나 설정 붙여넣기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Moving around</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>다음 컨트롤</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>이전 컨트롤</translation>
    </message>
    <message>
        <source>Press the control in focus</source>
        <translation>포커스된 컨트롤 누르기</translation>
    </message>
    <message>
        <source>Menus, also Alt and a letter</source>
        <translation>메뉴 (Alt+문자도 가능)</translation>
    </message>
    <message>
        <source>Close a menu or a dialog</source>
        <translation>메뉴나 대화 상자 닫기</translation>
    </message>
    <message>
        <source>Add a bookmark, list them</source>
        <translation>북마크 추가, 목록</translation>
    </message>
    <message>
        <source>Previous, next bookmark</source>
        <translation>이전, 다음 북마크</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Present, leave</source>
        <translation>발표 시작, 끝내기</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>화면 가리기</translation>
    </message>
    <message>
        <source>Spotlight, zoom</source>
        <translation>강조, 확대</translation>
    </message>
    <message>
        <source>Next, previous part</source>
        <translation>다음, 이전 부분</translation>
    </message>
    <message>
        <source>Zoom the map in focus</source>
        <translation>선택한 지도 확대·축소</translation>
    </message>
    <message>
        <source>Pan a zoomed map</source>
        <translation>확대한 지도 이동</translation>
    </message>
    <message>
        <source>Save a screenshot</source>
        <translation>스크린샷 저장</translation>
    </message>
    <message>
        <source>Rows of the sequence, console history</source>
        <translation>시퀀스의 행, 콘솔 기록</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>링크 복사</translation>
    </message>
    <message>
        <source>Next view of the stage, the whole rebalance</source>
        <translation>스테이지의 다음 보기, 리밸런싱 전체</translation>
    </message>
    <message>
        <source>Try a suggestion, return</source>
        <translation>제안 해 보기, 복귀</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>발표자 노트</translation>
    </message>
</context>
<context>
    <name>Shot</name>
    <message>
        <source>--%1 needs --view sequence</source>
        <translation>--%1 옵션에는 --view sequence가 필요합니다</translation>
    </message>
    <message>
        <source>--stage needs --view stage</source>
        <translation>--stage에는 --view stage가 필요합니다</translation>
    </message>
</context>
<context>
    <name>Situation</name>
    <message>
        <source>%1 does not know that it is out of the group. It still reads %2, and so does %3.</source>
        <translation>%1 컨슈머는 자기가 그룹에서 빠진 줄 모릅니다. 여전히 %2 파티션을 읽고 있고, %3도 같은 파티션을 읽습니다.</translation>
    </message>
    <message>
        <source>Nobody reads yet. Add a group in the sandbox.</source>
        <translation>아직 아무도 읽지 않습니다. 샌드박스에서 그룹을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is rebalancing. Members learn of it only from the answer to their next heartbeat.</source>
        <translation>%1 그룹이 리밸런싱 중입니다. 멤버는 다음 하트비트의 응답을 받아야 이를 알 수 있습니다.</translation>
    </message>
    <message>
        <source>No broker runs, so %1 has no coordinator. Start one.</source>
        <translation>실행 중인 브로커가 없어 %1 그룹에 코디네이터가 없습니다. 브로커를 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is %2. Each member moves toward its target by its own heartbeats, and the rest keeps flowing.</source>
        <translation>%1 그룹은 %2 상태입니다. 멤버마다 자기 하트비트로 목표 할당에 다가가고, 나머지 파티션은 계속 읽습니다.</translation>
    </message>
    <message>
        <source>%1 is retrying a poison record, and always will. Change its on-error to get past it.</source>
        <translation>%1 컨슈머가 포이즌 레코드를 끝없이 재시도하고 있습니다. 넘어가려면 on-error를 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 has died of %2. %3</source>
        <translation>%1 컨슈머가 %2 때문에 죽었습니다. %3</translation>
    </message>
    <message>
        <source>%1 has no members, so nothing is read. Add or start a consumer.</source>
        <translation>%1 그룹에 멤버가 없어 아무것도 읽지 않습니다. 컨슈머를 추가하거나 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is Stable in generation %2. Lag grows as records arrive, and falls at each commit.</source>
        <translation>%1 그룹은 %2세대에서 Stable 상태입니다. 랙은 레코드가 들어오면 늘고 커밋할 때마다 줄어듭니다.</translation>
    </message>
    <message>
        <source>%1 is Stable in epoch %2. Lag grows as records arrive, and falls at each commit.</source>
        <translation>%1 그룹은 에포크 %2에서 Stable 상태입니다. 랙은 레코드가 들어오면 늘고 커밋할 때마다 줄어듭니다.</translation>
    </message>
    <message>
        <source>The coordinator of %1 waits for more members before the first generation.</source>
        <translation>%1 그룹의 코디네이터가 첫 세대를 시작하기 전에 다른 멤버를 기다립니다.</translation>
    </message>
    <message>
        <source>The coordinator of %1 is dead, so nothing is committed. The controller gives it up in %2.</source>
        <translation>%1 그룹의 코디네이터가 죽어 아무것도 커밋되지 않습니다. 컨트롤러가 %2 뒤에 그 브로커를 포기합니다.</translation>
    </message>
    <message>
        <source>The coordinator cannot call %1. It hears the news with its next heartbeat, in %2.</source>
        <translation>코디네이터는 %1에게 먼저 연락할 수 없습니다. 컨슈머는 %2 뒤의 다음 하트비트에서 소식을 듣습니다.</translation>
    </message>
    <message>
        <source>%1 waits for its workers to finish their queue, in %2.</source>
        <translation>%1 컨슈머는 워커가 큐를 비우기를 기다립니다. %2 남았습니다.</translation>
    </message>
    <message>
        <source>Nobody reads the new partitions. %1, the leader, will see them at its metadata refresh, in %2.</source>
        <translation>새 파티션은 아무도 읽지 않습니다. 리더인 %1 컨슈머가 %2 뒤 메타데이터를 갱신할 때 발견합니다.</translation>
    </message>
    <message>
        <source>%1 is alive, but its heartbeats do not arrive. The coordinator gives it up in %2.</source>
        <translation>%1 컨슈머는 살아 있지만 하트비트가 도착하지 않습니다. 코디네이터가 %2 뒤에 제거합니다.</translation>
    </message>
    <message>
        <source>The whole group waits for %1&apos;s old member, which has gone silent. Its session ends in %2.</source>
        <translation>그룹 전체가 소식이 끊긴 %1의 이전 멤버를 기다립니다. 그 세션은 %2 뒤에 만료됩니다.</translation>
    </message>
    <message>
        <source>The coordinator still counts on %1, so its partitions sit unread. Its session ends in %2.</source>
        <translation>코디네이터가 아직 %1 컨슈머를 멤버로 여기고 있어 그 파티션은 아무도 읽지 않습니다. 세션은 %2 뒤에 만료됩니다.</translation>
    </message>
    <message>
        <source>%1 heartbeats but does not poll. In %2, max.poll.interval.ms runs out.</source>
        <translation>%1 컨슈머는 하트비트는 보내지만 poll()을 호출하지 않습니다. %2 뒤에 max.poll.interval.ms가 다 됩니다.</translation>
    </message>
    <message>
        <source>The whole group waits for %1 to finish its batch, in %2.</source>
        <translation>그룹 전체가 %1의 배치가 끝나기를 기다립니다. %2 남았습니다.</translation>
    </message>
    <message>
        <source>%1 is finishing its batch, which takes %2 more.</source>
        <translation>%1 컨슈머가 배치를 마무리하고 있습니다. %2 남았습니다.</translation>
    </message>
    <message>
        <source>%1 starts in %2.</source>
        <translation>%1 컨슈머가 %2 뒤에 시작합니다.</translation>
    </message>
    <message>
        <source>%1 is down, and starts again in %2.</source>
        <translation>%1 컨슈머는 내려가 있고 %2 뒤에 다시 시작합니다.</translation>
    </message>
    <message>
        <source>All members of %1 have joined. They wait for the leader&apos;s plan.</source>
        <translation>%1 그룹의 모든 멤버가 조인했습니다. 리더의 할당안을 기다립니다.</translation>
    </message>
    <message>
        <source>%1 is about to start.</source>
        <translation>%1 컨슈머가 곧 시작합니다.</translation>
    </message>
    <message>
        <source>%1 has no members, so nothing is read.</source>
        <translation>%1 그룹에 멤버가 없어 아무것도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is Stable in generation %2.</source>
        <translation>%1 그룹은 %2세대에서 Stable 상태입니다.</translation>
    </message>
    <message>
        <source>%1 is Stable in epoch %2.</source>
        <translation>%1 그룹은 에포크 %2에서 Stable 상태입니다.</translation>
    </message>
    <message>
        <source>%1 In all: %2.</source>
        <translation>%1 모두 %2건입니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 came again, and the handler ignored it.</source>
        <translation>%2의 %1번 레코드가 다시 왔지만 핸들러가 무시했습니다.</translation>
    </message>
    <message>
        <source>%4 records came again, %1 to %2 of %3, and the handler ignored them.</source>
        <translation>%3의 %1~%2번 레코드 %4건이 다시 왔지만 핸들러가 무시했습니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 was processed more than once.</source>
        <translation>%2의 %1번 레코드가 두 번 이상 처리됐습니다.</translation>
    </message>
    <message>
        <source>%4 records were processed more than once: %1 to %2 of %3.</source>
        <translation>%3의 %1~%2번 레코드 %4건이 두 번 이상 처리됐습니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 is lost: the commit has passed it, and nobody processed it.</source>
        <translation>%2의 %1번 레코드가 유실됐습니다. 아무도 처리하지 않았는데 커밋이 지나갔습니다.</translation>
    </message>
    <message>
        <source>%4 records are lost: the commit has passed %1 to %2 of %3, and nobody processed them.</source>
        <translation>레코드 %4건이 유실됐습니다. %3의 %1~%2번을 아무도 처리하지 않았는데 커밋이 지나갔습니다.</translation>
    </message>
    <message>
        <source>Retention deleted record %1 of %2 before the group read it.</source>
        <translation>그룹이 읽기 전에 %2의 %1번 레코드가 보존 기간이 지나 삭제됐습니다.</translation>
    </message>
    <message>
        <source>Retention deleted %4 records before the group read them: %1 to %2 of %3.</source>
        <translation>그룹이 읽기 전에 %3의 %1~%2번 레코드 %4건이 보존 기간이 지나 삭제됐습니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 was skipped: the group began after it.</source>
        <translation>그룹이 그 뒤에서 시작해 %2의 %1번 레코드를 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>%4 records were skipped: the group began after %1 to %2 of %3.</source>
        <translation>그룹이 그 뒤에서 시작해 %3의 %1~%2번 레코드 %4건을 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>%1 has %2 records still to process. Most of its lag is on %3.</source>
        <translation>%1 그룹에 처리할 레코드가 %2건 남았습니다. 랙은 대부분 %3에 있습니다.</translation>
    </message>
    <message>
        <source>%1 has %2 records still to process.</source>
        <translation>%1 그룹에 처리할 레코드가 %2건 남았습니다.</translation>
    </message>
    <message>
        <source>%1 is Stable, but it has no partition left for %2.</source>
        <translation>%1 그룹은 Stable이지만 %2에게 줄 파티션이 없습니다.</translation>
    </message>
    <message>
        <source>%1 processes nothing while it backs off. It tries again in %2.</source>
        <translation>%1 컨슈머는 백오프 동안 아무것도 처리하지 않습니다. %2 뒤에 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 was skipped: it went to the dead-letter topic.</source>
        <translation>%2의 %1번 레코드를 건너뛰었습니다. 데드 레터 토픽으로 보냈습니다.</translation>
    </message>
    <message>
        <source>%4 records were skipped: %1 to %2 of %3 went to the dead-letter topic.</source>
        <translation>레코드 %4건을 건너뛰었습니다. %3의 %1~%2번을 데드 레터 토픽으로 보냈습니다.</translation>
    </message>
    <message>
        <source>Kubernetes waits for the pod of %1, which takes its next step in %2.</source>
        <translation>Kubernetes가 %1의 파드를 기다립니다. %2 뒤에 다음 단계로 넘어갑니다.</translation>
    </message>
    <message>
        <source>The application in the pod of %1 is starting up, which takes %2 more.</source>
        <translation>%1의 파드에서 애플리케이션이 시작 중입니다. %2 더 걸립니다.</translation>
    </message>
    <message>
        <source>The only broker with the offsets of %1 is down, so it has no coordinator. Start that broker.</source>
        <translation>%1 그룹의 오프셋을 가진 유일한 브로커가 내려가 코디네이터가 없습니다. 그 브로커를 시작하세요.</translation>
    </message>
    <message>
        <source>%1 runs KIP-848, but %2 of its %3 members still speak the classic protocol.</source>
        <translation>%1 그룹은 KIP-848로 동작하지만, 멤버 %3개 중 %2개는 아직 클래식 프로토콜을 씁니다.</translation>
    </message>
    <message>
        <source>The coordinator still counts on %1, and gives its partitions to nobody new. Its session ends in %2.</source>
        <translation>코디네이터가 아직 %1 컨슈머를 멤버로 여겨 그 파티션을 새로 나눠 주지 않습니다. 세션은 %2 뒤에 끝납니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 is lost: the group is done with it, and nobody processed it.</source>
        <translation>%2의 %1번 레코드가 유실됐습니다. 그룹은 끝난 것으로 보지만 아무도 처리하지 않았습니다.</translation>
    </message>
    <message>
        <source>%4 records are lost: the group is done with %1 to %2 of %3, and nobody processed them.</source>
        <translation>레코드 %4건이 유실됐습니다. 그룹은 %3의 %1~%2번을 끝난 것으로 보지만 아무도 처리하지 않았습니다.</translation>
    </message>
    <message>
        <source>Record %1 of %2 was deleted with its topic before the group read it.</source>
        <translation>%2의 %1번 레코드가 그룹이 읽기 전에 토픽과 함께 삭제됐습니다.</translation>
    </message>
    <message>
        <source>%4 records were deleted with their topic before the group read them: %1 to %2 of %3.</source>
        <translation>레코드 %4건이 그룹이 읽기 전에 토픽과 함께 삭제됐습니다: %3의 %1~%2번.</translation>
    </message>
    <message>
        <source>As many records are in flight as the group allows, so all wait until %1 is done with %2.</source>
        <translation>진행 중인 레코드가 그룹의 한도에 이르러, %1 컨슈머가 %2를 끝낼 때까지 모두 기다립니다.</translation>
    </message>
    <message>
        <source>%1 still has %2, and that holds up nobody: later records are done already.</source>
        <translation>%1 컨슈머가 아직 %2를 쥐고 있지만 아무도 막지 않습니다. 그 뒤의 레코드는 이미 끝났습니다.</translation>
    </message>
    <message>
        <source>%1 is a share group. Each record is locked for one member, and is done once that member accepts it.</source>
        <translation>%1 그룹은 공유 그룹입니다. 레코드마다 한 멤버 앞으로 잠기고, 그 멤버가 수락하면 끝납니다.</translation>
    </message>
    <message>
        <source>%1 has nothing left to read, because its topics have been deleted.</source>
        <translation>토픽이 삭제되어 %1 그룹은 더 읽을 것이 없습니다.</translation>
    </message>
    <message>
        <source>The log shows nothing new about %1.</source>
        <translation>로그에 %1 그룹의 새 소식이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, with a lag of %3.</source>
        <translation>%1 그룹은 %2 상태이고 랙은 %3입니다.</translation>
    </message>
    <message>
        <source>%1 is %2, and has committed no offsets.</source>
        <translation>%1 그룹은 %2 상태이고 커밋한 오프셋이 없습니다.</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>the file is over the limit of 8 MiB</source>
        <translation>파일이 한도인 8 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>this is not text; save the file as UTF-8</source>
        <translation>텍스트가 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
</context>
<context>
    <name>SpeakerWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>전체 %1</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>정답</translation>
    </message>
</context>
<context>
    <name>SpecReader</name>
    <message>
        <source>a timeline entry looks like {at: 30s, do: kill, consumer: c1}</source>
        <translation>timeline 항목은 {at: 30s, do: kill, consumer: c1} 형식입니다</translation>
    </message>
    <message>
        <source>unknown action &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>알 수 없는 동작 &apos;%1&apos;. 혹시 &apos;%2&apos;인가요?</translation>
    </message>
    <message>
        <source>reset-offsets takes either to or shift-by</source>
        <translation>reset-offsets에는 to와 shift-by 중 하나만 씁니다</translation>
    </message>
    <message>
        <source>to must be earliest, latest or an offset, not &apos;%1&apos;</source>
        <translation>to는 earliest, latest 또는 오프셋이어야 합니다(입력값: &apos;%1&apos;)</translation>
    </message>
    <message>
        <source>name either a request or a response, as in request: Heartbeat</source>
        <translation>request: Heartbeat처럼 request와 response 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>set takes either a consumer or a group</source>
        <translation>set에는 consumer와 group 중 하나만 씁니다</translation>
    </message>
    <message>
        <source>keys must be even, none, a count of keys, or a map of key to weight</source>
        <translation>keys는 even, none, 키 개수 또는 키별 가중치 맵이어야 합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a partition; write topic and number, as in orders-0</source>
        <translation>&apos;%1&apos; 값은 파티션이 아닙니다. orders-0처럼 토픽과 번호를 쓰세요</translation>
    </message>
    <message>
        <source>a producer takes either keys or shares, not both</source>
        <translation>프로듀서에는 keys와 shares 중 하나만 쓸 수 있습니다</translation>
    </message>
</context>
<context>
    <name>Speeds</name>
    <message>
        <source>a record takes %1 in %2, by the members that were behind in the last paste</source>
        <translation>마지막 출력에서 뒤처져 있던 멤버로 재 보면 %2 그룹의 레코드당 처리 시간은 %1입니다</translation>
    </message>
    <message>
        <source>a record takes %1 in %2</source>
        <translation>%2 그룹의 레코드당 처리 시간은 %1입니다</translation>
    </message>
    <message>
        <source>%1 reads on, unlike the real group: between the pastes it committed nothing new in %2 of %3 partitions, with a lag of %4</source>
        <translation>실제와 달리 %1 그룹은 계속 읽습니다. 실제로는 두 출력 사이에 파티션 %3개 중 %2개에서 새 커밋이 없었고, 그 랙은 %4입니다</translation>
    </message>
    <message>
        <source>%1 fell behind between the pastes, from a lag of %2 to %3</source>
        <translation>%1 그룹은 두 출력 사이에 뒤처졌습니다. 랙이 %2에서 %3까지 늘었습니다</translation>
    </message>
    <message>
        <source>%1 keeps up, though its lag grew from %2 to %3; the pastes show no members to measure</source>
        <translation>랙이 %2에서 %3까지 늘었지만 속도를 잴 멤버가 출력에 없어, %1 그룹은 밀리지 않는 것으로 봅니다</translation>
    </message>
    <message>
        <source>%1 keeps up, though its lag grew from %2 to %3; that is too little to measure its speed by</source>
        <translation>랙이 %2에서 %3까지 늘었지만 속도를 재기에는 작은 차이라, %1 그룹은 밀리지 않는 것으로 봅니다</translation>
    </message>
    <message>
        <source>%1 committed nothing new between the pastes, so it is about as slow as max.poll.interval.ms allows: a record takes %2</source>
        <translation>%1 컨슈머는 두 출력 사이에 새로 커밋한 것이 없어, max.poll.interval.ms가 허용하는 한 가장 느린 것으로 봅니다. 레코드당 처리 시간은 %2입니다</translation>
    </message>
    <message>
        <source>a record takes only %1 in %2, which kept up with more records than those behind did</source>
        <translation>%2 컨슈머는 뒤처진 멤버보다 많은 레코드를 밀리지 않고 처리했으므로, 레코드당 처리 시간은 %1입니다</translation>
    </message>
    <message>
        <source>all threads of %1 are as slow as those that were behind, so more of them fall behind than in the pastes</source>
        <translation>%1의 모든 스레드가 뒤처진 스레드만큼 느려, 붙여 넣은 출력보다 많은 스레드가 뒤처집니다</translation>
    </message>
</context>
<context>
    <name>Spring</name>
    <message>
        <source>%1 must be a duration, such as 3000, 3s or PT3S</source>
        <translation>%1 값은 3000, 3s, PT3S 같은 기간이어야 합니다</translation>
    </message>
    <message>
        <source>%1 must be a number from 1 to %2</source>
        <translation>%1 값은 1부터 %2까지의 수여야 합니다</translation>
    </message>
    <message>
        <source>listener concurrency %1</source>
        <translation>리스너 concurrency %1</translation>
    </message>
    <message>
        <source>this is a part of a Spring Boot config, from below %1</source>
        <translation>Spring Boot 설정에서 %1 아래의 일부입니다</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 값은 다음 중 하나여야 합니다: %2</translation>
    </message>
    <message>
        <source>listener ack mode %1</source>
        <translation>리스너 ack 모드 %1</translation>
    </message>
    <message>
        <source>this Spring config has nothing under spring.kafka</source>
        <translation>이 Spring 설정에는 spring.kafka 아래에 아무것도 없습니다</translation>
    </message>
    <message>
        <source>%1 is imported, and outranks the file that imports it</source>
        <translation>%1 파일을 import하며, import한 쪽보다 우선합니다</translation>
    </message>
    <message>
        <source>%1 brings in settings that the lab cannot see, and which may outrank these</source>
        <translation>%1 설정이 실습 환경에서 볼 수 없는 설정을 불러오며, 그쪽이 우선할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 brings in %2, whose settings would outrank these; add that file</source>
        <translation>%1 설정이 %2 파일을 불러오며, 그쪽이 우선합니다. 그 파일도 추가하세요</translation>
    </message>
    <message>
        <source>this document applies, though it is only for one cloud platform</source>
        <translation>특정 클라우드 플랫폼용 문서이지만 적용합니다</translation>
    </message>
    <message>
        <source>%1, which Spring Boot reads only under spring.kafka.consumer.properties</source>
        <translation>%1: Spring Boot는 spring.kafka.consumer.properties 아래에 있을 때만 읽습니다</translation>
    </message>
    <message>
        <source>Spring Boot&apos;s keys for other things than Kafka (%1)</source>
        <translation>Kafka와 무관한 Spring Boot 키(%1개)</translation>
    </message>
    <message>
        <source>another binding; the lab reads the first one that has settings</source>
        <translation>다른 바인딩(설정이 있는 첫 바인딩만 읽습니다)</translation>
    </message>
    <message>
        <source>auto.offset.reset is earliest, as Spring Cloud Stream sets it for a named group</source>
        <translation>Spring Cloud Stream이 이름 있는 그룹에 설정하는 대로 auto.offset.reset은 earliest입니다</translation>
    </message>
    <message>
        <source>a binding whose binder is not Kafka&apos;s</source>
        <translation>바인더가 Kafka가 아닌 바인딩</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>%1. The real consumer refuses to start with this config</source>
        <translation>%1. 실제 컨슈머는 이 설정으로 시작되지 않습니다</translation>
    </message>
    <message>
        <source>the Java consumer does not get this line as it is written, or it would refuse to start: %1</source>
        <translation>이 줄이 그대로 Java 컨슈머에 전달되지는 않습니다. 그대로 전달되면 시작되지 않습니다: %1</translation>
    </message>
    <message>
        <source>sasl.mechanism is empty, though security.protocol uses SASL</source>
        <translation>security.protocol이 SASL을 쓰는데 sasl.mechanism이 비어 있습니다</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 값은 다음 중 하나여야 합니다: %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 값은 정수여야 합니다</translation>
    </message>
    <message>
        <source>%1 must be at least %2</source>
        <translation>%1 값은 %2 이상이어야 합니다</translation>
    </message>
    <message>
        <source>each of bootstrap.servers must be a host and a port</source>
        <translation>bootstrap.servers의 각 항목에는 호스트와 포트가 있어야 합니다</translation>
    </message>
    <message>
        <source>Spring does not allow enable.auto.commit=true with a manual ack mode</source>
        <translation>Spring에서는 enable.auto.commit=true와 수동 ack 모드를 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot be set under the classic protocol; remove it, or set group.protocol=consumer</source>
        <translation>클래식 프로토콜에서는 %1 설정을 쓸 수 없습니다. 지우거나 group.protocol=consumer로 바꾸세요</translation>
    </message>
    <message>
        <source>%1 cannot be set with group.protocol=consumer, where the broker decides; remove one or the other</source>
        <translation>group.protocol=consumer에서는 브로커가 정하므로 %1 설정을 쓸 수 없습니다. 둘 중 하나를 지우세요</translation>
    </message>
    <message>
        <source>heartbeat.interval.ms (%1) must be lower than session.timeout.ms (%2)</source>
        <translation>heartbeat.interval.ms(%1)는 session.timeout.ms(%2)보다 작아야 합니다</translation>
    </message>
    <message>
        <source>in librdkafka, max.poll.interval.ms (%1) must be at least session.timeout.ms (%2)</source>
        <translation>librdkafka에서는 max.poll.interval.ms(%1)가 session.timeout.ms(%2) 이상이어야 합니다</translation>
    </message>
    <message>
        <source>Spring does not allow the ack mode record with a batch listener</source>
        <translation>Spring은 배치 리스너에 ack 모드 record를 허용하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is for share consumers only</source>
        <translation>%1 설정은 공유 컨슈머 전용입니다</translation>
    </message>
</context>
<context>
    <name>StepReader</name>
    <message>
        <source>another step or variant is called &apos;%1&apos;</source>
        <translation>다른 단계나 변형이 &apos;%1&apos; 이름을 쓰고 있습니다</translation>
    </message>
    <message>
        <source>the lesson has no scene &apos;%1&apos;</source>
        <translation>레슨에 &apos;%1&apos; 장면이 없습니다</translation>
    </message>
    <message>
        <source>there must be 2 to 4 variants</source>
        <translation>변형은 2~4개여야 합니다</translation>
    </message>
    <message>
        <source>&apos;until&apos; is missing: it says where the run stops</source>
        <translation>실행을 어디서 멈출지 정하는 &apos;until&apos;이 없습니다</translation>
    </message>
    <message>
        <source>this step has several runs, so it must stop at a time</source>
        <translation>이 단계에는 실행이 여러 개이므로 멈출 곳을 시각으로 지정해야 합니다</translation>
    </message>
    <message>
        <source>there must be 2 to 5 answers</source>
        <translation>답은 2~5개여야 합니다</translation>
    </message>
    <message>
        <source>exactly one answer must say right: true</source>
        <translation>right: true인 답이 정확히 하나여야 합니다</translation>
    </message>
    <message>
        <source>a goal needs at least one condition</source>
        <translation>목표에는 조건이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the settings that this step may change</source>
        <translation>&apos;%1&apos; 설정은 이 단계에서 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>give one of at, event, routine and when; a list takes several in turn</source>
        <translation>at, event, routine, when 중 하나만 지정하세요. 여러 개를 차례로 쓰려면 목록으로 적으세요</translation>
    </message>
    <message>
        <source>the step does not say &apos;%1&apos;</source>
        <translation>이 단계에는 &apos;%1&apos;(이)라는 말이 없습니다</translation>
    </message>
    <message>
        <source>a proof needs a claim under &apos;expect&apos;</source>
        <translation>증명에는 &apos;expect&apos; 아래에 주장이 있어야 합니다</translation>
    </message>
    <message>
        <source>give every answer an &apos;if&apos;, or none of them</source>
        <translation>&apos;if&apos;는 모든 답에 주거나 아예 주지 마세요</translation>
    </message>
    <message>
        <source>a step begins with say, watch, predict, diagnose, ask, order, deal, mark, try or fix</source>
        <translation>단계는 say, watch, predict, diagnose, ask, order, deal, mark, try, fix 중 하나로 시작합니다</translation>
    </message>
    <message>
        <source>partitions are dealt among 2 to 4 consumers</source>
        <translation>파티션은 컨슈머 2개에서 4개에게 나눕니다</translation>
    </message>
    <message>
        <source>this exercise has 2 to %1 items</source>
        <translation>이 연습의 항목은 2개에서 %1개까지입니다</translation>
    </message>
</context>
<context>
    <name>StepTrack</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>Step %1 of %2, done</source>
        <translation>%1/%2단계, 완료</translation>
    </message>
</context>
<context>
    <name>StepsPage</name>
    <message>
        <source>Nothing has happened yet. Each step will be listed here, and a click goes back to it.</source>
        <translation>아직 아무 일도 없습니다. 단계가 여기에 나열되고, 클릭하면 그 시점으로 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>StoryFilm</name>
    <message>
        <source>that stretch has too much to tell for a GIF of %1 frames; choose a shorter one</source>
        <translation>%1프레임 GIF에 담기에는 이 구간의 내용이 너무 많습니다. 더 짧은 구간을 고르세요</translation>
    </message>
</context>
<context>
    <name>StudentRow</name>
    <message>
        <source>Open this student&apos;s fix in the sandbox</source>
        <translation>이 학생의 해결책을 샌드박스에서 엽니다</translation>
    </message>
</context>
<context>
    <name>Subject</name>
    <message>
        <source>Follow the action</source>
        <translation>상황에 맞춰 자동으로</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Records and their outcome</source>
        <translation>레코드와 그 결과</translation>
    </message>
    <message>
        <source>Protocol messages</source>
        <translation>프로토콜 메시지</translation>
    </message>
    <message>
        <source>The whole rebalance</source>
        <translation>리밸런싱 전체</translation>
    </message>
</context>
<context>
    <name>SubjectChooser</name>
    <message>
        <source>What the stage shows (V)</source>
        <translation>스테이지에 보여 줄 것 (V)</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>After %1, with seed %2</source>
        <translation>%1 경과, 시드 %2</translation>
    </message>
    <message>
        <source>Group %1: %2 in generation %3, coordinated by broker %4</source>
        <translation>그룹 %1: %2, %3세대, 코디네이터는 브로커 %4</translation>
    </message>
    <message>
        <source>Group %1: %2 in epoch %3, coordinated by broker %4</source>
        <translation>그룹 %1: %2, 에포크 %3, 코디네이터는 브로커 %4</translation>
    </message>
    <message>
        <source>  Consumer protocol, assignor %1</source>
        <translation>  컨슈머 프로토콜, 할당자 %1</translation>
    </message>
    <message>
        <source>  Leader %1, assignor %2</source>
        <translation>  리더 %1, 할당자 %2</translation>
    </message>
    <message>
        <source>  Rebalance to generation %1: %2 to %3, partitions moved: %4</source>
        <translation>  %1세대 리밸런싱: %2~%3, 이동한 파티션: %4</translation>
    </message>
    <message>
        <source>  Rebalance to epoch %1: %2 to %3, partitions moved: %4</source>
        <translation>  에포크 %1 리밸런싱: %2~%3, 이동한 파티션: %4</translation>
    </message>
    <message>
        <source>now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>  Records: %1 processed, %2 pending, %3 lost, %4 skipped; duplicates: %5</source>
        <translation>  레코드: 처리 %1, 대기 %2, 유실 %3, 건너뜀 %4; 중복: %5</translation>
    </message>
    <message>
        <source>  Lag: %1 now, %2 at its peak. Unread time, summed over partitions: %3</source>
        <translation>  랙: 현재 %1, 최대 %2. 읽지 않은 시간(파티션 합계): %3</translation>
    </message>
    <message>
        <source>no partitions</source>
        <translation>파티션 없음</translation>
    </message>
    <message>
        <source>%1; met %2</source>
        <translation>%1; %2 발생</translation>
    </message>
    <message>
        <source>  Record delay: %1 at the median, %2 at p99, %3 at worst</source>
        <translation>  레코드 지연: 중앙값 %1, p99 %2, 최악 %3</translation>
    </message>
    <message>
        <source>  Share group, assignor simple</source>
        <translation>  공유 그룹, 할당자 simple</translation>
    </message>
    <message>
        <source>  Out of order: %1. Delivered again: %2. Locks expired: %3. Archived: %4</source>
        <translation>  순서 어긋남: %1. 재전달: %2. 잠금 만료: %3. 보관: %4</translation>
    </message>
</context>
<context>
    <name>SweepPainter</name>
    <message>
        <source>worst</source>
        <translation>최악</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>보통</translation>
    </message>
</context>
<context>
    <name>SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Start from this variant</source>
        <translation>기준이 될 변형</translation>
    </message>
    <message>
        <source>Vary this setting</source>
        <translation>바꿔 볼 설정</translation>
    </message>
    <message>
        <source>Over these values</source>
        <translation>시험할 값</translation>
    </message>
    <message>
        <source>Seeds for each</source>
        <translation>값별 시드 수</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>스윕 실행</translation>
    </message>
</context>
<context>
    <name>SweepView</name>
    <message>
        <source>The outcome that is plotted</source>
        <translation>그래프에 표시할 지표</translation>
    </message>
    <message>
        <source>A sweep runs one variant at several values of one setting, each with several seeds, and plots what comes of it.</source>
        <translation>스윕은 변형 하나에서 설정 하나의 값을 바꿔 가며 값마다 여러 시드로 실행하고, 결과를 그래프로 그립니다.</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>스윕 실행</translation>
    </message>
    <message>
        <source>Plot this outcome</source>
        <translation>이 지표를 그래프로 보기</translation>
    </message>
    <message>
        <source>Open its first run in the sandbox</source>
        <translation>첫 실행을 샌드박스에서 열기</translation>
    </message>
    <message>
        <source>Open a typical run in the sandbox</source>
        <translation>보통 실행을 샌드박스에서 열기</translation>
    </message>
    <message>
        <source>Open the run that is worst in the plotted outcome</source>
        <translation>차트의 항목이 최악인 실행 열기</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>selected</source>
        <translation>선택됨</translation>
    </message>
</context>
<context>
    <name>TabbedPanel</name>
    <message>
        <source>Back to the stage (E)</source>
        <translation>스테이지로 돌아가기 (E)</translation>
    </message>
    <message>
        <source>Enlarge (E)</source>
        <translation>키우기 (E)</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>ToolCall</name>
    <message>
        <source>%1 has no effect in the lab, which does not check its value either.</source>
        <translation>%1 설정은 실습 환경에서 효과가 없으며, 값도 검사하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has no effect in the lab, which does not list the broker&apos;s default for it.</source>
        <translation>%1 설정은 실습 환경에서 효과가 없으며, 브로커의 기본값도 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Kafka accepts %1 here, but the lab does not simulate it. Nothing has changed.</source>
        <translation>%1: Kafka에서는 쓸 수 있지만 실습 환경은 시뮬레이션하지 않습니다. 바뀐 것은 없습니다.</translation>
    </message>
    <message>
        <source>The lab needs no credentials, so it has not read --command-config.</source>
        <translation>실습 환경에는 인증 정보가 필요 없어서 --command-config 파일은 읽지 않았습니다.</translation>
    </message>
    <message>
        <source>In the lab every broker has a replica of every partition, so the replication factor is %1.</source>
        <translation>실습 환경에서는 모든 브로커가 모든 파티션의 복제본을 가지므로 복제 계수는 %1입니다.</translation>
    </message>
    <message>
        <source>This is not a shell, so &apos;%1&apos; does not work here.</source>
        <translation>셸이 아니므로 &apos;%1&apos; 문자는 여기서 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>따옴표가 닫히지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ToolOutput</name>
    <message>
        <source>rows seem to be left out here</source>
        <translation>여기서 행이 생략된 것 같습니다</translation>
    </message>
    <message>
        <source>the tool found no group &apos;%1&apos;</source>
        <translation>도구가 &apos;%1&apos; 그룹을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>a line within the table that is not a row</source>
        <translation>표 안에 있지만 행이 아닌 줄</translation>
    </message>
    <message>
        <source>this row does not fit the columns of its header; it may be cut off or wrapped</source>
        <translation>이 행은 헤더의 열과 맞지 않습니다. 잘렸거나 줄 바꿈됐을 수 있습니다</translation>
    </message>
    <message>
        <source>this row has a topic but no partition</source>
        <translation>이 행에는 토픽만 있고 파티션이 없습니다</translation>
    </message>
    <message>
        <source>%1 is on line %2 too, with other values; give a second paste its own header</source>
        <translation>%1 항목이 %2번째 줄에도 다른 값으로 있습니다. 두 번째 출력에는 헤더를 따로 붙이세요</translation>
    </message>
    <message>
        <source>the LAG of %1, which does not match its offsets</source>
        <translation>오프셋과 맞지 않는 %1의 LAG</translation>
    </message>
    <message>
        <source>#PARTITIONS is %1, but the assignment lists %2; the row may be cut off</source>
        <translation>#PARTITIONS는 %1인데 할당 목록에는 %2개가 있습니다. 행이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 groups; paste only those that matter</source>
        <translation>그룹이 한도인 %1개를 넘습니다. 필요한 그룹만 붙여 넣으세요</translation>
    </message>
    <message>
        <source>TOPIC is not a topic&apos;s name, which has only letters, digits, &apos;.&apos;, &apos;_&apos; and &apos;-&apos;</source>
        <translation>TOPIC이 토픽 이름이 아닙니다. 영문자, 숫자, &apos;.&apos;, &apos;_&apos;, &apos;-&apos;만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 partitions</source>
        <translation>파티션이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 consumers</source>
        <translation>컨슈머가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &apos;%2&apos;</source>
        <translation>%1 값은 정수여야 합니다(입력값: &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 값은 정수여야 합니다</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2</source>
        <translation>%1 값이 한도(%2)를 넘습니다</translation>
    </message>
    <message>
        <source>members that a later paste no longer shows: %1</source>
        <translation>나중 출력에는 없는 멤버: %1</translation>
    </message>
    <message>
        <source>group %1 (partitions: %2, members: %3)</source>
        <translation>그룹 %1 (파티션: %2, 멤버: %3)</translation>
    </message>
    <message>
        <source>without a name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>this row&apos;s member id is the beginning of another; the row may be cut off</source>
        <translation>이 행의 멤버 ID가 다른 ID의 앞부분과 같습니다. 행이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>the assignments, which Kafka 3.8 and 3.9 print without topics; add the table of offsets</source>
        <translation>Kafka 3.8과 3.9가 토픽 없이 출력하는 할당. 오프셋 표를 함께 넣으세요</translation>
    </message>
    <message>
        <source>%1 on a command line, whose options are not read</source>
        <translation>명령줄의 %1: 옵션은 읽지 않습니다</translation>
    </message>
    <message>
        <source>the output of kafka-topics; partitions are counted in a group&apos;s output</source>
        <translation>kafka-topics의 출력: 파티션 수는 그룹의 출력에서 셉니다</translation>
    </message>
    <message>
        <source>the offsets of the pastes between the first and the last</source>
        <translation>첫 출력과 마지막 출력 사이에 있는 출력의 오프셋</translation>
    </message>
    <message>
        <source>LOG-START-OFFSET; every log in the scenario starts at 0</source>
        <translation>LOG-START-OFFSET: 시나리오의 로그는 모두 0에서 시작합니다</translation>
    </message>
    <message>
        <source>TARGET-ASSIGNMENT; each member keeps what it owns now</source>
        <translation>TARGET-ASSIGNMENT: 각 멤버는 지금 소유한 파티션을 유지합니다</translation>
    </message>
    <message>
        <source>rows with the same placeholder for a member id are one member&apos;s</source>
        <translation>멤버 ID 자리의 플레이스홀더가 같은 행은 한 멤버의 것입니다</translation>
    </message>
    <message>
        <source>placeholders in place of client ids or instance ids</source>
        <translation>클라이언트 ID나 인스턴스 ID 자리의 플레이스홀더</translation>
    </message>
    <message>
        <source>each log ends at START-OFFSET plus LAG, with no record in between done yet</source>
        <translation>각 로그는 START-OFFSET에 LAG를 더한 곳에서 끝나고, 그 사이의 레코드는 아직 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>%1 has two owners in this table; if these are two pastes, give each its own header</source>
        <translation>이 표에서 %1의 소유자가 둘입니다. 두 번 붙여 넣은 것이라면 각각 머리글을 붙이세요</translation>
    </message>
    <message>
        <source>the migration is over, so members that still use the classic protocol begin with the consumer protocol</source>
        <translation>마이그레이션이 끝난 것으로 보고, 아직 클래식 프로토콜을 쓰는 멤버도 컨슈머 프로토콜로 시작합니다</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Sandbox</source>
        <translation>샌드박스</translation>
    </message>
    <message>
        <source>Topics, producers, groups and their settings (B)</source>
        <translation>토픽, 프로듀서, 그룹과 그 설정 (B)</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>만약에…</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>코스</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>실행 취소 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>다시 실행 (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Light theme (T)</source>
        <translation>밝은 테마 (T)</translation>
    </message>
    <message>
        <source>Dark theme (T)</source>
        <translation>어두운 테마 (T)</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Lessons and challenges (Ctrl+1)</source>
        <translation>레슨과 도전 과제 (Ctrl+1)</translation>
    </message>
    <message>
        <source>Build a group and break it (Ctrl+2)</source>
        <translation>그룹을 만들고 망가뜨려 보기 (Ctrl+2)</translation>
    </message>
    <message>
        <source>Change one thing and compare (Ctrl+3)</source>
        <translation>하나만 바꿔서 비교하기 (Ctrl+3)</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>미저장</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Full screen, for a room (F5)</source>
        <translation>청중을 위한 전체 화면 (F5)</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>라이브</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>로그</translation>
    </message>
</context>
<context>
    <name>TopicBlock</name>
    <message>
        <source>More for this topic</source>
        <translation>토픽 메뉴</translation>
    </message>
    <message>
        <source>Produce records…</source>
        <translation>레코드 발행…</translation>
    </message>
    <message>
        <source>Poison a record…</source>
        <translation>포이즌 지정…</translation>
    </message>
    <message>
        <source>Add partitions…</source>
        <translation>파티션 추가…</translation>
    </message>
    <message>
        <source>Retention…</source>
        <translation>보존 기간…</translation>
    </message>
    <message>
        <source>Map of the partitions of %1</source>
        <translation>%1 토픽의 파티션 지도</translation>
    </message>
    <message>
        <source>Shape the traffic…</source>
        <translation>트래픽 모양 바꾸기…</translation>
    </message>
    <message>
        <source>Delete the topic</source>
        <translation>토픽 삭제</translation>
    </message>
</context>
<context>
    <name>TopicDialogs</name>
    <message>
        <source>Produce</source>
        <translation>발행</translation>
    </message>
    <message>
        <source>Records for %1</source>
        <translation>%1에 레코드 발행</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>건수</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>파티션</translation>
    </message>
    <message>
        <source>any</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Add partitions</source>
        <translation>파티션 추가</translation>
    </message>
    <message>
        <source>More partitions for %1</source>
        <translation>%1 파티션 추가</translation>
    </message>
    <message>
        <source>Partitions in all</source>
        <translation>전체 파티션 수</translation>
    </message>
    <message>
        <source>Their number can only grow, and most keys then go to another partition.</source>
        <translation>파티션 수는 늘릴 수만 있고, 늘리면 대부분의 키가 다른 파티션으로 갑니다.</translation>
    </message>
    <message>
        <source>Poison it</source>
        <translation>지정</translation>
    </message>
    <message>
        <source>A poison record in %1</source>
        <translation>%1의 포이즌 레코드</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>the next record</source>
        <translation>다음 레코드</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Retention of %1</source>
        <translation>%1의 보존 기간</translation>
    </message>
    <message>
        <source>none: spread evenly</source>
        <translation>없음: 고르게 배분</translation>
    </message>
    <message>
        <source>Check every (ms)</source>
        <translation>점검 주기 (ms)</translation>
    </message>
    <message>
        <source>Records are deleted by age, read or not; -1 keeps them for ever. Kafka deletes only whole segments, and only when the brokers next check. To see records go soon, shorten all three. The last is the brokers&apos; log.retention.check.interval.ms, which applies to every topic.</source>
        <translation>레코드는 읽었는지와 상관없이 오래되면 지워지고, -1이면 영원히 남습니다. Kafka는 브로커가 다음에 점검할 때 세그먼트 단위로만 지웁니다. 곧바로 지워지는 것을 보려면 세 값을 모두 줄이세요. 마지막 값은 브로커의 log.retention.check.interval.ms이며 모든 토픽에 적용됩니다.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>such as Ann: order ${offset}</source>
        <translation>예: 민지: 주문 ${offset}</translation>
    </message>
    <message>
        <source>It throws whenever it is processed. What happens then is up to the application&apos;s settings.</source>
        <translation>처리할 때마다 예외를 던집니다. 그다음 일은 애플리케이션 설정에 달려 있습니다.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Its producers go back to their usual rate afterwards.</source>
        <translation>프로듀서는 그 뒤에 평소 속도로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Its producers get there evenly, and stay there.</source>
        <translation>프로듀서는 고르게 그 속도에 이른 뒤 유지합니다.</translation>
    </message>
    <message>
        <source>New producers take over. Their rate rises to the peak at noon, and falls back.</source>
        <translation>새 프로듀서가 이어받습니다. 속도는 정오에 정점에 올랐다가 다시 내려갑니다.</translation>
    </message>
    <message>
        <source>The traffic into %1</source>
        <translation>%1 토픽의 트래픽</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>급증</translation>
    </message>
    <message>
        <source>A ramp</source>
        <translation>점진적 변화</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>하루 주기</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Times the rate</source>
        <translation>지금 속도의 배수</translation>
    </message>
    <message>
        <source>For</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>걸리는 시간</translation>
    </message>
    <message>
        <source>A day lasts</source>
        <translation>하루의 길이</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>## Step %1, line %2, at %3: %4</source>
        <translation>## %1단계, %2행, %3 시점: %4</translation>
    </message>
    <message>
        <source>(It cannot be played beyond this.)</source>
        <translation>(이 뒤로는 진행할 수 없습니다.)</translation>
    </message>
    <message>
        <source>  Par: %1, %2</source>
        <translation>  기준 기록: %1, %2</translation>
    </message>
    <message>
        <source>  (It runs to %1, which takes %2 s to watch.)</source>
        <translation>  (%1까지 실행되며, 보는 데 %2초가 걸립니다.)</translation>
    </message>
    <message>
        <source>(A new run.)</source>
        <translation>(새 실행입니다.)</translation>
    </message>
    <message>
        <source>  On the worksheet: %1</source>
        <translation>  문제지: %1</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Reset (R)</source>
        <translation>리셋 (R)</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>이전 단계 (←)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>일시정지 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>재생 (Space)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>To the next thing that happens (Right)</source>
        <translation>다음에 일어나는 일로 (→)</translation>
    </message>
    <message>
        <source>Previous rebalance (Shift+Left)</source>
        <translation>이전 리밸런싱 (Shift+←)</translation>
    </message>
    <message>
        <source>Next rebalance (Shift+Right)</source>
        <translation>다음 리밸런싱 (Shift+→)</translation>
    </message>
    <message>
        <source>Hide the lower panels (C)</source>
        <translation>하단 패널 숨기기 (C)</translation>
    </message>
    <message>
        <source>Show the lower panels (C)</source>
        <translation>하단 패널 보이기 (C)</translation>
    </message>
</context>
<context>
    <name>TrialPanel</name>
    <message>
        <source>This is still about the run from before the one that you opened.</source>
        <translation>방금 연 실행이 아니라 그 전의 실행을 아직 다루고 있습니다.</translation>
    </message>
    <message>
        <source>Start from the sandbox&apos;s run</source>
        <translation>샌드박스의 실행으로 시작</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>일어나는 일</translation>
    </message>
    <message>
        <source>The group that is changed and scored</source>
        <translation>설정을 바꾸고 평가할 그룹</translation>
    </message>
    <message>
        <source>A restart takes</source>
        <translation>재시작 시간</translation>
    </message>
    <message>
        <source>The run lasts</source>
        <translation>실행 시간</translation>
    </message>
    <message>
        <source>Nothing happens in this run yet. Tick a trial above, and every variant meets it.</source>
        <translation>이 실행에는 아직 아무 일도 없습니다. 위에서 실험을 선택하면 모든 변형에 적용됩니다.</translation>
    </message>
    <message>
        <source>Put that run back in the sandbox</source>
        <translation>그 실행을 샌드박스로 되돌리기</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>How do you deploy?</source>
        <translation>어떻게 배포하나요?</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>하나씩</translation>
    </message>
    <message>
        <source>One by one stops each process before it starts it again. The other two are how Kubernetes replaces pods.</source>
        <translation>하나씩은 프로세스를 중지한 뒤 다시 시작합니다. 나머지 둘은 Kubernetes가 파드를 교체하는 방식입니다.</translation>
    </message>
    <message>
        <source>Times the usual traffic</source>
        <translation>평소 트래픽의 배수</translation>
    </message>
    <message>
        <source>The rise lasts</source>
        <translation>증가 지속 시간</translation>
    </message>
</context>
<context>
    <name>TroubleDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>새로 저장…</translation>
    </message>
</context>
<context>
    <name>UnitCard</name>
    <message>
        <source>Remove…</source>
        <translation>지우기…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>제출…</translation>
    </message>
</context>
<context>
    <name>VariantPanel</name>
    <message>
        <source>Variants</source>
        <translation>변형</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>A copy of the first, with a change</source>
        <translation>첫 변형을 복사해 설정 하나 바꾸기</translation>
    </message>
    <message>
        <source>Change a setting in this variant</source>
        <translation>이 변형의 설정 바꾸기</translation>
    </message>
    <message>
        <source>Copy it with a change</source>
        <translation>복사해서 바꾸기</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>이 변형 제거</translation>
    </message>
    <message>
        <source>Take this change back</source>
        <translation>이 변경 취소</translation>
    </message>
    <message>
        <source>Compare all four ways</source>
        <translation>네 방식 모두 비교</translation>
    </message>
    <message>
        <source>Eager, static, cooperative and KIP-848, in place of these variants</source>
        <translation>지금의 변형을 Eager, 정적, Cooperative, KIP-848로 교체합니다</translation>
    </message>
    <message>
        <source>Make the changes at %1</source>
        <translation>%1에 변경 적용</translation>
    </message>
    <message>
        <source>On: the runs share their past, and a change restarts the consumers if Kafka needs that.
Off: each variant has been that way from the start.</source>
        <translation>켬: 그 시점까지는 모든 실행이 같고, Kafka에서 재시작이 필요한 변경이면 컨슈머를 재시작합니다.
끔: 각 변형이 처음부터 그 설정으로 실행됩니다.</translation>
    </message>
    <message>
        <source>Add the variant</source>
        <translation>변형 추가</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>만약에…</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Consumer group or share group?</source>
        <translation>컨슈머 그룹 대 공유 그룹</translation>
    </message>
    <message>
        <source>Adds a copy of the first variant with the other type of group</source>
        <translation>첫 번째 변형을 다른 종류의 그룹으로 복사해 추가합니다</translation>
    </message>
    <message>
        <source>One by one or all at once?</source>
        <translation>하나씩? 한꺼번에?</translation>
    </message>
    <message>
        <source>Adds a copy of the first variant that stops the whole group to migrate</source>
        <translation>첫 번째 변형을 그룹 전체를 멈추고 마이그레이션하도록 복사해 추가합니다</translation>
    </message>
</context>
<context>
    <name>VariantStage</name>
    <message>
        <source>Show another variant here</source>
        <translation>여기에 다른 변형 표시</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>샌드박스에서 열기</translation>
    </message>
    <message>
        <source>trial at %1</source>
        <translation>실험 %1</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>The verdict comes when all runs are scored.</source>
        <translation>모든 실행의 점수가 나오면 결론을 냅니다.</translation>
    </message>
    <message>
        <source>Copy config</source>
        <translation>설정 복사</translation>
    </message>
    <message>
        <source>Only the changes, ready to paste</source>
        <translation>바로 붙여 넣을 수 있는 변경 사항만</translation>
    </message>
    <message>
        <source>Save as one page</source>
        <translation>한 장으로 저장</translation>
    </message>
</context>
<context>
    <name>VerdictWords</name>
    <message>
        <source>no lost record</source>
        <translation>유실 없음</translation>
    </message>
    <message>
        <source>one lost record</source>
        <translation>유실 1건</translation>
    </message>
    <message>
        <source>%1 lost records</source>
        <translation>유실 %1건</translation>
    </message>
    <message>
        <source>no skipped record</source>
        <translation>건너뜀 없음</translation>
    </message>
    <message>
        <source>one skipped record</source>
        <translation>건너뜀 1건</translation>
    </message>
    <message>
        <source>%1 skipped records</source>
        <translation>건너뜀 %1건</translation>
    </message>
    <message>
        <source>no duplicate</source>
        <translation>중복 없음</translation>
    </message>
    <message>
        <source>one duplicate</source>
        <translation>중복 1건</translation>
    </message>
    <message>
        <source>%1 duplicates</source>
        <translation>중복 %1건</translation>
    </message>
    <message>
        <source>no rebalance</source>
        <translation>리밸런싱 없음</translation>
    </message>
    <message>
        <source>one rebalance</source>
        <translation>리밸런싱 1회</translation>
    </message>
    <message>
        <source>%1 rebalances</source>
        <translation>리밸런싱 %1회</translation>
    </message>
    <message>
        <source>no pod</source>
        <translation>파드 없음</translation>
    </message>
    <message>
        <source>one pod</source>
        <translation>파드 1개</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>파드 %1개</translation>
    </message>
    <message>
        <source>a lag that grows for ever</source>
        <translation>끝없이 늘어나는 랙</translation>
    </message>
    <message>
        <source>a lag that it catches up on</source>
        <translation>따라잡는 랙</translation>
    </message>
    <message>
        <source>%1 of unread time</source>
        <translation>읽지 않은 시간 %1</translation>
    </message>
    <message>
        <source>a record delay of %1</source>
        <translation>레코드 지연 %1</translation>
    </message>
    <message>
        <source>Nothing here is clearly better.</source>
        <translation>뚜렷이 더 나은 것은 없습니다.</translation>
    </message>
    <message>
        <source>All of them fall behind for good.</source>
        <translation>모두 계속 밀립니다.</translation>
    </message>
    <message>
        <source>At worst, each comes close to %1, %2 and %3.</source>
        <translation>최악의 경우 모두 %1, %2, %3 정도입니다.</translation>
    </message>
    <message>
        <source>Choose “%1” or “%2”: at worst the first has %3, where “%4” has %5.</source>
        <translation>“%1” 또는 “%2” 쪽을 고르세요. 최악의 경우 앞의 것은 %3, “%4” 쪽은 %5입니다.</translation>
    </message>
    <message>
        <source>Choose “%1”: at worst it has %2, where “%3” has %4.</source>
        <translation>“%1” 쪽을 고르세요. 최악의 경우 이쪽은 %2, “%3” 쪽은 %4입니다.</translation>
    </message>
    <message>
        <source>It still falls behind for good.</source>
        <translation>그래도 계속 밀립니다.</translation>
    </message>
    <message>
        <source>The price is %1, where “%2” has %3.</source>
        <translation>대가는 %1입니다(“%2” 쪽은 %3).</translation>
    </message>
    <message>
        <source>It costs nothing in these runs.</source>
        <translation>이 실행들에서는 대가가 없습니다.</translation>
    </message>
    <message>
        <source>If duplicates do you no harm, choose “%1”.</source>
        <translation>중복이 해가 되지 않는다면 “%1” 쪽을 고르세요.</translation>
    </message>
    <message>
        <source>If a restart takes three times as long, choose “%1”.</source>
        <translation>재시작이 세 배 오래 걸린다면 “%1” 쪽을 고르세요.</translation>
    </message>
    <message>
        <source>If a record takes twice as long, choose “%1”.</source>
        <translation>레코드 처리가 두 배 오래 걸린다면 “%1” 쪽을 고르세요.</translation>
    </message>
    <message>
        <source>That holds even if a restart takes three times as long, or a record twice as long.</source>
        <translation>재시작이 세 배, 또는 레코드 처리가 두 배 오래 걸려도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>That holds even if a restart takes three times as long.</source>
        <translation>재시작이 세 배 오래 걸려도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>That holds even if a record takes twice as long.</source>
        <translation>레코드 처리가 두 배 오래 걸려도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>“%1” does not keep the order of records.</source>
        <translation>“%1” 쪽은 레코드 순서를 지키지 못합니다.</translation>
    </message>
</context>
<context>
    <name>WhatIfArguments</name>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>표 대신 JSON을 출력합니다.</translation>
    </message>
    <message>
        <source>The group to change and score, instead of the first.</source>
        <translation>첫 그룹 대신 설정을 바꾸고 평가할 그룹.</translation>
    </message>
    <message>
        <source>Change this in every run. It may be given more than once.</source>
        <translation>모든 실행에서 이 설정을 바꿉니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>How long a restart of that deploy takes; 20s by default.</source>
        <translation>그 배포에서 재시작 한 번에 걸리는 시간. 기본값은 20s입니다.</translation>
    </message>
    <message>
        <source>End every run at this time instead of the longest duration.</source>
        <translation>가장 긴 duration 대신 이 시각에 모든 실행을 끝냅니다.</translation>
    </message>
    <message>
        <source>Use this seed instead of the file&apos;s.</source>
        <translation>파일의 시드 대신 이 시드를 씁니다.</translation>
    </message>
    <message>
        <source>Use this many instead of one for each core.</source>
        <translation>코어마다 하나씩 쓰는 대신 스레드를 이 개수만큼 씁니다.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 1 to %2, not &apos;%3&apos;</source>
        <translation>--%1 값은 1부터 %2까지의 정수여야 합니다. 입력한 값: &apos;%3&apos;</translation>
    </message>
    <message>
        <source>--%1 needs a setting, &apos;=&apos; and a value, not &apos;%2&apos;</source>
        <translation>--%1에는 설정, &apos;=&apos;, 값이 필요합니다. 입력한 값: &apos;%2&apos;</translation>
    </message>
    <message>
        <source>there is no group to score</source>
        <translation>평가할 그룹이 없습니다</translation>
    </message>
    <message>
        <source>Also draw the charts and the table, as .png, .svg or .pdf.</source>
        <translation>차트와 표를 .png, .svg 또는 .pdf로도 그립니다.</translation>
    </message>
    <message>
        <source>Of that picture: light or dark.</source>
        <translation>그림의 테마: light 또는 dark.</translation>
    </message>
    <message>
        <source>--%1 needs --output</source>
        <translation>--%1 옵션에는 --output이 필요합니다</translation>
    </message>
    <message>
        <source>Also write one page for a team, as .pdf or .md.</source>
        <translation>팀에 전할 한 장짜리 문서도 .pdf나 .md로 씁니다.</translation>
    </message>
    <message>
        <source>Print only what to change for the run that the verdict chooses.</source>
        <translation>결론이 고른 실행을 위해 바꿀 것만 출력합니다.</translation>
    </message>
    <message>
        <source>How that deploy rolls, where the file does not say: none, deployment or statefulset.</source>
        <translation>파일에 나와 있지 않을 때의 배포 방식입니다. none, deployment, statefulset 중 하나입니다.</translation>
    </message>
    <message>
        <source>How many times the usual traffic a surge brings; 8 by default.</source>
        <translation>트래픽 급증이 평소의 몇 배인지입니다. 기본값은 8입니다.</translation>
    </message>
    <message>
        <source>How long it lasts; 10m by default.</source>
        <translation>급증이 지속되는 시간입니다. 기본값은 10m입니다.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>바꿀 것이 없습니다.</translation>
    </message>
    <message>
        <source>--downtime needs --trial deploy or migrate; for the file&apos;s own restarts use --with downtime=T</source>
        <translation>--downtime에는 --trial deploy 또는 migrate가 필요합니다. 파일 자체의 재시작에는 --with downtime=T를 쓰세요</translation>
    </message>
    <message>
        <source>Try every run with any of deploy, scale-up, crash, slow-downstream, surge and migrate, or with none.</source>
        <translation>모든 실행에 deploy, scale-up, crash, slow-downstream, surge, migrate 중 원하는 것을 시험합니다. none이면 시험하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>WhatIfBody</name>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>조언 (%1)</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>조언</translation>
    </message>
    <message>
        <source>Save as picture</source>
        <translation>그림으로 저장</translation>
    </message>
    <message>
        <source>Copy as table</source>
        <translation>표로 복사</translation>
    </message>
    <message>
        <source>This run has no group. Add one in the sandbox.</source>
        <translation>이 실행에는 그룹이 없습니다. 샌드박스에서 추가하세요.</translation>
    </message>
    <message>
        <source>“Show me” runs a risk and its fix side by side.</source>
        <translation>“보여 주기”를 누르면 위험한 구성과 해결한 구성을 나란히 실행합니다.</translation>
    </message>
    <message>
        <source>None of the known risks applies to this setup.</source>
        <translation>이 구성에 해당하는 알려진 위험은 없습니다.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
</context>
<context>
    <name>WhatIfScreen</name>
    <message>
        <source>The sandbox now shows “%1”.</source>
        <translation>이제 샌드박스에 “%1” 실행이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>WhatIfWait</name>
    <message>
        <source>Simulating</source>
        <translation>시뮬레이션 중</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1. 혹시 &apos;%2&apos;인가요?</translation>
    </message>
    <message>
        <source>unknown setting &apos;%1&apos;</source>
        <translation>알 수 없는 설정 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 is a Kafka setting that the model ignores</source>
        <translation>%1 설정은 Kafka에는 있지만 이 모델에서는 무시됩니다</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not simulated by this version</source>
        <translation>%1: &apos;%2&apos; 값은 이 버전에서 시뮬레이션하지 않습니다</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &apos;%2&apos;</source>
        <translation>%1 값은 정수여야 합니다(입력값: &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up, such as 12 or 0.5, not &apos;%2&apos;</source>
        <translation>%1 값은 12나 0.5처럼 0 이상의 수여야 합니다(입력값: &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>%1 must be a duration, such as 250ms, 45s or 1.5m, not &apos;%2&apos;</source>
        <translation>%1 값은 250ms, 45s, 1.5m 같은 기간이어야 합니다(입력값: &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &apos;%3&apos;</source>
        <translation>%1 값은 %2 중 하나여야 합니다(입력값: &apos;%3&apos;)</translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3</source>
        <translation>%1 값은 %2 이상이어야 합니다(입력값: %3)</translation>
    </message>
    <message>
        <source>%1 must be at most %2, not %3</source>
        <translation>%1 값은 %2 이하여야 합니다(입력값: %3)</translation>
    </message>
    <message>
        <source>a name must be one line of 1 to 249 bytes</source>
        <translation>이름은 1~249바이트의 한 줄이어야 합니다</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not legal in Kafka: use 1 to 249 of A-Z, a-z, 0-9, &apos;.&apos;, &apos;_&apos; and &apos;-&apos;</source>
        <translation>%1 &apos;%2&apos; 값은 Kafka에서 쓸 수 없습니다. A-Z, a-z, 0-9, &apos;.&apos;, &apos;_&apos;, &apos;-&apos;로 1~249자를 쓰세요</translation>
    </message>
    <message>
        <source>%1=%2 must be lower than %3</source>
        <translation>%1=%2 값은 %3보다 작아야 합니다</translation>
    </message>
    <message>
        <source>%1 cannot be set when group.protocol is classic</source>
        <translation>group.protocol이 classic이면 %1 값을 설정할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot be set when group.protocol is consumer; the broker decides it</source>
        <translation>group.protocol이 consumer이면 %1 값을 설정할 수 없습니다. 브로커가 정합니다</translation>
    </message>
    <message>
        <source>enable.auto.commit=false contradicts commit: auto</source>
        <translation>enable.auto.commit=false는 commit: auto와 모순됩니다</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is already taken</source>
        <translation>%1 &apos;%2&apos; 값은 이미 사용 중입니다</translation>
    </message>
    <message>
        <source>there is no topic &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 토픽이 없습니다</translation>
    </message>
    <message>
        <source>there is no group &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 그룹이 없습니다</translation>
    </message>
    <message>
        <source>there is no consumer &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 컨슈머가 없습니다</translation>
    </message>
    <message>
        <source>there is no producer &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 프로듀서가 없습니다</translation>
    </message>
    <message>
        <source>there is no partition %1; the topic&apos;s are 0 to %2</source>
        <translation>%1 파티션이 없습니다. 이 토픽의 파티션은 0부터 %2까지입니다</translation>
    </message>
    <message>
        <source>there is no broker %1; the cluster&apos;s are 1 to %2</source>
        <translation>%1번 브로커가 없습니다. 이 클러스터의 브로커는 1부터 %2까지입니다</translation>
    </message>
    <message>
        <source>%1 has %2 partitions already, and their number can only grow</source>
        <translation>%1 토픽의 파티션은 이미 %2개이며, 늘릴 수만 있습니다</translation>
    </message>
    <message>
        <source>%1 must subscribe to at least one topic</source>
        <translation>%1에는 구독할 토픽이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>records lists %1 counts for %2 partitions</source>
        <translation>파티션은 %2개인데 records에는 값이 %1개 있습니다</translation>
    </message>
    <message>
        <source>%1 is assigned twice in one group</source>
        <translation>%1 파티션이 한 그룹에서 두 번 할당됐습니다</translation>
    </message>
    <message>
        <source>%1 is assigned to %2, which does not subscribe to its topic</source>
        <translation>%1 파티션이 그 토픽을 구독하지 않는 %2에게 할당됐습니다</translation>
    </message>
    <message>
        <source>%1 has an assignment at time 0, so it cannot start later</source>
        <translation>%1 컨슈머는 시각 0에 할당이 있으므로 나중에 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 has no assignor in common with the other members</source>
        <translation>%1에는 다른 멤버와 공통된 할당자가 없습니다</translation>
    </message>
    <message>
        <source>broker %1 is already running</source>
        <translation>%1번 브로커는 이미 실행 중입니다</translation>
    </message>
    <message>
        <source>%1 is already running</source>
        <translation>%1 컨슈머는 이미 실행 중입니다</translation>
    </message>
    <message>
        <source>broker %1 is not running</source>
        <translation>%1번 브로커는 실행 중이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 컨슈머는 실행 중이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is already stopping</source>
        <translation>%1 컨슈머는 이미 종료 중입니다</translation>
    </message>
    <message>
        <source>%1 is already hung</source>
        <translation>%1 컨슈머는 이미 멈춰 있습니다</translation>
    </message>
    <message>
        <source>%1 is not hung</source>
        <translation>%1 컨슈머는 멈춰 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 is already disconnected</source>
        <translation>%1 컨슈머는 이미 연결이 끊겨 있습니다</translation>
    </message>
    <message>
        <source>%1 is not disconnected</source>
        <translation>%1 컨슈머는 연결이 끊겨 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 is still stopping for its last switch of protocol</source>
        <translation>%1 그룹은 직전 프로토콜 전환 때문에 아직 종료 중입니다</translation>
    </message>
    <message>
        <source>%1 has no coordinator at the moment</source>
        <translation>%1 그룹에는 지금 코디네이터가 없습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 brokers</source>
        <translation>브로커가 한도인 %1대를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 topics</source>
        <translation>토픽이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 partitions in all</source>
        <translation>전체 파티션이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 groups</source>
        <translation>그룹이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 consumers</source>
        <translation>컨슈머가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 producers</source>
        <translation>프로듀서가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 records/s in all</source>
        <translation>전체 발행 속도가 한도인 초당 %1건을 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 simulated days</source>
        <translation>시뮬레이션 기간이 한도인 %1일을 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 timeline entries</source>
        <translation>timeline 항목이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>unknown setting &apos;%1&apos;; a setting is written as &apos;key: value&apos;, and a value of several lines is indented</source>
        <translation>알 수 없는 설정입니다: &apos;%1&apos;. 설정은 &apos;key: value&apos; 형식으로 쓰고, 여러 줄인 값은 들여 씁니다</translation>
    </message>
    <message>
        <source>the lab simulates %1 only from %2 up, not %3</source>
        <translation>실습 환경은 %1 값이 %2 이상일 때만 시뮬레이션합니다(입력값: %3)</translation>
    </message>
    <message>
        <source>%1 belongs to a whole group, so it cannot be set for one consumer</source>
        <translation>%1 설정은 그룹 전체의 것이라 컨슈머 하나에만 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 labels for a topic</source>
        <translation>토픽당 라벨 한도 %1개를 넘었습니다</translation>
    </message>
    <message>
        <source>over the limit of %1 characters in a label</source>
        <translation>라벨 길이 한도 %1자를 넘었습니다</translation>
    </message>
    <message>
        <source>%1 is a setting of client: %3, but this consumer has client: %2</source>
        <translation>%1 설정은 client: %3 전용인데, 이 컨슈머는 client: %2입니다</translation>
    </message>
    <message>
        <source>Spring refuses to start with %1=%2 and %3</source>
        <translation>Spring은 %1=%2, %3 설정을 함께 쓰면 시작하지 않습니다</translation>
    </message>
    <message>
        <source>librdkafka cannot have cooperative-sticky in a list with eager assignors</source>
        <translation>librdkafka는 cooperative-sticky를 eager 할당자와 한 목록에 둘 수 없습니다</translation>
    </message>
    <message>
        <source>librdkafka refuses to start with %1=%2 and %3</source>
        <translation>librdkafka는 %1=%2, %3 설정을 함께 쓰면 시작하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is a setting of Kubernetes, so set kind to Deployment or StatefulSet too</source>
        <translation>%1 설정은 Kubernetes 설정이므로 kind도 Deployment나 StatefulSet으로 정하세요</translation>
    </message>
    <message>
        <source>the consumers that %1 begins with must have the same group.protocol. Let the others join without an assignment</source>
        <translation>%1 그룹에 처음부터 있는 컨슈머는 group.protocol이 같아야 합니다. 나머지는 assignment 없이 조인하게 하세요</translation>
    </message>
    <message>
        <source>%1 cannot be used in a share group</source>
        <translation>공유 그룹에서는 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 is for share groups, so give the group type: share</source>
        <translation>공유 그룹용 설정이므로 그룹에 type: share를 지정하세요: %1</translation>
    </message>
    <message>
        <source>%1=%2 needs share.acknowledgement.mode=explicit</source>
        <translation>%1=%2에는 share.acknowledgement.mode=explicit이 필요합니다</translation>
    </message>
    <message>
        <source>a group cannot change its type while it runs</source>
        <translation>실행 중인 그룹의 종류는 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a regular expression that the lab can read</source>
        <translation>%1: &apos;%2&apos; 값은 실습 환경이 읽을 수 있는 정규 표현식이 아닙니다</translation>
    </message>
    <message>
        <source>Kafka allows that only while the group is empty, and %1 is %2</source>
        <translation>Kafka는 그룹이 비어 있을 때만 이를 허용하는데, %1 그룹은 %2 상태입니다</translation>
    </message>
    <message>
        <source>Kafka does not know the group %1, as it has neither members nor offsets</source>
        <translation>%1 그룹은 멤버도 오프셋도 없어서 Kafka가 알지 못합니다</translation>
    </message>
    <message>
        <source>a member of %2 still subscribes to %1</source>
        <translation>%2 그룹의 멤버가 아직 %1 토픽을 구독하고 있습니다</translation>
    </message>
    <message>
        <source>%2 has no static member with the instance id &apos;%1&apos;</source>
        <translation>%2 그룹에 인스턴스 ID가 &apos;%1&apos;인 정적 멤버가 없습니다</translation>
    </message>
    <message>
        <source>the topic &apos;%1&apos; has been deleted</source>
        <translation>&apos;%1&apos; 토픽은 삭제됐습니다</translation>
    </message>
</context>
<context>
    <name>WorkDialogs</name>
    <message>
        <source>Replace it</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>What you see behind this has not been saved. To keep it, cancel and save it first.</source>
        <translation>뒤에 보이는 내용은 아직 저장하지 않았습니다. 남겨 두려면 취소하고 먼저 저장하세요.</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>not valid YAML: indent with spaces, not tabs</source>
        <translation>올바른 YAML이 아닙니다: 탭 대신 공백으로 들여 쓰세요</translation>
    </message>
    <message>
        <source>not valid YAML: inside { }, put ${name} in quotes</source>
        <translation>올바른 YAML이 아닙니다: { } 안에서는 ${name}을 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>not valid YAML: %1</source>
        <translation>올바른 YAML이 아닙니다: %1</translation>
    </message>
    <message>
        <source>a second YAML document begins here; a file holds only one</source>
        <translation>여기서 두 번째 YAML 문서가 시작됩니다. 파일에는 문서가 하나만 있어야 합니다</translation>
    </message>
    <message>
        <source>an alias refers to the value that contains it</source>
        <translation>별칭이 자신을 포함하는 값을 참조합니다</translation>
    </message>
    <message>
        <source>over the limit of 1,000,000 YAML nodes, with aliases expanded</source>
        <translation>별칭을 펼치면 YAML 노드가 한도인 1,000,000개를 넘습니다</translation>
    </message>
    <message>
        <source>over the limit of 32 levels of nesting</source>
        <translation>중첩이 한도인 32단계를 넘습니다</translation>
    </message>
    <message>
        <source>a key must be plain text</source>
        <translation>키는 일반 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice</source>
        <translation>&apos;%1&apos; 키가 두 번 나옵니다</translation>
    </message>
    <message>
        <source>the file is over the limit of 8 MiB</source>
        <translation>파일이 한도인 8 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>remove the Markdown fence (```) around the text</source>
        <translation>내용을 감싼 Markdown 코드 펜스(```)를 지우세요</translation>
    </message>
    <message>
        <source>replace the no-break space with an ordinary one</source>
        <translation>줄 바꿈 없는 공백(NBSP)을 일반 공백으로 바꾸세요</translation>
    </message>
    <message>
        <source>not valid YAML: inside double quotes, write a backslash twice</source>
        <translation>올바른 YAML이 아닙니다: 큰따옴표 안에서는 백슬래시를 두 번 쓰세요</translation>
    </message>
    <message>
        <source>not valid YAML: a comment begins with #, not with //</source>
        <translation>올바른 YAML이 아닙니다: 주석은 //가 아니라 #으로 시작합니다</translation>
    </message>
</context>
<context>
    <name>ZoomTools</name>
    <message>
        <source>Zoom out (or scroll on the chart)</source>
        <translation>축소 (차트에서 스크롤해도 됩니다)</translation>
    </message>
    <message>
        <source>Zoom in (or scroll on the chart)</source>
        <translation>확대 (차트에서 스크롤해도 됩니다)</translation>
    </message>
    <message>
        <source>Follow the run again</source>
        <translation>현재 시점 따라가기</translation>
    </message>
</context>
<context>
    <name>browser</name>
    <message>
        <source>the browser&apos;s storage is full or turned off</source>
        <translation>브라우저 저장소가 가득 찼거나 꺼져 있습니다</translation>
    </message>
</context>
<context>
    <name>lab::Adviser</name>
    <message>
        <source>%1: %2 as it is, and %3 with the fix.</source>
        <translation>%1: 현재 %2, 해결 후 %3.</translation>
    </message>
    <message>
        <source>%1: %2 as it is, and %3 with the fix. Something else in this setup gets in the way of the trial.</source>
        <translation>%1: 현재 %2, 해결 후 %3. 이 구성의 다른 요인이 실험을 방해하고 있습니다.</translation>
    </message>
    <message>
        <source>That advice no longer applies.</source>
        <translation>이 조언은 더 이상 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>The fix cannot be run: %1.</source>
        <translation>해결책을 실행할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>With the fix</source>
        <translation>해결 후</translation>
    </message>
    <message>
        <source>To keep the other risks out of it, both runs have %1.</source>
        <translation>다른 위험이 섞이지 않도록 두 실행 모두 %1 설정을 적용했습니다.</translation>
    </message>
    <message>
        <source>%1 (%2 at worst)</source>
        <translation>%1(최악 %2)</translation>
    </message>
</context>
<context>
    <name>lab::Author</name>
    <message>
        <source>A lesson has at most %1 steps.</source>
        <translation>레슨은 %1단계까지입니다.</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>레슨 제목이 필요합니다.</translation>
    </message>
    <message>
        <source>This step needs its text.</source>
        <translation>이 단계의 글이 필요합니다.</translation>
    </message>
    <message>
        <source>An answer is still empty.</source>
        <translation>비어 있는 보기가 있습니다.</translation>
    </message>
    <message>
        <source>Every partition is read</source>
        <translation>모든 파티션을 읽고 있음</translation>
    </message>
    <message>
        <source>No consumer is idle</source>
        <translation>노는 컨슈머가 없음</translation>
    </message>
    <message>
        <source>The lag is at most %1</source>
        <translation>랙이 %1건 이하</translation>
    </message>
    <message>
        <source>Records processed twice: at most %1</source>
        <translation>두 번 처리한 레코드가 %1건 이하</translation>
    </message>
    <message>
        <source>No record is lost</source>
        <translation>유실된 레코드가 없음</translation>
    </message>
    <message>
        <source>Rebalances so far: at most %1</source>
        <translation>지금까지 리밸런싱 %1번 이하</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>It passes its check.</source>
        <translation>검사를 통과합니다.</translation>
    </message>
    <message>
        <source>It is not ready yet.</source>
        <translation>아직 준비되지 않았습니다.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>과제</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Before the run</source>
        <translation>실행 전</translation>
    </message>
    <message>
        <source>At this moment</source>
        <translation>이 순간</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>끝난 뒤</translation>
    </message>
    <message>
        <source>You have done nothing since the step before. Solve the task on the stage first, and then mark the goal.</source>
        <translation>앞 단계 이후에 한 동작이 없습니다. 먼저 스테이지에서 과제를 풀고 나서 목표를 표시하세요.</translation>
    </message>
    <message>
        <source>The solution is what you did: %1</source>
        <translation>방금 한 동작이 풀이가 됩니다: %1</translation>
    </message>
    <message>
        <source>A stable group of %1</source>
        <translation>멤버가 %1개인 안정된 그룹</translation>
    </message>
</context>
<context>
    <name>lab::BackgroundJobs</name>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>The simulation failed: %1</source>
        <translation>시뮬레이션에 실패했습니다: %1</translation>
    </message>
</context>
<context>
    <name>lab::Bookmarks</name>
    <message>
        <source>This moment has a bookmark already.</source>
        <translation>이 시점에는 이미 북마크가 있습니다.</translation>
    </message>
    <message>
        <source>A run has at most 1,000 bookmarks.</source>
        <translation>북마크는 실행 하나에 1,000개까지입니다.</translation>
    </message>
    <message>
        <source>Bookmarked %1.</source>
        <translation>%1 시점에 북마크를 추가했습니다.</translation>
    </message>
    <message>
        <source>There is no such bookmark.</source>
        <translation>그런 북마크가 없습니다.</translation>
    </message>
    <message>
        <source>A bookmark needs a name of 1 to %1 characters.</source>
        <translation>북마크 이름은 1자에서 %1자 사이여야 합니다.</translation>
    </message>
    <message>
        <source>There is no bookmark after this moment.</source>
        <translation>이 시점 뒤에는 북마크가 없습니다.</translation>
    </message>
    <message>
        <source>There is no bookmark before this moment.</source>
        <translation>이 시점 앞에는 북마크가 없습니다.</translation>
    </message>
</context>
<context>
    <name>lab::BranchesModel</name>
    <message>
        <source>The scenario as it was opened</source>
        <translation>처음 열었을 때의 시나리오</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>%1부터: %2</translation>
    </message>
</context>
<context>
    <name>lab::CodeModel</name>
    <message>
        <source>%1 has not run yet.</source>
        <translation>%1 컨슈머는 아직 실행된 적이 없습니다.</translation>
    </message>
    <message>
        <source>There is no consumer yet.</source>
        <translation>아직 컨슈머가 없습니다.</translation>
    </message>
</context>
<context>
    <name>lab::CompactStage</name>
    <message>
        <source>%1 is consuming, and nothing has happened to it yet.</source>
        <translation>%1 그룹은 레코드를 읽고 있으며, 아직 아무 일도 없었습니다.</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>랙 %1</translation>
    </message>
    <message>
        <source>no commits</source>
        <translation>커밋 없음</translation>
    </message>
    <message>
        <source>%1 unread · %2</source>
        <comment>partitions, lag</comment>
        <translation>%1개 방치 · %2</translation>
    </message>
    <message>
        <source>%1 reads it.</source>
        <translation>%1 컨슈머가 읽습니다.</translation>
    </message>
    <message>
        <source>Nobody reads it, though the coordinator has given it to %1.</source>
        <translation>코디네이터가 %1에게 할당했지만 아무도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Nobody reads it.</source>
        <translation>아무도 읽지 않습니다.</translation>
    </message>
    <message>
        <source>static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>%1 members read it.</source>
        <translation>멤버 %1개가 읽고 있습니다.</translation>
    </message>
</context>
<context>
    <name>lab::Comparison</name>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Worst: %1</source>
        <translation>최악: %1</translation>
    </message>
    <message>
        <source>Typical runs</source>
        <translation>보통 실행</translation>
    </message>
    <message>
        <source>So far, the trial has been tried at one moment only.</source>
        <translation>아직 한 시점에서만 실험했습니다.</translation>
    </message>
    <message>
        <source>The trial was tried at %1 moments, and none was worse than this.</source>
        <translation>%1개 시점에서 실험했고, 이보다 나쁜 결과는 없었습니다.</translation>
    </message>
    <message>
        <source>Typical of %1 moments for the trial, with the worst in brackets.</source>
        <translation>%1개 실험 시점 중 보통의 값이고, 괄호 안은 최악의 값입니다.</translation>
    </message>
    <message>
        <source>What happens: %1</source>
        <translation>일어나는 일: %1</translation>
    </message>
</context>
<context>
    <name>lab::Console</name>
    <message>
        <source>That is more than %1 characters.</source>
        <translation>%1자를 넘습니다.</translation>
    </message>
    <message>
        <source>This console has kafka-consumer-groups, kafka-topics, kafka-configs and clear. Add --help to a tool for its options.</source>
        <translation>이 콘솔에서는 kafka-consumer-groups, kafka-topics, kafka-configs, clear를 쓸 수 있습니다. 옵션을 보려면 도구에 --help를 붙이세요.</translation>
    </message>
    <message>
        <source>The lab cannot do this: %1. Nothing has changed.</source>
        <translation>실습 환경에서는 할 수 없습니다: %1. 바뀐 것은 없습니다.</translation>
    </message>
</context>
<context>
    <name>lab::Course</name>
    <message>
        <source>another lesson has the id &apos;%1&apos;; give this one its own</source>
        <translation>다른 레슨이 &apos;%1&apos; ID를 쓰고 있습니다. 이 레슨에 고유한 ID를 지정하세요</translation>
    </message>
    <message>
        <source>There is no lesson file in %1.</source>
        <translation>%1에 레슨 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>레슨 폴더 열기</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>레슨 열기</translation>
    </message>
    <message>
        <source>Progress was exported to %1.</source>
        <translation>진도를 %1에 내보냈습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>진도 내보내기</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>표 (*.csv)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The handout was saved as %1.</source>
        <translation>유인물을 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1/100점</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>내 레슨</translation>
    </message>
    <message>
        <source>%1 of %2 done · %3 min</source>
        <translation>%1/%2 완료 · %3분</translation>
    </message>
    <message>
        <source>%1 of %2 done · %3 h %4 min to go</source>
        <translation>%1/%2 완료 · %3시간 %4분 남음</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>문제지 저장</translation>
    </message>
    <message>
        <source>You will have to open these lessons again next time: %1.</source>
        <translation>다음에는 이 레슨을 다시 열어야 합니다: %1.</translation>
    </message>
    <message>
        <source>Lessons and homework (*.yaml *.yml *.json);;All files (*)</source>
        <translation>레슨과 숙제 (*.yaml *.yml *.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>정답지 저장</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2개 중 %1개 정답</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>난이도: %1</translation>
    </message>
    <message>
        <source>Builds on: %1</source>
        <translation>먼저 볼 레슨: %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <comment>lessons, by their numbers</comment>
        <translation>%1번 다음</translation>
    </message>
    <message>
        <source>Your best score is %1 of 100.</source>
        <translation>최고 점수는 100점 만점에 %1점입니다.</translation>
    </message>
    <message>
        <source>You answered %1 of %2 right at the first try.</source>
        <translation>%2문제 중 %1문제를 한 번에 맞혔습니다.</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow, for review.</source>
        <translation>틀린 문제는 내일 복습으로 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Another attempt will have other numbers.</source>
        <translation>다시 도전하면 다른 숫자가 나옵니다.</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>숙제: %1</translation>
    </message>
    <message>
        <source>The short route</source>
        <translation>짧은 경로</translation>
    </message>
    <message>
        <source>Review a missed question</source>
        <translation>틀린 문제 복습</translation>
    </message>
    <message>
        <source>Review %1 missed questions</source>
        <translation>틀린 문제 %1개 복습</translation>
    </message>
    <message>
        <source>You scored %1 of 100. The next incident will have another cause.</source>
        <translation>100점 만점에 %1점입니다. 다음 장애는 원인이 다릅니다.</translation>
    </message>
    <message>
        <source>Incidents solved: %1</source>
        <translation>해결한 장애: %1건</translation>
    </message>
</context>
<context>
    <name>lab::Decision</name>
    <message>
        <source>That is how the group runs already, so there is nothing to change.</source>
        <translation>그룹이 이미 그렇게 실행되고 있어 바꿀 것이 없습니다.</translation>
    </message>
    <message>
        <source>The changes for “%1” are on the clipboard.</source>
        <translation>“%1” 구성의 변경 사항을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Save as one page</source>
        <translation>한 장으로 저장</translation>
    </message>
    <message>
        <source>The page was not saved: %1.</source>
        <translation>문서를 저장하지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>The page is saved as %1.</source>
        <translation>문서를 %1 파일로 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>lab::Document</name>
    <message>
        <source>Save your work, as a crash would lose it: %1</source>
        <translation>비정상 종료되면 작업을 잃게 되니 저장하세요: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>%1 was changed by another window or program since it was opened here.</source>
        <translation>여기서 연 뒤에 다른 창이나 프로그램이 %1 파일을 바꿨습니다.</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 파일은 최신 상태입니다.</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>실행 저장</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>시나리오 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Scenarios, output and config (*.yaml *.yml *.json *.txt *.log *.properties);;All files (*)</source>
        <translation>시나리오, 출력, 설정 (*.yaml *.yml *.json *.txt *.log *.properties);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여 넣은 텍스트</translation>
    </message>
    <message>
        <source>“%1”, as it was on %2.</source>
        <translation>“%1”, %2 당시의 상태.</translation>
    </message>
    <message>
        <source>The link cannot be made: %1.</source>
        <translation>링크를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>링크를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>The link&apos;s scenario</source>
        <translation>링크의 시나리오</translation>
    </message>
    <message>
        <source>Open a scenario, or a group&apos;s output, config or logs</source>
        <translation>시나리오 또는 그룹의 출력, 설정, 로그 열기</translation>
    </message>
</context>
<context>
    <name>lab::ExchangeDiagram</name>
    <message>
        <source>%1 of %2</source>
        <comment>a rebalance, a group</comment>
        <translation>%2 그룹의 %1</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>코디네이터</translation>
    </message>
    <message>
        <source>%1 members are left out</source>
        <translation>멤버 %1개는 생략</translation>
    </message>
</context>
<context>
    <name>lab::ExportModel</name>
    <message>
        <source>Whole window</source>
        <translation>창 전체</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Sequence diagram</source>
        <translation>시퀀스 다이어그램</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>소유권</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 벡터</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 벡터</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>움직이는 GIF</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 표</translation>
    </message>
    <message>
        <source>Mermaid text</source>
        <translation>Mermaid 코드</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time such as 1:30 or 90s</source>
        <translation>&apos;%1&apos; 값은 1:30이나 90s 같은 시각이 아닙니다</translation>
    </message>
    <message>
        <source>the stretch ends before it begins</source>
        <translation>구간의 끝이 시작보다 앞섭니다</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1에 내보냈습니다.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>That cannot be exported: %1.</source>
        <translation>내보낼 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>the name must end in .%1, as that is the chosen format</source>
        <translation>고른 형식에 맞게 이름의 확장자는 .%1이어야 합니다</translation>
    </message>
    <message>
        <source>One rebalance</source>
        <translation>리밸런싱 하나</translation>
    </message>
</context>
<context>
    <name>lab::Finder</name>
    <message>
        <source>That search cannot be run: %1.</source>
        <translation>이 탐색은 실행할 수 없습니다: %1.</translation>
    </message>
</context>
<context>
    <name>lab::Gradebook</name>
    <message>
        <source>Choose the folder of your students&apos; files</source>
        <translation>학생들의 파일이 든 폴더 선택</translation>
    </message>
    <message>
        <source>The marks were saved as %1.</source>
        <translation>점수를 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>점수 저장</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>표 (*.csv)</translation>
    </message>
    <message>
        <source>attempts: %1, first %2</source>
        <translation>%1회 시도, 처음 %2점</translation>
    </message>
    <message>
        <source>saw a solution</source>
        <translation>풀이를 봄</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>힌트 %1개</translation>
    </message>
    <message>
        <source>Nothing was marked</source>
        <translation>채점한 것이 없습니다</translation>
    </message>
    <message>
        <source>Replaying the fixes… %1%</source>
        <translation>해결책을 다시 실행하는 중… %1%</translation>
    </message>
    <message>
        <source>Students: %1 · Mean mark: %2 of 100</source>
        <translation>학생 %1명 · 평균 %2점(100점 만점)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>students</comment>
        <translation>%2명 중 %1명</translation>
    </message>
</context>
<context>
    <name>lab::HomeworkDesk</name>
    <message>
        <source>Your own lessons</source>
        <translation>내 레슨</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Send %1 to your teacher.</source>
        <translation>%1 파일을 선생님께 보내세요.</translation>
    </message>
    <message>
        <source>Send %1 to your students.</source>
        <translation>%1 파일을 학생들에게 보내세요.</translation>
    </message>
    <message>
        <source>Save your work</source>
        <translation>답안 저장</translation>
    </message>
    <message>
        <source>Save the homework</source>
        <translation>숙제 저장</translation>
    </message>
    <message>
        <source>Homework (*.json)</source>
        <translation>숙제 (*.json)</translation>
    </message>
    <message>
        <source>The homework cannot be made: %1.</source>
        <translation>숙제를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>링크를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>This homework cannot be opened: %1.</source>
        <translation>이 숙제를 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The file cannot be made: %1.</source>
        <translation>파일을 만들 수 없습니다: %1.</translation>
    </message>
</context>
<context>
    <name>lab::Importer</name>
    <message>
        <source>An import takes at most %1 inputs.</source>
        <translation>입력은 한 번에 %1개까지 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the output first.</source>
        <translation>붙여 넣을 텍스트가 없습니다. 먼저 출력을 복사하세요.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>붙여넣기 %1</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 파일을 열 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Add output or config</source>
        <translation>출력이나 설정 추가</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Give the time between the pastes with its unit, such as 60s or 5m.</source>
        <translation>두 출력 사이의 시간은 60s나 5m처럼 단위와 함께 입력하세요.</translation>
    </message>
    <message>
        <source>Give the time for one record with its unit, such as 10ms.</source>
        <translation>레코드당 처리 시간은 10ms처럼 단위와 함께 입력하세요.</translation>
    </message>
    <message>
        <source>Give the records a second as a number, such as 200 or 0.5.</source>
        <translation>초당 레코드 수는 200이나 0.5처럼 숫자로 입력하세요.</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>A group, described</source>
        <translation>그룹 describe 출력</translation>
    </message>
    <message>
        <source>Consumer properties</source>
        <translation>컨슈머 properties</translation>
    </message>
    <message>
        <source>Spring Boot config</source>
        <translation>Spring Boot 설정</translation>
    </message>
    <message>
        <source>ConsumerConfig in a log</source>
        <translation>로그의 ConsumerConfig</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>인식 불가</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>%1 · members: %2 · partitions: %3 · lag: %4</source>
        <translation>%1 · 멤버: %2 · 파티션: %3 · 랙: %4</translation>
    </message>
    <message>
        <source>A log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Code or a command</source>
        <translation>코드 또는 명령</translation>
    </message>
    <message>
        <source>A deployment file</source>
        <translation>배포 파일</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>환경 변수</translation>
    </message>
    <message>
        <source>Another kind of config</source>
        <translation>다른 종류의 설정</translation>
    </message>
    <message>
        <source>Another kind of output</source>
        <translation>다른 종류의 출력</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>일반 글</translation>
    </message>
    <message>
        <source>Give the time for the slowest records with its unit, such as 2s.</source>
        <translation>가장 느린 레코드의 시간을 2s처럼 단위와 함께 적으세요.</translation>
    </message>
    <message>
        <source>Quarkus or Micronaut config</source>
        <translation>Quarkus 또는 Micronaut 설정</translation>
    </message>
</context>
<context>
    <name>lab::IncidentViewer</name>
    <message>
        <source>Paste %1</source>
        <translation>붙여넣기 %1</translation>
    </message>
    <message>
        <source>Add logs</source>
        <translation>로그 추가</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>The stage has room only for the first part of these logs.</source>
        <translation>스테이지에는 이 로그의 앞부분만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>The stage shows only what the logs say. Its clock starts at %1.</source>
        <translation>스테이지는 로그에 있는 것만 보여 줍니다. 시계는 %1에 시작합니다.</translation>
    </message>
    <message>
        <source>These logs have no times, so the stage shows only the order of events.</source>
        <translation>이 로그에는 시각이 없어 스테이지는 이벤트의 순서만 보여 줍니다.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, %2번째 줄</translation>
    </message>
</context>
<context>
    <name>lab::KeptWork</name>
    <message>
        <source>Your unsaved work cannot be read, and has been kept as it is: %1</source>
        <translation>저장하지 않은 작업을 읽을 수 없어 그대로 보관했습니다: %1</translation>
    </message>
    <message>
        <source>Save your work, as closing the window would lose it: %1</source>
        <translation>창을 닫으면 작업이 사라지니 저장하세요: %1</translation>
    </message>
    <message>
        <source>Only a lesson that was made in this window can be edited here. Edit others as text.
%1</source>
        <translation>여기서는 이 창에서 만든 레슨만 편집할 수 있습니다. 다른 레슨은 텍스트로 편집하세요.
%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml);;All files (*)</source>
        <translation>YAML 파일 (*.yaml *.yml);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>YAML 파일 (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>lab::Lab</name>
    <message>
        <source>That cannot be done: %1.</source>
        <translation>할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>You acted in the past, so this is a new branch. “%1” is kept.</source>
        <translation>과거 시점에서 조작해 새 분기가 생겼습니다. “%1” 분기는 그대로 남습니다.</translation>
    </message>
    <message>
        <source>This replaces the run that you had changed.</source>
        <translation>변경했던 실행을 이것으로 대체합니다.</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (외 %2건)</translation>
    </message>
    <message>
        <source>Back at the start, without your changes.</source>
        <translation>변경을 버리고 처음으로 돌아왔습니다.</translation>
    </message>
</context>
<context>
    <name>lab::LabSession</name>
    <message>
        <source>%1 at %2</source>
        <comment>an action, a time</comment>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>%1 The others do the same.</source>
        <translation>%1 나머지도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>There is no such branch.</source>
        <translation>그런 분기는 없습니다.</translation>
    </message>
</context>
<context>
    <name>lab::Lecture</name>
    <message>
        <source>A playlist has at most %1 items.</source>
        <translation>재생 목록의 항목은 %1개까지입니다.</translation>
    </message>
    <message>
        <source>Bookmark some moments first: press M in the sandbox.</source>
        <translation>먼저 샌드박스에서 M을 눌러 북마크를 추가하세요.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>A run in a playlist has at most %1 bookmarks.</source>
        <translation>재생 목록에 넣는 실행의 북마크는 %1개까지입니다.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”. If it is your own, open it on the course map first.</source>
        <translation>코스에 “%1” 레슨이 없습니다. 직접 만든 레슨이라면 먼저 코스 지도에서 여세요.</translation>
    </message>
    <message>
        <source>“%1” has the steps 1 to %2. Choose the first and the last again.</source>
        <translation>“%1” 레슨은 1단계부터 %2단계까지입니다. 첫 단계와 마지막 단계를 다시 고르세요.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Run with bookmarks: %1</source>
        <translation>북마크가 %1개인 실행</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>%1~%2단계</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>%1단계부터</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>레슨 전체</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>순서 %1/%2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>다음 순서</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>마지막입니다.</translation>
    </message>
    <message>
        <source>%1 min behind</source>
        <translation>%1분 늦음</translation>
    </message>
    <message>
        <source>%1 min ahead</source>
        <translation>%1분 빠름</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>예정대로</translation>
    </message>
</context>
<context>
    <name>lab::LessonPage</name>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>끝으로 이동</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>생략</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s moment</source>
        <translation>레슨의 시점으로 복귀</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관찰</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>진단</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>직접 하기</translation>
    </message>
    <message>
        <source>Not yet. Change something, and run it again.</source>
        <translation>아직 아닙니다. 무언가 바꾸고 다시 실행해 보세요.</translation>
    </message>
    <message>
        <source>Refused: %1.</source>
        <translation>거부됨: %1.</translation>
    </message>
    <message>
        <source>That is one way to do it</source>
        <translation>이렇게 풀 수도 있습니다</translation>
    </message>
    <message>
        <source>Goal met</source>
        <translation>목표 달성</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range</comment>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>Solved. Score: %1 of 100</source>
        <translation>해결했습니다. 100점 만점에 %1점</translation>
    </message>
    <message>
        <source>%1: %2. Par, the best known: %3.</source>
        <translation>%1: %2. 알려진 최선인 기준 기록: %3.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>정답.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>오답.</translation>
    </message>
    <message>
        <source>Hints and missed diagnoses cost %1 points.</source>
        <translation>힌트와 놓친 진단으로 %1점이 깎였습니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Step %1 is still to do before this counts as finished.</source>
        <translation>완료하려면 %1단계를 마저 해야 합니다.</translation>
    </message>
    <message>
        <source>%1 steps are still to do before this counts as finished.</source>
        <translation>완료하려면 남은 단계 %1개를 마저 해야 합니다.</translation>
    </message>
    <message>
        <source>Hint (−%1)</source>
        <translation>힌트 (−%1)</translation>
    </message>
    <message>
        <source>Each wrong answer costs %1 points.</source>
        <translation>틀릴 때마다 %1점이 깎입니다.</translation>
    </message>
    <message>
        <source>Skipped diagnoses cost %1 points, unless you go back and answer them first.</source>
        <translation>생략한 진단으로 %1점이 깎입니다. 먼저 돌아가서 답하면 깎이지 않습니다.</translation>
    </message>
    <message>
        <source>After you have seen a solution, this try at the challenge scores at most %1 of 100.</source>
        <translation>풀이를 보면 이번 도전의 점수는 100점 중 최대 %1점입니다.</translation>
    </message>
    <message>
        <source>Skip (−%1)</source>
        <translation>생략 (−%1)</translation>
    </message>
    <message>
        <source>Leave for now</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>새 실행</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 뒤</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복습</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a measure, its value</comment>
        <translation>%1: %2. {1:?}</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Just as the simulation did it</source>
        <translation>시뮬레이션과 똑같습니다</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2개 중 %1개 정답</translation>
    </message>
    <message>
        <source>Click them from first to last. A second click takes one back.</source>
        <translation>먼저 일어나는 것부터 클릭하세요. 다시 클릭하면 취소됩니다.</translation>
    </message>
    <message>
        <source>Choose a consumer for each partition.</source>
        <translation>파티션마다 컨슈머를 고르세요.</translation>
    </message>
    <message>
        <source>Click each offset that you mean, and then Run.</source>
        <translation>해당하는 오프셋을 모두 클릭한 뒤 실행을 누르세요.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>정답: %1</translation>
    </message>
</context>
<context>
    <name>lab::LiveViewer</name>
    <message>
        <source>Choose the client&apos;s properties</source>
        <translation>클라이언트 속성 선택</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>The lab cannot show this group: %1.</source>
        <translation>이 그룹을 표시할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This group has neither partitions nor offsets yet. The lab keeps looking.</source>
        <translation>이 그룹에는 아직 파티션도 오프셋도 없습니다. 계속 조회합니다.</translation>
    </message>
    <message>
        <source>The lab keeps trying.</source>
        <translation>계속 시도합니다.</translation>
    </message>
    <message>
        <source>The lab cannot simulate this group: %1.</source>
        <translation>이 그룹을 시뮬레이션할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This is the live group, with its rates as measured over %1.</source>
        <translation>%1 동안 측정한 속도를 적용한 라이브 그룹입니다.</translation>
    </message>
    <message>
        <source>This is the live group. Its rates are assumed, as there was only one sample.</source>
        <translation>라이브 그룹입니다. 한 번만 조회했으므로 속도는 가정한 값입니다.</translation>
    </message>
    <message>
        <source>A cluster does not tell its consumers&apos; timeouts, so those are the defaults.</source>
        <translation>클러스터는 컨슈머의 타임아웃을 알려 주지 않으므로 기본값을 씁니다.</translation>
    </message>
</context>
<context>
    <name>lab::LogItem</name>
    <message>
        <source>no records yet</source>
        <translation>레코드 없음</translation>
    </message>
    <message>
        <source>all deleted</source>
        <translation>모두 삭제됨</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>커밋됨</translation>
    </message>
    <message>
        <source>position</source>
        <translation>포지션</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>end</source>
        <translation>끝</translation>
    </message>
</context>
<context>
    <name>lab::OffsetsLogModel</name>
    <message>
        <source>offset %1</source>
        <translation>오프셋 %1</translation>
    </message>
    <message>
        <source>members of generation %1</source>
        <translation>%1세대의 멤버</translation>
    </message>
    <message>
        <source>group epoch %1</source>
        <translation>그룹 에포크 %1</translation>
    </message>
    <message>
        <source>target of epoch %1</source>
        <translation>에포크 %1의 목표</translation>
    </message>
    <message>
        <source>assignment at epoch %1</source>
        <translation>에포크 %1의 할당</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>툼스톤</translation>
    </message>
    <message>
        <source>The id %1 hashes to this partition. Whoever leads it is the coordinator, and reads the last value of each key back after a failover.</source>
        <translation>그룹 ID %1의 해시는 이 파티션을 가리킵니다. 이 파티션의 리더가 코디네이터이며, 페일오버 뒤에는 키마다 마지막 값을 다시 읽어 들입니다.</translation>
    </message>
</context>
<context>
    <name>lab::OutcomeModel</name>
    <message>
        <source>%1 never arrived</source>
        <translation>%1건 못 받음</translation>
    </message>
    <message>
        <source>%1 arrived again</source>
        <translation>%1건 또 받음</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>overtaken</source>
        <translation>추월당함</translation>
    </message>
    <message>
        <source>again</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>무시됨</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>유실</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>resets to %1</source>
        <translation>%1 기준으로 리셋</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>%1건 받음</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>그 전에 %1건</translation>
    </message>
    <message>
        <source>retention deletes records</source>
        <translation>보존 기간이 지나 삭제</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1건 한 번</translation>
    </message>
    <message>
        <source>%1 killed with its workers&apos; queue</source>
        <translation>%1 워커 큐와 함께 Kill됨</translation>
    </message>
</context>
<context>
    <name>lab::OwnershipLanes</name>
    <message>
        <source>%1 partition-seconds unread</source>
        <translation>읽지 않은 시간 %1 파티션·초</translation>
    </message>
    <message>
        <source>Nobody reads %1</source>
        <translation>%1 파티션을 아무도 읽지 않음</translation>
    </message>
    <message>
        <source>%1 and %2 both read %3</source>
        <translation>%1, %2 둘 다 %3 파티션을 읽음</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 컨슈머가 %2 파티션을 읽음</translation>
    </message>
    <message>
        <source>%1 holds %2, but reaches no broker</source>
        <translation>%1 컨슈머가 %2 파티션을 가졌지만 브로커에 닿지 못함</translation>
    </message>
    <message>
        <source>%1 holds %2, but is hung</source>
        <translation>%1 컨슈머가 %2 파티션을 가진 채 멈춤</translation>
    </message>
    <message>
        <source>%1 to %2 · %3</source>
        <translation>%1~%2 · %3</translation>
    </message>
    <message>
        <source>unread for %1</source>
        <translation>%1간 방치</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is cut off · unread for %2</source>
        <translation>%1 단절 · %2간 방치</translation>
    </message>
    <message>
        <source>%1 is hung · unread for %2</source>
        <translation>%1 멈춤 · %2간 방치</translation>
    </message>
    <message>
        <source>not assigned yet</source>
        <translation>아직 할당 전</translation>
    </message>
    <message>
        <source>%1 unread for %2</source>
        <translation>%1 %2 동안 안 읽힘</translation>
    </message>
    <message>
        <source>%1 members read %2</source>
        <translation>멤버 %1개가 %2 읽는 중</translation>
    </message>
    <message>
        <source>The log does not show who reads %1</source>
        <translation>누가 %1 파티션을 읽는지는 로그에 없습니다</translation>
    </message>
</context>
<context>
    <name>lab::Playback</name>
    <message>
        <source>Story pace</source>
        <translation>해설 속도</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>%1 · at its limit</source>
        <translation>%1 · 최대 속도</translation>
    </message>
    <message>
        <source>Story pace · slowed</source>
        <translation>해설 속도 · 느리게</translation>
    </message>
    <message>
        <source>Story pace · hurrying</source>
        <translation>해설 속도 · 빠르게</translation>
    </message>
    <message>
        <source>Story pace · real time</source>
        <translation>해설 속도 · 실시간</translation>
    </message>
    <message>
        <source>Step: rebalances</source>
        <translation>단계: 리밸런싱</translation>
    </message>
    <message>
        <source>Step: commits too</source>
        <translation>단계: 커밋 포함</translation>
    </message>
    <message>
        <source>Step: every message</source>
        <translation>단계: 모든 메시지</translation>
    </message>
    <message>
        <source>No rebalance began before this moment.</source>
        <translation>이 시점 전에 시작된 리밸런싱이 없습니다.</translation>
    </message>
    <message>
        <source>No rebalance comes in the next %1, unless you cause one.</source>
        <translation>직접 일으키지 않는 한 앞으로 %1 동안은 리밸런싱이 없습니다.</translation>
    </message>
    <message>
        <source>Story pace · %1</source>
        <translation>해설 속도 · %1</translation>
    </message>
    <message>
        <source>No rebalance begins after this moment.</source>
        <translation>이 시점 뒤에 시작되는 리밸런싱이 없습니다.</translation>
    </message>
    <message>
        <source>This rebalance does not reach that phase.</source>
        <translation>이 리밸런싱은 그 단계까지 가지 않습니다.</translation>
    </message>
</context>
<context>
    <name>lab::Player</name>
    <message>
        <source>A run that was changed by hand does not count.</source>
        <translation>직접 손댄 실행은 인정되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>lab::RecordsModel</name>
    <message>
        <source>written</source>
        <translation>발행</translation>
    </message>
    <message>
        <source>Every record of the topics that %1 reads.</source>
        <translation>%1 그룹이 읽는 토픽의 모든 레코드입니다.</translation>
    </message>
    <message>
        <source>processed</source>
        <translation>처리</translation>
    </message>
    <message>
        <source>Processed at least once.</source>
        <translation>한 번 이상 처리된 레코드입니다.</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Still to be processed.</source>
        <translation>아직 처리해야 할 레코드입니다.</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>유실</translation>
    </message>
    <message>
        <source>Handed to the application, never processed, and now behind the committed offset.</source>
        <translation>애플리케이션에 전달됐지만 처리되지 않은 채 커밋된 오프셋이 지나가 버린 레코드입니다.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>Each time that a record was processed again. Not absorbed by idempotence: %1.</source>
        <translation>레코드를 다시 처리한 횟수입니다. 멱등성으로 걸러지지 않은 것은 %1건입니다.</translation>
    </message>
    <message>
        <source>%1 duplicated</source>
        <translation>중복 %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>유실 %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>건너뜀 %1</translation>
    </message>
    <message>
        <source>deleted by retention before anybody read them</source>
        <translation>아무도 읽기 전에 보존 기간이 지나 삭제됨</translation>
    </message>
    <message>
        <source>passed over by a reset</source>
        <translation>리셋으로 건너뜀</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>who, when</comment>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>too long ago to say by whom</source>
        <translation>너무 오래전이라 누구인지 알 수 없음</translation>
    </message>
    <message>
        <source>dropped by %1</source>
        <translation>버린 컨슈머: %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>처리: %1</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, 이어서 </translation>
    </message>
    <message>
        <source>Passed by a reset, deleted by retention, or sent to a dead-letter topic.</source>
        <translation>리셋으로 지나쳤거나, 보존 기간이 지나 삭제됐거나, 데드 레터 토픽으로 보냈습니다.</translation>
    </message>
    <message>
        <source>sent to the dead-letter topic</source>
        <translation>데드 레터 토픽으로 보냄</translation>
    </message>
</context>
<context>
    <name>lab::Sandbox</name>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Cooperative</source>
        <translation>Cooperative</translation>
    </message>
    <message>
        <source>nothing writes to %1, so add a producer first</source>
        <translation>%1 토픽에 쓰는 프로듀서가 없으니 먼저 추가하세요</translation>
    </message>
    <message>
        <source>%1, one by one</source>
        <translation>%1(하나씩)</translation>
    </message>
</context>
<context>
    <name>lab::Screenshot</name>
    <message>
        <source>Save a screenshot</source>
        <translation>스크린샷 저장</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>그림을 인코딩하지 못했습니다</translation>
    </message>
    <message>
        <source>The picture was not saved: %1.</source>
        <translation>그림을 저장하지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>그림을 %1 파일로 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>lab::SequenceDiagram</name>
    <message>
        <source>shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 ← %2</source>
        <translation>%1 ← %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>lab::SettingsModel</name>
    <message>
        <source>Broker settings</source>
        <translation>브로커 설정</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Default %1.</source>
        <translation>기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>The brokers allow %1 to %2.</source>
        <translation>브로커는 %1부터 %2까지 허용합니다.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>최솟값은 %1입니다.</translation>
    </message>
    <message>
        <source>One or more of %1.</source>
        <translation>%1 중 하나 이상입니다.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>For every group</source>
        <translation>모든 그룹 공통</translation>
    </message>
    <message>
        <source>Kafka&apos;s settings: need a restart</source>
        <translation>Kafka 설정: 재시작 필요</translation>
    </message>
    <message>
        <source>The brokers will refuse this session.timeout.ms, and the consumer will fail.</source>
        <translation>브로커가 이 session.timeout.ms를 거부하므로 컨슈머가 실패하게 됩니다.</translation>
    </message>
    <message>
        <source>Apply and restart %1</source>
        <translation>적용 후 %1 재시작</translation>
    </message>
    <message>
        <source>Apply and restart %1 consumers</source>
        <translation>적용 후 컨슈머 %1개 재시작</translation>
    </message>
    <message>
        <source>The group&apos;s own: change at once</source>
        <translation>그룹 설정: 즉시 적용</translation>
    </message>
    <message>
        <source>The application</source>
        <translation>애플리케이션</translation>
    </message>
</context>
<context>
    <name>lab::SetupModel</name>
    <message>
        <source>to %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>%1 구독</translation>
    </message>
    <message>
        <source>Brokers: %1 · latency %2</source>
        <translation>브로커 %1대 · 지연 %2</translation>
    </message>
</context>
<context>
    <name>lab::SweepModel</name>
    <message>
        <source>That sweep cannot be run: %1.</source>
        <translation>스윕을 실행할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, 시드 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click to open this run in the sandbox.</source>
        <translation>클릭하면 이 실행을 샌드박스에서 엽니다.</translation>
    </message>
    <message>
        <source>The worst run, with the trial at %1</source>
        <translation>최악의 실행, 실험 시점 %1</translation>
    </message>
    <message>
        <source>A typical run, with the trial at %1</source>
        <translation>보통 실행, 실험 시점 %1</translation>
    </message>
</context>
<context>
    <name>lab::TileMapItem</name>
    <message>
        <source>lag %1</source>
        <translation>랙 %1</translation>
    </message>
</context>
<context>
    <name>lab::TimeChart</name>
    <message>
        <source>Lag by group</source>
        <translation>그룹별 랙</translation>
    </message>
    <message>
        <source>Lag by partition</source>
        <translation>파티션별 랙</translation>
    </message>
    <message>
        <source>Lag and backlog</source>
        <translation>랙과 백로그</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>처리량</translation>
    </message>
    <message>
        <source>lag of %1</source>
        <translation>%1의 랙</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <comment>a value, its line</comment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Record delay</source>
        <translation>레코드 지연</translation>
    </message>
</context>
<context>
    <name>lab::TimelineTrack</name>
    <message>
        <source>An action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>%1 rebalances for %2</source>
        <translation>%1 리밸런싱, %2 소요</translation>
    </message>
    <message>
        <source>%1 is rebalancing</source>
        <translation>%1 리밸런싱 중</translation>
    </message>
    <message>
        <source>Records processed again: %1</source>
        <translation>다시 처리된 레코드: %1</translation>
    </message>
    <message>
        <source>Records lost: %1</source>
        <translation>유실된 레코드: %1</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>and %1 more close by</source>
        <translation>근처에 %1개 더 있음</translation>
    </message>
</context>
<context>
    <name>lab::WhatIf</name>
    <message>
        <source>That cannot be done: %1.</source>
        <translation>할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>A run must last at least a second.</source>
        <translation>실행 시간은 1초 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>There is no such variant.</source>
        <translation>그런 변형이 없습니다.</translation>
    </message>
    <message>
        <source>Four variants are the most. Remove one first.</source>
        <translation>변형은 최대 4개입니다. 먼저 하나를 제거하세요.</translation>
    </message>
    <message>
        <source>These variants cannot be run: %1.</source>
        <translation>이 변형들은 실행할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The four ways have replaced your variants.</source>
        <translation>기존 변형을 네 가지 방식으로 바꿨습니다.</translation>
    </message>
    <message>
        <source>“%1” is removed.</source>
        <translation>“%1” 변형을 제거했습니다.</translation>
    </message>
    <message>
        <source>A rolling deploy</source>
        <translation>롤링 배포</translation>
    </message>
    <message>
        <source>A scale-up</source>
        <translation>증설</translation>
    </message>
    <message>
        <source>One more consumer joins.</source>
        <translation>컨슈머 하나가 더 조인합니다.</translation>
    </message>
    <message>
        <source>A crash</source>
        <translation>비정상 종료</translation>
    </message>
    <message>
        <source>Each consumer is replaced, in the way that the group is run.</source>
        <translation>그룹을 실행하는 방식대로 컨슈머를 모두 교체합니다.</translation>
    </message>
    <message>
        <source>A slow downstream service</source>
        <translation>느린 다운스트림 서비스</translation>
    </message>
    <message>
        <source>For a minute, each record takes ten times as long.</source>
        <translation>1분 동안 레코드마다 열 배 오래 걸립니다.</translation>
    </message>
    <message>
        <source>A rise in traffic</source>
        <translation>트래픽 증가</translation>
    </message>
    <message>
        <source>The producers write more for a while.</source>
        <translation>프로듀서가 한동안 더 많이 씁니다.</translation>
    </message>
    <message>
        <source>One consumer is killed, as for lack of memory. Only Kubernetes brings it back.</source>
        <translation>메모리 부족처럼 컨슈머 하나가 강제 종료됩니다. Kubernetes만 이를 되살립니다.</translation>
    </message>
    <message>
        <source>A migration to KIP-848</source>
        <translation>KIP-848 마이그레이션</translation>
    </message>
    <message>
        <source>Each consumer is restarted in turn. Give a variant switch=stop to stop them all instead.</source>
        <translation>컨슈머를 차례로 재시작합니다. 모두 한꺼번에 멈추려면 변형에 switch=stop을 지정하세요.</translation>
    </message>
</context>
<context>
    <name>lab::WhatIfExport</name>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>표를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Save as picture</source>
        <translation>그림으로 저장</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>그림을 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>The picture was not saved: %1.</source>
        <translation>그림을 저장하지 못했습니다: %1.</translation>
    </message>
</context>
<context>
    <name>whatif</name>
    <message>
        <source>a comparison holds four variants at most</source>
        <translation>비교에는 변형을 네 개까지 넣을 수 있습니다</translation>
    </message>
</context>
</TS>
