import { createElement, Fragment, memo, type ReactElement } from "react";
import { renderMarkdown } from "@/widget/markdown/render-markdown";

/** A message as the widget draws it. Its container needs the class `markdown`. */
export const Markdown = memo(({ text }: { text: string }) =>
  createElement(Fragment, null, ...renderMarkdown<ReactElement>(createElement, text)),
);
