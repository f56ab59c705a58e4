{{- $plannerReplicas := (include "forage.service" (list . "planner") | fromYaml).replicas }}
{{- if and .Values.autoscaling.planner.enabled $plannerReplicas }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "forage.metadata" (list . "planner") | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ include "forage.name" . }}-planner }
  minReplicas: {{ $plannerReplicas }}
  maxReplicas: {{ max $plannerReplicas .Values.autoscaling.planner.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: {{ .Values.autoscaling.planner.targetCpu | quote }} }
{{- end }}

{{- if .Values.autoscaling.keda.enabled }}
{{- $keda := .Values.autoscaling.keda }}
{{- $kafka := .Values.kafka }}
{{- /* KEDA runs in a namespace of its own, where a bare name would mean another Service. */}}
{{- $brokers := list }}
{{- range splitList "," (include "forage.kafkaBrokers" . | nospace) }}
{{- $brokers = append $brokers (ternary . (replace ":" (printf ".%s.svc:" $.Release.Namespace) .) (contains "." .)) }}
{{- end }}
{{- $hasSecrets := or $kafka.sasl.mechanism $kafka.tls.caSecret $kafka.tls.clientSecret }}
{{- if $hasSecrets }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  {{- include "forage.metadata" (list . "kafka") | nindent 2 }}
spec:
  secretTargetRef:
    {{- if $kafka.sasl.mechanism }}
    - { parameter: username, name: {{ include "forage.name" . }}-connections, key: kafka-username }
    - {{ set (include "forage.kafkaPassword" . | fromYaml) "parameter" "password" | toJson }}
    {{- end }}
    {{- if $kafka.sasl.tokenUrl }}
    - { parameter: oauthTokenEndpointUri, name: {{ include "forage.name" . }}-connections, key: kafka-token-url }
    {{- end }}
    {{- if $kafka.sasl.scopes }}
    - { parameter: scopes, name: {{ include "forage.name" . }}-connections, key: kafka-scopes }
    {{- end }}
    {{- with $kafka.tls.caSecret }}
    - { parameter: ca, name: {{ . | quote }}, key: ca.crt }
    {{- end }}
    {{- with $kafka.tls.clientSecret }}
    - { parameter: cert, name: {{ . | quote }}, key: tls.crt }
    - { parameter: key, name: {{ . | quote }}, key: tls.key }
    {{- end }}
{{- end }}
{{- range $role, $groups := include "forage.consumers" . | fromYaml }}
{{- $replicas := (include "forage.service" (list $ $role) | fromYaml).replicas }}
{{- if $replicas }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "forage.metadata" (list $ $role) | nindent 2 }}
spec:
  scaleTargetRef: { name: {{ include "forage.name" $ }}-{{ $role }} }
  minReplicaCount: {{ $replicas }}
  maxReplicaCount: {{ max $replicas $keda.maxReplicas }}
  triggers:
    {{- range $topic, $group := $groups }}
    - type: kafka
      metadata:
        bootstrapServers: {{ join "," $brokers | quote }}
        topic: {{ $kafka.prefix }}.{{ $topic }}
        consumerGroup: {{ $kafka.prefix }}.{{ $group }}
        lagThreshold: {{ int $keda.lagThreshold | quote }}
        offsetResetPolicy: earliest
        {{- /* A site's events share a partition, so one long stage must not summon replicas that cannot help. */}}
        limitToPartitionsWithLag: 'true'
        {{- if or $kafka.tls.enabled $kafka.tls.caSecret $kafka.tls.clientSecret }}
        tls: enable
        {{- end }}
        {{- with $kafka.sasl.mechanism }}
        sasl: {{ get (dict "plain" "plaintext" "scram-sha-256" "scram_sha256" "scram-sha-512" "scram_sha512" "oauthbearer" "oauthbearer") . }}
        {{- end }}
      {{- if $hasSecrets }}
      authenticationRef: { name: {{ include "forage.name" $ }}-kafka }
      {{- end }}
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
