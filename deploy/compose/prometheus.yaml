global:
  scrape_interval: 15s
  evaluation_interval: 30s

rule_files: [rules.yaml]

scrape_configs:
  # The rules and the dashboard expect this job, a namespace, and a role on each target.
  - job_name: forage
    # DNS finds every replica of a service that is scaled.
    dns_sd_configs:
      - names: [gateway, ingestion, vision, clustering, gain, profiling, insights, places, planner]
        type: A
        port: 9464
    relabel_configs:
      - { target_label: role, source_labels: [__meta_dns_name] }
      - { target_label: namespace, replacement: compose }
