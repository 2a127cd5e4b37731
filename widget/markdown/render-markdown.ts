import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { decode, hideMarks, showMarks } from "@/lib/protocol/markdown-characters";
import { type Child, type Create, linkTo } from "./plain-text";

const MAX_DEPTH = 12;

/** Markdown as elements. No string ever becomes HTML. */
export function renderMarkdown<Element>(h: Create<Element>, text: string, literal?: number[]): Child<Element>[] {
  function link(href: string, children: Child<Element>[]) {
    const attributes = linkTo(showMarks(href));
    return attributes ? h("a", attributes, ...children) : children;
  }

  const row = (tag: "th" | "td", cells: Tokens.TableCell[]) =>
    h("tr", null, ...cells.map(({ tokens, align }) => h(tag, { style: { textAlign: align } }, ...elements(tokens))));

  function element(token: MarkedToken, depth: number): Child<Element> {
    if (depth > MAX_DEPTH) return token.raw;
    const inner = (tokens: Token[]) => elements(tokens, depth + 1);
    switch (token.type) {
      case "space":
      case "def":
        return null;
      case "text":
        return token.tokens ? inner(token.tokens) : decode(token.text);
      case "escape":
        return token.text;
      case "paragraph":
        return h("p", null, ...inner(token.tokens));
      // Not a real heading, which would join the host page's outline.
      case "heading":
        return h("p", { className: "heading" }, ...inner(token.tokens));
      case "strong":
      case "em":
      case "del":
      case "blockquote":
        return h(token.type, null, ...inner(token.tokens));
      case "br":
      case "hr":
        return h(token.type, null);
      case "codespan":
        return h("code", null, showMarks(token.text));
      case "code":
        return h("pre", null, showMarks(token.text));
      case "link":
        return link(decode(token.href), inner(token.tokens));
      // Fetching an image would tell its server who is reading, and whatever the model put in its address.
      case "image":
        return link(token.href, [showMarks(token.text || token.href)]);
      case "list": {
        // Items keep the numbers that they were given, unless all have the same one.
        const numbers = token.items.map(({ raw }) => Number.parseInt(raw, 10));
        const step = new Set(numbers).size === 1 ? 1 : 0;
        const items = token.items.map(({ task, checked, tokens }, index) =>
          h(
            "li",
            token.ordered ? { value: (numbers[index] ?? 0) + index * step } : null,
            task ? (checked ? "☑ " : "☐ ") : null,
            ...inner(tokens),
          ),
        );
        return token.ordered ? h("ol", { start: Number(token.start) }, ...items) : h("ul", null, ...items);
      }
      case "table": {
        const body = h("tbody", null, ...token.rows.map((cells) => row("td", cells)));
        const table = h("table", null, h("thead", null, row("th", token.header)), body);
        // A wide table scrolls, and the keyboard must reach it.
        return h("div", { className: "table", tabIndex: 0 }, table);
      }
      // HTML is shown as it was written, but for `<br>`, which is the only way to break a line in a table.
      default:
        return token.raw.split(/<br ?\/?>/i).flatMap((piece, index) => (index ? [h("br", null), piece] : piece));
    }
  }

  const elements = (tokens: Token[], depth = 0): Child<Element>[] =>
    (tokens as MarkedToken[])
      .flatMap((token) => element(token, depth))
      .map((child) => (typeof child === "string" ? showMarks(child) : child));

  try {
    return elements(Lexer.lex(hideMarks(text, literal), { gfm: true, breaks: true }));
  } catch {
    // Thousands of nested quotes overflow the stack; one such message must not take the page down.
    return [text];
  }
}
