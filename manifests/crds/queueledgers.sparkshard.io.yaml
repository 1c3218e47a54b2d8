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
