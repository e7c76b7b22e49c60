import { DocumentError } from './document-error.js';
import { MAX_DEPTH, MAX_NODES } from './reading-limits.js';

const [OPENING, SLASH, EQUALS, QUOTE, APOSTROPHE] = Buffer.from('</="\'');

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new DocumentError('tooDeep', { limit: MAX_DEPTH });
}

function checkNodes(nodes: number): void {
  if (nodes > MAX_NODES) throw new DocumentError('tooManyNodes', { limit: MAX_NODES });
}

/** Counts the elements and attributes of XML or HTML before any is built, since each takes far more room than its bytes. */
export function checkMarkupNodes(parts: readonly Uint8Array[]): void {
  let nodes = 0;
  for (const bytes of parts) {
    let previous = 0;
    for (let at = 0; at < bytes.length; at += 1) {
      const byte = bytes[at];
      // UTF-16 puts a zero beside each of these signs.
      if (!byte) continue;
      if (previous === OPENING ? byte !== SLASH : previous === EQUALS && (byte === QUOTE || byte === APOSTROPHE)) {
        nodes += 1;
        checkNodes(nodes);
      }
      previous = byte;
    }
  }
}

/** Counts the values and the nesting of JSON before it is parsed. */
export function checkJsonStructure(json: string): void {
  let [nodes, depth, inString] = [0, 0, false];
  for (let at = 0; at < json.length; at += 1) {
    const sign = json[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += sign === '\\' ? 1 : 0;
    else if (sign === '}' || sign === ']') depth -= 1;
    else if (sign === '{' || sign === '[' || sign === ',') {
      nodes += 1;
      depth += sign === ',' ? 0 : 1;
      checkNodes(nodes);
      checkDepth(depth);
    }
  }
}
