export const es = { englishName: "Spanish" };
