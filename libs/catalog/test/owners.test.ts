import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SERVICES = fileURLToPath(new URL('../../../services', import.meta.url));

test("a service can write no other's tables, since it does not import them", () => {
  const imported = readdirSync(SERVICES).flatMap((service) =>
    readdirSync(join(SERVICES, service, 'src'), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => [
        ...readFileSync(join(SERVICES, service, 'src', file), 'utf8').matchAll(
          /import \{[^}]*\} from '@forage\/catalog\/tables\/(\w+)'/g,
        ),
      ])
      .map(([, owner]) => ({ service, owner })),
  );
  expect(imported).toContainEqual({ service: 'ingestion', owner: 'ingestion' });
  expect(imported.filter(({ service, owner }) => owner !== service && owner !== 'work')).toEqual([]);
});
