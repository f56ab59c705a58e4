import type { Evaluation } from '@forage/api';
import { escapeUTF8 } from 'entities';
import { figuresOf } from './figures.ts';
import { headlineOf, type Section, sectionsOf } from './summary.ts';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h2 { font-size: 1.1rem; margin: 2rem 0 0.5rem; }
p { margin: 0.4rem 0; }
section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 1.4rem 0.2rem 0; border-bottom: 1px solid #8884; text-align: left; white-space: nowrap; }
.headline { font-size: 1.2rem; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 2rem; margin-top: 2rem; }
figure { margin: 0; }
svg { font-size: 11px; fill: currentColor; }
.series-0 { color: #2b7bba; fill: currentColor; }
.series-1 { color: #d0661a; fill: currentColor; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; }
circle { opacity: 0.7; }
.band { opacity: 0.18; }
.grid { stroke: #8884; }
.guide { stroke: #888; stroke-dasharray: 4 4; }
.whisker { stroke: currentColor; stroke-width: 1.5; }`;

/** One page that needs no other file, no script and no network. */
export function reportPage(evaluation: Evaluation): string {
  const title = `Evaluation of ${evaluation.siteId}`;
  const figures = figuresOf(evaluation).map(
    ({ caption, svg }) => `<figure>${svg}${element('figcaption', caption)}</figure>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}
<style>${STYLE}</style>
</head>
<body>
${element('h1', title)}
<p class="headline">${escapeUTF8(headlineOf(evaluation))}</p>
${paragraphs(evaluation.notes)}
<div class="figures">${figures.join('\n')}</div>
${sectionsOf(evaluation).map(sectionHtml).join('\n')}
</body>
</html>
`;
}

function sectionHtml({ title, rows, remarks }: Section): string {
  const lines = rows.map(
    (cells, row) => `<tr>${cells.map((cell) => element(row === 0 ? 'th' : 'td', cell)).join('')}</tr>`,
  );
  return `<section>${element('h2', title)}<table>${lines.join('\n')}</table>${paragraphs(remarks)}</section>`;
}

function paragraphs(texts: string[]): string {
  return texts.map((text) => element('p', text)).join('\n');
}

function element(name: string, text: string): string {
  return `<${name}>${escapeUTF8(text)}</${name}>`;
}
