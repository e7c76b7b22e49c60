import { foldText } from '../text/fold-text.js';

export type ColumnRole = 'id' | 'text' | 'title' | 'group';

/** What people call each column, in our seven languages, the surest name first. They are one hint beside the cells. */
const NAMES: Record<ColumnRole, RegExp[]> = {
  id: [
    /\b(id|identifier|identifiant|identificador|kennung)\b|编号|المعرف/,
    /^(ref|no|nr|num|code|codigo|n°|nº)\b|#|^n[°º]|\b(number|numero|nummer|ref|reference)\b|序号|رقم/,
    /^(clause|article|articulo|artigo|artikel|control|controle|section|clausula|abschnitt)$|条款|البند|الماده/,
  ],
  text: [
    /\b(text|texte|texto|wording|statement|specification|objective)\b|(control|req) descri|requirement|requisito|exigence|anforderung|ma(ss|ß)nahme|\b(mesure|medida)|正文|要求|措施|النص|المتطلب/,
    /descri|beschreibung|content|contenu|contenido|inhalt|detail|question|pregunta|pergunta|frage|内容|描述|问题|الوصف|السوال/,
    /\b(control|controle|safeguard|subcategory|rule|regel|regle|regla|regra)\b|الضابط/,
  ],
  title: [/\b(title|titre|titulo|titel|name|nom|nombre|nome|heading|topic|intitule|bezeichnung)\b|标题|名称|العنوان/],
  group: [
    /\b(theme|tema|thema|domain|domaine|dominio|family|categor\w+|kategorie|chapter|chapitre|capitulo|kapitel|group)\b|类别|الفيه/,
    /\b(section|bereich|area)\b/,
  ],
};

/** Words for what stands beside a requirement. They outweigh the others: "Evidence requirement" is evidence. */
const BESIDE =
  /implement|umsetzung|mise en (oe|œ)uvre|guid(ance|eline|e|ia)|hinweis|evidence|nachweis|preuve|evidencia|\b(notes?|notas?|comments?|coment\w+|commentaires?|kommentar\w*|bemerkung\w*|remarks?|discussion|examples?|rationale|owner|responsable|responsavel|verantwortlich\w*|status|statut|estado|answer|response|antwort|reponse|respuesta|resposta|type|typ|tipo|related|mappings?|references|date|datum|fecha|version|changes?|author|old|legacy|previous|sort|weight\w*|level|priority)\b|备注|说明指南|证据|负责人|状态|ملاحظات|الدليل|الحاله|المسوول/;

const LONGEST_NAME = 80;

const folded = (name: string): string => (name.length > LONGEST_NAME ? '' : foldText(name).replace(/[_-]/g, ' '));

export const isBeside = (name: string): boolean => BESIDE.test(folded(name));

/** 0 for the surest of a role's names, and -1 for none. */
export const rankOfName = (name: string, role: ColumnRole): number =>
  NAMES[role].findIndex((words) => words.test(folded(name)));

export const isKnownName = (name: string): boolean =>
  isBeside(name) || Object.values(NAMES).some((ranks) => ranks.some((words) => words.test(folded(name))));
