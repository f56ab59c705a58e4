{{/* Short enough for the longest suffix, and for a StatefulSet's revision hash. */}}
{{- define "forage.name" -}}
{{- ternary .Release.Name (printf "%s-forage" .Release.Name) (contains "forage" .Release.Name) | trunc 42 | trimSuffix "-" -}}
{{- end }}

{{/* These take (list ROOT COMPONENT). */}}
{{- define "forage.host" -}}
{{- $ := first . -}}
{{ include "forage.name" $ }}-{{ last . }}.{{ $.Release.Namespace }}.svc
{{- end }}

{{- define "forage.selector" -}}
{{ include "forage.releaseSelector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "forage.metadata" -}}
{{- $ := first . -}}
name: {{ include "forage.name" $ }}-{{ last . }}
namespace: {{ $.Release.Namespace | quote }}
labels:
  {{- include "forage.labels" $ | nindent 2 }}
  app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "forage.releaseSelector" -}}
app.kubernetes.io/name: forage
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "forage.labels" -}}
{{ include "forage.releaseSelector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "forage.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{- define "forage.tokensSecret" -}}
{{ .Values.tokens.existingSecret | default (printf "%s-tokens" (include "forage.name" .)) }}
{{- end }}

{{- define "forage.kafkaBrokers" -}}
{{ .Values.kafka.brokers | default (printf "%s:9092" (include "forage.host" (list . "kafka"))) }}
{{- end }}

{{/* Each service that has an API, and who calls it. Addresses and network policies both come from this. */}}
{{- define "forage.callers" -}}
gain: [gateway]
ingestion: [gateway]
insights: [gateway]
places: [gateway, insights, planner, profiling]
planner: [gateway, ingestion, places]
profiling: [gateway, planner]
vision: [gateway, profiling]
{{- end }}

{{/* The topics and consumer groups by which KEDA scales each service. */}}
{{- define "forage.consumers" -}}
vision: { builds: stage-words, images: embedder }
clustering: { builds: stage-spots }
gain: { builds: stage-gain }
profiling: { builds: stage-topics }
insights: { builds: stage-character }
{{- end }}

{{/* A service's values over the defaults. Takes (list ROOT ROLE). */}}
{{- define "forage.service" -}}
{{- $ := first . -}}
{{- mustMergeOverwrite (deepCopy $.Values.defaults) (get $.Values.services (last .)) | toYaml -}}
{{- end }}
