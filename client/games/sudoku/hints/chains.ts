import { msg, str } from '@lit/localize';
import type { Link, Step } from '../../../../shared/games/sudoku/step.ts';
import { anyCell, houseName, paragraph, removal, type Explanation } from './phrases.ts';

// Explains a chain by walking along it, one sentence a link.

function consequence({ to, strong, house }: Link): string {
  const [cells, digit] = [anyCell(to.cells), to.digit];
  if (!strong) return msg(str`So ${digit} is not in ${cells}.`);
  if (house === undefined) return msg(str`That leaves only ${digit} for ${cells}.`);
  return msg(str`Then the ${digit} of ${houseName(house)} is in ${cells}.`);
}

function walk(links: Link[]): string {
  const { cells, digit } = links[0].from;
  return paragraph(
    msg(str`Suppose ${digit} is not in ${anyCell(cells)}.`),
    ...links.map(consequence),
  );
}

export function chain({ links, eliminated }: Step): Explanation {
  const [first, last] = [links[0].from, links[links.length - 1].to];
  const [start, end] = [anyCell(first.cells), anyCell(last.cells)];
  return {
    title: msg('One end of the chain must be true'),
    text: paragraph(
      walk(links),
      msg(
        str`This shows that ${first.digit} is in ${start}, or else ${last.digit} is in ${end}. A candidate that clashes with both is wrong.`,
      ),
      removal(eliminated),
    ),
  };
}

export function cycle({ links, eliminated }: Step): Explanation {
  return {
    title: msg('The chain closes into a loop'),
    text: paragraph(
      walk(links.slice(0, -1)),
      msg(
        'That leads back to the start, and the loop works in the other direction too. So one end of every dashed link is true, and a candidate that clashes with both ends is wrong.',
      ),
      removal(eliminated),
    ),
  };
}
