import { readFileSync } from 'node:fs';

const read = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** The rows of the table in one section of a page, as cells without their backticks. */
export function tableUnder(page, heading) {
  const section = read(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim()),
  );
}

export function codeBlock(page, language) {
  return read(page).split(`\`\`\`${language}\n`)[1].split('```')[0];
}
