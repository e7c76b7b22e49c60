import { setUp } from './set-up/set-up.js';

await setUp({ web: !process.argv.includes('--server') });
