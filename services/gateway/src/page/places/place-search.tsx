import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import type { NamedPoint } from '../app/wish.ts';
import { coordinatesIn, suggestionsFor } from './suggestions.ts';

interface Props {
  label: string;
  /** What is chosen now. */
  value: string;
  onChoose: (point: NamedPoint) => void;
}

/** A field that finds a sight, a place of the map, or coordinates. */
export function PlaceSearch({ label, value, onChoose }: Props): JSX.Element {
  const { site, guide, sights } = useWorkspace();
  const id = useId();
  /** Unset while the list is closed. */
  const [query, setQuery] = useState<string>();
  const [active, setActive] = useState(0);
  const [isEntered, setEntered] = useState(false);
  const { value: found, isLoading } = useCall(
    query && guide?.map && !coordinatesIn(query)
      ? (options) => forage.maps.searchMap({ siteId: site.siteId, query }, options)
      : undefined,
    [query],
  );
  const suggestions = query === undefined ? [] : suggestionsFor(query, sights, found?.places ?? []);

  const choose = (index: number): void => {
    setQuery(undefined);
    // Puts a phone's keyboard away.
    if (matchMedia('(pointer: coarse)').matches) document.getElementById(`${id}-input`)!.blur();
    onChoose(suggestions[index].point);
  };
  // Enter waits for the map's answer.
  useLayoutEffect(() => {
    if (!isEntered || isLoading) return;
    setEntered(false);
    if (suggestions[active]) choose(active);
  }, [isEntered, isLoading]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (query === undefined) setQuery('');
      else setActive((active + step + suggestions.length) % suggestions.length || 0);
    } else if (event.key === 'Enter') setEntered(true);
    else if (event.key === 'Escape') setQuery(undefined);
  };

  return (
    <div class="field place-search">
      <label for={`${id}-input`}>{label}</label>
      <input
        id={`${id}-input`}
        type="text"
        role="combobox"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="search"
        maxLength={200}
        placeholder={guide?.ways ? 'Sight, street or coordinates' : 'Sight or coordinates'}
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={id}
        aria-activedescendant={suggestions[active] && `${id}-${active}`}
        value={query ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => (setQuery(currentTarget.value), setActive(0))}
        onBlur={() => setQuery(undefined)}
        onKeyDown={onKeyDown}
      />
      <ul
        id={id}
        class="suggestions card"
        role="listbox"
        aria-label="Places"
        hidden={suggestions.length === 0}
      >
        {suggestions.map((suggestion, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(index)}
          >
            <bdi>{suggestion.label}</bdi>
            <small>{suggestion.kind}</small>
          </li>
        ))}
      </ul>
      {query && !isLoading && suggestions.length === 0 && (
        <p class="suggestions card" role="status">
          Nothing here has that name.
        </p>
      )}
    </div>
  );
}
