import { describeFailure, simulate } from './simulate.ts';

const [from, count] = [process.argv[2] ?? 0, process.argv[3] ?? 1000].map(Number);
if (![from, count].every(Number.isSafeInteger) || from < 0 || count < 1) {
  console.error('Usage: npm run simulate -- FROM COUNT');
  process.exit(2);
}

const totals = {};
let failures = 0;
for (let seed = from; seed < from + count; seed++) {
  const { story, counts, failure } = await simulate(seed);
  for (const [what, more] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + more;
  if (count === 1) console.log(story.join('\n'));
  if (failure) {
    failures++;
    console.log(describeFailure(seed, failure));
  }
  if ((seed + 1 - from) % 1000 === 0) console.log(`Up to seed ${seed}: ${failures} failed`);
}

const { user, system } = process.cpuUsage();
for (const what of Object.keys(totals).sort())
  console.log(`${String(totals[what]).padStart(9)}  ${what}`);
console.log(
  `Seeds ${from} to ${from + count - 1}: ${failures} failed, in ${((user + system) / 1e6).toFixed(1)} s of CPU`,
);
process.exitCode = failures > 0 ? 1 : 0;
