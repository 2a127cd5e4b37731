import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const records: Translation<typeof source.records> = {
  noFields: "Añade al menos un campo que guardar.",
  theRecord: "La solicitud",
  statuses: { new: "Nueva", in_progress: "En curso", done: "Atendida", discarded: "Descartada" },
  columns: { createdAt: "Recibida", reference: "Referencia", status: "Estado", tool: "Tipo", agent: "Agente" },
  notStored: "La base de datos no confirmó que la solicitud se guardara.",
};
