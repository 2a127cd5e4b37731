/** @jsxImportSource preact */
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";

const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: "\u00a0" };
const decode = (text: string) => text.replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (all, name) => entities[name] ?? all);

export function Link({ href, children }: { href: string; children: ComponentChildren }) {
  if (!/^(https?:\/\/|mailto:|tel:)/i.test(href)) return <>{children}</>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

const row = (tag: "th" | "td", cells: Tokens.TableCell[]) => (
  <tr>{cells.map(({ tokens, align }) => h(tag, { style: { textAlign: align } }, elements(tokens)))}</tr>
);

const MAX_DEPTH = 12;

function element(token: MarkedToken, depth: number): ComponentChildren {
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
      return <p>{inner(token.tokens)}</p>;
    // Not a real heading, which would join the host page's outline.
    case "heading":
      return <p class="heading">{inner(token.tokens)}</p>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return h(token.type, null, inner(token.tokens));
    case "br":
    case "hr":
      return h(token.type, null);
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <pre>{token.text}</pre>;
    case "link":
      return <Link href={decode(token.href)}>{inner(token.tokens)}</Link>;
    // Fetching an image would tell its server who is reading, and whatever the model put in its address.
    case "image":
      return <Link href={token.href}>{token.text || token.href}</Link>;
    case "list": {
      const items = token.items.map((item) =>
        h("li", null, item.task && (item.checked ? "☑ " : "☐ "), inner(item.tokens)),
      );
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it
        <div class="table" tabIndex={0}>
          <table>
            <thead>{row("th", token.header)}</thead>
            <tbody>{token.rows.map((cells) => row("td", cells))}</tbody>
          </table>
        </div>
      );
    // HTML is shown as it was written.
    default:
      return token.raw;
  }
}

const elements = (tokens: Token[], depth = 0) => (tokens as MarkedToken[]).map((token) => element(token, depth));

function parse(text: string): ComponentChildren {
  try {
    return elements(Lexer.lex(text, { gfm: true, breaks: true }));
  } catch {
    // Thousands of nested quotes overflow the stack; one such message must not take the chat down.
    return text;
  }
}

/** Markdown as elements. No string ever becomes HTML. */
export function Markdown({ text }: { text: string }) {
  return <>{useMemo(() => parse(text), [text])}</>;
}
