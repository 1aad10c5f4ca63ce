import type { Kind } from '../../../shared/games/tetris/piece.ts';

export const PIECE_COLOURS: Record<Kind, string> & Partial<Record<string, string>> = {
  I: '#5ccfe0',
  O: '#f3d15c',
  T: '#b391f5',
  S: '#86cf6b',
  Z: '#f0705f',
  J: '#6690f2',
  L: '#f5a04a',
  G: '#6e695d',
};
