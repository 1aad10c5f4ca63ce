import '../../input/key-binder.ts';
import './practice/handling-board.ts';
import './settings.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { settingsButtons } from '../../input/key-settings.ts';
import { LightElement } from '../../ui/light-element.ts';
import { checkbox } from '../option-pickers.ts';
import { bindings } from './commands.ts';
import { cue } from './finesse-cue.ts';
import {
  handling,
  HANDLING_LIMITS,
  isSoftDropInstant,
  setHandling,
  type HandlingName,
} from './handling.ts';

function sliders(): [HandlingName, label: string, value: string][] {
  const { dasMs, arrMs, softDropFactor } = handling;
  const instant = msg('Instant');
  return [
    ['dasMs', msg('Delay before repeating (DAS)'), msg(str`${dasMs} ms`)],
    ['arrMs', msg('Time between repeats (ARR)'), arrMs === 0 ? instant : msg(str`${arrMs} ms`)],
    [
      'softDropFactor',
      msg('Soft drop speed'),
      isSoftDropInstant() ? instant : `${softDropFactor}×`,
    ],
  ];
}

@customElement('gh-tetris-settings')
export class TetrisSettings extends LightElement {
  override render(): TemplateResult {
    return html`<div class="stack handling">
        ${sliders().map((slider) => this.renderSlider(...slider))}
        ${checkbox(msg('Show and sound each finesse fault'), cue.isOn, (isOn) => this.setCue(isOn))}
      </div>
      <gh-tetris-handling-board></gh-tetris-handling-board>
      <gh-key-binder .bindings=${bindings} @change=${this.focusBoard}></gh-key-binder>
      ${settingsButtons(() => this.reset())}`;
  }

  private renderSlider(name: HandlingName, label: string, value: string): TemplateResult {
    const { min, max } = HANDLING_LIMITS[name];
    const change = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement) setHandling(name, target.valueAsNumber);
      this.requestUpdate();
    };
    return html`<label>
      <span class="row"><span class="push">${label}</span> <b aria-hidden="true">${value}</b></span>
      <input
        type="range"
        min=${min}
        max=${max}
        aria-valuetext=${value}
        .value=${live(String(handling[name]))}
        @input=${change}
        @pointerup=${this.focusBoard}
      />
    </label>`;
  }

  private setCue(isOn: boolean): void {
    cue.set(isOn);
    this.requestUpdate();
    this.focusBoard();
  }

  private focusBoard(): void {
    this.querySelector<HTMLElement>('gh-tetris-handling-board')?.focus();
  }

  private reset(): void {
    bindings.reset();
    cue.set(false);
    for (const [name] of sliders()) setHandling(name, HANDLING_LIMITS[name].usual);
    this.requestUpdate();
    this.focusBoard();
  }
}

export default html`<gh-tetris-settings></gh-tetris-settings>`;
