import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { explain } from '../locales/errors.ts';
import { showDialog, tell } from '../ui/dialogs.ts';
import type { GameModule } from './card.ts';

type Controls = Pick<GameModule, 'settings' | 'bindings'>;

async function settingsOf({ settings, bindings }: Controls): Promise<TemplateResult> {
  if (settings) return (await settings()).default;
  return (await import('../input/key-settings.ts')).keySettings(bindings);
}

/** Opens a game's key bindings and whatever else it lets a player set. */
export function controlsButton(
  module: Controls,
  { onOpen, onClose }: { onOpen?: () => void; onClose?: () => void } = {},
): TemplateResult {
  const open = async (): Promise<void> => {
    onOpen?.();
    await settingsOf(module).then(
      (content) => showDialog(msg('Controls'), () => content),
      (error: unknown) => tell(msg('That did not load'), explain(error)),
    );
    onClose?.();
  };
  return html`<button class="button small controls-button" @click=${open}>
    ${msg('Controls')}
  </button>`;
}
