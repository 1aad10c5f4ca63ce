import * as z from 'zod/mini';
import { playerSchema } from '../../../shared/match/log.ts';
import { wholeNumber } from '../../typed-text.ts';

// Parts that several routes' schemas share.

const MAX_PAGE_ROWS = 100;

export const paging = {
  limit: z._default(wholeNumber(0, MAX_PAGE_ROWS), 50),
  offset: z._default(wholeNumber(0, 1_000_000_000), 0),
};

export const dateSchema = z.optional(z.iso.date('Expected a date such as 2026-12-25'));

/** Text that cannot be an id becomes one that nothing has, so that it is simply not found. */
export const idSchema = z.string().check(z.overwrite((id: string) => (/^\w+$/.test(id) ? id : '')));

export const idParams = z.object({ id: idSchema });

export const codeParams = z.object({ code: z.string() });

export const noContent = { 204: z.void() };

export const roomCodeResponse = { 200: z.object({ code: z.string() }) };

export const tokenResponse = { 200: z.object({ player: playerSchema, token: z.string() }) };
