import { EnvHttpProxyAgent } from 'undici';

export { fetch } from 'undici';

/** As for curl, a proxy may be given as HOST:PORT alone. */
function proxyIn(variable: string): string | undefined {
  const proxy = process.env[variable] || process.env[variable.toUpperCase()];
  return proxy && (proxy.includes('://') ? proxy : `http://${proxy}`);
}

export const dispatcher = new EnvHttpProxyAgent({
  httpProxy: proxyIn('http_proxy'),
  httpsProxy: proxyIn('https_proxy'),
  // Proxies commonly open tunnels only to port 443, so a plain request is forwarded instead.
  proxyTunnel: false,
});
