import { itemRoutes } from "../../item-routes";

export const POST = itemRoutes("instructions").add;
