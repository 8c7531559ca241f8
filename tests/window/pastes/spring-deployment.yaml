spring:
  kafka:
    consumer:
      group-id: notifications
      auto-offset-reset: earliest
      max-poll-records: 200
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notifications
spec:
  replicas: 12
  template:
    spec:
      containers:
        - name: app
          image: notifications:1.4
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: 8080}
