import { child, childrenNamed, setting, type XmlNode } from './parse-xml.js';

export interface ParagraphStyle {
  role?: 'heading' | 'contents';
  listId?: string;
  listLevel?: string;
}

/** Returns what a paragraph's own properties and the styles it inherits from say about it. */
export function readStyles(part: XmlNode | undefined): (properties: XmlNode | undefined) => ParagraphStyle {
  const styles = new Map(childrenNamed(part, 'style').map((style) => [style.attributes.styleId, style]));

  return (properties) => {
    const styleId = setting(properties, 'pStyle');
    const chain: XmlNode[] = [];
    let style = styleId ? styles.get(styleId) : undefined;
    while (style && !chain.includes(style)) {
      chain.push(style);
      style = styles.get(setting(style, 'basedOn') ?? '');
    }
    const layers = [properties, ...chain.map((inherited) => child(inherited, 'pPr'))];
    const inherit = (...path: string[]): string | undefined =>
      layers.map((layer) => setting(layer, ...path)).find(Boolean);

    // Built-in styles keep their English names in every language of Word.
    const names = [styleId ?? '', ...chain.map((inherited) => setting(inherited, 'name') ?? '')];
    const isContents = names.some((name) => /^(?:toc|contents) ?\d$|^table of figures$/i.test(name));
    const isHeading = names.some((name) => /^(?:heading ?\d|title)$/i.test(name)) || Number(inherit('outlineLvl')) < 9;
    return {
      role: isContents ? 'contents' : isHeading ? 'heading' : undefined,
      listId: inherit('numPr', 'numId'),
      listLevel: inherit('numPr', 'ilvl'),
    };
  };
}
