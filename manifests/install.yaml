# Written by `npm run manifests` from the chart's default values.
apiVersion: v1
kind: Namespace
metadata:
  name: sparkshard
---
# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkapplications.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
spec:
  group: sparkoperator.k8s.io
  scope: Namespaced
  names:
    kind: SparkApplication
    listKind: SparkApplicationList
    plural: sparkapplications
    singular: sparkapplication
    shortNames:
      - sparkapp
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Suspend
          type: boolean
          jsonPath: .spec.suspend
        - name: Status
          type: string
          jsonPath: .status.applicationState.state
        - name: Attempts
          type: string
          jsonPath: .status.executionAttempts
        - name: Start
          type: string
          jsonPath: .status.lastSubmissionAttemptTime
        - name: Finish
          type: string
          jsonPath: .status.terminationTime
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
              description: The job to run. Most edits restart it.
            status:
              type: object
              required:
                - driverInfo
              properties:
                driverInfo:
                  type: object
                  properties:
                    podName:
                      type: string
                      description: The driver's pod.
                    webUIServiceName:
                      type: string
                      description: The web UI's Service.
                    webUIPort:
                      format: int32
                      type: integer
                      description: That Service's port.
                    webUIAddress:
                      type: string
                      description: That Service's cluster IP and port.
                    webUIIngressName:
                      type: string
                      description: The web UI's Ingress.
                    webUIIngressAddress:
                      type: string
                      description: The web UI's URL, through its Ingress or HTTPRoute.
                  description: Where to find the driver and its web UI.
                applicationState:
                  type: object
                  required:
                    - state
                  properties:
                    state:
                      type: string
                      description: Such as SUBMITTED, RUNNING or SUSPENDED. COMPLETED and FAILED are final.
                    errorMessage:
                      type: string
                      description: Why the attempt failed.
                  description: Where the application is in its lifecycle.
                submissionID:
                  type: string
                  description: The id of the latest attempt, which its pods have as a label.
                sparkApplicationId:
                  type: string
                  description: Spark's id of the latest attempt, as in event logs and the label spark-app-selector.
                lastSubmissionAttemptTime:
                  type: string
                  format: date-time
                  nullable: true
                  description: When the latest attempt was submitted.
                terminationTime:
                  type: string
                  format: date-time
                  nullable: true
                  description: When the latest attempt ended.
                submissionAttempts:
                  format: int32
                  type: integer
                  description: How often the current run has been submitted.
                executionAttempts:
                  format: int32
                  type: integer
                  description: How often the job has been started.
                executorState:
                  x-kubernetes-map-type: atomic
                  type: object
                  additionalProperties:
                    type: string
                  description: The state of each executor, by pod name.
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
                observedGeneration:
                  format: int64
                  type: integer
                  description: The generation of the spec that the operator last acted on.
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
                  description: What sparkshard adds to this API's status.
              description: What the operator has observed.
---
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
---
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
---
# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shuffleshards.kube-shuffle-sharder.io
spec:
  group: kube-shuffle-sharder.io
  scope: Cluster
  names:
    kind: ShuffleShard
    listKind: ShuffleShardList
    plural: shuffleshards
    singular: shuffleshard
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Tenant
          type: string
          jsonPath: .spec.tenant
        - name: Node Groups
          type: string
          jsonPath: .spec.nodeGroups
        - name: Accepted
          type: string
          jsonPath: .status.conditions[?(@.type=="Accepted")].status
        - name: Vanished
          type: string
          jsonPath: .status.vanishedNodeGroups
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: The node groups that one tenant's pods are confined to. Deleting it moves the tenant.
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
              x-kubernetes-validations:
                - rule: self == oldSelf
                  message: ShuffleShard is immutable
              type: object
              required:
                - tenant
                - nodeGroups
              properties:
                tenant:
                  description: The tenant whose pods are confined to these node groups.
                  type: string
                nodeGroups:
                  description: Values of the node group label, in any order.
                  type: array
                  items:
                    type: string
              description: The tenant and its node groups. Cannot be changed.
            status:
              type: object
              required:
                - shardHash
              properties:
                shardHash:
                  description: SHA-256 of the sorted group names, joined with nothing.
                  type: string
                vanishedNodeGroups:
                  description: Groups that have no node and are not declared with --node-groups.
                  type: array
                  items:
                    type: string
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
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
                        type: string
                        description: When the status last changed.
                  description: Observations about the shard, such as whether it is Accepted.
              description: What the operator has observed.
