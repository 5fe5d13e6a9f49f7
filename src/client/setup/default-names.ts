/** The name of a person who plays alone and has given none. */
export const NO_NAME = "Player";

export function defaultName(seat: number, people: number): string {
  return people === 1 ? NO_NAME : `${NO_NAME} ${seat + 1}`;
}

export function isDefaultName(name: string): boolean {
  return /^Player( \d)?$/.test(name);
}
