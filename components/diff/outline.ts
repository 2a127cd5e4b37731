import { isFields } from "@/lib/definition/fields";

/** A part of a definition in the reader's words. Two outlines are compared line by line. */
export type Line = {
  label: string;
  text?: string;
  /** What makes it the same line on the other side. Lines without one are a sequence, matched by their content. */
  key?: string;
  /** Shown before the label, and not compared: a step's number changes when another is added above it. */
  number?: number;
  /** The line holds a default value, so it is shown only when it changes. */
  isDefault?: boolean;
  /** A value picked from a few, which is replaced whole rather than edited. */
  isChoice?: boolean;
  lines?: Line[];
};

type Lines = (Line | Line[] | undefined | false)[];

export const linesOf = (...lines: Lines): Line[] => lines.flat().filter((line) => typeof line === "object");

export const text = (label: string, value?: string): Line | undefined =>
  value ? { key: label, label, text: value } : undefined;

export const choice = (label: string, value: string, isDefault = false): Line => ({
  key: label,
  label,
  text: value,
  isChoice: true,
  isDefault,
});

export function group(label: string, ...lines: Lines): Line | undefined {
  const inner = linesOf(...lines);
  return inner.length > 0 ? { key: label, label, lines: inner } : undefined;
}

export const list = (label: string, items: string[] = []) =>
  group(
    label,
    items.map((item) => ({ label: "", text: item })),
  );

/** Values whose shape is the admin's own, such as headers or a step's input. */
export function nested(label: string, value: unknown): Line | undefined {
  if (Array.isArray(value)) return group(label, ...value.map((item, index) => nested(`${index + 1}`, item)));
  if (isFields(value)) return group(label, ...Object.entries(value).map(([name, inner]) => nested(name, inner)));
  return value === undefined ? undefined : { key: label, label, text: String(value) };
}
