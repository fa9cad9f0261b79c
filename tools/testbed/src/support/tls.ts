import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { connect, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { promisify } from "node:util";
import { LOOPBACK, serve, type LoopbackServer } from "./loopback.ts";
import { requireProgram } from "./programs.ts";

export interface TlsServer extends LoopbackServer {
  /** For a client's `NODE_EXTRA_CA_CERTS`. */
  readonly certificateFile: string;
}

/** A self-signed certificate, and so its own authority. */
export interface Certificate {
  readonly certFile: string;
  readonly keyFile: string;
}

/** Writes into `folder` a certificate for `localhost` and the loopback address. */
export async function createCertificate(folder: string): Promise<Certificate> {
  const [certFile, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  await promisify(execFile)(requireProgram("openssl"), [
    ..."req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost".split(" "),
    ...["-addext", `subjectAltName=DNS:localhost,IP:${LOOPBACK}`],
    ...["-out", certFile, "-keyout", keyFile],
  ]);
  return { certFile, keyFile };
}

/** Like `serve`, behind TLS with a new self-signed certificate. Needs `openssl`. */
export async function serveTls(handle: Parameters<typeof serve>[0]): Promise<TlsServer> {
  const dir = await mkdtemp(join(tmpdir(), "gates-tls-"));
  const { keyFile, certFile: certificateFile } = await createCertificate(dir);
  const plain = await serve(handle);
  const identity = { key: await readFile(keyFile), cert: await readFile(certificateFile) };
  const front = createServer(identity, (client) => {
    pipeline(client, connect(plain.port, LOOPBACK), client, () => client.destroy());
  });
  await once(front.listen(0, LOOPBACK), "listening");
  const { port } = front.address() as AddressInfo;
  return {
    url: `https://${LOOPBACK}:${port}`,
    port,
    certificateFile,
    async stop() {
      front.close();
      await plain.stop();
      await rm(dir, { recursive: true });
    },
  };
}
