# Prometheus alert rules. They assume one install per Prometheus and no --metrics-prefix.
groups:
  - name: sparkshard
    rules:
      - alert: SparkshardNoRelay
        expr: absent(sparkshard_shard_labels_served)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No relay is being scraped
          description: Without a relay nothing is submitted and no status changes. Check the relays' pods.
      - alert: SparkshardLabelsUnserved
        expr: sum(sparkshard_shard_labels_served) < 101
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Only {{ $value }} of the 101 shard labels are served
          description: Applications with the other labels stand still. Run `sparkshard status` and read the relays' logs.
      - alert: SparkshardRelayCannotServe
        expr: sparkshard_relay_fault == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The relay {{ $labels.instance }} cannot serve, for lack of its {{ $labels.cause }}
          description: Its labels go to any relay that works. `sparkshard status` and its /readyz quote the error.
      - alert: SparkshardDeliveriesFailing
        # A 409 only means that a snapshot was old.
        expr: |
          sum by (function) (rate(sparkshard_events_sent_total{code!~"200|409"}[5m]))
            / sum by (function) (rate(sparkshard_events_sent_total[5m])) > 0.5
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Most events for the function {{ $labels.function }} fail
          description: Look for "delivery failed" in the relays' logs and "reconcile failed" in the functions'.
      - alert: SparkshardQueueBacklog
        expr: min_over_time(sparkshard_queue_depth[10m]) > 100
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The queue of {{ $labels.instance }} does not drain
          description: Add relays or raise --controller-threads, unless the functions or the API server are the slow part.
      - alert: SparkshardReconcileSlow
        expr: histogram_quantile(0.5, sum by (le) (rate(sparkshard_reconcile_duration_seconds_bucket[10m]))) > 5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Half of all events take over 5 s to be answered
          description: Check the functions' replicas and CPU, and the API server's latency.
      - alert: SparkshardNoWebhooks
        expr: absent(sparkshard_admission_duration_seconds_count)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No webhook replica is being scraped
          description: They fail closed, so without one every application is turned away. Check the webhooks' pods.
      - alert: SparkshardAdmissionFailing
        expr: |
          sum(rate(sparkshard_admission_duration_seconds_count{code=~"5.."}[5m]))
            / sum(rate(sparkshard_admission_duration_seconds_count[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The webhooks shed or fail over 5% of reviews
          description: They fail closed, so applications and pods are being turned away. Add replicas or CPU.
      - alert: SparkshardAdmissionSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(sparkshard_admission_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One review in a hundred takes over a second
          description: Check the webhooks' CPU, and the API server's latency if tenants are being given shards.
      - alert: SparkshardApiCallsFailing
        expr: |
          sum(rate(sparkshard_api_calls_total{code=~"0|401|429|5.."}[5m]))
            / sum(rate(sparkshard_api_calls_total[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 10% of calls to the API server are throttled or fail
          description: Calls are retried and no job fails for it, but everything is slower.
      - alert: SparkshardSubmissionsFailing
        expr: |
          sum(increase(spark_application_failed_submission_count[15m]))
            > sum(increase(spark_application_submit_count[15m])) + 5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: More submissions fail than succeed
          description: The reason, often a quota or a missing service account, is in each application's status.
      - alert: SparkshardJobStuck
        # Waiting in a queue is normal. The age comes from status, so many short waits never add up to an alert.
        expr: max by (namespace, cause) (sparkshard_longest_blocked_seconds{cause!="Queued"}) > 900
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: An application in {{ $labels.namespace }} has been held up by {{ $labels.cause }} for {{ $value | humanizeDuration }}
          description: It has the condition Blocked, and its status.sparkshard.diagnosis gives the remedy.
      - alert: SparkshardScheduleMissed
        expr: max by (namespace, schedule) (sparkshard_schedule_overdue_seconds) > 300
        # A schedule that is resumed is overdue until its run has started.
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The schedule {{ $labels.namespace }}/{{ $labels.schedule }} is {{ $value | humanizeDuration }} late
          description: Its condition Blocked or its status.reason says why. If it has neither, run `sparkshard status`.
      - alert: SparkshardShuffleShardsRunningOut
        # n choose k says nothing under --max-overlap, so the operator counts what it could still give out.
        expr: max(sparkshard_shuffle_tenants_remaining) <= max(kube_shuffle_sharder_num_shuffle_shards_used) / 10
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Only {{ $value }} more tenants can get a shuffle shard
          description: After that a new tenant's pods are refused. `sparkshard tenants plan` shows what more node groups or a higher --max-overlap would give.
      - alert: SparkshardTenantWithoutNodes
        expr: max(sparkshard_shuffle_tenants_without_nodes) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The shuffle shards of {{ $value }} tenants have no usable node
          description: Their pods stay Pending. `sparkshard tenants` names them, and `sparkshard tenants move` gives one other groups.
