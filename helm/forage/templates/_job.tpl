{{/* The pod of a job that runs one command through the gateway, as an admin. Takes root, name, args, volumes and mounts. */}}
{{- define "forage.commandPod" -}}
{{- $ := .root }}
{{- $this := list $ .name }}
{{- $gateway := printf "%s.%s.svc:50051" (include "forage.name" $) $.Release.Namespace }}
metadata:
  labels:
    {{- include "forage.selector" $this | nindent 4 }}
spec:
  restartPolicy: Never
  {{- include "forage.pod" $ | nindent 2 }}
  {{- include "forage.placement" $.Values.defaults | indent 2 }}
  securityContext:
    {{- toYaml $.Values.podSecurityContext | nindent 4 }}
  containers:
    - name: {{ .name }}
      image: {{ include "forage.image" $ | quote }}
      imagePullPolicy: {{ $.Values.image.pullPolicy }}
      args: {{ concat .args (list "--server" $gateway) | toJson }}
      env:
        {{- $env := set (include "forage.clientEnv" $ | fromYaml) "FORAGE_TOKEN_FILE" "/etc/forage/tokens/admin" }}
        {{- include "forage.envList" $env | indent 8 }}
      resources: {{ toJson (get $.Values .name).resources }}
      {{- include "forage.containerSecurity" $ | nindent 6 }}
      volumeMounts:
        {{- include "forage.volumeMounts" $this | nindent 8 }}
        {{- toYaml .mounts | nindent 8 }}
  volumes:
    {{- include "forage.volumes" $this | nindent 4 }}
    {{- toYaml .volumes | nindent 4 }}
{{- end }}
