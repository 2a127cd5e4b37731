import { allNamed, childAt, type Element, parseXml, settingOf } from "@/lib/knowledge/reading/markup";

const MAX_DEPTH = 10;

/** Finds a property in a style or in those it is based on. */
export type Styles = (id: string | undefined, ...path: string[]) => Element | undefined;

export function stylesIn(xml?: string): Styles {
  const styles = new Map(allNamed("style", parseXml(xml)).map((style) => [style.attribs["w:styleId"], style]));
  return (id, ...path) => {
    let style = id === undefined ? undefined : styles.get(id);
    for (let depth = 0; style && depth < MAX_DEPTH; depth++) {
      const found = childAt(style, ...path);
      if (found) return found;
      style = styles.get(settingOf(childAt(style, "basedOn")) ?? "");
    }
    return undefined;
  };
}

export const styleIdOf = (paragraph?: Element) => settingOf(childAt(paragraph, "pPr", "pStyle"));
