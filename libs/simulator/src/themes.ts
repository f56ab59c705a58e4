/** A subject that some spots offer and some photographers prefer. */
export interface Theme {
  name: string;
  /** Who is drawn to it more than the other audience is. */
  favoredBy: 'local' | 'tourist';
  tags: string[];
}

const theme = (name: string, favoredBy: Theme['favoredBy'], tags: string): Theme => ({
  name,
  favoredBy,
  tags: tags.split(' '),
});

export const THEMES: readonly Theme[] = [
  theme('architecture', 'tourist', 'palace pagoda glasshouse tower arch facade dome staircase'),
  theme('wildlife', 'local', 'heron squirrel swan kingfisher butterfly robin dragonfly fox'),
  theme('flowers', 'tourist', 'rose tulip orchid blossom lily magnolia lavender peony'),
  theme('woodland', 'local', 'oak fern moss redwood mushroom bluebell birch bamboo'),
  theme('sculpture', 'tourist', 'statue fountain monument bronze marble sundial obelisk urn'),
  theme('water', 'local', 'lake reflection bridge waterfall pond reeds boat mist'),
];

/** Tags that people put on anything, and that say nothing of a spot. */
export const GENERIC_TAGS: readonly string[] = ['garden', 'outdoor', 'travel', 'canon', 'nikon', 'iphone'];
