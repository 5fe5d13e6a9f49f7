import { causeOf, codeOf } from "../../node/files.ts";

const UNCHECKED = "or sslmode=no-verify to encrypt without checking who answers";

/** What to set when TLS fails, by the error's code and message. The first that matches applies. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, `In the URL, put the name that is on its certificate, ${UNCHECKED}`],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, `Renew its certificate, ${UNCHECKED}`],
  [
    /^\w*(SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER|UNABLE_TO_VERIFY|CERT_SIGNATURE|INVALID_CA)/,
    `In the URL, set sslrootcert=FILE to the certificate of its authority, ${UNCHECKED}`,
  ],
  [
    /does not support SSL/,
    "Turn on its TLS, or set sslmode=disable in the URL to send everything in plain text",
  ],
  [/^28000 .*(no encryption|SSL off)/, "If it takes only TLS, set sslmode=verify-full in the URL"],
];

/** Why the database failed, to follow a colon. A refused connection to several addresses has no message. */
export function describeDatabaseError(error: unknown): string {
  const cause = causeOf(error) || (codeOf(error) ?? "it does not answer");
  const [, advice] = ADVICE.find(([sign]) => sign.test(`${codeOf(error)} ${cause}`)) ?? [];
  return advice ? `${cause}. ${advice}` : cause;
}
