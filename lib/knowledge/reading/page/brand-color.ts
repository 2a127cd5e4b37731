import { DomUtils } from "htmlparser2";
import type { Element } from "@/lib/knowledge/reading/markup";

const COLOR = String.raw`#(?:[\da-f]{6}|[\da-f]{3})\b|rgb\(\d+[, ]+\d+[, ]+\d+\)`;
const VARIABLE = new RegExp(
  String.raw`--(?!wp-|bs-)[\w-]{0,40}(?:primary|brand|accent|main|primari[oa]|principal|marca)[\w-]{0,20}: ?(${COLOR})`,
  "gi",
);
const BACKGROUND = new RegExp(
  String.raw`(?:header|nav|btn|button)[^{}]{0,40}\{[^{}]{0,300}?background(?:-color)?: ?(${COLOR})`,
  "gi",
);
const WHOLE = new RegExp(`^(?:${COLOR})$`, "i");
const MAX_CSS = 500_000;

function channelsOf(color: string): number[] {
  if (!color.startsWith("#")) return color.match(/\d+/g)?.map((part) => Math.min(Number(part), 255)) ?? [];
  const parts = color.length === 4 ? [...color.slice(1)].map((digit) => digit + digit) : color.slice(1).match(/../g);
  return parts?.map((part) => Number.parseInt(part, 16)) ?? [];
}

/** White, black and greys are a page's, not a brand's. */
const isColorful = (channels: number[]) => Math.max(...channels) - Math.min(...channels) > 30;

/** The colour that the page gives the browser, or else its main one in its own style sheets. */
export function brandColorOf(elements: Element[], meta: Map<string, string>): string | undefined {
  const css = DomUtils.textContent(elements.filter(({ name }) => name === "style")).slice(0, MAX_CSS);
  const inCss = [VARIABLE, BACKGROUND].flatMap((pattern) => [...css.matchAll(pattern)].map(([, color]) => color));
  const channels = [meta.get("theme-color"), ...inCss]
    .flatMap((color) => (color && WHOLE.test(color) ? [channelsOf(color)] : []))
    .find(isColorful);
  return channels && `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
