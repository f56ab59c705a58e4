import { unescape } from 'node:querystring';
import type { Concept } from '@forage/api';
import { isBlank } from './numbers.ts';

const SEPARATOR = /[,;|]/;

/** How a file writes its tags. */
export interface TagStyle {
  /** Spaces part tags, instead of the words of one tag. */
  spaced: boolean;
  urlEncoded: boolean;
}

/** @param arePhrases As the keywords of photo apps are, so that it takes a long run of words to show a list. */
export function tagStyleOf(cells: string[], arePhrases: boolean): TagStyle {
  const list = arePhrases ? /^(?:\S+ +){4}|^#.* #/ : / /;
  const separated = cells.filter((cell) => SEPARATOR.test(cell)).length;
  const spaced = cells.filter((cell) => list.test(cell) && !SEPARATOR.test(cell)).length;
  return {
    spaced: arePhrases ? 2 * spaced > cells.filter(Boolean).length : spaced > separated || separated === 0,
    urlEncoded:
      cells.every((cell) => !cell.includes(' ')) && cells.some((cell) => /%[\dA-F]{2}|\w\+\w/.test(cell)),
  };
}

/** Splits, then decodes once. */
export function splitTags(cell: string, { spaced, urlEncoded }: TagStyle): string[] {
  if (isBlank(cell)) return [];
  // A list as Python, JSON or PostgreSQL prints it.
  const isList = /^(?:\[.*\]|\{.*\})$/.test(cell);
  const parts = isList
    ? cell
        .slice(1, -1)
        .split(',')
        .map((part) => part.trim().replace(/^(['"])(.*)\1$/, '$2'))
    : spaced && !SEPARATOR.test(cell)
      ? splitAtSpaces(cell)
      : cell.split(SEPARATOR);
  const tags: string[] = [];
  for (const part of parts) {
    const tag = (urlEncoded ? urlDecoded(part) : part).trim();
    if (tag) tags.push(tag.length > 1 && tag[0] === '#' ? tag.slice(1) : tag);
  }
  return tags;
}

/** As on Flickr, quotes hold the words of one tag together. */
function splitAtSpaces(cell: string): string[] {
  if (!cell.includes('"')) return cell.split(/\s/);
  return Array.from(cell.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
}

export function urlDecoded(text: string): string {
  const spaced = text.replaceAll('+', ' ');
  return spaced.includes('%') ? unescape(spaced) : spaced;
}

/** Reads `tower:0.861`. A label without a score is taken as certain. */
export function conceptOf(tag: string): Concept {
  const colon = tag.lastIndexOf(':');
  return colon < 0
    ? { label: tag, score: 1 }
    : { label: tag.slice(0, colon), score: Number(tag.slice(colon + 1)) };
}
