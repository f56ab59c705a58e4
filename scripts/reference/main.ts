// Writes docs/reference from the code. With --check it fails instead when a page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { columnReference } from './columns.ts';
import { commandReference } from './commands.ts';
import { configurationReference } from './configuration.ts';
import { methodReference } from './methods.ts';
import { tableReference } from './tables.ts';

const pages = {
  cli: commandReference(),
  configuration: configurationReference(),
  api: methodReference(),
  columns: columnReference(),
  tables: tableReference(),
};

for (const [name, text] of Object.entries(pages)) {
  const path = `docs/reference/${name}.md`;
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date; run "npm run reference".`);
    process.exitCode = 1;
  }
}
