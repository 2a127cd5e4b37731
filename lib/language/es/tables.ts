import type { TableWords } from "@/lib/language/pack";

export const tables: TableWords = {
  quantities: `cantidad unidad pieza peso talla tamano medida persona noche dia hora mes plazo edad tiraje volumen distancia monto
    gramo kilo litro ml metro cm minuto sesion copia ejemplar licencia invitado pax pza pz`,
  prices: `precio costo coste importe tarifa cuota pvp total subtotal recargo suplemento comision mensualidad deposito anticipo
    euro dolar soles mxn cop ars clp pen`,
  columns: `producto servicio articulo concepto nombre apellido descripcion detalle codigo clave referencia ref sku id numero num
    categoria tipo clase modelo marca color material presentacion plan paquete tratamiento estudio curso taller plato
    platillo bebida ingrediente alergeno habitacion cabana vehiculo caracteristica funcion opcion modalidad nivel actividad
    descuento oferta iva impuesto moneda valor pago metodo forma mayoreo menudeo stock existencia disponibilidad estado
    duracion tiempo fecha horario apertura cierre inicio fin vigencia temporada ano semana turno entrega envio devolucion
    garantia zona ciudad pais region provincia destino origen sucursal tienda sede direccion ubicacion telefono correo
    contacto web enlace pregunta respuesta tema titulo nota observacion comentario condicion requisito politica dato campo
    informacion contenido texto termino definicion problema solucion causa paso accion cargo puesto area departamento
    responsable encargado especialidad profesional medico proveedor empresa capacidad minimo maximo idioma incluye`,
  servings: `chico chica pequeno pequena mediano mediana grande jumbo individual familiar sencillo sencilla doble triple medio media
    entero entera completo completa orden racion tapa porcion rebanada copa vaso cana pinta jarra botella docena caja`,
  titles: "lista listado tabla catalogo precio tarifa tarifario nuestro nuestra vigente",
  wholeValues: "si no",
  values: `gratis gratuit[oa] sin_(?:costo|coste|cargo) cortesia regalo bonificad[oa] consult(?:ar|e|anos) preguntar cotizar
    a_(?:convenir|medida|voluntad) (?:bajo|sobre|previo)_(?:pedido|presupuesto) por_(?:definir|confirmar) segun variable
    agotad[oa] cerrado ilimitad[oa]s? no_(?:aplica|disponible) proximamente pendiente`,
  openingValues: "(?:no_)?incluid[oa]s?",
};
