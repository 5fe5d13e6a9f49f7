import type { Game } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import { readPackageFile } from "../../node/package-files.ts";
import { print } from "../../terminal/output.ts";
import { accepted } from "../usage.ts";

export function rules(game: Game, settings: RawSettings): void {
  print([game.wording.rules(accepted(game.rules.configure(settings)), readPackageFile)]);
}
