import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const records: Translation<typeof source.records> = {
  noFields: "Adicione pelo menos um campo para guardar.",
  theRecord: "A solicitação",
  statuses: { new: "Nova", in_progress: "Em andamento", done: "Atendida", discarded: "Descartada" },
  columns: { createdAt: "Recebida", reference: "Referência", status: "Situação", tool: "Tipo", agent: "Agente" },
  notStored: "O banco de dados não confirmou que a solicitação foi guardada.",
};
