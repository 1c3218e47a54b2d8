{{- $roles := ternary (list "relay" "front") (list "relay" "webhooks" "functions") .Values.knative.enabled }}
{{- if (.Values.gateway).enabled }}{{ $roles = append $roles "gateway" }}{{ end }}
{{- range $role := $roles }}
{{- $context := dict "root" $ "role" $role }}
{{- $servesTls := eq $role (include "sparkshard.tlsRole" $) }}
{{- $onHost := and $servesTls $.Values.admission.hostNetwork }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "sparkshard.metadata" $context | nindent 2 }}
spec:
  replicas: {{ (get $.Values $role).replicas }}
  strategy:
    rollingUpdate:
      # On the host's network a new pod may need the old one's port.
      maxUnavailable: {{ ternary 1 0 $onHost }}
      maxSurge: 1
  selector:
    matchLabels:
      {{- include "sparkshard.selector" $role | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "sparkshard.podLabels" $context | nindent 8 }}
        {{- if $servesTls }}
        # The relay moves the API server's connections away from a stopping pod that lacks this.
        sparkshard.io/drains: "true"
        {{- end }}
      annotations:
        {{- include "sparkshard.podAnnotations" $ | nindent 8 }}
    spec:
      {{- include "sparkshard.podBase" $context | nindent 6 }}
      {{- include "sparkshard.placement" $ }}
      {{- if $onHost }}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "sparkshard.selector" $role | nindent 14 }}
      containers:
        - {{ include "sparkshard.container" $context | indent 10 | trim }}
          ports:
            - name: http
              containerPort: {{ $.Values.httpPort }}
            {{- if $servesTls }}
            - name: https
              containerPort: {{ $.Values.admission.port }}
            {{- end }}
            {{- if eq $role "gateway" }}
            - name: grpc
              containerPort: {{ $.Values.gateway.port }}
            {{- end }}
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if ne $role "relay" }}
          # Callers go on sending until they learn that the pod has left its Service.
          lifecycle:
            preStop:
              sleep:
                seconds: 5
          {{- end }}
      {{- $volumes := $.Values.extraVolumes | default list }}
      {{- with and (eq $role "gateway") (($.Values.gateway).tls).secretName }}
      {{- $volumes = append $volumes (dict "name" "gateway-tls" "secret" (dict "secretName" .)) }}
      {{- end }}
      {{- with $volumes }}
      volumes:
        {{- toYaml . | nindent 8 }}
      {{- end }}
{{- end }}
