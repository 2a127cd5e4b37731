import { ChevronRight, CircleAlert, TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { Issue } from "@/components/api/api-error";
import { itemAt, routeAt } from "@/components/editor/draft/locate";
import { stepAt } from "@/components/editor/place-name";
import { tabHref, tabOf } from "@/components/editor/tabs";
import { useAllMessages } from "@/components/i18n/use-messages";
import { FirstFew } from "@/components/ui/first-few";
import { workflowHref } from "@/components/workflow/place";
import type { Definition } from "@/lib/definition/schema/definition";
import { placeName } from "../place-name";
import { useDraft } from "../use-draft";
import { revealProblem } from "./reveal-problem";

/** The page on which what is at a path of the definition can be mended. */
export function problemHref(agentId: string, draft: Definition, path: string): string {
  const route = routeAt(draft, path);
  if (route) return workflowHref({ agent: agentId, route: route.agent });
  const [list, index] = path.split(".");
  const item = list === "documents" ? draft.documents[Number(index)] : itemAt(draft, path)?.item;
  const step = stepAt(draft, path);
  return `${tabHref(agentId, tabOf(path))}${item ? `?item=${item.id}` : ""}${step ? `&step=${step.path}` : ""}`;
}

const WARNINGS_AT_FIRST = 3;

type Props = { tone: "danger" | "warning"; title: string; problems: Issue[]; onFollow: () => void };

export function ProblemList({ tone, title, problems, onFollow }: Props) {
  const allMessages = useAllMessages();
  const { agentId, draft } = useDraft();
  if (problems.length === 0) return null;

  const hrefOf = (path: string) => problemHref(agentId, draft, path);

  return (
    <section aria-label={title}>
      <h3 className="mb-2 flex items-center gap-2 font-medium">
        {tone === "danger" ? (
          <CircleAlert className="size-4 text-danger" />
        ) : (
          <TriangleAlert className="size-4 text-warning" />
        )}
        {title}
      </h3>
      <FirstFew items={problems} count={tone === "warning" ? WARNINGS_AT_FIRST : problems.length}>
        {(shown) => (
          <ul className="panel divide-y overflow-hidden">
            {shown.map(({ path, message }) => (
              <li key={path + message}>
                <Link
                  href={hrefOf(path)}
                  className="flex items-center gap-3 px-3 py-2 text-[13px] -outline-offset-2 hover:bg-canvas"
                  onClick={() => {
                    onFollow();
                    if (tone === "danger") revealProblem(hrefOf(path), message);
                  }}
                >
                  <span className="wrap-anywhere min-w-0 flex-1">
                    <span className="block font-medium">{placeName(path, draft, allMessages)}</span>
                    <span className="text-muted">{message}</span>
                  </span>
                  <ChevronRight className="size-4 shrink-0 text-muted" />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </FirstFew>
    </section>
  );
}
