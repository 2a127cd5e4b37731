import { LRUCache } from "lru-cache";

/** Puts work off until it is needed, since most replies pass long before that. */
export function once<Value extends object>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= create();
    return value;
  };
}

/** Keeps what was made of the latest texts, up to so many characters of them. Each turn reads the same ones again. */
export function remembered<Value extends object>(
  characters: number,
  read: (text: string) => Value,
): (text: string) => Value {
  const cache = new LRUCache<string, Value>({
    maxSize: characters,
    sizeCalculation: (_, text) => text.length + 50,
    memoMethod: (text) => read(text),
  });
  return (text) => cache.memo(text);
}
