{{- /* The gateway's Deployment, account and disruption budget are made with those of the other roles. */}}
{{- with .Values.gateway }}
{{- if .enabled }}
{{- if not (has "kubeflow" $.Values.apis) }}
{{- fail "gateway.enabled: the gateway serves SparkConnects, so `apis` needs kubeflow." }}
{{- end }}
{{- if eq (int .port) (int $.Values.httpPort) }}
{{- fail "gateway.port: must differ from httpPort, as one pod listens on both." }}
{{- end }}
{{- $context := dict "root" $ "role" "gateway" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
  {{- with .service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .service.type }}
  selector:
    {{- include "sparkshard.selector" "gateway" | nindent 4 }}
  ports:
    - name: grpc
      port: {{ .port }}
      targetPort: grpc
      appProtocol: {{ ternary "kubernetes.io/h2c" "https" (empty .tls.secretName) }}
---
{{- /* `sparkshard connect` reads this as its caller, who may have rights in one job namespace only. */}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
data:
  address: {{ .address | default (printf "sparkshard-gateway.%s.svc.%s:%d" $.Release.Namespace $.Values.clusterDomain (int .port)) | quote }}
  tls: {{ or .tls.external (not (empty .tls.secretName)) | quote }}
{{- $public := merge (dict "name" "sparkshard-gateway-address") $context }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "sparkshard.metadata" $public | nindent 2 }}
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [sparkshard-gateway], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "sparkshard.metadata" $public | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ $public.name }}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}
{{- end }}
{{- end }}
