import { createHash } from 'node:crypto';

/** A stream of choices that depends only on its name. Each client has its own, so timing does not reorder them. */
export function seededRandom(name) {
  let drawn = 0;
  const share = () => createHash('sha256').update(`${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(share() * (most - least + 1));
  return { between, pick: (options) => options[between(0, options.length - 1)] };
}
