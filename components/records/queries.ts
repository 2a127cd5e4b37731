import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { usePages } from "@/components/api/use-pages";
import { toast } from "@/components/ui/toast";
import type { RecordStatus } from "@/lib/protocol/records";
import type { RecordChoices, RecordCounts, RecordView } from "@/lib/records/views";

/** The bell tells of a new record at once. This is for those who have switched it off, and for colleagues' changes. */
const RECOUNT_MS = 30_000;

export const recordsKey = { queryKey: ["records"] };

/** `revision` is anything whose change means that the list should be read again. */
export const useRecords = (query: string, revision?: unknown) =>
  usePages<RecordView>(["records", "list", query, revision], `/records?${query}`, { keepsShowing: true });

export const useRecordChoices = () =>
  useQuery({ queryKey: ["records", "choices"], queryFn: () => api.get<RecordChoices>("/records/choices") });

export const useNewRecords = () =>
  useQuery({
    queryKey: ["records", "counts"],
    queryFn: () => api.get<RecordCounts>("/records/counts"),
    refetchInterval: RECOUNT_MS,
  }).data?.new;

export function useSetStatus(id: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (status: RecordStatus) => api.patch(`/records/${id}`, { status }),
    onSuccess: () => client.invalidateQueries(recordsKey),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
}
