import { ResultValue } from "@/components/tools/try/result-value";

/** A labelled block of text, or of names and values, cut short if it is long. */
export function Excerpt({ label, value }: { label: string; value: unknown }) {
  return (
    <div>
      {label}
      <div className="mt-0.5 rounded bg-subtle p-2 text-ink">
        <ResultValue value={value} />
      </div>
    </div>
  );
}
