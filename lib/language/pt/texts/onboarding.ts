import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const onboarding: Translation<typeof source.onboarding> = {
  notAPath: "Era esperado um caminho dentro do servidor, como o oferecido.",
  cardQuestion: "Escreva a pergunta do cartão.",
};
