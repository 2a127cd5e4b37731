import type { NumberWords } from "@/lib/language/pack";

export const numbers: NumberWords = {
  units: `cero un/uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete
    dieciocho diecinueve veinte veintiún/veintiuno/veintiuna veintidós veintitrés veinticuatro veinticinco veintiséis
    veintisiete veintiocho veintinueve`,
  tens: "treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento",
  hundreds: `doscientos/doscientas trescientos/trescientas cuatrocientos/cuatrocientas quinientos/quinientas
    seiscientos/seiscientas setecientos/setecientas ochocientos/ochocientas novecientos/novecientas`,
  scales: { mil: 1e3, "millón/millones": 1e6, "billón/billones": 1e12 },
  half: "medio",
  beforeScale: "medio",
  andHalf: "y_medio",
  joints: "(?<=nta)_y_(?=un|dos|tres|cua|cin|sei|sie|och|nue)",
  decimalScales: "",
};
