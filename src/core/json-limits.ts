/** Measures JSON before it is parsed: 60 MB of brackets would take `JSON.parse` seconds and gigabytes. */
import { done, type Result, refuse } from "./result.ts";
import { grouped } from "./text.ts";

/** Far deeper than anything that is written here, and far from the depth at which `JSON.stringify` overflows the stack. */
const MAX_DEPTH = 100;

/** Refuses text that nests too deeply, or that holds too many values. It stops as soon as it knows. */
export function checkJsonSize(text: string, maxValues: number): Result {
  let [depth, values, isInString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (isInString) {
      if (character === "\\") index++;
      else isInString = character !== '"';
    } else if (character === '"') isInString = true;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," || character === "[" || character === "{") {
      if (character !== "," && ++depth > MAX_DEPTH)
        return refuse("limit", `This JSON is nested deeper than the limit of ${MAX_DEPTH} levels.`);
      if (++values > maxValues)
        return refuse("limit", `This JSON holds more than the limit of ${grouped(maxValues)} values.`);
    }
  }
  return done;
}
