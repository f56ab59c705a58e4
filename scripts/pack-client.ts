// Packs libs/api and the protos, with their imports, as the npm package for callers. Prints the tarball's path.
import { execSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buf } from './buf.ts';

const FOLDER = '.cache/client';
const destination = resolve(process.argv[2] ?? '.');

interface Manifest {
  version: string;
  description: string;
  license: string;
  engines: object;
  exports: Record<string, string>;
  dependencies: Record<string, string>;
}
const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
const [root, api] = [manifestIn('.'), manifestIn('libs/api')];

rmSync(FOLDER, { recursive: true, force: true });
execSync(`tsc --project libs/api/tsconfig.package.json --outDir ${FOLDER}/src`, { stdio: 'inherit' });
buf(['export', '--output', `${FOLDER}/proto`], ['proto/forage']);
copyFileSync('LICENSE', `${FOLDER}/LICENSE`);

const exports = Object.entries(api.exports).map(([name, path]) => [name, path.replace(/\.ts$/, '.js')]);
const dependencies = Object.keys(api.dependencies).map((name) => [
  name,
  `^${manifestIn(`libs/api/node_modules/${name}`).version}`,
]);
const manifest = {
  name: '@forage/api',
  version: root.version,
  description: api.description,
  license: root.license,
  engines: root.engines,
  type: 'module',
  exports: { ...Object.fromEntries(exports), './proto/*': './proto/*' } as object,
  dependencies: Object.fromEntries(dependencies) as object,
};
writeFileSync(`${FOLDER}/package.json`, JSON.stringify(manifest, undefined, 2));

const tarball = execSync('npm pack --silent', { cwd: FOLDER, encoding: 'utf8' }).trim();
copyFileSync(join(FOLDER, tarball), join(destination, tarball));
console.log(join(destination, tarball));
