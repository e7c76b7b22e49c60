import { setUp } from '../../scripts/set-up/set-up.js';

/** Or the workers' servers would all build at once, into the same folder. */
export default function buildFirst(): Promise<void> {
  return setUp({ web: true });
}
