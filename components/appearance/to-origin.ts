const LOCAL = /^(localhost|[\d.]+|\[.+\])$/;

/** The origin that a browser would report for whatever address was pasted, if it is one. */
export function toOrigin(text: string): string | undefined {
  if (text === "*") return text;
  const hasScheme = text.includes("://");
  const address = hasScheme ? text : `http://${text}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, host, username, origin } = new URL(address);
  const isLocal = LOCAL.test(hostname);
  if (!/^https?:$/.test(protocol) || username || !/^[\w.:[\]-]+$/.test(hostname)) return undefined;
  if (hasScheme || isLocal) return origin;
  return hostname.includes(".") ? new URL(`https://${host}`).origin : undefined;
}
