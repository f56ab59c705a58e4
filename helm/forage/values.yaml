# Set `mongodb` and `kafka`, or `trial.enabled`. docs/operations.md explains the rest.

image:
  # Build the repository's Dockerfile, and push it where your cluster can pull it.
  repository: forage
  # Default: the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

mongodb:
  # A connection string. The chart keeps it in a Secret.
  url: ''
  # Or a Secret of yours that holds it under this key.
  existingSecret: ''
  existingSecretKey: url
  # A Secret with `ca.crt`. Name it in the string: tls=true&tlsCAFile=/etc/forage/mongodb-ca/ca.crt
  caSecret: ''

kafka:
  # HOST:PORT, with commas between them.
  brokers: ''
  # Begins the name of every topic and group. Each installation on one Kafka needs its own.
  prefix: forage
  # Of a new topic: the most replicas that can share a service's work.
  partitions: 12
  # Take photos and deletions from PREFIX.intake.v1. Kafka's ACLs guard it, not tokens: see docs/events.md.
  intake: false
  tls:
    # TLS with the system's authorities. Either Secret turns TLS on too.
    enabled: false
    # A Secret with `ca.crt`.
    caSecret: ''
    # A Secret with `tls.crt` and `tls.key`.
    clientSecret: ''
  sasl:
    # plain, scram-sha-256, scram-sha-512 or oauthbearer.
    mechanism: ''
    # For oauthbearer, where the client's id and secret are the username and the password.
    tokenUrl: ''
    scopes: []
    username: ''
    password: ''
    # Or a Secret of yours with `password`.
    existingSecret: ''

# One Kafka and one MongoDB inside the release, without replication or TLS. Not for production.
trial:
  enabled: false
  # Default: the cluster's.
  storageClass: ''
  kafka:
    image: apache/kafka:4.1.0
    storage: 2Gi
    resources:
      requests: { cpu: 100m, memory: 768Mi }
      limits: { memory: 1Gi }
  mongodb:
    image: mongo:8.0
    storage: 10Gi
    resources:
      requests: { cpu: 100m, memory: 512Mi }
      limits: { memory: 1Gi }

tokens:
  # A Secret with `tokens`, the lines of NAME:SCOPES:TOKEN, and `service`, the `read,service` token among them that the
  # services call each other with. The jobs of `apply` and `backup` need an admin's token in `admin`.
  # Default: the chart generates tokens once, and never changes them.
  existingSecret: ''

tls:
  # A Secret with `tls.crt`, `tls.key` and `ca.crt` turns TLS on. The certificate must be valid for
  # *.NAMESPACE.svc, as a server's and as a client's.
  existingSecret: ''
  requireClientCert: false

visionModel:
  # A built-in model other than the default, or the path of a manifest under /var/lib/forage/models.
  name: ''
  # `none` does without the model that names what images show, or the one that compares words by meaning.
  conceptModel: ''
  textModel: ''
  # Such as ['gondola', 'trullo: a white hut with a conical roof']: see docs/vision.md.
  extraConcepts: []
  # A mirror of Hugging Face, and a Secret with its `token`.
  hub: ''
  hubTokenSecret: ''
  # A claim of 2Gi that keeps the models' files. Default: each pod fetches up to 1.4 GB when it first needs them.
  existingClaim: ''

# A job makes the sites match these after each install, upgrade and rollback: see docs/apply.md.
apply:
  # By id, as `forage sites --yaml` writes them.
  sites: {}
  # Also deletes every other site, with its photos.
  prune: false
  # A claim with the files of maps. It is mounted at /var/lib/forage/files.
  filesClaim: ''
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }

# A job writes a file for every site: see docs/backups.md.
backup:
  # Such as '0 3 * * *'. Default: never.
  schedule: ''
  # The claim that gets the files.
  existingClaim: ''
  # How many backups of each site stay.
  keep: 7
  resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 512Mi } }

# For every service. Each key can also be set under `services.ROLE`, where maps merge and lists replace.
defaults:
  replicas: 1
  # More variables, such as FORAGE_LOG_LEVEL. They replace the chart's own.
  env: {}
  # More variables from Secrets and ConfigMaps, such as OTEL_EXPORTER_OTLP_HEADERS.
  envFrom: []
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ''

# Memory requests cover a site of 128,000 photos, and limits one of a million: see Sizing in docs/operations.md.
# CPU has no limit, so that a build or a burst of walks can use what the node has to spare.
services:
  gateway:
    replicas: 2
    resources: { requests: { cpu: 100m, memory: 320Mi }, limits: { memory: 768Mi } }
  planner:
    replicas: 2
    # Node would count the node's cores.
    env: { FORAGE_SOLVE_THREADS: 1 }
    resources: { requests: { cpu: 500m, memory: 448Mi }, limits: { memory: 1Gi } }
  ingestion:
    replicas: 2
    resources: { requests: { cpu: 100m, memory: 576Mi }, limits: { memory: 2Gi } }
  vision:
    env: { FORAGE_VISION_WORKERS: 2 }
    resources: { requests: { cpu: 250m, memory: 2Gi }, limits: { memory: 4Gi } }
  clustering:
    resources: { requests: { cpu: 100m, memory: 320Mi }, limits: { memory: 2Gi } }
  gain:
    resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }
  profiling:
    resources: { requests: { cpu: 100m, memory: 384Mi }, limits: { memory: 2Gi } }
  insights:
    resources: { requests: { cpu: 100m, memory: 384Mi }, limits: { memory: 2Gi } }
  places:
    resources: { requests: { cpu: 100m, memory: 384Mi }, limits: { memory: 3Gi } }

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile: { type: RuntimeDefault }

autoscaling:
  # On CPU, from `services.planner.replicas` up. A planner plans on one core, so the target is in cores.
  planner:
    enabled: true
    maxReplicas: 10
    targetCpu: 500m
  # On consumer lag, for vision, clustering, gain, profiling and insights. KEDA must be installed.
  keda:
    enabled: false
    maxReplicas: 4
    # Waiting events for each replica.
    lagThreshold: 50
    # KEDA's own, which the trial's Kafka lets in.
    namespace: keda

# The address for callers: gRPC on 50051, and the map page on 8080.
service:
  type: ClusterIP
  annotations: {}

# For the map page and its JSON API.
ingress:
  enabled: false
  className: ''
  host: ''
  # A Secret with the host's certificate. Without TLS, tokens travel in the clear.
  tlsSecret: ''
  # With `tls.existingSecret` the gateway speaks HTTPS, which some controllers must be told here.
  annotations: {}

networkPolicy:
  enabled: true
  # Peers that may call the gateway, and that may scrape metrics. Empty means anyone.
  gatewayFrom: []
  metricsFrom: []
  # Rules for Kafka, MongoDB, the model hub and the trace collector. With any, all other egress is denied,
  # except to DNS and within the release.
  egress: []

monitoring:
  # Both need the Prometheus Operator. `labels` are what your Prometheus selects them by.
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}
  prometheusRule:
    enabled: false
    # Where your people read docs/runbooks.md.
    runbookUrl: docs/runbooks.md
    labels: {}
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false
    labels: { grafana_dashboard: '1' }

tracing:
  # An OTLP/HTTP endpoint, such as http://collector.monitoring:4318. Default: no span leaves a pod.
  endpoint: ''
