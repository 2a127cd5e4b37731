import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { STEPS } from "@/lib/onboarding/start/views";
import { showStep } from "./use-start";

type Props = {
  step: number;
  title: string;
  description: string;
  /** By default, a button to the next screen. */
  action?: ReactNode;
  /** There is no way back. */
  isFinal?: boolean;
  children: ReactNode;
};

export const wide = "h-11 flex-1 sm:max-w-64";

/** One of the four screens. Its buttons stay in reach of a thumb. */
export function Screen({ step, title, description, action, isFinal, children }: Props) {
  const t = useMessages("start");
  const heading = useRef<HTMLHeadingElement>(null);
  // The page does not change between screens, so a screen reader would not notice.
  useEffect(() => void (title && heading.current?.focus()), [title]);
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="@container mx-auto flex min-h-full max-w-xl flex-col gap-5 p-4 sm:py-8">
          <div>
            <div className="mb-3 flex items-center gap-1.5 text-[13px] text-muted">
              {Array.from({ length: STEPS }, (_, at) => at + 1).map((one) => (
                <span key={one} className={clsx("h-1 flex-1 rounded-full", one <= step ? "bg-accent" : "bg-line")} />
              ))}
              <span className="ml-1.5">{t.step({ step, count: STEPS })}</span>
            </div>
            <h1 ref={heading} tabIndex={-1} className="scroll-mt-20 font-semibold text-xl tracking-tight outline-none">
              {title}
            </h1>
            <p className="mt-1 text-muted">{description}</p>
          </div>
          {children}
        </div>
      </div>
      <div className="border-t">
        <div className="mx-auto flex max-w-xl justify-end gap-2 px-4 py-3">
          {step > 1 && !isFinal && (
            <Button icon={ArrowLeft} className="mr-auto h-11" onClick={() => showStep(step - 1)}>
              {t.back}
            </Button>
          )}
          {action ?? (
            <Button variant="primary" className={wide} onClick={() => showStep(step + 1)}>
              {t.next}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
