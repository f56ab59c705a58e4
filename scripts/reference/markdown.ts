export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

export function page(title: string, ...blocks: string[]): string {
  return `${['<!-- Written by `npm run reference`. -->', `# ${title}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
