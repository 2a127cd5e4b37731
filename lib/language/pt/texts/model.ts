import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const model: Translation<typeof source.model> = {
  unreadable:
    "A resposta do provedor do modelo não tem o formato esperado. Confira a URL base, que costuma terminar em /v1.",
  filtered: "O filtro de conteúdo do provedor do modelo interrompeu a resposta.",
  outOfRoom: "A resposta foi cortada pelo limite de saída ou de contexto do modelo. Aumente-o no provedor.",
  keyRefused: "O provedor do modelo recusou a chave de API",
  unknownModel: "O provedor do modelo não reconhece esse modelo ou esse endereço",
  quotaReached: "O limite de uso ou a cota do provedor do modelo foi atingido",
  failed: "O provedor do modelo falhou",
  refused: "O provedor do modelo recusou a solicitação",
  connectionFailed: "A conexão com o provedor do modelo falhou ou foi interrompida",
  unreachable: "Nada responde no endereço do provedor do modelo. Confira a URL base e se o serviço está no ar",
  insecure:
    "Não foi possível abrir uma conexão segura com o provedor do modelo. Confira o certificado e se o endereço começa com http ou https",
  cutShort: "A resposta do provedor do modelo foi interrompida antes do fim.",
  emptyAnswer: "O provedor do modelo respondeu, mas sem texto. Confira o nome do modelo e a URL base.",
  timedOut: "O provedor do modelo parou de responder e o tempo da solicitação se esgotou.",
  tooLong: "A resposta do provedor do modelo se prolongou demais.",
  fellBack: "Um modelo falhou e o de reserva foi acionado. {error}",
};
