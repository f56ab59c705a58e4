// How a site's own map looks. It is quiet, so that the sights and the walk stand out.
import type { ExpressionSpecification, LayerSpecification, LineLayerSpecification } from 'maplibre-gl';
import { COLORS } from './colors.ts';
import { byZoom, font, HALO } from './style-parts.ts';

const KIND: ExpressionSpecification = ['get', 'kind'];

/** Further out, edges and round corners are thinner than a pixel, and would take most of a frame's time. */
const DETAIL_ZOOM = 15;
const CORNERS: LineLayerSpecification['layout'] = {
  'line-cap': ['step', ['zoom'], 'butt', DETAIL_ZOOM, 'round'],
  'line-join': ['step', ['zoom'], 'miter', DETAIL_ZOOM, 'round'],
};

function isOf(...kinds: string[]): ExpressionSpecification {
  return ['in', KIND, ['literal', kinds]];
}

function byKind<Value>(values: Record<string, Value>, otherwise: Value): ExpressionSpecification {
  return ['match', KIND, ...Object.entries(values).flat(), otherwise] as unknown as ExpressionSpecification;
}

function fill(
  id: string,
  layer: string,
  filter: ExpressionSpecification | true,
  color: string | ExpressionSpecification,
): LayerSpecification {
  return { id, type: 'fill', source: 'base', 'source-layer': layer, filter, paint: { 'fill-color': color } };
}

function line(
  id: string,
  layer: string,
  filter: ExpressionSpecification | true,
  paint: LineLayerSpecification['paint'],
): LineLayerSpecification {
  return { id, type: 'line', source: 'base', 'source-layer': layer, filter, layout: CORNERS, paint };
}

/** By zoom: the width of a street, in pixels. Other ways are a share of that. */
const STREET_WIDTHS = [
  [11, 0.4],
  [14, 2.2],
  [16, 6.5],
  [19, 30],
];
const WIDTH_SHARES = {
  main: 1.45,
  street: 1,
  pedestrian: 0.9,
  lane: 0.5,
  path: 0.36,
  steps: 0.4,
  sidewalk: 0.22,
};
const WAYS = isOf(...Object.keys(WIDTH_SHARES));

function wayWidth(edgePixels: number): ExpressionSpecification {
  return byZoom(
    ...STREET_WIDTHS.flatMap(([zoom, pixels]): [number, ExpressionSpecification] => [
      zoom,
      ['+', Math.min(edgePixels, pixels), ['*', pixels, byKind(WIDTH_SHARES, 0)]],
    ]),
  );
}

export const BASE_LAYERS: LayerSpecification[] = [
  fill(
    'ground',
    'ground',
    isOf('green', 'flowers', 'wood', 'sand'),
    byKind({ flowers: COLORS.flowers, wood: COLORS.wood, sand: COLORS.sand }, COLORS.green),
  ),
  fill('squares', 'ground', isOf('square'), COLORS.square),
  // Under the water, so that no edge shows where two waters meet.
  line('shores', 'water', isOf('area'), {
    'line-color': COLORS.waterEdge,
    'line-width': byZoom(12, 0.5, 17, 3),
  }),
  line('streams', 'water', isOf('line'), {
    'line-color': COLORS.water,
    'line-width': byZoom(11, 0.8, 19, 12),
  }),
  fill('water', 'water', isOf('area'), COLORS.water),
  fill('decks', 'ground', isOf('deck'), COLORS.land),
  line('walls', 'ways', isOf('wall'), {
    'line-color': COLORS.buildingEdge,
    'line-width': byZoom(15, 0.6, 19, 3),
  }),
  line('way-edges', 'ways', ['all', WAYS, ['any', isOf('main'), ['>=', ['zoom'], DETAIL_ZOOM]]], {
    'line-color': COLORS.streetEdge,
    'line-width': wayWidth(1.3),
  }),
  line('ways', 'ways', WAYS, {
    'line-color': byKind({ main: COLORS.mainStreet, pedestrian: COLORS.square }, COLORS.street),
    'line-width': wayWidth(0),
  }),
  {
    ...line('steps', 'ways', isOf('steps'), {
      'line-color': COLORS.steps,
      'line-width': wayWidth(0),
      'line-dasharray': [0.3, 0.4],
    }),
    layout: {},
    minzoom: 15,
  },
  line('rails', 'ways', isOf('rail'), { 'line-color': COLORS.rail, 'line-width': byZoom(11, 0.4, 19, 2.5) }),
  // Over the ways, since the shadows lie between.
  {
    id: 'buildings',
    type: 'fill',
    source: 'base',
    'source-layer': 'buildings',
    paint: { 'fill-color': byKind({ notable: COLORS.notable }, COLORS.building), 'fill-antialias': false },
  },
  {
    ...line('building-edges', 'buildings', true, {
      'line-color': byKind({ notable: COLORS.notableEdge }, COLORS.buildingEdge),
      'line-width': byZoom(15, 0.5, 18, 1.2),
    }),
    layout: {},
    minzoom: DETAIL_ZOOM,
  },
  {
    id: 'street-names',
    type: 'symbol',
    source: 'base',
    'source-layer': 'ways',
    minzoom: 14,
    filter: [
      'all',
      isOf('main', 'street', 'pedestrian', 'lane', 'path', 'steps'),
      ['any', isOf('main'), ['>=', ['zoom'], 15]],
    ],
    layout: {
      'symbol-placement': 'line',
      'symbol-spacing': 350,
      'text-field': ['get', 'name'],
      'text-font': font('Regular'),
      'text-size': byZoom(14, 9.5, 18, 12.5),
      'text-max-angle': 30,
      'text-padding': 5,
    },
    paint: { 'text-color': COLORS.name, ...HALO },
  },
  {
    id: 'place-names',
    type: 'symbol',
    source: 'base',
    'source-layer': 'names',
    filter: [
      'all',
      ['>=', ['zoom'], ['get', 'minZoom']],
      ['!', ['in', ['get', 'name'], ['global-state', 'reservedNames']]],
    ],
    layout: {
      'text-field': ['get', 'name'],
      'text-font': byKind<ExpressionSpecification>({ water: ['literal', font('Italic')] }, [
        'literal',
        font('Regular'),
      ]),
      'text-size': byKind({ district: 11.5, water: 11, other: 10 }, 10.5),
      'text-transform': byKind({ district: 'uppercase' }, 'none'),
      'text-letter-spacing': byKind({ district: 0.12 }, 0),
      'text-max-width': 8,
      'text-padding': 10,
      'symbol-sort-key': ['get', 'minZoom'],
    },
    paint: {
      'text-color': byKind(
        { water: COLORS.waterName, green: COLORS.greenName, notable: COLORS.notableName },
        COLORS.name,
      ),
      ...HALO,
      'text-halo-color': byKind({ water: COLORS.water, green: COLORS.green }, COLORS.land),
    },
  },
];
