import { itemRoutes } from "../../item-routes";

export const POST = itemRoutes("procedures").add;
