import { readMeta, writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';

interface Notice {
  text: string;
  untilMs: number;
}

export function setNotice(db: Database, notice: Notice | null): Promise<void> {
  return writeMeta(db, 'notice', JSON.stringify(notice));
}

export async function currentNotice(db: Database, nowMs: number): Promise<string | null> {
  const notice = JSON.parse(await readMeta(db, 'notice')) as Notice | null;
  return notice && nowMs < notice.untilMs ? notice.text : null;
}
