# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkapplications.spark.apache.org
spec:
  group: spark.apache.org
  scope: Namespaced
  names:
    kind: SparkApplication
    listKind: SparkApplicationList
    plural: sparkapplications
    singular: sparkapplication
    shortNames:
      - sparkapp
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
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
      schema:
        openAPIV3Schema:
          type: object
          description: A Spark job, run in cluster mode.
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
              properties:
                runtimeVersions:
                  type: object
                  required:
                    - sparkVersion
                  properties:
                    sparkVersion:
                      type: string
                      description: Such as 4.0.1. The pods are built as that version would build them, and it replaces {{SPARK_VERSION}} in images.
                    scalaVersion:
                      type: string
                      description: Has no effect.
                    jdkVersion:
                      type: string
                      description: Has no effect.
                  description: The versions in the image.
                mainClass:
                  type: string
                  description: The class to run. Required for a JVM job.
                jars:
                  type: string
                  description: "The main jar: local:///path in the image, or a URL that the driver can fetch."
                pyFiles:
                  type: string
                  description: The main Python script, then the files that it needs, separated by commas. Not read if jars is set.
                sparkRFiles:
                  type: string
                  description: The main R script. Not read if jars or pyFiles is set.
                files:
                  type: string
                  description: Has no effect. Set spark.files in sparkConf.
                driverArgs:
                  type: array
                  items:
                    type: string
                  description: Arguments for the main class or script.
                proxyUser:
                  type: string
                  description: The Hadoop user that the job acts as.
                deploymentMode:
                  type: string
                  enum:
                    - ClientMode
                    - ClusterMode
                  description: Must be ClusterMode, which is the default.
                sparkConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Spark properties, among them the image, the service account and the sizes.
                driverSpec:
                  type: object
                  properties:
                    podTemplateSpec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: The pod template that Spark builds on.
                  description: The driver's pod.
                executorSpec:
                  type: object
                  properties:
                    podTemplateSpec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: The pod template that Spark builds on.
                  description: The executors' pods.
                configMapSpecs:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        description: The ConfigMap's name.
                      labels:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its labels.
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its annotations.
                      data:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its content, by key.
                  description: ConfigMaps to create before the driver runs. Mount them in a pod template.
                driverServiceIngressList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - ingressMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      ingressMetadata:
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
                        description: The Ingress's name, labels and annotations.
                      ingressSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The Ingress's spec, with any of its API's fields.
                  description: Services of the driver, each with an Ingress.
                driverHttpRouteList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - httpRouteMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      httpRouteMetadata:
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
                        description: The HTTPRoute's name, labels and annotations.
                      httpRouteSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          parentRefs:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: The Gateways that the route attaches to.
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The HTTPRoute's spec, with any of its API's fields.
                  description: Services of the driver, each with an HTTPRoute.
                driverGrpcRouteList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - grpcRouteMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      grpcRouteMetadata:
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
                        description: The GRPCRoute's name, labels and annotations.
                      grpcRouteSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          parentRefs:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: The Gateways that the route attaches to.
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The GRPCRoute's spec, with any of its API's fields.
                  description: Services of the driver, each with a GRPCRoute.
                suspend:
                  type: boolean
                  description: Stops the job and keeps it from starting. Clearing it starts the job anew.
                applicationTolerations:
                  type: object
                  properties:
                    restartConfig:
                      type: object
                      properties:
                        restartPolicy:
                          type: string
                          enum:
                            - Always
                            - Never
                            - OnFailure
                            - OnInfrastructureFailure
                          description: Never, which is the default, OnInfrastructureFailure, OnFailure or Always.
                        maxRestartAttempts:
                          type: integer
                          description: The most restarts, under Always too. Defaults to 3.
                        maxRestartOnFailure:
                          type: integer
                          description: The most restarts after failures in a row.
                        maxRestartOnSchedulingFailure:
                          type: integer
                          description: The most restarts after scheduling failures in a row, in place of maxRestartOnFailure.
                        restartBackoffMillis:
                          type: integer
                          description: The wait before a restart. Defaults to 30000.
                        restartBackoffMillisForFailure:
                          type: integer
                          description: The wait after a failure, in place of restartBackoffMillis.
                        restartBackoffMillisForSchedulingFailure:
                          type: integer
                          description: The wait after a scheduling failure, in place of restartBackoffMillis.
                        restartCounterResetMillis:
                          default: -1
                          type: integer
                          description: An attempt that lasts this long starts the counters again. Off at -1.
                      description: Whether and when the job runs again after it ends.
                    applicationTimeoutConfig:
                      type: object
                      properties:
                        driverStartTimeoutMillis:
                          type: integer
                          description: For the driver's pod to start. Defaults to 300000; off at 0.
                        driverReadyTimeoutMillis:
                          type: integer
                          description: For the started driver to become ready. Defaults to 300000; off at 0.
                        executorStartTimeoutMillis:
                          type: integer
                          description: For initExecutors executors to become ready. Defaults to 300000; off at 0.
                        forceTerminationGracePeriodMillis:
                          type: integer
                          description: For the pods to stop, before the driver is deleted by force. Defaults to 300000.
                        terminationRequeuePeriodMillis:
                          type: integer
                          description: Has no effect, as the operator watches for the pods to go.
                      description: How long each stage of an attempt may take.
                    instanceConfig:
                      type: object
                      properties:
                        initExecutors:
                          type: integer
                          description: How many must be ready for the job to count as running. At 0, the default, executors are not counted.
                        minExecutors:
                          type: integer
                          description: With fewer, the state is RunningWithBelowThresholdExecutors.
                        maxExecutors:
                          type: integer
                          description: With fewer, the state is RunningWithPartialCapacity, unless allocation is dynamic.
                      description: How many ready executors count as healthy. Does not change how many Spark starts.
                    resourceRetainPolicy:
                      type: string
                      enum:
                        - Always
                        - Never
                        - OnFailure
                      description: "When to keep the last attempt's pods, and so their logs: Never, which is the default, OnFailure or Always."
                    resourceRetainDurationMillis:
                      default: -1
                      type: integer
                      description: How long those pods are kept. No limit at -1.
                    ttlAfterStopMillis:
                      default: -1
                      type: integer
                      description: Deletes the application this long after it has stopped. Off at -1.
                  description: Restarts, timeouts and retention. Edits apply at once.
              description: The job to run. An edit applies from the next attempt.
            status:
              type: object
              properties:
                currentState:
                  type: object
                  properties:
                    currentStateSummary:
                      type: string
                      description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                    lastTransitionTime:
                      type: string
                      description: When the state was entered.
                    message:
                      type: string
                      description: Why the state was entered.
                    lastObservedDriverStatus:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties: {}
                      description: The status of the driver's pod at that time.
                  description: Where the application is in its lifecycle.
                stateTransitionHistory:
                  x-kubernetes-map-type: atomic
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      currentStateSummary:
                        type: string
                        description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                      lastTransitionTime:
                        type: string
                        description: When the state was entered.
                      message:
                        type: string
                        description: Why the state was entered.
                      lastObservedDriverStatus:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties: {}
                        description: The status of the driver's pod at that time.
                  description: The states passed through, by rising number.
                currentAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          type: integer
                          description: The attempt's number, counted from 0.
                        restartCounter:
                          type: integer
                          description: The restarts that count against maxRestartAttempts.
                        failureRestartCounter:
                          type: integer
                          description: The restarts after failures in a row.
                        schedulingFailureRestartCounter:
                          type: integer
                          description: The restarts after scheduling failures in a row.
                      description: The attempt's number and the restart counters.
                    stateTransitionHistory:
                      x-kubernetes-map-type: atomic
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          currentStateSummary:
                            type: string
                            description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                          lastTransitionTime:
                            type: string
                            description: When the state was entered.
                          message:
                            type: string
                            description: Why the state was entered.
                          lastObservedDriverStatus:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties: {}
                            description: The status of the driver's pod at that time.
                      description: The states passed through, by rising number.
                  description: The latest attempt.
                previousAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          type: integer
                          description: The attempt's number, counted from 0.
                        restartCounter:
                          type: integer
                          description: The restarts that count against maxRestartAttempts.
                        failureRestartCounter:
                          type: integer
                          description: The restarts after failures in a row.
                        schedulingFailureRestartCounter:
                          type: integer
                          description: The restarts after scheduling failures in a row.
                      description: The attempt's number and the restart counters.
                    stateTransitionHistory:
                      x-kubernetes-map-type: atomic
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          currentStateSummary:
                            type: string
                            description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                          lastTransitionTime:
                            type: string
                            description: When the state was entered.
                          message:
                            type: string
                            description: Why the state was entered.
                          lastObservedDriverStatus:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties: {}
                            description: The status of the driver's pod at that time.
                      description: The states passed through, by rising number.
                  description: The attempt before the latest.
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
                  required:
                    - serial
                  properties:
                    serial:
                      type: integer
                      description: The number of the latest attempt, counted from 1 and never reset.
                    driver:
                      type: object
                      required:
                        - name
                        - uid
                      properties:
                        name:
                          type: string
                          description: The pod's name.
                        uid:
                          type: string
                          description: The pod's uid.
                      description: The one pod that may run as the latest attempt's driver.
                    objects:
                      type: array
                      items:
                        type: object
                        required:
                          - apiVersion
                          - kind
                          - name
                        properties:
                          apiVersion:
                            type: string
                            description: The object's API version.
                          kind:
                            type: string
                            description: The object's kind.
                          name:
                            type: string
                            description: The object's name.
                          uid:
                            type: string
                            description: The object's uid. Absent for what another operator created.
                          pendingFor:
                            type: string
                            description: The uid of the driver that the object is for, while it is still to be created.
                      description: What the attempt created beside its pods and has not released yet.
                    abandoned:
                      type: boolean
                      description: The attempt was given up while its driver could still run, so the driver is not kept for its logs.
                    fingerprint:
                      type: string
                      description: A hash of the spec that the attempt was built from, by which an edit is noticed.
                    statedDefaults:
                      type: string
                      description: Conf keys whose fields the spec set to Spark's own default, which the fingerprint leaves out.
                    dueAt:
                      type: string
                      description: When the attempt was due, if its submission was blocked. Its start deadline counts from here.
                    diagnosis:
                      description: Why the application is blocked, or why it failed.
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
                    queue:
                      description: "While it waits in its namespace's queue: what its place is worked out from."
                      type: object
                      required:
                        - since
                        - order
                        - needs
                      properties:
                        since:
                          description: When the attempt became due. Jobs are served in this order.
                          type: string
                        order:
                          description: Orders the jobs of one second.
                          type: integer
                        needs:
                          type: object
                          additionalProperties:
                            type: string
                          description: What the driver and the first executors request in all.
                        neverFits:
                          description: It exceeds a ResourceQuota even alone, and has no place.
                          type: boolean
                    current:
                      description: The attempt that has not ended.
                      type: object
                      properties:
                        applicationId:
                          description: Spark's application id.
                          type: string
                        startedAt:
                          description: When it was submitted.
                          type: string
                        sizes:
                          description: The sizes that the attempt was submitted with.
                          type: object
                          required:
                            - executors
                          properties:
                            driver:
                              description: Of the driver.
                              type: object
                              properties:
                                heapMib:
                                  description: The JVM's heap.
                                  type: integer
                                overheadMib:
                                  description: Memory beside the heap.
                                  type: integer
                            executor:
                              description: Of each executor.
                              type: object
                              properties:
                                heapMib:
                                  description: The JVM's heap.
                                  type: integer
                                overheadMib:
                                  description: Memory beside the heap.
                                  type: integer
                            executors:
                              description: How many executors it starts with.
                              type: integer
                            minExecutors:
                              description: How few it may keep, under dynamic allocation.
                              type: integer
                        usage:
                          description: What the driver and executors requested, over time.
                          type: object
                          required:
                            - cpuCoreSeconds
                            - memoryGibSeconds
                          properties:
                            cpuCoreSeconds:
                              description: CPU requested, times the seconds for which pods held it.
                              type: number
                            memoryGibSeconds:
                              description: Memory requested in GiB, times the seconds for which pods held it.
                              type: number
                        usageAt:
                          description: The time up to which usage is counted.
                          type: string
                        hadExecutors:
                          description: An executor of it has run.
                          type: boolean
                    attempts:
                      description: The last 10 attempts that ended, oldest first.
                      type: array
                      items:
                        type: object
                        required:
                          - serial
                          - finishedAt
                          - outcome
                        properties:
                          serial:
                            description: Its number, which is never reset.
                            type: integer
                          finishedAt:
                            description: When its end was recorded.
                            type: string
                          outcome:
                            description: Succeeded, Failed, Suspended, Edited, Rerun or Moved.
                            type: string
                          applicationId:
                            description: Spark's application id.
                            type: string
                          startedAt:
                            description: When it was submitted.
                            type: string
                          sizes:
                            description: The sizes that the attempt was submitted with.
                            type: object
                            required:
                              - executors
                            properties:
                              driver:
                                description: Of the driver.
                                type: object
                                properties:
                                  heapMib:
                                    description: The JVM's heap.
                                    type: integer
                                  overheadMib:
                                    description: Memory beside the heap.
                                    type: integer
                              executor:
                                description: Of each executor.
                                type: object
                                properties:
                                  heapMib:
                                    description: The JVM's heap.
                                    type: integer
                                  overheadMib:
                                    description: Memory beside the heap.
                                    type: integer
                              executors:
                                description: How many executors it starts with.
                                type: integer
                              minExecutors:
                                description: How few it may keep, under dynamic allocation.
                                type: integer
                          usage:
                            description: What the driver and executors requested, over time.
                            type: object
                            required:
                              - cpuCoreSeconds
                              - memoryGibSeconds
                            properties:
                              cpuCoreSeconds:
                                description: CPU requested, times the seconds for which pods held it.
                                type: number
                              memoryGibSeconds:
                                description: Memory requested in GiB, times the seconds for which pods held it.
                                type: number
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
                          historyUrl:
                            description: Its page on the history server, from --history-server-url.
                            type: string
                          logUrl:
                            description: Its logs, from --log-url-format.
                            type: string
                    usage:
                      description: What the driver and executors requested, over time.
                      type: object
                      required:
                        - cpuCoreSeconds
                        - memoryGibSeconds
                      properties:
                        cpuCoreSeconds:
                          description: CPU requested, times the seconds for which pods held it.
                          type: number
                        memoryGibSeconds:
                          description: Memory requested in GiB, times the seconds for which pods held it.
                          type: number
                    exhausted:
                      description: The memory that the last attempt ran out of, until the next one is submitted.
                      type: object
                      required:
                        - spec
                        - role
                        - part
                      properties:
                        spec:
                          description: A hash of the spec that this holds for. An edit starts afresh.
                          type: string
                        role:
                          type: string
                          enum:
                            - driver
                            - executor
                          description: Whose memory ran out.
                        part:
                          type: string
                          enum:
                            - heap
                            - overhead
                          description: Which part of it.
                    raisedMemory:
                      description: Memory that was raised after it ran out, and that replaces the spec's at submission.
                      type: object
                      required:
                        - spec
                      properties:
                        spec:
                          description: A hash of the spec that this holds for. An edit starts afresh.
                          type: string
                        driver:
                          description: Of the driver.
                          type: object
                          properties:
                            heapMib:
                              description: The JVM's heap.
                              type: integer
                            overheadMib:
                              description: Memory beside the heap.
                              type: integer
                        executor:
                          description: Of each executor.
                          type: object
                          properties:
                            heapMib:
                              description: The JVM's heap.
                              type: integer
                            overheadMib:
                              description: Memory beside the heap.
                              type: integer
                    disruptions:
                      type: integer
                      description: Disrupted attempts that were started again without using the restart policy, since the last edit or success.
                    freeRetry:
                      type: boolean
                      description: The latest attempt was disrupted, and is started again without using the restart policy.
                    rerun:
                      type: string
                      description: The value of the annotation sparkshard.io/rerun that has been acted on. Empty for none.
                    since:
                      type: string
                      description: When the current state was entered.
                    failedRuns:
                      type: integer
                      description: Runs that failed since the last edit or success.
                    failedSubmissions:
                      type: integer
                      description: Submissions that failed since the last edit or success.
                    mainContainer:
                      type: string
                      description: The driver's container whose end decides the outcome. Absent when any container's does.
                    dynamicAllocation:
                      type: boolean
                      description: The attempt was started with dynamic allocation.
                    workload:
                      type: string
                      description: The uid of the Kueue Workload that the attempt was admitted with.
                    evicted:
                      type: boolean
                      description: The application is suspended because Kueue evicted it, and keeps its place in the queue.
                  description: What sparkshard adds to this API's status.
              description: What the operator has observed.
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
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
      schema:
        openAPIV3Schema:
          type: object
          description: A Spark job, run in cluster mode.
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
              properties:
                runtimeVersions:
                  type: object
                  required:
                    - sparkVersion
                  properties:
                    sparkVersion:
                      type: string
                      description: Such as 4.0.1. The pods are built as that version would build them, and it replaces {{SPARK_VERSION}} in images.
                    scalaVersion:
                      type: string
                      description: Has no effect.
                    jdkVersion:
                      type: string
                      description: Has no effect.
                  description: The versions in the image.
                mainClass:
                  type: string
                  description: The class to run. Required for a JVM job.
                jars:
                  type: string
                  description: "The main jar: local:///path in the image, or a URL that the driver can fetch."
                pyFiles:
                  type: string
                  description: The main Python script, then the files that it needs, separated by commas. Not read if jars is set.
                sparkRFiles:
                  type: string
                  description: The main R script. Not read if jars or pyFiles is set.
                files:
                  type: string
                  description: Has no effect. Set spark.files in sparkConf.
                driverArgs:
                  type: array
                  items:
                    type: string
                  description: Arguments for the main class or script.
                proxyUser:
                  type: string
                  description: The Hadoop user that the job acts as.
                deploymentMode:
                  type: string
                  enum:
                    - ClientMode
                    - ClusterMode
                  description: Must be ClusterMode, which is the default.
                sparkConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Spark properties, among them the image, the service account and the sizes.
                driverSpec:
                  type: object
                  properties:
                    podTemplateSpec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: The pod template that Spark builds on.
                  description: The driver's pod.
                executorSpec:
                  type: object
                  properties:
                    podTemplateSpec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: The pod template that Spark builds on.
                  description: The executors' pods.
                configMapSpecs:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        description: The ConfigMap's name.
                      labels:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its labels.
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its annotations.
                      data:
                        type: object
                        additionalProperties:
                          type: string
                        description: Its content, by key.
                  description: ConfigMaps to create before the driver runs. Mount them in a pod template.
                driverServiceIngressList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - ingressMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      ingressMetadata:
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
                        description: The Ingress's name, labels and annotations.
                      ingressSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The Ingress's spec, with any of its API's fields.
                  description: Services of the driver, each with an Ingress.
                driverHttpRouteList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - httpRouteMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      httpRouteMetadata:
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
                        description: The HTTPRoute's name, labels and annotations.
                      httpRouteSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          parentRefs:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: The Gateways that the route attaches to.
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The HTTPRoute's spec, with any of its API's fields.
                  description: Services of the driver, each with an HTTPRoute.
                driverGrpcRouteList:
                  type: array
                  items:
                    type: object
                    required:
                      - serviceMetadata
                      - serviceSpec
                      - grpcRouteMetadata
                    properties:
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
                        description: The Service's name, labels and annotations.
                      serviceSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          selector:
                            type: object
                            additionalProperties:
                              type: string
                            description: The pods behind the Service. Defaults to the driver.
                          ports:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties:
                                port:
                                  format: int32
                                  type: integer
                                  description: The port's number.
                            description: The Service's ports.
                        description: The Service's spec, with any of Kubernetes' fields.
                      grpcRouteMetadata:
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
                        description: The GRPCRoute's name, labels and annotations.
                      grpcRouteSpec:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties:
                          parentRefs:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: The Gateways that the route attaches to.
                          rules:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              properties: {}
                            description: Defaults to one rule, which leads to the Service's first port.
                        description: The GRPCRoute's spec, with any of its API's fields.
                  description: Services of the driver, each with a GRPCRoute.
                suspend:
                  type: boolean
                  description: Stops the job and keeps it from starting. Clearing it starts the job anew.
                applicationTolerations:
                  type: object
                  properties:
                    restartConfig:
                      type: object
                      properties:
                        restartPolicy:
                          type: string
                          enum:
                            - Always
                            - Never
                            - OnFailure
                            - OnInfrastructureFailure
                          description: Never, which is the default, OnInfrastructureFailure, OnFailure or Always.
                        maxRestartAttempts:
                          type: integer
                          description: The most restarts, under Always too. Defaults to 3.
                        maxRestartOnFailure:
                          type: integer
                          description: The most restarts after failures in a row.
                        maxRestartOnSchedulingFailure:
                          type: integer
                          description: The most restarts after scheduling failures in a row, in place of maxRestartOnFailure.
                        restartBackoffMillis:
                          type: integer
                          description: The wait before a restart. Defaults to 30000.
                        restartBackoffMillisForFailure:
                          type: integer
                          description: The wait after a failure, in place of restartBackoffMillis.
                        restartBackoffMillisForSchedulingFailure:
                          type: integer
                          description: The wait after a scheduling failure, in place of restartBackoffMillis.
                        restartCounterResetMillis:
                          default: -1
                          type: integer
                          description: An attempt that lasts this long starts the counters again. Off at -1.
                      description: Whether and when the job runs again after it ends.
                    applicationTimeoutConfig:
                      type: object
                      properties:
                        driverStartTimeoutMillis:
                          type: integer
                          description: For the driver's pod to start. Defaults to 300000; off at 0.
                        driverReadyTimeoutMillis:
                          type: integer
                          description: For the started driver to become ready. Defaults to 300000; off at 0.
                        executorStartTimeoutMillis:
                          type: integer
                          description: For initExecutors executors to become ready. Defaults to 300000; off at 0.
                        forceTerminationGracePeriodMillis:
                          type: integer
                          description: For the pods to stop, before the driver is deleted by force. Defaults to 300000.
                        terminationRequeuePeriodMillis:
                          type: integer
                          description: Has no effect, as the operator watches for the pods to go.
                      description: How long each stage of an attempt may take.
                    instanceConfig:
                      type: object
                      properties:
                        initExecutors:
                          type: integer
                          description: How many must be ready for the job to count as running. At 0, the default, executors are not counted.
                        minExecutors:
                          type: integer
                          description: With fewer, the state is RunningWithBelowThresholdExecutors.
                        maxExecutors:
                          type: integer
                          description: With fewer, the state is RunningWithPartialCapacity, unless allocation is dynamic.
                      description: How many ready executors count as healthy. Does not change how many Spark starts.
                    resourceRetainPolicy:
                      type: string
                      enum:
                        - Always
                        - Never
                        - OnFailure
                      description: "When to keep the last attempt's pods, and so their logs: Never, which is the default, OnFailure or Always."
                    resourceRetainDurationMillis:
                      default: -1
                      type: integer
                      description: How long those pods are kept. No limit at -1.
                    ttlAfterStopMillis:
                      default: -1
                      type: integer
                      description: Deletes the application this long after it has stopped. Off at -1.
                  description: Restarts, timeouts and retention. Edits apply at once.
              description: The job to run. An edit applies from the next attempt.
            status:
              type: object
              properties:
                currentState:
                  type: object
                  properties:
                    currentStateSummary:
                      type: string
                      description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                    lastTransitionTime:
                      type: string
                      description: When the state was entered.
                    message:
                      type: string
                      description: Why the state was entered.
                    lastObservedDriverStatus:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties: {}
                      description: The status of the driver's pod at that time.
                  description: Where the application is in its lifecycle.
                stateTransitionHistory:
                  x-kubernetes-map-type: atomic
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      currentStateSummary:
                        type: string
                        description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                      lastTransitionTime:
                        type: string
                        description: When the state was entered.
                      message:
                        type: string
                        description: Why the state was entered.
                      lastObservedDriverStatus:
                        x-kubernetes-preserve-unknown-fields: true
                        type: object
                        properties: {}
                        description: The status of the driver's pod at that time.
                  description: The states passed through, by rising number.
                currentAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          type: integer
                          description: The attempt's number, counted from 0.
                        restartCounter:
                          type: integer
                          description: The restarts that count against maxRestartAttempts.
                        failureRestartCounter:
                          type: integer
                          description: The restarts after failures in a row.
                        schedulingFailureRestartCounter:
                          type: integer
                          description: The restarts after scheduling failures in a row.
                      description: The attempt's number and the restart counters.
                    stateTransitionHistory:
                      x-kubernetes-map-type: atomic
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          currentStateSummary:
                            type: string
                            description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                          lastTransitionTime:
                            type: string
                            description: When the state was entered.
                          message:
                            type: string
                            description: Why the state was entered.
                          lastObservedDriverStatus:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties: {}
                            description: The status of the driver's pod at that time.
                      description: The states passed through, by rising number.
                  description: The latest attempt.
                previousAttemptSummary:
                  type: object
                  properties:
                    attemptInfo:
                      type: object
                      properties:
                        id:
                          type: integer
                          description: The attempt's number, counted from 0.
                        restartCounter:
                          type: integer
                          description: The restarts that count against maxRestartAttempts.
                        failureRestartCounter:
                          type: integer
                          description: The restarts after failures in a row.
                        schedulingFailureRestartCounter:
                          type: integer
                          description: The restarts after scheduling failures in a row.
                      description: The attempt's number and the restart counters.
                    stateTransitionHistory:
                      x-kubernetes-map-type: atomic
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          currentStateSummary:
                            type: string
                            description: The state's name, such as RunningHealthy, Succeeded or ResourceReleased.
                          lastTransitionTime:
                            type: string
                            description: When the state was entered.
                          message:
                            type: string
                            description: Why the state was entered.
                          lastObservedDriverStatus:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            properties: {}
                            description: The status of the driver's pod at that time.
                      description: The states passed through, by rising number.
                  description: The attempt before the latest.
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
                  required:
                    - serial
                  properties:
                    serial:
                      type: integer
                      description: The number of the latest attempt, counted from 1 and never reset.
                    driver:
                      type: object
                      required:
                        - name
                        - uid
                      properties:
                        name:
                          type: string
                          description: The pod's name.
                        uid:
                          type: string
                          description: The pod's uid.
                      description: The one pod that may run as the latest attempt's driver.
                    objects:
                      type: array
                      items:
                        type: object
                        required:
                          - apiVersion
                          - kind
                          - name
                        properties:
                          apiVersion:
                            type: string
                            description: The object's API version.
                          kind:
                            type: string
                            description: The object's kind.
                          name:
                            type: string
                            description: The object's name.
                          uid:
                            type: string
                            description: The object's uid. Absent for what another operator created.
                          pendingFor:
                            type: string
                            description: The uid of the driver that the object is for, while it is still to be created.
                      description: What the attempt created beside its pods and has not released yet.
                    abandoned:
                      type: boolean
                      description: The attempt was given up while its driver could still run, so the driver is not kept for its logs.
                    fingerprint:
                      type: string
                      description: A hash of the spec that the attempt was built from, by which an edit is noticed.
                    statedDefaults:
                      type: string
                      description: Conf keys whose fields the spec set to Spark's own default, which the fingerprint leaves out.
                    dueAt:
                      type: string
                      description: When the attempt was due, if its submission was blocked. Its start deadline counts from here.
                    diagnosis:
                      description: Why the application is blocked, or why it failed.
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
                    queue:
                      description: "While it waits in its namespace's queue: what its place is worked out from."
                      type: object
                      required:
                        - since
                        - order
                        - needs
                      properties:
                        since:
                          description: When the attempt became due. Jobs are served in this order.
                          type: string
                        order:
                          description: Orders the jobs of one second.
                          type: integer
                        needs:
                          type: object
                          additionalProperties:
                            type: string
                          description: What the driver and the first executors request in all.
                        neverFits:
                          description: It exceeds a ResourceQuota even alone, and has no place.
                          type: boolean
                    current:
                      description: The attempt that has not ended.
                      type: object
                      properties:
                        applicationId:
                          description: Spark's application id.
                          type: string
                        startedAt:
                          description: When it was submitted.
                          type: string
                        sizes:
                          description: The sizes that the attempt was submitted with.
                          type: object
                          required:
                            - executors
                          properties:
                            driver:
                              description: Of the driver.
                              type: object
                              properties:
                                heapMib:
                                  description: The JVM's heap.
                                  type: integer
                                overheadMib:
                                  description: Memory beside the heap.
                                  type: integer
                            executor:
                              description: Of each executor.
                              type: object
                              properties:
                                heapMib:
                                  description: The JVM's heap.
                                  type: integer
                                overheadMib:
                                  description: Memory beside the heap.
                                  type: integer
                            executors:
                              description: How many executors it starts with.
                              type: integer
                            minExecutors:
                              description: How few it may keep, under dynamic allocation.
                              type: integer
                        usage:
                          description: What the driver and executors requested, over time.
                          type: object
                          required:
                            - cpuCoreSeconds
                            - memoryGibSeconds
                          properties:
                            cpuCoreSeconds:
                              description: CPU requested, times the seconds for which pods held it.
                              type: number
                            memoryGibSeconds:
                              description: Memory requested in GiB, times the seconds for which pods held it.
                              type: number
                        usageAt:
                          description: The time up to which usage is counted.
                          type: string
                        hadExecutors:
                          description: An executor of it has run.
                          type: boolean
                    attempts:
                      description: The last 10 attempts that ended, oldest first.
                      type: array
                      items:
                        type: object
                        required:
                          - serial
                          - finishedAt
                          - outcome
                        properties:
                          serial:
                            description: Its number, which is never reset.
                            type: integer
                          finishedAt:
                            description: When its end was recorded.
                            type: string
                          outcome:
                            description: Succeeded, Failed, Suspended, Edited, Rerun or Moved.
                            type: string
                          applicationId:
                            description: Spark's application id.
                            type: string
                          startedAt:
                            description: When it was submitted.
                            type: string
                          sizes:
                            description: The sizes that the attempt was submitted with.
                            type: object
                            required:
                              - executors
                            properties:
                              driver:
                                description: Of the driver.
                                type: object
                                properties:
                                  heapMib:
                                    description: The JVM's heap.
                                    type: integer
                                  overheadMib:
                                    description: Memory beside the heap.
                                    type: integer
                              executor:
                                description: Of each executor.
                                type: object
                                properties:
                                  heapMib:
                                    description: The JVM's heap.
                                    type: integer
                                  overheadMib:
                                    description: Memory beside the heap.
                                    type: integer
                              executors:
                                description: How many executors it starts with.
                                type: integer
                              minExecutors:
                                description: How few it may keep, under dynamic allocation.
                                type: integer
                          usage:
                            description: What the driver and executors requested, over time.
                            type: object
                            required:
                              - cpuCoreSeconds
                              - memoryGibSeconds
                            properties:
                              cpuCoreSeconds:
                                description: CPU requested, times the seconds for which pods held it.
                                type: number
                              memoryGibSeconds:
                                description: Memory requested in GiB, times the seconds for which pods held it.
                                type: number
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
                          historyUrl:
                            description: Its page on the history server, from --history-server-url.
                            type: string
                          logUrl:
                            description: Its logs, from --log-url-format.
                            type: string
                    usage:
                      description: What the driver and executors requested, over time.
                      type: object
                      required:
                        - cpuCoreSeconds
                        - memoryGibSeconds
                      properties:
                        cpuCoreSeconds:
                          description: CPU requested, times the seconds for which pods held it.
                          type: number
                        memoryGibSeconds:
                          description: Memory requested in GiB, times the seconds for which pods held it.
                          type: number
                    exhausted:
                      description: The memory that the last attempt ran out of, until the next one is submitted.
                      type: object
                      required:
                        - spec
                        - role
                        - part
                      properties:
                        spec:
                          description: A hash of the spec that this holds for. An edit starts afresh.
                          type: string
                        role:
                          type: string
                          enum:
                            - driver
                            - executor
                          description: Whose memory ran out.
                        part:
                          type: string
                          enum:
                            - heap
                            - overhead
                          description: Which part of it.
                    raisedMemory:
                      description: Memory that was raised after it ran out, and that replaces the spec's at submission.
                      type: object
                      required:
                        - spec
                      properties:
                        spec:
                          description: A hash of the spec that this holds for. An edit starts afresh.
                          type: string
                        driver:
                          description: Of the driver.
                          type: object
                          properties:
                            heapMib:
                              description: The JVM's heap.
                              type: integer
                            overheadMib:
                              description: Memory beside the heap.
                              type: integer
                        executor:
                          description: Of each executor.
                          type: object
                          properties:
                            heapMib:
                              description: The JVM's heap.
                              type: integer
                            overheadMib:
                              description: Memory beside the heap.
                              type: integer
                    disruptions:
                      type: integer
                      description: Disrupted attempts that were started again without using the restart policy, since the last edit or success.
                    freeRetry:
                      type: boolean
                      description: The latest attempt was disrupted, and is started again without using the restart policy.
                    rerun:
                      type: string
                      description: The value of the annotation sparkshard.io/rerun that has been acted on. Empty for none.
                    since:
                      type: string
                      description: When the current state was entered.
                    failedRuns:
                      type: integer
                      description: Runs that failed since the last edit or success.
                    failedSubmissions:
                      type: integer
                      description: Submissions that failed since the last edit or success.
                    mainContainer:
                      type: string
                      description: The driver's container whose end decides the outcome. Absent when any container's does.
                    dynamicAllocation:
                      type: boolean
                      description: The attempt was started with dynamic allocation.
                    workload:
                      type: string
                      description: The uid of the Kueue Workload that the attempt was admitted with.
                    evicted:
                      type: boolean
                      description: The application is suspended because Kueue evicted it, and keeps its place in the queue.
                  description: What sparkshard adds to this API's status.
              description: What the operator has observed.
