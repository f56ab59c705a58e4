import { parseAllDocuments } from 'yaml';
import { run } from './tools.ts';

export const CHART = 'helm/forage';
export const NAMESPACE = 'walks';

export const ENDPOINTS = { kafka: { brokers: 'kafka:9092' }, mongodb: { url: 'mongodb://mongodb/forage' } };

/** `helm template` for a release named forage, as text. */
export const template = (values: object, namespace = NAMESPACE) =>
  run(['helm', 'template', 'forage', CHART, '--namespace', namespace, '--values', '-'], {
    input: JSON.stringify(values),
  });

export async function render(values: object) {
  const objects = parseAllDocuments(await template(values)).flatMap((document) => document.toJS() ?? []);
  const all = (kind: string) => objects.filter((object) => object.kind === kind);
  const get = (kind: string, name: string) => all(kind).find(({ metadata }) => metadata.name === name);
  return { objects, all, get };
}

export type Release = Awaited<ReturnType<typeof render>>;

export const selects = (selector: object, labels: object) =>
  Object.entries(selector).every(([name, value]) => labels[name] === value);
