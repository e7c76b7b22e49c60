import { type IRunOptions, TextRun } from 'docx';
import { isRightToLeft, printable } from './format-text.js';
import { type Badge, TONE_COLOURS } from './outline.js';

/** A stretch of Latin or Chinese words and numbers, such as "ISO 27001" or "Art. 13(1)(a)". */
const LEFT_TO_RIGHT =
  /([\p{Script=Latin}\p{Script=Han}\d](?:[^\p{Script=Arabic}\p{Script=Hebrew}\n،؛؟·[]*[\p{Script=Latin}\p{Script=Han}\d])?(?:(?<=\(\w{1,4})\))?)/u;

/** Word takes direction from each run and not from its letters, so mixed text is split where the script changes. */
export function textRuns(text: string, inRightToLeft: boolean, style: IRunOptions = {}): TextRun[] {
  return printable(text)
    .split('\n')
    .flatMap((line, lineNumber) => {
      const rightToLeft = isRightToLeft(line) ?? inRightToLeft;
      // Without the marks, punctuation at the ends of an English sentence would jump to its other end.
      const whole = inRightToLeft && !rightToLeft ? `\u200E${line}\u200E` : line;
      const pieces = /\p{Script=Arabic}|\p{Script=Hebrew}/u.test(line) ? line.split(LEFT_TO_RIGHT) : [whole];
      return pieces.map((piece, position) => {
        const flipped = position % 2 === 0 && (isRightToLeft(piece) ?? rightToLeft);
        const lineBreak = lineNumber > 0 && position === 0 ? 1 : undefined;
        return new TextRun({ ...style, text: piece, rightToLeft: flipped || undefined, break: lineBreak });
      });
    });
}

export function badgeRuns({ text, tone }: Badge, inRightToLeft: boolean): TextRun[] {
  const colours = TONE_COLOURS[tone];
  const style = { bold: true, size: 17, color: colours.text, shading: { fill: colours.fill } };
  return textRuns(`\u00A0${text}\u00A0`, inRightToLeft, style);
}

export function runsWithBlanks(text: string, inRightToLeft: boolean): TextRun[] {
  return text
    .split(/(\[[^[\]]+\])/)
    .flatMap((piece, position) => textRuns(piece, inRightToLeft, position % 2 === 1 ? { highlight: 'yellow' } : {}));
}
