import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const color = (name: string) => `var(--color-${name})`;

export const theme = [
  EditorView.theme({
    "&": { maxHeight: "65vh" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.7" },
    ".cm-content": { minHeight: "16rem", padding: "8px 0", caretColor: `${color("ink")} !important` },
    ".cm-line": { padding: "0 10px" },
    ".cm-placeholder": { color: color("muted") },
    ".cm-tooltip": {
      background: color("surface"),
      border: `1px solid ${color("line")}`,
      borderRadius: "8px",
      boxShadow: "var(--shadow-pop)",
      padding: "4px",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      fontFamily: "inherit",
      maxHeight: "16rem",
      maxWidth: "min(24rem, 85vw)",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "6px 8px", borderRadius: "6px" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
      background: color("accent-soft"),
      color: color("ink"),
    },
    ".cm-completionDetail": { color: color("muted"), fontStyle: "normal", fontSize: "12px" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading, tags.strong], fontWeight: "600" },
      { tag: tags.emphasis, fontStyle: "italic" },
      { tag: tags.monospace, fontFamily: "var(--font-mono)" },
      { tag: tags.processingInstruction, color: color("muted") },
    ]),
  ),
];
