# Three Kafka nodes under Strimzi, with TLS, and a user that may touch only Forage's topics and groups.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: { type: scram-sha-512 }
    authorization: { type: simple }
    config:
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      auto.create.topics.enable: false
  entityOperator:
    userOperator: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: { strimzi.io/cluster: events }
spec:
  replicas: 3
  roles: [controller, broker]
  # Events carry only ids.
  storage: { type: persistent-claim, size: 20Gi }
  resources:
    requests: { cpu: 250m, memory: 2Gi }
    limits: { memory: 2Gi }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: forage-events
  labels: { strimzi.io/cluster: events }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - resource: { type: topic, name: forage., patternType: prefix }
        operations: [Create, Describe, Read, Write]
      - resource: { type: group, name: forage., patternType: prefix }
        operations: [Delete, Describe, Read]
