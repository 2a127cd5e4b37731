import { DomUtils, parseDocument } from "htmlparser2";

export type Node = ReturnType<typeof parseDocument>["children"][number];
export type Element = ReturnType<typeof DomUtils.findAll>[number];

export const parseXml = (xml = ""): Node[] => parseDocument(xml, { xmlMode: true }).children;

/** By name, with or without a namespace's prefix: programs differ. */
export const isNamed = (tag: string, name: string) => tag === name || tag.endsWith(`:${name}`);

export const allNamed = (name: string, nodes: Node[] = []): Element[] =>
  DomUtils.getElementsByTagName((tag) => isNamed(tag, name), nodes);

export const childrenNamed = (name: string, parent?: Element): Element[] =>
  DomUtils.getElementsByTagName((tag) => isNamed(tag, name), parent?.children ?? [], false);

/** The first child of each name in turn. */
export const childAt = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((at, name) => childrenNamed(name, at)[0], parent);

export const settingOf = (element?: Element): string | undefined => element?.attribs["w:val"] ?? element?.attribs.val;

/** Office's switches are on by being there, unless they say otherwise. */
export const isOn = (element?: Element): boolean =>
  element !== undefined && !["0", "false", "off"].includes(settingOf(element) ?? "");
