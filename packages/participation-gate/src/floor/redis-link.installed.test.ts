import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import {
  createCertificate,
  type RedisServer,
  startRedis,
  waitUntil,
} from "@openclaw-gates/testbed";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { gatewayOf, JUNO, OTTO, sayToAll, score } from "../team.test-support.ts";
import { type RedisLink, redisLink } from "./redis-link.ts";

const folder = mkdtempSync(join(tmpdir(), "gates-tls-"));
const certificate = await createCertificate(folder);
const caFile = certificate.certFile;
afterAll(() => rmSync(folder, { recursive: true }));

async function redis(options?: Parameters<typeof startRedis>[0]): Promise<RedisServer> {
  const server = await startRedis(options);
  onTestFinished(() => server.stop());
  return server;
}

async function linkTo(...where: Parameters<typeof redisLink>): Promise<RedisLink> {
  const link = redisLink(...where);
  onTestFinished(() => link.close());
  await link.open();
  return link;
}

const write = (link: RedisLink) => link.transact((multi) => multi.set("mark", "written"));

const writesTo = (link: RedisLink, server: RedisServer) =>
  waitUntil("a write", async () => {
    await write(link).catch(() => undefined);
    return (await server.command("get", "mark")) === "written";
  });

const failsWith = (link: RedisLink, cause: string, fix: string) =>
  expect
    .poll(() => write(link).catch((error: unknown) => error), { timeout: 20_000 })
    .toMatchObject({ message: expect.stringContaining(cause), fix: expect.stringContaining(fix) });

function forward(socket: Socket, { port }: RedisServer): void {
  pipeline(socket, connect(port, "127.0.0.1"), socket, () => undefined);
}

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

test("when its server becomes a replica, the link says so and finds the new primary", async () => {
  const [first, second] = await Promise.all([redis(), redis()]);
  // One address for whichever is the primary, as a hosted service has.
  let primary = first;
  const port = await portOf(createServer((socket) => forward(socket, primary)));
  const link = await linkTo(`redis://127.0.0.1:${port}`);
  await writesTo(link, first);

  await first.command("replicaof", "127.0.0.1", String(second.port));
  await failsWith(link, "READONLY", "primary");
  primary = second;
  await writesTo(link, second);
});

test("a connection that drops during a transaction is reported as the store's fault", async () => {
  const server = await redis();
  const link = await linkTo(server.url);
  await writesTo(link, server);
  await server.command("client", "pause", "60000");
  const pending = write(link).catch((error: unknown) => error);
  await server.stop();
  expect(await pending).toMatchObject({ code: "floor_unavailable" });
});

describe("with Sentinel", () => {
  async function watchedPair(tls?: typeof certificate) {
    const first = await redis({ tls });
    const second = await redis({ tls, config: [`replicaof 127.0.0.1 ${first.port}`] });
    await waitUntil("the replica", async () =>
      (await second.command("info", "replication")).includes("master_link_status:up"),
    );
    const sentinel = await redis({
      tls,
      isSentinel: true,
      config: [
        `sentinel monitor gates 127.0.0.1 ${first.port} 1`,
        "sentinel down-after-milliseconds gates 3000",
      ],
    });
    await waitUntil("Sentinel to know the replica", async () =>
      /master-link-status\nok/.test(await sentinel.command("sentinel", "replicas", "gates")),
    );
    return { first, second, sentinel };
  }

  test("two gateways give one answer before and after the primary crashes", async () => {
    const { first, second, sentinel } = await watchedPair();
    const floor = { url: sentinel.url, sentinel: { master: "gates" } };
    const config = { floor, scorer: { skipOthers: false } };
    const rooms = [JUNO, OTTO].map((agent) => gatewayOf([agent], config)(agent, score(0.8)));
    onTestFinished(async () => {
      for (const { runtime } of rooms) await runtime.logic.close?.();
    });
    async function answersOnceConnected(text: string): Promise<number> {
      for (const { runtime } of rooms) {
        const check = async () => (await runtime.logic.checks?.("main"))?.[1]?.status === "ok";
        await waitUntil("the floor's store", check);
      }
      const decisions = await sayToAll(rooms, "Mara", text);
      return decisions.filter((decision) => decision?.verdict === "speak").length;
    }

    expect(await answersOnceConnected("anyone?")).toBe(1);
    await first.stop();
    expect(await answersOnceConnected("anybody?")).toBe(1);
    expect(await second.command("role")).toMatch(/^master/);
  }, 90_000);

  test("a planned failover is followed over TLS, though the first Sentinel is down", async () => {
    const { first, second, sentinel } = await watchedPair(certificate);
    const down = await redis();
    await down.stop();
    const link = await linkTo(`rediss://127.0.0.1:${down.port}`, {
      caFile,
      sentinel: { master: "gates", others: [`127.0.0.1:${sentinel.port}`] },
    });
    await writesTo(link, first);
    expect(await sentinel.command("sentinel", "failover", "gates")).toBe("OK");
    await waitUntil("the link to move", async () => {
      const replies = await link.transact((multi) => multi.config("GET", "tls-port")).catch(String);
      return String(replies).endsWith(`,${second.port}`);
    });
  }, 90_000);
});

describe("rediss://", () => {
  test("trusts a private authority only once floor.caFile names it", async () => {
    const server = await redis({ tls: certificate });
    await failsWith(await linkTo(server.url), "SELF_SIGNED", "floor.caFile");

    const late = join(folder, "late.pem");
    const link = await linkTo(server.url, { caFile: late });
    await failsWith(link, "floor.caFile cannot be read", "PEM");
    copyFileSync(caFile, late);
    await writesTo(link, server);
  });

  test("names the server in the handshake, as a shared address needs", async () => {
    const server = await redis();
    const keys = { cert: readFileSync(caFile), key: readFileSync(certificate.keyFile) };
    const port = await portOf(
      createTlsServer(keys, (socket) =>
        socket.servername === "localhost" ? forward(socket, server) : socket.destroy(),
      ),
    );
    await writesTo(await linkTo(`rediss://localhost:${port}?family=4`, { caFile }), server);
  });
});
