import { Activity, Clock, MessageCircle, Smile, Stethoscope, Waves } from "lucide-react";
import type { ReactNode } from "react";
import { Providers } from "@/components/api/providers";
import { Badge } from "@/components/ui/badge";
import { Callout } from "@/components/ui/callout";
import { type Demo, describeClinic } from "@/lib/demo/clinic";
import { LiveBookings } from "./live-bookings";
import { OpenChat } from "./open-chat";
import { River } from "./river";

const serviceIcons = { general: Stethoscope, dental: Smile, physiotherapy: Activity };
const column = "mx-auto w-full max-w-6xl px-4 sm:px-6";

function Panel({ title, badge, children }: { title: string; badge?: ReactNode; children: ReactNode }) {
  return (
    <section className="rounded-2xl border bg-surface p-5">
      <div className="mb-3 flex items-center justify-between gap-2">
        <h2 className="font-serif text-xl">{title}</h2>
        {badge}
      </div>
      {children}
    </section>
  );
}

type Props = { demo: Demo; others: Demo[]; agentId: string; serving: boolean };

/** Links are plain anchors: the widget belongs to this document and must not follow into the next. */
export function ClinicPage({ demo, others, agentId, serving }: Props) {
  const { language, page: t } = demo;
  const clinic = describeClinic(demo);
  const phrases = [...Object.values(demo.intents).map(({ examples }) => examples[0]), t.price, t.person];
  return (
    <div lang={language} className="min-h-dvh bg-[light-dark(#faf7f1,#0e1012)] pb-24">
      <header>
        <p className="bg-accent-soft px-4 py-2 text-center text-[13px]">
          {t.notice}{" "}
          {serving && (
            <a href={`/agents/${agentId}/instructions`} className="link whitespace-nowrap">
              {t.edit}
            </a>
          )}
        </p>
        <div className={`${column} flex h-18 items-center justify-between gap-4`}>
          <p className="flex items-center gap-2.5 font-serif text-xl">
            <Waves className="size-9 rounded-full bg-accent p-2 text-white" />
            {clinic.name}
          </p>
          <p className="flex flex-wrap justify-end gap-x-4">
            {others.map((other) => (
              <a key={other.language} href={`/demo?lang=${other.language}`} lang={other.language} className="link py-1">
                {other.languageName}
              </a>
            ))}
          </p>
        </div>
      </header>

      <main className={`${column} space-y-5`}>
        {!serving && <Callout tone="warning">{t.gone}</Callout>}
        <div className="relative overflow-hidden rounded-3xl bg-[#0b4a45] px-6 py-10 text-white sm:px-12 sm:py-12">
          <River />
          <div className="space-y-5 md:w-7/12">
            <h1 className="text-balance font-serif text-4xl/tight sm:text-5xl/tight">{t.headline}</h1>
            <p className="max-w-lg text-base text-teal-50">{t.lead}</p>
            {serving && (
              <OpenChat className="inline-flex h-11 items-center gap-2 rounded-full bg-white px-5 font-semibold text-base text-teal-950 outline-white hover:bg-teal-50">
                <MessageCircle className="size-5" />
                {t.open}
              </OpenChat>
            )}
          </div>
        </div>

        <div className="grid gap-5 lg:grid-cols-3">
          <Panel title={t.phrases}>
            <ul className="space-y-2">
              {phrases.map((phrase) => (
                <li key={phrase}>
                  <OpenChat
                    phrase={phrase}
                    className="rounded-2xl rounded-bl-sm bg-accent-soft px-3.5 py-2 text-left hover:text-accent-ink"
                  >
                    {phrase}
                  </OpenChat>
                </li>
              ))}
            </ul>
          </Panel>
          <Panel title={t.bookings} badge={<Badge tone="success">{t.live}</Badge>}>
            <Providers>
              <LiveBookings language={language} t={t} services={demo.clinic.services} />
            </Providers>
          </Panel>
          <Panel title={t.services}>
            <ul className="divide-y">
              {clinic.services.map(({ id, name, price }) => {
                const Icon = serviceIcons[id];
                return (
                  <li key={id} className="flex items-center gap-3 py-3">
                    <Icon className="size-5 text-accent-ink" />
                    <span className="flex-1 font-medium">{name}</span>
                    <span className="text-muted">{price}</span>
                  </li>
                );
              })}
            </ul>
            <p className="flex gap-3 border-t pt-3 text-muted">
              <Clock className="size-5 shrink-0 text-accent-ink" />
              {clinic.hours}. {t.clock}
            </p>
          </Panel>
        </div>
      </main>
      {serving && <script src="/widget.js" data-agent={agentId} async />}
    </div>
  );
}