---
# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shuffleledgers.sparkshard.io
spec:
  group: sparkshard.io
  scope: Cluster
  names:
    kind: ShuffleLedger
    listKind: ShuffleLedgerList
    plural: shuffleledgers
    singular: shuffleledger
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Shard Size
          type: integer
          jsonPath: .spec.policy.shardSize
        - name: Max Overlap
          type: integer
          jsonPath: .spec.policy.maxOverlap
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: Every shuffle shard in one object, so that one write can keep them apart. Written by the operator.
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
                - formatVersion
                - policy
                - entries
              properties:
                formatVersion:
                  description: An operator leaves alone a ledger whose version it does not know.
                  type: integer
                policy:
                  type: object
                  required:
                    - shardSize
                  properties:
                    shardSize:
                      minimum: 2
                      description: Node groups in a newly allocated shard.
                      type: integer
                    maxOverlap:
                      minimum: 0
                      description: The most groups two tenants may share. Unset, shards need only differ.
                      type: integer
                  description: The rules that new shards are allocated by.
                entries:
                  type: array
                  items:
                    type: object
                    required:
                      - id
                      - tenant
                      - groups
                    properties:
                      id:
                        description: Random, and never reused.
                        type: string
                      tenant:
                        type: string
                        description: The tenant that the shard belongs to.
                      groups:
                        type: array
                        items:
                          type: string
                        description: The shard's node groups.
                      imported:
                        description: Came from a ShuffleShard, and lasts as long as that does.
                        type: boolean
                      unprovenSince:
                        description: Allocated on the word of an object that has not been seen in the cluster yet.
                        type: string
                      unusedSince:
                        description: When the tenant was found with no namespace and no pods.
                        type: string
                      retired:
                        description: Given to no new pod, but still reserved to the tenant.
                        type: boolean
                      removeAfter:
                        description: When no admission can still be using the retired entry.
                        type: string
                  description: One entry for each allocated shard.
              description: The allocations. Do not edit them by hand.
---
# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: queuetickets.sparkshard.io
spec:
  group: sparkshard.io
  scope: Namespaced
  names:
    kind: QueueTicket
    listKind: QueueTicketList
    plural: queuetickets
    singular: queueticket
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Application
          type: string
          jsonPath: .spec.application
        - name: Admitted
          type: boolean
          jsonPath: .status.admitted
        - name: Never Fits
          type: string
          jsonPath: .status.neverFits
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: One attempt's place in its namespace's queue, and then its room. Written by the operator.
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
                - application
                - applicationUid
                - serial
                - since
                - order
                - joinedAt
                - demand
                - charges
              properties:
                application:
                  description: The application's name.
                  type: string
                applicationUid:
                  description: The application's uid.
                  type: string
                serial:
                  description: The number of the attempt that the ticket is for.
                  type: integer
                since:
                  description: When the attempt became due. Tickets are served in this order.
                  type: string
                order:
                  description: Orders the tickets of one second.
                  type: integer
                joinedAt:
                  description: When the ticket was written, to the millisecond.
                  type: string
                demand:
                  description: A hash of the pods' sizes, by which a change is noticed.
                  type: string
                charges:
                  description: The driver, and then the first executors.
                  type: array
                  items:
                    type: object
                    required:
                      - count
                      - usage
                      - scopes
                    properties:
                      count:
                        minimum: 0
                        description: How many pods.
                        type: integer
                      usage:
                        type: object
                        additionalProperties:
                          type: string
                        description: What one pod takes, by names such as requests.cpu.
                      scopes:
                        description: The ResourceQuota scopes that select these pods.
                        type: array
                        items:
                          type: string
                      priorityClassName:
                        description: The pods' priority class.
                        type: string
                running:
                  description: The attempt started without waiting, and only needs counting.
                  type: boolean
                claimedBy:
                  description: The application's generation that is being submitted.
                  type: integer
              description: What the attempt needs, and since when.
            status:
              type: object
              properties:
                admitted:
                  description: The ledger has reserved its room. This is never taken back.
                  type: boolean
                neverFits:
                  description: Why it would exceed a ResourceQuota even alone. Later tickets pass it.
                  type: string
                crowdedOut:
                  description: What it lacks, where it is first in line and there is no job to wait for.
                  type: string
                fault:
                  description: Why the operator cannot move the queue.
                  type: string
              description: The queue's answer.
