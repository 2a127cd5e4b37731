export const en = { englishName: "English" };
