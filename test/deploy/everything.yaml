# Every option of the chart but the trial, which excludes endpoints.
image: { repository: registry.example.org/forage, tag: '7', pullPolicy: Always, pullSecrets: [registry] }
mongodb: { existingSecret: store, existingSecretKey: string, caSecret: store-ca }
kafka:
  brokers: kafka-1:9093,kafka-2:9093
  prefix: walks
  partitions: 24
  tls: { enabled: true, caSecret: kafka-ca, clientSecret: kafka-client }
  sasl: { mechanism: scram-sha-512, username: forage, password: 'it''s "hard": #1' }
tokens: { existingSecret: my-tokens }
tls: { existingSecret: certificate, requireClientCert: true }
visionModel: { name: mobilenetv4-small, existingClaim: models }
defaults:
  replicas: 2
  env: { FORAGE_LOG_LEVEL: debug, FORAGE_DRAIN_SECONDS: 0 }
  envFrom: [{ secretRef: { name: tracing } }]
  podAnnotations: { example.org/owner: maps }
  podLabels: { team: maps }
  nodeSelector: { kubernetes.io/os: linux }
  tolerations: [{ key: spot, operator: Exists }]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{ matchExpressions: [{ key: pool, operator: Exists }] }]
  priorityClassName: system-cluster-critical
services:
  ingestion:
    env: { FORAGE_REBUILD_AFTER_CHANGES: 1000000 }
autoscaling:
  planner: { enabled: true, maxReplicas: 30, targetCpu: 600m }
  keda: { enabled: true, maxReplicas: 8, lagThreshold: 200 }
service: { type: LoadBalancer, annotations: { example.org/internal: 'true' } }
ingress:
  enabled: true
  className: traefik
  host: walks.example.org
  tlsSecret: public-certificate
  annotations: { example.org/backend: https }
networkPolicy:
  gatewayFrom: [{ namespaceSelector: { matchLabels: { team: apps } } }]
  metricsFrom: [{ namespaceSelector: { matchLabels: { team: monitoring } } }]
  egress: [{ ports: [{ port: 9093 }, { port: 27017 }] }]
monitoring:
  serviceMonitor: { enabled: true, interval: 15s, labels: { release: prometheus } }
  prometheusRule:
    { enabled: true, runbookUrl: 'https://wiki.example.org/forage', labels: { release: prometheus } }
  dashboard: { enabled: true }
tracing: { endpoint: 'http://collector:4318' }
apply:
  sites: { pisa: { bbox: [10.385, 43.715, 10.4, 43.725], hours: 'off' } }
  prune: true
  filesClaim: maps
backup: { schedule: '0 3 * * *', existingClaim: backups }
