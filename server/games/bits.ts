/** Adds neighbouring bits in pairs, then in fours, then all four bytes by one multiplication. */
export function countBits(mask: number): number {
  const twos = mask - ((mask >> 1) & 0x5555_5555);
  const fours = (twos & 0x3333_3333) + ((twos >> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
}
