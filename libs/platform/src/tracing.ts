import { context, propagation, type SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';

export type Headers = Record<string, string>;

/** The response header that names a call's trace. */
export const TRACE_ID_HEADER = 'trace-id';

/** The W3C headers that carry the current trace to another process. */
export function traceHeaders(): Headers {
  const headers: Headers = {};
  propagation.inject(context.active(), headers);
  return headers;
}

export function activeTraceId(): string | undefined {
  const span = trace.getActiveSpan()?.spanContext();
  return span && trace.isSpanContextValid(span) ? span.traceId : undefined;
}

/** Runs work in a span that continues the trace in `headers`, or else the current one. */
export function traced<Result>(
  { name, kind, headers = {} }: { name: string; kind?: SpanKind; headers?: object },
  work: () => Promise<Result>,
): Promise<Result> {
  const parent = propagation.extract(context.active(), headers);
  return trace.getTracer('forage').startActiveSpan(name, { kind }, parent, async (span) => {
    try {
      return await work();
    } catch (error) {
      // Without the message, which may quote the request.
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}
