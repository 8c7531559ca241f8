spring:
  profiles.active: prod
  kafka:
    consumer: {group-id: ledger, max-poll-records: 10}
    ssl.key-password: MADE-UP-SECRET-3
---
spring.config.activate.on-profile: prod
spring.kafka.consumer.max-poll-records: 300
---
spring.config.activate.on-profile: laptop
spring.kafka.consumer.max-poll-records: 1
