# The one source of Forage's rules. Compose loads it as it is. The chart narrows every job selector to its
# release. Each alert has an entry in the runbooks, and a test in test/deploy/rules.test.yaml.
groups:
  # At the gateway, which sees a planner that is gone, and at the planner, which sees the map page's walks too.
  - name: forage-walk-rates
    rules:
      - record: forage:walk_calls:rate5m
        expr: sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk"}[5m]))
      - record: forage:walk_errors:ratio_rate5m
        expr: |
          sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk",
            grpc_code=~"Internal|Unknown|Unavailable|DataLoss|ResourceExhausted|DeadlineExceeded"}[5m]))
          / forage:walk_calls:rate5m{job="forage"}
      - record: forage:walk_slow:ratio_rate5m
        expr: |
          1 - sum by (namespace, job, role) (rate(grpc_server_handling_seconds_bucket{job="forage", grpc_method="PlanWalk", le="0.5"}[5m]))
          / forage:walk_calls:rate5m{job="forage"}
      - record: forage:walk_calls:rate30m
        expr: sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk"}[30m]))
      - record: forage:walk_errors:ratio_rate30m
        expr: |
          sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk",
            grpc_code=~"Internal|Unknown|Unavailable|DataLoss|ResourceExhausted|DeadlineExceeded"}[30m]))
          / forage:walk_calls:rate30m{job="forage"}
      - record: forage:walk_slow:ratio_rate30m
        expr: |
          1 - sum by (namespace, job, role) (rate(grpc_server_handling_seconds_bucket{job="forage", grpc_method="PlanWalk", le="0.5"}[30m]))
          / forage:walk_calls:rate30m{job="forage"}
      - record: forage:walk_calls:rate1h
        expr: sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk"}[1h]))
      - record: forage:walk_errors:ratio_rate1h
        expr: |
          sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk",
            grpc_code=~"Internal|Unknown|Unavailable|DataLoss|ResourceExhausted|DeadlineExceeded"}[1h]))
          / forage:walk_calls:rate1h{job="forage"}
      - record: forage:walk_slow:ratio_rate1h
        expr: |
          1 - sum by (namespace, job, role) (rate(grpc_server_handling_seconds_bucket{job="forage", grpc_method="PlanWalk", le="0.5"}[1h]))
          / forage:walk_calls:rate1h{job="forage"}
      - record: forage:walk_calls:rate6h
        expr: sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk"}[6h]))
      - record: forage:walk_errors:ratio_rate6h
        expr: |
          sum by (namespace, job, role) (rate(grpc_server_handled_total{job="forage", grpc_method="PlanWalk",
            grpc_code=~"Internal|Unknown|Unavailable|DataLoss|ResourceExhausted|DeadlineExceeded"}[6h]))
          / forage:walk_calls:rate6h{job="forage"}
      - record: forage:walk_slow:ratio_rate6h
        expr: |
          1 - sum by (namespace, job, role) (rate(grpc_server_handling_seconds_bucket{job="forage", grpc_method="PlanWalk", le="0.5"}[6h]))
          / forage:walk_calls:rate6h{job="forage"}

  - name: forage-pages
    rules:
      # 99.9% of walks succeed. Each burn-rate alert fires when an hour spends 2% of 30 days' budget, or six hours
      # spend 5%, and the spending goes on. Under 100 calls an hour, a ratio is chance.
      - alert: ForageWalkErrors
        expr: |
          max by (namespace, job) (
            (
              forage:walk_errors:ratio_rate1h{job="forage"} > 14.4 * 0.001 and forage:walk_errors:ratio_rate5m{job="forage"} > 14.4 * 0.001
              or
              forage:walk_errors:ratio_rate6h{job="forage"} > 6 * 0.001 and forage:walk_errors:ratio_rate30m{job="forage"} > 6 * 0.001
            )
            and forage:walk_calls:rate1h{job="forage"} * 3600 > 100
          )
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Walks fail fast enough to spend the error budget.
          runbook_url: docs/runbooks.md#foragewalkerrors
      # 99% of walks take at most half a second.
      - alert: ForageWalkLatency
        expr: |
          max by (namespace, job) (
            (
              forage:walk_slow:ratio_rate1h{job="forage"} > 14.4 * 0.01 and forage:walk_slow:ratio_rate5m{job="forage"} > 14.4 * 0.01
              or
              forage:walk_slow:ratio_rate6h{job="forage"} > 6 * 0.01 and forage:walk_slow:ratio_rate30m{job="forage"} > 6 * 0.01
            )
            and forage:walk_calls:rate1h{job="forage"} * 3600 > 100
          )
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Too many walks take over half a second.
          runbook_url: docs/runbooks.md#foragewalklatency
      - alert: ForageEmptyWalks
        expr: |
          sum by (namespace, job) (increase(forage_walks_total{job="forage", outcome="empty"}[30m]))
          / (sum by (namespace, job) (increase(forage_walks_total{job="forage"}[30m])) > 50) > 0.25
        for: 10m
        labels: { severity: page }
        annotations:
          summary: Over a quarter of the walks have no stop.
          runbook_url: docs/runbooks.md#forageemptywalks
      # With no process left, nothing counts the errors.
      - alert: ForageWalksUnserved
        expr: |
          sum by (namespace, job, role) (up{job="forage", role=~"gateway|planner"}) == 0
          or absent(up{job="forage", role="gateway"})
          or absent(up{job="forage", role="planner"})
        for: 3m
        labels: { severity: page }
        annotations:
          summary: No {{ $labels.role }} is running.
          runbook_url: docs/runbooks.md#foragewalksunserved

  - name: forage-tickets
    rules:
      # Ingestion reports on builds, so without it the next four alerts are silent.
      - alert: ForageServiceDown
        expr: |
          sum by (namespace, job, role) (up{job="forage", role!~"gateway|planner"}) == 0
          or absent(up{job="forage", role="ingestion"})
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: No {{ $labels.role }} is running.
          runbook_url: docs/runbooks.md#forageservicedown
      - alert: ForageBuildStuck
        expr: max by (namespace, job) (forage_sites{job="forage", condition="stuck"}) > 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: A site's build is stuck.
          runbook_url: docs/runbooks.md#foragebuildstuck
      - alert: ForageBuildFailed
        expr: max by (namespace, job) (forage_sites{job="forage", condition="failed"}) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A site's newest build has failed.
          runbook_url: docs/runbooks.md#foragebuildfailed
      - alert: ForageBuildHeld
        expr: max by (namespace, job) (forage_sites{job="forage", condition="held"}) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A site's newest build is held back.
          runbook_url: docs/runbooks.md#foragebuildheld
      - alert: ForageModelStale
        expr: max by (namespace, job) (forage_sites{job="forage", condition="stale"}) > 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: A site's model lacks changes that are long overdue.
          runbook_url: docs/runbooks.md#foragemodelstale
      - alert: ForageStoreDown
        expr: min by (namespace, job) (forage_store_up{job="forage"}) == 0
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: A service cannot reach MongoDB.
          runbook_url: docs/runbooks.md#foragestoredown
      - alert: ForageBusDown
        expr: min by (namespace, job) (forage_bus_up{job="forage"}) == 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A service cannot reach Kafka.
          runbook_url: docs/runbooks.md#foragebusdown
      - alert: ForageLagGrowing
        expr: |
          sum by (namespace, job, group) (forage_consumer_lag_events{job="forage"}) > 1000
          and sum by (namespace, job, group) (forage_consumer_lag_events{job="forage"})
            > sum by (namespace, job, group) (forage_consumer_lag_events{job="forage"} offset 15m)
        for: 30m
        labels: { severity: ticket }
        annotations:
          summary: The group {{ $labels.group }} falls further behind.
          runbook_url: docs/runbooks.md#foragelaggrowing
      - alert: ForageDeadLetters
        expr: max by (namespace, job) (forage_dead_letters_waiting{job="forage"}) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Events were set aside, and wait to be replayed or discarded.
          runbook_url: docs/runbooks.md#foragedeadletters
      # Only some sites have a series of their own. The second line covers a failed load at any site.
      - alert: ForagePlannersDisagree
        expr: |
          stddev by (namespace, job, site) (forage_planner_model_version{job="forage"}) > 0
          or max by (namespace, job) (forage_planner_outdated_sites{job="forage"}) > 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: A planner answers from another model version than it should.
          runbook_url: docs/runbooks.md#forageplannersdisagree
