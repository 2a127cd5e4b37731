import { itemRoutes } from "../../../item-routes";

const routes = itemRoutes("tools");

export const PATCH = routes.patch;
export const DELETE = routes.remove;
