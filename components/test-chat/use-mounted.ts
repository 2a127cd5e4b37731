import { useEffect, useEffectEvent, useRef } from "react";
import type { Mounted } from "@/lib/protocol/embed";

/** Mounts a piece of the widget in the element given the returned ref, and keeps its options current. */
export function useMounted<Options>(
  mount: (host: HTMLElement, options: Options) => Mounted<Options>,
  options: Options,
) {
  const host = useRef<HTMLDivElement>(null);
  const mounted = useRef<Mounted<Options>>(null);
  const latest = useEffectEvent(() => options);

  useEffect(() => {
    if (!host.current) return;
    const instance = mount(host.current, latest());
    mounted.current = instance;
    return () => instance.destroy();
  }, [mount]);

  // Compared by content: an update can report a change, which renders again with equal options.
  const content = JSON.stringify(options);
  useEffect(() => {
    if (content) mounted.current?.update(latest());
  }, [content]);

  return host;
}
