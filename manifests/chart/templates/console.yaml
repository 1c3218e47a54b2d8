{{- /* The console has no account, no token and no rules: it reaches the API server only with its callers' tokens. */}}
{{- with .Values.console }}
{{- if .enabled }}
{{- if eq (int .port) (int .sparkUi.port) }}
{{- fail "console.sparkUi.port: must differ from console.port, as one pod listens on both." }}
{{- end }}
{{- $context := dict "root" $ "role" "console" }}
{{- $folder := "/etc/sparkshard/console" }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
data:
  kubeconfig: |
    apiVersion: v1
    kind: Config
    current-context: {{ quote .clusterName }}
    contexts:
      - name: {{ quote .clusterName }}
        context: {cluster: own}
    clusters:
      - name: own
        cluster: {server: "https://kubernetes.default.svc", certificate-authority: ca.crt}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
spec:
  selector:
    {{- include "sparkshard.selector" "console" | nindent 4 }}
  ports:
    - {name: console, port: {{ .port }}, targetPort: console, appProtocol: http}
    - {name: spark-ui, port: {{ .sparkUi.port }}, targetPort: spark-ui, appProtocol: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
spec:
  # A visit to a Spark UI is known only to the process that began it.
  replicas: 1
  selector:
    matchLabels:
      {{- include "sparkshard.selector" "console" | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "sparkshard.podLabels" $context | nindent 8 }}
      {{- with $.Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      {{- with $.Values.image.pullSecrets }}
      imagePullSecrets:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- include "sparkshard.placement" $ }}
      containers:
        - name: console
          {{- include "sparkshard.containerBase" $ | nindent 10 }}
          args:
            - console
            - --pass-tokens
            - --kubeconfig={{ $folder }}/kubeconfig
            - --operator-namespace={{ $.Release.Namespace }}
            - --port={{ .port }}
            - --spark-ui-port={{ .sparkUi.port }}
            {{- with .sparkUi.url }}
            - {{ printf "--spark-ui-url=%s" . | quote }}
            {{- end }}
            {{- with .tokenHeader }}
            - --token-header={{ . }}
            {{- end }}
          ports:
            - {name: console, containerPort: {{ .port }}}
            - {name: spark-ui, containerPort: {{ .sparkUi.port }}}
          readinessProbe:
            httpGet: {path: /healthz, port: console}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: console}
            initialDelaySeconds: 30
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - {name: cluster, mountPath: {{ $folder }}, readOnly: true}
          resources:
            {{- toYaml .resources | nindent 12 }}
      volumes:
        - name: cluster
          projected:
            sources:
              - configMap: {name: sparkshard-console}
              - configMap: {name: kube-root-ca.crt}
{{- end }}
{{- end }}
