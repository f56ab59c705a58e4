import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** An IPv6 address may be in brackets. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '').toLowerCase();
  return bare === 'localhost' || LOOPBACK.check(bare, isIP(bare) === 6 ? 'ipv6' : 'ipv4');
}

/** Whether a gRPC target, such as `localhost:50051` or `dns:///[::1]:50051`, is this machine. */
export function isLocalTarget(target: string): boolean {
  const [first] = target.replace(/^(dns|ipv4|ipv6):(\/\/[^/]*\/)?/, '').split(',');
  const host = first.replace(/:\d+$/, '');
  // A server that listens on every address prints one of these as its own.
  return isLoopback(host) || host === '0.0.0.0' || host === '[::]';
}
