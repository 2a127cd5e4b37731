const MAX_SHOWN = 4000;

/** A labelled block of text or JSON, cut short if it is long. */
export function Excerpt({ label, value }: { label: string; value: unknown }) {
  const isText = typeof value === "string";
  const text = isText ? value : (JSON.stringify(value, null, 2) ?? "");
  return (
    <div>
      {label}
      <pre
        className={`mt-0.5 whitespace-pre-wrap rounded bg-subtle p-2 text-ink ${isText ? "font-sans" : "text-[11px]"}`}
      >
        {text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}
      </pre>
    </div>
  );
}
