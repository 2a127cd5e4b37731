import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { anyone, route } from "@/lib/platform/http/route";

// A program that mistypes a path would otherwise get the dashboard's HTML page.
const unknown = route({ summary: "No such route", access: anyone }, async () => {
  throw new AppError("not_found", texts.platform.noSuchRoute);
});

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
