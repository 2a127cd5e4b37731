import type { NumberWords } from "@/lib/language/pack";

export const numbers: NumberWords = {
  units: `zero um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze quatorze/catorze quinze dezesseis
    dezessete dezoito dezenove vinte`,
  tens: "trinta quarenta cinquenta sessenta setenta oitenta noventa cem/cento",
  hundreds: `duzentos/duzentas trezentos/trezentas quatrocentos/quatrocentas quinhentos/quinhentas seiscentos/seiscentas
    setecentos/setecentas oitocentos/oitocentas novecentos/novecentas`,
  scales: { mil: 1e3, "milhão/milhões": 1e6, "bilhão/bilhões": 1e9 },
  half: "meio",
  beforeScale: "meio",
  andHalf: "e_meio",
  joints: String.raw`(?<=nta|vinte)_e_(?=(?:uma?|dois|duas|tr[eê]s|quatro|cinco|seis|sete|oito|nove)\b)
    (?<=ent[oa]s|cento)_e_(?!\p{L}+ent[oa]s) (?<=mil|lh[aã]o|lh[oõ]es)_e_(?!\p{L}+_mil\b)`,
  decimalScales: "",
};
