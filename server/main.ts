#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json';
import { adminCommand } from './cli/admin.ts';
import { reasonFor } from './cli/explained.ts';
import { verifyReplayFile } from './cli/replay.ts';
import { GAME_COMMANDS } from './games/commands.ts';

/** The build puts the workers beside this file, and the client beside its folder. */
const built = (path: string): URL => new URL(path, import.meta.url);

const program = new Command('gridhall')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false);

program
  .command('serve')
  .description('run the server; environment variables hold its settings')
  .action(async () => {
    const { serve } = await import('./cli/serve.ts');
    await serve({
      main: new URL(import.meta.url),
      storeWorker: built('store-worker.js'),
      gamesWorker: built('games-worker.js'),
      client: built('../client/'),
    });
  });

program
  .command('healthcheck')
  .description('succeed if the server that these settings describe is ready to serve')
  .option('--database', 'fail also while its database is failing')
  .action(async (flags: { database?: boolean }) => {
    const { healthcheck } = await import('./cli/healthcheck.ts');
    await healthcheck(flags);
  });

program
  .command('backup')
  .description('copy the SQLite database, even while people play')
  .argument('<file>', 'the copy, or - for standard output')
  .action(async (file: string) => {
    const { backup } = await import('./cli/backup.ts');
    await backup(file);
  });

program
  .command('restore')
  .description("put a backup in place of a stopped server's data, which is kept aside")
  .argument('<file>', 'the backup')
  .action(async (file: string) => {
    const { restore } = await import('./cli/restore.ts');
    await restore(file);
  });

program
  .command('loadtest')
  .description('play bots against a server of your own, and report how it kept up')
  .option('--url <address>', 'the server; by default the local one that these settings describe')
  .option('--game <name>', "a game's id, or mixed", 'mixed')
  .option('--players <count>', '1 to 20000', '100')
  .option('--watchers <count>', 'of the first room', '0')
  .option('--seconds <count>', '1 to 3600', '30')
  .addHelpText('after', '\nFor more than 300 sockets, run the server with RATE_LIMIT=off.')
  .action(async (flags: unknown) => {
    const { loadtest } = await import('./cli/loadtest.ts');
    await loadtest(flags);
  });

program
  .command('replay')
  .description('work with replay files')
  .command('verify')
  .description('re-run a replay and print its standings; fail unless they match the recorded ones')
  .argument('<file>', 'a replay file')
  .action(verifyReplayFile);

for (const command of [adminCommand, ...GAME_COMMANDS]) program.addCommand(command());

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  console.error(`gridhall: ${reasonFor(error).replace(/\s+/g, ' ')}`);
  process.exit(1);
}
