import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { parseList } from '../app/wish.ts';
import { Input } from '../parts/input.tsx';

const SUGGESTING_SPOTS = 40;

/** It suggests what the site's leading spots show. */
export function InterestsField(): JSX.Element {
  const { spots, wish, change } = useWorkspace();
  const list = useId();
  const concepts = [...new Set(spots.slice(0, SUGGESTING_SPOTS).flatMap((spot) => spot.concepts))];
  const placeholder = concepts.length > 0 ? `e.g. ${concepts.slice(0, 2).join(', ')}` : 'Anything';
  return (
    <>
      <Input
        label="Interests"
        attributes={{ type: 'text', list, placeholder, autocapitalize: 'none', enterkeyhint: 'go' }}
        value={wish.interests.join(', ')}
        onChange={(text) => change({ interests: parseList(text) })}
      />
      <datalist id={list}>
        {concepts.map((concept) => (
          <option key={concept} value={concept} />
        ))}
      </datalist>
    </>
  );
}