---
# Written by `npm run manifests` from the schemas in lib.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: queueledgers.sparkshard.io
spec:
  group: sparkshard.io
  scope: Namespaced
  names:
    kind: QueueLedger
    listKind: QueueLedgerList
    plural: queueledgers
    singular: queueledger
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Running
          type: integer
          jsonPath: .spec.running
        - name: Max Running
          type: integer
          jsonPath: .spec.maxRunning
        - name: CPU
          type: string
          jsonPath: .spec.reserved.cpu
        - name: Memory
          type: string
          jsonPath: .spec.reserved.memory
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: A namespace's reservations in one object, so that no room is given twice. Written by the operator.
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
                - reservations
                - running
                - reserved
              properties:
                reservations:
                  description: The tickets that have room. Each stays until its ticket is deleted.
                  type: array
                  items:
                    type: object
                    required:
                      - ticket
                      - uid
                    properties:
                      ticket:
                        description: The ticket's name.
                        type: string
                      uid:
                        description: The ticket's uid.
                        type: string
                running:
                  description: How many reservations there are.
                  type: integer
                reserved:
                  type: object
                  additionalProperties:
                    type: string
                  description: The requests of all reservations together.
                maxRunning:
                  description: A copy of the namespace's max-running.
                  type: integer
              description: The reservations. Do not edit them by hand.
---
# Source: sparkshard/templates/priority-class.yaml
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: sparkshard.sparkshard
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: operator
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
value: 100000000
description: Lets the Spark operator start on a full cluster, where only it can stop the jobs that fill it.

---
# Source: sparkshard/templates/disruption-budgets.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sparkshard-webhooks
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: webhooks
---
# Source: sparkshard/templates/disruption-budgets.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sparkshard-functions
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: functions
---
# Source: sparkshard/templates/disruption-budgets.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sparkshard-relay
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: relay
---
# Source: sparkshard/templates/disruption-budgets.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sparkshard-front
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: front

