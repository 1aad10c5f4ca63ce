import type { DailyTerms, PlayMode } from '../../../shared/match/mode.ts';
import { weekdayOf } from '../../time/calendar.ts';

/** What each day's challenges are. Days from before a server's dailies began to vary stay as they were. */
export class DailyCalendar {
  constructor(private readonly lastUnvariedDay: string) {}

  termsOn(day: string, { daily }: PlayMode): DailyTerms | undefined {
    return day > this.lastUnvariedDay ? daily?.week[weekdayOf(day)] : daily?.earlier;
  }
}
