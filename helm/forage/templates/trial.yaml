{{- if .Values.trial.enabled }}
{{- $kept := lookup "v1" "Secret" .Release.Namespace (printf "%s-mongodb" (include "forage.name" .)) }}
{{- $password := dig "data" "password" "" $kept | b64dec | default (randAlphaNum 40) }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "forage.metadata" (list . "mongodb") | nindent 2 }}
  annotations:
    # The volume outlives the release, and is of no use without its password.
    helm.sh/resource-policy: keep
data:
  password: {{ b64enc $password | quote }}
  mongodb-url: {{ printf "mongodb://forage:%s@%s:27017/forage?authSource=admin" $password (include "forage.host" (list . "mongodb")) | b64enc | quote }}
---
{{ include "forage.trialServer" (list . "mongodb" 27017 999 "forage.trialMongodb") }}
---
{{ include "forage.trialServer" (list . "kafka" 9092 1000 "forage.trialKafka") }}
{{- end }}
