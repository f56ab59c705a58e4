// The inner loop of k-means in WebAssembly SIMD. Its arithmetic is in integers, so every CPU gives the same
// answer, and unlike a native library it may be in a thread that is terminated.
import compile from 'watr/compile';

/** A tile of points against a tile of centers fills the sixteen vector registers of x86-64. */
export const TILE_POINTS = 4;
export const TILE_CENTERS = 8;

/**
 * For each point, finds the center with the highest `dot(point, center) + bias`. Arguments are byte addresses.
 * - points: whole tiles of rows of 16-bit coordinates. A row of odd length takes its last pair's half from the next.
 * - centers: for each tile, eight 32-bit biases, then for each pair of dimensions the eight centers' pairs.
 * - results: for each point, eight 32-bit numbers: four finalists' scores, then their indices.
 */
export type Search = (
  points: number,
  pointsEnd: number,
  centers: number,
  centersEnd: number,
  results: number,
) => void;

const each = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join('\n');
const eachPoint = (text: (point: number) => string): string => each(TILE_POINTS, text);
const eachSum = (text: (point: number, half: number) => string): string =>
  eachPoint((point) => each(2, (half) => text(point, half)));
const advance = (name: string, step: string): string =>
  `(local.set ${name} (i32.add (local.get ${name}) ${step}))`;

const source = (rowBytes: number): string => `(module
  (import "host" "memory" (memory 1))
  (func (export "search")
    (param $points i32) (param $pointsEnd i32)
    (param $centers i32) (param $centersEnd i32) (param $results i32)
    (local $center i32) (local $index i32) (local $at i32) (local $rowEnd i32)
    (local $pair v128) (local $half0 v128) (local $half1 v128) (local $wins v128)
    ${eachSum((point, half) => `(local $sum${point}${half} v128)`)}
    (loop $pointTiles
      ${eachPoint((point) => `(v128.store offset=${32 * point} (local.get $results) (i32x4.splat (i32.const 0x80000000)))`)}
      (local.set $center (local.get $centers))
      (local.set $index (i32.const 0))
      (local.set $rowEnd (i32.add (local.get $points) (i32.const ${rowBytes})))
      (loop $centerTiles
        ${eachSum((point, half) => `(local.set $sum${point}${half} (v128.load offset=${16 * half} (local.get $center)))`)}
        ${advance('$center', '(i32.const 32)')}
        (local.set $at (local.get $points))
        (loop $pairs
          ${each(2, (half) => `(local.set $half${half} (v128.load offset=${16 * half} (local.get $center)))`)}
          ${eachPoint(
            (point) => `(local.set $pair (v128.load32_splat offset=${rowBytes * point} (local.get $at)))
            ${each(
              2,
              (half) => `(local.set $sum${point}${half} (i32x4.add (local.get $sum${point}${half})
                (i32x4.dot_i16x8_s (local.get $pair) (local.get $half${half}))))`,
            )}`,
          )}
          ${advance('$center', '(i32.const 32)')}
          ${advance('$at', '(i32.const 4)')}
          (br_if $pairs (i32.lt_u (local.get $at) (local.get $rowEnd))))
        ${eachSum((point, half) => {
          const [sum, best, index] = [`(local.get $sum${point}${half})`, 32 * point, 32 * point + 16];
          return `(local.set $wins (i32x4.gt_s ${sum} (v128.load offset=${best} (local.get $results))))
            (v128.store offset=${best} (local.get $results)
              (i32x4.max_s ${sum} (v128.load offset=${best} (local.get $results))))
            (v128.store offset=${index} (local.get $results) (v128.bitselect
              (i32x4.add (i32x4.splat (local.get $index)) (v128.const i32x4 ${each(4, (lane) => `${4 * half + lane}`)}))
              (v128.load offset=${index} (local.get $results))
              (local.get $wins)))`;
        })}
        ${advance('$index', `(i32.const ${TILE_CENTERS})`)}
        (br_if $centerTiles (i32.lt_u (local.get $center) (local.get $centersEnd))))
      ${advance('$points', `(i32.const ${rowBytes * TILE_POINTS})`)}
      ${advance('$results', `(i32.const ${32 * TILE_POINTS})`)}
      (br_if $pointTiles (i32.lt_u (local.get $points) (local.get $pointsEnd))))))`;

/** Node has WebAssembly, but its types come only with those of the browser. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { search: Search } };
};

const PAGE_BYTES = 65_536;
const modules = new Map<number, object>();

export function createKernel(rowBytes: number, memoryBytes: number): { memory: ArrayBuffer; search: Search } {
  if (!modules.has(rowBytes)) modules.set(rowBytes, new WebAssembly.Module(compile(source(rowBytes))));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(memoryBytes / PAGE_BYTES) });
  const { search } = new WebAssembly.Instance(modules.get(rowBytes)!, { host: { memory } }).exports;
  return { memory: memory.buffer, search };
}
