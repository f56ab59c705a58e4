// The map's own colors. The rest of the page takes its from styles/base.css.
export const COLORS = {
  land: '#f1efe7',
  /** From quiet ground to the busiest. */
  density: ['#e9ebdd', '#dfe6d2', '#d3e0c5', '#c5d9b8', '#b5d0ab', '#a4c69f'],
  path: '#ffffff',
  pathEdge: '#cbcab8',
  steps: '#b5ad98',
  spot: '#2f6d5c',
  tourists: '#d18a1f',
  mixed: '#a3a9a2',
  locals: '#25669f',
  unknown: '#d5d3ca',
  walk: '#bf4a26',
  ink: '#1e2925',
  halo: '#fffefb',
};
