# promtool test rules test/deploy/rules.test.yaml
# Each alert fires on its fault, and stays silent on something close to it.
rule_files: [../../helm/forage/files/rules.yaml]
evaluation_interval: 1m
tests:
  - name: a tenth of the walks fail for 20 minutes, and the page ends soon after
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="OK"}
        values: 0+90x600
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="Unavailable"}
        values: 0x400 0+10x20 200x180
    alert_rule_test:
      - { alertname: ForageWalkErrors, eval_time: 399m, exp_alerts: [] }
      - alertname: ForageWalkErrors
        eval_time: 420m
        exp_alerts:
          - exp_labels: { job: forage, severity: page }
            exp_annotations:
              summary: Walks fail fast enough to spend the error budget.
              runbook_url: docs/runbooks.md#foragewalkerrors
      - { alertname: ForageWalkErrors, eval_time: 455m, exp_alerts: [] }

  - name: one walk in a hundred fails for hours
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="OK"}
        values: 0+99x400
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="Internal"}
        values: 0+1x400
    alert_rule_test:
      - alertname: ForageWalkErrors
        eval_time: 390m
        exp_alerts:
          - exp_labels: { job: forage, severity: page }
            exp_annotations:
              summary: Walks fail fast enough to spend the error budget.
              runbook_url: docs/runbooks.md#foragewalkerrors

  - name: callers' mistakes and rare failures do not page
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="OK"}
        values: 0+1000x90
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="InvalidArgument"}
        values: 0+500x90
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="Internal"}
        values: 0+1x90
    alert_rule_test:
      - { alertname: ForageWalkErrors, eval_time: 80m, exp_alerts: [] }

  - name: a few calls an hour do not page
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="gateway", grpc_method="PlanWalk", grpc_code="Internal"}
        values: 0+1x90
    alert_rule_test:
      - { alertname: ForageWalkErrors, eval_time: 80m, exp_alerts: [] }

  - name: a fifth of the walks are slow
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="planner", grpc_method="PlanWalk", grpc_code="OK"}
        values: 0+100x90
      - series: grpc_server_handling_seconds_bucket{job="forage", role="planner", grpc_method="PlanWalk", le="0.5"}
        values: 0+80x90
    alert_rule_test:
      - alertname: ForageWalkLatency
        eval_time: 80m
        exp_alerts:
          - exp_labels: { job: forage, severity: page }
            exp_annotations:
              summary: Too many walks take over half a second.
              runbook_url: docs/runbooks.md#foragewalklatency

  - name: one walk in fifty is slow
    interval: 1m
    input_series:
      - series: grpc_server_handled_total{job="forage", role="planner", grpc_method="PlanWalk", grpc_code="OK"}
        values: 0+100x90
      - series: grpc_server_handling_seconds_bucket{job="forage", role="planner", grpc_method="PlanWalk", le="0.5"}
        values: 0+98x90
    alert_rule_test:
      - { alertname: ForageWalkLatency, eval_time: 80m, exp_alerts: [] }

  - name: empty walks rise from a tenth to a half
    interval: 1m
    input_series:
      - series: forage_walks_total{job="forage", outcome="complete"}
        values: 0+9x120
      - series: forage_walks_total{job="forage", outcome="empty"}
        values: 0+1x60 69+9x59
    alert_rule_test:
      - { alertname: ForageEmptyWalks, eval_time: 60m, exp_alerts: [] }
      - alertname: ForageEmptyWalks
        eval_time: 100m
        exp_alerts:
          - exp_labels: { job: forage, severity: page }
            exp_annotations:
              summary: Over a quarter of the walks have no stop.
              runbook_url: docs/runbooks.md#forageemptywalks

  - name: one planner goes, and then the other
    interval: 1m
    input_series:
      - series: up{job="forage", role="gateway"}
        values: 1x60
      - series: up{job="forage", role="planner", pod="a"}
        values: 0x60
      - series: up{job="forage", role="planner", pod="b"}
        values: 1x20 0x40
    alert_rule_test:
      - { alertname: ForageWalksUnserved, eval_time: 15m, exp_alerts: [] }
      - alertname: ForageWalksUnserved
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: forage, severity: page, role: planner }
            exp_annotations:
              summary: No planner is running.
              runbook_url: docs/runbooks.md#foragewalksunserved

  - name: ingestion has no pod any more
    interval: 1m
    input_series:
      - series: up{job="forage", role="ingestion"}
        values: 1x20 stale
    alert_rule_test:
      - { alertname: ForageServiceDown, eval_time: 25m, exp_alerts: [] }
      - alertname: ForageServiceDown
        eval_time: 35m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket, role: ingestion }
            exp_annotations:
              summary: No ingestion is running.
              runbook_url: docs/runbooks.md#forageservicedown

  - name: a site is stuck for three minutes, and later for good
    interval: 1m
    input_series:
      - series: forage_sites{job="forage", condition="stuck"}
        values: 1x2 0x10 1x30
      - series: forage_sites{job="forage", condition="serving"}
        values: 9x45
    alert_rule_test:
      - { alertname: ForageBuildStuck, eval_time: 2m, exp_alerts: [] }
      - { alertname: ForageBuildStuck, eval_time: 12m, exp_alerts: [] }
      - alertname: ForageBuildStuck
        eval_time: 40m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A site's build is stuck.
              runbook_url: docs/runbooks.md#foragebuildstuck

  - name: a site is failed for three minutes, and later for good
    interval: 1m
    input_series:
      - series: forage_sites{job="forage", condition="failed"}
        values: 1x2 0x10 1x30
      - series: forage_sites{job="forage", condition="serving"}
        values: 9x45
    alert_rule_test:
      - { alertname: ForageBuildFailed, eval_time: 2m, exp_alerts: [] }
      - { alertname: ForageBuildFailed, eval_time: 12m, exp_alerts: [] }
      - alertname: ForageBuildFailed
        eval_time: 40m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A site's newest build has failed.
              runbook_url: docs/runbooks.md#foragebuildfailed

  - name: a site is held for three minutes, and later for good
    interval: 1m
    input_series:
      - series: forage_sites{job="forage", condition="held"}
        values: 1x2 0x10 1x30
      - series: forage_sites{job="forage", condition="serving"}
        values: 9x45
    alert_rule_test:
      - { alertname: ForageBuildHeld, eval_time: 2m, exp_alerts: [] }
      - { alertname: ForageBuildHeld, eval_time: 12m, exp_alerts: [] }
      - alertname: ForageBuildHeld
        eval_time: 40m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A site's newest build is held back.
              runbook_url: docs/runbooks.md#foragebuildheld

  - name: a site is stale for three minutes, and later for good
    interval: 1m
    input_series:
      - series: forage_sites{job="forage", condition="stale"}
        values: 1x2 0x10 1x30
      - series: forage_sites{job="forage", condition="serving"}
        values: 9x45
    alert_rule_test:
      - { alertname: ForageModelStale, eval_time: 2m, exp_alerts: [] }
      - { alertname: ForageModelStale, eval_time: 12m, exp_alerts: [] }
      - alertname: ForageModelStale
        eval_time: 40m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A site's model lacks changes that are long overdue.
              runbook_url: docs/runbooks.md#foragemodelstale

  - name: one pod loses the store for a moment, and later for good
    interval: 1m
    input_series:
      - series: forage_store_up{job="forage", pod="a"}
        values: 1x30
      - series: forage_store_up{job="forage", pod="b"}
        values: 1 0 1x8 0x19
    alert_rule_test:
      - { alertname: ForageStoreDown, eval_time: 1m, exp_alerts: [] }
      - alertname: ForageStoreDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A service cannot reach MongoDB.
              runbook_url: docs/runbooks.md#foragestoredown

  - name: one pod loses the bus for a moment, and later for good
    interval: 1m
    input_series:
      - series: forage_bus_up{job="forage", pod="a"}
        values: 1x30
      - series: forage_bus_up{job="forage", pod="b"}
        values: 1 0 1x8 0x19
    alert_rule_test:
      - { alertname: ForageBusDown, eval_time: 1m, exp_alerts: [] }
      - alertname: ForageBusDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A service cannot reach Kafka.
              runbook_url: docs/runbooks.md#foragebusdown

  - name: one backlog grows, while a larger one shrinks
    interval: 1m
    input_series:
      - series: forage_consumer_lag_events{job="forage", group="embedder"}
        values: 0+100x90
      - series: forage_consumer_lag_events{job="forage", group="publisher"}
        values: 90000-100x90
    alert_rule_test:
      - { alertname: ForageLagGrowing, eval_time: 30m, exp_alerts: [] }
      - alertname: ForageLagGrowing
        eval_time: 60m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket, group: embedder }
            exp_annotations:
              summary: The group embedder falls further behind.
              runbook_url: docs/runbooks.md#foragelaggrowing

  - name: a dead letter waits until it is replayed
    interval: 1m
    input_series:
      - series: forage_dead_letters_waiting{job="forage"}
        values: 1x20 0x10
    alert_rule_test:
      - alertname: ForageDeadLetters
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: Events were set aside, and wait to be replayed or discarded.
              runbook_url: docs/runbooks.md#foragedeadletters
      - { alertname: ForageDeadLetters, eval_time: 25m, exp_alerts: [] }

  - name: a planner follows version 2 a minute late, and misses version 3
    interval: 1m
    input_series:
      - series: forage_planner_model_version{job="forage", site="pisa", pod="a"}
        values: 1 2x19 3x20
      - series: forage_planner_model_version{job="forage", site="pisa", pod="b"}
        values: 1 1 2x40
    alert_rule_test:
      - { alertname: ForagePlannersDisagree, eval_time: 15m, exp_alerts: [] }
      - alertname: ForagePlannersDisagree
        eval_time: 35m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket, site: pisa }
            exp_annotations:
              summary: A planner answers from another model version than it should.
              runbook_url: docs/runbooks.md#forageplannersdisagree

  - name: a planner cannot load a new version
    interval: 1m
    input_series:
      - series: forage_planner_outdated_sites{job="forage"}
        values: 0x10 1x20
    alert_rule_test:
      - { alertname: ForagePlannersDisagree, eval_time: 10m, exp_alerts: [] }
      - alertname: ForagePlannersDisagree
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: forage, severity: ticket }
            exp_annotations:
              summary: A planner answers from another model version than it should.
              runbook_url: docs/runbooks.md#forageplannersdisagree
