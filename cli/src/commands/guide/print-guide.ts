import { Guide } from '@forage/api';
import { counted, formatPoint, print, printable, printJson } from '../../terminal/output.ts';
import { FORAGE } from '../../terminal/program-name.ts';
import { formatTable } from '../../terminal/table.ts';

export function printGuide(guide: Guide, json = false): Promise<void> {
  if (json) return printJson(Guide, guide);
  const { siteId, openingHours, map, ways, landmarks, elevation, spotEdits, excludedPhotoIds } = guide;
  const edits = formatTable(spotEdits, [
    { heading: 'Spot', cell: (edit) => edit.spotId },
    { heading: 'Where', cell: (edit) => formatPoint(edit.location!) },
    { heading: 'Name', cell: (edit) => edit.displayName },
    { heading: 'Hidden', cell: (edit) => (edit.hidden ? 'yes' : '') },
    { heading: 'Hours', cell: (edit) => edit.openingHours },
  ]);
  const mapLine = map
    ? `${counted(map.featureCount, 'feature')}, with ${counted(map.buildingCount, 'building')} and ${counted(map.namedCount, 'name')}`
    : `none; add one with "${FORAGE} guide --site ${siteId} --download-map", or --map FILE`;
  const noWays = map ? 'none' : 'none, so legs are straight lines';
  return print(
    [
      `Hours: ${printable(openingHours) || 'always open'}`,
      `Map: ${mapLine}`,
      `Paths: ${ways ? `${counted(ways.wayCount, 'way')}, ${ways.stepsCount} of them steps` : noWays}`,
      ...(landmarks ? [`Landmarks: ${landmarks.landmarkCount.toLocaleString('en')}`] : []),
      ...(elevation
        ? [`Elevation: ${Math.round(elevation.lowestMeters)} to ${Math.round(elevation.highestMeters)} m`]
        : []),
      ...(excludedPhotoIds.length > 0 ? [`Excluded photos: ${printable(excludedPhotoIds.join(', '))}`] : []),
      ...(spotEdits.length > 0 ? ['', edits] : []),
    ].join('\n'),
  );
}
