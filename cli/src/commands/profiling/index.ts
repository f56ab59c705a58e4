import {
  joinPages,
  ListSpotTopicsResponse,
  ListTopicsResponse,
  ProfilingServiceDefinition,
  type SpotTopics,
  type Topic,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { modelVersionOption, siteOption } from '../../option-values.ts';
import { percent, print, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { EVIDENCE_NAMES } from '../insights/options.ts';

const SHOWN_CONCEPTS = 6;
const SHOWN_TOPICS = 4;

interface TopicsOptions extends GlobalOptions {
  site: string;
  spots?: boolean;
  modelVersion?: number;
}

export function addProfilingCommands(program: Command): void {
  program
    .command('topics')
    .description("list the themes that run through a site's photos")
    .addOption(siteOption().makeOptionMandatory())
    .option('--spots', "list each spot's topics and diversity instead")
    .addOption(modelVersionOption('those of this version'))
    .action(
      connected<TopicsOptions>((forage, options) =>
        (options.spots ? listSpots : listTopics)(forage, options),
      ),
    );
}

async function listTopics(
  forage: Connection,
  { site: siteId, modelVersion, json }: TopicsOptions,
): Promise<void> {
  // A model has at most 50 topics, which is less than a page.
  const response = await forage.to(ProfilingServiceDefinition).listTopics({ siteId, modelVersion });
  if (json) return printJson(ListTopicsResponse, response);
  if (response.topics.length === 0) {
    return print('There are no topics: the spots have neither images nor tags that several people share.');
  }
  await print(`${topicTable(response.topics)}\n\nFrom ${EVIDENCE_NAMES[response.evidence]}.`);
}

async function listSpots(
  forage: Connection,
  { site: siteId, modelVersion, json }: TopicsOptions,
): Promise<void> {
  const profiling = forage.to(ProfilingServiceDefinition);
  const all = await joinPages(
    (paging) => profiling.listSpotTopics({ siteId, modelVersion, ...paging }),
    'spots',
  );
  await (json ? printJson(ListSpotTopicsResponse, all) : print(spotTable(all.spots)));
}

function topicTable(topics: Topic[]): string {
  return formatTable(topics, [
    { heading: 'Topic', cell: ({ topic }) => topic, alignRight: true },
    { heading: 'Share', cell: ({ share }) => percent(share), alignRight: true },
    { heading: 'Spots', cell: ({ spotCount }) => spotCount, alignRight: true },
    {
      heading: 'Shows',
      cell: ({ concepts }) =>
        concepts
          .slice(0, SHOWN_CONCEPTS)
          .map(({ label }) => label)
          .join(', '),
    },
    { heading: 'Sample photo', cell: ({ photos: [photo] }) => photo?.pageUrl || (photo?.photoId ?? '') },
  ]);
}

function spotTable(spots: SpotTopics[]): string {
  return formatTable(spots, [
    { heading: 'Spot', cell: ({ spotId }) => spotId },
    { heading: 'Diversity', cell: ({ diversity }) => diversity?.toFixed(2) ?? '-', alignRight: true },
    {
      heading: 'Topics',
      cell: ({ topics }) =>
        topics
          .slice(0, SHOWN_TOPICS)
          .filter(({ share }) => share >= 0.01)
          .map(({ topic, share }) => `${topic} (${percent(share)})`)
          .join(', '),
    },
  ]);
}
