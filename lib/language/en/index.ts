import * as texts from "./texts";

export const en = { englishName: "English", texts };
