// An Overpass server on loopback, after its manual: https://dev.overpass-api.de/overpass-doc/en/
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';

/** It knows a union of selections by box, completed downwards. Anything else is a bad request. */
const QUERY =
  /^\[out:json\]\[timeout:(\d+)\];\(((?:(?:node|way|relation)(?:\["\w+"="\w+"\])?\([-\d.,]+\);)+)\);\(\._;>;\);out body qt;$/;
const SELECTION = /(node|way|relation)(?:\["(\w+)"="(\w+)"\])?\(([^)]+)\)/g;

/** @param troubles What meets the first requests: an HTTP status, "hangs up" or "times out". */
export async function startOverpass({ elements }, troubles = []) {
  const byId = new Map(elements.map((element) => [element.type + element.id, element]));
  const find = (type, id) => byId.get(type + id);
  const withParts = (element) => [
    element,
    ...(element.nodes ?? []).map((id) => find('node', id)),
    ...(element.members ?? []).flatMap(({ type, ref }) => withParts(find(type, ref))),
  ];
  const select = ([, type, key, value, box]) => {
    const [south, west, north, east] = box.split(',').map(Number);
    const isInside = ({ lat, lon }) => lat >= south && lat <= north && lon >= west && lon <= east;
    return elements.filter(
      (each) => each.type === type && (!key || each.tags?.[key] === value) && withParts(each).some(isInside),
    );
  };

  const requests = [];
  const answer = async (request, response) => {
    const [, seconds, union = ''] = QUERY.exec(new URLSearchParams(await text(request)).get('data')) ?? [];
    const found = new Set([...union.matchAll(SELECTION)].flatMap(select).flatMap(withParts));
    const trouble = troubles[requests.length];
    requests.push({ userAgent: request.headers['user-agent'], elementCount: found.size });
    if (!seconds || request.url !== '/api/interpreter') return response.writeHead(400).end('<p>Error</p>');
    if (typeof trouble === 'number') return response.writeHead(trouble).end('<p>Error</p>');
    const remark =
      trouble === 'times out'
        ? `runtime error: Query timed out in "recurse" at line 1 after ${seconds} seconds.`
        : undefined;
    const body = gzipSync(
      JSON.stringify({ version: 0.6, elements: elements.filter((each) => found.has(each)), remark }, null, 2),
    );
    response.writeHead(200, { 'content-type': 'application/json', 'content-encoding': 'gzip' });
    if (trouble === 'hangs up') return response.write(body.subarray(0, 99), () => response.destroy());
    return response.end(body);
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/api/interpreter`, requests };
}
