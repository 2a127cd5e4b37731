import { itemRoutes } from "../../item-routes";

export const POST = itemRoutes("tools").add;
