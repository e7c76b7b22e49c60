#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A clone sets itself up; an installed package holds no source and is already built.
if (existsSync(new URL('../src', import.meta.url))) {
  const { setUp } = await import('../scripts/set-up/set-up.js');
  try {
    await setUp({ web: process.argv[2] === 'serve' && !process.argv.includes('--help') });
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

const { main } = await import('../dist/cli/main.js');
await main(process.argv);
