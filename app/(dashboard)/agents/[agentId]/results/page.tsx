import { Results } from "@/components/results/results";

export default async function ResultsPage({ params }: { params: Promise<{ agentId: string }> }) {
  return <Results agentId={(await params).agentId} />;
}
