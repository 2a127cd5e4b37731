import type { GapWords } from "@/lib/language/pack";

export const gaps: GapWords = {
  doesNotKnow: String.raw`no_lo_se no_se_(?:si|cual|cuant[oa]s?|cuando|donde|como|que|decirte|decirle|la_respuesta|eso) no_sabria desconozco
    no_estoy_segur[oa] no_me_consta
    no_(?:tengo|tenemos|dispongo_de|cuento_con|encontre|encuentro|he_encontrado|pude_encontrar|veo|hay)_(?:\w+_){0,3}(?:informacion|respuesta|detalles?)
    no_(?:tengo|dispongo_de|cuento_con|encontre)_(?:ese_dato|esos_datos|datos_(?:sobre|de|acerca))
    no_(?:encontre|he_encontrado)_nada_(?:sobre|acerca|al_respecto) no_(?:te_|le_)?puedo_(?:responder|contestar)\w*
    (?:documentos?|documentacion|informacion)_(?:\w+_){0,3}no_(?:dice|menciona|especifica|indica|incluye)n?`,
  smallTalk: `buen bueno buena dia noches tal estas estais va bien genial excelente super muchas muchisimas mil amable saludos
    ayuda ayudar ayudas ayudarme ayudame hacer duda dudas consulta preguntar tengo alguien ahi aqui
    hablar pasame pasar comunicar comunicarme persona humano agente asesor asesora operador equipo encargado real verdad
    prueba probando bot robot eres llamas llamo soy hasta luego pronto entendido entiendo todo ahora mas`,
};
