/** What a game's own modules get from `import … from "rushambo"`, wherever they run. */
export { defineGame } from "../../core/define-game.ts";
export { ok, refuse } from "../../core/result.ts";
