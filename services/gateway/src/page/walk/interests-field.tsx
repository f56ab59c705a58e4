import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { parseList } from '../app/address.ts';
import { useWorkspace } from '../app/context.ts';
import { Input } from '../parts/input.tsx';

const SUGGESTING_SPOTS = 40;
const SHOWN_MATCHES = 6;

/** It suggests what the site's leading spots show, and says what each interest was taken to mean. */
export function InterestsField(): JSX.Element {
  const { spots, wish, change, walk } = useWorkspace();
  const list = useId();
  const concepts = [...new Set(spots.slice(0, SUGGESTING_SPOTS).flatMap((spot) => spot.concepts))];
  const placeholder = concepts.length > 0 ? `e.g. ${concepts.slice(0, 2).join(', ')}` : 'Anything';
  return (
    <div class="wide">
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
      {walk?.taste?.matches.map(({ interest, concepts: matched, sights }) => (
        <small key={interest}>
          “<bdi>{interest}</bdi>”: {[...sights, ...matched].slice(0, SHOWN_MATCHES).join(', ')}
        </small>
      ))}
    </div>
  );
}
