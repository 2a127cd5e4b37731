import { listNumber } from "@/lib/knowledge/reading/list-number";
import { allNamed, childAt, childrenNamed, type Element, parseXml, settingOf } from "@/lib/knowledge/reading/markup";
import { type Styles, styleIdOf } from "./styles";

const TYPES: Record<string, string> = { lowerLetter: "a", upperLetter: "A", lowerRoman: "i", upperRoman: "I" };

const byAttribute = (elements: Element[], name: string) =>
  new Map(elements.map((element) => [element.attribs[`w:${name}`] ?? "", element]));

/** Word stores no numbers, only how to count. Call the result with each paragraph in turn to get its «3.» or «b)». */
export function numberingIn(xml: string | undefined, styles: Styles) {
  const root = parseXml(xml);
  const lists = byAttribute(allNamed("num", root), "numId");
  const schemes = byAttribute(allNamed("abstractNum", root), "abstractNumId");
  const schemeOf = (list?: Element) => schemes.get(settingOf(childAt(list, "abstractNumId")) ?? "");
  // Lists of one scheme go on counting together, unless one says that it starts again.
  const counters = new Map<Element, number[]>();
  const restarted = new Set<Element>();

  return (paragraph: Element): string | undefined => {
    const style = styleIdOf(paragraph);
    const setting = (name: string) =>
      settingOf(childAt(paragraph, "pPr", "numPr", name) ?? styles(style, "pPr", "numPr", name));
    const list = lists.get(setting("numId") ?? "");
    const linked = styles(settingOf(childAt(schemeOf(list), "numStyleLink")), "pPr", "numPr", "numId");
    const scheme = schemeOf(linked ? lists.get(settingOf(linked) ?? "") : list);
    if (!list || !scheme) return undefined;

    const overrides = byAttribute(childrenNamed("lvlOverride", list), "ilvl");
    const levels = byAttribute(childrenNamed("lvl", scheme), "ilvl");
    const about = (level: number, name: string) =>
      settingOf(childAt(childAt(overrides.get(`${level}`), "lvl") ?? levels.get(`${level}`), name));
    const depth = Math.min(Number(setting("ilvl")) || 0, 8);
    const counts = (counters.get(scheme) ?? []).slice(0, depth + 1);
    const restart = childAt(overrides.get(`${depth}`), "startOverride");
    for (let level = 0; level < depth; level++) counts[level] ??= Number(about(level, "start") ?? 1);
    counts[depth] = (counts[depth] ?? Number(about(depth, "start") ?? 1) - 1) + 1;
    if (restart && !restarted.has(restart)) counts[depth] = Number(settingOf(restart));
    if (restart) restarted.add(restart);
    counters.set(scheme, counts);

    if (about(depth, "numFmt") === "bullet") return undefined;
    return about(depth, "lvlText")?.replace(/%(\d)/g, (_, place) =>
      listNumber(counts[place - 1] ?? 1, TYPES[about(place - 1, "numFmt") ?? ""]),
    );
  };
}
