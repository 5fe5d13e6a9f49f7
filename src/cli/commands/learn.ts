/**
 * The other end of python/rushambo/bridge.py, and no part of the public interface. Each request is a line of JSON.
 * Each reply is one too, and after a reset or a step a `Frame` follows it.
 */
import { createInterface } from "node:readline";
import type { Games } from "../../core/game.ts";
import { messageOf } from "../../core/result.ts";
import { Batch } from "../../learning/batch.ts";
import { setUp } from "../../learning/setup.ts";
import { warn } from "../../terminal/output.ts";

export async function learn(games: Games): Promise<void> {
  const reply = (fields: object): void => void process.stdout.write(`${JSON.stringify(fields)}\n`);
  // What a loaded game logs must not pass for a reply.
  console.log = console.error;
  let batch: Batch | undefined;
  try {
    for await (const line of createInterface({ input: process.stdin })) {
      const request = JSON.parse(line);
      if (batch) {
        await (request.seeds ? batch.reset(request.seeds) : batch.step(request.actions));
        reply({});
        // The caller reads all of this before it asks again, so the bytes do not change meanwhile.
        process.stdout.write(batch.frame.bytes);
      } else {
        const setup = await setUp(games, request, warn);
        const { encoding, high } = setup.encoder;
        batch = new Batch(setup, request.matches);
        reply({ moves: encoding.actions, size: encoding.size, high });
      }
    }
  } catch (error) {
    reply({ error: messageOf(error) });
    process.stdin.destroy();
  } finally {
    await batch?.close();
  }
}
