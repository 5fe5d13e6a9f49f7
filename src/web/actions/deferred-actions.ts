import { deferred } from "../ui/deferred.tsx";

/** For Home's lists, which are empty on a first visit, and so must not put the buttons' code into the first load. */
export const Actions = deferred(async () => (await import("./actions.tsx")).Actions);
