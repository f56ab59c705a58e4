// The package is CommonJS, and a bundle's dynamic import of one has no named exports. Of this file, it has.
export { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
