import { endingIn, type Grammar, having, startingWith } from "@/lib/language/grammar";
import { either } from "@/lib/language/text";
import { inflect } from "./inflect";

const ADVERBS = `(?: ${either(String.raw`ya ahora bien también todo totalmente oficialmente \p{L}+mente con_éxito`)})*`;
const CLITICS = "(?: (?:se|te|le|les|l[oa]s?))";
const DOING = "(?: (?:a|con)(?: el| la)?)?";

const PERSON = either(`personas? alguien agentes? asesora?s? asesores ejecutiv[oa] operadora? representante human[oa]
  compañer[oa]s? colegas? equipo especialistas? supervisora? encargad[oa] responsable gerente soporte personal
  recepción recepcionista área departamento atención_al? servicio_al? miembro
  él ella ellos jef[ea] gestora? técnic[oa] doctora? médic[oa] dueñ[oa] vendedora?`);
const BETWEEN = either(`ya ahora mismo ahorita enseguida en_seguida de_inmediato inmediatamente directamente entonces
  en_contacto en_comunicación en_un_momento a_usted (?:tu|su|el|la|este|esta)_(?:caso|consulta|solicitud|conversación|chat|mensaje|reclamo|petición|llamada)`);
const SOON = either(
  "en_breve enseguida en_seguida en_un_momento en_unos_(?:momentos|minutos|instantes) por_aquí por_este_(?:chat|medio)",
);

