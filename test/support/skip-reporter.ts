import { missingPrograms } from './services/programs.ts';

/** Ends a run by saying what was skipped. With NO_SKIPS set, any skip fails the run. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const count = (state) => modules.flatMap((file) => [...file.children.allTests(state)]).length;
    const skipped = count('skipped');
    if (skipped > 0) {
      const rule = '!'.repeat(100);
      for (const line of missingPrograms()) console.warn(`${rule}\n${line}\n${rule}`);
      if (process.env.NO_SKIPS) process.exitCode = 1;
    }
    console.log(`${count('passed')} passed, ${count('failed')} failed, ${skipped} skipped`);
  }
}