---
# Source: sparkshard/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkshard-webhooks
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkshard-functions
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkshard-relay
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sparkshard-front
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
---
# Source: sparkshard/templates/spark-accounts.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "spark-operator-spark"
  namespace: "default"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: spark
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
  annotations:
    helm.sh/resource-policy: keep
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:webhooks
rules:
  - apiGroups:
    - ""
    resources:
    - namespaces
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - ""
    resources:
    - namespaces
    - nodes
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - sparkshard.io
    resources:
    - shuffleledgers
    verbs:
    - get
    - list
    - watch
    - create
    - update
  - apiGroups:
    - kube-shuffle-sharder.io
    resources:
    - shuffleshards
    verbs:
    - list
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - get
    - list
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - list
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - get
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - list
  - apiGroups:
    - spark.apache.org
    resources:
    - sparkapplications
    verbs:
    - list
  - apiGroups:
    - spark.apache.org
    resources:
    - sparkclusters
    verbs:
    - list
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:functions
rules:
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - get
    - list
    - create
    - patch
    - delete
  - apiGroups:
    - ""
    resources:
    - pods/log
    verbs:
    - get
  - apiGroups:
    - ""
    resources:
    - configmaps
    - services
    - persistentvolumeclaims
    verbs:
    - get
    - create
    - delete
  - apiGroups:
    - ""
    resources:
    - events
    verbs:
    - get
    - list
    - create
    - patch
  - apiGroups:
    - ""
    resources:
    - resourcequotas
    - limitranges
    verbs:
    - list
  - apiGroups:
    - sparkshard.io
    resources:
    - queuetickets
    verbs:
    - get
    - create
    - patch
    - delete
  - apiGroups:
    - sparkshard.io
    resources:
    - queuetickets/status
    verbs:
    - patch
  - apiGroups:
    - sparkshard.io
    resources:
    - queueledgers
    verbs:
    - get
    - create
    - update
    - delete
  - apiGroups:
    - networking.k8s.io
    resources:
    - ingresses
    verbs:
    - get
    - create
    - delete
  - apiGroups:
    - ""
    resources:
    - pods/finalizers
    verbs:
    - update
  - apiGroups:
    - sparkshard.io
    resources:
    - shuffleledgers
    verbs:
    - get
    - create
    - update
  - apiGroups:
    - kube-shuffle-sharder.io
    resources:
    - shuffleshards
    verbs:
    - list
    - create
    - patch
    - delete
  - apiGroups:
    - kube-shuffle-sharder.io
    resources:
    - shuffleshards/status
    verbs:
    - update
  - apiGroups:
    - ""
    resources:
    - namespaces
    - pods
    verbs:
    - list
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - get
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications/status
    verbs:
    - update
    - patch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications/finalizers
    verbs:
    - update
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - list
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - list
    - patch
    - delete
  - apiGroups:
    - networking.k8s.io
    resources:
    - networkpolicies
    verbs:
    - get
    - create
    - delete
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications
    verbs:
    - get
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications/status
    verbs:
    - update
    - patch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications/finalizers
    verbs:
    - update
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - create
    - list
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - get
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects/status
    verbs:
    - update
    - patch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects/finalizers
    verbs:
    - update
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - list
  - apiGroups:
    - ""
    resources:
    - services
    verbs:
    - update
    - patch
  - apiGroups:
    - spark.apache.org
    resources:
    - sparkapplications
    verbs:
    - list
  - apiGroups:
    - spark.apache.org
    resources:
    - sparkclusters
    verbs:
    - list
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:relay
rules:
  - apiGroups:
    - admissionregistration.k8s.io
    resourceNames:
    - sparkshard.sparkshard.io
    resources:
    - mutatingwebhookconfigurations
    - validatingwebhookconfigurations
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - get
  - apiGroups:
    - ""
    resources:
    - namespaces
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - ""
    resources:
    - resourcequotas
    verbs:
    - list
    - watch
  - apiGroups:
    - sparkshard.io
    resources:
    - queuetickets
    verbs:
    - list
    - watch
    - patch
  - apiGroups:
    - sparkshard.io
    resources:
    - queueledgers
    verbs:
    - list
    - watch
  - apiGroups:
    - ""
    resources:
    - events
    verbs:
    - get
    - create
    - patch
  - apiGroups:
    - rbac.authorization.k8s.io
    resourceNames:
    - sparkshard:sparkshard:relay
    resources:
    - roles
    - rolebindings
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - ""
    resources:
    - namespaces
    - nodes
    verbs:
    - list
    - watch
  - apiGroups:
    - sparkshard.io
    resources:
    - shuffleledgers
    verbs:
    - list
    - watch
  - apiGroups:
    - kube-shuffle-sharder.io
    resources:
    - shuffleshards
    verbs:
    - list
    - watch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - ""
    resources:
    - services
    verbs:
    - get
    - list
    - watch
    - patch
---
# Source: sparkshard/templates/user-roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkshard:sparkshard:edit
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: users
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - create
    - update
    - patch
    - delete
    - deletecollection
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications
    verbs:
    - create
    - update
    - patch
    - delete
    - deletecollection
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - create
    - update
    - patch
    - delete
    - deletecollection
---
# Source: sparkshard/templates/user-roles.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sparkshard:sparkshard:view
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: users
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - {apiGroups: [sparkshard.io], resources: [queueledgers, queuetickets], verbs: [get, list, watch]}
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkapplications
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - sparkconnects
    verbs:
    - get
    - list
    - watch

---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:webhooks
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkshard:sparkshard:webhooks
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-webhooks"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:functions
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkshard:sparkshard:functions
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-functions"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:sparkshard:relay
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: sparkshard:sparkshard:relay
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-relay"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-webhooks
  namespace: sparkshard
rules:
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-front-credential
    resources:
    - secrets
    verbs:
    - get
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-functions
  namespace: sparkshard
rules:
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-relay-credential
    resources:
    - secrets
    verbs:
    - get
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-relay
  namespace: sparkshard
rules:
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-relay-credential
    resources:
    - secrets
    verbs:
    - get
    - create
    - patch
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-front-credential
    resources:
    - secrets
    verbs:
    - get
    - list
    - watch
    - create
    - patch
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-webhook-certificate
    resources:
    - secrets
    verbs:
    - get
    - list
    - watch
    - create
    - patch
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - list
  - apiGroups:
    - coordination.k8s.io
    resources:
    - leases
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - delete
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-shards
    resources:
    - configmaps
    verbs:
    - get
    - list
    - watch
    - update
  - apiGroups:
    - ""
    resources:
    - configmaps
    verbs:
    - create
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-front
  namespace: sparkshard
