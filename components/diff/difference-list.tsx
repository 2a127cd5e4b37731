import clsx from "clsx";
import { ArrowUpDown, Minus, Plus } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import type { Difference, Status } from "./compare-lines";
import { FoldedText, TextDiff } from "./text-diff";

const marks = {
  added: { Icon: Plus, colour: "text-success" },
  removed: { Icon: Minus, colour: "text-danger" },
  moved: { Icon: ArrowUpDown, colour: "text-accent-ink" },
  changed: undefined,
};

/** Inside something that was added or removed whole, `within`, the lines need no mark of their own. */
export function DifferenceList({ differences, within }: { differences: Difference[]; within: Status }) {
  const t = useMessages("diff");
  return (
    <ul className="space-y-1">
      {differences.map(({ status, line, was, places, inner }, index) => {
        const mark = within === status && status !== "moved" ? undefined : marks[status];
        return (
          <li key={index}>
            <p className="wrap-anywhere whitespace-pre-wrap">
              {mark && (
                <mark.Icon
                  role="img"
                  aria-label={t.statuses[status]}
                  aria-hidden={false}
                  className={clsx("-mt-0.5 mr-1 inline size-3.5", mark.colour)}
                />
              )}
              {line.label && (
                <span className={mark?.colour ?? "text-muted"}>
                  {line.number && `${line.number}. `}
                  {line.label}
                  {line.text || was ? ": " : ""}
                </span>
              )}
              <span className={clsx(mark?.colour, !line.label && inner.length > 0 && "font-medium")}>
                {was === undefined ? (
                  <FoldedText text={line.text ?? ""} />
                ) : (
                  <TextDiff before={was} after={line.text ?? ""} whole={line.isChoice} />
                )}
              </span>
              {places && <span className="text-muted"> · {t.place({ from: places[0], to: places[1] })}</span>}
            </p>
            {inner.length > 0 && (
              <div className="mt-1 ml-1.5 border-l pl-3">
                <DifferenceList differences={inner} within={status} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
