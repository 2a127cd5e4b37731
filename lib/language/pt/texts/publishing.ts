import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const publishing: Translation<typeof source.publishing> = {
  unpublishable: "O rascunho ainda não pode ser publicado. {path}: {message}{more}",
  draftChanged: "O rascunho mudou desde a última vez que você o viu. Revise-o e publique de novo.",
  verdicts: {
    failed: "falha",
    running: "ainda está em execução",
    skipped: "não pôde ser executado sem um modelo",
    not_run: "não foi executado com o que seria publicado",
  },
  criticalCase: "O caso crítico “{name}” {verdict}.",
  criticalCasesBlock:
    "{message}{more} Os casos críticos devem passar antes de publicar, a menos que um administrador abra uma exceção.",
  transfer: {
    tooLarge:
      "Um agente pode ser exportado, importado ou duplicado até {max} MB. Exclua os maiores documentos e envie-os para a cópia.",
    documentNotReady:
      "O documento “{title}” não está pronto, então faltaria na cópia. Espere, ou substitua-o ou exclua-o em Conhecimento.",
    inDocument: "Documento “{title}”: {reason}",
    notAnAgent: "Este arquivo não é um agente exportado do Cauce. Escolha o arquivo .json que Exportar salvou.",
    file: "O arquivo",
    newerFormat:
      "Este arquivo vem de um Cauce mais novo (formato {version}; este lê o {supported}). Atualize este servidor primeiro.",
  },
};
