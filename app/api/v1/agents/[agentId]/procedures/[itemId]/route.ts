import { itemRoutes } from "../../../item-routes";

const routes = itemRoutes("procedures");

export const PATCH = routes.patch;
export const DELETE = routes.remove;
