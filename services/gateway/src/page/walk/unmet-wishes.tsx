import type { Walk } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Message } from '../parts/message.tsx';
import { unmetWishes } from './notices.ts';

/** What she asked for in vain. A suggested subject takes the place of the interests that are not known. */
export function UnmetWishes({ walk }: { walk: Walk }): JSX.Element | null {
  const { change } = useWorkspace();
  const text = unmetWishes(walk).join(' ');
  if (!text) return null;
  const known = walk.taste?.interests ?? [];
  return (
    <Message key={text} text={text}>
      <div class="chips">
        {walk.suggestedInterests.map((subject) => (
          <button key={subject} class="chip" onClick={() => change({ interests: [...known, subject] })}>
            <span dir="auto">{subject}</span>
          </button>
        ))}
      </div>
    </Message>
  );
}