rules:
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-webhook-certificate
    resources:
    - secrets
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - ""
    resourceNames:
    - sparkshard-front-credential
    resources:
    - secrets
    verbs:
    - get
---
# Source: sparkshard/templates/spark-accounts.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/component: spark
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:spark-operator-spark
  namespace: default
rules:
  - apiGroups:
    - ""
    resources:
    - pods
    - configmaps
    - services
    - persistentvolumeclaims
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - patch
    - delete
    - deletecollection
  - apiGroups:
    - apps
    resources:
    - statefulsets
    - deployments
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - patch
    - delete
  - apiGroups:
    - apps
    resources:
    - statefulsets/scale
    - deployments/scale
    verbs:
    - get
    - update
    - patch
  - apiGroups:
    - ""
    resources:
    - pods/resize
    verbs:
    - update
    - patch
  - apiGroups:
    - metrics.k8s.io
    resources:
    - pods
    verbs:
    - get
    - list
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-webhooks
  namespace: sparkshard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: sparkshard-webhooks
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-webhooks"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-functions
  namespace: sparkshard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: sparkshard-functions
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-functions"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-relay
  namespace: sparkshard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: sparkshard-relay
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-relay"
---
# Source: sparkshard/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard-front
  namespace: sparkshard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: sparkshard-front
subjects:
  - kind: ServiceAccount
    namespace: "sparkshard"
    name: "sparkshard-front"

---
# Source: sparkshard/templates/spark-accounts.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/component: spark
    app.kubernetes.io/instance: sparkshard
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/version: 0.1.0
  name: sparkshard:spark-operator-spark
  namespace: default
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: sparkshard:spark-operator-spark
subjects:
  - kind: ServiceAccount
    namespace: "default"
    name: "spark-operator-spark"

---
# Source: sparkshard/templates/knative-services.yaml
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: sparkshard-webhooks
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
    networking.knative.dev/visibility: cluster-local
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sparkshard
        app.kubernetes.io/component: webhooks
        app.kubernetes.io/instance: "sparkshard"
        app.kubernetes.io/version: "0.1.0"
      annotations:
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
        autoscaling.knative.dev/min-scale: "2"
        autoscaling.knative.dev/max-scale: "10"
        autoscaling.knative.dev/target: "50"
        # Keeps the activator out of the path of admission.
        autoscaling.knative.dev/target-burst-capacity: "0"
    spec:
      serviceAccountName: sparkshard-webhooks
      # A Service named after us would otherwise set SPARKSHARD_* variables, which are read as flags.
      enableServiceLinks: false
      # This is also the grace period. The queue proxy spends 30 s of it before SIGTERM reaches us.
      timeoutSeconds: 90
      containers:
        - name: webhooks
          image: "sparkshard:0.1.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
            runAsGroup: 65532
            runAsNonRoot: true
            runAsUser: 65532
            seccompProfile:
              type: RuntimeDefault
          args:
            - serve
            - --roles=webhooks
            - --operator-namespace=sparkshard
            - --apis=kubeflow
            - --log-level=info
            - --shuffle-sharding=true
            - --node-group-auto-discovery-label=kube-shuffle-sharder.io/node-group
            - --tenant-label=kube-shuffle-sharder.io/tenant
            - --num-node-groups=2
            - --behind-front
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 128Mi
          ports:
            - containerPort: 8080
          # With no period, Knative polls eagerly, which shortens a cold start.
          readinessProbe:
            httpGet:
              path: /readyz
          livenessProbe:
            httpGet:
              path: /healthz
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
---
# Source: sparkshard/templates/knative-services.yaml
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: sparkshard-functions
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: functions
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
    networking.knative.dev/visibility: cluster-local
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sparkshard
        app.kubernetes.io/component: functions
        app.kubernetes.io/instance: "sparkshard"
        app.kubernetes.io/version: "0.1.0"
      annotations:
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
        autoscaling.knative.dev/min-scale: "1"
        autoscaling.knative.dev/max-scale: "10"
        autoscaling.knative.dev/target: "20"
    spec:
      serviceAccountName: sparkshard-functions
      # A Service named after us would otherwise set SPARKSHARD_* variables, which are read as flags.
      enableServiceLinks: false
      # This is also the grace period. The queue proxy spends 30 s of it before SIGTERM reaches us.
      timeoutSeconds: 90
      containers:
        - name: functions
          image: "sparkshard:0.1.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
            runAsGroup: 65532
            runAsNonRoot: true
            runAsUser: 65532
            seccompProfile:
              type: RuntimeDefault
          args:
            - serve
            - --roles=functions
            - --operator-namespace=sparkshard
            - --apis=kubeflow
            - --log-level=info
            - --shuffle-sharding=true
            - --node-group-auto-discovery-label=kube-shuffle-sharder.io/node-group
            - --tenant-label=kube-shuffle-sharder.io/tenant
            - --num-node-groups=2
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 250m
              memory: 128Mi
          ports:
            - containerPort: 8080
          # With no period, Knative polls eagerly, which shortens a cold start.
          readinessProbe:
            httpGet:
              path: /readyz
          livenessProbe:
            httpGet:
              path: /healthz
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6

