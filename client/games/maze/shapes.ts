// Outlines in a box 24 units across, for both the canvas and SVG.

export const KEY =
  'M6 6a6 6 0 1 0 5.6 8H16v4h3v-4h1.5v3H24v-7H11.6A6 6 0 0 0 6 6zm0 3.7a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z';
export const GEM = 'M7 4h10l6 6-11 12L1 10z';
export const FLAG = 'M6 4h13l-3 4.5 3 4.5H8.5v8H6z';
export const LOCK = 'M6 11h1.5V8.5a4.5 4.5 0 0 1 9 0V11H18v9H6zm4 0h4V8.5a2 2 0 0 0-4 0z';
export const TICK = 'M5 12.5l2-2 3.5 3.5L17 7l2 2-8.5 9z';
export const CROSS = 'M6 8l2-2 4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4z';

export const COLOURS = {
  goal: '#f6bb54',
  gold: '#f5c842',
  gem: '#ff8ad0',
  path: '#ff4d3f',
  shortest: '#3b7048',
  wrong: '#ff9384',
  spent: '#b3ab99',
};

export const MARK_NAMES = ['¼', '½', '¾'];
