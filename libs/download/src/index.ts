import type { RequestInit, Response } from 'undici';

/**
 * `fetch` for every request to a server outside Forage. Unlike Node's own, it honours `http_proxy`, `https_proxy` and
 * `no_proxy`.
 */
export async function fetchOutside(url: string | URL, init?: RequestInit): Promise<Response> {
  // Loaded here, since most commands download nothing.
  const { dispatcher, fetch } = await import('./dispatcher.ts');
  return fetch(url, { ...init, dispatcher });
}
