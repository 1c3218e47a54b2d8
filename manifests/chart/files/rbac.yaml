# What each role may do, apart from the rules of each kind in kind-rbac.yaml. Beside the fields of an RBAC rule:
#   where    jobs (the default): where jobs run; operator: the operator's namespace; cluster: cluster-wide
#   feature  granted only with this --flag set, or this word of "sparkshard.features" in templates/_helpers.tpl
# `npm run test:chart` runs the cluster tests with these rules and no others.

front:
  - {where: operator, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-webhook-certificate], verbs: [get, list, watch]}
  - {where: operator, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-front-credential], verbs: [get]}

webhooks:
  - {where: operator, feature: plain, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-webhook-certificate], verbs: [get, list, watch]}
  - {where: operator, feature: knative, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-front-credential], verbs: [get]}
  # For a namespace's defaults. In a Role, this allows only a get of the Role's own namespace.
  - {apiGroups: [""], resources: [namespaces], verbs: [get, list, watch]}
  - {feature: --enable-resource-quota-enforcement, apiGroups: [""], resources: [resourcequotas, limitranges, pods], verbs: [list]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [""], resources: [namespaces, nodes], verbs: [get, list, watch]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [sparkshard.io], resources: [shuffleledgers], verbs: [get, list, watch, create, update]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [kube-shuffle-sharder.io], resources: [shuffleshards], verbs: [list]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [""], resources: [pods], verbs: [get, list]}

functions:
  - {where: operator, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-relay-credential], verbs: [get]}
  - {apiGroups: [""], resources: [pods], verbs: [get, list, create, patch, delete]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [""], resources: [configmaps, services, persistentvolumeclaims], verbs: [get, create, delete]}
  - {apiGroups: [""], resources: [events], verbs: [get, list, create, patch]}
  # For the namespaces that have a queue.
  - {apiGroups: [""], resources: [resourcequotas, limitranges], verbs: [list]}
  - {apiGroups: [sparkshard.io], resources: [queuetickets], verbs: [get, create, patch, delete]}
  - {apiGroups: [sparkshard.io], resources: [queuetickets/status], verbs: [patch]}
  - {apiGroups: [sparkshard.io], resources: [queueledgers], verbs: [get, create, update, delete]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, create, delete]}
  # Some clusters, OpenShift among them, ask this of whoever sets blockOwnerDeletion.
  - {apiGroups: [""], resources: [pods/finalizers], verbs: [update]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [sparkshard.io], resources: [shuffleledgers], verbs: [get, create, update]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [kube-shuffle-sharder.io], resources: [shuffleshards], verbs: [list, create, patch, delete]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [kube-shuffle-sharder.io], resources: [shuffleshards/status], verbs: [update]}
  # A shard is freed only when nothing anywhere still uses it.
  - {where: cluster, feature: shuffle-sharding, apiGroups: [""], resources: [namespaces, pods], verbs: [list]}

relay:
  - {where: operator, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-relay-credential], verbs: [get, create, patch]}
  - {where: operator, feature: knative, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-front-credential], verbs: [get, list, watch, create, patch]}
  - {where: operator, feature: own-certificate, apiGroups: [""], resources: [secrets], resourceNames: [sparkshard-webhook-certificate], verbs: [get, list, watch, create, patch]}
  # To see an older release's pods stop.
  - {where: operator, feature: own-certificate, apiGroups: [""], resources: [pods], verbs: [list]}
  - where: cluster
    feature: own-certificate
    apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: ['{{ include "sparkshard.configurationName" . }}']
    verbs: [get, list, watch, patch]
  - {where: cluster, apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get]}
  - {where: operator, apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, delete]}
  - {where: operator, apiGroups: [""], resources: [configmaps], resourceNames: [sparkshard-shards], verbs: [get, list, watch, update]}
  - {where: operator, apiGroups: [""], resources: [configmaps], verbs: [create]}
  - {where: cluster, feature: namespace-selector, apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
  # For a namespace's annotations. In a Role, this allows only a get of the Role's own namespace.
  - {apiGroups: [""], resources: [namespaces], verbs: [get, list, watch]}
  # patch is for giving the shard label to what lacks it.
  - {apiGroups: [""], resources: [pods], verbs: [get, list, watch, patch]}
  # For the namespaces that have a queue.
  - {apiGroups: [""], resources: [resourcequotas], verbs: [list, watch]}
  - {apiGroups: [sparkshard.io], resources: [queuetickets], verbs: [list, watch, patch]}
  - {apiGroups: [sparkshard.io], resources: [queueledgers], verbs: [list, watch]}
  # To say that an object waits for the functions.
  - {apiGroups: [""], resources: [events], verbs: [get, create, patch]}
  # A finalizer keeps the relay's own Roles until it has removed the other finalizers in their namespaces. This is granted
  # in every mode, so that an upgrade out of namespaced mode can delete those Roles.
  - where: cluster
    apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    resourceNames: ['sparkshard:{{ .Release.Namespace }}:relay']
    verbs: [get, list, watch, patch]
  - {where: cluster, feature: shuffle-sharding, apiGroups: [""], resources: [namespaces, nodes], verbs: [list, watch]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [sparkshard.io], resources: [shuffleledgers], verbs: [list, watch]}
  - {where: cluster, feature: shuffle-sharding, apiGroups: [kube-shuffle-sharder.io], resources: [shuffleshards], verbs: [list, watch]}

gateway:
  - {apiGroups: [sparkoperator.k8s.io], resources: [sparkconnects], verbs: [list, watch]}
  # To report use, which wakes a server and keeps it awake.
  - {apiGroups: [sparkoperator.k8s.io], resources: [sparkconnects/status], verbs: [patch]}
  - {where: cluster, feature: namespace-selector, apiGroups: [""], resources: [namespaces], verbs: [list, watch]}

install-crds:
  - where: cluster
    apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: {{ (.Files.Get "files/hooks.yaml" | fromYaml).crds | toJson }}
    verbs: [get, create, patch]

uninstall:
  - where: cluster
    apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: ['{{ include "sparkshard.configurationName" . }}']
    verbs: [get, delete]
  - {where: operator, apiGroups: [apps], resources: [deployments/scale], resourceNames: [sparkshard-relay], verbs: [patch]}
  - {where: operator, apiGroups: [""], resources: [pods], verbs: [list]}
  - {where: operator, apiGroups: [""], resources: [configmaps], resourceNames: [sparkshard-shards], verbs: [delete]}
  - {apiGroups: [""], resources: [pods], verbs: [get, list, patch]}
  - where: cluster
    apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    resourceNames: ['sparkshard:{{ .Release.Namespace }}:relay']
    verbs: [get, list, patch]
  - {where: cluster, feature: shuffle-sharding, apiGroups: [kube-shuffle-sharder.io], resources: [shuffleshards], verbs: [get, list, patch]}

# A driver, in its own namespace.
spark:
  - {apiGroups: [""], resources: [pods, configmaps, services, persistentvolumeclaims], verbs: [get, list, watch, create, update, patch, delete, deletecollection]}
  # For spark.kubernetes.allocation.pods.allocator, and for the plugin that resizes executors.
  - {apiGroups: [apps], resources: [statefulsets, deployments], verbs: [get, list, watch, create, update, patch, delete]}
  - {apiGroups: [apps], resources: [statefulsets/scale, deployments/scale], verbs: [get, update, patch]}
  - {apiGroups: [""], resources: [pods/resize], verbs: [update, patch]}
  - {apiGroups: [metrics.k8s.io], resources: [pods], verbs: [get, list]}
