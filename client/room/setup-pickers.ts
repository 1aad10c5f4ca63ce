import './setup-pickers.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { findMode } from '../../shared/match/mode.ts';
import { leaderboardFor } from '../../shared/ranking/leaderboards.ts';
import { accentOf, gameIcon, modesFor, type GameCard } from '../games/card.ts';
import { optionPickers, picker } from '../games/option-pickers.ts';
import {
  describeOptions,
  overridesIn,
  rememberedOptions,
  type OptionField,
  type Options,
} from '../games/options.ts';
import { CARDS } from '../games/registry.ts';
import { icon } from '../ui/icons.ts';
import type { RoomContext } from './room-context.ts';

/** The game, mode and options of a room's next match. Alone, the game stays as it is. */
export function setupPickers(context: RoomContext, company: 'alone' | 'together'): TemplateResult {
  const { card, module, next, room, chooseNext } = context;
  const mayChoose = room.can.includes('restart');
  const optionsFor = (other: GameCard, mode: string): Options => ({
    ...rememberedOptions(other, mode),
    ...(other === card && overridesIn(card.fields(mode), next.options)),
  });
  const choose = (other: GameCard, mode: string): (() => void) | undefined =>
    mayChoose
      ? () => chooseNext({ game: other.id, mode, options: optionsFor(other, mode) })
      : undefined;

  const games = (company === 'alone' ? [] : CARDS).flatMap((other) => {
    const mode = other === card ? next.mode : modesFor(other, company).at(0)?.id;
    const face = html`<span class="row accented-by-game" .style=${accentOf(other)}
      >${gameIcon(other)} ${other.title()}</span
    >`;
    return mode ? { face, isChosen: other === card, choose: choose(other, mode) } : [];
  });
  const modes = card
    .modes()
    .filter((mode) => mode[company] ?? mode.id === next.mode)
    .map(({ id, label }) => ({
      face: company === 'together' ? presetFace(context, id, label) : label,
      isChosen: id === next.mode,
      choose: choose(card, id),
    }));

  const fields = card
    .fields(next.mode)
    .filter((field) => company === 'together' || !field.needsCompany)
    .map((field) => (field.namesPlayer ? withPlayers(field, context) : field));
  const setOptions = mayChoose ? (options: Options) => chooseNext({ ...next, options }) : undefined;
  const first = [
    games.length > 1 ? picker(msg('Game'), games) : undefined,
    modes.length > 1 ? picker(msg('Mode'), modes) : undefined,
  ];
  if (!module.picture) {
    const [usual, advanced] = [false, true].map((is) =>
      fields.filter(({ isAdvanced = false }) => isAdvanced === is),
    );
    return html`${optionPickers(usual, next.options, setOptions, first)}
    ${advanced.length > 0 ? advancedOptions(context, optionPickers(advanced, next.options, setOptions)) : nothing}`;
  }

  const isRanked = (options: Options): boolean => hasLeaderboard(context, options);
  return html`<div class="option-pickers presets">${first}</div>
    ${moreOptions(
      describeOptions(card, next.mode, next.options),
      optionPickers(
        fields.map((field) => withBoardNotes(field, isRanked)),
        next.options,
        setOptions,
      ),
    )}
    ${isRanked(next.options) ? nothing : html`<p class="caption">${msg('These options have no leaderboard.')}</p>`}`;
}

function moreOptions(summary: string, pickers: TemplateResult): TemplateResult {
  return html`<details class="more-options">
    <summary class="row">
      <b class="push">${msg('More options')}</b>
      <span class="muted">${summary}</span>
      ${icon('down')}
    </summary>
    ${pickers}
  </details>`;
}

function advancedOptions({ module, next }: RoomContext, pickers: TemplateResult): TemplateResult {
  const isChanged = findMode(module.modes, next).whyUnranked?.(next.options) !== undefined;
  return moreOptions(isChanged ? msg('Changed, so not rated') : '', pickers);
}

function withPlayers(field: OptionField, { room, next }: RoomContext): OptionField {
  const players = room.seats.map(({ player }) => ({ value: player.id, label: player.name }));
  const chosen = next.options[field.name];
  if (typeof chosen === 'string' && players.every(({ value }) => value !== chosen))
    players.push({ value: chosen, label: msg('Someone who has left') });
  return { ...field, choices: [...(field.choices ?? []), ...players] };
}

function presetFace({ module }: RoomContext, mode: string, label: string): unknown {
  const picture = module.picture?.(mode);
  return picture ? html`${picture} <b>${label}</b> <span>${module.goal(mode)}</span>` : label;
}

function hasLeaderboard({ module, next }: RoomContext, options: Options): boolean {
  const mode = findMode(module.modes, next);
  return (
    !options.help && !mode.whyUnranked?.(options) && leaderboardFor(mode, options) !== undefined
  );
}

function withBoardNotes(field: OptionField, isRanked: (options: Options) => boolean): OptionField {
  if (field.needsCompany) return field;
  const noteOn = (options: Options, usualNote = ''): string =>
    isRanked(options) ? usualNote : msg('No leaderboard');
  return {
    ...field,
    note: noteOn,
    choices: field.choices?.map((choice) => ({
      ...choice,
      note: (options) => noteOn(options, choice.note?.(options)),
    })),
  };
}
