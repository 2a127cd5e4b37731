import { inTabWorkspace } from "./tab-workspace";

/** The browser saves the file as it streams in, so its size is no concern of the page. */
export function startDownload(path: string): void {
  Object.assign(document.createElement("a"), { href: inTabWorkspace(`/api/v1${path}`), download: "" }).click();
}

/** Where decimals take a comma, Excel expects semicolons. */
export const localDelimiter = () => ((0.5).toLocaleString().includes(",") ? "semicolon" : "comma");
