import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PlayMode } from '../../../shared/match/mode.ts';
import type { Round } from '../../../shared/protocol/cups.ts';
import { MAX_CUP_ROUNDS } from '../../../shared/protocol/limits.ts';
import { formatLimit } from '../../cups/round-rows.ts';
import { roundOf } from '../../games/cup-presets.ts';
import { optionPickers } from '../../games/option-pickers.ts';
import { describeOptions } from '../../games/options.ts';
import { cardOf } from '../../games/registry.ts';
import { icon, type IconName } from '../../ui/icons.ts';

const LIMITS = [30, 60, 90, 120, 180, 300, 600];

interface Choice {
  label: string;
  isChosen: boolean;
  round: Round;
}

/** It shows what it is given, and a pick only asks for a change. */
function select(label: string, choices: Choice[], choose: (round: Round) => void): TemplateResult {
  const change = ({ target }: Event & { target: HTMLSelectElement }): void =>
    choose(choices[target.selectedIndex].round);
  return html`<select class="field" aria-label=${label} @change=${change}>
    ${choices.map((choice) => html`<option .selected=${live(choice.isChosen)}>${choice.label}</option>`)}
  </select>`;
}

function modeChoices(round: Round, offered: PlayMode[]): Choice[] {
  const isChosen = ({ game, mode }: Round): boolean => game === round.game && mode === round.mode;
  const rounds = offered.map(({ game, name }) => roundOf(game, name, round.seconds));
  return (rounds.some(isChosen) ? rounds : [round, ...rounds]).map((each) => ({
    label: cardOf(each.game)?.modeTitle(each.mode) ?? each.mode,
    isChosen: isChosen(each),
    round: each,
  }));
}

/** A mode that has a clock of its own is only offered limits within it. */
function limitChoices(round: Round, offered: PlayMode[]): Choice[] {
  const mode = offered.find(({ game, name }) => game === round.game && name === round.mode);
  const limits = LIMITS.filter(
    (seconds) => seconds <= (mode?.lengthSeconds?.(round.options) ?? Infinity),
  );
  return [...new Set([...limits, round.seconds])]
    .sort((a, b) => a - b)
    .map((seconds) => ({
      label: formatLimit(seconds),
      isChosen: seconds === round.seconds,
      round: { ...round, seconds },
    }));
}

function roundOptions(
  round: Round,
  offered: PlayMode[],
  replace: (round: Round) => void,
): TemplateResult | undefined {
  const card = cardOf(round.game);
  const fields =
    card?.fields(round.mode).filter(({ needsCompany, isFixed }) => !needsCompany && !isFixed) ?? [];
  if (!card || fields.length === 0) return undefined;
  const mode = offered.find(({ game, name }) => game === round.game && name === round.mode);
  // The limit follows a change to the mode's own length.
  const choose = (options: Round['options']): void => {
    const [before, after] = [round.options, options].map((each) => mode?.lengthSeconds?.(each));
    replace({ ...round, options, seconds: after && after !== before ? after : round.seconds });
  };
  return html`<details>
    <summary class="caption">${describeOptions(card, round.mode, round.options)}</summary>
    ${optionPickers(fields, round.options, choose)}
  </details>`;
}

export function roundEditor(
  rounds: Round[],
  offered: PlayMode[],
  change: (rounds: Round[]) => void,
): TemplateResult {
  const button = (label: string, name: IconName, changed: Round[] | undefined): TemplateResult =>
    html`<button
      class="button quiet small square"
      aria-label=${label}
      title=${label}
      ?disabled=${!changed}
      @click=${() => changed && change(changed)}
    >
      ${icon(name)}
    </button>`;
  const row = (round: Round, index: number): TemplateResult => {
    const number = index + 1;
    const replace = (other: Round): void => change(rounds.with(index, other));
    const earlier =
      index > 0 ? rounds.toSpliced(index - 1, 2, round, rounds[index - 1]) : undefined;
    const without = rounds.length > 1 ? rounds.toSpliced(index, 1) : undefined;
    return html`<li>
      <div class="row">
        ${select(msg(str`Game of round ${number}`), modeChoices(round, offered), replace)}
        ${select(msg(str`Time limit of round ${number}`), limitChoices(round, offered), replace)}
        ${button(msg(str`Play round ${number} earlier`), 'up', earlier)}
        ${button(msg(str`Remove round ${number}`), 'close', without)}
      </div>
      ${roundOptions(round, offered, replace)}
    </li>`;
  };
  return html`<ol class="stack round-editor">
      ${rounds.map(row)}
    </ol>
    <button
      class="button small"
      ?hidden=${rounds.length >= MAX_CUP_ROUNDS}
      @click=${() => change([...rounds, rounds[rounds.length - 1]])}
    >
      ${msg('Add a round')}
    </button>`;
}
