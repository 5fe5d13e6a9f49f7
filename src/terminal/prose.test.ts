import { expect, test } from "vitest";
import { offerCommand, prose } from "./prose.ts";

test("prose breaks between words, under its own margin", () => {
  expect(prose(["one two three", "", "  1. four five six"], 12)).toEqual([
    "one two",
    "three",
    "",
    "  1. four",
    "     five",
    "     six",
  ]);
});

test("prose into a pipe is left as it is", () => {
  const long = ["word ".repeat(100)];
  expect(prose(long, Number.POSITIVE_INFINITY)).toEqual(long);
});

test("a command is never broken", () => {
  expect(offerCommand("To watch:", "rushambo replay a", 40)).toEqual(["To watch: rushambo replay a"]);
  expect(offerCommand("To watch:", "rushambo replay a", 12)).toEqual(["To watch:", "  rushambo replay a"]);
});
