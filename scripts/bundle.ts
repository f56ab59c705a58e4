// Bundles the command, its worker threads and the map page into dist/, so that a start reads few files.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licensesOf } from './licenses.ts';
import { copyOnnxRuntime } from './onnx-runtime.ts';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: object };

/** Nest loads these on demand, for features that Forage does not use. */
const NEST_EXTRAS = [
  '@nats-io/*',
  '@nestjs/platform-*',
  '@nestjs/websockets',
  'amqp-connection-manager',
  'amqplib',
  'class-transformer',
  'class-validator',
  'ioredis',
  'mqtt',
];

rmSync('dist', { recursive: true, force: true });
const command = await build({
  metafile: true,
  // Everything lands in one folder, so any module finds a worker at ./NAME.worker.js.
  entryPoints: ['cli/src/forage.ts', 'cli/src/*.worker.ts', 'services/*/src/**/*.worker.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  // The root package depends on exactly those packages that need their own files or binaries at run time.
  external: [...Object.keys(dependencies), 'onnxruntime-node', ...NEST_EXTRAS],
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  logLevel: 'warning',
});

const PAGE = 'services/gateway/src/page';
const page = await build({
  metafile: true,
  entryPoints: [
    `${PAGE}/index.html`,
    `${PAGE}/icon.svg`,
    `${PAGE}/main.tsx`,
    'services/gateway/node_modules/maplibre-gl/dist/maplibre-gl-worker.mjs',
  ],
  entryNames: '[name]',
  outdir: 'dist/page',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  inject: [`${PAGE}/api/buffer.ts`],
  logLevel: 'warning',
});

// On its own, since it may import no chunk.
await build({ entryPoints: [`${PAGE}/offline/service-worker.ts`], outdir: 'dist/page', minify: true });

// A tarball may be installed on any platform.
const copied = copyOnnxRuntime({ allPlatforms: process.argv.includes('--all-platforms') });
const bundled = [command, page].flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licensesOf([...bundled, ...copied]));
