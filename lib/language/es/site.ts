import type { SiteWords } from "@/lib/language/pack";

export const site: SiteWords = {
  labels: {
    product: "Producto",
    name: "Nombre",
    price: "Precio",
    currency: "Moneda",
    description: "Descripción",
    options: "Opciones",
    availability: "Disponibilidad",
    from: "desde",
    to: "a",
    per: "por",
    contact: "Contacto y horario",
    notices: "Avisos y condiciones",
    address: "Dirección",
    phone: "Teléfono",
    email: "Correo",
    hours: "Horario",
  },
  availability: {
    instock: "Disponible",
    outofstock: "Agotado",
    soldout: "Agotado",
    preorder: "En preventa",
    backorder: "Pendiente de reposición",
    madetoorder: "Por encargo",
    limitedavailability: "Quedan pocas unidades",
    instoreonly: "Solo en tienda",
    onlineonly: "Solo en línea",
    discontinued: "Descatalogado",
    reserved: "Reservado",
  },

  controls: String.raw`(?:saltar|ir|pasar)_(?:directamente_)?(?:al|a_la)_(?:contenido|navegacion|informacion).* (?:volver|ir)(?:_arriba|_atras)? inicio cerrar
    buscar cargando (?:anadir|agregar)(?:_(?:al|a_la|a_mi|a)_(?:carrito|carro|cesta|bolsa|lista.*|favoritos))? vista_rapida comprar
    (?:compra|reserva|agenda|llama|pide|pedir|empieza|empezar)r?_(?:ahora|ya|aqui|hoy) (?:leer|ver|saber|mostrar|cargar|conoce|descubre)_(?:mas|menos|tod[oa]s?)(?:_\w+){0,2}
    mas_informacion ver_(?:detalles?|producto|carrito|ficha) (?:seleccionar|elegir|elige)_(?:una?_)?(?:opcion(?:es)?|talla|color)
    (?:ordenar|filtrar)(?:_por(?:_\w+)?)? filtros comparar (?:iniciar|cerrar)_sesion acceder (?:mi|crear(?:_una)?)_cuenta registrarse registrate
    suscribirse suscribete suscribirme enviar finalizar_compra seguir_comprando (?:tu_|el_)?(?:carrito|cesta)(?:_esta_vaci[oa])?
    no_hay_productos_en_el_carrito lista_de_deseos compart(?:ir|e)(?:_(?:en|esto|este)(?:_\w+)?)? copiar(?:_enlace)? imprimir siguenos(?:_en.{0,25})?
    (?:elige|elegir|cambiar)_(?:tu_|el_|de_)?(?:idioma|moneda|pais) (?:reducir|aumentar)_cantidad.* anterior siguiente contactanos contactenos escribir_una_(?:resena|opinion) publicidad patrocinado
    (?:politica|aviso)_de_(?:privacidad|cookies) aviso_legal terminos_y_condiciones configurar_cookies`,
  invitations: String.raw`(?:explora|descubre|descubrir|compara|unete|conoce|ver|mira|lee|leer|descarga|descargar|solicita|solicitar|contacta|ir_al?|volver)\b`,
  asides: `(?:productos|articulos|entradas|propiedades|inmuebles)_(?:relacionad[oa]s|similares|recomendad[oa]s)
    (?:tambien|quizas?|tal_vez)_(?:tambien_)?(?:te|le)_(?:puede|podria|interes|gust|recomend) (?:te|le)_(?:puede|podria)_(?:interesar|gustar)
    (?:los|otros)_clientes_(?:que|tambien) vistos?_recientemente comprados_juntos completa_(?:el|tu)_look
    tabla_de_contenidos?$ en_esta_pagina$ deja_una?_(?:comentario|respuesta)`,
  cookies: String.raw`(?:usa|utiliza)(?:mos)?_(?:\w+_){0,2}cookies uso_de_(?:las_)?cookies cookies_propias (?:aceptar|rechazar)_(?:todas_)?(?:las_)?cookies`,
  newsletter: "boletin suscribete lista_de_correo",
  rights: "derechos_reservados ^(?:disenado|desarrollado)_por",
  terms: String.raw`(?:envios?|portes|entregas?|despachos?|domicilios?|devolucion(?:es)?|cambios)_(?:\w+_){0,3}(?:gratis|gratuit[oa]s?|sin_cargo|sin_costo) sin_interes(?:es)? (?:pedido|compra)_minim[oa] cerramos vacaciones_del \d+_?%_(?:de_)?(?:descuento|dto|off)`,
  notFound: String.raw`(?:(?:error_)?404\W+)?(?:pagina|producto)_no_encontrad[oa]`,
  needsScripts: String.raw`(?:activ|habilit|requier|necesit)\w+_(?:el_)?javascript ^cargando`,

  formerPrice: "antes (?:el_)?precio_(?:anterior|original)(?:_era)?",
  priceLabels:
    "(?:el_)?precio(?:_(?:habitual|normal|regular|actual|unitario|especial|de_(?:oferta|venta)))?(?:_es)? pvp desde ahora solo oferta nuevo por",
  priceBounds: "desde",
  stock: String.raw`(?:en|sin|fuera_de)_(?:stock|existencias?) hay_existencias agotad[oa] (?:no_|\d+_)?disponibles? ultimas_unidades preventa`,

  days: [
    "lun(?:es)?",
    "mar(?:tes)?",
    "mie(?:r(?:coles)?)?",
    "jue(?:ves)?",
    "vie(?:r(?:nes)?)?",
    "sab(?:ados?)?",
    "dom(?:ingos?)?",
  ],
  workdays: "entre_semana (?:dias_)?laborables dias_habiles l_?[-a]_?v",
  weekends: "fin(?:es)?_de_semana",
  everyDay: "todos_los_dias a_diario l_?[-a]_?d",
  until: "al? a_las? hasta(?:_el|_las?)?",
  closed: "cerrad[oa]s? cerramos descanso excepto salvo",
  allDay: "24_?(?:horas|hs?)",
  noon: "mediodia",
  midnight: "medianoche",
  quantities: "dias semanas meses anos minutos personas pesos soles",
  hourMarks: "horas hs?",
  morning: "de_la_(?:manana|madrugada)",
  afternoon: "de_la_(?:tarde|noche)",
  streets: String.raw`(?:(?:calle|avenida|avda|av|paseo|plaza|carrera|cra|carretera|camino|calzada|bulevar|blvd|jiron|jr|carrer|ronda|rambla|gran_via)\b|c/).{0,50}?(?:\d|s/n)
    c\.?p\.?_?\d{4,5} (?:col\.|colonia)_\w+`,
  addressLabels: "direccion domicilio ubicacion donde_estamos estamos_en visitanos",
  phoneLabels: "telefonos? telf? tlf tfno llamanos llamenos movil celular cel",

  home: "inicio portada bienvenid[oa]s?",
  questions: "preguntas_frecuentes dudas_frecuentes preguntas_y_respuestas",
  kinds: {
    clinic:
      "clinicas? consultorio dentistas? odontologia pacientes? medic[oa]s? fisioterapia veterinaria ortodoncia citas? tratamientos?",
    shop: "tienda carrito cesta envios? devoluciones en_stock",
    restaurant:
      "restaurante taqueria cafeteria platos platillos entrantes postres reserva(?:r|_tu|_una)?_mesa (?:la|nuestra)_carta menu_del_dia",
    estate_agency:
      "inmobiliaria bienes_raices inmuebles propiedades en_(?:venta|renta) alquiler pisos viviendas dormitorios recamaras hipotecas?",
  },
};
