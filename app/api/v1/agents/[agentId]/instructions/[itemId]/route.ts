import { itemRoutes } from "../../../item-routes";

const routes = itemRoutes("instructions");

export const PATCH = routes.patch;
export const DELETE = routes.remove;
