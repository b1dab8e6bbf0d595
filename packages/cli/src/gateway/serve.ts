import { type GatewayConfig, serve } from "@guarded/gateway";
import { parseArguments } from "../arguments.js";
import { readJson } from "../config/files.js";
import { printNotice } from "../output.js";
import { noId, required, TEXT } from "./arguments.js";

export async function runService(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { config: TEXT });
  noId(positionals);
  const { config: file } = required(values, "config");
  const config = (await readJson(file)) as GatewayConfig;
  const stopped = new Promise((stop) => process.once("SIGTERM", stop).once("SIGINT", stop));
  const service = await serve(config, { file, onNotice: printNotice });
  printNotice(`The gateway is listening on ${service.socket}.`);
  await stopped;
  await service.close();
}
