openapi: 3.0.3
info: { title: Tienda, version: "1" }
servers:
  - url: /v1
security:
  - key: []
paths:
  /pedidos/{número}:
    parameters:
      - { name: número, in: path, required: true, schema: { type: integer } }
    get:
      operationId: consultar envío
      summary: Consultar pedido
      parameters:
        - { name: incluir, in: query, schema: { type: array, items: { type: string } } }
      responses: { "200": { description: El pedido } }
    patch:
      operationId: Cambiar dirección
      summary: Cambiar dirección
      parameters:
        - { name: avisar, in: query, schema: { type: boolean } }
        - { name: X-Tienda, in: header, schema: { type: string } }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Dirección" }
      responses: { "200": { description: El pedido } }
  /fotos:
    post:
      summary: Subir foto
      requestBody:
        content:
          image/png: {}
      responses: { "201": { description: Subida } }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Api-Key }
  schemas:
    Dirección:
      type: object
      required: [calle]
      properties:
        calle: { type: string, title: Calle }
        piso: { type: integer, nullable: true }
