{{/* Each of these is a YAML map from a variable to its text, or to the name and key of its Secret. */}}

{{- define "forage.clientEnv" -}}
FORAGE_TOKEN_FILE: /etc/forage/tokens/service
{{- if .Values.tls.existingSecret }}
FORAGE_TLS_CA_FILE: /etc/forage/tls/ca.crt
FORAGE_TLS_CERT_FILE: /etc/forage/tls/tls.crt
FORAGE_TLS_KEY_FILE: /etc/forage/tls/tls.key
{{- end }}
{{- end }}

{{- define "forage.stateEnv" -}}
{{- $own := printf "%s-connections" (include "forage.name" .) }}
{{- with .Values.mongodb }}
{{- if .existingSecret }}
FORAGE_MONGODB_URL: { name: {{ .existingSecret | quote }}, key: {{ .existingSecretKey | quote }} }
{{- else }}
FORAGE_MONGODB_URL: { name: {{ ternary (printf "%s-mongodb" (include "forage.name" $)) $own $.Values.trial.enabled }}, key: mongodb-url }
{{- end }}
{{- end }}
FORAGE_KAFKA_BROKERS: {{ include "forage.kafkaBrokers" . | quote }}
{{- with .Values.kafka }}
FORAGE_KAFKA_PREFIX: {{ .prefix | quote }}
FORAGE_KAFKA_PARTITIONS: {{ .partitions }}
{{- if .intake }}
FORAGE_KAFKA_INTAKE: true
{{- end }}
{{- if .tls.enabled }}
FORAGE_KAFKA_TLS: true
{{- end }}
{{- if .tls.caSecret }}
FORAGE_KAFKA_CA_FILE: /etc/forage/kafka-ca/ca.crt
{{- end }}
{{- if .tls.clientSecret }}
FORAGE_KAFKA_CERT_FILE: /etc/forage/kafka-client/tls.crt
FORAGE_KAFKA_KEY_FILE: /etc/forage/kafka-client/tls.key
{{- end }}
{{- if .sasl.mechanism }}
FORAGE_KAFKA_SASL_MECHANISM: {{ .sasl.mechanism }}
FORAGE_KAFKA_USERNAME: {{ .sasl.username | quote }}
FORAGE_KAFKA_PASSWORD: {{ include "forage.kafkaPassword" $ }}
{{- end }}
{{- if .sasl.tokenUrl }}
FORAGE_KAFKA_OAUTH_TOKEN_URL: {{ .sasl.tokenUrl | quote }}
FORAGE_KAFKA_OAUTH_SCOPE: {{ join " " .sasl.scopes | quote }}
{{- end }}
{{- end }}
{{- end }}

{{- define "forage.kafkaPassword" -}}
{{- with .Values.kafka.sasl.existingSecret -}}
{ name: {{ . | quote }}, key: password }
{{- else -}}
{ name: {{ include "forage.name" . }}-connections, key: kafka-password }
{{- end }}
{{- end }}

{{/* Takes (list ROOT ROLE). */}}
{{- define "forage.serviceEnv" -}}
{{- $ := first . }}
{{- $role := last . }}
FORAGE_HOST: '0.0.0.0'
FORAGE_PORT: 50051
FORAGE_HEALTH_PORT: 50052
FORAGE_METRICS_PORT: 9464
{{- /* Callers find pods by DNS, whose answers CoreDNS commonly keeps for 30 seconds. */}}
FORAGE_DRAIN_SECONDS: {{ ternary 35 5 (or (eq $role "gateway") (hasKey (include "forage.callers" $ | fromYaml) $role)) }}
FORAGE_TOKENS_FILE: /etc/forage/tokens/tokens
{{ include "forage.clientEnv" $ }}
{{- if $.Values.tls.requireClientCert }}
FORAGE_TLS_REQUIRE_CLIENT_CERT: true
{{- end }}
{{- range $callee, $callers := include "forage.callers" $ | fromYaml }}
{{- if has $role $callers }}
FORAGE_{{ upper $callee }}_ADDRESS: {{ include "forage.host" (list $ $callee) }}:50051
{{- end }}
{{- end }}
{{- if eq $role "gateway" }}
FORAGE_HTTP_PORT: 8080
{{- else }}
{{ include "forage.stateEnv" $ }}
{{- end }}
{{- if eq $role "vision" }}
{{- $model := $.Values.visionModel }}
{{- $variables := dict "FORAGE_VISION_MODEL" $model.name "FORAGE_CONCEPT_MODEL" $model.conceptModel "FORAGE_EXTRA_CONCEPTS" (join ", " $model.extraConcepts) "FORAGE_TEXT_MODEL" $model.textModel "FORAGE_MODEL_HUB" $model.hub }}
{{- range $name, $value := $variables }}
{{- if $value }}
{{ $name }}: {{ $value | quote }}
{{- end }}
{{- end }}
{{- with $model.hubTokenSecret }}
HF_TOKEN: { name: {{ . | quote }}, key: token }
{{- end }}
{{- end }}
{{- with $.Values.tracing.endpoint }}
OTEL_EXPORTER_OTLP_ENDPOINT: {{ . | quote }}
{{- end }}
{{- end }}

{{/* Turns such a map into a container's `env`. Numbers go through JSON, or a million would become 1e+06. */}}
{{- define "forage.envList" -}}
{{- range $name, $value := . }}
- name: {{ $name }}
  {{- if kindIs "map" $value }}
  valueFrom: { secretKeyRef: {{ toJson $value }} }
  {{- else }}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
{{- end }}
{{- end }}
