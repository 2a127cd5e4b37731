/** The first is what a browser writes when it saves a page, and the others what a site says of its own address. */
const MARKS = [
  /<!--\s{0,9}(?:saved from url=\(\d+\)|Page saved with SingleFile\s{1,9}url: )(https?:\S{1,2000})/i,
  /<link\s(?=[^<>]{0,2000}rel=["']?canonical)[^<>]{0,2000}?href=["']?(https?:[^\s"'<>]{1,2000})/i,
  /<meta\s(?=[^<>]{0,2000}["']og:url)[^<>]{0,2000}?content=["']?(https?:[^\s"'<>]{1,2000})/i,
];
const MAX_HEAD = 500_000;

/** The address that an HTML file was saved from, if it says so. Any other is someone's document, with no clutter. */
export const savedFrom = (html: string): string | undefined =>
  MARKS.map((mark) => mark.exec(html.slice(0, MAX_HEAD))?.[1]).find(Boolean);
