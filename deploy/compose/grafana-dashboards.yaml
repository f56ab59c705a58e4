apiVersion: 1
providers:
  - { name: forage, type: file, options: { path: /etc/grafana/dashboards } }
