export { judge } from "./practice.ts";
export { review } from "./review.ts";
