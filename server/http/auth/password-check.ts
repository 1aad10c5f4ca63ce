import type { FastifyRequest } from 'fastify';
import { MAX_SIGN_IN_ATTEMPTS, SIGN_IN_WINDOW_MINUTES } from '../../../shared/protocol/limits.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { isRightPassword } from '../../passwords.ts';
import type { PasswordAttempt } from '../../store/players/accounts.ts';
import type { Store } from '../../store/store.ts';
import { hashToken } from '../../tokens.ts';
import type { Context } from '../context.ts';
import { tokenOf } from './identity.ts';

export const wrongPassword = (): Refusal =>
  new Refusal('wrong_password', 'No account has that name and password');

export async function checkPassword(
  store: Store,
  attempt: PasswordAttempt | undefined,
  password: string,
): Promise<PasswordAttempt> {
  if (attempt?.isAllowed === false) {
    const limit = `${MAX_SIGN_IN_ATTEMPTS} wrong passwords in ${SIGN_IN_WINDOW_MINUTES} minutes`;
    throw new Refusal('too_many_attempts', `An account takes ${limit}; try again later`);
  }
  if (!attempt || !(await isRightPassword(password, attempt.passwordHash))) throw wrongPassword();
  await store.forgetAttempts(attempt);
  return attempt;
}

/** For what whoever finds a browser signed in must not be able to do. */
export async function checkOwnPassword(
  request: FastifyRequest,
  { store, wallClock }: Context,
  password = '',
): Promise<void> {
  const attempt = await store.countDeviceAttempt(hashToken(tokenOf(request)), wallClock.nowMs());
  await checkPassword(store, attempt, password);
}
