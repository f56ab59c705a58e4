{{/* What the restricted Pod Security level asks of a container, and a read-only root. */}}
{{- define "forage.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end }}

{{- define "forage.pod" -}}
automountServiceAccountToken: false
{{- /* Kubernetes would set variables such as FORAGE_PORT for a Service of that name. */}}
enableServiceLinks: false
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- end }}

{{/* Takes a service's values. */}}
{{- define "forage.placement" -}}
{{- range $key, $value := pick . "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- if $value }}
{{ dict $key $value | toYaml }}
{{- end }}
{{- end }}
{{- end }}

{{/*
The Secrets that a role reads as files, by their folder under /etc/forage. Whole folders are mounted, because
Kubernetes never updates a subPath. This and the rest take (list ROOT ROLE).
*/}}
{{- define "forage.secretFolders" -}}
{{- $ := first . }}
{{- $isJob := has (last .) (list "apply" "backup") }}
{{- $key := ternary "admin" "service" $isJob }}
tokens:
  secretName: {{ include "forage.tokensSecret" $ | quote }}
  items:
    - { key: {{ $key }}, path: {{ $key }} }
    {{- if not (or $isJob (eq (last .) "test")) }}
    - { key: tokens, path: tokens }
    {{- end }}
{{- $secrets := dict "tls" $.Values.tls.existingSecret }}
{{- if not (or $isJob (eq (last .) "gateway")) }}
{{- $_ := set $secrets "mongodb-ca" $.Values.mongodb.caSecret }}
{{- $_ := set $secrets "kafka-ca" $.Values.kafka.tls.caSecret }}
{{- $_ := set $secrets "kafka-client" $.Values.kafka.tls.clientSecret }}
{{- end }}
{{- range $folder, $name := $secrets }}
{{- if $name }}
{{ $folder }}: { secretName: {{ $name | quote }} }
{{- end }}
{{- end }}
{{- end }}

{{- define "forage.volumes" -}}
- { name: tmp, emptyDir: {} }
{{- range $folder, $secret := include "forage.secretFolders" . | fromYaml }}
- { name: {{ $folder }}, secret: {{ toJson $secret }} }
{{- end }}
{{- end }}

{{- define "forage.volumeMounts" -}}
- { name: tmp, mountPath: /tmp }
{{- range $folder, $_ := include "forage.secretFolders" . | fromYaml }}
- { name: {{ $folder }}, mountPath: /etc/forage/{{ $folder }}, readOnly: true }
{{- end }}
{{- end }}
