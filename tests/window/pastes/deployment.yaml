apiVersion: apps/v1
kind: Deployment
spec:
  template:
    spec:
      containers:
        - env:
            - name: KAFKA_GROUP_ID
              value: ledger
