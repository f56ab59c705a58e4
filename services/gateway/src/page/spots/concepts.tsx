import type { JSX } from 'preact';
import { parseList } from '../app/address.ts';
import { useWorkspace } from '../app/context.ts';

/** A click makes a concept one of the walk's interests, or takes it out. */
export function Concepts({ concepts }: { concepts: string[] }): JSX.Element {
  const { wish, change } = useWorkspace();
  return (
    <div class="chips" role="group" aria-label="Concepts">
      {concepts.map((concept) => {
        // Commas part the interests in the address and in their field.
        const own = parseList(concept).join(' ');
        const others = wish.interests.filter((interest) => interest !== own);
        const isInterest = others.length < wish.interests.length;
        return (
          <button
            key={concept}
            class="chip"
            title="Favor this in the walk"
            aria-pressed={isInterest}
            onClick={() => change({ interests: isInterest ? others : [...others, own] })}
          >
            <span dir="auto">{concept}</span>
          </button>
        );
      })}
    </div>
  );
}
