import * as texts from "./texts";

export const es = { englishName: "Spanish", texts };
