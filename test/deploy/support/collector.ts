// An OTLP/HTTP endpoint that keeps the spans it is sent.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { freePort, LOOPBACK } from '@forage/local-cluster';

export interface Span {
  service: string;
  name: string;
  traceId: string;
  spanId: string;
  parentId: string | undefined;
}

/** The messages, strings or bytes at a path of protobuf field numbers. */
function fieldsAt(message: Uint8Array, ...[wanted, ...rest]: number[]): Buffer[] {
  const found: Buffer[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len;) {
    const [number, type] = reader.tag();
    if (number === wanted && type === WireType.LengthDelimited) found.push(Buffer.from(reader.bytes()));
    else reader.skip(type);
  }
  return rest.length === 0 ? found : found.flatMap((field) => fieldsAt(field, ...rest));
}

/** The numbers are those of OpenTelemetry's trace.proto. */
function spansOf(request: Buffer): Span[] {
  return fieldsAt(request, 1).flatMap((resourceSpans) => {
    const attribute = fieldsAt(resourceSpans, 1, 1).find(
      (each) => String(fieldsAt(each, 1)) === 'service.name',
    )!;
    return fieldsAt(resourceSpans, 2, 2).map((span) => ({
      service: String(fieldsAt(attribute, 2, 1)),
      name: String(fieldsAt(span, 5)),
      traceId: fieldsAt(span, 1)[0].toString('hex'),
      spanId: fieldsAt(span, 2)[0].toString('hex'),
      parentId: fieldsAt(span, 4)[0]?.toString('hex'),
    }));
  });
}

export async function startCollector() {
  const spans: Span[] = [];
  const server = createServer((request, response) => {
    if (request.url !== '/v1/traces') return void response.writeHead(404).end();
    buffer(request).then(
      (body) => response.end(void spans.push(...spansOf(body))),
      () => response.destroy(),
    );
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  return { spans, endpoint: `http://${LOOPBACK}:${port}`, close: () => server.close().closeAllConnections() };
}
