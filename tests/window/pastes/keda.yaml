apiVersion: apps/v1
kind: Deployment
metadata: {name: indexer}
spec:
  replicas: 2
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: indexer}
spec:
  scaleTargetRef: {name: indexer}
  minReplicaCount: 1
  maxReplicaCount: 12
  triggers:
    - type: kafka
      metadata:
        consumerGroup: indexer
        topic: documents
        lagThreshold: "100"
