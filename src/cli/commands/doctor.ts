import type { Command } from 'commander';
import { diagnose } from '../../server/doctor/diagnose.js';
import { type DataOptions, withDataOption } from '../administer.js';

const INDENT = ' '.repeat(11);

async function doctor({ data }: DataOptions): Promise<void> {
  const counts = { ok: 0, warning: 0, fault: 0 };
  for await (const { area, findings } of diagnose({ ...process.env, DATA_DIR: data ?? process.env.DATA_DIR })) {
    console.log(area);
    for (const finding of findings) {
      counts[finding.status] += 1;
      console.log(`  ${finding.status.padEnd(9)}${finding.message.replaceAll('\n', `\n${INDENT}`)}`);
      if (finding.status !== 'ok') console.log(`${INDENT}To mend: ${finding.remedy}`);
    }
  }
  console.log(`\n${counts.fault} fault(s), ${counts.warning} warning(s).`);
  if (counts.fault > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  withDataOption(program.command('doctor'))
    .description('check the settings, database, keys, models and providers, and say how to mend each fault')
    .action(doctor);
}
