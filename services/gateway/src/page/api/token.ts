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
export function switchToken(token: string | null): void {
  if (token) sessionStorage.setItem(KEY, token);
  else sessionStorage.removeItem(KEY);
  location.reload();
}
