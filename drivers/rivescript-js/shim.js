// Usage: node shim.js PACKAGE
// PACKAGE is a name in node_modules, or the absolute path of a working copy.
"use strict";

const path = require("node:path");
const { emit, flush, serve } = require("../shared/worker.js");

/** @import { Request, RunStep, Step } from "../shared/worker.js" */

/** @type {typeof import("rivescript").default} */
const RiveScript = require(path.resolve(__dirname, "node_modules", process.argv[2]));

/** The library has no error channel for a reply: it answers with one of these. */
const ERROR_REPLY = new RegExp(
  "^(ERR: (No Reply Found|Deep Recursion Detected|Replies Not Sorted|No default topic 'random' was found!)" +
    "|\\[ERR: (Object Not Found|No Object Handler|Can't Divide By Zero|(Math can't|Error) [^\\]]*)\\])$",
);

/**
 * The library's types leave out much that its manual gives, and cover version 2 alone.
 * @typedef {InstanceType<typeof RiveScript>} TypedBot
 * @typedef {object} UntypedCalls
 * @property {Record<string, MacroHandler>} _handlers
 * @property {(language: string, handler?: MacroHandler) => void} setHandler
 * @property {(name: string, value?: string) => void} setVariable
 * @property {(name: string, value?: string) => void} setGlobal
 * @property {(name: string, value?: string) => void} setSubstitution
 * @property {(name: string, value?: string) => void} setPerson
 * @property {(name: string) => string} getVariable
 * @property {(user?: string) => Promise<void>} clearUservars
 * @property {(user: string, action: string) => Promise<void>} thawUservars
 * @property {() => string} stringify
 * @typedef {Omit<TypedBot, keyof UntypedCalls> & UntypedCalls} Bot
 * @typedef {{load: (name: string, code: unknown) => void}} MacroHandler
 */

/** @param {unknown} value */
const emitValue = (value) => emit("value", { value: String(value ?? undefined) });

/**
 * The library deletes a definition whose value is undefined.
 * @param {Step} step
 */
const valueOf = (step) => (step.value === null ? undefined : String(step.value));

/**
 * Version 2 refuses a call by rejecting its promise with a string.
 * @param {Promise<void>} call
 */
async function reportRefusal(call) {
  try {
    await call;
  } catch (error) {
    if (typeof error !== "string") throw error;
    emit("error", { message: error });
  }
}

/**
 * @param {Request["options"]} options
 * @returns {Bot}
 */
function blankBot({ utf8, macros }) {
  const bot = /** @type {Bot} */ (/** @type {unknown} */ (new RiveScript({ utf8 })));
  if (macros !== "javascript") {
    // The host's subroutines need the handler too, so it stays, and refuses only source code.
    const handler = bot._handlers.javascript;
    const load = handler.load.bind(handler);
    handler.load = (name, code) => {
      if (typeof code === "function") load(name, code);
    };
  }
  return bot;
}

/**
 * @param {Bot} bot
 * @param {Step} step
 */
function setSubroutine(bot, { name, text, value }) {
  bot.setSubroutine(name, (caller, args) => {
    const user = caller.currentUser();
    if (value) void caller.setUservar(user, String(value), args.join("|"));
    return text.replaceAll("$user", () => user).replaceAll("$args", () => args.join("|"));
  });
}

/**
 * @param {Request} request
 * @returns {RunStep}
 */
function start({ options }) {
  let bot = blankBot(options);
  /** @type {Map<string, string>} */
  const exported = new Map();
  /** @param {string} text */
  const stream = (text) => bot.stream(text, (message) => emit("error", { message }));

  // Version 2 returns promises and version 1 plain values. Awaiting suits both.
  return async (step) => {
    flush(); // If this step hangs, the earlier ones are not blamed.
    switch (step.do) {
      case "stream":
        return void stream(step.text);
      case "source":
        stream(step.text);
        return bot.sortReplies();
      case "input": {
        const text = await bot.reply(step.user, step.text);
        return ERROR_REPLY.test(text) ? emit("error", { message: text }) : emit("reply", { text });
      }
      case "set":
        return bot.setUservar(step.user, step.name, step.value);
      case "get":
        return emitValue(await bot.getUservar(step.user, step.name));
      case "set_bot":
        return bot.setVariable(step.name, valueOf(step));
      case "get_bot":
        return emitValue(bot.getVariable(step.name));
      case "set_global":
        return bot.setGlobal(step.name, valueOf(step));
      case "set_sub":
        bot.setSubstitution(step.name, valueOf(step));
        return bot.sortReplies();
      case "set_person":
        bot.setPerson(step.name, valueOf(step));
        return bot.sortReplies();
      case "last_match":
        return emitValue(await bot.lastMatch(step.user));
      case "subroutine":
        return setSubroutine(bot, step);
      case "export":
        return void exported.set(step.name, JSON.stringify((await bot.getUservars(step.user)) ?? {}));
      case "import":
        return bot.setUservars(step.user, JSON.parse(String(exported.get(step.name))));
      case "freeze":
        return reportRefusal(bot.freezeUservars(step.user));
      case "thaw":
        return reportRefusal(bot.thawUservars(step.user, step.text));
      case "clear":
        return bot.clearUservars(step.user);
      case "clear_all":
        return bot.clearUservars();
      case "restart":
        bot = blankBot(options);
        return undefined;
      case "rewrite": {
        const written = bot.stringify();
        bot = blankBot(options);
        stream(written);
        return bot.sortReplies();
      }
      default:
        throw new Error(`unknown step ${step.do}`);
    }
  };
}

const capabilities = [
  ...["macros:javascript", "stream", "set_bot", "get_bot", "set_global", "set_sub", "set_person", "last_match"],
  ...["subroutine", "export", "import", "freeze", "thaw", "clear", "clear_all", "restart", "rewrite"],
];
serve({ version: new RiveScript().version(), capabilities }, start);
