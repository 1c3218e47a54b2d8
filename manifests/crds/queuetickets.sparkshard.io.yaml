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
