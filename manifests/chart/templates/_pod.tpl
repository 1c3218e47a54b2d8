{{/* Every role gets the same settings, as admission must judge an application the way a function will build it. */}}
{{- define "sparkshard.sharedArgs" -}}
- --operator-namespace={{ .Release.Namespace }}
{{- with .Values.namespaces }}
- --namespaces={{ join "," . }}
{{- end }}
{{- with include "sparkshard.selectorText" . }}
- {{ printf "--namespace-selector=%s" . | quote }}
{{- end }}
- --apis={{ join "," .Values.apis }}
- --log-level={{ .Values.logLevel }}
{{- with .Values.shuffleSharding }}
- --shuffle-sharding={{ .enabled }}
{{- if .enabled }}
- --node-group-auto-discovery-label={{ .nodeGroupAutoDiscoveryLabel }}
- --tenant-label={{ .tenantLabel }}
- --num-node-groups={{ .numNodeGroups }}
{{- if not (kindIs "invalid" .maxOverlap) }}
- --max-overlap={{ .maxOverlap }}
{{- end }}
{{- with .nodeGroups }}
- --node-groups={{ join "," . }}
{{- end }}
{{- with .tenantChoiceNamespaces }}
- --tenant-choice-namespaces={{ join "," . }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}

{{/* One argument for each entry of `flags`: text as it is, a list of text joined by commas, the rest as JSON. */}}
{{- define "sparkshard.flagArgs" -}}
{{- range $name, $value := .Values.flags }}
{{- if not (kindIs "invalid" $value) }}
{{- $text := toRawJson $value }}
{{- if kindIs "string" $value }}{{ $text = $value }}
{{- else if and (kindIs "slice" $value) (or (not $value) (kindIs "string" (first $value))) }}{{ $text = join "," $value }}
{{- end }}
{{- /* The kubelet would expand $(NAME) and reduce $$. */}}
{{- if regexMatch "[$][$(]" $text }}{{ $text = replace "$" "$$" $text }}{{ end }}
- {{ printf "--%s=%s" $name $text | quote }}
{{- end }}
{{- end }}
{{- end }}

{{- define "sparkshard.args" -}}
{{- $values := .root.Values }}
{{- $domain := printf "%s.svc.%s" .root.Release.Namespace $values.clusterDomain -}}
- serve
- --roles={{ .role }}
{{ include "sparkshard.sharedArgs" .root }}
{{- include "sparkshard.flagArgs" .root }}
{{- if not .knative }}
- --port={{ $values.httpPort }}
{{- end }}
{{- if eq .role (include "sparkshard.tlsRole" .root) }}
- --webhook-port={{ $values.admission.port }}
- --manage-certificate=false
{{- if eq .role "front" }}
- --manage-front-credential=false
{{- end }}
{{- else if eq .role "webhooks" }}
- --behind-front
{{- end }}
{{- if eq .role "front" }}
- --webhooks-url=http://sparkshard-webhooks.{{ $domain }}
{{- end }}
{{- if eq .role "gateway" }}
- --gateway-port={{ $values.gateway.port }}
{{- if $values.gateway.tls.secretName }}
- --gateway-tls-dir=/etc/sparkshard/gateway-tls
{{- end }}
{{- end }}
{{- if eq .role "relay" }}
- --functions-url=http://{{ ternary "sparkshard-functions" "sparkshard-reconcile" $values.knative.enabled }}.{{ $domain }}
- --webhook-svc-name=sparkshard-admission
- --manage-certificate={{ not $values.certManager.enabled }}
- --manage-front-credential={{ $values.knative.enabled }}
{{- end }}
{{- if eq .role "webhooks" }}
{{- /* They add a finalizer, and must not add it to what the relays leave to another operator. */}}
{{- $previous := "" }}
{{- range $values.relay.extraArgs }}
{{- if or (regexMatch "^--selector(=|$)" (toString .)) (eq $previous "--selector") }}
- {{ quote . }}
{{- end }}
{{- $previous = toString . }}
{{- end }}
{{- end }}
{{- range concat ($values.extraArgs | default list) ((get $values .role).extraArgs | default list) }}
- {{ quote . }}
{{- end }}
{{- end }}

{{/* Only fields that stock Knative admits. */}}
{{- define "sparkshard.containerBase" -}}
{{- $image := .Values.image }}
{{- /* A values file makes a tag of digits a float, which toString would write as 2.0270101e+07. */}}
{{- $tag := $image.tag | default .Chart.AppVersion | toJson | trimAll "\"" -}}
image: {{ print $image.repository (ternary (print ":" $tag) (print "@" $image.digest) (empty $image.digest)) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
securityContext:
  {{- toYaml .Values.securityContext | nindent 2 }}
{{- end }}

{{- define "sparkshard.container" -}}
{{- $values := .root.Values }}
{{- $own := get $values .role -}}
name: {{ .role }}
{{ include "sparkshard.containerBase" .root }}
{{- if kindIs "slice" $values.nodeArgs }}
command: {{ concat (list "node") $values.nodeArgs (list "/opt/sparkshard/dist/sparkshard.js") | toJson }}
{{- end }}
args:
  {{- include "sparkshard.args" . | nindent 2 }}
{{- with concat ($values.extraEnv | default list) ($own.extraEnv | default list) }}
env:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- $mounts := $values.extraVolumeMounts | default list }}
{{- if and (eq .role "gateway") (($values.gateway).tls).secretName }}
{{- $mounts = append $mounts (dict "name" "gateway-tls" "mountPath" "/etc/sparkshard/gateway-tls" "readOnly" true) }}
{{- end }}
{{- with $mounts }}
volumeMounts:
  {{- toYaml . | nindent 2 }}
{{- end }}
resources:
  {{- toYaml $own.resources | nindent 2 }}
{{- end }}

{{- define "sparkshard.podBase" -}}
serviceAccountName: sparkshard-{{ .role }}
# A Service named after us would otherwise set SPARKSHARD_* variables, which are read as flags.
enableServiceLinks: false
{{- if or (not .knative) (include "sparkshard.knativeHasPriority" .root) }}
{{- with include "sparkshard.priorityClassName" . }}
priorityClassName: {{ quote . }}
{{- end }}
{{- end }}
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* Stock Knative refuses these, so its Services get them only where it has been set up to allow them. */}}
{{- define "sparkshard.placement" -}}
{{- range $field, $value := .Values.placement }}
{{- if and $value (ne $field "priorityClassName") }}
{{- dict $field $value | toYaml | nindent 6 }}
{{- end }}
{{- end }}
{{- end }}

{{- define "sparkshard.podLabels" -}}
{{ include "sparkshard.labels" . }}
{{- with .root.Values.podLabels }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{- define "sparkshard.podAnnotations" -}}
{{- $scrape := dict "prometheus.io/scrape" (toString (not .Values.podMonitor.enabled)) "prometheus.io/port" (toString .Values.httpPort) }}
{{- merge (dict) (.Values.podAnnotations | default dict) $scrape | toYaml }}
{{- end }}
