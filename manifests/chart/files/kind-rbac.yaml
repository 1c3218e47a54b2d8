# Written by `npm run manifests` from the descriptors in cli/kinds.
view:
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - get
      - list
      - watch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications
    verbs:
      - get
      - list
      - watch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - get
      - list
      - watch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - get
      - list
      - watch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - get
      - list
      - watch
edit:
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
webhooks:
  - feature: shuffle-sharding
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - list
    where: cluster
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - get
  - feature: --enable-resource-quota-enforcement
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - list
  - feature: shuffle-sharding
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - list
    where: cluster
  - feature: --enable-resource-quota-enforcement
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - list
  - feature: shuffle-sharding
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - list
    where: cluster
  - feature: --enable-resource-quota-enforcement
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - list
  - feature: shuffle-sharding
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - list
    where: cluster
functions:
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - get
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications/status
    verbs:
      - update
      - patch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications/finalizers
    verbs:
      - update
  - feature: shuffle-sharding
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - list
    where: cluster
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - list
      - patch
      - delete
  - feature: kubeflow
    apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - get
      - create
      - delete
  - feature: --http-route-url-format
    apiGroups:
      - gateway.networking.k8s.io
    resources:
      - httproutes
    verbs:
      - get
      - create
      - delete
  - feature: --enable-driver-pdb
    apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - get
      - create
      - delete
  - feature: --enable-batch-scheduler
    apiGroups:
      - scheduling.volcano.sh
      - scheduling.x-k8s.io
    resources:
      - podgroups
    verbs:
      - get
      - create
      - delete
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications
    verbs:
      - get
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications/status
    verbs:
      - update
      - patch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications/finalizers
    verbs:
      - update
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - create
      - list
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - get
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects/status
    verbs:
      - update
      - patch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects/finalizers
    verbs:
      - update
  - feature: shuffle-sharding
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - list
    where: cluster
  - feature: kubeflow
    apiGroups:
      - ""
    resources:
      - services
    verbs:
      - update
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - get
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications/status
    verbs:
      - update
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications/finalizers
    verbs:
      - update
  - feature: shuffle-sharding
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - list
    where: cluster
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - list
      - patch
      - delete
  - feature: apache
    apiGroups:
      - gateway.networking.k8s.io
    resources:
      - httproutes
      - grpcroutes
    verbs:
      - get
      - create
      - delete
  - feature: apache
    apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - get
      - create
      - delete
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - workloads
    verbs:
      - get
      - create
      - delete
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - workloads/status
    verbs:
      - patch
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - resourceflavors
    verbs:
      - get
    where: cluster
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - workloadpriorityclasses
    verbs:
      - get
    where: cluster
  - feature: --kueue
    apiGroups:
      - scheduling.k8s.io
    resources:
      - priorityclasses
    verbs:
      - get
      - list
    where: cluster
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - get
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters/status
    verbs:
      - update
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters/finalizers
    verbs:
      - update
  - feature: shuffle-sharding
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - list
    where: cluster
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - patch
  - feature: apache
    apiGroups:
      - ""
    resources:
      - services
    verbs:
      - get
      - create
      - update
      - patch
      - delete
  - feature: apache
    apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - get
      - create
      - update
      - patch
      - delete
  - feature: apache
    apiGroups:
      - apps
    resources:
      - statefulsets
    verbs:
      - get
      - create
      - update
      - patch
      - delete
  - feature: apache
    apiGroups:
      - autoscaling
    resources:
      - horizontalpodautoscalers
    verbs:
      - get
      - create
      - update
      - patch
      - delete
  - feature: apache
    apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - get
      - create
      - update
      - patch
      - delete
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - workloads
    verbs:
      - patch
relay:
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkapplications
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - scheduledsparkapplications
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: kubeflow
    apiGroups:
      - sparkoperator.k8s.io
    resources:
      - sparkconnects
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: kubeflow
    apiGroups:
      - ""
    resources:
      - services
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: --kueue
    apiGroups:
      - kueue.x-k8s.io
    resources:
      - workloads
    verbs:
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - get
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - ""
    resources:
      - services
    verbs:
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - networking.k8s.io
    resources:
      - networkpolicies
    verbs:
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - apps
    resources:
      - statefulsets
    verbs:
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - autoscaling
    resources:
      - horizontalpodautoscalers
    verbs:
      - list
      - watch
      - patch
  - feature: apache
    apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - list
      - watch
      - patch
uninstall:
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkapplications
    verbs:
      - get
      - list
      - patch
  - feature: apache
    apiGroups:
      - spark.apache.org
    resources:
      - sparkclusters
    verbs:
      - get
      - list
      - patch
