import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';

/**
 * Gives calls and events trace ids, for the logs. Spans leave the process only when OpenTelemetry's own
 * variables name an endpoint. Returns the function that sends the last of them.
 */
export async function startTracing(role: string): Promise<() => Promise<void>> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, OTEL_SERVICE_NAME } = process.env;
  const hasEndpoint = OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
  const spanProcessors = hasEndpoint ? [new BatchSpanProcessor(new OTLPTraceExporter())] : [];
  const resource = resourceFromAttributes({ 'service.name': OTEL_SERVICE_NAME ?? `forage-${role}` });
  const provider = new NodeTracerProvider({ resource, spanProcessors });
  provider.register();
  // A collector that is down must not fail the shutdown.
  return () => provider.shutdown().catch(() => {});
}
