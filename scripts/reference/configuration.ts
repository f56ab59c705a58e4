import { PLATFORM_SETTINGS, variableName } from '../../libs/platform/src/index.ts';
import { HTTP_SETTINGS } from '../../services/gateway/src/http/settings.ts';
import { INGESTION_SETTINGS } from '../../services/ingestion/src/settings.ts';
import { INSIGHTS_SETTINGS } from '../../services/insights/src/settings.ts';
import { PLANNER_SETTINGS } from '../../services/planner/src/settings.ts';
import { PROFILING_SETTINGS } from '../../services/profiling/src/settings.ts';
import { VISION_SETTINGS } from '../../services/vision/src/settings.ts';
import { page, table } from './markdown.ts';

interface Setting {
  description?: string;
  parse(value: unknown): unknown;
  /** What it is without its default. */
  unwrap?(): unknown;
}

const SECTIONS: Record<string, { shape: Record<string, Setting> }> = {
  'Every service': PLATFORM_SETTINGS,
  Ingestion: INGESTION_SETTINGS,
  Vision: VISION_SETTINGS,
  Profiling: PROFILING_SETTINGS,
  Insights: INSIGHTS_SETTINGS,
  Planner: PLANNER_SETTINGS,
  Gateway: HTTP_SETTINGS,
};

function rowOf([name, setting]: [string, Setting]): string[] {
  const value = setting.parse(undefined) as string | number | boolean | undefined;
  const { enum: choices } = (setting.unwrap?.() ?? {}) as { enum?: Record<string, string> };
  const oneOf = choices ? ` One of \`${Object.values(choices).join('`, `')}\`.` : '';
  return [
    `\`${variableName(name)}\``,
    value === undefined ? '' : `\`${value}\``,
    setting.description! + oneOf,
  ];
}

export function configurationReference(): string {
  return page(
    'Configuration',
    'Settings are environment variables. An empty one counts as unset, and a service with bad ones names them and exits. The CLI also reads `FORAGE_SERVER`, in place of `--server`. Traces are exported when `OTEL_EXPORTER_OTLP_ENDPOINT` is set.',
    ...Object.entries(SECTIONS).flatMap(([title, { shape }]) => [
      `## ${title}`,
      table(['Variable', 'Default', 'Meaning'], Object.entries(shape).map(rowOf)),
    ]),
  );
}
