/** The positions of the highest scores, the highest first and ties in order, without sorting the rest. */
export function bestPositions(scores: Float32Array | Float64Array, count: number): number[] {
  const best: number[] = [];
  let least = -Infinity;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at] as number;
    if (best.length === count && !(score > least)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && (scores[best[place - 1] as number] as number) < score; place--) {
      best[place] = best[place - 1] as number;
    }
    if (place < 0) break;
    best[place] = at;
    least = scores[best[best.length - 1] as number] as number;
  }
  return best;
}
