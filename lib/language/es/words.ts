import { stemmer } from "@orama/stemmers/spanish";
import type { Words } from "@/lib/language/pack";

/** Snowball keeps «luz» and «luces» apart. */
export const stem = (word: string) => stemmer(word).replace(/z$/, "c");

export const words: Words = {
  common: `a agendar ahora al algo alguien aquí aqui aún ayer ayuda ayudar bien buenas buenos cambiar cancelar cita como cómo con correo
    cuál cual cuando cuándo cuánto cuanto cuenta cuesta de del día dia días dias dinero dónde donde dos el él ella en entonces era eres es esa ese eso
    esta está estoy este esto favor fecha fue gracias gustaría ha hablar hacer han has hasta hay he hemos hola hora hoy la las le les listo lo
    los más mas me mi mis mucho muy nada necesito ni ningún no nos nuestro nueva nuevo o para pedido pero persona podemos por porque precio puede puedes
    puedo que qué queda quién quiere quieres quiero quisiera se ser será si sí sido sin sobre solo son soy su sus también te tengo tiene tienen
    tienes todavía todo tu tus un una uno usted vamos voy y ya yo`,
  spelling: /[ñ¿¡]|ión$|ciones$|...ó$|.{4}é$|iendo$/,
  falseFriends: [],
  filler: `a al algo algun alguna como con cual cuales cuando de del donde el ella en es esa ese eso esta estan este esto
    fue ha han hay la las le les lo los me mi mis muy no nos o para pero por que quien se ser si sin sobre son su sus te ti tu
    tus un una unas uno unos y ya yo quiero kiero quisiera queria necesito nesecito gustaria puedo puede puedes podria favor hola buenas
    cliente usuario quiere pide pregunta desea`,
  articles: "el la los las lo un una de del en",
  openers:
    "a al con por para mi me es si vale pues mejor quiero quisiera prefiero elijo escojo quedo gustaria dame pagar usar que",
  closers: "por favor porfa muchas gracias",
  kinds: "tarjeta pedido orden cuenta plan opcion numero",
  opposites: "no sin",
  thanks: "gracias grasias grax",
  asking:
    "saber decir dime tienen tiene teneis hacen haceis ofrecen venden vendeis sale salen hacerme buenos dias tardes gracias ustedes",

  yes: "si+p? sep okey oki obvio aja exacto vale dale claro correcto de_acuerdo por_supuesto",
  no: "no+p? nel nunca tampoco",
  unsure: "se lo_se estoy_segur entiendo recuerdo me_acuerdo hay_problema",
  not: "no",
  negation: "no ni nunca tampoco sin menos excepto salvo en_(?:vez|lugar)_de",
  courtesy: "por_favor porfa (?:muchas_)?gracias",
  option: "opcion numero",
  ordinals: [
    "(?:primer|1e?r)[oa]?",
    "(?:segund|2d)[oa]",
    "(?:tercer|3e?r)[oa]?",
    "(?:cuart|4t)[oa]",
    "(?:quint|5t)[oa]",
  ],
  changesNumber: "mil millon(?:es)? cientos? docenas? medi[oa] pico centavos? centimos? mas_de",
  agrees:
    "(?:l[oa]_)?(?:confirmo|acepto)(?:_los_terminos)? que_si quiero confirmar confirmad[oa] aceptar adelante hazlo procede (?:asi_)?esta_bien asi_es perfecto listo va de_una ^sale$",
  both: "amb[oa]s l[oa]s_(?:dos|2)",
  all: "tod[oa]s? l[oa]s_(?:tres|cuatro)",
  things: "pedidos articulos productos opciones cosas",
  last: "ultim[oa]",
  and: "y",
  joins: "luego pero",
  condition: "pero si_(?:es|son|hay|fuera) siempre_que solo_si",
  also: "tambien ademas y_(?:luego|despues) de_paso",
  asks: `cuant[oa]s? cual(?:es)? donde_(?:esta|estan|queda|quedan|puedo|encuentro) a_que_hora por_que para_que que_(?:horario|precio|pasa|es)
    como_(?:puedo|hago|se|llego) cuando_(?:abren|cierran|llega|puedo) tienen aceptan hacen abren puedo se_puede`,
  howMuch: "cuanto_(?:cuestan?|valen?|salen?|cobran|es) precios? costo",
  objects: `(?:por|para)_que_(?:l[oa]_|me_l[oa]_|me_)?(?:necesit|quier|pid|pregunt|teng)\\w+ ^(?:y_)?(?:por|para)_que$ (?:muy|demasiado|que|esta)_car[oa] carisim[oa]
    es_privado no_te_importa prefiero_no no_(?:te_|se_)?(?:l[oa]_)?(?:quiero|voy_a|pienso)_(?:dar|decir|compartir)\\w*`,
  corrects: "mejor perdon disculpa espera en_realidad quise_decir digo ups",
  wrong:
    "me_equivoque me_confundi equivocad[oa] (?:esta|puse|escribi|dije)_mal corrig\\w+ corregir cambiar?_(?:el|la|mi)",
  other: "otr[oa]",
  hedges:
    "no_?(?:l[oa]_)?(?:se|tengo|recuerdo|entiendo|encuentro) no_me_acuerdo ni_idea un_(?:momento|segundo) dejame esperame ^luego ^ayuda$ ^(?:que|como|cuando|donde|quien|hay_algun\\w*)",
  chatter: "adios chao chau nada ningun[oa] atras volver m{2,} (?:j[ae]){2,}",
  farewell: "gracias adios chao chau hasta_(?:luego|pronto|manana) nos_vemos eso_(?:es|era|seria)_todo nada_mas",
  warmth:
    "muchas vale perfecto genial estupendo excelente bueno (?:muy_)?bien (?:muy_)?amable mil muchisimas entendido",
  anythingElse: "algo_mas que_mas otra_(?:cosa|duda|pregunta|consulta) mas_(?:dudas|preguntas|ayuda)",
  mayCancel: "cancel\\w+ olvidalo dejalo ya_no no_quiero me_arrepenti me_l[oa]_quedo",
  code: "codigo referencia numero folio clave localizador",
  name: "nombre llamas?",
  address: "direccion domicilio calle",
  story:
    "motivo razon por_que problema paso ocurrio describ\\w+ cuenta(?:me|nos) explica\\w* comentarios? mensaje detalles? notas?",
  hour: "hora horario",
  people: "personas comensales invitados",
  atTime: String.raw`(?:a|sobre|para|tipo)_las?_\d\d?(?:[:.]\d\d)?(?:_?(?:h|hs|hrs|horas|[ap]\.?m))?(?:_(?:y|menos)_(?:media|cuarto|\d\d))?(?:_de_la_(?:ma[ñn]ana|tarde|noche))?`,
  party: "#_(?:personas?|comensales|adultos) (?:mesa|reservar?)_para_# (?:somos|seremos|seriamos|seamos)_#",
  states: String.raw`soy somos tengo tenemos estoy (?:mi_\w+|un[oa](?:_de_\w+)?|alguien|nin[oa])_(?:es|tiene|esta) con_una?`,
  followsUp: String.raw`(?:esta|quedo|queda|fue|sigue|ya|han|habeis)_(?:ya_|(?:mi|la|el)_\w+_)?(?:confirmad|reservad|agendad)[oa] ^confirmad[oa]$ ya_quedo
    (?:recibieron|recibiste|recibisteis|(?:les|te|os)_(?:llego|ha_llegado))_(?:mis?|la|el) estado_de_mi alguna_novedad
    (?:cuando|ya)_(?:me_|nos_)?(?:l[oa]_)?(?:confirman|confirmais|confirmaron|llaman|llamais|contactan|responden|van_a_(?:confirmar|llamar|contactar))`,
  wishes: "quiero quisiera queria necesito gustaria me_pued[ea]\\w* podria\\w*",
  givesName: "me_llamo nombre_es a_nombre_de soy",
  is: "es era",
  leadsIn: "es vivo_en",
  cancels:
    "cancelar? cancelalo anular salir para parar basta detente olvidate me_arrepenti olvid[ae]lo dej[ae]lo(?:_asi)? mejor_no ya_no(?:_quiero(?:_seguir|_continuar|_nada)?)?",
  beforeCancel: "no mejor quiero",
  refusal: `no_(?:quiero|deseo|necesito)
    no_(?:me_|l[oa]s?_)?(?:cancel|anul|cambi|modifiqu|agend|reserv|borr|cobr|mand|env[ií]|toqu)e[ns]`,
  hello: "hola+ buen(?:os)?_dias? buenas(?:_tardes|_noches)?",
  greeting: "hola buen[oa]s gracias claro con_gusto lo_siento",
  timeOfDay: "buen(?:os)?_d[ií]as? buenas_(?:tardes|noches)",
  askingPrice: "cuant[oa]s? cuestan? valen? cobran costo coste precios? tarifas?",
  shorthand: [
    [/(?<=^¿?(?:y |a |hasta |en |por )?)[qk](?= )/gi, "que"],
    [/\b(?:qu[eé]|q|k) oras?\b/gi, "que hora"],
    [/\b(?:kuanto|qanto|cuato|cuatno|cto) (?=cuesta|vale|sale|cobra|es\b)/gi, "cuanto "],
    [/\b(?:porfa|xfa|xfavor|porfavor)\b/gi, "por favor"],
  ],
  privacyTitle: "(?:politica|aviso)_de_(?:privacidad|cookies) ^privacidad$ (?:proteccion|tratamiento)_de_datos",
  privacy: "privacidad rgpd datos (?:mi_informacion|informacion_personal)",
  mayI: "puedo podemos",
  everyday: [
    { asks: "(?:direccion_de_)?correo(?:_electronico)?$", says: "correo contacto_horario" },
    {
      asks: `(?:(?:a|hasta)_(?:que|q|k)_horas?_|que_dias_)?(?:abren?|abris|cierran?|cerrais|atienden|abiert[oa]s?|horarios?(?:_de_atencion)?)(?:_(?:el_|los_)?(?:hoy|ahora|manana|lunes|martes|miercoles|jueves|viernes|sabados?|domingos?|fin(?:es)?_de_semana))?`,
      says: "horario abrimos abierto",
    },
    {
      asks: "donde_(?:estan|estais|quedan?|se_(?:encuentran|ubican)|(?:esta|queda)_(?:la_tienda|el_local))(?:_ubicados)?$ direccion ubicacion como_llego$",
      says: "direccion ubicacion calle avenida av",
    },
    { asks: "(?:numero_de_)?telefono", says: "telefono contacto_horario" },
    { asks: "(?<=tardan?_)(?:(?:el|la|los)_(?:envios?|entregas?)|en_llegar)", says: "envio entrega pedido" },
    {
      asks: "(?:envi(?:an|ais|os?)|mandan|entregan|reparten)(?:_a_domicilio)? delivery",
      says: "envio entrega domicilio",
    },
    {
      asks: "(?:formas?|medios?|metodos?)_de_pago(?:_aceptan)? como_(?:puedo_|se_)?pag(?:o|ar?)",
      says: "formas_de_pago metodos_de_pago medios_de_pago aceptamos_tarjeta",
    },
  ],
  askingForPerson: [
    "hablar con una persona",
    "hablar con alguien",
    "hablar con un humano",
    "hablar con un agente",
    "pásame con un asesor",
    "operador",
    "persona real",
    "humano",
  ],
};
