{{- /* Kubernetes adds these rules to its own view, edit and admin roles. */}}
{{- if .Values.rbac.aggregate }}
{{- range $role, $targets := dict "view" (list "view") "edit" (list "edit" "admin") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkshard:{{ $.Release.Namespace }}:{{ $role }}
  labels:
    {{- include "sparkshard.labels" (dict "root" $ "role" "users") | nindent 4 }}
    {{- range $targets }}
    rbac.authorization.k8s.io/aggregate-to-{{ . }}: "true"
    {{- end }}
rules:
  {{- if eq $role "view" }}
  - {apiGroups: [sparkshard.io], resources: [queueledgers, queuetickets], verbs: [get, list, watch]}
  {{- end }}
  {{- range get ($.Files.Get "files/kind-rbac.yaml" | fromYaml) $role }}
  {{- if has .feature $.Values.apis }}
  - {{ omit . "feature" | toYaml | indent 4 | trim }}
  {{- end }}
  {{- end }}
{{- end }}
{{- end }}
