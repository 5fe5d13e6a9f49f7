/** The expert as an opponent, and as an adviser. docs/expert-rps.md explains the method. */
import type { Hint, Level } from "../../../core/game.ts";
import { pick, type Random } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { optionAt, payoff, throwsOf } from "../circle.ts";
import type { Rps, ThrowEvent } from "../types.ts";
import { BACKLOG, OpponentModel } from "./opponent-model.ts";
import { recall } from "./study.ts";

/** Against random throws, the model's confidence is seldom higher than this. */
const CONFIDENT = 0.35;

export const expert: Level<Rps> = {
  style: "learns your habits, and how you try to outguess it",
  create({ config, seat, random, memory }) {
    const model = new OpponentModel(config.options.length);
    const remembered = recall(memory?.[1 - seat], config.options.length);
    return {
      move({ events }) {
        model.catchUp([...remembered.splice(0), ...throwsOf(config, events.slice(-BACKLOG), seat)]);
        const prediction = model.trusted;
        return prediction ? optionAt(config, prediction.reply) : pick(random, config.options);
      },
    };
  },
};

export function hint({ config, seat }: Situation<Rps>, events: readonly ThrowEvent[], random: Random): Hint {
  const model = new OpponentModel(config.options.length);
  model.catchUp(throwsOf(config, events.slice(-BACKLOG), seat));
  const prediction = model.trusted;
  if (!prediction) {
    return {
      move: pick(random, config.options),
      reason: "Your opponent shows no habit to exploit, so choose at random.",
    };
  }
  const { reply, expected, confidence } = prediction;
  const size = config.options.length;
  const move = optionAt(config, reply);
  const lead = confidence < CONFIDENT ? "Only a guess: their throws lean" : "Their throws point";
  const reason =
    payoff(size, reply, expected) > 0
      ? `${lead} to ${optionAt(config, expected)} next, and ${move} beats it.`
      : `${lead} away from ${optionAt(config, (reply + 1) % size)}, so ${move} is safest.`;
  return { move, reason };
}
