import type {
  CircleLayerSpecification,
  ExpressionSpecification,
  LayerSpecification,
  SourceSpecification,
  StyleSpecification,
} from 'maplibre-gl';
import { COLORS } from './colors.ts';
import { byZoom, font, HALO } from './style-parts.ts';

export type SourceName = 'density' | 'shadows' | 'sights' | 'spots' | 'legs' | 'stops';

const ROUND = { 'line-cap': 'round', 'line-join': 'round' } as const;
const ZOOMS = [...Array(23).keys()];

/** How far a cell's glow reaches, in cells, and in pixels at least. */
const GLOW_CELLS = 2.2;
const MIN_GLOW_PIXELS = 14;

/** Where each of the ground's colors begins. They are flat bands, like a map's contours. */
const DENSITY_LEVELS = [0.04, 0.11, 0.22, 0.4, 0.66, 0.98];
const DENSITY_BANDS = DENSITY_LEVELS.flatMap((level, band) => [
  0.95 * level,
  COLORS.density[band - 1] ?? `${COLORS.density[0]}00`,
  level,
  COLORS.density[band],
]);

const GROUND_LAYERS: LayerSpecification[] = [
  {
    id: 'density',
    type: 'heatmap',
    source: 'density',
    paint: {
      'heatmap-weight': ['get', 'weight'],
      'heatmap-intensity': 1.5,
      'heatmap-radius': byZoom(
        ...ZOOMS.flatMap((zoom): [number, ExpressionSpecification] => [
          zoom,
          ['max', MIN_GLOW_PIXELS, ['*', ['get', 'pixelsAtZoom0'], GLOW_CELLS * 2 ** zoom]],
        ]),
      ),
      'heatmap-color': [
        'interpolate',
        ['linear'],
        ['heatmap-density'],
        ...DENSITY_BANDS,
      ] as ExpressionSpecification,
    },
  },
];

/** From afar a sight is one marker. From this zoom on, each of its spots has one. */
export const SPOTS_ZOOM = 16;
/** Further out, shadows would be too small to read and too many to draw. */
export const SHADOWS_ZOOM = 15.5;

const MARKER_PAINT: CircleLayerSpecification['paint'] = {
  'circle-radius': [
    'interpolate',
    ['linear'],
    ['zoom'],
    11,
    ['*', 0.35, ['get', 'radius']],
    17,
    ['get', 'radius'],
  ],
  'circle-color': ['get', 'color'],
  'circle-opacity': ['get', 'opacity'],
  'circle-stroke-color': ['get', 'outline'],
  'circle-stroke-width': ['get', 'outlineWidth'],
};

const WALK_LAYERS: LayerSpecification[] = [
  {
    id: 'shadows',
    type: 'fill',
    source: 'shadows',
    layout: { visibility: 'none' },
    minzoom: SHADOWS_ZOOM,
    paint: { 'fill-color': COLORS.shadow, 'fill-layer-opacity': 0.27, 'fill-antialias': false },
  },
  { id: 'sights', type: 'circle', source: 'sights', maxzoom: SPOTS_ZOOM, paint: MARKER_PAINT },
  { id: 'spots', type: 'circle', source: 'spots', minzoom: SPOTS_ZOOM, paint: MARKER_PAINT },
  {
    id: 'leg-halos',
    type: 'line',
    source: 'legs',
    layout: ROUND,
    paint: { 'line-color': COLORS.halo, 'line-width': 6.5 },
  },
  {
    id: 'legs',
    type: 'line',
    source: 'legs',
    layout: ROUND,
    paint: { 'line-color': ['case', ['get', 'isLater'], COLORS.laterWalk, COLORS.walk], 'line-width': 3 },
  },
  {
    // Unseen. It keeps the map's names out from under the stops' numbers, which are HTML.
    id: 'stop-clearance',
    type: 'symbol',
    source: 'stops',
    layout: {
      'text-field': 'o',
      'text-font': font('Regular'),
      'text-padding': 6,
      'text-allow-overlap': true,
    },
    paint: { 'text-opacity': 0 },
  },
  {
    id: 'sight-names',
    type: 'symbol',
    source: 'sights',
    // From afar, a walk's own names are enough.
    filter: ['all', ['has', 'name'], ['any', ['!', ['get', 'isBehindWalk']], ['>=', ['zoom'], 15]]],
    layout: {
      'text-field': ['get', 'name'],
      'text-font': font('Semibold'),
      'text-size': ['case', ['get', 'isBehindWalk'], 10.5, ['step', ['get', 'rank'], 12.5, 12, 11]],
      'text-max-width': 9,
      'text-padding': 12,
      'text-variable-anchor': ['bottom', 'top', 'left', 'right'],
      'text-radial-offset': [
        'interpolate',
        ['linear'],
        ['zoom'],
        11,
        ['/', ['get', 'radius'], 36],
        17,
        ['/', ['+', 3, ['get', 'radius']], 13],
      ],
      'text-justify': 'auto',
      'symbol-sort-key': ['get', 'rank'],
    },
    paint: { 'text-color': ['case', ['get', 'isBehindWalk'], COLORS.spot, COLORS.ink], ...HALO },
  },
];

/** Text is drawn in the page's own font and there are no sprites, so it loads nothing but tiles. */
export function mapStyle(tilesUrl: string | undefined): StyleSpecification {
  const empty: SourceSpecification = { type: 'geojson', data: { type: 'FeatureCollection', features: [] } };
  const style: StyleSpecification = {
    version: 8,
    state: { reservedNames: { default: [] } },
    // Large tiles, or a cell's glow would vanish with its tile at the edge of the view.
    sources: {
      density: { ...empty, maxzoom: 13, buffer: 0 },
      shadows: { ...empty, maxzoom: 16, buffer: 0 },
      sights: empty,
      spots: empty,
      legs: empty,
      stops: empty,
    },
    layers: [
      { id: 'land', type: 'background', paint: { 'background-color': COLORS.land } },
      ...GROUND_LAYERS,
      ...WALK_LAYERS,
    ],
  };
  if (tilesUrl) {
    style.sources.raster = { type: 'raster', tiles: [tilesUrl], tileSize: 256, maxzoom: 19 };
    // Over the ground, which so shows wherever a tile fails to load.
    const paint = { 'raster-saturation': -0.5, 'raster-opacity': 0.8 };
    style.layers.splice(-WALK_LAYERS.length, 0, { id: 'raster', type: 'raster', source: 'raster', paint });
  }
  return style;
}
