import type { Reader } from '../../../../../contract/documents/acknowledgements.js';

const isAddress = (word: string): boolean => word.includes('@');

function parseLine(line: string): Reader[] {
  const words = line.split(/[\s<>,;"，；،]+/).filter(Boolean);
  const addresses = words.filter(isAddress);
  if (addresses.length === 0) return words.length > 0 ? [{ name: words.join(' ') }] : [];
  if (addresses.length === 1) {
    const [email = ''] = addresses;
    return [{ name: words.filter((word) => word !== email).join(' ') || email, email }];
  }
  // As a mail program copies them: each address closes the name before it.
  let from = 0;
  return words.flatMap((email, at) => {
    if (!isAddress(email)) return [];
    const name = words.slice(from, at).join(' ') || email;
    from = at + 1;
    return { name, email };
  });
}

/** A person on each line: a name, an address, or both in either order, as typed or pasted from a spreadsheet. */
export const parseReaders = (text: string): Reader[] => text.split('\n').flatMap(parseLine);

export const writeReaders = (people: Reader[]): string =>
  people.map(({ name, email }) => (email && email !== name ? `${name} <${email}>` : name)).join('\n');
