import { msg } from '@lit/localize';

/** Each also has a pattern of its own, in the style sheet. */
export function colourName(colour: number): string {
  return [msg('Blue'), msg('Orange'), msg('Green'), msg('Purple'), msg('Red'), msg('Grey')][
    colour - 1
  ];
}
