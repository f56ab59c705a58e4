import { type FeaturedPhoto, InsightsServiceDefinition, ListHighlightsResponse } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected } from '../../connect.ts';
import { printJson } from '../../terminal/output.ts';
import { type Column, formatTable } from '../../terminal/table.ts';
import { addInsightOptions, audienceOption, AUDIENCES, type InsightOptions, requestOf } from './options.ts';
import { printSections } from './printing.ts';

const SHOWN_CONCEPTS = 4;

interface HighlightsOptions extends InsightOptions {
  audience?: keyof typeof AUDIENCES;
  anywhere?: boolean;
}

export function addHighlightsCommand(program: Command): void {
  const command = program.command('highlights').description('list the photos that show a site best');
  addInsightOptions(command, 'photos')
    .addOption(audienceOption("whose photos (default: all, which lists the site's most popular)"))
    .addOption(
      new Option('--anywhere', 'the most popular photos of any site that show what marks this one').conflicts(
        'audience',
      ),
    )
    .action(connected(listHighlights));
}

async function listHighlights(forage: Connection, options: HighlightsOptions): Promise<void> {
  const { audience = 'all', anywhere, json } = options;
  const response = await forage
    .to(InsightsServiceDefinition)
    .listHighlights({ ...requestOf(options), audience: AUDIENCES[audience], anywhere });
  if (json) return printJson(ListHighlightsResponse, response);
  const { photos, gaps } = response;
  const table = photos.length > 0 ? photoTable(photos, anywhere) : 'There are no such photos.';
  await printSections([table], gaps);
}

/** A column that is empty throughout is left out. */
function photoTable(photos: FeaturedPhoto[], anywhere = false): string {
  const columns: Column<FeaturedPhoto>[] = [
    { heading: 'Score', cell: (photo) => photo.score.toFixed(2), alignRight: true },
    { heading: 'Site', cell: (photo) => (anywhere ? photo.siteId : '') },
    { heading: 'Photo', cell: (photo) => photo.photoId },
    { heading: 'By', cell: (photo) => photo.authorName || photo.userId },
    { heading: 'Title', cell: (photo) => photo.title },
    { heading: 'Shows', cell: (photo) => photo.concepts.slice(0, SHOWN_CONCEPTS).join(', ') },
    { heading: 'Licence', cell: (photo) => photo.license },
    { heading: 'Link', cell: (photo) => photo.pageUrl || photo.imageUrl },
  ];
  return formatTable(
    photos,
    columns.filter(({ cell }) => photos.some((photo, index) => cell(photo, index) !== '')),
  );
}
