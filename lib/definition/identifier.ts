import { plainText } from "@/lib/language/text";

/** `base`, numbered if that is taken. */
export function unusedName(base: string, taken: readonly string[]): string {
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base.slice(0, 59)}_${number}`;
  return name;
}

/** "Consultar envío" as `consultar_envio`, numbered if that is taken. */
export function identifierFrom(label: string, taken: readonly string[]): string {
  const plain = plainText(label);
  return unusedName((plain.match(/[a-z0-9]+/g) ?? []).join("_").replace(/^\d/, "_$&").slice(0, 60), taken);
}

/** A name for a server's secret, such as `KEY_API_EXAMPLE_COM`. */
export const secretNameFor = (prefix: string, url: string): string =>
  `${prefix}_${identifierFrom(new URL(url).hostname, []).replace(/^_/, "").slice(0, 50).toUpperCase()}`;

/** `orderNumber` and `order_number` as "Order number". */
export function humanize(name: string): string {
  const words = name.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).replace(/[_-]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** APIs spell their parameters in many ways, so this refuses only what no placeholder could hold. */
export const isParameterName = (name: string): boolean =>
  /^[\p{L}_$][^\s{}|]{0,63}$/u.test(name) && name !== "__proto__";
