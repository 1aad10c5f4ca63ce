export function range(length: number): number[] {
  // Several times as fast as Array.from.
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}
