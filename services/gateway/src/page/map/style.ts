import type {
  ExpressionSpecification,
  LayerSpecification,
  SourceSpecification,
  StyleSpecification,
} from 'maplibre-gl';
import { COLORS } from './colors.ts';

export type SourceName = 'density' | 'ways' | 'spots' | 'legs';

const ROUND = { 'line-cap': 'round', 'line-join': 'round' } as const;
const ZOOMS = [...Array(23).keys()];

/** How far a cell's glow reaches, in cells, and in pixels at least. */
const GLOW_CELLS = 2.2;
const MIN_GLOW_PIXELS = 14;

function byZoom(...stops: (number | ExpressionSpecification)[]): ExpressionSpecification {
  return ['interpolate', ['exponential', 1.6], ['zoom'], ...stops] as ExpressionSpecification;
}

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
  {
    id: 'path-edges',
    type: 'line',
    source: 'ways',
    layout: ROUND,
    paint: { 'line-color': COLORS.pathEdge, 'line-width': byZoom(11, 0.5, 14, 2, 16, 4.2, 19, 11) },
  },
  {
    id: 'paths',
    type: 'line',
    source: 'ways',
    layout: ROUND,
    paint: { 'line-color': COLORS.path, 'line-width': byZoom(12, 0, 14, 1.1, 16, 2.8, 19, 9) },
  },
  {
    id: 'steps',
    type: 'line',
    source: 'ways',
    filter: ['get', 'isSteps'],
    minzoom: 15,
    paint: { 'line-color': COLORS.steps, 'line-width': byZoom(16, 2.2, 19, 9), 'line-dasharray': [0.3, 0.4] },
  },
];

const WALK_LAYERS: LayerSpecification[] = [
  {
    id: 'spots',
    type: 'circle',
    source: 'spots',
    paint: {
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
    },
  },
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
    paint: { 'line-color': COLORS.walk, 'line-width': 3 },
  },
];

/** It names no font and no sprite, so it loads nothing but the tiles. */
export function mapStyle(tilesUrl: string | undefined): StyleSpecification {
  const empty: SourceSpecification = { type: 'geojson', data: { type: 'FeatureCollection', features: [] } };
  const style: StyleSpecification = {
    version: 8,
    // Large tiles, or a cell's glow would vanish with its tile at the edge of the view.
    sources: {
      density: { ...empty, maxzoom: 13, buffer: 0 },
      ways: { ...empty, maxzoom: 16 },
      spots: empty,
      legs: empty,
    },
    layers: [
      { id: 'land', type: 'background', paint: { 'background-color': COLORS.land } },
      ...GROUND_LAYERS,
      ...WALK_LAYERS,
    ],
  };
  if (tilesUrl) {
    style.sources.tiles = { type: 'raster', tiles: [tilesUrl], tileSize: 256, maxzoom: 19 };
    // Over the ground, which so shows wherever a tile fails to load.
    const paint = { 'raster-saturation': -0.5, 'raster-opacity': 0.8 };
    style.layers.splice(-WALK_LAYERS.length, 0, { id: 'tiles', type: 'raster', source: 'tiles', paint });
  }
  return style;
}
