{{- with .Values.backup }}
{{- if .schedule }}
{{- $args := list "backup" "/var/lib/forage/backups" "--keep" (toString (int .keep)) }}
{{- $volumes := list (dict "name" "backups" "persistentVolumeClaim" (dict "claimName" .existingClaim)) }}
{{- $mounts := list (dict "name" "backups" "mountPath" "/var/lib/forage/backups") }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "forage.metadata" (list $ "backup") | nindent 2 }}
spec:
  schedule: {{ .schedule | quote }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # A second attempt would back every site up again, and so push out its older backups.
      backoffLimit: 0
      template:
        {{- include "forage.commandPod" (dict "root" $ "name" "backup" "args" $args "volumes" $volumes "mounts" $mounts) | nindent 8 }}
{{- end }}
{{- end }}
