import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const providers: Translation<typeof source.providers> = {
  addressChanged: "O endereço mudou, então digite a chave de novo.",
  keyRequired: "Digite sua chave de API da OpenAI.",
  nothingToTest: "Não há provedor para testar. Preencha a configuração primeiro.",
};
