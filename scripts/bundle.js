// Runs tsdown with a config file. Its own command would tell every newcomer on Node 20 to upgrade.
import { build } from "tsdown";

await build({ config: process.argv[2], logLevel: "warn" });
