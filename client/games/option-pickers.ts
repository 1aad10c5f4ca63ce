import './option-pickers.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import {
  isCustomised,
  overrideOf,
  type NumberField,
  type OptionField,
  type Options,
} from './options.ts';

type Choose = ((options: Options) => void) | undefined;

export interface Pick {
  face: unknown;
  isChosen: boolean;
  /** Missing for someone who only sees what another has chosen. */
  choose?: (() => void) | undefined;
}

export function picker(label: string, picks: Pick[]): TemplateResult {
  return html`<b>${label}</b>
    <div class="picker" role="group" aria-label=${label}>
      ${picks.map(
        ({ face, isChosen, choose }) =>
          html`<button aria-pressed=${isChosen} ?disabled=${!choose} @click=${choose}>
            ${face}
          </button>`,
      )}
    </div>`;
}

/** Like every control here, it shows what it is given, and a click only asks for a change. */
export function checkbox(
  label: unknown,
  isOn: boolean,
  set?: (isOn: boolean) => void,
): TemplateResult {
  const change = ({ target }: Event & { target: HTMLInputElement }): void => {
    target.checked = isOn;
    set?.(!isOn);
  };
  return html`<label class="check">
    <input type="checkbox" .checked=${isOn} ?disabled=${!set} @change=${change} />
    ${label}
  </label>`;
}

function noteOf(text: string | undefined): unknown {
  return text ? html`<small>${text}</small>` : nothing;
}

function numberInput(
  { name, label, min, max }: NumberField,
  options: Options,
  choose: Choose,
): TemplateResult {
  const change = ({ target }: Event & { target: HTMLInputElement }): void => {
    if (!target.reportValidity()) return;
    const wanted = target.valueAsNumber;
    target.value = String(options[name]);
    choose?.({ ...options, [name]: wanted });
  };
  return html`<label class="row">
    ${label}
    <input
      class="field"
      type="number"
      required
      min=${min}
      max=${max}
      .value=${String(options[name])}
      ?disabled=${!choose}
      @change=${change}
    />
  </label>`;
}

function choiceField(field: OptionField, options: Options, choose: Choose): TemplateResult {
  const { name, label, choices = [], custom = [], overriddenBy } = field;
  const override = overrideOf(field, options);
  const isCustom = isCustomised(field, options);
  const withCustom = (valueOf: (number: NumberField) => number | undefined): Options => ({
    ...options,
    ...Object.fromEntries(custom.map((number) => [number.name, valueOf(number)])),
  });
  const picks: Pick[] = choices.map(({ value, label: text, note }) => {
    const picked: Options = { ...withCustom(() => undefined), [name]: value };
    if (overriddenBy) picked[overriddenBy.name] = undefined;
    return {
      face: [text, noteOf(note?.(picked))],
      isChosen: !isCustom && !override && options[name] === value,
      choose: choose?.bind(null, picked),
    };
  });
  if (override) picks.push({ face: override, isChosen: true });
  if (custom.length > 0) {
    const picked = isCustom ? options : withCustom((number) => number.initial);
    picks.push({ face: msg('Custom'), isChosen: isCustom, choose: choose?.bind(null, picked) });
  }
  return html`${picker(label, picks)}
  ${isCustom ? html`<div class="row even custom">${custom.map((number) => numberInput(number, options, choose))}</div>` : nothing}`;
}

/** Without `choose`, the pickers only show what someone else has chosen. `first` goes above them. */
export function optionPickers(
  fields: OptionField[],
  options: Options,
  choose?: Choose,
  first?: unknown,
): TemplateResult {
  const switches = fields
    .filter((field) => !field.choices)
    .map(({ name, label, note }) =>
      checkbox(
        html`${label} ${noteOf(note?.({ ...options, [name]: true }))}`,
        options[name] === true,
        choose && ((isOn) => choose({ ...options, [name]: isOn })),
      ),
    );
  return html`<div class="option-pickers">
    ${first}
    ${fields.filter((field) => field.choices && !field.isFixed).map((field) => choiceField(field, options, choose))}
    ${switches.length > 0 ? html`<div class="row wrap switches">${switches}</div>` : nothing}
  </div>`;
}
