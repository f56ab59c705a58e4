import { expect, test } from 'vitest';
import { programName, targetOptions } from '../src/terminal/program-name.ts';

test.each([
  ['a global install', '/usr/local/bin/forage', '/home/ada', 'forage'],
  ['a project', '/home/ada/app/node_modules/.bin/forage', '/home/ada/app', 'npx forage'],
  ["a project's subfolder", '/home/ada/app/node_modules/.bin/forage', '/home/ada/app/maps', 'npx forage'],
  ['another project', '/app/node_modules/.bin/forage', '/app2', 'node /app/node_modules/.bin/forage'],
  ['a clone', '/home/ada/forage/dist/forage.js', '/home/ada/forage', 'node dist/forage.js'],
  ['a clone elsewhere', '/my code/dist/forage.js', '/home/ada', "node '/my code/dist/forage.js'"],
])('the program is named as it can be run from %s', (_, script, folder, name) => {
  expect(programName(script, folder)).toBe(name);
});

test.each([
  [['build', '--site', 'pisa'], ''],
  [['--data', 'my photos', 'build', '--json'], "--data 'my photos'"],
  [['--data', 'old', 'plan', '--from', '-33.9,151.2', '--data=new'], '--data new'],
  [['sites', '--server', 'forage.example.org:443'], '--server forage.example.org:443'],
  [['import', '--', '--data', 'photos.csv'], ''],
])('a command suggested after %j keeps to its data', (args, target) => {
  expect(targetOptions(args).join(' ')).toBe(target);
});
