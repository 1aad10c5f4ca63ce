import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_BODY_BYTES } from '../../shared/protocol/limits.ts';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';
import { refusalForFault } from '../store/db/faults.ts';

/** Any other refusal is a 400. */
const STATUSES: Partial<Record<ErrorCode, number>> = {
  unauthorized: 401,
  no_cookie: 401,
  wrong_password: 401,
  wrong_code: 401,
  private_server: 401,
  wrong_join_password: 401,
  sign_on_required: 401,
  password_wanted: 401,
  foreign_origin: 403,
  not_admin: 403,
  no_admins: 403,
  banned: 403,
  replay_secret: 403,
  clubs_off: 403,
  club_closed: 403,
  needs_account: 403,
  not_owner: 403,
  listed_member: 403,
  no_club: 404,
  not_found: 404,
  no_room: 404,
  no_ghost: 404,
  replay_expired: 410,
  stale_link: 410,
  own_account: 409,
  wrong_player: 409,
  day_over: 409,
  name_reserved: 409,
  name_taken: 409,
  library_full: 409,
  club_full: 409,
  too_many_clubs: 409,
  is_owner: 409,
  name_in_club: 409,
  bad_save: 422,
  too_large: 413,
  too_many_rooms: 429,
  too_many_attempts: 429,
  too_many_reports: 429,
  rate_limited: 429,
  internal: 500,
  server_full: 503,
  stopping: 503,
  storage_down: 503,
  relay_down: 503,
  provider_down: 503,
};

const FIELD_CODES = new Map<string | undefined, ErrorCode>([
  ['name', 'bad_name'],
  ['password', 'bad_password'],
]);

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message } = refusalFor(error);
  const status = STATUSES[code] ?? error.statusCode ?? 400;
  if (status >= 500 && !(error instanceof Refusal)) {
    request.log.error({ err: error }, 'A request failed');
  }
  void reply.status(status).send({ error: { code, message } });
}

export function refusalFor(error: FastifyError): Refusal {
  if (error instanceof Refusal) return error;
  const issue = error.validation?.at(0);
  if (issue) {
    const where = issue.instancePath.slice(1).replaceAll('/', '.') || error.validationContext;
    return new Refusal(FIELD_CODES.get(where) ?? 'bad_request', `${where}: ${issue.message}`);
  }
  if (error.statusCode === 413) {
    return new Refusal('too_large', `A request body may have at most ${MAX_BODY_BYTES} bytes`);
  }
  if ((error.statusCode ?? 500) < 500) return new Refusal('bad_request', error.message);
  return refusalForFault(error);
}
