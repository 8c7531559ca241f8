# What every incident of On call has in common. A name in angle brackets is a key of the cause's file, one of
# the drawn numbers, or something that the program works out.
numbers:
  service:
    - {group: billing, topic: orders}
    - {group: search, topic: products}
    - {group: mailer, topic: signups}
    - {group: ledger, topic: payments}
    - {group: tracking, topic: parcels}
    - {group: pricing, topic: quotes}
    - {group: fraud, topic: logins}
    - {group: stock, topic: returns}
    - {group: loyalty, topic: visits}
    - {group: archive, topic: tickets}
lesson:
  version: 2
  id: on-call
  kind: challenge
  title: {en: On call, ko: 온콜}
  points:
    - {en: "The cause: <cause/en>.", ko: "원인: <cause/ko>."}
    - {en: "The lesson on it is “<revisit/en>”.", ko: "관련 레슨: “<revisit/ko>”"}
  # No captions until the cause is named, as they would tell it.
  shows: [groups, controls, offsets, brokers, coordinator, rings, static, protocol, panels, settings]
  settings: <settings>
  scenario: <scenario>
  steps:
    - heading: {en: You are paged, ko: 호출이 왔습니다}
      say: <page>
      skip: <paged-after>
      panel: offsets
      expect: <no-other-cause>
    - heading: {en: "What is wrong?", ko: "무엇이 문제일까요?"}
      diagnose:
        en: >-
          The Logs tab has what the consumers and the broker wrote, and Offsets has the output of
          `--describe`. Press E for more room. Drag the timeline back to see what came before.
        ko: >-
          로그 탭에는 컨슈머와 브로커가 남긴 기록이, 오프셋 탭에는 `--describe` 출력이 있습니다. E를 누르면 넓게
          볼 수 있습니다. 타임라인을 뒤로 끌면 앞서 일어난 일이 보입니다.
      panel: logs
      answers: <answers>
    - heading: {en: Keep it from happening again, ko: 재발 막기}
      reveal: [captions]
      fix: <task>
      change: <change>
      until: <until>
      needs: <needs>
      par: <par>
      hints: <hints>
      solution: <solution>
      cheats: <cheats>
      then: <then>
