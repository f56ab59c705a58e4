import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatWish } from '../app/address.ts';
import { useWorkspace } from '../app/context.ts';
import { holdsPosition } from '../app/wish.ts';

/** The one way in which the visitor's position gets into a link. */
export function PositionNote(): JSX.Element | null {
  const { wish, ends } = useWorkspace();
  const [copied, setCopied] = useState<string>();
  if (!holdsPosition(wish)) return null;
  const { href } = new URL(formatWish({ ...wish, from: ends.from, to: ends.to ?? wish.to }), location.href);
  const copy = (): void => void navigator.clipboard.writeText(href).then(() => setCopied(href));
  return (
    <small>
      Your position is not in this page’s address.{' '}
      <button class="link" aria-live="polite" onClick={copy}>
        {copied === href ? 'Copied' : 'Copy a link that has it'}
      </button>
    </small>
  );
}
