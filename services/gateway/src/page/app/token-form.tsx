import type { ForageError } from '@forage/api';
import type { JSX } from 'preact';
import { switchToken } from '../api/token.ts';

export function TokenForm({ error }: { error: ForageError }): JSX.Element {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void switchToken((new FormData(event.target as HTMLFormElement).get('token') as string).trim());
  };
  return (
    <main class="welcome">
      <h2>This Forage needs a token</h2>
      <p>Ask its operator for one that may read. It stays in this tab, and is never part of a link.</p>
      <form onSubmit={submit}>
        <label class="field">
          Token
          <input
            name="token"
            type="password"
            required
            pattern="\s*[!-~]+\s*"
            autocomplete="current-password"
          />
        </label>
        <button class="button primary">Open the map</button>
      </form>
      {error.reason === 'TOKEN_UNKNOWN' && (
        <p class="problem" role="alert">
          That token is not known here. Check it and try again.
        </p>
      )}
    </main>
  );
}
