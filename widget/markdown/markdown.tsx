/** @jsxImportSource preact */
import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { TextPart } from "@/lib/protocol/parts";
import { linkTo, renderMarkdown } from "./render-markdown";

export function Link({ href, children }: { href: string; children: ComponentChildren }) {
  const attributes = linkTo(href);
  return attributes ? <a {...attributes}>{children}</a> : children;
}

export function Markdown({ text, literal }: TextPart) {
  return <>{useMemo(() => renderMarkdown<VNode<object>>(h, text, literal), [text])}</>;
}
