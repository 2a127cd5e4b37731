/** "Consultar envío" as `consultar_envio`, numbered if that is taken. */
export function identifierFrom(label: string, taken: readonly string[]): string {
  const plain = label.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const base = (plain.match(/[a-z0-9]+/g) ?? []).join("_").replace(/^\d/, "_$&").slice(0, 60);
  let identifier = base;
  for (let number = 2; taken.includes(identifier); number++) identifier = `${base}_${number}`;
  return identifier;
}

/** The same entries in the same order, one of them under another key. */
export function renameKey<Value>(record: Record<string, Value>, from: string, to: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}

/** Undefined once nothing is left, which removes the record from its tool. */
export function withoutKey<Value>(record: Record<string, Value> | undefined, key: string) {
  const rest = Object.entries(record ?? {}).filter(([other]) => other !== key);
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}
