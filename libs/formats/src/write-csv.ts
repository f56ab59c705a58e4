import Papa from 'papaparse';

/** Lines of CSV, of which no cell runs as a formula in a spreadsheet. */
export function csvLines(rows: unknown[][]): string {
  // Some spreadsheets split at semicolons whatever the quoting, so a formula may not follow one either.
  return Papa.unparse(rows, { newline: '\n', escapeFormulae: /^\s*[=+\-@]/ }).replace(
    /;(?=[\s"]*[=+\-@])/g,
    ";'",
  );
}
