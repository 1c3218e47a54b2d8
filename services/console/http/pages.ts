import helmet from "@fastify/helmet";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

const OWN = ["'self'"];
const NONE = ["'none'"];

/** Serves the bundled UI from `folder`, under a policy that lets it load nothing else. */
export async function addPages(server: FastifyInstance, folder: string): Promise<void> {
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: OWN,
        styleSrc: OWN,
        imgSrc: OWN,
        connectSrc: OWN,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    },
    xFrameOptions: { action: "deny" },
    // That is for whoever ends TLS to decide.
    strictTransportSecurity: false,
  });
  await server.register(files, { root: folder, prefix: "/assets/", index: false });
  // The UI reads its own address, so every page is the same file.
  server.setNotFoundHandler(({ method, url }, reply) =>
    method === "GET" && !/^\/(api|assets)\//.test(url)
      ? reply.code(200).sendFile("index.html")
      : reply.code(404).send({ message: "There is no such route. /api/v1/openapi.json lists them." }),
  );
}
