import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const privacy: Translation<typeof source.privacy> = {
  notItsName: "Esse não é o nome do espaço de trabalho. Escreva-o exatamente para confirmar.",
  notADate: "Use uma data como 2030-01-31 ou um horário como 2030-01-31T09:00:00Z.",
  backwards: "O fim deve vir depois do início.",
  oneWay: "Informe conversationId ou userId, apenas um dos dois.",
  outOfRange: "Digite um número inteiro de dias, de 1 a {max}.",
};
