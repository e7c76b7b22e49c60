/** "A.5.15", "Art. 33", "GOVERN 1.1", "18 U.S.C. 1519" or "Annex III, point 4". */
const CLAUSE_ID = String.raw`Annex [IVX]+\b(?:, point \d+)?|(?:[A-Z][A-Za-z]+\.? |\d+ U\.S\.C\. )?[A-Z.-]*\d(?:[\w.-]*\w)?`;
const PARAGRAPH = String.raw`(?:\(\w+\))`;
/** Right-to-left text would scatter the brackets of "164.312(a)(1)", even where no standard is named. */
const BARE_ID = String.raw`(?:Art\. |[A-Z]+\.?)?\d[\d.]*${PARAGRAPH}+`;

/** Finds labels such as "ISO 27001 A.5.15". It has one group, so `split` keeps them, at the odd places. */
export function clauseLabelPattern(standardNames: readonly string[]): RegExp {
  const named = standardNames
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
    .join('|');
  const labels = named ? [`(?:${named}) (?:${CLAUSE_ID})${PARAGRAPH}*`, BARE_ID] : [BARE_ID];
  return new RegExp(String.raw`(?<![\w.])(${labels.join('|')})`);
}
