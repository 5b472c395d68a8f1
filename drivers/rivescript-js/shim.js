// Usage: node shim.js PACKAGE
// PACKAGE is a name in node_modules, or the absolute path of a working copy.
"use strict";

const path = require("node:path");
const { emit, flush, serve } = require("../shared/worker.js");

/** @import { Request, RunStep } from "../shared/worker.js" */

/** @type {typeof import("rivescript").default} */
const RiveScript = require(path.resolve(__dirname, "node_modules", process.argv[2]));

/** The library has no error channel for a reply: it answers with one of these. */
const ERROR_REPLY = new RegExp(
  "^(ERR: (No Reply Found|Deep Recursion Detected|Replies Not Sorted|No default topic 'random' was found!)" +
    "|\\[ERR: (Object Not Found|No Object Handler|Can't Divide By Zero|(Math can't|Error) [^\\]]*)\\])$",
);

/**
 * @param {Request} request
 * @returns {RunStep}
 */
function start({ options }) {
  const bot = new RiveScript({ utf8: options.utf8 });
  // @ts-expect-error The manual turns macros off with null, which the library's types leave out.
  if (options.macros !== "javascript") bot.setHandler("javascript", null);

  // Version 2 returns promises and version 1 plain values. Awaiting suits both.
  return async (step) => {
    flush(); // If this step hangs, the earlier ones are not blamed.
    switch (step.do) {
      case "source":
        bot.stream(step.text, (message) => emit("error", { message }));
        bot.sortReplies();
        break;
      case "input": {
        const text = await bot.reply(step.user, step.text);
        if (ERROR_REPLY.test(text)) emit("error", { message: text });
        else emit("reply", { text });
        break;
      }
      case "set":
        await bot.setUservar(step.user, step.name, step.value);
        break;
      case "get":
        emit("value", { value: String((await bot.getUservar(step.user, step.name)) ?? undefined) });
        break;
      default:
        throw new Error(`unknown step ${step.do}`);
    }
  };
}

serve({ version: new RiveScript().version(), capabilities: ["macros:javascript"] }, start);
