import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const agents: Translation<typeof source.agents> = {
  theWorkspace: "o espaço de trabalho",
  deletedCount: " Os procedimentos excluídos contam até serem excluídos definitivamente.",
  tooLarge: "O agente passaria do limite de {megabytes} MB. Encurte ou remova algo primeiro.{note}",
  publishWholeFirst: "Publique o agente inteiro uma vez antes de publicar só os documentos.",
  alreadyExists: "O agente {id} já existe.",
  changedMeanwhile: "Outra pessoa alterou isto enquanto você editava. Revise a alteração e salve de novo.",
  noSuchRevision: "A revisão {revision} não existe: o rascunho está na {current}.",
  theInstruction: "a instrução",
  theProcedure: "o procedimento",
  theTool: "a ferramenta",
  idInUse: "O id “{id}” já está em uso.",
  idIsFixed: "Só o id de uma ferramenta pode mudar.",
  theAgent: "o agente",
  theVersion: "a versão {number}",
  trial: {
    needsValue: "Esta ferramenta precisa de um valor para {placeholder}.",
    required: "Este valor é obrigatório.",
    invalid: "Este valor não é válido ({message}).",
  },
};
