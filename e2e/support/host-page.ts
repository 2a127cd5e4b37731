import { listen } from "./http";

export type HostPageOptions = {
  /** Rules that restyle every element, an odd root font size and a transformed body. */
  hostileCss?: boolean;
  /** Allows only what docs/reference/widget.md asks for, and requires Trusted Types. */
  strictCsp?: boolean;
  /** Includes the script tag twice. */
  twice?: boolean;
  /** More `data-` attributes for the script tag. */
  data?: Record<string, string>;
};

const hostileCss = `
  html { font-size: 7px }
  body { transform: translateZ(0); direction: rtl }
  * { color: red !important; font: italic 31px/3 serif !important; letter-spacing: 4px !important;
      text-transform: uppercase !important; box-sizing: content-box !important }
  body > :not(main) { display: none !important; opacity: 0.2 !important; margin: 40px !important }
  button, div, p, textarea, dialog, svg { background: lime !important; padding: 30px !important }`;

/** A business's site on another origin. Put `origin` in the agent's `allowedOrigins`, then visit `pageFor(…)`. */
export async function startHostPage(serverUrl: string) {
  const pages = new Map<string, HostPageOptions & { agentId: string }>();
  const requests: string[] = [];
  const server = await listen(({ url = "" }, response) => {
    requests.push(url);
    if (url === "/hostile.css") return response.writeHead(200, { "content-type": "text/css" }).end(hostileCss);
    const page = pages.get(url);
    if (!page) return response.writeHead(204).end();
    const attributes = Object.entries({ agent: page.agentId, ...page.data }).map(([k, v]) => `data-${k}="${v}"`);
    const script = `<script src="${serverUrl}/widget.js" ${attributes.join(" ")} async></script>`;
    const csp = `default-src 'none'; style-src 'self'; script-src ${serverUrl}; connect-src ${serverUrl}; require-trusted-types-for 'script'`;
    response.writeHead(200, { "content-type": "text/html", ...(page.strictCsp && { "content-security-policy": csp }) });
    response.end(`<!doctype html><html lang="en"><title>A business</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      ${page.hostileCss ? '<link rel="stylesheet" href="/hostile.css">' : ""}
      <main><h1>A business</h1><a href="/about">About us</a></main>${script.repeat(page.twice ? 2 : 1)}`);
  });
  return {
    origin: server.url,
    /** Every path that was asked of this site. */
    requests,
    pageFor(agentId: string, options: HostPageOptions = {}): string {
      const path = `/page-${pages.size}`;
      pages.set(path, { agentId, ...options });
      return server.url + path;
    },
    close: server.close,
  };
}
