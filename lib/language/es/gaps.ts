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
  vague: `aceptan reciben admiten permiten trabajan atienden realizan ponen mandan dar disponible posible pagar comprar llevar usar
    cerca opcion opciones servicio tienda local clinica restaurante pedido pedidos clientes tambien`,

  hello: "hola buenas(?:_(?:tardes|noches))? buen(?:os)?_dias? estimad[oa] querid[oa] gracias",
  title: "sr sra srta senora? senorita don dona",
  names: "me_llamo mi_nombre_es",
  mayName:
    "soy (?:te|le)_(?:habla|atiende|escribe|saluda) a_nombre_de (?:mi|tu|su)_(?:hij[oa]|espos[oa]|marido|mujer|madre|padre|pareja)",
  pleasantry: String.raw`hola(?:_de_nuevo)? buenas(?:_(?:tardes|noches))? buen(?:os)?_dias? estimad[oa](?:_client[ea])? que_tal como_(?:estas?|te_va)
    (?:muchas_|mil_)?gracias(?:_(?:por|a).*)? (?:perdon|disculp)\w*(?:_(?:por|la|el).*)? un_(?:momento|momentito|segundo|minuto).* (?:dame|deme)_un.*
    (?:dejame|dejeme|permiteme|permitame).* (?:ya_|ahora_|enseguida_)?(?:te_|le_|se_)?lo_(?:consulto|reviso|miro|averiguo|pregunto|confirmo).*
    (?:ya|ahora|enseguida)_(?:te|le)_(?:digo|confirmo|atiendo|respondo|aviso).* (?:voy_a|estoy)_(?:consult|revis|averigu|pregunt)\w+.* por_favor
    (?:te|le)_(?:cuento|comento) cualquier_(?:otra_)?(?:cosa|duda|consulta).* qued(?:o|amos)_(?:atent|a_(?:tu|su)|pendiente).* espero_(?:que|haber).*
    que_tengas?_.* (?:feliz|lindo|bonito)_dia (?:te_ayudo_|(?:te_|le_)?puedo_ayudar\w*_|necesitas?_)?(?:con_|en_)?algo_mas.* en_que_(?:mas_)?(?:te_|le_)?(?:puedo|ayudo).*
    de_nada con_(?:mucho_)?gusto a_la_orden buena_pregunta vale perfecto listo`,
  signOff:
    "(?:un_)?(?:cordial_)?saludos?(?:_cordiales)? atentamente cordialmente un_abrazo hasta_(?:luego|pronto) adios",
  yours: "tu tus te ti su sus le usted",
  reference:
    "pedido orden reserva factura ticket caso cuenta poliza referencia localizador folio dni nif nie rut curp rfc cedula pasaporte (?:terminad[ao]|acabad[ao]|termina)_en cp",
  costs: "cuestan? valen? salen? son cobramos (?:precio|valor|costo|total)(?:_es)?(?:_de)?",
  numberSign: "numero num nro no es",
  streetBefore: "calle c/ avenida avda av paseo plaza camino carretera carrera cra pasaje jiron calzada ronda",
  streetAfter: "",
  streetMaybe: "paseo plaza camino ronda pasaje",
  flat: "piso depto dpto departamento puerta interior int",
  contact: "telefono llamar correo direccion contacto estamos",
};
