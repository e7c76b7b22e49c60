// Usage: npx tsx scripts/check-templates.ts [LANGUAGE [ID...]]
import { LANGUAGES } from '../src/contract/languages.js';
import { checkTemplate } from '../src/engine/templates/check-template.js';
import { readIndex, readSharedBlanks } from '../src/engine/templates/read-template-files.js';

const [only, ...ids] = process.argv.slice(2);
const [index, shared] = [readIndex(), readSharedBlanks()];
const languages = LANGUAGES.filter((language) => !only || language === only);
const chosen = ids.length > 0 ? ids : Object.keys(index);

const faults = languages.flatMap((language) =>
  chosen.flatMap((id) => {
    const entry = index[id];
    const found = entry ? checkTemplate(id, language, entry, shared) : ['templates.yaml does not list it.'];
    return found.map((fault) => `${language}/${id}: ${fault}`);
  }),
);
if (languages.length === 0) faults.push(`The languages are ${LANGUAGES.join(', ')}.`);
console.log(faults.join('\n') || `No faults in ${languages.length * chosen.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
