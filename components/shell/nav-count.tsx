/** `label` says what is counted, for a screen reader. On a phone it sits on the icon, or the bar would overflow. */
export function NavCount({ count, label }: { count: string; label: string }) {
  return (
    <span className="-top-1 -right-1 ml-auto min-w-5 max-sm:absolute rounded-full bg-accent px-1.5 text-center text-white text-xs/5 tabular-nums">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{label}</span>
    </span>
  );
}
