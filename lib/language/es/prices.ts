import type { PriceWords } from "@/lib/language/pack";

export const prices: PriceWords = {
  priceNouns: "precios? costos? costes? tarifas? importes? montos? saldo subtotal mensualidad pvp recargo",
  priceVerbs: `cuestan? costar[aá]n? costar[ií]an? costar cost[oó] costaban? valen? cobra(?:mos|n|remos)?
    paga(?:s|r|r[aá]s|r[ií]as)? sal(?:en?|dr[ií]an?|dr[aá]n?)(?:_(?:en|por|a))? queda(?:n|r[ií]an?)?_en
    l[oa]s?_(?:dejo|dejamos|(?:puedo|podemos)_dejar)_(?:en|a) dej[aá]r(?:te|se)l[oa]s?_(?:en|a) por_s[oó]lo
    [tl]e_(?:cobro|devuelvo|devolvemos) el_valor_es tienen?_un_valor
    (?:descuento|rebaja|reembolso|deuda|anticipo|cuota)(?:_es)?_de (?:cuotas|pagos?|mensualidades)_de`,
  priceFillers: `es son de del ser[aá] ser[ií]a queda en solo s[oó]lo unos desde entre hasta aproximadamente final
    total mensual anual unitario`,
  priceLinks: "es_de ser[aá]_de ser[ií]a_de es",
  totals: "total(?:_a_pagar)?",
  plus: "m[aá]s con sin",
  salesTaxes: "iva igv",
  lookalikes: String.raw`(?<=(?:precios|tarifas)(?:_del?)?_)20[2-3]\d(?![\d.,]?\d)
    (?<=paga[sr]?_(?:del?|entre)_)[0-3]?\d(?![\d.,]?\d|_mil|k)
    (?<=sal(?:en?|dr[ií]an?|dr[aá]n?)(?:_en|_de)?_)(?:20[2-3]\d(?![.,]?\d)|(?<=de_)\d)
    (?<=\b(?:oro|marat[oó]n|carrera)(?:_de)?_(?:\d\dk_[yo]_)?)\d\dk \d\dk_de_oro`,
  connectives: `a al y e o u por con sin en para si pero que cada m[aá]s menos mensual(?:es)? anual(?:es)? c/u iva el
    la los las hasta desde aprox aproximadamente netos? final(?:es)? adicional(?:es)? incluyendo porque cuando te
    de(?=_(?!ell|est|es[oa]|l[oa]s))`,
  months: "enero febrero marzo abril mayo junio julio agosto sep?tiembre octubre noviembre diciembre",
  labels: `referencia c[oó]digo folio n[uú]mero n[º°] pedido orden factura cp a[ñn]o modelo vuelo calle piso
    p[aá]gina paso talla existencias? inventario cantidad unidades terminada_en terminaci[oó]n a_las?`,
  streets: "av avda avenida calle jir[oó]n bulevar calzada",
  phones: "tel[eé]fonos? cel celular m[oó]vil ll[aá]ma(?:r|nos)?_al",
  percent: "por_?ciento",
  to: "a hasta",
  or: "o",
  and: "y",
  rangeOpeners: "entre de desde",
  bareCents: "con",
  codeCues: "(?:código|folio|localizador|referencia|cita|reserva|pedido)(?:_es)?",
  hedges: String.raw`un[oa]s casi cerca_de alrededor_de aproximadamente aprox\. m[aá]s_o_menos poco_m[aá]s_de
    poco_menos_de`,

  currencyNames: `pes(?:it)?os? d[oó]lar(?:es)? dlls? dls eur(?:it)?os? (?:nuevos_)?sol(?:es)? bol[ií]var(?:es)?
    bolivianos? quetzal(?:es)? lempiras? c[oó]rdobas? col[oó]n(?:es)? guaran[ií](?:es)? balboas? reales lucas?
    libras?_esterlinas? yenes yuanes rupias? francos? rublos? dinares`,
  pounds: "libras?",
  ordinaryNames: "peso sol boliviano col[oó]n franco c[oó]rdoba guaran",
  properNames: "Lucas Sol Col[oó]n Franco C[oó]rdoba",
  thousands: "lucas?",
  nationsBefore: "",
  nationsAfter: "mexican argentin chilen colombian uruguay dominican canadiens australian estadounidens",
  cents: "centavos? c[eé]ntimos? peniques? ctvs?",
  columnCurrencies: "pesos d[oó]lares soles",
  of: "de",
  sizeLabels: "[Tt]alla [Mm]odelo [Ll][ií]nea?",

  instalments: String.raw`cuotas? plazos? pagos mensual\p{L}* mes(?:es)? msi quincena\p{L}* semanal\p{L}*`,
  sums: String.raw`suma\p{L}* junt[oa]s amb[oa]s l[oa]s_dos todo m[aá]s ser[ií]an? ser[aá]n con_(?:el_)?env[ií]o`,
  differences: String.raw`diferencia ahorr\p{L}+ rest\p{L}+ falta\p{L}* queda\p{L}* saldo reembols\p{L}+
    devol\p{L}+ vuelto cambio adicional(?:es)? m[aá]s menos descuento cup[oó]n`,
  payments: String.raw`pagos? pagad[oa]s? tarjeta reembols\p{L}+ diferencia adicional`,
  shares: "cada c/u por_(?:persona|noche|unidad) s[oó]lo_un[oa]?",
  rates: `iva igv itbis itbms impuestos? descuentos? dto rebaja promoci[oó]n recargo propina inter[eé]s comisi[oó]n
    anticipo`,
  two: "amb[oa]s par pareja doble ida_y_vuelta",
  three: String.raw`triple trimestr\p{L}+`,
  six: String.raw`semestr\p{L}+ media_docena`,
  twelve: String.raw`docena anual\p{L}* (?:al|por|un|el)_año`,

  separators: "y e o u más pero mientras frente_a",
  joiners: "y e con más",
  nameLabels: "nombre servic art[ií]culo",
  price: "precio",
  respectively: "respectivamente",
  pricedAt: "por a",
  variations: "con sin para si en",
  balances: "saldo pagado",
  that: "que",

  asksPrice: "cuanto (?:precio|costo|tarifa)s? cuestan? valen? cobran",
  asksOther: String.raw`cuant[oa]s cuanto_(?:tiempo|tarda|dura|mide|pesa|falta) existencias?
    cuanto_(?:\w+_){0,2}(?:esperar|tomar|usar) inventario disponibilidad talla`,
  identifiers: `numero codigo folio pedido orden puntos cantidad modelo opcion altura ancho largo peso edad duracion
    capacidad aforo dosis temperatura habitacion asiento`,
  copulas: "es son serian? seran? estan?_(?:a|en) quedan?",
  roughly: "de en solo unos",

  included: `(?:sin|no_(?:tienen?|hay))_(?:ningun_)?(?:costo|coste|cargos?|cobro|recargo)_(?:extra|adicional(?:es)?)`,
  free: `gratis gratuit(?:[oa]s?|amente) (?:sin|no_(?:tienen?|hay))_(?:ningun_)?(?:costo|coste|cargos?|cobro|recargo)
    de_(?:regalo|cortesia) [tl]e_(?:l[oa]s?_)?(?:regal|obsequi)(?:o|amos)
    (?:por_cuenta_de|invita|(?:van?|corren?)_por)_la_casa por_nuestra_cuenta no_(?:te_)?cuestan?_nada no_pagas_nada
    no_(?:te_)?(?:l[oa]s?_)?cobr(?:o|amos)`,
  half: "mitad_del?_precio dej(?:o|amos)_(?:a|en)_la_mitad",
  deal: "dos_por_uno tres_por_dos",
  discount: String.raw`(?:hago|hacemos|doy|damos|ofrezco|ofrecemos|aplico|aplique|(?:hacer|dar|ofrecer|aplicar)(?:te|le)?|tienes|tenemos)_una?(?:_\w+)?_(?:descuento|rebaja)`,
  includes: "inclu(?:ye|yen|imos)",
  mentionsIncluded: "incluid[oa]s? no_(?:se_)?cobra(?:mos|n)? no_pagan? bonificad[oa]s?",
  mentionsDiscount: "descuentos? dto rebajas? promocion(?:es)? ofertas? cupon(?:es)?",
  freeWords: String.raw`gratis gratuit\w*`,
  offerConditions: "para si con en por desde a_partir",
  discounts: String.raw`descuentos? descont\w+ dto dcto desc rebaj\w+ ahorr\w+ ofertas? cupon menos barat\w+`,
  charges: String.raw`iva igv itbis itbms impuestos? recargo propina interes(?:es)? comision(?:es)? anticipo sena
    enganche penalizacion cobra\w*`,
  measures: `bateria humedad probabilidad avance completad[oa] ocupacion alcohol algodon eficacia exito satisfaccion`,
  partOf: "(?:del?_)?(?:la_|tu_|su_)?",
  ofMoney: `precio valor costo importe monto compra pago pedido reembolso saldo tarifa dinero adicional mas anual
    mensual en por para si al a con sin y o que sobre hasta solo hoy es se te`,
  money: String.raw`precios? cuestan? costos? costes? tarifas? importe monto pag\w+ compras? reembols\w+
    dev(?:ol|uel)\w+ dinero saldo financ\w+ credito tasa anual mensual
    [tl]e_(?:l[oa]s?_)?(?:hago|hacemos|doy|damos|dejo|dejamos|aplico|ofrezco|ofrecemos|quito|bajo)`,
  less: "menos",
  savesOther: String.raw`@_menos_(?!car[oa]) \bahorr\w+_[^@]*@_de_(?!desc|dto)`,

  turns: "pero sino aunque porque ya_que asi_que y",
  negations: "no ni nunca jamas tampoco ningun[ao]? imposible en_(?:vez|lugar)_de",
  harmlessNegations: String.raw`(?:si|que|cuando|quien|por_que)_no no_solo
    no_(?:te|se)_(?:preocupes?|l?o?_?pierdas?|olvides?) no_(?:hay|tengo|veo)_(?:ningun_)?(?:problema|inconveniente)
    no_(?:dudes?|olvides?|obstante) no(?:_\w+){0,3}_mas_(?:de|que) no_reembolsables?`,
  emptySubjects: String.raw`(?<!\bde_)nada(?:_(?:aqui|aca|(?:del?|en)(?:_\w+){1,4}))?_(?:es|era|sera|sale|va|viene|esta)(?:_\w+mente)?
    nadie_(?:entra|viaja|come|(?:lo_)?(?:tiene|recibe))`,
  exceptions: "salvo excepto aparte_de",
  deniedAfter: String.raw`no_(?:es_(?:posible|valido|correcto|el|un|algo|nuestro)|existe|aplica|esta_(?:disponible|vigente)|se_puede|(?:te_)?l[oa]_(?:puedo|podemos|tenemos))
    ya_(?:termino|vencio|no_\w+) es_(?:muy|demasiado)_(?:poco|bajo)`,
  questionWords: "",
  wonders: String.raw`(?:saber|se|ver|revis\w+|confirm\w+|consult\w+|verific\w+|comprob\w+|averigu\w+|pregunt\w+)_si`,
  proposes: String.raw`te_gustaria le_gustaria quieres? te_interesa te_(?:aplico|hago|doy) aprovech\w+ que_tal`,
  looksUp: "saber revise consulte busque pregunte",
  budgets: "(?:tu|su)_(?:presupuesto|tope|limite)",
  ceilings: String.raw`menos_de (?:por_)?debajo_de(?:_los)? menor(?:es)?_(?:a|de) supera(?:_los)?
    (?:tu|su)_(?:presupuesto|tope|limite)(?:_\w+)?_de`,
  budgetAfter: "de_presupuesto",
  recalls: String.raw`mencionas(?:te)? dices dijiste comentas(?:te)? pides propones viste te_dijeron te_cobraron
    pagaste (?:revis|investig|aclar)\w+_(?:el|ese|tu|su)_(?:cargo|cobro|pago) lamento
    siento_(?:mucho_)?(?:el|lo|que)`,
  agrees: "como(?:_bien|_me)?",
  relatives: "que",
  thresholds: `(?:(?:mas|menos|mayor(?:es)?|menor(?:es)?|superior(?:es)?|inferior(?:es)?|arriba|encima|minim[oa]|maxim[oa])_(?:de|a)|hasta|super[ae]n?|(?:gratis|compras|pedidos).*(?:desde|de))(?:_los)?`,
  withTax: String.raw`(?:\b(?:con|mas|inclu\w+)|\+)_?(?:el_)?(?:iva|igv|impuestos?)\b
    \b(?:iva|igv|impuestos?)_inclu\w+`,
  excludes: "sin excepto lugar vez",
  articles: "el la l[oa]s una? tus? sus? de del",
  belongs: "de del para al",

  hours: String.raw`abr(?:e|en|imos) abiert[oa]s? cierran? cerramos atend\w+ atencion horarios? lunes martes
    miercoles jueves viernes sabados? domingos?`,
  noPriceAfter: `(?<!(?:es|son|partir)_)de del el la las los hasta entre para somos edad(?:es)? duracion capacidad
    aforo sala local oficina consultorio habitacion km`,
  beforeYear: "en desde",
  declarations: `(?:precios|tarifas|importes|montos|valores)(?:_[a-z]+){0,4}_en (?:moneda|divisa)(?:_es|:)`,
  currencyFields: "moneda divisa",
  codeFields: "codigo clave referencia numero",
  dateFields: "fecha",
  rateFields: "porcentaje",
  centFields: "centavos centimos",
  moneyOrRateFields: "descuento dto iva igv impuesto tasa interes propina comision",
  sumFields: "saldo reembolso pagado deuda diferencia",
  moneyFields: "precios? pvp monto importe costo coste tarifa valor",
  countFields: "cantidad noches meses cuotas",
  otherFields: `cp telefono direccion ano dias edad existencias? inventario unidades asientos estado peso duracion
    minutos horario apertura cierre capacidad talla imagen`,
  periods: "(?:por|al)_(?:dia|ano)",
  nameFields: "(?:nombre|titulo)(?:_del?_(?:producto|servicio|articulo|plan))?",
  kindFields: `productos?$ articulos?$ servicios?$ concepto tratamiento plato platillo modelo$ paquete curso`,
  descriptionFields: "descripcion detalle",
  sizeFields: "talla capacidad",
  personFields: "correo telefono apellidos?",
  variantFields: "opciones tallas tamanos presentaciones",
  detailFields: "opcion atribut",
  narrowingFields: "presupuesto hasta desde cantidad",

  generic: `precio precios costo costos coste tarifa tarifas importe monto valor total subtotal pvp cuesta cuestan
    costar costara costaria costarian costaba vale valen sale salen saldria saldra queda quedan quedaria seria
    serian sera seran era tiene tienen tenemos tengo cobra cobran cobramos cobro paga pagas pagar pagarias pago dejo
    ofrece ofrecemos vende vendemos lleva llevas llevate manejamos suma suman dan ronda rondan solo solamente apenas
    ahora hoy actualmente actual ahorita aproximadamente aprox desde hasta entre cada unidad unitario pieza nuestro
    nuestra nuestros nuestras estos estas disponible disponibles claro perfecto listo gracias bien bueno pues
    entonces tambien mas menos junto juntos juntas ambos ambas todo todos todas e u mientras cambio producto
    productos articulo articulos servicio servicios opcion opciones modelo version par lista nombre final neto bruto
    minimo maximo moneda pesos dolares euros soles usd mxn eur respectivamente aqui supuesto`,
  chargeTerms: `envio instalacion garantia seguro anticipo impuesto cancelacion descuento cupon ahorro ahorras saldo
    diferencia recargo adicional faltan multa penalizacion`,
  units: "pulgadas minutos",
  minorTerms: `sesion hora dia noche semana mes meses ano persona lunes martes miercoles jueves viernes sabado
    domingo`,
  variants: `chica chico pequena mediana grande familiar individual sencilla doble nino adulto dama caballero mensual
    anual mayoreo menudeo`,
  synonyms: {
    shipping: "envio entrega flete despacho domicilio reparto enviamos enviar entregamos",
    returns: "devolucion devolver devoluciones",
    changes: "cambios cambiar modificar modificacion reprogramar reagendar",
    cancellation: "cancelacion cancelar cancela",
    parking: "estacionamiento aparcamiento parqueo parqueadero cochera",
    installation: "instalacion instalar instalamos montaje armado",
    estimate: "presupuesto cotizacion",
    assessment: "valoracion evaluacion diagnostico",
    consultation: "consulta",
    trial: "prueba probar",
    pickup: "recogida recoger retiro retirar",
    baggage: "maleta equipaje valija",
    breakfast: "desayuno",
    warranty: "garantia",
    insurance: "seguro",
    deposit: "anticipo sena adelanto deposito",
    tax: "impuesto iva igv",
    enrolment: "inscripcion matricula registro",
    wifi: "wifi internet",
    child: "nino infantil",
    women: "dama mujer senora",
    men: "caballero hombre",
    wholesale: "mayoreo mayorista",
    monthly: "mensual mensualidad",
    annual: "anual anualidad",
  },

  otherSenses: [
    String.raw`\b(?:linea|numero|telefono) @gratuit`,
    String.raw`\b(?:tarjetas?|certificados?|vales?|cajas?|papel|envolturas?|bolsas?|ideas?|cheques?|bonos?|detalles?|opcion(?:es)?|envuelt[oa]s?|envolver\w*|es|como) @de regalo`,
    String.raw`\b(?:motivos?|razones|normas?|reglas?|gesto|falta) @de cortesia`,
    "@no hay .*(?:pendiente|registrad|tarjeta|cuenta)",
    String.raw`@no (?:te )?(?:pagas|cobro|cobramos)(?:.* (?:hasta|ahora|hoy|todavia|aun|adelantado)\b| (?:en|con) )`,
    String.raw`@\d ?[x×] ?\d ?metros|(?:mide|medidas?)\W?@\d`,
  ],
  currencies: {
    MXN: "mexican",
    ARS: "argentin",
    CLP: "chilen",
    COP: "colombian",
    UYU: "uruguay",
    DOP: "dominican",
    CAD: "canadi",
    AUD: "australian",
    USD: "estadounidense",
    BRL: String.raw`reales\b`,
    NIO: "cordoba",
    EUR: String.raw`eur(?:it)?os?\b`,
    GBP: String.raw`libras?\b`,
    rupee: "rupia",
    franc: String.raw`francos?\b`,
    PEN: String.raw`sol(?:es)?\b`,
    GTQ: "quetzal",
    HNL: "lempira",
    CRC: String.raw`colon(?:es)?\b`,
    PYG: "guarani",
    bolivar: "bolivar boliviano",
    PAB: "balboa",
    peso: String.raw`pes(?:it)?os?\b`,
    dollar: String.raw`dolar(?:e?s)?\b dll?s\b`,
  },
};
