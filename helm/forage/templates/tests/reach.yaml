{{- $this := list . "test" }}
{{- $gateway := printf "%s.%s.svc:50051" (include "forage.name" .) .Release.Namespace }}
apiVersion: v1
kind: Pod
metadata:
  {{- include "forage.metadata" $this | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  restartPolicy: Never
  {{- include "forage.pod" . | nindent 2 }}
  {{- include "forage.placement" .Values.defaults | indent 2 }}
  securityContext:
    {{- toYaml .Values.podSecurityContext | nindent 4 }}
  containers:
    {{- /* `servers` logs in to Kafka and MongoDB. `api` lists the sites through the gateway, with a token. */}}
    {{- range $name, $check := dict "servers" (list (list "setup") "forage.stateEnv") "api" (list (list "sites" "--server" $gateway) "forage.clientEnv") }}
    - name: {{ $name }}
      image: {{ include "forage.image" $ | quote }}
      imagePullPolicy: {{ $.Values.image.pullPolicy }}
      args: {{ first $check | toJson }}
      env:
        {{- include "forage.envList" (mustMergeOverwrite (include (last $check) $ | fromYaml) $.Values.defaults.env) | indent 8 }}
      resources:
        requests: { cpu: 50m, memory: 128Mi }
        limits: { memory: 256Mi }
      {{- include "forage.containerSecurity" $ | nindent 6 }}
      volumeMounts:
        {{- include "forage.volumeMounts" $this | nindent 8 }}
    {{- end }}
  volumes:
    {{- include "forage.volumes" $this | nindent 4 }}
