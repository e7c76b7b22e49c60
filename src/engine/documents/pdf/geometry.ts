export type Transform = [number, number, number, number, number, number];

/** Text on one baseline. Units are points, from the top left of the page as it is shown. */
export interface TextRun {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  /** In whole degrees from the horizontal. */
  angle?: number;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface PageLines {
  page: number;
  height: number;
  lines: TextRun[];
  watermarks?: string[];
}

export const IDENTITY: Transform = [1, 0, 0, 1, 0, 0];

/** The transform that applies `inner` first. */
export function multiply([a, b, c, d, e, f]: Transform, inner: Transform): Transform {
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function invert([a, b, c, d, e, f]: Transform): Transform {
  const scale = 1 / (a * d - b * c);
  return [d * scale, -b * scale, -c * scale, a * scale, (c * f - d * e) * scale, (b * e - a * f) * scale];
}

/** Measures along the text's own direction, so that text set sideways forms lines like any other. */
export function placeSpan(text: string, [a, b, c, d, x, y]: Transform, width: number, font: string): TextRun {
  const length = Math.hypot(a, b) || 1;
  const left = (x * a + y * b) / length;
  const size = Math.abs(a * d - b * c) / length;
  return {
    text,
    left,
    right: left + width,
    baseline: (y * a - x * b) / length,
    size,
    font,
    angle: Math.round((Math.atan2(b, a) * 180) / Math.PI) || 0,
  };
}

/** For points given as x, y, x, y. */
export function boxAround(points: readonly number[], [a, b, c, d, e, f]: Transform): Box {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let at = 0; at < points.length; at += 2) {
    const [x = 0, y = 0] = [points[at], points[at + 1]];
    const [across, down] = [a * x + c * y + e, b * x + d * y + f];
    [box.left, box.right] = [Math.min(box.left, across), Math.max(box.right, across)];
    [box.top, box.bottom] = [Math.min(box.top, down), Math.max(box.bottom, down)];
  }
  return box;
}

/** The value that covers the most characters. */
export function commonest<Value>(spans: TextRun[], measure: (span: TextRun) => Value): Value | undefined {
  const weights = new Map<Value, number>();
  for (const span of spans) weights.set(measure(span), (weights.get(measure(span)) ?? 0) + span.text.length);
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}
