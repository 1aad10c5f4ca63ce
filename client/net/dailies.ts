import type { Dailies } from '../../shared/protocol/api/dailies.ts';
import { api } from './api.ts';
import { openSession } from './session.ts';

export type Challenge = Dailies['challenges'][number];

export async function loadDailies(club?: string): Promise<Dailies> {
  await openSession();
  return api.dailies({ club });
}
