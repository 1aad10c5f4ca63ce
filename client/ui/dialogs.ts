import { msg } from '@lit/localize';
import { html, render, type TemplateResult } from 'lit';

/** Shows a modal dialog, and resolves with its return value once it has closed. */
export function showDialog(
  title: string,
  content: (dialog: HTMLDialogElement) => TemplateResult,
): Promise<string> {
  const dialog = document.createElement('dialog');
  dialog.ariaLabel = title;
  render(
    html`<div class="stack">
      <h2>${title}</h2>
      ${content(dialog)}
    </div>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  const close = (): void => {
    dialog.close();
  };
  window.addEventListener('popstate', close);
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      window.removeEventListener('popstate', close);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

export function cancelButton(dialog: HTMLDialogElement): TemplateResult {
  return html`<button type="button" class="button" @click=${() => dialog.close()}>
    ${msg('Cancel')}
  </button>`;
}

/** Asks before something that cannot be undone. */
export async function confirmed(title: string, text: string, action: string): Promise<boolean> {
  const answer = await showDialog(
    title,
    () =>
      html`<p class="muted">${text}</p>
        <form method="dialog" class="row even">
          <button class="button">${msg('Cancel')}</button>
          <button class="button solid" value="yes">${action}</button>
        </form>`,
  );
  return answer === 'yes';
}

export async function tell(title: string, text: string): Promise<void> {
  await showDialog(
    title,
    () =>
      html`<p class="muted">${text}</p>
        <form method="dialog" class="row even">
          <button class="button">${msg('Close')}</button>
        </form>`,
  );
}
