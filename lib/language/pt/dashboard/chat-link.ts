import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const chatLink: Translation<typeof source.chatLink> = {
  gone: "Este link não funciona mais",
  goneHint:
    "Ele expirou ou está incompleto. Use o link do e-mail mais recente ou abra o chat no site em que você escreveu.",
  unreachable: "Não foi possível acessar o chat. Confira sua conexão.",
};