---
# Source: sparkshard/templates/services.yaml
apiVersion: v1
kind: Service
metadata:
  name: sparkshard-admission
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  selector:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: front
  ports:
    - name: https
      port: 443
      targetPort: https

---
# Source: sparkshard/templates/deployments.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sparkshard-relay
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      # On the host's network a new pod may need the old one's port.
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: relay
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sparkshard
        app.kubernetes.io/component: relay
        app.kubernetes.io/instance: "sparkshard"
        app.kubernetes.io/version: "0.1.0"
      annotations:
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: sparkshard-relay
      # A Service named after us would otherwise set SPARKSHARD_* variables, which are read as flags.
      enableServiceLinks: false
      priorityClassName: "sparkshard.sparkshard"
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: sparkshard
              app.kubernetes.io/component: relay
      containers:
        - name: relay
          image: "sparkshard:0.1.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
            runAsGroup: 65532
            runAsNonRoot: true
            runAsUser: 65532
            seccompProfile:
              type: RuntimeDefault
          args:
            - serve
            - --roles=relay
            - --operator-namespace=sparkshard
            - --apis=kubeflow
            - --log-level=info
            - --shuffle-sharding=true
            - --node-group-auto-discovery-label=kube-shuffle-sharder.io/node-group
            - --tenant-label=kube-shuffle-sharder.io/tenant
            - --num-node-groups=2
            - --port=8080
            - --functions-url=http://sparkshard-functions.sparkshard.svc.cluster.local
            - --webhook-svc-name=sparkshard-admission
            - --manage-certificate=true
            - --manage-front-credential=true
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          ports:
            - name: http
              containerPort: 8080
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
---
# Source: sparkshard/templates/deployments.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sparkshard-front
  namespace: "sparkshard"
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: front
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      # On the host's network a new pod may need the old one's port.
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sparkshard
      app.kubernetes.io/component: front
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sparkshard
        app.kubernetes.io/component: front
        app.kubernetes.io/instance: "sparkshard"
        app.kubernetes.io/version: "0.1.0"
        # The relay moves the API server's connections away from a stopping pod that lacks this.
        sparkshard.io/drains: "true"
      annotations:
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: sparkshard-front
      # A Service named after us would otherwise set SPARKSHARD_* variables, which are read as flags.
      enableServiceLinks: false
      priorityClassName: "sparkshard.sparkshard"
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: sparkshard
              app.kubernetes.io/component: front
      containers:
        - name: front
          image: "sparkshard:0.1.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
            runAsGroup: 65532
            runAsNonRoot: true
            runAsUser: 65532
            seccompProfile:
              type: RuntimeDefault
          args:
            - serve
            - --roles=front
            - --operator-namespace=sparkshard
            - --apis=kubeflow
            - --log-level=info
            - --shuffle-sharding=true
            - --node-group-auto-discovery-label=kube-shuffle-sharder.io/node-group
            - --tenant-label=kube-shuffle-sharder.io/tenant
            - --num-node-groups=2
            - --port=8080
            - --webhook-port=9443
            - --manage-certificate=false
            - --manage-front-credential=false
            - --webhooks-url=http://sparkshard-webhooks.sparkshard.svc.cluster.local
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 96Mi
          ports:
            - name: http
              containerPort: 8080
            - name: https
              containerPort: 9443
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          # Callers go on sending until they learn that the pod has left its Service.
          lifecycle:
            preStop:
              sleep:
                seconds: 5

---
# Source: sparkshard/templates/webhook-configurations.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: sparkshard.sparkshard.io
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
  annotations:
    # Otherwise AKS rewrites namespaceSelector, and Helm's next server-side apply conflicts with it.
    admissions.enforcer/disabled: "true"
