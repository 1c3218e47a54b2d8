# Written by `npm run manifests` from cli/install/hooks.ts.
systemNamespaces:
  - kube-system
  - kube-public
  - kube-node-lease
  - knative-serving
  - knative-eventing
  - kourier-system
  - istio-system
  - contour-internal
  - contour-external
crds:
  - sparkapplications.sparkoperator.k8s.io
  - scheduledsparkapplications.sparkoperator.k8s.io
  - sparkconnects.sparkoperator.k8s.io
  - sparkapplications.spark.apache.org
  - sparkclusters.spark.apache.org
  - shuffleshards.kube-shuffle-sharder.io
  - shuffleledgers.sparkshard.io
  - queuetickets.sparkshard.io
  - queueledgers.sparkshard.io
hooks:
  - name: kubeflow-applications
    features:
      - kubeflow
    mutatePath: /mutate-application
    validatePath: /validate-application
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1beta2
      resources:
        - sparkapplications
        - scheduledsparkapplications
      operations:
        - CREATE
        - UPDATE
  - name: kubeflow-v1alpha1
    features:
      - kubeflow
    mutatePath: /mutate-application
    validatePath: /validate-application
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1alpha1
      resources:
        - sparkconnects
      operations:
        - CREATE
        - UPDATE
  - name: apache-applications
    features:
      - apache
    mutatePath: /mutate-application
    validatePath: /validate-application
    rule:
      apiGroups:
        - spark.apache.org
      apiVersions:
        - v1
      resources:
        - sparkapplications
        - sparkclusters
      operations:
        - CREATE
        - UPDATE
  - name: pod-settings
    mutatePath: /mutate-pod
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods
      operations:
        - CREATE
    objects:
      - key: sparkshard.io/pod-settings
        operator: In
        values:
          - "true"
  - name: adopted-executors
    mutatePath: /mutate-pod
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods
      operations:
        - CREATE
    objects:
      - key: sparkoperator.k8s.io/launched-by-spark-operator
        operator: In
        values:
          - "true"
      - key: spark-role
        operator: In
        values:
          - executor
      - key: sparkshard.io/attempt
        operator: DoesNotExist
    features:
      - kubeflow
  - name: shuffle-kubeflow-by-namespace
    features:
      - shuffle-sharding
      - kubeflow
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1beta2
      resources:
        - sparkapplications
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-kubeflow-by-label
    features:
      - shuffle-sharding
      - kubeflow
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1beta2
      resources:
        - sparkapplications
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: NotIn
        values:
          - enabled
    objects:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-spark-connect-by-namespace
    features:
      - shuffle-sharding
      - kubeflow
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1alpha1
      resources:
        - sparkconnects
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-spark-connect-by-label
    features:
      - shuffle-sharding
      - kubeflow
    rule:
      apiGroups:
        - sparkoperator.k8s.io
      apiVersions:
        - v1alpha1
      resources:
        - sparkconnects
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: NotIn
        values:
          - enabled
    objects:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-apache-by-namespace
    features:
      - shuffle-sharding
      - apache
    rule:
      apiGroups:
        - spark.apache.org
      apiVersions:
        - v1
      resources:
        - sparkapplications
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-apache-by-label
    features:
      - shuffle-sharding
      - apache
    rule:
      apiGroups:
        - spark.apache.org
      apiVersions:
        - v1
      resources:
        - sparkapplications
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: NotIn
        values:
          - enabled
    objects:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-spark-cluster-by-namespace
    features:
      - shuffle-sharding
      - apache
    rule:
      apiGroups:
        - spark.apache.org
      apiVersions:
        - v1
      resources:
        - sparkclusters
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-spark-cluster-by-label
    features:
      - shuffle-sharding
      - apache
    rule:
      apiGroups:
        - spark.apache.org
      apiVersions:
        - v1
      resources:
        - sparkclusters
      operations:
        - CREATE
        - UPDATE
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: NotIn
        values:
          - enabled
    objects:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-pods-by-namespace
    features:
      - shuffle-sharding
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods
      operations:
        - CREATE
    validatePath: /validate-pod
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-pods-by-label
    features:
      - shuffle-sharding
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods
      operations:
        - CREATE
    validatePath: /validate-pod
    mutatePath: /mutate-shuffle
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: NotIn
        values:
          - enabled
    objects:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
  - name: shuffle-pod-label
    features:
      - shuffle-sharding
    validatePath: /validate-pod
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods
        - pods/status
      operations:
        - UPDATE
    objects:
      - key: sparkshard.io/shuffle-shard
        operator: Exists
    condition:
      name: label-changes
      expression: "(has(object.metadata.labels) && 'sparkshard.io/shuffle-shard' in
        object.metadata.labels ?
        object.metadata.labels['sparkshard.io/shuffle-shard'] : '') !=
        (has(oldObject.metadata.labels) && 'sparkshard.io/shuffle-shard' in
        oldObject.metadata.labels ?
        oldObject.metadata.labels['sparkshard.io/shuffle-shard'] : '')"
  - name: shuffle-bindings
    features:
      - shuffle-sharding
    validatePath: /validate-pod
    rule:
      apiGroups:
        - ""
      apiVersions:
        - v1
      resources:
        - pods/binding
        - bindings
      operations:
        - CREATE
    namespaces:
      - key: kube-shuffle-sharder.io/affinity-injection
        operator: In
        values:
          - enabled
    condition:
      name: other-binders
      expression: request.userInfo.username != 'system:kube-scheduler'
  - name: shuffleshards
    features:
      - shuffle-sharding
    validatePath: /validate-shuffleshard
    rule:
      apiGroups:
        - kube-shuffle-sharder.io
      apiVersions:
        - v1
      resources:
        - shuffleshards
      operations:
        - CREATE
        - UPDATE
    clusterScoped: true
