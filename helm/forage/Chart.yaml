apiVersion: v2
name: forage
description: Plans photo walks from what geotagged photos say about a place
type: application
version: 0.1.0
appVersion: 0.1.0
# gRPC probes, and the eviction policy of disruption budgets.
kubeVersion: '>=1.27.0-0'
