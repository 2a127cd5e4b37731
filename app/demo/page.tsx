import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { ClinicPage } from "@/components/demo/clinic-page";
import { demoAgentId } from "@/lib/demo/access";
import { clinicName } from "@/lib/demo/clinic";
import { isDemoServing } from "@/lib/demo/seed-demo";
import { settings } from "@/lib/platform/settings";

type Props = { searchParams: Promise<{ lang?: string | string[] }> };

/** Awaiting the request first keeps Next from rendering this at build time, with the build's settings. */
async function languageOrNotFound({ searchParams }: Props) {
  const { lang } = await searchParams;
  if (!settings().demo) notFound();
  return lang === "en" ? "en" : "es";
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: clinicName[await languageOrNotFound(props)], robots: { index: false } };
}

export default async function DemoPage(props: Props) {
  const language = await languageOrNotFound(props);
  const agentId = demoAgentId(language);
  return <ClinicPage language={language} agentId={agentId} serving={await isDemoServing(agentId)} />;
}
