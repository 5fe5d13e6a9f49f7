/** Every reason for a refusal. Programs tell refusals apart by these, and never by their messages. */

/** Something typed, or a setting, is wrong. */
type InputCode =
  | "answer"
  | "choice"
  | "config"
  | "date"
  | "fleet"
  | "level"
  | "limit"
  | "menu"
  | "name"
  | "options"
  | "usage";

/** A move or a request does not fit the match. */
type PlayCode =
  | "aim"
  | "crowded"
  | "deal"
  | "ended"
  | "game"
  | "hint"
  | "illegal"
  | "out"
  | "playing"
  | "retry"
  | "review"
  | "sample"
  | "seat"
  | "spectator"
  | "stale"
  | "turn"
  | "unfinished";

/** A record, a backup or a file cannot be used. */
type FileCode =
  | "backup"
  | "end"
  | "file"
  | "forfeit"
  | "format"
  | "json"
  | "league"
  | "newer"
  | "record"
  | "seal"
  | "store"
  | "type";

/** An outside bot cannot be built or run. */
type BotCode =
  | "bot"
  | "build"
  | "command"
  | "empty"
  | "machine"
  | "manifest"
  | "missing"
  | "protocol"
  | "sandbox"
  | "unreadable";

/** A server refuses a request, or cannot start. */
type RequestCode =
  | "database"
  | "forbidden"
  | "full"
  | "host"
  | "internal"
  | "invalid"
  | "link"
  | "media"
  | "password"
  | "port"
  | "proxy"
  | "quota"
  | "removed"
  | "revoked"
  | "size"
  | "started"
  | "taken"
  | "token"
  | "tournament"
  | "unauthorized"
  | "unknown"
  | "upgrade"
  | "waiting"
  | "capacity";

/** A server or its database is away or busy, or a connection has closed. */
type OutageCode = "closed" | "join" | "rate" | "server" | "socket" | "unavailable" | "unreachable";

export type RefusalCode = InputCode | PlayCode | FileCode | BotCode | RequestCode | OutageCode;
