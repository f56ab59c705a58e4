{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- merge (include "forage.metadata" (list $ "metrics") | fromYaml) (dict "labels" .labels) | toYaml | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "forage.releaseSelector" $ | nindent 6 }}
  endpoints:
    - port: metrics
      interval: {{ .interval }}
      {{- /* The rules and the dashboard expect one job for a release, and a role on each target. */}}
      relabelings:
        - { action: replace, targetLabel: job, replacement: {{ include "forage.name" $ }} }
        - { action: replace, targetLabel: role, sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component] }
{{- end }}
{{- end }}
{{- with .Values.monitoring.prometheusRule }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- merge (include "forage.metadata" (list $ "rules") | fromYaml) (dict "labels" .labels) | toYaml | nindent 2 }}
spec:
  {{- $release := printf "job=%q, namespace=%q" (include "forage.name" $) $.Release.Namespace }}
  {{- $.Files.Get "files/rules.yaml" | replace "job=\"forage\"" $release | replace "docs/runbooks.md" .runbookUrl | nindent 2 }}
{{- end }}
{{- end }}
{{- with .Values.monitoring.dashboard }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- merge (include "forage.metadata" (list $ "dashboard") | fromYaml) (dict "labels" .labels) | toYaml | nindent 2 }}
data:
  forage.json: {{ $.Files.Get "files/dashboard.json" | quote }}
{{- end }}
{{- end }}
