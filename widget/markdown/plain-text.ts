// What can be shown without the Markdown parser, which the widget fetches only for a text that needs it.

export type Child<Element> = Element | string | null | Child<Element>[];

/** Preact's `h` in the widget, React's `createElement` in the inbox. */
export type Create<Element> = (tag: string, props: object | null, ...children: Child<Element>[]) => Element;

/** The attributes of a link, or nothing for an address that could run code. */
export const linkTo = (href: string) =>
  /^(https?:\/\/|mailto:|tel:)/i.test(href)
    ? { href, target: "_blank", rel: "noopener noreferrer nofollow" }
    : undefined;

/** Errs towards yes: a mark, an address, a line that may begin a block, or space that the parser would trim. */
export const mayBeMarkdown = (text: string) => /[*_`~[<|\\&@\r\t]|:\/\/|www\.|^(?:[-+=#>: ]|\d+[.)])| $/im.test(text);

export const renderPlain = <Element>(h: Create<Element>, text: string): Element[] =>
  text
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) =>
      h("p", null, ...paragraph.split("\n").flatMap((line, index) => (index ? [h("br", null), line] : line))),
    );
