// Follows the Dockerfile without Docker. Each stage is a folder, and this machine stands in for the base image.
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, relative } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { REPOSITORY, run } from './tools.ts';

export interface Image {
  /** The folder that stands for `/`. */
  root: string;
  workdir: string;
  env: Record<string, string>;
  user: string;
  entrypoint: string[];
}

export async function buildImage(folder: string): Promise<Image> {
  const ignored = dockerignore().add(readFileSync(join(REPOSITORY, '.dockerignore'), 'utf8'));
  const isInContext = (path: string) => !ignored.ignores(relative(REPOSITORY, path) || 'context');
  const stages = new Map<string, Image>();
  let stage!: Image;
  const inStage = (path: string) => join(stage.root, posix.resolve(stage.workdir, path));

  const instructions: Record<string, (text: string) => unknown> = {
    ARG: () => {},
    CMD: () => {},
    FROM(text) {
      const name = / AS (\w+)$/.exec(text)?.[1] ?? 'image';
      stage = { root: join(folder, name), workdir: '/', env: {}, user: 'root', entrypoint: [] };
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.workdir = path;
      mkdirSync(inStage('.'), { recursive: true });
    },
    COPY(text) {
      const from = /--from=(\w+)/.exec(text)?.[1];
      const paths = text.split(' ').filter((word) => !word.startsWith('--'));
      const target = paths.pop()!;
      for (const path of paths) {
        const source = join(from ? stages.get(from)!.root : REPOSITORY, path);
        const name = statSync(source).isFile() && target.endsWith('/') ? basename(source) : '.';
        const options = { recursive: true, verbatimSymlinks: true, ...(!from && { filter: isInContext }) };
        cpSync(source, join(inStage(target), name), options);
      }
    },
    // The checkout's own programs must not help.
    RUN: (command) => run(['sh', '-c', command], { cwd: inStage('.'), env: withoutLocalPrograms() }),
    ENV: (text) =>
      Object.assign(stage.env, Object.fromEntries(text.split(' ').map((pair) => pair.split('=')))),
    USER: (user) => (stage.user = user),
    ENTRYPOINT: (text) => (stage.entrypoint = JSON.parse(text)),
  };

  const dockerfile = readFileSync(join(REPOSITORY, 'Dockerfile'), 'utf8').replaceAll('\\\n', '');
  for (const [, name, text] of dockerfile.matchAll(/^([^#\s]+) (.*)$/gm)) await instructions[name](text);
  return stage;
}

function withoutLocalPrograms() {
  const folders = process.env.PATH!.split(':').filter((folder) => !folder.includes('node_modules'));
  return { ...process.env, NODE_PATH: '', PATH: folders.join(':') };
}
