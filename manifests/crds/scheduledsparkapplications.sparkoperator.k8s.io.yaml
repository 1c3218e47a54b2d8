# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scheduledsparkapplications.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
spec:
  group: sparkoperator.k8s.io
  scope: Namespaced
  names:
    kind: ScheduledSparkApplication
    listKind: ScheduledSparkApplicationList
    plural: scheduledsparkapplications
    singular: scheduledsparkapplication
    shortNames:
      - scheduledsparkapp
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Schedule
          type: string
          jsonPath: .spec.schedule
        - name: TimeZone
          type: string
          jsonPath: .spec.timeZone
        - name: Suspend
          type: string
          jsonPath: .spec.suspend
        - name: Last Run
          type: date
          jsonPath: .status.lastRun
        - name: Last Run Name
          type: string
          jsonPath: .status.lastRunName
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Reason
          type: string
          jsonPath: .status.sparkshard.diagnosis.cause
        - name: Next Run
          type: string
          jsonPath: .status.nextRun
      schema:
        openAPIV3Schema:
          type: object
          description: Creates a SparkApplication from its template on a cron schedule.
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
                - schedule
                - template
              properties:
                schedule:
                  type: string
                  description: A cron expression of five fields, or a shorthand such as @daily or @every 1h30m.
                template:
                  type: object
                  required:
                    - mainApplicationFile
                    - driver
                    - executor
                  properties:
                    mainApplicationFile:
                      type: string
                      description: "The jar or script to run: local:///path in the image, or a URL that the driver can fetch."
                    driver:
                      type: object
                      properties:
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pod template that Spark builds on. The other fields outrank it.
                        cores:
                          format: int32
                          minimum: 1
                          type: integer
                          description: Spark's cores, which are also the CPU request unless coreRequest is set. Defaults to 1.
                        coreRequest:
                          type: string
                          description: The CPU request, such as 500m.
                        coreLimit:
                          type: string
                          description: The CPU limit, such as 2. There is none by default.
                        memory:
                          type: string
                          description: The JVM's heap, such as 512m or 2g. Defaults to 1g.
                        memoryOverhead:
                          type: string
                          description: Memory requested beyond the heap, such as 512m. Defaults to a share of the heap, and at least 384m.
                        memoryLimit:
                          type: string
                          description: Raises the container's memory limit above its request, such as 4g.
                        gpu:
                          type: object
                          required:
                            - name
                            - quantity
                          properties:
                            name:
                              type: string
                              description: The resource's name, such as nvidia.com/gpu.
                            quantity:
                              format: int64
                              type: integer
                              description: How many.
                          description: GPUs for each pod, as a limit on Spark's container.
                        image:
                          type: string
                          description: The container image, in place of the application's.
                        serviceAccount:
                          type: string
                          description: The pod's service account. The driver's must be allowed to create executors.
                        javaOptions:
                          type: string
                          description: Extra options for the JVM. The heap is set by memory, not -Xmx.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels for the pods.
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations for the pods.
                        envVars:
                          type: object
                          additionalProperties:
                            type: string
                          description: Environment variables by name, passed through Spark's conf.
                        envSecretKeyRefs:
                          type: object
                          additionalProperties:
                            type: object
                            required:
                              - name
                              - key
                            properties:
                              name:
                                type: string
                                description: The Secret's name.
                              key:
                                type: string
                                description: The key in that Secret.
                          description: Environment variables by name, each read from a Secret.
                        secrets:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - path
                              - secretType
                            properties:
                              name:
                                type: string
                                description: The Secret's name.
                              path:
                                type: string
                                description: The folder to mount it at.
                              secretType:
                                type: string
                                description: Generic. Or GCPServiceAccount or HadoopDelegationToken, which also set the variable that names the file.
                          description: Secrets to mount in Spark's container.
                        env:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                              valueFrom:
                                type: object
                                properties:
                                  configMapKeyRef:
                                    type: object
                                    required:
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      name:
                                        type: string
                                      optional:
                                        type: boolean
                                  fieldRef:
                                    type: object
                                    required:
                                      - fieldPath
                                    properties:
                                      apiVersion:
                                        type: string
                                      fieldPath:
                                        type: string
                                  fileKeyRef:
                                    type: object
                                    required:
                                      - volumeName
                                      - path
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                      path:
                                        type: string
                                      volumeName:
                                        type: string
                                  resourceFieldRef:
                                    type: object
                                    required:
                                      - resource
                                    properties:
                                      containerName:
                                        type: string
                                      divisor:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                        pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                      resource:
                                        type: string
                                  secretKeyRef:
                                    type: object
                                    required:
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      name:
                                        type: string
                                      optional:
                                        type: boolean
                          description: Environment variables for Spark's container. They outrank Spark's own and may refer to them.
                        envFrom:
                          type: array
                          items:
                            type: object
                            properties:
                              configMapRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                              prefix:
                                type: string
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                          description: ConfigMaps and Secrets whose keys become environment variables.
                        configMaps:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - path
                            properties:
                              name:
                                type: string
                                description: The ConfigMap's name.
                              path:
                                type: string
                                description: The folder to mount it at.
                          description: ConfigMaps to mount read-only in Spark's container.
                        volumeMounts:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - mountPath
                            properties:
                              mountPath:
                                type: string
                              mountPropagation:
                                type: string
                              name:
                                type: string
                              readOnly:
                                type: boolean
                              recursiveReadOnly:
                                type: string
                              subPath:
                                type: string
                              subPathExpr:
                                type: string
                          description: Mounts for Spark's container, of the application's volumes or the template's.
                        ports:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - protocol
                              - containerPort
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              protocol:
                                type: string
                                description: TCP, UDP or SCTP.
                              containerPort:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: More ports for Spark's container.
                        sidecars:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          required:
                                            - fieldPath
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          required:
                                            - volumeName
                                            - path
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          required:
                                            - resource
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  stopSignal:
                                    type: string
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                      format: int32
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                      format: int32
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                                            format: int32
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                    format: int64
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                    format: int64
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                              workingDir:
                                type: string
                          description: Containers that run beside Spark's.
                        initContainers:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          required:
                                            - fieldPath
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          required:
                                            - volumeName
                                            - path
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          required:
                                            - resource
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  stopSignal:
                                    type: string
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                      format: int32
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                      format: int32
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                                            format: int32
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                    format: int64
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                    format: int64
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                              workingDir:
                                type: string
                          description: Containers that run before Spark's, after the template's.
                        affinity:
                          type: object
                          properties:
                            nodeAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - preference
                                    properties:
                                      preference:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: object
                                  required:
                                    - nodeSelectorTerms
                                  properties:
                                    nodeSelectorTerms:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                            podAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                            podAntiAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                          description: The pod's affinity, in place of the template's.
                        dnsConfig:
                          type: object
                          properties:
                            nameservers:
                              type: array
                              items:
                                type: string
                            options:
                              type: array
                              items:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            searches:
                              type: array
                              items:
                                type: string
                          description: The pod's DNS settings, in place of the template's.
                        podSecurityContext:
                          type: object
                          properties:
                            appArmorProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            fsGroup:
                              type: integer
                              format: int64
                            fsGroupChangePolicy:
                              type: string
                            runAsGroup:
                              type: integer
                              format: int64
                            runAsNonRoot:
                              type: boolean
                            runAsUser:
                              type: integer
                              format: int64
                            seLinuxChangePolicy:
                              type: string
                            seLinuxOptions:
                              type: object
                              properties:
                                level:
                                  type: string
                                role:
                                  type: string
                                type:
                                  type: string
                                user:
                                  type: string
                            seccompProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            supplementalGroups:
                              type: array
                              items:
                                type: integer
                                format: int64
                            supplementalGroupsPolicy:
                              type: string
                            sysctls:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                  - value
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            windowsOptions:
                              type: object
                              properties:
                                gmsaCredentialSpec:
                                  type: string
                                gmsaCredentialSpecName:
                                  type: string
                                hostProcess:
                                  type: boolean
                                runAsUserName:
                                  type: string
                          description: The pod's security context, in place of the template's.
                        securityContext:
                          type: object
                          properties:
                            allowPrivilegeEscalation:
                              type: boolean
                            appArmorProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            capabilities:
                              type: object
                              properties:
                                add:
                                  type: array
                                  items:
                                    type: string
                                drop:
                                  type: array
                                  items:
                                    type: string
                            privileged:
                              type: boolean
                            procMount:
                              type: string
                            readOnlyRootFilesystem:
                              type: boolean
                            runAsGroup:
                              type: integer
                              format: int64
                            runAsNonRoot:
                              type: boolean
                            runAsUser:
                              type: integer
                              format: int64
                            seLinuxOptions:
                              type: object
                              properties:
                                level:
                                  type: string
                                role:
                                  type: string
                                type:
                                  type: string
                                user:
                                  type: string
                            seccompProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            windowsOptions:
                              type: object
                              properties:
                                gmsaCredentialSpec:
                                  type: string
                                gmsaCredentialSpecName:
                                  type: string
                                hostProcess:
                                  type: boolean
                                runAsUserName:
                                  type: string
                          description: The security context of Spark's container, in place of the template's.
                        lifecycle:
                          type: object
                          properties:
                            postStart:
                              type: object
                              properties:
                                exec:
                                  type: object
                                  properties:
                                    command:
                                      type: array
                                      items:
                                        type: string
                                httpGet:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    httpHeaders:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            type: string
                                    path:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                    scheme:
                                      type: string
                                sleep:
                                  type: object
                                  required:
                                    - seconds
                                  properties:
                                    seconds:
                                      type: integer
                                      format: int64
                                tcpSocket:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                            preStop:
                              type: object
                              properties:
                                exec:
                                  type: object
                                  properties:
                                    command:
                                      type: array
                                      items:
                                        type: string
                                httpGet:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    httpHeaders:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            type: string
                                    path:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                    scheme:
                                      type: string
                                sleep:
                                  type: object
                                  required:
                                    - seconds
                                  properties:
                                    seconds:
                                      type: integer
                                      format: int64
                                tcpSocket:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                            stopSignal:
                              type: string
                          description: Lifecycle hooks for Spark's container, in place of the template's.
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties:
                              effect:
                                type: string
                              key:
                                type: string
                              operator:
                                type: string
                              tolerationSeconds:
                                type: integer
                                format: int64
                              value:
                                type: string
                          description: Tolerations, added to the template's.
                        hostAliases:
                          type: array
                          items:
                            type: object
                            required:
                              - ip
                            properties:
                              hostnames:
                                type: array
                                items:
                                  type: string
                              ip:
                                type: string
                          description: Entries for the pod's hosts file, added to the template's.
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels that the node must have. Cannot be combined with the application's nodeSelector.
                        schedulerName:
                          type: string
                          description: The pod's scheduler. Has no effect beside batchScheduler.
                        priorityClassName:
                          type: string
                          description: The pod's PriorityClass.
                        hostNetwork:
                          type: boolean
                          description: Runs the pod in the node's network, with the DNS policy ClusterFirstWithHostNet.
                        shareProcessNamespace:
                          type: boolean
                          description: Lets the pod's containers see each other's processes.
                        terminationGracePeriodSeconds:
                          format: int64
                          type: integer
                          description: How long a deleted pod has to stop before it is killed.
                        podName:
                          type: string
                          description: The pod's name. Defaults to <name>-driver.
                        kubernetesMaster:
                          type: string
                          description: The API server's address as the driver sees it.
                        serviceLabels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels for the headless Service by which executors find the driver.
                        serviceAnnotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations for the headless Service by which executors find the driver.
                      description: The driver's pod.
                    executor:
                      type: object
                      properties:
                        template:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          description: The pod template that Spark builds on. The other fields outrank it.
                        cores:
                          format: int32
                          minimum: 1
                          type: integer
                          description: Spark's cores, which are also the CPU request unless coreRequest is set. Defaults to 1.
                        coreRequest:
                          type: string
                          description: The CPU request, such as 500m.
                        coreLimit:
                          type: string
                          description: The CPU limit, such as 2. There is none by default.
                        memory:
                          type: string
                          description: The JVM's heap, such as 512m or 2g. Defaults to 1g.
                        memoryOverhead:
                          type: string
                          description: Memory requested beyond the heap, such as 512m. Defaults to a share of the heap, and at least 384m.
                        memoryLimit:
                          type: string
                          description: Raises the container's memory limit above its request, such as 4g.
                        gpu:
                          type: object
                          required:
                            - name
                            - quantity
                          properties:
                            name:
                              type: string
                              description: The resource's name, such as nvidia.com/gpu.
                            quantity:
                              format: int64
                              type: integer
                              description: How many.
                          description: GPUs for each pod, as a limit on Spark's container.
                        image:
                          type: string
                          description: The container image, in place of the application's.
                        serviceAccount:
                          type: string
                          description: The pod's service account. The driver's must be allowed to create executors.
                        javaOptions:
                          type: string
                          description: Extra options for the JVM. The heap is set by memory, not -Xmx.
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels for the pods.
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations for the pods.
                        envVars:
                          type: object
                          additionalProperties:
                            type: string
                          description: Environment variables by name, passed through Spark's conf.
                        envSecretKeyRefs:
                          type: object
                          additionalProperties:
                            type: object
                            required:
                              - name
                              - key
                            properties:
                              name:
                                type: string
                                description: The Secret's name.
                              key:
                                type: string
                                description: The key in that Secret.
                          description: Environment variables by name, each read from a Secret.
                        secrets:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - path
                              - secretType
                            properties:
                              name:
                                type: string
                                description: The Secret's name.
                              path:
                                type: string
                                description: The folder to mount it at.
                              secretType:
                                type: string
                                description: Generic. Or GCPServiceAccount or HadoopDelegationToken, which also set the variable that names the file.
                          description: Secrets to mount in Spark's container.
                        env:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                              valueFrom:
                                type: object
                                properties:
                                  configMapKeyRef:
                                    type: object
                                    required:
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      name:
                                        type: string
                                      optional:
                                        type: boolean
                                  fieldRef:
                                    type: object
                                    required:
                                      - fieldPath
                                    properties:
                                      apiVersion:
                                        type: string
                                      fieldPath:
                                        type: string
                                  fileKeyRef:
                                    type: object
                                    required:
                                      - volumeName
                                      - path
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                      path:
                                        type: string
                                      volumeName:
                                        type: string
                                  resourceFieldRef:
                                    type: object
                                    required:
                                      - resource
                                    properties:
                                      containerName:
                                        type: string
                                      divisor:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                        pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                      resource:
                                        type: string
                                  secretKeyRef:
                                    type: object
                                    required:
                                      - key
                                    properties:
                                      key:
                                        type: string
                                      name:
                                        type: string
                                      optional:
                                        type: boolean
                          description: Environment variables for Spark's container. They outrank Spark's own and may refer to them.
                        envFrom:
                          type: array
                          items:
                            type: object
                            properties:
                              configMapRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                              prefix:
                                type: string
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                          description: ConfigMaps and Secrets whose keys become environment variables.
                        configMaps:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - path
                            properties:
                              name:
                                type: string
                                description: The ConfigMap's name.
                              path:
                                type: string
                                description: The folder to mount it at.
                          description: ConfigMaps to mount read-only in Spark's container.
                        volumeMounts:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - mountPath
                            properties:
                              mountPath:
                                type: string
                              mountPropagation:
                                type: string
                              name:
                                type: string
                              readOnly:
                                type: boolean
                              recursiveReadOnly:
                                type: string
                              subPath:
                                type: string
                              subPathExpr:
                                type: string
                          description: Mounts for Spark's container, of the application's volumes or the template's.
                        ports:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - protocol
                              - containerPort
                            properties:
                              name:
                                type: string
                                description: The port's name.
                              protocol:
                                type: string
                                description: TCP, UDP or SCTP.
                              containerPort:
                                format: int32
                                type: integer
                                description: The port's number.
                          description: More ports for Spark's container.
                        sidecars:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          required:
                                            - fieldPath
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          required:
                                            - volumeName
                                            - path
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          required:
                                            - resource
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  stopSignal:
                                    type: string
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                      format: int32
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                      format: int32
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                                            format: int32
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                    format: int64
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                    format: int64
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                              workingDir:
                                type: string
                          description: Containers that run beside Spark's.
                        initContainers:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          required:
                                            - fieldPath
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          required:
                                            - volumeName
                                            - path
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          required:
                                            - resource
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          required:
                                            - key
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                      sleep:
                                        type: object
                                        required:
                                          - seconds
                                        properties:
                                          seconds:
                                            type: integer
                                            format: int64
                                      tcpSocket:
                                        type: object
                                        required:
                                          - port
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            anyOf:
                                              - type: integer
                                              - type: string
                                            x-kubernetes-int-or-string: true
                                  stopSignal:
                                    type: string
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                      format: int32
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                      format: int32
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                                            format: int32
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                    format: int64
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                    format: int64
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    required:
                                      - type
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                    format: int32
                                  grpc:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      port:
                                        type: integer
                                        format: int32
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                  initialDelaySeconds:
                                    type: integer
                                    format: int32
                                  periodSeconds:
                                    type: integer
                                    format: int32
                                  successThreshold:
                                    type: integer
                                    format: int32
                                  tcpSocket:
                                    type: object
                                    required:
                                      - port
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        anyOf:
                                          - type: integer
                                          - type: string
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                    format: int64
                                  timeoutSeconds:
                                    type: integer
                                    format: int32
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                              workingDir:
                                type: string
                          description: Containers that run before Spark's, after the template's.
                        affinity:
                          type: object
                          properties:
                            nodeAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - preference
                                    properties:
                                      preference:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: object
                                  required:
                                    - nodeSelectorTerms
                                  properties:
                                    nodeSelectorTerms:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                            podAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                            podAntiAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                        format: int32
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                          description: The pod's affinity, in place of the template's.
                        dnsConfig:
                          type: object
                          properties:
                            nameservers:
                              type: array
                              items:
                                type: string
                            options:
                              type: array
                              items:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            searches:
                              type: array
                              items:
                                type: string
                          description: The pod's DNS settings, in place of the template's.
                        podSecurityContext:
                          type: object
                          properties:
                            appArmorProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            fsGroup:
                              type: integer
                              format: int64
                            fsGroupChangePolicy:
                              type: string
                            runAsGroup:
                              type: integer
                              format: int64
                            runAsNonRoot:
                              type: boolean
                            runAsUser:
                              type: integer
                              format: int64
                            seLinuxChangePolicy:
                              type: string
                            seLinuxOptions:
                              type: object
                              properties:
                                level:
                                  type: string
                                role:
                                  type: string
                                type:
                                  type: string
                                user:
                                  type: string
                            seccompProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            supplementalGroups:
                              type: array
                              items:
                                type: integer
                                format: int64
                            supplementalGroupsPolicy:
                              type: string
                            sysctls:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                  - value
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            windowsOptions:
                              type: object
                              properties:
                                gmsaCredentialSpec:
                                  type: string
                                gmsaCredentialSpecName:
                                  type: string
                                hostProcess:
                                  type: boolean
                                runAsUserName:
                                  type: string
                          description: The pod's security context, in place of the template's.
                        securityContext:
                          type: object
                          properties:
                            allowPrivilegeEscalation:
                              type: boolean
                            appArmorProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            capabilities:
                              type: object
                              properties:
                                add:
                                  type: array
                                  items:
                                    type: string
                                drop:
                                  type: array
                                  items:
                                    type: string
                            privileged:
                              type: boolean
                            procMount:
                              type: string
                            readOnlyRootFilesystem:
                              type: boolean
                            runAsGroup:
                              type: integer
                              format: int64
                            runAsNonRoot:
                              type: boolean
                            runAsUser:
                              type: integer
                              format: int64
                            seLinuxOptions:
                              type: object
                              properties:
                                level:
                                  type: string
                                role:
                                  type: string
                                type:
                                  type: string
                                user:
                                  type: string
                            seccompProfile:
                              type: object
                              required:
                                - type
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                            windowsOptions:
                              type: object
                              properties:
                                gmsaCredentialSpec:
                                  type: string
                                gmsaCredentialSpecName:
                                  type: string
                                hostProcess:
                                  type: boolean
                                runAsUserName:
                                  type: string
                          description: The security context of Spark's container, in place of the template's.
                        lifecycle:
                          type: object
                          properties:
                            postStart:
                              type: object
                              properties:
                                exec:
                                  type: object
                                  properties:
                                    command:
                                      type: array
                                      items:
                                        type: string
                                httpGet:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    httpHeaders:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            type: string
                                    path:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                    scheme:
                                      type: string
                                sleep:
                                  type: object
                                  required:
                                    - seconds
                                  properties:
                                    seconds:
                                      type: integer
                                      format: int64
                                tcpSocket:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                            preStop:
                              type: object
                              properties:
                                exec:
                                  type: object
                                  properties:
                                    command:
                                      type: array
                                      items:
                                        type: string
                                httpGet:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    httpHeaders:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            type: string
                                    path:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                                    scheme:
                                      type: string
                                sleep:
                                  type: object
                                  required:
                                    - seconds
                                  properties:
                                    seconds:
                                      type: integer
                                      format: int64
                                tcpSocket:
                                  type: object
                                  required:
                                    - port
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      anyOf:
                                        - type: integer
                                        - type: string
                                      x-kubernetes-int-or-string: true
                            stopSignal:
                              type: string
                          description: Lifecycle hooks for Spark's container, in place of the template's.
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties:
                              effect:
                                type: string
                              key:
                                type: string
                              operator:
                                type: string
                              tolerationSeconds:
                                type: integer
                                format: int64
                              value:
                                type: string
                          description: Tolerations, added to the template's.
                        hostAliases:
                          type: array
                          items:
                            type: object
                            required:
                              - ip
                            properties:
                              hostnames:
                                type: array
                                items:
                                  type: string
                              ip:
                                type: string
                          description: Entries for the pod's hosts file, added to the template's.
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels that the node must have. Cannot be combined with the application's nodeSelector.
                        schedulerName:
                          type: string
                          description: The pod's scheduler. Has no effect beside batchScheduler.
                        priorityClassName:
                          type: string
                          description: The pod's PriorityClass.
                        hostNetwork:
                          type: boolean
                          description: Runs the pod in the node's network, with the DNS policy ClusterFirstWithHostNet.
                        shareProcessNamespace:
                          type: boolean
                          description: Lets the pod's containers see each other's processes.
                        terminationGracePeriodSeconds:
                          format: int64
                          type: integer
                          description: How long a deleted pod has to stop before it is killed.
                        instances:
                          format: int32
                          minimum: 1
                          type: integer
                          description: How many executors to start. Defaults to 1, unless conf or dynamic allocation sets the count.
                        deleteOnTermination:
                          type: boolean
                          description: Whether the driver deletes an executor's pod when it ends. Spark's default is true.
                      description: The executors' pods.
                    type:
                      type: string
                      enum:
                        - Java
                        - Python
                        - Scala
                        - R
                        - ""
                      description: The job's language. Has no effect, as Spark goes by the main file.
                    sparkVersion:
                      type: string
                      description: The version of Spark in the image, such as 4.0.1. The pods are built as that version would build them.
                    mode:
                      type: string
                      enum:
                        - cluster
                        - client
                      description: Must be cluster, which is the default.
                    mainClass:
                      type: string
                      description: The class to run. Required for a JVM job.
                    arguments:
                      type: array
                      items:
                        type: string
                      description: Arguments for the main class or script.
                    proxyUser:
                      type: string
                      description: The Hadoop user that the job acts as.
                    image:
                      type: string
                      description: The container image of the driver and the executors.
                    imagePullPolicy:
                      type: string
                      description: Always, Never or IfNotPresent, which is the default.
                    imagePullSecrets:
                      type: array
                      items:
                        type: string
                      description: Secrets with credentials for the image's registry.
                    pythonVersion:
                      type: string
                      enum:
                        - "2"
                        - "3"
                      description: Python's major version. It chooses the interpreter only before Spark 3.1.
                    memoryOverheadFactor:
                      type: string
                      description: Memory requested beyond the heap, as a share of it. Defaults to 0.1, or 0.4 for Python and R.
                    sparkConf:
                      type: object
                      additionalProperties:
                        type: string
                      description: Spark properties. Most other fields outrank the properties that they stand for.
                    hadoopConf:
                      type: object
                      additionalProperties:
                        type: string
                      description: Hadoop properties, which get the prefix spark.hadoop.
                    sparkConfigMap:
                      type: string
                      description: A ConfigMap of Spark's configuration files, mounted as SPARK_CONF_DIR in every pod.
                    hadoopConfigMap:
                      type: string
                      description: A ConfigMap of Hadoop's configuration files, mounted as HADOOP_CONF_DIR in every pod.
                    volumes:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          awsElasticBlockStore:
                            type: object
                            required:
                              - volumeID
                            properties:
                              fsType:
                                type: string
                              partition:
                                type: integer
                                format: int32
                              readOnly:
                                type: boolean
                              volumeID:
                                type: string
                          azureDisk:
                            type: object
                            required:
                              - diskName
                              - diskURI
                            properties:
                              cachingMode:
                                type: string
                              diskName:
                                type: string
                              diskURI:
                                type: string
                              fsType:
                                type: string
                              kind:
                                type: string
                              readOnly:
                                type: boolean
                          azureFile:
                            type: object
                            required:
                              - secretName
                              - shareName
                            properties:
                              readOnly:
                                type: boolean
                              secretName:
                                type: string
                              shareName:
                                type: string
                          cephfs:
                            type: object
                            required:
                              - monitors
                            properties:
                              monitors:
                                type: array
                                items:
                                  type: string
                              path:
                                type: string
                              readOnly:
                                type: boolean
                              secretFile:
                                type: string
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              user:
                                type: string
                          cinder:
                            type: object
                            required:
                              - volumeID
                            properties:
                              fsType:
                                type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              volumeID:
                                type: string
                          configMap:
                            type: object
                            properties:
                              defaultMode:
                                type: integer
                                format: int32
                              items:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - key
                                    - path
                                  properties:
                                    key:
                                      type: string
                                    mode:
                                      type: integer
                                      format: int32
                                    path:
                                      type: string
                              name:
                                type: string
                              optional:
                                type: boolean
                          csi:
                            type: object
                            required:
                              - driver
                            properties:
                              driver:
                                type: string
                              fsType:
                                type: string
                              nodePublishSecretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              readOnly:
                                type: boolean
                              volumeAttributes:
                                type: object
                                additionalProperties:
                                  type: string
                          downwardAPI:
                            type: object
                            properties:
                              defaultMode:
                                type: integer
                                format: int32
                              items:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - path
                                  properties:
                                    fieldRef:
                                      type: object
                                      required:
                                        - fieldPath
                                      properties:
                                        apiVersion:
                                          type: string
                                        fieldPath:
                                          type: string
                                    mode:
                                      type: integer
                                      format: int32
                                    path:
                                      type: string
                                    resourceFieldRef:
                                      type: object
                                      required:
                                        - resource
                                      properties:
                                        containerName:
                                          type: string
                                        divisor:
                                          anyOf:
                                            - type: integer
                                            - type: string
                                          x-kubernetes-int-or-string: true
                                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                        resource:
                                          type: string
                          emptyDir:
                            type: object
                            properties:
                              medium:
                                type: string
                              sizeLimit:
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          ephemeral:
                            type: object
                            properties:
                              volumeClaimTemplate:
                                type: object
                                required:
                                  - spec
                                properties:
                                  metadata:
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
                                  spec:
                                    type: object
                                    properties:
                                      accessModes:
                                        type: array
                                        items:
                                          type: string
                                      dataSource:
                                        type: object
                                        required:
                                          - kind
                                          - name
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                      dataSourceRef:
                                        type: object
                                        required:
                                          - kind
                                          - name
                                        properties:
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          namespace:
                                            type: string
                                      resources:
                                        type: object
                                        properties:
                                          limits:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                          requests:
                                            type: object
                                            additionalProperties:
                                              anyOf:
                                                - type: integer
                                                - type: string
                                              x-kubernetes-int-or-string: true
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                      selector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      storageClassName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                          fc:
                            type: object
                            properties:
                              fsType:
                                type: string
                              lun:
                                type: integer
                                format: int32
                              readOnly:
                                type: boolean
                              targetWWNs:
                                type: array
                                items:
                                  type: string
                              wwids:
                                type: array
                                items:
                                  type: string
                          flexVolume:
                            type: object
                            required:
                              - driver
                            properties:
                              driver:
                                type: string
                              fsType:
                                type: string
                              options:
                                type: object
                                additionalProperties:
                                  type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                          flocker:
                            type: object
                            properties:
                              datasetName:
                                type: string
                              datasetUUID:
                                type: string
                          gcePersistentDisk:
                            type: object
                            required:
                              - pdName
                            properties:
                              fsType:
                                type: string
                              partition:
                                type: integer
                                format: int32
                              pdName:
                                type: string
                              readOnly:
                                type: boolean
                          gitRepo:
                            type: object
                            required:
                              - repository
                            properties:
                              directory:
                                type: string
                              repository:
                                type: string
                              revision:
                                type: string
                          glusterfs:
                            type: object
                            required:
                              - endpoints
                              - path
                            properties:
                              endpoints:
                                type: string
                              path:
                                type: string
                              readOnly:
                                type: boolean
                          hostPath:
                            type: object
                            required:
                              - path
                            properties:
                              path:
                                type: string
                              type:
                                type: string
                          image:
                            type: object
                            properties:
                              pullPolicy:
                                type: string
                              reference:
                                type: string
                          iscsi:
                            type: object
                            required:
                              - targetPortal
                              - iqn
                              - lun
                            properties:
                              chapAuthDiscovery:
                                type: boolean
                              chapAuthSession:
                                type: boolean
                              fsType:
                                type: string
                              initiatorName:
                                type: string
                              iqn:
                                type: string
                              iscsiInterface:
                                type: string
                              lun:
                                type: integer
                                format: int32
                              portals:
                                type: array
                                items:
                                  type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              targetPortal:
                                type: string
                          name:
                            type: string
                          nfs:
                            type: object
                            required:
                              - server
                              - path
                            properties:
                              path:
                                type: string
                              readOnly:
                                type: boolean
                              server:
                                type: string
                          persistentVolumeClaim:
                            type: object
                            required:
                              - claimName
                            properties:
                              claimName:
                                type: string
                              readOnly:
                                type: boolean
                          photonPersistentDisk:
                            type: object
                            required:
                              - pdID
                            properties:
                              fsType:
                                type: string
                              pdID:
                                type: string
                          portworxVolume:
                            type: object
                            required:
                              - volumeID
                            properties:
                              fsType:
                                type: string
                              readOnly:
                                type: boolean
                              volumeID:
                                type: string
                          projected:
                            type: object
                            properties:
                              defaultMode:
                                type: integer
                                format: int32
                              sources:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    clusterTrustBundle:
                                      type: object
                                      required:
                                        - path
                                      properties:
                                        labelSelector:
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - operator
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: string
                                            matchLabels:
                                              type: object
                                              additionalProperties:
                                                type: string
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                        path:
                                          type: string
                                        signerName:
                                          type: string
                                    configMap:
                                      type: object
                                      properties:
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - path
                                            properties:
                                              key:
                                                type: string
                                              mode:
                                                type: integer
                                                format: int32
                                              path:
                                                type: string
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    downwardAPI:
                                      type: object
                                      properties:
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - path
                                            properties:
                                              fieldRef:
                                                type: object
                                                required:
                                                  - fieldPath
                                                properties:
                                                  apiVersion:
                                                    type: string
                                                  fieldPath:
                                                    type: string
                                              mode:
                                                type: integer
                                                format: int32
                                              path:
                                                type: string
                                              resourceFieldRef:
                                                type: object
                                                required:
                                                  - resource
                                                properties:
                                                  containerName:
                                                    type: string
                                                  divisor:
                                                    anyOf:
                                                      - type: integer
                                                      - type: string
                                                    x-kubernetes-int-or-string: true
                                                    pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                                  resource:
                                                    type: string
                                    podCertificate:
                                      type: object
                                      required:
                                        - signerName
                                        - keyType
                                      properties:
                                        certificateChainPath:
                                          type: string
                                        credentialBundlePath:
                                          type: string
                                        keyPath:
                                          type: string
                                        keyType:
                                          type: string
                                        maxExpirationSeconds:
                                          type: integer
                                          format: int32
                                        signerName:
                                          type: string
                                        userAnnotations:
                                          type: object
                                          additionalProperties:
                                            type: string
                                    secret:
                                      type: object
                                      properties:
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - path
                                            properties:
                                              key:
                                                type: string
                                              mode:
                                                type: integer
                                                format: int32
                                              path:
                                                type: string
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    serviceAccountToken:
                                      type: object
                                      required:
                                        - path
                                      properties:
                                        audience:
                                          type: string
                                        expirationSeconds:
                                          type: integer
                                          format: int64
                                        path:
                                          type: string
                          quobyte:
                            type: object
                            required:
                              - registry
                              - volume
                            properties:
                              group:
                                type: string
                              readOnly:
                                type: boolean
                              registry:
                                type: string
                              tenant:
                                type: string
                              user:
                                type: string
                              volume:
                                type: string
                          rbd:
                            type: object
                            required:
                              - monitors
                              - image
                            properties:
                              fsType:
                                type: string
                              image:
                                type: string
                              keyring:
                                type: string
                              monitors:
                                type: array
                                items:
                                  type: string
                              pool:
                                type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              user:
                                type: string
                          scaleIO:
                            type: object
                            required:
                              - gateway
                              - system
                              - secretRef
                            properties:
                              fsType:
                                type: string
                              gateway:
                                type: string
                              protectionDomain:
                                type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              sslEnabled:
                                type: boolean
                              storageMode:
                                type: string
                              storagePool:
                                type: string
                              system:
                                type: string
                              volumeName:
                                type: string
                          secret:
                            type: object
                            properties:
                              defaultMode:
                                type: integer
                                format: int32
                              items:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - key
                                    - path
                                  properties:
                                    key:
                                      type: string
                                    mode:
                                      type: integer
                                      format: int32
                                    path:
                                      type: string
                              optional:
                                type: boolean
                              secretName:
                                type: string
                          storageos:
                            type: object
                            properties:
                              fsType:
                                type: string
                              readOnly:
                                type: boolean
                              secretRef:
                                type: object
                                properties:
                                  name:
                                    type: string
                              volumeName:
                                type: string
                              volumeNamespace:
                                type: string
                          vsphereVolume:
                            type: object
                            required:
                              - volumePath
                            properties:
                              fsType:
                                type: string
                              storagePolicyID:
                                type: string
                              storagePolicyName:
                                type: string
                              volumePath:
                                type: string
                      description: Volumes that the pods may mount. One named spark-local-dir-* becomes Spark's scratch space.
                    nodeSelector:
                      type: object
                      additionalProperties:
                        type: string
                      description: Labels that every pod's node must have. Cannot be combined with a role's nodeSelector.
                    deps:
                      type: object
                      properties:
                        jars:
                          type: array
                          items:
                            type: string
                          description: Jars for the class path, as local:/// paths or URLs.
                        files:
                          type: array
                          items:
                            type: string
                          description: Files for each executor's working folder.
                        pyFiles:
                          type: array
                          items:
                            type: string
                          description: Python files, zips and eggs for the Python path.
                        archives:
                          type: array
                          items:
                            type: string
                          description: Archives to unpack in each executor's working folder.
                        packages:
                          type: array
                          items:
                            type: string
                          description: Maven packages, as group:artifact:version.
                        excludePackages:
                          type: array
                          items:
                            type: string
                          description: Dependencies of those packages to leave out, as group:artifact.
                        repositories:
                          type: array
                          items:
                            type: string
                          description: More Maven repositories to search.
                      description: What the job needs beside its main file. The driver fetches it.
                    restartPolicy:
                      type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - Never
                            - Always
                            - OnFailure
                          description: Never, which is the default, OnFailure or Always.
                        onFailureRetries:
                          format: int32
                          minimum: 0
                          type: integer
                          description: Under OnFailure, how often to retry a run that failed. Defaults to 0.
                        onFailureRetryInterval:
                          format: int64
                          minimum: 1
                          type: integer
                          description: Seconds to wait after a failed run, times the number of failures. Defaults to 5.
                        onSubmissionFailureRetries:
                          format: int32
                          minimum: 0
                          type: integer
                          description: Under OnFailure, how often to retry a submission that failed. Defaults to 0.
                        onSubmissionFailureRetryInterval:
                          format: int64
                          minimum: 1
                          type: integer
                          description: Seconds to wait after a failed submission, times the number of failures. Defaults to 5.
                      description: Whether and when the job runs again after it ends.
                    failureRetries:
                      format: int32
                      description: Has no effect. Use restartPolicy.
                      type: integer
                    retryInterval:
                      format: int64
                      description: Has no effect. Use restartPolicy.
                      type: integer
                    suspend:
                      type: boolean
                      description: Stops the job and keeps it from starting. Clearing it starts the job anew.
                    timeToLiveSeconds:
                      format: int64
                      type: integer
                      description: Deletes the application this long after it has finished.
                    startDeadlineSeconds:
                      format: int64
                      minimum: 1
                      description: Fails an attempt whose driver has not started this long after its submission.
                      type: integer
                    batchScheduler:
                      type: string
                      description: The scheduler that reserves room for the driver and the first executors together, such as volcano or yunikorn.
                    batchSchedulerOptions:
                      type: object
                      properties:
                        queue:
                          type: string
                          description: The queue in Volcano or YuniKorn.
                        priorityClassName:
                          type: string
                          description: The PriorityClass of Volcano's PodGroup.
                        resources:
                          type: object
                          additionalProperties:
                            anyOf:
                              - type: integer
                              - type: string
                            x-kubernetes-int-or-string: true
                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          description: What Volcano reserves, in place of the sum of the pods' requests.
                      description: Settings for the batch scheduler.
                    driverPodDisruptionBudget:
                      type: boolean
                      description: Keeps the driver from being evicted by a drain, if the operator has --enable-driver-pdb.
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
                    monitoring:
                      type: object
                      required:
                        - exposeDriverMetrics
                        - exposeExecutorMetrics
                      properties:
                        exposeDriverMetrics:
                          type: boolean
                          description: Attaches the exporter to the driver.
                        exposeExecutorMetrics:
                          type: boolean
                          description: Attaches the exporter to the executors.
                        metricsProperties:
                          type: string
                          description: The text of Spark's metrics.properties. Defaults to a JMX sink and the JVM's sources.
                        metricsPropertiesFile:
                          type: string
                          description: The path of a metrics.properties in the image, in place of metricsProperties.
                        prometheus:
                          type: object
                          required:
                            - jmxExporterJar
                          properties:
                            jmxExporterJar:
                              type: string
                              description: The path of the exporter's jar in the image.
                            port:
                              format: int32
                              minimum: 1024
                              maximum: 49151
                              type: integer
                              description: The port that the exporter listens on. Defaults to 8090.
                            portName:
                              type: string
                              description: The name of that port. Defaults to jmx-exporter.
                            configuration:
                              type: string
                              description: The text of the exporter's configuration, in place of the default rules.
                            configFile:
                              type: string
                              description: The path of the exporter's configuration in the image, in place of configuration.
                          description: Prometheus' JMX exporter, which runs as a Java agent.
                      description: Exposes Spark's metrics to Prometheus. Has no effect without prometheus.
                    sparkUIOptions:
                      type: object
                      properties:
                        servicePort:
                          format: int32
                          type: integer
                          description: The Service's port, which leads to spark.ui.port.
                        servicePortName:
                          type: string
                          description: The name of the Service's port.
                        serviceType:
                          type: string
                          description: ClusterIP, which is the default, NodePort or LoadBalancer.
                        serviceLabels:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels for the Service.
                        serviceAnnotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations for the Service.
                        ingressAnnotations:
                          type: object
                          additionalProperties:
                            type: string
                          description: Annotations for the Ingress, in place of the operator's --ingress-annotations.
                        ingressTLS:
                          type: array
                          items:
                            type: object
                            properties:
                              hosts:
                                type: array
                                items:
                                  type: string
                                description: The hosts that the certificate covers.
                              secretName:
                                type: string
                                description: The Secret that holds the certificate.
                          description: TLS for the Ingress, in place of the operator's --ingress-tls.
                      description: The Service and Ingress of Spark's web UI.
                    driverIngressOptions:
                      type: array
                      items:
                        type: object
                        required:
                          - servicePort
                          - servicePortName
                        properties:
                          servicePort:
                            format: int32
                            type: integer
                            description: The port, on the Service and on the driver.
                          servicePortName:
                            type: string
                            description: The name of the Service's port.
                          ingressURLFormat:
                            type: string
                            description: The Ingress's URL, which may hold {{$appName}}, {{$appNamespace}} and {{$appId}}.
                          serviceType:
                            type: string
                            description: ClusterIP, which is the default, NodePort or LoadBalancer.
                          serviceLabels:
                            type: object
                            additionalProperties:
                              type: string
                            description: Labels for the Service.
                          serviceAnnotations:
                            type: object
                            additionalProperties:
                              type: string
                            description: Annotations for the Service.
                          ingressAnnotations:
                            type: object
                            additionalProperties:
                              type: string
                            description: Annotations for the Ingress, in place of the operator's --ingress-annotations.
                          ingressTLS:
                            type: array
                            items:
                              type: object
                              properties:
                                hosts:
                                  type: array
                                  items:
                                    type: string
                                  description: The hosts that the certificate covers.
                                secretName:
                                  type: string
                                  description: The Secret that holds the certificate.
                            description: TLS for the Ingress, in place of the operator's --ingress-tls.
                      description: Other ports of the driver, each with a Service and an Ingress.
                  description: The spec of each run's SparkApplication.
                timeZone:
                  type: string
                  description: The schedule's zone, such as Europe/Paris or UTC. Defaults to Local, the operator's own.
                suspend:
                  type: boolean
                  description: Starts no more runs. Those that exist go on.
                concurrencyPolicy:
                  type: string
                  description: While a run is unfinished, Allow (the default) starts another, Forbid waits, and Replace deletes it.
                successfulRunHistoryLimit:
                  format: int32
                  type: integer
                  description: How many completed runs to keep beside the latest run. Defaults to 1.
                failedRunHistoryLimit:
                  format: int32
                  type: integer
                  description: How many failed runs to keep beside the latest run. Defaults to 1.
              description: When to run, and what.
            status:
              type: object
              properties:
                scheduleState:
                  type: string
                  description: Scheduled, or FailedValidation if the spec cannot be used.
                reason:
                  type: string
                  description: Why the spec cannot be used, or why the last run could not be created.
                lastRun:
                  type: string
                  format: date-time
                  nullable: true
                  description: When the latest run was started.
                lastRunName:
                  type: string
                  description: The latest run's SparkApplication.
                nextRun:
                  type: string
                  format: date-time
                  nullable: true
                  description: When the next run is due.
                pastSuccessfulRunNames:
                  type: array
                  items:
                    type: string
                  description: The completed runs that are kept.
                pastFailedRunNames:
                  type: array
                  items:
                    type: string
                  description: The failed runs that are kept.
                observedGeneration:
                  format: int64
                  type: integer
                  description: The generation of the spec that the operator last acted on.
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
                    timetable:
                      type: string
                      description: The zone and schedule that nextRun came from.
                    run:
                      type: string
                      description: The uid of the one run that may start.
                    trigger:
                      type: string
                      description: The value of the annotation sparkshard.io/trigger that has been acted on. Empty for none.
                    triggerCount:
                      format: int32
                      type: integer
                      description: How many runs that annotation has started.
                    diagnosis:
                      description: Why the schedule is blocked.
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
                  description: What sparkshard adds to this API's status.
              description: What the operator has observed.
