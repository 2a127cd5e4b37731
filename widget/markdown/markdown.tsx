/** @jsxImportSource preact */
import { type ComponentChildren, h, type VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TextPart } from "@/lib/protocol/parts";
import { linkTo, mayBeMarkdown, renderPlain } from "./plain-text";

export function Link({ href, children }: { href: string; children: ComponentChildren }) {
  const attributes = linkTo(href);
  return attributes ? <a {...attributes}>{children}</a> : children;
}

let parser: typeof import("./render-markdown") | undefined;

/** Until the parser arrives, and if it never does, the text is shown as it was written. */
export function Markdown({ text, literal }: TextPart) {
  const [, redraw] = useState(parser);
  const needsParser = !parser && mayBeMarkdown(text);
  const render = parser?.renderMarkdown ?? renderPlain;

  useLayoutEffect(() => {
    if (!needsParser) return;
    import("./render-markdown").then(
      (fetched) => {
        parser = fetched;
        redraw(fetched);
      },
      () => {},
    );
  }, [needsParser]);

  return <>{useMemo(() => render<VNode<object>>(h, text, literal), [text, render])}</>;
}
