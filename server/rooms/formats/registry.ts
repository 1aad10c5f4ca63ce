import { cupFormat } from './cup/cup.ts';
import { dailyChallenge } from './daily.ts';
import type { Format } from './format.ts';
import { againstRun } from './ghost-race.ts';
import { quickPlayLobby } from './quick-play.ts';
import type { FormatRecord } from './record.ts';
import { STANDARD } from './standard.ts';

/** The format of a room that is taken out of the store at `nowMs`. */
export function restoreFormat(record: FormatRecord, nowMs: number): Format {
  switch (record.kind) {
    case 'standard':
      return STANDARD;
    case 'quick-play':
      return quickPlayLobby(nowMs);
    case 'daily':
      return dailyChallenge(record);
    case 'ghost':
    case 'seed':
      return againstRun(record);
    case 'cup':
      return cupFormat(record);
  }
}
