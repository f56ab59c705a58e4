{{/* A server of the trial: one pod with one volume. Takes (list ROOT NAME PORT USER CONTAINER). */}}
{{- define "forage.trialServer" -}}
{{- $ := index . 0 }}
{{- $name := index . 1 }}
{{- $port := index . 2 }}
{{- $user := index . 3 }}
{{- $this := list $ $name }}
{{- $server := get $.Values.trial $name }}
apiVersion: v1
kind: Service
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "forage.selector" $this | nindent 4 }}
  ports:
    - { name: {{ $name }}, port: {{ $port }} }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
spec:
  serviceName: {{ include "forage.name" $ }}-{{ $name }}
  selector:
    matchLabels:
      {{- include "forage.selector" $this | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "forage.selector" $this | nindent 8 }}
    spec:
      {{- include "forage.pod" $ | nindent 6 }}
      {{- include "forage.placement" $.Values.defaults | indent 6 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: {{ $user }}
        runAsGroup: {{ $user }}
        fsGroup: {{ $user }}
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ $name }}
          image: {{ $server.image | quote }}
          {{- include (index . 4) $ | nindent 10 }}
          ports:
            - { name: {{ $name }}, containerPort: {{ $port }} }
          readinessProbe:
            tcpSocket: { port: {{ $port }} }
          resources:
            {{- toYaml $server.resources | nindent 12 }}
          {{- include "forage.containerSecurity" $ | nindent 10 }}
          volumeMounts:
            - { name: data, mountPath: {{ ternary "/data/db" "/var/lib/kafka/data" (eq $name "mongodb") }} }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $.Values.trial.storageClass }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources:
          requests: { storage: {{ $server.storage | quote }} }
{{- end }}

{{/* The image's own entry point writes into /opt/kafka, which is read-only here. */}}
{{- define "forage.trialKafka" -}}
command:
  - sh
  - -ec
  - |
    echo "$SERVER_PROPERTIES" > /tmp/server.properties
    /opt/kafka/bin/kafka-storage.sh format --ignore-formatted --cluster-id Zm9yYWdlLXRyaWFsLWthZg --config /tmp/server.properties
    exec /opt/kafka/bin/kafka-server-start.sh /tmp/server.properties
env:
  - { name: LOG_DIR, value: /tmp/logs }
  - { name: KAFKA_HEAP_OPTS, value: -Xmx512m }
  - name: SERVER_PROPERTIES
    value: |
      node.id=1
      process.roles=broker,controller
      listeners=PLAINTEXT://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      advertised.listeners=PLAINTEXT://{{ include "forage.host" (list . "kafka") }}:9092
      controller.listener.names=CONTROLLER
      controller.quorum.voters=1@127.0.0.1:9093
      log.dirs=/var/lib/kafka/data/log
      log.retention.hours=24
      offsets.topic.replication.factor=1
      group.initial.rebalance.delay.ms=0
{{- end }}

{{- define "forage.trialMongodb" -}}
args: [--wiredTigerCacheSizeGB=0.25]
env:
  - { name: HOME, value: /tmp }
  {{- /* Without this, MongoDB 8 refuses to start on Linux 6.19 and later, or crashes (SERVER-121912). */}}
  - { name: GLIBC_TUNABLES, value: glibc.pthread.rseq=1 }
  - { name: MONGO_INITDB_ROOT_USERNAME, value: forage }
  - name: MONGO_INITDB_ROOT_PASSWORD
    valueFrom:
      secretKeyRef: { name: {{ include "forage.name" . }}-mongodb, key: password }
{{- end }}
