{{- /* What the schema cannot say in words that help. */ -}}
{{- with .Values }}
{{- $hasMongodb := or .mongodb.url .mongodb.existingSecret }}
{{- if and .trial.enabled (or $hasMongodb .kafka.brokers .kafka.sasl.mechanism .kafka.tls.enabled .kafka.tls.caSecret .kafka.tls.clientSecret) }}
{{- fail "trial.enabled brings its own Kafka and MongoDB: turn it off, or unset your kafka and mongodb values." }}
{{- end }}
{{- if not (or .trial.enabled (and $hasMongodb .kafka.brokers)) }}
{{- fail "Set kafka.brokers, and mongodb.url or mongodb.existingSecret. To try Forage without them, set trial.enabled=true." }}
{{- end }}
{{- if and .mongodb.url .mongodb.existingSecret }}
{{- fail "Set mongodb.url or mongodb.existingSecret, not both." }}
{{- end }}
{{- with .kafka.sasl }}
{{- if and (or .mechanism .username .password .existingSecret) (not (and .mechanism .username (or .password .existingSecret))) }}
{{- fail "SASL needs kafka.sasl.mechanism, kafka.sasl.username, and kafka.sasl.password or kafka.sasl.existingSecret." }}
{{- end }}
{{- if ne (eq .mechanism "oauthbearer") (not (empty .tokenUrl)) }}
{{- fail "Set both or neither of kafka.sasl.mechanism=oauthbearer and kafka.sasl.tokenUrl." }}
{{- end }}
{{- end }}
{{- if and .tls.requireClientCert (not .tls.existingSecret) }}
{{- fail "tls.requireClientCert needs tls.existingSecret." }}
{{- end }}
{{- if and .backup.schedule (not .backup.existingClaim) }}
{{- fail "backup.schedule needs backup.existingClaim." }}
{{- end }}
{{- if and .ingress.enabled (not .ingress.host) }}
{{- fail "ingress.enabled needs ingress.host." }}
{{- end }}
{{- end }}
