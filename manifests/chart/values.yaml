image:
  repository: sparkshard
  # Defaults to the chart's appVersion.
  tag: ""
  # Used in place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

knative:
  # false runs the webhooks and functions as plain Deployments, with no front.
  enabled: true
  # Applies `placement` to the Knative Services too. Knative must have the matching kubernetes.podspec-* features on.
  placement: false
  # Whether Knative has kubernetes.podspec-priorityclassname on. Unset, the chart reads knative-serving/config-features.
  priorityClass: null

# Which SparkApplication APIs to serve: kubeflow, apache or both.
apis: [kubeflow]

# Where jobs run: these namespaces together with those the selector matches. With neither, every
# namespace but the operator's and the system's.
namespaces: []
namespaceSelector: {}

rbac:
  # Grants rights over jobs only in `namespaces`, by Roles.
  namespaced: false
  # Lets Kubernetes' view role read applications, and its edit and admin roles change them.
  aggregate: true
  # More rules for webhooks, functions, relay or spark (the drivers), granted where jobs run.
  extraRules: {}

spark:
  # Lets a driver create its executors.
  serviceAccount:
    create: true
    # The name in Kubeflow's chart and examples. An account that something else made is used as it is.
    name: spark-operator-spark
    annotations: {}
  # Where to create it. Defaults to `namespaces`, or else to default.
  namespaces: []

shuffleSharding:
  enabled: true
  nodeGroupAutoDiscoveryLabel: kube-shuffle-sharder.io/node-group
  tenantLabel: kube-shuffle-sharder.io/tenant
  numNodeGroups: 2
  # The most node groups that two tenants may share. Unset, shards need only differ.
  maxOverlap: null
  # Groups that stay allocatable while scaled to zero, each GROUP or GROUP=ZONE.
  nodeGroups: []
  # Namespaces whose pods and applications may name their own tenant.
  tenantChoiceNamespaces: []

# How the API server reaches the front or, without Knative, the webhooks.
admission:
  # Private GKE clusters let the control plane reach only 443 and 10250.
  port: 9443
  servicePort: 443
  # For clusters whose control plane cannot reach pod addresses.
  hostNetwork: false
  # NetworkPolicy peers, such as the control plane's ipBlock. Empty makes no policy.
  allowFrom: []

certManager:
  enabled: false
  # Defaults to an authority that the chart sets up.
  issuerRef: {}

webhooks:
  # With Knative. Admission fails closed, so it never scales to zero.
  autoscaling: {minScale: 2, maxScale: 10, target: 50}
  # Without Knative.
  replicas: 2
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    limits: {memory: 512Mi}
  extraArgs: []
  extraEnv: []

functions:
  # Unset, minScale is 0 if the functions have a priority class. Otherwise it is 1, as a full cluster would have no room for them.
  autoscaling: {minScale: null, maxScale: 10, target: 20}
  replicas: 2
  resources:
    requests: {cpu: 250m, memory: 128Mi}
    limits: {memory: 512Mi}
  extraArgs: []
  extraEnv: []

relay:
  replicas: 2
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}
  extraArgs: []
  extraEnv: []

front:
  replicas: 2
  resources:
    requests: {cpu: 50m, memory: 96Mi}
    limits: {memory: 256Mi}
  extraArgs: []
  extraEnv: []

# One endpoint for all SparkConnect servers, which wakes those that sleep.
gateway:
  enabled: false
  replicas: 2
  port: 15002
  # HOST:PORT as clients reach it, for `sparkshard connect`. Defaults to its Service.
  address: ""
  tls:
    # A Secret of type kubernetes.io/tls in the release's namespace.
    secretName: ""
    # Set this in place of secretName if something at `address` ends TLS before the gateway.
    external: false
  service:
    type: ClusterIP
    annotations: {}
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    # Each of --gateway-max-calls can hold 1.6 MiB.
    limits: {memory: 1536Mi}
  extraArgs: []
  extraEnv: []

# The web console. It acts with each caller's own bearer token, and has no rights itself.
console:
  enabled: false
  port: 8080
  # What the pages call this cluster.
  clusterName: this cluster
  # Where a login proxy puts the token, if not in Authorization: X-Forwarded-Access-Token, say.
  tokenHeader: ""
  sparkUi:
    port: 8081
    # How browsers reach that port, such as https://*.spark-ui.example.net. Defaults to *.localhost, for a port-forward.
    url: ""
  resources:
    requests: {cpu: 50m, memory: 128Mi}
    limits: {memory: 1Gi}

hooks:
  # Applies the CRDs before an install, upgrade or rollback. Without it, apply manifests/crds yourself.
  installCrds: true
  # Stops the relays and drops our finalizers before the release is deleted.
  uninstall: true
  # A hook that takes longer fails. Keep this below Helm's --timeout.
  deadlineSeconds: 180
  # How long a failed hook's Job stays, for its log.
  keepFailedSeconds: 600
  resources:
    requests: {cpu: 50m, memory: 128Mi}
    limits: {memory: 512Mi}

# For the Prometheus operator. Without it, pods ask to be scraped by prometheus.io annotations.
podMonitor:
  enabled: false
  labels: {}

logLevel: info
clusterDomain: cluster.local
# Functions, probes and metrics.
httpPort: 8080

# Any flag of `sparkshard serve`, for every role, with the rights that it needs. For example:
#   enable-batch-scheduler: true
#   default-spark-conf: {spark.eventLog.enabled: "true"}
flags: {}

# Options of Node.js and V8 for every role, in place of the image's [--heap-growing-percent=20].
nodeArgs: null

# For every role.
extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
podLabels: {}
podAnnotations: {}

# A class for our pods, so that they can start on a full cluster. placement.priorityClassName replaces it.
priorityClass:
  create: true

# Gives the relays' Lease renewals the API server's leader-election priority.
flowSchema:
  create: true

placement:
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""

securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities:
    drop: [ALL]
  seccompProfile:
    type: RuntimeDefault
