import clsx from "clsx";
import { useMessages } from "@/components/i18n/use-messages";

const MAX_ENTRIES = 50;
const MAX_CHARACTERS = 5000;

const isNested = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.keys(value).length > 0;

/** A tool's answer as names and values. The names are the real ones, since templates and options refer to them. */
export function ResultValue({ value, depth = 0 }: { value: unknown; depth?: number }) {
  const t = useMessages("toolsTry");
  if (!isNested(value)) {
    if (typeof value === "object" || (value ?? "") === "") return <span className="text-muted">{t.empty}</span>;
    const text = typeof value === "boolean" ? t.booleans[`${value}`] : String(value);
    return (
      <span className="wrap-anywhere whitespace-pre-wrap">
        {text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text}
      </span>
    );
  }
  if (depth > 8) return "…";
  const entries = Object.entries(value);
  return (
    <>
      <dl className="space-y-1">
        {entries.slice(0, MAX_ENTRIES).map(([key, inner], index) => (
          <div key={key} className={clsx(!isNested(inner) && "flex gap-3")}>
            <dt className="wrap-anywhere max-w-1/2 shrink-0 font-mono text-muted">
              {Array.isArray(value) ? `${index + 1}.` : key}
            </dt>
            <dd className={clsx("min-w-0", isNested(inner) && "mt-1 ml-1 border-l pl-3")}>
              <ResultValue value={inner} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {entries.length > MAX_ENTRIES && (
        <p className="mt-1 text-muted">{t.more({ count: entries.length - MAX_ENTRIES })}</p>
      )}
    </>
  );
}
