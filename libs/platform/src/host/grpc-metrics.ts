import { ServerInterceptingCall, type ServerInterceptor, status } from '@grpc/grpc-js';
import { Counter, Histogram, type Registry } from 'prom-client';

const LABELS = ['grpc_type', 'grpc_service', 'grpc_method'] as const;

/** NOT_FOUND is "NotFound", as the Go middleware spells it, so that existing dashboards work. */
function codeLabel(code: status): string {
  if (code === status.OK) return 'OK';
  if (code === status.CANCELLED) return 'Canceled';
  return status[code].toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Records the usual `grpc_server_*` series. */
export function grpcMetrics(metrics: Registry): ServerInterceptor {
  const registers = [metrics];
  const started = new Counter({
    name: 'grpc_server_started_total',
    help: 'Calls that were started.',
    labelNames: LABELS,
    registers,
  });
  const handled = new Counter({
    name: 'grpc_server_handled_total',
    help: 'Calls that ended, by status code.',
    labelNames: [...LABELS, 'grpc_code'],
    registers,
  });
  const seconds = new Histogram({
    name: 'grpc_server_handling_seconds',
    help: 'How long calls took.',
    labelNames: LABELS,
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers,
  });

  return ({ path, requestStream, responseStream }, call) => {
    const [, service, method] = path.split('/');
    const streamType = requestStream ? 'bidi_stream' : 'server_stream';
    const labels = {
      grpc_type: responseStream ? streamType : 'unary',
      grpc_service: service,
      grpc_method: method,
    };
    started.inc(labels);
    let observeSeconds: (() => void) | undefined = seconds.startTimer(labels);
    const end = (code: status): void => {
      if (!observeSeconds) return;
      observeSeconds();
      observeSeconds = undefined;
      handled.inc({ ...labels, grpc_code: codeLabel(code) });
    };
    return new ServerInterceptingCall(call, {
      start: (next) =>
        next({
          onCancel: () =>
            end(Date.now() >= Number(call.getDeadline()) ? status.DEADLINE_EXCEEDED : status.CANCELLED),
        }),
      sendStatus(result, next) {
        end(result.code);
        next(result);
      },
    });
  };
}
