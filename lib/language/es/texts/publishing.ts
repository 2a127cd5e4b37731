import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const publishing: Translation<typeof source.publishing> = {
  unpublishable: "Todavía no se puede publicar el borrador. {path}: {message}{more}",
  draftChanged: "El borrador cambió desde la última vez que lo viste. Revísalo y vuelve a publicar.",
  verdicts: {
    failed: "falla",
    running: "todavía se está ejecutando",
    skipped: "no pudo ejecutarse sin un modelo",
    not_run: "no se ha probado con lo que se publicaría",
  },
  criticalCase: "El caso crítico «{name}» {verdict}.",
  criticalCasesBlock:
    "{message}{more} Los casos críticos deben pasar antes de publicar, salvo que un administrador haga una excepción.",
  transfer: {
    tooLarge:
      "Un agente se puede exportar, importar o duplicar hasta {max} MB. Elimina sus documentos más grandes y súbelos a la copia.",
    documentNotReady:
      "El documento «{title}» no está listo, así que a la copia le faltaría. Espera a que termine, o reemplázalo o elimínalo en Conocimiento.",
    inDocument: "Documento «{title}»: {reason}",
    notAnAgent: "Este archivo no es un agente exportado de Cauce. Elige el archivo .json que guardó Exportar.",
    file: "El archivo",
    newerFormat:
      "Este archivo viene de un Cauce más nuevo (formato {version}; este lee el {supported}). Actualiza este servidor primero.",
  },
};
