{{- if not (or .Values.tokens.existingSecret (lookup "v1" "Secret" .Release.Namespace (include "forage.tokensSecret" .))) }}
{{- $lines := "" }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "forage.metadata" (list . "tokens") | nindent 2 }}
  annotations:
    # Made once and then left to the operator. As part of the release, a rollback would revive revoked tokens.
    helm.sh/hook: pre-install,pre-upgrade
data:
  {{- range $name, $scope := dict "admin" "admin" "ingest" "ingest" "read" "read" "service" "read,service" }}
  {{- $token := randAlphaNum 40 }}
  {{- $lines = printf "%s%s:%s:%s\n" $lines $name $scope $token }}
  {{ $name }}: {{ b64enc $token | quote }}
  {{- end }}
  tokens: {{ b64enc $lines | quote }}
{{- end }}
{{- $connections := dict "mongodb-url" .Values.mongodb.url "kafka-username" .Values.kafka.sasl.username "kafka-password" .Values.kafka.sasl.password "kafka-token-url" .Values.kafka.sasl.tokenUrl "kafka-scopes" (join "," .Values.kafka.sasl.scopes) }}
{{- if values $connections | compact }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "forage.metadata" (list . "connections") | nindent 2 }}
data:
  {{- range $key, $text := $connections }}
  {{- if $text }}
  {{ $key }}: {{ b64enc $text | quote }}
  {{- end }}
  {{- end }}
{{- end }}
