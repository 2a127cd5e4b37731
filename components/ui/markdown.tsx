import { createElement, Fragment, memo, type ReactElement } from "react";
import { renderMarkdown } from "@/widget/markdown/render-markdown";

/** A message as the widget draws it. Its container needs the class `markdown`. */
export const Markdown = memo(({ text, literal }: { text: string; literal?: number[] }) =>
  createElement(Fragment, null, ...renderMarkdown<ReactElement>(createElement, text, literal)),
);
