# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkconnects.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
spec:
  group: sparkoperator.k8s.io
  scope: Namespaced
  names:
    kind: SparkConnect
    listKind: SparkConnectList
    plural: sparkconnects
    singular: sparkconnect
    shortNames:
      - sparkconn
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Status
          type: string
          jsonPath: .status.state
        - name: PodName
          type: string
          jsonPath: .status.server.podName
        - name: Asleep
          type: string
          jsonPath: .status.conditions[?(@.type=="Asleep")].status
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
      schema:
        openAPIV3Schema:
          type: object
          description: A Spark Connect server and its executors.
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
                - sparkVersion
                - server
                - executor
              properties:
                sparkVersion:
                  type: string
                  description: The version of Spark in the image.
                server:
                  type: object
                  properties:
                    cores:
                      format: int32
                      minimum: 1
                      type: integer
                      description: spark.driver.cores, and the CPU request unless the template has one. Defaults to 1.
                    memory:
                      type: string
                      description: The heap, such as 2g. With its overhead it is the memory request, unless the template has one.
                    template:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: The server's pod. Spark runs in the container spark-kubernetes-driver, or else in the first.
                    service:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      properties:
                        metadata:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
                            name:
                              type: string
                              description: Defaults to <name>-server.
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels of the Service.
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                              description: Annotations of the Service.
                          description: The Service's metadata.
                        spec:
                          x-kubernetes-preserve-unknown-fields: true
                          type: object
                          properties:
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
                              description: Further ports. One that has the name or number of one of Spark's is merged with it.
                            selector:
                              type: object
                              additionalProperties:
                                type: string
                              description: Labels to select by, beside those that find the server.
                          description: The Service's spec, such as its type.
                      description: A Service to build the server's own on. Edits apply without a restart.
                  description: The pod that clients connect to, which is Spark's driver.
                executor:
                  type: object
                  properties:
                    cores:
                      format: int32
                      minimum: 1
                      type: integer
                      description: Cores of each executor. Defaults to 1.
                    memory:
                      type: string
                      description: The heap of each executor, such as 2g.
                    template:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      description: Each executor's pod. Spark runs in the container spark-kubernetes-executor, or else in the first.
                    instances:
                      format: int32
                      minimum: 0
                      type: integer
                      description: How many executors to run. Defaults to Spark's 2.
                  description: The pods that run tasks.
                image:
                  type: string
                  description: The image of each role whose template names none.
                sparkConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Spark properties.
                hadoopConf:
                  type: object
                  additionalProperties:
                    type: string
                  description: Hadoop properties. Each gains the prefix spark.hadoop. unless it has it.
                dynamicAllocation:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      description: Switches it on. Without this the other fields have no effect.
                    initialExecutors:
                      format: int32
                      type: integer
                      description: How many executors to start with.
                    minExecutors:
                      format: int32
                      type: integer
                      description: The fewest executors to keep.
                    maxExecutors:
                      format: int32
                      type: integer
                      description: The most executors to run.
                    shuffleTrackingEnabled:
                      type: boolean
                      description: Keeps executors that hold shuffle data which is still needed. Defaults to true.
                    shuffleTrackingTimeout:
                      format: int64
                      type: integer
                      description: Milliseconds after which an idle executor is removed although it holds shuffle data.
                  description: Lets Spark add and remove executors with the load.
              description: The server and its executors. An edit restarts them, except one of server.service.
            status:
              type: object
              properties:
                state:
                  type: string
                  description: Ready, NotReady, or Failed while a start that failed is waiting to be tried again.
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
                server:
                  type: object
                  properties:
                    podName:
                      type: string
                      description: The server's pod.
                    podIp:
                      type: string
                      description: The pod's address, while there is a pod.
                    serviceName:
                      type: string
                      description: The server's Service.
                  description: Where the server is.
                executors:
                  type: object
                  additionalProperties:
                    type: integer
                  description: How many executor pods are in each phase, by the phase in lower case.
                startTime:
                  type: string
                  format: date-time
                  nullable: true
                  description: When an operator first took the server up.
                lastUpdateTime:
                  type: string
                  format: date-time
                  nullable: true
                  description: When an operator last wrote this status.
                observedGeneration:
                  format: int64
                  type: integer
                  description: The generation of the spec that the operator last acted on.
                sparkshard:
                  type: object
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
                    usedAt:
                      type: string
                      description: When a gateway last had a call for the server. A new value wakes it.
                    activeAt:
                      type: string
                      description: When the server last woke, became ready or said that it had work.
                    readyAt:
                      type: string
                      description: When the latest attempt first became ready.
                    port:
                      format: int32
                      type: integer
                      description: The port on which the pod takes Spark Connect calls.
                    uiPort:
                      format: int32
                      type: integer
                      description: The port of the pod's web UI, which is asked for running work before the server is put to sleep.
                    sleptOn:
                      type: object
                      properties:
                        usedAt:
                          type: string
                          description: The value of usedAt.
                        wake:
                          type: string
                          description: The value of the annotation sparkshard.io/wake.
                      description: What had been asked of the server when it went to sleep. Any change wakes it.
                  description: What sparkshard adds to this API's status. An attempt is one pod of the server.
              description: What the operator has observed.
