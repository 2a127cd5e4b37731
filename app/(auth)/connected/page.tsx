import { Connected } from "@/components/settings/connections/connected";

export default async function ConnectedPage({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  const { state, code, iss, error } = await searchParams;
  return <Connected answer={{ state, code, iss, error }} />;
}
