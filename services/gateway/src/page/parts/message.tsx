import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from './icon-button.tsx';

/** It can be put away once it is read. */
export function Message({
  text,
  children,
}: {
  text: string;
  children?: ComponentChildren;
}): JSX.Element | null {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <div class="message" role="status">
      <p>{text}</p>
      <IconButton icon="close" label="Dismiss" onClick={() => setRead(true)} />
      {children}
    </div>
  );
}