webhooks:
  - name: kubeflow-applications.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-application
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1beta2
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkapplications
        - scheduledsparkapplications
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
  - name: kubeflow-v1alpha1.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-application
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1alpha1
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkconnects
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
  - name: pod-settings.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
    objectSelector:
      matchExpressions:
        - key: sparkshard.io/pod-settings
          operator: In
          values:
          - "true"
  - name: adopted-executors.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
    objectSelector:
      matchExpressions:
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
  - name: shuffle-kubeflow-by-namespace.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1beta2
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkapplications
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-kubeflow-by-label.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1beta2
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkapplications
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: NotIn
          values:
          - enabled
    objectSelector:
      matchExpressions:
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-spark-connect-by-namespace.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1alpha1
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkconnects
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-spark-connect-by-label.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1alpha1
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkconnects
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: NotIn
          values:
          - enabled
    objectSelector:
      matchExpressions:
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-pods-by-namespace.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-pods-by-label.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /mutate-shuffle
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: NotIn
          values:
          - enabled
    objectSelector:
      matchExpressions:
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
---
# Source: sparkshard/templates/webhook-configurations.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: sparkshard.sparkshard.io
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: webhooks
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
  annotations:
    # Otherwise AKS rewrites namespaceSelector, and Helm's next server-side apply conflicts with it.
    admissions.enforcer/disabled: "true"
webhooks:
  - name: kubeflow-applications.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-application
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1beta2
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkapplications
        - scheduledsparkapplications
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
  - name: kubeflow-v1alpha1.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-application
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - sparkoperator.k8s.io
        apiVersions:
        - v1alpha1
        operations:
        - CREATE
        - UPDATE
        resources:
        - sparkconnects
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
  - name: shuffle-pods-by-namespace.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-pods-by-label.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: NotIn
          values:
          - enabled
    objectSelector:
      matchExpressions:
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
  - name: shuffle-pod-label.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - UPDATE
        resources:
        - pods
        - pods/status
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
    matchConditions:
      - expression: '(has(object.metadata.labels) && ''sparkshard.io/shuffle-shard'' in
          object.metadata.labels ? object.metadata.labels[''sparkshard.io/shuffle-shard'']
          : '''') != (has(oldObject.metadata.labels) && ''sparkshard.io/shuffle-shard''
          in oldObject.metadata.labels ? oldObject.metadata.labels[''sparkshard.io/shuffle-shard'']
          : '''')'
        name: label-changes
    objectSelector:
      matchExpressions:
        - key: sparkshard.io/shuffle-shard
          operator: Exists
  - name: shuffle-bindings.all.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-pod
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods/binding
        - bindings
        scope: Namespaced
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - sparkshard
          - kube-system
          - kube-public
          - kube-node-lease
          - knative-serving
          - knative-eventing
          - kourier-system
          - istio-system
          - contour-internal
          - contour-external
        - key: kube-shuffle-sharder.io/affinity-injection
          operator: In
          values:
          - enabled
    matchConditions:
      - expression: request.userInfo.username != 'system:kube-scheduler'
        name: other-binders
  - name: shuffleshards.cluster.sparkshard.io
    admissionReviewVersions: [v1]
    clientConfig:
      service:
        namespace: "sparkshard"
        name: sparkshard-admission
        port: 443
        path: /validate-shuffleshard
    failurePolicy: Fail
    sideEffects: NoneOnDryRun
    timeoutSeconds: 10
    rules:
      - apiGroups:
        - kube-shuffle-sharder.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - shuffleshards
        scope: Cluster

---
# Source: sparkshard/templates/flow-schema.yaml
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata:
  name: sparkshard.sparkshard
  labels:
    app.kubernetes.io/name: sparkshard
    app.kubernetes.io/component: relay
    app.kubernetes.io/instance: "sparkshard"
    app.kubernetes.io/version: "0.1.0"
spec:
  priorityLevelConfiguration:
    name: leader-election
  matchingPrecedence: 250
  distinguisherMethod:
    type: ByUser
  rules:
    - subjects:
        - kind: ServiceAccount
          serviceAccount:
            namespace: "sparkshard"
            name: sparkshard-relay
      resourceRules:
        - apiGroups: [coordination.k8s.io]
          resources: [leases]
          namespaces: ["sparkshard"]
          verbs: [get, create, update]
