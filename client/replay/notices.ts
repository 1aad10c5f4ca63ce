import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';
import { failure, loading, notice } from '../ui/notices.ts';
import { Unwatchable } from './open.ts';

const MAX_REPLAY_MIB = MAX_REPLAY_BYTES / 1024 / 1024;

const REASONS: Record<Unwatchable['reason'], () => string> = {
  too_large: () => msg(str`This file is too large. A replay has at most ${MAX_REPLAY_MIB} MiB.`),
  no_replay: () => msg('This file is not a Gridhall replay, or only a part of one.'),
  other_rules: () => msg('This match was played under rules that this Gridhall does not have.'),
  unverified: () => msg('This replay is damaged or altered: it does not lead to its own result.'),
};

const REFUSALS: Partial<Record<ErrorCode, () => [title: string, text: string]>> = {
  replay_secret: () => [
    msg('This replay is still secret'),
    msg('It would give away today’s challenge. Come back when the day is over.'),
  ],
  replay_expired: () => [
    msg('This replay has expired'),
    msg('Replays are kept for a while, and for good only if they are on a leaderboard.'),
  ],
  not_found: () => [
    msg('There is no such replay'),
    msg('The link may be mistyped, or the match is not over yet.'),
  ],
};

export function verifying(share: number): TemplateResult {
  return loading(
    share > 0 ? msg(str`Checking the replay… ${Math.round(100 * share)}%`) : msg('Loading…'),
  );
}

export function whyUnwatchable({ reason }: Unwatchable): string {
  return REASONS[reason]();
}

/** For a stored replay that did not open. */
export function replayFailure(error: unknown, retry: () => unknown): TemplateResult {
  const onward = html`<a class="button solid" href="leaderboards">${msg('Leaderboards')}</a>
    <a class="button" href="replays">${msg('Your replays')}</a>`;
  if (error instanceof Unwatchable)
    return notice(msg('This replay cannot be shown'), whyUnwatchable(error), onward);
  const words = error instanceof Refusal ? REFUSALS[error.code]?.() : undefined;
  return words ? notice(...words, onward) : failure(error, retry);
}
