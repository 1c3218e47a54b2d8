# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkclusters.spark.apache.org
spec:
  group: spark.apache.org
  scope: Namespaced
  names:
    kind: SparkCluster
    listKind: SparkClusterList
    plural: sparkclusters
    singular: sparkcluster
    shortNames:
      - sparkcluster
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Current State
          type: string
          jsonPath: .status.currentState.currentStateSummary
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Workers
          type: integer
          jsonPath: .status.sparkshard.workers.ready
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
      schema:
        openAPIV3Schema:
          type: object
          description: A standalone Spark master and its workers.
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              required:
                - runtimeVersions
                - clusterTolerations
              properties:
                runtimeVersions:
                  type: object
                  required:
                    - sparkVersion
                  properties:
                    sparkVersion:
                      type: string
                      description: Such as 4.0.1. It replaces {{SPARK_VERSION}} in the image, and is the label spark-version.
                    scalaVersion:
                      type: string
                      description: Has no effect.
                    jdkVersion:
                      type: string
                      description: Has no effect.
                  description: The versions in the image.
                clusterTolerations:
                  type: object
                  required:
                    - instanceConfig
                  properties:
                    instanceConfig:
                      type: object
                      required:
                        - initWorkers
                        - minWorkers
                        - maxWorkers
                      properties:
                        initWorkers:
                          format: int32
                          type: integer
                          description: How many to start with. Editing it scales the workers.
                        minWorkers:
                          format: int32
                          type: integer
                          description: The fewest that the autoscaler leaves. From 1, the workers get a PodDisruptionBudget.
                        maxWorkers:
                          format: int32
                          type: integer
                          description: The most that the autoscaler starts. There is an autoscaler only if this exceeds minWorkers.
                      description: How many workers to run.
                  description: The cluster's size.
                sparkConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Spark properties of the master and the workers, among them the image. Applications bring their own.
                masterSpec:
                  type: object
                  properties:
                    statefulSetMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the StatefulSet.
                    statefulSetSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        replicas:
                          format: int32
                          type: integer
                          description: Has no effect.
                        selector:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
                            matchLabels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Further labels for the selector. The pods get them too.
                          description: "Needs no value: the role and the cluster's name are added."
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pods. Spark runs in the container named master, which is added if it is missing.
                        volumeClaimTemplates:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              metadata:
                                x-kubernetes-preserve-unknown-fields: true
                                type: object
                                properties:
                                  name:
                                    type: string
                                    description: The name by which containers mount the claim.
                                description: The claim's metadata.
                          description: A claim for each pod. To change these, suspend and resume the cluster.
                      description: The base of the StatefulSet's spec, with any of Kubernetes' fields.
                    serviceMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the Service.
                    serviceSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        type:
                          type: string
                          description: Must be ClusterIP, as the Service is headless.
                        selector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Further labels that the pods must have.
                        ports:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              port:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: Further ports. One with the name or number of a standard port replaces it.
                      description: The base of the Service's spec, with any of Kubernetes' fields.
                  description: The master's StatefulSet and Service.
                workerSpec:
                  type: object
                  properties:
                    statefulSetMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the StatefulSet.
                    statefulSetSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        replicas:
                          format: int32
                          type: integer
                          description: Has no effect.
                        selector:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
                            matchLabels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Further labels for the selector. The pods get them too.
                          description: "Needs no value: the role and the cluster's name are added."
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pods. Spark runs in the container named worker, which is added if it is missing.
                        volumeClaimTemplates:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              metadata:
                                x-kubernetes-preserve-unknown-fields: true
                                type: object
                                properties:
                                  name:
                                    type: string
                                    description: The name by which containers mount the claim.
                                description: The claim's metadata.
                          description: A claim for each pod. To change these, suspend and resume the cluster.
                      description: The base of the StatefulSet's spec, with any of Kubernetes' fields.
                    serviceMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the Service.
                    serviceSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        type:
                          type: string
                          description: Must be ClusterIP, as the Service is headless.
                        selector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Further labels that the pods must have.
                        ports:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              port:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: Further ports. One with the name or number of a standard port replaces it.
                      description: The base of the Service's spec, with any of Kubernetes' fields.
                    horizontalPodAutoscalerSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties: {}
                      description: Replaces the autoscaler's default metrics and behavior.
                  description: The workers' StatefulSet, Service and autoscaler.
                suspend:
                  type: boolean
                  description: Deletes the master and the workers, which ends their applications. Clearing it starts them anew.
              description: The cluster to run. An edit is applied at once, and may restart its pods.
            status:
              type: object
              properties:
                currentState:
                  type: object
                  properties:
                    currentStateSummary:
                      type: string
                      description: Submitted, RunningHealthy, Suspended, SchedulingFailure or Failed.
                    lastTransitionTime:
                      type: string
                      description: When the state was entered.
                    message:
                      type: string
                      description: Why the state was entered.
                  description: RunningHealthy means that its objects exist. The conditions say what is ready.
                stateTransitionHistory:
                  x-kubernetes-map-type: atomic
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      currentStateSummary:
                        type: string
                        description: Submitted, RunningHealthy, Suspended, SchedulingFailure or Failed.
                      lastTransitionTime:
                        type: string
                        description: When the state was entered.
                      message:
                        type: string
                        description: Why the state was entered.
                  description: The states passed through, by rising number.
                currentAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          format: int64
                          type: integer
                          description: Always 0.
                        restartCounter:
                          format: int64
                          type: integer
                          description: Always 0.
                      description: Has the shape of an application's.
                  description: A cluster has one attempt.
                previousAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          format: int64
                          type: integer
                          description: Always 0.
                        restartCounter:
                          format: int64
                          type: integer
                          description: Always 0.
                      description: Has the shape of an application's.
                  description: Never written.
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                    properties:
                      type:
                        type: string
                        description: What the condition is about.
                      status:
                        type: string
                        description: True, False or Unknown.
                      reason:
                        type: string
                        description: Why it has this status, in one CamelCase word.
                      message:
                        type: string
                        description: Why it has this status, for people.
                      lastTransitionTime:
                        format: date-time
                        type: string
                        description: When the status last changed.
                      observedGeneration:
                        format: int64
                        type: integer
                        description: The generation of the spec that the condition is about.
                  description: Observations about the resource, such as what blocks it.
                sparkshard:
                  type: object
                  properties:
                    diagnosis:
                      description: Why it is blocked, or why it failed.
                      type: object
                      required:
                        - cause
                        - blame
                        - summary
                        - remedy
                        - since
                      properties:
                        cause:
                          description: One CamelCase word from the documented list.
                          type: string
                        blame:
                          description: Job, Configuration, Infrastructure or Person.
                          type: string
                        summary:
                          description: What happened, in one line.
                          type: string
                        remedy:
                          description: What to change.
                          type: string
                        since:
                          description: When it began.
                          type: string
                    masterUrl:
                      type: string
                      description: What an application in the same namespace gives as spark.master.
                    workers:
                      type: object
                      required:
                        - wanted
                        - ready
                      properties:
                        wanted:
                          format: int32
                          type: integer
                          description: The StatefulSet's replicas, which an autoscaler or kubectl scale may have changed.
                        ready:
                          format: int32
                          type: integer
                          description: How many have registered with the master.
                      description: The workers' count.
                    admission:
                      type: object
                      required:
                        - workload
                        - size
                        - placement
                      properties:
                        workload:
                          type: string
                          description: The Workload's uid.
                        size:
                          type: string
                          description: A digest of what was admitted. An edit that changes it queues the cluster again.
                        placement:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties: {}
                          description: What Kueue adds to the pods of each role.
                      description: Kueue's admission, under which the cluster runs.
                    evicted:
                      type: boolean
                      description: The cluster is suspended because it lost its admission, and keeps its place in the queue.
                    failure:
                      type: object
                      required:
                        - spec
                        - diagnosis
                      properties:
                        spec:
                          type: string
                          description: A digest of the spec that failed. Any other is tried.
                        diagnosis:
                          description: Why it is blocked, or why it failed.
                          type: object
                          required:
                            - cause
                            - blame
                            - summary
                            - remedy
                            - since
                          properties:
                            cause:
                              description: One CamelCase word from the documented list.
                              type: string
                            blame:
                              description: Job, Configuration, Infrastructure or Person.
                              type: string
                            summary:
                              description: What happened, in one line.
                              type: string
                            remedy:
                              description: What to change.
                              type: string
                            since:
                              description: When it began.
                              type: string
                      description: Why the cluster could not start.
                  description: What this operator adds to the API's status.
              description: What the cluster is doing.
    - name: v1beta1
      served: true
      storage: false
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Current State
          type: string
          jsonPath: .status.currentState.currentStateSummary
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Workers
          type: integer
          jsonPath: .status.sparkshard.workers.ready
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
      schema:
        openAPIV3Schema:
          type: object
          description: A standalone Spark master and its workers.
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              required:
                - runtimeVersions
                - clusterTolerations
              properties:
                runtimeVersions:
                  type: object
                  required:
                    - sparkVersion
                  properties:
                    sparkVersion:
                      type: string
                      description: Such as 4.0.1. It replaces {{SPARK_VERSION}} in the image, and is the label spark-version.
                    scalaVersion:
                      type: string
                      description: Has no effect.
                    jdkVersion:
                      type: string
                      description: Has no effect.
                  description: The versions in the image.
                clusterTolerations:
                  type: object
                  required:
                    - instanceConfig
                  properties:
                    instanceConfig:
                      type: object
                      required:
                        - initWorkers
                        - minWorkers
                        - maxWorkers
                      properties:
                        initWorkers:
                          format: int32
                          type: integer
                          description: How many to start with. Editing it scales the workers.
                        minWorkers:
                          format: int32
                          type: integer
                          description: The fewest that the autoscaler leaves. From 1, the workers get a PodDisruptionBudget.
                        maxWorkers:
                          format: int32
                          type: integer
                          description: The most that the autoscaler starts. There is an autoscaler only if this exceeds minWorkers.
                      description: How many workers to run.
                  description: The cluster's size.
                sparkConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Spark properties of the master and the workers, among them the image. Applications bring their own.
                masterSpec:
                  type: object
                  properties:
                    statefulSetMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the StatefulSet.
                    statefulSetSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        replicas:
                          format: int32
                          type: integer
                          description: Has no effect.
                        selector:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
                            matchLabels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Further labels for the selector. The pods get them too.
                          description: "Needs no value: the role and the cluster's name are added."
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pods. Spark runs in the container named master, which is added if it is missing.
                        volumeClaimTemplates:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              metadata:
                                x-kubernetes-preserve-unknown-fields: true
                                type: object
                                properties:
                                  name:
                                    type: string
                                    description: The name by which containers mount the claim.
                                description: The claim's metadata.
                          description: A claim for each pod. To change these, suspend and resume the cluster.
                      description: The base of the StatefulSet's spec, with any of Kubernetes' fields.
                    serviceMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the Service.
                    serviceSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        type:
                          type: string
                          description: Must be ClusterIP, as the Service is headless.
                        selector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Further labels that the pods must have.
                        ports:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              port:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: Further ports. One with the name or number of a standard port replaces it.
                      description: The base of the Service's spec, with any of Kubernetes' fields.
                  description: The master's StatefulSet and Service.
                workerSpec:
                  type: object
                  properties:
                    statefulSetMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the StatefulSet.
                    statefulSetSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        replicas:
                          format: int32
                          type: integer
                          description: Has no effect.
                        selector:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
                            matchLabels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Further labels for the selector. The pods get them too.
                          description: "Needs no value: the role and the cluster's name are added."
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pods. Spark runs in the container named worker, which is added if it is missing.
                        volumeClaimTemplates:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              metadata:
                                x-kubernetes-preserve-unknown-fields: true
                                type: object
                                properties:
                                  name:
                                    type: string
                                    description: The name by which containers mount the claim.
                                description: The claim's metadata.
                          description: A claim for each pod. To change these, suspend and resume the cluster.
                      description: The base of the StatefulSet's spec, with any of Kubernetes' fields.
                    serviceMetadata:
                      type: object
                      properties:
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                        deletionGracePeriodSeconds:
                          type: integer
                          format: int64
                        deletionTimestamp:
                          type: string
                          format: date-time
                        finalizers:
                          type: array
                          items:
                            type: string
                        generateName:
                          type: string
                        generation:
                          type: integer
                          format: int64
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        managedFields:
                          type: array
                          items:
                            type: object
                            properties:
                              apiVersion:
                                type: string
                              fieldsType:
                                type: string
                              fieldsV1:
                                type: object
                              manager:
                                type: string
                              operation:
                                type: string
                              subresource:
                                type: string
                              time:
                                type: string
                                format: date-time
                        name:
                          type: string
                        namespace:
                          type: string
                        ownerReferences:
                          type: array
                          items:
                            type: object
                            required:
                              - apiVersion
                              - kind
                              - name
                              - uid
                            properties:
                              apiVersion:
                                type: string
                              blockOwnerDeletion:
                                type: boolean
                              controller:
                                type: boolean
                              kind:
                                type: string
                              name:
                                type: string
                              uid:
                                type: string
                        resourceVersion:
                          type: string
                        selfLink:
                          type: string
                        uid:
                          type: string
                      description: Labels and annotations for the Service.
                    serviceSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        type:
                          type: string
                          description: Must be ClusterIP, as the Service is headless.
                        selector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Further labels that the pods must have.
                        ports:
                          type: array
                          items:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              port:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: Further ports. One with the name or number of a standard port replaces it.
                      description: The base of the Service's spec, with any of Kubernetes' fields.
                    horizontalPodAutoscalerSpec:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties: {}
                      description: Replaces the autoscaler's default metrics and behavior.
                  description: The workers' StatefulSet, Service and autoscaler.
                suspend:
                  type: boolean
                  description: Deletes the master and the workers, which ends their applications. Clearing it starts them anew.
              description: The cluster to run. An edit is applied at once, and may restart its pods.
            status:
              type: object
              properties:
                currentState:
                  type: object
                  properties:
                    currentStateSummary:
                      type: string
                      description: Submitted, RunningHealthy, Suspended, SchedulingFailure or Failed.
                    lastTransitionTime:
                      type: string
                      description: When the state was entered.
                    message:
                      type: string
                      description: Why the state was entered.
                  description: RunningHealthy means that its objects exist. The conditions say what is ready.
                stateTransitionHistory:
                  x-kubernetes-map-type: atomic
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      currentStateSummary:
                        type: string
                        description: Submitted, RunningHealthy, Suspended, SchedulingFailure or Failed.
                      lastTransitionTime:
                        type: string
                        description: When the state was entered.
                      message:
                        type: string
                        description: Why the state was entered.
                  description: The states passed through, by rising number.
                currentAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          format: int64
                          type: integer
                          description: Always 0.
                        restartCounter:
                          format: int64
                          type: integer
                          description: Always 0.
                      description: Has the shape of an application's.
                  description: A cluster has one attempt.
                previousAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          format: int64
                          type: integer
                          description: Always 0.
                        restartCounter:
                          format: int64
                          type: integer
                          description: Always 0.
                      description: Has the shape of an application's.
                  description: Never written.
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                    properties:
                      type:
                        type: string
                        description: What the condition is about.
                      status:
                        type: string
                        description: True, False or Unknown.
                      reason:
                        type: string
                        description: Why it has this status, in one CamelCase word.
                      message:
                        type: string
                        description: Why it has this status, for people.
                      lastTransitionTime:
                        format: date-time
                        type: string
                        description: When the status last changed.
                      observedGeneration:
                        format: int64
                        type: integer
                        description: The generation of the spec that the condition is about.
                  description: Observations about the resource, such as what blocks it.
                sparkshard:
                  type: object
                  properties:
                    diagnosis:
                      description: Why it is blocked, or why it failed.
                      type: object
                      required:
                        - cause
                        - blame
                        - summary
                        - remedy
                        - since
                      properties:
                        cause:
                          description: One CamelCase word from the documented list.
                          type: string
                        blame:
                          description: Job, Configuration, Infrastructure or Person.
                          type: string
                        summary:
                          description: What happened, in one line.
                          type: string
                        remedy:
                          description: What to change.
                          type: string
                        since:
                          description: When it began.
                          type: string
                    masterUrl:
                      type: string
                      description: What an application in the same namespace gives as spark.master.
                    workers:
                      type: object
                      required:
                        - wanted
                        - ready
                      properties:
                        wanted:
                          format: int32
                          type: integer
                          description: The StatefulSet's replicas, which an autoscaler or kubectl scale may have changed.
                        ready:
                          format: int32
                          type: integer
                          description: How many have registered with the master.
                      description: The workers' count.
                    admission:
                      type: object
                      required:
                        - workload
                        - size
                        - placement
                      properties:
                        workload:
                          type: string
                          description: The Workload's uid.
                        size:
                          type: string
                          description: A digest of what was admitted. An edit that changes it queues the cluster again.
                        placement:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties: {}
                          description: What Kueue adds to the pods of each role.
                      description: Kueue's admission, under which the cluster runs.
                    evicted:
                      type: boolean
                      description: The cluster is suspended because it lost its admission, and keeps its place in the queue.
                    failure:
                      type: object
                      required:
                        - spec
                        - diagnosis
                      properties:
                        spec:
                          type: string
                          description: A digest of the spec that failed. Any other is tried.
                        diagnosis:
                          description: Why it is blocked, or why it failed.
                          type: object
                          required:
                            - cause
                            - blame
                            - summary
                            - remedy
                            - since
                          properties:
                            cause:
                              description: One CamelCase word from the documented list.
                              type: string
                            blame:
                              description: Job, Configuration, Infrastructure or Person.
                              type: string
                            summary:
                              description: What happened, in one line.
                              type: string
                            remedy:
                              description: What to change.
                              type: string
                            since:
                              description: When it began.
                              type: string
                      description: Why the cluster could not start.
                  description: What this operator adds to the API's status.
              description: What the cluster is doing.
