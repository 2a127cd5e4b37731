/** How a path begins: `results` and `find` in `results.find.total`. */
export type PathStart = [root: string, key?: string];

const WORD = String.raw`[\p{L}\p{N}_$-]`;
const PLAIN_KEY = new RegExp(`^${WORD}+$`, "u");
// Quoted text is matched only to be skipped. A word after a dot is a field, and one after a bar is a filter.
const PATH_START = new RegExp(
  String.raw`"[^"]*"|'[^']*'|(?=${WORD})(?<!${WORD}|[.|]\s*)(${WORD}+)(\.(${WORD}+)|\[["']([^"']*)["']\])?`,
  "gu",
);

/** Changes how each path of an expression begins. The rest stays as its author spelled it, even if it is broken. */
export function mapPaths(expression: string, change: (start: PathStart) => PathStart): string {
  return expression.replace(PATH_START, (whole, root?: string, access = "", dotted?: string, quoted?: string) => {
    if (root === undefined) return whole;
    const key = dotted ?? quoted;
    const [newRoot, newKey = ""] = change([root, key]);
    if (key === undefined || newKey === key) return newRoot + access;
    return newRoot + (dotted && PLAIN_KEY.test(newKey) ? `.${newKey}` : `[${JSON.stringify(newKey)}]`);
  });
}
