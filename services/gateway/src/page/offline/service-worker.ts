// Serves the page's files from the device when the network does not. keep-page.ts puts them there.

interface FetchEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

const PATIENCE_MS = 4000;

addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.method === 'GET' && request.url.startsWith(`${location.origin}/`))
    (event as FetchEvent).respondWith(respond(request));
});

async function respond(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  // A proxy answers for a server that is down.
  if (response && response.status < 500) return response;
  return (
    (await caches.match(request, { cacheName: 'forage-page', ignoreSearch: true, ignoreVary: true })) ?? fresh
  );
}
