import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { ClinicPage } from "@/components/demo/clinic-page";
import { demoAgentId } from "@/lib/demo/access";
import { loadDemo } from "@/lib/demo/clinic";
import { isDemoServing } from "@/lib/demo/seed-demo";
import { languages } from "@/lib/language/languages";
import { settings } from "@/lib/platform/settings";

type Props = { searchParams: Promise<{ lang?: string | string[] }> };

/** Awaiting the request first keeps Next from rendering this at build time, with the build's settings. */
async function demoOrNotFound({ searchParams }: Props) {
  const { lang } = await searchParams;
  if (!settings().demo) notFound();
  return loadDemo(languages.find((language) => language === lang) ?? languages[0]);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await demoOrNotFound(props)).clinic.name, robots: { index: false } };
}

export default async function DemoPage(props: Props) {
  const demo = await demoOrNotFound(props);
  const others = await Promise.all(languages.filter((language) => language !== demo.language).map(loadDemo));
  const agentId = demoAgentId(demo.language);
  return <ClinicPage demo={demo} others={others} agentId={agentId} serving={await isDemoServing(agentId)} />;
}
