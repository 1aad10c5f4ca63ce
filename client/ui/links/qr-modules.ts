import { encode } from 'uqr';

/** The dark modules of a QR code as an SVG path, in a square of `size` units. */
export function qrModules(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: modules.join('') };
}
