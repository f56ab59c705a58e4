import { ForageError } from '@forage/api';
import type { BuildId } from './builds/stages.ts';

export function siteNotFound(siteId: string): ForageError {
  return new ForageError('NOT_FOUND', 'SITE_NOT_FOUND', `There is no site "${siteId}".`, 'site_id');
}

export function versionNotFound({ siteId, version }: BuildId): ForageError {
  const message = `Site "${siteId}" has no version ${version}.`;
  return new ForageError('NOT_FOUND', 'VERSION_NOT_FOUND', message, 'version');
}
