import { isReference } from './number-shapes.js';
import { type Recognizer, recognizer } from './recognizer.js';
import { DOUBTFUL_TYPE, PLAIN_TYPE, STREET_TYPE } from './street-types.js';

const WORD = String.raw`\p{Lu}[\p{L}'-]{1,24}`;
const NAME = `(?:(?:d[aeou]s?|del|l[aeo]s?) |[dl]'){0,2}${WORD}(?: (?:(?:d[aeou]s?|del|l[aeo]s?) ){0,2}${WORD}){0,3}`;
const NUMBER = String.raw`\d{1,5}[A-Za-z]?(?![\p{L}\d]|\.\d)`;
const HOUSE = String.raw`\d{1,6}[A-Za-z]?(?:[-/]\d{1,4})?`;
const UNIT = String.raw`(?:[Aa]pt?o?\.?|APT\.?|[Aa]ppt\.?|[Aa]partment|[Ss]uite|Ste\.?|[Uu]nit|[Ff]lat|piso|sala|#) ?#?\d{1,5}[A-Z]?`;
const FLAT = String.raw`(?:\.?,?\s{1,2}${UNIT})?`;
const FLAT_FIRST = `(?:${UNIT},? )?`;
const ENGLISH_WORD = String.raw`(?:(?:[NSEW]|St|Mt|Dr|Jr)\.|[NSEW](?= )|${WORD}|\d{1,3}(?:st|nd|rd|th))`;
const QUADRANT = String.raw`(?: (?:[NS][EW]|North|South|East|West)(?!\p{L}))?`;

const NOT_A_NAME = '(?:the|a|an|of|on|in|to|for|and|or|per|by|from|down|up|across|at|our|my)';
const LIVES_AT = String.raw`(?:(?:[Ll]iv(?:es?|ed|ing)|[Rr]esid(?:es?|ed|ing|ent)) (?:at|on)|(?<!(?:IP|[Mm]ail|MAC|[Ww]eb) )[Aa]ddress(?: is:?|:))\s{1,2}`;
const ARABIC_WORD = String.raw`\p{Script=Arabic}{2,15}`;
const ARABIC_STREET = `شارع ${ARABIC_WORD}(?: (?:ال|عبد)${ARABIC_WORD}){0,2}`;

const LAYOUTS = [
  String.raw`${FLAT_FIRST}${HOUSE} (?:${ENGLISH_WORD} ){1,4}(?:${STREET_TYPE}|${PLAIN_TYPE.toUpperCase()})(?!\p{L})${QUADRANT}${FLAT}`,
  String.raw`${FLAT_FIRST}(?!(?:19|20)\d\d )\d{3,6} (?:${ENGLISH_WORD} ){1,2}(?:${DOUBTFUL_TYPE})(?!\p{L}| \p{Lu}\p{Ll}{5})${FLAT}`,
  String.raw`${FLAT_FIRST}${HOUSE} (?:(?!${NOT_A_NAME} )[A-Za-z']{2,20}(?<!s) ){1,2}(?:${PLAIN_TYPE})(?![\p{L}-]| (?:map|light|traffic|accident|vehicle|transport))${FLAT}`,
  String.raw`(?:P\.? ?O\.? ?|(?:PSC|CMR|Unit|RR) \d{1,5},? )(?:Box|BOX) \d{1,6}|Postfach \d{2,6}`,
  // Countries whose languages we do not read, but whose addresses appear in any text.
  String.raw`(?:Via|Viale|Corso|Piazza|Vicolo|Strada|ul\.|Ulica|Jalan) ${NAME},? ${NUMBER}${FLAT}`,
  String.raw`${WORD}(?:straat|laan|gracht|plein|gatan|vägen|vej|gade|veien|vegen|katu|(?: ${WORD})? (?:utca|út|u\.|Sokak|Caddesi)) ${NUMBER}${FLAT}`,
  String.raw`\d{1,4}(?: ?(?:bis|ter))?,? (?:[Rr]ue|[Aa]venue|[Bb]oulevard|bd|[Pp]lace|[Ii]mpasse|[Aa]llée|[Cc]hemin|[Qq]uai|RUE|AVENUE) (?:D[EU]S? )?${NAME}${FLAT}`,
  `(?:[Cc]alle|C/|[Aa]venida|Avda\\.|Av\\.|[Pp]aseo|[Pp]laza|[Rr]ua|[Tt]ravessa|[Pp]raça|[Aa]lameda) ?${NAME},? (?:n\\.?º ?)?${NUMBER}${FLAT}`,
  String.raw`${WORD}(?:(?:stra(?:ß|ss)e|str\.|weg|allee|gasse|damm|ufer)|(?<=er|-) ?(?:Straße|Str\.|Allee|Platz)) ${NUMBER}`,
  String.raw`(?:(?:فيلا|مبنى|عمارة|شقة) )?\d{1,5}،? ${ARABIC_STREET}(?:، (?:حي )?(?!و)${ARABIC_WORD}(?= ?(?:[،.\n]|$)))?`,
];

export const STREET_ADDRESSES: Recognizer[] = [
  // A house number beside a word for a street. This backs up the tagger, which takes a street's name for a person's.
  recognizer(
    'ADDRESS',
    new RegExp(String.raw`(?<![\p{Lu}\p{Ll}\d]|\d[.,:-])(?:${LAYOUTS.join('|')})`, 'gu'),
    (_, around) => !isReference(around),
  ),
  // Said to be where someone lives, a name and a number in either order need no such word.
  recognizer(
    'ADDRESS',
    new RegExp(
      `${LIVES_AT}(?<value>${FLAT_FIRST}(?:${HOUSE},? ${ENGLISH_WORD}(?: ${ENGLISH_WORD}){0,3}|${NAME},? ${NUMBER})${FLAT})`,
      'gu',
    ),
  ),
];
