{{- range $role, $_ := .Values.services }}
{{- $this := list $ $role }}
{{- $service := include "forage.service" $this | fromYaml }}
{{- $isScaledOnCpu := and (eq $role "planner") $.Values.autoscaling.planner.enabled }}
{{- $isScaledOnLag := and $.Values.autoscaling.keda.enabled (hasKey (include "forage.consumers" $ | fromYaml) $role) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
spec:
  {{- if or (not $service.replicas) (not (or $isScaledOnCpu $isScaledOnLag)) }}
  replicas: {{ $service.replicas }}
  {{- end }}
  strategy:
    {{- if and (eq $role "vision") $.Values.visionModel.existingClaim (eq (int $service.replicas) 1) (not $isScaledOnLag) }}
    {{- /* The claim of a single pod may be ReadWriteOnce, which a new pod on another node cannot mount until the old one ends. */}}
    rollingUpdate: { maxUnavailable: 1, maxSurge: 0 }
    {{- else }}
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
    {{- end }}
  selector:
    matchLabels:
      {{- include "forage.selector" $this | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "forage.selector" $this | fromYaml) $service.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- /* Variables are read once, so a new connection string needs new pods. */}}
        checksum/connections: {{ list $.Values.mongodb.url $.Values.kafka.sasl.password | toJson | sha256sum | quote }}
        {{- with $service.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "forage.pod" $ | nindent 6 }}
      {{- include "forage.placement" $service | indent 6 }}
      securityContext:
        {{- toYaml $.Values.podSecurityContext | nindent 8 }}
      terminationGracePeriodSeconds: 75
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "forage.selector" $this | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $role }}
          image: {{ include "forage.image" $ | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [serve, --role, {{ $role }}]
          env:
            {{- include "forage.envList" (mustMergeOverwrite (include "forage.serviceEnv" $this | fromYaml) $service.env) | indent 12 }}
          {{- with $service.envFrom }}
          envFrom:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: health, containerPort: 50052 }
            - { name: metrics, containerPort: 9464 }
            {{- if eq $role "gateway" }}
            - { name: http, containerPort: 8080 }
            {{- end }}
          {{- /* The health port never has TLS, which probes cannot speak. Liveness ignores Kafka and MongoDB. */}}
          startupProbe:
            grpc: { port: 50052, service: liveness }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            grpc: { port: 50052, service: liveness }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            grpc: { port: 50052 }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            {{- toYaml $service.resources | nindent 12 }}
          {{- include "forage.containerSecurity" $ | nindent 10 }}
          volumeMounts:
            {{- include "forage.volumeMounts" $this | nindent 12 }}
            {{- if eq $role "vision" }}
            - { name: models, mountPath: /var/lib/forage/models }
            {{- end }}
      volumes:
        {{- include "forage.volumes" $this | nindent 8 }}
        {{- if eq $role "vision" }}
        - name: models
          {{- with $.Values.visionModel.existingClaim }}
          persistentVolumeClaim: { claimName: {{ . | quote }} }
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- end }}
---
# Headless, so that a caller sees every pod and spreads its calls over them.
apiVersion: v1
kind: Service
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "forage.selector" $this | nindent 4 }}
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
    - { name: metrics, port: 9464, targetPort: metrics }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "forage.selector" $this | nindent 6 }}
{{- end }}
