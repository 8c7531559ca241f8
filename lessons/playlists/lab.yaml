# For pairs with laptops who have heard the lecture. The minutes add up to 90, and a card that sends
# them to a lesson allows at least that lesson's own minutes.
playlist: 1
title:
  en: "Hands-on lab: break and fix a consumer group, 90 minutes"
  ko: "실습: 컨슈머 그룹 망가뜨리고 고치기, 90분"
items:
  - card: {en: Break and fix a consumer group, ko: 컨슈머 그룹 망가뜨리고 고치기}
    countdown: true
    minutes: 3
    text:
      en: |-
        - Find a partner, and open Rebalance Lab on one laptop.
        - Find **Course** and **Sandbox** in the top bar.
        - One of you predicts, and the other clicks. Swap after every task.
        - While you wait, tell each other what a commit and a rebalance are.
      ko: |-
        - 둘씩 짝을 짓고 노트북 한 대에서 Rebalance Lab을 여세요.
        - 상단 바에서 **코스**와 **샌드박스**를 찾으세요.
        - 한 명은 예측하고 한 명은 조작합니다. 과제마다 역할을 바꾸세요.
        - 기다리는 동안 커밋과 리밸런싱이 무엇인지 서로 설명해 보세요.
    notes:
      en: |-
        Say: "In the lecture you watched things break. Today you break them, and at the end you are on call."
        Everything is simulated, so nobody can do any harm. Seat anyone without the app beside someone who has it.
        Recall that a commit saves a group's progress, and that a rebalance deals the partitions out again.
        The clicker goes forward, the keys 1 to 5 enter a vote, and N skips to the end of a run.
      ko: |-
        "강의에서는 망가지는 것을 지켜봤습니다. 오늘은 직접 망가뜨리고, 마지막에는 온콜을 맡습니다"라고 말하세요.
        모두 시뮬레이션이라 무엇을 해도 괜찮습니다. 앱이 없는 사람은 있는 사람 옆에 앉게 하세요.
        커밋은 그룹의 진행 위치를 저장하고, 리밸런싱은 파티션을 다시 나눈다는 것을 되짚어 주세요.
        클리커로 진행하고, 1부터 5까지의 키로 투표를 입력하며, N으로 실행의 끝까지 건너뜁니다.

  - lesson: leaving-and-dying
    to: 2
    minutes: 3
    notes:
      en: |-
        Say first: "You know this group from the lecture. This time, learn where to look, because you are next."
        Point at the outer ring, the heartbeat dots and the coordinator's member list.
        Show where Stop and Kill are on a consumer's card.
        Ask which of c3's last actions a killed process cannot take. It can take none of them.
      ko: |-
        먼저 말하세요. "강의에서 본 그룹입니다. 곧 직접 해야 하니 이번에는 어디를 봐야 하는지 익혀 두세요."
        바깥쪽 링, 하트비트 점, 코디네이터의 멤버 명단을 가리키세요.
        컨슈머 카드에서 종료와 Kill 버튼이 어디 있는지 보여 주세요.
        c3가 마지막에 한 일 중 강제 종료된 프로세스가 못 하는 것을 물어보세요. 하나도 하지 못합니다.

  - card: {en: "Sandbox: three ways to lose c2", ko: "샌드박스: c2를 잃는 세 가지 방법"}
    countdown: true
    minutes: 8
    text:
      en: |-
        Open **Sandbox**. Before each try, press R to reset, and let the run play.
        - First, **Stop** c2.
        - Second, **Kill** c2.
        - Third, **Kill** c2, and **Start** it again at once.
        Guess, then check in **Ownership**: which partitions lie unread, and how long?
      ko: |-
        **샌드박스**를 여세요. 실험 전마다 R로 리셋하고 재생하세요.
        - 첫째, c2에서 **종료**를 누르세요.
        - 둘째, c2에서 **Kill**을 누르세요.
        - 셋째, c2에서 **Kill**을 누르고 곧바로 **시작**을 누르세요.
        어느 파티션이 얼마나 멈출지 예측하고 **소유권** 탭에서 확인하세요.
    notes:
      en: |-
        Everyone needs three consumers on six partitions. If a pair has another run, send them to **Examples**, "A group at work".
        In **Ownership**, a hatched stretch is unread time. Pointing at it shows its length.
        Playback hurries through waits. For the third try, have them pause with Space, click Kill and Start, and play on.
        Fast pairs can click **Why?** beside the caption, and trace the rebalance back to their own click.
      ko: |-
        컨슈머 셋이 파티션 여섯 개를 읽는 실행이 필요합니다. 다른 실행이 열려 있으면 **예제**에서 "동작 중인 그룹"을 고르게 하세요.
        **소유권** 탭의 빗금이 읽지 않은 시간입니다. 마우스를 올리면 길이가 나옵니다.
        대기 구간은 빠르게 재생됩니다. 셋째 실험은 Space로 일시정지하고 Kill과 시작을 누른 뒤 다시 재생하게 하세요.
        일찍 끝낸 조는 해설 옆의 **왜?**를 눌러 리밸런싱의 원인을 자기 클릭까지 따라가 보게 하세요.

  - card: {en: "Which way hurt most?", ko: "어느 쪽의 피해가 가장 컸나요?"}
    minutes: 2
    text:
      en: |-
        - How long did c2's partitions lie unread each time?
        - In which try did c1 and c3 have to wait too?
        - Whom was the coordinator waiting for?
      ko: |-
        - 실험마다 c2의 파티션은 얼마나 멈췄나요?
        - c1과 c3까지 기다려야 했던 실험은 무엇인가요?
        - 코디네이터는 누구를 기다리고 있었나요?
    notes:
      en: |-
        Take one result from each of three pairs.
        A stop costs a few seconds. A kill costs about the session timeout of 45 s, on c2's partitions.
        The quick restart stops the whole group. Its roll call waits for the dead member, until that session ends.
        Many expect a quick restart to help. But the new process has a new member id, so it is a stranger to the coordinator.
      ko: |-
        세 조에게서 결과를 하나씩 들으세요.
        정상 종료는 몇 초면 됩니다. 강제 종료하면 c2의 파티션이 세션 타임아웃인 45초쯤 멈춥니다.
        곧바로 다시 시작하면 그룹 전체가 멈춥니다. 죽은 멤버의 세션이 끝날 때까지 인원 파악이 그 멤버를 기다립니다.
        빨리 재시작하면 낫다고 생각하기 쉽습니다. 하지만 새 프로세스는 멤버 ID가 달라서 코디네이터가 알아보지 못합니다.

  - lesson: alive-but-stuck
    to: 2
    minutes: 3
    notes:
      en: |-
        Say first: "A dead consumer falls silent. What about one that lives, but does no work?"
        Point at both threads in the Code panel before the vote.
        Many take a heartbeat as proof that work is being done.
        Do not say what happens when the inner ring is empty. The pairs find that out next.
      ko: |-
        먼저 말하세요. "죽은 컨슈머는 소식이 끊깁니다. 살아 있는데 일을 안 하는 컨슈머는 어떨까요?"
        투표 전에 코드 패널의 두 스레드를 가리키세요.
        하트비트가 오면 일도 하고 있다고 생각하기 쉽습니다.
        안쪽 링이 다 줄면 어떻게 되는지는 말하지 마세요. 곧 조별로 알아냅니다.

  - card: {en: "Lesson: Alive but stuck", ko: "레슨: 살아 있지만 멈춘 컨슈머"}
    countdown: true
    minutes: 9
    text:
      en: |-
        Click **Course**, and open **Alive but stuck** under "The rebalance".
        - Go quickly through the beginning, which you have just seen.
        - Agree on each prediction before you click it.
        - In the last task, find settings that tell slow from stuck.
      ko: |-
        **코스**를 누르고 "리밸런싱" 단원의 **살아 있지만 멈춘 컨슈머**를 여세요.
        - 방금 본 앞부분은 빠르게 넘기세요.
        - 예측은 둘이 의견을 맞춘 뒤에 고르세요.
        - 마지막 과제에서 느린 것과 멈춘 것을 구별하는 설정을 찾으세요.
    notes:
      en: |-
        Remind the pairs to swap roles.
        Ask a pair that is stuck: "How long does one batch take, and how long may it take?"
        The interval is entered in milliseconds, which is easy to miss.
        With three minutes left, send everyone on to "Find the middle". The dashes above the text jump to a step.
        Fast pairs can begin "One slow member holds up everyone".
      ko: |-
        역할을 바꾸라고 알려 주세요.
        막힌 조에는 "배치 하나에 얼마나 걸리고, 얼마까지 허용되나요?"라고 물어보세요.
        간격은 밀리초로 입력한다는 점을 놓치기 쉽습니다.
        3분이 남으면 모두 마지막 과제로 넘어가게 하세요. 본문 위의 짧은 막대를 누르면 그 단계로 이동합니다.
        일찍 끝낸 조는 "느린 멤버 하나가 모두를 붙잡습니다"를 시작하면 됩니다.

  - card: {en: "Two rings, two timers", ko: "링도 둘, 타이머도 둘"}
    minutes: 2
    text:
      en: |-
        - Which timer catches a dead process, and which a stuck one?
        - Who takes a stuck consumer out of the group?
        - Which batch size and interval did you choose, and why?
      ko: |-
        - 죽은 프로세스와 멈춘 프로세스는 각각 어느 타이머가 잡아낼까요?
        - 멈춘 컨슈머를 그룹에서 빼는 것은 누구일까요?
        - 배치 크기와 간격을 얼마로 정했고, 그 이유는 무엇인가요?
    notes:
      en: |-
        `session.timeout.ms`, the outer ring, catches a dead process. `max.poll.interval.ms`, the inner ring, catches a stuck one.
        Many say that the coordinator throws it out. The consumer's own heartbeat thread sends LeaveGroup.
        Compare the settings of two pairs. A full batch must finish well within the interval.
      ko: |-
        바깥쪽 링인 `session.timeout.ms`는 죽은 프로세스를, 안쪽 링인 `max.poll.interval.ms`는 멈춘 프로세스를 잡아냅니다.
        코디네이터가 내보낸다는 답이 많습니다. 실제로는 컨슈머 자신의 하트비트 스레드가 LeaveGroup을 보냅니다.
        두 조의 설정을 비교하세요. 가득 찬 배치도 간격 안에 여유 있게 끝나야 합니다.

  - card: {en: "Challenge: Texted again and again", ko: "도전 과제: 또 오는 문자"}
    countdown: true
    minutes: 10
    text:
      en: |-
        On the course map, open **Texted again and again** under "Incident challenges".
        - Find evidence on the timeline before you name the cause.
        - Change the settings until every condition has a tick.
        - A hint costs a few points, and a wrong diagnosis costs more.
      ko: |-
        코스 지도의 "장애 대응 도전 과제"에서 **또 오는 문자**를 여세요.
        - 원인을 고르기 전에 타임라인에서 증거를 찾으세요.
        - 모든 조건에 체크 표시가 뜰 때까지 설정을 바꾸세요.
        - 힌트를 보면 조금 감점되고, 진단이 틀리면 더 감점됩니다.
    notes:
      en: |-
        Say: "Customers are complaining, and nobody tells you why. The numbers on your neighbours' screen may differ from yours."
        Ask a pair that is stuck to drag the timeline back, and to watch which ring runs out.
        Fast pairs can try to reach par, which is the result of the built-in solution.
        With two minutes left, tell everyone to take the hints. **Show me** limits the score, so it comes last.
      ko: |-
        "고객 항의가 들어오는데 이유는 아무도 알려 주지 않습니다. 옆 조와 수치가 다를 수 있습니다"라고 말하세요.
        막힌 조에는 타임라인을 뒤로 끌면서 어느 링이 다 줄어드는지 보라고 하세요.
        일찍 끝낸 조는 내장된 풀이의 결과인 기준 기록에 도전하게 하세요.
        2분이 남으면 힌트를 보라고 하세요. **풀이**를 보면 점수가 제한되므로 마지막에 쓰게 하세요.

  - card: {en: "What do you tell support?", ko: "고객센터에 뭐라고 답할까요?"}
    minutes: 2
    text:
      en: |-
        - Why did the same texts go out again, although nothing crashed?
        - What was your evidence?
        - What did you change, and what does that change cost?
      ko: |-
        - 아무것도 죽지 않았는데 왜 같은 문자가 또 나갔을까요?
        - 증거는 무엇이었나요?
        - 무엇을 바꿨고, 그 대가는 무엇인가요?
    notes:
      en: |-
        Have one pair tell the story. The batch outlasted the poll interval, the consumer left, its commit failed, and the batch came again.
        A longer session timeout does not help, because the session never ran out.
        A longer poll interval notices a real hang later. A smaller batch needs more commits, but a crash repeats less.
        Compare reasons and not values, as the pairs may have had different numbers.
      ko: |-
        한 조에게 경과를 설명하게 하세요. 배치가 poll 간격을 넘겨 컨슈머가 탈퇴했고, 커밋이 실패해 같은 배치를 다시 받았습니다.
        세션은 만료된 적이 없으므로 세션 타임아웃을 늘려도 소용없습니다.
        poll 간격을 늘리면 정말 멈췄을 때 늦게 알아챕니다. 배치를 줄이면 커밋은 늘지만 죽었을 때의 중복은 줄어듭니다.
        조마다 수치가 다를 수 있으니 값보다 이유를 비교하세요.

  - card: {en: Break, ko: 쉬는 시간}
    countdown: true
    minutes: 7
    text:
      en: |-
        Leave Rebalance Lab open, and come back when the countdown ends.
        Next we lose some records, calm a group down, and go on call.
      ko: |-
        Rebalance Lab은 열어 두고, 카운트다운이 끝나면 돌아오세요.
        이어서 레코드를 잃어 보고, 그룹을 조용하게 만들고, 온콜을 맡습니다.
    notes:
      en: |-
        Say at what time you will go on.
        Help any pair that has not finished the challenge.
        When you are late, call the room back after five minutes. Keep the full time for On call.
      ko: |-
        몇 시에 다시 시작하는지 알려 주세요.
        도전 과제를 끝내지 못한 조가 있으면 도와주세요.
        시간이 부족하면 5분만 쉬세요. 온콜 시간은 줄이지 마세요.

  - lesson: auto-commit-loses
    to: 3
    minutes: 4
    notes:
      en: |-
        Say first: "So far, work was done twice. Can it also be left undone, without anyone noticing?"
        Recall that the hollow triangle is the position, and the filled one is the committed offset.
        People who know queues expect a failed record to be delivered again.
        At the end, ask whether an alert on lag would have fired. It would not, because the commit moved on.
      ko: |-
        먼저 말하세요. "지금까지는 일이 두 번 처리됐습니다. 아무도 모르게 빠질 수도 있을까요?"
        속이 빈 삼각형은 포지션, 속이 찬 삼각형은 커밋된 오프셋이라고 되짚어 주세요.
        큐를 써 본 사람은 실패한 레코드가 다시 전달된다고 생각합니다.
        마지막에 랙 알림이 울렸을지 물어보세요. 커밋이 계속 나아갔으므로 울리지 않습니다.

  - card: {en: "Practice: follow the records", ko: "연습: 레코드 따라가기"}
    countdown: true
    minutes: 5
    text:
      en: |-
        Open **Practice: follow the records** under "Duplicates and loss".
        - For each crash, first find the committed offset.
        - Then find the last record that was finished.
        - Mark the records that will be repeated or lost, and let the run check you.
      ko: |-
        "중복과 유실" 단원의 **연습: 레코드 따라가기**를 여세요.
        - 문제마다 먼저 커밋된 오프셋을 찾으세요.
        - 그다음 마지막으로 끝낸 레코드를 찾으세요.
        - 중복되거나 유실될 레코드를 표시하고 실행으로 확인하세요.
    notes:
      en: |-
        Remind the pairs to swap roles, and to check whether a question asks for repeats or for losses.
        The usual slip is to be off by one. Offsets count from 0, and the committed offset is the next record to read.
        A record that was only half done does not count as processed twice.
        Fast pairs can begin "Choosing a commit strategy".
      ko: |-
        역할을 바꾸고, 문제가 중복을 묻는지 유실을 묻는지 확인하라고 하세요.
        하나 차이로 틀리는 경우가 많습니다. 오프셋은 0부터 세고, 커밋된 오프셋은 다음에 읽을 레코드입니다.
        처리 도중이던 레코드는 두 번 처리된 것으로 세지 않습니다.
        일찍 끝낸 조는 "커밋 전략 고르기"를 시작하면 됩니다.

  - card: {en: "Twice, or never?", ko: "중복일까요, 유실일까요?"}
    minutes: 2
    text:
      en: |-
        - What does a crash do when the commit is behind the work?
        - What does it do when the commit is ahead of the work?
        - Which would you accept for a payment, and which for a page view?
      ko: |-
        - 커밋이 처리보다 뒤처져 있을 때 죽으면 어떻게 될까요?
        - 커밋이 처리보다 앞서 있을 때 죽으면 어떻게 될까요?
        - 결제라면 어느 쪽을, 조회 수 집계라면 어느 쪽을 감수할까요?
    notes:
      en: |-
        A commit behind the work repeats records. A commit ahead of the work loses them.
        For a payment, commit afterwards, and give it an id so that the receiver can ignore a repeat. A lost page view may not matter.
        Someone will ask for neither. The work and the commit are two steps, and a crash can fall between them.
      ko: |-
        커밋이 뒤처져 있으면 중복되고, 앞서 있으면 유실됩니다.
        결제는 처리한 뒤에 커밋하고, ID를 붙여 받는 쪽이 중복을 무시하게 합니다. 조회 수는 조금 빠져도 괜찮을 수 있습니다.
        둘 다 피할 수 없냐는 질문이 나옵니다. 처리와 커밋은 별개의 단계라서 그 사이에 죽을 수 있습니다.

  - lesson: static-membership
    to: 2
    minutes: 4
    notes:
      en: |-
        Say first: "The **generation** on the coordinator's card counts the group's roll calls. Watch it to count rebalances."
        Then say: "An instance id, `group.instance.id`, is a name that survives a restart. A consumer that has one is a **static member**."
        Many think that static membership only gives back the same partitions.
        After the vote, ask what the price might be. Leave that open for the experiment.
      ko: |-
        먼저 말하세요. "코디네이터 카드의 **세대**는 인원 파악을 한 횟수입니다. 이것으로 리밸런싱을 셀 수 있습니다."
        이어서 말하세요. "인스턴스 ID인 `group.instance.id`는 재시작해도 남는 이름입니다. 이것이 있는 컨슈머가 **정적 멤버**입니다."
        정적 멤버십은 같은 파티션을 돌려줄 뿐이라고 생각하기 쉽습니다.
        투표 뒤에 대가가 무엇일지 물어보세요. 답은 실험에서 찾게 남겨 두세요.

  - card: {en: "Sandbox: calm the group down", ko: "샌드박스: 그룹을 조용하게 만들기"}
    countdown: true
    minutes: 7
    text:
      en: |-
        Open **Sandbox**, and press R. After each click, wait until the group is Stable.
        - **Restart** c2, and count the rebalances.
        - Switch on **Static** on c2. Then **Restart** it, and count again.
        - Press R, and **Add** a consumer. Which partitions are given up?
        - Press R, switch **Eager** to **Cooperative**, and **Add** one. Which are given up now?
      ko: |-
        **샌드박스**에서 R을 누르세요. 조작할 때마다 그룹이 Stable이 되기를 기다리세요.
        - c2를 **재시작**하고 리밸런싱 횟수를 세어 보세요.
        - c2의 **정적**을 켜세요. 그다음 **재시작**하고 다시 세어 보세요.
        - R을 누르고 컨슈머를 **추가**하세요. 어느 파티션이 반납되나요?
        - R을 누르고 **Eager**를 **Cooperative**로 바꾼 뒤 **추가**하세요. 이번에는 어떤가요?
    notes:
      en: |-
        The generation counts the rebalances, and the wires and **Ownership** show who stops reading.
        Switching Static on restarts c2, which itself raises the generation. Pairs should count only from the restart after that.
        The list beside the group's name has Cooperative. Choose it without "one by one", and wait until the whole group is back.
        Fast pairs can try **KIP-848** as well, and look for a JoinGroup. There is none.
        When you are late, give the Static tries to one half of the room, and the Cooperative tries to the other.
      ko: |-
        리밸런싱 횟수는 세대로, 누가 읽기를 멈추는지는 선과 **소유권** 탭으로 확인합니다.
        정적을 켜면 c2가 재시작되어 그것만으로도 세대가 올라갑니다. 그다음 재시작부터 세게 하세요.
        Cooperative는 그룹 이름 옆 목록에 있습니다. "하나씩"이 없는 항목을 고르고 그룹 전체가 돌아올 때까지 기다리게 하세요.
        일찍 끝낸 조는 **KIP-848**로도 바꿔 JoinGroup을 찾아보게 하세요. 하나도 없습니다.
        시간이 부족하면 절반은 정적 실험을, 절반은 Cooperative 실험을 맡게 하세요.

  - card: {en: "What does calm cost?", ko: "조용함의 대가는 무엇일까요?"}
    minutes: 2
    text:
      en: |-
        - How many rebalances did a restart cause, without Static and with it?
        - Who read the static c2's partitions while it was away?
        - How many partitions were given up under Eager, and under Cooperative?
      ko: |-
        - 정적을 켜기 전과 후에 재시작은 리밸런싱을 몇 번 일으켰나요?
        - 정적 멤버인 c2가 없는 동안 그 파티션은 누가 읽었나요?
        - Eager와 Cooperative에서 파티션은 각각 몇 개 반납됐나요?
    notes:
      en: |-
        An ordinary restart causes two rebalances. A static one causes none, but nobody reads c2's partitions meanwhile.
        Eager gives up all six partitions. Cooperative gives up only the one that moves, and needs two rounds for it.
        Eager's gaps can be very short in this healthy group. They grow when one member is slow to rejoin.
      ko: |-
        평범한 재시작은 리밸런싱을 두 번 일으킵니다. 정적 멤버는 일으키지 않지만 그동안 c2의 파티션을 아무도 읽지 않습니다.
        Eager는 파티션 여섯 개를 모두 반납합니다. Cooperative는 옮길 하나만 반납하는 대신 두 라운드가 필요합니다.
        이렇게 건강한 그룹에서는 Eager의 공백도 아주 짧을 수 있습니다. 재조인이 느린 멤버가 있으면 길어집니다.

  - card: {en: You are on call, ko: 이제 온콜입니다}
    countdown: true
    minutes: 12
    text:
      en: |-
        Find **On call** at the bottom of the course map, and take an incident.
        - Read **Logs** and **Offsets**, and drag the timeline back.
        - Write down one piece of evidence before you name the cause.
        - Fix it. If you have time left, swap roles and take another.
        The cause may be new to you. Ctrl+G opens the glossary.
      ko: |-
        코스 지도 맨 아래의 **온콜**에서 장애를 하나 맡으세요.
        - **로그**와 **오프셋** 탭을 읽고 타임라인을 뒤로 끌어 보세요.
        - 원인을 고르기 전에 증거를 하나 적어 두세요.
        - 문제를 고치세요. 시간이 남으면 역할을 바꿔 하나 더 맡으세요.
        처음 보는 원인일 수도 있습니다. Ctrl+G로 용어집을 여세요.
    notes:
      en: |-
        Say: "Incidents are drawn from the whole course, so yours may be about something that we have not covered. Hints are welcome."
        Ask a pair that is stuck: "Is it one partition or all of them? Does the committed offset move? Does the generation keep rising?"
        After a wrong diagnosis, have them read why it does not fit. It says what that cause would have looked like.
        As you walk round, pick two pairs with different causes to report.
        Give a warning when two minutes are left.
      ko: |-
        "장애는 코스 전체에서 뽑히므로 오늘 다루지 않은 내용일 수 있습니다. 힌트를 써도 좋습니다"라고 말하세요.
        막힌 조에는 물어보세요. "파티션 하나의 문제인가요, 전체의 문제인가요? 커밋된 오프셋은 움직이나요? 세대가 계속 오르나요?"
        진단이 틀리면 왜 아닌지 읽게 하세요. 그 원인이었다면 어떻게 보였을지 나와 있습니다.
        돌아다니면서 원인이 서로 다른 두 조를 발표자로 정해 두세요.
        2분이 남으면 알려 주세요.

  - card: {en: Hand over your incident, ko: 장애를 인계하세요}
    minutes: 3
    text:
      en: |-
        Tell us in one minute:
        - What was the symptom?
        - Which evidence gave the cause away?
        - What did you change, and which alert would have warned you sooner?
      ko: |-
        1분 안에 설명해 주세요.
        - 증상은 무엇이었나요?
        - 어떤 증거로 원인을 알았나요?
        - 무엇을 바꿨고, 어떤 알림이 있었다면 더 일찍 알았을까요?
    notes:
      en: |-
        Call on the two pairs that you picked, and ask for the evidence before the cause.
        Ask who had the same symptom with another cause. Lag alone seldom tells you why.
        A finished incident names the lesson about its cause. Suggest that lesson for home.
        When you are late, hear only one pair.
      ko: |-
        정해 둔 두 조를 부르고, 원인보다 증거를 먼저 말하게 하세요.
        증상은 같은데 원인이 달랐던 조가 있는지 물어보세요. 랙만으로는 이유를 알기 어렵습니다.
        장애를 해결하면 그 원인을 다룬 레슨이 나옵니다. 집에서 해 보라고 권하세요.
        시간이 부족하면 한 조만 들으세요.

  - card: {en: Take these to your own group, ko: 우리 그룹에서 확인할 것}
    minutes: 2
    text:
      en: |-
        - Stop consumers cleanly, so that nobody waits for a session to end.
        - Keep your slowest batch well within `max.poll.interval.ms`.
        - Commit only finished work, and make a repeat harmless.
        - Watch each partition's lag, because Stable does not mean healthy.
      ko: |-
        - 세션이 끝나기를 기다리지 않도록 컨슈머를 정상 종료하세요.
        - 가장 느린 배치도 `max.poll.interval.ms` 안에 여유 있게 끝내세요.
        - 끝낸 일만 커밋하고, 중복돼도 문제없게 만드세요.
        - Stable이라고 건강한 것은 아니니 파티션마다 랙을 지켜보세요.
    notes:
      en: |-
        Ask everyone to tell their partner which of these they would check first.
        Progress is saved on each laptop, so they can go on from the course map.
        Suggest "The consumer protocol (KIP-848)" as a next lesson, and "Paid, and never packed" as a next challenge.
      ko: |-
        이 중 무엇을 가장 먼저 확인할지 짝에게 말해 보게 하세요.
        진도는 노트북마다 저장되므로 코스 지도에서 이어서 할 수 있습니다.
        다음 레슨으로 "컨슈머 프로토콜 (KIP-848)"을, 다음 도전 과제로 "결제는 됐는데 배송이 없습니다"를 권하세요.
