/** `label` says what is counted, for a screen reader. */
export function NavCount({ count, label }: { count: string; label: string }) {
  return (
    <span className="ml-auto min-w-5 rounded-full bg-accent px-1.5 text-center text-white text-xs/5 tabular-nums">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{label}</span>
    </span>
  );
}