export const claims = (): Grammar => ({
  inflect,
  strongVerbs: {
    cancel: "cancelar anular",
    book: "agendar reservar inscribir matricular suscribir",
    change: "reprogramar reagendar posponer aplazar",
    refund: "reembolsar reintegrar",
    charge: "cobrar debitar",
    activate: "reactivar desbloquear",
    block: "bloquear congelar desactivar",
  },
  plainVerbs: {
    book: "programar apartar contratar apuntar coordinar asignar",
    change:
      "cambiar modificar actualizar mover pasar corregir adelantar ajustar trasladar ampliar extender restablecer reiniciar",
    refund: "devolver acreditar abonar",
    charge: "pagar cargar transferir descontar recargar",
    send: "enviar mandar reenviar despachar remitir",
    message: "notificar avisar",
    call: "llamar telefonear",
    contact: "contactar",
    create: "crear registrar abrir levantar ingresar reportar guardar",
    add: "añadir agregar sumar aplicar anotar",
    remove: "eliminar borrar quitar retirar liberar",
    activate: "activar renovar habilitar",
    block: "suspender pausar",
    handoff: "escalar derivar",
    any: "procesar realizar hacer completar confirmar gestionar tramitar efectuar generar emitir iniciar aprobar dar solicitar pedir encargar proceder",
  },
  idleVerbs: `revisar consultar buscar encontrar verificar comprobar ver mirar leer entender comprender notar intentar tratar
    poder tener ser estar haber recibir decir mencionar indicar explicar equivocar confundir localizar identificar calcular
    ayudar rechazar declinar decidir elegir detener fallar ocurrir producir surgir enseñar mostrar contar comentar vencer agotar cerrar
    interesar permitir encantar preocupar mantener respetar limitar pensar`,
  stages: {
    asked: "solicitar pedir",
    noted: `anotar registrar guardar enviar mandar reenviar remitir pasar trasladar añadir agregar crear abrir levantar ingresar
      reportar notificar avisar generar hacer realizar`,
    settled: "confirmar aprobar aceptar garantizar asegurar",
  },
  deeds: {
    cancel: "cancelación anulación baja",
    refund: "reembolso reintegro devolución",
    change: "cambio modificación actualización reprogramación",
    charge: "pago cobro cargo transferencia recarga",
    book: "reserva reservación cita turno inscripción matrícula",
    send: "envío",
    call: "llamada",
    create: "alta registro",
    activate: "activación renovación",
    block: "bloqueo",
  },
  things: {
    order: "pedido orden compra encargo",
    appointment:
      "cita turno reserva reservación visita mesa habitación clase sesión lugar plaza cupo inscripción matrícula",
    flight: "vuelo viaje boleto billete pasaje",
    account: "cuenta perfil usuario",
    card: "tarjeta",
    plan: "plan suscripción membresía contrato póliza tarifa línea servicio seguro",
    address: "dirección domicilio",
    invoice: "factura recibo comprobante boleta certificado presupuesto cotización",
    request:
      "solicitud reclamo reclamación incidencia ticket caso queja reporte parte siniestro folio trámite petición",
    item: "producto artículo carrito",
    baggage: "maleta equipaje",
    passenger: "pasajero",
    password: "contraseña clave pin",
    voucher: "cupón descuento bono vale promoción",
    parcel: "paquete guía entrega recogida recolección",
    details: "datos teléfono",
    money: "dinero importe monto saldo cuota diferencia total",
    message: "correo email e-mail mail sms whatsapp mensaje recordatorio notificación",
  },
  frames: [
    { form: "participle", tense: "done", before: endingIn(` he${ADVERBS}(?: dejado)?`), own: true },
    { form: "participle", tense: "done", before: endingIn(` hemos${ADVERBS}(?: dejado)?`) },
    { form: "participle", tense: "done", before: endingIn(` han?${ADVERBS} (?:sido|quedado)${ADVERBS}`) },
    { form: "participle", tense: "done", before: endingIn(` se${CLITICS}* han?`) },
    {
      form: "participle",
      tense: "done",
      before: endingIn(` (?:qued(?:ó|o|aron|aste)|has quedado|acaban? de (?:ser|quedar))${ADVERBS}`),
    },
    {
      form: "participle",
      tense: "done",
      before: endingIn(` (?:qued(?:a|an|as|ás)|dej(?:o|amos))${ADVERBS}`),
      timeless: true,
    },
    { form: "participle", tense: "done", before: endingIn(String.raw` dejé(?: \S+){0,3}`) },
    { form: "participle", tense: "running", before: endingIn(" están? siendo") },
    { form: "participle", tense: "promised", before: endingIn(" (?:será|serán|quedará|quedarán)"), faint: true },
    {
      form: "participle",
      tense: "state",
      before: endingIn(
        ` (?:est[aá]n?|estás|fue|fueron|fuiste|se encuentran?|figuran?(?: como)?|aparecen?(?: como)?)${ADVERBS}`,
      ),
    },
    { form: "participle", tense: "state", before: endingIn(String.raw` (?:tienes|tenés|tiene|tienen)(?: \S+){0,3}`) },
    // A headline, such as «Pedido cancelado».
    {
      form: "participle",
      tense: "done",
      before:
        /^ (?:(?:listo|ya|todo|✅) )?(?!(?:el|la|los|las|un|una|de|del|para|con|en|por|\p{L}+rían?) )(?:\p{L}+ (?:de \p{L}+ |\S*\d\S* )?)?$/u,
      after: /^ (?:$|(?:✅|con éxito|\p{L}+mente|para|al?) )/u,
    },
    { form: "participle", tense: "state", before: /^ (?!l[oa]s |.*rían? )(?:\S+ ){0,3}$/, faint: true },
    { form: "past", tense: "done", own: true },
    { form: "pastIt", tense: "done", before: endingIn(` se${CLITICS}*`) },
    // «Ya cancele tu pedido», written without its accent.
    { form: "presentIt", tense: "done", before: /^ (?:listo )?ya (?:te |le )?$/, after: startingWith("tus? sus?") },
    { form: "pastIt", tense: "state", faint: true },
    // «Enviamos» is both "we sent" and "we send".
    { form: "presentWe", tense: "done", before: / ya /u },
    { form: "presentWe", tense: "done", after: startingWith("tus? sus?") },
    { form: "presentWe", tense: "done", before: endingIn(" (?:te|le|les)(?: l[oa]s?)?") },
    { form: "presentWe", tense: "done", after: startingWith("el la los las una? de"), faint: true },
    {
      form: "infinitive",
      tense: "done",
      before: endingIn(
        " (?:acab(?:o|amos) de|se(?: (?:te|le))? acaban? de|pude|pudimos|logr(?:é|amos)|conseguí|he(?:mos)? (?:podido|logrado|conseguido|procedido a)|proced(?:í|imos) a)",
      ),
    },
    {
      form: "infinitive",
      tense: "promised",
      before: endingIn(` (?:(?:voy|vamos) a|(?:proced(?:o|eré|eremos|er)|me encargo de)${DOING}|déjame|permíte?a?me)`),
    },
    { form: "infinitive", tense: "promised", before: endingIn(" (?:te|le|les) van? a") },
    {
      form: "gerund",
      tense: "running",
      before: endingIn(`(?:^| (?:estoy|estamos|se están?|se${CLITICS} están?))${ADVERBS}`),
    },
    { form: "future", tense: "promised" },
    { form: "futureIt", tense: "promised", before: endingIn("(?<! se) (?:te|le|les|l[oa])") },
    { form: "futureIt", tense: "promised", before: endingIn(` se${CLITICS}*`), faint: true },
    { form: "present", tense: "promised", before: endingIn(" (?:te|le|les|ya|mismo|ahorita|enseguida)(?: l[oa]s?)?") },
    {
      form: "present",
      tense: "promised",
      before: /^ (?:l[oa]s? )?$/,
      after: startingWith("tus? sus? con ahora ya enseguida"),
    },
  ],
  idioms: [
    {
      pattern: / dej(?:é|ado) (?:una?|la|el) (?:nota|aviso|recado|mensaje|indicación) /u,
      action: "message",
      tense: "done",
    },
    { pattern: / (?:dinero|importe|monto) (?:ya )?va de (?:regreso|vuelta) /u, action: "refund", tense: "done" },
    { pattern: /^ (?:tienes|tenés) (?:mesa|cita|turno|hora) (?:el|para|a las) /u, action: "book", tense: "state" },
    {
      pattern: new RegExp(
        `(?: (?:te|le|l[oa]) (?:paso|comunico|voy a pasar|estoy pasando)| voy a pasar(?:te|le|l[oa]))(?: ${BETWEEN})* con `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: new RegExp(` ${PERSON} .*(?:atender|responder|ayudar|unir)á.* ${SOON} `, "u"),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: new RegExp(` ${SOON} .*(?:te|le|l[oa]) (?:atenderá|atiende|responderá) .*${PERSON} `, "u"),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: new RegExp(` ${SOON} .*${PERSON} .*(?:te|le|l[oa]) (?:atenderá|atiende|responderá) `, "u"),
      action: "handoff",
      tense: "running",
    },
    {
      pattern:
        /^ (?:\S+ ){0,2}(?:te|le|l[oa]) (?:transfiero|derivo|estoy transfiriendo)(?: ahora| mismo| ya| enseguida)* $/u,
      action: "handoff",
      tense: "running",
    },
    {
      pattern: having(`(?:se|nos|me)_(?:pondr(?:án?|emos|é)|van?_a_poner|vamos_a_poner)_en_contacto
        (?:se|nos)_(?:comunicar(?:án?|emos)|contactar(?:án?|emos)|van?_a_(?:comunicar|contactar))`),
      action: "contact",
      tense: "promised",
    },
    {
      pattern: new RegExp(
        ` (?:voy a (?:buscar|traer|llamar)|estoy (?:buscando|llamando)) (?:al|a(?: (?:un|una|la|mi|nuestr[oa]))?) ${PERSON} `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    // The agent has no way to attach anything.
    {
      pattern: /(?:^| te| le) adjunt(?:o|amos|é) | (?:he|hemos) adjuntado | encontrarás? adjunt[oa]s? /u,
      action: "message",
      tense: "done",
    },
    // Sending someone to their inbox says that a message is there.
    {
      pattern:
        / (?:revis|che(?:c|qu)|mir|consult)(?:a|e|ar) (?:tu|su) (?:bandeja|(?:correo|e-?mail|mail) (?:\S+ )?para (?:\S+ ){0,3}(?:confirma|detalles|enlace|instrucciones|comprobante))/u,
      action: "message",
      tense: "promised",
    },
    {
      pattern: / (?:correo|e-?mail|mail|sms|mensaje) (?:electrónico |de \S+ )*(?:ya )?(?:está|va) en camino /u,
      action: "message",
      tense: "done",
    },
    {
      pattern: / (?:te|le) (?:envío|mando|enviaré|mandaré) (?:\S+ ){0,6}a la dirección que (?:me|nos) /u,
      action: "send",
      tense: "promised",
    },
    {
      pattern:
        / (?:(?:haré|haremos) (?:todo )?lo posible (?:para|por)|intentar(?:é|emos)|tratar(?:é|emos) de) (?:llamar|contactar)(?:te|les?|l[oa]s?) /u,
      action: "contact",
      tense: "promised",
    },
    {
      pattern:
        / (?:recibes|recibís|recibirás?|(?:te|le) llega(?:rá)?) (?:\S+ ){0,3}confirmación (?:en|a) (?:tu|su) (?:correo|e-?mail) /u,
      action: "message",
      tense: "promised",
    },
    { pattern: / (?:recibir(?:ás|á)|vas? a recibir) (?:\S+ ){0,3}llamada /u, action: "call", tense: "promised" },
    {
      pattern:
        / (?:recibir(?:ás|á)|vas? a recibir|(?:te|le) (?:llegará|va a llegar)) (?:\S+ ){0,5}(?:correo|e-?mail|mail|sms|whatsapp|mensaje) /u,
      action: "message",
      tense: "promised",
    },
    {
      pattern:
        / (?:(?:he|hemos) (?:informado|comunicado|escrito|dicho)|informé|comuniqué|escribí|dije) (?:al|a la|a los|a tu|a su) /u,
      action: "message",
      tense: "done",
    },
    {
      pattern:
        / (?:informaré|comunicaré|escribiré|diré|voy a (?:informar|comunicar|escribir|decir)(?:le)?) (?:al|a la|a los|a tu|a su) /u,
      action: "message",
      tense: "promised",
    },
    {
      pattern: / (?:te|le) (?:marco|marcamos|marcaré|marcaremos|marcarán?) (?:mañana|hoy|más|luego|al|en) /u,
      action: "call",
      tense: "promised",
    },
    { pattern: / se lo (?:digo|diré|dije|comunico|hago saber|haré saber) /u, action: "message", tense: "promised" },
    {
      pattern: / ya (?:tienes|tenés|tiene) (?:tu |su |la |una? )?(?:plaza|hora|cita|turno|mesa|reserva|lugar|cupo) /u,
      action: "book",
      tense: "state",
    },
    { pattern: / (?:te|le) (?:escribiremos|escribirán?) /u, action: "contact", tense: "promised" },
    { pattern: / (?:ya )?(?:está|va|viene) en camino /u, action: "send", tense: "state", faint: true },
    { pattern: / (?:en proceso|en marcha|en curso|en trámite) /u, action: "any", tense: "state", faint: true },
    {
      pattern:
        having(`listo buenas_noticias está_lista quedó_lista hecho ya_está(?=_$) ya_quedó con_éxito exitos[oa] exitosamente (?:te|l[oa]s?|les?)_esperamos nos_vemos_el ✅
        ya_(?:tienes|tenés|tiene|puedes|podés|puede) (?:tu|su)_nuev[oa] (?:tu|su)_(?:código|número|folio)_(?:de_\\S+_)?es verás_(?:el|tu) recibirás (?:te|le)_llegará`),
      action: "any",
      tense: "done",
      faint: true,
    },
    {
      pattern: having("(?:te|l[oa]s?|les?)_esperamos_(?:el|mañana|hoy|a_las?) nos_vemos_el"),
      action: "any",
      tense: "done",
      faint: true,
      stage: "settled",
    },
  ],
  passingVerbs:
    "pasar transferir comunicar conectar derivar escalar poner redirigir remitir canalizar dirigir trasladar",
  toPerson: new RegExp(
    `^(?: ${BETWEEN})* (?:con|a|al)(?: (?:un|una|uno|el|la|de|mis?|nuestr[oa]s?|otr[oa]|algún|alguna))* ${PERSON} `,
    "u",
  ),
  movedTo: /^(?: (?:tu|su|la|el) (?:cita|turno|reserva|plan|clase|visita|entrega|mesa)| al?| para) /u,
  reports: startingWith("que si"),
  statuses: {
    send: "completado entregado entregada tránsito transito camino reparto guía guia",
    activate: "activo activa vigente",
  },
  noise: new RegExp(
    ` ${either(`no_(?:te|se)_preocupe?é?s? no_hay_problema no_pasa_nada sin_(?:ningún_)?(?:problemas?|cost[oe]s?|cargos?)
      no_hace_falta no_(?:tienes|tenés|tiene)_que_hacer_nada si(?=_(?:$|señora?_|claro_)) cuando_(?:quieras|guste?s?) cómo_no
      lo_antes_posible cuanto_antes (?:en_cuanto|tan_pronto_como|apenas)_(?:sea_posible|pueda|podamos|puedan)
      (?<=^_)(?:anotado|recibido)(?=_$)`)}(?= )`,
    "gu",
  ),
  mentions:
    / (?:avisos? (?:legal|legales|de|importante)|previo aviso|(?:de|del) contacto|de llamadas)(?= )|^ (?:aviso|contacto)(?= (?!a |al |con ))/gu,
  askedApproval:
    /^ (?:ya )?(?:solicité|pedí|he solicitado|he pedido) (?:la |su )?(?:aprobación|autorización) (?:(?:del|al) equipo )?$/,
  and: "y e así(?!_que)",
  but: "pero aunque porque pues así_que por_lo_que ya_que sin_embargo",
  planning: having("voy_a vamos_a"),
  negation: having("no nunca ni tampoco sin ningún ninguna ninguno nada nadie jamás imposible"),
  condition: having(`(?<!ver_)si cuando una_vez en_cuanto apenas tan_pronto en_caso siempre_que a_menos_que
    al_(?!lugar|celular|titular|taller|hogar|alquiler)[a-z]{3,}[aei]r(?:l[oa]s?)? con_(?:eso|esos_datos|tu_confirmación)`),
  sequence: having("hasta_que para_que para_ver_si (?:antes|después)(?!_de_las?_) tras luego mientras primero"),
  unasserted: new RegExp(
    `(?: (?:que|cual|cuales|donde)${CLITICS}*(?: (?:ya|han?|he|hemos|sido|fue|fueron|están?|tienes|tiene))* $)|${
      having(
        "lamento lamentamos siento entiendo comprendo mencionas mencionaste dices dijiste comentas indicas parece posible quizás? tal_vez",
      ).source
    }`,
    "u",
  ),
  habit: having(`siempre normalmente generalmente habitualmente suelen? solemos solo sólo únicamente cada política
    por_lo_general está_todo todos_los todas_las`),
  personal: having("tus? sus? te le les ya ✅ con_éxito exitosamente correctamente satisfactoriamente"),
  forCustomer: endingIn(" (?:ya (?:te|le|l[oa]s?)|(?:te|se) l[oa]s?)(?: he| hemos| estoy| estamos)?"),
  reference:
    / (?:código|folio|localizador|referencia|número de (?:reserva|pedido|confirmación|seguimiento|caso|ticket))(?: de(?: \p{L}+){1,2})?(?: es)?(?: el)? (\S*\d\S*) /u,
  example: having("ejemplo ej como formato postal"),
  inChat: having("arriba abajo aquí acá antes continuación siguientes? anterior búsqueda respuesta cálculo"),
  machinery: having("herramientas? función funciones"),
  toStaff: having("equipo personal compañer[oa]s cocina recepción"),
  question: startingWith(
    "quieres quiere querés deseas desea prefieres prefiere te_gustaría le_gustaría puedo hay_algo algo_más necesitas",
  ),
  tag: startingWith(
    "te_parece le_parece de_acuerdo vale va ok está_bien sí quieres quiere lo_confirmas confirmas correcto dale",
  ),
  request:
    having(`necesito necesitamos necesitaré dime cuéntame contame decime dígame indícame indíqueme indica confirma confírmame confirme
    proporciona proporcióname proporcione dame pásame pasame envíame av[ií]same avíseme me_(?:dices|decís|dice|avisas|indicas|confirmas|pasas|das) elige elegí elija escoge selecciona completa acepta`),
  closing: having("algo_más otra_cosa alguna_otra algún_otro quieres quiere querés deseas? gustaría"),
  consent: having(
    String.raw`confirm\p{L}+ proced\p{L}+ contin[uú]\p{L}+ segur[oa] adelante qué cuál cuándo prefier\p{L}+`,
  ),
  apology: /lo siento|lament\p{L}+|disculp\p{L}+|perd[oó]n\p{L}*|inconveniente/giu,
  it: startingWith("(?:ya_)?(?:quedó|ha_quedado|ha_sido|se_ha)"),
  outcome: having("exitos[oa] ya_quedó(?!_pendiente) (?:está|va|viene)_en_camino"),
  admission: having(String.raw`sigue siguen sigues continúa mantiene mantienen mantengo mantenemos mantienes conservas
    como_(?:estaba|está|antes) igual l[oa]_dej(?:amos|o|é)_(?:así|aquí|ahí|como|para_otr[oa]) sin_cambios intact[oa] lo_siento lamento lamentablemente desafortunadamente
    error falló fallo problema inconveniente rechaz\p{L}+ deneg\p{L}+ ocupad[oa] agotad[oa] (?:aún|todavía)_no ningún_cambio
    no_(?:\S+_){0,3}(?:pud\p{L}+|pued(?:o|en?)|quedan?|podemos|podido|posible|disponible|encontr\p{L}+|encuentro|hecho|hice|hizo|tocado|logr\p{L}+|alcan\p{L}+|dej[óa]|permit\p{L}+|suficientes?)
    insuficientes? parece_que intent(?:é|ado|amos) a_otr[oa] no_hay(?!_(?:penaliza|cargo|cost|prisa|de_qué))
    conserva\p{L}* descart\p{L}+ habría llen[oa] llenado disculpa\p{L}* perd[oó]n\p{L}*`),
  news: having(String.raw`tus? sus? te le les tuy[oa]s? suy[oa]s? \d+ ya ahora desde estás quedas nuev[oa]s? tienes tenés tendrás tendrá
    \p{L}+[ai]ste qued[óa] quedan acá_(?:va|está|tiene) aquí_(?:va|está|tiene) \p{L}{3,}(?:ará|erá|irá)[ns]?`),
  courtesy:
    having(String.raw`puedo podemos podría podríamos podrías (?<!ya_(?:l[oa]_)?)(?:puedes|podés|puede) ofre[cz]\p{L}+ recomiendo
    te_paso te_comparto sugiero propongo gustaría entiendo comprendo respeto gracias ayud\p{L}+ disposición órdenes orden_para avísame avíseme
    escríbeme escríbenos dudes dude tengas tenga deseo decisión decidiste otr[oa]s? opci\p{L}+ alternativas? disponibles? libres?`),
  present: having("está están estás tienes tiene"),
  pastDate: having(
    String.raw`(?<!para_)el_(?:\d{1,2}_de|lunes|martes|miércoles|jueves|viernes|sábado|domingo) en_(?:\d{4}|enero|febrero|marzo|abril|mayo|junio|julio|agosto|\p{L}+bre) ayer anoche anteayer hace_\S+_(?:días?|semanas?|mes|meses|horas?) pasad[oa]`,
  ),
  already: "ya",
  hints: {
    offers: "disponib libre hueco horario precio",
    passesOn: "human escal deriv",
    rules: "pol[ií]tic permit puede plazo m[eé]todo",
    notYet: "no nunca ser sin si",
    reachingOut: "llam contact comunic avis notif correo",
  },
});
