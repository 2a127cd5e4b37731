import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const agents: Translation<typeof source.agents> = {
  theWorkspace: "el espacio de trabajo",
  deletedCount: " Los procedimientos eliminados cuentan hasta que se eliminan definitivamente.",
  tooLarge: "El agente superaría el límite de {megabytes} MB. Acorta o elimina algo primero.{note}",
  publishWholeFirst: "Publica el agente completo una vez antes de publicar solo sus documentos.",
  alreadyExists: "El agente {id} ya existe.",
  changedMeanwhile: "Otra persona cambió esto mientras lo editabas. Revisa su cambio y vuelve a guardar.",
  noSuchRevision: "No existe la revisión {revision}: el borrador está en la {current}.",
  theInstruction: "la instrucción",
  theProcedure: "el procedimiento",
  theTool: "la herramienta",
  idInUse: "El identificador «{id}» ya está en uso.",
  idIsFixed: "Solo se puede cambiar el identificador de una herramienta.",
  theAgent: "el agente",
  theVersion: "la versión {number}",
  trial: {
    needsValue: "Esta herramienta necesita un valor para {placeholder}.",
    required: "Este valor es obligatorio.",
    invalid: "Este valor no es válido ({message}).",
  },
};
