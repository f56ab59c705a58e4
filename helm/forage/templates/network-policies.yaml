{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $release := include "forage.releaseSelector" . | fromYaml }}
# Denies whatever the policies below do not allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "forage.metadata" (list . "default") | nindent 2 }}
spec:
  podSelector: { matchLabels: {{ toJson $release }} }
  {{- with $policy.egress }}
  policyTypes: [Ingress, Egress]
  egress:
    - to: [{ podSelector: { matchLabels: {{ toJson $release }} } }]
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- toYaml . | nindent 4 }}
  {{- else }}
  policyTypes: [Ingress]
  {{- end }}
{{- range $role, $_ := .Values.services }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "forage.metadata" (list $ $role) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "forage.selector" (list $ $role) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 9464 }]
      {{- with $policy.metricsFrom }}
      from: {{ toJson . }}
      {{- end }}
    {{- $callers := get (include "forage.callers" $ | fromYaml) $role }}
    {{- if eq $role "gateway" }}
    {{- $callers = list "test" "apply" "backup" }}
    - ports: [{ port: 50051 }, { port: 8080 }]
      {{- with $policy.gatewayFrom }}
      from: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- with $callers }}
    - ports: [{ port: 50051 }]
      from:
        - podSelector:
            matchLabels: {{ toJson $release }}
            matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: {{ toJson . }} }]
    {{- end }}
{{- end }}
{{- if .Values.trial.enabled }}
{{- range $server, $port := dict "kafka" 9092 "mongodb" 27017 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "forage.metadata" (list $ $server) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "forage.selector" (list $ $server) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ $port }} }]
      from:
        - podSelector:
            matchLabels: {{ toJson $release }}
            matchExpressions: [{ key: app.kubernetes.io/component, operator: NotIn, values: [gateway, apply, backup] }]
        {{- if and (eq $server "kafka") $.Values.autoscaling.keda.enabled }}
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: {{ $.Values.autoscaling.keda.namespace | quote }} }
        {{- end }}
{{- end }}
{{- end }}
{{- end }}
