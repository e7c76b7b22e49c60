import { writeRange } from '../ranges.js';
import { readYesOrNo } from '../read/forms.js';
import { isShortReply, matchChoice } from '../read/match-choice.js';
import { isQuantity, readQuantities } from '../read/read-quantities.js';
import { choicesFor, type Setting } from './word-facts.js';

/** The value that a text gives to the fact that was asked for: a choice, a bare yes or no, or a figure. */
export function readReply(setting: Setting, asked: string, text: string): string | undefined {
  const choices = choicesFor(setting, asked);
  const chosen = matchChoice(choices, text);
  if (chosen) return chosen;
  if (isQuantity(asked)) {
    const figures = isShortReply(text) ? readQuantities(text, setting.language) : [];
    const figure =
      figures.find(({ name }) => name === asked) ??
      (figures.length === 1 && !figures[0]?.name ? figures[0] : undefined);
    if (!figure) return undefined;
    // A bare "30" for turnover leaves out its thousands or millions.
    const fits = asked === 'employees' ? !figure.range.currency : figure.range.max >= 1000 || figure.range.max === 0;
    return fits ? writeRange(figure.range) : undefined;
  }
  const said = readYesOrNo(text);
  const replies = setting.table.facts[asked]?.replies;
  return said && (replies?.[said] ?? [...choices.values()].find((value) => value === said));
}
