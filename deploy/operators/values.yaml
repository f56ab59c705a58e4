# The chart's values for kafka.yaml and mongodb.yaml, with all three in one namespace.
kafka:
  brokers: events-kafka-bootstrap:9093
  tls:
    caSecret: events-cluster-ca-cert
  sasl:
    mechanism: scram-sha-512
    username: forage-events
    existingSecret: forage-events

mongodb:
  existingSecret: store-connection
  existingSecretKey: connectionString.standard
