import { child, childrenNamed, isOn, setting, type XmlNode } from '../parse-xml.js';

export interface ParagraphStyle {
  role?: 'heading' | 'contents';
  /** Of a heading; a title has 0. */
  level?: number;
  listId?: string;
  listLevel?: string;
}

export interface RunStyle {
  /** Hidden or struck through. */
  isVoid: boolean;
  isRaised: boolean;
  font: string;
}

/** What an element's own properties and the styles that it inherits from say about it. */
export interface Styles {
  ofParagraph(properties: XmlNode | undefined): ParagraphStyle;
  ofRun(run: XmlNode, paragraph: XmlNode): RunStyle;
}

export function readStyles(part: XmlNode | undefined): Styles {
  const styles = new Map(childrenNamed(part, 'style').map((style) => [style.attributes.styleId, style]));
  const chains = new Map<string | undefined, XmlNode[]>();

  function chainOf(styleId: string | undefined): XmlNode[] {
    const known = chains.get(styleId);
    if (known) return known;
    const chain = new Set<XmlNode>();
    let style = styleId ? styles.get(styleId) : undefined;
    while (style && !chain.has(style)) {
      chain.add(style);
      style = styles.get(setting(style, 'basedOn') ?? '');
    }
    chains.set(styleId, [...chain]);
    return [...chain];
  }

  return {
    ofParagraph(properties) {
      const styleId = setting(properties, 'pStyle');
      const chain = chainOf(styleId);
      const layers = [properties, ...chain.map((inherited) => child(inherited, 'pPr'))];
      const inherit = (...path: string[]): string | undefined =>
        layers.map((layer) => setting(layer, ...path)).find(Boolean);

      // Built-in styles keep their English names in every language of Word.
      const names = [styleId ?? '', ...chain.map((inherited) => setting(inherited, 'name') ?? '')];
      const isContents = names.some((name) => /^(?:toc|contents) ?\d$|^table of figures$/i.test(name));
      const named = names.map((name) => /^(?:heading ?(\d)|title)$/i.exec(name)).find(Boolean);
      const outline = Number(inherit('outlineLvl'));
      const level = named ? Number(named[1] ?? 0) : outline < 9 ? outline + 1 : undefined;
      return {
        role: isContents ? 'contents' : level === undefined ? undefined : 'heading',
        level,
        listId: inherit('numPr', 'numId'),
        listLevel: inherit('numPr', 'ilvl'),
      };
    },
    ofRun(run, paragraph) {
      const inherited = [...chainOf(setting(run, 'rPr', 'rStyle')), ...chainOf(setting(paragraph, 'pPr', 'pStyle'))];
      const layers = [run, ...inherited].map((holder) => child(holder, 'rPr'));
      const nearest = (name: string): XmlNode | undefined => layers.find((layer) => child(layer, name));
      return {
        isVoid: ['vanish', 'strike', 'dstrike'].some((name) => isOn(nearest(name), name)),
        isRaised:
          setting(nearest('vertAlign'), 'vertAlign') === 'superscript' ||
          Number(setting(nearest('position'), 'position')) > 3,
        font: child(nearest('rFonts'), 'rFonts')?.attributes.ascii ?? '',
      };
    },
  };
}
