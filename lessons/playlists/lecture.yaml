# For a room that knows nothing of Kafka. The minutes add up to 50. They allow 40 s for a reading step,
# 1 min for a run and 2 min for a vote, plus the time that each run takes to watch.
playlist: 1
title: {en: Kafka consumer groups in 50 minutes, ko: 50분 만에 배우는 Kafka 컨슈머 그룹}
items:
  - card: {en: Kafka consumer groups in 50 minutes, ko: 50분 만에 배우는 Kafka 컨슈머 그룹}
    minutes: 1
    text:
      en: |-
        Some programs write down work, and others do it. Kafka keeps it in between.
        - How do several programs share that work?
        - What happens when one of them joins, leaves or dies?
        You vote on what will happen, and a simulation shows who is right.
      ko: |-
        일을 적어 두는 프로그램과 처리하는 프로그램 사이에서 Kafka가 그 일을 보관합니다.
        - 여러 프로그램은 일을 어떻게 나눌까요?
        - 그중 하나가 들어오거나, 떠나거나, 죽으면 어떻게 될까요?
        무슨 일이 일어날지 투표하면 시뮬레이션이 답을 보여 줍니다.
    notes:
      en: |-
        Say: "You need to know nothing about Kafka, and a wrong guess costs nothing."
        The clicker goes forward, and N skips to the end of a run.
        Take each vote by a show of hands. Press 1 for answer A, 2 for B, and so on.
      ko: |-
        "Kafka를 전혀 몰라도 되고, 틀려도 괜찮습니다"라는 말로 시작하세요.
        클리커로 진행하고, N을 누르면 실행의 끝으로 건너뜁니다.
        투표는 거수로 받으세요. A는 1, B는 2와 같이 숫자 키로 입력합니다.

  - lesson: partition-is-a-log
    from: 2
    to: 4
    minutes: 4
    notes:
      en: |-
        Say first: "In a café, the till takes orders and the baristas make them. Kafka keeps the orders in between."
        Pass quickly over the timeline. Say only that we can stop and rewind time.
        Many expect one counter for the whole topic. Ask a voter for the reason.
        End with: "A barista is a **consumer**, a program that reads records and acts on them. Reading deletes nothing."
      ko: |-
        먼저 말하세요. "카페에서 계산대는 주문을 받고 바리스타는 커피를 만듭니다. 그 사이에서 Kafka가 주문을 보관합니다."
        타임라인 설명은 시간을 멈추고 되감을 수 있다는 말만 하고 넘어가세요.
        토픽 전체에 번호가 하나로 이어진다고 생각하기 쉽습니다. 투표한 사람에게 이유를 물어보세요.
        끝으로 말하세요. "바리스타처럼 레코드를 읽고 처리하는 프로그램이 **컨슈머**입니다. 읽어도 레코드는 지워지지 않습니다."

  - lesson: sharing-the-work
    to: 3
    minutes: 4
    notes:
      en: |-
        Say first: "The card named c1 is a consumer. What do we do when one is too slow?"
        Ask the room to remember how long c1 needs alone.
        People who know work queues expect consumers to take turns, record by record.
        After the vote, say: "Records keep their order within a partition, but not between partitions."
      ko: |-
        먼저 말하세요. "c1이라고 적힌 카드가 컨슈머입니다. 하나로는 너무 느리면 어떻게 할까요?"
        c1 혼자서 걸린 시간을 기억해 두라고 하세요.
        작업 큐를 써 본 사람은 컨슈머가 레코드를 한 건씩 번갈아 받는다고 생각합니다.
        투표 뒤에 말하세요. "순서는 파티션 안에서만 지켜지고, 파티션 사이에서는 지켜지지 않습니다."

  - lesson: sharing-the-work
    from: 5
    to: 7
    minutes: 6
    notes:
      en: |-
        Say first: "Two consumers halved the time. Can we simply keep adding more?"
        **Try the room's suggestion** at "Go faster". Ask for a number of consumers and of partitions before you click on.
        Press W, enter the two numbers, and go forward to run them. If they fail, ask who was busiest and who was idle.
        Press W again to return to the lesson. If nobody has met the goal, going forward shows a solution.
        When you are late, take only one suggestion.
      ko: |-
        먼저 말하세요. "컨슈머가 둘이 되자 시간이 절반으로 줄었습니다. 계속 늘리기만 하면 될까요?"
        더 빨리 끝내는 과제에서 **청중의 제안을 실험하세요**. 넘기기 전에 컨슈머 수와 파티션 수를 제안받습니다.
        W를 누르고 두 값을 입력한 뒤 앞으로 넘기면 실행됩니다. 실패하면 누가 가장 바빴고 누가 놀았는지 물어보세요.
        W를 다시 누르면 레슨으로 돌아옵니다. 목표를 이루지 못했다면 앞으로 넘겨 풀이를 보여 주세요.
        시간이 부족하면 제안을 하나만 받으세요.

  - lesson: position-commit-end
    from: 2
    to: 3
    minutes: 4
    notes:
      en: |-
        Say first: "Reading deletes nothing, so how does a group know how far it has come? Here the records are photos that need thumbnails."
        Point at the hollow triangle, and later at the filled one. The rest of the talk needs both.
        Many think that Kafka ticks off each record. It keeps one number for each partition of a group.
        End with: "The position dies with the process. The next owner starts from the committed offset."
      ko: |-
        먼저 말하세요. "읽어도 지워지지 않는다면 그룹은 어디까지 했는지 어떻게 알까요? 이번 레코드는 썸네일을 만들 사진입니다."
        속이 빈 삼각형과 속이 찬 삼각형을 차례로 가리키세요. 뒤에서 둘 다 필요합니다.
        Kafka가 레코드마다 완료 표시를 한다고 생각하기 쉽습니다. 그룹의 파티션마다 숫자 하나만 저장합니다.
        끝으로 말하세요. "포지션은 프로세스와 함께 사라집니다. 다음 소유자는 커밋된 오프셋부터 시작합니다."

  - lesson: position-commit-end
    from: 7
    to: 7
    minutes: 2
    notes:
      en: |-
        Say first: "This is a bigger group. The table is what Kafka's own tool prints, with a row for each partition."
        Then say: "LOG-END-OFFSET is the offset that the next record will get. CURRENT-OFFSET is the committed offset."
        The name CURRENT-OFFSET makes people think of the position, which the tool cannot see.
        Ask what a lag that keeps growing means. Records arrive faster than the group commits them.
      ko: |-
        먼저 말하세요. "이번에는 더 큰 그룹입니다. 이 표는 Kafka의 도구가 출력하는 것으로, 파티션마다 한 줄입니다."
        이어서 말하세요. "LOG-END-OFFSET은 다음 레코드가 받을 오프셋이고, CURRENT-OFFSET은 커밋된 오프셋입니다."
        CURRENT-OFFSET은 이름 때문에 포지션으로 오해하기 쉽지만, 도구는 포지션을 볼 수 없습니다.
        랙이 계속 늘면 무슨 뜻인지 물어보세요. 그룹이 커밋하는 것보다 레코드가 더 빨리 들어온다는 뜻입니다.

  - card: {en: "When the members change, the group rebalances", ko: 멤버가 바뀌면 리밸런싱합니다}
    minutes: 2
    text:
      en: |-
        A **rebalance** deals the partitions out again.
        - One Kafka server, or **broker**, keeps the member list: the **coordinator**.
        - Members check in with a **heartbeat**, and its answer may say "join again".
        - First comes a roll call, in which every member sends **JoinGroup**.
        - One member, the **leader**, gets the member list. The others are **followers**.
      ko: |-
        **리밸런싱**은 파티션을 다시 나누는 과정입니다.
        - Kafka 서버를 **브로커**라 하고, 멤버 명단을 관리하는 브로커가 **코디네이터**입니다.
        - 멤버는 주기적으로 **하트비트**를 보내고, 그 응답으로 다시 조인하라는 말을 듣습니다.
        - 먼저 인원을 파악합니다. 모든 멤버가 **JoinGroup**을 보냅니다.
        - 멤버 중 하나인 **리더**가 명단을 받습니다. 나머지는 **팔로워**입니다.
    notes:
      en: |-
        Ask first: "A new consumer arrives, and every partition has an owner. What has to happen?"
        Go through every line, because the next runs use all of these words.
        Say: "The coordinator can only answer, and never call. A heartbeat goes out every 3 seconds."
        People take the leader for a server, but it is one of the consumers.
        Do not say who deals out the partitions. The room is about to vote on that.
      ko: |-
        먼저 물어보세요. "새 컨슈머가 왔는데 모든 파티션에 소유자가 있습니다. 어떻게 해야 할까요?"
        다음 실행에 이 용어가 모두 나오므로 한 줄씩 짚어 주세요.
        "코디네이터는 응답만 할 뿐 먼저 연락하지 못합니다. 하트비트는 3초마다 보냅니다"라고 말하세요.
        리더를 서버로 오해하기 쉽지만, 리더는 컨슈머 중 하나입니다.
        파티션을 누가 나누는지는 곧 투표하므로 말하지 마세요.

  - lesson: sync-group
    to: 3
    minutes: 6
    notes:
      en: |-
        Say first: "Requests are solid and travel right, to the coordinator. Answers are hollow and travel back."
        Each click shows one event. When the wires are gone, ask who is reading now.
        Most people expect the coordinator to be in charge of everything. Let neighbours talk before they vote.
        Sum up: "JoinGroup finds out who is here. SyncGroup tells each member what to read."
        When you are late, press N in each run, and answer the question about c2's share yourself.
      ko: |-
        먼저 말하세요. "속이 찬 요청은 오른쪽의 코디네이터로 가고, 속이 빈 응답은 되돌아옵니다."
        한 번 누를 때마다 이벤트가 하나씩 나옵니다. 선이 모두 사라지면 지금 누가 읽고 있는지 물어보세요.
        대부분 코디네이터가 모든 것을 정한다고 생각합니다. 투표 전에 옆 사람과 이야기하게 하세요.
        "JoinGroup으로 누가 있는지 파악하고, SyncGroup으로 각자 읽을 몫을 알립니다"라고 정리하세요.
        시간이 부족하면 실행마다 N을 누르고, c2의 몫을 묻는 질문은 직접 답하세요.

  - lesson: leaving-and-dying
    to: 5
    minutes: 8
    notes:
      en: |-
        Say first: "We have seen a member arrive. Now one goes, first politely and then without a word. These records are taxi rides."
        Explain that a deploy stops each program in order to start its new version.
        Many believe that Kafka notices a dead consumer at once. It sees only silence.
        After the kill, ask: "Why not make the timeout one second?" Every short pause would then cause a rebalance.
        When you are late, answer the question about the clean stop yourself, and keep the vote on the kill.
      ko: |-
        먼저 말하세요. "멤버가 들어오는 것을 봤으니 이제 떠나는 것을 봅니다. 한 번은 인사하고, 한 번은 말없이 떠납니다. 레코드는 택시 호출입니다."
        배포란 새 버전을 띄우려고 프로그램을 종료했다가 다시 시작하는 일이라고 설명하세요.
        컨슈머가 죽으면 Kafka가 바로 안다고 생각하기 쉽습니다. Kafka는 소식이 끊긴 것만 압니다.
        강제 종료 뒤에 "타임아웃을 1초로 하면 안 될까요?"라고 물어보세요. 잠깐만 멈춰도 리밸런싱이 일어나게 됩니다.
        시간이 부족하면 정상 종료 질문은 직접 답하고, 강제 종료 질문만 투표하세요.

  - lesson: sent-twice
    to: 4
    minutes: 6
    notes:
      en: |-
        Ask first: "Who has ever had the same text message twice from a company?"
        Remind the room that the hollow triangle is the position, and the filled one is the committed offset.
        The usual mistake is to think of auto-commit as a timer in the background.
        End with: "Smaller batches and more commits make duplicates fewer. Only your own code can make them harmless."
        When you are late, answer the question about the committed offset yourself, and keep the vote on the crash.
      ko: |-
        먼저 물어보세요. "한 회사에서 같은 문자를 두 번 받아 본 분 계신가요?"
        속이 빈 삼각형은 포지션, 속이 찬 삼각형은 커밋된 오프셋이라고 다시 알려 주세요.
        자동 커밋을 백그라운드에서 도는 타이머로 오해하는 경우가 많습니다.
        끝으로 말하세요. "배치를 줄이고 자주 커밋하면 중복이 줄어듭니다. 중복돼도 문제없게 만드는 것은 애플리케이션의 몫입니다."
        시간이 부족하면 커밋된 오프셋 질문은 직접 답하고, 비정상 종료 질문만 투표하세요.

  - lesson: cooperative
    to: 2
    minutes: 4
    notes:
      en: |-
        Say first: "In the rebalances that we saw, everyone stopped reading. Does it have to be so?"
        Have the room count the wires that vanish, and then the partitions that change their owner.
        The run ends before c4 has a partition. Say: "One owner now gives up one partition, and a second round hands it to c4."
        When you are late, skip the vote and let the run answer.
      ko: |-
        먼저 말하세요. "지금까지 본 리밸런싱에서는 모두가 읽기를 멈췄습니다. 꼭 그래야 할까요?"
        사라지는 선의 수와 소유자가 바뀌는 파티션의 수를 세어 보게 하세요.
        c4가 파티션을 받기 전에 실행이 끝납니다. "이제 한 멤버가 파티션 하나만 반납하고, 두 번째 라운드에서 c4가 받습니다"라고 말하세요.
        시간이 부족하면 투표 없이 실행 결과로 답하세요.

  - card: {en: What makes rebalances calmer, ko: 리밸런싱을 조용하게 만드는 방법}
    minutes: 1
    text:
      en: |-
        - **Cooperative rebalancing** stops only the partitions that move.
        - **Static membership** keeps a member's place during a quick restart.
        - **The consumer protocol (KIP-848)** needs no roll call, so nobody waits for everybody.
      ko: |-
        - **Cooperative 리밸런싱**은 옮겨 가는 파티션만 멈춥니다.
        - **정적 멤버십**은 잠깐 재시작하는 동안 멤버의 자리를 지켜 줍니다.
        - **컨슈머 프로토콜(KIP-848)**은 인원 파악이 없어 모두를 기다리지 않습니다.
    notes:
      en: |-
        Say: "You have just seen the first. The other two are names to look up later."
        A static member has a fixed name. The price is that nobody reads its partitions while it is away.
        KIP-848 has been ready for production since Kafka 4.0. In it, the coordinator makes the plan.
        None of the three prevents duplicates after a crash.
      ko: |-
        "첫 번째는 방금 봤습니다. 나머지 둘은 이름만 기억해 두세요"라고 말하세요.
        정적 멤버에는 고정된 이름이 있습니다. 대신 자리를 비운 동안 그 파티션은 아무도 읽지 않습니다.
        KIP-848은 Kafka 4.0부터 운영에 쓸 수 있고, 코디네이터가 할당안을 만듭니다.
        셋 중 어느 것도 비정상 종료 뒤의 중복을 막지는 못합니다.

  - card: {en: Three things to remember, ko: 기억할 세 가지}
    minutes: 2
    text:
      en: |-
        - **A partition has one owner in a group.** Extra consumers get no work.
        - **A change of members causes a rebalance.** A clean stop costs seconds, and a crash costs the session timeout.
        - **A crash repeats the work since the last commit.** Make it safe to process a record twice.
      ko: |-
        - **그룹에서 파티션의 소유자는 하나입니다.** 남는 컨슈머는 일을 받지 못합니다.
        - **멤버가 바뀌면 리밸런싱합니다.** 정상 종료하면 몇 초, 비정상 종료하면 세션 타임아웃만큼 공백이 생깁니다.
        - **죽으면 마지막 커밋 이후의 일이 되풀이됩니다.** 레코드를 두 번 처리해도 안전하게 만드세요.
    notes:
      en: |-
        For each line, ask which run showed it: the idle fifth consumer, the ring that ran out, and the texts sent twice.
        To go over it again at home, students click **One hour** on the course map.
        If the hands-on lab follows, ask them to bring a laptop with Rebalance Lab on it.
        Leave this card up while you take questions.
      ko: |-
        줄마다 어느 실행에서 봤는지 물어보세요. 놀고 있던 다섯 번째 컨슈머, 다 줄어든 링, 두 번 발송된 문자입니다.
        집에서 복습하려면 코스 지도에서 **한 시간 코스**를 누르면 된다고 알려 주세요.
        실습이 이어진다면 Rebalance Lab을 설치한 노트북을 가져오라고 하세요.
        질문을 받는 동안 이 카드를 띄워 두세요.
