// The token lasts as long as the tab, and never enters the address bar.
const KEY = 'forage.token';

export function storedToken(): string | null {
  return sessionStorage.getItem(KEY);
}

/** The header that carries the token, if there is one. */
export function authorization(): Record<string, string> {
  const token = storedToken();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Starts the page afresh, so that nothing read with another token stays on it. */
export async function switchToken(token: string | null): Promise<void> {
  if (token) sessionStorage.setItem(KEY, token);
  else await forgetEverything();
  location.reload();
}

async function forgetEverything(): Promise<void> {
  for (const storage of [sessionStorage, localStorage])
    for (const key of Object.keys(storage)) if (key.startsWith('forage.')) storage.removeItem(key);
  if (!isSecureContext) return;
  const names = (await caches.keys()).filter((name) => name.startsWith('forage.'));
  await Promise.all(names.map((name) => caches.delete(name)));
}
