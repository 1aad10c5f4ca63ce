import './option-pickers.css';
import { html, nothing, type TemplateResult } from 'lit';
import type { OptionField, Options } from '../games/card.ts';

/** Without `choose`, the pickers only show what someone else has chosen. */
export function optionPickers(
  fields: OptionField[],
  options: Options,
  choose?: (options: Options) => void,
): TemplateResult {
  return html`<div class="option-pickers">
    ${fields.map(
      ({ name, label, choices }) =>
        html`<b>${label}</b>
          <div class="picker" role="group" aria-label=${label}>
            ${choices.map(({ value, label: text, note }) => {
              const picked = { ...options, [name]: value };
              return html`<button
                aria-pressed=${options[name] === value}
                ?disabled=${!choose}
                @click=${() => choose?.(picked)}
              >
                ${text} ${note ? html`<small>${note(picked)}</small>` : nothing}
              </button>`;
            })}
          </div>`,
    )}
  </div>`;
}
