# Every service with Kafka, MongoDB, Prometheus and Grafana, on one machine. docs/operations.md says how to use it.
name: forage

x-environment: &environment
  FORAGE_HOST: 0.0.0.0
  FORAGE_METRICS_PORT: 9464
  FORAGE_TOKENS_FILE: /etc/forage/tokens
  FORAGE_TOKEN_FILE: /etc/forage/service
  FORAGE_KAFKA_BROKERS: kafka:9092
  FORAGE_MONGODB_URL: mongodb://mongodb/forage
  FORAGE_GAIN_ADDRESS: gain:50051
  FORAGE_INGESTION_ADDRESS: ingestion:50051
  FORAGE_INSIGHTS_ADDRESS: insights:50051
  FORAGE_PLACES_ADDRESS: places:50051
  FORAGE_PLANNER_ADDRESS: planner:50051
  FORAGE_PROFILING_ADDRESS: profiling:50051
  FORAGE_VISION_ADDRESS: vision:50051

x-service: &service
  image: forage:local
  pull_policy: never
  environment: *environment
  depends_on:
    tokens: { condition: service_completed_successfully }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  volumes: [tokens:/etc/forage:ro]

services:
  # Builds the image, and makes the tokens on the first start.
  tokens:
    image: forage:local
    build: .
    user: root
    entrypoint: [sh, /make-tokens.sh, /etc/forage]
    volumes: [tokens:/etc/forage, ./deploy/compose/make-tokens.sh:/make-tokens.sh:ro]

  gateway:
    <<: *service
    command: [serve, --role, gateway]
    environment: { <<: *environment, FORAGE_HTTP_PORT: 8080 }
    ports: ['127.0.0.1:50051:50051', '127.0.0.1:8080:8080']
  ingestion: { <<: *service, command: [serve, --role, ingestion] }
  clustering: { <<: *service, command: [serve, --role, clustering] }
  gain: { <<: *service, command: [serve, --role, gain] }
  profiling: { <<: *service, command: [serve, --role, profiling] }
  insights: { <<: *service, command: [serve, --role, insights] }
  places: { <<: *service, command: [serve, --role, places] }
  planner: { <<: *service, command: [serve, --role, planner] }
  vision:
    <<: *service
    command: [serve, --role, vision]
    volumes: [tokens:/etc/forage:ro, models:/var/lib/forage]

  kafka:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_HEAP_OPTS: -Xmx512m
    volumes: [kafka:/var/lib/kafka/data]

  mongodb:
    image: mongo:8.0
    restart: unless-stopped
    command: [--wiredTigerCacheSizeGB=0.5]
    environment:
      # Without this, MongoDB 8 refuses to start on Linux 6.19 and later, or crashes (SERVER-121912).
      GLIBC_TUNABLES: glibc.pthread.rseq=1
    volumes: [mongodb:/data/db]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ['127.0.0.1:9090:9090']
    volumes:
      - ./deploy/compose/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./helm/forage/files/rules.yaml:/etc/prometheus/rules.yaml:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ['127.0.0.1:3000:3000']
    # Anyone on this machine may look, and there is no default password to forget.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: 'true'
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: 'true'
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/forage.json
    volumes:
      - ./deploy/compose/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/forage.yaml:ro
      - ./deploy/compose/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/forage.yaml:ro
      - ./helm/forage/files/dashboard.json:/etc/grafana/dashboards/forage.json:ro

volumes:
  tokens:
  models:
  kafka:
  mongodb:
  prometheus:
