import { expect, it } from 'vitest';
import { ReceivedLogs, sendLongLogs, sliceJsonList } from '../../../server/store/log-slices.ts';
import { range } from '../../../shared/range.ts';
import { batchOf } from '../../support/server/batches.ts';

const logOf = (length) => range(length).map((tick) => [tick + 1, 0, { move: 'up' }]);

it.each([0, 2000, 2001, 9000])(
  'a log of %i entries crosses in slices and arrives whole',
  async (length) => {
    const log = logOf(length);
    const batch = batchOf({
      recordings: [{ header: { id: 'a' }, log }],
      finished: [{ replay: { id: 'b', log: log.slice(1) } }],
    });
    const [received, sizes] = [new ReceivedLogs(), []];
    const rest = await sendLongLogs(batch, async (id, position, entries) => {
      sizes.push(entries.length);
      received.add(id, position, entries);
    });
    expect(Math.max(rest.recordings[0].log.length, ...sizes)).toBeLessThanOrEqual(2000);
    expect(received.complete(rest)).toEqual(batch);
    expect(sliceJsonList(JSON.stringify(log)).flatMap((slice) => JSON.parse(slice))).toEqual(log);
  },
);
