{{- with .Values.apply }}
{{- if .sites }}
{{- $name := printf "%s-apply" (include "forage.name" $) }}
{{- $args := concat (list "apply" "--file" "/etc/forage/apply/sites.yaml") (ternary (list "--prune" "--yes") list .prune) }}
{{- $volumes := list (dict "name" "apply" "configMap" (dict "name" $name)) }}
{{- $mounts := list (dict "name" "apply" "mountPath" "/etc/forage/apply" "readOnly" true) }}
{{- with .filesClaim }}
{{- $volumes = append $volumes (dict "name" "files" "persistentVolumeClaim" (dict "claimName" . "readOnly" true)) }}
{{- $mounts = append $mounts (dict "name" "files" "mountPath" "/var/lib/forage/files" "readOnly" true) }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "forage.metadata" (list $ "apply") | nindent 2 }}
data:
  sites.yaml: {{ dict "sites" .sites | toYaml | quote }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "forage.metadata" (list $ "apply") | nindent 2 }}
  annotations:
    helm.sh/hook: post-install,post-upgrade,post-rollback
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  # Without `helm --wait`, the first attempts come before the services are ready.
  backoffLimit: 6
  template:
    {{- include "forage.commandPod" (dict "root" $ "name" "apply" "args" $args "volumes" $volumes "mounts" $mounts) | nindent 4 }}
{{- end }}
{{- end }}
