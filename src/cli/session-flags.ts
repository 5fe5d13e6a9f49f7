/** The flags of the commands that take a seat online. */
export interface SessionFlags {
  readonly name?: string;
  readonly plain?: boolean;
  readonly save?: boolean;
}

export interface JoinFlags extends SessionFlags {
  readonly bot?: string;
  readonly watch?: boolean;
}
