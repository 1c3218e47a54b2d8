#!/usr/bin/env node
// Becomes dist/sparkshard.js.
if (process.argv[2] === "serve") require("./serve.js");
else import("./commands.mjs");
