{{/* Takes the role's name. A namespace holds one release, so names carry no release prefix. */}}
{{- define "sparkshard.selector" -}}
app.kubernetes.io/name: sparkshard
app.kubernetes.io/component: {{ . }}
{{- end }}

{{/* Takes (dict "root" $ "role" NAME), like the other templates that depend on a role. */}}
{{- define "sparkshard.labels" -}}
{{ include "sparkshard.selector" .role }}
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
{{- end }}

{{- define "sparkshard.metadata" -}}
name: {{ .name | default (printf "sparkshard-%s" .role) }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- include "sparkshard.labels" . | nindent 2 }}
{{- end }}

{{- define "sparkshard.roles" -}}
webhooks functions relay{{ if .Values.knative.enabled }} front{{ end }}{{ if (.Values.gateway).enabled }} gateway{{ end }}
{{- end }}

{{/* The role that the API server calls over TLS. */}}
{{- define "sparkshard.tlsRole" -}}
{{ ternary "front" "webhooks" .Values.knative.enabled }}
{{- end }}

{{- define "sparkshard.configurationName" -}}
{{ .Release.Namespace }}.sparkshard.io
{{- end }}

{{/* Lists the enabled features and flags, separated by spaces. The RBAC rules and hooks in files/ name those they need. */}}
{{- define "sparkshard.features" -}}
{{ join " " .Values.apis }}
{{- if .Values.knative.enabled }} knative{{ else }} plain{{ end }}
{{- if not .Values.certManager.enabled }} own-certificate{{ end }}
{{- if include "sparkshard.selectorText" . }} namespace-selector{{ end }}
{{- if .Values.shuffleSharding.enabled }} shuffle-sharding{{ end }}
{{- range $name, $value := .Values.flags }}{{ if and $value (ne (toString $value) "false") }} --{{ $name }}{{ end }}{{ end }}
{{- range .Values.extraArgs }}{{ if not (hasSuffix "=false" .) }} {{ splitList "=" . | first }}{{ end }}{{ end }}
{{- end }}

{{/* The namespace selector as a YAML list of requirements. */}}
{{- define "sparkshard.selectorRequirements" -}}
{{- $requirements := list }}
{{- range $key, $value := (.Values.namespaceSelector).matchLabels }}
{{- $requirements = append $requirements (dict "key" $key "operator" "In" "values" (list $value)) }}
{{- end }}
{{- concat $requirements ((.Values.namespaceSelector).matchExpressions | default list) | default list | toYaml }}
{{- end }}

{{/* The same selector as kubectl would take it. */}}
{{- define "sparkshard.selectorText" -}}
{{- $terms := list }}
{{- range include "sparkshard.selectorRequirements" . | fromYamlArray }}
{{- if eq .operator "Exists" }}{{ $terms = append $terms .key }}
{{- else if eq .operator "DoesNotExist" }}{{ $terms = append $terms (printf "!%s" .key) }}
{{- else }}{{ $terms = append $terms (printf "%s %s (%s)" .key (lower .operator) (join "," .values)) }}
{{- end }}
{{- end }}
{{- join "," $terms }}
{{- end }}

{{- define "sparkshard.reservedNamespaces" -}}
{{- prepend (.Files.Get "files/hooks.yaml" | fromYaml).systemNamespaces .Release.Namespace | uniq | toYaml }}
{{- end }}

{{/* Where drivers get a service account, as a YAML list. */}}
{{- define "sparkshard.sparkNamespaces" -}}
{{- without (.Values.spark.namespaces | default .Values.namespaces | default (list "default")) .Release.Namespace | toYaml }}
{{- end }}

{{/* Takes (list $ OBJECT), from lookup. The result is not empty if the object exists outside this release, so that Helm would refuse to adopt it. */}}
{{- define "sparkshard.madeElsewhere" -}}
{{- $release := (first .).Release }}
{{- with last . }}
{{- $name := dig "metadata" "annotations" "meta.helm.sh/release-name" "" . }}
{{- $namespace := dig "metadata" "annotations" "meta.helm.sh/release-namespace" "" . }}
{{- if or (ne $name $release.Name) (ne $namespace $release.Namespace) }}true{{ end }}
{{- end }}
{{- end }}
