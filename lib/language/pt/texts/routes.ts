import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const routes: Translation<typeof source.routes> = {
  theRoute: "a rota",
  twoToOneAgent: "Já existe uma rota para esse agente. Altere essa.",
  name: "Dê um nome à rota.",
  step: "Escolha a rota a seguir.",
  noSuchRoute: "Este agente não tem mais essa rota. Escolha outra ou adicione-a de novo em Configurar → Fluxo.",
  neverTaken: "A rota “{name}” nunca é seguida: diga quando ela se aplica ou use-a em um passo de um procedimento.",
  noSuchVariable: "Este agente não tem uma variável “{name}” para passar.",
  toItself: "A rota “{name}” leva a este mesmo agente. Escolha outro.",
  gone: "A rota “{name}” leva a um agente que não está neste espaço de trabalho. Escolha outro agente ou exclua a rota.",
  unpublished: "A rota “{name}” leva a {agent}, que não está publicado. Até lá, esses clientes vão para a equipe.",
  stopsPassing: "A rota “{name}” não passa mais “{variable}”, que {agent} usa.",
  leadsHere: "A rota “{name}” de {agent} leva para cá. Os clientes dela iriam para a equipe.",
  inUse: "Outros agentes têm rotas para este. Exclua-as primeiro, ou exclua-o mesmo assim com force=true.",
};
