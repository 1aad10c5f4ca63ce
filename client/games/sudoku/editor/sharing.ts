import { msg } from '@lit/localize';
import {
  writeCollection,
  type NamedGrid,
} from '../../../../shared/games/sudoku/files/collection.ts';
import { BLANK, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { shareLink } from '../../../ui/links/share-link.ts';
import { refusedByWeChat } from '../../../ui/wechat.ts';
import { EMPTY_GRID } from './draft.ts';

export const LINK_PARAMETER = 'puzzle';

/** Blanks are zeros, because chat programs leave the dots at the end of a link out of it. */
export function editorPath(grid: Grid): string {
  const query = grid === EMPTY_GRID ? '' : `?${LINK_PARAMETER}=${grid.replaceAll(BLANK, '0')}`;
  return `sudoku/editor${query}`;
}

export function exportPuzzles(puzzles: NamedGrid[], fileName: string): void {
  if (refusedByWeChat()) return;
  // Without the byte-order mark, spreadsheets misread names in other scripts.
  const text = `\uFEFF${writeCollection(puzzles)}`;
  const link = document.createElement('a');
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `${fileName}.txt`;
  link.click();
}

export function sharePuzzle(grid: Grid): Promise<void> {
  return shareLink({
    title: msg('Share this puzzle'),
    text: msg('The link holds the whole puzzle, and opens it in the editor.'),
    label: msg('Link to the puzzle'),
    path: editorPath(grid),
  });
}
