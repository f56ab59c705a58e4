import { SETTINGS } from '../api/settings.ts';
import { trimKeptAnswers } from './kept-answers.ts';

let isKept: Promise<boolean> | undefined;

/** Puts the page's files on the device, once. Browsers allow that only over HTTPS and on localhost. */
export function keepPage(): Promise<boolean> {
  return (isKept ??= keepFiles().then(
    () => true,
    () => false,
  ));
}

async function keepFiles(): Promise<void> {
  await navigator.serviceWorker.register('service-worker.js');
  const urls = ['.', 'settings.json', ...(await SETTINGS).files].map(
    (name) => new URL(name, location.href).href,
  );
  const cache = await caches.open('forage-page');
  await cache.addAll(urls);
  for (const request of await cache.keys()) if (!urls.includes(request.url)) await cache.delete(request);
  await Promise.all([trimKeptAnswers(), navigator.serviceWorker.ready]);
}
