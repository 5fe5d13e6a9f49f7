/** Gives each bot of a tournament a name that no other has. */
import { type BotSpec, nameOf } from "../agents/bot-spec.ts";
import { folderNameOf } from "../agents/folders/bot-folder.ts";
import { at } from "../core/lists.ts";
import { foldName } from "../core/text.ts";

/** Numbers the names that would otherwise be the same. */
export function numberAlike(names: readonly string[]): string[] {
  return names.map((name, place) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${place + 1}`,
  );
}

function keyOf(name: string): string {
  return foldName(name).replace(/ #\d+$/, "");
}

/**
 * A `bot.json` cannot claim a name that another bot has or claims, even a bot that is `leftOut`. The bot then
 * gets its folder's name.
 */
export function withUniqueNames<Spec extends BotSpec>(
  specs: readonly Spec[],
  leftOut: readonly string[],
): Spec[] {
  const given = specs.map(
    ({ bot, player, folderHash }) => (folderHash && nameOf(folderNameOf(bot))) || player.name,
  );
  const claims = [
    ...specs.map(({ player }, place) => [keyOf(player.name), keyOf(at(given, place))]),
    ...leftOut.map((bot) => [keyOf(folderNameOf(bot))]),
  ];
  const names = specs.map(({ player: { name } }, place) => {
    const key = keyOf(name);
    return claims.some((keys, other) => other !== place && keys.includes(key)) ? at(given, place) : name;
  });
  return numberAlike(names).map((name, place) => {
    const spec = at(specs, place);
    return { ...spec, player: { ...spec.player, name } };
  });
}
